//! Pictures that are built into the program.

use macroquad::prelude::{Image, ImageFormat};
use std::sync::OnceLock;

/// In pixels. The largest picture takes 16 MB.
const MAX_SIDE: u32 = 2048;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// Where a PNG file has its size, in bytes from its start.
const WIDTH_OFFSET: usize = 16;
const HEIGHT_OFFSET: usize = 20;

/// Builds a PNG from the folder `assets` into the program: `load_image!("mine.png")`.
#[macro_export]
macro_rules! load_image {
    ($name:literal) => {{
        static PICTURE: $crate::__private::Picture = $crate::__private::Picture::new(
            $name,
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name)),
        );
        &PICTURE
    }};
}

/// What [`load_image!`](crate::load_image) gives, for [`Pen::image`](crate::Pen::image).
pub struct Picture {
    name: &'static str,
    png: &'static [u8],
    image: OnceLock<Result<Image, String>>,
}

impl Picture {
    pub const fn new(name: &'static str, png: &'static [u8]) -> Picture {
        Picture { name, png, image: OnceLock::new() }
    }

    /// Its pixels, or a sentence that says why it has none. It is decoded at its first use.
    pub(super) fn bitmap(&'static self) -> Result<Bitmap, &'static str> {
        let image = self.image.get_or_init(|| {
            decode(self.png).map_err(|why| format!("The picture assets/{} {why}.", self.name))
        });
        match image {
            Ok(image) => Ok(Bitmap(image)),
            Err(sentence) => Err(sentence),
        }
    }
}

fn decode(png: &[u8]) -> Result<Image, String> {
    if !png.starts_with(PNG_SIGNATURE) || png.len() < HEIGHT_OFFSET + 4 {
        return Err("is not a PNG file. Save it as one; a new name is not enough".into());
    }
    // The header has the size, so a huge picture is refused before it is unpacked.
    let width = u32_at(png, WIDTH_OFFSET);
    let height = u32_at(png, HEIGHT_OFFSET);
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(format!("has {width} × {height} pixels, but a side may have {MAX_SIDE}"));
    }
    match Image::from_file_with_format(png, Some(ImageFormat::Png)) {
        Ok(image) if !image.bytes.is_empty() => Ok(image),
        _ => Err("is damaged".into()),
    }
}

fn u32_at(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

/// A picture's pixels. Two are equal only if they are the same picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bitmap(pub &'static Image);

impl PartialEq for Bitmap {
    fn eq(&self, other: &Bitmap) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}
