//! The tabs above the page, and the hints and status below it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Painter;
use crate::experiment::{PANES, Progress, Stop};
use crate::notation::text::clipped;
use crate::tui::action::Action;
use crate::tui::app::{Mode, Page, Presenting, Status};
use crate::tui::keys::{self, Binding};

impl Painter<'_> {
    pub(super) fn tabs(&mut self, mut row: Rect) {
        let theme = self.theme;
        let open = match self.app.page {
            Page::Overview => Some(0),
            Page::Pane(pane) => Some(pane.index() + 1),
            Page::Walk(..) => None,
        };
        let (width, name) = (row.width, Line::styled("sketchscope ", theme.accent()).right_aligned());
        for (number, title) in std::iter::once("Overview").chain(PANES.map(|pane| pane.title)).enumerate() {
            let is_open = open == Some(number);
            let title = if width >= 80 || is_open { title } else { &title[..3] };
            let tab = if is_open {
                Line::styled(format!("▸{number} {title} "), theme.selected())
            } else {
                Line::from(vec![
                    Span::styled(format!(" {number}"), theme.accent()),
                    Span::styled(format!(" {title} "), theme.muted()),
                ])
            };
            self.button(tab, Action::Open(number), &mut row);
        }
        if row.width > 14 {
            self.put(name, row);
        }
    }

    pub(super) fn footer(&mut self, mut row: Rect) {
        let app = self.app;
        if let Some(notice) = self.notice(row.width) {
            return self.put(notice, row);
        }
        let status = self.status();
        row.width = row.width.saturating_sub(status.width() as u16);
        self.put(status.clone(), Rect { x: row.right(), width: status.width() as u16, ..row });

        if matches!(app.mode, Mode::Typing(_)) {
            return self.put(
                Line::from_iter([self.hint("⏎", "accept"), self.hint("Esc", "cancel")].into_iter().flatten()),
                row,
            );
        }
        let offer = |binding: &Binding| {
            let action = binding.keys[binding.keys.len().min(2) - 1].1;
            let (word, action) = match (binding.keys[0].1, app.pane()) {
                (first @ Action::CycleView(_), Some(pane)) => {
                    let index = app.cursor(pane).focus.view_index(pane, &app.session);
                    (format!("{} {}/{}", pane.views[index].name, index + 1, pane.views.len()), first)
                }
                (Action::SwitchFocus, Some(pane)) if app.cursor(pane).in_table => ("form".to_owned(), action),
                (first @ Action::StepLesson(_), _) => (binding.hint.to_owned(), first),
                _ => (binding.hint.to_owned(), action),
            };
            (self.hint(binding.shown, &word), action)
        };
        let mut hints: Vec<(Line, Action)> = keys::hints(&app.scopes()).map(offer).collect();
        // The last two, help and quit, always stay.
        while hints.len() > 2 && hints.iter().map(|(line, _)| line.width()).sum::<usize>() > row.width.into()
        {
            hints.remove(hints.len() - 3);
        }
        for (line, action) in hints {
            self.button(line, action, &mut row);
        }
    }

    /// The first of some keys, and what it does.
    pub(super) fn hint(&self, keys: &str, word: &str) -> Line<'static> {
        let (theme, key) = (self.theme, keys.split(' ').next().unwrap_or_default());
        Line::from(vec![
            theme.span(&format!(" {key}"), theme.accent()),
            theme.span(&format!(" {word} "), theme.muted()),
        ])
    }

    pub(super) fn notice(&self, width: u16) -> Option<Line<'static>> {
        let notice = self.app.notice.as_ref()?;
        let text = self.theme.text(&format!(" {} {}", notice.verdict.symbol(), notice.text));
        Some(Line::styled(
            clipped(&text, width.into()).into_owned(),
            self.theme.verdict(notice.verdict).bold(),
        ))
    }

    /// How the run is getting on. A finished run says nothing.
    pub(super) fn status(&self) -> Line<'static> {
        const BAR: usize = 8;
        let (app, theme) = (self.app, self.theme);
        let status = match app.page {
            Page::Pane(pane) => Some(&app.runs.of(pane).status),
            Page::Overview => {
                let mut all =
                    PANES.iter().map(|pane| &app.runs.tile(pane, app.session.settings(pane)).status);
                all.find(|status| {
                    matches!(status, Status::Running(Some(_)) | Status::Stopped(Stop::Cancelled))
                })
            }
            Page::Walk(..) => None,
        };
        match (status, &app.presenting) {
            (Some(Status::Running(Some(Progress { doing, share: Some(share) }))), _) => {
                let done = ((share * BAR as f64) as usize).min(BAR);
                Line::from(vec![
                    Span::raw(format!(" {doing} ")),
                    Span::styled("■".repeat(done), theme.accent()),
                    Span::styled("·".repeat(BAR - done), theme.faint()),
                    Span::raw(format!(" {:>2.0}% ", (100.0 * share).floor())),
                ])
            }
            (Some(Status::Running(Some(Progress { doing, .. }))), _) => {
                Line::from(theme.text(&format!(" {doing}… ")))
            }
            (Some(Status::Stopped(Stop::Cancelled)), _) => {
                Line::styled(" cancelled; F5 reruns ", theme.error())
            }
            (_, Some(Presenting { step, .. })) if app.has_left_step() => {
                Line::styled(format!(" Esc to step {} ", step + 1), theme.accent())
            }
            _ => Line::default(),
        }
    }
}
