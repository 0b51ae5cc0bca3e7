//! Counts the memory that the program has in use, in the same way on every platform. The runner,
//! the watchdog and the checks stop a list that grows for ever by this count.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;
static BYTES_IN_USE: AtomicUsize = AtomicUsize::new(0);
static HARD_LIMIT: OnceLock<HardLimit> = OnceLock::new();

struct HardLimit {
    bytes: usize,
    on_refusal: fn(),
}

pub(crate) fn bytes_in_use() -> usize {
    BYTES_IN_USE.load(Relaxed)
}

/// From now on, an allocation that would pass this many bytes in use fails, which ends the program.
/// `on_refusal` is called first, and must neither allocate nor panic. Only the first limit counts.
pub fn set_memory_limit(bytes: usize, on_refusal: fn()) {
    HARD_LIMIT.get_or_init(|| HardLimit { bytes, on_refusal });
}

/// Calls `allocate`, which takes this many more bytes, unless those would pass the limit.
#[inline]
fn grow(bytes: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    if let Some(limit) = HARD_LIMIT.get()
        && bytes_in_use().saturating_add(bytes) > limit.bytes
    {
        (limit.on_refusal)();
        return std::ptr::null_mut();
    }
    let memory = allocate();
    if !memory.is_null() {
        BYTES_IN_USE.fetch_add(bytes, Relaxed);
    }
    memory
}

struct CountingAllocator;

// SAFETY: each request is either refused, or passed on to the system unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        grow(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        grow(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let gained = new_size.saturating_sub(layout.size());
        let freed = layout.size().saturating_sub(new_size);
        let new = grow(gained, || unsafe { System.realloc(old, layout, new_size) });
        if freed > 0 && !new.is_null() {
            BYTES_IN_USE.fetch_sub(freed, Relaxed);
        }
        new
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        BYTES_IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(memory, layout) }
    }
}
