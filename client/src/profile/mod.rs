//! What is remembered between runs, and how two clients on one machine stay apart.

mod saved;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridhall_protocol::{Refusal, RoomCode, text};
use saved::VERSION;
pub(crate) use saved::{SavedProfile, SavedServer, human_avatars};

use crate::Address;

const FILE: &str = "profile.json";
const INVITES: &str = "invites";
const MAX_SLOTS: u32 = 64;

/// A named profile, held for this process alone.
///
/// A profile has numbered slots, each a folder and a player of its own. A client takes the first
/// that no other holds.
pub struct Profile {
    data: PathBuf,
    folder: PathBuf,
    pub(crate) saved: SavedProfile,
    /// Whether the player has yet to be asked for a name.
    pub(crate) is_new: bool,
    /// Whether the name was given for this run. It is then kept even if the login turns out to have
    /// ended.
    pub(crate) is_renamed: bool,
    pub(crate) warning: Option<String>,
    published: BTreeSet<PathBuf>,
    _lock: File,
}

/// Where a client's room is, as it tells the user's other clients.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RoomLocation {
    /// On the client's own server.
    Hosted,
    Elsewhere,
}

impl RoomLocation {
    fn extension(self) -> &'static str {
        if self == RoomLocation::Hosted { "own" } else { "far" }
    }
}

/// Why a profile cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ProfileError {
    /// The name would not do as a folder's.
    #[error("a profile's name is 1 to 40 letters, digits, dashes and underscores")]
    BadName,
    /// Every slot is held.
    #[error("{MAX_SLOTS} clients are using this profile already")]
    NoFreeSlot,
    /// A later Gridhall wrote it. It is left untouched.
    #[error("{} is from a newer Gridhall: upgrade, or choose another --profile", path.display())]
    Newer {
        /// The profile's file.
        path: PathBuf,
    },
    /// A file cannot be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> ProfileError {
    move |cause| ProfileError::Io { path: path.to_owned(), cause }
}

impl Profile {
    /// Takes the first free slot of the profile `name` in the folder `data`.
    pub fn open(data: &Path, name: &str) -> Result<Profile, ProfileError> {
        let fits = |symbol: char| symbol.is_alphanumeric() || "-_".contains(symbol);
        if !(1..=40).contains(&name.chars().count()) || !name.chars().all(fits) {
            return Err(ProfileError::BadName);
        }
        let slots = data.join("profiles").join(name);
        let (slot, folder, lock) = take_slot(&slots)?;
        let (found, warning) = match read(&folder.join(FILE))? {
            Ok(found) => (found, None),
            Err(cause) => {
                let kept = unused(&folder.join("damaged.json"));
                fs::rename(folder.join(FILE), &kept).map_err(at(&kept))?;
                let kept = kept.display();
                (None, Some(format!("Your profile was damaged ({cause}). It is kept as {kept}.")))
            }
        };
        let first = || read(&slots.join("1").join(FILE)).ok()?.ok()?;
        let is_new = found.is_none() && slot == 1;
        let mut saved = found.or_else(|| Some(first()?.sibling(slot))).unwrap_or_default();
        saved.complete();
        Ok(Profile {
            data: data.into(),
            folder,
            saved,
            is_new,
            is_renamed: false,
            warning,
            published: BTreeSet::new(),
            _lock: lock,
        })
    }

    /// The slot's folder, which only the user can enter.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Plays under this name from now on, unless a server would refuse it.
    pub fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        (self.saved.name, self.is_new, self.is_renamed) = (text::name(name)?, false, true);
        Ok(())
    }

    /// Whether it holds a token for the server that is, or may be, an account's.
    pub fn is_logged_in(&self, server: &Address) -> bool {
        self.saved.saved_server(Some(server)).is_some_and(SavedServer::may_log_out)
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new.
    pub(crate) fn save(&self) -> Result<(), ProfileError> {
        let (draft, path) = (self.folder.join("profile.new"), self.folder.join(FILE));
        let write = || {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
            file.write_all(&serde_json::to_vec_pretty(&self.saved)?)?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        };
        write().map_err(at(&path))
    }

    /// Tells this user's other clients, until this one ends, which server has a room.
    pub(crate) fn publish_room(
        &mut self,
        code: RoomCode,
        kind: RoomLocation,
        server: &Address,
    ) -> io::Result<()> {
        create_private(&self.data.join(INVITES))?;
        self.published.insert(self.invite_file(code, kind));
        fs::write(self.invite_file(code, kind), server.to_string())
    }

    fn invite_file(&self, code: RoomCode, kind: RoomLocation) -> PathBuf {
        self.data.join(INVITES).join(format!("{code}.{}", kind.extension()))
    }

    /// Removes the invite files that this client wrote for one kind of location.
    pub(crate) fn unpublish_rooms(&mut self, kind: RoomLocation) {
        let is_of_kind =
            |invite_file: &PathBuf| invite_file.extension() == Some(kind.extension().as_ref());
        for invite_file in self.published.extract_if(.., is_of_kind) {
            let _ = fs::remove_file(invite_file);
        }
    }

    /// The server on which another client of this user has opened the room.
    pub(crate) fn published_server(&self, code: RoomCode, kind: RoomLocation) -> Option<Address> {
        fs::read_to_string(self.invite_file(code, kind)).ok()?.parse().ok()
    }

    pub(crate) fn last_server(&self) -> Option<Address> {
        self.saved.last_server.as_ref()?.parse().ok()
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        self.unpublish_rooms(RoomLocation::Hosted);
        self.unpublish_rooms(RoomLocation::Elsewhere);
    }
}

fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn take_slot(slots: &Path) -> Result<(u32, PathBuf, File), ProfileError> {
    for slot in 1..=MAX_SLOTS {
        let folder = slots.join(slot.to_string());
        create_private(&folder).map_err(at(&folder))?;
        let lock = File::create(folder.join("lock")).map_err(at(&folder))?;
        match lock.try_lock() {
            Ok(()) => return Ok((slot, folder, lock)),
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(cause)) => return Err(at(&folder)(cause)),
        }
    }
    Err(ProfileError::NoFreeSlot)
}

/// The inner error means that the file is not a valid profile.
fn read(path: &Path) -> Result<serde_json::Result<Option<SavedProfile>>, ProfileError> {
    let bytes = match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Ok(None)),
        read => read.map_err(at(path))?,
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let loose: serde_json::Value = serde_json::from_slice(json).unwrap_or_default();
    if loose["version"].as_u64() > Some(VERSION.into()) {
        return Err(ProfileError::Newer { path: path.into() });
    }
    Ok(serde_json::from_slice(json).map(Some))
}

/// `path`, or the same with a number before its extension if that is taken.
pub(crate) fn unused(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|n: u64| path.with_file_name(format!("{stem}-{n}.{extension}")));
    let mut names = std::iter::once(path.to_owned()).chain(numbered);
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}
