//! Making a tournament name another player.

use gridhall_protocol::{PlayerId, Refusal};
use uuid::Uuid;

use crate::store::{Db, Result, Row, Store};

impl Store {
    /// Those that name a player, or have their chat.
    pub(crate) async fn tournaments_naming(&self, player: PlayerId) -> Result<Vec<Uuid>, Refusal> {
        let query = "SELECT tournament FROM tournament_players WHERE player = $1
                     UNION SELECT tournament FROM tournament_chat WHERE player = $1";
        self.read(move |db| db.all(query, [player], Row::one)).await
    }

    /// Leaves no trace of them but their results, under an id that is nobody's.
    pub(crate) async fn erase_from_tournament(
        &self,
        id: Uuid,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        let nobody = PlayerId(Uuid::new_v4());
        self.write_serialised(move |db| {
            db.run(
                "DELETE FROM tournament_chat WHERE tournament = $1 AND player = $2",
                (id, player),
            )?;
            replace(db, id, player, nobody)
        })
        .await
    }

    /// Gives an account a guest's places in unfinished tournaments, except those that it is in
    /// itself. Says which.
    pub(crate) async fn pass_entries(
        &self,
        guest: PlayerId,
        account: PlayerId,
    ) -> Result<Vec<Uuid>, Refusal> {
        let query = "SELECT id FROM tournament_players CROSS JOIN tournaments
                     WHERE id = tournament AND player = $1 AND finished IS NULL
                         AND id NOT IN (SELECT tournament FROM tournament_players WHERE player = $2)";
        self.write_serialised(move |db| {
            let ids = db.all(query, [guest, account], Row::one)?;
            ids.iter().try_for_each(|&id| replace(db, id, guest, account))?;
            Ok(ids)
        })
        .await
    }
}

fn replace(db: &Db, id: Uuid, from: PlayerId, to: PlayerId) -> Result<()> {
    let rewrite = "UPDATE tournament_commits SET events = replace(events, $2, $3)
                   WHERE tournament = $1 AND events LIKE $4";
    db.run(rewrite, (id, from.0.to_string(), to.0.to_string(), format!("%{}%", from.0)))?;
    for table in ["tournament_players", "tournament_results"] {
        db.run(
            &format!("UPDATE {table} SET player = $3 WHERE tournament = $1 AND player = $2"),
            (id, from, to),
        )?;
    }
    db.run("UPDATE tournaments SET creator = $3 WHERE id = $1 AND creator = $2", (id, from, to))?;
    db.run("UPDATE tournaments SET generation = generation + 1 WHERE id = $1", [id]).map(drop)
}
