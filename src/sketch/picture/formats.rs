//! Decodes a PNG or a JPEG, into a picture that is upright and small enough to keep.

use super::resample::resample;
use crate::shared::exif::Orientation;
use jpeg_decoder::{CodingProcess, PixelFormat};
use macroquad::prelude::{Image, ImageFormat};
use std::fmt::{self, Display, Formatter};

/// In pixels. A longer side is scaled down to this, which is as large as the window makes a sprite.
const MAX_SIDE: u16 = 1024;
/// A JPEG can be halved while it is decoded, and is for as long as a side keeps this many pixels.
/// So the 4000 of most phones come out as 1000.
const JPEG_SIDE: u16 = 1000;

// In millions of pixels. Only a usual JPEG is decoded without holding all of them at once.
const MAX_PNG: u64 = 17;
const MAX_PROGRESSIVE_JPEG: u64 = 51;
const MAX_JPEG: u64 = 201;

pub type Decoder = fn(&[u8]) -> Result<Image, Fault>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    OtherFormat,
    Damaged,
    /// A JPEG that is whole, but of a kind that no camera or phone makes.
    RareJpeg,
    TooLarge {
        width: u32,
        height: u32,
        max_millions: u64,
    },
    TooLong,
}

/// The end of a sentence about the picture.
impl Display for Fault {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Fault::OtherFormat => {
                write!(out, "is not a PNG or a JPEG. Save it as one; a new name is not enough.")
            }
            Fault::Damaged => write!(out, "is damaged."),
            Fault::RareJpeg => write!(out, "is a rare kind of JPEG. Save it as a PNG."),
            Fault::TooLarge { width, height, max_millions } => write!(
                out,
                "has {width} × {height} pixels, but may have {max_millions} million. Save it smaller."
            ),
            Fault::TooLong => write!(out, "has a side of over {} pixels.", u16::MAX),
        }
    }
}

/// It goes by the first bytes, since a file's name may be wrong.
pub const fn decoder_for(file: &[u8]) -> Decoder {
    match file {
        [0x89, b'P', b'N', b'G', ..] => decode_png,
        [0xff, 0xd8, 0xff, ..] => decode_jpeg,
        _ => |_| Err(Fault::OtherFormat),
    }
}

fn decode_png(file: &[u8]) -> Result<Image, Fault> {
    // The header has the size, so a huge picture is refused before it is unpacked.
    let number_at = |start: usize| {
        let bytes = file.get(start..).and_then(<[u8]>::first_chunk).ok_or(Fault::Damaged)?;
        Ok(u32::from_be_bytes(*bytes))
    };
    let width = number_at(16)?;
    let height = number_at(20)?;
    require_at_most(MAX_PNG, width, height)?;
    if width.max(height) > u32::from(u16::MAX) {
        return Err(Fault::TooLong);
    }
    match Image::from_file_with_format(file, Some(ImageFormat::Png)) {
        Ok(image) => scaled_down(image),
        Err(_) => Err(Fault::Damaged),
    }
}

fn decode_jpeg(file: &[u8]) -> Result<Image, Fault> {
    let fault_of = |error| match error {
        jpeg_decoder::Error::Unsupported(_) => Fault::RareJpeg,
        _ => Fault::Damaged,
    };
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(fault_of)?;
    let info = decoder.info().ok_or(Fault::Damaged)?;
    let max_millions = match info.coding_process {
        CodingProcess::DctSequential => MAX_JPEG,
        CodingProcess::DctProgressive => MAX_PROGRESSIVE_JPEG,
        CodingProcess::Lossless => return Err(Fault::RareJpeg),
    };
    require_at_most(max_millions, info.width.into(), info.height.into())?;

    let (width, height) = decoder.scale(JPEG_SIDE, JPEG_SIDE).map_err(fault_of)?;
    let samples = decoder.decode().map_err(fault_of)?;
    let mut bytes = Vec::new();
    for pixel in samples.chunks_exact(info.pixel_format.pixel_bytes()) {
        bytes.extend_from_slice(&rgba_of(pixel, info.pixel_format).ok_or(Fault::RareJpeg)?);
    }
    let image = scaled_down(Image { bytes, width, height })?;
    Ok(upright(&image, decoder.exif_data().and_then(Orientation::read).unwrap_or_default()))
}

fn rgba_of(pixel: &[u8], format: PixelFormat) -> Option<[u8; 4]> {
    match (format, pixel) {
        (PixelFormat::L8, &[gray]) => Some([gray, gray, gray, 255]),
        (PixelFormat::RGB24, &[red, green, blue]) => Some([red, green, blue, 255]),
        (PixelFormat::CMYK32, &[cyan, magenta, yellow, black]) => {
            let light = |ink: u8| (u16::from(255 - ink) * u16::from(255 - black) / 255) as u8;
            Some([light(cyan), light(magenta), light(yellow), 255])
        }
        _ => None,
    }
}

fn require_at_most(max_millions: u64, width: u32, height: u32) -> Result<(), Fault> {
    if u64::from(width) * u64::from(height) > max_millions * 1_000_000 {
        return Err(Fault::TooLarge { width, height, max_millions });
    }
    Ok(())
}

/// Each side is scaled by itself, since `image` stretches a picture to its place anyway.
fn scaled_down(image: Image) -> Result<Image, Fault> {
    if image.bytes.is_empty() || image.bytes.len() != 4 * image.width() * image.height() {
        return Err(Fault::Damaged);
    }
    Ok(resample(&image, image.width.min(MAX_SIDE), image.height.min(MAX_SIDE)))
}

/// A camera stores the pixels as its sensor saw them, and notes how it was held.
fn upright(stored: &Image, orientation: Orientation) -> Image {
    let swaps_sides = orientation.swaps_sides();
    let width = if swaps_sides { stored.height } else { stored.width };
    let height = if swaps_sides { stored.width } else { stored.height };
    let mut bytes = Vec::with_capacity(stored.bytes.len());
    for y in 0..usize::from(height) {
        for x in 0..usize::from(width) {
            let (mut row, mut col) = if swaps_sides { (x, y) } else { (y, x) };
            if orientation.reverses_rows() {
                row = usize::from(stored.height) - 1 - row;
            }
            if orientation.reverses_cols() {
                col = usize::from(stored.width) - 1 - col;
            }
            let start = 4 * (row * usize::from(stored.width) + col);
            bytes.extend_from_slice(&stored.bytes[start..start + 4]);
        }
    }
    Image { bytes, width, height }
}
