//! Two documents side by side. Their shared passages are found only for the lines that are shown.

use std::borrow::Cow;
use std::sync::Arc;

use crate::corpus::{Corpus, Passage};
use crate::words::width::is_attached;
use crate::words::{Key, layout};

#[derive(Clone, Debug)]
pub struct Comparison {
    /// The corpus of each of the two.
    pub corpora: [Arc<Corpus>; 2],
    pub pair: [usize; 2],
    pub jaccard: f64,
    /// What the two are to the pane, such as a missed pair.
    pub kind: Key,
}

/// The lines above a window are marked again for each frame, so there is a limit to them.
const MOST_LINES: usize = 1024;

/// Shown above a difference.
const CONTEXT: usize = 1;

/// Some lines of both documents.
pub struct Window {
    pub sides: [Vec<Vec<Passage>>; 2],
    pub top: usize,
    /// As far as is known.
    pub last_top: usize,
    /// The top at which the next difference is in view.
    pub next_difference: Option<usize>,
}

impl Comparison {
    pub fn id(&self, side: usize) -> String {
        self.corpora[side].id(self.pair[side])
    }

    /// The window from line `top`, or else the first that has a difference well in view.
    pub fn window(
        &self,
        top: Option<usize>,
        (width, height): (usize, usize),
        show: fn(&str) -> Cow<str>,
    ) -> Window {
        let mut count = top.unwrap_or(0) + 2 * height.max(1);
        loop {
            let sides = [0, 1].map(|side| self.lines(side, width, count, show));
            let length = sides[0].len().max(sides[1].len());
            let differs = |line: &usize| {
                sides.iter().filter_map(|side| side.get(*line)).flatten().any(Passage::differs)
            };
            let last_top = length.saturating_sub(height).min(MOST_LINES);
            let first = (0..length).find(differs).filter(|&line| line + 2 > height);
            let top = top.or(first.map(|line| line.saturating_sub(CONTEXT))).unwrap_or(0).min(last_top);
            let next =
                (top + height..length).find(differs).map(|line| line.saturating_sub(CONTEXT).min(last_top));
            if next.is_some() || length < count || count >= MOST_LINES {
                let sides = sides.map(|side| side.into_iter().skip(top).take(height).collect());
                return Window { sides, top, last_top, next_difference: next.filter(|&next| next > top) };
            }
            count = (4 * count).min(MOST_LINES);
        }
    }

    /// At least the first `count` lines of one side, if it has so many, flowed to `width` columns.
    /// `show` makes the text fit for where it is going.
    fn lines(
        &self,
        side: usize,
        width: usize,
        count: usize,
        show: fn(&str) -> Cow<str>,
    ) -> Vec<Vec<Passage>> {
        let other = &self.corpora[1 - side].sets[self.pair[1 - side]];
        // A column takes up to three bytes, and the rest allows for runs of white space.
        let (passages, whole) = self.corpora[side].passages(self.pair[side], other, 4 * width * count);
        let (mut flowed, mut shared) = (String::new(), Vec::new());
        for passage in passages {
            for c in show(&passage.text).chars().map(|c| if c.is_whitespace() { ' ' } else { c }) {
                if c != ' ' || !(flowed.is_empty() || flowed.ends_with(' ')) {
                    flowed.push(c);
                    // An accent that was marked apart from its letter would not be drawn on it.
                    let of_letter = shared.last().copied().filter(|_| is_attached(c));
                    shared.resize(flowed.len(), of_letter.unwrap_or(passage.shared));
                }
            }
        }
        if !whole {
            flowed.push('…');
        }
        shared.resize(flowed.len(), false);

        let mut at = 0;
        let mark = |line: String| {
            at += flowed[at..].find(&line).unwrap_or(0);
            let runs = shared[at..at + line.len()].chunk_by(|a, b| a == b);
            let passage = |run: &[bool]| {
                at += run.len();
                Passage { text: flowed[at - run.len()..at].to_owned(), shared: run[0] }
            };
            runs.map(passage).collect()
        };
        layout::wrapped(&flowed, width).into_iter().map(mark).collect()
    }
}
