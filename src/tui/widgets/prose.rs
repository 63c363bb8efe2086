//! Wrapped text. Wrapping it here, and not in a `Paragraph`, lets the layout know its height.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::model::outcome::{Finding, Paragraph, Role, Verdict};
use crate::tui::theme::Theme;
use crate::words::Text;
use crate::words::layout::{clipped, wrapped};

pub fn lines(text: impl Into<Text>, width: u16, style: Style, theme: Theme) -> Vec<Line<'static>> {
    wrapped(&theme.text(text), width.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// Text that hangs from a mark.
pub fn marked(
    mark: Span<'static>,
    text: impl Into<Text>,
    width: u16,
    style: Style,
    theme: Theme,
) -> Vec<Line<'static>> {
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
        Paragraph::Formula(sides) => formula(sides, width, theme),
    };
    paragraphs.iter().map(paragraph).collect::<Vec<_>>().join(&Line::default())
}

/// A formula that is too long breaks before each equals sign but the first.
fn formula(sides: &[Text], width: u16, theme: Theme) -> Vec<Line<'static>> {
    let sides: Vec<String> = sides.iter().map(|side| theme.text(side)).collect();
    let mut rows = vec![sides.join(" = ")];
    if rows[0].width() + 2 > width.into() && sides.len() > 2 {
        rows = vec![sides[..2].join(" = ")];
        rows.extend(sides[2..].iter().map(|side| format!("= {side}")));
    }
    rows.iter().flat_map(|row| marked(Span::raw(" "), row, width, theme.role(Role::Theory), theme)).collect()
}

/// At most `height` lines. If any are lost, the last one ends in `more`.
pub fn cut(
    mut lines: Vec<Line<'static>>,
    width: u16,
    height: u16,
    more: impl Into<Text>,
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
