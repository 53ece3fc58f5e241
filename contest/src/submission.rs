//! Entries as they are handed in: finding them, and reading one into a clean set of files.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use gridhall_games::record::decode;

use crate::digest::Digest;

const MAX_MB: u64 = 200;
const MAX_FILES: usize = 10_000;
/// What archivers, editors and interpreters leave behind. They are no part of an entry.
const LITTER: [&str; 8] = [
    ".DS_Store",
    ".git",
    ".idea",
    ".vscode",
    "Thumbs.db",
    "__MACOSX",
    "__pycache__",
    "desktop.ini",
];

/// The files that may start an entry, the preferred one first, and those that may build it.
pub(crate) const STARTS: [&str; 4] = ["run", "run.sh", "bot.py", "bot.js"];
pub(crate) const BUILDS: [&str; 2] = ["build", "build.sh"];

/// The entries' folders in `folder`, and the stray files beside them, each in order of name.
pub(crate) fn find(folder: &Path) -> io::Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let is_hidden = |path: &PathBuf| name_of(path).starts_with('.');
    Ok(contents(folder)?.into_iter().filter(|it| !is_hidden(it)).partition(|path| path.is_dir()))
}

pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The first of `names` that is a file in `folder`, in any case of letters.
pub(crate) fn first_of(folder: &Path, names: &[&str]) -> Option<PathBuf> {
    let files = contents(folder).ok()?;
    let is_named = |path: &Path, name| name_of(path).eq_ignore_ascii_case(name) && !path.is_dir();
    names.iter().find_map(|name| files.iter().rfind(|path| is_named(path, name)).cloned())
}

fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let items = fs::read_dir(folder)?.map(|item| Ok(item?.path()));
    let mut paths = items.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(path));
    paths.sort();
    Ok(paths)
}

/// That includes a virtual environment, and a cache such as Cargo's `target`.
fn is_litter(path: &Path) -> bool {
    let name = name_of(path);
    LITTER.contains(&name.as_str())
        || name.starts_with("._")
        || is_marked(path, &["pyvenv.cfg", "CACHEDIR.TAG"])
}

/// Whether a folder has one of these files, and is no entry that merely has it too.
pub(crate) fn is_marked(folder: &Path, marks: &[&str]) -> bool {
    marks.iter().any(|mark| folder.join(mark).exists())
        && !STARTS.iter().chain(&BUILDS).any(|name| folder.join(name).is_file())
}

enum Item {
    File(Vec<u8>),
    /// It is copied as a link, so that the sandbox decides whether its target may be read.
    Link(PathBuf),
}

/// An entry's files by their paths within it.
pub(crate) struct Submission(BTreeMap<PathBuf, Item>);

impl Submission {
    pub(crate) fn read(folder: &Path) -> io::Result<Submission> {
        let root = unwrapped(folder)?;
        let (mut items, mut pending) = (BTreeMap::new(), contents(&root)?);
        let (mut count, mut bytes) = (0, 0);
        while let Some(path) = pending.pop() {
            let about = fs::symlink_metadata(&path)?;
            (count, bytes) = (count + 1, bytes + about.len());
            if count > MAX_FILES || bytes > MAX_MB << 20 {
                let cause = format!("it has more than {MAX_MB} MiB or {MAX_FILES} files");
                return Err(io::Error::other(cause));
            }
            let within = path.strip_prefix(&root).expect("it was found there").to_owned();
            if about.is_dir() {
                pending.extend(contents(&path)?);
            } else if about.is_symlink() {
                items.insert(within, Item::Link(fs::read_link(&path)?));
            } else if about.is_file() {
                items.insert(within, Item::File(runnable(&path, fs::read(&path)?)));
            }
        }
        Ok(Submission(items))
    }

    /// It changes with any name or content, and not with a date.
    pub(crate) fn digest(&self) -> Digest {
        Digest::of(self.0.iter().flat_map(|(path, item)| {
            let content = match item {
                Item::File(bytes) => bytes,
                Item::Link(target) => target.as_os_str().as_encoded_bytes(),
            };
            [path.as_os_str().as_encoded_bytes(), content]
        }))
    }

    pub(crate) fn write(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for (within, item) in &self.0 {
            let path = folder.join(within);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            match item {
                Item::File(bytes) => fs::write(path, bytes)?,
                #[cfg(unix)]
                Item::Link(target) => std::os::unix::fs::symlink(target, path)?,
                #[cfg(not(unix))]
                Item::Link(_) => {}
            }
        }
        gridhall_sandbox::make_runnable(folder)
    }
}

/// An unpacked archive often has the entry in a folder of its own, perhaps beside a report.
fn unwrapped(folder: &Path) -> io::Result<PathBuf> {
    let mut root = folder.to_owned();
    while first_of(&root, &STARTS).or_else(|| first_of(&root, &BUILDS)).is_none() {
        let (mut inner, _) = find(&root)?;
        match inner.pop() {
            Some(only) if inner.is_empty() && !only.is_symlink() => root = only,
            _ => return Ok(folder.to_owned()),
        }
    }
    Ok(root)
}

/// A script as its interpreter needs it, however it was saved. Any other file stays as it is.
fn runnable(path: &Path, bytes: Vec<u8>) -> Vec<u8> {
    let name = name_of(path).to_lowercase();
    let is_script = STARTS.iter().chain(&BUILDS).any(|known| *known == name)
        || path.extension() == Some(OsStr::new("sh"))
        || bytes.starts_with(b"#!");
    let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    let is_text = is_utf16 || !bytes.contains(&0);
    let text = (is_script && is_text).then(|| decode(&bytes).ok()).flatten();
    text.map(|text| text.into_owned().into_bytes()).unwrap_or(bytes)
}
