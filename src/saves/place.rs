//! Where a sketch keeps its data. Each package has a place of its own, and so has each example.

use crate::platform::Storage;
use crate::sketch::Code;

/// Up to version 3, examples shared these files with their package.
const SHARED_GAMES: [&str; 2] = ["games-3", "games-2"];
const OTHER_SHARED_FILES: [&str; 2] = ["records-2", "items-3"];

/// `top` is the place of the package `minesweeper`.
pub(crate) fn place_of(code: &Code, top: Storage) -> Result<Storage, String> {
    let package = match code.package {
        "minesweeper" => top,
        name => top.inside(&format!("sketch-{name}")),
    };
    let Some(name) = code.example() else { return Ok(package) };
    let example = package.inside(&format!("example-{name}"));
    take_over_shared_files(&package, &example)?;
    Ok(example)
}

/// Nothing tells whose data those files hold, so the example starts from a copy of them all.
fn take_over_shared_files(package: &Storage, example: &Storage) -> Result<(), String> {
    for games in SHARED_GAMES {
        if example.read(games)?.is_some() {
            break;
        }
        if package.read(games)?.is_some() {
            let _lock = example.lock();
            // The games come last, since they mark the copy as made.
            for name in OTHER_SHARED_FILES.into_iter().chain([games]) {
                copy_if_missing(name, package, example)?;
            }
            break;
        }
    }
    Ok(())
}

fn copy_if_missing(name: &str, from: &Storage, to: &Storage) -> Result<(), String> {
    if to.read(name)?.is_none()
        && let Some(text) = from.read(name)?
    {
        to.write(name, &text, true)?;
    }
    Ok(())
}
