//! Runs the compiler on a student's code: within limits, with none of the teacher's variables, and
//! with a look afterwards at which files it read.

use crate::mark::results::Unmarked;
use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs};
use student_tools::build::{self, Diagnostic};
use student_tools::usage;

/// A build takes about a second. Unlike the clock, this does not run on while the computer is busy.
const MAX_PROCESSOR_TIME: Duration = Duration::from_secs(10);
/// A build takes about a quarter of this.
const MAX_MEMORY_BYTES: u64 = 800_000_000;
/// Only for a compiler that waits for ever, and so uses no processor time.
const MAX_WAIT: Duration = Duration::from_secs(30 * 60);
/// The starts of the names of the variables that rustc may need. `env!` finds no others.
const VARIABLES: [&str; 11] = [
    "PATH",
    "HOME",
    "USERPROFILE",
    "SYSTEMROOT",
    "TMP",
    "TEMP",
    "RUSTUP_",
    "CARGO_HOME",
    "CARGO_PKG_",
    "LD_LIBRARY_PATH",
    "DYLD_",
];

/// One run of the compiler.
pub struct Compilation<'a> {
    pub rustc: Command,
    /// What it writes.
    pub program: &'a Path,
    /// The folder with the student's `src` and `assets`.
    pub project: &'a Path,
    /// The other folders that it may read from.
    pub library_folders: &'a [PathBuf],
}

impl Compilation<'_> {
    /// Returns the errors: none if the program is built.
    pub fn run(&self) -> Result<Vec<Diagnostic>, Unmarked> {
        let list = self.program.with_extension("d");
        let _ = fs::remove_file(&list);
        let deadline = Instant::now() + MAX_WAIT;
        let is_over_limit = Cell::new(false);
        let watch = |rustc: &Child| {
            let verdict = require_within_limits(rustc);
            is_over_limit.set(verdict.is_err());
            verdict
        };
        let errors = match build::errors_within(self.command(), deadline, &watch) {
            Ok(errors) => errors,
            Err(reason) if is_over_limit.get() => return Err(Unmarked::CompilerStopped(reason)),
            Err(reason) => return Err(Unmarked::CompilerFailed(reason)),
        };

        let files_read = match fs::read_to_string(&list) {
            Ok(list) => files_in(&list),
            // After a bad error of syntax there is no list, but the error has a place.
            Err(_) => errors.iter().map(|error| self.project.join(&error.file)).collect(),
        };
        if !files_read.iter().all(|file| self.may_read(file)) {
            return Err(Unmarked::ReadsOtherFiles);
        }
        Ok(errors)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(real_rustc(self.rustc.get_program()));
        command.args(self.rustc.get_args()).arg("--emit=dep-info,link");
        command.current_dir(self.rustc.get_current_dir().unwrap_or(self.project));
        command.env_clear().envs(env::vars_os().filter(|(name, _)| is_needed(name)));
        for (name, value) in self.rustc.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env("CARGO_MANIFEST_DIR", self.project);
        command
    }

    fn may_read(&self, file: &Path) -> bool {
        let Ok(file) = fs::canonicalize(file) else { return false };
        let mut folders = self.library_folders.iter().map(PathBuf::as_path).chain([self.project]);
        folders.any(|folder| fs::canonicalize(folder).is_ok_and(|folder| file.starts_with(folder)))
    }
}

fn require_within_limits(rustc: &Child) -> Result<(), String> {
    let Some(usage) = usage::of(rustc) else { return Ok(()) };
    let need = if usage.memory_bytes > MAX_MEMORY_BYTES {
        format!("{} MB of memory", MAX_MEMORY_BYTES / 1_000_000)
    } else if usage.processor_time > MAX_PROCESSOR_TIME {
        format!("{} seconds of work", MAX_PROCESSOR_TIME.as_secs())
    } else {
        return Ok(());
    };
    Err(format!(
        "The compiler was stopped after {need}. Look for a huge array, or a macro that never ends."
    ))
}

/// On Windows, the `rustc` on the path is rustup's, and starts the real one as another process,
/// whose usage we would not see. Elsewhere it turns into the real one.
fn real_rustc(program: &OsStr) -> OsString {
    static IN_TOOLCHAIN: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let toolchain = build::output(build::tool("rustc").arg("--print=sysroot")).ok()?;
        Some(Path::new(toolchain.trim()).join("bin").join("rustc.exe"))
    });
    if cfg!(windows)
        && let Some(real) = IN_TOOLCHAIN.as_ref().filter(|real| real.is_file())
    {
        return real.into();
    }
    program.into()
}

fn is_needed(variable: &OsStr) -> bool {
    let name = variable.to_string_lossy().to_uppercase();
    VARIABLES.iter().any(|start| name.starts_with(start))
}

/// The list is a Makefile, with a line `PATH:` for each file that was read.
fn files_in(list: &str) -> Vec<PathBuf> {
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    let paths = lines.filter_map(|line| line.strip_suffix(':'));
    paths.map(|path| path.replace("\\ ", " ").into()).collect()
}
