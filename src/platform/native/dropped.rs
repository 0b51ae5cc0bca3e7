//! A file that is dropped on the window.

use crate::platform::Input;
use crate::settings::{Contents, MAX_FILE_BYTES};

/// The file that was dropped since the last call; of several, the first.
pub fn take() -> Option<Input> {
    #[cfg(windows)]
    let path = super::system::take_dropped()?;
    #[cfg(not(windows))]
    let path = macroquad::input::get_dropped_files().into_iter().next()?.path?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Some(Input::Drop(name, Contents::load_at_once(&path, MAX_FILE_BYTES)))
}
