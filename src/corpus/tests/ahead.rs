//! Files that are opened ahead give what they would one by one.

use std::fmt::Write;

use super::common::{Folder, bodies, documents, gzip};
use crate::corpus::{Cause, Place, Source};

fn shard(number: usize, records: usize) -> String {
    let mut content = String::from("id\ttext\n");
    for record in 0..records {
        writeln!(content, "{number}-{record}\tshard {number}, record {record}").unwrap();
    }
    content
}

#[test]
fn shards_of_any_size_and_packing_come_in_order() {
    let folder = Folder::new();
    let mut expected = Vec::new();
    for (number, records) in [30_000, 1, 2, 0, 20_000, 3, 3, 40_000, 5].into_iter().enumerate() {
        let content = shard(number, records);
        if number % 4 == 0 {
            folder.file(&format!("{number}.tsv.gz"), gzip(&content));
        } else {
            folder.file(&format!("{number}.tsv"), &content);
        }
        expected.extend((0..records).map(|record| format!("shard {number}, record {record}")));
    }
    assert_eq!(bodies(Source::new([folder.path("")])), expected);
    assert_eq!(bodies(Source { limit: Some(10), ..Source::new([folder.path("")]) }), expected[..10]);
}

#[test]
fn a_shard_that_is_cut_off_has_the_same_fault_as_alone() {
    let folder = Folder::new();
    let packed = gzip(shard(0, 100_000));
    let paths = [folder.file("a.txt.gz", gzip("a")), folder.file("b.txt.gz", &packed[..packed.len() / 2])];
    let [alone, second] = [&paths[1..], &paths].map(|paths| {
        documents(Source { input: Some(crate::corpus::Input::Lines), ..Source::new(paths) }).unwrap_err()
    });
    assert!(matches!(
        (&alone.fault.cause, alone.fault.place),
        (Cause::Damaged(_), Some(Place::Line(40_000..)))
    ));
    assert_eq!(second.to_string(), alone.to_string());
}
