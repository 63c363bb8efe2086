//! A walk-through: its scene, and a sentence on the present step.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::model::Walk;
use crate::model::scene::{Piece, Row};
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;
use crate::tui::widgets::{ChartView, prose};
use crate::words::{Text, text};

/// A scene is laid out for the back row, and a larger terminal only gives it margins.
const LARGEST: (u16, u16) = (120, 34);

pub fn render(canvas: &mut Canvas, walk: &Walk, area: Rect) {
    let area = area.centered(Length(LARGEST.0), Length(LARGEST.1 + 3));
    let [stage, sentence] = area.layout(&Layout::vertical([Fill(1), Length(3)]));
    let (title, step, steps) = (walk.topic.title, walk.step + 1, walk.steps());
    let counter = if walk.playing {
        text!("walk-playing", walk = title, step = step, steps = steps)
    } else {
        text!("walk-counter", walk = title, step = step, steps = steps)
    };
    render_scene(canvas, walk, Some(counter), stage);

    let sentence = sentence.inner(Margin::new(1, 0));
    let findings = walk.outcome().findings;
    let lines =
        findings.iter().flat_map(|finding| prose::finding(finding, sentence.width, canvas.theme)).collect();
    canvas.lines(lines, sentence);
}

/// The counter goes on the scene's first box.
pub fn render_scene(canvas: &mut Canvas, walk: &Walk, mut counter: Option<Text>, area: Rect) {
    let theme = canvas.theme;
    let area = area.centered(Length(LARGEST.0), Length(LARGEST.1));
    for (place, piece) in walk.scene(area, theme.voice).pieces {
        match piece {
            Piece::Frame(title) => {
                let mut frame = theme.frame(title);
                if let Some(counter) = counter.take() {
                    frame = frame.title(Line::from(theme.padded(counter, theme.accent())).right_aligned());
                }
                canvas.put(frame, place);
            }
            Piece::Rows(rows) => canvas.lines(rows.into_iter().map(|row| line(row, theme)).collect(), place),
            Piece::Centred(row) => canvas.put(line(row, theme).centered(), place),
            Piece::Chart(chart) => {
                let inset = ChartView { chart: &chart, held: None, theme }.draw(place, canvas.buffer);
                canvas.painted.insets.extend(inset);
            }
        }
    }
}

fn line(row: Row, theme: Theme) -> Line<'static> {
    Line::from_iter(row.0.into_iter().map(|phrase| Span::styled(phrase.text, theme.inked(phrase.ink))))
}
