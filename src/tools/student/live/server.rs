//! Answers four addresses, on this computer only. None of them names a file.

use super::news::News;
use oxhttp::model::{Body, Request, Response, StatusCode, Uri};
use std::io::ErrorKind;
use std::net::Ipv4Addr;

/// .devcontainer forwards the first. Students who share a computer get the later ones.
const PORTS: std::ops::RangeInclusive<u16> = 8000..=8199;
/// The address of a port behind an editor's proxy. code-server sets it in its terminals.
const PROXY: &str = "VSCODE_PROXY_URI";

const PAGE: &str = include_str!("panel/index.html");
const STYLE: &str = include_str!("panel/style.css");
const SCRIPT: &str = concat!(
    include_str!("../page/elements.js"),
    include_str!("panel/excerpt.js"),
    include_str!("panel/panel.js"),
    include_str!("panel/live.js"),
);

/// Returns the address for a browser.
pub fn start(port: Option<u16>, news: &'static News) -> Result<String, String> {
    let mut cause = String::new();
    for port in port.map_or(PORTS, |port| port..=port) {
        let address = std::env::var(PROXY).unwrap_or("http://127.0.0.1:{{port}}/".into());
        let address = address.replace("{{port}}", &port.to_string());
        let proxy = address.parse::<Uri>().ok().and_then(|it| it.host().map(String::from));
        let server = oxhttp::Server::new(move |request| answer(request, proxy.as_deref(), news));
        cause = match server.bind((Ipv4Addr::LOCALHOST, port)).spawn() {
            Ok(_) => return Ok(address),
            Err(error) if error.kind() == ErrorKind::AddrInUse => format!("Port {port} is in use"),
            Err(error) => format!("Port {port} cannot be used ({})", error.kind()),
        };
    }
    let cure = if port.is_some() { "leave out --port" } else { "add --port 9000" };
    Err(format!("{cause}, so {cure} to take another."))
}

fn answer(request: &Request<Body>, proxy: Option<&str>, news: &News) -> Response<Body> {
    if !is_for_us(request, proxy) {
        let cure = format!("Behind a proxy, use https, or set {PROXY} to its address.");
        let sentence = format!("Open the address that cargo live has printed. {cure}");
        return reply(StatusCode::FORBIDDEN, "text/plain", sentence);
    }
    let (uri, ok) = (request.uri(), StatusCode::OK);
    // A proxy may leave its own path in front.
    match uri.path().rsplit('/').next().unwrap_or_default() {
        "" => {
            reply(ok, "text/html", PAGE.replace("{{style}}", STYLE).replace("{{script}}", SCRIPT))
        }
        "frame" => reply(ok, "text/html", news.lock().frame.clone()),
        "game" => reply(ok, "application/wasm", news.lock().game.clone()),
        "news" => reply(ok, "application/json", news.after(uri.query().unwrap_or_default())),
        _ => reply(StatusCode::NOT_FOUND, "text/plain", "The game's address ends with a slash."),
    }
}

/// A browser keeps our answers from other sites, unless one points its own name at this computer.
/// It must then use plain http, over which a browser sends no `Sec-Fetch-Site` to such a name, and
/// lets no script add one.
fn is_for_us(request: &Request<Body>, proxy: Option<&str>) -> bool {
    let host = request.uri().host().unwrap_or_default();
    ["127.0.0.1", "localhost", "[::1]"].into_iter().chain(proxy).any(|name| name == host)
        || request.headers().contains_key("sec-fetch-site")
}

fn reply(status: StatusCode, kind: &str, body: impl Into<Body>) -> Response<Body> {
    let response = Response::builder().status(status).header("content-type", kind);
    let response = response.header("cache-control", "no-store");
    response.header("x-content-type-options", "nosniff").body(body.into()).expect("It is valid")
}
