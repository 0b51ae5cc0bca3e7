//! Takes a camera's notes out of the pictures in a game. They tell where and when a photo was
//! taken, and a page is for publishing.

use crate::files;
use crate::shared::exif::Orientation;
use std::cmp::Reverse;
use std::path::Path;

const JPEG_START: &[u8] = b"\xff\xd8";
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const EXIF_START: &[u8] = b"Exif\0\0";
/// The chunks of a PNG that its pixels depend on.
const NEEDED_CHUNKS: [&[u8]; 5] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"];

// The markers of a JPEG's segments.
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const EXIF: u8 = 0xe1;

/// Cleans each picture of the folder `assets` that the game holds. It keeps its place and its
/// length, and ends in zeros.
pub fn remove_notes(game: &mut [u8], assets: &Path) -> Result<(), String> {
    let mut pictures = Vec::new();
    for path in files::list(assets)? {
        pictures.push(files::read(&path)?);
    }
    pictures.retain(|file| may_be_picture(file));
    // A copy that was cut short begins as the whole one does.
    pictures.sort_by_key(|file| Reverse(file.len()));

    for start in 0..game.len() {
        let rest = &mut game[start..];
        if may_be_picture(rest)
            && let Some(file) = pictures.iter().find(|file| rest.starts_with(file))
        {
            let mut clean = without_notes(file);
            clean.resize(file.len(), 0);
            rest[..file.len()].copy_from_slice(&clean);
        }
    }
    Ok(())
}

fn may_be_picture(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xd8, 0xff, ..] | [0x89, b'P', b'N', b'G', ..])
}

/// Of a damaged file, only what comes before the damage is kept.
fn without_notes(file: &[u8]) -> Vec<u8> {
    let mut clean = Vec::new();
    if let Some(mut rest) = file.strip_prefix(JPEG_START) {
        clean.extend(JPEG_START);
        while let Some(segment) = next_segment(&mut rest) {
            clean.extend(clean_segment(segment));
            // A phone may put a second picture or a film after the end, with notes of its own.
            if segment[1] == END_OF_IMAGE {
                break;
            }
        }
    } else if let Some(mut rest) = file.strip_prefix(PNG_START) {
        clean.extend(PNG_START);
        while let Some(chunk) = next_chunk(&mut rest) {
            if NEEDED_CHUNKS.contains(&&chunk[4..8]) {
                clean.extend(chunk);
            }
        }
    }
    clean
}

/// A segment is 0xff, its marker, its length and its contents. A scan's pixels follow those.
fn next_segment<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    // Some cameras leave stray bytes between two segments.
    *rest = &rest[next_marker(rest)?..];
    let mut length = 2;
    if rest[1] != END_OF_IMAGE {
        length += usize::from(u16::from_be_bytes(*rest[2..].first_chunk()?));
    }
    if rest[1] == START_OF_SCAN {
        length += next_marker(rest.get(length..)?)?;
    }
    rest.split_off(..length)
}

/// Within a scan, 0xff may be followed by 0, or by one of the eight markers for a restart.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    while at + 1 < bytes.len() {
        if bytes[at] == 0xff && !matches!(bytes[at + 1], 0 | 0xd0..=0xd7 | 0xff) {
            return Some(at);
        }
        at += 1;
    }
    None
}

fn clean_segment(segment: &[u8]) -> Vec<u8> {
    let contents = segment.get(4..).unwrap_or_default();
    match segment[1] {
        EXIF => {
            let orientation = contents.strip_prefix(EXIF_START).and_then(Orientation::read);
            orientation.map(exif_segment).unwrap_or_default()
        }
        // Comments, and other programs' notes. Those of 0xe0 and 0xee say how colors are stored.
        0xe2..=0xed | 0xef | 0xfe => Vec::new(),
        _ => segment.to_vec(),
    }
}

fn exif_segment(orientation: Orientation) -> Vec<u8> {
    let contents = [EXIF_START, &orientation.to_notes()].concat();
    let length = (2 + contents.len() as u16).to_be_bytes();
    [&[0xff, EXIF], &length[..], &contents].concat()
}

/// A chunk is its length, its name, its contents and a checksum.
fn next_chunk<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
    rest.split_off(..length.checked_add(12)?)
}
