//! The rustc command for a sketch.

use super::libraries::Libraries;
use super::local_paths;
use super::package::Package;
use super::target::{Target, WASM};
use super::tool::tool;
use std::path::{Path, PathBuf};
use std::process::Command;

/// While this variable is set, a sketch is built without its source.
pub const NO_SOURCE: &str = "MINESWEEPER_NO_SOURCE";

#[derive(Clone)]
pub struct Compiler {
    /// The folder that has the project's Cargo.toml.
    pub project: PathBuf,
    /// Its `target` folder.
    pub build_folder: PathBuf,
    /// Its games hand themselves over to the next build, as `cargo live` needs.
    pub is_live: bool,
    /// The folder in the project whose `main.rs` is the sketch.
    pub source: String,
    package_name: String,
    /// miniquad's script for a page. It must match the locked version, so it is that crate's own.
    pub loader: PathBuf,
    /// For rustc.
    pub flags: Vec<String>,
}

impl Compiler {
    /// Builds the libraries of a project: ours, a starter or a student's.
    pub fn new(project: &Path, target: Target) -> Result<Compiler, String> {
        let package = Package::find(project, &target.platform()?)?;
        let libraries = Libraries::build(&package, target)?;

        let mut flags = vec![format!("--edition={}", package.edition)];
        flags.extend(target.rustc_flags().iter().map(|flag| flag.to_string()));
        if target.is_wasm() {
            flags.push(format!("--target={WASM}"));
            flags.push(local_paths::hide_toolchain()?);
        }
        flags.extend(libraries.flags);
        Ok(Compiler {
            project: package.folder,
            build_folder: package.build_folder,
            is_live: false,
            source: "src".into(),
            package_name: package.name,
            loader: libraries.miniquad_folder.join("js/gl.js"),
            flags,
        })
    }

    /// The sketch's path in the project.
    pub fn sketch(&self) -> String {
        format!("{}/main.rs", self.source)
    }

    /// The command that builds `root` into `program`, as if it were the project's sketch. To give
    /// it other assets, set `CARGO_MANIFEST_DIR`; for records of its own, `CARGO_PKG_NAME`.
    pub fn command(&self, root: &Path, program: &Path) -> Command {
        let mut rustc = tool("rustc");
        rustc.current_dir(&self.project);
        rustc.args(["--crate-name=sketch", "--error-format=json"]);
        rustc.args(["-Cstrip=symbols", "-Ccodegen-units=1"]);
        // What .cargo/config.toml adds for the GNU toolchain on Windows.
        rustc.arg("-L.cargo/mingw");
        rustc.args(&self.flags).arg(root).arg("-o").arg(program);
        rustc.env("CARGO_MANIFEST_DIR", &self.project);
        rustc.env("CARGO_PKG_NAME", &self.package_name);
        if self.is_live {
            rustc.env("MINESWEEPER_LIVE", "1");
        }
        rustc
    }
}
