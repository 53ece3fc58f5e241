//! The requests about tournaments.

use gridhall_protocol::tournament::EntrantRef;
use gridhall_protocol::{ChatLine, ErrorCode, Message, Refusal, Request};
use uuid::Uuid;

use super::requests::PlayerSession;
use crate::archive::Archive;
use crate::store::unix_seconds;
use crate::tournaments::{Command, Scope};

impl PlayerSession {
    pub(super) async fn answer_about_tournaments(
        &mut self,
        request: Request,
    ) -> Result<(), Refusal> {
        match request {
            Request::CreateTournament(create) => {
                self.app.tournaments.create(&self.connection, self.caller, &create).await
            }
            Request::Tournament { tournament_id, follow, .. } => {
                self.show_tournament(tournament_id, follow).await
            }
            Request::UnfollowTournament => {
                self.tournament = None;
                Ok(())
            }
            Request::Tournaments { username, next, .. } => {
                self.list_tournaments(username, next).await
            }
            Request::Season { season_id, .. } => {
                self.connection.send(&Message::Season(self.app.store.season(season_id).await?));
                Ok(())
            }
            Request::SetOrganiser { tournament_id, username, on, .. } => {
                self.set_organiser(tournament_id, &username, on).await
            }
            Request::TournamentChat { tournament_id, text, .. } => {
                self.tournament_chat(tournament_id, &text).await
            }
            request => {
                let unknown =
                    || Refusal::new(ErrorCode::BadMessage, "this server has no such request");
                let (id, command) = command(request).ok_or_else(unknown)?;
                self.ask_tournament(id, command).await
            }
        }
    }

    async fn ask_tournament(&self, id: Uuid, command: Command) -> Result<(), Refusal> {
        if matches!(command, Command::Change { name: Some(_), .. }) {
            self.connection.require_unmuted()?;
        }
        self.app.tournaments.command(&self.connection, self.caller, id, command).await
    }

    async fn show_tournament(&mut self, id: Uuid, follow: bool) -> Result<(), Refusal> {
        self.tournament.take_if(|_| follow);
        let following = self.app.tournaments.show(&self.connection, id, follow).await?;
        self.tournament = following.or(self.tournament.take());
        Ok(())
    }

    async fn list_tournaments(
        &self,
        username: Option<String>,
        next: Option<String>,
    ) -> Result<(), Refusal> {
        let scope = match username {
            Some(username) => Scope::Of(Archive(&self.app.store).account(&username).await?.id),
            None => Scope::SeenBy(self.connection.id),
        };
        let (tournaments, next) = self.app.store.tournaments(scope, next.as_deref()).await?;
        self.connection.send(&Message::Tournaments { tournaments, next });
        Ok(())
    }

    async fn set_organiser(&self, id: Uuid, username: &str, on: bool) -> Result<(), Refusal> {
        let account = Archive(&self.app.store).account(username).await?;
        let player = account.id;
        if account.owner().is_some() {
            return Err(Refusal::new(ErrorCode::NotAllowed, "a bot account organises nothing"));
        }
        if on && self.app.store.either_blocks(self.connection.id, player).await? {
            return Err(Refusal::new(ErrorCode::NotAllowed, "one of you has blocked the other"));
        }
        self.ask_tournament(id, Command::SetOrganiser { player, on }).await
    }

    async fn tournament_chat(&self, id: Uuid, text: &str) -> Result<(), Refusal> {
        let line =
            ChatLine { from: self.connection.player(), text: self.chat_text(text)?, aside: false };
        self.app.tournaments.say(&self.connection, id, line).await
    }
}

/// With the tournament that it is for.
fn command(request: Request) -> Option<(Uuid, Command)> {
    Some(match request {
        Request::Enter(EntrantRef { tournament_id, entrant, .. }) => {
            (tournament_id, Command::Enter { entrant, rating: None })
        }
        Request::Withdraw(EntrantRef { tournament_id, entrant, .. }) => {
            (tournament_id, Command::Withdraw { entrant })
        }
        Request::RequestBye { entrant: EntrantRef { tournament_id, entrant, .. }, on, .. } => {
            (tournament_id, Command::RequestBye { entrant, on })
        }
        Request::StartRound { tournament_id, round, .. } => {
            (tournament_id, Command::StartRound { round, unix_seconds: unix_seconds() as u64 })
        }
        Request::AddEntrants { tournament_id, people, bots, .. } => {
            (tournament_id, Command::AddEntrants { people, bots })
        }
        Request::RenameEntrant { tournament_id, entrant, name, .. } => {
            (tournament_id, Command::Rename { entrant, name })
        }
        Request::SetResult(result) => (result.tournament_id, Command::SetResult(result)),
        Request::SetPairing { tournament_id, entrants, .. } => {
            (tournament_id, Command::SetPairing(entrants))
        }
        Request::ChangeTournament { tournament_id, name, rounds, automatic, .. } => {
            (tournament_id, Command::Change { name, rounds, automatic })
        }
        Request::EndTournament { tournament_id, .. } => (tournament_id, Command::End),
        _ => return None,
    })
}
