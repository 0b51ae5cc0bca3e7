//! A sketch's pictures: how they are decoded, and what is said of one that cannot be.

use crate::rehearsal::picture::svg;
use crate::shared::exif::Orientation;
use crate::sketch::{Align, Bitmap, Canvas, PI, Picture};
use crate::tests::support::test_window::Desk;
use crate::tests::{board, seeded};
use crate::window::paint::{Coverage, Sprite};
use rand::RngExt;

// Once upright, each has four quarters: red and green, over blue and yellow.
/// As a phone takes it: 2048 × 1536, on its side.
const SIDEWAYS: &[u8] = include_bytes!("../../data/photos/sideways.jpg");
/// 32 × 16, and progressive.
const SMALL: &[u8] = include_bytes!("../../data/photos/small.jpg");
const GRAY: &[u8] = include_bytes!("../../data/photos/gray.jpg");
const CMYK: &[u8] = include_bytes!("../../data/photos/cmyk.jpg");
const LADYBUG: &[u8] = include_bytes!("../../../assets/ladybug.png");

fn picture(file: &[u8]) -> &'static Picture {
    Box::leak(Box::new(Picture::new("it.png", file.to_vec().leak())))
}

/// Its size, and the first letter of each corner's color.
fn summary(file: &[u8]) -> String {
    let Bitmap(image) = picture(file).bitmap().unwrap();
    let right = u32::from(image.width) - 1;
    let bottom = u32::from(image.height) - 1;
    let mut summary = format!("{}x{} ", image.width, image.height);
    for (x, y) in [(0, 0), (right, 0), (0, bottom), (right, bottom)] {
        let color = image.get_pixel(x, y);
        summary.push(match [color.r, color.g, color.b].map(|part| part > 0.5) {
            [true, false, false] => 'R',
            [false, true, false] => 'G',
            [false, false, true] => 'B',
            [true, true, false] => 'Y',
            [true, true, true] => 'w',
            _ => 'k',
        });
    }
    summary
}

#[test]
fn a_phone_s_photo_comes_upright_and_is_scaled_down_whatever_its_name() {
    assert_eq!(summary(SIDEWAYS), "768x1024 RGBY");
    assert_eq!([summary(CMYK), summary(GRAY)], ["32x16 RGBY", "32x16 kwkw"]);
}

#[test]
fn each_way_to_hold_a_camera_is_undone() {
    // As Pillow's `exif_transpose` has them.
    let corners = ["RGBY", "GRYB", "YBGR", "BYRG", "RBGY", "BRYG", "YGBR", "GYRB"];
    for (number, corners) in (1..).zip(corners) {
        let mut notes = Orientation::default().to_notes();
        notes[19] = number;
        let segment = [b"\xff\xe1\0", &[8 + notes.len() as u8][..], b"Exif\0\0", &notes].concat();
        let size = if number < 5 { "32x16" } else { "16x32" };
        assert_eq!(
            summary(&[&SMALL[..2], &segment, &SMALL[2..]].concat()),
            format!("{size} {corners}")
        );
    }
}

#[test]
fn a_picture_that_cannot_be_drawn_gets_a_sentence_with_its_line() {
    let with = |file: &[u8], at: usize, bytes: &[u8]| {
        [&file[..at], bytes, &file[at + bytes.len()..]].concat()
    };
    let size_of_small = SMALL.windows(2).position(|marker| marker == b"\xff\xc2").unwrap() + 5;
    let files = [
        (Vec::new(), "is not a PNG or a JPEG."),
        (b"\0\0\0\x18ftypheic".to_vec(), "is not a PNG or a JPEG."),
        (LADYBUG[..10].to_vec(), "is damaged."),
        (LADYBUG[..500].to_vec(), "is damaged."),
        (SIDEWAYS[..900].to_vec(), "is damaged."),
        (
            with(LADYBUG, 16, &[0, 1, 0, 0, 0, 1, 0, 0]),
            "has 65536 × 65536 pixels, but may have 17 million.",
        ),
        (with(LADYBUG, 16, &[0, 1, 0, 0, 0, 0, 0, 1]), "has a side of over 65535 pixels."),
        (
            with(SMALL, size_of_small, &[0xff; 4]),
            "has 65535 × 65535 pixels, but may have 51 million.",
        ),
    ];
    let mut desk = Desk::new(board("*."));
    for (file, fault) in files {
        let line = line!() + 1;
        desk.paint_with(|canvas| canvas.board_pen().image(picture(&file), 0, 0, 9, 9));
        let start = format!("At line {line} of {}, the picture assets/it.png {fault}", file!());
        assert!(desk.note().starts_with(&start), "{start}\n{}", desk.note());
        desk.paint();
    }
}

#[test]
fn no_damage_to_a_jpeg_or_to_its_notes_panics() {
    let mut rng = seeded(1);
    let mut decoded = 0;
    for case in 0..1500 {
        let mut file = [SMALL, GRAY, CMYK][case % 3].to_vec();
        let mut notes = Orientation::default().to_notes();
        for bytes in [&mut file, &mut notes] {
            let at = rng.random_range(3..bytes.len());
            bytes[at] ^= 1 << rng.random_range(0..8);
        }
        Orientation::read(&notes[..case % notes.len()]);
        decoded += usize::from(picture(&file).bitmap().is_ok());
    }
    assert!((300..1400).contains(&decoded), "{decoded}");
}

#[test]
fn a_photo_that_grows_is_scaled_for_only_a_few_sizes() {
    let mut desk = Desk::new(board("*."));
    let mut widths = Vec::new();
    for size in (100..400).step_by(5) {
        let photo = minesweeper::load_image!("photo.jpg");
        for quad in desk.paint_with(|canvas| canvas.board_pen().image(photo, 0, 0, size, size)) {
            if let Coverage::Sprite(Sprite::Picture { width, .. }) = quad.coverage {
                assert!((1.0..1.45).contains(&(f32::from(width) / quad.rect.w)), "{quad:?}");
                widths.push(width);
            }
        }
    }
    widths.dedup();
    assert!((3..=5).contains(&widths.len()), "{widths:?}");
}

#[test]
fn the_gallery_s_card_has_the_margins_and_each_pen_in_its_order() {
    let mut canvas = Canvas::new(0..2, 0..3);
    canvas.margins(10, 200, 0, 0);
    canvas.board_pen().rounded_rect(0, 0, 40, 20, 99);
    let pen = canvas.button_pen(1, 2);
    pen.move_button(50, 0);
    pen.scale(2);
    pen.quad(0, 0, 1, 0, 1, 1, 0, 1);
    pen.arc(0, 0, 20, 20, 0, PI);
    pen.text_align(Align::Left);
    pen.text("<", 0, 0);
    canvas.background_pen().image(picture(SMALL), 0, 0, 300, 200);
    let card = svg(&canvas);
    let mut rest = card.as_str();
    for part in [
        "viewBox='-10 -200 310 400'",
        "href='data:image/bmp;base64,Qk",
        "<use href='#picture0' x='0' y='0' width='300' height='200'/>",
        "matrix(2 0 -0 2 250 100)",
        "<polygon points='0 0 1 0 1 1 0 1 '",
        "<polygon points='10 0 ",
        "text-anchor='start'",
        "&lt;",
        "rx='10'",
    ] {
        rest = rest.split_once(part).expect(part).1;
    }
}
