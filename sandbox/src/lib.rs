//! Running other people's programs. A [`Child`] never outlives its caller, and one that a
//! [`Sandbox`] starts is also confined to its own files and held to [`Limits`].
//!
//! ```
//! # #[cfg(unix)] {
//! let mut command = std::process::Command::new("sleep");
//! command.arg("60");
//! let mut child = gridhall_sandbox::Child::spawn(command)?;
//! child.pause();
//! assert!(child.try_wait()?.is_none());
//! // Dropping it ends it, with all that it has started.
//! # }
//! # Ok::<(), std::io::Error>(())
//! ```

mod child;
mod folder;
mod group;
mod limits;
mod sandbox;
mod toolchains;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod platform;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "unsupported.rs"]
mod platform;

pub use child::Child;
pub use folder::{make_runnable, remove_folder};
pub use limits::{Access, Exceeded, Limits};
pub use platform::keep_to_share_of_cores;
pub use sandbox::{OtherFiles, Sandbox, Unconfined};
