//! Scratch projects: a copy of the game, and an empty macroquad sketch to compare it with.

use crate::report::timed;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const EMPTY_MANIFEST: &str = r#"[package]
name = "minesweeper"
edition = "2024"
[dependencies]
macroquad = "0.4"
"#;

const EMPTY_SKETCH: &str = r#"use macroquad::prelude::*;
#[macroquad::main("Minesweeper")]
async fn main() {
    loop {
        clear_background(WHITE);
        next_frame().await;
    }
}
"#;

pub struct Project(pub PathBuf);

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/scratch").join(name)
}

/// Runs a program to its end, and returns its output.
pub fn run(command: &mut Command) -> Outcome<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.output().map_err(|error| format!("cannot run {name}: {error}"))?;
    if !output.status.success() {
        Err(format!("{name} failed: {}", String::from_utf8_lossy(&output.stderr).trim()))?;
    }
    Ok(String::from_utf8(output.stdout)?)
}

impl Project {
    fn with(name: &str, parts: &[&str]) -> Outcome<Project> {
        let folder = scratch(name);
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        fs::create_dir_all(folder.join("src"))?;
        // An earlier run's copy may hold files that the game no longer has.
        run(Command::new("rm").arg("-rf").args(parts).current_dir(&folder))?;
        run(Command::new("cp").arg("-Rp").args(parts).arg(&folder).current_dir(root))?;
        Ok(Project(folder))
    }

    pub fn game() -> Outcome<Project> {
        Project::with("game", &["Cargo.toml", "Cargo.lock", ".cargo", "src", "assets"])
    }

    /// It takes the game's lock file, so that both build the same macroquad.
    pub fn empty() -> Outcome<Project> {
        let project = Project::with("empty", &["Cargo.lock"])?;
        fs::write(project.0.join("Cargo.toml"), EMPTY_MANIFEST)?;
        fs::write(project.0.join("src/main.rs"), EMPTY_SKETCH)?;
        Ok(project)
    }

    /// Returns the seconds that it took.
    pub fn cargo(&self, words: &str) -> Outcome<f64> {
        let mut command = Command::new("cargo");
        command.args(words.split(' ')).current_dir(&self.0).env_remove("CARGO_TARGET_DIR");
        let (result, millis) = timed(|| run(&mut command));
        result.map(|_| millis / 1e3)
    }

    /// Builds the program, in the profile "debug" or "release".
    pub fn program(&self, profile: &str) -> Outcome<PathBuf> {
        self.cargo(if profile == "release" { "build --release" } else { "build" })?;
        Ok(self.0.join("target").join(profile).join("minesweeper"))
    }
}
