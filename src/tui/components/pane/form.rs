//! A pane's parameters: a strip across a small screen, or a panel at the side.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::view::PaneView;
use crate::model::outcome::Role;
use crate::model::param::{Kind, Spec, Value};
use crate::tui::action::{Action, PaneAction};
use crate::tui::canvas::Canvas;
use crate::tui::components::key_figure;
use crate::tui::theme::Theme;
use crate::words::layout::{Align, clipped, padded};
use crate::words::{Text, text};

/// The most columns of a value in the strip.
const LONGEST_VALUE: usize = 24;

struct Field {
    index: usize,
    spec: &'static Spec,
    label: String,
    value: String,
    count: Option<u64>,
    style: Style,
    origin: Origin,
    is_selected: bool,
    has_focus: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// An ordinary parameter, whether typed or left at its default.
    Plain,
    /// It could have been derived, and was given.
    Given,
    Derived,
}

fn fields(pane: &PaneView, theme: Theme) -> Vec<Field> {
    let workspace = pane.workspace;
    let resolved = workspace.session.resolved(pane.pane);
    let given = (pane.pane.form.given)(workspace.session.settings(pane.pane));
    let mut fields = Vec::new();
    for (index, &spec) in pane.fields.iter().enumerate() {
        let value = resolved.value(spec);
        let is_derivable = spec.default.is_none() && matches!(spec.kind, Kind::One(_)) && value.is_some();
        let origin = match (is_derivable, given.has(spec)) {
            (false, _) => Origin::Plain,
            (true, true) => Origin::Given,
            (true, false) => Origin::Derived,
        };
        let count = if let Some(Value::Count(count)) = value { Some(count) } else { None };
        let value = match (value, workspace.documents(pane.pane, spec)) {
            (Some(value), _) => spec.in_brief(&value),
            (None, Some(named)) => Text::user(named.id()),
            (None, None) => "–".into(),
        };
        let is_selected = index == pane.field;
        let has_focus = is_selected && !pane.in_table;
        let style = match origin {
            _ if workspace.refusal.as_ref().is_some_and(|refusal| refusal.spec == spec) => theme.error(),
            _ if has_focus => theme.selected(),
            Origin::Derived => theme.muted().italic(),
            Origin::Given | Origin::Plain => theme.strong(),
        };
        let (label, value) = (theme.text(spec.label), theme.text(value));
        fields.push(Field { index, spec, label, value, count, style, origin, is_selected, has_focus });
    }
    fields
}

impl Field {
    /// `▸label ‹value›`, with so many spaces between the two.
    fn line(&self, value: &str, gap: usize, theme: Theme) -> Line<'static> {
        let [open, close] = if self.is_selected { ["‹", "›"] } else { [" "; 2] };
        Line::from(vec![
            Span::styled(if self.has_focus { "▸" } else { " " }, theme.accent()),
            Span::styled(self.label.clone(), if self.is_selected { theme.accent() } else { theme.muted() }),
            Span::raw(" ".repeat(gap)),
            Span::styled(open, theme.accent()),
            Span::styled(value.to_owned(), self.style),
            Span::styled(close, theme.accent()),
        ])
    }

    fn action(&self) -> Action {
        Action::Pane(PaneAction::SelectField(self.index))
    }
}

/// The fields flow from row to row, and scroll to keep the selected one in view.
pub fn render_strip(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    let theme = canvas.theme;
    let mut rows: Vec<Vec<(Field, Line)>> = Vec::new();
    for field in fields(pane, theme) {
        let mut line = field.line(&clipped(&field.value, LONGEST_VALUE), field.is_selected.into(), theme);
        if field.origin == Origin::Derived {
            line.push_span(Span::styled(theme.text(text!("form-auto")) + " ", theme.muted().italic()));
        }
        match rows.last_mut() {
            Some(row)
                if row.iter().map(|(_, other)| other.width()).sum::<usize>() + line.width()
                    < area.width.into() =>
            {
                row.push((field, line));
            }
            _ => rows.push(vec![(field, line)]),
        }
    }
    let selected = rows.iter().position(|row| row.iter().any(|(field, _)| field.is_selected)).unwrap_or(0);
    let first = (selected + 1).saturating_sub(area.height.into());
    let total = rows.len();
    for (row, mut place) in rows.into_iter().skip(first).zip(area.rows()) {
        for (field, line) in row {
            let drawn = canvas.button(line, field.action(), &mut place);
            canvas.painted.fields.push((field.spec, drawn));
        }
    }
    render_scroll_marks(canvas, first, total, area);
}

/// The height that shows every field.
pub fn panel_height(pane: &PaneView) -> u16 {
    let answer = if pane.pane.form.answer.is_some() { key_figure::HEIGHT + 1 } else { 0 };
    pane.fields.len() as u16 + 2 + answer
}

pub fn render_panel(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    let theme = canvas.theme;
    let frame = theme.frame(pane.pane.form.title);
    let inner = frame.inner(area);
    canvas.put(frame, area);

    let fields = fields(pane, theme);
    let given = format!(" {}", theme.text(text!("form-given")));
    let derived = format!(" {}", theme.text(text!("form-derived")));
    let has_tags = fields.iter().any(|field| field.origin != Origin::Plain);
    let tag_width = if has_tags { derived.width().max(given.width()) } else { 0 };
    let label_width = fields.iter().map(|field| field.label.width()).max().unwrap_or(0);
    let value_width = usize::from(inner.width).saturating_sub(label_width + tag_width + 4).max(1);

    let first = (pane.field + 1).saturating_sub(inner.height.into());
    for (field, row) in fields.iter().skip(first).zip(inner.rows()) {
        let value = match field.count {
            // A count that is cut short would read as a smaller one.
            Some(count) if field.value.width() > value_width => format!("{:.3e}", count as f64).into(),
            _ => clipped(&field.value, value_width),
        };
        let gap = label_width - field.label.width() + value_width.saturating_sub(value.width());
        let mut line = field.line(&value, gap, theme);
        match field.origin {
            Origin::Plain => {}
            Origin::Given => {
                line.push_span(Span::styled(padded(&given, tag_width, Align::Left), theme.accent()));
            }
            Origin::Derived => line.push_span(Span::styled(derived.clone(), theme.muted().italic())),
        }
        canvas.put(line, row);
        canvas.on_click(row, field.action());
        canvas.painted.fields.push((field.spec, row));
    }
    render_scroll_marks(canvas, first, fields.len(), inner);

    let spare = inner.height.saturating_sub(fields.len() as u16);
    let settings = pane.workspace.session.settings(pane.pane);
    if spare >= key_figure::HEIGHT
        && let Some(answer) = pane.pane.form.answer.and_then(|answer| answer(settings))
    {
        key_figure::render(
            canvas,
            &answer,
            Role::Theory,
            Rect { y: inner.bottom() - spare, height: spare, ..inner },
        );
    }
}

/// Arrows, where there are more rows above or below those in view.
fn render_scroll_marks(canvas: &mut Canvas, first: usize, total: usize, area: Rect) {
    if area.is_empty() {
        return;
    }
    let style = canvas.theme.accent();
    if first > 0 {
        canvas.put(Span::styled("↑", style), Rect::new(area.right() - 1, area.y, 1, 1));
    }
    if total > first + usize::from(area.height) {
        canvas.put(Span::styled("↓", style), Rect::new(area.right() - 1, area.bottom() - 1, 1, 1));
    }
}
