//! Finding a hash that occurs twice, among more than fit in memory.

use std::io;

use super::spool::Spool;

const BLOCK: usize = 16 << 10;

/// The place of the first hash that occurs again. Each pass takes one range of the hashes, and holds
/// about `room` of them at most.
pub fn first_repeated(hashes: &Spool, room: usize) -> io::Result<Option<usize>> {
    let count = (hashes.len() / 8) as usize;
    // A quarter is left free, for the ranges that get more than their share.
    let passes = (count + count / 3).div_ceil(room) as u64;
    let mut first: Option<usize> = None;
    let mut seen = Vec::with_capacity(room.min(count));
    for pass in 0..passes {
        let is_in_range = |hash: u64| ((hash >> 32) * passes) >> 32 == pass;
        let mut twice = Vec::new();
        seen.clear();
        for_each_block(hashes, |_, block| {
            if seen.len() + block.len() > room {
                move_repeats(&mut seen, &mut twice);
            }
            seen.extend(block.iter().filter(|&&hash| is_in_range(hash)));
        })?;
        move_repeats(&mut seen, &mut twice);
        if twice.is_empty() {
            continue;
        }
        for_each_block(hashes, |start, block| {
            if first.is_none_or(|first| start < first)
                && let Some(at) = block.iter().position(|hash| twice.binary_search(hash).is_ok())
            {
                first = Some(first.unwrap_or(usize::MAX).min(start + at));
            }
        })?;
    }
    Ok(first)
}

/// Leaves each hash once in `seen`, and adds to `twice` those that were there more often.
fn move_repeats(seen: &mut Vec<u64>, twice: &mut Vec<u64>) {
    seen.sort_unstable();
    twice.extend(seen.chunk_by(u64::eq).filter(|equal| equal.len() > 1).map(|equal| equal[0]));
    seen.dedup();
    twice.sort_unstable();
    twice.dedup();
}

fn for_each_block(hashes: &Spool, mut each: impl FnMut(usize, &[u64])) -> io::Result<()> {
    let count = (hashes.len() / 8) as usize;
    let mut block = vec![0; BLOCK.min(count)];
    for start in (0..count).step_by(BLOCK) {
        block.truncate(count - start);
        hashes.read(8 * start as u64, &mut block)?;
        each(start, &block);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::random::mix;

    #[test]
    fn the_first_is_the_same_in_any_room() {
        let distinct: Vec<u64> = (0..200_000).map(mix).collect();
        let mut some = distinct.clone();
        for (first, again) in [(70_000, 70_001), (41_234, 199_999), (150_000, 160_000)] {
            some[again] = some[first];
        }
        for (hashes, expected) in
            [(distinct, None), (some, Some(41_234)), (vec![7; 200_000], Some(0)), (vec![], None)]
        {
            let mut spool = Spool::new(1000);
            spool.append(&hashes).unwrap();
            for room in [40_000, 1 << 20] {
                assert_eq!(first_repeated(&spool, room).unwrap(), expected);
            }
        }
    }
}
