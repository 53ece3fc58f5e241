//! A room as the wire shows it.

use std::borrow::Cow;
use std::time::Duration;

use gridhall_games::{Game, Seat};
use gridhall_protocol::{
    self as wire, ChatLine, Message, Moved, Offer, PlayerId, Presence, Refusal, SeatIndex, Seated,
    Status,
};

use super::apply::Room;
use super::command::Context;
use super::event::Person;
use super::summary::Ratings;
use crate::archive::{RecordFile, game_view};
use crate::limits::Timing;
use crate::store::Time;

/// Whom a room is shown to.
pub(crate) struct Viewer<'a> {
    pub(crate) player: PlayerId,
    /// The lines that are for them.
    pub(crate) chat: Vec<ChatLine>,
    pub(crate) watchers: usize,
    pub(crate) detail: bool,
    /// The server's address as invites should give it to them.
    pub(crate) site: &'a str,
    pub(crate) banned: &'a [PlayerId],
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

/// Adds `legal` to a JSON object. A string for each of hundreds of moves would cost more than all
/// else that a move does, and no move's text has a character that JSON escapes.
fn add_legal_moves(json: &mut String, game: &Game) {
    json.pop();
    json.push_str(r#","legal":[""#);
    if game.write_legal_moves(r#"",""#, json) == 0 {
        json.pop();
    } else {
        json.push('"');
    }
    json.push_str("]}");
}

impl Room {
    pub(crate) fn view(
        &self,
        viewer: Viewer<'_>,
        ratings: Ratings,
        context: &Context<'_>,
    ) -> Message {
        let status = self.status();
        let played = self.times_at(context.now).0;
        let seated = |seat: Seat| {
            Some(Seated {
                player: self.seats[seat].as_ref()?.into(),
                online: context.away_since[seat].is_none(),
                banned: self.player_in(seat).is_some_and(|it| viewer.banned.contains(&it)),
                claim_in_ms: self.claim_in_ms(seat, context),
                rating: ratings[seat.index()],
            })
        };
        let legal = || if status == Status::Playing { self.game.legal_moves() } else { Vec::new() };
        let detail = viewer.detail.then(|| game_view::detail(&self.game, Some(legal())));
        let until_abort =
            millis(context.timing.first_moves_in(self.game.spec()).saturating_sub(played));
        Message::Room(Box::new(wire::Room {
            code: self.code,
            invite: format!("{}/r/{}", viewer.site, self.code),
            seq: self.seq,
            epoch: self.epoch,
            game_id: self.stamp.id,
            game: self.game.spec().to_string(),
            status,
            seat: self.seat_of(viewer.player).map(Into::into),
            public: self.public,
            rated: self.rated,
            hotseat: self.is_hotseat(),
            solo: self.is_solo(),
            live: self.is_live() && !self.is_solo(),
            expires_in_ms: self.expires_in_ms(context.now, context.timing),
            paused: self.paused,
            players: Seat::BOTH.map(seated),
            start: self.start.clone(),
            moves: game_view::moves(&self.game),
            movers: game_view::movers(&self.game),
            position: self.game.position_text(),
            turn: self.result.is_none().then(|| SeatIndex::from(self.game.turn())),
            clock: self.clock_at(context.now),
            elapsed_ms: millis(played),
            held_ms: self.held_ms(context),
            abort_in_ms: self.awaits_first_moves.then_some(until_abort),
            tournament: self.wire_tournament(),
            no_show_in_ms: self.until_no_show(played).map(millis),
            offer: self.wire_offer(),
            result: self.game_result(),
            score: self.score.0,
            watchers: viewer.watchers,
            chat: viewer.chat,
            detail: detail.unwrap_or_default(),
        }))
    }

    /// Whether this person is in the watchers' chat.
    pub(crate) fn is_with_watchers(&self, person: PlayerId) -> bool {
        self.seat_of(person).is_none() || self.is_solo()
    }

    /// Whether a line is for this reader, unless they block its speaker.
    pub(crate) fn is_meant_for(&self, line: &ChatLine, reader: PlayerId) -> bool {
        if line.aside { self.is_with_watchers(reader) } else { self.seat_of(reader).is_some() }
    }

    /// The JSON of the `moved` of the move with this index: the same whenever it is asked for.
    pub(crate) fn moved(&self, ply: usize, with_detail: bool) -> String {
        let (plies, (seq, clock)) = (self.game.plies(), self.receipts[ply]);
        let next = plies.get(ply + 1).map(|next| next.seat.into());
        let after = with_detail.then(|| self.game_at(ply + 1));
        let moved = Message::Moved(Moved {
            code: self.code,
            seq,
            ply,
            seat: plies[ply].seat.into(),
            text: plies[ply].text.clone(),
            turn: next.or_else(|| game_view::turn(&self.game)),
            clock,
            position: after.as_ref().map(|game| game.position_text()),
            detail: after.as_ref().map(|game| game_view::detail(game, None)).unwrap_or_default(),
        });
        let mut json = moved.to_json();
        if let Some(game) = after {
            add_legal_moves(&mut json, &game);
        }
        json
    }

    pub(crate) fn presence(&self, seat: Seat, context: &Context<'_>) -> Message {
        Message::Presence(Presence {
            code: self.code,
            seat: SeatIndex::from(seat),
            online: context.away_since[seat].is_none(),
            claim_in_ms: self.claim_in_ms(seat, context),
        })
    }

    pub(crate) fn view_at(&self, ply: usize) -> Result<Message, Refusal> {
        let game = game_view::earlier(&self.game, ply)?;
        Ok(Message::View {
            code: self.code,
            epoch: self.epoch,
            ply,
            position: game.position_text(),
            turn: game_view::turn(&game),
            detail: game_view::detail(&game, None),
        })
    }

    pub(crate) fn record(&self) -> Message {
        let name = |person: Option<&Person>| person.map(|person| person.name.clone());
        let names = self.seats.0.each_ref().map(|seat| name(seat.as_ref()).unwrap_or_default());
        let (code, began, result) = (self.code, self.stamp.unix_seconds, self.game_result());
        let record = game_view::record(self.game.clone(), names, began, result, self.tournament());
        let RecordFile { file_name, text } = RecordFile::new(&record, code.as_str());
        Message::Record { code, file_name, text }
    }

    /// The time that `seat` has left and its increment, if its clock is running.
    pub(crate) fn time_left(&self, seat: Seat, now: Time) -> Option<(Duration, Duration)> {
        let clock = self.clock_at(now).filter(|clock| clock.running)?;
        let (left, increment) = (clock.left_ms[seat.index()], clock.control.gain_ms());
        Some((Duration::from_millis(left), Duration::from_millis(increment)))
    }

    pub(super) fn wire_offer(&self) -> Option<Offer> {
        self.offer.map(|(by, what)| Offer { seat: by.into(), what: what.into() })
    }

    pub(super) fn expires_in_ms(&self, now: Time, timing: &Timing) -> Option<u64> {
        let lifetime = self.lifetime(timing).filter(|_| self.status() == Status::Waiting)?;
        Some(millis(self.expires_at(timing).map_or(lifetime, |at| at.since(now))))
    }

    fn held_ms(&self, context: &Context<'_>) -> Option<u64> {
        let left = self.held_until?.since(context.now);
        let is_away = context.away_since[self.game.turn()].is_some();
        (self.clock_runs() && is_away && !left.is_zero()).then(|| millis(left))
    }

    fn claim_in_ms(&self, seat: Seat, context: &Context<'_>) -> Option<u64> {
        self.countdown(seat, context).map(|at| millis(at.since(context.now)))
    }

    fn game_at(&self, ply: usize) -> Cow<'_, Game> {
        if ply == self.receipts.len() {
            Cow::Borrowed(&self.game)
        } else {
            Cow::Owned(self.game.at_ply(ply))
        }
    }
}
