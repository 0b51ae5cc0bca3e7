//! A student's game as a page for the gallery, built as it was handed in, but with guards against
//! endless code. It is played in the sandbox first, and is held back if it stops.

use super::compile::Compilation;
use super::confine::confine;
use super::guard;
use super::outline::Outline;
use super::rehearsal::{Rehearsal, entry_point, rehearse};
use super::sandbox;
use crate::mark::results::{BoardSize, GameStop, Unmarked};
use crate::mark::work::{ProjectFiles, Work};
use crate::root;
use minijinja::HtmlEscape;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use student_tools::build::{Compiler, Diagnostic, NO_SOURCE, Target};
use student_tools::{files, page};

pub const ENDING: &str = ".game.html";
const BAR: &str = include_str!("game_bar.html");

#[derive(Serialize, Deserialize)]
pub enum GalleryEntry {
    Shown(BuiltGame),
    /// It stops on its own size. `None` if it does not even start.
    HeldBack(Option<GameStop>),
}

#[derive(Serialize, Deserialize)]
pub struct BuiltGame {
    pub file_name: String,
    pub html: String,
    /// Of its board in play, as SVG.
    pub picture: Option<String>,
    /// On sizes that its page does not offer.
    pub stops: Vec<GameStop>,
}

/// Where one game is built.
struct BuildSite {
    slug: String,
    project: PathBuf,
    program: PathBuf,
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
    pub fn build(&self, maker: &str, work: &Work, folder: &Path) -> Result<GalleryEntry, Unmarked> {
        let slug = slug(maker, &work.code);
        let site =
            BuildSite { project: folder.join(&slug), program: folder.join("game.wasm"), slug };
        let work = confine(&work.on_top_of(self.handed_out), &site.project).work;
        self.compile_with_entry_points(&work, &site)?;

        // Each maker has another board in their picture.
        let seed = crc32fast::hash(site.slug.as_bytes()).into();
        let wasm = files::read(&site.program).map_err(Unmarked::ComputerFault)?;
        let rehearsal =
            rehearse(&wasm, seed).map_err(|error| Unmarked::DoesNotBuild(format!("{error}.")))?;
        if rehearsal.own_stop.is_some() || !rehearsal.has_begun() {
            return Ok(GalleryEntry::HeldBack(rehearsal.own_stop));
        }

        let guarded =
            guard::guarded(&wasm).map_err(|error| Unmarked::DoesNotBuild(format!("{error}.")))?;
        files::write(&site.program, guarded).map_err(Unmarked::ComputerFault)?;
        // The page's pictures are the student's.
        let mut compiler = self.compiler.clone();
        compiler.project = site.project;
        let html = page::with_game(&compiler, &site.program).map_err(Unmarked::ComputerFault)?;
        Ok(GalleryEntry::Shown(BuiltGame {
            file_name: site.slug + ENDING,
            html: signed(&html, maker, &rehearsal),
            picture: rehearsal.picture,
            stops: rehearsal.other_stops,
        }))
    }

    /// Builds the sketch with the functions that the rehearsal and the guard need.
    fn compile_with_entry_points(&self, work: &Work, site: &BuildSite) -> Result<(), Unmarked> {
        let outline = Outline::new(&work.code);
        let code = [&work.code, &entry_point(&outline), guard::ENTRY_POINTS].concat();
        if self.compile(&Work { code, ..work.clone() }, site)?.is_empty() {
            return Ok(());
        }
        // Only the student's own text gives errors that they can follow.
        let errors = self.compile(work, site)?;
        Err(Unmarked::DoesNotBuild(match errors.first() {
            Some(first) => outline.unpaired(&errors).unwrap_or(first.sentence()),
            None => "It compiles, but not with the code that tries it out for the gallery.".into(),
        }))
    }

    fn compile(&self, work: &Work, site: &BuildSite) -> Result<Vec<Diagnostic>, Unmarked> {
        let BuildSite { project, program, slug } = site;
        let main = work.write(project).map_err(Unmarked::ComputerFault)?;
        let mut rustc = self.compiler.command(&main, program);
        rustc.arg(format!("--remap-path-prefix={}=", project.display()));
        // A list that grows for ever then ends the game, and not the tab.
        rustc.arg(format!("-Clink-arg=--max-memory={}", sandbox::MAX_MEMORY_BYTES));
        rustc.arg("-Awarnings");
        // The package's name keeps the saved games of each page apart.
        rustc.env("CARGO_PKG_NAME", slug);
        // The gallery is for publishing, and the source holds the solutions.
        rustc.env(NO_SOURCE, "1");
        Compilation { rustc, program, project, library_folders: &[] }.run()
    }
}

/// Adds the maker's name, the way back, and the only sizes to offer if the game stops on others.
fn signed(page: &str, maker: &str, rehearsal: &Rehearsal) -> String {
    let mut sizes = Vec::new();
    if !rehearsal.other_stops.is_empty() {
        for BoardSize { rows, cols, mines } in &rehearsal.sound_sizes {
            sizes.push(format!("{rows} {cols} {mines}"));
        }
    }
    let name = HtmlEscape(&public_name(maker)).to_string();
    let bar = BAR.replace("{{sizes}}", &sizes.join(",")).replace("{{maker}}", &name);
    // The page's scripts look for the bar, so it comes before them.
    let page = page.replacen("<script", &format!("{bar}<script"), 1);
    page.replacen("<title>", &format!("<title>{name}: "), 1)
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
