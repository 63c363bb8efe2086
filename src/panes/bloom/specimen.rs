//! Building real filters and counting their mistakes.

use std::ops::Range;
use std::time::Instant;

use crate::model::{Stop, Watch};
use crate::panes::common::mistakes::Count;
use crate::panes::common::policy::plan::Plan;
use crate::panes::common::shares;
use crate::sketch::bloom::{Filter, Layout, Size};
use crate::sketch::stats::median;

/// A filter to build. The keys below `entries` go in, and the keys from [`ABSENT`] up do not.
#[derive(Clone, Copy, Debug)]
pub struct Specimen {
    pub layout: Layout,
    pub size: Size,
    pub entries: u64,
}

pub const ABSENT: u64 = 1 << 63;

/// What one filter did.
pub struct Observation {
    /// The counts so far, at rising points up to all its queries.
    pub steps: Vec<Count>,
    pub false_negatives: u64,
    pub fill: f64,
}

/// The time of an insert and of a negative query, hashing included.
pub struct Speed {
    pub insert_ns: f64,
    pub query_ns: f64,
}

impl Specimen {
    /// The plan's filter, scaled down to at most so many entries.
    pub fn of(plan: &Plan, layout: Layout, most_entries: u64) -> Self {
        match plan.policy.size(most_entries) {
            Ok(size) if most_entries < plan.entries => Self { layout, size, entries: most_entries },
            _ => Self { layout, size: plan.size, entries: plan.entries },
        }
    }

    /// Feeds the keys to `each` in chunks of about a millisecond's work at most.
    pub fn feed(self, keys: Range<u64>, watch: &Watch, mut each: impl FnMut(&[u64])) -> Result<(), Stop> {
        let at_once = ((1 << 16) / u64::from(self.layout.hashes(self.size))).clamp(1, 4096);
        let mut chunk = Vec::new();
        for start in keys.clone().step_by(at_once as usize) {
            if keys.end - keys.start > 1 << 22 {
                watch.progress(
                    "bloom-doing-large-filter",
                    (start - keys.start) as f64 / (keys.end - keys.start) as f64,
                )?;
            }
            watch.check()?;
            chunk.clear();
            chunk.extend(start..keys.end.min(start + at_once));
            each(&chunk);
        }
        Ok(())
    }

    pub fn count_present(self, filter: &Filter, keys: Range<u64>, watch: &Watch) -> Result<u64, Stop> {
        let mut present = 0;
        self.feed(keys, watch, |chunk| present += filter.count_present(chunk) as u64)?;
        Ok(present)
    }

    pub fn least_share(self, budget: u64) -> usize {
        shares::least_share(self.layout.bits(self.size) / 8, budget)
    }

    /// Fills an empty filter, and tries every entry and `queries` absent keys on it.
    pub fn observe(self, filter: &mut Filter, queries: u64, watch: &Watch) -> Result<Observation, Stop> {
        self.feed(0..self.entries, watch, |chunk| filter.insert_all(chunk))?;
        let false_negatives = self.entries - self.count_present(filter, 0..self.entries, watch)?;
        let mut steps = Vec::new();
        let mut asked = 0;
        let mut wrong = 0;
        while asked < queries {
            let until = (asked + asked / 8).max(asked + 500).min(queries);
            wrong += self.count_present(filter, ABSENT + asked..ABSENT + until, watch)?;
            asked = until;
            steps.push(Count { queries: asked, false_positives: wrong });
        }
        Ok(Observation { steps, false_negatives, fill: filter.fill() })
    }

    /// Times a filled filter. Inserting has no branch, so putting an entry in again costs
    /// what it did the first time.
    pub fn time(self, filter: &mut Filter) -> Speed {
        const ROUNDS: usize = 9;
        let count = ((1 << 17) / self.layout.hashes(self.size) as usize).clamp(4, 20_000);
        let mut entries = (0..self.entries).cycle();
        let mut absent = ABSENT..;
        let mut inserts = Vec::new();
        let mut queries = Vec::new();
        for _ in 0..ROUNDS {
            let entries: Vec<u64> = entries.by_ref().take(count).collect();
            let absent: Vec<u64> = absent.by_ref().take(count).collect();
            let started = Instant::now();
            filter.insert_all(&entries);
            let inserted = Instant::now();
            std::hint::black_box(filter.count_present(&absent));
            queries.push(inserted.elapsed().as_nanos() as f64 / count as f64);
            inserts.push((inserted - started).as_nanos() as f64 / entries.len() as f64);
        }
        Speed { insert_ns: median(&mut inserts), query_ns: median(&mut queries) }
    }
}
