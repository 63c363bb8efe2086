//! Undo and redo.

/// The most changes that can be undone.
const DEPTH: usize = 500;

pub struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> History<T> {
    /// Notes the state that a change has just replaced.
    pub fn record(&mut self, before: T) {
        if self.past.len() == DEPTH {
            self.past.remove(0);
        }
        self.past.push(before);
        self.future.clear();
    }

    /// Gives the state to go back to. `present` makes what it replaces, from that state.
    pub fn undo(&mut self, present: impl FnOnce(&T) -> T) -> Option<T> {
        let earlier = self.past.pop()?;
        self.future.push(present(&earlier));
        Some(earlier)
    }

    pub fn redo(&mut self, present: impl FnOnce(&T) -> T) -> Option<T> {
        let later = self.future.pop()?;
        self.past.push(present(&later));
        Some(later)
    }
}
