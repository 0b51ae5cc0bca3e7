//! Writes a copy of a sketch with probes in it, which call `sketch::runner::probe`. They go in as
//! text and hold no line end, so every line keeps its number.

mod rewriter;

use crate::build::{Compiler, Diagnostic, NO_SOURCE, errors};
use crate::files::write;
use crate::shared::source::{mask, without_comments};
use rewriter::Rewriter;
use std::fs;
use std::path::Path;
use std::time::Instant;
use syn::Item;

const PROBE: &str = "::minesweeper::probe";
/// The copy's name, beside the `main.rs` that `run!` takes the sketch's text from.
const COPY: &str = "probed copy.rs";
const UNPROBED: &str = "This sketch could not be prepared for stepping by line. So the page \
    cannot show every line or what is printed, and an endless loop may freeze it.";

/// `__twice` compiles a body once more, for when nothing is recorded: there its probes fold away.
const MACROS: &str = r#"
    #[cfg(debug_assertions)]
    macro_rules! __twice { ($probe:ident, $enter:expr, $body:block) => {{ let $probe = $enter; $body }} }
    #[cfg(not(debug_assertions))]
    macro_rules! __twice { ($probe:ident, $enter:expr, $body:block) => {
        if ::minesweeper::probe::is_recording() { let $probe = $enter; $body }
        else { let $probe = ::minesweeper::probe::IDLE; $body }
    } }
    use ::minesweeper::print_for_sketch as __print;"#;
const PRINTING: &str = include_str!("../printing.rs");

#[derive(Clone, Copy, PartialEq)]
pub enum Probes {
    /// They stop endless code and pass on what it prints, and hold none of its names.
    Limits,
    /// They also record each line and value, for the step view.
    Lines,
}

impl Compiler {
    /// Builds the project's sketch with probes, or failing that as it is. So the errors that it
    /// returns are those of the student's own text.
    pub fn build_sketch(
        &self,
        program: &Path,
        probes: Probes,
        deadline: Instant,
    ) -> Result<Vec<Diagnostic>, String> {
        let command = |root: &Path| {
            let mut rustc = self.command(root, program);
            rustc
                .env_remove(NO_SOURCE)
                .envs((probes == Probes::Limits).then_some((NO_SOURCE, "1")));
            rustc
        };
        let folder = std::path::absolute(program).unwrap_or_default().with_extension("copy");
        let sketch = format!("{}/main.rs", self.source);
        fs::create_dir_all(&folder)
            .map_err(|it| format!("Cannot write {}: {it}.", folder.display()))?;
        if write_copy(&self.project, self.source.as_ref(), &folder, probes).is_some() {
            let mut rustc = command(&folder.join(COPY));
            for (from, to) in [(folder.clone(), &self.source), (folder.join(COPY), &sketch)] {
                rustc.arg(format!("--remap-path-prefix={}={to}", from.display()));
            }
            rustc.arg("-Awarnings");
            if errors(rustc, deadline)?.is_empty() {
                return Ok(Vec::new());
            }
        }
        let errors = errors(command(Path::new(&sketch)), deadline)?;
        if errors.is_empty() {
            eprintln!("{UNPROBED}");
        }
        Ok(errors)
    }
}

/// The copy of a `main.rs`. `None` if that is not valid Rust.
pub fn probed(sketch: &str, probes: Probes) -> Option<String> {
    let (sketch, file) = parse(sketch)?;
    let mut rewriter = Rewriter::for_sketch(sketch, probes);
    let macros = format!("{MACROS}{}", without_comments(PRINTING));
    rewriter.before(file.items.first()?, macros.replace(['\r', '\n'], ""));
    let copy = rewriter.rewrite(&file);
    Some(if probes == Probes::Lines { copy + &glossary(&file) } else { copy })
}

fn parse(text: &str) -> Option<(&str, syn::File)> {
    let text = text.trim_start_matches('\u{feff}');
    // Or the text of every earlier save would stay in memory.
    proc_macro2::extra::invalidate_current_thread_spans();
    Some((text, syn::parse_str(text).ok()?))
}

/// The `Glossary` of a copy.
fn glossary(file: &syn::File) -> String {
    let reader = |item: &Item| match item {
        Item::Struct(it) if it.ident == "MSButton" => {
            Some(format!("one_or_many(|it: &&MSButton| {PROBE}::place(it.row, it.col))"))
        }
        Item::Struct(syn::ItemStruct { attrs, ident, generics, .. })
        | Item::Enum(syn::ItemEnum { attrs, ident, generics, .. }) => {
            let lists = attrs.iter().filter_map(|it| it.meta.require_list().ok());
            let names = String::from_iter(lists.map(|list| list.tokens.to_string()));
            // What is `Copy` holds no cell, so it changes only when it is assigned to.
            let is_plain = names.contains("Debug") && names.contains("Copy") && !has_cfg(attrs);
            (is_plain && generics.params.is_empty()).then(|| format!("debug::<{ident}>()"))
        }
        _ => None,
    };
    let readers = file.items.iter().filter_map(reader).map(|it| format!(".or(value.{it})"));
    let fields = format!(
        "read_own_type: |value| None{}, text: include_str!({COPY:?})",
        String::from_iter(readers)
    );
    format!("\nstatic __SKETCH_COPY: {PROBE}::SketchCopy = {PROBE}::SketchCopy {{ {fields} }};\n")
}

/// What has this attribute may not be compiled, so no probe can name it.
fn has_cfg(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|it| it.path().is_ident("cfg"))
}

/// Writes the copy of the project's folder `src` into the folder `to`.
fn write_copy(project: &Path, src: &Path, to: &Path, probes: Probes) -> Option<()> {
    let sketch = fs::read_to_string(project.join(src).join("main.rs")).ok()?;
    write(&to.join("main.rs"), &sketch).ok()?;
    write(&to.join(COPY), probed(&anchored(&sketch, src), probes)?).ok()?;
    write_modules(&sketch, project, src, to)
}

/// The files that `mod name;` brings in get limits only, as the step view lists only `main.rs`.
fn write_modules(text: &str, project: &Path, from: &Path, to: &Path) -> Option<()> {
    let masked = mask(text);
    let names = masked.split("mod ").skip(1).filter_map(|it| Some(it.split_once(';')?.0.trim()));
    for name in names {
        for path in [format!("{name}.rs"), format!("{name}/mod.rs")] {
            let Ok(text) = fs::read_to_string(project.join(from).join(&path)) else { continue };
            let text = anchored(&text, &from.join(&path).with_file_name(""));
            let (text, file) = parse(&text)?;
            write(&to.join(path), Rewriter::for_module(text).rewrite(&file)).ok()?;
            write_modules(text, project, &from.join(name), &to.join(name))?;
        }
    }
    Some(())
}

/// The text with its folder before each path that it includes, since the copy lies elsewhere.
/// A page holds this text, so it must not spell out where the project is.
fn anchored(text: &str, folder: &Path) -> String {
    let (masked, mut text) = (mask(text), text.to_string());
    for (at, _) in masked.rmatch_indices("!(\"") {
        let names = ["include", "include_str", "include_bytes"];
        if names.iter().any(|it| masked[..at].ends_with(it))
            && Path::new(&text[at + 3..]).is_relative()
        {
            let start = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {folder:?}, '/', ");
            let quoted = masked[at + 2..].find(|it| it != '"').unwrap_or_default();
            text.insert(at + 2 + quoted, ')');
            text.insert_str(at + 2, &start);
        }
    }
    text
}
