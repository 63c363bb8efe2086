//! What a system makes of a call, or why it refuses.

use super::calls::{Call, Filters};
use super::system::System;
use crate::model::outcome::{Cell, Chart, Code, row};
use crate::panes::common::policy::plan::Plan;
use crate::sketch::bloom::systems::{Allocation, Refusal};
use crate::words::{Text, show, text};

/// A call that the system accepts, and what comes of it.
pub struct Built {
    pub call: Call,
    pub filters: Filters,
    pub fpr: f64,
}

impl Built {
    pub fn name(&self) -> &'static str {
        self.call.system.name()
    }

    pub fn misses(&self, asked_fpr: f64) -> bool {
        self.fpr > 1.05 * asked_fpr
    }

    pub fn row(&self, entries: u64) -> Vec<Cell> {
        let bytes = self.filters.bytes();
        let rate = if self.fpr > 0.0 || entries == 0 { Cell::Real(self.fpr) } else { Cell::Underflow };
        let bits_per_entry = 8.0 * bytes as f64 / entries as f64;
        row![
            self.name(),
            self.call.code(),
            bytes,
            self.filters.hashes(),
            rate,
            bits_per_entry,
            self.call.system.covers()
        ]
    }

    pub fn point(&self, entries: u64) -> (f64, f64) {
        (8.0 * self.filters.bytes() as f64 / entries as f64, self.fpr)
    }

    pub fn code(&self, chart: Chart) -> Code {
        let title = text!("bloom-call-for", system = self.name());
        Code { title, text: self.call.code(), chart: Some(Box::new(chart)) }
    }
}

/// The call for the rate, loosened until it fits a given size; or why there is none.
pub fn build(plan: &Plan, system: System, fpr: f64) -> Result<Built, Text> {
    let asked = Call::for_rate(system, plan.entries, fpr);
    let fitting = plan.given_bits.map_or(Some(asked), |bits| asked.within(bits / 8));
    let filters = fitting.unwrap_or(asked).filters().map_err(|refusal| refused(system, refusal))?;
    let Some(call) = fitting else {
        return Err(text!(
            "bloom-cannot-fit",
            system = system.name(),
            entries = plan.entries,
            memory = plan.memory()
        ));
    };
    Ok(Built { call, fpr: filters.mean(Allocation::fpr), filters })
}

fn refused(system: System, refusal: Refusal) -> Text {
    let system = system.name();
    match refusal {
        Refusal::Size => text!("bloom-refuses-size", system = system),
        Refusal::Over255Hashes => text!("bloom-refuses-hashes", system = system),
        Refusal::Over16Gibibytes => text!("bloom-refuses-memory", system = system),
        Refusal::RateBelow(least) => {
            text!("systems-refuses-rate", system = system, least = show::brief_rate(least))
        }
        Refusal::Over2To30Slots => text!("systems-refuses-slots", system = system),
        Refusal::Entries => text!("bloom-refuses-entries", system = system),
    }
}
