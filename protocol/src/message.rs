use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::moderation::{Moderation, PlayerStatus, Role};
use crate::tournament::{ListedTournament, Season, Tournament};
use crate::training::{Analysis, Attempt, Heading, Lines, ListedStudy, Position, Puzzle, Study};
use crate::{
    Absent, Advice, ChallengeEnd, Challenged, ChatLine, Detail, Explored, GameSummary, History,
    Leaderboard, Left, Lobby, Moved, MyRoom, Notification, Offer, OfferKind, Over, Password,
    PastGame, Player, Presence, Profile, Queued, Rated, RecordPart, Refusal, Review, Room,
    RoomCode, SeatIndex, Site, Token,
};

/// What the server tells a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Message {
    /// Answers `hello` and `login`. It comes again when a guest who was shut out is let in.
    Welcome(Welcome),
    /// A room in full: when you enter it, and when its game starts, rewinds, pauses or begins anew.
    Room(Box<Room>),
    /// A move was played, and is safely stored.
    Moved(Moved),
    /// The game has ended. Any offer lapses.
    Over(Over),
    /// Follows the `over` of a game that changed ratings. They were stored with the result.
    Rated(Rated),
    /// An offer was made.
    Offered {
        /// The room.
        code: RoomCode,
        /// The event's number in the room.
        seq: u64,
        /// Who offers what.
        #[serde(flatten)]
        offer: Offer,
    },
    /// An offer was declined or withdrawn, by an answer or by a move.
    Declined {
        /// The room.
        code: RoomCode,
        /// The event's number in the room.
        seq: u64,
        /// What had been offered.
        what: OfferKind,
        /// Whether the player who made it ended it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        withdrawn: bool,
    },
    /// A player has gone away or come back, or the countdown to a `claim` has begun or stopped.
    Presence(Presence),
    /// It is your turn in a live game that you do not follow. It comes to all your connections.
    Absent(Absent),
    /// The number of people who watch a room has changed. Only its players are told.
    Watchers {
        /// The room.
        code: RoomCode,
        /// How many watch now.
        count: usize,
    },
    /// Someone said something.
    Chatted {
        /// The room; the lobby if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<RoomCode>,
        /// Who said what.
        #[serde(flatten)]
        line: ChatLine,
    },
    /// You no longer follow a room: you left it, or it has closed.
    Left(Left),
    /// The search for an opponent is on.
    Queued(Queued),
    /// The search found nobody.
    QuickTimeout,
    /// No search is on any more.
    Cancelled,
    /// The lobby: when you turn it on, then after changes, in batches.
    Lobby(Lobby),
    /// Your rooms: when you turn `my_rooms` on, then after changes, in batches.
    MyRooms {
        /// Your turn first, by the time left; then results, other games and waiting rooms.
        rooms: Vec<MyRoom>,
    },
    /// About a stored challenge, a room that you do not follow, or a game with time per move. It
    /// comes while `my_rooms` is on.
    Notification(Box<Notification>),
    /// Answers `push_key`.
    PushKey {
        /// The server's VAPID key, in base64url: a subscription's `applicationServerKey`.
        key: String,
    },
    /// Answers `push`.
    Push {
        /// Whether that endpoint gets your notifications.
        on: bool,
    },
    /// Answers `view`. It has no `legal` moves.
    View {
        /// The room.
        code: RoomCode,
        /// The room's current epoch.
        epoch: u32,
        /// After how many moves.
        ply: usize,
        /// The position then.
        position: String,
        /// Who was to move; null if the board had decided the game.
        turn: Option<SeatIndex>,
        /// The move that led there.
        #[serde(flatten)]
        detail: Detail,
    },
    /// Answers `record`.
    Record {
        /// The room.
        code: RoomCode,
        /// A name to save it under.
        file_name: String,
        /// The file's content.
        text: String,
    },
    /// Answers `bots`.
    Bots {
        /// The game's spec, in its canonical spelling.
        game: String,
        /// The levels from the weakest, then the classic bots.
        bots: Vec<BotInfo>,
        /// The names of the ladder's twelve levels, from the weakest.
        #[serde(default)]
        ladder: Vec<String>,
        /// The one of those that `match` would seat against you now.
        #[serde(default)]
        matched: String,
    },
    /// Answers `hint`. It is out of date unless `epoch` and `ply` are still the room's.
    Hint {
        /// The room.
        code: RoomCode,
        /// The room's epoch when it was asked for.
        epoch: u32,
        /// The number of moves played by then.
        ply: usize,
        /// What the bot would play.
        #[serde(flatten)]
        advice: Advice,
    },
    /// Answers `register`, on each of your connections.
    Registered {
        /// You, under your username.
        player: Player,
    },
    /// Answers `change_password`.
    PasswordChanged,
    /// This connection's token has been ended, here or elsewhere. The connection closes next.
    LoggedOut,
    /// The answer to `end_token`.
    TokenEnded,
    /// This player has been deleted. `logged_out` comes next.
    Deleted,
    /// Answers `my_records`.
    MyRecords {
        /// None if you have no finished game.
        parts: Vec<RecordPart>,
        /// What asks for the next page; null on the last.
        next: Option<String>,
    },
    /// Answers `logout_others`.
    OthersLoggedOut {
        /// How many tokens were ended.
        devices: usize,
    },
    /// Answers `my_bots`, and each request that changes them.
    MyBots {
        /// In order of name.
        bots: Vec<crate::OwnBot>,
    },
    /// Answers `create_bot` and `new_bot_token`.
    BotToken {
        /// The bot.
        player: Player,
        /// For its `hello`. It is not shown again.
        token: Token,
    },
    /// Answers `ladder`.
    Ladder {
        /// The game's spec, in its canonical spelling.
        game: String,
        /// Whether this connection is on that ladder.
        on: bool,
    },
    /// A challenge was made, by you or to you.
    Challenged(Box<Challenged>),
    /// A challenge no longer stands.
    ChallengeEnded {
        /// From `challenged`.
        challenge_id: Uuid,
        /// Why.
        reason: ChallengeEnd,
    },
    /// Answers `block`, on each of your connections.
    Blocked {
        /// Everyone whom you block now.
        players: Vec<Player>,
    },
    /// Answers `profile`.
    Profile(Profile),
    /// Answers `leaderboard`.
    Leaderboard(Leaderboard),
    /// Answers `history`.
    History(History),
    /// Answers `game`.
    Game(Box<PastGame>),
    /// Answers `game_view`. It has no `legal` moves.
    GameView {
        /// The game.
        game_id: Uuid,
        /// After how many moves.
        ply: usize,
        /// The position then.
        position: String,
        /// Who was to move; null if the board had decided the game.
        turn: Option<SeatIndex>,
        /// The move that led there.
        #[serde(flatten)]
        detail: Detail,
    },
    /// Answers `game_record`.
    GameRecord {
        /// The game.
        game_id: Uuid,
        /// A name to save it under.
        file_name: String,
        /// The file's content.
        text: String,
    },
    /// How far a review has come.
    Reviewing {
        /// The game.
        game_id: Uuid,
        /// The turns gone through.
        done: usize,
        /// The turns in all.
        total: usize,
    },
    /// Answers `review`.
    Review {
        /// The game.
        game_id: Uuid,
        /// What the bot makes of it.
        #[serde(flatten)]
        review: Review,
    },
    /// Answers `search_games`.
    FoundGames {
        /// At most 20.
        games: Vec<GameSummary>,
        /// What asks for the next page; null on the last.
        next: Option<String>,
    },
    /// Answers `explore`.
    Explored(Explored),
    /// Answers `position`.
    Position(Box<Position>),
    /// Answers `analyse`, and comes again as the engine deepens, until it is `done`.
    Lines(Lines),
    /// Answers `read_record` and `game_analysis`.
    Analysis {
        /// The game.
        analysis: Box<Analysis>,
        /// What was set aside in it, or is unclear.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        warnings: Vec<String>,
        /// The file's first 500 games; null for a bad one.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        games: Vec<Option<Heading>>,
        /// Which of them it is.
        #[serde(default)]
        index: usize,
    },
    /// Answers `write_record`.
    WrittenRecord {
        /// A name to save it under.
        file_name: String,
        /// The file's content.
        text: String,
    },
    /// Answers `studies` and `delete_study`.
    Studies {
        /// The latest to have changed first.
        studies: Vec<ListedStudy>,
    },
    /// The study that you follow.
    Study(Box<Study>),
    /// The chat of the study that you follow. It replaces what you had.
    StudyChat {
        /// The study.
        study_id: Uuid,
        /// Oldest first.
        lines: Vec<ChatLine>,
    },
    /// You no longer follow a study, since it has been deleted or is no longer shared.
    StudyClosed {
        /// The study.
        study_id: Uuid,
    },
    /// A change to a study is safely stored.
    StudySaved {
        /// The study.
        study_id: Uuid,
        /// A `study` of this version or a later one has the change.
        version: u64,
    },
    /// Answers `chapter`.
    Chapter {
        /// The chapter.
        chapter_id: Uuid,
        /// Its moves and notes.
        analysis: Box<Analysis>,
    },
    /// Answers `puzzle`.
    Puzzle(Box<Puzzle>),
    /// Answers `solve` and `give_up`.
    Attempt(Box<Attempt>),
    /// Answers `mistakes`.
    Mistakes {
        /// The latest game first, and each in the order of its moves.
        puzzle_ids: Vec<String>,
        /// The games that need a `review` first.
        unreviewed: Vec<Uuid>,
    },
    /// Answers a request about a tournament, and comes after changes to the one that you follow.
    Tournament(Box<Tournament>),
    /// Answers `tournaments`.
    Tournaments {
        /// On the first page the unfinished ones; then 20 finished ones, newest first.
        tournaments: Vec<ListedTournament>,
        /// What asks for the next page; null on the last.
        next: Option<String>,
    },
    /// Answers `season`.
    Season(Season),
    /// Lines of the chat of the tournament that you follow.
    TournamentChat {
        /// The tournament.
        tournament_id: Uuid,
        /// Oldest first.
        lines: Vec<ChatLine>,
        /// Whether they replace those that you had.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        whole: bool,
    },
    /// The site's name, notice or access has changed.
    Site(Site),
    /// You have been muted, or may chat again.
    Muted {
        /// For how long; 0 if no longer.
        left_ms: u64,
    },
    /// It follows a moderator's or an admin's `welcome`, and comes when either field changes.
    Role {
        /// Yours.
        role: Role,
        /// How many reports wait for you.
        reports: u32,
    },
    /// Answers `report`.
    Reported,
    /// Answers `moderation`.
    Moderation(Box<Moderation>),
    /// Answers `inspect`.
    Inspected {
        /// Who, and how they stand.
        #[serde(flatten)]
        status: PlayerStatus,
        /// What they have lately said there, oldest first.
        lines: Vec<String>,
    },
    /// What a moderator or an admin asked for is done.
    Moderated,
    /// Answers `reset_password`.
    PasswordReset {
        /// Whose.
        player: Player,
        /// To be passed on to them. It is not shown again.
        password: Password,
    },
    /// Answers `ping`.
    Pong,
    /// A request with a password is still waiting its turn. It only shows that the server is there.
    Working,
    /// A request was refused.
    Error(Refusal),
    /// A message from a later version, to be ignored.
    #[serde(other)]
    #[schemars(skip)]
    Other,
}

impl Message {
    /// Reads a server's message.
    pub fn parse(json: &str) -> serde_json::Result<Message> {
        serde_json::from_str(json)
    }

    /// The message as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message has only string keys")
    }
}

/// The fields of `welcome`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Welcome {
    /// The protocol version: 1.
    pub protocol: u32,
    /// You. A guest whose name looks like an account's or a bot's has ` (guest)` after it.
    pub player: Player,
    /// The secret that brings you back.
    pub token: Token,
    /// Your unfinished rooms, newest first. `join` resumes one.
    pub rooms: Vec<RoomCode>,
    /// The players whom you block.
    #[serde(default)]
    pub blocked: Vec<Player>,
    /// Whether this connection crosses the internet without TLS. Send no password: it is refused.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unencrypted: bool,
    /// The site's name, notice and access.
    #[serde(default, skip_serializing_if = "Site::is_default")]
    pub site: Site,
}

impl Welcome {
    /// Whether this is a guest at a server for members only.
    pub fn is_shut_out(&self) -> bool {
        self.site.members_only && !self.player.registered
    }
}

/// A bot that `create` can seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BotInfo {
    /// What `create` takes as `bot`.
    pub name: String,
    /// One line on how it plays.
    pub about: String,
}
