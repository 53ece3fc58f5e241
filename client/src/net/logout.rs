//! Ending tokens on their servers, after the client has forgotten them.

use std::time::Duration;

use gridhall_protocol::{ErrorCode, Message, Request, Token};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::address::Address;
use super::backoff::{Backoff, LONGEST_WAIT};
use super::link::{Link, LinkError, with_timeout};

/// A refusal lasts longer than an outage.
const LONGEST_WAIT_WHEN_REFUSED: Duration = Duration::from_secs(60);
/// How long the last tries may hold up the program's end.
const LAST_TRY: Duration = Duration::from_secs(2);

/// The tokens that are still to be ended. They are kept in memory only.
#[derive(Default)]
pub(crate) struct Logouts {
    tasks: JoinSet<()>,
    quitting: CancellationToken,
}

impl Logouts {
    /// Tries in the background until the server has ended the token.
    pub(crate) fn start(&mut self, address: Address, token: Token) {
        let quitting = self.quitting.clone();
        self.tasks.spawn(async move {
            let mut backoff = Backoff::new();
            loop {
                let is_last = quitting.is_cancelled();
                let cap = match log_out(&address, token.clone()).await {
                    Ok(()) => return,
                    Err(_) if is_last => return,
                    Err(LinkError::Refused(refusal)) => match refusal.error {
                        // It is a guest's, which no request ends.
                        ErrorCode::AccountRequired => return,
                        _ => LONGEST_WAIT_WHEN_REFUSED,
                    },
                    Err(_) => LONGEST_WAIT,
                };
                quitting.run_until_cancelled(sleep(backoff.next_wait(cap))).await;
            }
        });
    }

    /// Gives each token that is left one more try.
    pub(crate) async fn finish(self) {
        self.quitting.cancel();
        let _ = timeout(LAST_TRY, self.tasks.join_all()).await;
    }
}

async fn log_out(address: &Address, token: Token) -> Result<(), LinkError> {
    let mut link = Link::dial(address).await?;
    link.send(Request::new_end_token(token)).await?;
    with_timeout(async {
        loop {
            match link.receive().await? {
                Message::TokenEnded => return Ok(()),
                Message::Error(refusal) => return Err(LinkError::Refused(refusal)),
                _ => {}
            }
        }
    })
    .await
}
