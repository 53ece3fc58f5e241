CREATE TABLE players (
    id          BLOB PRIMARY KEY,
    name        TEXT NOT NULL,
    avatar      TEXT NOT NULL,
    bot         INTEGER NOT NULL,
    joined      INTEGER NOT NULL DEFAULT (unixepoch()),
    banned      INTEGER NOT NULL DEFAULT 0,
    muted_until INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
    sha256 BLOB PRIMARY KEY,
    player BLOB NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- The username is the player's name. `login` is that in lower case, and `look` is what it shares
-- with every name that could be mistaken for it.
CREATE TABLE accounts (
    player   BLOB PRIMARY KEY,
    login    TEXT NOT NULL UNIQUE,
    look     TEXT NOT NULL UNIQUE,
    password TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE blocks (
    player  BLOB NOT NULL,
    blocked BLOB NOT NULL,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;

-- One log for all rooms, so that a commit appends to one page however many rooms it serves. Each
-- event points to its room's previous one, and the room to its last.
CREATE TABLE events (
    id       INTEGER PRIMARY KEY,
    previous INTEGER,
    at       INTEGER NOT NULL,
    json     TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    code       TEXT NOT NULL UNIQUE,
    last_event INTEGER
) STRICT;

-- The next three hold nothing that the events don't; they are for looking rooms up.
CREATE TABLE unfinished (
    player BLOB NOT NULL,
    room   INTEGER NOT NULL,
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;

CREATE TABLE waiting (
    room  INTEGER PRIMARY KEY,
    since INTEGER NOT NULL
) STRICT;

-- The rooms whose events name a player. Some may have been deleted since.
CREATE TABLE visits (
    player BLOB NOT NULL,
    room   INTEGER NOT NULL,
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;

-- Finished games, numbered as they ended. They outlive their rooms, and hold no names or chat.
CREATE TABLE games (
    number  INTEGER PRIMARY KEY,
    id      BLOB NOT NULL UNIQUE,
    facts   TEXT NOT NULL,
    ratings TEXT,
    moves   TEXT NOT NULL,
    review  TEXT
) STRICT;

-- Each player's history. Others see the `listed` part.
CREATE TABLE played (
    player BLOB NOT NULL,
    listed INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    PRIMARY KEY (player, listed, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player      BLOB NOT NULL,
    spec        TEXT NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    games       INTEGER NOT NULL,
    played_at   INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (player, spec)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (spec, provisional, rating DESC);

CREATE TABLE leaderboards (
    spec  TEXT PRIMARY KEY,
    games INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE lobby_chat (
    id     INTEGER PRIMARY KEY,
    player BLOB NOT NULL,
    person TEXT NOT NULL,
    text   TEXT NOT NULL
) STRICT;

-- What `gridhall admin` asks of a running server, and its answers.
CREATE TABLE orders (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    given  INTEGER NOT NULL,
    json   TEXT NOT NULL,
    answer TEXT
) STRICT;

CREATE TABLE settings (registration_is_open INTEGER NOT NULL) STRICT;
INSERT INTO settings VALUES (1);

-- The server's running time, which `at` and `since` are counted in. Other times are Unix seconds.
CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
