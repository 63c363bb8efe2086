//! Which stretches of one document another one shares.

use std::ops::Range;

use super::documents::Body;
use super::shingle::{SetRule, hash_item};
use super::words::for_each_placed_word;
use super::{Corpus, Origin, Unit};

/// A stretch of a document that is all shared or all its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub text: String,
    pub shared: bool,
}

impl Passage {
    /// Whether it holds something that the other document lacks, and not only spaces and punctuation.
    pub fn differs(&self) -> bool {
        !self.shared && self.text.chars().any(|c| c.is_alphanumeric() || "+*=<>^$%".contains(c))
    }
}

impl Corpus {
    /// The opening of a document, about `length` bytes of it, marked against another's whole set.
    /// The flag says whether that is all of it.
    pub fn passages(&self, index: usize, against: &[u64], length: usize) -> (Vec<Passage>, bool) {
        let is_shared = |item: u64| against.binary_search(&item).is_ok();
        let item = |text: String, hash| {
            [Passage { text, shared: is_shared(hash) }, Passage { text: " ".into(), shared: false }]
        };
        let Origin::Read(documents, rule, _) = &self.origin else {
            // Hashed items run to twenty digits, of which the last six tell them apart well enough.
            let name = |x: u64| if x >> 32 == 0 { x.to_string() } else { format!("{:06}", x % 1_000_000) };
            let (items, most) = (&self.sets[index], length / 6);
            return (items.iter().take(most).flat_map(|&x| item(name(x), x)).collect(), items.len() <= most);
        };
        let body = documents.body(index);
        let whole = body.as_str();
        let text = &whole[..whole.floor_char_boundary(length)];
        let passages = match body {
            Body::Items(_) => text.lines().flat_map(|line| item(line.to_owned(), hash_item(line))).collect(),
            Body::Text(_) => cut(text, &shared_places(text, *rule, is_shared)),
        };
        (passages, text.len() == whole.len())
    }
}

/// The places in the text that shared shingles cover, in order and merged.
fn shared_places(text: &str, rule: SetRule, is_shared: impl Fn(u64) -> bool) -> Vec<Range<usize>> {
    let SetRule { shingling, signs } = rule;
    let (mut units, mut places) = (Vec::new(), Vec::new());
    for_each_placed_word(text, signs, |word, characters| {
        let (start, end) = (characters[0].start, characters[characters.len() - 1].end);
        shingling.push_units(word, &mut units);
        match shingling.unit {
            Unit::Word => places.push(start..end),
            Unit::Char => {
                // The space before a word takes up none of the text.
                if !places.is_empty() {
                    places.push(start..start);
                }
                places.extend_from_slice(characters);
            }
        }
    });
    let mut shingles = Vec::new();
    shingling.hash_runs(&units, &mut shingles);

    let width = units.len() + 1 - shingles.len();
    let (mut merged, mut covered): (Vec<Range<usize>>, usize) = (Vec::new(), 0);
    for (first, _) in shingles.iter().enumerate().filter(|&(_, &shingle)| is_shared(shingle)) {
        let (start, end) = (places[first].start, places[first + width - 1].end);
        match merged.last_mut() {
            Some(last) if first <= covered || start <= last.end => last.end = last.end.max(end),
            _ => merged.push(start..end.max(start)),
        }
        covered = first + width;
    }
    merged
}

fn cut(text: &str, shared: &[Range<usize>]) -> Vec<Passage> {
    let edges = shared.iter().flat_map(|place| [place.start, place.end]);
    let edges: Vec<usize> = std::iter::once(0).chain(edges).chain([text.len()]).collect();
    let passage = |(number, edge): (usize, &[usize])| Passage {
        text: text[edge[0]..edge[1]].to_owned(),
        shared: number % 2 == 1,
    };
    edges.windows(2).enumerate().map(passage).filter(|passage| !passage.text.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::{Shingler, Shingling};

    fn marked(text: &str, other: &str, shingling: Shingling) -> String {
        let set = Shingler::new(shingling).set(other).to_vec();
        let places =
            shared_places(text, SetRule { shingling, ..SetRule::default() }, |item| set.contains(&item));
        cut(text, &places)
            .into_iter()
            .map(|p| if p.shared { format!("[{}]", p.text) } else { p.text })
            .collect()
    }

    #[test]
    fn shared_shingles_are_marked_in_the_original_text() {
        let words = Shingling::default();
        assert_eq!(
            marked("So: The CAT sat, on a mat", "the cat sat on the mat", words),
            "So: [The CAT sat, on] a mat"
        );
        assert_eq!(marked("今天天气很好。", "明天天气很差", words), "今[天天气很]好。");
        assert_eq!(marked("Minhash", "inhabit", Shingling { width: 3, unit: Unit::Char }), "M[inha]sh");
        assert_eq!(marked("so 9 - 4 = 5…", "9 - 4 = 5", words), "so [9 - 4 = 5]…");
        assert_eq!(
            marked("Die gro\u{ad}ße Straße da", "die GROSSE STRASSE", words),
            "[Die gro\u{ad}ße Straße] da"
        );
        assert_eq!(marked("Fußweg", "Asswe", Shingling { width: 3, unit: Unit::Char }), "Fu[ßwe]g");
        assert_eq!(marked("…", "anything", words), "…");
    }
}
