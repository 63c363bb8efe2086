//! Reading at any place, with few system calls when the places come in order.

use std::io;

use bytemuck::Pod;

use super::spool::Spool;

/// A read that starts within so many bytes of the last one's end counts as in order.
const GAP: u64 = 4 << 10;

const MOST_AHEAD: usize = 128 << 10;

/// The bytes that were read last. They must always be of the same file or spool.
#[derive(Debug, Default)]
pub struct Window {
    start: u64,
    length: usize,
    bytes: Vec<u8>,
}

impl Window {
    pub fn forget(&mut self) {
        self.length = 0;
    }

    /// The bytes at `start`, of `in_all`. Each read in order takes twice as many as the last.
    #[inline]
    pub fn read(
        &mut self,
        start: u64,
        length: usize,
        in_all: u64,
        fill: impl FnOnce(u64, &mut [u8]) -> io::Result<()>,
    ) -> io::Result<&[u8]> {
        let end = self.start + self.length as u64;
        if start < self.start || start + length as u64 > end {
            let is_in_order = (self.start..end + GAP).contains(&start);
            let ahead = if is_in_order { MOST_AHEAD.min(2 * self.length) } else { 0 };
            let wanted = length.max(in_all.saturating_sub(start).min(ahead as u64) as usize);
            if self.bytes.len() < wanted {
                self.bytes.resize(wanted, 0);
            }
            self.forget();
            fill(start, &mut self.bytes[..wanted])?;
            self.start = start;
            self.length = wanted;
        }
        Ok(&self.bytes[(start - self.start) as usize..][..length])
    }

    #[inline]
    pub fn bytes_of<'a>(&'a mut self, spool: &'a Spool, start: u64, length: usize) -> io::Result<&'a [u8]> {
        match spool.in_memory(start, length) {
            Some(bytes) => Ok(bytes),
            None => self.read(start, length, spool.len(), |start, bytes| spool.read(start, bytes)),
        }
    }

    /// One of the values of a spool that holds nothing else.
    #[inline]
    pub fn value_of<T: Pod>(&mut self, spool: &Spool, index: usize) -> io::Result<T> {
        let start = index as u64 * size_of::<T>() as u64;
        self.bytes_of(spool, start, size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many bytes each read asked for.
    fn reads(starts: impl Iterator<Item = u64>) -> Vec<usize> {
        let (mut window, mut reads) = (Window::default(), Vec::new());
        for start in starts {
            let fill = |from: u64, bytes: &mut [u8]| {
                reads.push(bytes.len());
                for (byte, at) in bytes.iter_mut().zip(from..) {
                    *byte = (at / 100) as u8;
                }
                Ok(())
            };
            assert_eq!(window.read(start, 100, 1_000_000, fill).unwrap(), [(start / 100) as u8; 100]);
        }
        reads
    }

    #[test]
    fn it_reads_ahead_only_in_order() {
        assert!(reads((0..1_000_000).step_by(100)).len() < 20);
        assert_eq!(reads((1..100).map(|step| step * 370_000 % 1_000_000)), [100; 99]);
    }
}
