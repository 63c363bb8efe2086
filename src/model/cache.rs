//! What is kept from one run to the next, so that turning a parameter redoes only what it changes.

use std::any::Any;
use std::sync::Arc;

use super::stop::Stop;
use super::versus::Finished;

type Slot = Option<Box<dyn Any + Send>>;

#[derive(Default)]
pub struct Cache {
    /// How often the user has asked for the corpus to be read anew.
    rereadings: u64,
    pub(super) finished: Finished,
    /// One of each type.
    shared: Vec<Slot>,
    kept: Slot,
    /// The name of the pane whose things are kept.
    owner: Option<&'static str>,
}

impl Cache {
    pub fn rereadings(&self) -> u64 {
        self.rereadings
    }

    pub fn catch_up(&mut self, rereadings: u64) {
        if self.rereadings != rereadings {
            self.rereadings = rereadings;
            self.finished = Finished::default();
        }
    }

    /// Frees what another pane kept.
    pub fn enter(&mut self, pane: Option<&'static str>) {
        if self.owner != pane {
            self.owner = pane;
            self.kept = None;
        }
    }

    /// What outlasts a pane: the corpus, and whatever else may have come through a pipe.
    pub fn shared<T: Any + Send + Default>(&mut self) -> &mut T {
        let place = self.shared.iter().position(|slot| slot.as_ref().is_some_and(|held| held.is::<T>()));
        let place = place.unwrap_or_else(|| {
            self.shared.push(None);
            self.shared.len() - 1
        });
        filled(&mut self.shared[place])
    }

    /// Whatever the present pane keeps. It goes when the pane is left.
    pub fn kept<T: Any + Send + Default>(&mut self) -> &mut T {
        filled(&mut self.kept)
    }
}

fn filled<T: Any + Send + Default>(slot: &mut Slot) -> &mut T {
    slot.take_if(|held| !held.is::<T>());
    slot.get_or_insert_with(|| Box::new(T::default())).downcast_mut().expect("just made a T")
}

/// The last value that was computed, with the inputs that it came from.
pub struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(&mut self, key: K, compute: impl FnOnce() -> Result<V, Stop>) -> Result<&mut V, Stop> {
        // The old value goes first, so that two large ones are never held at once.
        let entry = match self.0.take().filter(|(old, _)| *old == key) {
            Some(kept) => kept,
            None => (key, compute()?),
        };
        Ok(&mut self.0.insert(entry).1)
    }
}

/// A key that equals only itself, however large it is.
pub struct Same<T>(pub Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
