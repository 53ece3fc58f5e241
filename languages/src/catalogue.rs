//! The embedded files, each a JSON object of texts.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rust_embed::Embed;

pub(crate) type Texts = BTreeMap<String, String>;

/// The folders whose files have English texts for keys. The others' keys are the browser's.
const TERMINAL: &str = "terminal/";
const MESSAGES: &str = "messages/";

#[derive(Embed)]
#[folder = "catalogues"]
struct Files;

/// All of one language.
pub(crate) struct Catalogue {
    pub(crate) by_key: Texts,
    pub(crate) by_english: Texts,
    pub(crate) messages: Texts,
}

impl Catalogue {
    pub(crate) fn load(tag: &str) -> Catalogue {
        let by_key = keyed(tag);
        let shared = keyed("en").into_iter().filter_map(|(key, english)| {
            Some((english, by_key.get(&key).filter(|_| tag != "en")?.clone()))
        });
        let by_english = shared.chain(read(&format!("{TERMINAL}{tag}.json"))).collect();
        Catalogue { by_key, by_english, messages: read(&format!("{MESSAGES}{tag}.json")) }
    }
}

/// The files that a browser may load, each with its path, such as `club/fi.json`.
pub fn browser_files() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    let paths = Files::iter().filter(|path| !path.starts_with(TERMINAL));
    paths.filter_map(|path| Some((path.to_string(), Files::get(&path)?.data)))
}

fn keyed(tag: &str) -> Texts {
    let name = format!("{tag}.json");
    let is_keyed = |path: &str| !path.starts_with(TERMINAL) && !path.starts_with(MESSAGES);
    let paths = Files::iter().filter(|path| is_keyed(path) && path.ends_with(&name));
    paths.flat_map(|path| read(&path)).collect()
}

/// English has no file of translations from English.
fn read(path: &str) -> Texts {
    let Some(file) = Files::get(path) else { return Texts::new() };
    serde_json::from_slice(&file.data).unwrap_or_else(|cause| panic!("{path}: {cause}"))
}
