//! The server's modules import one way, in the order that `docs/architecture.md` lists them.

use std::fs;

use crate::{root, rust_files};

/// From the top: the names in the first column of the table whose heading has `server/src`.
fn layers() -> Vec<&'static str> {
    let lines = include_str!("../../docs/architecture.md").lines();
    let rows = lines.skip_while(|line| !line.starts_with("| In `server/src`")).skip(2);
    let cells = rows.map_while(|row| row.split('|').nth(1));
    let names = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    names.map(|name| name.trim_end_matches('/').trim_end_matches(".rs")).collect()
}

#[test]
fn each_module_of_the_server_uses_only_those_below_it() {
    let (root, layers) = (root().join("server/src"), layers());
    let depth = |name: &str| {
        let depth = layers.iter().position(|layer| *layer == name);
        depth.unwrap_or_else(|| panic!("docs/architecture.md does not list `{name}`"))
    };
    for file in rust_files(&root).iter().filter(|file| !file.ends_with("lib.rs")) {
        let inside = file.strip_prefix(&root).unwrap();
        let module = inside.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let source = fs::read_to_string(file).unwrap();
        assert!(!source.contains("super::super"), "{} must say `crate::`", inside.display());
        for path in source.split("crate::").skip(1) {
            let used = path.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').next();
            let used = used.unwrap();
            assert!(depth(used) >= depth(module), "{} uses `{used}`", inside.display());
        }
    }
}
