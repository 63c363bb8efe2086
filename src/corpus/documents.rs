//! Documents as they were read, packed so that a million cost a few allocations.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;

use super::stamp::StampedFile;

/// Many strings, end to end in one allocation.
#[derive(Debug, Default)]
pub struct Strings {
    text: String,
    ends: Vec<usize>,
}

impl Strings {
    #[inline]
    pub fn push(&mut self, string: &str) {
        self.push_with(|text| text.push_str(string));
    }

    /// Adds whatever `write` appends.
    pub fn push_with(&mut self, write: impl FnOnce(&mut String)) {
        write(&mut self.text);
        self.ends.push(self.text.len());
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub fn append(&mut self, other: &Self) {
        self.ends.extend(other.ends.iter().map(|end| end + self.text.len()));
        self.text.push_str(&other.text);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub fn bytes(&self) -> u64 {
        (self.text.len() + 8 * self.ends.len()) as u64
    }
}

/// The content of one document.
#[derive(Clone, Copy, Debug)]
pub enum Body<'a> {
    Text(&'a str),
    /// A JSON array, with one item a line, each in JSON.
    Items(&'a str),
}

impl<'a> Body<'a> {
    pub fn as_str(self) -> &'a str {
        let (Self::Text(text) | Self::Items(text)) = self;
        text
    }
}

/// Where in its file a body stands whole.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub start: u64,
    pub length: u32,
    pub form: Form,
}

/// How a file spells a body, between any quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Verbatim,
    JsonString,
    /// With its quotes doubled.
    CsvCell,
}

impl Spot {
    /// None for a length that [`Texts`](super::Texts) has no room to note.
    pub fn new(start: u64, length: usize, form: Form) -> Option<Self> {
        (length < 1 << 28).then_some(Self { start, length: length as u32, form })
    }

    pub fn end(self) -> u64 {
        self.start + u64::from(self.length)
    }
}

#[derive(Debug, Default)]
pub struct Documents {
    bodies: Strings,
    is_items: Vec<bool>,
    /// Up to the last document that has a note.
    notes: Strings,
    /// Up to the last document that has a spot.
    spots: Vec<Option<Spot>>,
    /// The files of the spots, each with the first document that has one there.
    files: Vec<(usize, Arc<StampedFile>)>,
    /// Where it goes when it is dropped, to be filled again. Fresh memory costs a fault for each page.
    pub(super) home: Option<SyncSender<Self>>,
}

impl Drop for Documents {
    fn drop(&mut self) {
        if let Some(home) = self.home.take() {
            self.bodies.clear();
            self.is_items.clear();
            self.notes.clear();
            self.spots.clear();
            self.files.clear();
            let _ = home.try_send(std::mem::take(self));
        }
    }
}

impl Documents {
    #[inline]
    pub fn push(&mut self, body: Body) {
        self.bodies.push(body.as_str());
        self.is_items.push(matches!(body, Body::Items(_)));
    }

    /// Gives the last document a note.
    pub(super) fn set_note(&mut self, note: &str) {
        self.fill_notes(self.len() - 1);
        self.notes.push(note);
    }

    /// Says where the last document can be read again.
    #[inline]
    pub(super) fn set_spot(&mut self, file: &Arc<StampedFile>, spot: Spot) {
        let document = self.len() - 1;
        if !self.files.last().is_some_and(|(_, last)| Arc::ptr_eq(last, file)) {
            self.files.push((document, file.clone()));
        }
        self.spots.resize(document, None);
        self.spots.push(Some(spot));
    }

    /// Adds the bodies and the notes, but not where they can be read again: give `Texts` the batches.
    pub fn append(&mut self, other: &Self) {
        if other.notes.len() > 0 {
            self.fill_notes(self.len());
            self.notes.append(&other.notes);
        }
        self.bodies.append(&other.bodies);
        self.is_items.extend(&other.is_items);
    }

    /// A copy of those whose numbers pass, with their notes.
    pub fn those(&self, passes: impl Fn(usize) -> bool) -> Self {
        let mut those = Self::default();
        for index in (0..self.len()).filter(|&index| passes(index)) {
            those.push(self.body(index));
            if let Some(note) = self.note(index) {
                those.set_note(note);
            }
        }
        those
    }

    /// The next documents, as many as can be shingled within a frame.
    pub fn batch_from(&self, first: usize) -> std::ops::Range<usize> {
        let mut end = first;
        let mut bytes = 0;
        while end < self.len() && bytes < 1 << 20 {
            bytes += self.bodies.get(end).len() + 16;
            end += 1;
        }
        first..end
    }

    fn fill_notes(&mut self, count: usize) {
        while self.notes.len() < count {
            self.notes.push("");
        }
    }

    pub fn len(&self) -> usize {
        self.is_items.len()
    }

    #[inline]
    pub fn body(&self, index: usize) -> Body<'_> {
        let body = self.bodies.get(index);
        if self.is_items[index] { Body::Items(body) } else { Body::Text(body) }
    }

    /// The text of [`Source::note`](super::Source), without space round it. None if the field is
    /// absent, null or blank.
    pub fn note(&self, index: usize) -> Option<&str> {
        if index >= self.notes.len() {
            return None;
        }
        Some(self.notes.get(index).trim()).filter(|note| !note.is_empty())
    }

    pub(super) fn spot(&self, index: usize) -> Option<(&Arc<StampedFile>, Spot)> {
        let spot = (*self.spots.get(index)?)?;
        let (_, file) = &self.files[self.files.partition_point(|&(first, _)| first <= index) - 1];
        Some((file, spot))
    }

    pub fn bytes(&self) -> u64 {
        self.bodies.bytes() + self.notes.bytes() + (self.len() + size_of_val(self.spots.as_slice())) as u64
    }
}
