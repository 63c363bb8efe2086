//! Reading on a thread of its own. The caller can then wait with a time limit, stop and carry on
//! later, and shingle one batch while the next is unpacked. Dropping the reader ends the thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::documents::Documents;
use super::error::{Cause, Fault, ReadError};
use super::formats;
use super::ids::Ids;
use super::own_ids::Spelling;
use super::panics::READING_THREAD;
use super::sink::{Message, Progress, Sink};
use super::source::Source;
use super::summary::Summary;

/// The least and the most bytes of later files that may wait unpacked.
const LEAST_AHEAD: u64 = 8 << 20;
const MOST_AHEAD: u64 = 256 << 20;

pub struct Reader {
    pub source: Source,
    pub progress: Progress,
    messages: Receiver<Message>,
    end: Option<Result<Finished, ReadError>>,
}

pub enum Next {
    /// They are none if none came within a few milliseconds, so a stalled pipe holds nobody up.
    Documents(Documents),
    Finished(Finished),
}

/// What is known only once every document has been read.
#[derive(Clone, Debug)]
pub struct Finished {
    pub ids: Arc<Ids>,
    pub summary: Summary,
}

impl Reader {
    /// The ids take at most `memory` and a few MiB, and the rest of them go to temporary files. Ask
    /// for them with [`Ids::try_get`].
    pub fn open_within(source: Source, spelling: Spelling, memory: u64) -> Self {
        let (sender, messages) = sync_channel(2);
        let copy = source.clone();
        let read = move || {
            let mut sink = Sink::new(&copy, Ids::within(memory), &sender);
            // The ids need this part of their memory only after the last file.
            let ahead = (memory / 3).clamp(LEAST_AHEAD, MOST_AHEAD);
            let outcome = formats::read_all(&mut sink, spelling, ahead).map(|()| (sink.ids, sink.summary));
            let _ = sender.send(Message::End(Box::new(outcome)));
        };
        let started = std::thread::Builder::new().name(READING_THREAD.to_owned()).spawn(read);
        let end = started.err().map(|error| {
            let cause = format!("cannot start a thread to read it ({error}); allow the program more memory");
            Err(of_all(&source, std::io::Error::other(cause).into()))
        });
        Self { source, progress: Progress::default(), messages, end }
    }

    pub fn next(&mut self) -> Result<Next, ReadError> {
        if let Some(end) = &self.end {
            return end.clone().map(Next::Finished);
        }
        self.end = match self.messages.recv_timeout(Duration::from_millis(10)) {
            Ok(Message::Batch(documents, progress)) => {
                self.progress = progress;
                return Ok(Next::Documents(*documents));
            }
            Err(RecvTimeoutError::Timeout) => return Ok(Next::Documents(Documents::default())),
            Ok(Message::End(end)) => Some(end.map(|(ids, summary)| Finished { ids: Arc::new(ids), summary })),
            Err(error) => Some(Err(of_all(&self.source, Cause::Damaged(error.to_string()).into()))),
        };
        self.next()
    }
}

fn of_all(source: &Source, fault: Fault) -> ReadError {
    ReadError { path: source.paths.first().cloned().unwrap_or_default(), fault }
}
