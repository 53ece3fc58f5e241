//! Keeping the server's engine, explorer and study in step with the screen.
//!
//! After every input and message, what the screen wants is compared with what has been asked for.
//! So no way of leaving a board, and no lost link, needs code of its own.

use std::time::{Duration, Instant};

use gridhall_protocol::training::PositionRef;
use gridhall_protocol::{Request, Uuid};

use crate::app::{App, Awaited, NoticeLevel};
use crate::language::t;

/// A held key passes many positions, and the server limits how many it is asked about.
const BETWEEN_POSITIONS: Duration = Duration::from_millis(150);
const RETRY: Duration = Duration::from_secs(1);

/// What has been asked for on this link.
#[derive(Default)]
pub(in crate::app) struct Subscriptions {
    engine: Option<(PositionRef, usize)>,
    explorer: Option<PositionRef>,
    pub(super) study: Option<Uuid>,
    /// When to ask for that study again, after the server could not send it.
    study_retry: Option<Instant>,
    quiet_until: Option<Instant>,
}

impl Subscriptions {
    pub(super) fn retry_study(&mut self, now: Instant) {
        self.study_retry = Some(now + RETRY);
    }

    /// Whether a request may be waiting for its time.
    pub(in crate::app) fn is_throttled(&self) -> bool {
        self.quiet_until.is_some()
    }
}

impl App {
    pub(in crate::app) fn sync_training(&mut self) {
        if self.offline.is_some() || self.me.is_none() {
            return;
        }
        self.sync_study();
        self.sync_position();
    }

    fn sync_study(&mut self) {
        let wanted = match self.awaited {
            Some(Awaited::Study(id)) => Some(id),
            _ => self.study().map(|state| state.id()),
        };
        let is_due = self.subscriptions.study_retry.take_if(|at| *at <= self.now).is_some();
        if std::mem::replace(&mut self.subscriptions.study, wanted) != wanted || is_due {
            self.send(wanted.map_or(Request::UnfollowStudy, Request::new_study));
        }
        self.study_changes.next(self.now).into_iter().for_each(|request| self.send(request));
    }

    fn sync_position(&mut self) {
        let (board, now) = (self.analysis(), self.now);
        let at = |is_on: bool| {
            let game = &board?.tree.view.game;
            (is_on && game.outcome().is_none()).then(|| PositionRef::from(game))
        };
        let engine = board.and_then(|it| Some((at(it.engine.is_on)?, it.engine.count)));
        let explorer = board.and_then(|it| at(it.explorer.is_on));
        let asked = &mut self.subscriptions;
        asked.quiet_until.take_if(|until| *until <= now);
        let (may_ask, mut requests) = (asked.quiet_until.is_none(), Vec::new());
        if engine != asked.engine && (may_ask || engine.is_none()) {
            asked.engine = engine.clone();
            let analyse = |(at, lines)| Request::new_analyse(at, Some(lines));
            requests.push(engine.map_or(Request::StopAnalysis, analyse));
        }
        if explorer != asked.explorer && (may_ask || explorer.is_none()) {
            asked.explorer = explorer.clone();
            requests.extend(explorer.map(Request::Explore));
        }
        for request in requests {
            match (&request, self.analysis_mut()) {
                (Request::Analyse { .. }, Some(it)) => {
                    drop(it.engine.answer.take_if(|it| it.is_err()))
                }
                (Request::Explore(_), Some(it)) => {
                    drop(it.explorer.answer.take_if(|it| it.is_err()))
                }
                _ => {}
            }
            self.subscriptions.quiet_until = Some(now + BETWEEN_POSITIONS);
            self.send(request);
        }
    }

    /// A new link knows nothing of the old one's requests.
    pub(in crate::app) fn resume_training(&mut self) {
        self.subscriptions = Subscriptions::default();
        let is_kept = self.study_changes.retry(None);
        let lost =
            self.awaited.take_if(|it| it.is_for_training() && !matches!(it, Awaited::Study(_)));
        if !is_kept || lost == Some(Awaited::NewStudy) {
            let text = t!("the connection dropped: look in your studies before you save it again");
            self.notify_sticky(NoticeLevel::Problem, text);
        }
        if lost.is_some() {
            self.busy = None;
        }
        if lost == Some(Awaited::Analysis) {
            self.analyse_game();
        }
        self.ask_for_chapters();
    }
}
