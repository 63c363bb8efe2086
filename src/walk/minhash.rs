//! Shuffle the union, look at each set's first word, and count the matches.

use crate::corpus::words;
use crate::outcome::{Axis, Cell, Chart, Column, Finding, Format, Role, Schema, Series, Shape, row};
use crate::sketch::minhash::{MinHash, Mixed, agreements, theory_std};

const EXAMPLE: [&str; 2] = ["the hen sat on the mat", "the hen lay on the old rug"];
const MOST_WORDS: usize = 30;

/// The hashes that have been counted at each step. The first shuffle is shown before it counts.
const HASHES: [usize; 22] =
    [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30, 40, 50, 70, 100, 150, 200, 300, 400];
pub const STEPS: usize = HASHES.len();

pub static FIGURES: Schema = Schema {
    name: "walk",
    columns: &[
        Column::given("shared", "shared", Format::Count),
        Column::given("union", "union", Format::Count),
        Column::given("jaccard", "true J", Format::Fixed(3)),
        Column::given("hashes", "hashes", Format::Count),
        Column::measured("matches", "matches", Format::Count),
        Column::measured("estimate", "estimate", Format::Fixed(3)),
        Column::users("first", "first word"),
    ],
};

pub fn hashes_at(step: usize) -> usize {
    HASHES[step]
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// Whether it is in A, and in B.
    pub within: [bool; 2],
    /// Its value under each hash: the signature of the set that holds only this word.
    values: Vec<u32>,
}

impl Word {
    pub fn is_shared(&self) -> bool {
        self.within == [true, true]
    }
}

#[derive(Clone, Debug)]
pub struct Shuffles {
    pub sentences: [String; 2],
    union: Vec<Word>,
    signatures: [Vec<u32>; 2],
}

impl Shuffles {
    pub fn new(input: &[String], seed: u64) -> Result<Self, String> {
        let sentences = match input {
            [] => EXAMPLE.map(str::to_owned),
            [a, b] => [a.clone(), b.clone()],
            _ => return Err("the MinHash walk-through takes two sentences".to_owned()),
        };
        let family = Mixed::new(HASHES[STEPS - 1], seed);
        let (mut union, mut signatures): (Vec<Word>, [Vec<u32>; 2]) = Default::default();
        for (side, sentence) in sentences.iter().enumerate() {
            let words = words(sentence);
            if !(1..=MOST_WORDS).contains(&words.len()) {
                return Err(format!("a sentence needs from 1 to {MOST_WORDS} words"));
            }
            signatures[side] = family.sign(&words.iter().map(|&(_, item)| item).collect::<Vec<_>>());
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

    /// Whether each hash so far matched.
    pub fn tally(&self, step: usize) -> impl Iterator<Item = bool> {
        self.signatures[0].iter().zip(&self.signatures[1]).take(HASHES[step]).map(|(a, b)| a == b)
    }

    fn matches(&self, hashes: usize) -> u32 {
        agreements(&self.signatures[0][..hashes], &self.signatures[1])
    }

    fn shared(&self) -> usize {
        self.union.iter().filter(|word| word.is_shared()).count()
    }

    fn jaccard(&self) -> f64 {
        self.shared() as f64 / self.union.len() as f64
    }

    pub fn chart(&self, step: usize) -> Chart {
        let (hashes, jaccard) = (HASHES[step], self.jaccard());
        let range = (1.0, [10, 100, 400].into_iter().find(|&end| end >= hashes).unwrap_or(hashes) as f64);
        let edge = |sign: f64| {
            Series::curve("±2σ", range, |l| {
                (jaccard + sign * 2.0 * theory_std(jaccard, 1) / l.sqrt()).clamp(0.0, 1.0)
            })
        };
        let point = |hashes: usize| (hashes as f64, f64::from(self.matches(hashes)) / hashes as f64);
        let name = if hashes > 0 { format!("estimate {:.3}", point(hashes).1) } else { String::new() };
        Chart {
            title: format!("{} of {hashes} match", self.matches(hashes)),
            x: Axis::linear("hashes L", Format::Count),
            y: Axis::linear("estimate", Format::Brief).including(&[0.0, 1.0]),
            series: vec![
                edge(1.0).dashed(),
                edge(-1.0).dashed(),
                Series::theory(format!("J = {jaccard:.3}"), [(range.0, jaccard), (range.1, jaccard)]),
                Series::new(Role::Measured(0), Shape::Line, "", (1..=hashes).map(point)),
                Series::measured(0, name, [point(hashes)]),
            ],
        }
    }

    pub(super) fn describe(&self, step: usize) -> (Vec<Cell>, Finding) {
        let (hashes, jaccard, shared, union) =
            (HASHES[step], self.jaccard(), self.shared(), self.union.len());
        let (matches, first) = (self.matches(hashes), self.order(step)[0]);
        let estimate = f64::from(matches) / hashes as f64;
        let text = match (step, first.within) {
            (0, _) => format!(
                "Words in both sets: {shared}. Words in either: {union}. J = {shared}/{union} = {jaccard:.3} is their Jaccard similarity."
            ),
            (1, _) => format!(
                "A hash gives each word a random number, which shuffles the union. Each word has the same chance, 1 in {union}, to come first."
            ),
            _ if hashes >= 10 => format!(
                "A shared word comes first with chance {shared}/{union}, so the share of matches closes in on J. After {hashes} hashes it is {estimate:.3}, off by {:.3}; in theory σ is {:.3}.",
                (estimate - jaccard).abs(),
                theory_std(jaccard, hashes),
            ),
            (_, [true, true]) => format!(
                "“{}” is first in the union and lies in both sets, so it is first in each of them: a match.",
                first.text
            ),
            (_, [in_a, _]) => {
                let (has, lacks) = if in_a { ("A", "B") } else { ("B", "A") };
                format!(
                    "“{}” is first in the union but lies only in {has}, so {lacks} must start with another word: no match.",
                    first.text
                )
            }
        };
        (row![shared, union, jaccard, hashes, matches, estimate, first.text.as_str()], Finding::informs(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signatures_match_exactly_when_the_first_word_of_the_union_is_shared() {
        for seed in 0..20 {
            let shuffles = Shuffles::new(&[], seed).unwrap();
            assert_eq!(shuffles.jaccard(), 3.0 / 8.0);
            for step in 2..STEPS {
                assert_eq!(shuffles.tally(step).last(), Some(shuffles.order(step)[0].is_shared()));
            }
        }
    }
}
