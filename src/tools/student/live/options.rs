//! The flags of `cargo live`.

use crate::build::example_folder;
use lexopt::{Arg::Long, ValueExt};
use std::ffi::OsString;
use std::num::NonZeroU16;

pub const HELP: &str = "\
Plays the game in a browser. After each save, the same game goes on in the new code.
Beside it are the compiler's errors, what the sketch prints, and the starter's checks.

Usage: cargo live [--example NAME] [--port N]

  --example NAME   Plays examples/NAME/main.rs in place of src/main.rs.
  --port N         Listens on this port, and not on the first free one from 8000 on.
  --prepare        Only builds the libraries, so that the first start is quick.
  -h, --help       Prints this.

Open the address that it prints. That has a token in it, without which nobody gets
your game or your code. Ctrl+C stops it.";

pub struct LiveOptions {
    pub port: Option<u16>,
    /// The folder in the project whose `main.rs` is the sketch.
    pub source: String,
    pub only_prepares: bool,
}

impl LiveOptions {
    pub fn read(args: &[OsString]) -> Result<LiveOptions, String> {
        let mut options = LiveOptions::parse(args).map_err(|error| {
            let examples = "cargo live --example extra, or cargo live --port 8080";
            format!("Cannot read the command: {error}. Flags go as in: {examples}")
        })?;
        if let Some(name) = options.source.strip_prefix("examples/") {
            options.source = example_folder(name)?;
        }
        Ok(options)
    }

    fn parse(args: &[OsString]) -> Result<LiveOptions, lexopt::Error> {
        let mut options = LiveOptions { port: None, source: "src".into(), only_prepares: false };
        let mut parser = lexopt::Parser::from_args(args);
        while let Some(arg) = parser.next()? {
            match arg {
                Long("port") => options.port = Some(parser.value()?.parse::<NonZeroU16>()?.get()),
                Long("example") => {
                    options.source = format!("examples/{}", parser.value()?.string()?);
                }
                Long("prepare") => options.only_prepares = true,
                _ => return Err(arg.unexpected()),
            }
        }
        Ok(options)
    }
}
