//! Goes on after a panic. In wasm that ends in a trap, which only JavaScript can catch.

use super::bridge::ask;

/// `None` if the job has crashed. No destructor has run then, so what it held is leaked. Only the
/// page of `cargo live` has this service.
pub(crate) fn catch_crash<T>(job: impl FnOnce() -> T) -> Option<T> {
    let mut job = Some(job);
    let mut result = None;
    let mut run: &mut dyn FnMut() = &mut || result = job.take().map(|job| job());
    ask("catch", &(&raw mut run).expose_provenance().to_string());
    result
}

/// The service calls this back.
///
/// # Safety
/// The address must be the one that `catch_crash` is waiting with.
#[unsafe(no_mangle)]
unsafe extern "C" fn run_job(address: *mut &mut dyn FnMut()) {
    // SAFETY: `catch_crash` keeps the job alive, and does not touch it meanwhile.
    unsafe { (*address)() }
}
