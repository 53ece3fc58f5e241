-- server.db as `gridhall admin copy-to` stored it, from pg_dump, with no schema named.
CREATE TABLE accounts (
    player bytea NOT NULL,
    login text NOT NULL,
    look text NOT NULL,
    password text NOT NULL
);
CREATE TABLE blocks (
    player bytea NOT NULL,
    blocked bytea NOT NULL
);
CREATE TABLE events (
    room bigint NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    json text NOT NULL
);
CREATE TABLE games (
    number bigint NOT NULL,
    id bytea NOT NULL,
    facts text NOT NULL,
    ratings text,
    moves text NOT NULL,
    review text
);
CREATE SEQUENCE games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE games_number_seq OWNED BY games.number;
CREATE TABLE gridhall (
    format bigint NOT NULL,
    cluster text NOT NULL
);
CREATE TABLE leaderboards (
    spec text NOT NULL,
    games bigint NOT NULL
);
CREATE TABLE lobby_chat (
    id bigint NOT NULL,
    player bytea NOT NULL,
    person text NOT NULL,
    text text NOT NULL
);
CREATE SEQUENCE lobby_chat_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby_chat_id_seq OWNED BY lobby_chat.id;
CREATE TABLE nodes (
    lease bigint NOT NULL,
    node bigint NOT NULL,
    seen bigint NOT NULL
);
CREATE SEQUENCE nodes_lease_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE nodes_lease_seq OWNED BY nodes.lease;
CREATE TABLE orders (
    id bigint NOT NULL,
    given bigint NOT NULL,
    json text NOT NULL,
    answer text
);
CREATE SEQUENCE orders_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE orders_id_seq OWNED BY orders.id;
CREATE TABLE played (
    player bytea NOT NULL,
    listed boolean NOT NULL,
    game bigint NOT NULL
);
CREATE TABLE players (
    id bytea NOT NULL,
    name text NOT NULL,
    avatar text NOT NULL,
    bot boolean NOT NULL,
    joined bigint DEFAULT EXTRACT(epoch FROM now()) NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    muted_until bigint DEFAULT 0 NOT NULL
);
CREATE TABLE ratings (
    player bytea NOT NULL,
    spec text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games bigint NOT NULL,
    played_at bigint NOT NULL,
    provisional boolean NOT NULL
);
CREATE TABLE rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    owner bigint,
    orphaned_at bigint
);
CREATE SEQUENCE rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE rooms_id_seq OWNED BY rooms.id;
CREATE TABLE settings (
    registration_is_open boolean NOT NULL
);
CREATE TABLE tokens (
    sha256 bytea NOT NULL,
    player bytea NOT NULL
);
CREATE TABLE unfinished (
    player bytea NOT NULL,
    room bigint NOT NULL
);
CREATE TABLE uptime (
    ms bigint NOT NULL,
    moved_at timestamp with time zone NOT NULL
);
CREATE TABLE visits (
    player bytea NOT NULL,
    room bigint NOT NULL
);
CREATE TABLE waiting (
    room bigint NOT NULL,
    since bigint NOT NULL
);
ALTER TABLE ONLY games ALTER COLUMN number SET DEFAULT nextval('games_number_seq'::regclass);
ALTER TABLE ONLY lobby_chat ALTER COLUMN id SET DEFAULT nextval('lobby_chat_id_seq'::regclass);
ALTER TABLE ONLY nodes ALTER COLUMN lease SET DEFAULT nextval('nodes_lease_seq'::regclass);
ALTER TABLE ONLY orders ALTER COLUMN id SET DEFAULT nextval('orders_id_seq'::regclass);
ALTER TABLE ONLY rooms ALTER COLUMN id SET DEFAULT nextval('rooms_id_seq'::regclass);
INSERT INTO accounts VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 'ola', 'ola', '$argon2id$v=19$m=19456,t=2,p=1$dJin1OIcOPPV55bDVu+XLQ$tSf4qfRDCJGy2ZhJPoXHjzbGlQ3sFy/4YeihhjVeGV4');
INSERT INTO accounts VALUES ('\xbf0090f9967347e8abb47721fc2ae410', 'đức', 'd̵ức', '$argon2id$v=19$m=19456,t=2,p=1$6pXJm2jJ3R6Kir8Kn9j2Ew$iN4IBm9OSVOBrC+T21x5FdCzHJ54sr+k6i9PaiEyVfs');
INSERT INTO blocks VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', '\x170c90e6c4184780b7b09bb55a06ceda');
INSERT INTO events VALUES (1, 1, 3462, '{"opened":{"spec":"caro:size=3","start":null,"clock_ms":[864000000,600000],"public":true,"rated":true,"matched":false,"seats":[{"id":"1dd219b6-556e-428f-a0b1-07dd9df7dc0e","name":"Ola","avatar":"fox","kind":"human","registered":true},{"id":"bf0090f9-9673-47e8-abb4-7721fc2ae410","name":"Đức","avatar":"owl","kind":"human","registered":true}],"game":{"id":"77b88666-0f69-409a-9f24-bf361a5e9cf6","unix_seconds":1798277014}}}');
INSERT INTO events VALUES (1, 2, 3621, '{"moved":"b2"}');
INSERT INTO events VALUES (1, 3, 3777, '{"moved":"a1"}');
INSERT INTO events VALUES (1, 4, 4867, '{"chatted":{"from":{"id":"42ed4d01-c907-4b94-b3de-9a752a9510b3","name":"Watcher","avatar":"bee","kind":"human","registered":false},"text":"the edge loses","aside":true}}');
INSERT INTO events VALUES (1, 5, 5023, '{"chatted":{"from":{"id":"1dd219b6-556e-428f-a0b1-07dd9df7dc0e","name":"Ola","avatar":"fox","kind":"human","registered":true},"text":"Powodzenia! <b>","aside":false}}');
INSERT INTO events VALUES (1, 6, 5492, '{"offered":{"by":1,"what":"draw"}}');
INSERT INTO events VALUES (1, 7, 5651, '"declined"');
INSERT INTO events VALUES (1, 8, 5810, '{"moved":"a2"}');
INSERT INTO events VALUES (1, 9, 5966, '{"moved":"c1"}');
INSERT INTO events VALUES (1, 10, 6126, '{"moved":"c2"}');
INSERT INTO events VALUES (1, 11, 6599, '{"offered":{"by":0,"what":"rematch"}}');
INSERT INTO events VALUES (1, 12, 6759, '{"renewed":{"game":{"id":"cec9ef7e-cb0c-445d-9c3b-94a12d91690b","unix_seconds":1798277018},"swap":true}}');
INSERT INTO events VALUES (1, 13, 6921, '{"moved":"b2"}');
INSERT INTO events VALUES (1, 14, 7086, '{"moved":"a1"}');
INSERT INTO events VALUES (1, 15, 7243, '{"offered":{"by":1,"what":"draw"}}');
INSERT INTO events VALUES (1, 16, 7399, '{"ended":{"winner":null,"reason":"agreement"}}');
INSERT INTO events VALUES (2, 1, 8788, '{"opened":{"spec":"draughts:rules=international","start":null,"clock_ms":[864000000,600000],"public":false,"rated":false,"matched":false,"seats":[{"id":"1dd219b6-556e-428f-a0b1-07dd9df7dc0e","name":"Ola","avatar":"fox","kind":"human","registered":true},null],"game":{"id":"c44cbd92-5144-444c-8067-858dced127ce","unix_seconds":1798277020}}}');
INSERT INTO events VALUES (2, 2, 8947, '{"seated":{"person":{"id":"bf0090f9-9673-47e8-abb4-7721fc2ae410","name":"Đức","avatar":"owl","kind":"human","registered":true},"matched":false}}');
INSERT INTO events VALUES (2, 3, 9106, '{"moved":"32-28"}');
INSERT INTO events VALUES (2, 4, 9261, '{"moved":"20-25"}');
INSERT INTO events VALUES (2, 5, 9423, '{"offered":{"by":1,"what":"takeback"}}');
INSERT INTO events VALUES (2, 6, 9578, '{"rewound":1}');
INSERT INTO events VALUES (2, 7, 9738, '{"moved":"19-23"}');
INSERT INTO events VALUES (2, 8, 9895, '{"moved":"28x19"}');
INSERT INTO events VALUES (2, 9, 10050, '{"offered":{"by":0,"what":"draw"}}');
INSERT INTO events VALUES (3, 1, 11675, '{"opened":{"spec":"soccer","start":null,"clock_ms":null,"public":true,"rated":false,"matched":false,"seats":[null,{"id":"76d2ba9a-a4b1-42e6-a6f3-c749146a4846","name":"Engine","avatar":"robot","kind":"engine","registered":false}],"game":{"id":"0faebda2-e841-42a7-ad16-7b544baaafc3","unix_seconds":1798277023}}}');
INSERT INTO events VALUES (3, 2, 12456, '{"seated":{"person":{"id":"bc2d45dc-6307-41be-9e16-31865419f1e3","name":"Aino","avatar":"cat","kind":"human","registered":false},"matched":true}}');
INSERT INTO events VALUES (3, 3, 12686, '{"moved":"0"}');
INSERT INTO events VALUES (3, 4, 12840, '{"moved":"3"}');
INSERT INTO events VALUES (3, 5, 12998, '{"moved":"6"}');
INSERT INTO events VALUES (3, 6, 13159, '{"moved":"7"}');
INSERT INTO events VALUES (3, 7, 13318, '{"ended":{"winner":0,"reason":"resign"}}');
INSERT INTO events VALUES (4, 1, 13478, '{"opened":{"spec":"draughts","start":null,"clock_ms":null,"public":false,"rated":false,"matched":false,"seats":[null,{"id":"bc2d45dc-6307-41be-9e16-31865419f1e3","name":"Aino","avatar":"cat","kind":"human","registered":false}],"game":{"id":"442d4a03-1710-4b09-849e-2d1cb8eaf22a","unix_seconds":1798277024}}}');
INSERT INTO events VALUES (4, 2, 13632, '{"seated":{"person":{"id":"76d2ba9a-a4b1-42e6-a6f3-c749146a4846","name":"Engine","avatar":"robot","kind":"engine","registered":false},"matched":false}}');
INSERT INTO events VALUES (4, 3, 13790, '{"ended":{"winner":null,"reason":"aborted"}}');
INSERT INTO events VALUES (5, 1, 14254, '{"opened":{"spec":"halma","start":null,"clock_ms":[864000000,600000],"public":false,"rated":false,"matched":false,"seats":[{"id":"bc2d45dc-6307-41be-9e16-31865419f1e3","name":"Aino","avatar":"cat","kind":"human","registered":false},{"id":"bc2d45dc-6307-41be-9e16-31865419f1e3","name":"Aino","avatar":"cat","kind":"human","registered":false}],"game":{"id":"390f988e-1c87-4af6-aa0d-54ec16b63643","unix_seconds":1798277025}}}');
INSERT INTO events VALUES (5, 2, 14410, '{"moved":"d1-d3"}');
INSERT INTO events VALUES (5, 3, 14566, '{"renewed":{"game":{"id":"3f9c5e64-c168-4ecf-8950-7ea0f1a8b07f","unix_seconds":1798277026},"swap":false}}');
INSERT INTO events VALUES (5, 4, 14723, '{"moved":"e1-e3"}');
INSERT INTO events VALUES (5, 5, 14883, '{"moved":"a12-c10"}');
INSERT INTO events VALUES (5, 6, 15037, '{"paused":true}');
INSERT INTO events VALUES (6, 1, 15654, '{"opened":{"spec":"caro:size=3","start":"o1x/1x1/o2 x","clock_ms":null,"public":false,"rated":false,"matched":false,"seats":[{"id":"bc2d45dc-6307-41be-9e16-31865419f1e3","name":"Aino","avatar":"cat","kind":"human","registered":false},{"id":"f4cd2481-9e19-4c52-8a1d-d6a0bf19831e","name":"hard","avatar":"robot","kind":"house_bot","registered":false}],"game":{"id":"eab5c1bf-1fc7-46cb-a0e2-cd9e4eb8812e","unix_seconds":1798277027}}}');
INSERT INTO events VALUES (6, 2, 15966, '{"moved":"a2"}');
INSERT INTO events VALUES (6, 3, 15969, '{"moved":"c2"}');
INSERT INTO events VALUES (7, 1, 16123, '{"opened":{"spec":"draughts:rules=english","start":null,"clock_ms":null,"public":true,"rated":true,"matched":false,"seats":[null,{"id":"1dd219b6-556e-428f-a0b1-07dd9df7dc0e","name":"Ola","avatar":"fox","kind":"human","registered":true}],"game":{"id":"466d4913-fb08-4302-bec0-9c3a82291b20","unix_seconds":1798277027}}}');
INSERT INTO games VALUES (1, '\x77b886660f69409a9f24bf361a5e9cf6', '{"spec":"caro:size=3","start":null,"clock_ms":[864000000,600000],"public":true,"rated":true,"sides":[{"player":{"id":"1dd219b6-556e-428f-a0b1-07dd9df7dc0e","bot":false}},{"player":{"id":"bf0090f9-9673-47e8-abb4-7721fc2ae410","bot":false}}],"winner":0,"reason":"line","unix_seconds":1798277014,"plies":5}', '[{"from":1500,"by":162,"provisional":true},{"from":1500,"by":-162,"provisional":true}]', 'b2 a1 a2 c1 c2', '{"chances":[50,50,50,50,100,100],"mistakes":[{"ply":3,"seat":1,"grade":"blunder","lost":50,"better":{"moves":["c2"],"path":["c2"]}}]}');
INSERT INTO games VALUES (2, '\xcec9ef7ecb0c445d9c3b94a12d91690b', '{"spec":"caro:size=3","start":null,"clock_ms":[864000000,600000],"public":true,"rated":true,"sides":[{"player":{"id":"bf0090f9-9673-47e8-abb4-7721fc2ae410","bot":false}},{"player":{"id":"1dd219b6-556e-428f-a0b1-07dd9df7dc0e","bot":false}}],"winner":null,"reason":"agreement","unix_seconds":1798277018,"plies":2}', '[{"from":1338,"by":85,"provisional":true},{"from":1662,"by":-85,"provisional":true}]', 'b2 a1', NULL);
INSERT INTO games VALUES (3, '\x0faebda2e84142a7ad167b544baaafc3', '{"spec":"soccer","start":null,"clock_ms":null,"public":true,"rated":false,"sides":[{"player":{"id":"bc2d45dc-6307-41be-9e16-31865419f1e3","bot":false}},{"player":{"id":"76d2ba9a-a4b1-42e6-a6f3-c749146a4846","bot":true}}],"winner":0,"reason":"resign","unix_seconds":1798277023,"plies":4}', NULL, '0 3 6 7', NULL);
INSERT INTO games VALUES (4, '\x442d4a0317104b09849e2d1cb8eaf22a', '{"spec":"draughts","start":null,"clock_ms":null,"public":false,"rated":false,"sides":[{"player":{"id":"76d2ba9a-a4b1-42e6-a6f3-c749146a4846","bot":true}},{"player":{"id":"bc2d45dc-6307-41be-9e16-31865419f1e3","bot":false}}],"winner":null,"reason":"aborted","unix_seconds":1798277024,"plies":0}', NULL, '', NULL);
INSERT INTO games VALUES (5, '\x0e3bcc93aa0148378ef05c5ccb833fa3', '{"spec":"caro","start":null,"clock_ms":null,"public":false,"rated":false,"sides":[{"player":{"id":"382b20b8-7557-47eb-b72f-65d652965bc1","bot":false}},{"player":{"id":"bf0090f9-9673-47e8-abb4-7721fc2ae410","bot":false}}],"winner":1,"reason":"resign","unix_seconds":1798277029,"plies":2}', NULL, 'h8 h9', NULL);
INSERT INTO gridhall VALUES (1, 'e7564054-0433-43c9-aedf-71da2b0f0396');
INSERT INTO leaderboards VALUES ('caro:size=3', 2);
INSERT INTO lobby_chat VALUES (1, '\x42ed4d01c9074b94b3de9a752a9510b3', '{"id":"42ed4d01-c907-4b94-b3de-9a752a9510b3","name":"Watcher","avatar":"bee","kind":"human","registered":false}', 'Anyone for soccer?');
INSERT INTO played VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', true, 1);
INSERT INTO played VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', true, 2);
INSERT INTO played VALUES ('\x76d2ba9aa4b142e6a6f3c749146a4846', true, 3);
INSERT INTO played VALUES ('\xbc2d45dc630741be9e1631865419f1e3', true, 3);
INSERT INTO played VALUES ('\xbf0090f9967347e8abb47721fc2ae410', false, 5);
INSERT INTO played VALUES ('\xbf0090f9967347e8abb47721fc2ae410', true, 1);
INSERT INTO played VALUES ('\xbf0090f9967347e8abb47721fc2ae410', true, 2);
INSERT INTO players VALUES ('\x12fac2ab6280457facac4e2081a3364e', 'Ola', 'fox', false, 1798277013, false, 0);
INSERT INTO players VALUES ('\x170c90e6c4184780b7b09bb55a06ceda', 'Troll', 'crab', false, 1798277027, false, 2398277028);
INSERT INTO players VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 'Ola', 'fox', false, 1798277011, false, 0);
INSERT INTO players VALUES ('\x42ed4d01c9074b94b3de9a752a9510b3', 'Watcher', 'bee', false, 1798277016, true, 0);
INSERT INTO players VALUES ('\x485d9ef109aa48e7a1ad635fc02376eb', 'Ola', 'fox', false, 1798277014, false, 0);
INSERT INTO players VALUES ('\x76d2ba9aa4b142e6a6f3c749146a4846', 'Engine', 'robot', true, 1798277012, false, 0);
INSERT INTO players VALUES ('\xbc2d45dc630741be9e1631865419f1e3', 'Aino', 'cat', false, 1798277012, false, 0);
INSERT INTO players VALUES ('\xbf0090f9967347e8abb47721fc2ae410', 'Đức', 'owl', false, 1798277011, false, 0);
INSERT INTO ratings VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 'caro:size=3', 1576.6886643068638, 260.48876356402207, 0.05999914867562188, 2, 1798277018, true);
INSERT INTO ratings VALUES ('\xbf0090f9967347e8abb47721fc2ae410', 'caro:size=3', 1423.3113356931362, 260.48876356402207, 0.05999914867562188, 2, 1798277018, true);
INSERT INTO rooms VALUES (2, 'CHRDC6', NULL, NULL);
INSERT INTO rooms VALUES (1, 'D6P3U4', NULL, NULL);
INSERT INTO rooms VALUES (5, 'G7AJQR', NULL, NULL);
INSERT INTO rooms VALUES (3, 'GBJ8MD', NULL, NULL);
INSERT INTO rooms VALUES (6, 'KQ4YVA', NULL, NULL);
INSERT INTO rooms VALUES (4, 'KQFHMD', NULL, NULL);
INSERT INTO rooms VALUES (7, 'MJSK43', NULL, NULL);
INSERT INTO settings VALUES (false);
INSERT INTO tokens VALUES ('\x33723c6efd84d2d1abb454b50b3b31d8b5f40c1578de766d9a2391aee81b4a20', '\x12fac2ab6280457facac4e2081a3364e');
INSERT INTO tokens VALUES ('\x14e6279ca927b4e6754b1fdfe1cebe8dc49e5ccd17ff1fd485f2bacbd3a1290d', '\x170c90e6c4184780b7b09bb55a06ceda');
INSERT INTO tokens VALUES ('\xa7dccc5f5865ba06e43a45ed06d4e95b2930483807712751188bc89e0603c457', '\x1dd219b6556e428fa0b107dd9df7dc0e');
INSERT INTO tokens VALUES ('\x8841e205a87b90cf46edeb7fb4af1a942ce707233a1ce284e944f19c1123e0bf', '\x42ed4d01c9074b94b3de9a752a9510b3');
INSERT INTO tokens VALUES ('\xc711efab087f5c027d9d13a9e567efb53fd1b3f3f0c8a412e3e1e3d1048ffcd3', '\x485d9ef109aa48e7a1ad635fc02376eb');
INSERT INTO tokens VALUES ('\x33f4dc1ca29d71b051bc341c30f9e4ec50aad7213bf4c229aa1fe354fad8d9c1', '\x76d2ba9aa4b142e6a6f3c749146a4846');
INSERT INTO tokens VALUES ('\x2c1757fd47cd01664a286b2eef4c4f179ba90de753088a35930578ff6808c6f5', '\xbc2d45dc630741be9e1631865419f1e3');
INSERT INTO tokens VALUES ('\x92d941ee9d082bc40569f1cef9702415e9c17e79dcaf43d8e4f3e51facef3196', '\xbf0090f9967347e8abb47721fc2ae410');
INSERT INTO unfinished VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 2);
INSERT INTO unfinished VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 7);
INSERT INTO unfinished VALUES ('\xbc2d45dc630741be9e1631865419f1e3', 5);
INSERT INTO unfinished VALUES ('\xbc2d45dc630741be9e1631865419f1e3', 6);
INSERT INTO unfinished VALUES ('\xbf0090f9967347e8abb47721fc2ae410', 2);
INSERT INTO uptime VALUES (21331, '2026-12-26 09:24:30.96064+00');
INSERT INTO visits VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 1);
INSERT INTO visits VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 2);
INSERT INTO visits VALUES ('\x1dd219b6556e428fa0b107dd9df7dc0e', 7);
INSERT INTO visits VALUES ('\x42ed4d01c9074b94b3de9a752a9510b3', 1);
INSERT INTO visits VALUES ('\x76d2ba9aa4b142e6a6f3c749146a4846', 3);
INSERT INTO visits VALUES ('\x76d2ba9aa4b142e6a6f3c749146a4846', 4);
INSERT INTO visits VALUES ('\xbc2d45dc630741be9e1631865419f1e3', 3);
INSERT INTO visits VALUES ('\xbc2d45dc630741be9e1631865419f1e3', 4);
INSERT INTO visits VALUES ('\xbc2d45dc630741be9e1631865419f1e3', 5);
INSERT INTO visits VALUES ('\xbc2d45dc630741be9e1631865419f1e3', 6);
INSERT INTO visits VALUES ('\xbf0090f9967347e8abb47721fc2ae410', 1);
INSERT INTO visits VALUES ('\xbf0090f9967347e8abb47721fc2ae410', 2);
INSERT INTO visits VALUES ('\xbf0090f9967347e8abb47721fc2ae410', 8);
INSERT INTO waiting VALUES (7, 16123);
SELECT pg_catalog.setval('games_number_seq', 5, true);
SELECT pg_catalog.setval('lobby_chat_id_seq', 1, true);
SELECT pg_catalog.setval('nodes_lease_seq', 1, false);
SELECT pg_catalog.setval('orders_id_seq', 1, false);
SELECT pg_catalog.setval('rooms_id_seq', 8, true);
ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_login_key UNIQUE (login);
ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_look_key UNIQUE (look);
ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (player);
ALTER TABLE ONLY blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player, blocked);
ALTER TABLE ONLY events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, number);
ALTER TABLE ONLY games
    ADD CONSTRAINT games_id_key UNIQUE (id);
ALTER TABLE ONLY games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY leaderboards
    ADD CONSTRAINT leaderboards_pkey PRIMARY KEY (spec);
ALTER TABLE ONLY lobby_chat
    ADD CONSTRAINT lobby_chat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (lease);
ALTER TABLE ONLY orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY played
    ADD CONSTRAINT played_pkey PRIMARY KEY (player, listed, game);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, spec);
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY unfinished
    ADD CONSTRAINT unfinished_pkey PRIMARY KEY (player, room);
ALTER TABLE ONLY visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (player, room);
ALTER TABLE ONLY waiting
    ADD CONSTRAINT waiting_pkey PRIMARY KEY (room);
CREATE INDEX ratings_by_rank ON ratings USING btree (spec, provisional, rating DESC);
CREATE INDEX rooms_by_owner ON rooms USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX tokens_by_player ON tokens USING btree (player);
