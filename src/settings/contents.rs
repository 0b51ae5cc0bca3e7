//! What a file holds, and the one reader of files.

use std::io;
use std::path::Path;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contents {
    /// For MBF, which is not text.
    pub bytes: Vec<u8>,
    /// The same bytes, as encoding_rs or the browser decoded them.
    pub text: String,
}

#[cfg(not(target_arch = "wasm32"))]
impl Contents {
    pub fn new(bytes: impl Into<Vec<u8>>) -> Contents {
        let bytes = bytes.into();
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        Contents { text: text.into_owned(), bytes }
    }

    /// Reads one byte past `limit`, which shows that a file is too large, even an endless one.
    pub fn load(path: &Path, limit: usize) -> io::Result<Contents> {
        use std::io::Read;
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Contents::new(bytes))
    }

    /// For the window, which must not open a pipe: that could wait for ever.
    pub fn load_without_waiting(path: &Path, limit: usize) -> Result<Contents, String> {
        if path.exists() && !path.is_file() {
            return Err("it is not a file".into());
        }
        Contents::load(path, limit).map_err(|error| error.kind().to_string())
    }
}

#[cfg(target_arch = "wasm32")]
impl Contents {
    /// A page has only the files that are dropped on it.
    pub fn load(_path: &Path, _limit: usize) -> io::Result<Contents> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
