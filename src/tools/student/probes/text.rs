//! The text of a copy: some macros, the file with its probes, and a static for the library.

use super::rewriter::{PROBE, Rewriter, has_cfg};
use crate::shared::source::without_comments;
use syn::{Attribute, Item};

/// The copy's name. It lies beside the `main.rs` from which `run!` takes the sketch's text.
pub const COPY_NAME: &str = "probed copy.rs";

/// An optimized build compiles each body a second time, for when nothing is recorded. There its
/// probes fold away.
const TWICE_MACRO: &str = "
    #[cfg(debug_assertions)]
    macro_rules! __twice {
        ($probe:ident, $enter:expr, $body:block) => {{ let $probe = $enter; $body }}
    }
    #[cfg(not(debug_assertions))]
    macro_rules! __twice {
        ($probe:ident, $enter:expr, $body:block) => {
            if ::minesweeper::__private::probe::is_recording() { let $probe = $enter; $body }
            else { let $probe = ::minesweeper::__private::probe::IDLE; $body }
        }
    }";
const PRINTING_MACROS: &str = include_str!("../printing.rs");
const PRINT_FUNCTION: &str = "use ::minesweeper::__private::print_for_sketch as __print;";

#[derive(Clone, Copy, PartialEq)]
pub enum Probes {
    /// They stop endless code and pass on what it prints, and hold none of the sketch's names.
    Limits,
    /// They also record each line and value, for the step view.
    Lines,
}

/// The copy of a `main.rs`. `None` if that is not valid Rust.
pub fn probed(sketch: &str, probes: Probes) -> Option<String> {
    let sketch = sketch.trim_start_matches('\u{feff}');
    let file = parse(sketch)?;
    let records_lines = probes == Probes::Lines;
    let prelude = [TWICE_MACRO, PRINT_FUNCTION, &without_comments(PRINTING_MACROS)].concat();
    let prelude = prelude.replace(['\r', '\n'], "");
    let mut copy = Rewriter::for_sketch(sketch, records_lines).rewrite(&file, &prelude);
    if records_lines {
        copy += &sketch_copy_static(&file);
    }
    Some(copy)
}

/// The copy of any other file. It gets only limits, as the step view lists only `main.rs`.
pub fn probed_module(module: &str) -> Option<String> {
    let module = module.trim_start_matches('\u{feff}');
    Some(Rewriter::for_module(module).rewrite(&parse(module)?, ""))
}

fn parse(text: &str) -> Option<syn::File> {
    // Or the text of every earlier save would stay in memory.
    proc_macro2::extra::invalidate_current_thread_spans();
    syn::parse_str(text).ok()
}

/// The `SketchCopy` that the copy's `main` registers.
fn sketch_copy_static(file: &syn::File) -> String {
    let mut read = String::from("|sample| None");
    for reader in file.items.iter().filter_map(reader_of_type) {
        read += &format!(".or(sample.{reader})");
    }
    let fields = format!("read_own_type: {read}, text: include_str!({COPY_NAME:?})");
    format!("\nstatic __SKETCH_COPY: {PROBE}::SketchCopy = {PROBE}::SketchCopy {{ {fields} }};\n")
}

/// The call on a `Sample` that reads this type, if its values can be shown.
fn reader_of_type(item: &Item) -> Option<String> {
    match item {
        Item::Struct(button) if button.ident == "MSButton" => Some(format!(
            "one_or_many(|button: &&MSButton| {PROBE}::place(button.row, button.col))"
        )),
        Item::Struct(syn::ItemStruct { attrs, ident, generics, .. })
        | Item::Enum(syn::ItemEnum { attrs, ident, generics, .. }) => {
            // What is `Copy` holds no cell, so it changes only when it is assigned to.
            let is_plain = derives(attrs, "Debug") && derives(attrs, "Copy");
            let can_be_named = generics.params.is_empty() && !has_cfg(attrs);
            (is_plain && can_be_named).then(|| format!("debug::<{ident}>()"))
        }
        _ => None,
    }
}

fn derives(attributes: &[Attribute], name: &str) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("derive") && list.tokens.to_string().contains(name))
}
