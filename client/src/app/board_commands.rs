//! What commands do at a board.

use gridhall_games::Cell;
use gridhall_protocol::{OfferKind, Request};

use super::command::Command;
use super::{App, NoticeLevel};
use crate::games::MoveInput;
use crate::language::t;
use crate::screen::{Action, Notation, PromptKind, RoomState, Screen};

impl App {
    pub(super) fn room_command(&mut self, command: Command) {
        let Some(state) = self.room_state() else { return };
        let (game, is_rematch) = (state.game_ref(), command == Command::Rematch);
        if (is_rematch || command == Command::Restart)
            && let Some(create) = self.matched_rematch(is_rematch)
        {
            return self.request(create);
        }
        let offer = |what| Request::new_offer(game, what);
        match command {
            Command::Arrow(..) if !state.is_playing() => self.view_command(command),
            Command::Resign => {
                let loser = state.name(state.view.game.turn());
                let text = match state.room.hotseat {
                    true => t!("{loser} is to move, and loses the game.", loser),
                    false => t!("You lose the game.").into(),
                };
                self.confirm(t!("Resign?"), text, Action::Send(Request::Resign(game)));
            }
            Command::Abort => {
                let text = t!("The game is called off, and nobody wins.");
                self.confirm(t!("Abort?"), text, Action::Send(Request::Abort(game)));
            }
            Command::Draw if state.room.hotseat => {
                let text = t!("The game ends at once, and that cannot be undone.");
                self.confirm(t!("Agree to a draw?"), text, Action::Send(offer(OfferKind::Draw)));
            }
            Command::Draw => {
                let text = t!("If it is accepted, the game ends drawn, and that cannot be undone.");
                self.confirm(t!("Offer a draw?"), text, Action::Send(offer(OfferKind::Draw)));
            }
            Command::Restart if state.is_playing() => {
                let text = t!("This game is given up for a new one.");
                self.confirm(t!("Start afresh?"), text, Action::Send(Request::Restart(game)));
            }
            Command::Restart => self.send(Request::Restart(game)),
            Command::Undo => self.send(offer(OfferKind::Takeback)),
            Command::Rematch => self.send(offer(OfferKind::Rematch)),
            Command::Pause => self.send(Request::new_pause(game, !state.room.paused)),
            Command::Standings => {
                let id = state.tournament_id();
                id.into_iter().for_each(|id| self.confirm_leave(Action::Tournament(id)));
            }
            Command::Claim if state.may_claim(self.now) => self.send(Request::Claim(game)),
            // Only the archived game has the remarks of its review.
            Command::Save if state.view.review.is_some() => {
                self.send(Request::new_game_record(state.room.game_id))
            }
            Command::Save => self.send(Request::new_record(game.code)),
            Command::Answer(accept) => {
                let answer =
                    state.offer_to_me().map(|what| Request::new_answer(game, what, accept));
                answer.into_iter().for_each(|answer| self.send(answer));
            }
            Command::Withdraw => {
                let withdrawal =
                    state.my_offer().map(|what| Request::new_answer(game, what, false));
                withdrawal.into_iter().for_each(|request| self.send(request));
            }
            Command::Hint => {
                match self.room_state_mut().map_or(Ok(None), RoomState::ask_for_hint) {
                    Ok(request) => request.into_iter().for_each(|request| self.send(request)),
                    Err(problem) => self.notify(NoticeLevel::Problem, problem),
                }
            }
            _ if self.move_command(command) => {}
            _ => self.view_command(command),
        }
    }

    /// False if the command is not about entering a move.
    pub(super) fn move_command(&mut self, command: Command) -> bool {
        match command {
            Command::Arrow(right, down) => self.move_cursor(right.into(), down.into()),
            Command::Kick(right, down) => self.kick(right.into(), down.into()),
            Command::Select => self.cursor().into_iter().for_each(|cell| self.pick(cell)),
            Command::Choose(text) => self.choose_move(text),
            Command::Type => self.prompt(PromptKind::Move, ""),
            _ => return false,
        }
        true
    }

    fn cursor(&mut self) -> Option<Cell> {
        self.picker_mut()?.1.cursor
    }

    /// Of the main line.
    pub(super) fn go_to_ply(&mut self, ply: usize) {
        match self.tree_view().map(|tree| tree.at_ply(ply)) {
            Some(node) => self.go_to_node(node),
            None => self.view_mut().into_iter().for_each(|view| view.go_to_ply(ply)),
        }
    }

    pub(super) fn view_command(&mut self, command: Command) {
        match (command, &mut self.screen) {
            (Command::OtherGame(by), Screen::Replay(replay)) => {
                return replay.open_game(replay.index.saturating_add_signed(by));
            }
            (Command::Save, Screen::FinishedGame(past)) => {
                let game_id = past.summary.id;
                return self.send(Request::new_game_record(game_id));
            }
            (Command::Review, _) => return self.ask_for_review(),
            (Command::PlayOn, _) => return self.play_on(),
            (Command::Analyse, _) => return self.analyse_game(),
            (Command::Learn, _) => return self.learn_from_mistakes(),
            _ => {}
        }
        let Some(view) = self.view_mut() else { return };
        match command {
            Command::Step(by) => view.step(by),
            Command::Arrow(right, down) => view.step(isize::from(right + 2 * down)),
            Command::Mistake(by) => view.go_to_mistake(by, None),
            Command::OwnMistake => view.go_to_mistake(1, Some(view.bottom)),
            Command::Flip => view.bottom = !view.bottom,
            _ => {}
        }
    }

