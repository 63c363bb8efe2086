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

use super::footer::Footer;
use super::key_figure::{self, DIGIT};
use super::page::Page;
use super::pane::{PaneView, form, parts};
use super::presenter::Presenter;
use super::walk;
use crate::lesson::{Screen, Step};
use crate::model::outcome::{Outcome, Role, Verdict};
use crate::model::param::Direction;
use crate::model::scene::Part;
use crate::model::{KeyFigure, Walk};
use crate::tui::action::{Action, LessonAction, WalkAction};
use crate::tui::canvas::Canvas;
use crate::tui::keys;
use crate::tui::theme::Theme;
use crate::tui::widgets::prose;
use crate::words::{Text, text};

pub fn render_header(canvas: &mut Canvas, presenter: &Presenter, footer: &Footer, row: Rect) {
    let theme = canvas.theme;
    let step = presenter.current();
    let heading = step.heading.as_ref().filter(|_| !matches!(step.screen, Screen::Words { .. }));
    let title = theme.span(Text::user(heading.unwrap_or(&presenter.lesson.title)), theme.accent());
    let mut title = Line::from(vec![Span::raw(" "), title]);
    let example = &footer.workspace.session.example;
    if footer.pages.walk().is_some_and(|walk| example.has_text_in(walk.topic.input)) {
        title.push_span(theme.padded(text!("slide-own-example"), theme.muted()));
    }
    let counter = [
        Span::styled(" PgDn ", theme.muted()),
        Span::styled(format!(" {}/{} ", presenter.step + 1, presenter.lesson.steps.len()), theme.selected()),
    ];
    let mut right = footer.status(theme);
    // A slide has no footer to show what can be done with a walk-through.
    for (binding, word) in keys::hints(&footer.scopes) {
        let hint = theme.hint(&binding.names[0], word);
        let fits = title.width() + right.width() + hint.width() + " PgDn  10/10 ".len() < row.width.into();
        if fits && matches!(binding.keys[0].1, Action::Walk(WalkAction::Step(_) | WalkAction::Own(_))) {
            right.extend(hint);
        }
    }
    right.extend(counter);
    let [left, mut place] = row.layout(&Layout::horizontal([Fill(1), Length(right.width() as u16)]));
    canvas.put(footer.notice(left.width, theme).unwrap_or(title), left);
    canvas.button(right, Action::Lesson(LessonAction::Step(Direction::Next)), &mut place);
}

/// A step, and what is on screen for it.
struct Slide<'a> {
    step: &'a Step,
    pane: Option<&'a PaneView<'a>>,
    outcome: Option<&'a Outcome>,
    /// Once the lecturer has turned something, only the screen's own finding is sure to be true.
    is_left: bool,
}

pub fn render(canvas: &mut Canvas, step: &Step, footer: &Footer, area: Rect) {
    let theme = canvas.theme;
    let is_left = footer.left_step.is_some();
    if let Screen::Words { formula } = &step.screen {
        return render_words_alone(canvas, step, formula.as_deref(), area);
    }
    let pane = footer.pages.pane().map(|screen| screen.read(footer.workspace));
    let walked = footer.pages.walk().map(Walk::outcome);
    let outcome = match &pane {
        Some(pane) if is_left => pane.shown().map(|shown| shown.outcome),
        Some(pane) => pane.run().fresh.as_ref(),
        None => walked.as_ref(),
    };
    let slide = Slide { step, pane: pane.as_ref(), outcome, is_left };

    let figure = slide.key_figure();
    // A width for six digits, so that the words stay put while the figure converges.
    let width_for = |figure: &str| (DIGIT * figure.width().clamp(5, 9) as u16 + 3).min(area.width / 2);
    let figure_width = figure.as_ref().map_or(0, |(key, _)| width_for(&theme.text(&key.figure)));
    let width = area.width - figure_width - 2;
    let mut words = slide.words(width, theme);
    // The caption was written for another example, and cannot know what is wrong with this one.
    if let Some(walk) = footer.pages.walk().filter(|walk| !is_left && walk.topic.list().is_none()) {
        let finding = walk.finding(walk.step);
        if finding.verdict == Verdict::Warns && footer.workspace.session.example.has_text_in(walk.topic.input)
        {
            words.extend(prose::finding(&finding, width, theme));
        }
    }
    let height =
        (words.len() as u16).clamp(if figure.is_some() { key_figure::HEIGHT } else { 3 }, area.height / 2);

    let [stage, bottom] = area.layout(&Layout::vertical([Fill(1), Length(height)]));
    if let Page::Walk(open) = &footer.pages.page {
        let [form, scene] = stage.layout(&Layout::vertical([Length(1), Fill(1)]));
        walk::render_form(canvas, open, form);
        walk::render_scene(canvas, &open.walk, None, scene);
    } else if let Some(pane) = &pane {
        render_pane(canvas, pane, &step.screen, stage);
    }
    let [left, right] = bottom.layout(&Layout::horizontal([Length(figure_width), Fill(1)]));
    if let Some((figure, role)) = figure {
        key_figure::render(canvas, &figure, role, left);
    }
    let right = right.inner(Margin::new(1, 0));
    let words = prose::cut(words, right.width, right.height, "…", theme);
    let middle = right.centered_vertically(Length(words.len() as u16));
    canvas.lines(words, middle);
}

