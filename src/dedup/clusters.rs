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
    /// The least share of the kept one's items that a member has.
    pub lowest_containment: f64,
}

/// Takes drops one by one, and holds nothing of them but their clusters.
#[derive(Debug, Default)]
pub struct Clusters(HashMap<u32, Cluster>);

impl Clusters {
    /// Adds a dropped document to the cluster of the one that is kept.
    pub fn add(&mut self, dropped: &Match) {
        let alone = Cluster { kept: dropped.other, size: 1, lowest_jaccard: 1.0, lowest_containment: 1.0 };
        let cluster = self.0.entry(dropped.other as u32).or_insert(alone);
        cluster.size += 1;
        cluster.lowest_jaccard = cluster.lowest_jaccard.min(dropped.jaccard);
        cluster.lowest_containment = cluster.lowest_containment.min(dropped.containment);
    }

    /// The largest first, and those of one size in input order.
    pub fn by_size(self) -> Vec<Cluster> {
        let mut clusters: Vec<Cluster> = self.0.into_values().collect();
        clusters.sort_unstable_by_key(|cluster| (std::cmp::Reverse(cluster.size), cluster.kept));
        clusters
    }
}
