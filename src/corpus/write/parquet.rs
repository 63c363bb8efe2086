//! A Parquet file without some of its rows. Each column is copied by itself, with the levels that
//! say how its values nest, so any schema passes through unchanged.

use std::fs::File;
use std::io;
use std::sync::Arc;

use parquet::column::reader::{ColumnReader, ColumnReaderImpl};
use parquet::column::writer::ColumnWriterImpl;
use parquet::data_type::DataType;
use parquet::errors::ParquetError;
use parquet::file::metadata::ParquetMetaData;
use parquet::file::properties::WriterProperties;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::file::writer::SerializedFileWriter;

use super::error::Failure;
use super::packer::Packer;
use crate::corpus::error::{Cause, Fault};
use crate::corpus::panics::catching;

const ROWS_AT_ONCE: usize = 256;

/// Given the share that is done, it says whether to go on.
type Report<'a> = &'a dyn Fn(f64) -> Result<(), Failure>;

/// `dropped` gives the numbers of rows, from 1 and in order.
pub fn rewrite(
    input: File,
    output: Packer,
    dropped: impl Iterator<Item = Result<u64, Failure>>,
    report: Report,
) -> Result<(), Failure> {
    // The decoders may panic on a damaged column, and the reading has met only some columns.
    let rewritten = catching(|| rewrite_groups(input, output, dropped, report));
    rewritten.unwrap_or_else(|| Err(Cause::Damaged("Parquet".to_owned()).into()))
}

fn rewrite_groups(
    input: File,
    output: Packer,
    dropped: impl Iterator<Item = Result<u64, Failure>>,
    report: Report,
) -> Result<(), Failure> {
    let reader = SerializedFileReader::new(input).map_err(unreadable)?;
    let metadata = reader.metadata();
    let schema = metadata.file_metadata().schema_descr().root_schema_ptr();
    let mut writer =
        SerializedFileWriter::new(output, schema, Arc::new(properties(metadata))).map_err(unwritable)?;
    let mut dropped = dropped.peekable();
    let mut before = 0;
    for number in 0..reader.num_row_groups() {
        let group = reader.get_row_group(number).map_err(unreadable)?;
        let rows = group.metadata().num_rows().max(0) as u64;
        let mut gone = Vec::new();
        let is_due = |row: &Result<u64, Failure>| match row {
            Ok(row) => *row <= before + rows,
            Err(_) => true,
        };
        while let Some(row) = dropped.next_if(is_due) {
            gone.push(row? - before - 1);
        }
        before += rows;
        if gone.len() as u64 == rows {
            continue;
        }
        let mut copy = writer.next_row_group().map_err(unwritable)?;
        for column in 0..group.num_columns() {
            let done =
                (number as f64 + column as f64 / group.num_columns() as f64) / reader.num_row_groups() as f64;
            let rows = Rows { count: rows, gone: &gone, check: &|| report(done) };
            let from = group.get_column_reader(column).map_err(unreadable)?;
            let mut to = copy.next_column().map_err(unwritable)?.ok_or(Cause::Changed)?;
            match from {
                ColumnReader::BoolColumnReader(from) => rows.copy(from, to.typed()),
                ColumnReader::Int32ColumnReader(from) => rows.copy(from, to.typed()),
                ColumnReader::Int64ColumnReader(from) => rows.copy(from, to.typed()),
                ColumnReader::Int96ColumnReader(from) => rows.copy(from, to.typed()),
                ColumnReader::FloatColumnReader(from) => rows.copy(from, to.typed()),
                ColumnReader::DoubleColumnReader(from) => rows.copy(from, to.typed()),
                ColumnReader::ByteArrayColumnReader(from) => rows.copy(from, to.typed()),
                ColumnReader::FixedLenByteArrayColumnReader(from) => rows.copy(from, to.typed()),
            }?;
            to.close().map_err(unwritable)?;
        }
        copy.close().map_err(unwritable)?;
    }
    writer.into_inner().map_err(unwritable)?.finish().map_err(Failure::Writing)
}

/// The input's metadata, and each column's codec.
fn properties(metadata: &ParquetMetaData) -> WriterProperties {
    let mut properties = WriterProperties::builder()
        .set_key_value_metadata(metadata.file_metadata().key_value_metadata().cloned());
    if let Some(group) = metadata.row_groups().first() {
        properties = properties.set_sorting_columns(group.sorting_columns().cloned().filter(|sorting| {
            metadata.row_groups().iter().all(|other| other.sorting_columns() == Some(sorting))
        }));
        for column in group.columns() {
            properties =
                properties.set_column_compression(column.column_path().clone(), column.compression());
        }
    }
    properties.build()
}

/// The rows of one group.
struct Rows<'a> {
    count: u64,
    /// From 0, and in order.
    gone: &'a [u64],
    check: &'a dyn Fn() -> Result<(), Failure>,
}

impl Rows<'_> {
    fn copy<T: DataType>(
        &self,
        mut from: ColumnReaderImpl<T>,
        to: &mut ColumnWriterImpl<T>,
    ) -> Result<(), Failure> {
        let (mut definitions, mut repetitions, mut values) = (Vec::new(), Vec::new(), Vec::new());
        let mut gone = self.gone.iter().copied().peekable();
        let mut row = 0;
        while row < self.count {
            (self.check)()?;
            let is_gone = gone.next_if_eq(&row).is_some();
            let alike = if is_gone { 1 } else { gone.peek().unwrap_or(&self.count) - row };
            let wanted = alike.min(ROWS_AT_ONCE as u64) as usize;
            definitions.clear();
            repetitions.clear();
            values.clear();
            let (read, ..) = from
                .read_records(wanted, Some(&mut definitions), Some(&mut repetitions), &mut values)
                .map_err(unreadable)?;
            if read != wanted {
                return Err(unreadable(ParquetError::EOF(to.get_descriptor().path().string())));
            }
            if !is_gone {
                to.write_batch(&values, levels(&definitions), levels(&repetitions)).map_err(unwritable)?;
            }
            row += wanted as u64;
        }
        Ok(())
    }
}

/// A column that is not optional has no levels of definition, and one in no list none of repetition.
fn levels(levels: &[i16]) -> Option<&[i16]> {
    if levels.is_empty() { None } else { Some(levels) }
}

fn unreadable(error: ParquetError) -> Failure {
    Fault::from(error).into()
}

fn unwritable(error: ParquetError) -> Failure {
    Failure::Writing(match error {
        ParquetError::External(error) => error.downcast().map_or_else(io::Error::other, |error| *error),
        other => io::Error::other(other),
    })
}
