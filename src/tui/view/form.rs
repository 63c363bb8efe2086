//! A pane's parameters: a strip across a small screen, or a panel at the side.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Painter;
use super::key_figure::KEY_FIGURE_HEIGHT;
use crate::experiment::bloom::form::Plan;
use crate::experiment::retrieval::QUERY;
use crate::experiment::{Pane, bloom};
use crate::notation::symbols::verbatim;
use crate::notation::text::{clipped, padded};
use crate::outcome::Role;
use crate::param::{AND, Kind, Spec};
use crate::tui::action::Action;

struct Field {
    spec: &'static Spec,
    value: String,
    origin: Origin,
    selected: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// An ordinary parameter, whether typed or left at its default.
    Plain,
    /// It could have been derived, and was given.
    Given,
    Derived,
}

impl Painter<'_> {
    fn fields(&self, pane: &'static Pane) -> Vec<Field> {
        let (session, cursor) = (&self.app.session, self.app.cursor(pane));
        let resolved = session.resolved(pane);
        let given = if pane == &bloom::PANE {
            bloom::form::with_defaults(session.settings(pane))
        } else {
            session.settings(pane).clone()
        };
        let field = |(index, spec): (usize, &'static Spec)| {
            let value = resolved.value(spec).map(|value| spec.kind.shown(&value));
            let derivable = spec.default.is_none() && matches!(spec.kind, Kind::One(_)) && value.is_some();
            let origin = match (derivable, given.has(spec)) {
                (false, _) => Origin::Plain,
                (true, true) => Origin::Given,
                (true, false) => Origin::Derived,
            };
            let query = || {
                self.app
                    .queries()
                    .filter(|_| spec.name == QUERY.spec.name)
                    .map(|(corpus, query)| corpus.id(*query))
            };
            let value = value.or_else(query).map_or("–".to_owned(), |value| spec.kind.marked(value));
            // Of a path, the end says the most.
            let value = if matches!(spec.kind, Kind::Texts("PATH")) {
                let end =
                    |path: &str| path.rsplit('/').find(|part| !part.is_empty()).unwrap_or(path).to_owned();
                let paths = resolved.value(spec).map(|paths| spec.kind.each_typed(&paths));
                paths.map_or(value, |paths| {
                    paths.iter().map(|path| verbatim(&end(path))).collect::<Vec<_>>().join(AND)
                })
            } else {
                value
            };
            Field { spec, value: self.theme.text(&value), origin, selected: index == cursor.field }
        };
        session.fields(pane).into_iter().enumerate().map(field).collect()
    }

    /// `▸label ‹value›`, padded to the widths given.
    fn field_line(
        &self,
        pane: &'static Pane,
        field: &Field,
        (label_width, value_width): (usize, usize),
    ) -> Line<'static> {
        let theme = self.theme;
        let refused = self.app.refusal.as_ref().is_some_and(|refusal| refusal.name == field.spec.name);
        let active = field.selected && !self.app.cursor(pane).in_table;
        let style = match field.origin {
            _ if refused => theme.error(),
            _ if active => theme.selected(),
            Origin::Derived => theme.muted().italic(),
            Origin::Given | Origin::Plain => theme.strong(),
        };
        let [mark, open, close] =
            if field.selected { [if active { "▸" } else { " " }, "‹", "›"] } else { [" "; 3] };
        let value = clipped(&field.value, value_width.max(24 * usize::from(value_width == 0)));
        Line::from(vec![
            Span::styled(mark, theme.accent()),
            Span::styled(
                padded(&theme.text(field.spec.label), label_width, false),
                if field.selected { theme.accent() } else { theme.muted() },
            ),
            Span::raw(" ".repeat(if value_width == 0 {
                field.selected.into()
            } else {
                value_width.saturating_sub(value.width())
            })),
            Span::styled(open, theme.accent()),
            Span::styled(value.into_owned(), style),
            Span::styled(close, theme.accent()),
        ])
    }

    /// The fields flow from row to row, and scroll to keep the selected one in view.
    pub(super) fn form_strip(&mut self, pane: &'static Pane, area: Rect) {
        let (fields, mut rows, mut used) =
            (self.fields(pane), Vec::<Vec<(usize, Line)>>::new(), usize::MAX / 2);
        for (index, field) in fields.iter().enumerate() {
            let mut line = self.field_line(pane, field, (0, 0));
            line.extend(
                (field.origin == Origin::Derived).then(|| Span::styled("auto ", self.theme.muted().italic())),
            );
            used += line.width();
            if used + 1 > area.width.into() {
                used = line.width();
                rows.push(Vec::new());
            }
            rows.last_mut().into_iter().for_each(|row| row.push((index, line.clone())));
        }
        let selected =
            rows.iter().position(|row| row.iter().any(|&(index, _)| fields[index].selected)).unwrap_or(0);
        let first = (selected + 1).saturating_sub(area.height.into());
        let below = rows.len() > first + usize::from(area.height);
        for (row, mut place) in rows.into_iter().skip(first).zip(area.rows()) {
            for (index, line) in row {
                let drawn = self.button(line, Action::SelectField(index), &mut place);
                self.fields.push((fields[index].spec.name, drawn));
            }
        }
        self.more_marks(area, first > 0, below);
    }

    /// The height that shows every field.
    pub(super) fn form_height(&self, pane: &Pane) -> u16 {
        self.app.session.fields(pane).len() as u16
            + 2
            + if pane == &bloom::PANE { KEY_FIGURE_HEIGHT + 1 } else { 0 }
    }

    pub(super) fn form_panel(&mut self, pane: &'static Pane, area: Rect) {
        let (theme, mut fields) = (self.theme, self.fields(pane));
        let frame = theme.frame(if pane == &bloom::PANE { "Policy" } else { "Parameters" });
        let inner = frame.inner(area);
        self.put(frame, area);
        let labels = fields.iter().map(|field| theme.text(field.spec.label).width()).max().unwrap_or(0);
        let tags =
            if fields.iter().any(|field| field.origin != Origin::Plain) { " derived".len() } else { 0 };
        let values = usize::from(inner.width).saturating_sub(labels + tags + 4).max(1);
        // A count that is cut short would read as a smaller one.
        for field in
            fields.iter_mut().filter(|field| field.value.contains(',') && field.value.width() > values)
        {
            if let (Kind::One(_), Ok(count)) = (field.spec.kind, crate::notation::read::count(&field.value)) {
                field.value = format!("{:.3e}", count as f64);
            }
        }

        let first = (self.app.cursor(pane).field + 1).saturating_sub(inner.height.into());
        for ((index, field), row) in fields.iter().enumerate().skip(first).zip(inner.rows()) {
            let mut line = self.field_line(pane, field, (labels, values));
            line.push_span(match field.origin {
                Origin::Plain => Span::raw(""),
                Origin::Given => Span::styled(" given", theme.accent()),
                Origin::Derived => Span::styled(" derived", theme.muted().italic()),
            });
            self.button(line, Action::SelectField(index), &mut { row });
            self.fields.push((field.spec.name, row));
        }
        self.more_marks(inner, first > 0, fields.len() > first + usize::from(inner.height));

        let spare = inner.height.saturating_sub(fields.len() as u16);
        if pane == &bloom::PANE
            && spare >= KEY_FIGURE_HEIGHT
            && let Ok(plan) = Plan::of(self.app.session.settings(pane))
        {
            let (figure, label) = plan.answer();
            self.key_figure(
                &figure,
                &label,
                Role::Theory,
                Rect { y: inner.bottom() - spare, height: spare, ..inner },
            );
        }
    }

    fn more_marks(&mut self, area: Rect, above: bool, below: bool) {
        for (more, y, arrow) in [(above, area.y, "↑"), (below, area.bottom().saturating_sub(1), "↓")] {
            if more && !area.is_empty() {
                self.put(Span::styled(arrow, self.theme.accent()), Rect::new(area.right() - 1, y, 1, 1));
            }
        }
    }
}
