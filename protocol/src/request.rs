use std::ops::Not;

use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::flag::null_is_false;
use crate::moderation::{ChangeSite, Role, Speaker};
use crate::tournament::{CreateTournament, EntrantRef, NewEntrant, SetResult};
use crate::training::{Analysis, Edit, NewChapter, PositionRef};
use crate::{
    Challenge, Create, Credentials, GameRef, Hello, OfferKind, Password, PlayerId, PushKeys, Quick,
    RoomCode, Search, Token,
};

/// What a client asks of the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Says who you are; must come first. Answered by `welcome`.
    Hello(Hello),
    /// Opens a room. Answered by `room`.
    Create(Create),
    /// Takes the free seat, or resumes your own. Answered by `room`.
    #[non_exhaustive]
    Join {
        /// The room.
        code: RoomCode,
    },
    /// Follows a room without taking a seat. Answered by `room`.
    #[non_exhaustive]
    Watch {
        /// The room.
        code: RoomCode,
    },
    /// Stops following a room. It closes your waiting room; in a live game it makes you away.
    #[non_exhaustive]
    Leave {
        /// The room.
        code: RoomCode,
        /// Whether your waiting room stays open, and a rematch offer stands.
        #[new(default)]
        #[serde(default, deserialize_with = "null_is_false", skip_serializing_if = "Not::not")]
        keep: bool,
    },
    /// Takes a room off `my_rooms`: it closes your waiting room or solo game, or marks a result as
    /// seen. Answered by `left`.
    #[non_exhaustive]
    Dismiss {
        /// The room.
        code: RoomCode,
    },
    /// Follows the list of your rooms and your notifications, or stops.
    #[non_exhaustive]
    MyRooms {
        /// Whether to follow them.
        on: bool,
    },
    /// Says that a notification has been shown, so that it is not pushed. It has no answer.
    #[non_exhaustive]
    NotificationSeen {
        /// From `notification`.
        topic: String,
    },
    /// Asks for the key that a browser subscribes to pushes with. Answered by `push_key`.
    PushKey,
    /// Has notifications pushed to a browser, until this token ends. Answered by `push`.
    #[non_exhaustive]
    Push {
        /// The subscription's URL.
        endpoint: String,
        /// Without them, pushes to that endpoint stop.
        #[serde(skip_serializing_if = "Option::is_none")]
        keys: Option<PushKeys>,
    },
    /// Looks for an opponent. Answered by `queued`, then `room` or `quick_timeout`.
    Quick(Quick),
    /// Stops looking. Answered by `cancelled`; a match that was made first stands.
    Cancel,
    /// Follows the lobby, or stops.
    #[non_exhaustive]
    Lobby {
        /// Whether to follow it.
        on: bool,
    },
    /// Plays a move. Sending an accepted move again only repeats its `moved`.
    #[non_exhaustive]
    Move {
        /// The game.
        #[serde(flatten)]
        game: GameRef,
        /// The number of moves played before this one.
        ply: usize,
        /// The move, in the game's notation.
        #[serde(rename = "move")]
        text: String,
    },
    /// Says something to the lobby, or to a room's players or its watchers. You get `chatted` too.
    #[non_exhaustive]
    Chat {
        /// The room; the lobby if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<RoomCode>,
        /// 1 to 500 characters.
        text: String,
    },
    /// Gives the game up; in hot seat, for the side to move.
    Resign(GameRef),
    /// Calls the game off, until both sides have moved.
    Abort(GameRef),
    /// Ends a game that the opponent has abandoned on their turn.
    Claim(GameRef),
    /// Makes an offer. If the opponent has made the same one, this accepts it.
    #[non_exhaustive]
    Offer {
        /// The game.
        #[serde(flatten)]
        game: GameRef,
        /// What to offer.
        what: OfferKind,
    },
    /// Answers the opponent's offer. `accept: false` also withdraws your own.
    #[non_exhaustive]
    Answer {
        /// The game.
        #[serde(flatten)]
        game: GameRef,
        /// What they offered.
        what: OfferKind,
        /// Whether to accept.
        accept: bool,
    },
    /// Stops play and time, or goes on. Only in hot seat or against the server's bot.
    #[non_exhaustive]
    Pause {
        /// The game.
        #[serde(flatten)]
        game: GameRef,
        /// Whether to be paused.
        on: bool,
    },
    /// Starts afresh in the same seats. Only in hot seat or against the server's bot.
    Restart(GameRef),
    /// Asks for an earlier position of a room's game. Answered by `view`.
    #[non_exhaustive]
    View {
        /// The room.
        code: RoomCode,
        /// After how many moves.
        ply: usize,
    },
    /// Asks for a room's game as a file. Answered by `record`.
    #[non_exhaustive]
    Record {
        /// The room.
        code: RoomCode,
    },
    /// Asks which bots play a game. Answered by `bots`.
    #[non_exhaustive]
    Bots {
        /// The game's spec.
        game: String,
    },
    /// Asks what the bot would play, on your turn in a `solo` room. Answered by `hint`, later.
    Hint(GameRef),
    /// Turns you into an account, with your games. Answered by `registered`.
    Register(Credentials),
    /// Makes this connection that account's. Answered by `welcome`, with a new token.
    Login(Credentials),
    /// Logs your other devices out too. Answered by `password_changed`.
    #[non_exhaustive]
    ChangePassword {
        /// The one that you have now.
        password: Password,
        /// 8 to 256 characters.
        new_password: Password,
    },
    /// Ends this device's token. Answered by `logged_out`, after which the connection closes.
    Logout,
    /// Ends a token of an account, also of a banned one, and needs no `hello`. Answered by `token_ended`.
    #[non_exhaustive]
    EndToken {
        /// One that has ended already gets the same answer.
        token: Token,
    },
    /// Ends your account's other tokens and their connections. Answered by `others_logged_out`.
    LogoutOthers,
    /// Deletes your account for good. Answered by `deleted`.
    #[non_exhaustive]
    DeleteAccount {
        /// The one that you have now.
        password: Password,
    },
    /// Asks for a page of all your finished games as records. Answered by `my_records`.
    #[non_exhaustive]
    MyRecords {
        /// From the page before.
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<String>,
    },
    /// Asks for your bot accounts. Answered by `my_bots`.
    MyBots,
    /// Makes a bot account under your name. Answered by `bot_token`, then `my_bots`.
    #[non_exhaustive]
    CreateBot {
        /// 2 to 16 of a username's characters. `@` and your username are put after it.
        name: String,
    },
    /// Gives your bot a new token in place of its last. Answered by `bot_token`, then `my_bots`.
    #[non_exhaustive]
    NewBotToken {
        /// The bot.
        player: PlayerId,
    },
    /// Ends your bot's token and its connections. Answered by `my_bots`.
    #[non_exhaustive]
    RevokeBotToken {
        /// The bot.
        player: PlayerId,
    },
    /// Deletes your bot for good. Answered by `my_bots`.
    #[non_exhaustive]
    DeleteBot {
        /// The bot.
        player: PlayerId,
    },
    /// A bot account's. It joins a game's ladder or leaves it. Answered by `ladder`, then by a `room`
    /// for each game. After `cancelled` or a new `welcome` it must join again.
    #[non_exhaustive]
    Ladder {
        /// The game's spec.
        game: String,
        /// Whether to be paired.
        on: bool,
    },
    /// Invites a player to a game. Both get `challenged`.
    Challenge(Challenge),
    /// Accepts or declines a challenge; from the challenger, `accept: false` withdraws it. Both get
    /// `challenge_ended`, after the `room` if it was accepted.
    #[non_exhaustive]
    AnswerChallenge {
        /// From `challenged`.
        challenge_id: Uuid,
        /// Whether to accept.
        accept: bool,
    },
    /// Shuts a player out of your chat and your games, or lets them back. Answered by `blocked`.
    #[non_exhaustive]
    Block {
        /// Who.
        player: PlayerId,
        /// Whether to block them.
        on: bool,
    },
    /// Asks for a player's ratings. Answered by `profile`.
    #[non_exhaustive]
    Profile {
        /// Whose; yours if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        username: Option<String>,
    },
    /// Asks for the best players. Answered by `leaderboard`.
    #[non_exhaustive]
    Leaderboard {
        /// The game's spec; the most played if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<String>,
        /// Whether to give the ladder's bots in place of people.
        #[new(default)]
        #[serde(default, deserialize_with = "null_is_false", skip_serializing_if = "Not::not")]
        bots: bool,
    },
    /// Asks for a page of finished games. Answered by `history`.
    #[non_exhaustive]
    History {
        /// Whose; yours if absent. Of another player, only the rated and the public ones.
        #[serde(skip_serializing_if = "Option::is_none")]
        username: Option<String>,
        /// From the page before.
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<String>,
    },
    /// Asks for a finished game. Answered by `game`.
    #[non_exhaustive]
    Game {
        /// The game.
        game_id: Uuid,
    },
    /// Asks for a position of a finished game. Answered by `game_view`.
    #[non_exhaustive]
    GameView {
        /// The game.
        game_id: Uuid,
        /// After how many moves.
        ply: usize,
    },
    /// Asks for a finished game as a file. Answered by `game_record`.
    #[non_exhaustive]
    GameRecord {
        /// The game.
        game_id: Uuid,
    },
    /// Has the bot go through a finished game. Answered by `review`: at once if it is stored, and
    /// otherwise later, after `reviewing`s.
    #[non_exhaustive]
    Review {
        /// The game.
        game_id: Uuid,
    },
    /// Asks for a page of the finished games that you may see, the latest first. Answered by
    /// `found_games`.
    SearchGames(Box<Search>),
    /// Asks what was played in a position, in those games. Answered by `explored`.
    Explore(PositionRef),
    /// Asks the rules about a position. Answered by `position`.
    Position(PositionRef),
    /// Has the engine think about a position, in place of the last one. Answered by `lines`, again
    /// and again as it deepens.
    #[non_exhaustive]
    Analyse {
        /// The position.
        #[serde(flatten)]
        at: PositionRef,
        /// How many: 1 to 5, or 3 if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        lines: Option<usize>,
    },
    /// Stops the engine. It has no answer.
    StopAnalysis,
    /// Asks for a finished game with the annotations that it was imported with. Answered by `analysis`.
    #[non_exhaustive]
    GameAnalysis {
        /// The game.
        game_id: Uuid,
    },
    /// Reads a file of records. Answered by `analysis`.
    #[non_exhaustive]
    ReadRecord {
        /// The file, as text.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        /// Or its bytes in base64, however it was saved.
        #[serde(skip_serializing_if = "Option::is_none")]
        data: Option<String>,
        /// The spec, where the file does not name its rules.
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<String>,
        /// Which of its games, from 0; the first good one if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        index: Option<usize>,
    },
    /// Asks for an analysis as a file. Answered by `written_record`.
    #[non_exhaustive]
    WriteRecord {
        /// What to write.
        analysis: Box<Analysis>,
    },
    /// A piece of the JSON of a request that is too long for one message: one with a record or an
    /// analysis in it. Only the whole is answered.
    #[non_exhaustive]
    Part {
        /// The piece.
        text: String,
        /// Whether it ends the request.
        #[serde(default, deserialize_with = "null_is_false", skip_serializing_if = "Not::not")]
        last: bool,
    },
    /// Asks for your own studies. Answered by `studies`.
    Studies,
    /// Makes a private study, and follows it. It needs an account. Answered by `study`.
    #[non_exhaustive]
    CreateStudy {
        /// 1 to 60 characters.
        name: String,
        /// Its first.
        chapter: Box<NewChapter>,
    },
    /// Follows a study in place of the last one. Answered by `study` and `study_chat`, again after changes.
    #[non_exhaustive]
    Study {
        /// The study.
        study_id: Uuid,
    },
    /// Stops following a study. It has no answer.
    UnfollowStudy,
    /// Asks for a chapter that need not be on the board. Answered by `chapter`.
    #[non_exhaustive]
    Chapter {
        /// The study.
        study_id: Uuid,
        /// The chapter.
        chapter_id: Uuid,
    },
    /// Says something to those who follow the study that you do.
    #[non_exhaustive]
    StudyChat {
        /// The study.
        study_id: Uuid,
        /// 1 to 500 characters.
        text: String,
    },
    /// Changes a chapter, and puts that place in it on the board. Whoever has been handed the move
    /// may `play` in the chapter that is there. Answered by `study_saved`, as the next five are.
    #[non_exhaustive]
    EditStudy {
        /// The study.
        study_id: Uuid,
        /// The chapter.
        chapter_id: Uuid,
        /// The change.
        #[serde(flatten)]
        edit: Box<Edit>,
    },
    /// The owner's, as the next five are. It changes the settings that are given.
    #[non_exhaustive]
    ChangeStudy {
        /// The study.
        study_id: Uuid,
        /// 1 to 60 characters.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// Whether anyone who has its link may follow it.
        #[serde(skip_serializing_if = "Option::is_none")]
        shared: Option<bool>,
    },
    /// Lets a follower play on the board.
    #[non_exhaustive]
    HandOver {
        /// The study.
        study_id: Uuid,
        /// Who; nobody if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<PlayerId>,
    },
    /// Adds a chapter at the end, and puts it on the board.
    #[non_exhaustive]
    AddChapter {
        /// The study.
        study_id: Uuid,
        /// What it is made from.
        chapter: Box<NewChapter>,
    },
    /// Gives a chapter another name.
    #[non_exhaustive]
    RenameChapter {
        /// The study.
        study_id: Uuid,
        /// The chapter.
        chapter_id: Uuid,
        /// 1 to 60 characters.
        name: String,
    },
    /// Deletes a chapter, unless it is the only one.
    #[non_exhaustive]
    DeleteChapter {
        /// The study.
        study_id: Uuid,
        /// The chapter.
        chapter_id: Uuid,
    },
    /// Deletes a study. Answered by `studies`.
    #[non_exhaustive]
    DeleteStudy {
        /// The study.
        study_id: Uuid,
    },
    /// Asks for a puzzle. Answered by `puzzle`.
    #[non_exhaustive]
    Puzzle {
        /// A spec, for one near your rating: of that game if there is one, or else of its family.
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<String>,
        /// Or a certain one.
        #[serde(skip_serializing_if = "Option::is_none")]
        puzzle_id: Option<String>,
    },
    /// Plays a whole turn in a puzzle. Answered by `attempt`.
    #[non_exhaustive]
    Solve {
        /// From `puzzle` or `mistakes`.
        puzzle_id: String,
        /// Both sides' since the puzzle began, with this turn last.
        moves: Vec<String>,
    },
    /// Asks for a puzzle's solution, which counts as failing it. Answered by `attempt`.
    #[non_exhaustive]
    GiveUp {
        /// From `puzzle` or `mistakes`.
        puzzle_id: String,
    },
    /// Asks for your mistakes as puzzles. Answered by `mistakes`.
    #[non_exhaustive]
    Mistakes {
        /// The game; your latest 20 if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        game_id: Option<Uuid>,
    },
    /// Makes a tournament that you organise. It needs an account. Answered by `tournament`.
    CreateTournament(Box<CreateTournament>),
    /// Asks for a tournament. Answered by `tournament`.
    #[non_exhaustive]
    Tournament {
        /// The tournament.
        tournament_id: Uuid,
        /// Whether to get its chat, and it again after changes, in place of the last one's.
        #[serde(default, deserialize_with = "null_is_false", skip_serializing_if = "Not::not")]
        follow: bool,
    },
    /// Stops following a tournament. It has no answer.
    UnfollowTournament,
    /// Asks for a page of tournaments. Answered by `tournaments`.
    #[non_exhaustive]
    Tournaments {
        /// Only the public ones of this account. If absent: all public ones, and your own.
        #[serde(skip_serializing_if = "Option::is_none")]
        username: Option<String>,
        /// From the page before.
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<String>,
    },
    /// Asks for a season's table. Answered by `season`.
    #[non_exhaustive]
    Season {
        /// From one of its tournaments.
        season_id: Uuid,
    },
    /// Enters a tournament, or returns to it. Answered by `tournament`, as the next ten are.
    Enter(EntrantRef),
    /// Leaves a tournament. A game in play goes on.
    Withdraw(EntrantRef),
    /// Sits the next round of a Swiss out.
    #[non_exhaustive]
    RequestBye {
        /// Who.
        #[serde(flatten)]
        entrant: EntrantRef,
        /// False takes the request back.
        on: bool,
    },
    /// An organiser's, as the next seven are. It starts the next round, or an arena.
    #[non_exhaustive]
    StartRound {
        /// The tournament.
        tournament_id: Uuid,
        /// The round that is meant, so that a second tap starts no other.
        #[serde(skip_serializing_if = "Option::is_none")]
        round: Option<usize>,
    },
    /// Adds all of these, or none.
    #[non_exhaustive]
    AddEntrants {
        /// The tournament.
        tournament_id: Uuid,
        /// Over the board.
        #[serde(default)]
        people: Vec<NewEntrant>,
        /// The names of the server's bots, in an unrated tournament that is played here.
        #[serde(default)]
        bots: Vec<String>,
    },
    /// Corrects the name of someone who plays over the board.
    #[non_exhaustive]
    RenameEntrant {
        /// The tournament.
        tournament_id: Uuid,
        /// Who.
        entrant: u32,
        /// 1 to 60 characters.
        name: String,
    },
    /// Enters or corrects a result. A game that is still in play is closed.
    SetResult(SetResult),
    /// Puts two entrants on one board of the latest round. Their opponents play each other or get
    /// the bye. Outside a Swiss it can only swap a board's sides.
    #[non_exhaustive]
    SetPairing {
        /// The tournament.
        tournament_id: Uuid,
        /// By seat.
        entrants: [u32; 2],
    },
    /// Makes an account an organiser, or no longer one.
    #[non_exhaustive]
    SetOrganiser {
        /// The tournament.
        tournament_id: Uuid,
        /// Whose.
        username: String,
        /// Whether they are to be one.
        on: bool,
    },
    /// Changes the settings that are given.
    #[non_exhaustive]
    ChangeTournament {
        /// The tournament.
        tournament_id: Uuid,
        /// 1 to 60 characters.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// Of a Swiss.
        #[serde(skip_serializing_if = "Option::is_none")]
        rounds: Option<usize>,
        /// Whether each round after the first starts by itself.
        #[serde(skip_serializing_if = "Option::is_none")]
        automatic: Option<bool>,
    },
    /// Pairs nobody more. It finishes once the games in play have.
    #[non_exhaustive]
    EndTournament {
        /// The tournament.
        tournament_id: Uuid,
    },
    /// Says something to those who follow a tournament. You get `tournament_chat` too.
    #[non_exhaustive]
    TournamentChat {
        /// The tournament.
        tournament_id: Uuid,
        /// 1 to 500 characters.
        text: String,
    },
    /// Tells the moderators about a player, with their latest lines. Answered by `reported`.
    #[non_exhaustive]
    Report {
        /// Who, and where.
        #[serde(flatten)]
        speaker: Speaker,
        /// At most 500 characters.
        #[serde(default)]
        reason: String,
    },
    /// A moderator's, as the next seven are. Answered by `moderation`.
    #[non_exhaustive]
    Moderation {
        /// Part of the name of the players to list.
        #[serde(skip_serializing_if = "Option::is_none")]
        search: Option<String>,
    },
    /// Asks how a player stands, and for their latest lines. Answered by `inspected`.
    Inspect(Speaker),
    /// Gives an account a random password, and logs it out. Answered by `password_reset`.
    #[non_exhaustive]
    ResetPassword {
        /// Whose.
        player: PlayerId,
    },
    /// Refuses a player's chat. Answered by `moderated`, as the next eight are.
    #[non_exhaustive]
    Mute {
        /// Who.
        player: PlayerId,
        /// From now; 0 lets them chat again.
        minutes: u32,
    },
    /// Keeps a player out and deletes their chat, or lets them in again.
    #[non_exhaustive]
    Ban {
        /// Who.
        player: PlayerId,
        /// Whether to ban them.
        on: bool,
    },
    /// Deletes a player's lines from every chat.
    #[non_exhaustive]
    DeleteChat {
        /// Whose.
        player: PlayerId,
        /// Only those that say this.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    /// Mutes the guests who came in the last 10 minutes, and all who come meanwhile.
    #[non_exhaustive]
    MuteNewcomers {
        /// From now, and at most a week; 0 ends it.
        minutes: u32,
    },
    /// Deletes a report that has been dealt with.
    #[non_exhaustive]
    CloseReport {
        /// From `moderation`.
        report_id: Uuid,
    },
    /// An admin's, as the next three are. It gives another account a role.
    #[non_exhaustive]
    SetRole {
        /// Whose.
        player: PlayerId,
        /// Which.
        role: Role,
    },
    /// Makes an invitation, which `moderation` then lists first.
    #[non_exhaustive]
    CreateInvitation {
        /// How many may register with it: 1 to 1,000.
        uses: u32,
        /// How long it lasts: 1 to 365.
        days: u32,
    },
    /// Ends an invitation.
    #[non_exhaustive]
    RevokeInvitation {
        /// From `moderation`.
        invitation: Uuid,
    },
    /// Changes the settings that are given.
    ChangeSite(ChangeSite),
    /// Answered by `pong`.
    Ping,
}

