//! A room as the client follows it.

use std::time::{Duration, Instant};

use gridhall_games::{Cell, Seat};
use gridhall_protocol::{
    Advice, Clock, GameRef, GameResult, Moved, OfferKind, Player, Request, Room, SeatIndex, Status,
    Uuid,
};

use super::audience::ChatAudience;
use super::game_view::{GameView, replay_game};
use super::hint::Hint;
use super::picker::Picker;
use super::premove::Premove;
use crate::board::Highlights;
use crate::games::{Choice, MoveInput};
use crate::language::t;

/// The time between two of the opponent's bounces.
const PACE: Duration = Duration::from_millis(250);

const OFFER_END_TIME: Duration = Duration::from_secs(8);

/// How long the end of our tournament game is shown, before the standings.
const RESULT_TIME: Duration = Duration::from_secs(5);

pub(crate) struct RoomState {
    /// What the server has confirmed.
    pub(crate) room: Room,
    /// The room's moves, then ours that the server has not confirmed yet.
    pub(crate) view: GameView,
    pub(crate) picker: Picker,
    pub(crate) hint: Hint,
    pub(crate) premove: Option<Premove>,
    /// What became of the last offer, and until when that is said.
    offer_end: Option<(String, Instant)>,
    /// When the room's clock and its time played run from.
    clock_at: Instant,
    elapsed_at: Instant,
    claim_at: [Option<Instant>; 2],
    abort_at: Option<Instant>,
    no_show_at: Option<Instant>,
    /// When to go back to the tournament.
    pub(crate) standings_at: Option<Instant>,
    next_bounce: Instant,
}

pub(crate) fn deadline_after(now: Instant, ms: Option<u64>) -> Option<Instant> {
    now.checked_add(Duration::from_millis(ms?))
}

impl RoomState {
    pub(crate) fn new(room: Room, now: Instant) -> Result<RoomState, String> {
        let game = replay_game(&room.game, room.start.as_deref(), &room.moves)?;
        let claim_at =
            room.players.each_ref().map(|p| deadline_after(now, p.as_ref()?.claim_in_ms));
        let runs_from = deadline_after(now, room.held_ms).unwrap_or(now);
        let mut state = RoomState {
            view: GameView::new(game, room.seat.map_or(Seat::First, Seat::from)),
            picker: Picker::default(),
            hint: Hint::None,
            premove: None,
            offer_end: None,
            abort_at: deadline_after(now, room.abort_in_ms),
            no_show_at: deadline_after(now, room.no_show_in_ms),
            standings_at: None,
            clock_at: runs_from,
            elapsed_at: runs_from,
            next_bounce: now,
            claim_at,
            room,
        };
        state.reset_cursor();
        Ok(state)
    }

    /// Copies from the state that this one replaces what only the client knows: the view, the
    /// cursor and unconfirmed moves.
    pub(crate) fn inherit(&mut self, old: &RoomState) {
        if old.room.game_id != self.room.game_id {
            return;
        }
        (self.view.bottom, self.picker.cursor) = (old.view.bottom, old.picker.cursor);
        self.standings_at = old.standings_at;
        if old.is_playing() && self.room.status == Status::Over {
            self.plan_return(self.clock_at);
        }
        if old.room.epoch == self.room.epoch && old.room.status == Status::Over {
            self.view.review = old.view.review.clone();
            self.view.go_to_ply(old.view.ply());
        }
        if old.room.epoch == self.room.epoch && self.room.status == Status::Playing {
            let known = self.room.moves.len().max(old.room.moves.len());
            if old.view.game.plies().iter().map(|ply| &ply.text).take(known).eq(&self.room.moves) {
                self.view.game = old.view.game.clone();
                self.view.shown = self.view.game.plies().len();
                self.premove = old.premove.clone().filter(|_| self.may_premove());
            }
        }
        self.reset_cursor();
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        self.room.seat.map(Into::into)
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&Player> {
        self.room.players[seat.index()].as_ref().map(|seated| &seated.player)
    }

    pub(crate) fn tournament_id(&self) -> Option<Uuid> {
        self.room.tournament.as_ref().map(|game| game.tournament_id)
    }

    fn plan_return(&mut self, now: Instant) {
        self.standings_at = self.tournament_id().and(self.room.seat).map(|_| now + RESULT_TIME);
    }

    /// The player's name, or the side's where one player has both.
    pub(crate) fn name(&self, seat: Seat) -> &str {
        let player = self.player(seat).filter(|_| !self.room.hotseat);
        player.map_or(self.view.ui().side(seat), |player| &player.name)
    }

    pub(crate) fn is_mine(&self, seat: Seat) -> bool {
        self.seat().is_some_and(|mine| mine == seat || self.room.hotseat)
    }

    /// Whether we play here with no second person.
    pub(crate) fn is_solo(&self) -> bool {
        self.room.solo && self.room.seat.is_some()
    }

    /// Whether we play here and the game is on.
    pub(crate) fn is_playing(&self) -> bool {
        self.room.seat.is_some() && self.room.status == Status::Playing
    }

    /// Whether we play here, and the opponent waits for us to stay.
    pub(crate) fn is_live(&self) -> bool {
        self.is_playing() && self.room.live && !self.room.solo
    }

    /// Not under an opening rule, where the next turn may be a choice, or be for either side.
    pub(crate) fn may_premove(&self) -> bool {
        self.is_live() && !self.is_my_turn() && self.view.ui().opening_step().is_none()
    }

    /// The words that we may play now.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        if self.is_my_turn() { self.view.ui().choices() } else { Vec::new() }
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        let game = &self.view.game;
        let ready = !self.room.paused && !self.view.is_catching_up() && game.outcome().is_none();
        self.is_playing() && ready && self.is_mine(game.turn())
    }

