//! Finds or fetches esbuild, and has it bundle a script or a style sheet.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};

use crate::project::root;
use crate::tools::{conda_program, fetch_from_conda, succeeds};

/// The first browsers that have all that the page needs.
const BROWSERS: &str = "chrome110,firefox113,safari16.4";
const CONDA_PACKAGE: &str = "esbuild=0.28";
/// What npm's programs end in.
const NPM_SUFFIX: &str = if cfg!(windows) { ".cmd" } else { "" };

pub struct Bundler {
    esbuild: PathBuf,
}

impl Bundler {
    /// Prefers the version that `web/package-lock.json` names, so that builds are alike.
    pub fn provide() -> Result<Bundler> {
        let web = root().join("web");
        let from_npm = web.join(format!("node_modules/.bin/esbuild{NPM_SUFFIX}"));
        let from_conda = conda_program("esbuild", "esbuild");
        let mut install = Command::new(format!("npm{NPM_SUFFIX}"));
        install.args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
        let esbuild = if runs(&from_npm) || succeeds(install.current_dir(&web)) && runs(&from_npm) {
            from_npm
        } else if runs(Path::new("esbuild")) {
            PathBuf::from("esbuild")
        } else if runs(&from_conda)
            || fetch_from_conda("esbuild", &[CONDA_PACKAGE.into()]) && runs(&from_conda)
        {
            from_conda
        } else {
            bail!(
                "the bundler esbuild is missing. Do one of these, and run cargo xtask web again:\n\
                 - install npm or micromamba, which this command then uses to fetch it\n\
                 - put esbuild (https://esbuild.github.io) on the path"
            )
        };
        Ok(Bundler { esbuild })
    }

    /// A script or a style sheet with all that it imports, made as short as it can be.
    pub fn bundle(&self, entry: &Path) -> Result<String> {
        let output = Command::new(&self.esbuild)
            .arg(entry)
            .args([
                "--bundle",
                "--minify",
                "--format=iife",
                "--charset=utf8",
                "--log-level=warning",
            ])
            .arg(format!("--target={BROWSERS}"))
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "esbuild could not bundle {}", entry.display());
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn runs(esbuild: &Path) -> bool {
    succeeds(Command::new(esbuild).arg("--version").stdout(Stdio::null()))
}
