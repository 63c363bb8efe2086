//! Files are opened and unpacked on other threads, ahead of the one that parses them in order.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use super::bytes::{Bytes, HEAD};
use super::error::Fault;
use super::guess;
use super::panics::READING_THREAD;
use super::part::Part;
use super::source::Source;

/// The parser keeps up with no more, and each unpacker has its window.
const MOST_THREADS: usize = 4;

/// One thread opens small files until it has so many, or so many bytes.
const GROUP_FILES: usize = 512;
const GROUP_BYTES: u64 = 1 << 20;

const BLOCK: usize = 256 << 10;

/// Blocks that have been read, to be filled again. Fresh memory costs a fault for each page.
type Spares = Arc<Mutex<Vec<Vec<u8>>>>;

type Opened = Result<Bytes, Fault>;

/// Gives the bytes of each part in turn.
pub struct Ahead<'a> {
    source: &'a Source,
    /// Those that no task has yet.
    parts: &'a [Part],
    threads: usize,
    /// How many blocks a thread may unpack ahead.
    blocks: usize,
    spares: Spares,
    tasks: VecDeque<Task<'a>>,
    ready: std::vec::IntoIter<Opened>,
}

struct Task<'a> {
    parts: &'a [Part],
    /// None if they are left to the parser's thread.
    opened: Option<Receiver<Vec<Opened>>>,
}

impl<'a> Ahead<'a> {
    /// About `memory` bytes may wait unpacked.
    pub fn new(source: &'a Source, parts: &'a [Part], memory: u64) -> Self {
        let threads = if parts.len() > 1 { rayon::current_num_threads().min(MOST_THREADS) } else { 1 };
        let blocks = (memory / (threads * BLOCK) as u64) as usize;
        Self {
            source,
            parts,
            threads,
            blocks,
            spares: Spares::default(),
            tasks: VecDeque::new(),
            ready: Vec::new().into_iter(),
        }
    }

    fn start_task(&mut self) {
        let is_packed = |part: &Part| guess::named_packing(&part.path).is_some();
        // A pipe is opened only in its turn.
        let is_file = |part: &Part| {
            part.metadata.as_ref().is_some_and(std::fs::Metadata::is_file)
                && self.source.copy_of(&part.path).is_none()
        };
        let mut bytes = 0;
        let joins_group = |part: &&Part| {
            bytes += part.length();
            self.threads > 1
                && is_file(part)
                && !is_packed(part)
                && part.length() < HEAD
                && bytes < GROUP_BYTES
        };
        let small = self.parts.iter().take(GROUP_FILES).take_while(joins_group).count();
        let (parts, rest) = self.parts.split_at(small.max(1));
        self.parts = rest;

        let is_worth_a_thread = small > 1 || (self.threads > 1 && is_file(&parts[0]) && is_packed(&parts[0]));
        let opened = if is_worth_a_thread { self.spawn(parts) } else { None };
        self.tasks.push_back(Task { parts, opened });
    }

    fn spawn(&self, parts: &[Part]) -> Option<Receiver<Vec<Opened>>> {
        let paths: Vec<PathBuf> = parts.iter().map(|part| part.path.clone()).collect();
        let (sender, receiver) = sync_channel(1);
        let (blocks, spares) = (self.blocks, self.spares.clone());
        let open = move || open_all(&paths, blocks, &spares, &sender);
        std::thread::Builder::new().name(READING_THREAD.to_owned()).spawn(open).ok().map(|_| receiver)
    }
}

impl Iterator for Ahead<'_> {
    type Item = Opened;

    fn next(&mut self) -> Option<Opened> {
        if let Some(opened) = self.ready.next() {
            return Some(opened);
        }
        let threads = self.threads;
        // A group of small files is soon done, so some more wait, and no core is idle between them.
        let depth = |tasks: &VecDeque<Task>| match tasks.back() {
            Some(last) if last.parts.len() > 1 => 2 * threads,
            _ => threads,
        };
        while self.tasks.len() < depth(&self.tasks) && !self.parts.is_empty() {
            self.start_task();
        }
        let task = self.tasks.pop_front()?;
        let open = |part: &Part| {
            self.source.copy_of(&part.path).map_or_else(|| Bytes::open(&part.path), Bytes::open_copy)
        };
        let opened = task.opened.and_then(|opened| opened.recv().ok());
        self.ready = opened.unwrap_or_else(|| task.parts.iter().map(open).collect()).into_iter();
        self.ready.next()
    }
}

/// A lone file is also unpacked, until nobody listens.
fn open_all(paths: &[PathBuf], blocks: usize, spares: &Spares, sender: &SyncSender<Vec<Opened>>) {
    let mut opened: Vec<Opened> = paths.iter().map(|path| Bytes::open(path)).collect();
    let [Ok(bytes)] = &mut opened[..] else {
        let _ = sender.send(opened);
        return;
    };
    let (block_sender, receiver) = sync_channel(blocks);
    let mut rest = bytes.replace_rest(Box::new(Blocks {
        receiver,
        spares: spares.clone(),
        block: Cursor::default(),
        has_ended: false,
    }));
    let _ = sender.send(opened);
    loop {
        let spare = spares.lock().ok().and_then(|mut spares| spares.pop());
        let mut block = spare.unwrap_or_default();
        block.clear();
        block.reserve_exact(BLOCK);
        let read = rest.by_ref().take(BLOCK as u64).read_to_end(&mut block);
        let is_last = block.is_empty() || read.is_err();
        // The good bytes before a fault are read, so that the fault has its line.
        let is_heard = block.is_empty() || block_sender.send(Ok(block)).is_ok();
        if is_last || !is_heard {
            let _ = block_sender.send(read.map(|_| Vec::new()));
            return;
        }
    }
}

/// The bytes that another thread sends. An empty block is their end.
struct Blocks {
    receiver: Receiver<io::Result<Vec<u8>>>,
    spares: Spares,
    block: Cursor<Vec<u8>>,
    has_ended: bool,
}

impl Read for Blocks {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.block.position() == self.block.get_ref().len() as u64 && !self.has_ended {
            let next = Cursor::new(self.receiver.recv().map_err(io::Error::other)??);
            let used = std::mem::replace(&mut self.block, next).into_inner();
            if let Ok(mut spares) = self.spares.lock() {
                spares.push(used);
            }
            self.has_ended = self.block.get_ref().is_empty();
        }
        self.block.read(bytes)
    }
}
