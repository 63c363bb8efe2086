//! The parts of the dashboard. Each owns its state, changes it in `update` and draws it in `render`.

mod boxes;
pub mod footer;
mod key_figure;
pub mod menu;
pub mod open_walk;
pub mod overlay;
pub mod overview;
pub mod page;
pub mod pane;
pub mod presenter;
pub mod prompt;
mod purpose;
pub mod slide;
pub mod tabs;
pub mod walk;
