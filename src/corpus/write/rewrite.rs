//! One input file, written again without its dropped records.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use encoding_rs::Encoding;

use super::cutter::Cutter;
use super::error::Failure;
use super::packer::Packer;
use super::parquet;
use crate::corpus::bytes::Bytes;
use crate::corpus::error::{Cause, Fault};
use crate::corpus::formats::{ListCuts, object_cuts};
use crate::corpus::ids::Ids;
use crate::corpus::outline::{Outline, OutlinedFile, Shape};
use crate::corpus::source::Source;
use crate::corpus::spool::read_at;
use crate::corpus::window::Window;

/// What is the same for every file.
pub struct Selection<'a> {
    pub source: &'a Source,
    pub ids: &'a Ids,
    pub outline: &'a Outline,
    pub is_dropped: &'a (dyn Fn(usize) -> bool + Sync),
}

pub struct Rewrite<'a> {
    pub input: Arc<File>,
    pub length: u64,
    pub output: &'a File,
    /// Given the share of this file that is done, it says whether to go on.
    pub report: &'a dyn Fn(f64) -> Result<(), Failure>,
}

impl Rewrite<'_> {
    /// A file that loses nothing is not even unpacked.
    pub fn copy(&self) -> Result<(), Failure> {
        let (input, position) = self.open_input();
        let check = || (self.report)(position.load(Relaxed) as f64 / self.length.max(1) as f64);
        Cutter::new(input, Packer::new(self.output, None).map_err(Failure::Writing)?, &check).finish()
    }

    pub fn without_dropped(&self, file: &OutlinedFile, selection: &Selection) -> Result<(), Failure> {
        let Selection { source, ids, outline, is_dropped } = selection;
        let (input, position) = self.open_input();
        let bytes = Bytes::unpack(input)?;
        let output = Packer::new(self.output, bytes.packing).map_err(Failure::Writing)?;
        let documents = file.documents.clone().filter(|&document| is_dropped(document));
        let records =
            documents.clone().map(|document| Ok(ids.try_place(document).map_err(|error| error.fault)?.1));
        let text = || Ok::<_, Fault>(Bytes::unpack(self.open_input().0)?.into_text(source.encoding));
        match file.shape {
            Shape::Whole => return output.finish().map_err(Failure::Writing),
            Shape::Parquet => {
                let unpacked = match bytes.packing {
                    Some(_) => bytes.into_unpacked_file()?,
                    None => self.input.try_clone().map_err(Fault::from)?,
                };
                return parquet::rewrite(unpacked, output, records, self.report);
            }
            Shape::Spans | Shape::JsonList | Shape::JsonObject => {}
        }

        let (encoding, mark) = Encoding::for_bom(&bytes.head).unwrap_or((source.encoding, 0));
        let check = || (self.report)(position.load(Relaxed) as f64 / self.length.max(1) as f64);
        let mut cutter = Cutter::new(bytes.into_reader(), output, &check);
        cutter.decode_as(encoding, mark)?;
        match file.shape {
            Shape::JsonList => {
                let mut list = ListCuts::new(text()?)?;
                for record in records {
                    cutter.cut(list.drop_record(record?)?)?;
                }
            }
            Shape::JsonObject => {
                let records: Vec<u64> = records.collect::<Result<_, Failure>>()?;
                for cut in object_cuts(text()?, source.text_fields()[0], &records)? {
                    cutter.cut(cut)?;
                }
            }
            _ => {
                let mut window = Window::default();
                for document in documents {
                    cutter.cut(outline.span(document, &mut window).map_err(Cause::temporary)?)?;
                }
            }
        }
        cutter.finish()
    }

    /// The input from its start, and a view of how far it has been read.
    fn open_input(&self) -> (Box<dyn Read + Send>, Arc<AtomicU64>) {
        let position = Arc::new(AtomicU64::new(0));
        (
            Box::new(Cursor { file: self.input.clone(), length: self.length, position: position.clone() }),
            position,
        )
    }
}

/// Several of these can go through one open file.
struct Cursor {
    file: Arc<File>,
    length: u64,
    position: Arc<AtomicU64>,
}

impl Read for Cursor {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let start = self.position.load(Relaxed);
        let count = (self.length - start).min(bytes.len() as u64);
        read_at(&self.file, &mut bytes[..count as usize], start)?;
        self.position.store(start + count, Relaxed);
        Ok(count as usize)
    }
}
