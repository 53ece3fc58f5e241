//! `gridhall admin export` and `gridhall admin import`

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use gridhall_client::TournamentLink;
use gridhall_games::Spec;
use gridhall_server::{ArchiveError, Database, ExportFilter, Import, Imported, export_games};

use crate::database::cannot_open;
use crate::output::Output;
use crate::record_files::each_record;
use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct ExportArgs {
    /// Only those of this username, or of this name in imported games
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those of a family, such as draughts, or of a spec with options
    #[arg(long, value_name = "SPEC")]
    game: Option<String>,
    /// Only those of a tournament: its link, or the id at the end of that
    #[arg(long, value_name = "LINK")]
    tournament: Option<TournamentLink>,
    /// Only those with these words in the name of their event or tournament
    #[arg(long, value_name = "WORDS")]
    event: Option<String>,
    /// The first day, in UTC: 2026-03-31, 2026-03 or 2026
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    /// The last day
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct ImportArgs {
    /// Anything that `gridhall replay` reads; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The game and its options, where the files do not name them
    #[arg(long, value_name = "SPEC")]
    game: Option<Spec>,
    /// Give the games of a name in the files to an account; repeat it for each
    #[arg(long, value_name = "NAME=USERNAME", value_parser = mapping)]
    player: Vec<(String, String)>,
}

fn mapping(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.rsplit_once('=').filter(|(name, _)| !name.trim().is_empty());
    pair.map(|(name, username)| (name.into(), username.into())).ok_or("write it as NAME=USERNAME")
}

fn explain(database: &Database, cause: ArchiveError) -> anyhow::Error {
    match cause {
        ArchiveError::Database(cause) => anyhow!(cannot_open(database, "--database", cause)),
        ArchiveError::Refused(cause) => wrong_usage(cause),
        cause => anyhow!("cannot write the games: {cause}"),
    }
}

pub(crate) fn export(database: &Database, args: ExportArgs) -> anyhow::Result<()> {
    let mut filter = ExportFilter::default();
    let search = &mut filter.search;
    (search.player, search.game, search.event) = (args.player, args.game, args.event);
    (search.from, search.to) = (args.from, args.to);
    filter.tournament = args.tournament.map(|link| link.id);
    let mut out = BufWriter::new(Output);
    let exported = export_games(database, &filter, &mut out)
        .and_then(|counts| out.flush().map(|()| counts).map_err(ArchiveError::Output));
    let (written, damaged) = exported.map_err(|cause| explain(database, cause))?;
    eprintln!("games exported: {written}");
    ensure!(damaged.is_empty(), "these games are damaged, and were left out: {damaged:?}");
    Ok(())
}

pub(crate) fn import(database: &Database, args: &ImportArgs) -> anyhow::Result<()> {
    let failed = |cause| explain(database, cause);
    let mut import = Import::new(database, &args.player).map_err(failed)?;
    let bad = each_record(&args.files, args.game, |record| import.add(record).map_err(failed))?;
    let Imported { added, known, .. } = import.finish().map_err(failed)?;
    println!("games added: {added}; in the archive already: {known}");
    bad.into_result()
}
