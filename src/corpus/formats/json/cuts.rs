//! What to cut out of a JSON list or table, so that it lacks some records and is still valid.

use std::ops::Range;

use super::layout::{Layout, Series};
use super::stream::{self, OBJECT_LIMIT, Written, is_space, length_in_file};
use super::value::Record;
use crate::corpus::error::{Cause, Fault};
use crate::corpus::text::{RECORD_LIMIT, Text};

/// Goes through the items of a list or the members of an object, and takes a comma with each that goes.
#[derive(Default)]
struct Commas {
    any_is_kept: bool,
    previous_end: u64,
}

impl Commas {
    /// `next` is where the following item starts, or this one's end if it is the last.
    fn cut(&mut self, item: Range<u64>, next: u64, is_dropped: bool) -> Option<Range<u64>> {
        let cut = if self.any_is_kept { self.previous_end..item.end } else { item.start..next };
        self.previous_end = item.end;
        self.any_is_kept |= !is_dropped;
        is_dropped.then_some(cut)
    }
}

/// A file that is a list of records, read only as far as it is asked.
pub struct ListCuts {
    text: Text,
    commas: Commas,
    records: u64,
}

impl ListCuts {
    pub fn new(mut text: Text) -> Result<Self, Fault> {
        if text.skip_while(is_space)? != Some(b'[') {
            return Err(Cause::Changed.into());
        }
        text.advance(1);
        text.skip_while(is_space)?;
        Ok(Self { text, commas: Commas::default(), records: 0 })
    }

    /// The cut for a record, counted from 1. Those since the last call are kept.
    pub fn drop_record(&mut self, record: u64) -> Result<Range<u64>, Fault> {
        loop {
            let start = self.text.offset();
            let length =
                stream::next(&mut self.text, RECORD_LIMIT, |_, item| length_in_file(item.text, item.after))?;
            let end = start + length as u64;
            let mut next = end;
            if self.text.skip_while(is_space)? == Some(b',') {
                self.text.advance(1);
                self.text.skip_while(is_space)?;
                next = self.text.offset();
            }
            self.records += 1;
            if let Some(cut) = self.commas.cut(start..end, next, self.records == record) {
                return Ok(cut);
            }
        }
    }
}

/// The cuts, in order, for a file that is one object. `dropped` holds records' numbers, in order.
pub fn object_cuts(mut text: Text, field: &str, dropped: &[u64]) -> Result<Vec<Range<u64>>, Fault> {
    text.skip_while(is_space)?;
    let find_cuts = |record: Record, written: Written| {
        let Record::Object(whole) = record else { return Err(Cause::Changed) };
        let mut cuts = Vec::new();
        for series in Layout::of(whole, written.text, field)?.series() {
            cut_series(series, written, dropped, &mut cuts);
        }
        cuts.sort_unstable_by_key(|cut| cut.start);
        Ok(cuts)
    };
    Ok(stream::next(&mut text, OBJECT_LIMIT, find_cuts)??)
}

fn cut_series(series: &Series, within: Written, dropped: &[u64], cuts: &mut Vec<Range<u64>>) {
    let opening = within.offset_of(series.written);
    let end_of = |value: &str| {
        let start = within.offset_of(value);
        start + length_in_file(value, &series.written[(start - opening) as usize + value.len()..]) as u64
    };
    // The columns of a table may have their keys in different orders.
    let mut ends: Vec<(u64, u64)> =
        series.values.iter().map(|value| end_of(value.written())).zip(1..).collect();
    ends.sort_unstable();

    let mut commas = Commas::default();
    let mut start = within.offset_of(series.written[1..].trim_start_matches(is_space));
    for (end, record) in ends {
        let after = series.written[(end - opening) as usize..].trim_start_matches(is_space);
        let next =
            after.strip_prefix(',').map_or(end, |rest| within.offset_of(rest.trim_start_matches(is_space)));
        cuts.extend(commas.cut(start..end, next, dropped.binary_search(&record).is_ok()));
        start = next;
    }
}
