//! What is kept from one run to the next, so that turning a parameter redoes only what it changes.

use std::any::Any;
use std::sync::Arc;

use super::data::Data;
use super::{Pane, Stop};

#[derive(Default)]
pub struct Cache {
    /// The corpus, which all panes share.
    pub data: Data,
    /// Whatever the present pane keeps. It goes when the pane is left.
    kept: Option<Box<dyn Any + Send>>,
    pane: Option<&'static str>,
}

impl Cache {
    /// Frees what another pane kept.
    pub fn enter(&mut self, pane: Option<&Pane>) {
        let name = pane.map(|pane| pane.name);
        if self.pane != name {
            (self.pane, self.kept) = (name, None);
        }
    }

    pub(super) fn kept<T: Any + Send + Default>(&mut self) -> &mut T {
        self.kept.take_if(|kept| !kept.is::<T>());
        self.kept.get_or_insert_with(|| Box::new(T::default())).downcast_mut().expect("just made a T")
    }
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
        let kept = self.0.take().filter(|(old, _)| *old == key);
        let entry = kept.map_or_else(|| compute().map(|value| (key, value)), Ok)?;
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
