//! The most memory, in bytes, that the program has had so far.

#[cfg(unix)]
pub(crate) fn peak_memory() -> usize {
    // SAFETY: zeros are a valid `rusage`, and `getrusage` writes only to that.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage
    };
    usage.ru_maxrss as usize * if cfg!(target_os = "macos") { 1 } else { 1024 }
}

#[cfg(windows)]
pub(crate) fn peak_memory() -> usize {
    /// As in `PROCESS_MEMORY_COUNTERS`: two counts, the peak of the working set, and seven more.
    #[repr(C)]
    #[derive(Default)]
    struct Counters([u32; 2], usize, [usize; 7]);
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn K32GetProcessMemoryInfo(process: isize, counters: &mut Counters, size: u32) -> i32;
    }
    let (this_process, mut counters) = (-1, Counters::default());
    K32GetProcessMemoryInfo(this_process, &mut counters, size_of::<Counters>() as u32);
    counters.1
}
