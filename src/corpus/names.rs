//! The names of a corpus's documents, or of a sample of them.

use std::borrow::Cow;
use std::sync::Arc;

use super::ids::Ids;

#[derive(Debug)]
pub(crate) struct Names {
    /// Of every document that was read.
    pub ids: Arc<Ids>,
    /// The places of those that are held, in rising order, unless all are.
    pub sample: Option<Vec<u32>>,
}

impl Names {
    /// A name that its temporary file does not give back is shown as a question mark.
    pub fn get(&self, index: usize) -> Cow<'_, str> {
        let place = self.sample.as_ref().map_or(index, |sample| sample[index] as usize);
        self.ids.try_get(place).unwrap_or("?".into())
    }

    pub fn position(&self, id: &str) -> Option<usize> {
        let place = self.ids.position(id)?;
        self.sample.as_ref().map_or(Some(place), |sample| sample.binary_search(&(place as u32)).ok())
    }
}
