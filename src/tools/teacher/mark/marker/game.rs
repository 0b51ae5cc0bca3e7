//! A student's game as a page for the gallery, built as it was handed in.

use super::compile::Compilation;
use super::confine::confine;
use super::outline::Outline;
use crate::mark::results::Unmarked;
use crate::mark::work::{ProjectFiles, Work};
use crate::root;
use minijinja::HtmlEscape;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use student_tools::build::{Compiler, NO_SOURCE, Target};
use student_tools::page;

pub const ENDING: &str = ".game.html";

#[derive(Serialize, Deserialize)]
pub struct BuiltGame {
    pub file_name: String,
    pub html: String,
}

pub struct GameBuilder<'a> {
    pub compiler: Compiler,
    /// The starter's modules and pictures.
    handed_out: &'a ProjectFiles,
}

impl<'a> GameBuilder<'a> {
    /// Builds the libraries, which takes a while the first time.
    pub fn new(handed_out: &'a ProjectFiles) -> Result<GameBuilder<'a>, String> {
        Ok(GameBuilder { compiler: Compiler::new(root(), Target::Gallery)?, handed_out })
    }

    /// `folder` is one to build in.
    pub fn build(&self, maker: &str, work: &Work, folder: &Path) -> Result<BuiltGame, Unmarked> {
        let slug = slug(maker, &work.code);
        let project = folder.join(&slug);
        let program = folder.join("game.wasm");
        let work = confine(&work.on_top_of(self.handed_out), &project).work;
        let main = work.write(&project).map_err(Unmarked::ComputerFault)?;

        let mut rustc = self.compiler.command(&main, &program);
        rustc.arg(format!("--remap-path-prefix={}=src", project.join("src").display()));
        rustc.arg("-Awarnings");
        // The package's name keeps the saved games of each page apart.
        rustc.env("CARGO_PKG_NAME", &slug);
        // The gallery is for publishing, and the source holds the solutions.
        rustc.env(NO_SOURCE, "1");
        let compilation =
            Compilation { rustc, program: &program, project: &project, library_folders: &[] };
        let errors = compilation.run()?;
        if let Some(first) = errors.first() {
            let error = Outline::new(&work.code).unpaired(&errors).unwrap_or(first.sentence());
            return Err(Unmarked::DoesNotBuild(error));
        }

        let html = page::with_game(&self.compiler, &program).map_err(Unmarked::ComputerFault)?;
        let title = format!("<title>{}: ", HtmlEscape(&public_name(maker)));
        Ok(BuiltGame { file_name: slug + ENDING, html: html.replacen("<title>", &title, 1) })
    }
}

/// The name to publish: without an id or a `LATE` that a site which we do not know has put in.
pub fn public_name(name: &str) -> String {
    let is_private = |word: &str| word == "LATE" || word.matches(char::is_numeric).count() > 2;
    let mut words: Vec<&str> = name.split([' ', '_']).collect();
    words.retain(|word| !word.is_empty() && !is_private(word));
    if words.is_empty() { "?".into() } else { words.join(" ") }
}

/// A name for a file and a link. Its number tells apart two games under one name.
fn slug(maker: &str, code: &str) -> String {
    let name = public_name(maker);
    let mut hasher = DefaultHasher::new();
    (&name, code).hash(&mut hasher);
    let mut start = String::new();
    for word in name.split(|letter: char| !letter.is_ascii_alphanumeric()) {
        if !word.is_empty() {
            start += &format!("{}-", word.to_lowercase());
        }
    }
    format!("{start:.40}{:08x}", hasher.finish() as u32)
}
