//! Wrapped text. Wrapping it here, and not in a `Paragraph`, lets the layout know its height.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::notation::text::{clipped, wrapped};
use crate::outcome::{Finding, Paragraph, Role, Verdict};
use crate::tui::theme::Theme;

pub fn lines(text: &str, width: u16, style: Style, theme: Theme) -> Vec<Line<'static>> {
    wrapped(&theme.text(text), width.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// Text that hangs from a mark.
pub fn marked(mark: Span<'static>, text: &str, width: u16, style: Style, theme: Theme) -> Vec<Line<'static>> {
    let indent = mark.content.width() + 1;
    let mut lead = Some([mark, Span::raw(" ")]);
    let hang = |line: String| {
        let lead = lead.take().unwrap_or_else(|| [Span::raw(" ".repeat(indent)), Span::raw("")]);
        Line::from_iter(lead.into_iter().chain([Span::styled(line, style)]))
    };
    wrapped(&theme.text(text), usize::from(width).saturating_sub(indent)).into_iter().map(hang).collect()
}

pub fn finding(finding: &Finding, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let style = if finding.verdict == Verdict::Warns { theme.strong() } else { Style::new() };
    marked(
        theme.span(finding.verdict.symbol(), theme.verdict(finding.verdict)),
        &finding.text,
        width,
        style,
        theme,
    )
}

pub fn explanation(paragraphs: &[Paragraph], width: u16, theme: Theme) -> Vec<Line<'static>> {
    let paragraph = |paragraph: &Paragraph| match paragraph {
        Paragraph::Prose(text) => lines(text, width, Style::new(), theme),
        Paragraph::Formula(text) => {
            // A formula that is too long breaks before its equals signs.
            let is_long = theme.text(text).width() + 2 > width.into();
            let broken =
                if is_long { text.replace(" = ", "\n= ").replacen('\n', " ", 1) } else { text.clone() };
            broken
                .lines()
                .flat_map(|part| marked(Span::raw(" "), part, width, theme.role(Role::Theory), theme))
                .collect()
        }
    };
    paragraphs.iter().map(paragraph).collect::<Vec<_>>().join(&Line::default())
}

/// At most `height` lines. If any are lost, the last one ends in `more`.
pub fn cut(
    mut lines: Vec<Line<'static>>,
    width: u16,
    height: u16,
    more: &str,
    theme: Theme,
) -> Vec<Line<'static>> {
    if lines.len() > height.into() {
        lines.truncate(height.into());
        if let Some(last) = lines.last_mut() {
            let more = theme.span(more, theme.muted());
            let excess = (last.width() + more.width()).saturating_sub(width.into());
            if let Some(text) = last.spans.last_mut() {
                text.content = clipped(&text.content, text.width().saturating_sub(excess))
                    .trim_end_matches('…')
                    .to_owned()
                    .into();
            }
            last.push_span(more);
        }
    }
    lines
}
