//! Pictures that are built into the program.

use macroquad::prelude::{Image, ImageFormat};
use std::sync::OnceLock;

/// In pixels. The largest picture takes 16 MB.
const MAX_SIDE: u32 = 2048;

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
    #[doc(hidden)]
    pub const fn new(name: &'static str, png: &'static [u8]) -> Picture {
        Picture { name, png, image: OnceLock::new() }
    }

    /// Its pixels, or a sentence that says why it has none.
    pub(super) fn bitmap(&'static self) -> Result<Bitmap, &'static String> {
        let explain = |why| format!("The picture assets/{} {why}.", self.name);
        self.image.get_or_init(|| decode(self.png).map_err(explain)).as_ref().map(Bitmap)
    }
}

fn decode(png: &[u8]) -> Result<Image, String> {
    // The size is at a fixed place, so a huge picture is refused before it is unpacked.
    let Some([0x89, b'P', b'N', b'G', .., a, b, c, d, e, f, g, h]) = png.first_chunk::<24>() else {
        return Err("is not a PNG file. Save it as one; a new name is not enough".into());
    };
    let [width, height] = [[*a, *b, *c, *d], [*e, *f, *g, *h]].map(u32::from_be_bytes);
    if width.max(height) > MAX_SIDE {
        return Err(format!("has {width} × {height} pixels, but a side may have {MAX_SIDE}"));
    }
    let image = Image::from_file_with_format(png, Some(ImageFormat::Png)).ok();
    image.filter(|image| !image.bytes.is_empty()).ok_or_else(|| "is damaged".into())
}

/// A picture's pixels. Two are equal only if they are the same picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bitmap(pub &'static Image);

impl PartialEq for Bitmap {
    fn eq(&self, other: &Bitmap) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}
