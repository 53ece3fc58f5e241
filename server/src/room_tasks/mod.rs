//! The rooms that are in memory: a task and a bounded mailbox each. A room is loaded by its first
//! errand and leaves memory when nobody follows it.

mod audience;
mod bot_seat;
mod chat;
mod deadlines;
mod hint;
mod journal;
mod lookups;
mod mail;
mod rescue;
mod shell;

use std::sync::Arc;

use dashmap::DashMap;
use gridhall_protocol::{ErrorCode, Player, PlayerId, Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};

pub(crate) use mail::Errand;
use mail::{Mail, interrupted};
use shell::Shell;

use crate::connection::Connection;
use crate::node_id::NodeId;
use crate::notes::{Call, Departure, Reply};
use crate::room::Setup;
use crate::services::Services;

const MAILBOX: usize = 32;

#[derive(Clone)]
pub(crate) struct Rooms {
    mailboxes: Arc<DashMap<RoomCode, mpsc::Sender<Box<Mail>>>>,
    services: Arc<Services>,
}

impl Rooms {
    pub(crate) fn new(services: Arc<Services>) -> Rooms {
        Rooms { mailboxes: Arc::default(), services }
    }

    pub(crate) fn in_memory(&self) -> usize {
        self.mailboxes.len()
    }

    /// Returns once the room has done it and told everyone.
    pub(crate) async fn ask(&self, code: RoomCode, errand: Errand) -> Result<(), Refusal> {
        const HOPS: usize = 4;
        let Some(peers) = &self.services.peers else {
            return match self.ask_here(code, errand).await? {
                Reply::Elsewhere(_) => Err(interrupted()),
                _ => Ok(()),
            };
        };
        let mut node = likely_node(&errand, code);
        for _ in 0..HOPS {
            let reply = match node.filter(|&node| node != peers.me) {
                None => self.ask_here(code, errand.clone()).await?,
                Some(node) => {
                    self.services.metrics.forwarded.inc();
                    let call = Call::Room(code, errand.clone().map(|from| from.card(peers.me)));
                    Box::pin(peers.call(node, call)).await?
                }
            };
            let Reply::Elsewhere(owner) = reply else { return Ok(()) };
            node = Some(owner);
        }
        Err(interrupted())
    }

    /// Loads the room on this node, unless another has it.
    pub(crate) async fn ask_here(&self, code: RoomCode, errand: Errand) -> Result<Reply, Refusal> {
        let (done, outcome) = oneshot::channel();
        self.deliver(code, Box::new(Mail { errand, done })).await;
        outcome.await.map_err(|_| interrupted())?
    }

    /// Gives an errand to every room in memory, and waits for none.
    pub(crate) fn tell_all(&self, errand: Errand) {
        for mailbox in self.mailboxes.iter().map(|entry| entry.clone()) {
            let mail = Box::new(Mail { errand: errand.clone(), done: oneshot::channel().0 });
            tokio::spawn(async move { mailbox.send(mail).await.ok() });
        }
    }

    pub(crate) async fn tell_of_departure(
        &self,
        closed: &Arc<Connection>,
        rooms: impl IntoIterator<Item = RoomCode>,
        how: Departure,
    ) {
        for code in rooms {
            self.ask(code, Errand::Disconnected { from: Arc::clone(closed), how }).await.ok();
        }
    }

    /// Makes a room under a fresh code, and shows it to its first guests.
    pub(crate) async fn open(
        &self,
        setup: Setup,
        guests: Vec<Arc<Connection>>,
    ) -> Result<RoomCode, Refusal> {
        loop {
            let code = RoomCode::from_random(rand::random());
            let errand = Errand::Open { setup: Box::new(setup.clone()), guests: guests.clone() };
            match self.ask(code, errand).await {
                Err(taken) if taken.error == ErrorCode::RoomFull => {}
                outcome => return outcome.map(|()| code),
            }
        }
    }

    /// Gives a guest's unfinished games to the account that they have logged in to.
    pub(crate) async fn pass_seats(
        &self,
        guest: PlayerId,
        account: &Player,
    ) -> Result<(), Refusal> {
        for code in self.services.store.unfinished_rooms(guest).await? {
            match self
                .ask(code, Errand::PassSeats { guest, account: Box::new(account.into()) })
                .await
            {
                Err(gone) if gone.error == ErrorCode::RoomNotFound => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }

    /// Ends every room's task, for a shutdown.
    pub(crate) fn unload_all(&self) {
        self.mailboxes.clear();
    }

    async fn deliver(&self, code: RoomCode, mut mail: Box<Mail>) {
        loop {
            let mailbox = self.mailboxes.entry(code).or_insert_with(|| self.spawn(code)).clone();
            match mailbox.send(mail).await {
                Ok(()) => return,
                Err(returned) => mail = returned.0,
            }
        }
    }

    fn spawn(&self, code: RoomCode) -> mpsc::Sender<Box<Mail>> {
        let (sender, mut mailbox) = mpsc::channel(MAILBOX);
        let rooms = self.clone();
        tokio::spawn(async move {
            let entry = Entry { rooms: &rooms, code };
            Shell::serve(code, &rooms.services, &mut mailbox).await;
            drop(entry);
            // Mail that arrived at the last moment goes to the room's next task.
            mailbox.close();
            while let Some(mail) = mailbox.recv().await {
                Box::pin(rooms.deliver(code, mail)).await;
            }
        });
        sender
    }
}

/// The node to try first, if another: where the sender follows the room, or for a new room where a
/// guest is, so that matched games don't all gather at the lobby's node.
fn likely_node(errand: &Errand, code: RoomCode) -> Option<NodeId> {
    if let Errand::Open { guests, .. } = errand {
        return guests.first()?.home();
    }
    let mut node = None;
    errand.clone().map(|from| node = from.node_of(code));
    node
}

/// A room's place in the map, given up even if its task panics.
struct Entry<'a> {
    rooms: &'a Rooms,
    code: RoomCode,
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        self.rooms.mailboxes.remove(&self.code);
    }
}
