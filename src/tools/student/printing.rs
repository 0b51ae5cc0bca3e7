// In wasm, Rust's own printing macros print nowhere. These take their place, in a page and in the
// marker's sandbox. Whoever brings them into a sketch also gives its root a function `__print`.

macro_rules! print {
    ($($all:tt)*) => { crate::__print(::std::format_args!($($all)*)) };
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
    ($($value:expr),+ $(,)?) => { ($(dbg!($value)),+,) };
}
