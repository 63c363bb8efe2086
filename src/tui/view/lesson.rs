//! A step of a lesson. The chrome shrinks to one line, and the words and the key figure get the room.
//!
//! ```text
//! ┌──────────────────────────────────┐
//! │ title                       3/14 │
//! │ one row of the form              │
//! │ figure                           │
//! │ █▀█ ▀▀█ │ answer                 │
//! │ █▄█ ▄▄█ │ caption                │
//! │  label  │ question               │
//! └──────────────────────────────────┘
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Painter;
use super::key_figure::{DIGIT, KEY_FIGURE_HEIGHT};
use crate::lesson::{Screen, Step, Template};
use crate::outcome::{Outcome, Role, Verdict};
use crate::tui::action::Action;
use crate::tui::app::{Page, Presenting};
use crate::tui::keys;
use crate::tui::widgets::prose;

impl Painter<'_> {
    pub(super) fn lesson_header(&mut self, row: Rect) {
        let (theme, Some(Presenting { lesson, step })) = (self.theme, &self.app.presenting) else { return };
        let title = Line::from(theme.span(&format!(" {}", lesson.title), theme.accent()));
        let mut right = self.status();
        // A walk-through has no form to show what can be done with it.
        for binding in keys::hints(&self.app.scopes()).filter(|binding| binding.scope.is_walk()) {
            let hint = self.hint(binding.shown, binding.hint);
            if binding.keys[0].1 != Action::Back
                && binding.keys[0].1 != Action::Play
                && title.width() + right.width() + hint.width() + " PgDn  10/10 ".len() < row.width.into()
            {
                right.extend(hint);
            }
        }
        right.extend([
            Span::styled(" PgDn ", theme.muted()),
            Span::styled(format!(" {}/{} ", step + 1, lesson.steps.len()), theme.selected()),
        ]);
        let [left, place] = row.layout(&Layout::horizontal([Fill(1), Length(right.width() as u16)]));
        self.put(self.notice(left.width).unwrap_or(title), left);
        self.button(right, Action::StepLesson(crate::param::Direction::Next), &mut { place });
    }

    pub(super) fn lesson(&mut self, step: &Step, area: Rect) {
        let (app, theme, has_left) = (self.app, self.theme, self.app.has_left_step());
        let walked;
        let outcome = match &app.page {
            Page::Walk(walk, _) => {
                walked = walk.outcome();
                Some(&walked)
            }
            _ if has_left => app.pane().and_then(|pane| self.shown(pane)).map(|shown| shown.outcome),
            _ => app.pane().and_then(|pane| app.runs.of(pane).fresh.as_ref()),
        };
        // The author's label may name a value that has since been turned; the column's own heading cannot.
        let figure = step.figure.as_ref().and_then(|(figure, label)| {
            let label = if has_left { figure.heading(outcome)? } else { label.fill(outcome) };
            Some((figure.fill(outcome), label))
        });
        // A width for six digits, so that the words stay put while the figure converges.
        let figure_width = figure
            .as_ref()
            .map_or(0, |(figure, _)| (DIGIT * figure.width().clamp(5, 9) as u16 + 3).min(area.width / 2));
        let words = self.words(step, has_left, outcome, area.width - figure_width - 2);
        let height =
            (words.len() as u16).clamp(if figure.is_some() { KEY_FIGURE_HEIGHT } else { 3 }, area.height / 2);

        let [stage, bottom] = area.layout(&Layout::vertical([Fill(1), Length(height)]));
        match (&app.page, &step.screen) {
            (Page::Walk(walk, _), _) => self.scene(walk, stage),
            (_, &Screen::Pane { pane, with_table, .. }) => {
                let table_height = if with_table || app.cursor(pane).in_table {
                    self.table_height(pane, 4, stage.height.saturating_sub(11))
                } else {
                    0
                };
                let [form, figure, table] =
                    stage.layout(&Layout::vertical([Length(1), Fill(1), Length(table_height)]));
                self.form_strip(pane, form);
                self.figure(pane, app.view(pane), figure);
                self.table(pane, table);
            }
            _ => {}
        }
        let [left, right] = bottom.layout(&Layout::horizontal([Length(figure_width), Fill(1)]));
        if let Some((figure, label)) = figure {
            let role = step.figure.as_ref().map_or(Role::Chosen, |(figure, _)| figure.role());
            self.key_figure(&figure, &label, role, left);
        }
        let right = right.inner(Margin::new(1, 0));
        let words = prose::cut(words, right.width, right.height, "…", theme);
        let right = right.centered_vertically(Length(words.len() as u16));
        self.lines(words, right);
    }

    fn words(
        &self,
        step: &Step,
        has_left: bool,
        outcome: Option<&Outcome>,
        width: u16,
    ) -> Vec<Line<'static>> {
        let theme = self.theme;
        if let Some(failure) = self.app.pane().and_then(|pane| self.failure(pane, width)) {
            return failure;
        }
        let marked = |mark, mark_style, text: &Template, style| {
            prose::marked(theme.span(mark, mark_style), &text.fill(outcome), width, style, theme)
        };
        // Once the lecturer has turned something, only the screen's own finding is sure to be true.
        let answer = step.answer.iter().filter(|_| !has_left).flat_map(|answer| {
            marked("→", theme.verdict(Verdict::Agrees), answer, theme.verdict(Verdict::Agrees).not_bold())
        });
        let question =
            step.question.iter().flat_map(|question| marked("?", theme.accent(), question, theme.accent()));
        let caption = match step.caption.fill(outcome) {
            caption if has_left || caption.is_empty() => {
                let finding = outcome.and_then(|outcome| match self.app.pane() {
                    Some(pane) => outcome.findings_for(self.app.view(pane)).next(),
                    None => outcome.findings.first(),
                });
                finding.map(|finding| finding.text.clone()).unwrap_or_default()
            }
            caption => caption,
        };
        let caption = caption.lines().flat_map(|line| prose::lines(line, width, theme.strong(), theme));
        answer.chain(caption).chain(question).collect()
    }
}
