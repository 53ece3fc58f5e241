//! A node's lease. Leases run in a time of their own, which only renewals move on, so an outage that
//! stops every node ends none of them.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::thread::sleep;
use std::time::Duration;

use postgres::Client;
use postgres::types::Type;

use super::connect::PostgresAddress;
use crate::store::error::DatabaseError;
use crate::store::node_id::NodeId;
use crate::store::uptime::Time;

/// How long a node may go unseen before the others take its rooms.
pub(crate) const LEASE_TERM: Duration = Duration::from_secs(5);

/// Renews lease `$1`, stores uptime `$2`, and ends the others that have gone unseen for `$3`, except
/// one that a commit is holding. Gives the uptime, whether `$1` was held, and the nodes.
///
/// An outage counts as a second. It is one statement, so that a paused node is never left holding the
/// row that all renewals need, and a distant database costs one round trip.
const RENEW: &str = "
    WITH clock AS (
        UPDATE uptime SET ms = greatest(ms, $2), moved_at = now(), lease_ms = lease_ms
            + least(greatest(extract(epoch FROM now() - moved_at), -1), 1) * 1000
        RETURNING ms, lease_ms),
    renewed AS (UPDATE nodes SET seen = lease_ms FROM clock WHERE lease = $1 RETURNING lease),
    ended AS (
        DELETE FROM nodes WHERE lease IN (
            SELECT lease FROM nodes, clock WHERE lease != $1 AND seen <= lease_ms - $3
            FOR UPDATE OF nodes SKIP LOCKED)
        RETURNING lease)
    SELECT ms, EXISTS (SELECT FROM renewed), ARRAY (
        SELECT node FROM nodes WHERE lease NOT IN (SELECT lease FROM ended) ORDER BY lease)
    FROM clock";

pub(in crate::store) struct Lease {
    address: PostgresAddress,
    client: Option<Client>,
    node: NodeId,
    /// Whether it has no way to reach other nodes, and so must be the only one.
    is_alone: bool,
    /// 0 before the first.
    number: Arc<AtomicI64>,
}

/// What a node learns as it renews its lease.
pub(crate) struct Renewal {
    pub(crate) now: Time,
    /// All that hold a lease, the longest-standing first.
    pub(crate) nodes: Vec<NodeId>,
    /// Whether its lease had ended. It has a new one, and none of its rooms.
    pub(crate) is_new_lease: bool,
}

/// Takes a lock, for as long as the connection lasts, that only the nodes of a cluster share.
pub(super) fn occupy(client: &mut Client, is_alone: bool) -> Result<(), DatabaseError> {
    let kind = if is_alone { "" } else { "_shared" };
    let lock = format!("SELECT pg_try_advisory_lock{kind}('gridhall'::regclass::oid::int, 0)");
    // A server that has just been killed holds it for a moment longer.
    for _ in 0..5 {
        if client.query_one(&lock, &[])?.get(0) {
            return Ok(());
        }
        sleep(Duration::from_millis(50));
    }
    Err(DatabaseError::InUse)
}

impl Lease {
    pub(in crate::store) fn new(address: PostgresAddress, node: NodeId, is_alone: bool) -> Lease {
        Lease { address, client: None, node, is_alone, number: Arc::default() }
    }

    pub(in crate::store) fn number(&self) -> Arc<AtomicI64> {
        Arc::clone(&self.number)
    }

    /// Also stores the uptime, unless another node has stored a later one.
    pub(in crate::store) fn renew(&mut self, now: Time) -> Result<Renewal, DatabaseError> {
        let mut client = self.client.take().map_or_else(|| self.connect(), Ok)?;
        let held = self.number.load(Ordering::SeqCst);
        // A server that is alone has its lock, so any other lease is a dead one's.
        let term = if self.is_alone { i32::MIN.into() } else { LEASE_TERM.as_millis() as i64 };
        let values = [&held, &now.0, &term].map(|value| (value as _, Type::INT8));
        let row = client.query_typed_one(RENEW, &values)?;
        let mut nodes: Vec<_> = row.get::<_, Vec<i64>>(2).into_iter().map(NodeId).collect();
        let is_new_lease = !row.get::<_, bool>(1);
        if is_new_lease {
            let join =
                "INSERT INTO nodes (node, seen) SELECT $1, lease_ms FROM uptime RETURNING lease";
            let number = client.query_one(join, &[&self.node.0])?.get(0);
            self.number.store(number, Ordering::SeqCst);
            nodes.retain(|&node| node != self.node);
            nodes.push(self.node);
        }
        self.client = Some(client);
        Ok(Renewal { now: Time(row.get(0)), nodes, is_new_lease })
    }

    /// Frees this node's rooms at once, for a shutdown.
    pub(in crate::store) fn end(&mut self, now: Time) -> Result<(), DatabaseError> {
        let Some(mut client) = self.client.take() else { return Ok(()) };
        client.execute("UPDATE uptime SET ms = greatest(ms, $1)", &[&now.0])?;
        client.execute(
            "DELETE FROM nodes WHERE lease = $1",
            &[&self.number.load(Ordering::SeqCst)],
        )?;
        Ok(())
    }

    fn connect(&self) -> Result<Client, DatabaseError> {
        let mut client = self.address.connect()?;
        occupy(&mut client, self.is_alone)?;
        Ok(client)
    }
}
