//! Every document's body, to be read again in any order, within a bound on memory.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::documents::{Body, Documents, Form};
use super::error::{Fault, ReadError};
use super::formats::unescape;
use super::spool::{Spool, read_at};
use super::stamp::StampedFile;
use super::window::Window;

/// So many bytes of the first bodies stay in memory, so that a small corpus is never read twice.
const HELD: u64 = 8 << 20;

/// So many files stay open. A thread opens any other when it needs it.
const OPEN_FILES: usize = 16;

/// A body that stands whole in a plain UTF-8 file is read from there again. Any other is copied.
#[derive(Debug)]
pub struct Texts {
    /// Tells a [`TextBuffer`] whether what it holds is of these texts.
    serial: u64,
    held: String,
    most_held: usize,
    copies: Spool,
    /// A [`Location`] for each document.
    locations: Spool,
    files: Vec<Reread>,
    open_files: AtomicUsize,
}

#[derive(Debug)]
struct Reread {
    file: Arc<StampedFile>,
    handle: OnceLock<Arc<File>>,
}

/// One thread's scratch space for [`Texts::get`]. While documents are asked for in order, it reads
/// ahead, so use one for each such series.
#[derive(Debug, Default)]
pub struct TextBuffer {
    serial: u64,
    locations: Window,
    copies: Window,
    file: Option<(usize, Arc<File>)>,
    written: Window,
    unescaped: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Location {
    store: Store,
    start: u64,
    length: usize,
    is_items: bool,
}

#[derive(Clone, Copy)]
enum Store {
    Held,
    Copies,
    File(usize, Form),
}

impl Texts {
    pub fn new(memory: u64) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(1);
        let most_held = HELD.min(memory / 4);
        let rest = memory - most_held;
        Self {
            serial: MADE.fetch_add(1, Ordering::Relaxed),
            held: String::new(),
            most_held: most_held as usize,
            copies: Spool::new(rest / 2),
            locations: Spool::new(rest / 2),
            files: Vec::new(),
            open_files: AtomicUsize::new(0),
        }
    }

    pub fn len(&self) -> usize {
        (self.locations.len() / size_of::<Packed>() as u64) as usize
    }

    /// The memory that they take.
    #[cfg(test)]
    pub fn bytes(&self) -> u64 {
        let files = self.files.len() * (size_of::<Reread>() + size_of::<StampedFile>());
        (self.held.len() + files) as u64 + self.copies.bytes() + self.locations.bytes()
    }

    /// Adds the documents of a batch, from any reader.
    pub fn append(&mut self, batch: &Documents) -> Result<(), ReadError> {
        let mut locations = Vec::with_capacity(batch.len());
        for index in 0..batch.len() {
            locations.push(self.store(batch, index).map_err(ReadError::temporary)?.pack());
        }
        self.locations.append(&locations).map_err(ReadError::temporary)?;
        Ok(())
    }

    fn store(&mut self, batch: &Documents, index: usize) -> io::Result<Location> {
        let body = batch.body(index);
        let text = body.as_str();
        let is_items = matches!(body, Body::Items(_));
        if self.held.len() + text.len() <= self.most_held {
            let start = self.held.len() as u64;
            self.held.push_str(text);
            return Ok(Location { store: Store::Held, start, length: text.len(), is_items });
        }
        self.most_held = self.held.len();
        let Some((file, spot)) = batch.spot(index) else {
            let start = self.copies.append(text.as_bytes())?;
            return Ok(Location { store: Store::Copies, start, length: text.len(), is_items });
        };
        if !self.files.last().is_some_and(|last| Arc::ptr_eq(&last.file, file)) {
            self.files.push(Reread { file: file.clone(), handle: OnceLock::new() });
        }
        let store = Store::File(self.files.len() - 1, spot.form);
        Ok(Location { store, start: spot.start, length: spot.length as usize, is_items })
    }

    pub fn get<'a>(&'a self, document: usize, buffer: &'a mut TextBuffer) -> Result<Body<'a>, ReadError> {
        if buffer.serial != self.serial {
            *buffer = TextBuffer { serial: self.serial, ..TextBuffer::default() };
        }
        let packed = buffer.locations.value_of(&self.locations, document).map_err(ReadError::temporary)?;
        let Location { store, start, length, is_items } = Location::unpack(packed);
        let text = match store {
            Store::Held => &self.held[start as usize..][..length],
            Store::Copies => buffer
                .copies
                .bytes_of(&self.copies, start, length)
                .and_then(text_of)
                .map_err(ReadError::temporary)?,
            Store::File(number, form) => self.reread(number, start, length, form, buffer)?,
        };
        Ok(if is_items { Body::Items(text) } else { Body::Text(text) })
    }

    fn reread<'a>(
        &self,
        number: usize,
        start: u64,
        length: usize,
        form: Form,
        buffer: &'a mut TextBuffer,
    ) -> Result<&'a str, ReadError> {
        let Reread { file, handle: shared } = &self.files[number];
        let handle = match &mut buffer.file {
            Some((open, handle)) if *open == number => &*handle,
            last => {
                buffer.written.forget();
                let handle = shared.get().map_or_else(|| file.open(), |handle| Ok(handle.clone()))?;
                if shared.get().is_none() && self.open_files.fetch_add(1, Ordering::Relaxed) < OPEN_FILES {
                    let _ = shared.set(handle.clone());
                }
                &last.insert((number, handle)).1
            }
        };
        let fill = |start, bytes: &mut [u8]| read_at(handle, bytes, start);
        match buffer.written.read(start, length, file.stamp.length, fill).and_then(text_of) {
            Ok(written) => Ok(unescape(written, form, &mut buffer.unescaped)),
            Err(error) if matches!(error.kind(), ErrorKind::UnexpectedEof | ErrorKind::InvalidData) => {
                Err(file.changed())
            }
            Err(error) => Err(Fault::from(error).in_file(&file.path)),
        }
    }

    /// Fails if a file that bodies are read from again is no longer as it was when it was opened.
    /// Neither the first reading nor what [`get`](Self::get) gave can be trusted before this.
    pub fn check_unchanged(&self) -> Result<(), ReadError> {
        self.files.par_iter().find_map_first(|reread| reread.file.check_unchanged().err()).map_or(Ok(()), Err)
    }
}

fn text_of(bytes: &[u8]) -> io::Result<&str> {
    simdutf8::basic::from_utf8(bytes).map_err(|_| ErrorKind::InvalidData.into())
}

/// The start; then 32 bits of the file's number, 28 of the length, 3 for the store and 1 for items.
type Packed = [u64; 2];

impl Location {
    fn pack(self) -> Packed {
        let (file, store) = match self.store {
            Store::Held => (0, 0),
            Store::Copies => (0, 1),
            Store::File(file, Form::Verbatim) => (file, 2),
            Store::File(file, Form::JsonString) => (file, 3),
            Store::File(file, Form::CsvCell) => (file, 4),
        };
        [self.start, (file as u64) << 32 | (self.length as u64) << 4 | store << 1 | u64::from(self.is_items)]
    }

    fn unpack([start, rest]: Packed) -> Self {
        let file = (rest >> 32) as usize;
        let store = match rest >> 1 & 7 {
            0 => Store::Held,
            1 => Store::Copies,
            2 => Store::File(file, Form::Verbatim),
            3 => Store::File(file, Form::JsonString),
            _ => Store::File(file, Form::CsvCell),
        };
        Self { store, start, length: (rest as u32 >> 4) as usize, is_items: rest & 1 == 1 }
    }
}
