//! The commonest letters beyond ASCII, which are known by their first two bytes and so need no
//! table. Each folds to itself.

use crate::corpus::blocks::BLOCK;
use crate::sketch::lanes::mask_of;

/// The first and the last pair of bytes.
type Range = (u16, u16);

/// Small letters of Cyrillic, Greek and Latin-1; Arabic; Hangul.
const SPACED: [Range; 7] = [
    (0xd0b0, 0xd19f),
    (0xceb1, 0xcf81),
    (0xcf83, 0xcf8e),
    (0xc3a0, 0xc3b6),
    (0xd8a7, 0xd8bf),
    (0xd981, 0xd98a),
    (0xeab0, 0xed9d),
];

/// Han.
const UNSPACED: [Range; 1] = [(0xe4b8, 0xe9bf)];

/// Masks of the bytes that start such a letter, in the first block.
#[derive(Default)]
pub struct Common {
    pub spaced: u64,
    pub unspaced: u64,
}

impl Common {
    /// None are found in the last block of a text.
    #[inline(always)]
    pub fn in_block(bytes: &[u8]) -> Self {
        let Some(bytes) = bytes.first_chunk::<{ BLOCK + 1 }>() else { return Self::default() };
        let mut pairs = [0; BLOCK];
        for (at, pair) in pairs.iter_mut().enumerate() {
            *pair = u16::from(bytes[at]) << 8 | u16::from(bytes[at + 1]);
        }
        Self { spaced: within(&pairs, SPACED), unspaced: within(&pairs, UNSPACED) }
    }

    #[inline(always)]
    pub fn all(&self) -> u64 {
        self.spaced | self.unspaced
    }
}

#[inline(always)]
fn within<const N: usize>(pairs: &[u16; BLOCK], ranges: [Range; N]) -> u64 {
    // How far each pair is beyond the nearest range. Unlike `any`, this has no branch.
    let mut beyond = [u16::MAX; BLOCK];
    for (first, last) in ranges {
        for (least, pair) in beyond.iter_mut().zip(pairs) {
            *least = pair.wrapping_sub(first).saturating_sub(last - first).min(*least);
        }
    }
    mask_of(&beyond, |distance| distance == 0)
}

#[cfg(test)]
mod tests {
    use super::super::characters::{Class, look_up};
    use super::*;

    #[test]
    fn they_are_what_the_table_says() {
        let mut found = 0;
        for c in '\0'..=char::MAX {
            let mut bytes = [0; BLOCK + 1];
            c.encode_utf8(&mut bytes);
            let common = Common::in_block(&bytes);
            if common.all() != 0 {
                let class = if common.spaced == 1 { Class::Spaced } else { Class::Unspaced };
                assert_eq!((common.all(), look_up(c).class, look_up(c).folded), (1, class, Some(c)), "{c}");
                found += 1;
            }
        }
        assert!(found > 30_000);
    }
}
