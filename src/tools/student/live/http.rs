//! As much of HTTP as the page needs: one `GET` for each connection.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

/// A school's sign-in cookies come along with each request. This is more than a browser sends.
const MAX_HEAD_BYTES: u64 = 1 << 20;
const SILENCE_TIMEOUT: Duration = Duration::from_secs(60);

pub struct HttpRequest {
    pub path: String,
    query: String,
}

impl HttpRequest {
    /// Empty if the query lacks it. Our values are hex digits and Rust names, so none is encoded.
    pub fn parameter(&self, name: &str) -> &str {
        for pair in self.query.split('&') {
            if let Some((key, value)) = pair.split_once('=')
                && key == name
            {
                return value;
            }
        }
        ""
    }
}

pub struct HttpResponse {
    pub status: HttpStatus,
    pub content_type: &'static str,
    pub body: Vec<u8>,
}

impl HttpResponse {
    pub fn ok(content_type: &'static str, body: impl Into<Vec<u8>>) -> HttpResponse {
        HttpResponse { status: HttpStatus::Ok, content_type, body: body.into() }
    }

    pub fn refusal(status: HttpStatus, sentence: &str) -> HttpResponse {
        HttpResponse { status, content_type: "text/plain", body: sentence.into() }
    }
}

#[derive(Clone, Copy)]
pub enum HttpStatus {
    Ok,
    BadRequest,
    Forbidden,
    NotFound,
}

impl HttpStatus {
    fn line(self) -> &'static str {
        match self {
            HttpStatus::Ok => "200 OK",
            HttpStatus::BadRequest => "400 Bad Request",
            HttpStatus::Forbidden => "403 Forbidden",
            HttpStatus::NotFound => "404 Not Found",
        }
    }
}

pub fn serve(stream: TcpStream, answer: impl Fn(&HttpRequest) -> HttpResponse) -> io::Result<()> {
    stream.set_read_timeout(Some(SILENCE_TIMEOUT))?;
    stream.set_write_timeout(Some(SILENCE_TIMEOUT))?;
    stream.set_nodelay(true)?;
    let head = read_head(&stream)?;
    let response = match parse(&head) {
        Some(request) => answer(&request),
        None => HttpResponse::refusal(HttpStatus::BadRequest, "Only a GET of up to 1 MB is read."),
    };
    write_response(&stream, &response)
}

/// The request's line and its headers, up to the empty line that ends them.
fn read_head(stream: &TcpStream) -> io::Result<Vec<u8>> {
    let mut reader = BufReader::new(stream.take(MAX_HEAD_BYTES));
    let mut head = Vec::new();
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if reader.read_until(b'\n', &mut head)? == 0 {
            break;
        }
    }
    Ok(head)
}

fn parse(head: &[u8]) -> Option<HttpRequest> {
    let lines = head.split(|&byte| byte == b'\n').count();
    let mut headers = vec![httparse::EMPTY_HEADER; lines];
    let mut request = httparse::Request::new(&mut headers);
    if request.parse(head).ok()?.is_partial() || request.method != Some("GET") {
        return None;
    }
    let target = request.path?;
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    Some(HttpRequest { path: path.into(), query: query.into() })
}

fn write_response(mut stream: &TcpStream, response: &HttpResponse) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 {}\r\n\
         content-type: {}\r\n\
         content-length: {}\r\n\
         cache-control: no-store\r\n\
         referrer-policy: no-referrer\r\n\
         x-content-type-options: nosniff\r\n\
         connection: close\r\n\r\n",
        response.status.line(),
        response.content_type,
        response.body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(&response.body)
}
