//! How much of the computer a running process has used. The crates that tell this for every system
//! do not build with the GNU toolchain for Windows.

use std::process::Child;
use std::time::Duration;

pub struct Usage {
    pub processor_time: Duration,
    pub memory_bytes: u64,
}

/// `None` if the process has just ended.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn of(child: &Child) -> Option<Usage> {
    /// Linux always reports hundredths of a second.
    const TICK_MILLISECONDS: u64 = 10;

    let read = |file: &str| std::fs::read_to_string(format!("/proc/{}/{file}", child.id())).ok();
    let stat = read("stat")?;
    // The program's name is in brackets, and may have spaces.
    let (_, after_name) = stat.rsplit_once(')')?;
    let mut times = after_name.split_whitespace().skip(11);
    let user_ticks: u64 = times.next()?.parse().ok()?;
    let system_ticks: u64 = times.next()?.parse().ok()?;

    let status = read("status")?;
    let bytes_in = |label: &str| {
        let line = status.lines().find_map(|line| line.strip_prefix(label))?;
        Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
    };
    Some(Usage {
        processor_time: Duration::from_millis((user_ticks + system_ticks) * TICK_MILLISECONDS),
        memory_bytes: bytes_in("VmRSS:")? + bytes_in("VmSwap:").unwrap_or(0),
    })
}

#[cfg(target_os = "macos")]
pub fn of(child: &Child) -> Option<Usage> {
    unsafe extern "C" {
        /// Gives the length of a tick in nanoseconds, as a numerator and a denominator.
        fn mach_timebase_info(fraction: *mut [u32; 2]) -> i32;
    }

    let mut fraction = [1, 1];
    // SAFETY: Zeros are a valid `rusage_info_v0`, and each call fills only what it is given.
    let info = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        let id = child.id() as i32;
        if libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, (&raw mut info).cast()) != 0 {
            return None;
        }
        mach_timebase_info(&mut fraction);
        info
    };
    let [numerator, denominator] = fraction;
    let ticks = info.ri_user_time + info.ri_system_time;
    Some(Usage {
        processor_time: Duration::from_nanos(ticks) * numerator / denominator,
        memory_bytes: info.ri_phys_footprint,
    })
}

#[cfg(windows)]
pub fn of(child: &Child) -> Option<Usage> {
    use std::os::windows::io::AsRawHandle;
    use winapi::shared::minwindef::FILETIME;
    use winapi::um::processthreadsapi::GetProcessTimes;
    use winapi::um::psapi::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};

    let handle = child.as_raw_handle().cast();
    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of::<PROCESS_MEMORY_COUNTERS>() as u32;
    // SAFETY: The handle lives as long as the child, and each call fills only what it is given.
    let has_answered = unsafe {
        GetProcessTimes(handle, &mut created, &mut ended, &mut kernel, &mut user) != 0
            && K32GetProcessMemoryInfo(handle, &mut memory, size) != 0
    };
    if !has_answered {
        return None;
    }
    let duration = |time: FILETIME| {
        let ticks = (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime);
        Duration::from_nanos(ticks * 100)
    };
    Some(Usage {
        processor_time: duration(kernel) + duration(user),
        memory_bytes: memory.PagefileUsage as u64,
    })
}
