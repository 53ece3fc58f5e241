CREATE TABLE players (
    id     BLOB PRIMARY KEY,
    name   TEXT NOT NULL,
    avatar TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
    sha256 BLOB PRIMARY KEY,
    player BLOB NOT NULL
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
    id         INTEGER PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    last_event INTEGER
) STRICT;

-- The next two hold nothing that the events don't; they are for looking rooms up.
CREATE TABLE unfinished (
    player BLOB NOT NULL,
    room   INTEGER NOT NULL,
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;

CREATE TABLE waiting (
    room  INTEGER PRIMARY KEY,
    since INTEGER NOT NULL
) STRICT;

CREATE TABLE lobby_chat (
    id     INTEGER PRIMARY KEY,
    person TEXT NOT NULL,
    text   TEXT NOT NULL
) STRICT;

-- The server's running time, which `at` and `since` are counted in.
CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
