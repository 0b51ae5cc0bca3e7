//! Calls a service of the page.

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the answer. For an error, it returns `-1 - length` of the message.
    fn page_ask(name: *const u8, name_len: usize, text: *const u8, text_len: usize) -> isize;
    /// Copies that answer or message.
    fn page_answer(buffer: *mut u8);
}

/// The service's answer, or the message of the error that it threw.
pub fn ask_for_bytes(service: &str, text: &str) -> Result<Vec<u8>, String> {
    // SAFETY: the page reads only these two strings.
    let status = unsafe { page_ask(service.as_ptr(), service.len(), text.as_ptr(), text.len()) };
    let has_failed = status < 0;
    let length = if has_failed { -1 - status } else { status };
    let mut answer = vec![0; length as usize];
    // SAFETY: the page writes as many bytes as it has just announced.
    unsafe { page_answer(answer.as_mut_ptr()) };
    if has_failed { Err(String::from_utf8_lossy(&answer).into_owned()) } else { Ok(answer) }
}

/// For a service whose failure is the same as an empty answer.
pub fn ask(service: &str, text: &str) -> String {
    let answer = ask_for_bytes(service, text).unwrap_or_default();
    String::from_utf8_lossy(&answer).into_owned()
}

pub fn read_number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    number.is_finite().then_some(number)
}
