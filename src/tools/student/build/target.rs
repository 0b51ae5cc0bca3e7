//! What a sketch is built for.

use super::tool::ask_rustc;
use std::path::Path;

pub const WASM: &str = "wasm32-unknown-unknown";

/// The libraries are built separately for each of these.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// This computer, with the libraries of `cargo run`.
    Native,
    /// The same with an unoptimized library, which is built in a third of the time.
    NativeUnoptimized,
    /// Wasm, as quickly as it can be built: for `cargo live`, and for the marker's checks.
    Wasm,
    /// A small page, as `cargo web` writes it. The libraries are optimized anew with each sketch.
    Web,
    /// A page of `cargo mark --gallery`. It is somewhat larger, and is built in a second.
    Gallery,
}

impl Target {
    pub(super) fn is_wasm(self) -> bool {
        !matches!(self, Target::Native | Target::NativeUnoptimized)
    }

    /// Rust's name for it, such as `wasm32-unknown-unknown`. An error if that is not installed.
    pub(super) fn platform(self) -> Result<String, String> {
        if self.is_wasm() {
            require_wasm()?;
            Ok(WASM.into())
        } else {
            ask_rustc(&["--print=host-tuple"])
        }
    }

    pub(super) fn cargo_flags(self) -> &'static [&'static str] {
        match self {
            Target::Native | Target::Wasm => &[],
            Target::NativeUnoptimized => &["--config=profile.dev.opt-level=0"],
            Target::Web => &["--profile=page"],
            Target::Gallery => &[
                "--config=profile.gallery.inherits='page'",
                "--config=profile.gallery.lto=false",
                "--profile=gallery",
            ],
        }
    }

    pub(super) fn rustc_flags(self) -> &'static [&'static str] {
        match self {
            Target::Native | Target::NativeUnoptimized | Target::Wasm => &[],
            Target::Web => &["-Copt-level=s", "-Clto", "-Clink-arg=--compress-relocations"],
            Target::Gallery => &["-Copt-level=1"],
        }
    }
}

pub fn require_wasm() -> Result<(), String> {
    let libraries = ask_rustc(&["--print", "target-libdir", "--target", WASM])?;
    if !Path::new(&libraries).is_dir() {
        let command = format!("rustup target add {WASM}");
        return Err(format!("Rust cannot build for the web yet. Run this once:\n\n    {command}"));
    }
    Ok(())
}
