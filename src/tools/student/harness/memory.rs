//! Stops an endless loop that keeps adding to a list, before it has filled the computer's memory.

const MAX_BYTES: usize = 256 << 20;

pub fn set_limit() {
    minesweeper::__private::set_memory_limit(MAX_BYTES, tell_of_refusal);
}

/// Outside the sandbox, Rust says this itself.
fn tell_of_refusal() {
    #[cfg(target_family = "wasm")]
    super::sandbox::print("\nmemory allocation of more bytes failed\n");
}