impl Request {
    /// A `leave` with `keep`.
    pub fn new_leave_keeping(code: RoomCode) -> Request {
        Request::Leave { code, keep: true }
    }

    /// A `leaderboard` with `bots`.
    pub fn new_bot_leaderboard(game: Option<String>) -> Request {
        Request::Leaderboard { game, bots: true }
    }

    /// Whether it may come in `part`s.
    pub(crate) fn may_be_long(&self) -> bool {
        use Request::{AddChapter, CreateStudy, EditStudy, ReadRecord, WriteRecord};
        matches!(
            self,
            ReadRecord { .. }
                | WriteRecord { .. }
                | CreateStudy { .. }
                | AddChapter { .. }
                | EditStudy { .. }
        )
    }

    /// The room that it is about.
    pub fn room(&self) -> Option<RoomCode> {
        use Request::*;
        match self {
            Join { code } | Watch { code } | Leave { code, .. } | Dismiss { code } => Some(*code),
            View { code, .. } | Record { code } => Some(*code),
            Chat { code, .. } => *code,
            Move { game, .. } | Offer { game, .. } | Answer { game, .. } => Some(game.code),
            Pause { game, .. } | Restart(game) => Some(game.code),
            Resign(game) | Abort(game) | Claim(game) | Hint(game) => Some(game.code),
            _ => None,
        }
    }
}
