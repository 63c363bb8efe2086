//! The values of one Parquet column, some rows at a time, each spelled as text.

use std::fmt::Write;
use std::ops::Range;

use parquet::basic::{ConvertedType, LogicalType, Type as Physical};
use parquet::column::reader::{ColumnReader, ColumnReaderImpl};
use parquet::data_type::{ByteArray, DataType};
use parquet::errors::{ParquetError, Result};
use parquet::schema::types::{ColumnDescPtr, ColumnDescriptor};

use crate::corpus::documents::Strings;

pub struct Column {
    reader: ColumnReader,
    values: Values,
}

struct Values {
    description: ColumnDescPtr,
    texts: Strings,
    /// The places among `texts` of the values that are not UTF-8, and are spelled in hexadecimal.
    not_text: Vec<usize>,
    /// Where each row starts among `texts`.
    row_starts: Vec<usize>,
}

impl Column {
    pub fn new(reader: ColumnReader, description: ColumnDescPtr) -> Self {
        let values =
            Values { description, texts: Strings::default(), not_text: Vec::new(), row_starts: Vec::new() };
        Self { reader, values }
    }

    /// Replaces the rows that it holds with the next ones.
    pub fn read(&mut self, rows: usize) -> Result<()> {
        let values = &mut self.values;
        let kind = values.description.clone();
        let is_unsigned = matches!(kind.converted_type(), ConvertedType::UINT_32 | ConvertedType::UINT_64);
        match &mut self.reader {
            ColumnReader::ByteArrayColumnReader(reader) => values.read(reader, rows, Values::push_bytes),
            ColumnReader::FixedLenByteArrayColumnReader(reader) => {
                values.read(reader, rows, |values, bytes| values.push_bytes(bytes))
            }
            ColumnReader::Int32ColumnReader(reader) => values.read(reader, rows, |values, &number| {
                values.push_number(if is_unsigned { number.cast_unsigned().into() } else { number.into() });
            }),
            ColumnReader::Int64ColumnReader(reader) => values.read(reader, rows, |values, &number| {
                values.push_number(if is_unsigned { number.cast_unsigned().into() } else { number.into() });
            }),
            ColumnReader::Int96ColumnReader(reader) => {
                values.read(reader, rows, |values, time| values.push_number(time.to_nanos().into()))
            }
            ColumnReader::BoolColumnReader(reader) => values.read(reader, rows, Values::push_debug),
            ColumnReader::FloatColumnReader(reader) => values.read(reader, rows, Values::push_debug),
            ColumnReader::DoubleColumnReader(reader) => values.read(reader, rows, Values::push_debug),
        }
    }

    /// A row's values. A null is none.
    pub fn row(&self, row: usize) -> impl Iterator<Item = &str> {
        self.places(row).map(|place| self.values.texts.get(place))
    }

    pub fn is_text(&self, row: usize) -> bool {
        let places = self.places(row);
        !self.values.not_text.iter().any(|place| places.contains(place))
    }

    pub fn holds_strings(&self) -> bool {
        self.values.description.physical_type() == Physical::BYTE_ARRAY
    }

    fn places(&self, row: usize) -> Range<usize> {
        self.values.row_starts[row]..self.values.row_starts[row + 1]
    }
}

impl Values {
    fn read<T: DataType>(
        &mut self,
        reader: &mut ColumnReaderImpl<T>,
        rows: usize,
        push: impl Fn(&mut Self, &T::T),
    ) -> Result<()> {
        let (mut definitions, mut repetitions, mut values) = (Vec::new(), Vec::new(), Vec::new());
        let (_, _, levels) =
            reader.read_records(rows, Some(&mut definitions), Some(&mut repetitions), &mut values)?;
        self.texts.clear();
        self.not_text.clear();
        self.row_starts.clear();

        // Repetition 0 starts a row, and only the deepest definition has a value. A column that
        // is neither repeated nor optional has no such levels.
        let deepest = self.description.max_def_level();
        let mut values = values.iter();
        for level in 0..levels {
            if repetitions.get(level).is_none_or(|&repetition| repetition == 0) {
                self.row_starts.push(self.texts.len());
            }
            if definitions.get(level).is_none_or(|&definition| definition == deepest)
                && let Some(value) = values.next()
            {
                push(self, value);
            }
        }
        if self.row_starts.len() != rows {
            return Err(ParquetError::EOF(self.description.path().string()));
        }
        self.row_starts.push(self.texts.len());
        Ok(())
    }

    fn push_debug(&mut self, value: &impl std::fmt::Debug) {
        self.texts.push_with(|text| _ = write!(text, "{value:?}"));
    }

    fn push_number(&mut self, number: i128) {
        let scale = decimals(&self.description).unwrap_or(0);
        self.texts.push_with(|text| {
            let sign = if number < 0 { "-" } else { "" };
            let _ = write!(text, "{sign}{:0width$}", number.unsigned_abs(), width = scale + 1);
            if scale > 0 {
                text.insert(text.len() - scale, '.');
            }
        });
    }

    fn push_bytes(&mut self, bytes: &ByteArray) {
        let bytes = bytes.data();
        let is_uuid = self.description.logical_type_ref() == Some(&LogicalType::Uuid);
        if decimals(&self.description).is_some() && bytes.len() <= 16 {
            let sign = if bytes.first().is_some_and(|&first| first >= 0x80) { -1 } else { 0 };
            return self.push_number(bytes.iter().fold(sign, |number, &byte| number << 8 | i128::from(byte)));
        }
        match encoding_rs::UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) if !is_uuid => self.texts.push(&text),
            _ => {
                self.not_text.push(self.texts.len());
                self.texts.push_with(|text| {
                    for (place, byte) in bytes.iter().enumerate() {
                        let dash = if is_uuid && matches!(place, 4 | 6 | 8 | 10) { "-" } else { "" };
                        let _ = write!(text, "{dash}{byte:02x}");
                    }
                });
            }
        }
    }
}

/// The digits after the point, if it is a column of decimals.
fn decimals(column: &ColumnDescriptor) -> Option<usize> {
    (column.converted_type() == ConvertedType::DECIMAL).then(|| column.type_scale().clamp(0, 76) as usize)
}
