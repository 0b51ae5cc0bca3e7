//! In the sandbox of `cargo mark`, these two functions are all that there is of the outside.

#[link(wasm_import_module = "marker")]
unsafe extern "C" {
    fn read(bytes: *mut u8, room: usize) -> usize;
    fn write(bytes: *const u8, length: usize);
}

pub fn request() -> String {
    let mut bytes = [0; 100];
    // SAFETY: It fills no more than the room.
    let length = unsafe { read(bytes.as_mut_ptr(), bytes.len()) };
    String::from_utf8_lossy(&bytes[..length]).into_owned()
}

pub fn print(text: &str) {
    // SAFETY: It only reads these bytes.
    unsafe { write(text.as_ptr(), text.len()) }
}

// Rust's own print to nowhere here.
macro_rules! print {
    ($($all:tt)*) => { crate::checking::sandbox::print(&::std::format!($($all)*)) };
}
macro_rules! println {
    () => { print!("\n") };
    ($($all:tt)*) => { print!("{}\n", ::std::format_args!($($all)*)) };
}
macro_rules! eprint {
    ($($all:tt)*) => { print!($($all)*) };
}
macro_rules! eprintln {
    ($($all:tt)*) => { println!($($all)*) };
}
macro_rules! dbg {
    () => { println!("[{}:{}]", file!(), line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                println!("[{}:{}] {} = {:#?}", file!(), line!(), stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($(dbg!($value)),+) };
}
