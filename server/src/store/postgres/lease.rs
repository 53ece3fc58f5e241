//! A node's lease. Leases run in uptime, which only their renewals move on, so an outage that stops
//! every node ends none of them.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::thread::sleep;
use std::time::Duration;

use postgres::Client;

use super::Address;
use crate::node_id::NodeId;
use crate::store::DatabaseError;
use crate::uptime::Time;

/// How long a node may go unseen before the others take its rooms.
pub(crate) const LEASE_TERM: Duration = Duration::from_secs(5);

/// Moves the uptime on, unless no node has for so long that there was an outage, and renews lease
/// `$1`. One statement, so that a paused node is never left holding the row that all renewals need.
const RENEW: &str = "
    WITH clock AS (
        UPDATE uptime SET moved_at = now(), ms = ms + CASE
            WHEN now() - moved_at BETWEEN '-1 s' AND '1 s' THEN extract(epoch FROM now() - moved_at) * 1000
            ELSE 0 END
        RETURNING ms),
    renewed AS (UPDATE nodes SET seen = ms FROM clock WHERE lease = $1)
    SELECT ms FROM clock";

/// Ends lease `$1` if `$3`, and the others last seen by `$2`, and frees their rooms. A lease that a commit is
/// holding is left for next time.
const END: &str = "
    WITH ended AS (
        DELETE FROM nodes WHERE lease IN (
            SELECT lease FROM nodes WHERE CASE WHEN lease = $1 THEN $3 ELSE seen <= $2 END
            FOR UPDATE SKIP LOCKED)
        RETURNING lease, seen)
    UPDATE rooms SET owner = NULL, orphaned_at = coalesce(orphaned_at, seen)
    FROM ended WHERE owner = lease";

pub(in crate::store) struct Lease {
    address: Address,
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
    pub(crate) is_anew: bool,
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
    pub(in crate::store) fn new(address: Address, node: NodeId, is_alone: bool) -> Lease {
        Lease { address, client: None, node, is_alone, number: Arc::default() }
    }

    pub(in crate::store) fn number(&self) -> Arc<AtomicI64> {
        Arc::clone(&self.number)
    }

    pub(in crate::store) fn renew(&mut self) -> Result<Renewal, DatabaseError> {
        let mut client = self.client.take().map_or_else(|| self.connect(), Ok)?;
        let held = self.number.load(Ordering::SeqCst);
        let now: i64 = client.query_one(RENEW, &[&held])?.get(0);
        let seen_by = if self.is_alone { now } else { (Time(now) - LEASE_TERM).0 };
        client.execute(END, &[&held, &seen_by, &false])?;
        let leases = client.query("SELECT lease, node FROM nodes ORDER BY lease", &[])?;
        let mut nodes: Vec<_> = leases.iter().map(|row| NodeId(row.get(1))).collect();
        let is_anew = !leases.iter().any(|row| row.get::<_, i64>(0) == held);
        if is_anew {
            let join = "INSERT INTO nodes (node, seen) VALUES ($1, $2) RETURNING lease";
            let number = client.query_one(join, &[&self.node.0, &now])?.get(0);
            self.number.store(number, Ordering::SeqCst);
            nodes.push(self.node);
        }
        self.client = Some(client);
        Ok(Renewal { now: Time(now), nodes, is_anew })
    }

    /// Frees this node's rooms at once, for a shutdown.
    pub(in crate::store) fn end(&mut self) -> Result<(), DatabaseError> {
        let (Some(mut client), held) = (self.client.take(), self.number.load(Ordering::SeqCst))
        else {
            return Ok(());
        };
        client.execute(RENEW, &[&held])?;
        client.execute(END, &[&held, &i64::MIN, &true])?;
        Ok(())
    }

    fn connect(&self) -> Result<Client, DatabaseError> {
        let mut client = self.address.connect()?;
        occupy(&mut client, self.is_alone)?;
        Ok(client)
    }
}
