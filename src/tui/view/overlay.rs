//! What lies over the page: help, explanations, prompts, refusals, the lessons and the log.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Padding, Paragraph};
use tui_logger::TuiLoggerWidget;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Painter;
use crate::lesson::{BUILT_IN, Lesson};
use crate::notation::symbols::verbatim;
use crate::notation::text::{clipped, padded};
use crate::notation::width::steady;
use crate::tui::action::Action;
use crate::tui::app::{Mode, Prompt, Purpose, Shown};
use crate::tui::keys::{BINDINGS, Scope};
use crate::tui::widgets::prose;

/// The columns that a box's border and padding take.
const EDGES: u16 = 4;

impl Painter<'_> {
    pub(super) fn overlays(&mut self, page: Rect) {
        let (app, theme) = (self.app, self.theme);
        if app.show_log {
            self.log(Rect { y: page.bottom() - 9, height: 9, ..page });
        }
        let width = page.width.min(80) - 2;
        match &app.mode {
            Mode::Browse => {}
            Mode::Help => self.scrolling_box("Keys", self.help(), width, page),
            Mode::Explain => self.scrolling_box(
                app.pane().map_or("", |pane| pane.question),
                self.explanation(width - EDGES),
                width,
                page,
            ),
            Mode::Copied(text, delivery) => {
                let lines = text
                    .lines()
                    .flat_map(|line| prose::lines(&verbatim(line), width - EDGES, theme.strong(), theme));
                self.scrolling_box(delivery.title(), lines.collect(), width, page);
            }
            Mode::Lessons(selected) => self.lessons(*selected, page),
            Mode::Typing(prompt) => self.prompt(prompt, page),
        }
        if let Some((refusal, field)) = app
            .refusal
            .as_ref()
            .and_then(|refusal| Some((refusal, self.field(refusal.name).or(self.selected_field())?)))
        {
            let text =
                if self.field(refusal.name).is_some() { refusal.reason.clone() } else { refusal.to_string() };
            let lines = prose::lines(&text, 52, theme.error(), theme);
            let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + EDGES;
            let inner = self.clear_box("", beside(field, width, lines.len() as u16 + 2, page));
            self.lines(lines, inner);
        }
    }

    fn field(&self, name: &str) -> Option<Rect> {
        self.fields.iter().find(|(other, _)| *other == name).map(|&(_, area)| area)
    }

    fn selected_field(&self) -> Option<Rect> {
        let pane = self.app.pane()?;
        self.field(self.app.session.fields(pane)[self.app.cursor(pane).field].name)
    }

    /// An empty box, and the room inside it.
    fn clear_box(&mut self, title: &str, area: Rect) -> Rect {
        // A wide character that straddles the left edge would hide the border.
        for y in area.top()..area.bottom() {
            let outside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            outside.filter(|cell| Span::raw(cell.symbol()).width() > 1).map(|cell| cell.set_symbol(" "));
        }
        let frame = self
            .theme
            .frame(title)
            .border_style(self.theme.accent())
            .style(self.theme.plain())
            .padding(Padding::horizontal(1));
        let inner = frame.inner(area);
        self.put(Clear, area);
        self.put(frame, area);
        inner
    }

    /// A box in the middle of the greyed page. A click anywhere closes it.
    fn modal(&mut self, title: &str, width: u16, lines: usize, page: Rect) -> Rect {
        self.theme.dim(page, self.buffer);
        self.painted.targets.push((page, Action::Back));
        self.clear_box(title, page.centered(Length(width), Length(lines.min(500) as u16 + 2)))
    }

    fn scrolling_box(&mut self, title: &str, lines: Vec<Line>, width: u16, page: Rect) {
        let inner = self.modal(title, width, lines.len(), page);
        self.painted.most_scroll = lines.len().saturating_sub(inner.height.into());
        let scroll = self.app.scroll.min(self.painted.most_scroll);
        self.put(Paragraph::new(lines).scroll((scroll as u16, 0)), inner);
        if scroll < self.painted.most_scroll {
            self.put(
                Line::styled(" ↓ more ", self.theme.accent()),
                Rect::new(inner.right() - 8, inner.bottom(), 8, 1),
            );
        }
    }

    /// The keys of this page first, and then all the others.
    fn help(&self) -> Vec<Line<'static>> {
        let (theme, here) = (self.theme, self.app.scopes());
        let mut scopes: Vec<Scope> = BINDINGS.iter().map(|binding| binding.scope).collect();
        scopes.sort_by_key(|scope| (!here.contains(scope) || *scope == Scope::Overlay, *scope));
        scopes.dedup();
        let section = |scope: Scope| {
            let rows = BINDINGS.iter().filter(|binding| binding.scope == scope).map(|binding| {
                Line::from(vec![
                    Span::styled(padded(&theme.text(binding.shown), 19, false), theme.accent()),
                    theme.span(binding.help, Style::new()),
                ])
            });
            std::iter::once(Line::styled(scope.title(), theme.strong())).chain(rows).collect::<Vec<_>>()
        };
        scopes.into_iter().map(section).collect::<Vec<_>>().join(&Line::default())
    }

    fn explanation(&self, width: u16) -> Vec<Line<'static>> {
        let Some(Shown { outcome, .. }) = self.app.pane().and_then(|pane| self.shown(pane)) else {
            return vec![Line::from("There is no result to explain yet.")];
        };
        let mut lines = prose::explanation(&outcome.explanation, width, self.theme);
        lines.extend([Line::default(), Line::styled("All findings", self.theme.strong())]);
        lines.extend(outcome.findings.iter().flat_map(|finding| prose::finding(finding, width, self.theme)));
        lines
    }

    fn lessons(&mut self, selected: usize, page: Rect) {
        let entries = BUILT_IN.map(|(name, text)| (name, Lesson::title_of(text)));
        let inner = self.modal("Lessons", page.width.min(70), entries.len() + 1, page);
        for (number, ((name, title), mut row)) in
            entries.into_iter().chain([("a file…", String::new())]).zip(inner.rows()).enumerate()
        {
            let text = format!(
                "{} {}{title}",
                if number == selected { "▸" } else { " " },
                padded(&self.theme.text(name), 12, false)
            );
            let style = if number == selected { self.theme.selected() } else { Style::new() };
            self.button(
                Line::styled(padded(&text, row.width.into(), false), style),
                Action::StartLesson(number),
                &mut row,
            );
        }
    }

    fn prompt(&mut self, prompt: &Prompt, page: Rect) {
        const WIDTH: u16 = 56;
        const LISTED: usize = 5;
        let (theme, room) = (self.theme, WIDTH - EDGES);
        let (message, style) =
            prompt.error.as_ref().map_or((&prompt.hint, theme.muted()), |error| (error, theme.error()));
        let mut lines = vec![Line::default()];
        lines.extend(prose::cut(prose::lines(message, room, style, theme), room, 6, "…", theme));
        let first = prompt.chosen().map_or(0, |chosen| (chosen + 1).saturating_sub(LISTED));
        for (place, suggestion) in prompt.suggestions.iter().enumerate().skip(first).take(LISTED) {
            let style = if Some(place) == prompt.chosen() { theme.strong() } else { Style::new() };
            lines.push(Line::from(vec![
                Span::styled(if place == first { "Tab " } else { "    " }, theme.accent()),
                Span::styled(
                    clipped(&theme.text(&verbatim(suggestion)), usize::from(room) - 4).into_owned(),
                    style,
                ),
            ]));
        }
        if prompt.suggestions.len() > first + LISTED {
            lines.push(Line::from(theme.span("    … and more", theme.muted())));
        }

        let height = lines.len() as u16 + 2;
        let field = if let Purpose::Value(_, spec) = prompt.purpose { self.field(spec.name) } else { None };
        self.painted.targets.push((self.buffer.area, Action::Back));
        let inner = self.clear_box(
            &prompt.title,
            field.map_or(page.centered(Length(WIDTH), Length(height)), |field| {
                beside(field, WIDTH, height, page)
            }),
        );
        self.lines(lines, inner);

        let before_caret: String = prompt.input.value().chars().take(prompt.input.cursor()).collect();
        let (scroll, caret) = scroll_and_caret(&steady(&before_caret), room - 1);
        let typed = Span::styled(
            theme.users_text()(prompt.input.value()),
            if prompt.offered { theme.selected() } else { theme.strong() },
        );
        self.put(Paragraph::new(typed).scroll((0, scroll)), Rect { height: 1, ..inner });
        self.caret = Some(Position::new(inner.x + caret, inner.y));
    }

    fn log(&mut self, area: Rect) {
        let inner = self.clear_box("Log", area);
        let widget = TuiLoggerWidget::default()
            .output_separator(' ')
            .output_timestamp(Some("%H:%M:%S%.3f".to_owned()));
        let widget = widget.output_level(None).output_target(false).output_file(false).output_line(false);
        self.put(
            widget.style(self.theme.plain()).style_warn(self.theme.error()).style_error(self.theme.error()),
            inner,
        );
    }
}

/// The columns to hide, in whole characters, so that the caret is within `room`, and its column then.
fn scroll_and_caret(before_caret: &str, room: u16) -> (u16, u16) {
    let (mut scroll, mut caret) = (0, before_caret.width());
    for character in before_caret.graphemes(true) {
        if caret <= room.into() {
            break;
        }
        scroll += character.width();
        caret = caret.saturating_sub(character.width());
    }
    (scroll.try_into().unwrap_or(u16::MAX), caret as u16)
}

/// A box just under a field, moved as little as keeps it on the page.
fn beside(field: Rect, width: u16, height: u16, page: Rect) -> Rect {
    Rect::new(field.x, field.bottom(), width, height).clamp(page)
}
