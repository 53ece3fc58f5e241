//! A game of a file, as a row of a list.

use gridhall_games::record::{Record, RecordError};

use super::action::Action;
use super::list::{Item, item};
use crate::labels;
use crate::language::{t, translated};

pub(crate) fn record_item(index: usize, game: &Result<Record, RecordError>) -> Item {
    let (label, about) = match game {
        Err(cause) => (t!("cannot be read").into(), translated(cause)),
        Ok(record) => {
            let result = labels::verdict(record).unwrap_or(t!("Unfinished").into());
            (labels::pairing(record), labels::parts([result.as_str(), &record.date, &record.event]))
        }
    };
    item(format!("{:>3}  {label}", index + 1), about, Action::View(index))
}
