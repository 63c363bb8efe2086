//! Where the parsers put documents: it notes their places, and sends them on in batches.

use std::fs::File;
use std::io::Seek;
use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::bytes::Bytes;
use super::documents::{Body, Documents, Spot};
use super::error::{Cause, Fault, Halt, Place, ReadError};
use super::ids::Ids;
use super::outline::{Outline, Shape};
use super::part::Part;
use super::source::Source;
use super::stamp::StampedFile;
use super::summary::{Skip, Summary};
use super::text::RECORD_LIMIT;

/// Small enough to stay in cache on its way to the shingler, and to be shingled within a frame.
const BATCH_BYTES: u64 = 1 << 19;

/// The memory for the spans of records. They are read again in order, so a file serves as well.
const SPAN_BYTES: u64 = 1 << 20;

/// How far reading has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// The documents so far.
    pub documents: u64,
    /// The memory that their ids take.
    pub id_bytes: u64,
    /// The share of the input that has been read, if its length is known.
    pub share: Option<f64>,
}

pub enum Message {
    Batch(Box<Documents>, Progress),
    End(Box<Result<(Ids, Summary), ReadError>>),
}

/// What a parser makes of one record.
pub struct Parsed<'a> {
    /// Where the record starts.
    pub place: Place,
    pub body: Body<'a>,
    pub id: Option<&'a str>,
    pub note: Option<&'a str>,
    /// Where the body stands whole, by [`Text::offset`](super::text::Text::offset).
    pub spot: Option<Spot>,
    /// All that goes if the record does, in a file of [`Shape::Spans`].
    pub span: Range<u64>,
}

impl<'a> Parsed<'a> {
    pub fn new(place: Place, body: Body<'a>) -> Self {
        Self { place, body, id: None, note: None, spot: None, span: 0..0 }
    }
}

pub struct Sink<'a> {
    pub source: &'a Source,
    pub summary: Summary,
    pub ids: Ids,
    /// Whether any document has more than white space.
    pub has_content: bool,
    batch: Documents,
    sender: &'a SyncSender<Message>,
    /// Batches that have been used come back through here.
    spares: (SyncSender<Documents>, Receiver<Documents>),
    file: OpenFile,
    /// The length of the files before the open one, and of all.
    bytes_done: u64,
    pub bytes_in_all: u64,
}

#[derive(Default)]
struct OpenFile {
    name: String,
    length: u64,
    handle: Option<File>,
    records: u64,
    /// The file, if its text can be read again at any place.
    rereadable: Option<Arc<StampedFile>>,
}

impl<'a> Sink<'a> {
    pub fn new(source: &'a Source, mut ids: Ids, sender: &'a SyncSender<Message>) -> Self {
        if source.rereading.is_some() {
            ids.outline = Some(Outline::new(SPAN_BYTES));
        }
        Self {
            source,
            summary: Summary::default(),
            ids,
            has_content: false,
            batch: Documents::default(),
            sender,
            spares: sync_channel(4),
            file: OpenFile::default(),
            bytes_done: 0,
            bytes_in_all: 0,
        }
    }

    pub fn begin_file(&mut self, part: &Part, bytes: Option<&Bytes>) {
        self.bytes_done += self.file.length;
        self.file = OpenFile {
            name: part.name.clone(),
            length: part.length(),
            handle: bytes.and_then(Bytes::handle),
            records: 0,
            rereadable: bytes.and_then(|bytes| bytes.rereadable(self.source.encoding)),
        };
        self.ids.begin_file(&part.name);
        if let Some(outline) = &mut self.ids.outline {
            outline.begin_file(&part.path);
        }
    }

    /// Says how a record is taken out of the open file, if not by its span.
    pub fn set_shape(&mut self, shape: Shape) {
        if let Some(outline) = &mut self.ids.outline {
            outline.set_shape(shape);
        }
    }

    /// The number that the next record has in its file.
    pub fn next_record(&self) -> Place {
        Place::Record(self.file.records + 1)
    }

    #[inline]
    pub fn push(&mut self, Parsed { place, body, id, note, spot, span }: Parsed) -> Result<(), Halt> {
        if body.as_str().len() > RECORD_LIMIT {
            return Err(Cause::TooLarge(RECORD_LIMIT).at(place).into());
        }
        self.file.records += 1;
        self.ids.push(self.file.records, id).map_err(Cause::temporary)?;
        if let Some(outline) = &mut self.ids.outline {
            outline.push(span).map_err(Cause::temporary)?;
        }
        self.batch.push(body);
        if let Some(note) = note {
            self.batch.set_note(note);
        }
        // The files of /proc are longer than they say, and give other text each time.
        if let (Some(file), Some(spot)) = (&self.file.rereadable, spot)
            && spot.end() <= file.stamp.length
        {
            self.batch.set_spot(file, spot);
        }
        self.has_content = self.has_content || !body.as_str().trim_start().is_empty();
        self.summary.limited = self.source.limit == Some(self.ids.len() as u64);
        if self.summary.limited {
            return Err(Halt::Enough);
        }
        if self.batch.bytes() >= BATCH_BYTES { self.send() } else { Ok(()) }
    }

    /// Passes over a broken record if that was asked for. It keeps its number, so that the numbers
    /// of those after it still say where they are.
    pub fn skip_broken(&mut self, fault: Fault) -> Result<(), Halt> {
        if !self.source.skip_bad {
            return Err(Fault { is_skippable: true, ..fault }.into());
        }
        self.file.records += 1;
        self.summary.skip(Skip::Broken, &self.file.name, fault.place);
        Ok(())
    }

    pub fn skip_file(&mut self, reason: Skip) {
        self.summary.skip(reason, &self.file.name, None);
    }

    /// Sends the documents that are waiting, and fails if nobody is there to take them.
    pub fn send(&mut self) -> Result<(), Halt> {
        let progress =
            Progress { documents: self.ids.len() as u64, id_bytes: self.ids.bytes(), share: self.share() };
        let (home, spares) = &self.spares;
        let mut batch = std::mem::replace(&mut self.batch, spares.try_recv().unwrap_or_default());
        // The room for one huge record is not kept.
        if batch.bytes() < 2 * BATCH_BYTES {
            batch.home = Some(home.clone());
        }
        self.sender.send(Message::Batch(Box::new(batch), progress)).map_err(|_| Halt::Enough)
    }

    fn share(&self) -> Option<f64> {
        let position = self.file.handle.as_ref().and_then(|mut handle| handle.stream_position().ok());
        // A small file is closed as soon as it is opened.
        let position = position.or((self.file.length > 0).then_some(self.file.length));
        let of_bytes =
            position.map(|position| (self.bytes_done + position) as f64 / self.bytes_in_all.max(1) as f64);
        let of_limit = self.source.limit.map(|limit| self.ids.len() as f64 / limit as f64);
        of_bytes.into_iter().chain(of_limit).reduce(f64::max)
    }
}
