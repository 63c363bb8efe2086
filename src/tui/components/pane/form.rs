//! A pane's parameters, one above another, so that the arrows move the way they point. The few that
//! matter show, and the rest are a key away.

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
use crate::tui::widgets::prose;
use crate::words::layout::clipped;
use crate::words::{Text, text};

/// The mark before a label, and the brackets round a value.
const TRIMMINGS: usize = 3;

struct Field {
    index: usize,
    spec: &'static Spec,
    label: String,
    value: String,
    count: Option<u64>,
    style: Style,
    /// Whether it follows from the others, and is not given.
    is_derived: bool,
    is_selected: bool,
    has_focus: bool,
}

/// The fields on show.
fn fields(pane: &PaneView, theme: Theme) -> Vec<Field> {
    let workspace = pane.workspace;
    let resolved = workspace.session.resolved(pane.pane);
    let given = (pane.pane.form.given)(workspace.session.settings(pane.pane));
    let mut fields = Vec::new();
    for (index, &spec) in pane.fields.iter().enumerate().filter(|&(index, _)| pane.shows_field(index)) {
        let value = resolved.value(spec);
        let is_derived = spec.default.is_none()
            && matches!(spec.kind, Kind::One(_))
            && value.is_some()
            && !given.has(spec);
        let count = if let Some(Value::Count(count)) = value { Some(count) } else { None };
        let value = match (value, workspace.documents(pane.pane, spec)) {
            (Some(value), _) => spec.in_brief(&value),
            (None, Some(named)) => Text::user(named.id()),
            (None, None) => "–".into(),
        };
        let is_selected = index == pane.field;
        let has_focus = is_selected && !pane.in_table;
        let style = if workspace.refusal.as_ref().is_some_and(|refusal| refusal.spec == spec) {
            theme.error()
        } else if has_focus {
            theme.selected()
        } else if is_derived {
            theme.muted().italic()
        } else {
            theme.strong()
        };
        let (label, value) = (theme.text(spec.label), theme.text(value));
        fields.push(Field { index, spec, label, value, count, style, is_derived, is_selected, has_focus });
    }
    fields
}

impl Field {
    fn label_spans(&self, theme: Theme) -> Vec<Span<'static>> {
        vec![
            Span::styled(if self.has_focus { "▸" } else { " " }, theme.accent()),
            Span::styled(self.label.clone(), if self.is_selected { theme.accent() } else { theme.muted() }),
        ]
    }

    /// `auto ‹21›`, in at most so many columns.
    fn value_line(&self, width: usize, theme: Theme) -> Line<'static> {
        let tag = if self.is_derived { theme.text(text!("form-auto")) } else { String::new() };
        let room = width.saturating_sub(tag.width() + TRIMMINGS);
        let value = match self.count {
            // A count that is cut short would read as a smaller one.
            Some(count) if self.value.width() > room => format!("{:.3e}", count as f64),
            _ => clipped(&self.value, room).into_owned(),
        };
        // Arrows would promise that it can be turned, and a text is typed.
        let [open, close] = match (self.is_selected, self.spec.kind.is_text()) {
            (false, _) => [" "; 2],
            (true, false) => ["‹", "›"],
            (true, true) => ["[", "]"],
        };
        Line::from(vec![
            Span::styled(tag, theme.muted().italic()),
            Span::styled(open, theme.accent()),
            Span::styled(value, self.style),
            Span::styled(close, theme.accent()),
        ])
    }

    /// The label at the left and the value at the right, or under it if one row is too narrow.
    fn rows(&self, width: usize, theme: Theme) -> Vec<Line<'static>> {
        let mut label = Line::from(self.label_spans(theme));
        let value = self.value_line(width, theme);
        match width.checked_sub(label.width() + value.width()) {
            Some(gap) => {
                label.push_span(" ".repeat(gap));
                label.extend(value);
                vec![label]
            }
            None => vec![label, value.right_aligned()],
        }
    }

    fn action(&self) -> Action {
        Action::Pane(PaneAction::SelectField(self.index))
    }
}

