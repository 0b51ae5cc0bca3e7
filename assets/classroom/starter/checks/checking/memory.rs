//! Stops an endless loop that keeps adding to a list, before it has filled the computer's memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const MAX_BYTES: usize = 256 << 20;

struct Bounded(AtomicUsize);

#[global_allocator]
static MEMORY: Bounded = Bounded(AtomicUsize::new(0));

// SAFETY: It only refuses a request, or passes it on unchanged.
unsafe impl GlobalAlloc for Bounded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if self.0.load(Relaxed) + layout.size() > MAX_BYTES {
            #[cfg(target_family = "wasm")] // Elsewhere, Rust says this itself.
            super::sandbox::print("\nmemory allocation of more bytes failed\n");
            return std::ptr::null_mut();
        }
        self.0.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(memory, layout) }
    }
}
