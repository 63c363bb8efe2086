//! Sharing out work: among filters, and among threads.

/// The queries of one of several filters. The first ones take what is left over.
pub fn queries_of(number: u64, queries: u64, filters: u64) -> u64 {
    queries / filters + u64::from(number < queries % filters)
}

/// The fewest tasks that a thread may be given: all, if the memory has no room for one on each thread.
pub fn least_share(bytes_a_task: u64, room: u64) -> usize {
    if bytes_a_task.saturating_mul(rayon::current_num_threads() as u64) > room { usize::MAX } else { 1 }
}
