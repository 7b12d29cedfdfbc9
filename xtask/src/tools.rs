//! Fetches programs that the build needs into `target`.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

use crate::project::root;

fn prefix(folder: &str) -> PathBuf {
    root().join("target").join(folder)
}

/// Has micromamba put these packages in `target/<folder>`.
pub fn fetch_from_conda(folder: &str, packages: &[String]) -> bool {
    eprintln!("asking micromamba for {}", packages.join(" and "));
    let mut create = Command::new("micromamba");
    create.args(["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"]);
    succeeds(create.arg("--prefix").arg(prefix(folder)).args(packages))
}

/// Where a program is, once it has been fetched into `target/<folder>`.
pub fn conda_program(folder: &str, name: &str) -> PathBuf {
    let programs = if cfg!(windows) { "Library/bin" } else { "bin" };
    prefix(folder).join(programs).join(format!("{name}{EXE_SUFFIX}"))
}

pub fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}
