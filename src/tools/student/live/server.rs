//! Answers five paths, on this computer only. None of them names a file.

use super::access::Admission;
use super::http::{self, HttpRequest, HttpResponse, HttpStatus};
use super::news::Feed;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::thread;

/// .devcontainer forwards the first. Students who share a computer get the later ones.
const PORTS: RangeInclusive<u16> = 8000..=8199;

const PAGE: &str = include_str!("panel/index.html");
const STYLE: &str = include_str!("panel/style.css");
const SCRIPT: &str = concat!(
    include_str!("../page/elements.js"),
    include_str!("panel/markup.js"),
    include_str!("panel/connection.js"),
    include_str!("panel/panel.js"),
    include_str!("panel/excerpt.js"),
    include_str!("panel/reports.js"),
    include_str!("panel/checks.js"),
    include_str!("panel/handovers.js"),
    include_str!("panel/stages.js"),
    include_str!("panel/live.js"),
);

/// Returns the port that it listens on.
pub fn start(port: Option<u16>, feed: Arc<Feed>, access: Arc<Admission>) -> Result<u16, String> {
    let listener = listen(port)?;
    let address = listener.local_addr().map_err(|error| format!("Cannot listen: {error}."))?;
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let feed = feed.clone();
            let access = access.clone();
            let serve = move || http::serve(stream, |request| answer(request, &feed, &access));
            // If this fails, or the browser has gone, only that one request is lost.
            let _ = thread::Builder::new().spawn(serve);
        }
    });
    Ok(address.port())
}

fn listen(chosen_port: Option<u16>) -> Result<TcpListener, String> {
    let (ports, cure) = match chosen_port {
        Some(port) => (port..=port, "leave out --port"),
        None => (PORTS, "add --port 9000"),
    };
    let mut cause = String::new();
    for port in ports {
        match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Ok(listener) => return Ok(listener),
            Err(error) => cause = why_not(port, &error),
        }
    }
    Err(format!("{cause}, so {cure} to take another."))
}

fn why_not(port: u16, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::AddrInUse => format!("Port {port} is in use"),
        kind => format!("Port {port} cannot be used ({kind})"),
    }
}

fn answer(request: &HttpRequest, feed: &Feed, access: &Admission) -> HttpResponse {
    let given = request.parameter("token");
    // A proxy may leave its own path in front.
    let name = request.path.rsplit('/').next().unwrap_or_default();
    if name.is_empty() {
        return panel_page(given, access);
    }
    if !access.is_token(given) {
        let sentence = "Open the address that cargo live has printed.";
        return HttpResponse::refusal(HttpStatus::Forbidden, sentence);
    }
    match name {
        "frame" => HttpResponse::ok("text/html", feed.read().frame.clone()),
        "game" => game_page(feed),
        "check" => check_page(request.parameter("step"), feed),
        "news" => {
            let news = feed.wait_for_other_than(request.parameter("version"));
            HttpResponse::ok("application/json", news)
        }
        _ => HttpResponse::refusal(HttpStatus::NotFound, "The game's path ends with a slash."),
    }
}

fn game_page(feed: &Feed) -> HttpResponse {
    feed.read().check_builds.leave();
    match feed.wait_for_game() {
        Some(wasm) => HttpResponse::ok("application/wasm", wasm),
        None => HttpResponse::refusal(HttpStatus::NotFound, "No game has been built yet."),
    }
}

/// The wasm with this step's checks, or a sentence on why that cannot be built.
fn check_page(step: &str, feed: &Feed) -> HttpResponse {
    let Some(build) = feed.read().check_builds.of_step(step) else {
        return HttpResponse::refusal(HttpStatus::NotFound, "No game has been built yet.");
    };
    match build.wasm() {
        Ok(wasm) => HttpResponse::ok("application/wasm", wasm.clone()),
        Err(sentence) => HttpResponse::ok("text/plain", sentence.clone()),
    }
}

/// A refusal has the page too, without the token and so with nothing of the student's. After a
/// reload, its script has the token from before. Otherwise it says which address to open.
fn panel_page(given: &str, access: &Admission) -> HttpResponse {
    let page = PAGE.replace("{{style}}", STYLE).replace("{{script}}", SCRIPT);
    if access.is_token(given) || access.redeem_ticket(given) {
        HttpResponse::ok("text/html", page.replace("{{token}}", &access.token))
    } else {
        let body = page.replace("{{token}}", "").into();
        HttpResponse { status: HttpStatus::Forbidden, content_type: "text/html", body }
    }
}
