//! A walk-through: its scene, and a sentence on the present step.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::key_figure;
use super::open_walk::OpenWalk;
use crate::model::Walk;
use crate::model::scene::{Piece, Row};
use crate::tui::action::{Action, WalkAction};
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;
use crate::tui::widgets::{ChartView, prose};
use crate::words::layout::clipped;
use crate::words::{Text, text};

/// From this size up, the steps so far stay in view beside the scene.
const WIDE: (u16, u16) = (130, 30);
const STORY: u16 = 44;

pub fn render(canvas: &mut Canvas, open: &OpenWalk, area: Rect) {
    let walk = &open.walk;
    let [form, mut area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    render_form(canvas, open, form);
    if area.width >= WIDE.0 && area.height >= WIDE.1 {
        let [main, side] = area.layout(&Layout::horizontal([Fill(1), Length(STORY)]));
        render_story(canvas, walk, side);
        area = main;
    }
    let lines = prose::finding(&walk.finding(walk.step), area.width - 2, canvas.theme);
    let [stage, sentence] = area.layout(&Layout::vertical([Fill(1), Length(lines.len().clamp(2, 4) as u16)]));
    let (title, step, steps) = (walk.topic.title, walk.step + 1, walk.steps());
    let counter = if walk.playing {
        text!("walk-playing", walk = title, step = step, steps = steps)
    } else {
        text!("walk-counter", walk = title, step = step, steps = steps)
    };
    render_scene(canvas, walk, Some(counter), stage);

    let sentence = sentence.inner(Margin::new(1, 0));
    canvas.lines(lines, sentence);
}

/// Its parameters in a row, which ↑ and ↓ roll, and the keys that change the first of them.
pub fn render_form(canvas: &mut Canvas, open: &OpenWalk, mut row: Rect) {
    let theme = canvas.theme;
    let params = open.walk.topic.params;
    let keys =
        if params[open.field].kind.is_text() { text!("walk-form-type") } else { text!("walk-form-turn") };
    let keys = Line::from(theme.padded(keys, theme.muted())).right_aligned();
    let room = row.width.saturating_sub(keys.width() as u16);
    canvas.put(keys, row);
    row.width = room;
    for field in (open.field..params.len()).chain(0..open.field) {
        let spec = params[field];
        let label = theme.text(spec.label);
        let value =
            theme.text(open.walk.settings.value(spec).map(|value| spec.in_brief(&value)).unwrap_or_default());
        let Some(room) = usize::from(row.width)
            .checked_sub(label.width() + 6)
            .filter(|&room| field == open.field || room >= value.width())
        else {
            break;
        };
        let value = clipped(&value, room);
        let line = if field == open.field {
            Line::from(vec![
                theme.span(" ↕", theme.accent()),
                Span::styled(format!("{label} "), theme.accent()),
                theme.span("‹", theme.accent()),
                Span::styled(value.into_owned(), theme.selected()),
                theme.span("›", theme.accent()),
            ])
        } else {
            Line::styled(format!("  {label} {value}"), theme.muted())
        };
        canvas.button(line, Action::Walk(WalkAction::Select(field)), &mut row);
    }
}

/// The sentences of the latest steps, as many as fit.
fn render_story(canvas: &mut Canvas, walk: &Walk, area: Rect) {
    let theme = canvas.theme;
    let inner = area.inner(Margin::new(2, 1));
    canvas.put(theme.frame(text!("walk-so-far")), area);
    let mut lines = Vec::new();
    for step in (0..=walk.step).rev() {
        let style = if step == walk.step { theme.plain() } else { theme.muted() };
        let finding = walk.finding(step);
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
            Piece::Large(phrase) => {
                key_figure::render_digits(canvas, &phrase.text, theme.inked(phrase.ink), place);
            }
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
