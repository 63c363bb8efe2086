//! The clusters by size, and each member beside the document that is kept for it.

use foldhash::HashMap;

use super::measurements::Measurements;
use super::params::LIST;
use super::views::{CLUSTERS_VIEW, MEMBERS};
use crate::dedup::{Cluster, Clusters, Match};
use crate::model::Audience;
use crate::model::outcome::{Figure, Finding, Outcome, row};
use crate::panes::duplicates::tables::{Wanted, cluster_row};
use crate::words::{Key, Text, text};

/// If not all members can be listed, no cluster takes more than one part in so many of the list.
const PARTS: usize = 50;

pub fn add(measured: &Measurements, outcome: &mut Outcome) {
    let Some(drops) = measured.removals.drops(measured.threshold) else { return };
    let mut clusters = Clusters::default();
    for dropped in drops {
        clusters.add(dropped);
    }
    let clusters = clusters.by_size();
    let list = measured.settings.get(&LIST);
    let members = listed(measured, drops, &clusters, list);

    let [_, kept] = measured.corpora.both();
    let shown = if measured.audience == Audience::Print { usize::MAX } else { list };
    let measure = measured.corpora.measure;
    let of_cluster = |cluster: &Cluster| cluster_row(kept.id(cluster.kept), cluster, measure);
    outcome.tables.push(Wanted::Clusters.schema(measure).table(clusters.iter().take(shown).map(of_cluster)));
    outcome.tables.push(MEMBERS.table(members.iter().map(|(size, member)| {
        let [kept, dropped] = measured.ids(member);
        row![kept, *size, dropped, member.jaccard, measured.containment(member)]
    })));
    let kind = Key::new("clusters-dropped");
    let if_none = if drops.is_empty() { text!("clusters-no-cluster") } else { text!("banding-none-listed") };
    let comparisons = members.iter().map(|(_, member)| measured.comparison(member, kind));
    outcome.add_figure(&CLUSTERS_VIEW, Figure::per_row(comparisons, if_none));

    let Some(largest) = clusters.first() else { return };
    let mut sentences = vec![text!("clusters-sizes", count = clusters.len(), size = largest.size)];
    if members.len() < drops.len() {
        sentences.push(text!("clusters-listed", count = members.len()));
    }
    outcome.findings.push(Finding::informs(Text::sentences(sentences)).under(&[&CLUSTERS_VIEW]));
}

/// Each with its cluster's size. The least alike come first, as they are the likeliest to be wrong.
fn listed(
    measured: &Measurements,
    drops: &[Match],
    clusters: &[Cluster],
    list: usize,
) -> Vec<(usize, Match)> {
    let places: HashMap<usize, usize> =
        clusters.iter().take(list).map(|cluster| cluster.kept).zip(0..).collect();
    let mut members: Vec<(usize, Match)> =
        drops.iter().filter_map(|member| Some((*places.get(&member.other)?, *member))).collect();
    members
        .sort_by(|(a, x), (b, y)| a.cmp(b).then(measured.similarity(x).total_cmp(&measured.similarity(y))));
    let most_of_one = if drops.len() <= list { list } else { list.div_ceil(PARTS.min(clusters.len())) };
    let of_each =
        members.chunk_by(|(a, _), (b, _)| a == b).flat_map(|cluster| cluster.iter().take(most_of_one));
    of_each.take(list).map(|&(place, member)| (clusters[place].size, member)).collect()
}
