use std::borrow::Cow;

use super::cursor::Cursor;
use super::{Record, RecordError, caro, encoding, pdn};
use crate::Spec;

/// Reads the games of a file, one at a time. A bad game is an error and does not stop the rest; a
/// file with no game is one error.
///
/// `spec` overrides the rules that the file names. With neither, they are worked out where only one
/// set fits.
pub fn read(bytes: &[u8], spec: Option<Spec>) -> Records<'_> {
    let decoded = encoding::decode_with_warning(bytes);
    let unreadable = decoded.as_ref().err().cloned();
    let (text, warning) = decoded.unwrap_or_default();
    let format = Format::of(&text, spec);
    let (rules, tables) = Default::default();
    let (offset, line, started) = (0, 1, false);
    Records { text, unreadable, warning, format, spec, offset, line, started, rules, tables }
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Pdn,
    Sgf,
    Psq,
    Rec,
    Rif,
    CellLists,
}

impl Format {
    /// Decided by the first line that only one format could have, so that titles do no harm.
    fn of(text: &str, spec: Option<Spec>) -> Format {
        let lines = || text.lines().map(str::trim);
        let marked = lines().find_map(|line| match line {
            _ if pdn::starts_tag(line) => Some(Format::Pdn),
            _ if caro::starts_sgf(line) => Some(Format::Sgf),
            _ if caro::starts_rif(line) => Some(Format::Rif),
            _ => caro::starts_psq(line).then_some(Format::Psq),
        });
        marked.unwrap_or_else(|| match spec {
            Some(Spec::Caro(_)) | None if caro::is_rec(text) => Format::Rec,
            Some(Spec::Caro(_)) => Format::CellLists,
            None if lines().any(caro::is_cell_list) && !lines().any(pdn::starts_moves) => {
                Format::CellLists
            }
            _ => Format::Pdn,
        })
    }
}

/// The games of a file. See [`read`].
#[derive(Debug)]
pub struct Records<'a> {
    text: Cow<'a, str>,
    unreadable: Option<RecordError>,
    warning: Option<String>,
    format: Format,
    spec: Option<Spec>,
    offset: usize,
    line: usize,
    started: bool,
    rules: pdn::RulesInFile,
    tables: caro::Tables,
}

impl Records<'_> {
    /// What is doubtful about the whole file. Each game that it may touch has it among its warnings.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = !std::mem::replace(&mut self.started, true);
        if let Some(cause) = self.unreadable.take() {
            return Some(Err(cause));
        }
        let cursor = &mut Cursor { rest: &self.text[self.offset..], line: self.line };
        if !first && matches!(self.format, Format::Pdn | Format::Sgf) {
            // An export of several families has both.
            match cursor.rest.trim_start() {
                rest if pdn::starts_tag(rest) => self.format = Format::Pdn,
                rest if caro::starts_sgf_root(rest) => self.format = Format::Sgf,
                _ => {}
            }
        }
        let mut game = match self.format {
            Format::Pdn => pdn::next(cursor, self.spec, (&self.rules, &self.text)),
            Format::Sgf => caro::next_sgf(cursor, self.spec),
            Format::Psq => caro::next_psq(cursor, self.spec),
            Format::Rec => caro::next_rec(cursor, self.spec),
            Format::Rif => caro::next_rif(cursor, self.spec, &mut self.tables, first),
            Format::CellLists => caro::next_cell_list(cursor, self.spec, first),
        };
        let end = self.text.len() - cursor.rest.len();
        if let (Some(Ok(record)), Some(warning)) = (&mut game, &self.warning) {
            // RIF's names stand before its games.
            let [first, second] = &record.players.0;
            let texts = [&self.text[self.offset..end], first, second, &record.event, &record.site];
            if !texts.into_iter().all(str::is_ascii) {
                record.warnings.push(warning.clone());
            }
        }
        (self.offset, self.line) = (end, cursor.line);
        let empty = "there is no game here in PDN, SGF, RIF, .psq or .rec, nor a list of cells";
        game.or_else(|| first.then(|| Err(RecordError::new(1, empty))))
    }
}
