//! Finds or fetches a compiler that can build for other systems than this one.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::project::cargo;
use crate::tools::{conda_program, fetch_from_conda, succeeds};

const CONDA_VERSION: &str = "1.96.0";

/// A `cargo` whose compiler has these targets. One that must be fetched goes in `target/<folder>`.
pub fn cargo_for(targets: &[&str], folder: &str) -> Result<Command> {
    let mut cargo = cargo();
    cargo.env("RUSTC", provide(targets, folder)?);
    Ok(cargo)
}

fn provide(targets: &[&str], folder: &str) -> Result<PathBuf> {
    let usual = PathBuf::from(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let fetched = conda_program(folder, "rustc");
    let will_do = |rustc: &Path| targets.iter().all(|target| has_target(rustc, target));
    if will_do(&usual) {
        return Ok(usual);
    }
    if will_do(&fetched) {
        return Ok(fetched);
    }

    let names = targets.join(" ");
    eprintln!("Rust can't build for {} here; asking rustup", targets.join(" and "));
    if succeeds(Command::new("rustup").args(["target", "add"]).args(targets)) && will_do(&usual) {
        return Ok(usual);
    }
    let mut packages = vec![format!("rust={CONDA_VERSION}")];
    packages.extend(targets.iter().map(|target| format!("rust-std-{target}={CONDA_VERSION}")));
    if fetch_from_conda(folder, &packages) && will_do(&fetched) {
        return Ok(fetched);
    }
    bail!(
        "Rust lacks a target that is needed. Do one of these, and try again:\n\
         - install rustup (https://rustup.rs) and run: rustup target add {names}\n\
         - install micromamba, which this command then uses to fetch Rust {CONDA_VERSION}\n\
         - set RUSTC to a compiler that has the target"
    )
}

fn has_target(rustc: &Path, target: &str) -> bool {
    let asked = Command::new(rustc).args(["--print=target-libdir", "--target", target]).output();
    asked.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}
