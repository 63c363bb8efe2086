//! Tables: a fixed schema, and rows at full precision.

use crate::notation::show;
use crate::notation::symbols::verbatim;

#[derive(Debug)]
pub struct Schema {
    pub name: &'static str,
    pub columns: &'static [Column],
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// The name in JSON and CSV, on which scripts rely.
    pub name: &'static str,
    pub heading: &'static str,
    pub format: Format,
    pub basis: Basis,
    /// Whether a narrow screen may leave it out.
    pub minor: bool,
    /// Whether its text is the user's, which `--ascii` leaves alone.
    verbatim: bool,
}

/// Where a column's numbers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Given,
    Measured,
    Theory,
}

impl Basis {
    /// The mark before a heading. It is the marker that the charts use.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Given => "",
            Self::Measured => "●",
            Self::Theory => "─",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    /// Text of several lines, which the screen shows apart from the table.
    Code,
    Count,
    /// `20k`, `1M`.
    ShortCount,
    Fixed(usize),
    /// Up to four digits, without trailing zeros.
    Brief,
    Rate,
    Percent,
    Bytes,
    Nanoseconds,
}

impl Format {
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Code)
    }

    pub fn show(self, value: f64) -> String {
        match self {
            Self::Count => show::count(value.round() as u64),
            Self::ShortCount if value >= 1.0 => show::short_count(value.round() as u64),
            Self::Fixed(decimals) => format!("{value:.decimals$}"),
            Self::Text | Self::Code | Self::Brief | Self::ShortCount => show::brief(value, 4),
            Self::Rate => show::rate(value),
            Self::Percent => show::percent(value),
            Self::Bytes => show::bytes(value),
            Self::Nanoseconds => show::nanoseconds(value),
        }
    }
}

impl Column {
    pub const fn given(name: &'static str, heading: &'static str, format: Format) -> Self {
        Self { name, heading, format, basis: Basis::Given, minor: false, verbatim: false }
    }

    /// A column of ids, or of other text that is the user's.
    pub const fn users(name: &'static str, heading: &'static str) -> Self {
        Self { verbatim: true, ..Self::given(name, heading, Format::Text) }
    }

    /// A cell on its way to a terminal.
    pub fn displayed(&self, cell: &Cell) -> String {
        match cell {
            Cell::Text(text) if self.verbatim => verbatim(text),
            cell => cell.show(self.format),
        }
    }

    pub const fn measured(name: &'static str, heading: &'static str, format: Format) -> Self {
        Self { basis: Basis::Measured, ..Self::given(name, heading, format) }
    }

    pub const fn theory(name: &'static str, heading: &'static str, format: Format) -> Self {
        Self { basis: Basis::Theory, ..Self::given(name, heading, format) }
    }

    pub const fn minor(self) -> Self {
        Self { minor: true, ..self }
    }

    /// The heading, after the mark of its basis.
    pub fn marked_heading(&self) -> String {
        format!("{} {}", self.basis.mark(), self.heading).trim_start().to_owned()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Not computed.
    Empty,
    Count(u64),
    Real(f64),
    /// Too small to observe: all that is known is this bound.
    Below(f64),
    /// A rate above 0 that is too small for an `f64`.
    Underflow,
    Flag(bool),
    Text(String),
}

impl Cell {
    pub fn show(&self, format: Format) -> String {
        match self {
            Self::Empty => "–".to_owned(),
            Self::Count(count) if format == Format::Count => show::count(*count),
            Self::Count(count) if format.is_text() => count.to_string(),
            Self::Count(count) => format.show(*count as f64),
            Self::Real(real) => format.show(*real),
            Self::Below(bound) => format!("< {}", format.show(*bound)),
            Self::Underflow => show::positive_rate(0.0),
            Self::Flag(flag) => (if *flag { "yes" } else { "no" }).to_owned(),
            Self::Text(text) => text.clone(),
        }
    }
}

macro_rules! cell_from {
    ($($type:ty => $cell:expr),* $(,)?) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                $cell(value)
            }
        }
    )*};
}

cell_from! {
    u64 => Cell::Count,
    u32 => |count| Cell::Count(u64::from(count)),
    usize => |count| Cell::Count(count as u64),
    f64 => |real: f64| if real.is_finite() { Cell::Real(real) } else { Cell::Empty },
    bool => Cell::Flag,
    String => Cell::Text,
    &str => |text: &str| Cell::Text(text.to_owned()),
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// A row of cells from values of any fitting type.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::outcome::Cell::from($cell)),*] };
}
pub(crate) use row;

#[derive(Clone, Debug)]
pub struct Table {
    pub schema: &'static Schema,
    pub rows: Vec<Vec<Cell>>,
    /// The row that stands out, such as the present choice among its alternatives.
    pub chosen: Option<usize>,
}

impl Schema {
    pub fn table(&'static self, rows: impl IntoIterator<Item = Vec<Cell>>) -> Table {
        let rows: Vec<_> = rows.into_iter().collect();
        debug_assert!(rows.iter().all(|row| row.len() == self.columns.len()), "{}", self.name);
        Table { schema: self, rows, chosen: None }
    }

    pub fn position(&self, column: &str) -> Option<usize> {
        self.columns.iter().position(|other| other.name == column)
    }
}

impl Table {
    pub fn shown(&self, row: usize, column: usize) -> String {
        self.rows[row][column].show(self.schema.columns[column].format)
    }

    pub fn displayed(&self, row: usize, column: usize) -> String {
        self.schema.columns[column].displayed(&self.rows[row][column])
    }

    /// The columns that are worth a place in a grid: those with something in them that fits a cell.
    pub fn grid_columns(&self) -> Vec<usize> {
        let is_blank =
            |column: usize| !self.rows.is_empty() && self.rows.iter().all(|row| row[column] == Cell::Empty);
        let keep = |&(index, column): &(usize, &Column)| {
            column.format != Format::Code && !(column.minor && is_blank(index))
        };
        self.schema.columns.iter().enumerate().filter(keep).map(|(index, _)| index).collect()
    }
}
