//! Widgets that draw plain data and know nothing of the app.

mod bars;
mod chart;
mod comparison;
mod figure;
mod labels;
mod plot;
pub mod prose;
mod scrolled;
mod slots;
mod table;

pub use chart::{ChartView, Inset};
pub use figure::FigureView;
pub use scrolled::Scrolled;
pub use table::TableView;
