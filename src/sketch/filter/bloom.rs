//! The Bloom layouts as one kind of filter among others.

use super::interface::{ChangeError, Filter};
use crate::sketch::bloom;

impl Filter for bloom::Filter {
    fn contains(&self, key: u64) -> bool {
        self.contains(key)
    }

    fn contains_each(&self, keys: &[u64], answers: &mut [bool]) {
        self.contains_each(keys, answers);
    }

    fn count_present(&self, keys: &[u64]) -> usize {
        self.count_present(keys)
    }

    fn insert(&mut self, key: u64) -> Result<(), ChangeError> {
        self.insert(key);
        Ok(())
    }
}
