//! Axes: from the data's range to round ticks at their true positions.

use super::Format;
use crate::words::{Text, show};

#[derive(Clone, Debug)]
pub struct Axis {
    pub name: Text,
    pub format: Format,
    log: bool,
    /// Values that the axis reaches whatever the data.
    includes: Vec<f64>,
    /// Ticks to use in place of round ones, as far as they fit.
    ticks: Vec<f64>,
}

impl Axis {
    pub fn linear(name: impl Into<Text>, format: Format) -> Self {
        Self { name: name.into(), format, log: false, includes: Vec::new(), ticks: Vec::new() }
    }

    pub fn log(name: impl Into<Text>, format: Format) -> Self {
        Self { log: true, ..Self::linear(name, format) }
    }

    #[must_use]
    pub fn including(self, values: &[f64]) -> Self {
        Self { includes: values.to_vec(), ..self }
    }

    #[must_use]
    pub fn ticked_at(self, ticks: impl IntoIterator<Item = f64>) -> Self {
        let mut ticks: Vec<f64> = ticks.into_iter().collect();
        ticks.sort_by(f64::total_cmp);
        ticks.dedup();
        Self { ticks, ..self }
    }

    /// The least and greatest of the values that it can show.
    pub(super) fn ends(&self, values: &[f64]) -> Vec<f64> {
        let shown = || {
            values.iter().chain(&self.includes).copied().filter(|&value| place(self.log, value).is_finite())
        };
        shown().reduce(f64::min).into_iter().chain(shown().reduce(f64::max)).collect()
    }

    /// The scale for a plot of so many rows, whose ticks lie in the middles of rows. It takes as
    /// many ticks as leave most of the height in use.
    pub fn fit_rows(&self, values: &[f64], rows: u16) -> Scale {
        let most = usize::from(if rows < 12 { (rows / 2 + 1).max(3) } else { rows / 3 + 2 });
        let candidates = (3..=most + 1).rev().map(|most| self.fit(values, most).on_rows(rows));
        let merit = |(scale, used): &(Scale, f64)| used.min(0.85) + 0.1 * scale.ticks.len().min(3) as f64;
        let best = candidates.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best });
        best.expect("at least one number of ticks").0
    }

    /// The scale that holds `values`, with at most `most` ticks. Values that a logarithmic axis
    /// cannot show are passed over.
    pub fn fit(&self, values: &[f64], most: usize) -> Scale {
        let ends: Vec<f64> = self.ends(values).into_iter().map(|value| place(self.log, value)).collect();
        let (low, high) = if let [low, high] = ends[..] { (low, high) } else { (0.0, 1.0) };
        let (low, high) = match (low, high) {
            _ if high - low > 1e-9 * high.abs() + 1e-300 => (low, high),
            _ if self.log || low == 0.0 => (low - 0.5, high + 0.5),
            _ => (low - low.abs() / 2.0, high + high.abs() / 2.0),
        };
        let most = most.max(2);
        let values = if !self.ticks.is_empty() {
            self.ticks.iter().copied().step_by(self.ticks.len().div_ceil(most)).collect()
        } else if self.log {
            log_ticks(low, high, most, self.format)
        } else {
            linear_ticks(low, high, most, self.format)
        };
        let mut scale = Scale { log: self.log, low, high, ticks: Vec::new() };
        let labelled =
            values.iter().filter_map(|&value| Some((scale.share(value)?, self.label(value, &values))));
        scale.ticks = labelled.filter(|(share, _)| (-1e-9..=1.0 + 1e-9).contains(share)).collect();
        scale
    }

    fn label(&self, value: f64, ticks: &[f64]) -> String {
        match self.format {
            Format::Rate | Format::Percent => show::brief_rate(value),
            // Evenly spaced ticks get the same number of decimals.
            Format::Brief if !self.log && ticks.iter().all(|tick| *tick == 0.0 || tick.abs() >= 1e-4) => {
                let decimals =
                    |tick: &f64| show::brief(*tick, 6).split_once('.').map_or(0, |(_, rest)| rest.len());
                format!("{value:.*}", ticks.iter().map(decimals).max().unwrap_or(0)).replace('-', "−")
            }
            format => format.show(value).replacen('-', "−", usize::from(value < 0.0)),
        }
    }
}

/// An axis fitted to its data.
#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    log: bool,
    low: f64,
    high: f64,
    /// Each tick's share of the way along, and its label.
    pub ticks: Vec<(f64, String)>,
}

impl Scale {
    /// The same scale, with this share of its length left free at either end.
    #[must_use]
    pub fn with_margin(self, margin: f64) -> Self {
        self.within(margin, 1.0 - 2.0 * margin)
    }

