//! Parquet keeps all but its dropped rows.

use std::fs::File;
use std::sync::Arc;

use parquet::basic::{Compression, ZstdLevel};
use parquet::data_type::{BoolType, ByteArray, ByteArrayType, Int64Type};
use parquet::file::metadata::{ColumnChunkMetaData, KeyValue};
use parquet::file::properties::WriterProperties;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;

use super::common::{Folder, clean, documents, gzip};
use crate::corpus::bytes::Bytes;
use crate::corpus::{Note, Purpose, Source};

const ROWS: i64 = 1000;

/// Three groups, of which the second is all dropped. Row `n` has a list of `n % 3` numbers.
fn table() -> Vec<u8> {
    let schema = "message rows {
        required binary text (STRING);
        optional boolean flag;
        required group numbers (LIST) { repeated group list { required int64 element; } }
    }";
    let properties = WriterProperties::builder()
        .set_compression(Compression::SNAPPY)
        .set_column_compression("text".into(), Compression::ZSTD(ZstdLevel::default()))
        .set_key_value_metadata(Some(vec![KeyValue::new("origin".to_owned(), "tides".to_owned())]))
        .set_write_batch_size(50)
        .set_data_page_row_count_limit(100);
    let schema = Arc::new(parse_message_type(schema).unwrap());
    let mut writer = SerializedFileWriter::new(Vec::new(), schema, Arc::new(properties.build())).unwrap();
    for number in 0..3 {
        let rows = number * ROWS..(number + 1) * ROWS;
        let goes = |row: i64| number == 1 || row % 400 < 3 || row % 1000 == 999;
        let text =
            |row| ByteArray::from(format!("{} {row}", if goes(row) { "drop" } else { "keep" }).into_bytes());
        let mut group = writer.next_row_group().unwrap();
        let mut column = group.next_column().unwrap().unwrap();
        column
            .typed::<ByteArrayType>()
            .write_batch(&Vec::from_iter(rows.clone().map(text)), None, None)
            .unwrap();
        column.close().unwrap();
        let mut column = group.next_column().unwrap().unwrap();
        for row in rows.clone() {
            let flags: &[bool] = if row % 2 == 0 { &[row % 4 == 0] } else { &[] };
            column.typed::<BoolType>().write_batch(flags, Some(&[flags.len() as i16]), None).unwrap();
        }
        column.close().unwrap();
        let mut column = group.next_column().unwrap().unwrap();
        for row in rows {
            let length = (row % 3) as usize;
            let definitions = vec![i16::from(length > 0); length.max(1)];
            let repetitions = &[0, 1][..length.max(1)];
            column
                .typed::<Int64Type>()
                .write_batch(&[row, -row][..length], Some(&definitions), Some(repetitions))
                .unwrap();
        }
        column.close().unwrap();
        group.close().unwrap();
    }
    writer.into_inner().unwrap()
}

fn rows(reader: &SerializedFileReader<File>) -> Vec<String> {
    reader.get_row_iter(None).unwrap().map(|row| row.unwrap().to_string()).collect()
}

#[test]
fn the_schema_the_metadata_the_codecs_and_every_column_stay() {
    let folder = Folder::new();
    for (name, content) in [("a.parquet", table()), ("a.parquet.gz", gzip(table()))] {
        let paths = [folder.file(name, content), folder.path(&format!("clean-{name}"))];
        let written = clean(&Source::new([&paths[0]]), &paths[1]).unwrap();
        assert_eq!((written.kept, written.dropped), (1980, 1020));
        let [input, output] = paths.map(|path| {
            SerializedFileReader::new(Bytes::open(&path).unwrap().into_unpacked_file().unwrap()).unwrap()
        });
        assert_eq!(
            rows(&output),
            Vec::from_iter(rows(&input).into_iter().filter(|row| row.contains("keep")))
        );
        let description = |reader: &SerializedFileReader<File>| {
            let file = reader.metadata().file_metadata();
            let codecs = Vec::from_iter(
                reader.metadata().row_group(0).columns().iter().map(ColumnChunkMetaData::compression),
            );
            format!("{:?} {:?} {codecs:?}", file.schema(), file.key_value_metadata())
        };
        assert_eq!(description(&output), description(&input));
    }
}

#[test]
fn a_column_is_a_note() {
    let folder = Folder::new();
    let note = Some(Note { field: "flag".to_owned(), purpose: Purpose::Preference });
    let all = documents(Source { note, ..Source::new([folder.file("a.parquet", table())]) }).unwrap();
    assert_eq!([0, 1, 2].map(|row| all.note(row)), [Some("true"), None, Some("false")]);
}
