use std::fmt;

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

/// A key and a packed entry. Plain integers let the system hand out zeroed pages as they are used.
type Slot = [u64; 2];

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

/// The transposition table: pairs of slots, where a new entry replaces the less useful one.
pub(crate) struct TranspositionTable {
    pairs: Vec<[Slot; 2]>,
    salt: u64,
    age: u8,
}

impl TranspositionTable {
    /// An empty table of this many bytes, which must be a power of two.
    pub(crate) fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable {
            pairs: vec![[[0; 2]; 2]; bytes / size_of::<[Slot; 2]>()],
            salt: 1,
            age: 0,
        }
    }

    /// Starts a search that may use what earlier searches with the same `salt` found.
    pub(crate) fn resume(&mut self, salt: u64) {
        self.salt = salt;
        self.age = self.age.wrapping_add(1);
    }

    /// Forgets everything.
    pub(crate) fn clear(&mut self) {
        self.pairs.fill([[0; 2]; 2]);
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<TableEntry> {
        let key = hash ^ self.salt;
        let slot = self.pairs[self.index(key)].iter().find(|slot| slot[0] == key)?;
        Some(TableEntry::unpack(slot[1]))
    }

    #[inline]
    pub(super) fn put(&mut self, hash: u64, entry: TableEntry) {
        let (key, age) = (hash ^ self.salt, self.age);
        let worth = |[slot_key, bits]: Slot| match slot_key == key {
            true => Depth::MIN,
            false => {
                let searches_ago = age.wrapping_sub((bits >> 56) as u8);
                TableEntry::unpack(bits).depth - 4 * PLY * Depth::from(searches_ago)
            }
        };
        let index = self.index(key);
        let pair = &mut self.pairs[index];
        pair[usize::from(worth(pair[1]) < worth(pair[0]))] = [key, entry.pack(age)];
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.pairs.len() - 1)
    }
}

impl fmt::Debug for TranspositionTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("pairs", &self.pairs.len()).finish_non_exhaustive()
    }
}
