//! In the sandbox of `cargo mark`, these two functions are all that there is of the outside.

#[link(wasm_import_module = "marker")]
unsafe extern "C" {
    fn read(bytes: *mut u8, room: usize) -> usize;
    fn write(bytes: *const u8, length: usize);
}

pub fn read_line() -> String {
    let mut bytes = [0; 200];
    // SAFETY: It fills no more than the room.
    let length = unsafe { read(bytes.as_mut_ptr(), bytes.len()) };
    String::from_utf8_lossy(&bytes[..length]).into_owned()
}

pub fn print(text: &str) {
    // SAFETY: It only reads these bytes.
    unsafe { write(text.as_ptr(), text.len()) }
}

pub fn print_formatted(text: std::fmt::Arguments) {
    print(&text.to_string());
}
