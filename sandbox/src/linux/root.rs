//! A root folder that holds only what a confined program may open. Landlock alone would let it learn
//! which other files exist, and their sizes and dates.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use nix::sched::{CloneFlags, unshare};
use rustix::mount::{MountPropagationFlags, mount_bind_recursive, mount_change};
use rustix::process::{chdir, chroot};

use super::files::{children, outermost};

/// Runtimes find themselves through `/proc/self`. Landlock keeps the rest of `/proc` shut.
const MOUNTS: [&str; 2] = ["/proc", "/dev/null"];
const LINKS: [&str; 4] = ["/dev/fd", "/dev/stdin", "/dev/stdout", "/dev/stderr"];
/// As many as the kernel follows in one path.
const MAX_LINKS: usize = 40;

/// Files and folders at their real paths, and the symbolic links outside them that lead there.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    mounts: Vec<PathBuf>,
    links: BTreeMap<PathBuf, PathBuf>,
}

impl Layout {
    /// `granted` has real paths, and `named` the same as users and programs spell them.
    pub(super) fn new(granted: &[PathBuf], named: &[PathBuf]) -> Layout {
        let mounts = MOUNTS.iter().map(PathBuf::from).chain(granted.iter().cloned()).collect();
        let mut layout = Layout { mounts, links: BTreeMap::new() };
        // An interpreter may be a link through a folder that is a link too, as with `uv`.
        let programs = named.iter().filter(|it| it.ends_with("bin")).flat_map(|it| children(it));
        for path in programs.chain(named.iter().cloned()).chain(LINKS.map(PathBuf::from)) {
            layout.add_links(&path);
        }
        layout
    }

    pub(super) fn with<'a>(&self, paths: impl Iterator<Item = &'a PathBuf>) -> Layout {
        let mut layout = self.clone();
        for path in paths {
            layout.mounts.extend(fs::canonicalize(path));
            layout.add_links(path);
        }
        layout
    }

    fn add_links(&mut self, path: &Path) {
        let Ok(mut path) = std::path::absolute(path) else { return };
        for _ in 0..MAX_LINKS {
            let Some((link, target, rest)) = first_link(&path) else { return };
            path = link.with_file_name("").join(&target).join(rest);
            if !self.mounts.iter().any(|mount| link.starts_with(mount)) {
                self.links.insert(link, target);
            }
        }
    }

    /// Fills the empty `folder` with the links, and with a place for each mount.
    pub(super) fn prepare(self, folder: &Path, start: &Path) -> io::Result<Root> {
        let inside = |path: &Path| {
            let place = folder.join(path.strip_prefix("/").unwrap_or(path));
            fs::create_dir_all(place.with_file_name("")).map(|()| place)
        };
        let mut mounts = Vec::new();
        for source in outermost(self.mounts) {
            // What was shared may have been deleted since.
            let Ok(about) = fs::metadata(&source) else { continue };
            let place = inside(&source)?;
            if about.is_dir() {
                fs::create_dir(&place)?
            } else {
                fs::write(&place, "")?
            }
            mounts.push([c_string(source)?, c_string(place)?]);
        }
        for (link, target) in self.links {
            symlink(target, inside(&link)?)?;
        }
        let start = c_string(std::path::absolute(start)?)?;
        Ok(Root { folder: c_string(folder.into())?, mounts, start })
    }
}

/// The first link on the way along an absolute path, its target, and the rest of the way.
fn first_link(path: &Path) -> Option<(PathBuf, PathBuf, &Path)> {
    let (mut real, mut parts) = (PathBuf::new(), path.components());
    loop {
        match parts.next()? {
            Component::ParentDir => _ = real.pop(),
            part => real.push(part),
        }
        if let Ok(target) = fs::read_link(&real) {
            return Some((real, target, parts.as_path()));
        }
    }
}

fn c_string(path: PathBuf) -> io::Result<CString> {
    Ok(CString::new(path.into_os_string().into_vec())?)
}

/// A prepared folder. Its paths are C strings, so that entering it allocates nothing.
pub(super) struct Root {
    folder: CString,
    /// Each source, and its place in the folder.
    mounts: Vec<[CString; 2]>,
    start: CString,
}

impl Root {
    /// It runs between `fork` and `exec`, as root or in a new user namespace.
    pub(super) fn enter(&self) -> io::Result<()> {
        // The mounts must never show outside, where the folder is deleted with all that it holds.
        unshare(CloneFlags::CLONE_NEWNS)?;
        mount_change(c"/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
        for [source, place] in &self.mounts {
            mount_bind_recursive(source.as_c_str(), place.as_c_str())?;
        }
        chroot(self.folder.as_c_str())?;
        Ok(chdir(self.start.as_c_str())?)
    }
}