/// Where there is no room for the panel: the selected field, which ↑ and ↓ roll to the next, and
/// after it the values of the others.
pub fn render_roller(canvas: &mut Canvas, pane: &PaneView, mut row: Rect) {
    let theme = canvas.theme;
    let (selected, others): (Vec<_>, Vec<_>) =
        fields(pane, theme).into_iter().partition(|field| field.is_selected);
    for field in selected {
        let mut line = Line::from(theme.span(" ↕", theme.accent()));
        line.extend(field.label_spans(theme).into_iter().skip(1));
        line.push_span(" ");
        line.extend(field.value_line(32, theme));
        let drawn = canvas.button(line, field.action(), &mut row);
        canvas.painted.fields.push((field.spec, drawn));
    }
    for field in others {
        // A long list of numbers would crowd out the fields after it.
        let room = if matches!(field.spec.kind, Kind::List(_)) && field.value.len() > 24 { 8 } else { 24 };
        let line = Line::styled(format!("  {} {}", field.label, clipped(&field.value, room)), theme.muted());
        if line.width() < row.width.into() {
            canvas.button(line, field.action(), &mut row);
        }
    }
}

/// The height that shows every field, with their help.
pub fn panel_height(pane: &PaneView) -> u16 {
    const HELP: u16 = 4;
    let answer = if pane.pane.form.answer.is_some() { key_figure::HEIGHT + 1 } else { 0 };
    (0..pane.fields.len()).filter(|&index| pane.shows_field(index)).count() as u16 + 4 + HELP + answer
}

pub fn render_panel(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    let theme = canvas.theme;
    let fields = fields(pane, theme);
    let hidden = pane.fields.len() - fields.len();
    let mut frame = theme.frame(pane.pane.form.title);
    if hidden > 0 || pane.shows_all_fields {
        let more = if hidden > 0 { text!("form-more", count = hidden) } else { text!("form-fewer") };
        frame = frame.title_bottom(Line::from(theme.padded(more, theme.accent())).right_aligned());
        canvas.on_click(
            Rect { y: area.bottom().saturating_sub(1), height: 1, ..area },
            Action::Pane(PaneAction::ToggleMore),
        );
    }
    let mut room = frame.inner(area);
    canvas.put(frame, area);

    let help = prose::lines(pane.selected_spec().help, room.width.saturating_sub(2), theme.muted(), theme);
    let help_height = (help.len() as u16 + 1).min(room.height / 2);
    let mut rows = Vec::new();
    for field in &fields {
        rows.extend(field.rows(room.width.into(), theme).into_iter().map(|line| (field, line)));
    }
    let list = Rect { height: (rows.len() as u16).min(room.height - help_height), ..room };
    render_fields(canvas, rows, list);
    room.y += list.height;
    room.height -= list.height;

    let settings = pane.workspace.session.settings(pane.pane);
    if room.height >= help_height + key_figure::HEIGHT
        && let Some(answer) = pane.pane.form.answer.and_then(|answer| answer(settings))
    {
        room.height -= key_figure::HEIGHT;
        key_figure::render(
            canvas,
            &answer,
            Role::Theory,
            Rect { y: room.bottom(), height: key_figure::HEIGHT, ..room },
        );
    }
    let place =
        Rect::new(room.x + 1, room.y + 1, room.width.saturating_sub(2), room.height.saturating_sub(1));
    canvas.lines(prose::cut(help, place.width, place.height, "…", theme), place);
}

/// They scroll to keep the selected one in view.
fn render_fields(canvas: &mut Canvas, rows: Vec<(&Field, Line)>, area: Rect) {
    let selected = rows.iter().rposition(|(field, _)| field.is_selected).unwrap_or(0);
    let first = (selected + 1).saturating_sub(area.height.into());
    let has_more_below = rows.len() > first + usize::from(area.height);
    for ((field, line), row) in rows.into_iter().skip(first).zip(area.rows()) {
        canvas.put(line, row);
        canvas.on_click(row, field.action());
        canvas.painted.fields.push((field.spec, row));
    }
    let style = canvas.theme.accent();
    if first > 0 {
        canvas.put(Span::styled("↑", style), Rect::new(area.right(), area.y, 1, 1));
    }
    if has_more_below {
        canvas.put(Span::styled("↓", style), Rect::new(area.right(), area.bottom().saturating_sub(1), 1, 1));
    }
}
