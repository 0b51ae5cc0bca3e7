//! Pictures that are built into the program.
//!
//! This file has the type, `formats` decodes a file, and `resample` scales the result.

mod formats;
mod resample;

pub(crate) use resample::resample;

use formats::{Decoder, Fault, decoder_for};
use macroquad::texture::Image;
use std::fmt::{self, Debug, Formatter};
use std::sync::OnceLock;

/// Builds a PNG or a JPEG from the folder `assets` into the program: `load_image!("photo.jpg")`.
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
    file: &'static [u8],
    /// The compiler chooses it, so a page holds only the decoders that its pictures need.
    decoder: Decoder,
    image: OnceLock<Result<Image, Fault>>,
}

impl Picture {
    pub const fn new(name: &'static str, file: &'static [u8]) -> Picture {
        Picture { name, file, decoder: decoder_for(file), image: OnceLock::new() }
    }

    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    /// Its pixels, upright and scaled down. It is decoded at the first call.
    pub(crate) fn bitmap(&'static self) -> Result<Bitmap, Fault> {
        match self.image.get_or_init(|| (self.decoder)(self.file)) {
            Ok(image) => Ok(Bitmap(image)),
            Err(fault) => Err(*fault),
        }
    }
}

/// Two calls of `load_image!` for one file give equal pictures.
impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        self.name == other.name
    }
}

impl Debug for Picture {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// A picture's pixels. Two are equal only if they are the same picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bitmap(pub &'static Image);

impl PartialEq for Bitmap {
    fn eq(&self, other: &Bitmap) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}
