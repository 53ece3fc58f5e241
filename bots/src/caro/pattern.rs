//! What the four shapes through an empty cell add up to.

use std::sync::LazyLock;

use super::shape::Shape;

/// The most that a stone on a cell would threaten, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    OpenThree,
    DoubleThree,
    Four,
    /// A four, and a line that may give the next one.
    FourAndMore,
    FourAndThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    pub(super) const COUNT: usize = Threat::Five as usize + 1;
}

/// One side's shapes through a cell, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LineShapes(u16);

impl LineShapes {
    /// XORs `bits` into its shape in this direction.
    #[inline]
    pub(super) fn flipped(self, direction: usize, bits: u8) -> LineShapes {
        LineShapes(self.0 ^ u16::from(bits) << (4 * direction))
    }

    #[inline]
    pub(super) fn shape(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }
}

/// What an empty cell offers one side.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pattern {
    pub(super) threat: Threat,
    /// Whether Renju may forbid it. The four shapes alone cannot tell a true three from a false one.
    pub(super) suspect: bool,
    /// Its share of the side's evaluation. Zero only if no line through it can be won.
    pub(super) worth: i16,
    /// How urgent it is to play there.
    pub(super) urgency: i16,
    /// Equal for cells with the same four shapes, and below [`Pattern::KINDS`].
    pub(super) kind: u16,
}

/// By shape: what a line adds to a cell's worth, and to its urgency.
const WORTH: [i16; Shape::ALL.len()] = [0, 0, 1, 1, 1, 4, 4, 9, 26, 32, 38, 60, 60];
const URGENCY: [i16; Shape::ALL.len()] = [0, 0, 2, 6, 16, 60, 60, 60, 170, 220, 170, 900, 2000];
/// By shape: how well it combines. Each pair of lines adds the product of theirs.
const SYNERGY: [i16; Shape::ALL.len()] = [0, 0, 0, 0, 1, 3, 3, 3, 8, 9, 9, 9, 9];
/// The most that a point is worth to Black if it may be forbidden.
const SUSPECT_WORTH: i16 = 4;

/// The number of ways to choose `count` shapes, with repeats, from the `first` ones.
const fn selections(first: usize, count: usize) -> usize {
    match count {
        0 => 1,
        _ => selections(first, count - 1) * (first + count - 1) / count,
    }
}

impl Pattern {
    pub(super) const KINDS: usize = selections(Shape::Five as usize, 4);
    /// The kinds before this have no line with a second stone in it.
    pub(super) const FIRST_NOTABLE: u16 = selections(Shape::OpenOne as usize, 4) as u16;

    /// The pattern for Black in Renju.
    fn restricted(shapes: [Shape; 4]) -> Pattern {
        let free = Pattern::of(shapes);
        let count = |wanted: &[Shape]| shapes.iter().filter(|it| wanted.contains(it)).count();
        let fours = count(&[Shape::Four, Shape::OpenFour]) + 2 * count(&[Shape::Forbidden]);
        let threes = count(&[Shape::SplitThree, Shape::OpenThree]);
        if free.threat == Threat::Five || (fours < 2 && threes < 2) {
            return free;
        }
        // It proves no win. Its four still counts, since the point may be or become legal.
        let threat = [Threat::None, Threat::FourAndMore, Threat::Four][fours.min(2)];
        // The last kinds have three fives or more, which leaves them spare.
        let kind = (Pattern::KINDS - 1 - fours.min(2)) as u16;
        Pattern { threat, suspect: true, worth: free.worth.min(SUSPECT_WORTH), urgency: 0, kind }
    }

    fn of(shapes: [Shape; 4]) -> Pattern {
        let mut shapes = shapes.map(|shape| shape.max(Shape::Dead));
        shapes.sort_unstable();
        let threat = match (shapes[3], shapes[2]) {
            (Shape::Five, _) => Threat::Five,
            (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => Threat::Unstoppable,
            (Shape::Four, next) if next >= Shape::SplitThree => Threat::FourAndThree,
            (Shape::Four, next) if next >= Shape::OpenTwo => Threat::FourAndMore,
            (Shape::Four, _) => Threat::Four,
            (_, next) if next >= Shape::SplitThree => Threat::DoubleThree,
            (best, _) if best >= Shape::SplitThree => Threat::OpenThree,
            _ => Threat::None,
        };
        let (mut worth, mut urgency, mut synergy, mut pairs) = (0, 0, 0, 0);
        for shape in shapes.map(|shape| shape as usize) {
            worth += WORTH[shape];
            urgency += URGENCY[shape];
            pairs += synergy * SYNERGY[shape];
            synergy += SYNERGY[shape];
        }
        let rank = |index: usize| shapes[index] as usize - Shape::Dead as usize;
        let kind = (0..4).map(|index| selections(rank(index), index + 1)).sum::<usize>() as u16;
        Pattern { threat, suspect: false, worth: worth + pairs, urgency: urgency + 6 * pairs, kind }
    }
}

/// The pattern for every combination of four line shapes.
pub(super) struct PatternTable(Box<[Pattern; 1 << 16]>);

impl PatternTable {
    /// The table for a side that Renju restricts, or for any other, built on first use.
    pub(super) fn get(is_restricted: bool) -> &'static PatternTable {
        static FREE: LazyLock<PatternTable> = LazyLock::new(|| PatternTable::new(Pattern::of));
        static RESTRICTED: LazyLock<PatternTable> =
            LazyLock::new(|| PatternTable::new(Pattern::restricted));
        if is_restricted { &RESTRICTED } else { &FREE }
    }

    fn new(pattern: fn([Shape; 4]) -> Pattern) -> PatternTable {
        let count = Shape::ALL.len();
        let mut table = vec![Pattern::default(); 1 << 16];
        for number in 0..count.pow(4) {
            let shapes = [0, 1, 2, 3].map(|digit| Shape::ALL[number / count.pow(digit) % count]);
            let line_shapes =
                (0..4).fold(LineShapes::default(), |c, way| c.flipped(way, shapes[way] as u8));
            table[usize::from(line_shapes.0)] = pattern(shapes);
        }
        PatternTable(table.try_into().expect("it has a place for every `LineShapes`"))
    }

    #[inline]
    pub(super) fn of(&self, line_shapes: LineShapes) -> Pattern {
        self.0[usize::from(line_shapes.0)]
    }
}
