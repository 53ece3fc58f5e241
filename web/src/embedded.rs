//! The client's files: those under `static`, and the catalogues as modules under `js/lang`.

use std::collections::BTreeMap;

use axum::body::Bytes;
use rust_embed::Embed;

use crate::comments;

/// By path.
pub(crate) type Files = BTreeMap<String, Bytes>;

#[derive(Embed)]
#[folder = "static"]
struct Static;

/// Our scripts and styles come without comments. The vendored ones' hold their licences.
pub(crate) fn files() -> Files {
    let own = Static::iter()
        .filter_map(|path| Some((path.to_string(), Bytes::from_owner(Static::get(&path)?.data))));
    let catalogues = gridhall_languages::browser_files().map(|(path, json)| {
        let module = [b"export default ", &*json].concat();
        (format!("js/lang/{}", path.replace(".json", ".js")), module.into())
    });
    let stripped = own.chain(catalogues).map(|(path, content)| {
        let is_ours = path.starts_with("js/") || path.starts_with("css/");
        let content = if is_ours {
            comments::strip(&String::from_utf8_lossy(&content)).into()
        } else {
            content
        };
        (path, content)
    });
    stripped.collect()
}
