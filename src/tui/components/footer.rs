//! The hints and the status under the page.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::page::{Page, Pages};
use super::pane::PaneView;
use crate::model::{Progress, Stop};
use crate::panes::PANES;
use crate::tui::action::{Action, PaneAction};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Scope};
use crate::tui::runs::Status;
use crate::tui::theme::Theme;
use crate::tui::workspace::Workspace;
use crate::words::layout::clipped;
use crate::words::{Key, Text, text};

pub struct Footer<'a> {
    pub workspace: &'a Workspace,
    pub pages: &'a Pages,
    pub scopes: Vec<Scope>,
    pub is_typing: bool,
    /// The step of a lesson, if the screen is no longer that step's.
    pub left_step: Option<usize>,
}

impl Footer<'_> {
    pub fn render(&self, canvas: &mut Canvas, mut row: Rect) {
        let theme = canvas.theme;
        if let Some(notice) = self.notice(row.width, theme) {
            return canvas.put(notice, row);
        }
        let status = self.status(theme);
        let width = status.width() as u16;
        row.width = row.width.saturating_sub(width);
        canvas.put(status, Rect { x: row.right(), width, ..row });

        if self.is_typing {
            let mut line = theme.hint("⏎", text!("hint-accept"));
            line.extend(theme.hint("Esc", text!("hint-cancel")));
            return canvas.put(line, row);
        }
        let shown = self.pages.pane().map(|screen| screen.read(self.workspace));
        let mut hints = Vec::new();
        for (binding, word) in keys::hints(&self.scopes) {
            let action = binding.keys[0].1;
            hints.push((
                theme.hint(&binding.names[0], word_for(action, word, shown.as_ref())),
                action,
                binding.is_essential || shown.as_ref().is_some_and(|shown| leads_to_rows(action, shown)),
            ));
        }
        while hints.iter().map(|(line, ..)| line.width()).sum::<usize>() > row.width.into() {
            let least_needed = hints.iter().rposition(|&(.., is_essential)| !is_essential);
            hints.remove(least_needed.unwrap_or(0));
        }
        for (line, action, _) in hints {
            canvas.button(line, action, &mut row);
        }
    }

    pub fn notice(&self, width: u16, theme: Theme) -> Option<Line<'static>> {
        let notice = self.workspace.notice.as_ref()?;
        let text = format!(" {} {}", theme.text(notice.verdict.symbol()), theme.text(&notice.text));
        Some(Line::styled(clipped(&text, width.into()).into_owned(), theme.verdict(notice.verdict).bold()))
    }

    /// How the run is getting on. A finished run says nothing.
    pub fn status(&self, theme: Theme) -> Line<'static> {
        if let Some(progress) = self.workspace.errand.as_ref().and_then(|errand| errand.progress.as_ref()) {
            let mut line = theme.hint("Esc", text!("hint-cancel"));
            line.extend(progress_line(progress, theme));
            return line;
        }
        match (self.run_status(), self.left_step) {
            (Some(Status::Running(Some(progress))), _) => progress_line(progress, theme),
            (Some(Status::Stopped(Stop::Cancelled)), _) => {
                theme.padded(text!("status-cancelled"), theme.error()).into()
            }
            (_, Some(step)) => {
                theme.padded(text!("status-left-step", step = step + 1), theme.accent()).into()
            }
            _ => Line::default(),
        }
    }

    fn run_status(&self) -> Option<&Status> {
        let Workspace { runs, session, .. } = self.workspace;
        match self.pages.page {
            Page::Pane(place) => Some(&runs.of(PANES[place]).status),
            Page::Overview => PANES
                .iter()
                .map(|pane| &runs.tile(pane, session.settings(pane)).status)
                .find(|status| matches!(status, Status::Running(Some(_)) | Status::Stopped(Stop::Cancelled))),
            Page::Walk(_) | Page::Words => None,
        }
    }
}

/// Past a pane's first view, a table is what there is to choose from, and few of its rows may show.
fn leads_to_rows(action: Action, shown: &PaneView) -> bool {
    matches!(action, Action::Pane(PaneAction::SwitchFocus))
        && shown.view_index > 0
        && shown.table().is_some_and(|table| table.rows.len() > 1)
}

/// Some hints also say where the user is.
fn word_for(action: Action, usual: Key, shown: Option<&PaneView>) -> Text {
    let Some(shown) = shown else { return usual.into() };
    match action {
        Action::Pane(PaneAction::CycleView(_)) => {
            let place = format!(" {}/{}", shown.view_index + 1, shown.pane.views.len());
            Text::Joined(vec![usual.into(), place.into()])
        }
        Action::Pane(PaneAction::SwitchFocus) if shown.in_table => text!("hint-form"),
        _ => usual.into(),
    }
}

fn progress_line(progress: &Progress, theme: Theme) -> Line<'static> {
    const BAR: usize = 8;
    let doing = theme.text(progress.doing);
    let Some(share) = progress.share else { return Line::from(theme.text(format!(" {doing}… "))) };
    let done = ((share * BAR as f64) as usize).min(BAR);
    Line::from(vec![
        Span::raw(format!(" {doing} ")),
        Span::styled("■".repeat(done), theme.accent()),
        Span::styled("·".repeat(BAR - done), theme.faint()),
        Span::raw(format!(" {:>2.0}% ", (100.0 * share).floor())),
    ])
}
