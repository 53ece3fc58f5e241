//! What each screen holds. It knows nothing of the app that leads from one to the next.

mod absence;
mod action;
mod audience;
mod challenging;
mod cycle;
mod desk;
mod form;
mod hint;
mod history;
mod list;
mod overlay;
mod picker;
mod ratings;
mod replay;
mod review;
mod rows;
mod sign_in;
mod table;

use std::time::Instant;

pub(crate) use absence::{Absence, AbsenceState};
pub(crate) use action::{Action, Question};
pub(crate) use audience::Audience;
pub(crate) use challenging::Challenging;
pub(crate) use cycle::cycled;
pub(crate) use desk::{Desk, played};
pub(crate) use form::{Form, Purpose};
use gridhall_protocol::{Lobby, Quick};
pub(crate) use history::{Pages, Past, seat_of};
pub(crate) use list::{Item, item};
pub(crate) use overlay::Overlay;
pub(crate) use ratings::{Leaders, PlayerPage, standing};
pub(crate) use replay::{Replay, recorded};
pub(crate) use review::Reviewing;
pub(crate) use rows::Row;
pub(crate) use sign_in::{Errand, SignIn};
pub(crate) use table::{Table, after};

pub(crate) enum Screen {
    Home,
    /// The unfinished games.
    Games,
    Form(Box<Form>),
    Lobby(Box<Lobby>),
    Seeking {
        quick: Quick,
        since: Instant,
        until: Instant,
    },
    NobodyFound(Quick),
    Room(Box<Table>),
    Replay(Box<Replay>),
    Account,
    Blocked,
    Player(Box<PlayerPage>),
    Leaders(Box<Leaders>),
    History(Box<Pages>),
    Past(Box<Past>),
    Challenging(Box<Challenging>),
    /// With the server's words.
    Banned(String),
}
