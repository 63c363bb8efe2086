//! Plots in pixels, on the terminals that can show pictures. All text stays in cells.
//!
//! ```text
//! a frame's insets ─→ gallery ─→ studio, on its own thread: paint ─→ sixel, kitty or iTerm2
//!                        ↑                                                   │
//!                        └───────────────────── pictures ────────────────────┘
//! ```

mod colours;
mod gallery;
mod marker;
mod paint;
mod png;
mod protocol;
mod quantise;
mod sixel;
mod studio;
mod support;

pub use gallery::{Gallery, PictureCommands};
#[cfg(test)]
pub use paint::paint;
pub use support::{Graphics, Support};
