//! One more field of a corpus that is in memory.

use std::borrow::Cow;

use super::advice;
use super::data::Loaded;
use crate::corpus::{Next, Note, Origin, Reader, Source, Strings};
use crate::model::param::shared::DATA;
use crate::model::{Stop, Watch};
use crate::words::text;

/// Its text in each document, which is empty where there is none. Unless it came with the texts, the
/// files are read again for it.
pub fn column(loaded: &Loaded, source: &Source, note: Note, watch: &Watch) -> Result<Strings, Stop> {
    let mut column = Strings::default();
    let Origin::Read(documents, _, names) = &loaded.corpus.origin else { return Ok(column) };
    if loaded.note.as_ref() == Some(&note) {
        for index in 0..documents.len() {
            column.push(documents.note(index).unwrap_or_default());
        }
        return Ok(column);
    }
    if source.is_stream() {
        return Err(DATA.invalid(text!("data-pipe-read")).into());
    }

    let mut reader =
        Reader::open_within(Source { note: Some(note), ..source.clone() }, |id| Cow::Borrowed(id), 0);
    let mut places = 0u32..;
    while let Next::Documents(batch) =
        reader.next().map_err(|error| advice::unreadable(&error, &reader.source))?
    {
        watch.progress("doing-reading", reader.progress.share)?;
        for (index, place) in (0..batch.len()).zip(&mut places) {
            if names.sample.as_ref().is_none_or(|sample| sample.get(column.len()) == Some(&place)) {
                column.push(batch.note(index).unwrap_or_default());
            }
        }
    }
    if places.start as usize == names.ids.len() {
        Ok(column)
    } else {
        Err(DATA.invalid(text!("data-changed")).into())
    }
}
