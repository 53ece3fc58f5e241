//! How the bot comes by its next game: a challenge, a rematch, a quick match or the ladder.

use std::collections::VecDeque;

use gridhall_protocol::{Challenged, Message, OfferKind, Quick, Request, Uuid, text};
use tokio::time::Instant;

use super::game::RETRY;
use super::options::{Options, Source};
use super::room::BotRoom;

#[derive(PartialEq)]
enum Seek {
    Off,
    On,
    Cancelling,
}

/// Whether the bot has room for another game.
#[derive(Clone, Copy)]
pub(super) struct Spare {
    /// Counting every unfinished game.
    pub(super) for_seeking: bool,
    /// Counting only those whose opponent is there, or must be.
    pub(super) for_accepting: bool,
}

pub(super) struct Finder {
    /// For a quick match, or of the ladder.
    seek: Seek,
    /// Those that wait until the bot has room, the oldest first.
    challenges: VecDeque<Uuid>,
    /// The one that has been accepted, until its game has come.
    accepting: Option<Uuid>,
    /// Nothing is asked for before this.
    pub(super) wait_until: Instant,
}

impl Finder {
    pub(super) fn new() -> Finder {
        let (challenges, wait_until) = (VecDeque::new(), Instant::now());
        Finder { seek: Seek::Off, challenges, accepting: None, wait_until }
    }

    /// It calls a search off before it accepts a rematch, so that it does not get two games for one.
    pub(super) fn due_request(
        &mut self,
        options: &Options,
        spare: Spare,
        rematch: Option<&mut BotRoom>,
    ) -> Option<Request> {
        let (game, is_quick) = (options.spec.to_string(), options.source == Source::QuickMatch);
        if self.accepting.is_some() || self.seek == Seek::Cancelling {
            return None;
        }
        match rematch.filter(|_| spare.for_accepting) {
            Some(_) if is_quick && self.seek == Seek::On => {
                self.seek = Seek::Cancelling;
                return Some(Request::Cancel);
            }
            Some(room) => {
                self.wait_until = Instant::now() + RETRY;
                return room.answer(OfferKind::Rematch, true);
            }
            None if self.wait_until > Instant::now() => return None,
            None => {
                self.accepting = self.challenges.front().copied().filter(|_| spare.for_accepting)
            }
        }
        let request = match (self.accepting, &options.source) {
            (Some(id), _) => return Some(Request::new_answer_challenge(id, true)),
            _ if self.seek == Seek::On => return None,
            (None, Source::QuickMatch) if spare.for_seeking => {
                let quick = Quick::builder().game(game).maybe_clock(options.clock).rated(false);
                Request::Quick(quick.build())
            }
            (None, Source::Ladder) => Request::new_ladder(game, true),
            _ => return None,
        };
        self.seek = Seek::On;
        Some(request)
    }

    /// Gives the answer to a challenge that it will never accept.
    pub(super) fn challenged(&mut self, it: &Challenged, options: &Options) -> Option<Request> {
        let why = match options.source {
            Source::Room(_) | Source::Tournament => "it is here for other games".into(),
            _ if it.game.parse() != Ok(options.spec) => format!("it is for {}", it.game),
            _ => {
                let is_new = !self.challenges.contains(&it.challenge_id);
                self.challenges.extend(is_new.then_some(it.challenge_id));
                return None;
            }
        };
        eprintln!("{}", text::clean(&format!("declining a challenge of {}: {why}", it.from.name)));
        Some(Request::new_answer_challenge(it.challenge_id, false))
    }

    pub(super) fn update(&mut self, message: &Message, options: &Options) {
        match message {
            Message::ChallengeEnded { challenge_id, .. } => self.forget(*challenge_id),
            Message::QuickTimeout if self.seek == Seek::On => self.seek = Seek::Off,
            Message::Cancelled => self.seek = Seek::Off,
            Message::Welcome(_) => {
                // The server repeats the challenges, and the connection a `quick`.
                (self.challenges, self.accepting) = Default::default();
                if self.seek == Seek::Cancelling || options.source == Source::Ladder {
                    self.seek = Seek::Off;
                }
            }
            _ => {}
        }
    }

    /// The server ends a search for a quick match when any game begins.
    pub(super) fn game_began(&mut self, options: &Options) {
        if options.source == Source::QuickMatch {
            self.seek = Seek::Off;
        }
    }

    /// The server was too busy for whatever was last asked.
    pub(super) fn ask_again_later(&mut self) {
        (self.accepting, self.wait_until) = (None, Instant::now() + RETRY);
        if self.seek == Seek::On {
            self.seek = Seek::Off;
        }
    }

    /// Gives up the challenge that was being accepted, and says whether there was one.
    pub(super) fn drop_accepted(&mut self) -> bool {
        self.accepting.inspect(|&id| self.forget(id)).is_some()
    }

    fn forget(&mut self, id: Uuid) {
        self.challenges.retain(|&other| other != id);
        self.accepting.take_if(|accepted| *accepted == id);
    }
}
