//! Who is answered: only those who have the *token*, which is in the address that is printed.
//!
//! It keeps out the computer's other accounts, and other web sites. It is no cookie, since a
//! browser would send that to every port of this computer, whoever listens there.
//!
//! The browser is opened with a *ticket* in its place, because other accounts can read a program's
//! command line. The ticket gets the page once, and the page has the token in it.

use crate::files::cannot;
use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const SECRET_BYTES: usize = 16;
/// Time for a slow browser to start.
const TICKET_LIFETIME: Duration = Duration::from_secs(120);

pub struct Admission {
    pub token: String,
    pub ticket: String,
    ticket_expiry: Instant,
    is_ticket_used: AtomicBool,
}

impl Admission {
    /// The token is that of the user's earlier runs, so that an open tab outlives a restart.
    pub fn new() -> Result<Admission, String> {
        let token = match stored_token() {
            Ok(token) => token,
            Err(sentence) => {
                eprintln!("{sentence} So the address will be another one after each start.");
                new_secret()?
            }
        };
        Ok(Admission {
            token,
            ticket: new_secret()?,
            ticket_expiry: Instant::now() + TICKET_LIFETIME,
            is_ticket_used: AtomicBool::new(false),
        })
    }

    pub fn is_token(&self, given: &str) -> bool {
        is_same_secret(given, &self.token)
    }

    /// Returns whether this was the ticket, and still good.
    pub fn redeem_ticket(&self, given: &str) -> bool {
        if !is_same_secret(given, &self.ticket) || Instant::now() > self.ticket_expiry {
            return false;
        }
        let was_used = self.is_ticket_used.swap(true, Ordering::Relaxed);
        !was_used
    }
}

/// It looks at every byte, so that its time does not tell how much of a guess is right.
fn is_same_secret(given: &str, secret: &str) -> bool {
    let mut difference = 0;
    for (given_byte, secret_byte) in given.bytes().zip(secret.bytes()) {
        difference |= given_byte ^ secret_byte;
    }
    given.len() == secret.len() && difference == 0
}

fn new_secret() -> Result<String, String> {
    let mut bytes = [0; SECRET_BYTES];
    getrandom::getrandom(&mut bytes).map_err(|error| format!("Cannot make a token: {error}."))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

fn stored_token() -> Result<String, String> {
    let path = token_path()?;
    if let Some(token) = read_token(&path) {
        return Ok(token);
    }
    let token = new_secret()?;
    write_privately(&path, &token).map_err(|error| cannot("write", &path, error))?;
    Ok(token)
}

/// Outside the project, since that gets zipped, pushed and handed in.
fn token_path() -> Result<PathBuf, String> {
    let folders = etcetera::choose_base_strategy().map_err(|_| "There is no home folder.")?;
    Ok(folders.cache_dir().join("minesweeper").join("live-token"))
}

/// `None` if the file is missing or damaged, or if others may have read it.
fn read_token(path: &Path) -> Option<String> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let rights_of_others = path.metadata().ok()?.permissions().mode() & 0o077;
        if rights_of_others != 0 {
            return None;
        }
    }
    let token = fs::read_to_string(path).ok()?;
    let is_hex = token.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_hex && token.len() == 2 * SECRET_BYTES { Some(token) } else { None }
}

/// On Windows, the user's folder is closed to others already.
fn write_privately(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    // An old file would keep its rights.
    let _ = fs::remove_file(path);
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)?.write_all(text.as_bytes())
}
