//! Values dealt into shards, each of which is later taken whole. This is the first half of a sort,
//! and the only step that must see everything, so it is what goes to disk.

use std::io;

use bytemuck::Pod;

use crate::corpus::Spool;
use crate::sketch::memory::{HUGE_PAGE, Table};

/// Shards grow by chunks of this size, so that the memory is easy to count.
const CHUNK_BYTES: usize = 4096;

const CHUNKS_A_PAGE: usize = HUGE_PAGE / CHUNK_BYTES;

/// With less, each write to disk would be too short.
const LEAST_MEMORY: u64 = 4 << 20;

pub struct Shards<T> {
    all: Vec<Shard<T>>,
    most_chunks: usize,
    full_chunks: usize,
    /// The full chunks. In small pages, asking the system for them would take longer than filling them.
    pages: Vec<Table>,
    disk: Spool,
}

struct Shard<T> {
    open: Vec<T>,
    /// The numbers of its full chunks.
    full: Vec<usize>,
    /// The start and the length of each run on disk.
    runs: Vec<(u64, usize)>,
}

impl<T: Pod> Shards<T> {
    const CHUNK: usize = CHUNK_BYTES / size_of::<T>();

    pub fn new(count: usize, memory: u64) -> Self {
        let most_pages = usize::try_from(memory.max(LEAST_MEMORY)).unwrap_or(usize::MAX) / HUGE_PAGE;
        let shard = |_| Shard { open: Vec::new(), full: Vec::new(), runs: Vec::new() };
        Self {
            all: (0..count).map(shard).collect(),
            most_chunks: most_pages * CHUNKS_A_PAGE,
            full_chunks: 0,
            pages: Vec::new(),
            disk: Spool::new(0),
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// The number of values in a shard.
    pub fn size(&self, shard: usize) -> usize {
        let Shard { open, full, runs } = &self.all[shard];
        open.len() + Self::CHUNK * full.len() + runs.iter().map(|(_, length)| length).sum::<usize>()
    }

    #[inline]
    pub fn push(&mut self, shard: usize, value: T) -> io::Result<()> {
        let open = &mut self.all[shard].open;
        open.push(value);
        if open.len() < Self::CHUNK { Ok(()) } else { self.close_chunk(shard) }
    }

    #[cold]
    fn close_chunk(&mut self, shard: usize) -> io::Result<()> {
        let (page, start) = place_of(self.full_chunks);
        if page == self.pages.len() {
            // A small corpus needs little of its one page. And a lack of memory is no fault of a file: the
            // heap meets it as it does any other.
            let huge = if page == 0 { None } else { Table::zeroed(HUGE_PAGE as u64).ok() };
            self.pages.push(huge.unwrap_or_else(|| Table::in_small_pages(HUGE_PAGE)));
        }
        let Shard { open, full, .. } = &mut self.all[shard];
        let bytes = bytemuck::cast_slice(open);
        self.pages[page][start..][..bytes.len()].copy_from_slice(bytes);
        open.clear();
        full.push(self.full_chunks);
        self.full_chunks += 1;
        if self.full_chunks >= self.most_chunks {
            self.move_to_disk()?;
        }
        Ok(())
    }

    fn move_to_disk(&mut self) -> io::Result<()> {
        for shard in self.all.iter_mut().filter(|shard| !shard.full.is_empty()) {
            shard.runs.push((self.disk.len(), Self::CHUNK * shard.full.len()));
            for chunk in shard.full.drain(..) {
                self.disk.append(Self::chunk(&self.pages, chunk))?;
            }
        }
        self.full_chunks = 0;
        Ok(())
    }

    /// Replaces `values` with those of a shard, in the order in which they came.
    pub fn load(&self, shard: usize, values: &mut Vec<T>) -> io::Result<()> {
        values.clear();
        values.reserve_exact(self.size(shard));
        let Shard { open, full, runs } = &self.all[shard];
        for &(start, length) in runs {
            let filled = values.len();
            values.resize(filled + length, T::zeroed());
            self.disk.read(start, &mut values[filled..])?;
        }
        for &chunk in full {
            values.extend_from_slice(Self::chunk(&self.pages, chunk));
        }
        values.extend_from_slice(open);
        Ok(())
    }

    fn chunk(pages: &[Table], number: usize) -> &[T] {
        let (page, start) = place_of(number);
        bytemuck::cast_slice(&pages[page][start..][..Self::CHUNK * size_of::<T>()])
    }
}

/// A chunk's page, and its first byte there.
fn place_of(chunk: usize) -> (usize, usize) {
    (chunk / CHUNKS_A_PAGE, chunk % CHUNKS_A_PAGE * CHUNK_BYTES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_is_the_same_from_memory_and_from_disk() {
        for memory in [0, u64::MAX] {
            let mut shards = Shards::new(3, memory);
            for value in 0..1_500_000u64 {
                shards.push(value as usize % 3, value).unwrap();
            }
            assert_eq!(shards.disk.len() > 0, memory == 0);
            let mut values = vec![7];
            shards.load(1, &mut values).unwrap();
            assert!(values.into_iter().eq((1..1_500_000).step_by(3)));
        }
    }
}
