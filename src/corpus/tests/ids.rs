//! Ids are the same within any bound on memory.

use std::fmt::Write;

use super::common::{Folder, batches};
use crate::corpus::{Naming, Source};

#[test]
fn ids_beyond_the_bound_go_to_files() {
    const COUNT: usize = 40_000;
    let url = |number: usize| format!("https://example.org/{}", number * 7919 % COUNT);
    let folder = Folder::new();
    for (last, naming) in [("é".repeat(30), Naming::Own), (url(30_000), Naming::RepeatedId(url(30_000)))] {
        let mut content = String::new();
        for id in (0..COUNT).map(url).chain([last.clone()]) {
            writeln!(content, "{{\"id\": \"{id}\", \"text\": \"a\"}}\n{{broken").unwrap();
        }
        let path = folder.file("a.jsonl", content);
        for memory in [0, 50_000, u64::MAX] {
            let ids = batches(Source { skip_bad: true, ..Source::new([&path]) }, memory).unwrap().1.ids;
            assert_eq!(ids.naming(), &naming);
            assert!(ids.bytes() <= memory.saturating_add(800 << 10));
            for document in (0..COUNT).step_by(97) {
                let by_place = format!("{}:{}", path.display(), 2 * document + 1);
                let expected = if naming == Naming::Own { url(document) } else { by_place };
                assert_eq!(ids.try_get(document).unwrap(), expected);
            }
            assert_eq!(ids.position(&ids.get(COUNT)), Some(COUNT));
            let width = |id: &str| id.chars().count();
            assert_eq!(Some(ids.widest(200, width).unwrap()), ids.iter().map(|id| width(&id)).max());
            assert_eq!(ids.widest(5, width).unwrap(), 5);
        }
    }
}
