//! Which moves the threads of a search are on, so that each can take up another first (ABDADA).

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOT_BITS: u32 = 12;

/// The moves that are being searched now. A clash or a race only spoils the order.
pub(super) struct BusyMoves([AtomicU64; 1 << SLOT_BITS]);

/// A move in a position.
#[derive(Clone, Copy)]
pub(super) struct MoveKey(u64);

impl MoveKey {
    #[inline]
    pub(super) fn new(hash: u64, id: u16) -> MoveKey {
        MoveKey(hash ^ (u64::from(id) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

impl BusyMoves {
    pub(super) fn new() -> BusyMoves {
        BusyMoves([const { AtomicU64::new(0) }; _])
    }

    pub(super) fn contains(&self, key: MoveKey) -> bool {
        self.slot(key).load(Relaxed) == key.0
    }

    pub(super) fn insert(&self, key: MoveKey) {
        self.slot(key).store(key.0, Relaxed);
    }

    pub(super) fn remove(&self, key: MoveKey) {
        self.slot(key).store(0, Relaxed);
    }

    fn slot(&self, key: MoveKey) -> &AtomicU64 {
        &self.0[(key.0 >> (u64::BITS - SLOT_BITS)) as usize]
    }
}
