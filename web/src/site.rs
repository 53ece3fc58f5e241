//! The embedded files, put under one version that changes whenever any of them does.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::embedded::{self, Files};
use crate::file::{Caching, File};

const PAGE: &str = "index.html";
pub(crate) const WORKER: &str = "service-worker.js";
pub(crate) const MANIFEST: &str = "manifest.webmanifest";
/// Every screen's stylesheets, in cascade order. They are served as one file, which packs smaller.
pub(crate) const STYLES: [&str; 11] = [
    "theme", "controls", "header", "dialog", "notices", "chat", "home", "my-games", "room",
    "panel", "board",
];
/// The same for the screens that load on demand, by the folder that is served as one file.
const STYLES_ON_DEMAND: [(&str, &[&str]); 3] = [
    ("club", &["shared", "player", "game", "moderation"]),
    (
        "tournaments",
        &["page", "views", "pairings", "bracket", "live", "dialogs", "phone", "projector", "print"],
    ),
    ("training", &["page", "tree", "engine", "explorer", "screens", "wide"]),
];

const TOURNAMENTS: &str = "js/club/tournaments/";
const TRAINING: &str = "js/club/training/";
const CLUB: &str = "js/club/";
const SETTINGS: &str = "js/parts/game-settings.js";
/// What the client loads when it is first used. A path belongs to the first that it starts with.
const ON_DEMAND: [&str; 8] = [
    TOURNAMENTS,
    TRAINING,
    CLUB,
    SETTINGS,
    "js/contest/",
    "js/lang/",
    "js/room/opening.js",
    "js/screens/setup.js",
];

pub(crate) struct Site {
    /// The page at an address such as `/games`.
    pub(crate) top: File,
    /// The page one folder down, such as `/r/CODE`.
    pub(crate) nested: File,
    /// A tournament's page, which is the first that its players load.
    pub(crate) tournament: File,
    /// The analysis board, the puzzles and the other pages that share their code.
    pub(crate) training: File,
    pub(crate) study: File,
    /// A browser knows these two by their addresses, so they have no version there.
    pub(crate) worker: File,
    pub(crate) manifest: File,
    version: String,
    assets: BTreeMap<String, File>,
}

impl Site {
    pub(crate) fn new() -> Site {
        let mut contents = embedded::files();
        join_styles(&mut contents, "css", &STYLES, "css/site.css");
        for (name, parts) in STYLES_ON_DEMAND {
            join_styles(&mut contents, &format!("css/{name}"), parts, &format!("css/{name}.css"));
        }
        let version = version_of(&contents);
        let [worker, manifest] = [WORKER, MANIFEST].map(|path| {
            let text = String::from_utf8_lossy(&contents.remove(path).expect("it is embedded"))
                .replace("\"./js/", "\"./{assets}/js/")
                .replace("{assets}", &format!("assets/{version}"));
            File::new(path, text.into(), Caching::Revalidate)
        });
        let template = contents.remove(PAGE).expect("the page is embedded");
        let page = |root: &str, needed: &[&str]| {
            let html = String::from_utf8_lossy(&template)
                .replace("<!-- modules -->", &preloads(contents.keys(), needed))
                .replace("{assets}", &format!("{root}assets/{version}"))
                .replace("{root}", root);
            File::new(PAGE, html.into(), Caching::Revalidate)
        };
        let (top, nested) = (page("", &[]), page("../", &[]));
        let tournament = page("../", &[CLUB, SETTINGS, TOURNAMENTS]);
        let [training, study] = ["", "../"].map(|root| page(root, &[CLUB, SETTINGS, TRAINING]));
        let assets = contents
            .into_iter()
            .map(|(path, content)| (path.clone(), File::new(&path, content, Caching::Forever)))
            .collect();
        Site { top, nested, tournament, training, study, worker, manifest, version, assets }
    }

    /// Nothing answers for another version: a cache would keep the wrong content under it.
    pub(crate) fn asset(&self, version: &str, path: &str) -> Option<&File> {
        self.assets.get(path).filter(|_| version == self.version)
    }
}

fn join_styles(files: &mut Files, folder: &str, parts: &[&str], joined: &str) {
    let take = |part| files.remove(&format!("{folder}/{part}.css")).expect("it is embedded");
    let styles = parts.iter().flat_map(take).collect();
    files.insert(joined.to_owned(), styles);
}

fn version_of(contents: &Files) -> String {
    let mut digest = Sha256::new();
    for (path, content) in contents {
        digest.update(path);
        digest.update(Sha256::digest(content));
    }
    format!("{:.12x}", digest.finalize())
}

/// Names every module up front, so that the browser needn't find them one import at a time. Of those
/// that load on demand it names only the `needed`, and types are never loaded.
fn preloads<'a>(paths: impl Iterator<Item = &'a String>, needed: &[&str]) -> String {
    let part_of = |path: &str| ON_DEMAND.into_iter().find(|part| path.starts_with(part));
    paths
        .filter(|path| path.ends_with(".js") && !path.ends_with(".types.js"))
        .filter(|path| part_of(path).is_none_or(|part| needed.contains(&part)))
        .map(|path| format!("<link rel=\"modulepreload\" href=\"{{assets}}/{path}\" />\n"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_changes_with_any_name_or_content() {
        let version = |path: &str, content: &'static str| {
            version_of(&Files::from([(path.to_owned(), content.into())]))
        };
        assert_eq!(version("a.js", "1"), version("a.js", "1"));
        assert_ne!(version("a.js", "1"), version("a.js", "2"));
        assert_ne!(version("a.js", "1"), version("b.js", "1"));
    }
}
