/// The random-looking key of one feature of a position, the same in every build. XOR-ing the keys
/// of a position's features gives its hash (the SplitMix64 finaliser does the mixing).
#[inline]
pub(crate) const fn key(feature: u64) -> u64 {
    let mut bits = feature.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Part of the hash while the second seat is to move.
pub(crate) const SECOND_TO_MOVE: u64 = key(1 << 32);
