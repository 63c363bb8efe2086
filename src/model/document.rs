//! A parameter whose value is the id of a document.

use std::sync::Arc;

use super::param::{Direction, Invalid, Spec};
use crate::corpus::Corpus;
use crate::words::{Text, text};

/// The parameter, the documents that it may name, and the one that it named in a run.
#[derive(Clone, Debug)]
pub struct NamedDocument {
    pub spec: &'static Spec,
    pub corpus: Arc<Corpus>,
    pub index: usize,
}

impl NamedDocument {
    /// The document that the id names: exactly, or else in another letter case.
    pub fn find(spec: &'static Spec, corpus: &Corpus, id: &str) -> Result<usize, Invalid> {
        let loosely = || {
            let best = corpus.suggest(id, 1).pop().filter(|best| best.to_lowercase() == id.to_lowercase())?;
            corpus.position(&best)
        };
        let reason = match corpus.position(id).or_else(loosely) {
            Some(index) if !corpus.sets[index].is_empty() => return Ok(index),
            Some(_) => text!("document-empty", id = Text::user(id)),
            None => unknown(corpus, id),
        };
        Err(Invalid { spec, reason })
    }

    pub fn id(&self) -> String {
        self.corpus.id(self.index)
    }

    /// The id of the next document that has words. It counts from the id that is `given`, which a
    /// held key keeps ahead of the one on show.
    pub fn step(&self, given: Option<&str>, direction: Direction) -> Option<String> {
        let sets = &self.corpus.sets;
        let mut index = given.and_then(|id| self.corpus.position(id)).unwrap_or(self.index);
        for _ in 0..sets.len() {
            index = direction.cycle(index, sets.len());
            if !sets[index].is_empty() {
                return Some(self.corpus.id(index));
            }
        }
        None
    }
}

fn unknown(corpus: &Corpus, id: &str) -> Text {
    let mut like = corpus.suggest(id, 4);
    if like.is_empty() {
        like = corpus.suggest("", 3);
    }
    if like.is_empty() {
        return text!("document-unknown", id = Text::user(id));
    }
    text!("document-unknown-try", id = Text::user(id), others = Text::or(like.iter().map(Text::user)))
}