fn render_words_alone(canvas: &mut Canvas, step: &Step, formula: Option<&str>, area: Rect) {
    let theme = canvas.theme;
    let width = area.width.min(84) - 12;
    let mut lines = prose::lines(step.name(), width, theme.accent().bold(), theme);
    lines.push(Line::from(theme.span("━".repeat(width.into()), theme.faint())));
    for line in formula.into_iter().flat_map(str::lines) {
        lines.push(Line::default());
        lines.extend(
            prose::lines(line, width, theme.role(Role::Theory).bold(), theme).into_iter().map(Line::centered),
        );
    }
    for paragraph in paragraphs(step.words(None), width, theme) {
        lines.push(Line::default());
        lines.extend(paragraph);
    }
    if lines.len() > area.height.into() {
        lines.retain(|line| line.width() > 0);
    }
    let lines = prose::cut(lines, width, area.height, "…", theme);
    let place = area.centered(Length(width), Length(lines.len() as u16));
    canvas.lines(lines, place);
}

fn paragraphs(words: Vec<(Part, Text)>, width: u16, theme: Theme) -> Vec<Vec<Line<'static>>> {
    let mut paragraphs = Vec::new();
    for (part, text) in words {
        let style = match part {
            Part::Answer => theme.verdict(Verdict::Agrees).not_bold(),
            Part::Caption => theme.strong(),
            Part::Question => theme.accent(),
        };
        for paragraph in theme.voice.language.say(text).lines() {
            paragraphs.push(match part.marked(paragraph) {
                (Some(mark), rest) => prose::marked(theme.span(mark, style), rest, width, style, theme),
                (None, rest) => prose::lines(rest, width, style, theme),
            });
        }
    }
    paragraphs
}

fn render_pane(canvas: &mut Canvas, pane: &PaneView, screen: &Screen, area: Rect) {
    let has_table = pane.in_table || matches!(screen, Screen::Pane { with_table: true, .. });
    let table_height = if has_table { pane.table_height(4, area.height.saturating_sub(11)) } else { 0 };
    let [strip, figure, table] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(table_height)]));
    form::render_roller(canvas, pane, strip);
    parts::render_figure(canvas, pane, pane.view(), figure);
    parts::render_table(canvas, pane, table);
}

impl Slide<'_> {
    fn key_figure(&self) -> Option<(KeyFigure, Role)> {
        let (figure, label) = self.step.figure.as_ref()?;
        // The author's label may name a value that has since been turned; the column's own heading cannot.
        let label = if self.is_left { figure.heading(self.outcome)? } else { label.fill(self.outcome) };
        Some((KeyFigure { figure: figure.fill(self.outcome), label }, figure.role()))
    }

    fn words(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        if let Some(failure) = self.pane.and_then(|pane| parts::failure(pane, width, theme)) {
            return failure;
        }
        let mut words = self.step.words(self.outcome);
        if self.is_left {
            let finding = self.outcome.and_then(|outcome| match self.pane {
                Some(pane) => outcome.findings_for(pane.view()).next(),
                None => outcome.findings.first(),
            });
            words.retain(|(part, _)| *part == Part::Question);
            words.splice(..0, finding.map(|finding| (Part::Caption, finding.text.clone())));
        }
        paragraphs(words, width, theme).concat()
    }
}
