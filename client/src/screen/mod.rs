//! What each screen holds. It knows nothing of the app that leads from one to the next.

mod action;
mod alert;
mod audience;
mod card;
mod challenging;
mod cycle;
mod form;
mod game_view;
mod hint;
mod history;
mod ladder;
mod list;
mod moderation;
mod moving;
mod notation;
mod overlay;
mod picker;
mod premove;
mod ratings;
mod record_item;
mod replay;
mod review;
mod room;
mod rows;
mod search;
mod sign_in;
mod tournament;
mod training;

pub(crate) use action::{Action, PromptKind};
pub(crate) use alert::{Alert, AlertKind};
pub(crate) use audience::ChatAudience;
pub(crate) use card::{Card, CardId, OpenChallenge, describe, waits_for_us};
pub(crate) use challenging::Challenging;
pub(crate) use cycle::cycled;
pub(crate) use form::{Form, FormKind};
pub(crate) use game_view::{GameView, replay_game};
use gridhall_protocol::{Lobby, OwnBot};
pub(crate) use history::{FinishedGame, HistoryPages, seat_of};
pub(crate) use ladder::{MATCH_ME, bot_label, ladder_level, with_ladder};
pub(crate) use list::{Item, item};
pub(crate) use moderation::{
    ModerationPage, ModerationView, change_site, moderator_items, status_text,
};
pub(crate) use notation::Notation;
pub(crate) use overlay::Overlay;
pub(crate) use picker::Picker;
pub(crate) use ratings::{Leaders, PlayerPage, rating_columns};
pub(crate) use record_item::record_item;
pub(crate) use replay::Replay;
pub(crate) use review::ReviewState;
pub(crate) use room::{RoomState, deadline_after};
pub(crate) use rows::Row;
pub(crate) use search::{Search, SearchState};
pub(crate) use sign_in::{SignIn, SignInKind};
pub(crate) use tournament::{
    Entry, SEPARATOR, Tab, TournamentList, TournamentPage, due_game, parse_names, parse_start,
    seats,
};
pub(crate) use training::{
    AnalysisBoard, AnalysisCommand, Drill, Editor, EditorCommand, FoundGames, Preview,
    PuzzleSource, PuzzleState, Stage, StudyChanges, StudyState, TrainingAction, TrainingPage,
    TrainingPrompt, TreeView, game_choices, result_choices,
};

pub(crate) enum Screen {
    Home,
    MyGames,
    Form(Box<Form>),
    Lobby(Box<Lobby>),
    Search(Box<Search>),
    Room(Box<RoomState>),
    Replay(Box<Replay>),
    Account,
    Blocked,
    /// `None` until they have come.
    OwnBots(Option<Vec<OwnBot>>),
    Player(Box<PlayerPage>),
    Leaders(Box<Leaders>),
    History(Box<HistoryPages>),
    FinishedGame(Box<FinishedGame>),
    Challenging(Box<Challenging>),
    Tournaments(Box<TournamentList>),
    Tournament(Box<TournamentPage>),
    Moderation(Box<ModerationPage>),
    Training(Box<TrainingPage>),
    Analysis(Box<AnalysisBoard>),
    Editor(Box<Editor>),
    Puzzle(Box<PuzzleState>),
    /// All that a guest gets of a closed site.
    MembersOnly,
    /// With the server's message.
    Banned(String),
}
