//! Reading on a thread of its own. The caller can then wait with a time limit, stop and carry on
//! later, and shingle one batch while the next is unpacked. Dropping the reader ends the thread.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::error::{Fault, ReadError};
use super::sink::{Batch, Sink, Tally};
use super::{Documents, Source};

pub struct Reader {
    pub source: Source,
    pub tally: Tally,
    batches: Receiver<Result<Batch, ReadError>>,
    end: Option<Result<(), ReadError>>,
}

impl Reader {
    pub fn open(source: Source) -> Self {
        let (sender, batches) = sync_channel(2);
        let read = source.clone();
        std::thread::spawn(move || {
            let mut sink = Sink::new(read.limit, sender);
            let outcome = read.read(&mut sink);
            sink.finish(outcome);
        });
        Self { source, tally: Tally::default(), batches, end: None }
    }

    /// The next documents, or `None` after the last. They are empty if none came within a few
    /// milliseconds, so that a stalled pipe cannot hold the caller up.
    pub fn next(&mut self) -> Result<Option<Documents>, ReadError> {
        if let Some(end) = &self.end {
            return end.clone().map(|()| None);
        }
        let error = match self.batches.recv_timeout(Duration::from_millis(10)) {
            Ok(Ok(Batch { documents, tally, last })) => {
                (self.tally, self.end) = (tally, last.then_some(Ok(())));
                return Ok(Some(documents));
            }
            Err(RecvTimeoutError::Timeout) => return Ok(Some(Documents::default())),
            Ok(Err(error)) => error,
            Err(RecvTimeoutError::Disconnected) => Fault::new("reading broke off").in_file(&self.source.path),
        };
        self.end = Some(Err(error.clone()));
        Err(error)
    }
}
