//! The formats of a report.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Csv,
    Json,
    Svg,
}

impl Format {
    /// Each format with its name and its file extension.
    pub const ALL: [(Self, &str, &str); 5] = [
        (Self::Svg, "svg", "svg"),
        (Self::Csv, "csv", "csv"),
        (Self::Markdown, "markdown", "md"),
        (Self::Json, "json", "json"),
        (Self::Text, "text", "txt"),
    ];

    /// The format with this name or extension.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |(_, long, short): &(Self, &str, &str)| {
            long.eq_ignore_ascii_case(name) || short.eq_ignore_ascii_case(name)
        };
        Self::ALL.into_iter().find(is_named).map(|(format, ..)| format)
    }
}
