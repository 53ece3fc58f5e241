//! A contest among a folder of other people's bots: each is built and tried in a sandbox, the games
//! go into a journal as they end, and the results are written as a static site.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use gridhall_contest::{Contest, Error, Settings};
//!
//! fn play(settings: Settings) -> Result<(), Error> {
//!     let stop = AtomicBool::new(false);
//!     let results = Contest::open(settings)?.run(&stop, &mut |_event| ())?;
//!     print!("{results}");
//!     Ok(())
//! }
//! ```

mod contest;
mod digest;
mod entrant;
mod error;
mod folders;
mod journal;
mod log;
mod program;
mod results;
mod schedule;
mod settings;
mod submission;
mod trial;
mod workers;

pub use contest::{Contest, Event};
pub use error::Error;
pub use gridhall_sandbox::{Limits, OtherFiles, Unconfined};
pub use results::Results;
pub use settings::{Settings, System};
