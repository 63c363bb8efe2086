//! The row of tabs. Where their titles do not all fit, each closes up to its digit, and then the
//! overview's goes. Only after that are all but the open one's cut short.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::Page;
use crate::panes::PANES;
use crate::tui::action::{Action, AppAction};
use crate::tui::canvas::Canvas;
use crate::words::layout::first_columns;
use crate::words::text;

/// A tab's digit and the space before it.
const TRIMMINGS: usize = 2;

pub fn render(canvas: &mut Canvas, page: &Page, mut row: Rect) {
    let theme = canvas.theme;
    let open = match page {
        Page::Overview => Some(0),
        Page::Pane(place) => Some(place + 1),
        Page::Walk(_) | Page::Words => None,
    };
    let mut titles = vec![theme.text(text!("tab-overview"))];
    titles.extend(PANES.iter().map(|pane| theme.text(pane.title)));
    for (number, title) in fitted(titles, open, row.width.into()).into_iter().enumerate() {
        let action = number.checked_sub(1).map_or(AppAction::OpenOverview, AppAction::OpenPane);
        let tab = if open == Some(number) {
            Line::styled(format!("▸{number}{title}"), theme.selected())
        } else {
            Line::from(vec![
                Span::styled(format!(" {number}"), theme.accent()),
                Span::styled(title, theme.muted()),
            ])
        };
        canvas.button(tab, Action::App(action), &mut row);
    }
    if row.width > 14 {
        canvas.put(Line::styled("sketchscope ", theme.accent()).right_aligned(), row);
    }
}

/// What follows each tab's digit.
fn fitted(mut titles: Vec<String>, open: Option<usize>, width: usize) -> Vec<String> {
    let fit =
        |titles: &[String]| titles.iter().map(|title| title.width() + TRIMMINGS).sum::<usize>() <= width;
    let spaced: Vec<String> = titles.iter().map(|title| format!(" {title} ")).collect();
    if fit(&spaced) {
        return spaced;
    }
    if !fit(&titles) {
        titles[0].clear();
    }
    let cut_to = |most: usize| -> Vec<String> {
        let cut = |(number, title): (usize, &String)| {
            if open == Some(number) { title.clone() } else { first_columns(title, most).to_owned() }
        };
        titles.iter().enumerate().map(cut).collect()
    };
    (2..=16).rev().map(cut_to).find(|titles| fit(titles)).unwrap_or_else(|| cut_to(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_panes_keep_their_titles_in_80_columns() {
        let row = |titles: &str, width| {
            fitted(titles.split(' ').map(str::to_owned).collect(), Some(1), width).join("|")
        };
        let english = "Overview Consistency Variance Cost Retrieval Bloom Banding Clusters Filters";
        assert_eq!(row(english, 80), "|Consistency|Variance|Cost|Retrieval|Bloom|Banding|Clusters|Filters");
        assert_eq!(row(english, 60), "|Consistency|Vari|Cost|Retr|Bloo|Band|Clus|Filt");
        assert!(row("总览 一致性 方差 开销 检索 布隆 分段 聚类 过滤器", 80).starts_with(" 总览 | 一致性 "));
    }
}
