//! From a URL to a connection, and bringing the tables up to date.

use std::error::Error;
use std::io;
use std::time::Duration;

use postgres::config::{Host, SslMode};
use postgres::error::SqlState;
use postgres::{Client, Config, NoTls, Transaction};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::options::Options;
use super::tls;
use crate::store::error::DatabaseError;
use crate::store::migrations::{LATEST_FORMAT, migrations_from};
use crate::store::sql::{Failure, Result};

const TIMEOUT: Duration = Duration::from_secs(5);

/// A node that is paused inside a transaction holds the others up for 2 s at most, and one that has
/// vanished gives up its locks. Commits wait for the disk whatever the server's default is.
const SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '10s';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5;
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'";

/// Moves each sequence past its table's rows. A copy needs that, and so does a database that a dump
/// was played into: its rows are refused, but not what it does to sequences.
pub(super) const ADVANCE_SEQUENCES: &str = "
    SELECT setval(name, highest) FROM (
        SELECT 'rooms_id_seq'::regclass, max(id) FROM rooms
        UNION SELECT 'games_number_seq', max(number) FROM games
        UNION SELECT 'lobby_chat_id_seq', max(id) FROM lobby_chat
        UNION SELECT 'room_chat_id_seq', max(id) FROM room_chat) AS used (name, highest)
    WHERE highest > coalesce(pg_sequence_last_value(name), 0)";

/// Where a database is, and how to trust it.
#[derive(Clone)]
pub(in crate::store) struct PostgresAddress {
    config: Config,
    tls: MakeRustlsConnect,
}

/// A URL's database, schema and host, without its secrets.
pub(in crate::store) fn describe(url: &str) -> String {
    Options::new(url).describe()
}

/// Adds what to do about a failure to connect or to make the tables.
fn with_advice(cause: postgres::Error) -> Failure {
    let source = cause.source().and_then(|source| source.downcast_ref::<io::Error>());
    let advice = match cause.code().map(SqlState::code) {
        Some("28P01") => "check the password in the URL, PGPASSWORD or ~/.pgpass",
        Some("28000") => "check the user's name, `sslmode` and PostgreSQL's pg_hba.conf",
        Some("3D000") => "make it first with createdb, or name another",
        Some("3F000") => "make the schema first, or name one that this user may use",
        Some("42501") => "make this user the database's owner, or grant it CREATE on the schema",
        Some("25006") => "name the primary, not a replica",
        Some("53300") => "raise PostgreSQL's max_connections: each node needs six",
        _ if source.and_then(io::Error::get_ref).is_some_and(|it| it.is::<rustls::Error>()) => {
            "name the authority of its certificate with `sslrootcert`, and its host as that has it"
        }
        _ if source.is_some() => "check the URL's host and port, and that PostgreSQL is running",
        _ => return cause.into(),
    };
    Failure::new(format_args!("{}; {advice}", Failure::from(cause)))
}

impl PostgresAddress {
    pub(in crate::store) fn new(url: &str) -> Result<PostgresAddress> {
        let options = Options::new(url);
        let (mut config, (mode, tls)) = (options.config()?, tls::settings(&options)?);
        let is_over_tcp = |host: &Host| matches!(host, Host::Tcp(_));
        let is_local =
            config.get_hostaddrs().is_empty() && !config.get_hosts().iter().any(is_over_tcp);
        config.ssl_mode(if is_local { SslMode::Disable } else { mode });
        config.application_name("gridhall").connect_timeout(TIMEOUT).tcp_user_timeout(TIMEOUT);
        config.keepalives_idle(TIMEOUT).keepalives_interval(Duration::from_secs(1));
        Ok(PostgresAddress { config, tls: MakeRustlsConnect::new(tls) })
    }

    pub(super) fn connect(&self) -> Result<Client> {
        let connected = self.config.connect(self.tls.clone()).or_else(|refusal| {
            // pg_hba.conf may admit only connections without TLS.
            let may_be_plain = self.config.get_ssl_mode() == SslMode::Prefer
                && refusal.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION);
            match may_be_plain {
                true => self.config.connect(NoTls).map_err(|_| refusal),
                false => Err(refusal),
            }
        });
        let mut client = connected.map_err(with_advice)?;
        client.batch_execute(SETTINGS)?;
        Ok(client)
    }

    /// Makes or upgrades the tables, and gives the name of their cluster.
    pub(in crate::store) fn migrate(&self) -> Result<String, DatabaseError> {
        let mut client = self.connect()?;
        let mut transaction = client.transaction()?;
        transaction.batch_execute(
            "SET LOCAL statement_timeout = 0;
             SELECT pg_advisory_xact_lock(hashtext('gridhall migration'), hashtext(current_schema))",
        )?;
        let tables = "SELECT count(*), count(*) FILTER (WHERE tablename = 'gridhall')
                      FROM pg_tables WHERE schemaname = current_schema";
        let tables = transaction.query_one(tables, &[])?;
        let found = match (tables.get::<_, i64>(0), tables.get::<_, i64>(1)) {
            (0, _) => 0,
            (_, 0) => return Err(DatabaseError::Foreign),
            _ => transaction
                .query_one("SELECT format FROM gridhall", &[])
                .map_err(with_advice)?
                .try_get::<_, i64>(0)?,
        };
        let migrations = migrations_from(found as u32)?;
        check_encoding(&mut transaction, found == 0)?;
        // Every server holds this lock, and one that is running would go on in the old format.
        let alone = "SELECT pg_try_advisory_xact_lock('gridhall'::regclass::oid::int, 0)";
        if found > 0
            && !migrations.is_empty()
            && !transaction.query_one(alone, &[])?.get::<_, bool>(0)
        {
            return Err(DatabaseError::OlderServer);
        }
        for migration in migrations {
            transaction.batch_execute(migration.postgres).map_err(with_advice)?;
        }
        transaction.batch_execute(ADVANCE_SEQUENCES).map_err(with_advice)?;
        let stamp = "UPDATE gridhall SET format = $1 RETURNING cluster";
        let cluster = transaction.query_one(stamp, &[&i64::from(LATEST_FORMAT)])?.get(0);
        transaction.commit()?;
        Ok(cluster)
    }
}

/// Refuses to start a site where some names could not be stored. One that 1.0 started there opens.
fn check_encoding(database: &mut Transaction<'_>, is_new: bool) -> Result<()> {
    let encoding: String = database.query_one("SHOW server_encoding", &[])?.get(0);
    if ["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Ok(());
    }
    let problem = format!(
        "its encoding is {encoding}, which cannot hold every name; make a database with \
         `createdb --encoding UTF8 --template template0`"
    );
    if is_new {
        return Err(Failure::new(problem));
    }
    tracing::error!("{problem}, and restore a dump into that");
    Ok(())
}
