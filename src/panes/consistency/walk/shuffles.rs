//! Two sentences as sets of words, and the order that each hash puts those words in.

use crate::panes::common::sentences::words_of;
use crate::sketch::minhash::{MinHash, Mixed, agreements};
use crate::words::Text;

/// The hashes that have been counted at each step. The first shuffle is shown before it counts.
const HASHES: [usize; 22] =
    [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30, 40, 50, 70, 100, 150, 200, 300, 400];
pub const STEPS: usize = HASHES.len();

pub fn hashes_at(step: usize) -> usize {
    HASHES[step]
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// Whether it is in A, and in B.
    pub within: [bool; 2],
    /// Its value under each hash: the signature of the set that holds only this word.
    pub values: Vec<u32>,
}

impl Word {
    pub fn is_shared(&self) -> bool {
        self.within == [true, true]
    }
}

#[derive(Clone, Debug)]
pub struct Shuffles {
    pub sentences: [String; 2],
    pub union: Vec<Word>,
    pub signatures: [Vec<u32>; 2],
}

impl Shuffles {
    pub fn new(sentences: [String; 2], seed: u64) -> Result<Self, Text> {
        let family = Mixed::new(HASHES[STEPS - 1], seed);
        let mut union: Vec<Word> = Vec::new();
        let mut signatures = [Vec::new(), Vec::new()];
        for (side, sentence) in sentences.iter().enumerate() {
            let words = words_of(sentence)?;
            let items: Vec<u64> = words.iter().map(|&(_, item)| item).collect();
            signatures[side] = family.sign(&items);
            for (text, item) in words {
                match union.iter_mut().find(|word| word.text == text) {
                    Some(word) => word.within[side] = true,
                    None => union.push(Word {
                        text,
                        within: [side == 0, side == 1],
                        values: family.sign(&[item]),
                    }),
                }
            }
        }
        // A's own words, the shared ones, then B's own, as in a Venn diagram.
        union.sort_by_key(|word| (word.within[1], !word.within[0]));
        Ok(Self { sentences, union, signatures })
    }

    /// The union, in the order of the step's shuffle.
    pub fn order(&self, step: usize) -> Vec<&Word> {
        let mut order: Vec<&Word> = self.union.iter().collect();
        if step > 0 {
            order.sort_by_key(|word| word.values[HASHES[step].max(1) - 1]);
        }
        order
    }

    pub fn matches(&self, hashes: usize) -> u32 {
        agreements(&self.signatures[0][..hashes], &self.signatures[1])
    }

    pub fn shared(&self) -> usize {
        self.union.iter().filter(|word| word.is_shared()).count()
    }

    pub fn jaccard(&self) -> f64 {
        self.shared() as f64 / self.union.len() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::param::Settings;
    use crate::panes::common::sentences;

    #[test]
    fn signatures_match_exactly_when_the_first_word_of_the_union_is_shared() {
        for seed in 0..20 {
            let shuffles = Shuffles::new(sentences::given(&Settings::default()), seed).unwrap();
            assert_eq!(shuffles.jaccard(), 3.0 / 8.0);
            for step in 2..STEPS {
                let [a, b] = shuffles.signatures.each_ref().map(|signature| signature[HASHES[step] - 1]);
                assert_eq!(a == b, shuffles.order(step)[0].is_shared());
                assert_eq!(a.min(b), shuffles.order(step)[0].values[HASHES[step] - 1]);
            }
        }
    }
}
