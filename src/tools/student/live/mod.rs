//! `cargo live`: serves the game, and builds it again after each save.
//!
//! The main thread builds. It writes what the page should know into the *news*, which the page
//! asks the server for, again and again. The server holds each answer back until the news changes.
//!
//! | Word | Meaning |
//! |---|---|
//! | game | The wasm of a save that had no error. Its name is a hash of that save's first wasm. |
//! | panel | The page that the student opens. It shows the news beside the game. |
//! | frame | The game's own page, which the panel holds in an `<iframe>` and gives the wasm. |
//! | step | One function of the assignment. But *stepping* is going through code line by line. |
//! | inspect | To open a failed check, or a crash, in the step view. |
//!
//! Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `options` | The flags. |
//! | `watch` | Waits for a save. |
//! | `explained`, `news` | An error with its fix; and all that the page is told. |
//! | `steps`, `review` | What is told besides the picture: the starter's checks, and the warnings. |
//! | `inspected` | The build in which a check is stepped through. |
//! | `builder` | Builds after a save. |
//! | `access`, `address` | Who is answered; and the address that they open. |
//! | `http`, `server` | One request; and the answer to each. |
//! | `panel/` | The page. Its scripts are listed in `live.js`. |

mod access;
mod address;
mod builder;
mod explained;
mod http;
mod inspected;
mod news;
mod options;
mod review;
mod server;
pub mod steps;
mod watch;

use crate::build::{self, Compiler, Target};
use access::Admission;
use builder::Builder;
use news::Feed;
use options::LiveOptions;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use watch::SaveWatcher;

pub use options::HELP;

pub fn run(args: &[OsString]) -> Result<(), String> {
    let options = LiveOptions::read(args)?;
    build::require_wasm()?;
    if options.only_prepares {
        Compiler::new(Path::new("."), Target::Wasm)?;
        Compiler::new(Path::new("."), Target::Native)?;
        return Ok(());
    }

    let feed = Arc::new(Feed::default());
    let access = Arc::new(Admission::new()?);
    let port = server::start(options.port, feed.clone(), access.clone())?;
    address::announce(port, &access);

    let mut builder = Builder::new(options.source, feed)?;
    let mut saves = SaveWatcher::watch(builder.project())?;
    builder.build(&[]);
    loop {
        builder.build(&saves.wait()?);
    }
}
