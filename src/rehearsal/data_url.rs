//! Writes pixels as an address that holds them: a BMP file in base 64. Browsers read that, and it
//! needs no compression.

use macroquad::texture::Image;

const FILE_HEADER_BYTES: u32 = 14;
/// That of the version of BMP that has an alpha channel.
const INFO_HEADER_BYTES: u32 = 108;

pub fn data_url(image: &Image) -> String {
    format!("data:image/bmp;base64,{}", base64(&bmp(image)))
}

fn bmp(image: &Image) -> Vec<u8> {
    let pixels_start = FILE_HEADER_BYTES + INFO_HEADER_BYTES;
    let pixel_bytes = image.bytes.len() as u32;
    let file_header = [pixels_start + pixel_bytes, 0, pixels_start];
    // A negative height puts the top row first.
    let size = [INFO_HEADER_BYTES, image.width.into(), u32::from(image.height).wrapping_neg()];
    // One plane of 32 bits, whose channels have masks; no resolution, and no palette.
    let format = [1 | 32 << 16, 3, pixel_bytes, 0, 0, 0, 0];
    let channel_masks = [0xff, 0xff00, 0xff_0000, 0xff00_0000];
    let color_space = [u32::from_be_bytes(*b"sRGB")];

    let mut file = b"BM".to_vec();
    for number in [&file_header[..], &size, &format, &channel_masks, &color_space].concat() {
        file.extend(number.to_le_bytes());
    }
    file.resize(pixels_start as usize, 0);
    file.extend(&image.bytes);
    file
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let mut padded = [0; 4];
        padded[..group.len()].copy_from_slice(group);
        let bits = u32::from_be_bytes(padded);
        for place in 0..4 {
            let digit = DIGITS[(bits << (6 * place) >> 26) as usize];
            text.push(if place <= group.len() { digit.into() } else { '=' });
        }
    }
    text
}
