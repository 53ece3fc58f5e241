//! A room's part in the games that tournaments have made due.

use gridhall_protocol::{RoomCode, SeatIndex};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::archive::FinishedGame;
use crate::store::{Db, Result, to_json};

/// How a game has ended, as its room stores that for its tournament.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct TournamentResult {
    pub(crate) winner: Option<SeatIndex>,
    pub(crate) is_forfeit: bool,
}

/// Makes this the game's one room. False if it has another, or is no longer due.
pub(super) fn claim(db: &Db, game: Uuid, code: RoomCode) -> Result<bool> {
    let claim = "UPDATE tournament_games SET code = $2, pending = FALSE
                 WHERE id = $1 AND code IS NULL";
    db.take_write_lock()?;
    Ok(db.run(claim, (game, code))? == 1)
}

/// Has a game played anew whose room is deleted without a result, as a damaged one is.
pub(super) fn release(db: &Db, room: i64) -> Result<()> {
    let its_game = "result IS NULL AND code = (SELECT code FROM rooms WHERE id = $1)";
    if db.has(&format!("SELECT 1 FROM tournament_games WHERE {its_game}"), [room])? {
        db.take_write_lock()?;
        db.run(
            &format!("UPDATE tournament_games SET code = NULL, pending = TRUE WHERE {its_game}"),
            [room],
        )?;
    }
    Ok(())
}

/// Leaves the result for its tournament to count, if it has one.
pub(super) fn report(db: &Db, FinishedGame { id, facts, .. }: &FinishedGame) -> Result<()> {
    if facts.tournament.is_some() {
        let report = "UPDATE tournament_games SET result = $2, pending = TRUE WHERE id = $1";
        let result = TournamentResult { winner: facts.winner, is_forfeit: facts.is_unplayed() };
        db.take_write_lock()?;
        db.run(report, (*id, to_json(&result)))?;
    }
    Ok(())
}
