use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::score::Score;
use super::searchable::{Depth, PLY};

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// What an earlier search of a position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TableEntry {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    /// The best move's id.
    pub(super) best: u16,
}

/// A key XOR a packed entry, and that entry. One that two threads have each half written matches
/// no key, so it needs no lock.
type Slot = [AtomicU64; 2];

/// A slot's key and its packed entry.
#[inline]
fn read(slot: &Slot) -> [u64; 2] {
    let bits = slot[1].load(Relaxed);
    [slot[0].load(Relaxed) ^ bits, bits]
}

impl TableEntry {
    fn pack(self, age: u8) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.best) << 16
            | u64::from(self.depth as u16) << 32
            | (self.bound as u64) << 48
            | u64::from(age) << 56
    }

    fn unpack(bits: u64) -> TableEntry {
        let bound = match (bits >> 48) as u8 {
            0 => Bound::Exact,
            1 => Bound::AtLeast,
            _ => Bound::AtMost,
        };
        let (score, depth) = ((bits as i16).into(), ((bits >> 32) as i16).into());
        TableEntry { score, bound, depth, best: (bits >> 16) as u16 }
    }
}

/// The transposition table: pairs of slots, where a new entry replaces the less useful one. The
/// threads of a search share it.
pub(crate) struct TranspositionTable {
    pairs: Box<[[Slot; 2]]>,
    salt: u64,
    age: u8,
    /// The first pair whose page [`TranspositionTable::touch_next_page`] has not written.
    untouched: AtomicUsize,
}

impl TranspositionTable {
    /// An empty table of at most this many bytes. The system hands out its pages as they are used.
    pub(crate) fn new(bytes: usize) -> TranspositionTable {
        let pairs = 1 << (bytes / size_of::<[Slot; 2]>()).max(1).ilog2();
        let pairs = bytemuck::zeroed_slice_box(pairs);
        TranspositionTable { pairs, salt: 1, age: 0, untouched: AtomicUsize::new(0) }
    }

    /// Writes to one more page, changing nothing. False once there are none left. A page that is read
    /// before it is written is mapped twice, and the second time interrupts every other thread.
    pub(super) fn touch_next_page(&self) -> bool {
        const PAIRS_IN_PAGE: usize = 4096 / size_of::<[Slot; 2]>();
        let next = self.pairs.get(self.untouched.fetch_add(PAIRS_IN_PAGE, Relaxed));
        next.map(|pair| pair[0][0].compare_exchange(0, 0, Relaxed, Relaxed)).is_some()
    }

    /// Starts a search that may use what earlier searches with the same `salt` found.
    pub(crate) fn resume(&mut self, salt: u64) {
        self.salt = salt;
        self.age = self.age.wrapping_add(1);
    }

    /// Forgets everything.
    pub(crate) fn clear(&mut self) {
        self.pairs.fill_with(Default::default);
    }

    /// Starts to fetch what [`TranspositionTable::get`] will read.
    #[inline]
    pub(super) fn prefetch(&self, _hash: u64) {
        #[cfg(target_arch = "x86_64")]
        if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
            let pair = &raw const self.pairs[self.index(_hash ^ self.salt)];
            sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(pair.cast());
        }
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<TableEntry> {
        let key = hash ^ self.salt;
        let slot = self.pairs[self.index(key)].iter().map(read).find(|slot| slot[0] == key)?;
        Some(TableEntry::unpack(slot[1]))
    }

    #[inline]
    pub(super) fn put(&self, hash: u64, entry: TableEntry) {
        let (key, age) = (hash ^ self.salt, self.age);
        let worth = |[slot_key, bits]: [u64; 2]| match slot_key == key {
            true => Depth::MIN,
            false => {
                let searches_ago = age.wrapping_sub((bits >> 56) as u8);
                TableEntry::unpack(bits).depth - 4 * PLY * Depth::from(searches_ago)
            }
        };
        let pair = &self.pairs[self.index(key)];
        let slot = &pair[usize::from(worth(read(&pair[1])) < worth(read(&pair[0])))];
        let bits = entry.pack(age);
        slot[0].store(key ^ bits, Relaxed);
        slot[1].store(bits, Relaxed);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.pairs.len() - 1)
    }
}

impl fmt::Debug for TranspositionTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("pairs", &self.pairs.len()).finish_non_exhaustive()
    }
}
