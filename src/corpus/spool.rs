//! Bytes that stay in memory up to a limit, and go to a temporary file beyond it.

use std::fs::File;
use std::io::{self, Seek, Write};

use bytemuck::Pod;

/// Appended bytes wait until there are so many.
const WRITE_SIZE: usize = 256 << 10;

/// A growing run of bytes that any thread can read anywhere. Its file has no name, so the system
/// removes it however the program ends.
#[derive(Debug)]
pub struct Spool {
    memory: usize,
    /// The bytes are those of `head`, then of the file, then of `tail`.
    head: Vec<u8>,
    file: Option<File>,
    in_file: u64,
    tail: Vec<u8>,
}

impl Spool {
    /// The first `memory` bytes stay in memory.
    pub fn new(memory: u64) -> Self {
        let memory = usize::try_from(memory).unwrap_or(usize::MAX);
        Self { memory, head: Vec::new(), file: None, in_file: 0, tail: Vec::new() }
    }

    pub fn len(&self) -> u64 {
        self.head.len() as u64 + self.in_file + self.tail.len() as u64
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> u64 {
        (self.head.len() + self.tail.len()) as u64
    }

    /// Adds values, and says where they start.
    pub fn append<T: Pod>(&mut self, values: &[T]) -> io::Result<u64> {
        let start = self.len();
        let bytes: &[u8] = bytemuck::cast_slice(values);
        let (fitting, rest) = bytes.split_at(bytes.len().min(self.memory - self.head.len()));
        self.head.extend_from_slice(fitting);
        self.tail.extend_from_slice(rest);
        if self.tail.len() >= WRITE_SIZE {
            let file = match self.file.take() {
                Some(file) => file,
                None => tempfile::tempfile()?,
            };
            write_at(self.file.insert(file), &self.tail, self.in_file)?;
            self.in_file += self.tail.len() as u64;
            self.tail.clear();
        }
        Ok(start)
    }

    /// The bytes at `start`, if they are all in memory.
    #[inline]
    pub fn in_memory(&self, start: u64, length: usize) -> Option<&[u8]> {
        self.head.get(usize::try_from(start).ok()?..)?.get(..length)
    }

    /// Fills `values` with what was appended at `start`.
    #[inline]
    pub fn read<T: Pod>(&self, start: u64, values: &mut [T]) -> io::Result<()> {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(values);
        let Some(held) = self.in_memory(start, bytes.len()) else { return self.read_anywhere(start, bytes) };
        bytes.copy_from_slice(held);
        Ok(())
    }

    fn read_anywhere(&self, start: u64, bytes: &mut [u8]) -> io::Result<()> {
        let [head, file, tail] = self.stretches(start, bytes.len());
        bytes[..head.length].copy_from_slice(&self.head[head.start as usize..][..head.length]);
        if let Some(open) = &self.file {
            read_at(open, &mut bytes[head.length..][..file.length], file.start)?;
        }
        bytes[head.length + file.length..].copy_from_slice(&self.tail[tail.start as usize..][..tail.length]);
        Ok(())
    }

    /// Replaces what was appended at `start`.
    #[inline]
    pub fn overwrite<T: Pod>(&mut self, start: u64, values: &[T]) -> io::Result<()> {
        let bytes: &[u8] = bytemuck::cast_slice(values);
        if self.in_memory(start, bytes.len()).is_none() {
            return self.overwrite_anywhere(start, bytes);
        }
        self.head[start as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    fn overwrite_anywhere(&mut self, start: u64, bytes: &[u8]) -> io::Result<()> {
        let [head, file, tail] = self.stretches(start, bytes.len());
        self.head[head.start as usize..][..head.length].copy_from_slice(&bytes[..head.length]);
        if let Some(open) = &self.file {
            write_at(open, &bytes[head.length..][..file.length], file.start)?;
        }
        self.tail[tail.start as usize..][..tail.length].copy_from_slice(&bytes[head.length + file.length..]);
        Ok(())
    }

    /// How much of a range lies in the head, the file and the tail, and where in each.
    fn stretches(&self, start: u64, length: usize) -> [Stretch; 3] {
        let mut before = 0;
        [self.head.len() as u64, self.in_file, self.tail.len() as u64].map(|size| {
            let [from, to] = [start, start + length as u64].map(|at| at.saturating_sub(before).min(size));
            before += size;
            Stretch { start: from, length: (to - from) as usize }
        })
    }
}

struct Stretch {
    start: u64,
    length: usize,
}

/// Each call names its own place, so threads can share the file.
#[cfg(unix)]
pub fn read_at(file: &File, bytes: &mut [u8], start: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, start)
}

#[cfg(windows)]
pub fn read_at(file: &File, mut bytes: &mut [u8], mut start: u64) -> io::Result<()> {
    while !bytes.is_empty() {
        let read = std::os::windows::fs::FileExt::seek_read(file, bytes, start)?;
        if read == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        bytes = &mut bytes[read..];
        start += read as u64;
    }
    Ok(())
}

fn write_at(mut file: &File, bytes: &[u8], start: u64) -> io::Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    file.seek(io::SeekFrom::Start(start))?;
    file.write_all(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::random::mix;

    #[test]
    fn it_gives_back_what_was_put_wherever_that_lies() {
        for memory in [0, 1001, 1 << 30] {
            let mut expected: Vec<u64> = (0..100_000).map(mix).collect();
            let mut spool = Spool::new(memory);
            for part in expected.chunks(777) {
                spool.append(part).unwrap();
            }
            for (start, length) in [(0, 0), (100, 50), (0, 100_000), (98_000, 2000), (99_999, 1)] {
                let place = start..start + length;
                expected[place.clone()].reverse();
                spool.overwrite(8 * start as u64, &expected[place]).unwrap();
                let mut found = vec![0u64; 100_000 - start];
                spool.read(8 * start as u64, &mut found).unwrap();
                assert_eq!(found, expected[start..]);
            }
            assert!(spool.bytes() <= memory + WRITE_SIZE as u64);
        }
    }
}
