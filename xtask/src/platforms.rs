//! Type-checks the command, the libraries and their tests for Windows and macOS.

use anyhow::{Result, ensure};

use crate::toolchain::cargo_for;

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub fn check() -> Result<()> {
    let mut failed = Vec::new();
    // Asked for both at once, cargo would give each the other's features.
    for target in TARGETS {
        let mut check = cargo_for(&TARGETS, "platforms-toolchain")?;
        check.args(["check", "--locked", "--all-targets", "--keep-going", "--target", target]);
        // In a folder of its own, it does not keep other builds waiting.
        check.args(["--target-dir", "target/platforms"]).env("RUSTFLAGS", "-D warnings");
        if !check.status()?.success() {
            failed.push(target);
        }
    }
    ensure!(failed.is_empty(), "the code does not compile for {}", failed.join(" and "));
    Ok(())
}
