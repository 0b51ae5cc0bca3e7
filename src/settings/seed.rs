//! Seeds: the text that names a board.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seed {
    pub text: String,
    /// Someone picked it, so they may know the board.
    pub chosen: bool,
}

impl Seed {
    pub const MAX_CHARS: usize = 64;

    pub fn chosen(text: &str) -> Option<Seed> {
        let fits = (1..=Seed::MAX_CHARS).contains(&text.chars().count());
        (fits && !text.contains(char::is_control)).then(|| Seed { text: text.into(), chosen: true })
    }

    /// Eight characters to read off a projector, so none that looks like another.
    pub fn random(bits: u64) -> Seed {
        const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
        let base = LETTERS.len() as u64;
        let letter = |place| char::from(LETTERS[(bits / base.pow(place) % base) as usize]);
        Seed { text: (0..8).map(letter).collect(), chosen: false }
    }

    /// The seed of the `n`th board in a series: "monday", "monday-2", "monday-3".
    pub fn nth(&self, n: usize) -> Seed {
        let text = if n == 1 { self.text.clone() } else { format!("{}-{n}", self.text) };
        Seed { text, chosen: self.chosen }
    }

    pub fn number(&self) -> u64 {
        hash(self.text.bytes())
    }
}

/// 64-bit FNV-1a. To change it would change every shared board, and spoil every saved game.
pub(crate) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.fold(0xcbf2_9ce4_8422_2325, mix)
}
