//! The training screens that are lists.

use gridhall_games::record::{Record, RecordError};
use gridhall_protocol::training::ListedStudy;
use gridhall_protocol::{Request, Search};
use jiff::tz::TimeZone;

use super::action::{TrainingAction, TrainingPrompt};
use super::archive::{FoundGames, form_items, game_item};
use crate::labels;
use crate::language::{plural, t};
use crate::screen::action::Action;
use crate::screen::form::FormKind;
use crate::screen::list::{Item, item};
use crate::screen::record_item::record_item;

pub(crate) enum TrainingPage {
    Menu,
    /// Our own; `None` until they have come.
    Studies(Option<Vec<ListedStudy>>),
    /// The games of a file, to choose one from.
    File {
        name: String,
        games: Vec<Result<Record, RecordError>>,
    },
    Filter(Search),
    Found(FoundGames),
}

impl TrainingPage {
    pub(crate) fn request(&self) -> Option<Request> {
        match self {
            TrainingPage::Studies(_) => Some(Request::Studies),
            TrainingPage::Found(found) => Some(found.request()),
            _ => None,
        }
    }

    pub(crate) fn title(&self) -> &'static str {
        match self {
            TrainingPage::Menu | TrainingPage::File { .. } => t!("Training"),
            TrainingPage::Studies(_) => t!("Studies"),
            TrainingPage::Filter(_) | TrainingPage::Found(_) => t!("Archive"),
        }
    }

    pub(crate) fn items(&self, zone: &TimeZone) -> Vec<Item> {
        match self {
            TrainingPage::Menu => menu(),
            TrainingPage::Studies(studies) => {
                let open = item(
                    t!("Open one"),
                    t!("by its link or id"),
                    Action::from(TrainingPrompt::StudyLink),
                );
                let own = studies.iter().flatten().map(|study| study_item(study, zone));
                [open].into_iter().chain(own).collect()
            }
            TrainingPage::File { games, .. } => {
                games.iter().enumerate().map(|(index, game)| record_item(index, game)).collect()
            }
            TrainingPage::Filter(filter) => form_items(filter),
            TrainingPage::Found(found) => {
                found.games().iter().map(|game| game_item(game, zone)).collect()
            }
        }
    }
}

fn menu() -> Vec<Item> {
    let go = Action::Training;
    vec![
        item(t!("Puzzles"), t!("find the win, at your level"), Action::Open(FormKind::Puzzles)),
        item(
            t!("Learn from your mistakes"),
            t!("in your latest games"),
            go(TrainingAction::Mistakes),
        ),
        item(
            t!("Analysis board"),
            t!("try moves, with the engine"),
            Action::Open(FormKind::Analysis),
        ),
        item(t!("Set up a position"), t!("and analyse it"), Action::Open(FormKind::Editor)),
        item(t!("Open a file"), t!("of PDN or SGF"), Action::from(TrainingPrompt::File)),
        item(
            t!("Paste a record"),
            t!("or just paste it here"),
            Action::from(TrainingPrompt::Record),
        ),
        item(t!("Studies"), t!("saved analyses, and lessons"), go(TrainingAction::Studies)),
        item(
            t!("Search the archive"),
            t!("by player, event or date"),
            go(TrainingAction::Filter(Box::default())),
        ),
    ]
}

fn study_item(study: &ListedStudy, zone: &TimeZone) -> Item {
    let chapters = plural!("{count} chapter|{count} chapters", study.chapters as usize);
    let about = format!("{chapters} · {}", if study.shared { t!("shared") } else { t!("private") });
    let open = Action::Training(TrainingAction::Study(study.study_id));
    Item { note: labels::date(study.changed, zone), ..item(&study.name, about, open) }
}