    /// Who reads what we write here.
    pub(crate) fn audience(&self) -> ChatAudience {
        match (self.room.seat, self.room.solo) {
            (Some(_), false) => ChatAudience::Players,
            (None, false) => ChatAudience::Watchers,
            (Some(_), true) => ChatAudience::OwnWatchers,
            (None, true) => ChatAudience::WatchersAndHost,
        }
    }

    /// How many watch us play. The server keeps only the players up to date.
    pub(crate) fn watchers(&self) -> usize {
        self.room.seat.map_or(0, |_| self.room.watchers)
    }

    pub(crate) fn offer_to_me(&self) -> Option<OfferKind> {
        let offer = self.room.offer.filter(|offer| self.room.seat.is_some_and(|s| s != offer.seat));
        offer.map(|offer| offer.what)
    }

    pub(crate) fn my_offer(&self) -> Option<OfferKind> {
        self.room.offer.filter(|offer| self.room.seat == Some(offer.seat)).map(|offer| offer.what)
    }

    pub(crate) fn offer_ended(&mut self, what: OfferKind, withdrawn: bool, now: Instant) {
        let text = match (what, withdrawn) {
            (OfferKind::Draw, true) => t!("The draw was withdrawn."),
            (OfferKind::Draw, false) => t!("The draw was declined."),
            (OfferKind::Takeback, true) => t!("The takeback was withdrawn."),
            (OfferKind::Takeback, false) => t!("The takeback was declined."),
            (OfferKind::Rematch, true) => t!("The rematch was withdrawn."),
            (OfferKind::Rematch, false) => t!("The rematch was declined."),
        };
        self.room.offer = None;
        self.offer_end = Some((text.into(), now + OFFER_END_TIME));
    }

    /// What became of the last offer, for a while after it.
    pub(crate) fn offer_end(&self, now: Instant) -> Option<&str> {
        self.offer_end.as_ref().filter(|(_, until)| now < *until).map(|(text, _)| text.as_str())
    }

    /// Whether a side has yet to move.
    pub(crate) fn is_opening(&self) -> bool {
        !SeatIndex::BOTH.iter().all(|seat| self.room.movers.contains(seat))
    }

    pub(crate) fn is_away(&self, seat: Seat) -> bool {
        self.room.players[seat.index()].as_ref().is_some_and(|seated| !seated.online)
    }

    /// The time until the game can be claimed from this seat, while the server counts it down.
    pub(crate) fn claim_in(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let at = self.claim_at[seat.index()].filter(|_| self.room.status == Status::Playing)?;
        Some(at.saturating_duration_since(now))
    }

    pub(crate) fn may_claim(&self, now: Instant) -> bool {
        self.seat().and_then(|mine| self.claim_in(!mine, now)) == Some(Duration::ZERO)
    }

    pub(crate) fn abort_in(&self, now: Instant) -> Option<Duration> {
        self.abort_at.filter(|_| self.is_opening()).map(|at| at.saturating_duration_since(now))
    }

    /// The time until the side to move forfeits, while it has made no move.
    pub(crate) fn no_show_in(&self, now: Instant) -> Option<Duration> {
        let is_first = self.room.turn.is_some_and(|turn| !self.room.movers.contains(&turn));
        self.no_show_at.filter(|_| is_first).map(|at| at.saturating_duration_since(now))
    }

    fn is_running(&self) -> bool {
        self.room.status == Status::Playing && !self.room.paused
    }

    pub(crate) fn time_left(&self, side: Seat, now: Instant) -> Option<Duration> {
        let clock = self.room.clock?;
        let runs =
            clock.running && self.is_running() && self.room.turn.map(Into::into) == Some(side);
        let spent = if runs { now - self.clock_at } else { Duration::ZERO };
        Some(Duration::from_millis(clock.left_ms[side.index()]).saturating_sub(spent))
    }

    pub(crate) fn time_played(&self, now: Instant) -> Duration {
        let since = if self.is_running() { now - self.elapsed_at } else { Duration::ZERO };
        Duration::from_millis(self.room.elapsed_ms) + since
    }

