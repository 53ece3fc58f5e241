//! The tables that the operator's commands print.

use gridhall_protocol::moderation::{LogEntry, Role};
use gridhall_protocol::{ErrorCode, Refusal, Status};

use super::execute::Admin;
use super::store::KnownPlayer;

/// The most lines in a list.
const LISTED: u32 = 200;

pub(super) fn time(unix_seconds: i64, format: &str) -> String {
    jiff::Timestamp::from_second(unix_seconds).unwrap_or_default().strftime(format).to_string()
}

/// Pads every column but the last, which alone may hold wide characters. Rows past `LISTED` are
/// left out, and `more` says how to see them.
fn table<const N: usize>(heading: [&str; N], rows: Vec<[String; N]>, more: &str) -> String {
    let more = (rows.len() > LISTED as usize).then(|| format!("(the first {LISTED}; {more})"));
    let rows = rows.into_iter().take(LISTED as usize);
    let rows: Vec<_> = [heading.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).chain(more).collect::<Vec<_>>().join("\n")
}

impl Admin {
    pub(super) async fn list_players(&self, text: String) -> Result<String, Refusal> {
        let online = self.lobby.online_ids();
        let found = self.store.find_players(text, online.clone(), LISTED + 1);
        let row = |KnownPlayer { identity, joined }| {
            let player = identity.player.clone();
            let marks = [
                (player.registered, "account"),
                (!player.registered, "guest"),
                (identity.role != Role::Member, identity.role.name()),
                (player.bot, "bot"),
                (online.contains(&player.id), "online"),
                (identity.muted_ms() > 0, "muted"),
                (identity.is_banned, "banned"),
            ];
            let marks: Vec<_> = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
            [player.id.0.to_string(), time(joined, "%F"), marks.join(","), player.name]
        };
        let rows = found.await?.into_iter().map(row).collect();
        Ok(table(["ID", "JOINED", "STATE", "NAME"], rows, "give part of a name for others"))
    }

    pub(super) async fn list_rooms(&self) -> Result<String, Refusal> {
        let mut rows = Vec::new();
        for code in self.store.all_unfinished_rooms(LISTED + 1).await? {
            // Reading a room applies a deadline that has come, so it may end or be deleted here.
            let room = match self.rooms.summary(code).await {
                Ok(room) => room.listing(code, Default::default()),
                Err(refusal) => {
                    let state = if refusal.error == ErrorCode::RoomNotFound {
                        "expired"
                    } else {
                        "unreadable"
                    };
                    rows.push([code.to_string(), state.into(), String::new(), String::new()]);
                    continue;
                }
            };
            let state = match room.status {
                Status::Waiting => "waiting",
                Status::Playing => "playing",
                Status::Over => "over",
            };
            let state = format!("{state}{}", if room.rated { ",rated" } else { "" });
            let names: Vec<_> =
                room.players.into_iter().flatten().map(|player| player.name).collect();
            rows.push([code.to_string(), state, room.game, names.join(" against ")]);
        }
        Ok(table(["CODE", "STATE", "GAME", "PLAYERS"], rows, "the others are older"))
    }

    pub(super) async fn list_log(&self) -> Result<String, Refusal> {
        let row = |LogEntry { at, by, action, player, minutes }| {
            let action =
                minutes.map_or(action.clone(), |minutes| format!("{action} {minutes} min"));
            let by = by.map_or("the operator".into(), |by| by.name);
            let whom = player.map(|player| format!("{}, ", player.name)).unwrap_or_default();
            [time(at as i64, "%F %R"), action, format!("{whom}by {by}")]
        };
        let rows = self.store.moderation_log(LISTED + 1).await?.into_iter().map(row).collect();
        Ok(table(["UTC", "ACTION", "WHO"], rows, "the others are older"))
    }
}
