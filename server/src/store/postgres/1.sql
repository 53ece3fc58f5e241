-- The tables that are not remarked on are SQLite's, column for column.

CREATE TABLE players (
    id          BYTEA PRIMARY KEY,
    name        TEXT NOT NULL,
    avatar      TEXT NOT NULL,
    bot         BOOLEAN NOT NULL,
    joined      BIGINT NOT NULL DEFAULT extract(epoch FROM now()),
    banned      BOOLEAN NOT NULL DEFAULT FALSE,
    muted_until BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE tokens (
    sha256 BYTEA PRIMARY KEY,
    player BYTEA NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE accounts (
    player   BYTEA PRIMARY KEY,
    login    TEXT NOT NULL UNIQUE,
    look     TEXT NOT NULL UNIQUE,
    password TEXT NOT NULL
);

CREATE TABLE blocks (
    player  BYTEA NOT NULL,
    blocked BYTEA NOT NULL,
    PRIMARY KEY (player, blocked)
);

-- The nodes that hold a lease. `seen` is the uptime of the last renewal.
CREATE TABLE nodes (
    lease BIGSERIAL PRIMARY KEY,
    node  BIGINT NOT NULL,
    seen  BIGINT NOT NULL
);

-- `owner` is the lease of the node that has the room in memory. `orphaned_at` is when an owner that
-- never let go of it was last seen.
CREATE TABLE rooms (
    id          BIGSERIAL PRIMARY KEY,
    code        TEXT NOT NULL UNIQUE,
    owner       BIGINT,
    orphaned_at BIGINT
);
CREATE INDEX rooms_by_owner ON rooms (owner) WHERE owner IS NOT NULL;

-- Numbered within their room, so that the key refuses a second history.
CREATE TABLE events (
    room   BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    json   TEXT NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE unfinished (
    player BYTEA NOT NULL,
    room   BIGINT NOT NULL,
    PRIMARY KEY (player, room)
);

CREATE TABLE waiting (
    room  BIGINT PRIMARY KEY,
    since BIGINT NOT NULL
);

CREATE TABLE visits (
    player BYTEA NOT NULL,
    room   BIGINT NOT NULL,
    PRIMARY KEY (player, room)
);

CREATE TABLE games (
    number  BIGSERIAL PRIMARY KEY,
    id      BYTEA NOT NULL UNIQUE,
    facts   TEXT NOT NULL,
    ratings TEXT,
    moves   TEXT NOT NULL,
    review  TEXT
);

CREATE TABLE played (
    player BYTEA NOT NULL,
    listed BOOLEAN NOT NULL,
    game   BIGINT NOT NULL,
    PRIMARY KEY (player, listed, game)
);

CREATE TABLE ratings (
    player      BYTEA NOT NULL,
    spec        TEXT NOT NULL,
    rating      DOUBLE PRECISION NOT NULL,
    deviation   DOUBLE PRECISION NOT NULL,
    volatility  DOUBLE PRECISION NOT NULL,
    games       BIGINT NOT NULL,
    played_at   BIGINT NOT NULL,
    provisional BOOLEAN NOT NULL,
    PRIMARY KEY (player, spec)
);
CREATE INDEX ratings_by_rank ON ratings (spec, provisional, rating DESC);

CREATE TABLE leaderboards (
    spec  TEXT PRIMARY KEY,
    games BIGINT NOT NULL
);

CREATE TABLE lobby_chat (
    id     BIGSERIAL PRIMARY KEY,
    player BYTEA NOT NULL,
    person TEXT NOT NULL,
    text   TEXT NOT NULL
);

CREATE TABLE orders (
    id     BIGSERIAL PRIMARY KEY,
    given  BIGINT NOT NULL,
    json   TEXT NOT NULL,
    answer TEXT
);

CREATE TABLE settings (registration_is_open BOOLEAN NOT NULL);
INSERT INTO settings VALUES (TRUE);

-- Every renewal of a lease moves it on by the time since the last, at `moved_at`.
CREATE TABLE uptime (ms BIGINT NOT NULL, moved_at TIMESTAMPTZ NOT NULL);
INSERT INTO uptime VALUES (0, now());

-- `cluster` keeps this database's nodes apart from any others on the same NATS.
CREATE TABLE gridhall (format BIGINT NOT NULL, cluster TEXT NOT NULL);
INSERT INTO gridhall VALUES (0, gen_random_uuid());
