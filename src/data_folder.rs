use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;

/// Where profiles and databases are kept: `GRIDHALL_DATA`, or else the user's data folder.
pub(crate) fn data_folder() -> anyhow::Result<PathBuf> {
    let chosen = std::env::var_os("GRIDHALL_DATA").filter(|path| !path.is_empty());
    let usual = || Some(ProjectDirs::from("", "", "gridhall")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual).context("you have no home folder; set GRIDHALL_DATA")
}
