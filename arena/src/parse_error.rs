/// Text that is no [`Protocol`](crate::Protocol) or [`Sprt`](crate::Sprt). The message says what
/// to write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) &'static str);
