use std::io;
use std::time::Instant;

use gridhall_games::record::{Record, RecordError};

use super::console::Console;
use crate::look::Look;
use crate::profile::Saved;
use crate::state::{App, Effect, Replay, Screen};

/// Shows the games of a file on the whole screen, until the user quits.
pub fn replay(title: &str, games: Vec<Result<Record, RecordError>>, look: Look) -> io::Result<()> {
    let mut app = App::new(look, Saved::default(), Instant::now());
    app.screen = Screen::Replay(Box::new(Replay::new(title.into(), games)));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut console = Console::take()?;
        while !app.effects.drain(..).any(|effect| matches!(effect, Effect::Quit)) {
            console.draw(&mut app)?;
            console.feed(&mut app).await?;
        }
        Ok(())
    })
}
