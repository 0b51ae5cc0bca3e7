//! Seeds: the text that names a board.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seed {
    pub text: String,
    /// Someone picked it, so they may know the board.
    pub chosen: bool,
}

impl Seed {
    pub const MAX_CHARS: usize = 64;

    /// `None` if the text is empty, too long or not printable.
    pub fn chosen(text: &str) -> Option<Seed> {
        let fits = (1..=Seed::MAX_CHARS).contains(&text.chars().count());
        if !fits || text.contains(char::is_control) {
            return None;
        }
        Some(Seed { text: text.into(), chosen: true })
    }

    /// Eight characters to read off a projector, so none that looks like another.
    pub fn random(mut bits: u64) -> Seed {
        const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
        let base = LETTERS.len() as u64;
        let mut text = String::new();
        for _ in 0..8 {
            text.push(char::from(LETTERS[(bits % base) as usize]));
            bits /= base;
        }
        Seed { text, chosen: false }
    }

    /// The seed of the `n`th board in a series: "monday", "monday-2", "monday-3".
    pub fn nth(&self, n: usize) -> Seed {
        let text = if n == 1 { self.text.clone() } else { format!("{}-{n}", self.text) };
        Seed { text, chosen: self.chosen }
    }

    /// Where the random numbers start.
    pub fn number(&self) -> u64 {
        hash(self.text.bytes())
    }
}

/// 64-bit FNV-1a. To change it would change every shared board, and spoil every saved game.
pub(crate) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
