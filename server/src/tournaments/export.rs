//! A tournament as files that other programs read.

use std::sync::Arc;

use futures_util::stream::{self, BoxStream, StreamExt};
use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Game, Seat};
use gridhall_pairing::Outcome;
use gridhall_protocol::Refusal;
use gridhall_protocol::text::spreadsheet_cell;
use gridhall_protocol::tournament::{self as wire, TieBreak};
use uuid::Uuid;

use super::registry::Tournaments;
use crate::archive::Archive;
use crate::rooms::parse_spec;
use crate::store::Store;

pub(crate) struct Export<Text = String> {
    pub(crate) file_name: String,
    pub(crate) text: Text,
}

/// All the games of a large tournament should not be in memory at once.
type Games = BoxStream<'static, Result<String, Refusal>>;

impl<Text> Export<Text> {
    fn new(id: Uuid, extension: &str, text: Text) -> Export<Text> {
        Export { file_name: format!("tournament-{}.{extension}", &id.to_string()[..8]), text }
    }
}

impl Tournaments {
    /// The games that were played here, as one record.
    pub(crate) async fn record(self: &Arc<Self>, id: Uuid) -> Result<Export<Games>, Refusal> {
        let state = self.read(id, |_, replica| Arc::clone(&replica.state)).await?;
        let extension = Record::new(Game::new(parse_spec(&state.settings.spec)?)).extension();
        let (store, name) = (Arc::clone(&self.store), state.settings.name.clone());
        let games = stream::iter(state.played_games()).then(move |(game, outcome)| {
            game_record(Arc::clone(&store), name.clone(), game, outcome)
        });
        Ok(Export::new(id, extension, games.boxed()))
    }

    pub(crate) async fn trf(self: &Arc<Self>, id: Uuid) -> Result<Export, Refusal> {
        let text = self.read(id, |_, replica| replica.state.trf(&replica.people)).await??;
        Ok(Export::new(id, "trf", text))
    }

    /// Its standings.
    pub(crate) async fn csv(self: &Arc<Self>, id: Uuid) -> Result<Export, Refusal> {
        let view = self.read(id, |this, replica| replica.view(&this.store, 0)).await?;
        let text = standings_csv(&view).expect("writing to memory cannot fail");
        Ok(Export::new(id, "csv", text))
    }
}

/// With the result that the tournament has counted. It is empty for a forfeit, and for a game that
/// is damaged or no longer kept.
async fn game_record(
    store: Arc<Store>,
    event: String,
    id: Uuid,
    outcome: Outcome,
) -> Result<String, Refusal> {
    let result = match outcome {
        Outcome::WhiteWins => Verdict::Win(Seat::First),
        Outcome::Draw => Verdict::Draw,
        Outcome::BlackWins => Verdict::Win(Seat::Second),
        _ => return Ok(String::new()),
    };
    let Some(mut record) = Archive(&store).readable_record(id).await? else {
        return Ok(String::new());
    };
    if record.result != result {
        record = record.ended(result, "adjudication");
    }
    record.event = event;
    Ok(format!("{record}\n"))
}

fn standings_csv(view: &wire::Tournament) -> Result<String, Box<dyn std::error::Error>> {
    // Spreadsheets take a file for UTF-8 only if it starts with a byte-order mark.
    let mut file = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let tie_breaks = view.tie_breaks.iter().map(|&tie_break| heading(tie_break));
    file.write_record(["Rank", "Name", "Rating", "Points"].into_iter().chain(tie_breaks))?;
    for line in &view.standings {
        let rating = line.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let cells = [
            line.rank.to_string(),
            spreadsheet_cell(&line.player.name),
            rating,
            line.points.to_string(),
        ];
        file.write_record(
            cells.into_iter().chain(line.tie_breaks.iter().map(ToString::to_string)),
        )?;
    }
    Ok(String::from_utf8(file.into_inner()?)?)
}

fn heading(tie_break: TieBreak) -> &'static str {
    match tie_break {
        TieBreak::DirectEncounter => "Direct encounter",
        TieBreak::Buchholz => "Buchholz",
        TieBreak::BuchholzCut1 => "Buchholz cut 1",
        TieBreak::SonnebornBerger => "Sonneborn-Berger",
        TieBreak::Wins => "Wins",
    }
}
