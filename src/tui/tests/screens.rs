//! Snapshots. After a deliberate change, `INSTA_UPDATE=always cargo test` rewrites them.

use super::Bench;
use crate::model::outcome::{Cell, Figure, Format};
use crate::panes::PANES;
use crate::tui::theme::Palette;
use crate::tui::worker::News;
use crate::words::Language;

impl Bench {
    /// Like `press`, but with made-up timings, which would otherwise differ from run to run.
    pub fn press_untimed(&mut self, keys: &str) -> &mut Self {
        self.type_only(keys);
        let Some(job) = self.app.next_job() else { return self };
        let mut messages = self.run(job, &false.into());
        for message in &mut messages {
            let News::Ended(Ok(outcome)) = &mut message.news else { continue };
            for table in &mut outcome.tables {
                let cells = table.rows.iter_mut().flat_map(|row| row.iter_mut().zip(table.schema.columns));
                cells
                    .filter(|(cell, column)| column.format == Format::Nanoseconds && **cell != Cell::Empty)
                    .for_each(|(cell, _)| *cell = Cell::Real(500.0));
            }
            for (_, figure) in &mut outcome.figures {
                if let Figure::PerRow(figures) = figure {
                    figures.iter_mut().for_each(space_timed_points);
                }
                let Figure::Bars(groups) = figure else { continue };
                let timed = groups
                    .iter_mut()
                    .filter(|group| group.format == Format::Nanoseconds)
                    .flat_map(|group| &mut group.bars);
                timed.for_each(|bar| bar.value = bar.value.and(Some(500.0)));
            }
            outcome.findings.retain(|finding| {
                let text = Language::English.say(&finding.text);
                !text.contains("× the time") && !text.contains("× their time") && !text.starts_with("Fastest")
            });
        }
        self.deliver(messages);
        self
    }
}

/// Gives the points of a chart over time made-up times, in their order.
fn space_timed_points(figure: &mut Figure) {
    let Figure::Chart(chart) = figure else { return };
    if chart.x.format != Format::Nanoseconds {
        return;
    }
    for series in &mut chart.series {
        for (place, point) in series.points.iter_mut().enumerate() {
            point.0 = 100.0 * (place + 1) as f64;
        }
        for (label, &point) in series.labels.iter_mut().zip(&series.points) {
            label.0 = point;
        }
    }
    chart.x = chart.x.clone().including(&[0.0, 800.0]);
}

#[test]
fn every_view_at_both_sizes() {
    for (width, height) in [(80, 24), (160, 45)] {
        let mut bench = Bench::new(width, height);
        insta::assert_snapshot!(format!("overview_{width}"), bench.press_untimed("").text());
        for (pane, key) in PANES.iter().zip('1'..) {
            bench.press_untimed(&key.to_string());
            let screens: Vec<String> =
                pane.views.iter().map(|_| (bench.text(), bench.type_only("v")).0).collect();
            insta::assert_snapshot!(format!("{}_{width}", pane.name), screens.join("\n"));
        }
    }
}

#[test]
fn what_lies_over_a_pane() {
    let mut bench = Bench::after("2");
    let mut screens = ["?", "?e", "e⏎0,5⏎"].map(|keys| bench.press(keys).text()).to_vec();
    screens.push(bench.press("⎋").set("universe", "2").press("⎋4o:sample⏎").text());
    screens.extend(["/图", "⎋p"].map(|keys| bench.press(keys).text()));
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn walk_throughs() {
    let mut bench = Bench::after("1w");
    let screens = ["", "ll", "lllllllllllllll", "wllll", "wlllll", "llllll", "wllllllll", "wlll", "llllll"]
        .map(|keys| bench.press(keys).text());
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn steps_of_lessons() {
    let mut bench = Bench::after("p⏎");
    let screens = ["", "⇟⇟⇟⇟⇟⇟⇟⇟", "⇟", "xpjjjj⏎⇟⇟"].map(|keys| bench.press(keys).text());
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn the_themes_differ_only_in_colour_and_each_can_be_read() {
    // The WCAG luminance of one of the 256 colours.
    let luminance = |colour: ratatui::style::Color| {
        let ratatui::style::Color::Indexed(index @ 16..) = colour else {
            panic!("{colour} is left to the terminal")
        };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let rgb = if index >= 232 {
            [8 + 10 * (index - 232); 3]
        } else {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        };
        let [r, g, b] = rgb.map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    };
    for (width, height) in [(80, 24), (160, 45)] {
        let mut bench = Bench::new(width, height);
        for keys in ["1", "2v", "4v⇥", "5", "6"] {
            let text = bench.press(keys).text();
            for palette in [Palette::Light, Palette::Dark] {
                bench.app.theme.palette = palette;
                assert_eq!(bench.text(), text);
                for cell in bench
                    .draw()
                    .content
                    .iter()
                    .filter(|cell| cell.symbol().starts_with(char::is_alphanumeric))
                {
                    let contrast = luminance(cell.fg) / luminance(cell.bg);
                    assert!(contrast.max(contrast.recip()) >= 3.5, "{cell:?} in {palette:?}");
                }
            }
        }
    }
}
