//! Signatures above; the buckets of one band and the candidates so far below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::notation::show;
use crate::outcome::{Role, Verdict};
use crate::tui::view::Painter;
use crate::walk::Walk;
use crate::walk::banding::{BANDING, Bands, NAMES, SETS, Stage};

impl Painter<'_> {
    pub(super) fn bands(&mut self, walk: &Walk, bands: &Bands, area: Rect) {
        let stage = Stage::at(walk.step);
        let [top, bottom] = area.layout(&Layout::vertical([Length(8), Fill(1)]));
        let title = match stage {
            Stage::Sets => "Five sets".to_owned(),
            Stage::Signatures => "Their signatures".to_owned(),
            _ => BANDING.to_string(),
        };
        let inner = self.scene_box(&title, Some(walk), top);
        let lines = self.signature_lines(bands, stage);
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        self.lines(lines, inner.centered_horizontally(Length(width)));

        let [left, right] = bottom.layout(&Layout::horizontal([Fill(3), Fill(5)]));
        if let Stage::Band(band) = stage {
            let inner = self.scene_box(&format!("Buckets of band {}", band + 1), None, left);
            self.lines(self.bucket_lines(bands, band), inner);
        }
        let inner = self.scene_box(
            "Pairs, most similar first",
            None,
            if matches!(stage, Stage::Band(_)) { right } else { bottom },
        );
        let lines = self.pair_lines(bands, stage);
        self.lines(lines, inner.centered_horizontally(Length(44)));
    }

    fn signature_lines(&self, bands: &Bands, stage: Stage) -> Vec<Line<'static>> {
        let theme = self.theme;
        let name = |set: usize| Span::styled(format!("{}  ", NAMES[set]), theme.strong());
        if stage == Stage::Sets {
            return std::iter::once(Line::default())
                .chain(
                    (0..SETS.len())
                        .map(|set| Line::from(vec![name(set), Span::raw(SETS[set].replace(' ', "  "))])),
                )
                .collect();
        }
        let cut = |band: usize| match band {
            0 => Span::raw(""),
            _ if stage == Stage::Signatures => Span::raw(" "),
            _ => Span::styled(" │ ", theme.accent()),
        };
        let heading = (0..BANDING.bands).flat_map(|band| {
            let slots = (1..=BANDING.rows)
                .map(|row| format!("{:>3}", band * BANDING.rows + row))
                .collect::<Vec<_>>()
                .join(" ");
            let text = if stage == Stage::Signatures {
                slots
            } else {
                format!("{:^11}", format!("band {}", band + 1))
            };
            [
                cut(band),
                Span::styled(text, if stage == Stage::Band(band) { theme.accent() } else { theme.muted() }),
            ]
        });
        let row = |set: usize| {
            let cells = bands.winners[set].chunks(BANDING.rows).enumerate().flat_map(|(band, words)| {
                let shared = bands
                    .buckets(band)
                    .into_iter()
                    .filter(|sets| sets.len() > 1 && band < stage.bands_done())
                    .position(|sets| sets.contains(&set));
                let style = match (stage, shared) {
                    (Stage::Band(open), Some(bucket)) if open == band => {
                        theme.inverse(Role::Measured(bucket)).bold()
                    }
                    (Stage::Band(open), None) if open == band => theme.strong(),
                    (_, Some(bucket)) => theme.role(Role::Measured(bucket)).underlined(),
                    (Stage::Band(_) | Stage::Done, None) => theme.muted(),
                    _ => Style::new(),
                };
                [cut(band), Span::styled(words.join(" "), style)]
            });
            Line::from_iter(std::iter::once(name(set)).chain(cells))
        };
        std::iter::once(Line::from_iter(std::iter::once(Span::raw("   ")).chain(heading)))
            .chain((0..SETS.len()).map(row))
            .collect()
    }

    fn bucket_lines(&self, bands: &Bands, band: usize) -> Vec<Line<'static>> {
        let mut colours = (0..).map(Role::Measured);
        let bucket = |sets: Vec<usize>| {
            let key = bands.winners[sets[0]][band * BANDING.rows..][..BANDING.rows].join(" ");
            let names = sets.iter().map(|&set| NAMES[set]).collect::<Vec<_>>().join(" ");
            let style = (sets.len() > 1)
                .then(|| colours.next())
                .flatten()
                .map_or(Style::new(), |role| self.theme.inverse(role).bold());
            Line::from(vec![
                Span::raw(key),
                self.theme.span(" → ", self.theme.muted()),
                Span::styled(format!("[ {names} ]"), style),
            ])
        };
        std::iter::once(Line::default()).chain(bands.buckets(band).into_iter().map(bucket)).collect()
    }

    fn pair_lines(&self, bands: &Bands, stage: Stage) -> Vec<Line<'static>> {
        let theme = self.theme;
        let is_cut = !matches!(stage, Stage::Sets | Stage::Signatures);
        let mut heading = Line::styled("pair  true J", theme.muted());
        heading.extend(is_cut.then(|| Span::styled("  ─ chance", theme.role(Role::Theory))));
        let (related, strangers): (Vec<_>, Vec<_>) =
            bands.pairs(stage).into_iter().partition(|pair| pair.jaccard > 0.0);
        let rest = Line::styled(format!("the other {} share no word", strangers.len()), theme.muted());
        let rows = related.into_iter().map(|pair| {
            let mut line =
                Line::from(theme.span(&format!("{}     {:.2}", pair.name, pair.jaccard), Style::new()));
            line.extend(
                is_cut
                    .then(|| Span::raw(format!("{:>10}", show::percent(BANDING.probability(pair.jaccard))))),
            );
            if !pair.met_in.is_empty() {
                let bands =
                    pair.met_in.iter().map(|band| (band + 1).to_string()).collect::<Vec<_>>().join(",");
                line.push_span(
                    theme.span(&format!("  ✓ met in band {bands}"), theme.verdict(Verdict::Agrees)),
                );
            }
            line
        });
        std::iter::once(heading).chain(rows).chain([rest]).collect()
    }
}
