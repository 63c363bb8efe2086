//! Numbers and text as people type and read them.

pub mod read;
pub mod show;
pub mod symbols;
pub mod text;
pub mod width;
