//! Where the parsers put documents: it numbers them, and sends them on in batches.

use std::sync::mpsc::SyncSender;

use super::decode::{DOCUMENT_LIMIT, TOO_LARGE, Unclaimed};
use super::documents::{Body, Documents};
use super::error::{Fault, Halt, ReadError};

/// Small enough to stay in cache on its way to the shingler, and to be shingled within a frame.
const BATCH_BYTES: u64 = 1 << 19;

/// What reading has met, beside the documents themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub documents: u64,
    pub hidden: u64,
    pub binary: u64,
    /// Pipes, dead links and links to folders.
    pub irregular: u64,
    /// Whether reading stopped at `--limit`.
    pub limited: bool,
    /// The share of the input that has been read, if its length is known.
    pub share: Option<f64>,
}

pub struct Batch {
    pub documents: Documents,
    pub tally: Tally,
    pub last: bool,
}

pub struct Sink {
    pub tally: Tally,
    batch: Documents,
    limit: Option<u64>,
    sender: SyncSender<Result<Batch, ReadError>>,
    unclaimed: Unclaimed,
    share: Box<dyn Fn() -> Option<f64>>,
}

impl Sink {
    pub fn new(limit: Option<u64>, sender: SyncSender<Result<Batch, ReadError>>) -> Self {
        let (tally, batch, unclaimed) = Default::default();
        Self { tally, batch, limit, sender, unclaimed, share: Box::new(|| None) }
    }

    /// Says how to tell the share of the input that has been read.
    pub fn watch(&mut self, share: impl Fn() -> Option<f64> + 'static) {
        self.share = Box::new(share);
    }

    /// The counter for a new decoder.
    pub fn unclaimed(&self) -> Unclaimed {
        self.unclaimed.set(0);
        self.unclaimed.clone()
    }

    /// Adds the document that starts on `line`. Without an id, its number is its id.
    pub fn push(&mut self, line: u64, id: Option<&str>, body: Body) -> Result<(), Halt> {
        if body.as_str().len() > DOCUMENT_LIMIT {
            return Err(Fault::at(line, TOO_LARGE).into());
        }
        self.unclaimed.set(0);
        self.tally.documents += 1;
        match id.filter(|id| !id.is_empty()) {
            Some(id) => self.batch.push(id, body),
            None => self.batch.push(&self.tally.documents.to_string(), body),
        }
        self.tally.limited = self.limit == Some(self.tally.documents);
        if self.tally.limited || self.batch.bytes() >= BATCH_BYTES && !self.send(false) {
            return Err(Halt::Enough);
        }
        Ok(())
    }

    pub fn finish(mut self, outcome: Result<(), ReadError>) {
        match outcome {
            Ok(()) => _ = self.send(true),
            Err(error) => _ = self.sender.send(Err(error)),
        }
    }

    /// Whether anyone was there to take the batch.
    fn send(&mut self, last: bool) -> bool {
        self.tally.share = self.limit.map(|limit| self.tally.documents as f64 / limit as f64);
        self.tally.share = self.tally.share.into_iter().chain((self.share)()).reduce(f64::max);
        self.sender
            .send(Ok(Batch { documents: std::mem::take(&mut self.batch), tally: self.tally, last }))
            .is_ok()
    }
}
