-- server.db as `gridhall admin copy-to` stored it, from pg_dump, with no schema named.
CREATE FUNCTION refuse_restore() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    RAISE 'a dump of Gridhall can be restored only into an empty database; see docs/cluster.md';
END $$;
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
CREATE TABLE bot_accounts (
    player bytea NOT NULL,
    owner bytea NOT NULL
);
CREATE TABLE challenges (
    id bytea NOT NULL,
    challenger bytea NOT NULL,
    opponent bytea NOT NULL,
    terms text NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE chapters (
    id bytea NOT NULL,
    study bytea NOT NULL,
    number bigint NOT NULL,
    version bigint NOT NULL,
    name text NOT NULL,
    bytes bigint NOT NULL,
    json text NOT NULL
);
CREATE TABLE deadlines (
    room bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE events (
    room bigint NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    json text NOT NULL
);
CREATE TABLE game_terms (
    term bigint NOT NULL,
    place bigint NOT NULL
);
CREATE TABLE games (
    number bigint NOT NULL,
    id bytea NOT NULL,
    facts text NOT NULL,
    ratings text,
    moves text NOT NULL,
    review text,
    imported text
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
CREATE TABLE invitations (
    id bytea NOT NULL,
    number bigint NOT NULL,
    uses bigint NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE ladders (
    spec text NOT NULL,
    games bigint NOT NULL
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
CREATE TABLE moderation_log (
    number bigint NOT NULL,
    at bigint NOT NULL,
    actor bytea,
    action text NOT NULL,
    player bytea,
    minutes bigint
);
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
CREATE TABLE open_rooms (
    room bigint NOT NULL,
    owner bytea NOT NULL,
    settings text
);
CREATE TABLE openings (
    term bigint NOT NULL,
    move text NOT NULL,
    games bigint NOT NULL,
    first bigint NOT NULL,
    second bigint NOT NULL,
    draws bigint NOT NULL
);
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
CREATE TABLE player_rooms (
    player bytea NOT NULL,
    solo boolean NOT NULL,
    ended boolean NOT NULL,
    room bigint NOT NULL,
    code text NOT NULL,
    rank bigint,
    until bigint,
    json text
);
CREATE TABLE players (
    id bytea NOT NULL,
    name text NOT NULL,
    avatar text NOT NULL,
    bot boolean NOT NULL,
    joined bigint DEFAULT EXTRACT(epoch FROM now()) NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    muted_until bigint DEFAULT 0 NOT NULL,
    seen bigint,
    deleting boolean DEFAULT false NOT NULL
);
CREATE TABLE push_subscriptions (
    endpoint text NOT NULL,
    player bytea NOT NULL,
    token bytea NOT NULL,
    json text NOT NULL,
    since bigint NOT NULL
);
CREATE TABLE pushes (
    endpoint text NOT NULL,
    topic text NOT NULL,
    version bigint NOT NULL,
    json text NOT NULL,
    due bigint NOT NULL,
    tries bigint NOT NULL
);
CREATE TABLE puzzle_ratings (
    player bytea NOT NULL,
    family text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games bigint NOT NULL,
    played_at bigint NOT NULL
);
CREATE TABLE puzzles (
    id bytea NOT NULL,
    family text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games bigint NOT NULL,
    played_at bigint NOT NULL,
    spec text NOT NULL,
    game bytea,
    json text NOT NULL
);
CREATE TABLE puzzles_tried (
    player bytea NOT NULL,
    puzzle bytea NOT NULL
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
CREATE TABLE reports (
    id bytea NOT NULL,
    at bigint NOT NULL,
    reporter bytea NOT NULL,
    player bytea NOT NULL,
    reason text NOT NULL,
    lines text NOT NULL
);
CREATE TABLE roles (
    player bytea NOT NULL,
    role bigint NOT NULL
);
CREATE TABLE room_chat (
    id bigint NOT NULL,
    room bigint NOT NULL,
    aside boolean NOT NULL,
    player bytea NOT NULL,
    person text NOT NULL,
    text text NOT NULL
);
CREATE SEQUENCE room_chat_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE room_chat_id_seq OWNED BY room_chat.id;
CREATE TABLE rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    owner bigint
);
CREATE SEQUENCE rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE rooms_id_seq OWNED BY rooms.id;
CREATE TABLE settings (
    registration_is_open boolean NOT NULL,
    push_key text,
    mined bigint DEFAULT '-1'::integer NOT NULL,
    members_only boolean DEFAULT false NOT NULL,
    site_name text,
    notice text,
    newcomers_since bigint DEFAULT 0 NOT NULL,
    newcomers_muted_until bigint DEFAULT 0 NOT NULL
);
CREATE TABLE studies (
    id bytea NOT NULL,
    owner bytea NOT NULL,
    name text NOT NULL,
    shared boolean NOT NULL,
    version bigint NOT NULL,
    changed bigint NOT NULL,
    chapter bytea NOT NULL,
    moves text NOT NULL,
    handed_to bytea
);
CREATE TABLE study_chat (
    study bytea NOT NULL,
    number bigint NOT NULL,
    player bytea NOT NULL,
    person text NOT NULL,
    text text NOT NULL
);
CREATE TABLE study_followers (
    study bytea NOT NULL,
    number bigint NOT NULL,
    player bytea NOT NULL,
    until bigint NOT NULL
);
CREATE TABLE summaries (
    room bigint NOT NULL,
    json text NOT NULL
);
CREATE TABLE tokens (
    sha256 bytea NOT NULL,
    player bytea NOT NULL
);
CREATE TABLE tournament_chat (
    tournament bytea NOT NULL,
    number bigint NOT NULL,
    player bytea NOT NULL,
    person text NOT NULL,
    text text NOT NULL
);
CREATE TABLE tournament_commits (
    tournament bytea NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    events text NOT NULL
);
CREATE TABLE tournament_games (
    id bytea NOT NULL,
    tournament bytea NOT NULL,
    pending boolean NOT NULL,
    code text,
    result text
);
CREATE TABLE tournament_players (
    tournament bytea NOT NULL,
    player bytea NOT NULL,
    involved boolean NOT NULL
);
CREATE TABLE tournament_results (
    tournament bytea NOT NULL,
    player bytea NOT NULL,
    line bigint NOT NULL,
    rank bigint NOT NULL,
    points double precision NOT NULL,
    name text,
    bot boolean NOT NULL
);
CREATE TABLE tournaments (
    id bytea NOT NULL,
    number bigint NOT NULL,
    creator bytea NOT NULL,
    public boolean NOT NULL,
    season bytea,
    generation bigint DEFAULT 0 NOT NULL,
    commits bigint DEFAULT 0 NOT NULL,
    summary text,
    due bigint,
    starts bigint,
    finished bigint
);
CREATE TABLE unindexed (
    game bigint NOT NULL
);
CREATE TABLE uptime (
    ms bigint NOT NULL,
    moved_at timestamp with time zone NOT NULL,
    lease_ms bigint DEFAULT 0 NOT NULL
);
CREATE TABLE visits (
    player bytea NOT NULL,
    room bigint NOT NULL
);
CREATE TABLE watched (
    player bytea NOT NULL,
    room bigint NOT NULL
);
ALTER TABLE ONLY games ALTER COLUMN number SET DEFAULT nextval('games_number_seq'::regclass);
ALTER TABLE ONLY lobby_chat ALTER COLUMN id SET DEFAULT nextval('lobby_chat_id_seq'::regclass);
ALTER TABLE ONLY nodes ALTER COLUMN lease SET DEFAULT nextval('nodes_lease_seq'::regclass);
ALTER TABLE ONLY orders ALTER COLUMN id SET DEFAULT nextval('orders_id_seq'::regclass);
ALTER TABLE ONLY room_chat ALTER COLUMN id SET DEFAULT nextval('room_chat_id_seq'::regclass);
ALTER TABLE ONLY rooms ALTER COLUMN id SET DEFAULT nextval('rooms_id_seq'::regclass);
INSERT INTO accounts VALUES
	('\x1dddd768016e432ca385935326dc74f0', 'ola', 'ola', '$argon2id$v=19$m=19456,t=2,p=1$eyrVJwAsslrTiTCRhMnvwA$/lYZqlXdo3vbohapNOrPzIJtfdKGgrFHTusWWmPu00o'),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', 'aino', 'alno', '$argon2id$v=19$m=19456,t=2,p=1$ZCWwqr3C/WxV5ojWw14kNQ$3tpVYbELdmar36cXTsXGN7jeyH8hme3/YxFH1VJvVC0'),
	('\x5ff94654cf724c0dbbf4b909ba57b344', 'minh', 'rnlnh', '$argon2id$v=19$m=19456,t=2,p=1$zXNOwfdAJ4id7/BE9KIkZA$g8Mcn/2RpW/f45qRm8O4lgobN3jSlM2PPCr56Y1imyQ'),
	('\xd1172133c8bc4283ab711305bcd935f0', 'huddler@minh', 'huddler@rnlnh', '');
INSERT INTO bot_accounts VALUES
	('\xd1172133c8bc4283ab711305bcd935f0', '\x5ff94654cf724c0dbbf4b909ba57b344');
INSERT INTO challenges VALUES
	('\xae58f4bb00d640d4b2a2a8ef0d927fad', '\x39106f42d3e44579bb3e94b6f3d2a3f4', '\x1dddd768016e432ca385935326dc74f0', '{"game":"caro:rule=renju","clock_ms":{"per_move_ms":259200000},"rated":false,"seat":1,"public":false}', 1209600274);
INSERT INTO chapters VALUES
	('\x00859e308c704391ad4bf23ae6635bc2', '\x9c08efc286374e7e94f5cd5a064acca4', 1, 3, 'Pierwsze bicie', 383, '{"game":"draughts","players":["",""],"event":"Lekcja","nodes":[{"parent":0},{"parent":0,"move":"c3-d4","seat":0,"comment":"Środek","marks":[1],"arrows":[["d4","e5"]]},{"parent":1,"move":"f6-e5","seat":1},{"parent":2,"move":"d4xf6","seat":0},{"parent":1,"move":"b6-a5","seat":1,"marks":[2]},{"parent":0,"move":"c3-b4","seat":0,"comment":"Bokiem","marks":[5],"arrows":[["b4","a5"]]}]}'),
	('\x48dfdd0218684315872dd4941f78c16e', '\x9c08efc286374e7e94f5cd5a064acca4', 5, 5, 'Odbicia', 58, '{"game":"soccer","players":["",""],"nodes":[{"parent":0}]}');
INSERT INTO deadlines VALUES
	(1, 207360266),
	(2, 1209600282),
	(3, 207360451);
INSERT INTO events VALUES
	(1, 1, 234, '{"opened":{"spec":"caro:rule=exact,opening=swap2","start":null,"clock_ms":{"per_move_ms":259200000},"public":false,"rated":true,"matched":false,"seats":[{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","kind":"human","registered":true},{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","kind":"human","registered":true}],"game":{"id":"19ba95fb-0537-45fe-a655-614252bc1c58","unix_seconds":1798766162},"format":2}}'),
	(1, 2, 242, '{"moved":"h8"}'),
	(1, 3, 250, '{"moved":"i9"}'),
	(1, 4, 257, '{"moved":"h11"}'),
	(1, 5, 262, '{"moved":"black"}'),
	(1, 6, 266, '{"moved":"g7"}'),
	(2, 1, 278, '{"opened":{"spec":"draughts:rules=russian","start":null,"clock_ms":{"per_move_ms":259200000},"public":true,"rated":false,"matched":false,"seats":[{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","kind":"human","registered":true},null],"game":{"id":"050becd9-8be8-44ff-86c9-2900ccf7f78c","unix_seconds":1798766162},"format":2}}'),
	(2, 2, 282, '{"unattended":true}'),
	(3, 1, 434, '{"opened":{"spec":"caro:size=3","start":null,"clock_ms":{"per_move_ms":259200000},"public":false,"rated":false,"matched":false,"seats":[{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","kind":"human","registered":true},{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","kind":"human","registered":true}],"game":{"id":"e922b58a-099a-49b4-9d05-091089a0435b","unix_seconds":1798766162},"format":2,"tournament":{"part_of":{"id":"41a5a9cf-3c34-47e0-999a-1c5187cb71db","name":"Liga","round":1},"no_show_ms":null,"is_arena":false,"is_armageddon":false}}}'),
	(3, 2, 442, '{"moved":"a1"}'),
	(3, 3, 446, '{"moved":"b1"}'),
	(3, 4, 450, '{"moved":"a2"}'),
	(3, 5, 451, '{"moved":"b2"}'),
	(4, 1, 465, '{"opened":{"spec":"caro:size=3","start":null,"clock_ms":null,"public":true,"rated":false,"matched":false,"seats":[{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","kind":"human","registered":true},null],"game":{"id":"264246bb-fba0-433c-8bf1-ff410e73e49e","unix_seconds":1798766162},"format":2}}'),
	(4, 2, 474, '{"seated":{"person":{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","kind":"human","registered":true},"matched":false}}'),
	(4, 3, 478, '{"moved":"a1"}'),
	(4, 4, 480, '{"moved":"b1"}'),
	(4, 5, 485, '{"moved":"a2"}'),
	(4, 6, 489, '{"moved":"b2"}'),
	(4, 7, 493, '{"moved":"a3"}');
INSERT INTO game_terms VALUES
	(-7994057666971225468, 1373049608002863103),
	(-7177259330295225381, 1373049608002863103),
	(-7131090130037324938, 1373049608002863103),
	(-6410391139729466177, 1392950768465608705),
	(-5959344559181422678, 1392950768465608705),
	(-5595663319499609623, 1392950768465608705),
	(-5560850531703706794, 1392950768465608705),
	(-3990771789202839568, 1373049608002863103),
	(-3344100139218746014, 1373049608002863103),
	(-2302344123807888170, 1373049608002863103),
	(-2111237729309928806, 1392950768465608705),
	(-1335355492445170277, 1373049608002863103),
	(-1069433440657112147, 1392950768465608705),
	(-503668382188680396, 1392950768465608705),
	(373643950105020296, 1392950768465608705),
	(1105388952264681400, 1373049608002863103),
	(1105388952264681400, 1392950768465608705),
	(3272342466299727294, 1373049608002863103),
	(4737578948913245356, 1373049608002863103),
	(5615205228865863915, 1392950768465608705),
	(5623995481770164699, 1392950768465608705),
	(6023190193622072843, 1392950768465608705),
	(7660523734008660357, 1373049608002863103),
	(7660523734008660357, 1392950768465608705),
	(7856978312682084483, 1392950768465608705),
	(8315860818393153811, 1373049608002863103);
INSERT INTO games VALUES
	(-1, '\x7c9f23ce2595811e5f8237dcfb905dbb', '{"spec":"draughts:rules=international","start":null,"clock_ms":null,"public":true,"rated":false,"sides":[{"player":{"id":"1dddd768-016e-432c-a385-935326dc74f0","bot":false}},{"named":"Koski"}],"winner":1,"reason":"recorded","unix_seconds":0,"plies":2,"imported":{"event":"Mistrzostwa","date":"1998-05-01"}}', NULL, '32-28 19-23', NULL, '{"game":"draughts:rules=international","players":["",""],"event":"Mistrzostwa","date":"1998-05-01","result":{"winner":1,"reason":null},"nodes":[{"parent":0},{"parent":0,"move":"32-28","seat":0,"comment":"Klasyka"},{"parent":1,"move":"19-23","seat":1},{"parent":1,"move":"18-23","seat":1}],"end":2}'),
	(1, '\x264246bbfba0433c8bf1ff410e73e49e', '{"spec":"caro:size=3","start":null,"clock_ms":null,"public":true,"rated":false,"sides":[{"player":{"id":"1dddd768-016e-432c-a385-935326dc74f0","bot":false}},{"player":{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","bot":false}}],"winner":0,"reason":"line","unix_seconds":1798766162,"plies":5}', NULL, 'a1 b1 a2 b2 a3', '{"chances":[50,50,100,100,100,100],"mistakes":[{"ply":1,"seat":1,"grade":"blunder","lost":50,"better":{"moves":["b2"],"path":["b2"]},"replies":[{"moves":["c1"],"path":["c1"]},{"moves":["b1"],"path":["b1"]},{"moves":["b3"],"path":["b3"]},{"moves":["a2"],"path":["a2"]},{"moves":["c2"],"path":["c2"]}]}]}', NULL);
INSERT INTO gridhall VALUES
	(2, '6508c5f2-8cf3-467c-ae7f-f13ff3a66a0e');
INSERT INTO moderation_log VALUES
	(1, 1798766162, NULL, 'make_admin', '\x1dddd768016e432ca385935326dc74f0', NULL),
	(2, 1798766162, '\x1dddd768016e432ca385935326dc74f0', 'make_moderator', '\x39106f42d3e44579bb3e94b6f3d2a3f4', NULL),
	(3, 1798766162, '\x1dddd768016e432ca385935326dc74f0', 'mute', '\xce445b3b125b4022b9ce0f716d21de46', 5),
	(4, 1798766162, '\x1dddd768016e432ca385935326dc74f0', 'unmute', '\xce445b3b125b4022b9ce0f716d21de46', NULL),
	(5, 1798766162, '\x1dddd768016e432ca385935326dc74f0', 'ban', '\xce445b3b125b4022b9ce0f716d21de46', NULL),
	(6, 1798766162, '\x1dddd768016e432ca385935326dc74f0', 'change_name', NULL, NULL),
	(7, 1798766162, '\x1dddd768016e432ca385935326dc74f0', 'change_notice', NULL, NULL),
	(8, 1798766163, '\x1dddd768016e432ca385935326dc74f0', 'close_registration', NULL, NULL);
INSERT INTO open_rooms VALUES
	(2, '\x39106f42d3e44579bb3e94b6f3d2a3f4', '["draughts:rules=russian",{"per_move_ms":259200000},false]');
INSERT INTO openings VALUES
	(-6410391139729466177, 'a1', 1, 1, 0, 0),
	(-5595663319499609623, 'a2', 1, 1, 0, 0),
	(-2111237729309928806, 'b1', 1, 1, 0, 0),
	(-1335355492445170277, '32-28', 1, 0, 1, 0),
	(6023190193622072843, 'b2', 1, 1, 0, 0),
	(7856978312682084483, 'a3', 1, 1, 0, 0),
	(8315860818393153811, '19-23', 1, 0, 1, 0);
INSERT INTO played VALUES
	('\x1dddd768016e432ca385935326dc74f0', true, -1),
	('\x1dddd768016e432ca385935326dc74f0', true, 1),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', true, 1);
INSERT INTO player_rooms VALUES
	('\x1dddd768016e432ca385935326dc74f0', false, false, 1, 'JHZ29V', 3, 259200266, '{"code":"JHZ29V","game_id":"19ba95fb-0537-45fe-a655-614252bc1c58","game":"caro:rule=exact,opening=swap2","status":"playing","players":[{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","bot":false,"registered":true},{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","bot":false,"registered":true}],"seat":0,"your_turn":false,"position":"15/15/15/15/7x7/15/8o6/7x7/6o8/15/15/15/15/15/15 x swapped","plies":5,"clock":{"base_ms":259200000,"increment_ms":0,"per_move_ms":259200000},"rated":true,"public":false,"hotseat":false,"solo":false,"live":false}'),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', false, false, 3, 'MKF993', 3, 259200451, '{"code":"MKF993","game_id":"e922b58a-099a-49b4-9d05-091089a0435b","game":"caro:size=3","status":"playing","players":[{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","bot":false,"registered":true},{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","bot":false,"registered":true}],"seat":1,"your_turn":false,"position":"3/xo1/xo1 x","plies":4,"clock":{"base_ms":259200000,"increment_ms":0,"per_move_ms":259200000},"rated":false,"public":false,"hotseat":false,"solo":false,"live":false,"tournament":{"tournament_id":"41a5a9cf-3c34-47e0-999a-1c5187cb71db","name":"Liga","round":1}}'),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', false, false, 2, 'VG2E7M', 4, 1209600282, '{"code":"VG2E7M","game_id":"050becd9-8be8-44ff-86c9-2900ccf7f78c","game":"draughts:rules=russian","status":"waiting","players":[{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","bot":false,"registered":true},null],"seat":0,"your_turn":false,"position":"W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8","plies":0,"clock":{"base_ms":259200000,"increment_ms":0,"per_move_ms":259200000},"rated":false,"public":true,"hotseat":false,"solo":false,"live":false}'),
	('\x5ff94654cf724c0dbbf4b909ba57b344', false, false, 3, 'MKF993', 0, 259200451, '{"code":"MKF993","game_id":"e922b58a-099a-49b4-9d05-091089a0435b","game":"caro:size=3","status":"playing","players":[{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","bot":false,"registered":true},{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","bot":false,"registered":true}],"seat":0,"your_turn":true,"position":"3/xo1/xo1 x","plies":4,"clock":{"base_ms":259200000,"increment_ms":0,"per_move_ms":259200000},"rated":false,"public":false,"hotseat":false,"solo":false,"live":false,"tournament":{"tournament_id":"41a5a9cf-3c34-47e0-999a-1c5187cb71db","name":"Liga","round":1}}'),
	('\x5ff94654cf724c0dbbf4b909ba57b344', false, false, 1, 'JHZ29V', 0, 259200266, '{"code":"JHZ29V","game_id":"19ba95fb-0537-45fe-a655-614252bc1c58","game":"caro:rule=exact,opening=swap2","status":"playing","players":[{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","bot":false,"registered":true},{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","bot":false,"registered":true}],"seat":1,"your_turn":true,"position":"15/15/15/15/7x7/15/8o6/7x7/6o8/15/15/15/15/15/15 x swapped","plies":5,"clock":{"base_ms":259200000,"increment_ms":0,"per_move_ms":259200000},"rated":true,"public":false,"hotseat":false,"solo":false,"live":false}');
INSERT INTO players VALUES
	('\x02ab312bbeac46148f5b430d8ad35a1d', 'Quiet', 'rabbit', false, 1798766161, false, 0, 67, false),
	('\x1dddd768016e432ca385935326dc74f0', 'Ola', 'fox', false, 1798766161, false, 0, 22, false),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', 'Aino', 'cat', false, 1798766161, false, 0, 52, false),
	('\x5ff94654cf724c0dbbf4b909ba57b344', 'Minh', 'owl', false, 1798766161, false, 0, 40, false),
	('\xce445b3b125b4022b9ce0f716d21de46', 'Troll', 'crab', false, 1798766161, true, 1798766162, 61, false),
	('\xd1172133c8bc4283ab711305bcd935f0', 'huddler@Minh', 'robot', true, 1798766162, false, 0, NULL, false);
INSERT INTO push_subscriptions VALUES
	('https://push.example.org/never-used', '\x02ab312bbeac46148f5b430d8ad35a1d', '\xa0c4554ce11b652479831dd0b8b089a56f6b8985a0308ec4de738999e684b331', '{"p256dh":"BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU","auth":"BwcHBwcHBwcHBwcHBwcHBw","site":"http://127.0.0.1:40219"}', 290);
INSERT INTO puzzle_ratings VALUES
	('\x5ff94654cf724c0dbbf4b909ba57b344', 'caro', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 1, 1798766162);
INSERT INTO puzzles VALUES
	('\xeeb6fadbd48684d83815c50b6d1a0254', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/11x3/3x2xxxo5/4oxoo1o5/5oxxx6/5xoo7/6oo7/8x6/15/15/15/15/15 o","solution":["j9","e11","f11","d12","c13","j8","k10","i10","i8","g6","l11"],"win_in":6}'),
	('\xc232ed2df8efd1c3c0dfc22b34685b4c', 'caro', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 1798766162, 'caro', NULL, '{"game":"caro","position":"8o6/9x3o1/6oo2x1x1x/7x1oox1o1/4oxxxxox1x2/5ooxoxxx1o1/5oxxo1x4/5o1o1o1o3/5xo8/5o9/4x10/15/15/15/15 x","solution":["i13","k15","l13","j13","n13"],"win_in":3}'),
	('\xd47fea9832af3bf04c4f2f861efebdeb', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/9x5/15/7x7/4x1o8/5oxx7/5oox7/5xxoo6/5o9/15/15 o","solution":["i3","j2","g3","h3","i5","h7","h9","f2","i6","i2","i7"],"win_in":6}'),
	('\xc021d8bd8d3f8e2ada532825eba1f250', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/13o1/10x1x2/8xoox3/8o1x4/7ooxx4/6o1o5x/5x9/15/15/15/15 o","solution":["h6","m8","n7","j11","i12","f6","j8","g5","l10"],"win_in":5}'),
	('\x6c3d7883066f22e8d2921b14e78bb12c', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/13x1/15/7x7/7o1x5/5xoooox4/7oxx5/6oxx6/7o7/15/15/15/15/15 o","solution":["f8","l10","m11","i5","i11","e7","j12"],"win_in":4}'),
	('\x86dc23ac0f3af276aa188a7b6b6d0aa7', 'caro', 1300, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/9o3x1/9xx4/8oxo4/8xxo4/7oxo5/7ox1x4/7xo1oo3/7x1o5/6o2ox4/9x5/8x6/15/15 o","solution":["j7","m7","j8"],"win_in":2}'),
	('\x04bf6e3b09593f310af4e8dff3eaaf44', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/6o8/6oox6/5oxxoo5/4x1ox1x5/5o1xox5/6xoooox3/4oxx1xoo1x2/4o5xoo2/9x2x2/12x1x/15/15 x","solution":["i3","l6","g5","f13","e14","g4","h4","j2","e7"],"win_in":5}'),
	('\x4b37598462fd52d15e5546622315ea94', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/7x1x5/10ox3/10xo3/7x1ox1o2/9xo4/10ox3/8ox5/10o4/15/15/15/15/15 o","solution":["j6","k5","h6","i6","j8","g5","l10"],"win_in":4}'),
	('\x5ebce0d82eb2ac94eafb8c465be27f60', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/4x10/15/15/6x8/4xoo8/4o1x8/4oox8/6x8/15/15/15/15/15 o","solution":["f8","g5","g4","d6","f6","f5","f10"],"win_in":4}'),
	('\x005a2c044eb3e81518a4fceac8a2320d', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/10ox3/9x1o3/8x1xo3/10oo3/9x5/5x9/15/15/15/15/15/15 o","solution":["n9","h9","g8","m9","m10","o8","j13"],"win_in":4}'),
	('\xe32e3886901732c073ad9ff7d9b930cf', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"11o2o/8x2x1x1/5o1oxoooox1/6x1oxoo3/5xxxoxoo3/7oxxxxo2/9x3x1/9oo4/5x9/15/15/15/15/15/15 x","solution":["j14","k14","k15","h12","g10","g9","h9","g8","i8","j7","e12"],"win_in":6}'),
	('\xe460f1d229cdee217d0a3e5be9fb0a60', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5x9/15/15/15/9x5/9xox3/9oxo3/8x1xoo2/11o1o1/14x/15/15/15 o","solution":["m4","l3","m5","m3","k5","j5","o5"],"win_in":4}'),
	('\xca31c29427f476aec385b7a3151af0f3', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5x9/15/13x1/8x3o2/9o1o3/9xox2x/6x2oxoxo1/6oox1xoo2/4x1xxoxooox1/6xo1oox3/6x1oxo4/4o1xx2ox3/6o1o1x4 x","solution":["f5","d5","h3","i4","i2","j1","e6"],"win_in":4}'),
	('\xb9833e95c381318996f951ad620516a9', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/6oxo1ox3/5xxxoxoo3/3oooxoxoxxo2/2o1o1xoo1ox1x1/3x1xox1xoxx2/3oxxxoxxoooox/3o1x1x2xxo2/2x2ox1x1oxxx1/5o1o1ooxo2/10o1o2/15/15/15 x","solution":["i7","j7","i5","i4","i9"],"win_in":3}'),
	('\xa06ce19b9ec779fe065e7abd71746e66', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/6x8/6xx1o1o3/6x2o1x3/6oox6/9x5/7ooxo4/15/15/15/15/15/15/15 x","solution":["i13","j14","f13","h11","h13","e13","j13"],"win_in":4}'),
	('\xd5160c45c9e66c291cffdc6a29aa0b41', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/4o10/2x2x1o1x5/3oo1x1o6/2oooxoxxxxo3/3xxox1xx5/1x1xoxoooox4/2oxoxox7/2xooo9/4o10/3xx10 o","solution":["e9","e11","f10","b6","g11"],"win_in":3}'),
	('\x4201ad26ec82ee532d1a56c6d2ce9367', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/12o2/8oxxx3/6o3x4/3o1xxo1x5/4xoo1x6/3x1xoo1o5/4oxxx1o5/3xoooox6/15/15 x","solution":["l7","i10","k7","k5","i5","i4","m7","i7","n7"],"win_in":5}'),
	('\x408c623899d17f4433b8900710104efd', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/6xo7/5ox8/4oxo8/4xo9/3x11/2o5x6/15/8x6/15/15/15 o","solution":["h10","i11","h8","i7","h9","h7","h12"],"win_in":4}'),
	('\xeab2023aa1aa6a06df1f9f31d1bf746b', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"10x4/8o6/8x6/7oxx5/5oxxxox4/4oxoox6/4x1xoooox3/7oxo5/15/15/15/15/15/15/15 o","solution":["h6","h7","i7","g5","l10"],"win_in":3}'),
	('\x5d7d2b2e48be06f820713d4a3b35d1d0', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"10x4/15/15/8o6/6oxxo5/7ooxo4/8xoo4/7ox2x3/8x1x4/15/15/15/15/15/15 x","solution":["i5","i6","j6","h4","m9"],"win_in":3}'),
	('\x6b900b7b3d0da0c8bf2fb2a300b91d31', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/4x10/4oox8/2x1xooox6/3xooxo7/3oxxxo7/2o2oxxx6/1x3oox7/8x6/9o5/15 o","solution":["c7","b9","a10","j5","k5","g3","f10","f11","d8","b6","g11"],"win_in":6}'),
	('\xf767226e0eac37ae21976942055be2c7', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/7o7/7x7/4o2o1x5/2x2x1oo6/4ooxo7/2o1x1ox7/3xxoxx7/3xxoo8/2o1xxox7/4o10/15 x","solution":["j5","i5","g2","h1","i4","f1","k6"],"win_in":4}'),
	('\x562a52cdd78aadb602aae568ca62d6d3', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/8o6/7x7/6x8/xoooox1x7/3oxxo8/3ooox8/3x1x9/15/15/3x11 o","solution":["c5","b5","b4","a3","f8"],"win_in":3}'),
	('\x88cdbd2e85eb767b899c36963e4501a9', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/6x8/5o1o7/x2xx2xo6/1o1xooox7/2xoooxxo6/1xxxoxo8/o3x2o7/3o1o2x6/3x11 x","solution":["c7","b7","c6","c3","c8"],"win_in":3}'),
	('\x270dd2e7b3c49150d97f9dad7ede51df', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/8o1o4/8ooxo3/8oxx4/5xoxxxo3x/9x5/9x5/9o5/15/15 o","solution":["i11","i10","j10","m7","h12"],"win_in":3}'),
	('\xca7599dc5c5c28c803c87be35bccfb2b', 'caro', 1300, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/6x6o1/6xoxoxxxxo/6oxooox3/2xo1ooxoox4/3ox1oxoxx4/5xoooox4/5oxxx1ox3/5xooox1ox2/5xoxxxooxox/9xo4/9ox4/11x3/12o2/15 o","solution":["j15","i14","j14"],"win_in":2}'),
	('\x0b9c927406cdecf20498ddaefc51e7ba', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/15/15/2o2x9/oxxxxo2x6/x1o1x1xo7/3ox1o8/4oo9/5o9/6x8 o","solution":["h2","e2","h3","e8","e7","g3","h4","h1","h6"],"win_in":5}'),
	('\x9ddc220cb0f4a4878115faf762fd9c61', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/4o1o8/4x1xo7/4xoxx7/2xoxxxo7/2o1x1xo7/x2xoooox6/2oox2o7/7x7/5o9/15 x","solution":["f10","i7","d8","b6","g11"],"win_in":3}'),
	('\x42018e20a841be5eaa1b0a84e49868a6', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/4x4x5/2xx2o1o6/3o1xxox6/2xooooxo6/x2oxooxox5/1o1ox1oxo6/2xxox1xoo5/3x2xox1o4/4xox4o3/5o6x2/15/15/15/15 x","solution":["c12","b11","c10","c9","c14"],"win_in":3}'),
	('\x9cf2c0ad60b6dd3f37d5e8af41205e6a', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/4x10/4o10/4o1x8/4oooxo6/4oxoxo6/4xxoxx6/6xo1xxxo2/5oxxxoo4/5xoooxo4/4x2x1xox3/9xxo3/9oo4/15 o","solution":["f12","h12","h11","d3","c2","f7","d12","c13","c12","b12","g12"],"win_in":6}'),
	('\x393f433f2cfa52b4e576e072d88511e6', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/15/10o4/9x5/6x1xooxoo1/7x1xo2o1/7xoxxxo2/9o1o3/10x4/15 x","solution":["h7","g8","h6","h3","h8"],"win_in":3}'),
	('\xbadf259a1f51574e3bffa180c8e1a326', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/7o7/7xx3x2/5xoxo2o3/4xo1xo1o4/3o1xxxooo4/4oxooox5/4x2xx6/3o3x7/15/15/15/15/15/15 x","solution":["g8","f8","e10","i6","d11"],"win_in":3}'),
	('\x7f84bcb2be41e4fa9fc79bc6e2fbd27b', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/5o1o2o4/7o2x4/5oxxxoxo3/2oxxxxoo1x4/4xoooox5/6oxx6/5x9/6o8/3x11 x","solution":["g3","f4","e3","c3","e4","e2","e7"],"win_in":4}'),
	('\xdd7047fdeac2e2d0a85cd4961deb929d', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/8o3o2/9x1x3/10x4/3x3o1x1x3/4o1oox3x2/5oxo5o1/6ox7/3x11/15/15/15 o","solution":["f8","i5","h10","g9","h9"],"win_in":3}'),
	('\x323d6f46b4472208ffe5484b76b0956c', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/9o5/6oxxx5/5x1oox5/6o1xx5/2o2oxo7/3xoxxxo6/3xoooxxo5/4xoxo1ox4/4ooox7/3o3x7/2x12 x","solution":["k8","c3","d3","f2","f1","l7","l8","h8","m8"],"win_in":5}'),
	('\x940b842ffe7a09b656085bbd8e6d02a8', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/15/9o5/7ox1o4/7xoo1o3/8ox2x1x/7x1ox4/11x3/10x1x2/13o1 o","solution":["k8","k6","l8","m9","m8","i8","n8"],"win_in":4}'),
	('\xdf71b5bcf9b3df79bcacec38eba82052', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/7x7/3o1xo8/4xo1x7/3ox1xo7/3oxo1ox6/2oxoxx1o6/3xoxoo1o5/4x1x8/5o9/1x13 x","solution":["d2","c1","d3","d1","f3","c3","h3"],"win_in":4}'),
	('\x575933769a47db966452d88bb2dc70a8', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/5oxx7/5xxoooox3/5xxxoxxo3/4o1ox1oxxxxo/8oxoooox/10oxx2/10oo3/10o4/10x4/15/15/15/15/15 x","solution":["e12","d12","d11","c10","h15"],"win_in":3}'),
	('\x0aa185607e0b7e54848ef91d453e0a92', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/6x8/15/10xo3/6ox1ooox2/4xooooxxxxo1/8x1o1x1o/6xoxo2ox1/7xxooox2/6oooxxxox1/6oxx1x4/9o1x3/12o2/15/15 x","solution":["n5","j9","k8","f6","e6","n7","m5","k3","l5","j5","o5"],"win_in":6}'),
	('\xd36d81730e6eb70ec9c31720da6ba5a8', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/8x6/15/4x10/2xooo1x7/3oxxo8/2ox1oxo7/1xo1o1oxx6/8o6/2x6x5/15/15 o","solution":["e4","d5","e3","e2","f4","d2","i7"],"win_in":4}'),
	('\x09d0ef2dbafff8a1d2e52940d5fe5a15', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/8x6/15/4o10/4ox1o7/3oxxxxo6/1xooooxx7/1x2o1oxo6/8xx5/9o5/15/15 x","solution":["h4","h3","g4","f4","k4"],"win_in":3}'),
	('\x27145cc397cd0d47f96f3a650e5fcd5d', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"9x5/3x4o6/4o1xoxx5/5ooxo6/5ooxo6/2xoxxxo7/8x6/15/15/15/15/15/15/15/15 o","solution":["c11","j11","j12","g9","d12","f14","d11","e11","d9","d8","d13"],"win_in":6}'),
	('\x26bdae2afa66f7f539ea21388e37a6ef', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/9x5/10o4/4xoooox5/3xxxo1x6/4o1xx7/4o1xo7/5o9/15/15/15/15/15/15 x","solution":["f9","d11","j9","i9","k10","j10","h7","i6","i8","g6","l11"],"win_in":6}'),
	('\xfe0adc6b59c61e4d7738b2c7456cab88', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/7oox5/8xo5/8ox5/7oox5/6xo1x5/8oox4/8xx5/4x10/15/15 o","solution":["g8","k4","h9","h8","f7","e6","j11"],"win_in":4}'),
	('\xba28872aef41e83abf0fcd12dfcea11c', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/6x8/4ooox7/3xooo8/3o1x9/4x10/3x11/x1x1x10/1o13/15/15/15 o","solution":["e11","d5","b5","f5","g5","h8","e12","e8","e13"],"win_in":5}'),
	('\x12c9db173c88ddbd53deedb2f13b5519', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/8xx5/9o1x3/1oxoo1x1xoooox1/3xxoooxo5/3ooxxxoo2o2/4x4x5/4x10/x3x10/4o10/4x10/15/15 o","solution":["m11","g7","f6","i11","i13","i5","h6","k9","m9","m7","m12"],"win_in":6}'),
	('\x80c39e8c1d74ad2f37be78b5290206bd', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/5o9/4xooox6/5oxx7/5xo8/5x9/15/7x7/15/15/15/15 o","solution":["g11","i9","h11","k9","j9","e8","i11","e11","j11"],"win_in":5}'),
	('\x3a57ec574b89ef6df23020bb199a7018', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/5o9/4oxx1x6/5x1xox5/3xooooxo5/2o4o1xx4/2xxoxxxoxo4/2xoxoooox5/2xooox8/3xox9/3o2o8/2x12 x","solution":["l7","e9","e7","e11","e12","m7","k8","m6","h11"],"win_in":5}'),
	('\xe6deb0d4a380374c68d3ce7034eac187', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/4o10/4x10/4xoxx7/4xoo1ox5/3ooxo8/4xxoox6/5xoxxo1x3/5xxxo6/5oooxoxo3/6x3o4/15/15/15 o","solution":["l4","k10","j9","d6","e6","l2","j4","i4","j6","j3","j8"],"win_in":6}'),
	('\x88511d793ef505e91e20668370bf4ecf', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/7xx1o4/4oxooox5/4o2ox1o4/5xx1xo5/8o2x3/7x7/15/15/15/15/15 x","solution":["f11","l10","m11","f9","g11","e11","j11"],"win_in":4}'),
	('\xa714b535ba8161b87ab973bb1f93f4ae', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/11ox2/10xox2/9xo1x2/10oxo2/8xoxox2/8xoxo3/7o1xo4/10ooox1/10x1x2/15/15/15/15 o","solution":["j5","m15","m14","o13","n12","g8","l7","l5","i4","h3","m8"],"win_in":6}'),
	('\xa8a0162c29ff76b817253ea38272d0f6', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/9o2x2/10o4/15/9oxo3/10xo3/10ox3/6oxxxxo3/9o5/8x6/15/15/15 x","solution":["i7","i5","j8","g5","l10"],"win_in":3}'),
	('\x7654b4d28d1586f00cd793420b8d05b2', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"7x7/5x9/3o1o2x6/3xox1xo1x4/4xxoooox4/2xoooxxo6/5x1o1x5/6xox6/4xoooox5/5o1o7/4x2x7/15/15/15/15 o","solution":["f4","f5","g5","e3","j8"],"win_in":3}'),
	('\x1033ff78ca0b65f5b2dd726e171be560', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"7x7/15/3ox10/1o1x2o8/1xx1oxxo7/1o1x1ooxx6/1ox1xxooox5/2oo2xxo6/4oxoo1x1x3/3ox1x8/2xxoo9/2o1oox8/15/15/15 x","solution":["k8","m6","h5","i6","i4","j3","e8"],"win_in":4}'),
	('\xfd9b4cf62b91ec3afa45929c0c102946', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/10o1x2/11o3/9xo4/9ooox2/8x1xox2/11x3/13x1/15/15/15/15/15/15/15 o","solution":["m13","j10","k13","k15","j13","i13","n13"],"win_in":4}'),
	('\xcfbb954b53d0fdd420db1244bd59069b', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/7x7/4o1o8/2x1ooxo7/3ooxx8/4x10/5x9/6x8/7o7/8x6/15/15 o","solution":["e12","e11","f11","i8","d13"],"win_in":3}'),
	('\x1742eb1ae57cf51fa085239477aaf853', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/5o3x5/6xxxoo1o2/7xo1xo1x1/3x4xo2o2/8oxoo3/9xox3/8xox4/8xo5/15/15 o","solution":["n6","o5","m6","o6","m8","m5","m10"],"win_in":4}'),
	('\x52d1d8414f6e291be9b8ab4ab88392c3', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/11x3/7ooxoox2/9oxxxo1/3x2x1ox1oo2/7o1xox3/6x1o1xox2/7xxoxoo2/8xoooxo1/9o1x2x/15 x","solution":["e7","f6","f7","c7","h7"],"win_in":3}'),
	('\xd251b0729b3f39338fa6ec7a429a9d3d', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/8o6/7x1o5/5xx3x3o/3o1x1x1ooxox1/2xxxooo1xxox2/3o1x1o1oxxxxo/3oo1xoxxxo2o/5oxxxoo4/6oooxo4/6ox6x/15 o","solution":["f3","e3","e4","h1","c6"],"win_in":3}'),
	('\x48521619bfbbc0a795dba80521c1e93f', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/8x6/6x1x6/6oo7/4xxo8/3oxoox7/3xoo9/3x1o9/6x8/15 o","solution":["i7","c3","b2","h6","j7","f7","k7"],"win_in":4}'),
	('\xb319b5683ddb260bb625d44a57306a4f', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/6x8/5xxo7/3x1ox8/4oxooox5/3oxoxxx1o1x2/x1x2oo2x1o3/1o1x1xoooxo4/2o1oxxoxo5/3oxooooxx4/3xo2xox5/4xx2x6/1o5o7/15 x","solution":["e11","d10","d12","h8","c13"],"win_in":3}'),
	('\x21c948aa966f4d9dec92be78c5c56ee6', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"14x/15/15/9xo4/8oxoxxx1/10oo3/7xxox4/7oxxx4/7o1o5/7ooox4/15/15/15/15/15 o","solution":["i7","m8","l8","k7","k5","l4","g9"],"win_in":4}'),
	('\x146852c6d840b7a8237a4fdeb39c963a', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"4x1x2x4x/5xo2o1x3/4x1x1ox1o3/3xoxxxoxoo3/2o3xooxxo3/3oxoooxooox2/2xooooxoxxx3/4x1o2oo4/6x8/15/15/15/15/15/15 x","solution":["c15","d14","f15","d15","f13","f11","d13","c13","h13"],"win_in":5}'),
	('\x18de33ac57a0711c35ec51ee6df684b7', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/8o1x4/5x3o5/5xooo1x4/7ox1o4/6x1oxxxo2/4xo1xxooo1x1/2o1ooxxooxox2/3x1xoooxxoox1/3oxxx1o1xxoo1/3o1x1oxoox2x/5xooxoxxxox/5o1xoxx2o1 o","solution":["h11","f9","h12","h8","h13"],"win_in":3}'),
	('\x057f4159f743cbfde3fd110f7d4f9814', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/8x1o4/4oo2ox5/5xoxx1x4/5xxxoooox2/7xo6/7o2x4/6o2o5/5x9/15 x","solution":["e6","d6","h9","h8","g8","d5","i10"],"win_in":4}'),
	('\xa6b725c8cb29a4331bd908f01d799354', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/4x10/4oo4x4/4o10/1xoooox8/2xxoxx8/3oxxo8/2xo1x9/15/15/15/15/15/15/15 o","solution":["h13","g12","g13","d13","i13"],"win_in":3}'),
	('\x2d5bbd56071baa9adb1a10918fbb61db', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5x4x4/5o9/5ox8/5oxo7/2xoooox1o5/3o1xoxx6/2o3xx1o5/1x4xx7/7o7/15/15/15/15 x","solution":["f6","e5","i6","e6","j6"],"win_in":3}'),
	('\xd476c23c5bb9368287502d10b4f87895', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/9x5/7xo6/5o1ox6/3xooo1xo5/4xxooo6/6xox6/6xxx6/8o6/9x5 o","solution":["e7","d8","g7","d7","g8","g9","d5","c4","h9"],"win_in":5}'),
	('\x8ad4b96561c9c41cfa19222373859564', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/14x/9xoo3/9oxxxox/8oxxo3/7xxo5/7oxoo4/9o1x3/7xooo4/7x1x5/15/15/15 o","solution":["k4","i6","k6","k3","k8"],"win_in":3}'),
	('\x02210bbf4f26d7da52d436b047492258', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/1o5x7/2x12/3oxxx8/2xxo1x8/2ooxo1x7/4o1x1o6/5oo8/5oo8/7x7 x","solution":["h7","i7","h8","h6","f6","d4","i9"],"win_in":4}'),
	('\xbf8f752eba57fc254b7369a51bc9408f', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"5x9/5x1x7/1x1ooxo8/2o1xx1ooox4/2ooxoxoxx5/2xxoox1oo5/2o2xoxoo5/6x1o1x4/5x2x6/15/15/15/15/15/15 o","solution":["k10","e6","d5","h7","l10","h10","m10"],"win_in":4}'),
	('\x49bd6f4c32580917ac02a93f518c101e', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"x2o11/1o1x11/oxooox9/2xox10/2xoooox7/3xox9/6oo7/7x1o5/4o1oxx6/5xoxxx5/6xo7/7x7/15/15/15 x","solution":["i3","j2","i5","i4","k7","g3","l8"],"win_in":4}'),
	('\xd1773f5482202b358cbee638fb7d0c17', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/6oxx1x4/5xox1o5/2x3x1o6/5oxoo6/6o8/5x9/15/15/15/15/15 o","solution":["i7","i6","j7","j11","l11","j12","k13","h7","h9","k6","f11"],"win_in":6}'),
	('\x25c880c0476d6f796dfaac67ae428610', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/6xo7/6o8/5xox7/o3oxox7/1x1ox1ox1o5/oxxxxoxo7/2oxxo9/4x10/4oo9/15/15/15/15/15 x","solution":["f7","g6","b11","c10","b12","b8","b13"],"win_in":4}'),
	('\x9f13137921de690bc11ad09d13f12342', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/2x3x8/2oxxo9/1xoooox8/1xoxxxo8/1xx1o2o7/1oo5o6/1x7x5/15/15/15 o","solution":["f6","g6","e5","b9","b10","d4","d5","a5","f5"],"win_in":5}'),
	('\x2a5423a0f04a595072c9c7023f9409fe', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/6o1x6/7o7/3x1xo8/3oxo1o7/4o1xxxo5/3x1xo8/15/1x13/15/15/15 o","solution":["f10","e9","g10","c9","b9","e10","g12","g8","g13"],"win_in":5}'),
	('\xe615344bf6237f5f30e0bfa2d556a85b', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/6x8/6o8/3o2oox6/4x1ooxx5/3x1xoxxo1x3/3oxoxoooox3/4o1xxxo5/3x1xo1o6/15/1x13/15/15/15 o","solution":["e11","f11","f10","d12","e9","c7","h12"],"win_in":4}'),
	('\xd0a35608a29b72445073c19fa8b0b8a6', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/2o2x1xo6/3xoooxo6/2ooxxxox6/2ox1x3o5/4oxo8/3xx10/15/15/15 x","solution":["f4","f3","c4","b4","g4"],"win_in":3}'),
	('\xddd66f5e8f2825a51734b81444543559', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/2o7x4/2o2x1xoo5/2xxoooxo6/2ooxxxox6/2ox1xox1o5/1xx1oxo2o5/oxxxxo9/o1oxox9/2x1o10/1ox12 x","solution":["d5","d2","b3","e6","b6","b2","b7"],"win_in":4}'),
	('\x9c37625474bc09a9acd289b72ceed6e4', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/7x1o5/6oox6/7xo6/2x2oxxx6/2o1oxx8/2oxoxoo7/2ox1o9/2oo1x9/2xxxo9/15/15/15 x","solution":["k9","j9","j10","l8","g13"],"win_in":3}'),
	('\xe3b617a69e6ecdd0b2450bdb5e525c28', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/6o8/4ooo8/3o1xx8/x2xxxo8/1ooxo1o8/2xo2x8/1oxx1ooox6/2x1x10/4xx9/6o8/15/15/15/15 x","solution":["c6","c5","d6","b6","g6"],"win_in":3}'),
	('\x9fe78e40fc47013bd79b8befd4332eed', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5x9/2o1x10/3xo10/2ox1o9/15/15/15/8x6/15/15/15/15/15 o","solution":["c13","g14","h15","c11","d12","g9","b14"],"win_in":4}'),
	('\x338aa0df8644e9d860e90767151d043e', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"7o7/4x1x8/3o1x9/2oxx10/3xo10/2ox1o9/2oo11/2x1o10/5x9/8x6/15/15/15/15/15 o","solution":["e9","f9","d8","g11","e7","e10","f6","g5","b10"],"win_in":5}'),
	('\x4151dc5cc62bf9db73a0150d2004274d', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/2oooxo8/3x1o9/4o10/3x11/15/9x5/8xx5/7x1x5/6o2o5/15/15/15 x","solution":["h6","k6","h7","b12","a12","h13","i14","h4","k4","l3","g8"],"win_in":6}'),
	('\x9f54dd3970a15e014f8537ae422787f5', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/8x6/9oxx3/5x3xoo3/6o1oxo4/6ooxxo4/8oxx4/6x1ooox1x1/10x4/15/15/15 o","solution":["h6","m4","n3","j4","f8","e9","h8","e8","h9","h5","h10"],"win_in":6}'),
	('\x7e622512954584daaca4de5bb929d5e3', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/9x1x3/7ooox3x/9xxo3/8o1o4/9x5/15/15/15/15 o","solution":["j6","h6","i7","m10","n11","i5","k5","l4","g9"],"win_in":5}'),
	('\x3f6e8cd90450aefb514a2f026095c571', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/4x10/2xxo10/4oxoxx6/4ooxo7/4xooox6/4ooxoo1o4/4xxoxxx5/5xxox6/4o1ox1x5/8x1o4/6o2o5/15/15/15 x","solution":["l8","k8","k7","h4","m9"],"win_in":3}'),
	('\xf738f63d0951caca5c772b832cda934e', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/7x1xoo3/7xoooox2/9oxo3/8xxox3/8xx5/7o7/6x8/15/15/15 o","solution":["l11","l12","i8","h7","m12"],"win_in":3}'),
	('\xe2d4bc022a748c1e6696379cefed638e', 'caro', 1300, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/15/3x3x7/8o6/7oxox4/6x1xoo4/5oxxxxo4/7xooo4/15/15 o","solution":["m3","l3","l4"],"win_in":2}'),
	('\xa015674bf33b6d757dc03096a17d9129', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/4x10/15/7o7/1o4xo7/2x1oxo8/2oxxxox7/3xxoo1o6/2o1x10/4x10/4o10/15/15/15 x","solution":["g5","f6","d5","h7","j7","f5","d6","d4","d9"],"win_in":5}'),
	('\x2bc17a30c928a4d5fc74f0e86c3ac7bd', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/2x12/2o1o10/1oxxxxo8/2xooxx8/x1x1ooox7/1oo2o9/2xo11/3xxo9/4x10/5o9/15/15/15 x","solution":["d12","b14","e13","b10","f14","g15","f13","f12","d13","b13","g13"],"win_in":6}'),
	('\xd8c168304408aef42c32cf9d1c9326af', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/6x8/7o1x5/5x2o6/6ooxo5/7ox1o1o2/7xo1oxx2/10x1x2/12x2/12x2/12o2/15/15 o","solution":["l8","l5","j7","o2","n3","n8","j6","k5","i5","h4","m9"],"win_in":6}'),
	('\x339c6c6b15c055232ffc7b6afb952472', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/6x8/6o8/6xx2o4/6xox1x4/6xoooxo3/6o1oxx4/8oo2x2/8o1o4/8x2x3/15/15 x","solution":["i9","j8","f9","e9","j9"],"win_in":3}'),
	('\x0ca7c84eb90268bd8d03b1b3501c61d3', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5x9/4o10/15/3oxxx8/4xooxx6/3xxxoooox4/2o3oxo6/3xoooxoo5/3oo1x1x1x4/3x4o6/4x10/15/15 x","solution":["e7","e11","c5","b4","b6","f2","a7"],"win_in":4}'),
	('\x0e54f2a1440252ab88e9d83ad0777f5e', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/10x4/6oxooox3/7oxxoxx2/7xxooxoo1/7xoxoooox/7xxoxxo2/7oxoxoox1/10x1x2/15/10o4/15/15/15/15 x","solution":["j7","k6","l7","i7","n7"],"win_in":3}'),
	('\x3421bb2c10341a4d3f80593ea60fe34c', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/1o13/2x4o1o1o3/3o3xxox4/4o1ox1xx4/5oxox1x4/6x3o4/15/15/15/15 x","solution":["i7","l7","i5","i4","i9"],"win_in":3}'),
	('\xb769a1dab681eed2d145f7710dfa7c20', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/12x2/11o3/6xo2o4/3x1oo1xo5/4oxx1ox5/3oxooxx6/2x1xoo8/1ox1xxox7/3oxoo8/2x1o1x8/2ox11/15/15/15 x","solution":["b6","d8","e3","f2","a7"],"win_in":3}'),
	('\x834de610c5f78de7cc5565afda924b5f', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"4x10/2x1o10/1oxoo10/2xxox9/2oxoo2x6/3ox1xooox4/1o3o1x1xo4/2x1oxoxo1x4/2oxxxxoxoo4/3xxo1oxxo4/2ox1x1x1ooox2/2xox1o3x1x2/1o2o5o4/15/15 x","solution":["d9","d8","b7","a6","c6","f3","a8"],"win_in":4}'),
	('\x1e9cd1bc0e3d7c9f651fbdc81472ad9e', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"2o5x6/3x2xo7/3ooxo8/3xxoooxo5/xooooxo1o6/3xxxox7/4x1x8/5x9/15/15/15/15/15/15/15 x","solution":["f9","f7","d9","c9","h9"],"win_in":3}'),
	('\xe028d88d83e198d31029c990a46eab7d', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/5x8x/5x2xo3o1/6o1ooxxxxo/6xoooox3/6x1oxxoo2/9oxoxx1/9xxo3/10o4/15/15 o","solution":["h6","g5","h8","f8","h9","h5","h10"],"win_in":4}'),
	('\x1633b7d86705c6d2856b357c2ad8bb6b', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/3o5o5/2o1xoo1x6/3xoxxxo6/4xxxox6/5x3x1o3/4ox2o1xx3/5oo2xoooxo/6x1xoxxx2/5oxoooxo3/7xoxoo3/8oxxo3/8o1xxo2/7ox2o1x1 x","solution":["c10","d10","f13","b9","g14"],"win_in":3}'),
	('\x88f04dd7e94f35f465c96c21dbabe43f', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/8x6/6o8/7x7/6oxxxox3/7ooxo4/7xxoxo3/7xoooox2/6xx1o5/5o1ox6/7x7/15/15/15/15 o","solution":["l7","m6","l6","l5","l10"],"win_in":3}'),
	('\x4dc2b6c7ed84c766cc2fc7f8b1329a08', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/8x6/15/15/8x6/7xoo5/7xoxx4/8oox4/7xooo4/8x2o3/12x2/15/15/15/15 o","solution":["h8","k11","k5","k10","k12","g9","m7","l7","n8","j4","o9"],"win_in":6}'),
	('\xe2921e85d31ebc03be6dee4c2097673c', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/8x2x3/8xoo4/8xoo4/8oxxo3/10oxo2/13x1/15/15/9x5 o","solution":["m7","i10","i11","n8","m6","m4","l7","n7","n5","o4","j9"],"win_in":6}'),
	('\x3ee0ad9cda23cb2eb25d529be5443e82', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"11o3/9oxx2o/8xoooxx1/3o5oxoo1x/4x1ooxx1oxo1/3o1xxxo1ox3/5ox2xox3/5xx3x4/4o1x2o5/6o8/15/15/15/15/15 x","solution":["h8","i7","i8","e8","j8"],"win_in":3}'),
	('\xd90fca3746731333ceb364f2abf2276a', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/4x10/15/15/2x1o10/3o1x9/4o1xx7/5oox7/6ooox5/7x2x4/15 o","solution":["e3","f3","e6","e4","f5","i2","d7"],"win_in":4}'),
	('\x90b899f4c124ea0d4c6979830ca24d45', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/4x10/5o9/4x10/3xoo2x6/2xoxxxo7/oxxxxoox7/o2x1ooxo6/2o1x2o7/3o1o2o6/9x5 x","solution":["e4","e2","f3","g2","b7"],"win_in":3}'),
	('\x7285ab7b6fcc9f7de9a5cf452e4702e8', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/15/6x8/15/15/5x1x3x3/6oxx1o4/5oxooox4/4oo2o6/7oxx5/6x8 o","solution":["g3","h3","e5","i1","d6"],"win_in":3}'),
	('\x2081f8eb933f3e7779c35eb331059776', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/11x3/8x1x4/5x1ooox4/5ooxo6/5xxo1o5/5xo1o1x4/4xx1o1o5/3o1xx3x4/5o9/15/15/15/15 o","solution":["i7","i9","k7","g7","l7"],"win_in":3}'),
	('\xd0e36919ece60cb6fe1f3d2d3b818b77', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/4x10/3o11/1xo1o10/xo2x10/1oxxox9/1ooxo1o1x6/1xxoxo1xo6/2o1ox2x6/2ox1xoox6/5xxox6/5o2o6/5x9/15 o","solution":["g6","g9","h3","h2","g3","e3","j3"],"win_in":4}'),
	('\x05a2f06397d1d6a4b2440d966aa8589e', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/2x5x6/3o3o7/1oxoo1o8/2xxxox8/2o1oxo1o1o4/2ox2oxxxox3/6o1x6/7xxxo4/6x8/5o9 x","solution":["i2","i1","k4","h1","m6"],"win_in":3}'),
	('\xa6a2865c6362fa382c027fcf1a2d0234', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/7x7/6o8/2xxxo9/3oo2x7/xooooxo8/2xxxo9/1oxoo1x8/3oox9/2x2x9/5x9/5o9/15/15/15 x","solution":["e6","d5","d6","b6","g6"],"win_in":3}'),
	('\x02e7458cc65bbf3f3368c91c533947a3', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/1x13/2o12/3o11/3xoxoooxo4/3ooox8/4xxxoo6/4oxxxxo5/6x1x6/5xooo6/8x6/8x6/15/15 x","solution":["f6","f4","h6","e6","j6"],"win_in":3}'),
	('\x61043cacf36e252f92da06abd69c6a3d', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/8o6/7xox5/5x1xxox4/6ooxox4/6xoxoo4/6o1ox5/2x4o1xx1o2/6x1x1ox3/9o2o2/15/15/15/15 o","solution":["m8","e11","g11","m6","l7","i4","n9"],"win_in":4}'),
	('\x4da111b26a1346ae6c28dbf6673953da', 'caro', 1300, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/8ox5/7x1o1o3/9oxo3/8xo1xx2/9xoooox/8oxoox2/2x4x1oxxx2/4xxo1ooxo3/7xxoo1x2/6ooxo1x3/6oxxxxoo2/8oox4/8x2o3 x","solution":["o7","n6","n7"],"win_in":2}'),
	('\x84bbe79cf42d02b4a4b09cc0f4d26dbe', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/9oo4/8o1ox3/8xo5/6x1xo5/7xxxo4/8x5x/8o6/15/15/15/15/15 o","solution":["k9","k10","l8","m7","h12"],"win_in":3}'),
	('\x7f08b4091c37fb4c8bdcc0287485f0bf', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"6x8/7ox6/8o1x4/4o2xoooox2/4xx1xo1ox3/4ooxoox1x3/4o1xxxo5/10o4/14x/15/15/15/15/15/15 x","solution":["g11","d11","g8","g7","g12"],"win_in":3}'),
	('\x8c594cacd174382e90368c9a3689c4a4', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/7x7/8o1o4/9xx2o1/8ooxxxxo/7xxoxxoo1/8oxxoo2/7xo1oxx2/7o1xo1o2/6x1xoxxxo1/5oo1xooox2/6x1xoox3/6xoooox3/7ooxxox2/6xx1o5 x","solution":["h12","h11","i12","g12","l12"],"win_in":3}'),
	('\x7e32f0e26378b0beb28b03c7abbee042', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/14x/5o9/6x8/5x1xo1x4/6oxxxo4/7oox5/6oxooox3/9o5/10x4/15/15/15/15 o","solution":["i6","i5","g6","h6","g8","g5","g10"],"win_in":4}'),
	('\xc72b8d50f026ecbea30c76b6303ad61d', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/3o4x5x/4x2xo6/2x1xxooox1o3/3oxoxxooxx3/3ooxooxxooo1x/2xxooo1xoxo1oo/4ox1oooxxxxo/3o1xxxoxoxx2/2xoxx1x1oxx1o1/3o2o1xox4/3x1o1oxooox2/9o5/9x5 x","solution":["d11","b11","c10","b9","c9","c7","c12"],"win_in":4}'),
	('\x73ee6d6aa610e8ff805a15dda6361ff8', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/6oo4o2/6x1o2x3/5xoooox4/6ox1xx4/5xo1x6/6xo1x5/10xx3/11o3/15/15 o","solution":["j10","k11","i10","f10","k10"],"win_in":3}'),
	('\x4c5605590cea859f2fcc60e021c8ed1b', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/7o7/8xx5/9xoooox/7x1oxox2/6oxx1x1ox1/7oxo1xoo1/7xooxo2x/6oxxxoox2/5xooooxo3/8xxoxo2/11xox1/15/15/15 x","solution":["i11","i12","g9","f8","k13"],"win_in":3}'),
	('\x95edf6f12a79dc8a1477ae620a3f5588', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/8ox1x3/8xxoo3/8xoooox1/8x1xo3/8x1o4/8ox5/15/15/10x4/15/15/15 o","solution":["m11","n11","m12","m9","n13","j9","o14"],"win_in":4}'),
	('\x397ae4119e561788cf8afb19b7aa2d46', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5x2x6/3oo10/3x2o8/4ox9/6x8/15/15/15/15/15/15/15/15 o","solution":["f12","g12","e13","h10","e11","e9","e14"],"win_in":4}'),
	('\x2680b8a8d185a89b6c531f0868356ccb', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/10x4/9oxoo2/7oo1xxo2/7o1xoxo2/6xxxoxox2/5oxo2ox3/11xx2/13o1/15/15/15/15/15/15 x","solution":["o8","n9","k8","n8","n11","j7","o12"],"win_in":4}'),
	('\xef74de1910edba6d7704ce6b85905334', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/1o3x9/2x12/2xxox9/4x1o1xo5/xooooxxxo6/4xooxox5/5xo1oox4/3xox1xxoo4/4ox1o1o1o3/3o1ox5x2/3ox10/15/15/x14 x","solution":["h11","h8","h12","h13","g13","j10","e15"],"win_in":4}'),
	('\xed4ffdd139b4ee81ca2f230a35a4e94d', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/8o6/8x6/3x2oxoxx4/7oo6/8o6/8xx5/15/15/15/15/15/15/15/15 o","solution":["f11","g11","h13","e10","j15"],"win_in":3}'),
	('\xfad5353f9b54c02b4c3beac59e52c6c8', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/8o6/8x6/3xo1xxo6/5x2o6/4xo1xo6/3o2o1x6/15/15/15/15/15/15/15/15 x","solution":["g11","f12","g13","g14","h13","h11","j13","f13","k13"],"win_in":5}'),
	('\xeb7324a04a33d522a7e199e1ea39d021', 'caro', 1300, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/8x6/8o6/5x2x6/2xxoo1xx6/2ooxxo8/2ox1o9/2o1ox9/15/15/15/15/15/15 o","solution":["c5","c6","d6"],"win_in":2}'),
	('\x1c342d2522d032e5f564a121255608ca', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5xxox6/3oo10/o1xoxo9/x1o1o1x8/xoox1x9/x1ox11/3o11/15/15/15/15/15/15 x","solution":["g12","g11","h11","e6","f5","c7","c6","i10","i12","e8","j13"],"win_in":6}'),
	('\xc89d4ff2d9fddd6df7de138fdd189623', 'caro', 2100, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/8o2x3/9xx4/6o1x1xo3/6xooo1x3/8x1ox3/9o5/15/15/15/15 o","solution":["h9","f7","h8","h6","j6","m6","n5","j4","k5","l4","g9"],"win_in":6}'),
	('\x24e2d000993bd7d4f97247e3f3c0e73a', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/11x3/15/8xx1o3/9o1x3/10ox3/9o1o3/15/15/15/15 x","solution":["i7","k9","i9","m4","n3","i6","k7","m5","h10"],"win_in":5}'),
	('\x7a54dd7696cc0e9723cf1862e551fc2b', 'caro', 1900, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/7x7/8o2o3/5x2ooxx3/9xoo3/9xxo3/10o1x2/9x5/15/15/15 o","solution":["k9","j9","i7","j5","j3","h6","i6","i5","i10"],"win_in":5}'),
	('\xd1cce0f319edb95f4b09b95ab114cb28', 'caro', 1700, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/15/15/15/13o1/9xx1xo1/5x5xo2/10x1x2/9x1oxo1/7xoooox2/10o1o2/15/15/15 x","solution":["j10","i11","j7","j8","l7","i7","n7"],"win_in":4}'),
	('\xc6bcadd6db13af2dfbdc39aa9babc734', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/15/5oo8/2x2xoxxo5/3ox1ooox5/4oxxxxoox3/3x1oooxoo4/6oxxxxo3/6xx1oxxx2/5o2ooxox2/8xooo1x1/9oxo2o/9x1xx2/15/15 o","solution":["g14","g15","e12","c10","h15"],"win_in":3}'),
	('\x93d5d58e06a9db6635b5941a381376cc', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/6o2x3x1/3o2x1xo2o2/4x1oxxo1o3/5ooxooox3/6oxxo5/6xoxx5/7xx1xo3/6xo3o3/15/15/15/15/15/15 x","solution":["i7","i6","j6","k5","f10"],"win_in":3}'),
	('\x183ecd18501609bdc9c292db5e8d6080', 'caro', 1300, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/7x2o1o1o/8oxxxox1/7oxooox2/6o1xoox3/5xx2xxo3/7xooo1x2/9x5/15/15/13x1/15/15/15/15 o","solution":["n14","l14","o15"],"win_in":2}'),
	('\xe98d60875542c1e856ad5497af9ffe0c', 'caro', 1500, 350, 0.06, 0, 0, 'caro', NULL, '{"game":"caro","position":"15/5o7x1/6x4xo2/3x3o1x1o3/2xo2xxoooox2/3oxoooxoxox2/2x1oxx1xoxo3/1xoooox2xox3/2oxooooxox4/1x1xxoxxooxo3/1o1xxxox1oxxxxo/4x1ox1xxo3/3o2ox1oo4/6oo7/6x8 x","solution":["c6","a6","b7","f3","a8"],"win_in":3}'),
	('\x392a8f851323090d4ecb36661122cc93', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/6xo3x3/7x7/4x1ox7/5o1x7/5oox7/5xxo7/4xoo1o6/3xoooxox5/4x10/15/15/15 o","solution":["i8","j9","i7","i4","i9"],"win_in":3}'),
	('\x27c9b873f271e82a9dae17eb52989e12', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/9x5/15/2x4x7/3o1xo8/4xoxx1x5/3ooxooo1x4/3xo1xo7/6oox6/15/15 o","solution":["h2","h1","f4","i1","d6"],"win_in":3}'),
	('\x0b17e24e2b45067585a8cf4caa036d84', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/9x5/6o8/6x8/1o2x1o8/2xoooox7/2xxxoo8/2xoxxxo7/2o12/15/15 x","solution":["e2","i3","j2","f3","b5","a5","d3","f1","a6"],"win_in":5}'),
	('\x4ee68a452d61f8287333544b8d239aad', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/13x1/15/9x5/8o6/8xoxo1x1/8xoxxo2/8xxoo1o1/8xxoo3/7xoo2x2/6o1x1o4/15/15/15 o","solution":["m6","l5","o6","n6","k10"],"win_in":3}'),
	('\xee663de79212508ff43b6bca003fdf87', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/12x2/11o3/4o1oxoxx4/5x1xox5/5xxoxooo3/5oxxxoo4/5oo1xxxo3/4oo1x1oxxx2/5o2o6/5x9/15/15/15/15 o","solution":["d8","o7","n7","g6","e4","m5","l6","g5","e8","c8","h8"],"win_in":6}'),
	('\xaef3d11d66098a9ca331e0c321ab4104', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/7x7/6xooox4/7oxx5/6xoxx5/6ooox5/7xox5/6xooo5/8o6/8x6/14x/15/15 o","solution":["f8","e8","g7","j4","e9"],"win_in":3}'),
	('\xa23dd948e4dd7c4229d74cd2835e31a0', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/6o8/7x7/6x1xoo4/7oxxo1o2/7oxxxxo2/7xox1o3/7oxxxo3/5oxoooxo3/11o3/11x3/14x/15/15 x","solution":["i13","i12","j14","f10","k15"],"win_in":3}'),
	('\x0d4e0f31236e42940365c08e4b3132f8', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/5x2x6/5ooxoo5/6xo1xox3/5o1xooxo3/4oxxxxoxox2/8oxxxxo1/4x3xooxox1/7oxoo4/10oo3/9xxox2/10o4/15/15/15 o","solution":["l7","o10","n7","m7","m6","j3","o8"],"win_in":4}'),
	('\x2fecd7186a4335c4141c4863e5285792', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/4x10/15/15/6x8/4xoo8/4o1x8/4oox8/6x8/15/15/15/15/15 o","solution":["f8","g4","g5","d6","f6","f5","f10"],"win_in":4}'),
	('\x20501940a1de2f8330e1ad3d9e214380', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/4x10/4x3x6/4o2o7/4oxoo7/4oox8/4oxx8/3xxo9/6x8/15/15/15/15/15 o","solution":["f11","g11","h13","d6","c5","g7","g5","g12","h12","h9","h14"],"win_in":6}'),
	('\xbc164711270c2bc2d118364dd0242c60', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"10xx3/7x2o4/7oxoo1x2/4xooooxoo3/7oxxoo3/6x2oxxxxo/7xo6/7x7/5x9/15/15/15/15/15/15 o","solution":["i14","h15","f11","e10","j15"],"win_in":3}'),
	('\x33fd7916f98419cb9d06c11dc8063491', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/5x9/15/6o8/7x7/8x1ox3/7x1xoo3/8xox4/8oxoo3/8x1oo3/12x2/15/15/15 o","solution":["m7","h4","g3","g9","f10","j4","j10","n6","i11"],"win_in":5}'),
	('\x6582521349a5251bab7adf3d4048a092', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/6x8/7oo1o4/5o1xox1o3/6x1xoxxx2/5x1xxoooox1/6x1xo1x3/5o1oxxx4/7xoooox2/9xo4/10o4/10oo3/10x4/15/15 x","solution":["g10","e10","g8","g7","g12"],"win_in":3}'),
	('\x58f518dd08f144070714415e387c2c0b', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/3x11/4o2x7/4oo9/5xox1x5/5xoo7/3x2xox6/4oxo8/5o9/4x10/15 o","solution":["g8","h8","e7","h10","h11","e11","g10","g9","f9","d7","i12"],"win_in":6}'),
	('\xb3f513d51fefe7e08f231dcd2151c962', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/8o6/2xx2oxxx5/3o2xo1x5/2xooxooxo5/3oxoooox5/3ooxooxx5/3xxoxxxo5/3xo1oox6/3xox1xx6/3x1o2o6/3o11/15 x","solution":["k9","l10","h12","l8","g13"],"win_in":3}'),
	('\x1210f416570b8f12f5dd7f06932d2b4f', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/6x8/3ooox8/3oo1x8/3oxoo1o6/3xoxxxxo5/3oxxxox6/7ox6/8x6/8o6/8x6/15/15/15 o","solution":["b12","c12","c11","a13","b11","a11","f11"],"win_in":4}'),
	('\x86549d53ff83e1e8053c5e3430461486', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/9o5/6x1x6/4oo1o7/4oxo8/4xo9/4x1x8/15/15/8x6/15/15/15 x","solution":["g10","h11","d7","c6","f7","c7","h7"],"win_in":4}'),
	('\x128b46f95be6a740f896e8402947fbf1', 'caro', 1300, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"10x4/15/6o8/7x1x5/6xoxx5/4x2oox5/4ooxo1o5/6o8/15/15/15/15/15/15/15 x","solution":["j14","i13","j13"],"win_in":2}'),
	('\xa0b6fd4e5d9ea3fe54fd712a0452f7e1', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/15/2x2xx1x6/7o7/4x1o2o5/5oxx7/6oo7/15/15/15 o","solution":["e4","d3","f4","d4","i4"],"win_in":3}'),
	('\x1872cbd0a9f4d0ccb7b27b8c2ce1ae68', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/15/2x12/9oo4/4o4x5/4oxoxxxxo3/4ooox1x5/4x1xo7/5o9/15 x","solution":["h6","e8","e7","d4","c4","g7","h8","h7","i7","l4","g9"],"win_in":6}'),
	('\x9926ef8397a4ac6e892eda6b54478aaa', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/4x10/4o2x7/4ooox7/5xoo7/4xoxx7/15/15/15/3x11 o","solution":["d7","c7","g8","g10","e6","g4","h9","d5","i10"],"win_in":5}'),
	('\xe8cbeb093767eb435af18d82291197ae', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/9x5/7x1o5/8oo5/7oxoo4/6x1xoo3x/7xxxo4/8x1x4/8o6/15/15 o","solution":["k8","k9","l8","h8","m8"],"win_in":3}'),
	('\x75315fe9604f076796e3d527ed3dec72', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/5ox8/5xxo1x5/6oxo1x4/7oxoo4/6ooox5/8x1o3x/9xx4/15/15/15/15 o","solution":["e7","f7","f8","d6","i11"],"win_in":3}'),
	('\x91324876e4b7c85f060aee1453eb73d4', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/4xx9/4o10/2xo11/1oo1ox9/x1ox11/3ox10/4x10/15/15 o","solution":["b4","b5","d6","a6","e7","a3","f8"],"win_in":4}'),
	('\x165fd0969fbdab2c76c75b09e5b7dd99', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/15/6o8/4xx9/2o1xx9/x1oxoox8/2xox2o7/1oo1x10/5o9/15 x","solution":["h6","b2","a1","f4","g6","d6","i6"],"win_in":4}'),
	('\xa7ada9a575d3a80de11cec74e564f4ea', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/5x9/5o9/3x1xxox6/5xoo7/4oxo8/5o9/2x12/15/15/15/15/15/15/15 o","solution":["g9","g8","h9","c12","e12","e9","h10","h8","h13"],"win_in":5}'),
	('\x7028b99f8e646704c5a4f00810978ce2', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"5o9/5xx8/5xo8/5xoo7/oxoooxo8/3xxoo8/3ox1x8/2xoxx9/4o1o8/4xx9/15/15/15/15/15 x","solution":["f5","j14","i13","b10","c9","d7","f7","f4","f9"],"win_in":5}'),
	('\x81e6d435f6c43200c80d4ffc7d64e273', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/7o5o1/1x6xo1ox2/2o4xoxxxoxo/3o1xxxo1xxox1/3xooooxxooxo1/4xoxooo1xxx1/5xxoooxo2o/6ooxoo4/6xx2xx3 x","solution":["k10","j9","l9","o6","j11"],"win_in":3}'),
	('\x4c1f08cafe0d355a30ecef1825282837', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:We1,f2,a3,c3,e3,f4,h4:Bc5,e5,d6,h6,f8,h8","solution":["f2-g3"]}'),
	('\xaadfa62aa6fccbe47d46c1e7e67a24ea', 'caro', 1300, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/3o11/4x1o8/2xxoxxoo1o4/2ooxoxxx1ox3/2xxxoxxoxo4/2x1xxooooxx3/1o2x2xoooox2/3oo2oo6/6x1x6 x","solution":["d4","f2","b4"],"win_in":2}'),
	('\xb76bbc2aa9cf9bdee0a26a56fdf16326', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/5x9/8xo1o3/9ox4/8xxox3/9ooox2/8o1o1xx1/7x2x3o/15/15/15/15/15 o","solution":["j6","i5","h8","i8","g9","k5","f10"],"win_in":4}'),
	('\xf1f2aa8003efbab8cc91d62374583840', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"6o4xo2/1x5xx1oxo2/2o4xooox3/3o1xoxoox4/4oxoooxo4/5oxxxo1x3/6xoxxxxo2/9x5/8o6/15/15/15/15/15/15 x","solution":["k8","g14","g13","l6","l8","l7","m8","i8","n8"],"win_in":5}'),
	('\x5209a916a0dc91cb7d3443dd5561b408', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/7xx6/5x1xo6/6oxoo5/6xo7/6x1oo5/15/15/15/3x11 o","solution":["j4","k3","j6","j3","j8"],"win_in":3}'),
	('\x373f6c776f6295f0823de4d667545f8c', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/6x8/5oo8/2xoo1x8/3oxxoxxxxo3/4oxo8/1x1xoooox6/4oxxo1x5/3ox1xxo6/2xooxoox6/5o3o5/6x3x4/15/15 o","solution":["d12","e12","d13","d9","d14"],"win_in":3}'),
	('\x5c8dde3bf0f8d9014b605b1b05e8dc81', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/8oo5/6oxxxo4/5x1oo1x4/6o1x6/5oxo7/4oxx1o6/3x1oox1x5/4xox8/4xx9/4o1o8/15 x","solution":["c3","d3","c5","c6","d4","e5","f2","g1","b6"],"win_in":5}'),
	('\xca48bda260a670645a7b3e6922ec7f2e', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=exact', NULL, '{"game":"caro:rule=exact","position":"15/15/15/15/15/15/15/4x10/4oo9/4ooxo7/2o1oxx1x6/3xoxo8/4xx9/3o1x9/1x3o9 x","solution":["g3","d3","h4","e1","j6"],"win_in":3}'),
	('\x0b4069c0fa107aef4ed76d320da183ed', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/5x9/5o9/5ooxo6/5o1xo6/4x1xo7/5xoxx6/4xx9/3o11/15/15/15/15 o","solution":["i11","i12","h12","j10","g11","e9","h11","e11","j11"],"win_in":5}'),
	('\x34d617412e4a2d00bc969084922700ca', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/5xx2x5/5xo1oo5/5ooox1x4/5ooxo6/5o1xoo5/4x1xo2x4/5xoxx6/4xx9/3o11/15/15/15/15 o","solution":["h12","k12","i13","e9","j14"],"win_in":3}'),
	('\xc50418a7a66f339ae4b46c9bd0728d37', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/7x7/3oxooox6/4oo1x7/4oxo8/3x1oxxx6/2o4x7/15/15/15/15/15 x","solution":["i9","i11","h8","h5","j10","f6","k11"],"win_in":4}'),
	('\x6d55987e4491b65ed72662137fb7f73a', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/7o2o4/7x1x5/6oxxxox3/3x2ox7/4o1xxx6/3xoooox6/4x1o8/4oo9/4o10/3x11 o","solution":["h3","i2","g3","d3","i3"],"win_in":3}'),
	('\x19728d23fb64aae0cdaa90e3358698d1', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"8x6/7oo6/5xo8/5o2oxo4/6x1o1x4/4xoxxxox4/5ox3xo3/4oxooo2xo2/4xxo1xxox3/3o1xxooox4/5ooxo6/7xox5/8xx5/15/15 o","solution":["f14","h12","g14","e14","j14"],"win_in":3}'),
	('\x255c8d01778bdf831557b9d82a9a5976', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/7x2x4/8oo5/8oox4/7oxo5/6oxxxxo3/5x2oxo4/7x7/15/15/15/15/15 o","solution":["k11","l11","m9","j6","j12","j13","l10","n8","i13"],"win_in":5}'),
	('\xfaaa14ff3d0ee76831dfa3cf096b295e', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/7oxoo4/6xoxxxo3/7xoxxx3/7oo1xo3/8oxxx3/10o1o2/15/15/15/15 o","solution":["i5","i4","j5","l5","k4","l3","g8"],"win_in":4}'),
	('\x549f1fb2753716c1a5fc0a97fb9b4ab0', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/7o7/7oo6/6oxxxxo3/7xo1x4/6oxoxoxo2/7xooxx3/7ox1xxo2/9xoox2/8x1x2o1/7o3o3/15/15 x","solution":["l4","j4","n6","m7","k3","j2","o7"],"win_in":4}'),
	('\xf5f2727a59ebae0af49ff07e8899c338', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/10xoxx1/10ox3/7oxx1oo2/6xo1oxxxxo/9xoooox/7xo1x4/9xox1x1/9oo1ox1/8x1ooox1/10o4/10x4/15/15 o","solution":["l6","i6","n4","o3","j8"],"win_in":3}'),
	('\x83a2a22c78f75a99ea103df25d04a389', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/10x2x1/8x1ox3/7o1ox4/7xxxo4/6ooox1o3/7oxoo1x2/6o1ox5/5o4x4/4x10/15/15/15/15 x","solution":["m13","n14","l13","j13","o13"],"win_in":3}'),
	('\x700d25a0d0ede47a695208cb9f3b7bb1', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/5x9/3xooo1x6/5x1oo6/3oxxxxo6/3xoooxox5/1oox1o2xxo4/1xxooxx1ooox3/3xxooxxxxo3/3ox1oxxoxxo2/6xoooox3/5xoxxo2x2/4o3xo3o1/9x5/10o4 o","solution":["j11","k11","e12","c10","g14","h15","h13","k10","f15"],"win_in":5}'),
	('\xfaf7e4c4a1a72aca4f3d6126f447ebfe', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/7x7/8ox5/9ox2x1/7oxoooxo1/8xox1oo1/8xooxxo1/8oxxxxoo/9xox1x1/8xo1ox1o/7o1x1xo2/15/15/15/15 x","solution":["k4","j3","h7","l3","g8"],"win_in":3}'),
	('\x3b74bd0e48eefcd61d6564ca0aac6c18', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"4x5xo3/5oxooox1x2/6o1oxxo3/6xox1ox3/6oxoo1ox2/5xoxoxxoxx1/3x1x1xooo1x1o/4oo1ox1x1o2/5xox1x5/5xx1o1o4/5o9/15/15/15/15 x","solution":["g8","k11","j12","h6","e10","d11","f11","c8","h13"],"win_in":5}'),
	('\x5c9001ce20cbbb4028f131c219854213', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"12x2/11o3/9oxo3/9xxxo2/8x1oxo2/7o1oxxxxo/8oxoo1x1/7x1xoo2o/7o1xxo3/8x1ox3/9o5/8x6/15/15/15 o","solution":["n6","m7","m8","g2","n8"],"win_in":3}'),
	('\x5c61a4fd7f2983f6bf68d05daebf847c', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/8o1x4/9xo4/6o1o1xo3/7x1oxxxxo/8xoxxxo1/9xoooox/8o6/15/15/15/15/15/15 x","solution":["m11","n12","l12","o9","j14"],"win_in":3}'),
	('\x32964f1b6c6cf1dc0629fe8dcaf2db9f', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"10x4/10o4/10o1x2/9xooo2/9ooxo2/8x1xxox1/13x1/11o3/11x3/10x4/15/15/15/15/15 o","solution":["m8","m9","n11","j10","h10","l13","k8","j8","l9","j7","o12"],"win_in":6}'),
	('\x28972de40732e7a331f2d904cbe0ad2a', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/2x12/2oo11/2o1x2xo2x3/1xooooxoxoo4/2oxo1x1xox4/2xx1xox1xo2o1/2o1ox1oo1x1ox1/xoxxxox1xoxxxxo/2xoxoxoxoooox1/3oxxxxox1o3/4ooox1xoxx2/8xoooox1/8x2o3 o","solution":["b12","a13","e12","a12","f12"],"win_in":3}'),
	('\xee57980377c61cb1592f48185e9a0c3e', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/15/1o13/2x1x10/1oxxxo9/3ox10/4ox9/3xooo8/15/15 x","solution":["d7","h3","i3","h1","g2","b7","e8","e9","b5","a4","f9"],"win_in":6}'),
	('\xaeb65f0a42f394f547306e998d487fcc', 'caro', 1300, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/5x9/2xxox9/3oo10/1xoooox8/2oxxoo8/1xxxox9/o2xxo9/3x11/2xo11/1o13/15/15/15/15 o","solution":["a9","a3","b10"],"win_in":2}'),
	('\x298d509a6d3221aec0a31c853bcb8ee0', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/3o11/2ox4o6/3xo1xx7/3xxox8/2x1ox9/2ooxo9/2xo11/3o11/15/15/15/15/15 x","solution":["g8","h7","g9","g7","g12"],"win_in":3}'),
	('\xaa399399957279316e820e5678f25ec7', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"9ox4/8xo5/6xxox2ox1/5oxooox1o2/5xo1xoooox1/4oxoox1oxx2/5x1xxo1o3/5ox1xx2x2/5x2ox5/4o5x4/11o3/15/15/15/15 o","solution":["l12","h8","k8","g9","e9","e11","d12","k13","n14","j10","o15"],"win_in":6}'),
	('\x6b7eb49a92d10a6eac0025e077479d88', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"5x1x7/1xooo1xoooox3/2o1xoxxxxo1oo1/oxxxxoxooxoxxx1/2oxxooxxxxo1x1/2o1oxoooxo2x1/8xoo1ox1/7ox1xxoo1/5x1o1oxoo2/6oxxxoxx2/6x1o1o4/15/15/15/15 o","solution":["j5","i4","l5","h5","m5"],"win_in":3}'),
	('\x482a4b1581029fa88ff3111b007e5296', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/5x9/1o2o1oxxx5/1x1oxxoooox4/1oooxo1xxox4/2x1o1xxooox3/3x1xoo1x1o3/4xoxxx1o1x2/3o1x9/6o8 o","solution":["d8","k8","l8","k9","k10","c8","d9","d5","d10"],"win_in":5}'),
	('\xbc3abd5cc161b2c7835753e3705c7675', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/15/15/15/5o1o1o5/4xoxxxo5/6oxo6/5oxxx6/15/15 x","solution":["h2","h1","f4","i1","d6"],"win_in":3}'),
	('\xa2af2b46a53b72c14acb9891490ce5f9', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/15/15/4oo9/4xooox6/4x1xo7/4xxoxx6/4o10/4x10/15 o","solution":["g7","h7","f8","i5","f9","f5","f10"],"win_in":4}'),
	('\x869655a4cd10a71e86a3f8f776118c6e', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/6x8/3x2o8/4o1o8/5oo8/6oxx2x3/5xxoo1x4/4xoo1xxxo3/3ox1xoo6/4x10/4o10/15/15 x","solution":["k8","j8","k9","k5","k10"],"win_in":3}');
INSERT INTO puzzles VALUES
	('\xb1e3889814407c7e8cdd0c2da545cb0f', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/15/8x2x3/9o1o3/8xxoooxo/9x1o3/11x3/7x1x1o3/15/15 o","solution":["m4","n3","n5","k2","k8","o4","j9"],"win_in":4}'),
	('\x72e86f37af7d6c89d093d3cee99a0b42', 'caro', 1700, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/10o1x2/10xo3/8x1o4/9oo4/7o1xoo3/7xoxx4/7xxxo4/7x1o5/7x7/7o7 x","solution":["i2","f2","g4","f4","f5","j1","e6"],"win_in":4}'),
	('\x747044984a43825473d0178ffb7a2104', 'caro', 1900, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/4o10/5ox8/3x1xo8/3ooxoxoxo4/3o1xxoxx5/3oxoxox6/3o2xx7/3x2x8/5oo8 o","solution":["e7","i2","j1","i1","i3","c5","e8","e5","e10"],"win_in":5}'),
	('\xcdfcb584d629c6cd8e73cc625607cf09', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/15/5o9/5x9/3x1xxo7/2ooox9/3ox10/3o2x8/15/15 x","solution":["g4","b5","a5","d2","d1","g5","e6","c6","d7","h3","c8"],"win_in":6}'),
	('\x02048227ee6501a3dcee5884a175b98e', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/6x8/5oo1x2o3/2ooxxoo1oxx3/2xxoooxxxo4/1oxxxo1xxoox3/2xx1oxxo3o2/2xxoooox2x3/1xoo1xxox1o4/o1x4oxo5/7xo6/15/15/15/15 o","solution":["k9","k8","j9","f3","l9"],"win_in":3}'),
	('\x535c6018458dadf77b5573e717ab0a1e', 'caro', 2100, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/2o3o8/2oxxxxo7/4xxo1o6/3x1xoxx6/2xooox1o6/1o2xxxo7/4xox8/3o1o9/5o9/5o9/5x9/15/15/15 x","solution":["d9","c9","b11","a12","e11","c11","e14","e15","c12","a10","f15"],"win_in":6}'),
	('\xca35f2f5fde93af83e3b15d8de677c97', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/9o5/6o2xo4/6xxox5/5oooxoo4/3o1x1xoxxo3/4xxoxoxo4/5x1xox1x3/5x1x3o3/5o1oxox4/15 o","solution":["e7","d7","f8","c5","h10"],"win_in":3}'),
	('\x4cc6c0c57293df91d278aa4302f0bacb', 'caro', 1500, 350, 0.06, 0, 0, 'caro:rule=renju', NULL, '{"game":"caro:rule=renju","position":"15/15/15/15/15/15/15/15/3oxx2x6/4oxxo7/4xooo7/5oxxx6/5o9/15/15 o","solution":["f1","f2","j5","d1","i5"],"win_in":3}'),
	('\xba7a40eaab3b08de9a35e196c9649875', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wg3,h4,b6:BKb2,Kf4,e5,f6,h6,c7,g7,b8","solution":["c7xa5","h4-g5","f6xh4xf2"],"win_in":2}'),
	('\xad3823aac627fd1caf6f781fd38a5e4e', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,d2,e3,f4,a7:Ba3,b4,h4,g7,b8","solution":["e3-d4","g7-f6","d2-e3"]}'),
	('\x0717fcd72881a3fa687743187c78c9b3', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,d2,c3,e3,g3,Ke5:Ba5,b6","solution":["e5-d6","a5-b4","c3xa5xc7"],"win_in":2}'),
	('\x30b36d455977b475e7869be2984541f5', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wd4,c5,Kg7:BKe7","solution":["g7-f8","e7xa3","d4-c5","a3xd6","f8xa3"],"win_in":3}'),
	('\xb77793f1649a2582ee69857fb47bafbb', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wb4,h4,a7:BKf4,f6,c7,b8","solution":["f4-h6","b4-c5","h6-g5","c5-b6","c7xa5"],"win_in":3}'),
	('\x9fde650e31e423dc0de2a079158c5204', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wa1,c1,e1,g1,d2,h2,a3,c3,b4,f4,e5:Bg3,d6,h6,a7,c7,e7,g7,b8,d8,f8,h8","solution":["g7-f6","e5xg7","g3xe5","h2-g3","h8xf6"]}'),
	('\x35bb3155cfe3d4763ddda0d4a06963da', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wh2,a3:BKa1,f4,h4,c5,d6,f6,a7,c7,d8,f8","solution":["h4-g3","a3-b4","c5xa3"],"win_in":2}'),
	('\xc1d833188d35cf024309dc46b3de39b5', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wg1,f2,e3,d4:Bb4,f6,e7,d8","solution":["d4-e5","f6xd4","e3xc5xa3"]}'),
	('\xaffed1b1d12ad32abab1197a04dfa068', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wh2,g5:Bf2,b6,d6,d8","solution":["d8-e7","g5-h6","e7-f6","h2-g3","f2xh4","h6-g7","f6xh8"],"win_in":4}'),
	('\xe8ac01a3df18155daf5cd36fbb4ba8b8', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:We1,g1,b2,d2,a3,c3,f4,h4:Ba5,c5,d6,h6,a7,c7,g7,d8","solution":["c3-d4"]}'),
	('\xc840df560c85cb6b54ced50e856b6957', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wf2,h2,a3,c3,c5,h6:Bf4,h4,a5,f6,g7,f8","solution":["c5-d6"]}'),
	('\x34029ed364cc1f3515229a122c7645be', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,g1,b2,f2,a3,e3,g3,b4,f4,a5:Bh4,g5,b6,f6,h6,a7,c7,b8,d8,h8","solution":["b2-c3"]}'),
	('\x7c22119701b26bbc9d320187151dd3ce', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,g1,f2,a3,e3,g3,b4,d4,f4,a5:Bh4,c5,g5,f6,h6,a7,c7,g7,b8,d8","solution":["d4xb6","a7xc5","b4xd6","c7xe5","f4xd6"]}'),
	('\xc2eeecafa430a1b9a5f2780c85964328', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wf2,b6,a7:BKa1,h4,g5,f6,h6,g7,b8","solution":["h4-g3","f2xh4","a1-e5","b6-c7","b8xd6","a7-b8","e5-h2","b8xg3","h2xf4"],"win_in":5}'),
	('\x8bd8f3874c85f9f8dcc2465da0be1274', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,e1,b2,d2,f2,a3,c3,e3,f4,h4:Bd4,a5,g5,f6,h6,a7,c7,e7,g7,d8,f8","solution":["c3xe5","f6xd4","h4xf6xh8","a5-b4","h8xc3xa5","c7-b6","a5xc7"]}'),
	('\x0be04d8d2bf4b25aa7dd1bb2257c0cde', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,e1,d2,f2,h2,c3,e3,b4,d4,h4:Bf4,a5,e5,g5,b6,f6,h6,a7,b8,h8","solution":["f2-g3"]}'),
	('\xc00f688c5c98a0f435e6ceb8253f1ac1', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:We1,b2,d2,h2,c3,e3,g3,b4,d4,h4:Bf4,a5,e5,g5,b6,d6,f6,h6,a7,h8","solution":["b2-a3","d6-c5","b4xd6","e5xc7","g3xe5xg7"]}'),
	('\xde5e176460d7898f5982a18c4354e333', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wf4,a5:Bd4,h4,a7,e7","solution":["e7-d6","f4-e5","d4xf6","a5-b6","a7xc5"],"win_in":3}'),
	('\x72eb209e587e3462b609e48a72bd4740', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wd2,a3,d4,f4,h4:Bb6,f6,h6","solution":["a3-b4","b6-a5","d2-c3","f6-e5","d4xf6","h6-g5","f4xh6"],"win_in":4}'),
	('\x075c20bae1e0320dfa43421847f7ae96', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc3,e3,h4,h6,a7:Be5,d6","solution":["a7-b8","d6-c5","b8xf4","c5-b4","c3xa5"],"win_in":3}'),
	('\xbae7f2b2f98cda9c48043d15ad3fa80a', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc1,e1,c3,h6:BKd4,g7,f8","solution":["d4xa1"]}'),
	('\x198ad5376fb52b0c33d0c6f77a4f02e0', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc3,h6:BKh2,f6,f8","solution":["f6-g5","h6xf4","h2xe5xa1"],"win_in":2}'),
	('\x2c62478b5688b8233b56b256c4fbf640', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,c1,e1,g1,a3,c3,e3,g3,b4,f4,h4:Bd4,a5,g5,d6,f6,h6,c7,e7,g7,d8,h8","solution":["e3xc5"]}'),
	('\x0746eeef7e33aa74ec8e2c91ce98418a', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,c1,e1,g1,a3,g3,h4,c5:Be3,e5,d6,f6,h6,c7,e7,g7,d8,h8","solution":["e1-d2"]}'),
	('\x0b7a30bbeb286a7e963732fea090e71f', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,c1,a3,g3,h4,Kb8:Bd2,e3,f6,e7,g7,d8,h8","solution":["g3-f4","e3xg5","c1xe3"]}'),
	('\xe46f29427125902445af0098f9e247d3', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wg3,h4,d6:Ba3,e3,f6,h6,a7,g7,b8","solution":["a3-b2","d6-e7","f6xd8","g3-f4","e3xg5","h4xf6xh8","b2-a1","h8-g7","a1xh8"],"win_in":5}'),
	('\x973305c57510ee93ec635e556aa524f1', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:WKh4:BKc1,b2,d4,f4,h6,a7,b8","solution":["b2-a1","h4-e7","c1-a3","e7-d8","b8-c7","d8xb6xe3xg5","h6xf4"],"win_in":4}'),
	('\xc900d2403252dd6cdaf30487700bd5c8', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wa1,c1,g1,f2,h2,a3,b4,f4,a5:Bb6,d6,c7,b8,d8,f8,h8","solution":["d6-c5","b4xd6","c7xe5xg3xe1"]}'),
	('\x058040bfadb66181c9887b68ec4e67e2', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc1,g1,b2,Kd8:BKh4,a7,g7,f8","solution":["g7-f6","d8xg5","h4xf6xa1"]}'),
	('\xdac91258df1e15e2c7c830f91c435cb6', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wf4,g5:Bc5,Kg7,f8","solution":["g7-h6","g5-f6","h6xe3","f6-e7","f8xd6"],"win_in":3}'),
	('\x9c45bbdfc97c886da36493c5880d147a', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc1,g1,b2,e3,d4,h4:Bb4,g5,b6,a7,g7,b8,d8","solution":["g7-h6","h4xf6","b4-c3","d4-e5","c3xa1"]}'),
	('\x5aa574e956d1179eaa6e52167ed72205', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,e1,f2,a3,f6,Kg7,Kb8:Bb2,a5","solution":["a3-b4","a5xc3","c1xa3","c3-b2","a3xc1"],"win_in":3}'),
	('\x8506599c12ac6cf413e457811f41a17f', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wa1,e1,g1,b2,d2,h2,g3,b4,d4,a5:Bg5,b6,d6,a7,c7,g7,b8,d8,f8,h8","solution":["b6-c5","d4xb6","a7xc5xa3xc1xe3"]}'),
	('\x81240aaff1eaaf5124ca4530e48d3fe1', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,e3,g3,d4,h4,a5,a7:Bd6,f6,c7","solution":["a7-b8","d6-c5","b8xe5xh8","c5-b4","a5xc3"],"win_in":3}'),
	('\x84f52aa6cab7eb5801d5cd124fbf075d', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:WKe1:BKd4,Kf4,c5,h6","solution":["c5-b4","e1xa5","d4-c3","a5xd2xg5","h6xf4"],"win_in":3}'),
	('\x43da7c2a907dede125703a1252c1fcb5', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wd2,g3,a5:Bd4,e5,d6,f6,h6","solution":["d6-c5","g3-h4","h6-g5","a5-b6","c5xa7","d2-c3","d4xb2"],"win_in":4}'),
	('\x3e71c3fa1c2cf027b8f8932ea2119f59', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wg3,c5,Kg7:Bh2,a3,Kb6,a7,e7","solution":["b6xd4xh8","g3-f4","e7-f6","f4-e5","f6xd4"],"win_in":3}'),
	('\x3c1e269f463a67ee5bf99d6f047b8291', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc1,e1,g1,d2,h2,c3,g3,d4,f4:Be5,b6,d6,h6,c7,e7,g7,b8,d8,f8","solution":["g7-f6"]}'),
	('\x0095bc6df4f89248afc1f7b7d904499f', 'draughts', 2100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc1,h4,b6:Bd4,h6,b8","solution":["d4-e3","b6-a7","e3-f2","c1-d2","f2-g1","d2-c3","g1-c5","c3-d4","c5xe3","h4-g5","h6xf4"],"win_in":6}'),
	('\x087933289c4ad3170d1f903eeafb24a1', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,c1,e3,Kd4,f4,h4,h6:Ba3,b4,f8","solution":["h6-g7","f8xh6","h4-g5","a3-b2","a1xc3xa5"],"win_in":3}'),
	('\x901403b75c5b8ce8ac620e80330b3ac0', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:We1,g1,b2,f2,a3,e3,g3,b4,f4:Bc5,e5,b6,d6,f6,h6,e7,g7,b8","solution":["b4-a5","f6-g5","a5xc7"]}'),
	('\x28fdb08392138ded4a1afff12fa274cf', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wd2,f2,g3,a5,b6,Ka7:Bd4,c5,e5,g5","solution":["a7-b8","c5xa7","b8xf4xh6","d4-e3","f2xd4","a7-b6","a5xc7"],"win_in":4}'),
	('\x8cbcd0f2fd65bbbee0dc3807de648cb2', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:We1,d2,d4,f4,a5:Bd6,f6,h6","solution":["d4-e5","f6xd4","f4-g5","h6xf4","d2-e3","d4xf2","e1xg3xe5xc7"],"win_in":4}'),
	('\x544425db687bf5b579d6488bf8407191', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wh2,c3,f6:Ba3,h4,h6,c7","solution":["c7-d6"]}'),
	('\xfed127a7bd462ebe1af1888db31dc0cc', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:We3,e7:BKc3,h4,a5,h6,b8","solution":["c3-f6","e7xg5","h6xf4xd2"],"win_in":2}'),
	('\x5b674af8321a5b766ffd502e30b90161', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:We1,g1,b2,f2,a3,c3,e3,f4,h4:Bd4,c5,e5,d6,h6,e7,b8,f8,h8","solution":["g1-h2","e5xg3","c3xe5xc7","b8xd6","h2xf4"]}'),
	('\xbf349d2680a546a13c31746d0001403e', 'draughts', 2100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wg1,e5,Kh6:Bh2,a3,e3,c7","solution":["h6xc1","c7-b6","e5-f6","b6-c5","f6-g7","c5-d4","g7-h8","d4-e3","c1xg5","a3-b2","h8xa1"],"win_in":6}'),
	('\x768308d747fb76b1b73ad11d9791ff6c', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,c1,c5,d6,Kd8:Bb6,h6","solution":["c5xa7","h6-g5","d8xh4"],"win_in":2}'),
	('\x2105e7b0a77da2ec6b46c5ac6e254c97', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,d2,f2,Kc3,e5:Ba3,g3,a5,d6,e7,b8","solution":["f2xh4"]}'),
	('\x4aae51b1441d0e7435882a9e4455ccb4', 'draughts', 2100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc1,d2,h6:Ba3,a5,b6,d6,e7","solution":["e7-f6","d2-e3","b6-c5","e3-f4","d6-e5","f4xd6xb4","a5xc3","c1-b2","c3xa1","h6-g7","f6xh8"],"win_in":6}'),
	('\x49a04a2cdcf867e7d4511c9ef673cd2b', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,h2,d4,a5,g7,Kb8:Bf6,c7","solution":["g7xe5","c7-b6","a5xc7"],"win_in":2}'),
	('\xdae89fccb633e422912c7a49d00b0985', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc3,c5,c7:Bf6","solution":["c7-d8","f6-e5","c5-d6","e5xc7","d8xa5"],"win_in":3}'),
	('\xaad7ee799840586774d8c49c7f4512d2', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wg1,h2,c3,d4,a5:Bg3,f4,g5,b6,c7","solution":["d4-e5","f4xd6","h2xf4xh6"]}'),
	('\x5f20fefec03dfce8f5fe05e4ac609b9b', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"B:Wc1,e1,b2,d2,f2,e3,g3,d4,e5,g5:Bh4,a5,h6,a7,c7,g7,b8,d8","solution":["h6xf4xh2"]}'),
	('\x9a8b431300cf25126290aefb715da846', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,c1,e1,g1,f2,h2,a3,c3,d4,h4:Ba5,g5,b6,d6,f6,h6,g7,b8,d8,f8","solution":["d4-e5","f6xd4xb2","h4xf6xh8","b8-a7","a1xc3","d6-e5","h8xd4","b6-c5","d4xb6"]}'),
	('\xc505b8890ed30be29b9ccd92f443f56e', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,e1,g1,Kb2,a3,f6:Bb4,c5,b6,f8","solution":["b2-d4","c5xe3","a3xc5xa7","e3-f2","g1xe3","f8-e7","f6xd8"],"win_in":4}'),
	('\x8eb312cf924aad362dc9e1c338839e0e', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:We1,h2,b4,Kh6:Bg3,f4,a7","solution":["h6xe3","g3-f2","e3xg1","a7-b6","g1xa7"],"win_in":3}'),
	('\x5027d9d63b72e01d57728f3ed734687d', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wa1,c1,e1,d2,h2,a3,c3,g3:Bd4,e5,g5,b6,c7,g7,b8,d8,f8","solution":["g3-h4"]}'),
	('\x1424ed6b357899beb2b83fb71105db23', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts', NULL, '{"game":"draughts","position":"W:Wc1,e1,a3,c3,g3,f4:Bc5,d6,f6","solution":["g3-h4","d6-e5","f4xd6xb4","f6-e5","h4-g5","e5-d4","c3xe5"],"win_in":4}'),
	('\xfcce0c353eaa6593f691c02f0118e02a', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W11,22,25,33,35,48,50:B24,29","solution":["25-20","29x38","20x29","38-42","48x37"],"win_in":3}'),
	('\x010b0c07d799ff0d232651b723f0a9f8', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W21,32,37:B1,2,3,6,8,13,18,23,33,K45","solution":["23-28","32x23x12","8x17x26","37-32","26-31","32-27","31x22"],"win_in":4}'),
	('\x6f77857c440bceb5cb2e9cb56526f14b', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W14,16,18,22,25,33,47,50:B26,45","solution":["14-10","26-31","10-5","31-36","5-41"],"win_in":3}'),
	('\x76ae1db03ae79b15c9f15ecf00d5d9b6', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W14,16,36:B1,3,4,K7,13,22,34,35","solution":["22-27","16-11","7x16","36-31","27x36","14-9","3x14"],"win_in":4}'),
	('\xa63a573c485e59f703bb42b3f95da37a', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W10,17,26,36,K43,48,50:B35,45","solution":["43-49","35-40","49x35"],"win_in":2}'),
	('\xc98e739b4c698b0c3c3723822e65fb54', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W12:B6,9,13,16,34","solution":["6-11","12-7","11x2"],"win_in":2}'),
	('\x419801f9204f0fb0c6708fb6caf09d82', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK1,15,K23,42,47:B5,K31","solution":["23-14","31x48","47-42","48x37x10","15x4","5-10","4x15"],"win_in":4}'),
	('\x9e2da57f408bd2d722c6687596ccafa2', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W15,K25,33,K39,47:B5,K8","solution":["15-10","5x14","25x3x26"],"win_in":2}'),
	('\x82a3749c7f92621141901013175b29f0', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W25,27,28,32,37,42,43,48,50:B3,4,8,12,16,21,23,24,26,45","solution":["23-29"]}'),
	('\xf1b852c1bc12565fbf31770bfff583e8', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W31:BK8,16","solution":["16-21","31-26","8-17"],"win_in":2}'),
	('\xd4826cfa08ae25fddd711d4c216dc63a', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W15,25,K37,46,48,50:B18","solution":["37-28","18-22","28x17"],"win_in":2}'),
	('\xd6e0656c386341251b31a74e25d01136', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W11,47,48,K50:B34,36,38","solution":["50-44","38-42","48x37","36-41","37x46","34-39","44x33"],"win_in":4}'),
	('\x1c1af54a9f122885f70a76cbb9784276', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK14,20,30,36,37,42,48,50:B4,26,27","solution":["37-31","26x37","42x31x22","4-9","14x3"],"win_in":3}'),
	('\x5e6fcd5bef9b9452e564f259b2750f64', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W10,21,33,39:B6,12,18,30,K50","solution":["12-17","21x12x23","30-34","39x30","50x28x19x5","30-24","5-14","24-19","14x46"],"win_in":5}'),
	('\x0bfbc5526d1b77bb475051fcfe3e8995', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W14,15,17,27,32,37,43:B4,5,16,18,28,K35","solution":["4-9","32x23x12","9x20","15x24","35x13x31x48x34x1","17-11","16x7"],"win_in":4}'),
	('\xde06deff47257b064d1798c6531217ba', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W22,36,50:B2,10,16,23,26,30","solution":["16-21","50-44","30-34","36-31","26x37","22-17","21x12","44-39","34x43"],"win_in":5}'),
	('\x8fd82be361a150df38246258f3e42d16', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W23,28,K32,47:B13,31,36","solution":["28-22","13-18","22x13","36-41","47x36x27"],"win_in":3}'),
	('\xa21ce916884b370584aa6f382a582326', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W6,21,34,36,42,48:B1,16,22,27,29","solution":["34x23","22-28","21x32"]}'),
	('\xb8125d988091121443f688561d623fb7', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W18,22,23,28,34,36,40,41:B4,8,21,K24,25,26","solution":["23-19","24x13","18x9"]}'),
	('\xa5b9e94357d0492bbab402f484ba479e', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK4,K21,26,36,45:BK1","solution":["21-17","1-7","45-40","7x45","4-18","45x12x21","26x17"],"win_in":4}'),
	('\x20195834bbd7cb64c6064310a5553aea', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK21,26,35,K49,K50:BK10","solution":["50-28","10x32x16","26-21","16x43","49x38"],"win_in":3}'),
	('\xd818a04e7282ac035d71b18201b83089', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W24,27,32:B1,2,3,4,5,K7,14,K50","solution":["50-22","27x18","7x23x37","24-19","14x23"],"win_in":3}'),
	('\x0e7796952e38a95d4d5d49d2ef2b7aa9', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W25,30,31,32,35,36,37,38,46,49:B3,7,8,9,12,14,17,20,23,26","solution":["30-24"]}'),
	('\xe947671683794dff66ea4718b4c7307e', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK5,15,26,35,36,46,49:B22,38","solution":["26-21","38-42","5-37","42x31","36x27x18"],"win_in":3}'),
	('\xe6b8d8ea9d194cf200ce8e397a0c78b7', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W24,45:B1,2,3,6,9,11,13,16,18,21,K49,K50","solution":["50-33","24-19","13x24","45-40","49x35"],"win_in":3}'),
	('\x58f0a8326a7457939aa00826d7bb5037', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK9,35,37,47,49:B33","solution":["49-43","33-38","43x32"],"win_in":2}'),
	('\x862965d5078e17039f48097aede47cad', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W18,34,41:B1,2,3,4,13,25,26,30","solution":["30x39","18x9","4x13","41-37","13-18","37-32","18-22","32-27","22x31"],"win_in":5}'),
	('\x3fbeac3f10342be9446ed9f95f033f92', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK21,24,25,35,K36:BK5","solution":["36-41","5x46","21-32","46x19x30","35x24"],"win_in":3}'),
	('\x89c8e9e775cf797c8f706a94277ea4b9', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W21,31,36,37:B1,2,6,13,16,17,29,33,35,K49","solution":["17x26","31-27","49x21","36-31","29-34","37-32","26x37x28"],"win_in":4}'),
	('\xc022d29ae8a3ed7bb4c4c8b6262fb810', 'draughts', 2100, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W16,34,42:B12,24","solution":["16-11","12-18","11-7","18-22","7-1","22-28","42-38","24-30","34x25","28-32","38x27"],"win_in":6}'),
	('\x5ca8550c4bf6e4fb1d0df3328fadb597', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W19,23,34,36,43,48:B3,8,14,17,21,25,37","solution":["14-20"]}'),
	('\x78f15d6f10b801e0eece1adbcbe36fd7', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W14:B3,25,29,K49","solution":["49-32","14-9","3x14"],"win_in":2}'),
	('\x95d78edc6b54c95229426755b6bd626a', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W34,39,43,44:B1,2,3,7,8,13,14,K19,K24","solution":["24-33","39x28","19x32x49x40x29"],"win_in":2}'),
	('\x65c3b4c4e68d126af35839ea56b95fb5', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W27,32,34,35,37,38,39,40,43,45,47,48,49,50:B2,3,4,5,7,8,9,13,14,17,18,20,24,26","solution":["27-22","17x28","32x23x12x1","24-29","34x23","8-12","1x18"]}'),
	('\x16670026de60bdea2a87e583c8cafd3f', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W16,24,39,47,50:B25,32","solution":["47-42","25-30","24x35","32-37","42x31"],"win_in":3}'),
	('\xc1eb500aaaf3f0d25f853066311838ad', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W18,25:B1,3,4,5,14,36,K48","solution":["3-8","25-20","14x25","18-12","8x17"],"win_in":3}'),
	('\x57a530add471dabf6f00ba2772430ef5', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W25,28,32,35,36,38,39,42,45,47,48,49,50:B3,8,9,10,14,15,16,18,19,20,23,24,37","solution":["42x31"]}'),
	('\xe48f88696e2453a4bac634e78865a364', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:WK5:B7,8,12,K41,K43","solution":["41-46","5-10","46x5"],"win_in":2}'),
	('\x22cc7196bb34de0326a7e3a3175e68ca', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W18:B1,2,4,20,21,35,39","solution":["2-8","18-12","8x17"],"win_in":2}'),
	('\xb2dda5a13a1e9070201619bd88d1e704', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W21,K32,33,34,38,39,47:B18,22,24","solution":["32-28","24-30","34x25","18-23","28x6","23-28","33x22"],"win_in":4}'),
	('\xf32b30cc02d6707589697fb0f78a40a4', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W20,34:B1,14,16,K24,32","solution":["14x25","34-29","24x47"],"win_in":2}'),
	('\x265550901995098c2d14c35f2fb68d87', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W25,K28,32,33,35,37,38,39,44,47,49:B2,3,4,7,10,12,16,19,21,23,24","solution":["21-27","32x21","23x32x43x34","49-43","16x27"]}'),
	('\x4239ab5b979635b16eb2ea7fa46432ea', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W25,31,32,33,34,38,39,40,42,43,44,45,46,48,49,50:B1,3,4,5,6,7,8,9,10,14,16,18,20,22,23,24","solution":["33-28","22x33","39x28x19x30"]}'),
	('\xbd0ce752176de7022ba6d787d50a6abf', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK12,24,25,32,47:B13,15,16","solution":["32-27","15-20","25x14","16-21","27x16","13-18","12x45"],"win_in":4}'),
	('\xb54c95bc312912e2fb2d2756129452b4', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W15,33,36,44:B9,19,23,26,35","solution":["9-14"]}'),
	('\x9c4e3ed7a03627eb737f11bba0323450', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W22,24,25,26,28,31,32,K33,38,39,41,43,45,47,48:B13,16,18","solution":["24-19","18x27x36","19x8","16-21","26x17"],"win_in":3}'),
	('\xaf01634aeefaeca3cfdb0ebcfdd3f293', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W25,26,28,29,30,33,35,36,37,40,47,48:B7,8,11,12,13,14,17,18,19,20,24,27","solution":["27-31","36x27","17-21","26x17x6","7-11","6x17","12x21x32x23x34x45"]}'),
	('\xd8d2de009c3f4e53c8c01fa9de6a46b7', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK1,24,28,47,48:B12,18,37","solution":["28-22","18x27","1x18x31x42"],"win_in":2}'),
	('\x64493e137f05c952e55c26ff04a8d73b', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W15,26,31,36,42,K43:B4,16,17,27","solution":["43x21x3","4-9","3x20","16-21","26x17"],"win_in":3}'),
	('\xbb87ce53adadd9c3429a2a563d3e368b', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK21,37,39,48:B23","solution":["39-33","23-28","33x22"],"win_in":2}'),
	('\xac8489629f3ae6d7cb295e7a8371b25a', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W31,39:B1,3,4,11,27,28,36","solution":["28-33","31x22","33x44","22-18","3-8","18-12","8x17"],"win_in":4}'),
	('\x238302b5e410b34f4152134f2528e6e4', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W20,26:B1,3,4,17,28,36,K46","solution":["28-33","20-15","46-10","26-21","17x26"],"win_in":3}'),
	('\xc2ec66e4a73aaee57fd845e4e7dcced0', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W16,25,26,27,33,34,35,36,38,43,44,48,49:B2,3,4,6,7,10,12,14,15,17,19,23,24","solution":["23-29","34x23","19x28x39x50","38-33","50x22x31"]}'),
	('\x366cd451706104f5e61d3647f9c98c5c', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W30:B3,4,6,7,K13,19,38","solution":["19-24","30x19x8","3x12"],"win_in":2}'),
	('\x7d7e06b175f835c369ff7a53b2aaabe2', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W6,21,27,33,43,45:B18,34,40","solution":["6-1","18-22","27x18","40-44","33-29","34x23x12","1x40x49"],"win_in":4}'),
	('\x9bd9a5558a18bb59dfffd4149f5f5544', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:WK6,7,23,39,43,45,47,48,49,50:B24","solution":["7-2","24-29","23x34"],"win_in":2}'),
	('\x60f95c7b10729a63be17197acdc600ee', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"B:W18,27,37,50:B3,7,8,28,K30,40,45","solution":["40-44","50x39","30x48x31x22x13"],"win_in":2}'),
	('\x051cbd63e984ea59ac6fbfc9fa471d36', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W26,28,32,33,35,36,37,38,39,40,42,43,44,45,47,48,49:B1,2,3,4,6,9,10,12,14,15,16,18,19,20,23,24,29","solution":["35-30","24x35","33x24x13x22","2-7","28x19"]}'),
	('\x637e529a55bdec38b224efba0a84142c', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W16,17,26,27,35,37,50:B23,45","solution":["37-32","23-29","35-30","29-33","32-28","33x22x31","26x37"],"win_in":4}'),
	('\x732abff5a221c65d653d4607d835c025', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=international', NULL, '{"game":"draughts:rules=international","position":"W:W6,26,27,32,35,K38,39:BK50","solution":["38-33","50-45","6-1","45-50","1-45","50-44","39x50"],"win_in":4}'),
	('\x967b101abc0d66afa154ff722a65e435', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:W17,21,27,31:B8,10,18,19","solution":["27-23","18x27","31x24x15x6"]}'),
	('\x2511e20cb1ec92a0c3ccdcc855636e5a', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK1,K8,K14:BK26","solution":["14-18","26-31","18-23","31-26","23x30"],"win_in":3}'),
	('\xbbbc168f23ef01e68db90278dc422aeb', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:W13,19,22,25,27,28,31,32:B1,3,6,7,8,11,14,15,16,26","solution":["15x24"]}'),
	('\xd3ba9097a2c023bf5129782f5b9f756e', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:W12,19,20:B1,3,8,K9,11,22","solution":["3-7","12x3","9-6","3x10","6x15x24","20-16","11x20"],"win_in":4}'),
	('\x2f56c2f817db87fbcb3a17d184c3a91d', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:W5,7,21,22,31:B19","solution":["31-27","19-23","27x18"],"win_in":2}'),
	('\x55b2218a281ada8d3d50bdc1c04aa921', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK9:B3,K18,K21,K22","solution":["18-14","9x18x25","21x30"],"win_in":2}'),
	('\xafee766df23596bf59f2d0d21b9c786e', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK3,5,K7,30,32:B1,K18,21,23,K26","solution":["32-27","23x32","30x23x14"]}'),
	('\xd046667efbf5c212c391489c9cc6d89c', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK19,K23,K30:BK28","solution":["19-24","28x19x26","30x23"],"win_in":2}'),
	('\x15d18d77e7ecd4842f4fd9a7b30cfcf2', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK16,22,27,32:B13,15,18,19,25","solution":["19-23","16-11","23-26","27-23","18x27"]}'),
	('\x22931d59227b89e6d37effa8250341f8', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:W12,K20:BK3,K18,K23","solution":["23-27","20-16","18-15","16-20","15-11","12-8","3x12","20-16","11x20"],"win_in":5}'),
	('\xc8bea1988ae707c75db9ff67e72cbade', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK10,12:BK3,K16,K18","solution":["18-15","10x19","16x23","12-8","3x12"],"win_in":3}'),
	('\x1cfe868e7c729ef66a29673f8a8593be', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:W19,20,21,23,24,25,27,31,32:B3,4,8,10,11,12,13,14,16","solution":["25-22"]}'),
	('\x8857bc49c31465952035b2bbb64373c0', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK13,K16,K19:BK26","solution":["13-17","26-31","19-23","31-26","23x30"],"win_in":3}'),
	('\x36f8bddf5831af7339dfad090a2f1a47', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK5:BK8,K10,K15,K23","solution":["10-6","5-1","23-19","1x10","15x6"],"win_in":3}'),
	('\x68df9470e992d56f2004c7913172d723', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK2,K10,14,K22:BK5,13","solution":["14-9","5x14x7","2x11","13-17","22x13"],"win_in":3}'),
	('\xa371b73043e0d54ecf02dbc47d0cf074', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK2,K9,K14,K18:BK11,K26","solution":["18-15","11x18","14x23x30"],"win_in":2}'),
	('\xedaa2a7f46622799a7dab2cabd019647', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:W9,19,21,25,29:B2,3,5,10,11,14,K18,K31","solution":["31-26","25-22","18x25","29x22","26x17","19-15","10x19","9-6","2x9"],"win_in":5}'),
	('\x4a068444db7387679423c8687dea6df1', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:W5,K8,K11:B4,K19","solution":["11-7","4x11","7x16x23"],"win_in":2}'),
	('\x951e40f6516af1d623e1c91f7d2ec06d', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK11,16,30:B12,K17","solution":["11-15","12x19","15x24"]}'),
	('\xf82727df60f6c6c4b6f7844254d74854', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK4,K19:BK31","solution":["19-23","31-26","23x30"],"win_in":2}'),
	('\xa96c88de2542f915db051a44a1657725', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK18,K23:BK10","solution":["18-14","10x17","23-18","17-13","18-14","13-9","14x5"],"win_in":4}'),
	('\x15aabdd57f2c648e34c392dc4f6b2844', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK3,K9,16:B7,K25,K26,K32","solution":["7-10"]}'),
	('\x089c6262aedf3bcbe35e297404d59b42', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK11:BK22,K28","solution":["22-18","11-7","18-15","7-2","15-10","2-7","10x3"],"win_in":4}'),
	('\x861ccdfbf4270aed45e837881c5a2b42', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK8,19,21,26,27:B5,10,11,14,18,K25","solution":["11-15","26-22","15x24x31"]}'),
	('\xcd945b29b5d2a52f734fd0dd5235c9bd', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK12,21:BK13,K15,K26","solution":["15-11","21-17","13x22","12-8","11x4"],"win_in":3}'),
	('\x47f53ab202f277396fa2a89cf60f843a', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK11,K17,K27:BK30","solution":["17-22","30-25","22x29"],"win_in":2}'),
	('\xee739b2809f756538c91a03a814e1eea', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:W13,17,21,22,23,24,26,27,28:B6,7,8,10,11,14,15,16,19","solution":["16-20"]}'),
	('\x15bce54975719f617ace0561e22aee20', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK2,K13:BK4,K10,K18,K19,K23","solution":["18-14","2-7","10x3","13-9","14x5"],"win_in":3}'),
	('\xbfee096c1d568a05f773bb251f961f75', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK3,13,18,23,31:B1,6,9,11,28","solution":["23-19"]}'),
	('\x59fab7fa918b0118ee940ab7cccd10c6', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:W10,K11,K19:BK31","solution":["19-23","31-26","23x30"],"win_in":2}'),
	('\xf9072034ce226cc8e4164728595b9bce', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK2:B5,22,K24","solution":["24-19","2-7","19-15","7-2","15-10","2-7","10x3"],"win_in":4}'),
	('\xf664ae60a015a2e9b32adc3b00d57737', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK1,11,17,31:B13,K22,24,K32","solution":["22-18","17-14","18x9"]}'),
	('\xd1672ac10486c4f7acdecdafa1cdb087', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:W19,20,21,22,23,24,28,29,31:B6,7,8,10,11,12,13,14,16","solution":["22-18","14-17","21x14"]}'),
	('\xb5c33a899940483d093479baa3398772', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK8,14,15,24:B11,17,K23","solution":["15-10","17-22","8x15"]}'),
	('\xd579204ea8e76e60a86b1baa9121568d', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK3,K11,K15:BK6,K23","solution":["15-19","23x16x7","3x10x1"],"win_in":2}'),
	('\xef8bf4be13c788efa5f1828c22628000', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:W19,20,21,22,23,24,25,32:B5,7,8,9,10,11,12,14,16,28","solution":["9-13"]}'),
	('\xdb439e0f2eb2a3e900eeb4ed4e0f4635', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK10,K19:BK11,16,K23","solution":["11-15","19x26","15x6"]}'),
	('\x61f9001b1d6dfd04122f715f55732e46', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK28:BK9,24","solution":["24-27","28-32","27-31"]}'),
	('\xcf4bbcec4776baeb0a49b4ce6c386d2b', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK23:BK15,K16","solution":["16-20","23-27","20-24","27x20","15-19","20-16","19x12"],"win_in":4}'),
	('\xda715357ebf7f9d4df2913f3b573240a', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK6,K7,K22,K23:BK28","solution":["23-27","28-32","6-10","32x23","22-18","23x14","10x17"],"win_in":4}'),
	('\x64aa850060a4579e91af2e962cb27893', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"W:WK3,K9,14,19,21,27,30,32:B11,20,22","solution":["21-17","20-24","27x20","11-16","20x11","22-25","30x21"],"win_in":4}'),
	('\xcb67972fa8f23a9407ad8e0641c24f68', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:WK2,16:BK9,K11,K19,K23,K27","solution":["19x12","2-7","11x2"],"win_in":2}'),
	('\x8661d973e7f0d685a7409b23c3622afa', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=english', NULL, '{"game":"draughts:rules=english","position":"B:W18,20,22,23,26:B7,9,11,13,14","solution":["7-10","20-16","11x20","18-15","10x19"]}'),
	('\xb8006020615be0aba8005c6019a6fa8d', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wd2:Ba3,c7,d8,f8","solution":["c7-d6","d2-c3","d6-e5","c3-b4","a3xc5"],"win_in":3}'),
	('\xb025d967a0cc79a32ead0f044310f536', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wd2,c3,f4,a7:BKg1,f6,h6,b8","solution":["g1-h2","f4-g5","h6xf4","c3-d4","f6-e5","d4xf6","f4-e3","d2xf4","h2xe5xg7"],"win_in":5}'),
	('\xa417d1d3058b32290365837e7478a6f4', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wh2,c5:BKa1,f2,f4,f6,g7,b8","solution":["b8-c7","h2-g3","f4xh2","c5-b6","c7xa5"],"win_in":3}'),
	('\xd5751bf1dc4a053ab6b878514526d987', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wa1,c1,e1,g1,d2:Bb4,f4,a5,b6,d6,f6,d8","solution":["d2-c3","b4xd2","c1xe3xg5xe7xc5xa7"]}'),
	('\x2fe622535df1dfa77920d50f26ac2c68', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wf4,h4:Ba3,c5,h6,c7,b8,d8,f8","solution":["c5-d4","h4-g5","f8-e7","f4-e5","d4xf6xh4"],"win_in":3}'),
	('\xaf149f65868c97af175ebceaea0a3bd8', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:We1,f2,h2,a3,e3,h4:Bc3,g5,f6,a7,g7,b8,h8","solution":["e1-d2","c3xe1xg3","h2xf4xh6xf8"]}'),
	('\x4e96b43d4ad5f97ead0bb3e88146ba74', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wh4,a5,c5:BKg1,f4,e5,d6,c7","solution":["g1xb6","h4-g5","f4xh6"],"win_in":2}'),
	('\x57f39361cbfaae604216afae26833399', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wb2,f2,h2,g3,d6:Bh4,c7,g7,b8","solution":["d6-e7","g7-f6","e7xg5"]}'),
	('\xf86f108f024f2aa727afc8052ba63071', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wb2,f2,d4:Bc3","solution":["b2-a3","c3xe5","f2-e3","e5-d4","e3xc5"],"win_in":3}'),
	('\xef54b7f254019623fa9bf0bbdfa99a10', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wa1,e1,f2,a3,c3,e3,g3,f4,a5,g5:Bc5,e5,b6,d6,h6,c7,e7,g7,h8","solution":["a3-b4"]}'),
	('\x8118c3cba4248b77e8923b589815543c', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wb2,a3,Kh4:BKe1,b6","solution":["a3-b4","e1xa5","h4-e1","b6-c5","b2-c3","a5xd2","e1xb4xd6"],"win_in":4}'),
	('\x54ba75dfde62d712174b6b5d19ac87b3', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wg1,f2,a3,c3,e3,g3,h6:Bh4,c5,e5,b6,d6,g7,f8","solution":["e3-d4","c5xe3","f2xd4xf6xh8","h4xf2","g1xe3"]}'),
	('\x139028d9f5cf33960b1cafe1d5303c54', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wa3,b4:Bh4,c5,c7","solution":["c5-d4","b4-a5","h4-g3","a3-b4","g3-h2","b4-c5","d4xb6"],"win_in":4}'),
	('\x91e6ffb7fd7e367cadeac1415f102af0', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wf2,a3,c3,b4,d4,h4:Ba5,g5,f6,h6,e7,g7","solution":["g5-f4"]}'),
	('\x9cf83b6693ce828887ab20662abc3a7a', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wa3,c3,e3,d4,h4,c5:Bg3,a5,f6,h6,e7,g7","solution":["g3-h2","c3-b4","a5xc3xe5"]}'),
	('\x5098fff701112b21ae005b2bd500316f', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wc1,d2,d4,h6:Bb4,d6,f6","solution":["d4-e5","d6xf4","d2-c3","b4xd2","c1xe3xg5xe7"],"win_in":3}'),
	('\x3b931b3e446d06947e5a9d8d1bd7a969', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wg1,f2,a3,f4,a5,Kb8:Bg7","solution":["f4-g5","g7-h6","b8-f4"],"win_in":2}'),
	('\xa69141394f8aeeccb8a326f86d6d42ec', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wa3,c3:Bg3,a5,c5,d6,f6,e7","solution":["c5-b4","a3xc5","d6xb4xd2"],"win_in":2}'),
	('\x1e8480d99066ef58ecfadaf96553d99b', 'draughts', 2100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wg3,b4,a5:Be5,a7,b8","solution":["a7-b6","a5xc7","b8xd6","g3-h4","e5-f4","h4-g5","f4xh6","b4-a5","d6-c5","a5-b6","c5xa7"],"win_in":6}'),
	('\xdd99de46ece25f09d6671185a4e6b269', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wa3,e3,g3,b4,d4,f4,h4,a5:Bc5,e5,b6,f6,h6,c7,e7,g7","solution":["f4xd6xb8","e7-d6","b8xf4","h6-g5","f4xh6xf8","f6-e5","b4xd6xf4","b6-c5","d4xb6"],"win_in":5}'),
	('\x530e2518165765cb43adb4f714b811bf', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wd2,f2,a3,c3,e3,g3,f4,h4:Ba5,c5,e5,b6,d6,h6,c7,g7","solution":["h4-g5","a5-b4","c3xa5"]}'),
	('\xd8634f214a8d493fded202269edd0bf4', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:WKa1,c1,d2:Bb4,f4","solution":["d2-c3","b4xd2","c1xe3xg5"],"win_in":2}'),
	('\x50b7ab62a651381a4cc44971e5889a2f', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wh4,c5:Be3,f6,g7,b8,f8","solution":["b8-c7","h4-g5","f6xh4","c5-b6","c7xa5"],"win_in":3}'),
	('\x1747859c95924aab9a7c9b78be3140e6', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wf2,g3,c5:BKc1,a5,e5,a7,c7,b8,h8","solution":["e5-d4","c5xe3","c1xf4xh2","f2-e3","h2-e5","e3-d4","e5xa1"],"win_in":4}'),
	('\x4d8a167bb7f4c84610e3364d5e72d4e5', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wf4,a5:BKa3,c3,a7,e7,d8,f8,h8","solution":["e7-f6","a5-b6","a7xc5","f4-e5","f6xd4"],"win_in":3}'),
	('\x6fcdbeb2e0585d4a50067d5d071aa31e', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:We1,d2,h2,a3,c3,g3,h4:Bf4,a5,e5,b6,d6,f6,e7,b8","solution":["c3-d4"]}'),
	('\x54e52b5a62afa6638594540c95884ebb', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:We1,h2,a3,h6,Kh8:Bc3,d4,a5,c5,e5","solution":["h8-f6","e5xg7","h6xf8xb4xd2","d4-c3","d2xb4","a5xc3","h2-g3","c3-b2","a3xc1"],"win_in":5}'),
	('\x40a7bd1438790cf86a3780709e2eb28e', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:WKa1,Kc1,f2,g3:BKf8","solution":["a1-g7","f8xh6","f2-e3","h6xd2","c1xe3"],"win_in":3}'),
	('\xc8318f21f4b9a45107d014b390c174ad', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wc1,e1,g1,b2,h2,c3,e3,g3,d4,h4:Ba5,b6,d6,f6,h6,c7,g7,b8,f8,h8","solution":["a5-b4","c3xa5","f6-g5","h4xf6","g7xe5xc3xa1"]}'),
	('\x066ea7bde167bb1623aa3bb919870041', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wd2,g3,f4,g5:BKd4,d6,h6,c7,b8,f8,h8","solution":["d6-e5","f4xd6","h6xf4xh2","d2-e3","d4xf2","d6-e7","f8xd6"],"win_in":4}');
INSERT INTO puzzles VALUES
	('\xdcedb5617e9c0d9e6a5787003fb0258f', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wa3,h4,e5:Ba5,g7","solution":["h4-g5","g7-h6","g5-f6","h6-g5","f6xh4","a5-b4","a3xc5"],"win_in":4}'),
	('\x6a043925e620e01f0e1accfd9c9935f8', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:We3,b4:Bh4,d6,c7","solution":["d6-e5","e3-f4","e5xg3","b4-c5","g3-h2","c5-b6","c7xa5"],"win_in":4}'),
	('\x544eabb3be9f7d4279f7e6fd04851ff8', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wa3,g3,h4:Ba5,f6,h6,c7,d8","solution":["h6-g5","g3-f4","g5xe3","h4-g5","f6xh4","a3-b4","a5xc3"],"win_in":4}'),
	('\x16f3d0dc9ddfc67c956a347cf17e922f', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:We1,f2,h2,a3,e3,g3,b4,f4:Bc5,e5,d6,f6,h6,a7,e7,g7","solution":["b4-a5"]}'),
	('\xc1fc7a7d5d2ed4614388b1bbe590c206', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wc1,g1,b2,d2,c3,e3,f4,h4:Ba3,b4,a5,g5,f6,h6,e7,g7,b8","solution":["e7-d6"]}'),
	('\xd1cb692fa62cfecf22ff0f1a886e8fbe', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wc1,b2,d2,c3,e3,g3,f4,h4:Ba3,b4,a5,g5,d6,f6,h6,a7,g7","solution":["a7-b6"]}'),
	('\x9e693c35cb2c98a6aa4cfe22d060dfcd', 'draughts', 2100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wf2,c5,d6:Bh4,a5,g5","solution":["d6-c7","a5-b4","c5xa3","g5-f4","c7-b8","h4-g3","f2xh4","f4-e3","b8-f4","e3xg5","h4xf6"],"win_in":6}'),
	('\x45c0b944320571dd9c340fdf2ed5fe99', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wa3,b6:Bf2,h4,c5,c7,e7,b8","solution":["c7xa5","a3-b4","a5xc3"],"win_in":2}'),
	('\x1ea43ad408b3f496c91aee8c27469116', 'draughts', 1100, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:We1,g1,f2,a3,c3,e3,f4,a5:Bh4,c5,g5,d6,h6,a7,c7,b8","solution":["c3-d4"]}'),
	('\x9e09e04860372292ce719fdae2a55006', 'draughts', 1900, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:We1,f2,h2,e3,f4,a7:Bh4,g5,f6,h6","solution":["h2-g3","f6-e5","f4xd6","g5-f4","g3xe5","h6-g5","a7-b8","h4-g3","f2xh4xf6"],"win_in":5}'),
	('\xb6ee3e5eb2c93510d6e0bbc826a2cc12', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:Wc1,e1,g1,a3,g3,Kb8:Bc5,h8","solution":["b8-e5","c5-d4","e5xa1","h8-g7","a1xh8"],"win_in":3}'),
	('\x069abdf25bac16555d97549200eff865', 'draughts', 1300, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wa1,b2,f2,a3,c3,a5:Bd4,c5,b6,a7,c7,h8","solution":["d4-e3","f2xd4","c5xe3"]}'),
	('\xe2c39d5fa41d9afa9967bff083487450', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wa1,d4,a5:BKg3,b6,a7,h8","solution":["g3-b8","a5xc7","b8xe5xc3","a1-b2","c3xa1"],"win_in":3}'),
	('\xc8c262cbe60e48caeeb29f46f55857db', 'draughts', 1500, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"B:Wh4,a5:Bf4,e5,d8","solution":["d8-c7","h4-g5","f4xh6","a5-b6","c7xa5"],"win_in":3}'),
	('\x19d646c70f7d202c7888e454c115861f', 'draughts', 1700, 350, 0.06, 0, 0, 'draughts:rules=russian', NULL, '{"game":"draughts:rules=russian","position":"W:We5,d6,Kh8:BKb2,a5,d8","solution":["e5-f6","b2xg7","h8xc3","a5-b4","c3xa5","d8-c7","d6xb8"],"win_in":4}'),
	('\x8249896bc42296f9c0120a05bfde6734', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"d9 x 7/4/7/4/616310/3/4611/2/7/44/66611/31/360660/75/0523/135","solution":["0","6","4","2","3","1","1","6","1","7","5","0","7"],"win_in":1}'),
	('\x84e272f6ba8abe4c0035361dd385c5eb', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b7 x 3/1/4/60/22577/1/0/6/1/45/03647/5/71/325/24700/5/0220/14674/57134132/175336/165235365/5/6/0/0/5/21/33/6/0060524/367256/7271","solution":["0","0","3","6","5","2","7","1","2","1","7","2","0","0"],"win_in":1}'),
	('\xc790749ff01e3705c61f001a742672ef', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 4/7/21/3/6/54/4/4/7/27/257/213/3/27/667/1201/7/4/7/6/6/4/616314/653/53145/24/57161633231/0367/05211717647/23/02536057/43/3467166721005210/03/0525617/65","solution":["0","5","3","0","3","1","0","0"],"win_in":1}'),
	('\x3ff88948a764d4205836aef10f823869', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b9 x 7/4/4/12/5/5/3/1/1/35/77721/436/01/354/360770/21/2507/6/6/4/7/53/136011/45/327/555/247712103670/54","solution":["1","6","7","1","3","0","1"],"win_in":1}'),
	('\x6acf3365c9ee67b302ee48400603a001', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f5 o 7/5/3/16/653/1007/71/05214/3/3/4/3/17/16/7/13536052552/5/3/0/65/663/14/70/24713035/52/06314/706322","solution":["1","7","6","4","3","5","4","4","1","2","5","7","2","7","6","4","3","5"],"win_in":2}'),
	('\x44b4c0fb548437a356f5ab017f4a32f5', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"d9 x 1/3/27/64/12507/5/3607/4/7/72/360521/41/31/4/16365027/5","solution":["0","2","4","6","3","6","6","1","7","2","0","1","7"],"win_in":1}'),
	('\x44562d25da4d354bdcad2f825939f8e2', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b4 o 7/4/1/65/71/1/1/4/7/424/4463/05/07/276352325/3/2/1/17/17/6/71/056032135/36077/5753/0/2547133253/1/016534653/56/4/47/2501003/21/0253664743/41/2570365/77","solution":["5","2","7","2","2","3","3","5"],"win_in":1}'),
	('\x38d5c71c700c54815968b2105f387f7c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 0/2/57/23/07/2/1/25/50507/6/0/5253/3/223/5/0/24/65/7/6/3/23/0/175/67/46113/14643607/00653631146444/47/23/141","solution":["4","7","2","7","0","6","5","5","6","3","1","2","3","5"],"win_in":1}'),
	('\x45f506f85dff422201640546020c568f', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c5 o 2/5/2/1/64747/27/1/4/506/1/31/664233/025277/55/5/4/2/752531/77271/0366163323/3/1754/1/603466/5027","solution":["4","3","6","4","7","2","3","0","3","6","6","1","1","7","0","5","0","3","5","5","0","1","2","1","2","4","3","6","3","5","7","4","5"],"win_in":3}'),
	('\x84153de2b22e37f7d5de6a68c915e07e', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f11 x 5/7/63/1/4661222/7/1/0/5/453/64/4/1/3/2/5/31717/7555/71071/2/34441/4/1601/72/70/5/360527/563/100/05/23676131/303","solution":["0","5","2","5","6","0","0","0"],"win_in":1}'),
	('\xe45c9bccefbf38d8394353ccc717ea7a', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b3 o 5/7/72/3/6611/7/2/43/4613/0/7/4253/4/1/767/445/0/00255363/0522/4/5711/0634723/17/14235/27/0254725/6547","solution":["0","3","6","1","2","4","3","5"],"win_in":1}'),
	('\xfbd280fd3d3446afb215d5a420d8ac0b', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 4/6/6/1/25031/60/32/17/7/2/3605/56/1/45033/65/4/6/71303/63/6114/63/074422/27/175325063357/41","solution":["0","5","0","3","6","6","7","7","0","6","3","2","5","0","5","2","5","3","1","1","4","1","1","0","0","2","5","6","0","3","5","5","3","5","4"],"win_in":3}'),
	('\x20166240fdd59200f6ff3af43c1ff6ad', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c7 x 0/2/2/25/35/6/5/3/0/67/5/71/71/4/721/1/7/4/6/333/030366617/45","solution":["7","7","1","1","0","1"],"win_in":1}'),
	('\x56c2d7dad32fa5da4b2c4ac4a89552f9', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 3/2/0/50/23677/425/07/7/71/0523/1/13/6/13635/6/55/4/16364/13/4/7/14135/7677/53/0/2527523/1023/36052357/41","solution":["0","5","0","3","6","5","6","7","4","7","2","1","3","3","5"],"win_in":2}'),
	('\xa2773482f920fea086cab8b9c6381d70', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 6/1/45/7/245/3/0/6711/7/72/41/3/6/66133611/2/4/163674/53/670061/05","solution":["0","3","6","4","7","2","3","1","1","7"],"win_in":1}'),
	('\xeafdf37e25b842bd5aa66f79ae15484a', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c6 o 0/6/6/3/00/3521/63/4/7200/2/7/2/360507/75/53/2553/0/00532561134/4/4/2/2/7/61631/63/0255056/17","solution":["6","5","3","1","0","0","3","5","4","6","5","3","1","4","7","0","3","0","5","2","1","4","3","5"],"win_in":3}'),
	('\xdd04541fbd5798651bc3089dd3bb4a9c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f11 x 0/5/7/63/611/31/0/5/21/35/35/35/7/5/6/0/0/025753/25/2763531/12/016/0/6346/547013477/0071/324310/16633677/56/0633/107/57134/4446160120/533/5722107/527203","solution":["0","5","2","2","5","0","5","0","7","0"],"win_in":1}'),
	('\x8cec76b43f02775219a80ffe4318b6d1', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 6/0/6/4/11/2/2/7/53/53/0/007/0/3646/536616353/2/3/2/0/3/0/256175/0/02524502755/0522/025763531/02547/03613/177/1706/61/47233/210/25275532/36/02552365/60341","solution":["0","3","6","4","7","0","3","6","5","4"],"win_in":1}'),
	('\x8a0743d959149481984eaef2260fde34', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 6/1/41/4/70/7/2/4366/325/75/4/3/1/1/3/25/017/5643/2276/074364/201/0642454/766/72723/50231335741","solution":["0","5","2","7","5","7","0","1","6","3","6","0","5","5","2","5","3","1","1","4","6","4","7","2","3","4"],"win_in":3}'),
	('\xe06bb76c11254061a141bd62ad9afd5c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b10 x 0/5/4/7/23/3/4/3/17/55/0/120/17/5/50270/1/2/5/7/2434/4721617175/54257/17/4/46/534/2160/027535633/30/06365/714/146522/121277/53/001/466613027003/42507257/60356","solution":["4","6","1","7","1","3","1","0"],"win_in":1}'),
	('\xe55569fadf7313003ce193afc915b299', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"d6 o 7/2/3/2/5/701/7/5/45/53/2/3/6/4/11/4/2/703/1717/60/327/45/46101667/4/435/63/4471001/334/17/660235424564/50230/052116363575/071/65/05271/06323432/770","solution":["3","2","4","4","5","5"],"win_in":1}'),
	('\xf4bec6fbed4d588f683d12f412f59b1d', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c10 x 6/7/53/61/071/63/53411/44/1/70/1/4/1/4/276367/6","solution":["5","0","2","3","0","0","1","7"],"win_in":1}'),
	('\x15d88c64e08b1f393730d71ba687b09d', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f11 x 0/3/5/7/245/7/117/1/2/5/67/63/24/14646/453/14/2/2/2/357/770/71702/303/1/36/0256035/46566171121/135703","solution":["4","6","1","6","7","6","5","0","5","3","0","3","1","0","0"],"win_in":2}'),
	('\x3e60a0f7e668d189533836ecf7be52e1', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b3 o 4/6/6/0/5272317/1/1/3/5/53/1/35/25/0765/00/052535/0/0536123/2/2357/0136570/753/02071/67/72/522/71/3/44727/222/7/13543574/71/00536364245525/47","solution":["0","5","2","1","4","5","0","2","2","3","5"],"win_in":1}'),
	('\x40f1a66238c629a12364e796adbf0f2e', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b8 x 4/6/6/0/5272317/2/41/1/17/0365/6/6/5/34/610/35553/1/4/1/07433/2/4/1617/16/3605/61/0633602176/3/47207474/305074672/4611/355","solution":["2","1","6","7","2","0","0","1"],"win_in":1}'),
	('\x8e4853851ce918bcfe45d55de44ca804', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 5/6/71/63/01/3/41/1/36/35/7/107/1/35256634/7207/2/05417/45/00/256/10/05/5335453/2/7/7133/11/0743435/7/02563/20/02550236357/41","solution":["0","5","0","3","6","5","6","7","0","0","5","2","5","3","0","1","3","3","5"],"win_in":2}'),
	('\xd1ddeffd728bbe547fd32e9727fb9aeb', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 7/5/0/3/06527271/3/2/4/4617410/56/321/1/6/43/36/5/3/6/4/7/5/6/0/7123/246033/0252752357/41","solution":["0","5","0","3","6","5","6","7","0","5","3","0","7","2","7","2","3","3","3","5"],"win_in":2}'),
	('\xdd33dfde2671564ee3b4f36cbe5f5c6e', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 3/2/27/6/305066/1/35/3/117/2507/1/6/454477/53/52/3/1/1463/6/142/72/03636076445/027/710/671/3/3600/5/06325031/42/0634117175/03/477/65","solution":["0","5","3","0","3","3","1","0","2","5","7","0","0"],"win_in":1}'),
	('\xbf73a2a4ce74c4a272e5b0f9a0fef829', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b9 x 3/0/7/5/0/322/7/5021/3553/5/6/7/4/6/0/2572324/12/0257/2170/167/0/5/5/46/10/23/245027060/55","solution":["2","3","6","7","4","6","1","6","1","2","3","1","7","1","7"],"win_in":2}'),
	('\x17b7085088ca94818d40f0ae7d257618', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 1/4/7/23/665/0/10/7/5/72/21/3/2/35/670/23/3503635/5/0/5/6/6/71/127/700/1346705353/2475323/36054/47/03506163213/41","solution":["4","7","0","3","6","5","4"],"win_in":1}'),
	('\x869940eb28a5b92834c482bbf4923697', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f8 x 1/4/7/23/664/3/5/6/6/1/6/4613017/207/2/41/1/6/467/44/33/3/175054/67/47253531/0114642/125/00/535/7547/23/20317677/0025522221617/1636502750/57/221/344","solution":["7","7","2","0","0","7"],"win_in":1}'),
	('\x0d2cabe97a4a923eedd9278597406b7e', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 3/6/6/7/71/2/3/1/3/35/7/5003425/77/43/11/360165654/1466/3/123/5/3170/035276035/441","solution":["0","6","3","6","5","6","7","1","3","3","5"],"win_in":2}'),
	('\x34fbb8c1f2e3bcdc5a23767ca3bd59a6', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f6 x 2/7/2/3/35/35/2507/17/025717/1/0/5/447/16/0/324/544/10066035/5/63/53/1/4/2/77071/305/061/36071305/3572022/146433/36016/354","solution":["7","1","0","7","7","7","1"],"win_in":1}'),
	('\x09b75cf7733ecc4348886406e8a9fac8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 3/6/1/2/52/35/7/0030365705/3/24/7065/3/14/7/64/616314222357/41","solution":["0","5","0","3","6","6","3","5"],"win_in":1}'),
	('\x67d3351c1122a167c3a69597de0cfbae', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f3 o 7/6/4/14/6611/1/4/507/536353/3/1/3/2/7/5/02467/0/02552425/47/145023/21","solution":["0","2","5","2","5","0","7","5","3","5"],"win_in":1}'),
	('\x194f2663069bba112eb0f2b6a20f3333', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c10 x 0/2/2/4/35/6/5/7/7/53/12/45/57130/5/72213/2/036746600/5/021132717/5/7/4/24747/5/536321/47202/170/55/010/324/425601767/0365/53221216175/05256","solution":["0","7","5","3","2","3","6","0","1","0","0"],"win_in":1}'),
	('\x46cfa02a007e856b669868e39a300d5b', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b6 o 2/3/6/02/360574/5/0/210/0/7/7/4/25/2/77/275253/11/603443550/33/135/7064/66/17/533/05/2124/74/22357/41/16503674/7277","solution":["0","2","5","4","6","3","5","3","1","4","3"],"win_in":1}'),
	('\xf8b3338cc3c503bfbd5d9b6aff79c034', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f11 x 3/6/00/5/33/5/7/5/61/1/252/44/1/65/772200253303/64/31717/5611/2506/70/3/3366001/27/2506/52/57/0/365/71/34/3100361175/03","solution":["4","7","2","5","0","7","6","5","0","5","3","0","5","2","2","1","0","0"],"win_in":2}'),
	('\x61936550b42ebdaa4b1e314a21e676a7', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b5 o 0/6/33/1/17/5/67/44/22/03645/7/4/25/05/22/4/1/6032/17/03677546/17/53333/135700/02555/4124777","solution":["0","6","3","4","6","1","6","3","5","3","1","2","4","4"],"win_in":1}'),
	('\xe25c2595a9b9e489a0eda5e5f751b044', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f5 o 3/0/1/25/017/5/6/6/5/53/2/4/71/412255/2/3/17/03655/05/23/10","solution":["3","6","3","5","7","4","5"],"win_in":1}'),
	('\xc0f4daada7987b86c9598308456462e9', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c4 o 6/5/71/4/46121/1/1/35/77/2/7/13/25036644/502225/5/5/7/07633134/1/00363635/0/06336725/07/432357/41/050366/7","solution":["4","2","5","0","7","7","1","2","2","5","5","6","1","0","3","0","5","2","4","6","0","3","1","4","4","3","5"],"win_in":3}'),
	('\xfbddb88d1d171bc24e7d1074fd0099e3', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 6/5/71/4/21/0/3/55/74617271/3/21/3/5643/4/4/2/27/55/7/4/2507/7120716/0631/35/006713/05","solution":["2","4","7","4","1","1","2","3","0","3","6","5","7","0","0"],"win_in":2}'),
	('\xec50253e18793594b0b6defae826fe9f', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"e4 o 4/7/5/0/527271/2/7/461631/41/3/0/2/35/5/3/35/0/025365/7/4/7/4/17/420/0167/44/711/0632336/00/0527565/0363252574/6124256/322475057161133","solution":["2","3","5","7","0","5","4","4"],"win_in":1}'),
	('\x89f243a8db2c475e9f514b4267dfdc90', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b10 x 4/1/7/5/35/6/63/4/6105212/7/025242/4/1/7/472720/3/50217/0/365507/2/41/1256470/367/45/0/12566363/35712753/24710/50211/34/3607067/05/2476132/56","solution":["0","5","2","3","4","7","0","1","1","0"],"win_in":1}'),
	('\xb032b726145d3bdb15976039f8b74f39', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c3 o 4/2/2/27/250571/4/270/0/2/4/2756/0/23576/6/1/2506/523/3255/4/6/61/1/0/2524/5720365061/47233/03/63/00/174523/357127/0364617454/24750","solution":["0","2","5","5","7","1","3","2","4","4"],"win_in":1}'),
	('\x5f651082f7a16172dc702e14140180fe', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 7/2/5/22/743/01/6/67/6/300/3/2/0/530325/017/550544/5/61/633/2/2/2/17/02527603525/05/25054/17/03303357/41/16503674/701/753653/47230211/676671/010/3/46122175/03/67/505","solution":["2","7","5","2","3","2","1","3","2","7","5","0","6","0","0"],"win_in":1}'),
	('\x5044c698194ec24037715c8054f26dd4', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b5 o 4/6/6/72/461317/2/1/0/7/4/33/35/6/65/3/2/0/03/656/0753/100/0521463312503654/70/54/70","solution":["3","6","5","3","1","4","3"],"win_in":1}'),
	('\x50dee74d98318afb40e8b2b2f1abd930', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b6 o 3/6/07/4/22/571/66/34/7/071/3/333/65/5/2/5/07/1343/0/5/502021/701/17/5/7/54561635352/00","solution":["5","3","2","3","3","5"],"win_in":1}'),
	('\xe2361f17a4086bb53cb4510d30c383d8', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b3 o 7/4/21/3/0/2525/0367/0255/0225/25/725/5/7/63/1/466121424/767/634531/47","solution":["0","3","0","5","2","3","2","1","2","5","0","7","5","3","5"],"win_in":2}'),
	('\xc1d3677ac249f2b96a2ef8b50e320d83', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f11 x 7/4/21/3/6/3/16365/5/6/1/27/444/76/72/4612/102571/66/35/4727171/3/0/3/34701/4/4674121/25/03672175/03","solution":["4","7","2","5","0","7","6","5","0","5","3","0","5","2","2","1","0","0"],"win_in":2}'),
	('\x0f0a0e41bc050480b03bc17dc2078307', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 0/2/54/7/23/0/756/71/2/31/47/23/50217/50/57/561/247472713/05","solution":["2","4","7","4","1","1","2","3","0","3","6","3","6","0","5","7","0","0"],"win_in":2}'),
	('\x73869bb5a4588e2692b3772ca0bb41d8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f6 o 0/2/2/36/025757/23/07/7/6/53/1/2474653/1/22235/6/4/17/45/22/4/170","solution":["3","5","3","6","5","5"],"win_in":1}'),
	('\x366eca71f9c418c00cd0dd16a4d86548', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"d6 o 0/2/57/4/10/57/71/3/31/4/57/0522242/0/25276335/7/664/4/4/2/77/17/0525323/42/2/175/47255/011/755/00/0255363/11","solution":["4","6","6","4","3","4","3"],"win_in":1}'),
	('\xab552053964023319373146e118e6efd', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 0/5/5/61/224/70/21/4/57547271/0/522/323/17/54/70/56/0302227/57/472572713/05","solution":["2","4","7","4","1","1","2","3","0","3","6","5","7","0","0"],"win_in":2}'),
	('\x98183aae2c24c39a3f21389e16cd2f5d', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f5 o 3/6/01/4/3/35/7/0055/7/53/2/4/571141/031653/0660/61/36122/71/7/6/1/44/76/5/61/43/2/5036434/547/036124/120","solution":["0","0","2","5","2","5","5","6","1","2","3","6","5","4","5"],"win_in":1}'),
	('\xd2c4fa03ea33ae45b87a34318829e90f', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"d9 x 3/2/17/25/36007/5/47/27/5/207/2/41/2/2/7/13550054","solution":["2","7","6","3","1","7","5","5","0","5","2","4","6","1","7","2","7","1","3","0","3","2","0","3","6","7","0"],"win_in":3}'),
	('\x8e6318d391b3273d2f3f571f7953e105', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f6 o 4/2/1/6/1/25277/1/356/07/5/5/53/4/2/11477/2/305010/64/47212175/56/0/05/22/14474775234413335/4/1674/77/0635527234/71/02524/223675/0527033/10","solution":["5","4","6","5","4","7","1","4","5","7","2","2","2","7","6","3","3","4"],"win_in":3}'),
	('\x4adc24f69a53617e8731fdd6d76b9995', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b11 x 3/6/6/0/255/3/6/612/101/0/0/5/34/571/0253607/5/71/320/22/5754/17/5/024642476172713/36005","solution":["2","5","0","3","1","3","3","0","2","5","2","7","7","5","0","2","0","3","0","5","2","2","5","0","5","0","7","0"],"win_in":3}'),
	('\x89ae567599346f4ad6608f95cd9dc6bb', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f8 x 5/7/52/20/22/4/1/17/7/4/6/6/0/6/52/53453/1/3/6/01/03675721/06063314/5023235/35/50/5/67/02547161/124/570303436/36001/710/025502710/03/05257/23/025252757/0524754/36017713/32244","solution":["3","6","7","2","7","5","7","1","1","7","0"],"win_in":1}'),
	('\x3d72918d3331d08640917dd2cf5cc4da', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"d9 x 7/2/2/56/143/6/5/3/2/7/66/53/1/200700/31/44/1/70/3/5236/50502216067/6/46/72/461311/45","solution":["5","7","1","3","0","7","4","6","7","1","3","0","5","2","5","0","3","1","1","4","6","4","2","2","2","5","0","3","5","4","7","7","2","1","1","7","5","7","0"],"win_in":3}'),
	('\xc803c4bdfe372902f15cedd7763de27d', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f11 x 5/0/5/0/367221/7/2/41/1/25/67/56/535253/2/2/1/3/6/67/45/06347230/3/21/250700/1/35/771/0631036357642/42/3661776/360102/34/3500502702175/03","solution":["4","7","2","5","0","5","7","4","4","4","7","1","2","0","6","0","3","5","6","4","6","1","1","1","0"],"win_in":3}'),
	('\xcba269f33c2f2e0d182f66e7418b8c6a', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b3 o 1/6/6/4/1470/30/7/4256/324/6/7/0632413/65/4/2/2/2/7/01/35/25276576/34/10/036603134357/41/050365/747","solution":["2","5","0","1","1","3","5","3","5"],"win_in":1}'),
	('\xd9c14ecb895ecd4a6f4b06b71db4a98c', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"e5 o 1/6/5/22/07/1/0/03/05257/75/3/3431/60/544/2/0575/71/63/523/2/13/5/6/7145/2030","solution":["5","3","4","1","4","7","0","3","6","5","6","7","4","7","2","1","3","3","5"],"win_in":3}'),
	('\x24204d2b5444f22fffea9c74fbe9f266', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f9 x 4/6/13/61/3/6061/47/20/547/7/61/4723/3601/33/17/56/01/34","solution":["1","6","1","7","5","0","7"],"win_in":1}'),
	('\x884488003035ac35d8bcfeaf6ab78432', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c11 x 0/2/2/5/05271/317/6/47/6/6/53/3/23/3/25/0366/6/6/0/35/01/61/25075/52/03671/3/146606163217/763/1410/33/025360617/0574","solution":["5","7","1","3","3","2","0","6","0","0"],"win_in":1}'),
	('\x689c58fffa5e287d5034839027efcdb8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"f10 x 3/1/6/66/6/71/72/4613/0/524/1/3/5753/6/05253/2/1/3/1/1774434/166/364/13577/07053/314660010/720/1/4/7/463450220/77/46103143","solution":["5","0","2","1","7","5","6","0","0"],"win_in":1}'),
	('\x02155edd3dcfb0a4396b910b0e7967e3', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b10 x 5/0/1/3/665/3/5/7171/1/341/66/47201/2/2/7/13535/54/5/2/5/072/03474633/0/65/571347/06322/101/6654/131/02527174/472727/7143/3605007/14674/2474/42/25057/46161","solution":["4","1","2","4","7","1","0","0"],"win_in":1}'),
	('\x07c797ffa6d779182e46449ce5d49a61', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b8 x 6/4/6/0/71/2/1/4/7/6/52121/4/3/35/4/5/4/6/17/76527233/007/0254553/61/122/12564632/5/70170/670330163/07/203/2757/25063545","solution":["2","5","0","0","7","2","7","1","3","0","1"],"win_in":1}'),
	('\x1e58a46eb44055a589cc5c80799a58f8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"b3 o 1/2/5/2/163677/6/0/5/21/44/3606/35/3/5/2/06/07/175363/35/2032/72/42/70/00674176/713/535/00534422/354/11/175502325036357/4757","solution":["0","5","3","0","1","3","4","4"],"win_in":1}'),
	('\x226d2d82175b3bd53ca87cfa8731aec7', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer', NULL, '{"game":"soccer","position":"c11 x 1/2/36/6/0307/1/7/13535566/7/2/7/453/101/2474/4727/7/5225611/445/4612110/05/25610/14674","solution":["3","4","7","0","5","7","1","3","2","0","0"],"win_in":1}'),
	('\x2e2e0568fa85b38e94e38b9295452268', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c10 x 7/4/7/4/10/55223/01/4/55/4/7/714/1221/35/35/6/7/1/03670/2217/174/36074/34/36050/6/454/247460521772216367/1","solution":["1","7","5","0","5","2","3","4","6","4","7","2","7","1","4","2","3","3","3","3","6","0","0","7","7","0","1","7"],"win_in":3}'),
	('\x34a230c884141fb3cc901adb59b7599a', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b3 o 1/3/0/366/027/0/5/6/1/42477/221/03674/7/65/052345/71/21/02524741236/35564/17/177/036561245/453/1/121/05242536/6/03056776103305/5/020632460334/76/0646134/6/0256134/752/21/25/00534/31/417/17532500/64/557","solution":["4","7","1","1","2","1","3","5","6","6","3","4","4"],"win_in":1}'),
	('\x9e6b7779acb6d5e32d042701a40f74b3', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b6 o 5/2/2/1/16/36017/7/03/0352767/65/05253/53/35/4/61631/100/2/20/57/1/05/47/25/052246/07/463/035612334/4/7/036746710135/2136/43/0/0363661655/024/22/0367577","solution":["0","2","4","6","4","3","2","4","3","5"],"win_in":1}'),
	('\x45188010b5066730179991f76e4fe3be', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e5 o 5/2/2/1/35/7744/75/2/23/4/41/65/67/710/2475271/2/474121/34/36352507101616/17/6/6/6/5/0/6363/47231/1/36077/43/14600/5617533/24750207/20314/1357631/360643/5647/4355/521/14/60331/65/36001","solution":["1","6","5","2","2","4","7","4","6","5","3","4"],"win_in":1}'),
	('\x44778de9afb24fec7f47bd0e885b1c35', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d10 x 5/0/7/52/222/7/0/7/4/343/2/35/0/02536350/50/6/7/6/1/0753/12/146547527223/41/360635/03667/47211/13527/171/17/25/00/0365/565471/47221","solution":["6","5","7","1","1","4","4","7","0","5","2","2","1","0"],"win_in":2}'),
	('\xa359a29c084cab2fbda5f454a43bca00', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d10 x 5/0/7/52/01/2/2/0/57/43/466720/3/14500661/25031","solution":["6","7","1","4","6","4","6","1","6","1","3","1","2","3","0","3","6","5","6","1","0","7"],"win_in":3}'),
	('\x460394405702ae14a75fee2a31cf0331', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f3 o 7/4/5/72/46111/6/1/6/1/4475/71/34663/030536710/72133/61/0523/1752/3635/0/0053365/63/5/0/1465/24/2/2/16/360577/03054725/231/03665/6/005314752530/30/0256033/21","solution":["0","7","4","3","2","5","0","6","4","5"],"win_in":1}'),
	('\x9d62d2f7e00e894a33553e15db2fcf49', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e8 x 2/7/43/1/643/170/7/7/6/3/255/27/2001/4/550/23","solution":["0","0","6","5","3","2","2","2","5","2","7","5","0","1","0","7","0","7"],"win_in":2}'),
	('\xcc08e8f03ed4073b2f58f85d45eb2ebb', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c5 o 0/5/7/52/061/471/714/46114/2/4/3/50/22/35/4/35/7/4/7/7/0255/63/00/025275352530/01","solution":["2","5","5","3","0","0","0","6","3","6","3","3","2","1","0","2","5","4","1","7","6","5","3","5"],"win_in":3}'),
	('\x00237f10171bd968aaf01aac118cc6df', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e6 o 0/5/7/52/01/6/6363221/60/1/6/57/4722/21/44/470357277/053014/2/14632/175327/435/714/435/35/6/6/6/6/71/63/35/6105330/00/3550016013/3/127/44/3605050/0527/4703142","solution":["3","6","0","5","3","5","3","5"],"win_in":1}'),
	('\x359a6310e633e4e599695de719e32814', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b10 x 6/0/35/06/35/7112/1/2/7/47/21/0363535/35/5/2/16367/0/3645/0/23/577/72/366/3/005052531117/27053503/1127/0256/034767/5/4722016/6","solution":["3","0","1","7","5","0","5","3","0","5","2","5","3","0","1","3","0","0","1","7"],"win_in":3}'),
	('\x7df84d4112a6ad3b69b48454579517f7', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b3 o 7/4/1/65/71/72/714/14/1/23/05/5/0/030565524/2700232/7224/5/54671/32/07541/355/705223/5/0203/5/021/17/534/17/002525727543/34/2727054336/6/7705/63/0256135/0222/2505/05/0366531/47","solution":["0","3","0","7","5","3","2","1","4","3","5"],"win_in":1}'),
	('\xa69a78d9774ce84451f44dd773582ef6', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c5 o 6/1/43/0/5/77/2/3425/4/3/41/476/01/747/000/33655/63/0523/2505711","solution":["0","2","5","3","5","6","3","3"],"win_in":1}'),
	('\xc728018a1f9695e3985a0f23bab0c634', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b10 x 6/1/43/0/3/35/27/75/7/4/5/2/2/5/5713002477/2120/66/445/0524617272/2501311/0/2535/25035061670/56/4721/0/7/05214/430/2/56171/23/57/063461664","solution":["5","3","0","0","2","5","2","4","7","7","2","3","3","1","0","3","2","7","0","0","3","5","5","4","7","2","7","1","0","7"],"win_in":2}'),
	('\x4869835f26e119b4b5fb59819c0593fb', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f4 o 6/5/2/7/4612410/7/1/4/1/2/35/5/703/461235/36/0256/5/6/6/713/1/13576432/136","solution":["6","4","4","1","0","3","5","0","7","0","3","5","5","6","7","0","1","4","5","4","7","1","6","3","2","3","4"],"win_in":3}'),
	('\xb7f2836931a2b4ff6c7f0ee9773ef1b2', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c9 x 6/5/2/7/4612412/2/17/27/256/5/33/02535/6/7/5/4/1/65/2476317/23/02531/71/0253525007/27/575/2/4705347213020257/2705311/4500/1057/2/4457/1/13466006/5/2","solution":["0","3","6","1","0","5","6","3","3","6","5","7","1","0","6","3","6","3","6"],"win_in":2}'),
	('\xe61e839037f2e6cbca198f09381e3ab6', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b5 o 4/2/2/7/66/34/177/44/34/2/2/350/0170/655/233160/1717/27/256/17/03/67/65/2/3/113646/474/17/1650367452/2/0572314234/3547107656/714/2/275453/331/0016/5561761300253/030524756/344/6/0","solution":["0","6","3","2","5","7","2","1","2","3","2","5","0","6","5","2","4","3","5"],"win_in":1}'),
	('\x1ee3c08ea1338698d23f8dfb706dd1a6', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c9 x 0/3/61/3/64/76/5/3/0/3/65/2/14/6031/63/00135/67/050341325/71/02566134360564/77/43/571714125671/2121/17/74/1463/6/3002536350/507/107/65/0524/613/653/2/4746163121/675/310/5","solution":["2","4","7","6","0","3","0","2","2","4","7","7","0","1"],"win_in":1}'),
	('\xfd4d86f5c76d291450a18baeea00c005', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b4 o 7/5/52/0631/00/7/2/46/01/4561635323/061/1/4/3/35/27/44/6/6/7/11/225760255/23/25056/00653","solution":["2","3","5","7","0","6","3","4","7","2","2","4","3"],"win_in":2}'),
	('\x4130105701529adcd3de692c84169539', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b10 x 7/5/52/0631/01/4/1/4/502720/3/17/03674/6/356/0/14/67/53/30356711307/03660524","solution":["1","4","6","4","6","1","3","1","2","1","6","7","0"],"win_in":1}'),
	('\x3bd45f59063799148052071b73a2dbef', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f11 x 0/2/57/23/3/5/3/5/317174/160/607/0/3/1/6/557/4/7272/45224/11066/1/75/0532324317/0257713","solution":["0","3","6","4","7","2","5","0","6","4","5","0","5","2","2","4","7","7","0","3","0","0","1"],"win_in":2}'),
	('\x643aa2f8bff0daf50ce29d1adf82f88d', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f8 x 4/6/13/0/67/5/35/63/03/4/7617163/00/61/367272/41/2/5/0633/30/661/4411/6/7470/05/2506132/13/05/2354","solution":["1","6","3","6","7","1","7","0","7"],"win_in":1}'),
	('\x7afe5983319fb3b24a7a7df8eac0bbf0', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b6 o 2/5/2/1/64747/20/2/0/530317/16/3666/31050/7/5/310/3634/36077/446/35/5/52/0632/2/2/1/16/364/350/06350/12566/1471/1636764/671/33/14474725357/47203/007","solution":["4","3","5","2","4","3"],"win_in":1}'),
	('\xca696712c6ed72cdbfc9ef6814700e2f', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c4 o 2/5/2/1/64747/27/1/4/506/71/2/33/472317/50/0/52560/01/75/0530521/635/2505235/52/00/053611703345/23/05/21/03635/75/5/47/23/21/6/1254770755361/32/24746106","solution":["4","5","0","1","6","0","3","3","1","4","5","4"],"win_in":1}'),
	('\xa598cee5e07a16929cd3c43e2ccdf1dd', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e4 o 0/5/24/76/71/0/61/053014/5524/43/071/0/6330/66103/6721/23/05/53/52/553/01/2/744/54/6/6/71/6163222135/25/036350/07/657/461001/33454/70/0525530/31317","solution":["0","2","5","6","7","2","3","5","4","4"],"win_in":1}'),
	('\xc52dba3c4bff63cf14b4aa31ce0072be', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d9 x 2/7/47/25/07/0/3/6722/432/1/6/7/7/5521255/53/12101/257/43/0067/500314/135746166752/33","solution":["2","5","0","5","0","2","3","4","1","1","7","0","7","7"],"win_in":1}'),
	('\x3af6ca3a802411ef297f15c9fa2967a7', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f11 x 2/7/47/25/23/00/67/47/22/354/23/35/25050/0/367/6/7/4/61631/45/053030/3/11/0567111/35/252560/146774/572/1011/4/360507/2/36050571/14/4705221/23","solution":["0","3","6","5","6","1","0","7"],"win_in":1}'),
	('\xa5f309f3d70710d64c4cefc8ce8ba0a9', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b9 o 1/4/1/25/036727/0/7/13/0364/2752350/05257/6/0/325/3235/27/44/275/0/1765/6/61/6353/4/471631/0/0771","solution":["2","3","4","3"]}'),
	('\x47448f3a205f73bfd274ab54764bb9c3', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d8 x 1/4/1/25/0367216/0/2557/0/6/31/65/25/000/05/05221/23/0356347/5","solution":["3","6","0","2","0","0","1","4","5","7","1","0","7"],"win_in":1}'),
	('\xdebf4ff67d235a6fae55823374ae887b', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b9 x 5/7/72/3/6611/7/53453/3/6/7213/1/72/5/605/01/4343/1/765/0644612252/754/30/506133/21/250761/001/16/367/0/1/74/7/65/52713/5024/44343217/0017054365/46171/65","solution":["4","2","2","3","2","2","7","6","0","7","7","0","1"],"win_in":1}'),
	('\x270bfac963f26a27c6eb07cc99ca1b4c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b3 o 5/7/72/3/601/3/545/3/2/2/2/17/17/17/175/34/360160/6035/07/65/2/3/3/544/3/41/66/0634114425/03650/034775/011/65/6711/334356/17643647","solution":["2","5","7","2","7","1","6","3","1","3","4","3","5"],"win_in":1}'),
	('\xfd07a02322b3587b8d7cbea545d1980f', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e8 x 5/7/72/3/601/3/545/3/2/2/2/17/17/17/175/34/360160/6035/07/65/2/3/3/544/3/41/66/0634114425/03650/034775/011/65/6711/334356/17643647/23/03661075/25000/063100122535/70/136657/716135/5301/64223","solution":["4","3","2","5","7","0","6","1","0","0","7","0","0"],"win_in":1}'),
	('\xc03802e6d4df10b5c51f0d59dac6874c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f3 o 4/6/6/1/25031/61/0/0/0/03/03656/1235/544/2/77/435/023/0365/777/453/2/12/117/025276366566363/46114/47253/47/05310523/21","solution":["2","5","0","1","7","6","4","5","3","5"],"win_in":1}'),
	('\xe88ef5f81b2bfebf05f9e615b6bd563e', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f11 x 4/6/6/1/25031/60/32/17/7/2/3605/7/5/356/46171/61/36061/053014/1/23","solution":["0","3","6","4","2","5","6","0","6","7","2","0","0"],"win_in":1}'),
	('\x4fa71d0f02db6a51aa5c503b798338e7', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f3 o 5/6/1/47/71/72/714/14/5023/2/0/56/6522/4/7101/303/275255/050353605527221/75/2241/6067444452/4/6114/2/5/052723/01/3/5/664/11/44/41","solution":["1","7","6","6","3","3","2","5","0","6","6","3","5"],"win_in":1}'),
	('\x9a3059ce66e4e8346aa2f0453c5d7c4b', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e10 x 5/6/1/47/461222/1/7/7/4/4/11/4/2527667/5/5361/7272/44317/166321","solution":["2","2","5","7","1","0","3","5","0","7","4","4","6","1","7","6","5","0","5","3","0","3","0","0","1"],"win_in":3}'),
	('\xfa3a1a72c5095270de4dcd60e22f464b', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f3 o 2/4/6/7/2411/17/4/360165/5/434/3/6/06/06/34/7/135276006/71/2/7/521/4333/1777/4/6163227/5457/001/467133244/57/0521366505235/4/166363/0521/11235357/41","solution":["0","2","5","7","4","5","4"],"win_in":1}'),
	('\xc6ff5e0704479f2c6f53ea95b7f57ed8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f11 x 0/2/2/25/35/6/3/275/05/3/0202535741/65/67/71/4/4471722/7/0/71/3/3136/117/6/6/0/5/561/44/45307122363/03/4720277/445/30100/0257775/461632231175/0524450/2257017/23","solution":["4","7","2","5","5","7","7","0","3","0","1"],"win_in":1}'),
	('\x1e59438ff555485152c6b98f3805695d', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b4 o 4/6/11/4/60/21/6/1/6/450/13025270/03674/6/5/7/53/10/0505225/236/333/35/27/017/6065/01/063146330364/355/0/247712770646333/145067/46/0/1466353","solution":["2","2","4","7","7","1","7","5","3","4","6","1","0","1","1","6","6","5"],"win_in":3}'),
	('\x6bd8b7f8adbc242542d253f682a9b7f8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f5 o 7/2/44/1/65/7/14/671/2/35364/4/6/61/72/063425061207/17/436721/2/2/2/27/2535/6/472565313/3/6/6/65/30/647131147/1/64571344/60311","solution":["2","5","0","6","0","3","3","6","3","5","0","5","5"],"win_in":1}'),
	('\x6fccd35b73514a5f836ddb9f48d7c2fd', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f11 x 7/2/44/1/63/077/41/66/35/7161/31/445/21/0/527272/2/5057/54/2460106472714/14/367411/23","solution":["0","3","5","0","5","7","0","0"],"win_in":1}'),
	('\x3a5f77355e10e39ca163c0d5ce69fdc7', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e11 x 6/1/45/7/245/3/2/2/2/16/3607/71/4/1/661/47/4364/1464/76/453/47230/3/21/7756/36007206317/2/57271/2/357/12/3317/561/216/36074","solution":["1","4","5","0","5","0","1","7"],"win_in":1}'),
	('\x1e2e6790dd2b40040cd8a31c5f963b96', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e5 x 6/1/45/7/245/3/2/2/2/16/3607/71/4/1/661/47/4364/1464/76/453/47230/3/21/7756/36007206317/2/57271/2/357/12/3317/561/216/36074/7/65/613/475213210534/7050/0256033423636/5547/02557134414/461111700534/5","solution":["0","2","4","6","7","7","0","2","7","7","0","2","1","0"],"win_in":1}'),
	('\x42b6294b5e2f638660877381cf600d8c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c9 x 5/2/00/5/5/207/5353/3/47/47161/3/6014/170/21/3/17/6/42/36076/6/6/534/13664345016061720/0632","solution":["0","5","3","0","1","0","1","7"],"win_in":1}'),
	('\xb2d48ff383f3186bf31daa8480ff024f', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b11 x 0/6/6/3/11/3/27/435/4/35/25050/6/1/3601275/24/77/071/21/367/22560543/6632/0327/461655/5/61/63530/317/2/3160071/25007/7/4/24367/036563/1466171/105","solution":["0","5","3","2","7","5","2","3","1","0","1","7"],"win_in":1}'),
	('\x72e08aabf28a4d7ac48123c4ed2b652b', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f10 x 0/5/7/63/6171/4/721/05/22/3/6/4/11/35/5/52/077/14774472354424/4/4/2/0/632/77165/036611/34/170521/66/001/4722325","solution":["3","6","0","5","0","3","6","4","6","7","1","1","0","7"],"win_in":1}'),
	('\x80af2db11899985b5efa735ffc8ca740', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f11 x 0/5/7/63/611/31/6/67/2/2/47412/2/35/35/36/35/50/7/0/6/36/6/16/312/1467/0665352530/30/0522/70170/35/702201470/55/24747272714/1313","solution":["3","6","0","5","7","6","0","1"],"win_in":1}'),
	('\x832fac4e0a6ea22b15aedb966e30657b', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f3 o 1/6/45/0/13/660/21/0/6/3441/76/3236/35/6/3/0256/05/0/5/4/17/0336606/61/2533/647/472710634/1772/25017/1/6/1/34707534616352/2110/55/24750201/14632/175335465/36003/117/052534/5056167033235531","solution":["0","2","5","2","5","0","7","4","4","5"],"win_in":1}'),
	('\xff0d4be29d6e1587a68dd33b065be8e8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f7 x 1/6/45/0/5/53/0/023/2/1/7/6616/33/44/71000/7/6/5/71/34/312/16/6/65443/657272/34/14656127016/12/130365721174/74/247544352217/4","solution":["3","6","0","6","1","0","3","6","7","0","0","6","1","7"],"win_in":1}'),
	('\x28a24cee4849907fc2c9ad24bde44c77', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b4 o 4/1/0/3/666/1/1/45021/3535/25/05/2276/75/7/132/445/0/6/331/41775744/10/363/036650571","solution":["1","2","5","6","3","2","4","4"],"win_in":1}'),
	('\xfe21b080e4165eddd049a0f91a4b5342', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b3 o 6/0/6/4/616311/7/0/05/21/23/35/27/7/225435/25/07/54/770/2/4717536312314/435/5/0/136676/3/5/2/1632/007/02565064/275252/36/1/054610324744/47","solution":["0","3","5","7","2","2","1","4","3","5"],"win_in":1}'),
	('\xf0507a4b4508a42fb448f34dcfbf8577', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c6 x 6/1/41/4/3/35/0/160/6723254367/5/2/2350/50/5/67/72/2/230160/0635/2166/455472072/34/1030770/7/1/2/2/5/46103/47203/657/4345/5071/3","solution":["3","6","0","0","6","7","1","2","0","3","6","1","7","0","5","2","4","7","6","1","3","1","2","3","0","3","6","5","7","0","0"],"win_in":3}'),
	('\x7c0685ce6d74678a522e174f443e2668', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d6 o 0/5/4/7/71/0/1/3/1/03/275235/0/3635/35/36/160/07/14/7/52553/3/1466/1/11745/767/5253/16/025463/1/214647652530/30/16/4741002","solution":["2","3","6","7","4","5","6","0","3","3","3","5"],"win_in":1}'),
	('\xb859296343c72a7dd2cdd94742b0ca4c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e3 x 3/1/25/60/2477/46/0/7/0/52723/36061/45/052311/0/0/5/6672/14/5003331/703/36612756/36053/5653/13/02525/5/0/14670/53/05236/025611/33/6/64/571347/23/21/75/61707131/064233635/25270/54","solution":["1","4","4","7","4","7","2","5","0","0","0","2","2","1"],"win_in":1}'),
	('\x66392e0c603cd7c1d81eeb9605cefc1c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d4 o 0/3/0/65/217/1/0/03/03654/5021/77/65/2/3/1246645/321/36/02572174/670/1650367524/613/0525/345/71/6163227/025500345/3/06461033/052124/5/3/0/2527166/03474725/75/6124/5/3/57161214225/76743/41","solution":["0","5","0","3","6","6","4","3","3"],"win_in":1}'),
	('\x5ad1083dc16ed632d4c3fdb7443517f4', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f10 x 0/3/0/65/223/6/4/7/030576/71/71/3/4/5/4617212/56434/111/35/25077/5/03002/36/05271/03/2752506/32","solution":["0","3","6","3","6","0","5","5","6","7","0","0","1","1"],"win_in":1}'),
	('\xbc8e3e3375cbf626631717997353c096', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c6 o 6/7/2/32/3/5/4/2/174/3672160/5/0217/5/5334350/77/1466/6/3/17","solution":["4","4","2","7","7","1","4","6","4","6","1","6","3","5","3","3","0","0","5","4","7","2","2","3","4"],"win_in":3}'),
	('\x67d9ac1a0541c43c37bc36be5c30ca55', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b9 x 6/7/2/32/3/35/27/0254350/50/7/7/2/42/246017/6/701/6/1/43/444/7010/3/5542161/67/02560323035017/25061/6/47257/4571/63","solution":["0","3","6","4","6","1","1","2","0","1","7"],"win_in":1}'),
	('\x00ad9477d80441a116ae8c82eabcfa1b', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"f6 o 0/6/6/52/06310/0/6/331/7/553/03610/06321/6/43/6/55/0653/12/03/5/01/0634675/036452/2/14/674713/03632/1/17/025275254/1","solution":["3","6","0","6","3","6","4","7","2","5","4","3","5"],"win_in":1}'),
	('\x2cd8843968d0824d41ea320ce47de2d8', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"b5 o 0/6/6/52/063131/1/7/2/0/03674/336027505/5/0/6/35711/36075363/11/364/32/35/5/5/0/23/27/025256/67/23160/76/106472324/3655/4/167","solution":["2","4","3","5","0","2","3","0","6","0","3","3","1","7","0","7","0","1","0","3","6","4","7","0","0","5","5","4","6","5","3","5","3","3","3"],"win_in":3}'),
	('\x7ac52ded527a38d620173cd8d435ce8a', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e8 x 3/2/7/41/250666/6/1/7/1/6/46161/47214/7433/0/6031/4/1/050336/656/435/4/1/74761/025247452/34/6/61/22/02575472011/05235001/063102577/55332","solution":["0","6","3","3","1","7","4","1","7","4","5","4","1","7","2","7","7","0","0"],"win_in":2}'),
	('\x6272e3c98b9b2f709be31b7ae0468972', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c5 o 5/0/0/5/71/332/0/50/21/35/35/6/4/6/13/1655/57/47272/0/172135/77/063463/2231/16634425/27635707","solution":["1","0","6","5","3","6","7","2","5","3","4","2","4","3"],"win_in":1}'),
	('\xc33e025da4d5fa86f09bf943f6919551', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d2 x 1/2/25/6/03277/46/3606/7/2/434/4/6/5/3/47/02/45061631011117/50/5/477/0/52461723/552/103564/53/312/0/54/764720/06330/232/175335/50/2257753","solution":["1","0"]}'),
	('\x5dc345b7409436583fe46d69b497b785', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d9 x 7/2/3/2/5/701/7/5/45/71/1/4672/0/367214/3606032/13/4/163653/360177/5053","solution":["4","7","2","5","7","0","1","1","0"],"win_in":1}'),
	('\xd19be849f9030f5fb470c0906226e36e', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d9 x 7/2/3/2/35/7/4/7/02466/4/7/53/1110/35753/07/45/461061/141411/7/4/467/0/5/21/32350/02571/0/5666/46163305/21","solution":["1","2","1","6","7","7"],"win_in":1}'),
	('\xd2d98f9f19033f8a59f1e98fd559c24c', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"d4 o 4/2/0/2/7/53135/0/025754/1235/350/02550/5/67/4720/71/71/1/1/6/5/46161/472303/341/66/001/4/67/4671305/21/303/275255633606/35/64/132/036357","solution":["1","4","6","0","5","6","6","1","3","2","4","1","1","4","6","3","6","6","3","6","0","7","0","0","2","5","5","0","7","2","3","3","5","3","4"],"win_in":3}'),
	('\xca27cd15cdb6de2cea9a773b0ce45442', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"e4 o 6/7/53/61/411/3/601/7/4/7/1/13/0364/35/71276/50234/3607/461666/53471/42/14646170714/461352/435/03/664/52/722/1114/35/0/166335/036350/50/5/67/47112/001/0256723345/675441/4/7213","solution":["0","2","5","2","5","0","3","6","7","5","3","4"],"win_in":1}'),
	('\xe046ff2df8240ecdf9a80034b72594bb', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:stuck=loss', NULL, '{"game":"soccer:stuck=loss","position":"c3 o 0/5/3/1/77/0/1/75/53/53/2243/1/765/3/23/6/05/271/645/27/007/025463/01/67234522576135/052246/1244/11/035036350/5750","solution":["0","3","6","5","7","1","0","5","2","3","6","3","3"],"win_in":1}'),
	('\xcf2e26658f0a8dea41ea75cd07ff7d0c', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"b10 x 4/1/2/2/4/35/27/016354350/7/5/7/1/3245741/65/67/571/4/71/4722/532/17/4/4572172134/5/06347412020/25471171/45/46171/45/720/3465/56/771/71/3/1/7/54/414/71/1/4643/32466507/1221227/6/5/212/35717/44711/036352500/66/6/660/33/0530247131075/447103/66/7505/0363466353023/6/50201/77","solution":["0","5","3","0","1","2","0","1"],"win_in":1}'),
	('\x8bd1607c1099ec0d384e822ad5bb316e', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d9 x 3/1/4/60/22/7/534/2/36/5/3170175325775/3/6/5/47/412/07/243/2757/523/025613141/7/24605016/3605610/0252475447/16/447/10/0/6/36/6171/4/357207271/3/2/3/1/6/45/53/176/54314723212/701/4/1635067/1/64765/053032/5/3606032002530/67","solution":["5","6","1","2","7","6","0","1","3","0","1"],"win_in":2}'),
	('\x2ff27791ca1ec327c79690efe86405ec', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"b9 x 1/3/0/3/17/55/027/5/202/1/250174/43667/41/34/603366670/5/245/4/6/3/1/645/30/3/21/6/7/50203/3470675/23/305066005/23506/035727272/2130/076/3/22560357/6/305061/41/00/5/2523602071/327/22457064/57","solution":["2","2","3","5","5","7","0","0","6","3","3","1","0","1","0","1","7"],"win_in":1}'),
	('\xea18812e39442236c2490f488c366755', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c8 x 3/0/0/3/53/3/16/45/50/303172717/4/45/461011617/17/035/367/1466/3/146552220/705/24/145060335/77/16/7/5/2/327147/67/4/24245/6/6/53/2/7/071/14663/3572000/34","solution":["1","7","6","1","1","1"],"win_in":1}'),
	('\x15ba72485dc826e828f5c18eed964774', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c5 o 3/1/3/16/36060/2/7/43054/117/17/0364/350056/0/32574/36/02536066/0/3110/56/56/7/53/10/671/2/0561314/3/2505/472531/45/4/3/6/3/57/572/71/4/723/146447023/11/124/36/0256/3/4177/67/6031703665/7/063246053/2/02550033124300354/146576617","solution":["0","2","5","4","5","2","7","1","6","7","2","3","2","2","5","4","4","3"],"win_in":1}'),
	('\xea757eb2929a2b8aaaf0efc1a73a6eaf', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f6 o 7/4/21/3/3/6/01/3535/36/160/75/2/200/365011617/7/74/7/65/2/75/0523/13/2/055/2/5074/7/165252/025223/036675/3/23/34/136/75/6/0/10057/25060310/247545/53/53/1/16/7/1606363423605/01/7452364631/47230/17703/50221/6542/1","solution":["0","2","5","3","4","6","6","0","0","2","4","6","5","4","6","0","3","2","3","5"],"win_in":1}'),
	('\xa352236832412bb9a815af8269e6c642', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c8 x 7/4/21/3/5/4/5/2/02/0/633/350/016/701/35/25070/61/6/307/6/346/61/445/5/3/0/65/63/610/1/14646632/133/3116061657/036502711634/22/0257217/25/6116/46/5024305554/1077/47/27/7/613/052446/11/355","solution":["0","1","0","0","5","3","3","6","0","6","6","0","5","2","4","6","1","1","2","1","2","3","0","3","0","5","3","4","7","0","5","5","0","1","0","7"],"win_in":3}'),
	('\x0e9b844e35fbad64ec5188ed111e3422', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f6 o 6/5/6/0/52721/30/0/2/5611/42/71/3/55/53/0077/4/3201/43/3/4/163636/5/7/2/17/05/534/23/250174/6057/4/24/77/1465/7/172/007/53/120/33/367257574720/063212222/16/435/0/17533646166465/60335/000654613/036365/47271246/1122","solution":["3","3","4","5","7","4","5"],"win_in":1}'),
	('\xd540531e91e40449e04ae9bdeaac39c5', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d4 o 6/5/6/0/527271/0/5272714/43/64/13/35/5/5/71302000/7/53/6433/3/1/4/1/63/3/6/06330501/745/250727/60344/1467","solution":["5","5","7","1","3","0","0","2","5","2","7","6","3","6","6","1","0","1","0","0","2","5","5","2","4","5","4","4","2","3","3"],"win_in":3}'),
	('\x40069a8734f10ce5f6269408fcbbccc3', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h9 x 5/0/5/7/71/1/7/4/527222/5/743/324/3/5/2/4/1/70/3/4612/52/761/661/472332503636/5741/144766/57/572/24772/32/14106/0665/47271103/31/2/506/501/72/2/533/00/1/27/2535/567661/247664/46110317/05/034757142411/23/247530/014524","solution":["3","6","0","7","6","0","0","7"],"win_in":1}'),
	('\x26a388c6f921b6d8aadf7eeec26d078f', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f11 x 0/6/6/5/53/53/0/722/3/6/0500/071/30/332/2/1/17/5/335/70/55/4/2/706/76/1671/053/52443/472111/33/36006060/30/20/036557/6/50/6014/45016323/160/54/144725071/4720314","solution":["3","6","0","5","7","2","2","7","0"],"win_in":1}'),
	('\x681ba708518b7fc6a1e3652f82d99f4d', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"b3 o 6/4/6/7/0/1/4/57271/31/3/6/1/1/3/3/5/5/0/553/5/2/7/717102436/36053/4605/30167/0636610/061/14/60314/1/303/44/461216/0/27525236053/64/10364/77/502436503/1235/27/44/277/6541/0030316553/236/716/02567235/203450/50/0063631424766/76/0005/53/21674/35","solution":["0","0","1","6","6","3","5","3","3","0","3","3"],"win_in":1}'),
	('\xc8b06577918142aebbc8855b4b149da5', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g4 x 3/6/06/6/3/25/4/4/1/7005/5/53/4720/3/24717/0210/57/47/63/33667110/552246/3500532/461222/3/50/24701/70/71/6/42/76/1/3452570/2767/53441105270/6714/13/5744/130/005/324760561222/13/135/74/20/603553/2/5/06422/03635/4/6","solution":["1","2","5","2","7","6","3","5","0","3","1"],"win_in":1}'),
	('\xb9d1108a010adfef78ff0887ffabb8e2', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f11 x 6/0/6/5/2/270/32/47507/534/3/0/05723113/65/6653/114/64/14/66530/17/131/60314/71/67/56/063127/7/0524/22/0/547471133/5022/4/1/3/17/4/174523607/74","solution":["2","0","3","6","4","6","0","5","0","1","7"],"win_in":1}'),
	('\xbb339023c68efe8522e103d249fe4d14', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d10 x 1/4/3/0/1/35/776/3607/2/0/2/55/35/5/3/2/1/3/3/417/1763/350017/025556/44/7174/20/12245/25035/571/65/0065/4/317/5471225/0113424250717/67/007/5/53/53/2475322477720/2/477231167/7/24605272714/32","solution":["2","5","0","5","5","0","3","0","2","5","5","0","2","3","2","4","6","6","0","5","5"],"win_in":2}'),
	('\xb4a18e44704ead99775636ce80a5208d', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"b9 x 5/6/6/1/32/01/2/7/1/3/35/710/252761/255/643/003/0607/03/030524746/354/67/2/1007/65/4/7/13/3/0/655","solution":["7","1","2","2","0","1"],"win_in":1}'),
	('\xc81bf3ed1e3aa4bd9d46d49d9f23fcfb', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h11 x 5/6/6/1/32/07/543/17/443/1/2/1/35/5/3170/0255/02366771/6607/1/4/7/45/321/33/217/5/41/167/4/34707/560341/250167/4/767/14/325256/6533/5/52/31/47/213/412/575/77/4747221613/46/561007/063461200257/4721014/56/0053612232/4460332016/0/25461617/4/67/132","solution":["0","5","0","3","4","6","4","7","1","6","0","7"],"win_in":1}'),
	('\x379ed62f5d920af678216662c2dd1c77', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c3 o 6/7/6/52/11/6/5634/613/14/2/03/671/453/3/6/005/063211/3/35/5/31727/44/5070/576/06317/603553/2/0563/12/23/01/12566654/47","solution":["0","3","6","4","7","0","5","3","0","2","1","3","3","5"],"win_in":1}'),
	('\x8a35f4f3d72e6d4869600c3dbd600306', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e6 x 6/7/6/52/06310/2/0/553/63/16011/1/3/1/35/5/7/5/43/4/2/70/3/65/2144/1/71/17750/013035/6660/5234/472233561/025425/036675/6/6/6/63/13/0145574710/16/05246113/1212/02546/757/0364460177/2/46/06347217/13/233/57/453","solution":["1","2","0","0","6","6","0","7","0","1"],"win_in":1}'),
	('\x2f2823fbda1c60e1d391e810e7fe902a', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c8 x 3/2/0/2/54/76/4/116/645/0/366/0/256/134/2/055/0/036134/576/1753412/11/003523/17/1617/27/25016/45/24/447177/4/6/3/4567/41/25065/72/365272072/1/1/316/32501/35/0067/444/134725750/247561","solution":["0","3","6","4","7","2","7","4","7","1","3","6","7","2","7","1","4","3","2","1","1","7"],"win_in":3}'),
	('\x02f6fe0b9d4b8ed3eba75c654113ce34', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g5 o 2/1/2/36/017/27/03674/74/7/65/3/4/1/122474/76/43/0/66102532533160/74/1465/7/2456/6/6/53/53/0/5301/71/70/71/16/13/3470674523/22134645/75076363/531/06346021/1463/5/72/063461143/6/02/41","solution":["6","5","6","5","3","0","5","0","2","1","4","1","2","4","5","5"],"win_in":3}'),
	('\x19bedf69ce9073b3c4bf0ce19cc0cb6d', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxx1x1x1/3xx3/5x2/4o3/8/8/8/2o1o3/4o3/1o1o1o1o/oooooooo x 100","solution":["f9-h11","e4-g2","e10-f11","e3-e2","d10-d11"],"win_in":3}'),
	('\x75cfef23efc6ead4b10952bdc7d6c4a8', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f8 x 2/1/2/36/02571/45/07/5/7/5/0/7/713/14/6032/5/750/5253/1101/47223/05/23/1755/00535/203/5","solution":["0","2","1","2","5","0","3","6","6","0","7","7","0"],"win_in":1}'),
	('\x5d2e81631339da9c457480f8c03f2eba', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g4 o 7/6/4/2/20/643/5/3/6/1/03/6645/0/3/477/2243/21/2/474116/17/25/00/257/6/63/617577/53/3/0616/453/135752720/3/50206061317/2/2/47413/4445550572/222/4610011217/5/4722/0254753/343606","solution":["7","4","2","4","7","1","0","2","5","2","5","0","3","5","6","4","5"],"win_in":2}'),
	('\x88c045d57fa4503549e57df78b59856a', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d9 o 4/2/75/0/367/7/71/3/553/1221/2/7/44/10/2/16/36016/4567/4/310/0/14636354/655/6/6/052723143/6/6/03056/052530/010/534/30/0547222/31/0/0/74/33/25050217/61/2503652/76541/60/03667231067/45011211745/67/75/0532/436/1","solution":["2","1","3","3","3","5","7","1","6","3","5","4","5","7","5","3","5","3"],"win_in":2}'),
	('\x4699f9e77805652abb30ff03ca4f75dd', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"b9 x 4/2/75/0/365/5/52/7272/22/07/5/47233/05/60321/05211/3/5/5/74/23/0/074/71/661/47/4612321/6/1/17/5/6/4/132500/0255/2367476/136500/6/33/077/44/2503230501027/74/141464725655/7","solution":["1","6","4","6","1","6","1","1","3","5","7","6","3","3","0","2","5","3","6","0","2","7","0","1","1"],"win_in":3}'),
	('\x31df88f39e1bd0617a71b912627d69c2', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g6 o 4/2/75/0/365/5/52/7272/22/07/5/47233/05/60321/05211/3/5/5/74/23/0/074/71/661/47/4612321/6/1/17/5/6/4/132500/0255/2367476/136500/6/33/077/44/2503230501027/74/141464725655/7/1/6/453/4723/000/163636352323605774452/470330/3/2130/647/11/0252716/5","solution":["0","2","4","6","4","6","1","3","3","5","7","2","5","6","4","5"],"win_in":1}'),
	('\xb15c1bf710aae9016195959797033d6a', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f4 o 6/0/30/65/23/03/3/2/36/17/2506/4117/16/16/7/74/1413543605/7/557/0/0/7/4/616336/344/2/2221/70/346/4345/50/231774/57/1/017/025553/0333/576/57/571/2/4761/47211477/1366610256353/435/24701/0636720/33/05412441","solution":["0","2","5","2","2","4","6","7","6","5","4","3"],"win_in":1}'),
	('\xd98941e6aa7c3c734709bde2d04094cb', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f3 o 1/6/6/32/3/0/677/1/6/45/0/307/255/71/61/63246/11/7544360523/0256/63/12/1467543/2/0/56/06353/1/17/446/44717232/750123/2/0/253/1/4/163636/06347/25050","solution":["1","4","6","5","6","7","4","7","2","1","0","2","5","3","3","5"],"win_in":2}'),
	('\x898b32f3f30974f91d0a62c3ee98a047', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h7 x 1/6/6/32/3/0/677/1/6/45/0/307/255/71/61/63246/11/7544360523/0256/63/12/1467543/2/0/56/06353/1/17/446/44717232/750123/2/0/253/1/4/163636/06347/25050/1465/67/2/5720301113/636/701/61/2/16/7/135435","solution":["2","5","0","3","6","5","0","1","6","0","0","1","0","6","7","7"],"win_in":1}'),
	('\x744fa48be927ee43d7a5861ec7e5c5d5', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d5 o 2/3/6/1/6471/7/4/301/3/57644/4/1611/443/6/3/350/0017/0257235/054135275/6/74/6/17/23/24746166","solution":["3","3","1","3","5","7","4","1","0","2","5","7","4","5","6","7","1","3","3","5"],"win_in":3}'),
	('\xc47fb44abb9712fa2c368ca1c722a197', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f5 o 2/3/6/1/43/5/3/57/12/163507/775/0/5/5/63/052531/30/2/2470/557/227/5022/5070/27/4611/324/76/5722425/321","solution":["0","6","3","1","4","4","7","2","2","4","3","5","7","5","5"],"win_in":1}'),
	('\x820b93e3a3ee18e1a3f2a71e06efbc36', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g6 o 3/1/7/4/43/6/5/4/31/317/16/36720/2544/500/017665/6/5/2/14/30/146665/052530/0720/34/17661/0/5301/671/0/0523/663/31/754612/02/4612/4/1/65232/42/755/477/443/017/57271432433367/5722217","solution":["1","2","5","6","4","5","7","5","6","5","3","0","3","3"],"win_in":1}'),
	('\x820d118998a9c9b25416d9854f78c9a4', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g3 o 5/6/0/30/67/1/7/63/00/053536122/1/3/5/70/53/247457/053/53/1/06025314/1/77/601/345000222/5/56124522/4/6032/1/6/4727/0636354/63/05/21/63/013/6/6763133/02525/06/665/076/3/0246175522347/23/21","solution":["0","0","5","3","1","3","5","7","4","1","7","5","4","5"],"win_in":1}'),
	('\x0ec5c7ae234d3b61a128bdd14ecdb4cf', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h10 x 5/6/0/30/3/067/6/52/14256/1606353/05252/4/47103/2/1/3/2/3/0/67/74721/4/77/2/360505771/3/361/647/00/05253410/521/631/2/4/57027/43/031/3/17/25","solution":["3","6","0","0","5","6","0","0","3","0","3","0","5","3","6","7","2","5","7","1","7"],"win_in":2}'),
	('\xb968483dc41203dc44e178c70b436d24', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d3 o 5/6/0/30/3/067/6/52/14256/1606353/05252/4/47103/2/1/3/2/3/0/67/74721/4/77/2/360505771/3/361/647/00/05253410/521/631/2/4/57027/43/031/3/17/25/667/13/30505522/1435/35/45/0125252577001/3/16660/125/345/66165/42/754/30","solution":["0","5","2","5","7","2","7","2","3","3","4"],"win_in":1}'),
	('\x6b6139aa604cae834c5ec13f50dfbc65', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d4 o 2/4/6/7/2413/671/0/7/0/5/7/1314/563/5/45/7/71/0/17532/5610/247534/4611/330/02560/0503236717/46160323/07/5024213/35/0/1745/502325/35/5/0235/6/0325/76/171/6757/63/05246/0523/02/06323/10325/572271/052444425057/41/7005/756/053/12/75463/1/114341467/6","solution":["1","2","5","0","6","3","4","3","5"],"win_in":1}'),
	('\xb5ba320a71c3f2598e02aa24d8961e23', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f11 x 2/4/6/7/245/4/7/6/4/4/4727163127/11/353/5/0/146632/01/71/0/7/5/44323/17/0/2527636/10/257217/5/66/3/146310/02555/06336067/0/7/4/7/14653/3/34/17/65/3571711230576/003553/4612142101/74","solution":["1","3","6","3","6","0","6","5","6","1","1","7"],"win_in":1}'),
	('\x27eba43ef1e91288e77e22516fb86b0a', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f4 o 4/2/76/6/3/11/6/7/7/6/61/6353/35/711/01/05/054324/71/0636060354/24/23053600506613101/3/1/4/7/45/2/02550523/42/703/2/5053/1/0367655/3/3/41/65/67/6/472301/006/35/27/0634571/05236/017/463213/2/0503561665303/103","solution":["0","1","4","5","3","4","7","6","3","5"],"win_in":1}'),
	('\x9ce38c6898d820083d2e038fae074ece', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxx1xx/xxxx1xxx/8/4x3/3x4/8/8/4o3/3o4/4o3/ooooo1oo/2oooooo x 106","solution":["d8-f12","e5-a1","e9-e10","d4-f2","e10-e11"],"win_in":3}'),
	('\xd1d0f3b203a452952c98e5abee3beeb0', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f9 o 1/2/4/74/11/0/25276/36/07/03/67/65/03/66/033/5/5/71/2/47613144/75/44/6161223/21117541/47054/5/4363/165/22/5/0033/17/0/25277435024/3636/36/0005/6706/35/0/01453/067/1/02546652/53/3/5710/53/3030/2/0/01335/571/6166356601/4/166003/610/0366342505333/07/132/4305071027167","solution":["6","7","6","0","5","4","3","3","5","3","4","2","3","4","5"],"win_in":1}'),
	('\xa0f0ab89c434be57cb6325bcd2586489', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e6 o 1/2/4/74/11/27/7/13544/67/5/3212717/7474/6/3/41/1650363/64647/6/3/223/3/35/0/5/2277/7/5/4/7/23/3305050/01217/544/55/67/7/52/22/50507272/2/5071/4/722/534/313202160/00703643257525/360005","solution":["0","3","6","3","5","2","5","3","5"],"win_in":1}'),
	('\x0c7c21bb52dd3b803417701d0ab2e13f', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e9 x 7/5/5/61/71/3/1/46544/61720/7272/2/54244/7271/031/3/4/1/3/17/565/766031/67/053014/33","solution":["4","2","5","0","6","1","6","0","2","7","0","1"],"win_in":1}'),
	('\x44496191f882e481908f87fe12d1c6ee', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h5 o 3/6/6/0/0/34721/0/2/1/36/654/657/17/0/7/05252/21/05/6434/7/05253/136021/23/1016/75/4/56/754/12563653/2/0/6/14505253/471/1167433/6/1/111677/60031/35/5003301/1436760325/444/54/4/6/60316/60313/570323/357/117/7642/77/0022556035536460352/30/054703033/2172/01653447/1227","solution":["0","2","5","6","0","3","5","3","6","6","4","5"],"win_in":1}'),
	('\xd9888b762fbb10abbb5e0deb500f306e', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e10 x 7/4/7/4/17/420/67/61/4723/355/53/3/5/4727161/166344/3/30/6472061/700/323/5/532/1/3/0/67/005/34/43130/77/46761232/3/255022716/55/014256711/2/470/3507/22/252717/25/55/052560023217/1466/305611/7/2/317/03652/56/144746/71","solution":["2","4","5","0","0","3","6","7","5","5","7","1","2","2","4","2","1","0","0","3","0","5","2","2","4","7","4","7","5","0","1","7"],"win_in":3}'),
	('\x69553f5afacaa11398d345de22216e37', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h11 x 4/6/0/257/4/10/33/677/0/7/72/5253/13506321/1/3/0/60/31/7/13535/64/7/01/4523/0366127/47206056/6/50/6014/33/4250661/1365077214/4611/2303","solution":["4","2","5","7","6","5","0","1","0","7"],"win_in":1}'),
	('\xcd2fac808ea268e483196af4cb335884', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g10 x 2/0/6/46/5/6/71/72/71/3/2/5/0525613/317/01/13/03/275236/5/57/435/012/54/670/0503170/036531/03/50232/036503/035/06335/0/35/0364/276/6/6/6/7/6/00/022334/76/576353/0/12/06341/05225034/775/005360635241/02547230/14/60310317/125661/24747207/565/472700/0053322202","solution":["1","4","6","4","6","7","1","0","7"],"win_in":1}');
INSERT INTO puzzles VALUES
	('\x3e605b70a5bb84bad8ce5caf7f2f565d', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g11 x 2/0/6/46/133/3/36/1617/55/2/34/417065/05/3/067/4/7/0/5/53/4720/722270/23/011/7/6/3/21/174/364/3525/45/357100200/0276/67/75/6/05252/03/5/2/00546134/6/35/350727111/1464/55/20753314/4130/666643/011320/170543645/771/2105/47276344727211/135364/3607607/4722203","solution":["2","4","7","4","7","2","5","0","7","0"],"win_in":1}'),
	('\x18de5065c4e6ea4409b5eabadd085fc9', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e5 o 6/0/6/4/134/770/0/7/53/230/71/3/555/72/010/14666133/553602761/323/0/06352564/74/63/12/056523/0/7453/4720/1121/63/63/03/4/3/257/25050/174/246012/36/0256117/17/17/25/7/14674/7/575422421/01346/06363/6/0631303663/5/507454/560224/4/721","solution":["0","5","2","2","2","3","5","7","5","3","5"],"win_in":1}'),
	('\x98a5ec2c84046f4ff3edbf5abb1bfa02', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g10 x 6/1/41/4/721/3/17/56/50/6/4/12470/53644/121/777/5/7/1305/661322/13/13572/3605","solution":["4","7","1","4","5","0","2","3","4","6","1","0","6","7","1","4","6","4","7","2","5","0","5","2","2","5","7","4","7","0","3","0","1","0"],"win_in":3}'),
	('\x796b2075c57f16645fc9156e290fd7f0', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c11 x 6/1/41/4/76/321/63/5/3/4/6/11/35/67/23350/57/41/7000207/4616/545/3/4/7/23/241412566717/77/5/346/7171/61/714/52430/703/2/31/3/601/4/66/6535/4552/3/120/02560/146321/217/701/35/3605057031327/4610674/141425677/65","solution":["0","5","2","4","4","6","1","6","1","3","0","0","1"],"win_in":1}'),
	('\xda3481ac4416a7907b2dd98cb319d529', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c8 x 0/5/4/7/25/2160/544/6/4/6161/17/53354/4721/4/30/3/21/1/17/4/436/0275/7/5/2/242476/1357001/4/36016317/257/27/45/360210/27/47/225610/174/4545/472760/7/2/42/1/35/347057141/63675","solution":["6","7","1"]}'),
	('\x6092d50bd66444a0af50b78cc61b4947', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e6 o 3/1/0/3/64/4/72117/0/2527174/45/45/21/77/5/2/32435/777/1227/66/447/11/350003/25066/75/753/16/453/53/1/72/17/0055225/344/653/4/472722/1/6/07/06346113/146533/2/0/55/57130/747/035012/06312442235/0/755/50231/136472500/146712/0253605467/447002","solution":["2","5","2","7","5","2","5","2","3","4","5"],"win_in":1}'),
	('\xe5d2278007e2db6a8401c1a0eae5c6a9', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c11 x 3/2/2/0/3635/350/166/300/0165350/00/55/6/3/6/00/6/5/53/61/3/500720/235/447211716/7/0/3/2/545/36772301065/2/4763107/0/361/65271/0530345/053031302/0/0/2/1/6/0305453/36721/25/250502072/250774/7/65","solution":["0","5","2","4","1","3","1","4","6","3","5","7","2","0","5","4","1","7","0","0","1"],"win_in":3}'),
	('\xdccecba0323f2e13afe3f51865cda3cd', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h10 x 4/2/71/4/55/7/5/53/0/5231/47/5021/41/3/1/2/0/25350/027535741/17/75/527207/54/6471/47232475327/10/0256672/1/4/21/36020/6/5/53344/2200217/4/160/255/247603417/116/46/445/01617506/36052477/53247417/00/5271/43/46127/671432/331/253672061/1/03635741","solution":["6","6","6","3","0","5","0","5","0","2","0","1","7"],"win_in":2}'),
	('\xd245f012674cd382dc7c11c357e69da6', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f9 x 0/3/1/3/35/5/3/6/50/5/67/47/257272/1/4/4725071/33/67/01/2/223/117/54/46/4/34412501772/063364/57/2506/652/1114/705/03675/01/6/3161/1/6/442/22/017/5/3253605777/6/6/3/335/50270007/05305252/25/0366101/05214/5021/23/24/160545","solution":["4","1","0","2","5","7","4","6","6","0","0","3","5","6","1","2","3","2","2","0","7","0","5","0","7"],"win_in":2}'),
	('\xf55b4e541c8f119006909964daecf23d', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxx1x1xx/5x2/8/4x3/4o3/8/8/8/8/oooooooo/ooooooo1 x 90","solution":["e8-f9","e7-e6","f9-d11","e6-d5","f10-f11"],"win_in":3}'),
	('\x25fcb9e0da178f512a85d9a460619c00', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c5 o 7/2/5/6/11/0/7/05/032/45/0/113/05/563444/7007/02527752/53/53/63/160/061/02524/101/472323/6/5/0/0361136/502425/035/7/66132364/275/3/07/753/667/07434725463/4/610521/14/60321100346423635/350/027/06/0634/7/235/0366/16/0635/6/0/0135/24747256/63/30/050350214/77","solution":["1","3","0","5","5","0","2","7","6","3","6","3","5","3"],"win_in":1}'),
	('\xa72ff0dcaaaf735d35c378a78b51e8c3', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c9 x 4/2/0/2/3/35/25/4176/6/1/347077255/5/5/61/20/53/472507271/1/0/1/3/45/523/5/77/720/0/3344/447027772166324/223/461010/1/16/174/4367/6/5/4312/007/03674/24747/5/3607/4/6/3","solution":["5","7","1","1","1","1"],"win_in":1}'),
	('\x60cb0bcee1f85ffcb7205bd72277e849', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g9 x 7/6/4/14/63/12/2/2/25/35/7/4/236/02577/210364/45/305050/20167/763/35/6/6/7/72/3/1077/2/1/6/445/2546107113/02/54722/2/1/3/17/54","solution":["6","7","1","0","3","2","0","3","6","7","5","2","4","7","7","6","5","3","3","0","0","0","0"],"win_in":3}'),
	('\xf7e14eefc7d5efaec5bada3eb39fd98f', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d8 x 5/0/23/0/3/3/4/4/25016166/35/25050/6/1/3601061/45/5/457/572/300/3/131/7276/67/233466/1/0160/323/456775/3461650/202/24757/25367171/4/44711661/30/502317/0/6/6/61/331/65/01/75433","solution":["6","1","6","5","6","1","0","1","1","1"],"win_in":2}'),
	('\x7348dd070dada88884932cdfd77a4833', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h4 o 7/5/7/63/071/4/721/7533/0/53/01/6014/1/23/2/050325/35/7/176/4/7/53/114/14647270506325/676/313456466121/13/13/435/7/5/71/006067542322225/05225075/232/02575/60343/105/70745/5/2/064713254/74/23/2/1066/1243/16365/7/246074/757/1325214644/57/6/417/5272714/1663254300/60314/60313531/41/0","solution":["3","6","4","7","0","2","0","0","6","5","5","6","3","4","4"],"win_in":1}'),
	('\x79e4078c2ceefac95074f31bc9b06ae1', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c3 o 4/6/6/0/310/1/2/0/1/03636/656/0/5/2470/21/03/67/65/2/4705/3/1333/5/61/6353/1/3/0/3635/0/01617/6613177036474/44434/36/167/2256077/55/72/453/52/01/075233/1/02523325050/50/1465/67","solution":["4","7","2","5","0","7","2","3","1","3","3","5"],"win_in":1}'),
	('\xacd2d9a6182fc49881aa2023c9281283', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c3 o 4/6/0/6/7/1/2/1/4/2/71/03/054/163/1/036645022/035/0365/3/27/4176/472753/560/35712/0577/532/14635/23/07177/44443/11/0631207435/660143235/35/0/6/1253677/63/072/45/0113/05/4/563/02541/002066335475/67","solution":["1","0","0","5","3","1","6","3","6","3","3","5"],"win_in":2}'),
	('\x90c33dff6f1cdaad4c240341dead6a9b', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c4 o 4/6/0/6/7/1/2/1/4/2/71/03/054/163/1/036645022/035/0365/3/27/4176/472753/560/35712/0577/532/14635/23/07177/44443/11/0631207435/660143235/35/0/6/1253677/63/072/45/0113/05/4/563/02541/002066335475/67/6/472307/4721/14605/23/165","solution":["2","0","3","6","5","0","6","0","3","3","3","4"],"win_in":1}'),
	('\x713b543828afcfd04a763011900d265d', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e4 o 4/6/0/6/5/53/52/00/531/7072/461231631/2/5/06364/5/3/31/47/22/0/254710/5/21617/17/5/0/0/316/46166/35/305057/1/4/2234/7227/0270/50/74/2036505/5/3647/2501202530/2367177/65/752/3/5/712436/6530/71/24500013/33533/6575/360524/31213277/5/76/13/03001455247447","solution":["6","0","3","2","2","4","7","5","4","4"],"win_in":1}'),
	('\xf587128c722f3de8180cbc74aa31e809', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"e8 x 5/6/0/6/4/2772/71/72/43/50/24/4727722/43/532/076505312/21/4/5701/0/3/66/0/0/353","solution":["0","7","6","1","0","1"],"win_in":1}'),
	('\xb34ec640ae3e6b5a571109c8559d29d4', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"g11 x 4/2/2/0/3/35/36/57/41/67/2/0/077/1/7/2/44/60/07/14/60335342/2500/63533/3025606310/7557/2/34127/02575056/5/530/061/71/0/0/52721/321/4/455/564720/712/16/47201467/530/00531463363/36011632/1/7/533/3550200571420/027/61/252505/4225275710661/03","solution":["1","4","4","7","2","7","5","3","0","5","0","7","0"],"win_in":1}'),
	('\xad264c9299334e2dbca2455c9c2f027d', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"d10 x 7/6/6/63/0523/4/1/12/4/5/3/6/074/25/7231/44/31/6/5023016/36017/25/4575/7231/100/256/4/5270327117/0/25270/0356/4/275/23/47/14653671/45/5722310/567/2442236017060307/5/541/65/0347611/23367747/21/245006","solution":["3","2","7","1","0","3","0","3","5","0","6","3","6","0","7","6","5","3","1","0","0"],"win_in":3}'),
	('\xb25f41c9f03f0340472c6c4f99ae7f32', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h9 x 4/6/7/2/2501/2/4/7417/5/200/1/03/67/65/753/0/146523/30/21/03/66565/7114/1/33/11/35","solution":["7","0","0","3","0","5","5","7","0","0"],"win_in":1}'),
	('\xef6afa4838c17d56afeac01b37ec1814', 'soccer', 1500, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"f10 x 5/6/6/61/47271/71/3/2/3/3/53/3/6/01/70/65/36/45/3/3/1/7/10/22/4/1636550652/431/765/57/2/1425727/0016/535/0/0521723347/1/02546027057/71/0053253/22/24717/44571/74/12521","solution":["6","7","0","5","0","3","4","4","4","7","4","5","0","0","0","1","4","1","1","2","3","5","7","0","0"],"win_in":3}'),
	('\xd613f7c502f3af64bdc9d122bff91c99', 'soccer', 1100, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"h6 x 3/6/7/6/5/71/33/021/0/6/4/21/654465/4/2/7753/27/06352530/001/217/250543/43/1/3/570/76060/7272/72/441/3133/1/71/0/03636350/67/41/67/4/1/32435/652/5/42/705/01/244/56061327077/12566772/2/135/446/357207212477050352/355020002/2203/435/34","solution":["7","0","7","7","7","0","1"],"win_in":1}'),
	('\x9701915c16d958082fdead3380fb64dc', 'soccer', 1300, 350, 0.06, 0, 0, 'soccer:size=8x10,stuck=loss', NULL, '{"game":"soccer:size=8x10,stuck=loss","position":"c9 x 3/6/7/6/7/53/14/120/2/1/4/63/53/2/4/1636350/074/4/163650/5/67/6/417/4301/2/32471117/77/0/364543/21/16602/254710/55/711/36066/5/2/036344454/36071/21/063650167/030525056/06336611/671/1/7533","solution":["2","5","0","3","6","7","1","0","1","1"],"win_in":2}'),
	('\x471b9877177eef0e631986977298cdea', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxxxxx/xx1xxxxx/8/2xx4/8/3o4/2oo4/8/1oo5/2o5/o3oooo/o2ooo1o x 96","solution":["d9-c10","b4-b2","c9-c11","d7-b1","c10-a12"],"win_in":3}'),
	('\xe721914dc54364b62dcb47f91e687b04', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxx1xx/1x1x1xx1/3x4/5x2/3x4/3xx3/4x3/3o4/8/8/1ooooooo/oooooooo o 95","solution":["d5-c4","e7-a11","c4-b3","d7-d9","b3-a2"],"win_in":3}'),
	('\xa227141edb5e5f282f91f1c30582838b', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxxx1x1x/8/4x3/4x3/8/8/4o3/3o4/6o1/oooooooo/o2o1ooo x 106","solution":["e8-e10","e5-c1","e9-g11","g3-e1","e10-e11"],"win_in":3}'),
	('\xf61a9d29e7c8913d1a8008c3940d3c66', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxx1x/xxxx1xxx/8/3x4/2x3o1/8/3o4/2oo4/2oo4/4o1o1/1oooo3/o1ooo3 x 86","solution":["c8-g12","g3-g2","d9-e10","d4-h2","e10-e11"],"win_in":3}'),
	('\xa4f0f1f4573f78a46363c2b0e0d2b39d', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxx1/1x1xxxx1/6x1/2x2x2/8/6x1/8/8/3o4/1o6/oooooooo/oo1oo1oo o 109","solution":["d4-c3","g7-f8","b3-f1","f8-h12","c3-c1"],"win_in":3}'),
	('\xfba0a89786693ec5d935e59793bbabe9', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxx2xxx/xxxxxxxx/8/4x3/4x3/8/2o1o3/3o4/8/8/oooooooo/o3oooo x 108","solution":["e8-e12","e6-e5","e9-d10","c6-e4","d10-d12"],"win_in":3}'),
	('\x11d5c2920a20fdebb1986191d7da8f38', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxx1xxx/xx1xxxxx/5x2/2x5/4x3/8/8/8/3oo3/8/ooooo1oo/oooooo1o o 99","solution":["e4-e3","f10-e10","d4-f2","e10-a12","e3-g1"],"win_in":3}'),
	('\xc18bd3ce5af4acbb470b49d999462ef6', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxx2xxx/xxxxx1x1/8/5x2/4x3/3xx3/8/4o3/3o4/8/oooooooo/oooo2oo o 101","solution":["e5-e1","d7-d8","d4-d3","d8-d12","d3-f1"],"win_in":3}'),
	('\x18d0f036bbd98347117d38790b0d871a', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxx1x2x/xxxxxxxx/8/3x1x2/5x2/8/8/3o4/4o3/8/oooo1ooo/ooooo1oo o 99","solution":["d5-f1","f8-f12","e4-d3","f9-e10","d3-e2"],"win_in":3}'),
	('\x5bd4cbe7d10c282a2abcaeb6fc91ded6', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxxx2xx/2x5/1x6/8/8/8/8/5o2/1o4o1/oooooo2/ooooooo1 x 102","solution":["d11-e11","f4-h2","b9-f11","g3-g2","c10-d11"],"win_in":3}'),
	('\xfaed745853614d5fb26a0ad25f19c3cc', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxx1xxxx/xx1x1xxx/3xx3/2x5/8/8/4o3/4o3/3o4/6o1/ooooo1o1/ooooo2o x 102","solution":["c9-c11","d4-f2","d10-d12","e6-e4","e10-e11"],"win_in":3}'),
	('\x96bdda9bc06caf3546c575551398db84', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxx1xx/2x1xx2/4x3/2xxx3/4x3/5x2/5x2/3o4/8/4o3/oooo1ooo/oooo1ooo o 93","solution":["d5-e4","f6-f12","e4-e2","d9-b11","e3-e1"],"win_in":3}'),
	('\x6786be17abe3c6adf62b7480120cd754', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xx1x1xx/2xxxxxx/8/2xx4/5x2/4x3/4x3/3o4/3o4/8/oooooooo/o1oooo1o o 83","solution":["d5-b1","f8-f12","d4-e3","e6-c10","e3-g1"],"win_in":3}'),
	('\xb88bbf862856f7f3f63ab3030f06a7c1', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxx2x/xxxxxxxx/2x5/4x3/8/8/2o2o2/4o3/2o1o3/3o4/2o1o1oo/2oooooo x 84","solution":["e9-d10","f6-b2","c10-g12","c6-d5","d10-f12"],"win_in":3}'),
	('\xbb1192fb4468bdce6651b8bb5c9d78a8', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx1xxx/xxxx1xxx/8/3xx3/8/8/8/3o4/3o4/2o5/oo2oooo/oooo1ooo x 104","solution":["d9-e10","d5-d3","e9-e11","d4-d2","e10-e12"],"win_in":3}'),
	('\x7ec069ad090c31edcab818dbd7ec8929', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xx1x1x2/1x1xxxxx/2x2x2/2x5/4x3/3x4/8/8/4xo2/1o2o3/1oooo1oo/oooooo1o o 91","solution":["f4-f2","f10-h12","e3-g1","c9-a11","b3-a2"],"win_in":3}'),
	('\xaa27a61304b754f2843fbd7a5e819c2e', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx1xxx/xxxxx1x1/5x2/5x2/4x3/8/3oo3/8/1o6/5oo1/ooooo1o1/o1oooo2 x 98","solution":["e8-e12","e6-d5","f9-h11","f3-h1","f10-f11"],"win_in":3}'),
	('\x743f7325bfd8e331846e02baeaf2b98c', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxxx1x1x/8/3xx3/5o2/5o2/8/8/2o1o3/8/1oo1o1oo/oo1ooooo x 98","solution":["d9-e10","f8-f6","e9-g11","f7-d3","e10-e11"],"win_in":3}'),
	('\xf33089f4680d065f4a42e346101d7b8b', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxx1xx/1xxxx1x1/3x2x1/2x2x2/8/8/8/4o3/3o4/8/o1oooooo/1ooooooo o 101","solution":["e5-c3","f9-f11","d4-b2","g10-h11","c3-a1"],"win_in":3}'),
	('\x218c8d0d244e60adb6d26d1efd47d6a4', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x3xxxx/xxxxx1xx/8/3x4/8/2x2x2/8/3o4/3x4/1o4o1/oo1ooooo/ooo1oo1o o 89","solution":["d5-d1","f7-e8","b3-c2","c7-d8","g3-g1"],"win_in":3}'),
	('\x601271cfc2e8607342a054d4a69f39bb', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xx1xxxx/xxxxxxxx/8/3x4/3x4/8/8/2o5/8/8/ooo1oooo/oooooooo x 106","solution":["d8-d12","c5-d4","d9-c10","d4-d3","c10-a12"],"win_in":3}'),
	('\xc83abe899edfcab8183574db3600c7a3', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx1xxx/xxxxxxx1/6x1/8/4x3/4o3/3o4/8/3o4/8/oooooooo/oooo3o x 108","solution":["e8-f9","e7-g1","f9-h11","d6-e5","g10-e12"],"win_in":3}'),
	('\xd405f995f43fe7aec0a2ce059b92f18b', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x2xxxxx/xxx1xxx1/8/6x1/3xx3/4x3/8/8/1o1o4/8/o1oooooo/oo1ooooo o 101","solution":["b4-c3","g9-g10","d4-b2","g10-h11","c3-c1"],"win_in":3}'),
	('\xb518c716b66f03e146a085b508773255', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xx1xxxx/xxxxxxxx/8/3x4/4x3/2o5/3o4/8/4o3/2o5/oo1ooooo/1oo2ooo x 104","solution":["e8-a12","c7-e1","d9-d10","d6-d5","d10-d12"],"win_in":3}'),
	('\x5bb16e278a6073b20855ab1f495cc5fa', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xx1x1xxx/8/4x3/5x2/8/8/8/3o4/2o5/oo1oooo1/oooooooo x 94","solution":["f8-d10","c3-c2","e9-e11","f2-h2","d10-c11"],"win_in":3}'),
	('\x57a1f922eecfd451749bce61b30e30f5', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xx1xxxxx/xx2xxxx/1x6/2x5/8/5x2/8/8/1o1o4/8/ooo1oooo/oooo1ooo o 99","solution":["d4-c3","f7-e8","b4-d2","b10-c11","c3-e1"],"win_in":3}'),
	('\xcf90297aafb2c5dc3665185ad56b24c0', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx2xx/2xxxxxx/1x6/3x4/4x3/8/8/3x4/8/3oo3/ooooo1o1/oooooooo o 101","solution":["d2-h2","d5-d6","e3-f2","b10-a11","d3-d2"],"win_in":3}'),
	('\x761e6e3af1be8d04abce54565398e9e6', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxxxx1/xxx2x2/4xx2/3x1x2/8/3x4/8/4o3/3x1o2/8/oooooooo/1ooo1ooo o 95","solution":["e5-a1","f11-g11","f4-g3","f9-h11","g3-e1"],"win_in":3}'),
	('\xac2e0a976808c784b2f9bd950162b603', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxx3xx/4x3/2xx4/8/2o5/8/3o4/2o2o2/6o1/oooo1oo1/1oo1oo1o x 86","solution":["c9-e11","f4-h2","d9-d11","g3-g1","e10-f11"],"win_in":3}'),
	('\x1f2c7863c05cd37169188e411b253b7a', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxxxx1x1/8/3x4/2x5/8/4o3/3o4/4o3/8/ooooo1oo/o1o1oooo x 98","solution":["c8-e10","e6-f5","d9-h11","f5-b1","e10-f11"],"win_in":3}'),
	('\xcc30423a26f6baff93703c471502867a', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x2xxxxx/xxxxx1xx/5xx1/4x3/8/8/8/2o5/3o4/8/oooo2oo/oooooooo o 93","solution":["c5-e3","g10-c12","d4-f2","e9-d10","e3-e2"],"win_in":3}'),
	('\xfaf82da843cdd9cc3cfe341433852b82', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x1xxxxxx/xxxxxx1x/8/4x3/5x2/8/3o4/3o4/3o4/6o1/oooo1oo1/2oooooo x 102","solution":["f8-b12","d5-b1","e9-f10","g3-h2","f10-g11"],"win_in":3}'),
	('\x8ee48da88aee5d277220ae7097686adf', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xx2xxx1/xxxxxxxx/5x2/3xx3/8/8/8/8/2oo4/2o5/1o2oooo/oooooooo o 101","solution":["d4-d2","f10-h12","c4-a2","e9-d10","c3-c2"],"win_in":3}'),
	('\xed05b1e7a2e1c3272a9e5b1af518507e', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/1xx1xxxx/2x5/3x4/8/8/8/8/3o4/4o3/1ooooooo/oo1ooooo x 104","solution":["b11-a11","e3-c1","d9-d11","d4-d3","c10-b11"],"win_in":3}'),
	('\xc1c703fb9d3251c871e6c0f628be138f', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxx2xxx/xxxxxxxx/8/8/3x4/3x4/8/1o6/8/8/oooooooo/ooooo1oo o 105","solution":["b5-c4","d7-d9","c4-d3","d8-d12","d3-f1"],"win_in":3}'),
	('\x4a61fded09a2d9263f6fad29ec77b37b', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxx1xx/xx1xxxxx/8/2x1x3/8/8/8/5o2/5o2/1o6/1oo1oooo/o1oooooo x 104","solution":["c9-d10","f4-e3","e9-c11","b3-a2","d10-f12"],"win_in":3}'),
	('\x2a3be67c4602bfd273f0f7ecd61237a4', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x1xxxxxx/x2xx1x1/1x6/2xx1xx1/8/8/8/8/4oo2/3o4/1o2oooo/oooooooo o 101","solution":["f4-d2","d9-b11","e4-a2","b10-c11","d3-c2"],"win_in":3}'),
	('\x3e89b12913976935d81d1343c8316928', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxx1xx/xx1xxxxx/8/3x4/8/4x3/8/3o4/3o4/8/oooo1ooo/o1oooooo o 105","solution":["d5-b1","e7-d8","d4-d3","d8-f12","d3-e2"],"win_in":3}'),
	('\xbb0bdb0e2d7fb3d9479ebae448121272', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxx1xxxx/xx1x1x1x/1x6/6x1/1x2x3/8/8/8/3o4/1oo5/o1o1oooo/1ooooooo o 97","solution":["d4-d2","b8-c9","b3-b2","e8-e9","c3-a1"],"win_in":3}'),
	('\x499f4a692eddc5c66ca3bbbd0f7f47f2', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xx1x2xx/xxxxxxx1/6x1/1x6/5x2/3x4/8/8/8/2o5/ooooooo1/oooooooo o 77","solution":["f2-h2","d7-e8","d2-f2","g10-h11","c3-d2"],"win_in":3}'),
	('\x3494a2af69883b2e1c660ad7b61fc92d', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"3xxxx1/1x1xxx1x/1x1x1x1x/2x1x1x1/8/8/8/8/4o3/5o2/oooooo2/oooooooo o 85","solution":["e4-g2","e9-a11","f2-h2","h10-g11","f3-f2"],"win_in":3}'),
	('\x0ff73aabeeaaf75dbaa0a426ef497db6', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxxxxx/2xxxxx1/6x1/2xxx3/8/8/8/4o3/3o4/3o4/ooo2ooo/oooooo1o o 99","solution":["e5-g1","c9-b10","d4-d2","e9-a11","d3-e2"],"win_in":3}'),
	('\x76ee110f68ed0454cfb7759ec29d9e68', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxxx2xx/8/3x1x2/8/8/3o4/5o2/3o4/5o2/ooo1oo1o/ooooo1o1 x 100","solution":["f9-e10","d6-e5","d9-f11","f5-h1","e10-e11"],"win_in":3}'),
	('\x0a3c6e5c674bd3d86d0e1b18d02f688b', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xx1x1xx/xxxxxxxx/4x3/4x3/3x4/8/8/4o3/3o4/8/oooooooo/oo2oooo o 103","solution":["e5-c1","d8-f12","d4-d3","e11-d12","d3-d1"],"win_in":3}'),
	('\x5f1ac9145ca7e7f978c2e63b235a5431', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx1xxx/xxx1xxxx/4x3/8/4x3/5o2/8/2o5/8/8/oo1ooooo/oo1ooooo x 112","solution":["e8-f9","f7-e6","f9-d11","e6-d5","e10-e12"],"win_in":3}'),
	('\x0d69b8dc5412b4737d88fb04d21c932b', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"2xxxxxx/x1xxx1xx/1x1xx3/8/3x4/8/8/2o5/3o4/8/oo1ooooo/oo1ooooo o 101","solution":["c5-c1","e10-a12","d4-d3","d8-d9","d3-c2"],"win_in":3}'),
	('\x86a6e9923e432754780b00e91cf82815', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx1xxx/xx1xxxxx/8/3x4/4x3/4o3/3o4/5o2/5o2/6o1/2oooo1o/oo1oo1oo x 106","solution":["e8-e12","g3-g2","d9-d10","f5-f1","d10-c11"],"win_in":3}'),
	('\x9f7d0ad449ea19d11964e56685c2632a', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxx1x1/xx1x1xx1/5x2/2x2x2/8/4x3/4x3/4o3/3o4/8/o1o1oooo/oooooooo o 89","solution":["e5-c3","e6-e8","d4-b2","e7-e11","c3-d2"],"win_in":3}'),
	('\xcddf664380ad5b3b1fee16d425e357ca', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/2xxxxxx/2x5/2x5/8/8/8/8/4o3/3o4/1ooooooo/oo1ooooo o 99","solution":["c2-c1","c10-b11","e4-a2","c9-b10","d3-c2"],"win_in":3}'),
	('\xf5d39c3049d677a6d342eaad5768969c', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx2xx/xxxxx1x1/5x2/3x4/8/4x3/8/8/4xo2/3o3o/ooo2oo1/oooooooo o 99","solution":["f4-d2","e4-d5","h3-h2","d5-e6","d3-e2"],"win_in":3}'),
	('\x1c885a9e10146487b5726103b8d95c86', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx2xx/xxxxx1xx/8/6x1/3x4/5x2/8/5o2/4o3/8/ooo1oooo/ooooo1oo o 101","solution":["f5-f1","f7-e8","e4-e3","d8-f12","e3-d2"],"win_in":3}'),
	('\xe8e286003a78882b67b459d3a4c550f9', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x1xx1xxx/xxxx1xxx/4x3/4x3/3x4/8/2o5/1o6/3o1o2/1o2o3/o1ooo1o1/oo2ooo1 x 90","solution":["d8-b12","d4-h2","e9-e11","c6-d5","e10-e12"],"win_in":3}'),
	('\x71024ad9fbfe99356f10222ff2ac3f35', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x1xxxxx1/1x1xxxx1/2xx4/5x2/3x4/8/4x3/2o5/3o4/8/oooooooo/ooo2ooo o 95","solution":["c5-e1","e6-e7","d4-d3","e7-a11","d3-d1"],"win_in":3}'),
	('\x83ec31ad1a8e335fbf5532a243fee199', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/1xxxxxxx/8/8/2ox4/3o4/2o5/8/4o3/8/1ooooooo/o3oooo x 96","solution":["d8-c9","d7-b1","c9-b10","c8-d7","b10-a11"],"win_in":3}'),
	('\xa690105c4122766c73dc912621ed4d90', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xx1xxxxx/xxx1xxxx/8/2x5/2x5/8/4o3/8/4o3/1o3o2/1oooo1oo/o1ooo1oo x 100","solution":["c8-c12","e6-f5","c9-c10","f5-b1","c10-d11"],"win_in":3}'),
	('\x2e60dd8819e4d67a5f0471807b420984', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"2xxxxxx/xx1xxxxx/3x4/4x3/4x3/8/2o1o3/5o2/2o5/8/ooo1oooo/ooo2oo1 x 86","solution":["e8-a12","c6-d5","e9-c11","d5-h1","d10-b12"],"win_in":3}'),
	('\x76b693e2088e1d3f1f8787189bf5cb8f', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xx1xxxxx/xxxx1xxx/4x3/8/4x3/4o3/5o2/8/5o2/8/oooo2oo/oo1ooooo x 94","solution":["e8-e9","e7-c1","e9-e11","f6-f5","e10-c12"],"win_in":3}'),
	('\x73fce0fbb5f16181ece54659da05df6f', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x1xxxxxx/x1xxxxxx/8/3x4/4ox2/8/8/8/5o2/2o5/oo1oooo1/oo1ooooo x 94","solution":["f8-b12","f4-g3","d9-c10","g3-h2","c10-b11"],"win_in":3}'),
	('\x34ec680f2988acb6b9d566439a880307', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx1xx1/xxxxxx1x/4x3/1x6/8/8/2x5/2o5/8/4o3/ooooo1oo/oo1ooooo o 99","solution":["c5-d4","c6-d7","d4-f2","d7-d8","e3-c1"],"win_in":3}'),
	('\xe16c2948e0d00142bf6362662e6ed351', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xx1xxxx/xxxxx1xx/8/4x3/8/4x3/2o5/3x4/8/3oo3/1o1o1ooo/oooooooo o 87","solution":["c6-a2","d5-d6","d3-c2","d6-d12","e3-e2"],"win_in":3}'),
	('\x8449c07f580c87acb8c99385ac7ea55c', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxxxxxx1/8/8/4x3/1o2o3/5o2/8/8/4o3/oooo1ooo/o2o1ooo x 100","solution":["e8-f9","b7-c6","f9-g10","c6-d5","g10-h11"],"win_in":3}'),
	('\xcea9c0a026d7f942ae3bd2e5954a26da', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"3xxxxx/x4xxx/2xx4/3x4/3xx3/3x4/8/8/1o1x4/1o6/oo1ooooo/ooooo1oo o 93","solution":["b4-c3","d10-c11","b3-f1","d8-b12","c3-c2"],"win_in":3}'),
	('\x72be579e84ccf9cef1c21a8d995a9c31', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/x1xxx1xx/2x5/3x4/8/8/8/4o3/3o4/8/o1oooooo/1ooooooo o 107","solution":["e5-c3","c10-b11","d4-b2","d9-e10","c3-a1"],"win_in":3}'),
	('\xa9ae72e6ad0b22407eb3849bf148cee3', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxx1x1/xxxxxxxx/3x1xx1/8/5o2/3o4/5o2/8/4o3/2oo4/oo1oo1o1/2ooooo1 x 92","solution":["g10-a12","c3-c2","d10-h12","f8-e7","f10-f12"],"win_in":3}'),
	('\xcca972a5311f41b810ccaba01dca4fa9', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1x1xxx1x/2xxx2x/x5x1/3xx3/8/4x3/5x2/4o3/2x2o2/5o2/ooooo1o1/oooooo1o o 87","solution":["e5-g1","f6-f10","f4-h2","e7-e8","f3-f2"],"win_in":3}'),
	('\x95f70ed4d992d110e865a9f903d4f786', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxx1x1x/1xx1xxx1/4x1x1/8/4x3/2xx1x2/8/3o4/3o4/8/oooo1ooo/ooo1oooo o 103","solution":["d5-d1","d7-h11","d4-d3","f7-d9","d3-e2"],"win_in":3}'),
	('\xb471286fabd628f846075c0de745817b', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xx1x1x1x/1x1x4/4x3/8/4o3/3o4/8/3o4/6o1/ooo1oooo/1o1ooo1o x 104","solution":["e9-g11","e7-g1","b10-c11","d6-c5","d10-e11"],"win_in":3}'),
	('\xcdb2cfb432041f2fa30b2e2eede13663', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxx2xxx/1x1xxxxx/3x4/2x1x3/3x4/8/8/4o3/4o3/8/oooooooo/o1oo1ooo o 93","solution":["e5-e1","d8-d12","e4-d3","e9-a11","d3-b1"],"win_in":3}'),
	('\xf6a8d96f307624c9515edcf794707506', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxx2x/1xxxxxxx/x7/5x2/5x2/8/8/3o4/3o4/8/ooo2ooo/oooooooo o 105","solution":["d5-d3","f8-f12","d4-d2","a10-a11","d3-e2"],"win_in":3}'),
	('\x3a32c8f803e1124379656645501f7abd', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx2xx/xxxxxxxx/8/3x4/4x3/8/2o5/1o6/8/8/oooooooo/oo1oo1oo x 106","solution":["e8-e12","c6-c5","d9-d10","b5-d5","d10-f12"],"win_in":3}'),
	('\x4b02b5eaba35a36588fc8ef905f4785c', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxxxxx/2xxx1xx/1x6/3x1x2/8/3x4/8/8/3o1o2/8/o1o1oooo/oooooooo o 87","solution":["d4-e3","d7-e8","f4-b2","b10-a11","e3-d2"],"win_in":3}'),
	('\x1832811be9a38a236eefa49c31375f64', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xx1xxxxx/x1xxxxxx/2x5/8/4x3/3o4/1o6/8/2o1o3/8/oo1oooo1/1oooooo1 x 98","solution":["e8-d9","b6-c5","d9-b11","c5-a1","c10-c12"],"win_in":3}'),
	('\x1153433983d6c00e670e7cd00f3a0ba4', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxx1x/xxxxx1xx/4x3/2x5/8/8/8/1o6/8/5oo1/1oooooo1/ooooooo1 x 92","solution":["c9-d9","f3-h1","d9-f11","g3-h2","e10-g12"],"win_in":3}'),
	('\x3325d6b6f159685890c30450ced83214', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxx1/1xxxxx2/7x/2x1x3/8/2x5/8/8/2oo4/8/o1oooooo/oooo1ooo o 87","solution":["c4-c3","c7-d8","d4-b2","h10-h11","c3-e1"],"win_in":3}'),
	('\x49a65a46d719a5a0f942b2ba039aa35a', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxx1/1x1x1xxx/2x5/6x1/5x2/2x5/8/3o4/8/2o5/oo1o1ooo/oooooooo o 91","solution":["d5-c4","c7-d8","c4-e2","g9-a11","c3-c2"],"win_in":3}'),
	('\x43ff382c061f8e7b95fb5d87bf585dd3', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x1xxxxxx/xxxx1xxx/8/3x4/3x4/2o5/3oo3/8/3o4/8/o1oo1ooo/1oooo1oo x 98","solution":["d8-b12","e6-d5","d9-e10","c7-c3","e10-e11"],"win_in":3}'),
	('\x9e5ef6835d2bc730e04ea666bb7c6298', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"x1xxxxxx/xxxx1xxx/8/4x3/5x2/8/3o4/8/3o4/4o3/oooooooo/1ooo1o1o x 102","solution":["f8-b12","d6-e5","e9-f10","e5-a1","f10-e11"],"win_in":3}'),
	('\xc6df42f9ba93576b0055d4f0c4870157', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx2xx/xxxxxxxx/8/4x3/4x3/8/8/8/2o2o2/4o3/ooo1ooo1/ooo1oooo x 102","solution":["e8-e12","c4-d3","e9-d10","d3-d1","d10-f12"],"win_in":3}'),
	('\xf43d4828b2fea4bda8662d2c187017c6', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxx2xx/xxx1x1xx/5x2/4x3/3x4/3x4/8/4o3/4o3/8/oooo1ooo/oooo1ooo o 101","solution":["e5-e3","d7-d11","e4-e2","f10-f11","e3-e1"],"win_in":3}'),
	('\x5dccedf26c2cb32850c35f60c8f17f62', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/1x1x1xx1/1x6/6x1/2x5/2x5/8/8/3o4/3o4/oooooooo/oooo1oo1 o 87","solution":["d4-e3","c7-e11","d3-h1","c8-c9","e3-e1"],"win_in":3}'),
	('\xb568fd170d483c18a2e32ed2f4ad7d1c', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/1x1xxxxx/8/3xx3/4o3/5o2/3o4/8/3o4/8/1ooooooo/o2oo1oo x 92","solution":["d9-d10","f7-b1","e9-a11","e8-d7","d10-c11"],"win_in":3}'),
	('\x8952ad5a0c230a82d7d008053bab139a', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"1xxxx1xx/x1xxxxx1/1x6/3x1x2/5x2/8/8/8/3o4/3o4/ooo1ooo1/oooooooo o 99","solution":["f2-h2","f8-f12","d4-f2","b10-b11","d3-d2"],"win_in":3}'),
	('\x069b93b53ac20dec996584d7d1aa8662', 'halma', 1500, 350, 0.06, 0, 0, 'halma', NULL, '{"game":"halma","position":"xxxxxxxx/xxx1x1x1/4x3/4x3/8/4x3/8/3o4/4o3/8/oooooooo/ooo2ooo o 105","solution":["d5-d1","e7-e8","e4-e3","e10-d11","e3-e1"],"win_in":3}'),
	('\xc58de535ae83490c115ad9901976a223', 'halma', 1300, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxox/5xxx/3ox1xx/1o6/o7/oo1x4/1o1o4/oo6 x 42","solution":["f7-h5","g8-f7","e6-g8"],"win_in":2}'),
	('\x259542e8add149a9252669a3fb1a8a00', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/3x2xx/8/6xx/4x3/o1o5/oo1oo3/oooo4 o 41","solution":["c3-b3","e4-f4","e2-a4","f4-h6","d2-c2"],"win_in":3}'),
	('\x5f4d26d2ab4bf2e3c4efb5c0e6f03abe', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/6xx/7x/2oo4/o2xoo2/ooo5/o2o4 x 50","solution":["d3-d5","f3-b1","d5-e6","e3-c1","e6-f7"],"win_in":3}'),
	('\xcb58eba1cd3ad2388695ae132857fac5', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/5xxx/2o3xx/2ox2x1/1o6/o7/2o2o2/oooo4 x 48","solution":["d5-d7","c6-a2","d7-e8","f2-e1","g5-h5"],"win_in":3}'),
	('\x817af38bd4b12ff7b3811bdb92eab672', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/5xxx/2x2x2/o2o1x1x/o7/oo6/1o1o2o1/o4o2 x 54","solution":["c6-e8","d5-c4","f5-g6","c4-a2","f6-h6"],"win_in":3}'),
	('\x6592cf1b314e5be9ed4dfd3b529a0bfd', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/4x1xx/5x1x/1o5x/o1o5/oo6/xoo1o3/oo6 o 49","solution":["e2-d2","e7-e8","b5-d1","f6-g6","d2-c1"],"win_in":3}'),
	('\xe60a0899febc4b2968cfa765615fc778', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/6xx/2xo1x2/o2o4/1o6/ooooo3/3o4 x 42","solution":["c5-g5","d5-b1","f5-f7","d4-c3","g5-h5"],"win_in":3}'),
	('\x1b10367d671f018367b0b19cae810d25', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xx1x/6xx/4x1xx/2x2o1x/ooo3o1/1o6/oo6/o2o4 x 42","solution":["c5-d5","g4-f3","d5-f7","f5-e4","e6-g8"],"win_in":3}'),
	('\x1720297537188fc92df2719d72e4bc23', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xx2/4x1x1/4x1xx/4xo1x/o5x1/o7/ooo5/oooo4 o 47","solution":["f5-d5","e5-f6","d5-c4","f6-h8","c4-b3"],"win_in":3}'),
	('\x3f9503e231f9330dea7db040ed0e4275', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4x1xx/5xxx/5x2/4xxx1/2oo4/1o6/ooo5/oooo4 o 41","solution":["d4-b4","f5-h5","c4-a4","g5-h6","b4-a3"],"win_in":3}'),
	('\x54ea7a900fb286cc8301cd32ee6821ba', 'halma', 1300, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/4x2x/6xx/7x/1oo2o2/o3x3/1oo1oo2/o2o4 x 44","solution":["e3-g7","c4-a2","e7-f7"],"win_in":2}'),
	('\x78bd0908c984a747d6116678b3113a76', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/4oxxx/8/o1x5/o7/ooo5/oooo4 o 69","solution":["e6-d5","c4-e6","d5-c4","e6-f7","c4-b3"],"win_in":3}'),
	('\xdadde7043bbd8b2eddb81fb658a500ea', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/7x/4o1xx/4x2x/oo1x4/1o1oo3/o7/ooo5 x 48","solution":["d4-f6","e6-c2","e5-g7","e3-a3","f6-f7"],"win_in":3}'),
	('\xf0a16e6b7827c213e7cd3b44f985c3ed', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/6xx/2xoo2x/oo6/5o2/oo6/ooo5 x 42","solution":["c5-d6","e5-a3","d6-e7","f3-e2","e7-f7"],"win_in":3}'),
	('\xf749d654aa45996885618034bc868374', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/3x3x/6xx/2x1x2x/o2o4/oo1o4/oo6/ooo5 o 49","solution":["d4-d2","c5-c6","d3-d1","c6-e8","d2-c2"],"win_in":3}'),
	('\x3a4045dd04f1665ad38541ef85a45aab', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/5xxx/6xx/7x/o4o2/oooxo3/oo6/o2o4 x 52","solution":["d3-f5","f4-d2","g6-e8","e3-c1","f5-g6"],"win_in":3}'),
	('\xa4fe1cb88b95152b850dd27b7f278e0c', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxx1/6xx/3o2xx/1x3x1x/o7/1o6/ooo5/oooo4 o 45","solution":["d6-c5","b5-d5","c5-b4","d5-e6","b4-a3"],"win_in":3}'),
	('\xf7eabe9d23f098e6ce9e41ba5e6abd73', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/2ox2xx/3xx2x/8/o1o3x1/o7/oo1o4/1ooo4 o 47","solution":["c7-a1","d6-f6","c4-b3","d7-e8","d2-c2"],"win_in":3}'),
	('\x896d4fea79607ac707c0d480536b9092', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"6xx/5xx1/4ox1x/3x1x1x/o7/1oo3x1/oo1o4/oo1o4 o 41","solution":["e6-c2","f6-g6","c3-a3","f5-h7","d2-c1"],"win_in":3}'),
	('\x61dd55a44415bfe594775e0cfbdea457', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"3x1xxx/6xx/4x3/1x2o1x1/o2o4/oo3x2/ooo5/o2o4 o 49","solution":["e5-c1","g5-h6","d4-d3","b5-c6","d3-b1"],"win_in":3}'),
	('\x4c37fcc043e98c3caa1ebac8687df4ff', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xx1x/4x1xx/6xx/4xo1x/oo6/oo6/o4o2/o1oo4 x 52","solution":["e5-e6","f5-e4","e7-f7","b4-b2","e6-g8"],"win_in":3}'),
	('\xfc6a875086deda605a08cabc0b25373e', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/3x1xx1/8/o2x2x1/1o6/1o1x1x2/ooo1o3/oo1o4 o 39","solution":["e2-a4","d3-e4","a5-c1","e4-g6","b4-a3"],"win_in":3}'),
	('\x519827e8352d2e73ab22f667c5c61fb1', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/7x/3o2xx/4x2x/1oox4/oo6/1ooo4/oo6 x 44","solution":["d4-f6","d6-c5","e5-g7","c5-c1","f6-f7"],"win_in":3}'),
	('\xbbeeb976d8be60fb47c6e033e104a0a0', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5x1x/5xxx/6xx/2ox3x/oo2xo2/1o6/o1o5/oo1o4 x 52","solution":["e4-e8","c5-c1","d5-e6","f4-e3","e6-g8"],"win_in":3}'),
	('\x0a1b21befcb4e6d12ee3fdd123f14d5d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xx1/6x1/5o1x/1o1o2x1/o2o1x2/o2o4/o1oo4 x 42","solution":["h5-h6","f5-e4","f3-h7","e4-a4","g4-h5"],"win_in":3}'),
	('\x894e24328b9836287b745162ffa46a85', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"6xx/2x3xx/6x1/1o1xx1x1/1o3o2/1o1x4/o1o5/oooo4 o 41","solution":["f4-b2","d5-h5","b5-a4","d3-e4","b4-a3"],"win_in":3}'),
	('\xff7bc933cbb894b42ce7106785f6be97', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/2o2x1x/6x1/3ox2x/o2oo3/4x3/ooo5/2oo4 x 48","solution":["e5-f6","d5-b1","e3-g7","c7-b6","f6-h6"],"win_in":3}'),
	('\x03850e63bb5cb5e3ca6a69355f37f552', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xxx/7x/3o3x/2x5/o7/oooo4/oooo4 x 52","solution":["c4-e6","d5-c4","e6-f6","c4-b3","f6-g6"],"win_in":3}'),
	('\x0e9a081d17513182beeca407ac69edfb', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/3o1xxx/7x/1x5x/8/oo6/ooo5/oooo4 o 57","solution":["d7-c6","b5-d7","c6-b5","d7-e7","b5-a4"],"win_in":3}'),
	('\x742cd61b98d336ac0c8d6749bb414d77', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"3x2xx/3x1xxx/1ox4x/7x/1o2o3/oo2o3/oo6/oo6 x 48","solution":["c6-g6","e3-d3","d7-e8","e4-c2","d8-f8"],"win_in":3}'),
	('\xd4e608683f78a76e28205bf6f9d3b90c', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xxx/6xx/1oo5/o5o1/o7/1o1ox3/oo1o4 x 52","solution":["e2-f3","g4-a2","f3-g4","c5-b4","g4-h5"],"win_in":3}'),
	('\x0e9a8ea9db63098579d862d79ded2f36', 'halma', 1300, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4x1xx/5xxx/7x/5o2/o3x2x/oo4x1/oooo4/oo6 o 47","solution":["f5-d1","e4-f5","d2-c1"],"win_in":2}'),
	('\xefbfd6f21580b28fbf7ef6a9f074aef7', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xxx/6xx/8/o7/oo4o1/oo2x3/oooo4 x 54","solution":["e2-f3","g3-e3","f3-g4","e3-d2","g4-h5"],"win_in":3}'),
	('\xf1520e6d210240b8009d48f974f5656a', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xx1/7x/5x1x/2oo4/3x2o1/o2oo3/oooo4 x 42","solution":["d3-e4","e2-c2","e4-g6","g3-f2","f5-h7"],"win_in":3}'),
	('\x09a8a28873b977759426832bf96937d5', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"3xxx1x/5xxx/2o3xx/8/oo1x4/o7/ooo5/ooo5 o 57","solution":["c6-b5","d4-e5","b5-d1","e5-f6","b4-b3"],"win_in":3}'),
	('\xcd7c2e4c346e68da276f843f140768c7', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4x1xx/6xx/4x1x1/7x/7x/oo2o1x1/oo1o4/oooo4 o 49","solution":["e3-e2","h4-f8","e2-a4","g3-h4","d2-c2"],"win_in":3}'),
	('\x25b9c5ce9b877e94ac1995fbe7242aa5', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxox/4xx1x/4x1xx/2x1o3/1o6/o7/oo1o4/1ooo4 x 46","solution":["e7-g7","a3-a1","f7-h5","g8-f7","e6-g8"],"win_in":3}'),
	('\x0aca78a1a367d6e64b2cc870ae00c6b8', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/3o2xx/5x1x/6xx/1oo3x1/8/oooo4/oo1o4 x 42","solution":["f6-f7","d7-c6","g4-e8","c6-b5","g5-g6"],"win_in":3}'),
	('\x87f03b2ef21af3e6cd69d18521d92705', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/6xx/3x1x2/2o5/4o3/oooo2o1/ooo5 x 48","solution":["f5-e6","g2-f3","d5-h5","f3-b3","e6-f7"],"win_in":3}'),
	('\xd9623e0bbbf98244f639ba6b435d86c5', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/4o1xx/4x1x1/4x2x/1o2o3/2o5/oo1oo3/1o1o4 x 42","solution":["e5-f6","e7-a1","e6-f7","e2-a4","f6-h6"],"win_in":3}'),
	('\x65e3e8b533ebca7d6f867eef74003656', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/4x1x1/6xx/3x2x1/oo6/1o1xo3/ooo5/o1oo4 o 47","solution":["e3-a3","d3-e4","b3-b1","d5-e6","b4-b3"],"win_in":3}'),
	('\xa6e4d099ded05586b12b8b11bbc0aa2f', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/5xxx/6xx/7x/oo3o2/o3x3/oo6/oooo4 o 55","solution":["f4-d2","e3-f4","d2-c2","f4-g5","b4-b3"],"win_in":3}'),
	('\xfb075781134fbb183aebf39bc0d2ffd0', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xx1x/5xxx/2x3x1/7x/2oo4/o7/ooo3x1/oooo4 o 51","solution":["d4-b4","g2-h3","c4-b3","c6-d7","b4-a4"],"win_in":3}'),
	('\x5afba5f73a9682f68cf534c125b147f7', 'halma', 1300, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xxo/3o2x1/2o2x1x/1x6/1o6/1oo5/oooo4 x 46","solution":["g6-h6","c5-a3","f5-g6"],"win_in":2}'),
	('\x8bb4f8d206753156a98bd886381a1b12', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"6x1/4xxx1/6xx/4x2x/o2o1x2/oox5/o1o2o2/ooo5 o 45","solution":["d4-b2","c3-d4","f2-e1","d4-h8","e1-d1"],"win_in":3}'),
	('\x101d5427c7d7cd2a38253b1de3d6bd37', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"3x2xx/6xx/6x1/1o3xxx/oo4x1/o7/oo1o4/ooo5 o 49","solution":["d2-c2","g5-h6","b5-d1","d8-e8","b4-b3"],"win_in":3}'),
	('\x58693458f9378746bc2a03372166d82d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4x1xx/3x1xx1/4x3/4x1x1/o5x1/oo3o2/o1oo4/oo1o4 o 47","solution":["f3-e3","g4-g6","e3-c1","d7-h7","d2-b2"],"win_in":3}'),
	('\xbe9dccc4bf1e00c98448c6552c55bbf7', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/4o1xx/7x/o1x5/o1o5/oo2o3/oo1o4 x 48","solution":["c4-d5","e6-c2","d5-e6","c3-c1","e6-f7"],"win_in":3}'),
	('\xf590043794dd158b1ad828827d25ea98', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/5xxx/7x/1o4xx/4ox2/8/oooo4/o1oo1o2 x 42","solution":["f4-g4","e4-d3","g4-e8","d3-b1","g5-g6"],"win_in":3}'),
	('\x8f06e98a0d545ce5574a48d87a4f2fbc', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxx1/1o3xxx/o3x2x/7x/o2o1x2/1o6/1oo5/oo1o4 x 46","solution":["e6-f5","b7-a7","f4-h8","a7-c1","f5-g6"],"win_in":3}'),
	('\x4d57342f56e2a1decaa7daf3d87c7003', 'halma', 1300, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xxx/7x/6x1/o3o3/oo1x4/oo6/oooo4 x 52","solution":["d3-h5","e4-d3","g5-g6"],"win_in":2}'),
	('\x27286f4aae04c20543ac8ce0cd226056', 'halma', 1300, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"6xx/4oxxx/3x1xxx/7x/oo6/1o6/ooo5/oo1o4 o 45","solution":["e7-c1","d6-e7","b4-a3"],"win_in":2}'),
	('\x233ee1ecaf66fccfcd0455ad7771266b', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxx1/3x2xx/3xx1x1/4o3/o2o4/o5x1/o1o5/oooo4 o 45","solution":["e5-c3","d7-h5","d4-b2","d6-h8","c3-b3"],"win_in":3}'),
	('\x1571bf9438888634d78945ccf780402e', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/3x1xxx/2x2x2/4o3/o2o4/o7/o1o1x3/oooo4 o 49","solution":["e5-c3","c6-g6","d4-b2","e2-f3","c3-b3"],"win_in":3}'),
	('\xd8f2744abaac4279aa1fc60bd0d882c8', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4x1xx/3x2xx/7x/o5xx/5o2/oo2x3/ooo5/oo1o4 o 43","solution":["f4-d2","e3-f4","d2-c1","f4-f5","a5-a4"],"win_in":3}'),
	('\x371c9527482d1508d0fc7ddc1b7561a3', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"6xx/5xxo/3x2xx/5x1x/2o3x1/1o6/ooo5/oooo4 x 44","solution":["d6-e7","c4-b4","g4-e8","b4-a3","e7-f8"],"win_in":3}'),
	('\xb4fec3c0534059b31b3823b866bb9cba', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5x1x/3xxxxx/6x1/7x/o2o1x2/oo1o4/oo6/ooo5 o 45","solution":["d4-d2","d7-e8","d3-d1","f4-g5","d2-c2"],"win_in":3}'),
	('\xa3ae83e7b533bf25e2c7ac930d0cf1d1', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"2x1xx1x/3x1x1x/1o4xx/4o2x/o2o4/oo6/ooo5/1o6 x 48","solution":["c8-g8","e5-a1","d7-e7","d4-c3","e7-g7"],"win_in":3}'),
	('\x1d79fde8b6cf076e30beb70565fa854c', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4x2x/4xxxx/2x5/3xoxx1/ooo5/8/ooo5/oo1o4 o 37","solution":["e5-c1","c6-g8","c4-b3","d5-e6","b4-a3"],"win_in":3}'),
	('\xf7511627d10946826ad9daec73e94996', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5ox1/4xxxx/3x1xxx/1o5x/o7/o1o5/1oo1o3/1oo5 x 44","solution":["f6-h8","f8-f6","d6-f8","c3-a1","e7-e8"],"win_in":3}'),
	('\x40872e207cdc90502f752c130c6fec7d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/2x2x2/6x1/o3o3/oo1o1x2/oo6/ooo5 o 49","solution":["e4-c2","f3-f4","d3-d2","f4-h6","d2-d1"],"win_in":3}'),
	('\x2a217d1db5f4cc4b2ef477279f9de770', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/6xx/4x1xx/8/oo1xo3/5o2/ooo5/ooo5 x 50","solution":["d4-d5","f3-e2","d5-h5","e2-d1","e6-f7"],"win_in":3}'),
	('\x75c98b8db0ae65af5cb492a775586f00', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4x1xx/5xxx/oo5x/6xx/o7/oo5x/4oo2/oo1o4 x 46","solution":["h3-h4","b6-b5","h4-f8","a6-a2","g5-g6"],"win_in":3}'),
	('\xc6e3d298989f0040fd052190d87dc6fd', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xxx/7x/4o2x/o2x4/oo6/ooo5/ooo5 o 61","solution":["e5-c3","d4-e5","b3-d1","e5-f6","c3-b3"],"win_in":3}'),
	('\x64543e0f0ab3130176cd51b187f09581', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"5xxx/5xxx/3o3x/3ox2x/4x3/1o1o4/ooo3o1/1o1o4 x 46","solution":["e5-f5","b2-a1","e4-e8","d6-b2","f5-g6"],"win_in":3}'),
	('\xffef9a1555d91de9f06b96c9e69afd8b', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/4xxxx/2o4x/1o1o1x2/1o6/o7/1o6/oooo4 x 44","solution":["f5-g6","c6-a2","f7-h5","b5-a4","e7-f7"],"win_in":3}'),
	('\x8a452023b949f601d0acb1158bdf3b22', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=8', NULL, '{"game":"halma:board=8","position":"4xxxx/5xxx/6x1/2o1xx2/oo6/1o2o3/oo1o4/o1o5 x 52","solution":["e5-g5","c5-a3","f5-h5","b3-b1","g5-h6"],"win_in":3}'),
	('\xaca6e61a31e087cb8d4f2771b6758d8a', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6x1x/7x1/5xx1x/3o5/5o3/2o6/ooo6/oooo5 x 88","solution":["f6-h8","f4-e5","g6-g7","e5-c5","g7-i7"],"win_in":3}'),
	('\x2b7ad788a87182848747bfe7d67c947d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/4x2x1/8x/9/1o1o1x3/oo7/o1o6/oooo5 o 85","solution":["d4-c4","f4-f5","c4-a4","f5-f6","b4-b2"],"win_in":3}'),
	('\x73d5cc8c3be0d2f30dec479a424873f1', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6x1x/4x2x1/5xx2/9/2oo5/o8/ooo6/oooo5 o 89","solution":["d4-b4","e7-i7","c4-a4","f6-h8","b4-b3"],"win_in":3}'),
	('\xb5354d750d56c64bbda6946cb905dd72', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/7xx/5x1xx/6x1x/9/o2o5/oo1o5/o1o6/oo1o5 x 86","solution":["f7-g7","d4-b2","g6-g8","d3-c3","g7-g9"],"win_in":3}'),
	('\x464ce72deb33c932b37e38368a2acc49', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"7xx/6xxx/5x1xx/4x3x/1o7/2o6/oo7/oo7/oooo5 o 87","solution":["b5-b4","e6-e7","c4-c2","e7-g9","b4-a4"],"win_in":3}'),
	('\xa1289d9acc2d0f3cdda8fc8272c66fda', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/6xxx/8x/7x1/6xx1/o3o4/1o1o5/o2o5/oooo5 x 82","solution":["g5-g9","e4-e3","h5-h7","e3-a3","h6-i6"],"win_in":3}'),
	('\x870b23b7d2d483225d3284192c61e86d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/9/7xx/5xx2/o2o5/2oo5/o1o6/oooo5 o 87","solution":["d4-b2","f5-h5","d3-b3","g5-i7","c3-a3"],"win_in":3}'),
	('\xba3c61dfa18fd201c5c35c30ca6f6276', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/4x3x/5x3/5x3/1oo6/o2o5/ooo6/ooo6 o 83","solution":["d3-d1","f5-f7","c4-a4","f6-f8","b4-b3"],"win_in":3}'),
	('\x824c065beb8e613c3a63f7bd23a632e2', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/6xxx/8x/6xx1/6x2/1o7/oo7/oo2o4/oooo5 x 88","solution":["g5-g9","b4-a4","g6-i6","e2-d2","h6-h7"],"win_in":3}'),
	('\x9de44de4522a11a11067ee2472e44c6d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/4xx2x/8x/3o5/2o6/oo7/ooo6/ooo6 x 94","solution":["e7-g7","d5-d4","f7-f9","d4-b4","g7-h7"],"win_in":3}'),
	('\x21d0b28d555d0511444c25668bb68d02', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/8x/4x2xx/5xx1x/9/o1oo5/1o7/o1o6/oooo5 o 103","solution":["d4-b2","e7-g7","c4-c3","f6-h8","c3-a3"],"win_in":3}'),
	('\x333ff5ddf53d681bc7b2c38701febd0b', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/4x2xx/5xx2/8x/2o6/2o6/oo7/ooo6/oo1o5 x 84","solution":["e8-g8","c5-c1","f7-h7","c4-b4","g7-i7"],"win_in":3}'),
	('\x9af829002c2b3d2d25df2d88bbc4d48c', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/4xx2x/8x/9/o1o6/o2o5/ooo6/oo1o5 o 91","solution":["c4-c3","e7-g7","d3-b3","f7-f9","c3-c1"],"win_in":3}'),
	('\xca47f947ad52395e3d5f858045797307', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xx2/6x1x/9/6xxx/4xx3/o1o1x4/oo7/oooo5/o1o6 o 81","solution":["c4-d3","e5-i9","d3-b1","e4-e5","d2-d1"],"win_in":3}'),
	('\xbd75a10c45e93a2ceeceafbac6d53e18', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/5xx1x/7xx/5xx2/9/9/o1oo5/ooo6/oooo5 o 101","solution":["d3-b3","f6-h8","b3-a4","g6-h6","c3-b3"],"win_in":3}'),
	('\xf120262112864da058859379fbe11cc6', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/8x/6xxx/9/o8/oo1o5/ooo1o4/o1o6 x 90","solution":["g6-h5","e2-d2","h5-f9","d3-b1","h6-h7"],"win_in":3}'),
	('\x60dec583ecdff55effa426dcc603e5f5', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/7xx/5x2x/6xx1/9/1oo1o4/3o5/ooo6/ooo6 x 84","solution":["f7-h7","e4-e3","g6-g8","c4-a4","h6-i6"],"win_in":3}'),
	('\x00d6bcc49d6025a013cf3400185c0c64', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"7xx/6xxx/8x/8x/7x1/1o1o1xx2/oo7/o1o6/oooo5 o 73","solution":["d4-c4","f4-h6","c4-a4","g4-g5","b4-b2"],"win_in":3}'),
	('\x58abf38c481fca0423609fee5177a5d5', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"7xx/6xxx/4xx1xx/8x/9/o8/1o1oo4/oooo5/oo7 x 86","solution":["e7-g9","e3-a3","f7-f8","d2-d1","f8-f9"],"win_in":3}'),
	('\x8a5bd37451f0ea3e510f586c7923aa21', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/7xx/5x1xx/5x2x/4o4/1o7/oo1o5/ooo6/oo7 x 94","solution":["f6-f8","e5-e4","f7-f9","e4-e3","f8-g8"],"win_in":3}'),
	('\x0485a4ccba10e21af6d934831aaa0207', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"7xx/7x1/7x1/2x3x2/1x2xx3/3ox4/oo7/oo1o5/oooo5 o 69","solution":["d4-b4","b5-c5","d2-c2","c6-d5","b4-a4"],"win_in":3}'),
	('\x12e0cdd98110dfff808ca6def33750df', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/5xx2/7xx/2o6/3oo4/1o7/ooo6/oo1o5 x 80","solution":["f7-f9","e4-c4","h6-h7","c5-a3","g7-i7"],"win_in":3}'),
	('\x0e58145d187ab35eb93a80c212b00f0e', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/7xx/7xx/3x2x2/9/1oo6/o2o5/ooo6/ooo6 o 85","solution":["d3-d1","d6-e6","c4-a4","e6-f6","b4-b3"],"win_in":3}'),
	('\x07372b7a223f2d4e543c422ae15c1a3b', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6xxx/4x3x/6o1x/3o5/o8/1o1o5/oo7/ooo6 x 84","solution":["e7-f7","g6-f6","f7-g7","f6-e6","g7-h7"],"win_in":3}');
INSERT INTO puzzles VALUES
	('\x9bdf9dea6c0878c054a444c95f71e8e9', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"7xx/8x/4x2x1/2x2x1xx/1o1x5/oo7/1o7/ooo6/ooo6 o 83","solution":["b3-a3","h7-g8","b5-d1","h6-h7","b4-b3"],"win_in":3}'),
	('\x274b73a864268b5ef5fb9631bdfc503f', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6xx1/3o4x/7x1/1oo1o2x1/8x/3o5/o1o6/1ooo5 x 82","solution":["i4-i8","d7-e6","h5-h7","b5-b4","h6-i6"],"win_in":3}'),
	('\xab02df5c5d2588a03c52993ae212e409', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/7xx/5x1xx/5x2x/9/o2o5/oo7/ooo6/oo1o5 x 94","solution":["f6-f8","d4-d3","f7-f9","d3-c3","f8-g8"],"win_in":3}'),
	('\x690ef2892f7647faa51afc2ac0c87b02', 'halma', 1700, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6xxx/6x2/8x/3oox3/1o7/oo7/ooo6/o1o6 x 90","solution":["f5-f6","e5-c5","f6-f7","b3-b1","f7-h7","d5-d1","g7-i7"],"win_in":4}'),
	('\xaa8824ef6786e1d04e428a41d3060103', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/6xxx/9/4x4/2oxx1x2/oo7/o8/ooo6/ooo6 o 77","solution":["c5-b5","d5-f5","b5-d1","e6-g6","b4-b3"],"win_in":3}'),
	('\xb0356d383f228fa8f880f70f253fc3fa', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/7xx/5x2x/4xx2x/2o6/o8/1oo6/oo7/oooo5 o 91","solution":["c5-c4","e6-e7","c4-c2","f6-f8","c3-a3"],"win_in":3}'),
	('\x16885a7b858bb1ab77eb5fe63b538370', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/7xx/4xx1x1/8x/2o6/ooo6/o8/ooo6/1o1o5 x 78","solution":["e7-i7","c5-a1","f7-f8","c4-c3","f8-g8"],"win_in":3}'),
	('\x9a09114d6c5d8a473efe4d13988fce1b', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6x1x/5xxxx/7xx/5x2x/9/o2o5/2o6/ooo6/oooo5 o 75","solution":["d4-d3","f6-f7","d3-b3","f7-h9","c3-a3"],"win_in":3}'),
	('\x846caad910cd8731f4cade2388bd8768', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6x2/5x2x/6x2/1oo2x3/oo3x3/9/ooo6/ooo6 o 69","solution":["c5-a3","f4-h8","b5-d1","f5-f6","b4-b3"],"win_in":3}'),
	('\x05db69497e5b6d15157c532142bbf575', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6xx1/5x2x/6xx1/9/2oo5/oo1o5/o1o6/oo1o5 x 74","solution":["f7-h7","d4-b2","g6-i8","d3-c3","h6-i6"],"win_in":3}'),
	('\x64caccce45e1b4a2f7cab712a668f592', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/5x2x/6x1x/9/4o4/1o2o4/oo1oo4/ooo6 x 92","solution":["g6-g7","e2-a4","f7-f9","e4-c2","g7-h7"],"win_in":3}'),
	('\xe3230456a823ae0b7b27c5f81e88cbc5', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"7xx/7xx/5xx1x/4x3x/3x5/o8/1o1oo4/oo1o5/ooo6 o 87","solution":["e3-a3","d5-d6","d3-d1","d6-f8","d2-c2"],"win_in":3}'),
	('\x7dbb86bcf595b6de97251ba12438ee74', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/5xx1x/7xx/6x2/9/o1o6/1o1o5/oo7/oooo5 o 91","solution":["d3-c3","f8-h8","c4-c2","g6-h6","c3-a3"],"win_in":3}'),
	('\x1e99949f4b11776457588b7713e3f876', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6x1x/7x1/8x/6xx1/o1ooo4/9/ooo6/oo1o5 x 90","solution":["g5-i7","e4-e3","h5-h6","e3-a3","h6-h8"],"win_in":3}'),
	('\xe0bcce45cfa90db38a5da8abdaa4c812', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/5x1xx/4xx1x1/8x/9/o8/oo1o2o2/ooo6/oo7 x 86","solution":["e7-i7","g3-f3","f7-f9","f3-e3","f8-g8"],"win_in":3}'),
	('\xa701d2fcb1c22a0b04e8a2de688849dc', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xx1x/3x1x1xx/4xx1x1/9/1oo6/o8/9/ooo6/oooo5 o 91","solution":["c5-a3","f9-h9","b5-b4","e7-i7","b4-b3"],"win_in":3}'),
	('\x52b8357dca4bac01d6f04ec6b5c4a83e', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/6xxx/8x/7x1/2o4x1/1oo3x2/1o7/1oo6/oooo5 o 89","solution":["c5-a3","g4-g5","c4-a2","g5-g9","b4-a4"],"win_in":3}'),
	('\xb4a6247774320132a55bee2e7fd1ffe7', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/4x1x1x/4x2xx/1o6x/1oo6/o8/9/ooo6/ooo6 x 90","solution":["e7-g9","c5-a3","e8-f8","b6-b4","f8-h8"],"win_in":3}'),
	('\x93ee732d9df684874625c63983ababcf', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/6xxx/8x/3x2x2/2o3x2/o8/oo7/oo7/oooo5 o 75","solution":["c5-c4","d6-e6","c4-c3","e6-f6","c3-c2"],"win_in":3}'),
	('\xb421cd5a00a465d83d782a57a39bc59d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xx1/6xxx/4x2xx/6x2/5x3/1oo6/o2o5/ooo6/ooo6 o 77","solution":["d3-d1","f5-f6","c4-a4","i8-i9","b4-b3"],"win_in":3}'),
	('\xdbce927ea79f19c44d780bfe2e3c0e1a', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6x1x/7xx/5x2x/2o6/o1o6/o8/ooo6/oo1o5 o 97","solution":["c5-c1","f6-g6","c4-b4","g6-g7","b4-b3"],"win_in":3}'),
	('\xa51b919846a1fe944fa042eab8930d8c', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/6xxx/7x1/7xx/7x1/o2o5/oo1o5/ooo6/oo7 x 88","solution":["h7-i7","d4-d2","h5-f9","d3-d1","h6-h7"],"win_in":3}'),
	('\xb4d124957d3ecd4157403cfda9242f10', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xx1x/6x1x/5x3/5xxxx/9/o8/1o1oo4/oo1o5/ooo6 o 85","solution":["e3-a3","f6-h8","d3-d1","f7-h9","d2-c2"],"win_in":3}'),
	('\x3f5e05488b0a55f2c637cf0c5297b3f8', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/6xxx/5x1x1/8x/6x2/o8/1o7/ooooo4/ooo6 o 79","solution":["e2-e1","f7-g6","e1-a3","g5-g9","d2-d1"],"win_in":3}'),
	('\xd6468d7c5ace310b90e25dca5e912636', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"6xxx/5xx1x/7xx/5xx2/9/9/o1o6/oo1oo4/oooo5 o 93","solution":["c3-b3","f6-h8","e2-a4","f8-f9","d2-c2"],"win_in":3}'),
	('\x1c39c0d536d3c4c01f8248ebd5e3de21', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6x1x/7xx/7x1/6x2/o1o6/oo2o4/oo1o5/o1o6 x 82","solution":["g5-g6","e3-d3","g6-i6","c4-c2","h6-h8"],"win_in":3}'),
	('\x7910535cd0ac3835e508a6ff4643af1f', 'halma', 1100, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5x1xx/6xx1/7xx/6xx1/2o2x3/o1o1o4/1o7/o2o5/1ooo5 x 82","solution":["f5-g5"]}'),
	('\x45413fa627309e9d7d97720caaef5e64', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xx1x/6xxx/2x4x1/6xx1/9/9/oo1o5/oo1o5/oooo5 o 89","solution":["d3-e2","g6-i6","e2-a4","c7-d7","d2-c2"],"win_in":3}'),
	('\x4135ce25be6fb998482748f9f54e3b33', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/5xx1x/7xx/9/7x1/o8/oo1oo4/oooo5/o8 o 87","solution":["e3-c1","h5-h6","d3-b1","f8-h8","d2-d1"],"win_in":3}'),
	('\xe0fdd4795edbfb9b4c1061dd4ba52849', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"5xxxx/6xx1/8x/4x1xx1/2o6/1oo6/o8/ooo6/oo1o5 o 73","solution":["c5-c1","e6-f6","c4-a4","h6-h7","b4-b3"],"win_in":3}'),
	('\x3ec65b0fcb4b808dc72f8c4af6e4b68d', 'halma', 1500, 350, 0.06, 0, 0, 'halma:board=diamond', NULL, '{"game":"halma:board=diamond","position":"9/5xxxx/4xxxxx/8x/9/1o1o5/oo7/1oo6/oooo5 o 83","solution":["d4-c4","g7-g9","c4-a2","i7-i9","b4-a4"],"win_in":3}');
INSERT INTO puzzles_tried VALUES
	('\x5ff94654cf724c0dbbf4b909ba57b344', '\xc232ed2df8efd1c3c0dfc22b34685b4c');
INSERT INTO reports VALUES
	('\x0c1771f794c1463f8999f6e4ceb42f05', 1798766162, '\x39106f42d3e44579bb3e94b6f3d2a3f4', '\xce445b3b125b4022b9ce0f716d21de46', 'Roskaa', '["spam"]');
INSERT INTO roles VALUES
	('\x1dddd768016e432ca385935326dc74f0', 2),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', 1);
INSERT INTO room_chat VALUES
	(1, 1, false, '\x1dddd768016e432ca385935326dc74f0', '{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","kind":"human","registered":true}', 'Do jutra! <b>');
INSERT INTO rooms VALUES
	(4, '9V3CA5', NULL),
	(1, 'JHZ29V', NULL),
	(3, 'MKF993', NULL),
	(2, 'VG2E7M', NULL);
INSERT INTO settings VALUES
	(false, 'MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgCqWOVaaz-EscNFHnV7-gle9F3kxEeWXYwoG-8JB38V-hRANCAAQxZ0aINv62oGPJjbOt6tnqys71CMgQJMfh7Ei1wf1mxBfqDq_LsTZWyn-r7FyqF9Eg0xtBi2y110re52w08XHf', -1, false, 'Klub „Pion”', 'W środy o 18', 0, 0);
INSERT INTO studies VALUES
	('\x9c08efc286374e7e94f5cd5a064acca4', '\x1dddd768016e432ca385935326dc74f0', 'Lekcja 1', true, 7, 1798766162, '\x48dfdd0218684315872dd4941f78c16e', '[]', '\x39106f42d3e44579bb3e94b6f3d2a3f4');
INSERT INTO study_chat VALUES
	('\x9c08efc286374e7e94f5cd5a064acca4', 1, '\x39106f42d3e44579bb3e94b6f3d2a3f4', '{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","kind":"human","registered":true}', 'Kiitos');
INSERT INTO summaries VALUES
	(1, '{"game_id":"19ba95fb-0537-45fe-a655-614252bc1c58","spec":"caro:rule=exact,opening=swap2","start":null,"clock_ms":{"per_move_ms":259200000},"public":false,"rated":true,"seats":[{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","kind":"human","registered":true},{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","kind":"human","registered":true}],"is_solo":false,"is_over":false}'),
	(2, '{"game_id":"050becd9-8be8-44ff-86c9-2900ccf7f78c","spec":"draughts:rules=russian","start":null,"clock_ms":{"per_move_ms":259200000},"public":true,"rated":false,"seats":[{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","kind":"human","registered":true},null],"is_solo":false,"is_over":false}'),
	(3, '{"game_id":"e922b58a-099a-49b4-9d05-091089a0435b","spec":"caro:size=3","start":null,"clock_ms":{"per_move_ms":259200000},"public":false,"rated":false,"seats":[{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","name":"Minh","avatar":"owl","kind":"human","registered":true},{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","kind":"human","registered":true}],"is_solo":false,"is_over":false}'),
	(4, '{"game_id":"264246bb-fba0-433c-8bf1-ff410e73e49e","spec":"caro:size=3","start":null,"clock_ms":null,"public":true,"rated":false,"seats":[{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","kind":"human","registered":true},{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","name":"Aino","avatar":"cat","kind":"human","registered":true}],"is_solo":false,"is_over":true}');
INSERT INTO tokens VALUES
	('\xa0c4554ce11b652479831dd0b8b089a56f6b8985a0308ec4de738999e684b331', '\x02ab312bbeac46148f5b430d8ad35a1d'),
	('\xccfeb84a4265003d6246b0ad66fa94aec56f8bb670467ff4c27ddb328626b18c', '\x1dddd768016e432ca385935326dc74f0'),
	('\xdfe08650c6ff78db637252c67979391393ce61dc922fd6cd47d2f7498e44f510', '\x39106f42d3e44579bb3e94b6f3d2a3f4'),
	('\x50baaf48c21bc35f35d5a68582cd4ffa3e6860aef878791dd3a762c06b3c3663', '\x5ff94654cf724c0dbbf4b909ba57b344'),
	('\xa7b3f9611a126454af7feededd07d1d6bdcd49acdbfdcf6dcf30420e185b5836', '\xce445b3b125b4022b9ce0f716d21de46'),
	('\xe6470e4b2a17612c4fc2c05939ea898d8381c61436f13e85500989c60f7df32d', '\xd1172133c8bc4283ab711305bcd935f0');
INSERT INTO tournament_chat VALUES
	('\x59fa4c08874f48dfab130f5af643774e', 1, '\x1dddd768016e432ca385935326dc74f0', '{"id":"1dddd768-016e-432c-a385-935326dc74f0","name":"Ola","avatar":"fox","kind":"human","registered":true}', 'Dziękuję!');
INSERT INTO tournament_commits VALUES
	('\x59fa4c08874f48dfab130f5af643774e', 1, 293, '[{"created":{"name":"Zima, runda 1","creator":"1dddd768-016e-432c-a385-935326dc74f0","spec":"draughts","clock_ms":null,"rated":false,"public":true,"over_the_board":true,"format":{"swiss":{"rounds":2}},"games":1,"starts_at":null,"automatic":false,"break_ms":30000,"no_show_ms":60000,"season":["6c49640e-c4da-43f2-a41c-2dd15952474f","Zima"]}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 2, 299, '[{"entered":{"id":"a6ed0fe6-b491-44f6-97cd-9cd49583729b","who":{"named":"Ada"},"rating":1850}},{"entered":{"id":"b63ebba3-9191-4690-9f76-37a0385cc7f7","who":{"named":"Bao"},"rating":1700}},{"entered":{"id":"800cd48d-fda1-43cd-93d0-e2882e0cfa05","who":{"named":"Cel"},"rating":1600}},{"entered":{"id":"51ffe2c2-7152-4717-a777-f04093d18d15","who":{"named":"Dan"},"rating":1500}},{"entered":{"id":"341423f9-9a63-49a2-8236-4ba3473a1ee4","who":{"named":"Eero"},"rating":1400}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 3, 301, '[{"renamed":{"entrant":3,"name":"Celina"}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 4, 306, '[{"organiser":{"player":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","on":true}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 5, 310, '[{"bye_requested":{"entrant":5,"on":true}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 6, 318, '[{"started":{"unix_seconds":1798766162}},{"changed":{"name":null,"rounds":2,"automatic":null}},{"round_begun":{"pairings":[{"white":1,"black":3,"outcomes":[]},{"white":4,"black":2,"outcomes":[]}],"byes":[[5,"half"]]}},{"game_due":{"board":{"round":0,"board":0},"id":null}},{"game_due":{"board":{"round":0,"board":1},"id":null}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 7, 323, '[{"result":{"board":{"round":0,"board":0},"game":0,"outcome":"draw","by":null}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 8, 326, '[{"result":{"board":{"round":0,"board":0},"game":0,"outcome":"white_wins","by":"1dddd768-016e-432c-a385-935326dc74f0"}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 9, 330, '[{"result":{"board":{"round":0,"board":1},"game":0,"outcome":"black_wins_by_forfeit","by":null}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 10, 334, '[{"left":{"entrant":5,"removed":false}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 11, 338, '[{"changed":{"name":"Zima I","rounds":null,"automatic":null}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 12, 345, '[{"round_begun":{"pairings":[{"white":2,"black":1,"outcomes":[]},{"white":3,"black":4,"outcomes":[]}],"byes":[]}},{"game_due":{"board":{"round":1,"board":0},"id":null}},{"game_due":{"board":{"round":1,"board":1},"id":null}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 13, 354, '[{"result":{"board":{"round":1,"board":0},"game":0,"outcome":"black_wins","by":null}}]'),
	('\x59fa4c08874f48dfab130f5af643774e', 14, 358, '[{"result":{"board":{"round":1,"board":1},"game":0,"outcome":"draw","by":null}}]'),
	('\x55b79dd253114e75836522a05cf8fef0', 1, 370, '[{"created":{"name":"Puchar","creator":"1dddd768-016e-432c-a385-935326dc74f0","spec":"halma","clock_ms":null,"rated":false,"public":false,"over_the_board":true,"format":{"knockout":{"playoff":{"pairs":1,"armageddon":true}}},"games":1,"starts_at":null,"automatic":false,"break_ms":30000,"no_show_ms":60000,"season":null}}]'),
	('\x55b79dd253114e75836522a05cf8fef0', 2, 374, '[{"entered":{"id":"cd81607d-3ba9-4d0e-85b4-086d6fa6755b","who":{"named":"Ada"},"rating":null}},{"entered":{"id":"8b39331f-d43e-48aa-9426-bc9a03ad9cd8","who":{"named":"Bao"},"rating":null}},{"entered":{"id":"cdb9ea32-04d6-477d-bb8a-e99a202e5730","who":{"named":"Cel"},"rating":null}}]'),
	('\x55b79dd253114e75836522a05cf8fef0', 3, 379, '[{"started":{"unix_seconds":1798766162}},{"round_begun":{"pairings":[{"white":2,"black":3,"outcomes":[]}],"byes":[[1,"allocated"]]}},{"game_due":{"board":{"round":0,"board":0},"id":null}}]'),
	('\x55b79dd253114e75836522a05cf8fef0', 4, 385, '["ended"]'),
	('\x55b79dd253114e75836522a05cf8fef0', 5, 394, '[{"result":{"board":{"round":0,"board":0},"game":0,"outcome":"white_wins","by":null}}]'),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', 1, 403, '[{"created":{"name":"Liga","creator":"1dddd768-016e-432c-a385-935326dc74f0","spec":"caro:size=3","clock_ms":{"per_move_ms":259200000},"rated":false,"public":false,"over_the_board":false,"format":{"round_robin":{"cycles":2}},"games":1,"starts_at":null,"automatic":false,"break_ms":30000,"no_show_ms":null,"season":null}}]'),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', 2, 413, '[{"entered":{"id":"5ff94654-cf72-4c0d-bbf4-b909ba57b344","who":"player","rating":null}}]'),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', 3, 422, '[{"entered":{"id":"39106f42-d3e4-4579-bb3e-94b6f3d2a3f4","who":"player","rating":null}}]'),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', 4, 429, '[{"started":{"unix_seconds":1798766162}},{"round_begun":{"pairings":[{"white":1,"black":2,"outcomes":[]}],"byes":[]}},{"game_due":{"board":{"round":0,"board":0},"id":"e922b58a-099a-49b4-9d05-091089a0435b"}}]');
INSERT INTO tournament_games VALUES
	('\xe922b58a099a49b49d05091089a0435b', '\x41a5a9cf3c3447e0999a1c5187cb71db', false, 'MKF993', NULL);
INSERT INTO tournament_players VALUES
	('\x59fa4c08874f48dfab130f5af643774e', '\x1dddd768016e432ca385935326dc74f0', true),
	('\x59fa4c08874f48dfab130f5af643774e', '\x5ff94654cf724c0dbbf4b909ba57b344', true),
	('\x55b79dd253114e75836522a05cf8fef0', '\x1dddd768016e432ca385935326dc74f0', true),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', '\x1dddd768016e432ca385935326dc74f0', true),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', '\x5ff94654cf724c0dbbf4b909ba57b344', true),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', '\x39106f42d3e44579bb3e94b6f3d2a3f4', true);
INSERT INTO tournament_results VALUES
	('\x59fa4c08874f48dfab130f5af643774e', '\xa6ed0fe6b49144f697cd9cd49583729b', 0, 1, 2, 'Ada', false),
	('\x59fa4c08874f48dfab130f5af643774e', '\xb63ebba3919146909f7637a0385cc7f7', 1, 2, 1, 'Bao', false),
	('\x59fa4c08874f48dfab130f5af643774e', '\x800cd48dfda143cd93d0e2882e0cfa05', 2, 3, 0.5, 'Celina', false),
	('\x59fa4c08874f48dfab130f5af643774e', '\x51ffe2c271524717a777f04093d18d15', 3, 4, 0.5, 'Dan', false),
	('\x59fa4c08874f48dfab130f5af643774e', '\x341423f99a6349a282364ba3473a1ee4', 4, 4, 0.5, 'Eero', false),
	('\x55b79dd253114e75836522a05cf8fef0', '\xcd81607d3ba94d0e85b4086d6fa6755b', 0, 1, 1, 'Ada', false),
	('\x55b79dd253114e75836522a05cf8fef0', '\x8b39331fd43e48aa9426bc9a03ad9cd8', 1, 1, 1, 'Bao', false),
	('\x55b79dd253114e75836522a05cf8fef0', '\xcdb9ea3204d6477dbb8ae99a202e5730', 2, 3, 0, 'Cel', false);
INSERT INTO tournaments VALUES
	('\x59fa4c08874f48dfab130f5af643774e', 1, '\x1dddd768016e432ca385935326dc74f0', true, '\x6c49640ec4da43f2a41c2dd15952474f', 0, 14, '{"tournament_id":"59fa4c08-874f-48df-ab13-0f5af643774e","name":"Zima I","status":"finished","system":"swiss","game":"draughts","clock":null,"rated":false,"public":true,"over_the_board":true,"round":2,"rounds":2,"starts_at":1798766162,"entrants":5,"season":{"season_id":"6c49640e-c4da-43f2-a41c-2dd15952474f","name":"Zima"}}', NULL, NULL, 1),
	('\x55b79dd253114e75836522a05cf8fef0', 2, '\x1dddd768016e432ca385935326dc74f0', false, NULL, 0, 5, '{"tournament_id":"55b79dd2-5311-4e75-8365-22a05cf8fef0","name":"Puchar","status":"finished","system":"knockout","game":"halma","clock":null,"rated":false,"public":false,"over_the_board":true,"round":1,"rounds":2,"starts_at":1798766162,"entrants":3}', NULL, NULL, 2),
	('\x41a5a9cf3c3447e0999a1c5187cb71db', 3, '\x1dddd768016e432ca385935326dc74f0', false, NULL, 0, 4, '{"tournament_id":"41a5a9cf-3c34-47e0-999a-1c5187cb71db","name":"Liga","status":"running","system":"round_robin","game":"caro:size=3","clock":{"base_ms":259200000,"increment_ms":0,"per_move_ms":259200000},"rated":false,"public":false,"over_the_board":false,"round":1,"rounds":2,"starts_at":1798766162,"entrants":2}', NULL, NULL, NULL);
INSERT INTO uptime VALUES
	(1213, '2027-01-01 01:16:07.100117+00', 0);
INSERT INTO visits VALUES
	('\x1dddd768016e432ca385935326dc74f0', 1),
	('\x1dddd768016e432ca385935326dc74f0', 4),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', 2),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', 3),
	('\x39106f42d3e44579bb3e94b6f3d2a3f4', 4),
	('\x5ff94654cf724c0dbbf4b909ba57b344', 1),
	('\x5ff94654cf724c0dbbf4b909ba57b344', 3);
SELECT pg_catalog.setval('games_number_seq', 1, true);
SELECT pg_catalog.setval('lobby_chat_id_seq', 1, false);
SELECT pg_catalog.setval('nodes_lease_seq', 1, false);
SELECT pg_catalog.setval('orders_id_seq', 1, false);
SELECT pg_catalog.setval('room_chat_id_seq', 1, true);
SELECT pg_catalog.setval('rooms_id_seq', 4, true);
ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_login_key UNIQUE (login);
ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_look_key UNIQUE (look);
ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (player);
ALTER TABLE ONLY blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player, blocked);
ALTER TABLE ONLY bot_accounts
    ADD CONSTRAINT bot_accounts_pkey PRIMARY KEY (player);
ALTER TABLE ONLY challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY chapters
    ADD CONSTRAINT chapters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (room);
ALTER TABLE ONLY events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, number);
ALTER TABLE ONLY game_terms
    ADD CONSTRAINT game_terms_pkey PRIMARY KEY (term, place);
ALTER TABLE ONLY games
    ADD CONSTRAINT games_id_key UNIQUE (id);
ALTER TABLE ONLY games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ladders
    ADD CONSTRAINT ladders_pkey PRIMARY KEY (spec);
ALTER TABLE ONLY leaderboards
    ADD CONSTRAINT leaderboards_pkey PRIMARY KEY (spec);
ALTER TABLE ONLY lobby_chat
    ADD CONSTRAINT lobby_chat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY moderation_log
    ADD CONSTRAINT moderation_log_pkey PRIMARY KEY (number);
ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (lease);
ALTER TABLE ONLY open_rooms
    ADD CONSTRAINT open_rooms_pkey PRIMARY KEY (room);
ALTER TABLE ONLY openings
    ADD CONSTRAINT openings_pkey PRIMARY KEY (term, move);
ALTER TABLE ONLY orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY played
    ADD CONSTRAINT played_pkey PRIMARY KEY (player, listed, game);
ALTER TABLE ONLY player_rooms
    ADD CONSTRAINT player_rooms_pkey PRIMARY KEY (player, solo, ended, room);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (endpoint);
ALTER TABLE ONLY pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (endpoint, topic);
ALTER TABLE ONLY puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (player, family);
ALTER TABLE ONLY puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY puzzles_tried
    ADD CONSTRAINT puzzles_tried_pkey PRIMARY KEY (player, puzzle);
ALTER TABLE ONLY ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, spec);
ALTER TABLE ONLY reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY reports
    ADD CONSTRAINT reports_reporter_player_key UNIQUE (reporter, player);
ALTER TABLE ONLY roles
    ADD CONSTRAINT roles_pkey PRIMARY KEY (player);
ALTER TABLE ONLY room_chat
    ADD CONSTRAINT room_chat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY studies
    ADD CONSTRAINT studies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY study_chat
    ADD CONSTRAINT study_chat_pkey PRIMARY KEY (study, number);
ALTER TABLE ONLY study_followers
    ADD CONSTRAINT study_followers_pkey PRIMARY KEY (study, number);
ALTER TABLE ONLY summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (room);
ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY tournament_chat
    ADD CONSTRAINT tournament_chat_pkey PRIMARY KEY (tournament, number);
ALTER TABLE ONLY tournament_commits
    ADD CONSTRAINT tournament_commits_pkey PRIMARY KEY (tournament, number);
ALTER TABLE ONLY tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY tournament_players
    ADD CONSTRAINT tournament_players_pkey PRIMARY KEY (tournament, player);
ALTER TABLE ONLY tournament_results
    ADD CONSTRAINT tournament_results_pkey PRIMARY KEY (tournament, player);
ALTER TABLE ONLY tournaments
    ADD CONSTRAINT tournaments_number_key UNIQUE (number);
ALTER TABLE ONLY tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY unindexed
    ADD CONSTRAINT unindexed_pkey PRIMARY KEY (game);
ALTER TABLE ONLY visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (player, room);
ALTER TABLE ONLY watched
    ADD CONSTRAINT watched_pkey PRIMARY KEY (player, room);
CREATE INDEX blocks_by_blocked ON blocks USING btree (blocked);
CREATE INDEX bot_accounts_by_owner ON bot_accounts USING btree (owner);
CREATE INDEX challenges_by_challenger ON challenges USING btree (challenger);
CREATE INDEX challenges_by_opponent ON challenges USING btree (opponent);
CREATE INDEX challenges_by_time ON challenges USING btree (expires);
CREATE INDEX chapters_by_study ON chapters USING btree (study, number, bytes);
CREATE INDEX deadlines_by_time ON deadlines USING btree (at);
CREATE INDEX open_rooms_by_settings ON open_rooms USING btree (settings, room);
CREATE INDEX player_rooms_by_room ON player_rooms USING btree (room);
CREATE INDEX players_by_seen ON players USING btree (seen) WHERE (seen IS NOT NULL);
CREATE INDEX players_deleting ON players USING btree (id) WHERE deleting;
CREATE INDEX push_subscriptions_by_player ON push_subscriptions USING btree (player);
CREATE INDEX push_subscriptions_by_token ON push_subscriptions USING btree (token);
CREATE INDEX pushes_by_time ON pushes USING btree (due);
CREATE INDEX puzzles_by_family ON puzzles USING btree (family, rating);
CREATE INDEX puzzles_by_spec ON puzzles USING btree (spec, rating);
CREATE INDEX ratings_by_rank ON ratings USING btree (spec, provisional, rating DESC);
CREATE INDEX reports_by_player ON reports USING btree (player);
CREATE INDEX room_chat_by_player ON room_chat USING btree (player);
CREATE INDEX room_chat_by_room ON room_chat USING btree (room, aside, id);
CREATE INDEX studies_by_handed_to ON studies USING btree (handed_to) WHERE (handed_to IS NOT NULL);
CREATE INDEX studies_by_owner ON studies USING btree (owner);
CREATE INDEX study_chat_by_player ON study_chat USING btree (player);
CREATE INDEX study_followers_by_player ON study_followers USING btree (player);
CREATE INDEX tokens_by_player ON tokens USING btree (player);
CREATE INDEX tournament_chat_by_player ON tournament_chat USING btree (player);
CREATE INDEX tournament_games_by_code ON tournament_games USING btree (code);
CREATE INDEX tournament_games_by_tournament ON tournament_games USING btree (tournament);
CREATE INDEX tournament_games_pending ON tournament_games USING btree (tournament) WHERE pending;
CREATE INDEX tournament_players_by_player ON tournament_players USING btree (player);
CREATE INDEX tournament_winners ON tournament_results USING btree (tournament) WHERE (line = 0);
CREATE INDEX tournaments_by_creator ON tournaments USING btree (creator);
CREATE INDEX tournaments_by_due ON tournaments USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX tournaments_by_end ON tournaments USING btree (finished);
CREATE INDEX tournaments_by_season ON tournaments USING btree (season) WHERE (season IS NOT NULL);
CREATE INDEX tournaments_by_start ON tournaments USING btree (starts) WHERE (starts IS NOT NULL);
CREATE INDEX watched_by_room ON watched USING btree (room);
CREATE TRIGGER refuse_restore BEFORE INSERT ON accounts FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON blocks FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON challenges FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON chapters FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON deadlines FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON events FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON game_terms FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON games FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON gridhall FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON leaderboards FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON lobby_chat FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON nodes FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON open_rooms FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON openings FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON orders FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON played FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON player_rooms FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON players FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON push_subscriptions FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON pushes FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON puzzle_ratings FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON puzzles FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON puzzles_tried FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON ratings FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON room_chat FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON rooms FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON settings FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON studies FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON study_chat FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON study_followers FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON summaries FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON tokens FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON tournament_chat FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON tournament_commits FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON tournament_games FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON tournament_players FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON tournament_results FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON tournaments FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON unindexed FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON uptime FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON visits FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
CREATE TRIGGER refuse_restore BEFORE INSERT ON watched FOR EACH STATEMENT WHEN ((CURRENT_SCHEMA IS NULL)) EXECUTE FUNCTION refuse_restore();
ALTER TABLE ONLY bot_accounts
    ADD CONSTRAINT bot_accounts_owner_fkey FOREIGN KEY (owner) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY bot_accounts
    ADD CONSTRAINT bot_accounts_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY challenges
    ADD CONSTRAINT challenges_challenger_fkey FOREIGN KEY (challenger) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY challenges
    ADD CONSTRAINT challenges_opponent_fkey FOREIGN KEY (opponent) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY chapters
    ADD CONSTRAINT chapters_study_fkey FOREIGN KEY (study) REFERENCES studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY push_subscriptions
    ADD CONSTRAINT push_subscriptions_token_fkey FOREIGN KEY (token) REFERENCES tokens(sha256) ON DELETE CASCADE;
ALTER TABLE ONLY pushes
    ADD CONSTRAINT pushes_endpoint_fkey FOREIGN KEY (endpoint) REFERENCES push_subscriptions(endpoint) ON DELETE CASCADE;
ALTER TABLE ONLY puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY puzzles_tried
    ADD CONSTRAINT puzzles_tried_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY reports
    ADD CONSTRAINT reports_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY reports
    ADD CONSTRAINT reports_reporter_fkey FOREIGN KEY (reporter) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY roles
    ADD CONSTRAINT roles_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY studies
    ADD CONSTRAINT studies_handed_to_fkey FOREIGN KEY (handed_to) REFERENCES players(id) ON DELETE SET NULL;
ALTER TABLE ONLY studies
    ADD CONSTRAINT studies_owner_fkey FOREIGN KEY (owner) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY study_chat
    ADD CONSTRAINT study_chat_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY study_chat
    ADD CONSTRAINT study_chat_study_fkey FOREIGN KEY (study) REFERENCES studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY study_followers
    ADD CONSTRAINT study_followers_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY study_followers
    ADD CONSTRAINT study_followers_study_fkey FOREIGN KEY (study) REFERENCES studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY tournament_chat
    ADD CONSTRAINT tournament_chat_tournament_fkey FOREIGN KEY (tournament) REFERENCES tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY tournament_commits
    ADD CONSTRAINT tournament_commits_tournament_fkey FOREIGN KEY (tournament) REFERENCES tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY tournament_games
    ADD CONSTRAINT tournament_games_tournament_fkey FOREIGN KEY (tournament) REFERENCES tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY tournament_players
    ADD CONSTRAINT tournament_players_tournament_fkey FOREIGN KEY (tournament) REFERENCES tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY tournament_results
    ADD CONSTRAINT tournament_results_tournament_fkey FOREIGN KEY (tournament) REFERENCES tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY watched
    ADD CONSTRAINT watched_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;
