//! What a client with no rules needs for an analysis board: positions, and records in and out.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gridhall_games::{Game, record};
use gridhall_protocol::training::{Analysis, Heading, Position};
use gridhall_protocol::{ErrorCode, GameResult, Message, Refusal};
use tokio::sync::Semaphore;

use crate::archive::{RecordFile, game_view};
use crate::rooms::parse_spec;

/// Of a file's games.
const MAX_LISTED: usize = 500;
const MAX_WARNINGS: usize = 20;

/// Runs work on a whole record, which is too long for a task that also carries moves. One thread
/// does it all, so that it cannot take the machine.
pub(super) async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    static TURN: Semaphore = Semaphore::const_new(1);
    let _turn = TURN.acquire().await;
    let failed = |_| Refusal::new(ErrorCode::Unavailable, "the server has failed at that record");
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}

pub(crate) fn position(game: &Game) -> Position {
    let result = game.outcome().map(|outcome| GameResult {
        winner: outcome.winner.map(Into::into),
        reason: outcome.reason.name().into(),
    });
    Position {
        at: game.into(),
        movers: game_view::movers(game),
        position: game.position_text(),
        turn: game_view::turn(game),
        result,
        detail: game_view::detail(game, Some(game.legal_moves())),
    }
}

pub(crate) async fn read_record(
    (text, data): (Option<String>, Option<String>),
    game: Option<String>,
    index: Option<usize>,
) -> Result<Message, Refusal> {
    let bad = |message: &str| Refusal::new(ErrorCode::BadMessage, message);
    let bytes = match (text, data) {
        (Some(text), None) => text.into_bytes(),
        (None, Some(data)) => {
            BASE64_STANDARD.decode(data).map_err(|_| bad("`data` is not base64"))?
        }
        _ => return Err(bad("give the file as `text` or as `data`")),
    };
    let spec = game.as_deref().map(parse_spec).transpose()?;
    off_the_runtime(move || {
        let mut records: Vec<_> = record::read(&bytes, spec).take(MAX_LISTED).collect();
        let games = records.iter().map(|it| it.as_ref().ok().map(short_heading)).collect();
        let index = index.or_else(|| records.iter().position(Result::is_ok)).unwrap_or(0);
        if index >= records.len() {
            return Err(bad(&format!("`index` must be less than {}", records.len())));
        }
        let record = records.swap_remove(index);
        let mut record =
            record.map_err(|cause| Refusal::new(ErrorCode::BadRecord, cause.to_string()))?;
        let analysis = Box::new(Analysis::from(&record));
        analysis.check_size()?;
        record.warnings.truncate(MAX_WARNINGS);
        Ok(Message::Analysis { analysis, warnings: record.warnings, games, index })
    })
    .await
}

/// So that a list of them fits in one message.
fn short_heading(record: &record::Record) -> Heading {
    let mut heading = Heading { site: String::new(), ..record.into() };
    let Heading { players: [first, second], event, round, date, result, .. } = &mut heading;
    let reason = result.as_mut().and_then(|result| result.reason.as_mut());
    for text in [first, second, event, round, date].into_iter().chain(reason) {
        text.truncate(text.floor_char_boundary(60));
    }
    heading
}

pub(crate) async fn write_record(analysis: Box<Analysis>) -> Result<Message, Refusal> {
    off_the_runtime(move || {
        analysis.check_size()?;
        let RecordFile { file_name, text } = RecordFile::new(&analysis.record()?, "analysis");
        Ok(Message::WrittenRecord { file_name, text })
    })
    .await
}
