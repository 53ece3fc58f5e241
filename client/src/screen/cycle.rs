/// The place `by` further on among `count`, round past the ends.
pub(crate) fn cycled(place: usize, by: i8, count: usize) -> usize {
    (place + count).saturating_add_signed(by.into()) % count.max(1)
}
