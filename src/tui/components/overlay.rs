//! What lies over the page: help, explanations, prompts, refusals, the lessons and the log.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tui_logger::TuiLoggerWidget;

use super::boxes::{self, EDGES};
use super::menu::Menu;
use super::pane::PaneView;
use super::prompt::Prompt;
use crate::model::param::{Invalid, Spec};
use crate::tui::canvas::Canvas;
use crate::tui::clipboard::Delivery;
use crate::tui::keys::{BINDINGS, Scope};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Scrolled, prose};
use crate::words::layout::{Align, padded};
use crate::words::{Text, text};

pub enum Overlay {
    /// Text to read, scrolled so far.
    Sheet {
        sheet: Sheet,
        offset: usize,
    },
    Menu(Menu),
    Prompt(Box<Prompt>),
}

#[derive(PartialEq)]
pub enum Sheet {
    Help,
    Explanation,
    /// The speaker's, for the present step.
    Notes(Text),
    /// What was just copied, for terminals that have no clipboard.
    Copied(String, Delivery),
}

impl Overlay {
    pub fn copied(text: String) -> Self {
        Self::Sheet { sheet: Sheet::Copied(text, Delivery::Pending), offset: 0 }
    }

    pub fn delivered(&mut self, text: &str, delivery: Delivery) {
        if let Self::Sheet { sheet: Sheet::Copied(shown, known), .. } = self
            && shown == text
        {
            *known = delivery;
        }
    }

    pub fn menu(&mut self) -> Option<&mut Menu> {
        if let Self::Menu(menu) = self { Some(menu) } else { None }
    }

    pub fn render(&self, canvas: &mut Canvas, scopes: &[Scope], shown: Option<&PaneView>, page: Rect) {
        let (sheet, offset) = match self {
            Self::Menu(menu) => return menu.render(canvas, page),
            Self::Prompt(prompt) => return prompt.render(canvas, page),
            Self::Sheet { sheet, offset } => (sheet, *offset),
        };
        let theme = canvas.theme;
        let width = page.width.min(80) - 2;
        let room = width - EDGES;
        let (title, lines) = match sheet {
            Sheet::Help => (text!("help-title"), help(scopes, theme)),
            Sheet::Explanation => (
                shown.map(|shown| shown.pane.question.into()).unwrap_or_default(),
                explanation(shown, room, theme),
            ),
            Sheet::Notes(notes) => {
                let notes = theme.voice.language.say(notes);
                let lines = notes.lines().flat_map(|line| prose::lines(line, room, theme.plain(), theme));
                (text!("notes-title"), lines.collect())
            }
            Sheet::Copied(text, delivery) => {
                let lines =
                    text.lines().flat_map(|line| prose::lines(Text::user(line), room, theme.strong(), theme));
                (delivery.title(), lines.collect())
            }
        };

        let inner = boxes::modal(canvas, title, width, lines.len(), page);
        let most = lines.len().saturating_sub(inner.height.into());
        canvas.painted.scrolled = Scrolled::new(offset, most);
        canvas.put(Paragraph::new(lines).scroll((offset.min(most) as u16, 0)), inner);
        if offset < most {
            let more = Line::from(theme.padded(text!("sheet-more"), theme.accent()));
            let width = more.width() as u16;
            canvas.put(more, Rect::new(inner.right() - width, inner.bottom(), width, 1));
        }
    }
}

/// The keys of this page first, and then all the others.
fn help(here: &[Scope], theme: Theme) -> Vec<Line<'static>> {
    let mut scopes: Vec<Scope> = BINDINGS.iter().map(|binding| binding.scope).collect();
    scopes.sort_by_key(|scope| (!here.contains(scope) || *scope == Scope::Overlay, *scope));
    scopes.dedup();
    let mut sections = Vec::new();
    for scope in scopes {
        let mut lines = vec![Line::from(theme.span(scope.title(), theme.strong()))];
        for binding in BINDINGS.iter().filter(|binding| binding.scope == scope) {
            let keys = padded(&theme.text(binding.names.join(" ")), 19, Align::Left);
            lines.push(Line::from(vec![
                Span::styled(keys, theme.accent()),
                theme.span(binding.help, Style::new()),
            ]));
        }
        sections.push(lines);
    }
    sections.join(&Line::default())
}

fn explanation(shown: Option<&PaneView>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let Some(outcome) = shown.and_then(PaneView::shown).map(|shown| shown.outcome) else {
        return vec![Line::from(theme.text(text!("explain-nothing")))];
    };
    let mut lines = prose::explanation(&outcome.explanation, width, theme);
    lines.push(Line::default());
    lines.push(Line::from(theme.span(text!("explain-findings"), theme.strong())));
    lines.extend(outcome.findings.iter().flat_map(|finding| prose::finding(finding, width, theme)));
    lines
}

/// A refusal stands beside its field, or beside the selected one if its own is out of view.
pub fn render_refusal(canvas: &mut Canvas, refusal: &Invalid, selected: &Spec, page: Rect) {
    let (field, text) = match (canvas.painted.field(refusal.spec), canvas.painted.field(selected)) {
        (Some(own), _) => (own, refusal.reason.clone()),
        (None, Some(selected)) => (selected, refusal.text()),
        (None, None) => return,
    };
    let lines = prose::lines(text, 52, canvas.theme.error(), canvas.theme);
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + EDGES;
    let inner = boxes::clear(canvas, "", boxes::beside(field, width, lines.len() as u16 + 2, page));
    canvas.lines(lines, inner);
}

pub fn render_log(canvas: &mut Canvas, page: Rect) {
    const HEIGHT: u16 = 9;
    let theme = canvas.theme;
    let inner =
        boxes::clear(canvas, text!("log-title"), Rect { y: page.bottom() - HEIGHT, height: HEIGHT, ..page });
    let widget = TuiLoggerWidget::default()
        .output_separator(' ')
        .output_timestamp(Some("%H:%M:%S%.3f".to_owned()))
        .output_level(None)
        .output_target(false)
        .output_file(false)
        .output_line(false)
        .style(theme.plain())
        .style_warn(theme.error())
        .style_error(theme.error());
    canvas.put(widget, inner);
}
