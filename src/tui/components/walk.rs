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

/// From this size up, the steps so far stay in view beside the scene.
const WIDE: (u16, u16) = (130, 30);
const STORY: u16 = 44;

pub fn render(canvas: &mut Canvas, walk: &Walk, mut area: Rect) {
    if area.width >= WIDE.0 && area.height >= WIDE.1 {
        let [main, side] = area.layout(&Layout::horizontal([Fill(1), Length(STORY)]));
        render_story(canvas, walk, side);
        area = main;
    }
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

/// The sentences of the latest steps, as many as fit.
fn render_story(canvas: &mut Canvas, walk: &Walk, area: Rect) {
    let theme = canvas.theme;
    let inner = area.inner(Margin::new(2, 1));
    canvas.put(theme.frame(text!("walk-so-far")), area);
    let mut lines = Vec::new();
    for step in (0..=walk.step).rev() {
        let style = if step == walk.step { theme.plain() } else { theme.muted() };
        let finding = walk.clone().at(step).outcome().findings.remove(0);
        let mut entry = prose::lines(
            Text::Joined(vec![format!("{}. ", step + 1).into(), finding.text]),
            inner.width,
            style,
            theme,
        );
        entry.push(Line::default());
        if lines.len() + entry.len() > usize::from(inner.height) + 1 {
            break;
        }
        lines.splice(..0, entry);
    }
    canvas.lines(lines, inner);
}

/// The counter goes on the scene's first box.
pub fn render_scene(canvas: &mut Canvas, walk: &Walk, mut counter: Option<Text>, area: Rect) {
    let theme = canvas.theme;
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
