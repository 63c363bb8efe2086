//! Two texts, and each place of the window that slides over them.

use std::ops::Range;

use crate::corpus::{Shingling, Unit};
use crate::panes::common::sentences::words_of;
use crate::words::{Text, text};

const MOST_CHARACTERS: usize = 200;

#[derive(Clone, Debug)]
pub struct Window {
    /// 0 for A and 1 for B.
    pub side: usize,
    pub units: Range<usize>,
    pub shingle: String,
}

#[derive(Clone, Debug)]
pub struct Windows {
    pub shingling: Shingling,
    /// Each text's words, or its characters.
    pub units: [Vec<String>; 2],
    /// Step n has seen the first n of these.
    pub all: Vec<Window>,
}

/// A distinct shingle, and whether it is in A, and in B.
pub type Member<'a> = (&'a str, [bool; 2]);

impl Windows {
    pub fn new(texts: &[String; 2], shingling: Shingling) -> Result<Self, Text> {
        let units = [units_of(&texts[0], shingling.unit)?, units_of(&texts[1], shingling.unit)?];
        let joint = if shingling.unit == Unit::Word { " " } else { "" };
        let mut all = Vec::new();
        for (side, units) in units.iter().enumerate() {
            // A text that is shorter than the window is one shingle.
            let width = shingling.width.min(units.len());
            for (start, run) in units.windows(width).enumerate() {
                all.push(Window { side, units: start..start + width, shingle: run.join(joint) });
            }
        }
        Ok(Self { shingling, units, all })
    }

    pub fn window(&self, step: usize) -> Option<&Window> {
        self.all.get(step.checked_sub(1)?)
    }

    /// The union so far, in the order of first sight.
    pub fn union(&self, step: usize) -> Vec<Member<'_>> {
        let mut union: Vec<Member> = Vec::new();
        for window in self.all.iter().take(step) {
            match union.iter_mut().find(|(shingle, _)| *shingle == window.shingle) {
                Some((_, within)) => within[window.side] = true,
                None => union.push((&window.shingle, [window.side == 0, window.side == 1])),
            }
        }
        union
    }
}

pub fn count(union: &[Member], is_counted: impl Fn([bool; 2]) -> bool) -> usize {
    union.iter().filter(|&&(_, within)| is_counted(within)).count()
}

/// Characters have a visible mark for the space between two words.
fn units_of(text: &str, unit: Unit) -> Result<Vec<String>, Text> {
    let words: Vec<String> = words_of(text)?.into_iter().map(|(word, _)| word).collect();
    let characters: Vec<String> = words.join("·").chars().map(String::from).collect();
    match unit {
        Unit::Word => Ok(words),
        Unit::Char if characters.len() <= MOST_CHARACTERS => Ok(characters),
        Unit::Char => Err(text!("walk-shingles-long", most = MOST_CHARACTERS)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::Shingler;
    use crate::sketch::set::shared;

    #[test]
    fn the_sets_are_those_that_the_library_makes() {
        let pairs = [
            ["To be, or not to be", "not to BE missed"],
            ["小猫坐在垫子上", "小猫躺在垫子上"],
            ["a", "a b a b"],
        ];
        for texts in pairs {
            for (width, unit) in
                [(1, Unit::Word), (2, Unit::Word), (3, Unit::Word), (2, Unit::Char), (5, Unit::Char)]
            {
                let shingling = Shingling { width, unit };
                let [a, b] = texts.map(|text| Shingler::new(shingling).set(text).to_vec());
                let windows = Windows::new(&texts.map(str::to_owned), shingling).unwrap();
                let union = windows.union(usize::MAX);
                let sizes =
                    [count(&union, |[a, _]| a), count(&union, |[_, b]| b), count(&union, |[a, b]| a && b)];
                assert_eq!(sizes, [a.len(), b.len(), shared(&a, &b)], "{texts:?} {shingling:?}");
            }
        }
    }
}
