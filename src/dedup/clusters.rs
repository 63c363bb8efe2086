//! The drops, gathered round the documents that they were dropped for.

use foldhash::HashMap;

use super::measure::Match;

/// A kept document, and those that were dropped for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cluster {
    /// Its place in the input.
    pub kept: usize,
    /// It counts the kept one too.
    pub size: usize,
    /// The least similarity of a member to the kept one.
    pub lowest_jaccard: f64,
}

/// Takes drops one by one, and holds nothing of them but their clusters.
#[derive(Debug, Default)]
pub struct Clusters(HashMap<u32, (u32, f64)>);

impl Clusters {
    /// Adds a dropped document to the cluster of the one that is kept.
    pub fn add(&mut self, dropped: &Match) {
        let (size, lowest) = self.0.entry(dropped.other as u32).or_insert((1, dropped.jaccard));
        *size += 1;
        *lowest = lowest.min(dropped.jaccard);
    }

    /// The largest first, and those of one size in input order.
    pub fn by_size(self) -> Vec<Cluster> {
        let cluster = |(kept, (size, lowest_jaccard)): (u32, (u32, f64))| Cluster {
            kept: kept as usize,
            size: size as usize,
            lowest_jaccard,
        };
        let mut clusters: Vec<Cluster> = self.0.into_iter().map(cluster).collect();
        clusters.sort_unstable_by_key(|cluster| (std::cmp::Reverse(cluster.size), cluster.kept));
        clusters
    }
}
