//! A contest's results as one page that works from `file://`, where a browser loads no modules. So
//! the modules that it needs are inside it, as `data:` addresses in an import map.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::embedded::{self, Files};
use crate::site::STYLES;

const MAIN: &str = "js/contest/main.js";
/// Where the modules seem to be. The import map names each, so nothing is fetched from there.
const BASE: &str = "file:///gridhall/";
/// The catalogues that the page loads, in whichever language the reader has.
const CATALOGUES: [&str; 3] = ["js/lang", "js/lang/contest", "js/lang/tournaments"];
/// What comes before the `.` of a relative import, as prettier and lit-html's minifier write it.
const IMPORTS: [&str; 6] = ["from \"", "from\"", "import \"", "import\"", "import(\"", "import(`"];

/// The page for `results`, which is JSON. `plain` is shown to a reader without JavaScript.
pub fn contest_page(title: &str, plain: &str, results: &str) -> String {
    let files = embedded::files();
    let imports = modules(&files).into_iter().map(|(path, source)| {
        format!("\"{BASE}{path}\": \"{}\"", data_url("text/javascript", source.as_bytes()))
    });
    let imports = imports.collect::<Vec<_>>().join(",\n");
    let (title, plain, styles) = (escaped(title), escaped(plain), styles(&files));
    let icon = data_url("image/svg+xml", &files["icon.svg"]);
    // In JSON a `<` can only be inside a string, and without it no name can end the script.
    let results = results.replace('<', "\\u003c");
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>{title}</title>
<link rel="icon" href="{icon}" />
<script type="application/json" id="results">{results}</script>
<style>{styles}</style>
<script type="importmap">{{"imports": {{{imports}}}}}</script>
<script type="module">import "{BASE}{MAIN}";</script>
</head>
<body><noscript><h1>{title}</h1><pre>{plain}</pre></noscript></body>
</html>
"#
    )
}

/// [`MAIN`], the catalogues and all that they import, with every relative import made absolute.
fn modules(files: &Files) -> BTreeMap<String, String> {
    let is_catalogue = |path: &&String| CATALOGUES.contains(&folder_of(path));
    let mut pending: Vec<_> = files.keys().filter(is_catalogue).cloned().collect();
    pending.push(MAIN.into());
    let mut modules = BTreeMap::new();
    while let Some(path) = pending.pop() {
        if modules.contains_key(&path) {
            continue;
        }
        let (mut source, folder) = (text(files, &path), folder_of(&path));
        for start in IMPORTS {
            let relative = format!("{start}.");
            // Those loaded on demand are the catalogues, or are never reached.
            for rest in source.split(&relative).skip(1).filter(|_| !start.contains('(')) {
                let target = rest.split('"').next().unwrap_or_default();
                pending.push(resolved(&format!("{folder}/.{target}")));
            }
            source = source.replace(&relative, &format!("{start}{BASE}{folder}/."));
        }
        source = source.replace("import.meta.url", &format!("\"{BASE}{path}\""));
        modules.insert(path, source);
    }
    modules
}

fn styles(files: &Files) -> String {
    let sheets = STYLES.iter().chain(&["contest"]);
    let mut styles: String = sheets.map(|name| text(files, &format!("css/{name}.css"))).collect();
    for (font, content) in files.iter().filter(|(path, _)| path.ends_with(".woff2")) {
        styles = styles.replace(&format!("../{font}"), &data_url("font/woff2", content));
    }
    styles
}

fn text(files: &Files, path: &str) -> String {
    String::from_utf8_lossy(&files[path]).into_owned()
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn resolved(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

fn data_url(media_type: &str, content: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(content))
}

/// For an element's content.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