    /// Squeezed into a part of its length.
    fn within(self, start: f64, length: f64) -> Self {
        let whole = (self.high - self.low) / length;
        let low = self.low - start * whole;
        let ticks = self.ticks.into_iter().map(|(share, label)| (start + share * length, label)).collect();
        Self { low, high: low + whole, ticks, ..self }
    }

    /// Squeezed until its ticks are a whole number of rows apart, as far as they are evenly spaced,
    /// and the first is in the middle of its row. Also gives the share of the rows that are then used.
    fn on_rows(self, rows: u16) -> (Self, f64) {
        let rows = f64::from(rows);
        let first = self.ticks.first().map_or(0.0, |tick| tick.0);
        let last = self.ticks.last().map_or(0.0, |tick| tick.0);
        let gap = (last - first) / (self.ticks.len() as f64 - 1.0);
        let mut length = rows - 1.0;
        if gap * length >= 1.0 {
            length = (gap * length + 1e-9).floor() / gap;
        }
        // A scale from 0 stands on the axis. Any other is centred.
        let wanted = if self.low == 0.0 && !self.log { 0.5 } else { (rows - length) / 2.0 };
        let start = (wanted + first * length).floor() + 0.5 - first * length;
        (self.within(start / rows, length / rows), length / (rows - 1.0))
    }

    /// How far along the axis a value lies, from 0 to 1, if it can be shown at all.
    pub fn share(&self, value: f64) -> Option<f64> {
        Some((place(self.log, value) - self.low) / (self.high - self.low)).filter(|share| share.is_finite())
    }
}

fn place(log: bool, value: f64) -> f64 {
    if log { value.log10() } else { value }
}

/// Multiples of the smallest round step that gives few enough.
fn linear_ticks(low: f64, high: f64, most: usize, format: Format) -> Vec<f64> {
    let whole = matches!(format, Format::Count | Format::ShortCount);
    let first_decade = ((high - low) / most as f64).log10().floor() as i32;
    let steps = (first_decade..first_decade + 3)
        .flat_map(|decade| [1.0, 2.0, 5.0].map(|lead| lead * 10f64.powi(decade)));
    let multiples = |step: f64| {
        let (first, last) = ((low / step - 1e-9).ceil() as i64, (high / step + 1e-9).floor() as i64);
        (first..=last).take(most + 1).map(|multiple| multiple as f64 * step).collect::<Vec<_>>()
    };
    let mut fitting = steps.map(|step| if whole { step.max(1.0) } else { step }).map(multiples);
    fitting.find(|ticks| ticks.len() <= most).unwrap_or_default()
}

/// 1-2-5 where there is room, then 1-3, then every so many decades. `low` and `high` are logarithms.
fn log_ticks(low: f64, high: f64, most: usize, format: Format) -> Vec<f64> {
    let within = |leads: &[f64], stride: i32| -> Vec<f64> {
        let decades = (low.floor() as i32..=high.ceil() as i32).filter(|decade| decade % stride == 0);
        let ticks = decades.flat_map(|decade| leads.iter().map(move |lead| lead * 10f64.powi(decade)));
        ticks.filter(|tick| (low - 1e-9..=high + 1e-9).contains(&tick.log10())).collect()
    };
    let fine = within(&[1.0, 2.0, 5.0], 1);
    if fine.len() < 3 && high - low < 0.8 {
        return linear_ticks(10f64.powf(low), 10f64.powf(high), most, format);
    }
    let coarse = [1, 2, 3, 6, 10, 20, 50, 100, 400].into_iter().map(|stride| within(&[1.0], stride));
    [fine, within(&[1.0, 3.0], 1)]
        .into_iter()
        .chain(coarse)
        .find(|ticks| ticks.len() <= most)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis, values: &[f64], most: usize) -> Vec<String> {
        axis.fit(values, most).ticks.into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_and_at_their_true_places() {
        let linear = Axis::linear("", Format::Brief);
        assert_eq!(labels(&linear, &[-0.13, 0.13], 3), ["−0.1", "0.0", "0.1"]);
        assert_eq!(labels(&Axis::log("", Format::Brief), &[0.009, 0.11], 5), ["0.01", "0.02", "0.05", "0.1"]);
        assert_eq!(labels(&Axis::log("", Format::Bytes), &[1e3, 1e12], 4), ["1 kB", "1 MB", "1 GB", "1 TB"]);
        assert_eq!(Axis::log("", Format::Brief).fit(&[1.0, 100.0], 3).ticks[1], (0.5, "10".to_owned()));
    }

    #[test]
    fn what_cannot_be_shown_has_no_place() {
        let scale = Axis::log("", Format::Rate).fit(&[0.0, f64::NAN, 0.01], 4);
        assert_eq!([scale.share(0.0), scale.share(f64::NAN), scale.share(0.01)], [None, None, Some(0.5)]);
    }
}
