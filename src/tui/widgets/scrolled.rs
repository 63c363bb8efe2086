//! How far something is scrolled, which only drawing it can tell.

#[derive(Clone, Copy, Debug, Default)]
pub struct Scrolled {
    pub at: usize,
    /// As far as is known.
    pub most: usize,
    /// In two documents side by side.
    pub next_difference: Option<usize>,
}

impl Scrolled {
    pub fn new(at: usize, most: usize) -> Self {
        Self { at: at.min(most), most, next_difference: None }
    }
}
