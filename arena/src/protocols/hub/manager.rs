use gridhall_games::Game;

use super::message::Message;
use super::notation::{read_move, write_position};
use crate::fault::Fault;
use crate::process::{Deadline, Process};
use crate::protocols::driver::{Driver, MoveRequest};

pub(crate) struct Manager;

impl Driver for Manager {
    fn handshake(&self, process: &mut Process, _: &Game, deadline: Deadline) -> Result<(), Fault> {
        for (request, answer) in [("hub\n", "wait"), ("init\n", "ready")] {
            process.send(request);
            expect(process, deadline, answer)?;
        }
        process.send("new-game\n");
        Ok(())
    }

    fn ask(
        &mut self,
        process: &mut Process,
        move_request: MoveRequest<'_>,
    ) -> Result<Vec<String>, Fault> {
        let MoveRequest { game, time, deadline, .. } = move_request;
        let seconds = time.as_secs_f64();
        process.send(format!("{}\nlevel move-time={seconds:.3}\ngo think\n", position(game)));
        let done = expect(process, deadline, "done")?;
        let text = Message::parse(&done).get("move").unwrap_or_default();
        let own =
            read_move(game, text).map_err(|cause| Fault::Illegal { text: text.into(), cause });
        Ok(vec![own?])
    }

    fn quit_command(&self) -> &'static str {
        "quit\n"
    }
}

/// The next line with this command.
fn expect(process: &mut Process, deadline: Deadline, command: &str) -> Result<String, Fault> {
    process.expect(deadline, |line| match Message::parse(line) {
        error @ Message { command: "error", .. } => {
            Some(Err(Fault::Refused(error.get("message").unwrap_or(line).to_owned())))
        }
        message => (message.command == command).then(|| Ok(line.to_owned())),
    })
}

/// The position after the last capture or move of a man, and the kings' moves since: enough to
/// see a repetition.
fn position(game: &Game) -> String {
    let men = |game: &Game| write_position(game)[1..].replace(['W', 'B'], "e");
    let (mut before, mut moves) = (game.clone(), Vec::new());
    while let Some(ply) = before.undo()
        && !ply.text.contains('x')
        && men(&before) == men(game)
    {
        moves.insert(0, ply.text);
    }
    let start = write_position(&game.at_ply(game.plies().len() - moves.len()));
    match moves.is_empty() {
        true => format!("pos pos={start}"),
        false => format!("pos pos={start} moves=\"{}\"", moves.join(" ")),
    }
}

#[cfg(test)]
mod tests {
    use super::super::notation::GAME;
    use super::*;

    #[test]
    fn only_the_kings_moves_since_the_last_other_move_are_sent() {
        let mut game = Game::starting_at(GAME, Some("W:WK50,46:BK1,5")).unwrap();
        for text in ["50-44", "5-10", "44-49", "1-7"] {
            game.play(text).unwrap();
        }
        let squares = format!("B{}b{}Wew{}", "e".repeat(8), "e".repeat(33), "e".repeat(4));
        assert_eq!(position(&game), format!("pos pos=W{squares} moves=\"44-49 1-7\""));
    }
}
