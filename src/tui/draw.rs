//! The app as a picture. Nothing here changes the app.
//!
//! ```text
//! ┌────────────────────────────────────────┐
//! │ tabs, or a lesson's title              │
//! ├────────────────────────────────────────┤
//! │ overview, pane or walk-through         │
//! │           ┌──────────────┐             │
//! │           │ help, prompt │             │
//! │           └──────────────┘             │
//! ├────────────────────────────────────────┤
//! │ hints and status, or a step's caption  │
//! └────────────────────────────────────────┘
//! ```

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::app::App;
use super::canvas::{Canvas, Painted};
use super::components::footer::Footer;
use super::components::overlay::{self, Overlay};
use super::components::page::Page;
use super::components::{pane, slide, tabs, walk};
use super::widgets::prose;
use crate::words::text;

const SMALLEST: (u16, u16) = (60, 20);

pub fn draw(frame: &mut Frame, app: &App) -> Painted {
    let (area, theme) = (frame.area(), app.theme);
    let mut canvas = Canvas { buffer: frame.buffer_mut(), theme, painted: Painted::default() };
    canvas.buffer.set_style(area, theme.plain());
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let least = format!("{}x{}", SMALLEST.0, SMALLEST.1);
        let size = format!("{}x{}", area.width, area.height);
        let text = text!("screen-too-small", least = least, size = size);
        canvas.lines(prose::lines(text, area.width, theme.plain(), theme), area);
    } else {
        screen(&mut canvas, app, area);
    }
    theme.finish(canvas.buffer);
    let painted = canvas.painted;
    if let Some(caret) = painted.caret {
        frame.set_cursor_position(caret);
    }
    painted
}

fn screen(canvas: &mut Canvas, app: &App, area: Rect) {
    let App { workspace, pages, .. } = app;
    let [top, middle, bottom] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    let shown = pages.pane().map(|screen| screen.read(workspace));
    let is_zoomed = shown.as_ref().is_some_and(|shown| shown.is_zoomed);
    let footer = Footer {
        workspace,
        pages,
        scopes: app.scopes(),
        is_typing: matches!(app.overlay, Some(Overlay::Prompt(_))),
        left_step: app.presenter.as_ref().filter(|_| app.has_left_step()).map(|presenter| presenter.step),
    };
    if let Some(presenter) =
        app.presenter.as_ref().filter(|presenter| presenter.is_on_page(pages) && !is_zoomed)
    {
        slide::render_header(canvas, presenter, &footer, top);
        slide::render(canvas, presenter.current(), &footer, middle.union(bottom));
    } else if let Some(shown) = shown.as_ref().filter(|_| is_zoomed) {
        pane::render(canvas, shown, area);
    } else {
        tabs::render(canvas, &pages.page, top);
        match (&pages.page, &shown) {
            (Page::Walk(open), _) => walk::render(canvas, open, middle),
            (_, Some(shown)) => pane::render(canvas, shown, middle),
            _ => pages.overview.render(canvas, workspace, middle),
        }
        footer.render(canvas, bottom);
    }

    if app.shows_log {
        overlay::render_log(canvas, middle);
    }
    if let Some(overlay) = &app.overlay {
        overlay.render(canvas, &footer.scopes, shown.as_ref(), middle);
    }
    if let (Some(refusal), Some(shown)) = (&workspace.refusal, &shown) {
        overlay::render_refusal(canvas, refusal, shown.selected_spec(), middle);
    }
}
