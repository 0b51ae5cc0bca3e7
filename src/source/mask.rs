//! Tells Rust's code from its comments and strings, even where one of those is never closed.

/// Stands in the mask for a quote or a `/*` that is never closed.
pub const UNCLOSED: u8 = b'`';
/// Each costs a search to the end of the file.
const MAX_UNCLOSED: usize = 20;

/// The code with blanks for its comments and for what is inside its quotes, so that a brace or a
/// name in one of those is not found. It is ASCII, and every byte and line keeps its place.
pub fn mask(code: &str) -> String {
    let (mut masked, mut unclosed) = (String::new(), 0);
    while masked.len() < code.len() {
        let rest = &code.as_bytes()[masked.len()..];
        let length = match rest {
            [b'/', b'/', ..] => Some(rest.iter().take_while(|&&byte| byte != b'\n').count()),
            // A lifetime or a label is no character.
            [b'\'', ..] if char_length(&code[masked.len()..]).is_some() => {
                char_length(&code[masked.len()..])
            }
            [b'/', b'*', ..] | [b'"', ..] if unclosed == MAX_UNCLOSED => None,
            [b'/', b'*', ..] => comment_length(rest),
            [b'"', ..] => string_length(&masked, &code[masked.len()..]),
            _ => {
                masked.push(if rest[0].is_ascii() { rest[0].into() } else { '_' });
                continue;
            }
        };
        let Some(length) = length else {
            unclosed = MAX_UNCLOSED.min(unclosed + 1);
            masked.push(UNCLOSED.into());
            continue;
        };
        let blank = if rest[0] == b'/' { ' ' } else { '"' };
        masked.extend(rest[..length].iter().map(|&byte| if byte == b'\n' { '\n' } else { blank }));
    }
    masked
}

/// The code with spaces for its comments.
pub fn without_comments(code: &str) -> String {
    let masked = mask(code);
    let kept = |(byte, masked)| if masked == b' ' { b' ' } else { byte };
    let bytes: Vec<u8> = code.bytes().zip(masked.bytes()).map(kept).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn comment_length(rest: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match rest.get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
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
    let opening = before.trim_end_matches('#');
    if opening.ends_with('r') {
        let closing = format!("\"{}", &before[opening.len()..]);
        return rest[1..].find(&closing).map(|at| 1 + at + closing.len());
    }
    let mut escaped = false;
    let length = 2 + rest.bytes().skip(1).position(|byte| {
        let was_escaped = escaped;
        escaped = byte == b'\\' && !was_escaped;
        byte == b'"' && !was_escaped
    })?;
    // One that runs on into a function has lost its closing quote, unless code plainly follows it.
    let mut lines = rest[..length].lines().skip(1).map(str::trim_start);
    let runs_on = lines.any(|line| line.starts_with("fn ") || line.starts_with("pub fn "));
    (!runs_on || rest[length..].starts_with([';', ',', ')', '.'])).then_some(length)
}
