//! Windows: what the game asks of the system itself, where miniquad does it wrongly or not at all.

use macroquad::math::{IVec2, ivec2};
use macroquad::miniquad::window;
use std::cell::Cell;
use std::ffi::OsString;
use std::mem::transmute;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::io::AsRawHandle;
use std::path::PathBuf;
use winapi::shared::windef::{HWND, RECT};
use winapi::um::consoleapi::{GetConsoleMode, SetConsoleMode};
use winapi::um::shellapi::{DragFinish, DragQueryFileW, HDROP};
use winapi::um::wincon::ENABLE_VIRTUAL_TERMINAL_PROCESSING;
use winapi::um::wingdi::wglGetCurrentDC;
use winapi::um::winuser::*;

const ANY_BUTTON: usize = MK_LBUTTON | MK_RBUTTON | MK_MBUTTON;
/// Our own message, which asks for a frame.
const WAKE: u32 = WM_APP;
/// In units of UTF-16.
const LONGEST_PATH: usize = 1 << 15;

thread_local! {
    static MINIQUAD_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

fn game_window() -> HWND {
    // SAFETY: neither takes a pointer.
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}

/// Has the window's messages pass through `on_message`. Returns the alarm's ring.
pub fn watch_window() -> Option<impl Fn() + Send> {
    // An input method for Chinese or Japanese would swallow the shortcuts.
    window::set_ime_enabled(false);
    let window = game_window();
    let ours = on_message as *const ();
    // SAFETY: the new procedure passes on to the old one, and runs on this thread.
    let old: WNDPROC = unsafe { transmute(SetWindowLongPtrW(window, GWLP_WNDPROC, ours as _)) };
    MINIQUAD_PROCEDURE.set(old);
    // A pointer may not go to another thread, but its address may.
    let address = window as usize;
    if old.is_some() { Some(move || wake(address as HWND)) } else { None }
}

fn wake(window: HWND) {
    // SAFETY: this message points to nothing.
    unsafe { PostMessageW(window, WAKE, 0, 0) };
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: usize,
    lparam: isize,
) -> isize {
    match message {
        WAKE => window::schedule_update(),
        // miniquad draws for neither of these. It is asleep, and only a posted message wakes it.
        WM_ACTIVATE | WM_PAINT => wake(window),
        // Without the capture, a release outside the window is never seen.
        WM_LBUTTONDOWN..=WM_MBUTTONUP => capture_mouse(window, wparam & ANY_BUTTON != 0),
        // miniquad would send no event, and abort on a folder.
        WM_DROPFILES => {
            // SAFETY: this message comes with a drop.
            DROPPED.set(Some(unsafe { first_path(wparam as HDROP) }));
            window::schedule_update();
            return 0;
        }
        _ => {}
    }
    // SAFETY: this is the window's earlier procedure, with the system's own arguments.
    unsafe { CallWindowProcW(MINIQUAD_PROCEDURE.get(), window, message, wparam, lparam) }
}

fn capture_mouse(window: HWND, is_button_held: bool) {
    // SAFETY: neither reads through a pointer.
    unsafe {
        if is_button_held {
            SetCapture(window);
        } else {
            ReleaseCapture();
        }
    }
}

/// # Safety
/// `drop` must come from `WM_DROPFILES`, and not be used again.
unsafe fn first_path(drop: HDROP) -> PathBuf {
    let mut path = vec![0; LONGEST_PATH];
    // SAFETY: it writes no more than there is room for.
    unsafe {
        let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), path.len() as u32);
        DragFinish(drop);
        OsString::from_wide(&path[..length as usize]).into()
    }
}

pub fn take_dropped() -> Option<PathBuf> {
    DROPPED.take()
}

/// Enlarges the window by the display's scale, as far as there is room, and keeps it on the screen.
pub fn scale_window() {
    let window = game_window();
    let mut outer = RECT::default();
    let mut inner = RECT::default();
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: each fills in a value of its own type.
    let is_measured = unsafe {
        GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) != 0
            && GetWindowRect(window, &mut outer) != 0
            && GetClientRect(window, &mut inner) != 0
    };
    if !is_measured {
        return;
    }
    let area = monitor.rcWork; // Without the taskbar.
    let decoration = size_of_rect(outer) - size_of_rect(inner);
    let scaled = (size_of_rect(inner).as_vec2() * window::dpi_scale()).round().as_ivec2();
    let size = (scaled + decoration).min(size_of_rect(area));
    let furthest = top_left(area) + size_of_rect(area) - size;
    let corner = top_left(outer).clamp(top_left(area), furthest);
    let flags = SWP_NOZORDER | SWP_NOACTIVATE;
    // SAFETY: a new size and place make miniquad's procedure call no handler.
    unsafe { SetWindowPos(window, HWND_TOP, corner.x, corner.y, size.x, size.y, flags) };
}

fn top_left(rect: RECT) -> IVec2 {
    ivec2(rect.left, rect.top)
}

fn size_of_rect(rect: RECT) -> IVec2 {
    ivec2(rect.right - rect.left, rect.bottom - rect.top)
}

/// Returns whether it worked. It fails while another program has the clipboard open, which miniquad
/// does not report.
pub fn copy(text: &str) -> bool {
    // SAFETY: it only reads a counter.
    let changes = || unsafe { GetClipboardSequenceNumber() };
    let before = changes();
    window::clipboard_set(text);
    changes() != before
}

pub fn clipboard_text() -> Result<Option<String>, &'static str> {
    Ok(Some(window::clipboard_get().unwrap_or_default()))
}

/// The classic console prints escape codes as they are until it is told otherwise.
pub fn turn_on_colors() -> bool {
    let console = std::io::stdout().as_raw_handle().cast();
    let mut mode = 0;
    // A terminal that is no console, such as Git Bash's, obeys them anyway.
    // SAFETY: a handle that is no console only makes these fail.
    unsafe {
        GetConsoleMode(console, &mut mode) == 0
            || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
    }
}

pub fn holds_ctrl() -> bool {
    // SAFETY: it takes only a number.
    unsafe { GetKeyState(VK_CONTROL) < 0 }
}
