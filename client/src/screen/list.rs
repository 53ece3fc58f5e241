//! The rows of a screen that is a list.

use super::action::Action;

pub(crate) struct Item {
    pub(crate) label: String,
    pub(crate) about: String,
    /// For the end of the row.
    pub(crate) note: String,
    pub(crate) action: Action,
}

pub(crate) fn item(label: impl Into<String>, about: impl Into<String>, action: Action) -> Item {
    Item { label: label.into(), about: about.into(), note: String::new(), action }
}