    /// To the first turn of that number in the move list.
    pub(super) fn go_to_move(&mut self, typed: &str) -> Result<(), String> {
        let Some(view) = self.reviewed_view() else { return Ok(()) };
        let firsts = view.turns().into_iter().step_by(2).map(|(_, _, ply)| ply);
        let stops: Vec<usize> = [0].into_iter().chain(firsts).collect();
        let ply = typed.parse().ok().and_then(|number: usize| stops.get(number));
        self.go_to_ply(
            *ply.ok_or_else(|| t!("a number from 0 to {most}", most = stops.len() - 1))?,
        );
        Ok(())
    }

    /// Each other cell with its offset on the screen from `origin`. Going by the picture serves
    /// every board, however it is turned.
    fn around(&self, origin: Option<Cell>) -> impl Iterator<Item = (i32, i32, Cell)> {
        let origin = self.cells.iter().find(move |(_, _, cell)| Some(*cell) == origin);
        origin.into_iter().flat_map(|&(x0, y0, _)| {
            self.cells.iter().map(move |&(x, y, cell)| (x - x0, y - y0, cell))
        })
    }

    fn move_cursor(&mut self, right: i32, down: i32) {
        let from = self.cursor();
        let middle = self.around(from).map(|(x, ..)| x).sum::<i32>();
        let ahead = self.around(from).filter(|(x, y, _)| x * right + y * down > 0);
        // On the diamond, up and down zigzag, leaning towards the middle.
        let next = ahead.min_by_key(|&(x, y, _)| (y.abs(), x.abs(), x * middle < 0));
        let next = next.filter(|&(_, y, _)| right == 0 || y == 0);
        if let Some((view, picker)) = self.picker_mut() {
            view.viewed_ply = None;
            picker.cursor = next.map(|(_, _, cell)| cell).or(from);
        }
    }

    /// Never a premove: a key too many must not kick from wherever the opponent leaves the ball.
    fn kick(&mut self, right: i32, down: i32) {
        let Some(ui) = self.view().map(|view| view.ui()) else { return };
        let MoveInput::Ball(ball) = ui.move_input() else { return };
        let that_way = |&(x, y, _): &(i32, i32, Cell)| (x.signum(), y.signum()) == (right, down);
        let step =
            self.around(Some(ball)).filter(that_way).find_map(|(.., to)| ui.attempt(&[to]).ok());
        let step = step.ok_or(t!("the ball cannot leave the pitch").into());
        if self.room_state().is_none() {
            self.play_in_training(step);
        } else if !self.return_to_present() {
            self.try_move(|state| {
                state.check_turn()?;
                state.play_turn(&step?)
            });
        }
    }

    pub(super) fn pick(&mut self, cell: Cell) {
        if self.room_state().is_none() {
            self.pick_in_training(cell);
        } else if !self.return_to_present() {
            self.try_move(|state| state.pick(cell));
        }
    }

    fn choose_move(&mut self, text: &str) {
        if self.room_state().is_none() {
            self.play_in_training(Ok(text.into()));
        } else if !self.return_to_present() {
            self.try_move(|state| state.play_turn(text));
        }
    }

    /// The error keeps the text for another Enter.
    pub(super) fn play_typed(&mut self, typed: &str) -> Result<(), String> {
        if self.return_to_present() {
            return Err(
                t!("that was an earlier position. This is the game: Enter plays here").into()
            );
        }
        // A small o begins a typed move, so a choice's key can end up here.
        let mut choices = self.view().into_iter().flat_map(|view| view.ui().choices());
        let typed =
            choices.find(|it| it.key.eq_ignore_ascii_case(typed)).map_or(typed, |it| it.text);
        let (cells, theme) = (&self.cells, self.theme);
        if let Some(text) = self.view().map(|view| Notation::of(view, cells, theme).read(typed)) {
            self.choose_move(&text);
        }
        Ok(())
    }

    /// True if an earlier position was shown. A move meant for it must not be played in this one.
    fn return_to_present(&mut self) -> bool {
        self.room_state_mut().is_some_and(|state| state.view.viewed_ply.take().is_some())
    }

    pub(super) fn try_move(
        &mut self,
        play: impl FnOnce(&mut RoomState) -> Result<Vec<Request>, String>,
    ) {
        match self.room_state_mut().map_or(Ok(Vec::new()), play) {
            Ok(requests) => requests.into_iter().for_each(|request| self.send(request)),
            Err(problem) => self.notify(NoticeLevel::Problem, problem),
        }
    }
}
