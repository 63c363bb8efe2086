//! The shape of the code, and its messages, read from the sources themselves.

mod layers;
mod messages;
mod sources;
