//! `gridhall puzzles`

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use gridhall_bots::Puzzle;
use gridhall_games::Spec;
use gridhall_server::FoundPuzzle;

use crate::output::Output;
use crate::record_files::each_record;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Anything that `gridhall replay` reads; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The game and its options, where the files do not name them
    #[arg(long, value_name = "SPEC")]
    game: Option<Spec>,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let (mut games, mut seen, stop) = (0, HashSet::new(), AtomicBool::new(false));
    let unread = each_record(&args.files, args.game, |record| {
        games += 1;
        for puzzle in Puzzle::all_in(&record.game, &stop).iter().map(FoundPuzzle::from) {
            if seen.insert((puzzle.game.clone(), puzzle.position.clone())) {
                let text = if args.json {
                    serde_json::to_string(&puzzle)?
                } else {
                    plainly(games, &puzzle)
                };
                writeln!(Output, "{text}")?;
            }
        }
        Ok(())
    });
    eprintln!("puzzles: {}; games: {games}", seen.len());
    unread?.into_result()
}

fn plainly(
    number: usize,
    FoundPuzzle { game, position, solution, win_in }: &FoundPuzzle,
) -> String {
    let goal = win_in.map_or("a decisive shot".into(), |turns| format!("win in {turns}"));
    format!(
        "Game {number}: {game}, {goal}\n  Position {position}\n  Solution {}\n",
        solution.join(" ")
    )
}
