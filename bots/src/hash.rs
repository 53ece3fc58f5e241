/// The random-looking key of one feature of a position. A hash is the XOR of its features' keys.
#[inline]
pub(crate) const fn key(feature: usize) -> u64 {
    let product = (feature as u128 + 1) * 0xd1b5_4a32_d192_ed03;
    let folded = (product as u64 ^ 0x8cb9_2ba7_2f3d_8dd7) as u128 * (product as u64 as u128 | 1);
    folded as u64 ^ (folded >> 64) as u64
}
