//! Entering a move by pointing at cells.

use gridhall_games::soccer::Board as Pitch;
use gridhall_games::{Cell, Game, Position};

use crate::board::Hints;
use crate::words;

#[derive(Default)]
pub(crate) struct Picker {
    pub(crate) cursor: Option<Cell>,
    chosen: Vec<Cell>,
}

/// The cells to point at, in order, and the move that they make.
type Route = (Vec<Cell>, String);

fn routes(game: &Game) -> Vec<Route> {
    let stops: Vec<Vec<Vec<Cell>>> = match game {
        Game::Caro(play) => play.legal_moves().iter().map(|mv| vec![vec![mv.cell()]]).collect(),
        Game::Halma(play) => {
            play.legal_moves().iter().map(|mv| vec![vec![mv.from(), mv.to()]]).collect()
        }
        Game::Soccer(play) => {
            let ball = play.position().ball();
            let moves = play.legal_moves();
            moves.iter().map(|mv| vec![vec![Pitch::neighbour(ball, mv.direction())]]).collect()
        }
        Game::Draughts(play) => {
            let cells = |path: Vec<_>| {
                path.into_iter().map(gridhall_games::draughts::Square::cell).collect()
            };
            let paths = |mv| play.position().paths(mv).into_iter().map(cells).collect();
            play.legal_moves().into_iter().map(paths).collect()
        }
        _ => unreachable!("every game has its arm"),
    };
    let moves = stops.into_iter().zip(game.legal_moves());
    moves.flat_map(|(ways, text)| ways.into_iter().map(move |way| (way, text.clone()))).collect()
}

/// The move that takes the ball to a neighbouring point, legal or not.
pub(super) fn step_to(pitch: &Pitch, point: Cell) -> Option<String> {
    let reaches = |&step: &(i8, i8)| pitch.ball().offset(step, u8::MAX, u8::MAX) == Some(point);
    gridhall_games::soccer::DIRECTIONS.iter().position(reaches).map(|digit| digit.to_string())
}

impl Picker {
    /// Forgets a half-entered move. False if there was none.
    pub(super) fn clear(&mut self) -> bool {
        !std::mem::take(&mut self.chosen).is_empty()
    }

    /// Puts the cursor somewhere useful as a turn begins.
    pub(super) fn settle(&mut self, game: &Game) {
        self.chosen.clear();
        self.cursor = match game {
            Game::Caro(play) => {
                let middle = play.position().rules().size() / 2;
                self.cursor.or(Some(Cell::new(middle, middle)))
            }
            Game::Soccer(play) => Some(play.position().ball()),
            _ => {
                let from = self.cursor.unwrap_or(Cell::new(3, 3));
                let far = |to: &Cell| to.column.abs_diff(from.column) + to.row.abs_diff(from.row);
                routes(game).iter().map(|(way, _)| way[0]).min_by_key(far).or(self.cursor)
            }
        };
    }

    /// The move, once `cell` completes one. The error teaches the rule.
    pub(super) fn pick(&mut self, game: &Game, cell: Cell) -> Result<Option<String>, String> {
        self.cursor = Some(cell);
        let (routes, so_far) = (routes(game), std::mem::take(&mut self.chosen));
        let longer = [&so_far[..], &[cell]].concat();
        let from = |stops: &[Cell]| {
            routes.iter().filter(|(way, _)| way.starts_with(stops)).collect::<Vec<_>>()
        };
        if let Some((_, text)) = routes.iter().find(|(way, _)| *way == longer) {
            return Ok(Some(text.clone()));
        }
        if !from(&longer).is_empty() {
            self.choose(longer, &routes);
            return Ok(None);
        }
        if so_far.last() == Some(&cell) {
            return Ok(None);
        }
        // The last square alone will do for a capture, where it leaves no doubt.
        let ending: Vec<_> =
            from(&so_far).into_iter().filter(|(way, _)| way.ends_with(&[cell])).collect();
        if let Some((_, text)) = ending.first().filter(|_| !so_far.is_empty()) {
            if ending.iter().all(|(_, other)| other == text) {
                return Ok(Some(text.clone()));
            }
            self.chosen = so_far;
            return Err("several captures end there: enter yours hop by hop".into());
        }
        if !from(&[cell]).is_empty() {
            self.choose(vec![cell], &routes);
            return Ok(None);
        }
        Err(why_not(game, &longer))
    }

    fn choose(&mut self, stops: Vec<Cell>, routes: &[Route]) {
        self.chosen = stops;
        if let [first, rest @ ..] = &self.targets(routes)[..]
            && rest.iter().all(|target| target == first)
        {
            self.cursor = Some(*first);
        }
    }

    fn targets(&self, routes: &[Route]) -> Vec<Cell> {
        let open = routes.iter().filter(|(way, _)| way.starts_with(&self.chosen));
        open.filter_map(|(way, _)| way.get(self.chosen.len()).copied()).collect()
    }

    /// What to show the player whose turn it is.
    pub(super) fn hints(&self, game: &Game) -> Hints {
        let mut hints =
            Hints { cursor: self.cursor, chosen: self.chosen.clone(), ..Hints::default() };
        if matches!(game, Game::Caro(_)) {
            return hints;
        }
        let routes = routes(game);
        if self.chosen.is_empty() && !matches!(game, Game::Soccer(_)) {
            hints.movable = self.targets(&routes);
            return hints;
        }
        hints.targets = self.targets(&routes);
        if let (Game::Halma(_), [from], Some(to)) = (game, &self.chosen[..], self.cursor) {
            hints.way = game.trace(&format!("{from}-{to}")).unwrap_or_default().path;
        }
        hints
    }
}

fn why_not(game: &Game, stops: &[Cell]) -> String {
    let names: Vec<String> = stops.iter().map(|&cell| words::cell(game.spec(), cell)).collect();
    let tried = match (game, stops) {
        (Game::Soccer(play), &[point]) => match step_to(play.position(), point) {
            Some(step) => step,
            None => return "the ball goes one step at a time".into(),
        },
        (Game::Draughts(_), _) if names.contains(&String::new()) => {
            return "only the dark squares are played on".into();
        }
        (Game::Draughts(play), [_]) if play.position().must_capture() => {
            return format!("a capture is compulsory: {}", game.legal_moves().join(" or "));
        }
        (Game::Draughts(_) | Game::Halma(_), [_]) => {
            return "pick a piece of yours that can move".into();
        }
        _ => names.join("-"),
    };
    game.check(&tried).map_or_else(|cause| cause.to_string(), |text| format!("type it as {text}"))
}
