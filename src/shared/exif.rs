//! The one thing that we take from a camera's notes in a photo: which way is up.

/// The tag of that note, and the code for its type, which is a number of 16 bits.
const ORIENTATION_TAG: u16 = 0x0112;
const SHORT: u16 = 3;
const ENTRY_BYTES: usize = 12;

/// One of Exif's eight, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orientation(u16);

impl Default for Orientation {
    /// The pixels are stored upright.
    fn default() -> Orientation {
        Orientation(1)
    }
}

impl Orientation {
    /// `notes` is what follows "Exif\0\0" in a JPEG: a header, and a list of entries.
    pub fn read(notes: &[u8]) -> Option<Orientation> {
        let is_little_endian = notes.starts_with(b"II");
        let short_at = |start: usize| {
            let bytes = *notes.get(start..)?.first_chunk()?;
            Some(if is_little_endian {
                u16::from_le_bytes(bytes)
            } else {
                u16::from_be_bytes(bytes)
            })
        };
        // The list's place has 32 bits, but a JPEG's notes are so short that the lower 16 do.
        let list = usize::from(short_at(if is_little_endian { 4 } else { 6 })?);
        for number in 0..usize::from(short_at(list)?) {
            let entry = list + 2 + number * ENTRY_BYTES;
            if short_at(entry)? == ORIENTATION_TAG {
                let value = short_at(entry + 8)?;
                return (1..=8).contains(&value).then_some(Orientation(value));
            }
        }
        None
    }

    /// The shortest notes from which `read` gets this orientation.
    pub fn to_notes(self) -> Vec<u8> {
        let header = b"MM\0\x2a\0\0\0\x08";
        let entries = 1;
        let list = [entries, ORIENTATION_TAG, SHORT, 0, 1, self.0, 0];
        [header, list.map(u16::to_be_bytes).as_flattened()].concat()
    }

    /// Is each stored row a column of the upright picture?
    pub fn swaps_sides(self) -> bool {
        self.0 >= 5
    }

    /// Does the last stored row come first?
    pub fn reverses_rows(self) -> bool {
        matches!(self.0, 3 | 4 | 6 | 7)
    }

    /// Does the last stored column come first?
    pub fn reverses_cols(self) -> bool {
        matches!(self.0, 2 | 3 | 7 | 8)
    }
}
