//! The bot's room, kept up to date from the server's messages.

use std::time::Duration;

use anyhow::Context;
use gridhall_bots::thinking_time;
use gridhall_games::{Game, Seat};
use gridhall_protocol::{
    Clock, GameRef, GameResult, Message, Offer, OfferKind, Over, Presence, Rated, Request, Room,
    RoomCode, SeatIndex, Status, text,
};
use tokio::time::Instant;

const RULES_DIFFER: &str = "the server's rules differ from ours";

/// The room that a message is about, of those that a bot heeds.
pub(super) fn room_of(message: &Message) -> Option<RoomCode> {
    match message {
        Message::Room(room) => Some(room.code),
        Message::Moved(moved) => Some(moved.code),
        Message::Over(Over { code, .. })
        | Message::Rated(Rated { code, .. })
        | Message::Presence(Presence { code, .. })
        | Message::Offered { code, .. }
        | Message::Declined { code, .. } => Some(*code),
        _ => None,
    }
}

pub(super) struct BotRoom {
    pub(super) at: GameRef,
    pub(super) seat: Seat,
    pub(super) game: Game,
    pub(super) rated: bool,
    /// Whether both players are expected to stay until the end.
    pub(super) must_stay: bool,
    pub(super) result: Option<GameResult>,
    /// The opponent's offer, until it is answered.
    pub(super) offer: Option<OfferKind>,
    pub(super) opponent: String,
    pub(super) opponent_is_away: bool,
    /// When the game can be claimed, while the server counts down against the opponent.
    pub(super) claim_at: Option<Instant>,
    /// How many moves the game will have once ours have arrived.
    pub(super) sent_until: usize,
    pub(super) has_resigned: bool,
    pub(super) has_new_rating: bool,
    has_started: bool,
    clock: Option<Clock>,
    /// How long a tournament waits for each side's first move.
    no_show: Option<Duration>,
}

impl BotRoom {
    pub(super) fn new(snapshot: &Room, seat: SeatIndex) -> anyhow::Result<BotRoom> {
        let seat = Seat::from(seat);
        let opponent = snapshot.players[(!seat).index()].as_ref();
        let mut room = BotRoom {
            at: GameRef::new(snapshot.code, Some(snapshot.epoch)),
            seat,
            game: Game::replay(snapshot.game.parse()?, snapshot.start.as_deref(), &snapshot.moves)
                .context(RULES_DIFFER)?,
            rated: snapshot.rated,
            must_stay: snapshot.live,
            result: snapshot.result.clone(),
            offer: None,
            opponent: opponent.map(|seated| text::clean(&seated.player.name)).unwrap_or_default(),
            opponent_is_away: opponent.is_some_and(|seated| !seated.online),
            claim_at: opponent.and_then(|seated| seated.claim_in_ms).and_then(deadline_after),
            sent_until: 0,
            has_resigned: false,
            has_new_rating: false,
            has_started: snapshot.status != Status::Waiting,
            clock: snapshot.clock,
            no_show: (snapshot.no_show_in_ms.filter(|_| snapshot.turn == snapshot.seat))
                .or(snapshot.tournament.as_ref().and_then(|game| game.no_show_ms))
                .map(Duration::from_millis),
        };

        snapshot.offer.into_iter().for_each(|offer| room.offered(offer));
        Ok(room)
    }

    /// Applies a message about this room.
    pub(super) fn update(&mut self, message: Message) -> anyhow::Result<()> {
        match message {
            Message::Moved(moved) => {
                self.game.play(&moved.text).context(RULES_DIFFER)?;
                self.clock = moved.clock;
            }
            Message::Over(Over { result, .. }) => (self.result, self.offer) = (Some(result), None),
            Message::Rated(Rated { code, ratings, .. }) => {
                let own = ratings[self.seat.index()];
                let change = own.change.unwrap_or_default();
                println!("{code}: rating {} ({change:+})", own.rating + change);
                self.has_new_rating = true;
            }
            Message::Offered { offer, .. } => self.offered(offer),
            Message::Declined { .. } => self.offer = None,
            Message::Presence(Presence { seat, online, claim_in_ms, .. })
                if Seat::from(seat) != self.seat =>
            {
                (self.opponent_is_away, self.claim_at) =
                    (!online, claim_in_ms.and_then(deadline_after));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn is_playing(&self) -> bool {
        self.has_started && self.result.is_none()
    }

    pub(super) fn needs_turn(&self) -> bool {
        let to_move = self.game.outcome().is_none() && self.game.turn() == self.seat;
        to_move && !self.has_resigned && self.game.plies().len() >= self.sent_until
    }

    /// `most`, or less when the clock or the wait for a first move is short.
    pub(super) fn time_for_turn(&self, most: Duration) -> Duration {
        let is_first = self.game.plies().iter().all(|ply| ply.seat != self.seat);
        let most = self.no_show.filter(|_| is_first).map_or(most, |wait| most.min(wait / 2));
        self.clock.map_or(most, |clock| {
            let left = Duration::from_millis(clock.left_ms[self.seat.index()]);
            thinking_time(left, Duration::from_millis(clock.control.gain_ms())).min(most)
        })
    }

    /// The requests that play a turn.
    pub(super) fn moves(&mut self, turn: Vec<String>) -> Vec<Request> {
        let first = self.game.plies().len();
        self.sent_until = first + turn.len();
        (first..).zip(turn).map(|(ply, text)| Request::new_move(self.at, ply, text)).collect()
    }

    /// The request that answers the opponent's offer, if that is of this kind.
    pub(super) fn answer(&mut self, what: OfferKind, accept: bool) -> Option<Request> {
        self.offer.take_if(|offer| *offer == what)?;
        Some(Request::new_answer(self.at, what, accept))
    }

    /// One line on what the bot waits for, while it is the turn of an opponent who is away.
    pub(super) fn waiting_note(&self) -> Option<String> {
        if !self.is_playing() || !self.opponent_is_away || self.game.turn() == self.seat {
            return None;
        }
        let left = self.claim_at.map(|at| at.saturating_duration_since(Instant::now()));
        let plan = match left.map(|left| left.as_secs_f64()) {
            Some(seconds) if seconds < 7200.0 => format!("claiming the game in {seconds:.0} s"),
            Some(seconds) => format!("claiming the game in {:.0} hours", seconds / 3600.0),
            None => "waiting for them or their flag".into(),
        };
        Some(format!("{}: {} is away; {plan}", self.at.code, self.opponent))
    }

    /// One line on how the game ended, if it has.
    pub(super) fn summary(&self) -> Option<String> {
        let GameResult { winner, reason, .. } = self.result.as_ref()?;
        let verb = match winner {
            Some(winner) if Seat::from(*winner) == self.seat => "won",
            Some(_) => "lost",
            None if reason == "aborted" => "no result",
            None if reason == "no_show" => "forfeited",
            None => "drew",
        };
        let (code, opponent, reason) = (self.at.code, &self.opponent, text::clean(reason));
        Some(format!("{code}: {verb} against {opponent} ({reason})"))
    }

    fn offered(&mut self, offer: Offer) {
        self.offer = (Seat::from(offer.seat) != self.seat).then_some(offer.what);
    }
}

fn deadline_after(milliseconds: u64) -> Option<Instant> {
    Instant::now().checked_add(Duration::from_millis(milliseconds))
}
