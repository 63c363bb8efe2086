//! Any pane: its form, figure, table and findings.

mod axes;
pub mod form;
mod layout;
pub mod parts;
mod screen;
mod view;

pub use layout::render;
pub use screen::PaneScreen;
pub use view::PaneView;
