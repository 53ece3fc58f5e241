/// One of the fixed set of pictures that a player chooses from. It goes by name on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Avatar {
    /// Its name.
    pub name: &'static str,
    /// A symbol one terminal cell wide, never drawn as an emoji.
    pub glyph: char,
    /// The symbol where only ASCII will do.
    pub ascii: char,
    /// Red, green and blue of a colour that reads on both light and dark.
    pub colour: [u8; 3],
}

const fn avatar(name: &'static str, glyph: char, ascii: char, colour: u32) -> Avatar {
    let [_, red, green, blue] = colour.to_be_bytes();
    Avatar { name, glyph, ascii, colour: [red, green, blue] }
}

impl Avatar {
    /// What bots wear, and nobody else may.
    pub const ROBOT: Avatar = avatar("robot", '▣', '#', 0x5f8787);

    /// The whole set.
    pub const ALL: &[Avatar] = &[
        avatar("fox", '▼', 'V', 0xd75f00),
        avatar("cat", '▲', 'M', 0xaf5fd7),
        avatar("owl", '◉', 'Q', 0xaf875f),
        avatar("frog", '◆', '&', 0x5f8700),
        avatar("bear", '■', 'B', 0xaf5f00),
        avatar("fish", '►', '>', 0x0087d7),
        avatar("bee", '✱', '*', 0xaf8700),
        avatar("crab", '✚', '+', 0xd75f5f),
        avatar("rabbit", '✿', 'Y', 0xd75faf),
        avatar("turtle", '◗', 'D', 0x00875f),
        avatar("whale", '≈', '~', 0x5f5fff),
        Avatar::ROBOT,
    ];

    /// The avatar of this name.
    pub fn named(name: &str) -> Option<Avatar> {
        Avatar::ALL.iter().copied().find(|avatar| avatar.name.eq_ignore_ascii_case(name))
    }
}
