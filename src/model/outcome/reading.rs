//! An account of the corpus that a result rests on.

use crate::words::{Text, text};

#[derive(Clone, Debug)]
pub struct Reading {
    pub name: Text,
    /// `740 documents, median set 213, none skipped`.
    pub counts: Text,
    /// Sentences on how it was read.
    pub notes: Vec<Text>,
    /// Sentences on what was passed over, and may have been wanted.
    pub warnings: Vec<Text>,
}

impl Reading {
    pub fn headline(&self) -> Text {
        text!("reading-headline", name = &self.name, counts = &self.counts)
    }

    /// With the corpus that this one is checked against.
    #[must_use]
    pub fn against(mut self, other: Self) -> Self {
        self.counts = text!("duplicates-read-against", main = self.counts, other = other.headline());
        self.notes.extend(other.notes);
        self.warnings.extend(other.warnings);
        self
    }

    pub fn remarks(&self) -> impl Iterator<Item = Text> {
        self.warnings.iter().chain(&self.notes).cloned()
    }

    pub fn in_full(&self) -> Text {
        let first = text!("reading-in-full", headline = self.headline());
        Text::sentences(std::iter::once(first).chain(self.remarks()))
    }
}
