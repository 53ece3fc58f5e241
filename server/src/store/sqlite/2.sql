-- The uptime at which a guest was last here. Null for those who never expire.
ALTER TABLE players ADD COLUMN seen INTEGER;
CREATE INDEX players_by_seen ON players (seen) WHERE seen IS NOT NULL;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- The next two and `solo` hold nothing that the events don't. A room of format 1 gets them when it
-- is first loaded, and the unfinished ones are due for that at once.
ALTER TABLE unfinished ADD COLUMN solo INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unfinished_by_room ON unfinished (room);

CREATE TABLE summaries (
    room INTEGER PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;

-- Nothing is due in the room before `at`.
CREATE TABLE deadlines (
    room INTEGER PRIMARY KEY,
    at   INTEGER NOT NULL
) STRICT;
CREATE INDEX deadlines_by_time ON deadlines (at);
INSERT INTO deadlines SELECT DISTINCT room, 0 FROM unfinished;
DROP TABLE waiting;

-- `aside` marks the watchers' chat.
CREATE TABLE room_chat (
    id     INTEGER PRIMARY KEY,
    room   INTEGER NOT NULL,
    aside  INTEGER NOT NULL,
    player BLOB NOT NULL,
    person TEXT NOT NULL,
    text   TEXT NOT NULL
) STRICT;
CREATE INDEX room_chat_by_room ON room_chat (room, aside, id);
CREATE INDEX room_chat_by_player ON room_chat (player);

-- Format 1 kept chat among the events.
WITH RECURSIVE chain AS (
    SELECT rooms.id AS room, events.* FROM rooms JOIN events ON events.id = last_event
    UNION ALL
    SELECT room, events.* FROM chain JOIN events ON events.id = chain.previous AND events.id < chain.id)
INSERT INTO room_chat
SELECT id, room, json ->> '$.chatted.aside', unhex(json ->> '$.chatted.from.id', '-'),
       json -> '$.chatted.from', json ->> '$.chatted.text'
FROM chain WHERE json LIKE '{"chatted":%' AND json_valid(json);
UPDATE events SET json = '"erased"' WHERE json LIKE '{"chatted":%';