    pub(crate) fn highlights(&self) -> Highlights {
        match (self.view.viewed_ply, self.view.ui().move_input()) {
            (None, _) if self.is_my_turn() => {
                let advice = self.hint.advice(&self.view.game).unwrap_or_default().1;
                Highlights { advice, ..self.picker.highlights(&self.view.game) }
            }
            (None, MoveInput::Cell | MoveInput::Piece) if self.is_live() => {
                let mut highlights = self.picker.waiting_highlights();
                highlights
                    .premove
                    .extend(self.premove.iter().flat_map(|it| it.cells(&self.view.game)));
                highlights
            }
            (None, MoveInput::Cell) if self.is_playing() => {
                Highlights { cursor: self.picker.cursor, ..Highlights::default() }
            }
            _ => Highlights::default(),
        }
    }

    pub(crate) fn game_ref(&self) -> GameRef {
        GameRef::new(self.room.code, Some(self.room.epoch))
    }

    pub(super) fn reset_cursor(&mut self) {
        if self.is_my_turn() || self.view.ui().move_input() == MoveInput::Cell {
            self.picker.reset_cursor(&self.view.game);
        } else if self.may_premove() {
            self.picker.cursor.get_or_insert(Cell::new(1, 1));
        }
    }

    pub(crate) fn check_turn(&self) -> Result<(), String> {
        match self.is_my_turn() {
            true => Ok(()),
            false if self.room.status == Status::Over => Err(t!("the game is over").into()),
            false if self.seat().is_none() => Err(t!("you are watching").into()),
            false if self.room.paused => Err(t!("the game is paused").into()),
            false => Err(t!("it is not your turn").into()),
        }
    }

    /// `None` if this position has its hint, or soon will.
    pub(crate) fn ask_for_hint(&mut self) -> Result<Option<Request>, String> {
        self.check_turn()?;
        self.view.viewed_ply = None;
        let game = &self.view.game;
        if self.hint.is_awaited(game) || self.hint.advice(game).is_some() {
            return Ok(None);
        }
        self.hint = Hint::Asked { ply: game.plies().len() };
        Ok(Some(Request::Hint(self.game_ref())))
    }

    pub(crate) fn on_hint(&mut self, epoch: u32, ply: usize, advice: Advice) {
        if epoch == self.room.epoch && ply == self.view.game.plies().len() {
            self.hint = Hint::Given { ply, advice };
        }
    }

    /// Takes back our moves that the server has not confirmed, and a premove that follows them.
    pub(crate) fn roll_back(&mut self) {
        if self.view.game.plies().len() > self.room.moves.len() {
            self.view.rewind(self.room.moves.len());
            self.premove = None;
            self.reset_cursor();
        }
    }

    fn set_clock(&mut self, clock: Option<Clock>, now: Instant) {
        if clock.is_some() {
            (self.room.clock, self.clock_at) = (clock, now);
        }
    }

    /// False if the move does not fit what we know.
    pub(crate) fn moved(&mut self, moved: Moved, now: Instant) -> bool {
        if self.view.game.plies().get(moved.ply).map(|ply| &ply.text) != Some(&moved.text) {
            self.roll_back();
            if moved.ply != self.room.moves.len() || self.view.game.play(&moved.text).is_err() {
                return false;
            }
        }
        self.set_clock(moved.clock, now);
        self.no_show_at =
            deadline_after(now, self.room.tournament.as_ref().and_then(|it| it.no_show_ms));
        self.room.turn = moved.turn;
        self.room.moves.push(moved.text);
        self.room.movers.push(moved.seat);
        true
    }

    pub(crate) fn over(&mut self, result: GameResult, clock: Option<Clock>, now: Instant) {
        self.roll_back();
        self.picker.clear();
        (self.premove, self.offer_end) = (None, None);
        self.set_clock(clock, now);
        self.room.elapsed_ms = self.time_played(now).as_millis() as u64;
        (self.room.status, self.room.result, self.room.offer) = (Status::Over, Some(result), None);
        (self.room.turn, self.room.paused) = (None, false);
        self.plan_return(now);
    }

    pub(crate) fn presence(
        &mut self,
        seat: SeatIndex,
        online: bool,
        ms: Option<u64>,
        now: Instant,
    ) {
        self.claim_at[seat.index()] = deadline_after(now, ms);
        if online && self.room.turn == Some(seat) {
            (self.clock_at, self.elapsed_at) = (self.clock_at.min(now), self.elapsed_at.min(now));
        }
        if let Some(seated) = &mut self.room.players[seat.index()] {
            seated.online = online;
        }
    }

    /// Shows the moves that are due. True if that makes it our turn.
    pub(crate) fn catch_up(&mut self, now: Instant) -> bool {
        let paced = matches!(self.view.ui().move_input(), MoveInput::Ball(_));
        if !self.view.is_catching_up() || (paced && now < self.next_bounce) {
            return false;
        }
        let behind = self.view.game.plies().len() - self.view.shown;
        self.view.shown += if paced { 1 } else { behind };
        // The clock is running, so a long turn is hurried.
        self.next_bounce = now + PACE / (1 + behind as u32 / 8);
        self.reset_cursor();
        self.is_my_turn()
    }
}
