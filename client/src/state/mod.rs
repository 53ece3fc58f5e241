//! What the client knows and how keys and messages change it. No drawing, no I/O and no clock:
//! whatever must happen outside is an [`Effect`].

mod account;
mod act;
mod app;
mod block;
mod challenge;
mod command;
mod desk;
mod dialog;
mod form;
mod hint;
mod history;
mod inbox;
mod input;
mod keys;
mod lobby;
mod menu;
mod picker;
mod play;
mod ratings;
mod replay;
mod review;
mod screen;
mod sign_in;
mod table;
mod table_keys;
mod trail;

pub(crate) use app::{App, Effect, Target, Tone};
pub(crate) use command::{Binding, Command};
pub(crate) use desk::Desk;
pub(crate) use form::{Form, Purpose, Row};
pub(crate) use history::{Pages, Past};
pub(crate) use menu::Item;
pub(crate) use ratings::{Leaders, PlayerPage};
pub(crate) use replay::Replay;
pub(crate) use review::Reviewing;
pub(crate) use screen::{Overlay, Question, Screen};
pub(crate) use sign_in::SignIn;
pub(crate) use table::{Table, seat};
