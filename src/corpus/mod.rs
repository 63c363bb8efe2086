//! Files become documents, and documents become sets.
//!
//! ```
//! use sketchscope::corpus::{Shingler, Shingling};
//! use sketchscope::sketch::set::jaccard;
//!
//! let mut shingler = Shingler::new(Shingling::default());
//! let a = shingler.set("The cat sat on the mat.").to_vec();
//! assert_eq!(jaccard(&a, shingler.set("the cat sat on the RUG")), 3.0 / 5.0);
//! ```

mod ahead;
mod blocks;
mod bytes;
mod documents;
mod error;
mod fields;
mod folder;
mod formats;
mod guess;
mod ids;
mod kinds;
mod listing;
mod loaded;
mod names;
mod outline;
mod own_ids;
mod panics;
mod part;
mod passages;
mod reader;
mod repeats;
mod runs;
mod shingle;
mod sink;
mod sort;
mod source;
mod spool;
mod stamp;
mod summary;
#[cfg(test)]
mod tests;
mod text;
mod texts;
mod window;
mod words;
mod write;

pub(crate) use documents::{Body, Documents, Strings};
pub use error::{Cause, Fault, Foreign, Place, ReadError, Setting};
pub(crate) use guess::named_format;
pub use ids::{Ids, Naming};
pub(crate) use loaded::{Corpus, Origin};
pub(crate) use names::Names;
pub use own_ids::Spelling;
pub(crate) use panics::is_panic_caught;
pub(crate) use passages::Passage;
pub(crate) use reader::{Finished, Next, Reader};
pub(crate) use shingle::shingle_into;
pub use shingle::{SetRule, Shingler, Shingling, Unit};
pub use source::{Input, Note, Purpose, Rereading, SAMPLE, STANDARD_INPUT, Source};
pub(crate) use spool::Spool;
pub use summary::{Dialect, Skip, Skipped, Summary};
pub(crate) use texts::{TextBuffer, Texts};
pub use words::Signs;
pub(crate) use words::words;
pub use write::{Output, WriteError, Written};
