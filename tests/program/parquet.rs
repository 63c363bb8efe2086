use std::sync::Arc;

use parquet::basic::{Compression, GzipLevel, ZstdLevel};
use parquet::data_type::{ByteArray, ByteArrayType, Int64Type};
use parquet::file::properties::WriterProperties;
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;

use crate::{Folder, assert_has};

const SCHEMA: &str = "message rows {
    required int64 id;
    optional binary text (STRING);
    required group meta { required binary key (STRING); }
    required group tags (LIST) { repeated group list { required binary element (STRING); } }
    required group messages (LIST) { repeated group list { required group element {
        required binary role (STRING);
        required binary content (STRING);
    } } }
}";

/// Three rows. The first and last are alike, and the one between has a null and empty lists.
fn table(compression: Compression, first_id: i64) -> Vec<u8> {
    let properties = WriterProperties::builder().set_compression(compression).build();
    let schema = Arc::new(parse_message_type(SCHEMA).unwrap());
    let mut writer = SerializedFileWriter::new(Vec::new(), schema, Arc::new(properties)).unwrap();
    let mut group = writer.next_row_group().unwrap();
    let mut ids = group.next_column().unwrap().unwrap();
    ids.typed::<Int64Type>().write_batch(&[first_id, first_id + 1, first_id + 2], None, None).unwrap();
    ids.close().unwrap();

    let (defined, repeated): (&[i16], &[i16]) = (&[1, 1, 0, 1, 1], &[0, 1, 0, 0, 1]);
    let columns: [(&[&str], _, _); 5] = [
        (&["tide tables for may", "Tide tables, for May"], Some(&[1, 0, 1][..]), None),
        (&["p", "q", "r"], None, None),
        (&["sea salt", "oats", "oats", "sea salt"], Some(defined), Some(repeated)),
        (&["user", "bot", "human", "model"], Some(defined), Some(repeated)),
        (&["is it", "far to go", "is it far", "to go"], Some(defined), Some(repeated)),
    ];
    for (texts, definitions, repetitions) in columns {
        let values: Vec<ByteArray> = texts.iter().map(|&text| text.into()).collect();
        let mut column = group.next_column().unwrap().unwrap();
        column.typed::<ByteArrayType>().write_batch(&values, definitions, repetitions).unwrap();
        column.close().unwrap();
    }
    group.close().unwrap();
    writer.into_inner().unwrap()
}

#[test]
fn text_list_and_nested_columns_are_read_in_every_compression() {
    let compressions = [
        Compression::UNCOMPRESSED,
        Compression::SNAPPY,
        Compression::GZIP(GzipLevel::default()),
        Compression::ZSTD(ZstdLevel::default()),
        Compression::LZ4,
        Compression::LZ4_RAW,
    ];
    for compression in compressions {
        let folder = Folder::with("d.parquet", table(compression, 7));
        for field in ["text", "tags", "messages", "messages[].content"] {
            let (pairs, summary) = folder.duplicates(&format!("d.parquet --field {field}"));
            assert_eq!(pairs, "7,9,1.0", "{field}");
            assert_has(&summary, &["3 documents", "skipped 1 without words"]);
        }
        assert_eq!(folder.duplicates("d.parquet --id-field meta.key").0, "p,r,1.0");
        assert_eq!(folder.duplicates("d.parquet --field messages[].role").0, "");
    }
}

#[test]
fn it_is_known_by_its_first_bytes_and_agrees_with_json() {
    let folder = Folder::with("set/000000_0", table(Compression::SNAPPY, 0));
    folder.write("set/more.jsonl", r#"{"id": 9, "tags": ["oats", "sea salt"]}"#);
    assert_eq!(folder.duplicates("set --field tags").0, "0,2,1.0 0,9,1.0 2,9,1.0");
    let piped = folder.pipe("duplicates - --format csv", table(Compression::SNAPPY, 0));
    assert_eq!(piped.out, "a,b,jaccard\n0,2,1.0\n");
    folder.refuses("duplicates set/000000_0 --field body", 1, &["“text”, “meta.key”, “tags”, “messages”"]);
}

#[test]
fn a_damaged_file_is_read_or_refused_and_never_a_panic() {
    let whole = table(Compression::UNCOMPRESSED, 0);
    Folder::with("d.parquet", &whole[..whole.len() - 9]).refuses("duplicates d.parquet", 1, &["cut off"]);
    for place in (4..whole.len()).step_by(7) {
        let mut damaged = whole.clone();
        damaged[place] ^= 0x5b;
        let output =
            Folder::with("d.parquet", damaged).pipe("duplicates d.parquet --field messages --field text", "");
        assert!(
            matches!(output.status, Some(0 | 1)) && !output.err.contains("panic"),
            "{place}: {}",
            output.err
        );
    }
}
