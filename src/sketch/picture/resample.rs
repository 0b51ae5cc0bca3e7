//! Scales a picture.

use macroquad::texture::Image;

/// One old row or column under a new one, and how much of it is under that.
struct Overlap {
    old: usize,
    weight: u64,
}

/// Each new pixel is the mean of the old ones under it, by how much of it they cover. So a small
/// picture keeps its sharp pixels, and a large one does not sparkle.
pub(crate) fn resample(image: &Image, width: u16, height: u16) -> Image {
    if width == image.width && height == image.height {
        return image.clone();
    }
    let new_rows = overlaps(image.height.into(), height.into());
    let new_cols = overlaps(image.width.into(), width.into());
    let mut bytes = Vec::with_capacity(4 * new_rows.len() * new_cols.len());
    for rows in &new_rows {
        for cols in &new_cols {
            bytes.extend_from_slice(&mean_pixel(image, rows, cols));
        }
    }
    Image { bytes, width, height }
}

/// For each new pixel along a side, the old ones under it. Their weights add up to `old_count`.
fn overlaps(old_count: usize, new_count: usize) -> Vec<Vec<Overlap>> {
    // The side is `old_count * new_count` steps long, so both kinds of pixel are whole steps.
    let mut all = Vec::with_capacity(new_count);
    for new in 0..new_count {
        let start = new * old_count;
        let end = start + old_count;
        let mut under = Vec::new();
        for old in start / new_count..end.div_ceil(new_count) {
            let shared = end.min((old + 1) * new_count) - start.max(old * new_count);
            under.push(Overlap { old, weight: shared as u64 });
        }
        all.push(under);
    }
    all
}

fn mean_pixel(image: &Image, rows: &[Overlap], cols: &[Overlap]) -> [u8; 4] {
    let mut color_sums = [0_u64; 3];
    let mut alpha_sum = 0;
    for row in rows {
        for col in cols {
            let pixel = &image.bytes[4 * (row.old * usize::from(image.width) + col.old)..];
            // Weighted by alpha too, or a clear pixel's color would seep in.
            let weight = row.weight * col.weight * u64::from(pixel[3]);
            for channel in 0..3 {
                color_sums[channel] += weight * u64::from(pixel[channel]);
            }
            alpha_sum += weight;
        }
    }
    let [red, green, blue] = color_sums.map(|sum| (sum / alpha_sum.max(1)) as u8);
    let total_weight = u64::from(image.width) * u64::from(image.height);
    [red, green, blue, (alpha_sum / total_weight) as u8]
}
