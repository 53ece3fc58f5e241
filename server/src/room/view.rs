//! A room as the wire shows it.

use std::borrow::Cow;
use std::time::Duration;

use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Cell, Game, PerSeat, Seat};
use gridhall_protocol::{
    self as wire, Detail, ErrorCode, ListedRoom, Message, Moved, Offer, Player, PlayerId, Refusal,
    SeatIndex, Seated, Status,
};

use super::command::Context;
use super::event::Ending;
use super::state::Room;
use super::wire::seat_to_wire;
use crate::uptime::Time;

/// Whom a room is shown to.
pub(crate) struct Viewer<'a> {
    pub(crate) player: PlayerId,
    pub(crate) detail: bool,
    /// The server's address as invites should give it to them.
    pub(crate) site: &'a str,
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn turn_in(game: &Game) -> Option<SeatIndex> {
    game.outcome().is_none().then(|| seat_to_wire(game.turn()))
}

fn detail_of(game: &Game, legal: Option<Vec<String>>) -> Detail {
    let names = |cells: Vec<Cell>| cells.iter().map(Cell::to_string).collect();
    let trace = game.last_trace().unwrap_or_default();
    Detail {
        legal,
        path: names(trace.path),
        taken: names(trace.taken),
        line: names(game.winning_line()),
    }
}

impl Room {
    pub(crate) fn view(&self, viewer: &Viewer<'_>, context: &Context<'_>) -> Message {
        let (status, plies) = (self.status(), self.game.plies());
        let played = self.times_at(context.now).0;
        let seated = |seat| {
            Some(Seated {
                player: self.seats[seat].as_ref()?.into(),
                online: context.away_since[seat].is_none(),
                claim_in_ms: self.claim_in_ms(seat, context),
            })
        };
        let legal = || if status == Status::Playing { self.game.legal_moves() } else { Vec::new() };
        let detail = viewer.detail.then(|| detail_of(&self.game, Some(legal())));
        let until_abort = millis(context.timing.first_moves.saturating_sub(played));
        Message::Room(Box::new(wire::Room {
            code: self.code,
            invite: format!("{}/r/{}", viewer.site, self.code),
            seq: self.seq,
            epoch: self.epoch,
            game_id: self.stamp.id,
            game: self.game.spec().to_string(),
            status,
            seat: self.seat_of(viewer.player).map(seat_to_wire),
            public: self.public,
            rated: false,
            hotseat: self.is_hotseat(),
            solo: self.is_solo(),
            paused: self.paused,
            players: Seat::BOTH.map(seated),
            start: self.start.clone(),
            moves: plies.iter().map(|ply| ply.text.clone()).collect(),
            movers: plies.iter().map(|ply| seat_to_wire(ply.seat)).collect(),
            position: self.game.position_text(),
            turn: self.result.is_none().then(|| seat_to_wire(self.game.turn())),
            clock: self.clock_at(context.now),
            elapsed_ms: millis(played),
            abort_in_ms: self.awaits_first_moves.then_some(until_abort),
            offer: self.offer.map(|(by, what)| Offer { seat: seat_to_wire(by), what: what.into() }),
            result: self.game_result(),
            score: self.score.0,
            chat: self.chat.iter().cloned().collect(),
            detail: detail.unwrap_or_default(),
        }))
    }

    /// The `moved` of the move with this index: the same whenever it is asked for.
    pub(crate) fn moved(&self, ply: usize, with_detail: bool) -> Message {
        let (plies, (seq, clock)) = (self.game.plies(), self.receipts[ply]);
        let next = plies.get(ply + 1).map(|next| seat_to_wire(next.seat));
        let after = with_detail.then(|| self.game_at(ply + 1));
        Message::Moved(Moved {
            code: self.code,
            seq,
            ply,
            seat: seat_to_wire(plies[ply].seat),
            text: plies[ply].text.clone(),
            turn: next.or_else(|| turn_in(&self.game)),
            clock,
            position: after.as_ref().map(|game| game.position_text()),
            detail: after
                .map(|game| detail_of(&game, Some(game.legal_moves())))
                .unwrap_or_default(),
        })
    }

    pub(crate) fn presence(&self, seat: Seat, context: &Context<'_>) -> Message {
        Message::Presence {
            code: self.code,
            seat: seat_to_wire(seat),
            online: context.away_since[seat].is_none(),
            claim_in_ms: self.claim_in_ms(seat, context),
        }
    }

    pub(crate) fn view_at(&self, ply: usize) -> Result<Message, Refusal> {
        if ply > self.receipts.len() {
            let message = format!("there is no ply {ply}: {} are played", self.receipts.len());
            return Err(Refusal::new(ErrorCode::StaleMove, message));
        }
        let game = self.game_at(ply);
        Ok(Message::View {
            code: self.code,
            epoch: self.epoch,
            ply,
            position: game.position_text(),
            turn: turn_in(&game),
            detail: detail_of(&game, None),
        })
    }

    pub(crate) fn record(&self) -> Message {
        let mut record = Record::new(self.game.clone());
        let name = |seat| self.seats[seat].as_ref().map(|person| person.name.clone());
        record.players = PerSeat::from_fn(|seat| name(seat).unwrap_or_default());
        let began =
            jiff::Timestamp::from_second(self.stamp.unix_seconds as i64).unwrap_or_default();
        record.date = began.strftime("%F").to_string();
        if let Some((winner, reason)) = self.result {
            let is_aborted = reason == Ending::Aborted.name();
            record.result =
                if is_aborted { Verdict::Unfinished } else { Verdict::finished(winner) };
            record.reason = Some(reason.into());
        }
        let (code, family) = (self.code, self.game.spec().family());
        let file_name = format!("{family}-{}-{code}.{}", record.date, record.extension());
        Message::Record { code, file_name, text: record.to_string() }
    }

    pub(crate) fn listing(&self) -> ListedRoom {
        ListedRoom {
            code: self.code,
            game: self.game.spec().to_string(),
            status: self.status(),
            players: self.seats.0.each_ref().map(|person| person.as_ref().map(Player::from)),
            clock: self.clock.map(|clock| clock.control),
            start: self.start.clone(),
        }
    }

    /// The time that `seat` has left and its increment, if its clock is running.
    pub(crate) fn time_left(&self, seat: Seat, now: Time) -> Option<(Duration, Duration)> {
        let clock = self.clock_at(now).filter(|clock| clock.running)?;
        let (left, increment) = (clock.left_ms[seat.index()], clock.control.increment_ms);
        Some((Duration::from_millis(left), Duration::from_millis(increment)))
    }

    fn claim_in_ms(&self, seat: Seat, context: &Context<'_>) -> Option<u64> {
        let claimable = self.status() == Status::Playing && !self.is_solo();
        context.until_claim(seat).filter(|_| claimable).map(millis)
    }

    fn game_at(&self, ply: usize) -> Cow<'_, Game> {
        if ply == self.receipts.len() {
            Cow::Borrowed(&self.game)
        } else {
            Cow::Owned(self.game.at_ply(ply))
        }
    }
}
