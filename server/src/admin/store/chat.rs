//! One player's lines in the chats.

use std::collections::BTreeSet;

use gridhall_protocol::moderation::Speaker;
use gridhall_protocol::{PlayerId, Refusal, RoomCode};

use crate::store::{Row, Store};

/// Of each chat.
const MAX_LINES: u32 = 10;

impl Store {
    /// The latest in the lobby, the tournament, the study and the room, each oldest first. `aside` chooses the
    /// room's watchers' chat, or else its players'.
    pub(crate) async fn lines_of(
        &self,
        Speaker { player, code, tournament_id, study_id, .. }: Speaker,
        aside: bool,
    ) -> Result<Vec<String>, Refusal> {
        let lobby = "SELECT text FROM lobby_chat WHERE player = $1 ORDER BY id DESC LIMIT $2";
        let tournament = "SELECT text FROM tournament_chat WHERE player = $1 AND tournament = $3
                          ORDER BY number DESC LIMIT $2";
        let study = "SELECT text FROM study_chat JOIN studies ON id = study
                     WHERE player = $1 AND study = $3 AND shared ORDER BY number DESC LIMIT $2";
        let room = "SELECT text FROM room_chat JOIN rooms ON rooms.id = room
                    WHERE player = $1 AND code = $3 AND aside = $4
                    ORDER BY room_chat.id DESC LIMIT $2";
        self.read(move |db| {
            let chats: [Vec<String>; 4] = [
                db.all(lobby, (player, MAX_LINES), Row::one)?,
                db.all(tournament, (player, MAX_LINES, tournament_id), Row::one)?,
                db.all(study, (player, MAX_LINES, study_id), Row::one)?,
                db.all(room, (player, MAX_LINES, code, aside), Row::one)?,
            ];
            Ok(chats.into_iter().flat_map(|lines| lines.into_iter().rev()).collect())
        })
        .await
    }

    /// From the lobby, the studies and the rooms: all, or those that say `text`. Gives the rooms that had any.
    pub(crate) async fn delete_chat(
        &self,
        player: PlayerId,
        text: Option<String>,
    ) -> Result<BTreeSet<RoomCode>, Refusal> {
        self.write_serialised(move |db| {
            let (lines, values) =
                ("WHERE player = $1 AND text = coalesce($2, text)", (player, text.as_ref()));
            let rooms = format!("SELECT code FROM room_chat JOIN rooms ON rooms.id = room {lines}");
            let rooms = db.all(&rooms, values, Row::one)?;
            for table in ["lobby_chat", "room_chat", "study_chat"] {
                db.run(&format!("DELETE FROM {table} {lines}"), values)?;
            }
            Ok(rooms.into_iter().collect())
        })
        .await
    }
}
