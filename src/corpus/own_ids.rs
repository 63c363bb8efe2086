//! The ids that records bring with them, within a bound on memory.

use std::borrow::Cow;
use std::io::{self, ErrorKind};

use xxhash_rust::xxh3::xxh3_64;

use super::repeats::first_repeated;
use super::spool::Spool;
use super::window::Window;

/// How an id will be printed. Ids that print alike are not distinct.
pub type Spelling = fn(&str) -> Cow<'_, str>;

/// With less room for hashes, the passes over them would be too many.
const LEAST_ROOM: u64 = 4 << 20;

#[derive(Debug)]
pub struct OwnIds {
    memory: u64,
    text: Spool,
    /// Where in the text each id ends.
    ends: Spool,
    len: usize,
}

/// Reads ahead while ids are asked for in order.
#[derive(Default)]
pub struct IdBuffer {
    text: Window,
    ends: Window,
}

impl OwnIds {
    /// Half of the memory is for the ids, and half for the search for one that is repeated.
    pub fn new(memory: u64) -> Self {
        Self { memory, text: Spool::new(memory / 3), ends: Spool::new(memory / 6), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> u64 {
        self.text.bytes() + self.ends.bytes()
    }

    pub fn push(&mut self, id: &str) -> io::Result<()> {
        self.text.append(id.as_bytes())?;
        self.ends.append(&[self.text.len()])?;
        self.len += 1;
        Ok(())
    }

    pub fn read<'a>(&'a self, index: usize, buffer: &'a mut IdBuffer) -> io::Result<&'a str> {
        let (start, length) = self.locate(index, &mut buffer.ends)?;
        text_of(buffer.text.bytes_of(&self.text, start, length)?)
    }

    pub fn get(&self, index: usize) -> io::Result<Cow<'_, str>> {
        let mut buffer = IdBuffer::default();
        let (start, length) = self.locate(index, &mut buffer.ends)?;
        match self.text.in_memory(start, length) {
            Some(bytes) => text_of(bytes).map(Cow::from),
            None => Ok(self.read(index, &mut buffer)?.to_owned().into()),
        }
    }

    /// An id's start and length.
    #[inline]
    fn locate(&self, index: usize, window: &mut Window) -> io::Result<(u64, usize)> {
        assert!(index < self.len, "there is no document {index}");
        let [start, end]: [u64; 2] = match index.checked_sub(1) {
            Some(before) => {
                bytemuck::pod_read_unaligned(window.bytes_of(&self.ends, 8 * before as u64, 16)?)
            }
            None => [0, window.value_of(&self.ends, 0)?],
        };
        Ok((start, (end - start) as usize))
    }

    /// The first id that passes a test.
    pub fn position(&self, mut passes: impl FnMut(&str) -> bool) -> io::Result<Option<usize>> {
        let mut buffer = IdBuffer::default();
        for index in 0..self.len {
            if passes(self.read(index, &mut buffer)?) {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The first id that another prints like. Hashes take less room than a set of the ids, and a
    /// collision only costs the use of the ids.
    pub fn repeated(&self, spelling: Spelling) -> io::Result<Option<String>> {
        if self.ascends(spelling)? {
            return Ok(None);
        }
        let mut hashes = Spool::new(self.memory / 6);
        let mut buffer = IdBuffer::default();
        for index in 0..self.len {
            hashes.append(&[xxh3_64(spelling(self.read(index, &mut buffer)?).as_bytes())])?;
        }
        let room = usize::try_from(LEAST_ROOM.max(self.memory / 3) / 8).unwrap_or(usize::MAX);
        first_repeated(&hashes, room)?.map(|index| self.get(index).map(Cow::into_owned)).transpose()
    }

    /// Most ids count up, and are then distinct without being sorted.
    fn ascends(&self, spelling: Spelling) -> io::Result<bool> {
        let mut last = String::new();
        let descends = |id: &str| {
            let id = spelling(id);
            let descends = (id.len(), id.as_ref()) <= (last.len(), last.as_str());
            last.clear();
            last.push_str(&id);
            descends
        };
        Ok(self.position(descends)?.is_none())
    }
}

fn text_of(bytes: &[u8]) -> io::Result<&str> {
    str::from_utf8(bytes).map_err(|_| ErrorKind::InvalidData.into())
}
