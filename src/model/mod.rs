//! What the panes, the dashboard and the reports have in common: parameters, results and the
//! description of a pane. Nothing here names a pane or knows of a terminal.

mod cache;
mod document;
mod example;
mod history;
pub mod outcome;
mod pane;
pub mod param;
mod pins;
pub mod scene;
mod session;
mod stop;
mod task;
pub mod versus;
mod walk;
mod watch;

pub use cache::{Cache, Memo, Same};
pub use document::NamedDocument;
pub use example::Example;
pub use history::History;
pub use pane::{Command, Form, KeyFigure, Pane, PaneKey};
pub use pins::Changes;
pub use session::{Focus, Session};
pub use stop::{Allocating, Remedy, Stop};
pub use task::Task;
pub use walk::{Question, Script, Topic, Walk, WalkKey};
pub use watch::{Audience, Progress, Update, Watch};
