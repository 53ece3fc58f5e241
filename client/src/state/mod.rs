//! What the client knows and how keys and messages change it. No drawing, no I/O and no clock:
//! whatever must happen outside is an [`Effect`].

mod act;
mod app;
mod command;
mod desk;
mod form;
mod inbox;
mod input;
mod keys;
mod menu;
mod picker;
mod play;
mod screen;
mod table;

pub(crate) use app::{App, Effect, Target, Tone};
pub(crate) use command::{Binding, Command};
pub(crate) use desk::Desk;
pub(crate) use form::{Form, Purpose, Row};
pub(crate) use menu::Item;
pub(crate) use screen::{Overlay, Question, Replay, Screen};
pub(crate) use table::{Table, seat};
