//! Cargo builds a project's libraries once. Each sketch then goes straight to rustc, so many build
//! at a time, any copy of one can be built, and no manifest or build script of theirs is used.

use super::{WASM, list, messages, output, require_wasm, text, tool};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a sketch is built for. Each has a build of the libraries of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// This computer, with the libraries of `cargo run`.
    Native,
    /// Wasm, as quickly as it can be built.
    Wasm,
    /// A small page, with the libraries of `cargo web`. It compiles all of them again.
    Web,
    /// A page that is somewhat larger, and takes only a second.
    Gallery,
}

impl Target {
    /// For cargo, and for rustc.
    fn flags(self) -> [&'static str; 2] {
        match self {
            Target::Native | Target::Wasm => ["", ""],
            Target::Web => {
                ["--profile=web", "-Copt-level=s -Clto -Clink-arg=--compress-relocations"]
            }
            Target::Gallery => [
                "--config=profile.gallery.inherits='web' --config=profile.gallery.lto=false \
                 --profile=gallery",
                "-Copt-level=1",
            ],
        }
    }
}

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
    package: String,
    /// It must match the locked miniquad, so it comes from that crate's own folder.
    pub loader: PathBuf,
    /// For rustc.
    pub flags: Vec<String>,
}

impl Compiler {
    /// Builds the crates that the sketch of a project may name: ours, a starter or a student's.
    pub fn new(project: &Path, target: Target) -> Result<Compiler, String> {
        let platform = match target {
            Target::Native => output(tool("rustc").arg("--print=host-tuple"))?,
            _ => require_wasm().map(|()| WASM.into())?,
        };
        let mut cargo = tool("cargo");
        cargo.args(["metadata", "--format-version=1", "--filter-platform", platform.trim()]);
        let metadata = messages(&output(cargo.current_dir(project))?).pop().unwrap_or_default();
        // From any folder of the project, the sketch is in the package at its top.
        let manifest = Path::new(text(&metadata["workspace_root"])).join("Cargo.toml");
        let is_at_top = |package: &&Value| Path::new(text(&package["manifest_path"])) == manifest;
        let package = list(&metadata["packages"]).find(is_at_top).unwrap_or_default();
        let node = list(&metadata["resolve"]["nodes"]).find(|node| node["id"] == package["id"]);
        let crates = list(&node.unwrap_or_default()["deps"])
            .filter(|it| list(&it["dep_kinds"]).any(|it| it["kind"].is_null()))
            .map(|it| (text(&it["name"]), text(&it["pkg"])));
        // The library is in the sketch's own package.
        let crates: Vec<_> = crates.chain([("minesweeper", text(&package["id"]))]).collect();

        let for_wasm = (target != Target::Native).then(|| format!("--target={WASM}"));
        let [for_cargo, for_rustc] = target.flags().map(str::split_whitespace);
        let mut cargo = tool("cargo");
        cargo.args(["build", "--lib", "--message-format=json-render-diagnostics"]);
        cargo.args(crates.iter().map(|(_, id)| format!("--package={id}")));
        let built = messages(&output(cargo.args(for_cargo).args(&for_wasm).current_dir(project))?);

        let mut flags = vec![format!("--edition={}", text(&package["edition"]))];
        flags.extend(for_rustc.map(String::from).chain(for_wasm).chain(links(&built, &crates)));
        let miniquad = built.iter().find(|it| it["target"]["name"] == "miniquad");
        let miniquad = miniquad.ok_or("cargo did not say where miniquad's loader is.")?;
        let folder = |it: &Value| Path::new(text(&it["manifest_path"])).with_file_name("");
        Ok(Compiler {
            project: folder(package),
            build_folder: text(&metadata["target_directory"]).into(),
            is_live: false,
            source: "src".into(),
            package: text(&package["name"]).into(),
            loader: folder(miniquad).join("js/gl.js"),
            flags,
        })
    }

    /// The command that builds `root` into `program`, as if it were the project's sketch. To give
    /// it other assets, set `CARGO_MANIFEST_DIR`; for records of its own, `CARGO_PKG_NAME`.
    pub fn command(&self, root: &Path, program: &Path) -> Command {
        let mut rustc = tool("rustc");
        rustc.args(["--crate-name=sketch", "--error-format=json", "-Cstrip=symbols"]);
        rustc.arg("-Ccodegen-units=1").args(&self.flags).arg(root).arg("-o").arg(program);
        rustc.env("CARGO_MANIFEST_DIR", &self.project).env("CARGO_PKG_NAME", &self.package);
        rustc.envs(self.is_live.then_some(("MINESWEEPER_LIVE", "1")));
        // What .cargo/config.toml adds for the GNU toolchain on Windows.
        rustc.arg("-L.cargo/mingw").current_dir(&self.project);
        rustc
    }
}

/// The flags with which rustc finds these crates, each a name and a package, and all they need.
fn links(built: &[Value], crates: &[(&str, &str)]) -> BTreeSet<String> {
    let mut flags = BTreeSet::new();
    for message in built {
        flags.extend(list(&message["linked_paths"]).map(|path| format!("-L{}", text(path))));
        // The last is in `deps`, where no build with other features replaces it.
        let Some(file) = list(&message["filenames"]).last() else { continue };
        let file =
            text(file).strip_suffix(".rmeta").map_or(text(file).into(), |it| format!("{it}.rlib"));
        if message["target"]["kind"][0] != "custom-build" {
            flags.insert(format!("-Ldependency={}", Path::new(&file).with_file_name("").display()));
            let names = crates.iter().filter(|(_, id)| message["package_id"] == *id);
            flags.extend(names.map(|(name, _)| format!("--extern={name}={file}")));
        }
    }
    flags
}
