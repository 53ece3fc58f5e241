//! The queries about rooms.

mod chat;
mod events;
mod lookups;

pub(crate) use chat::{CHAT_KEPT, chat_columns, read_chat_line};
pub(crate) use events::{Append, from_stored, to_stored};
pub(crate) use lookups::RoomRow;
