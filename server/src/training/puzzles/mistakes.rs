//! The mistakes of a reviewed game as puzzles. They have no rating.

use std::fmt;

use gridhall_games::{Game, Seat};
use gridhall_protocol::training::{Attempt, PositionRef, Puzzle, Verdict};
use gridhall_protocol::{Advice, Message, Mistake, Player, Refusal};
use uuid::Uuid;

use super::{Puzzles, attempt, no_such_puzzle, require_whole_turn};
use crate::archive::Archive;
use crate::bots::Evaluation;
use crate::training::board::position;

/// The percentage points by which a turn may fall short of the bot's own.
const TOLERANCE: f64 = 5.0;

#[derive(Clone, Copy)]
pub(super) struct MistakeId {
    game: Uuid,
    ply: usize,
}

impl MistakeId {
    pub(super) fn parse(text: &str) -> Option<MistakeId> {
        let (game, ply) = text.split_once('.')?;
        Some(MistakeId { game: game.parse().ok()?, ply: ply.parse().ok()? })
    }
}

impl fmt::Display for MistakeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.game, self.ply)
    }
}

struct Exercise {
    before: Game,
    mistake: Mistake,
    played: Vec<String>,
    /// The percentage that the mover had.
    chances: u8,
}

impl Puzzles {
    /// In a game that they did not play, both sides' mistakes.
    pub(crate) async fn mistakes(
        &self,
        player: Player,
        game: Option<Uuid>,
    ) -> Result<Message, Refusal> {
        let (archive, own) = (Archive(&self.store), player.id);
        let ids = match game {
            Some(id) => vec![id],
            None => {
                archive.history(player, true, None).await?.games.iter().map(|it| it.id).collect()
            }
        };
        let (mut puzzle_ids, mut unreviewed) = (Vec::new(), Vec::new());
        for game in ids {
            let stored = archive.stored(game).await?;
            let is_own = stored.summary.players.each_ref().map(|it| it.id == own);
            unreviewed.extend(stored.review.is_none().then_some(game));
            let all = stored.review.iter().flat_map(|review| &review.mistakes);
            let wanted = all.filter(|it| is_own[it.seat.index()] || is_own == [false; 2]);
            puzzle_ids.extend(wanted.map(|it| MistakeId { game, ply: it.ply }.to_string()));
        }
        Ok(Message::Mistakes { puzzle_ids, unreviewed })
    }

    async fn exercise(&self, MistakeId { game, ply }: MistakeId) -> Result<Exercise, Refusal> {
        let (stored, game) = Archive(&self.store).replay(game).await?;
        let review = stored.review.ok_or_else(no_such_puzzle)?;
        let mistake =
            review.mistakes.into_iter().find(|it| it.ply == ply).ok_or_else(no_such_puzzle)?;
        let seat = Seat::from(mistake.seat);
        let turn = game.plies().iter().skip(ply).take_while(|it| it.seat == seat);
        let first = *review.chances.get(ply).ok_or_else(no_such_puzzle)?;
        let chances = if seat == Seat::First { first } else { 100 - first };
        let played = turn.map(|it| it.text.clone()).collect();
        Ok(Exercise { before: game.at_ply(ply), mistake, played, chances })
    }

    pub(super) async fn mistake(&self, id: MistakeId) -> Result<Puzzle, Refusal> {
        let Exercise { mut before, mistake, played, .. } = self.exercise(id).await?;
        Ok(Puzzle {
            puzzle_id: id.to_string(),
            position: position(&before),
            win_in: None,
            rating: None,
            your_rating: None,
            played: Some(Advice::play(&mut before, played)),
            grade: Some(mistake.grade),
        })
    }

    /// Any turn about as good as the bot's will do, unless it is proven to lose. Without `moves`,
    /// it is given up.
    pub(super) async fn solve_mistake(
        &self,
        id: MistakeId,
        moves: Option<Vec<String>>,
    ) -> Result<Attempt, Refusal> {
        let exercise = self.exercise(id).await?;
        let verdict = match moves {
            None => Verdict::GivenUp,
            Some(moves) if self.is_good(&exercise, &moves).await? => Verdict::Solved,
            Some(_) => return Ok(attempt(&id.to_string(), Verdict::Wrong)),
        };
        let Mistake { better, replies, .. } = exercise.mistake;
        let solution = [better].into_iter().chain(replies).collect();
        Ok(Attempt { solution, game_id: Some(id.game), ..attempt(&id.to_string(), verdict) })
    }

    async fn is_good(&self, exercise: &Exercise, moves: &[String]) -> Result<bool, Refusal> {
        let Exercise { before, mistake, played, chances } = exercise;
        let after = |moves: &[String]| {
            let mut at = PositionRef::from(before);
            at.moves.extend_from_slice(moves);
            at.replay()
        };
        let (game, seat) = (after(moves)?, before.turn());
        require_whole_turn(&game, seat)?;
        let is_same = |other: &[String]| {
            after(other).is_ok_and(|it| it.position_text() == game.position_text())
        };
        if game.turns().count() > before.turns().count() + 1 || is_same(played) {
            return Ok(false);
        } else if is_same(&mistake.better.moves) {
            return Ok(true);
        }
        let own = match game.outcome() {
            Some(outcome) => outcome.winner.map_or(0.5, |winner| f64::from(winner == seat)),
            None => {
                let reply =
                    self.think(move |engine, stop| Evaluation::on(&game, engine, stop)).await?;
                reply.map_or(0.0, |reply| 1.0 - reply.chances)
            }
        };
        Ok(own > 0.0 && own * 100.0 >= f64::from(*chances) - TOLERANCE)
    }
}
