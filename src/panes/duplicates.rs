//! The `duplicates` command: its parameters, tables and summary, over [`crate::dedup`].

use std::sync::Arc;

use crate::corpus::{Collection, Finished, Ids, Reader};
use crate::dedup::{Match, OnProgress, Plan};
use crate::model::outcome::{Column, Format, Reading, Schema};
use crate::model::param::shared::{BUDGET, DATA};
use crate::model::param::{Settings, Spec, shared};
use crate::model::{Stop, Watch};
use crate::panes::banding::params::{self, BANDS, FAMILY, HASHES, RECALL, ROWS, THRESHOLD};
pub use crate::panes::banding::progress::reporting_to;
use crate::panes::banding::theory;
use crate::panes::common::source::source;
use crate::panes::common::{account, data};
use crate::sketch::set::Sets;
use crate::words::layout::id_as_printed;
use crate::words::{Key, Text, show, text};

const JACCARD: Column = Column::given("jaccard", "banding-column-exact-j", Format::Fixed(4));

pub static PAIRS: Schema = Schema {
    name: "pairs",
    title: Key::new("duplicates-pairs"),
    columns: &[Column::users("a", "banding-column-a"), Column::users("b", "banding-column-b"), JACCARD],
};
pub static DROP: Schema = Schema {
    name: "drop",
    title: Key::new("duplicates-drop"),
    columns: &[Column::users("id", "duplicates-drop"), Column::users("kept", "duplicates-kept"), JACCARD],
};

pub static OWN: [&Spec; 6] =
    [&THRESHOLD.spec, &BANDS.spec, &ROWS.spec, &HASHES.spec, &RECALL.spec, &FAMILY.spec];

pub fn specs() -> Vec<&'static Spec> {
    OWN.into_iter().chain(shared::all()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Pairs,
    Drop,
}

pub struct Duplicates {
    pub ids: Arc<Ids>,
    /// With the derived values.
    pub settings: Settings,
    sets: Sets,
    plan: Plan,
    wanted: Wanted,
    reading: Reading,
}

impl Duplicates {
    pub fn read(settings: &Settings, wanted: Wanted, watch: &Watch) -> Result<Self, Stop> {
        let plan = params::plan(settings)?;
        let source = source(settings)?.ok_or_else(|| DATA.invalid(text!("duplicates-no-corpus")))?;
        let budget = settings.get(&BUDGET);
        let mut reader = Reader::open(source, id_as_printed);
        let Collection { sets, ids, summary } = Collection::gather(data::set_rule(settings), |sets| {
            data::within_budget(&reader, sets.bytes() + plan.banding.index_bytes(sets.len()), budget)?;
            watch.progress("banding-doing-reading", reader.progress.share)?;
            data::next(&mut reader)
        })?;
        let settings = params::with_family(params::with_plan(settings, &plan), plan.family_for(&sets));
        let reading = account::reading(&reader.source, &Finished { ids: ids.clone(), summary }, &sets);
        Ok(Self { ids, settings, sets, plan, wanted, reading })
    }

    /// The matches, which are found as they are taken. They end early if the run is cancelled.
    pub fn matches<'a>(
        &'a self,
        on_progress: OnProgress<'a>,
    ) -> Result<Box<dyn Iterator<Item = Match> + 'a>, Stop> {
        Ok(match self.wanted {
            Wanted::Pairs => Box::new(self.plan.pairs(&self.sets, on_progress)?.map_while(Result::ok)),
            Wanted::Drop => Box::new(self.plan.drops(&self.sets, on_progress)?.map_while(Result::ok)),
        })
    }

    /// One line on the run, given how many matches it printed.
    pub fn summary(&self, matches: u64) -> Text {
        let threshold = self.plan.threshold.to_string();
        let banding = theory::in_words(self.plan.banding);
        let chance = show::percent(self.plan.probability());
        let reading = self.reading.headline();
        let summary = match self.wanted {
            Wanted::Pairs => text!(
                "duplicates-found-pairs",
                matches = matches,
                threshold = threshold,
                banding = banding,
                chance = chance,
                reading = reading
            ),
            Wanted::Drop => text!(
                "duplicates-found-drops",
                matches = matches,
                threshold = threshold,
                banding = banding,
                chance = chance,
                reading = reading
            ),
        };
        let mut remarks: Vec<Text> = self.reading.remarks().collect();
        if let Some(shortfall) = theory::shortfall(&self.plan) {
            remarks.push(shortfall);
        }
        if remarks.is_empty() {
            return summary;
        }
        text!("duplicates-with-remarks", summary = summary, remarks = Text::sentences(remarks))
    }
}
