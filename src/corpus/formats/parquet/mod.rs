//! Parquet. Only the columns that hold the text, the id and the note are decoded.

mod column;
mod schema;

use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};

use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, RowGroupReader, SerializedFileReader};

use self::column::Column;
use self::schema::Leaf;
use crate::corpus::error::{Cause, Fault, Halt, Setting};
use crate::corpus::fields::Content;
use crate::corpus::outline::Shape;
use crate::corpus::sink::{Parsed, Sink};

const ROWS_AT_ONCE: usize = 128;

/// The decoders trust some lengths that a damaged file gets wrong, and then panic.
pub fn read(file: File, sink: &mut Sink) -> Result<(), Halt> {
    sink.set_shape(Shape::Parquet);
    let read = catch_unwind(AssertUnwindSafe(|| read_file(file, sink)));
    read.unwrap_or_else(|_| Err(Cause::Damaged("Parquet".to_owned()).at(sink.next_record()).into()))
}

fn read_file(file: File, sink: &mut Sink) -> Result<(), Halt> {
    let reader = SerializedFileReader::new(file)?;
    let fields = schema::fields_of(reader.metadata().file_metadata().schema().get_fields(), &mut 0);
    let source = sink.source;
    let texts = source.text_fields().into_iter().map(|path| schema::resolve(&fields, path, Setting::Field));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let id = match schema::resolve(&fields, source.id_field(), Setting::IdField) {
        Err(cause) if source.required_id_field().is_some() => return Err(cause.into()),
        id => id.ok(),
    };
    let note =
        source.note.as_ref().map(|note| schema::resolve(&fields, &note.field, note.setting())).transpose()?;
    for group in 0..reader.num_row_groups() {
        read_group(&*reader.get_row_group(group)?, &texts, id, note, sink)?;
    }
    Ok(())
}

fn read_group(
    group: &dyn RowGroupReader,
    leaves: &[Leaf],
    id: Option<Leaf>,
    note: Option<Leaf>,
    sink: &mut Sink,
) -> Result<(), Halt> {
    let open = |leaf: &Leaf| {
        let description = group.metadata().schema_descr().column(leaf.column);
        group.get_column_reader(leaf.column).map(|reader| Column::new(reader, description))
    };
    let mut texts = leaves.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    let mut ids = id.as_ref().map(open).transpose()?;
    let mut notes = note.as_ref().map(open).transpose()?;
    let mut content = Content::default();
    let mut left = group.metadata().num_rows().max(0) as usize;
    while left > 0 {
        let rows = left.min(ROWS_AT_ONCE);
        left -= rows;
        for column in texts.iter_mut().chain(&mut ids).chain(&mut notes) {
            column.read(rows)?;
        }
        for row in 0..rows {
            let place = sink.next_record();
            if texts.iter().any(|column| !column.is_text(row)) {
                sink.skip_broken(Cause::Binary.at(place))?;
                continue;
            }
            content.clear();
            for (column, leaf) in texts.iter().zip(leaves) {
                add(column, row, *leaf, &mut content);
            }
            sink.push(Parsed {
                id: ids.as_ref().and_then(|ids| ids.row(row).next()),
                note: notes.as_ref().and_then(|notes| notes.row(row).next()),
                ..Parsed::new(place, content.body())
            })?;
        }
    }
    Ok(())
}

/// Items are spelled as JSON, so that a set is the same in either format.
fn add(column: &Column, row: usize, leaf: Leaf, content: &mut Content) {
    for value in column.row(row) {
        if !leaf.is_set {
            content.push_text(value);
        } else if column.holds_strings() {
            content.push_item(&serde_json::Value::from(value).to_string());
        } else {
            content.push_item(value);
        }
    }
}

impl From<ParquetError> for Fault {
    fn from(error: ParquetError) -> Self {
        Cause::Damaged(error.to_string()).into()
    }
}
