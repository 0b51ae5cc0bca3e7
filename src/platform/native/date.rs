//! The local date, which Rust's own library does not give.

/// As in "2026-12-25".
pub(crate) fn today() -> String {
    let [year, month, day] = local_date();
    format!("{year:04}-{month:02}-{day:02}")
}

#[cfg(unix)]
fn local_date() -> [i32; 3] {
    // SAFETY: zeros are a valid `tm`, and `localtime_r` writes only to that.
    let date = unsafe {
        let mut date: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut date);
        date
    };
    [date.tm_year + 1900, date.tm_mon + 1, date.tm_mday]
}

#[cfg(windows)]
fn local_date() -> [i32; 3] {
    let mut time = Default::default();
    // SAFETY: it writes only to `time`.
    unsafe { winapi::um::sysinfoapi::GetLocalTime(&mut time) };
    [time.wYear, time.wMonth, time.wDay].map(i32::from)
}
