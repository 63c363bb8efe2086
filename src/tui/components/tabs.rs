//! The row of tabs. Where their titles do not all fit, all but the open one's are cut short.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::Page;
use crate::panes::PANES;
use crate::tui::action::{Action, AppAction};
use crate::tui::canvas::Canvas;
use crate::words::layout::first_columns;
use crate::words::text;

/// A tab's digit, and the spaces round it and its title.
const TRIMMINGS: usize = 4;

pub fn render(canvas: &mut Canvas, page: &Page, mut row: Rect) {
    let theme = canvas.theme;
    let open = match page {
        Page::Overview => Some(0),
        Page::Pane(place) => Some(place + 1),
        Page::Walk(_) | Page::Words => None,
    };
    let mut tabs = vec![(theme.text(text!("tab-overview")), AppAction::OpenOverview)];
    for (place, pane) in PANES.iter().enumerate() {
        tabs.push((theme.text(pane.title), AppAction::OpenPane(place)));
    }

    let title = |number: usize, most: usize| {
        let whole = tabs[number].0.as_str();
        if open == Some(number) { whole } else { first_columns(whole, most) }
    };
    let fits = |&most: &usize| {
        (0..tabs.len()).map(|number| title(number, most).width() + TRIMMINGS).sum::<usize>()
            <= row.width.into()
    };
    let most = (2..=16).rev().find(fits).unwrap_or(0);
    for (number, &(_, action)) in tabs.iter().enumerate() {
        let title = title(number, most);
        let tab = if open == Some(number) {
            Line::styled(format!("▸{number} {title} "), theme.selected())
        } else {
            Line::from(vec![
                Span::styled(format!(" {number}"), theme.accent()),
                Span::styled(format!(" {title} "), theme.muted()),
            ])
        };
        canvas.button(tab, Action::App(action), &mut row);
    }
    if row.width > 14 {
        canvas.put(Line::styled("sketchscope ", theme.accent()).right_aligned(), row);
    }
}
