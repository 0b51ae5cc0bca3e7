//! Keeps this computer's folders out of a page.
//!
//! A program holds the path of each file that can panic. Such a path has the home folder in it,
//! and so the login name. These flags have rustc write another start in its place.

use super::package::Package;
use super::tool::ask_rustc;
use std::path::Path;

/// The flags for the libraries. None names the project's own folder, so that projects can share a
/// build folder. Where several fit a path, the last one counts.
pub fn hide_in_libraries(package: &Package) -> Result<Vec<String>, String> {
    // Cargo names the project's files by relative paths. Some versions of rustc put the working
    // folder before those, unless a flag has matched them. This one matches, and changes nothing.
    let mut flags = vec![remap(Path::new(""), "")];
    for store in &package.crate_stores {
        flags.push(remap(store, "crates"));
    }
    // Build scripts write code there.
    flags.push(remap(&package.build_folder, "target"));
    flags.push(hide_toolchain()?);
    Ok(flags)
}

/// Where Rust's own source is installed, a program names that copy of the standard library.
pub fn hide_toolchain() -> Result<String, String> {
    Ok(remap(Path::new(&ask_rustc(&["--print=sysroot"])?), "rust"))
}

fn remap(folder: &Path, shown: &str) -> String {
    format!("--remap-path-prefix={}={shown}", folder.display())
}
