//! The published folder: the site, and the results for programs and spreadsheets.

use std::path::Path;
use std::{fs, io};

use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Game, PerSeat, Seat};
use gridhall_protocol::text::{clean, spreadsheet_cell};
use serde::Serialize;

use super::Results;
use super::replay::Replay;
use crate::error::{Error, at};

impl Results {
    pub(crate) fn publish(&self, out: &Path) -> Result<(), Error> {
        let records = self.write_replays(&out.join("replays"))?;
        let extension = Record::new(Game::new(self.spec)).extension();
        // Those of a contest of another game in the same folder.
        let _ = ["games.pdn", "games.sgf"].map(|name| fs::remove_file(out.join(name)));
        let page = serde_json::to_string(self).map(|json| {
            gridhall_web::contest_page(&clean(&self.title), &self.to_string(), &json).into_bytes()
        });
        let files = [
            (&*format!("games.{extension}"), Ok(records.into_bytes())),
            ("games.json", json(&self.games)),
            ("games.csv", self.games_csv()),
            ("standings.json", json(&self.standings)),
            ("standings.csv", self.standings_csv()),
            ("index.html", page.map_err(io::Error::from)),
        ];
        // By renaming, so that a reader or a crash never finds half of one.
        files.into_iter().try_for_each(|(name, bytes)| {
            let (draft, path) = (out.join(".draft"), out.join(name));
            let written = bytes.and_then(|bytes| fs::write(&draft, bytes));
            written.and_then(|()| fs::rename(draft, &path)).map_err(at(&path))
        })
    }

    /// Each is a script, which is all that a page on `file://` may load. It gives the games' records.
    fn write_replays(&self, folder: &Path) -> Result<String, Error> {
        let emptied = gridhall_sandbox::remove_folder(folder);
        emptied.and_then(|()| fs::create_dir(folder)).map_err(at(folder))?;
        let mut records = String::new();
        for line in &self.games {
            let Some(played) = &line.played else { continue };
            let replay = Replay::new(self.spec, &played.moves).map_err(|cause| {
                Error::Unsuitable(format!("the journal has a game with a wrong move: {cause}"))
            })?;
            let path = folder.join(format!("{}.js", line.number));
            let json = serde_json::to_string(&replay).map_err(io::Error::from);
            let script = json.map(|json| format!("gridhallReplay({}, {json});\n", line.number));
            script.and_then(|script| fs::write(&path, script)).map_err(at(&path))?;
            let verdict = Verdict::finished(played.winner.and_then(Seat::from_index));
            let mut record = Record::new(replay.game).ended(verdict, &played.reason);
            record.players = PerSeat(line.players.each_ref().map(|name| clean(name)));
            (record.event, record.round) = (clean(&self.title), line.round.to_string());
            records += &format!("{record}\n");
        }
        Ok(records)
    }

    fn standings_csv(&self) -> io::Result<Vec<u8>> {
        let headings = "Rank,Name,Points,Games,Wins,Draws,Losses,Forfeits,Byes,Elo,Elo low,Elo high,\
            Mean turn ms,Longest turn ms,Overruns,Yardstick,Broken";
        let rows = self.standings.iter().map(|it| {
            let mut row = vec![it.rank.to_string(), text(&it.name), it.points.to_string()];
            row.extend(
                [it.games, it.wins, it.draws, it.losses, it.forfeits, it.byes]
                    .map(|n| n.to_string()),
            );
            let elos = [it.elo, it.elo_interval.map(|at| at[0]), it.elo_interval.map(|at| at[1])];
            row.extend(elos.map(|elo| elo.map(|elo| elo.to_string()).unwrap_or_default()));
            row.extend([it.mean_turn_ms, it.longest_turn_ms].map(|time| time.to_string()));
            row.extend([
                it.overruns.to_string(),
                if it.yardstick { "yes" } else { "" }.into(),
                it.broken.as_deref().map(text).unwrap_or_default(),
            ]);
            row
        });
        csv(headings, rows)
    }

    fn games_csv(&self) -> io::Result<Vec<u8>> {
        let headings = "Game,Round,Seat 0,Seat 1,Points 0,Points 1,Reason,Forfeit 0,Forfeit 1";
        let rows = self.games.iter().map(|it| {
            let mut row = vec![it.number.to_string(), it.round.to_string()];
            row.extend(it.players.iter().map(|name| text(name)));
            row.extend(it.points.map(|points| points.to_string()));
            row.push(it.reason.clone());
            row.extend(it.forfeits.iter().map(|why| why.as_deref().map(text).unwrap_or_default()));
            row
        });
        csv(headings, rows)
    }
}

fn json(value: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok((serde_json::to_string_pretty(value)? + "\n").into_bytes())
}

fn text(cell: &str) -> String {
    spreadsheet_cell(&clean(cell))
}

fn csv(headings: &str, rows: impl Iterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    // Spreadsheets take a file for UTF-8 only if it starts with a byte-order mark.
    let mut file = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    file.write_record(headings.split(','))?;
    for row in rows {
        file.write_record(row)?;
    }
    file.into_inner().map_err(|unflushed| unflushed.into_error())
}
