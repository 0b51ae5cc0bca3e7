//! The address at which the student's browser reaches the server. In a hosted editor that browser
//! is on another computer, and comes through the editor's proxy.

use super::access::Admission;
use std::env;

/// Prints the address, and opens it.
pub fn announce(port: u16, access: &Admission) {
    let address = address_of(port);
    println!("Your game is at {address}?token={}", access.token);
    println!("Save a file, and it changes there. Ctrl+C stops this.");
    open_browser(&format!("{address}?token={}", access.ticket));
}

fn address_of(port: u16) -> String {
    // code-server sets this in its terminals.
    if let Some(pattern) = variable("VSCODE_PROXY_URI") {
        return pattern.replace("{{port}}", &port.to_string());
    }
    if let Some(codespace) = variable("CODESPACE_NAME")
        && let Some(domain) = variable("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN")
    {
        return format!("https://{codespace}-{port}.{domain}/");
    }
    format!("http://127.0.0.1:{port}/")
}

fn open_browser(address: &str) {
    // A hosted editor names a program here that opens a tab on the student's own computer.
    if cfg!(target_os = "linux")
        && let Some(browser) = variable("BROWSER")
        && open::with_detached(address, browser).is_ok()
    {
        return;
    }
    // Where there is no browser, the printed address is all that can be given.
    let _ = open::that_detached(address);
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
