//! The first round, where L is 64, 128 or 256, as it usually is. An item is then its own hash and its
//! high bits are its slot, so nothing has to be worked out or checked before a throw.

/// The least hash in each bin, by its high byte. It takes the hash `u32::MAX` for none.
pub struct FirstRound([u32; 256]);

impl Default for FirstRound {
    #[inline(always)]
    fn default() -> Self {
        Self([u32::MAX; 256])
    }
}

impl FirstRound {
    #[inline(always)]
    pub fn suits(slots: usize) -> bool {
        matches!(slots, 64 | 128 | 256)
    }

    #[inline(always)]
    pub fn throw<const N: usize>(&mut self, hashes: &[u32; N]) {
        for &hash in hashes {
            let least = &mut self.0[(hash >> 24) as usize];
            *least = hash.min(*least);
        }
    }

    /// Gives each slot what the first round would.
    #[inline(always)]
    pub fn fill(&self, slots: &mut [u32]) {
        match slots.len() {
            64 => self.fill_from::<4>(slots),
            128 => self.fill_from::<2>(slots),
            _ => self.fill_from::<1>(slots),
        }
    }

    #[inline(always)]
    fn fill_from<const BINS_A_SLOT: usize>(&self, slots: &mut [u32]) {
        let low_bits = ((BINS_A_SLOT as u32) << 24) - 1;
        for (slot, hashes) in slots.iter_mut().zip(self.0.as_chunks::<BINS_A_SLOT>().0) {
            let least = hashes.iter().fold(u32::MAX, |least, &hash| hash.min(least));
            *slot = if least == u32::MAX { least } else { least & low_bits };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::round::Round;
    use super::super::scratch::Throws;
    use super::*;
    use crate::sketch::minhash::kernel::CHUNK;
    use crate::sketch::random::mix;

    #[test]
    fn it_fills_the_slots_as_the_first_round_does() {
        let hashes: [u32; 160] = std::array::from_fn(|item| mix(item as u64) as u32);
        for length in [64, 128, 256] {
            let (mut slots, mut expected) = (vec![0; length], vec![u32::MAX; length]);
            Round::new(0, length, 7).throw(&hashes, &mut Throws([[0; CHUNK]; 2]), &mut expected);
            let mut first = FirstRound::default();
            first.throw(&hashes);
            first.fill(&mut slots);
            assert_eq!(slots, expected);
        }
    }
}
