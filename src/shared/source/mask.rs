//! Tells Rust's code from its comments and strings, even where one of those is never closed.

/// Stands in the mask for a quote or a `/*` that is never closed.
pub const UNCLOSED: u8 = b'`';
/// Each costs a search to the end of the file, so after this many we stop searching.
const MAX_UNCLOSED: usize = 20;

/// What begins at some place in the code. A length is in bytes.
enum Token {
    Code,
    Comment { length: usize },
    Quoted { length: usize },
    Unclosed,
}

/// The code with spaces for its comments, and `"` for all of each string or character, so that a
/// brace or a name in one of those is not found. The result is ASCII: any other byte of code
/// becomes `_`. Every byte and line keeps its place.
pub fn mask(code: &str) -> String {
    let mut masked = String::with_capacity(code.len());
    let mut unclosed = 0;
    while masked.len() < code.len() {
        let rest = &code.as_bytes()[masked.len()..];
        match next_token(code, &masked, unclosed < MAX_UNCLOSED) {
            Token::Code if rest[0].is_ascii() => masked.push(rest[0].into()),
            Token::Code => masked.push('_'),
            Token::Comment { length } => push_blanks(&mut masked, &rest[..length], ' '),
            Token::Quoted { length } => push_blanks(&mut masked, &rest[..length], '"'),
            Token::Unclosed => {
                unclosed += 1;
                masked.push(UNCLOSED.into());
            }
        }
    }
    masked
}

/// The code with spaces for its comments.
pub fn without_comments(code: &str) -> String {
    let mut bytes = code.as_bytes().to_vec();
    for (byte, masked) in bytes.iter_mut().zip(mask(code).bytes()) {
        if masked == b' ' {
            *byte = b' ';
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn push_blanks(masked: &mut String, bytes: &[u8], blank: char) {
    for &byte in bytes {
        masked.push(if byte == b'\n' { '\n' } else { blank });
    }
}

/// The token that follows the part which is `masked` already.
fn next_token(code: &str, masked: &str, may_search: bool) -> Token {
    let start = masked.len();
    let rest = &code.as_bytes()[start..];
    match rest {
        [b'/', b'/', ..] => {
            Token::Comment { length: rest.iter().take_while(|&&byte| byte != b'\n').count() }
        }
        [b'\'', ..] => match char_length(&code[start..]) {
            Some(length) => Token::Quoted { length },
            // A lifetime or a label.
            None => Token::Code,
        },
        [b'/', b'*', ..] | [b'"', ..] if !may_search => Token::Unclosed,
        [b'/', b'*', ..] => match comment_length(rest) {
            Some(length) => Token::Comment { length },
            None => Token::Unclosed,
        },
        [b'"', ..] => match string_length(masked, &code[start..]) {
            Some(length) => Token::Quoted { length },
            None => Token::Unclosed,
        },
        _ => Token::Code,
    }
}

/// The length of a `/* */` comment, which may have others inside it.
fn comment_length(rest: &[u8]) -> Option<usize> {
    let mut length = 2;
    let mut depth = 1;
    while depth > 0 {
        match rest.get(length..length + 2)? {
            b"/*" => {
                depth += 1;
                length += 2;
            }
            b"*/" => {
                depth -= 1;
                length += 2;
            }
            _ => length += 1,
        }
    }
    Some(length)
}

fn char_length(rest: &str) -> Option<usize> {
    let inside = match rest[1..].chars().next()? {
        // The longest is `\u{10ffff}`.
        '\\' => 2 + rest.bytes().skip(3).take(9).position(|byte| byte == b'\'')?,
        letter => letter.len_utf8(),
    };
    rest[1 + inside..].starts_with('\'').then_some(inside + 2)
}

fn string_length(before: &str, rest: &str) -> Option<usize> {
    let before_hashes = before.trim_end_matches('#');
    let is_raw = before_hashes.ends_with('r');
    if is_raw {
        let closing = format!("\"{}", &before[before_hashes.len()..]);
        return Some(1 + rest[1..].find(&closing)? + closing.len());
    }
    let length = closing_quote(rest)? + 1;
    // A string that runs on into a function has lost its own closing quote, and has taken that of
    // a later string. The exception is one that code plainly follows.
    let mut later_lines = rest[..length].lines().skip(1).map(str::trim_start);
    let runs_on = later_lines.any(|line| line.starts_with("fn ") || line.starts_with("pub fn "));
    let code_follows = rest[length..].starts_with([';', ',', ')', '.']);
    (!runs_on || code_follows).then_some(length)
}

fn closing_quote(string: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, byte) in string.bytes().enumerate().skip(1) {
        if byte == b'"' && !is_escaped {
            return Some(index);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}
