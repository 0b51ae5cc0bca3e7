//! What the game asks of the X server itself, through the libraries that miniquad has loaded.

mod clipboard;
mod sleep;

pub use clipboard::Clipboard;
pub use sleep::sleeper;

use libc::c_void;
use std::ffi::CStr;

type Display = *mut c_void;

const XLIB: &CStr = c"libX11.so.6";

/// A function of a library that is already loaded.
///
/// # Safety
/// `F` must be the type of that function.
unsafe fn find<F>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both strings end in a zero, and RTLD_NOLOAD runs no library's start-up code.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let function =
            if library.is_null() { library } else { libc::dlsym(library, name.as_ptr()) };
        (!function.is_null()).then(|| std::mem::transmute_copy(&function))
    }
}
