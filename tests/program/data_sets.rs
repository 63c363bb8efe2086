//! Folders and several paths, and the names that their documents get.

use serde_json::{Value, json};

use crate::{Folder, assert_has};

const SAME: &str = "rain is due over the northern hills by noon";
const OTHER: &str = "the library shuts early on the last day of term";

fn lines(records: &[(Value, &str)]) -> String {
    records.iter().map(|(id, text)| json!({"id": id, "text": text}).to_string() + "\n").collect()
}

#[test]
fn a_data_set_is_its_records() {
    let folder = Folder::with("set/data/a.jsonl", lines(&[("a".into(), SAME), ("b".into(), OTHER)]));
    folder.write("set/data/b.csv", format!("id,text\nc,{SAME}\n"));
    for companion in ["README.md", "LICENSE", "dataset_info.json", "data/_SUCCESS", ".gitattributes"] {
        folder.write(&format!("set/{companion}"), "{\"about\": \"the data\"}");
    }
    let (pairs, summary) = folder.duplicates("set");
    assert_eq!(pairs, "a,c,1.0");
    assert_has(&summary, &["3 documents in 2 files", "LICENSE, README.md"]);

    folder.write("set/load.py", "pass");
    folder.refuses("duplicates set", 1, &["--input jsonl", "--input files"]);
    assert_has(&folder.duplicates("set --input jsonl").1, &["2 documents", "data/b.csv and load.py"]);
    assert_has(&folder.duplicates("set --input files").1, &["7 documents"]);
}

#[test]
fn ids_are_used_only_if_each_names_one_document() {
    let cases = [
        ([json!("k"), json!("j"), json!("k")], "“k” is repeated"),
        ([json!(1), json!("1"), json!(2)], "“1” is repeated"),
        ([json!("a\tb"), json!("a b"), json!("c")], "is repeated"),
        ([json!("=a"), json!("'=a"), json!("c")], "is repeated"),
        ([json!(3), json!(1), Value::Null], "d.jsonl:3 has no id"),
    ];
    for ([a, b, c], reason) in cases {
        let folder = Folder::with("d.jsonl", lines(&[(a, SAME), (b, OTHER), (c, SAME)]));
        let (dropped, summary) = folder.duplicates("d.jsonl --table drop");
        assert_eq!(dropped, "d.jsonl:3,d.jsonl:1,1.0");
        assert_has(&summary, &["FILE:RECORD", reason]);
        assert_eq!(folder.json("retrieval d.jsonl --query d.jsonl:3").rows("matches")[0]["id"], "d.jsonl:1");
    }
}

#[test]
fn several_paths_are_read_in_the_order_given() {
    let folder = Folder::with("x/0.jsonl", lines(&[(0.into(), SAME), (1.into(), OTHER)]));
    folder.write("y/0.jsonl", lines(&[(0.into(), "neither of those"), (1.into(), SAME)]));
    folder.write("more.txt", SAME);
    assert_eq!(folder.duplicates("y x --table drop").0, "x/0.jsonl:1,y/0.jsonl:2,1.0");
    assert_eq!(folder.duplicates("--data more.txt x --table drop").0, "0.jsonl:1,more.txt:1,1.0");
    let (pairs, summary) = folder.duplicates("x ./x/0.jsonl");
    assert_eq!(pairs, "");
    assert_has(&summary, &["2 documents", "1 reached twice"]);

    folder.write("l.toml", "version = 1\n[[step]]\npane = 'banding'\nparameters = { data = ['x', 'y'] }");
    assert_has(&folder.print("lesson l.toml"), &["no mistakes"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_never_kept_in_place_of_its_target() {
    let folder = Folder::with("docs/m.txt", SAME);
    folder.write("docs/z.txt", SAME);
    let at = |name: &str| folder.0.path().join(name);
    std::os::unix::fs::symlink("z.txt", at("docs/a.txt")).unwrap();
    std::os::unix::fs::symlink("nowhere", at("docs/dead.txt")).unwrap();
    std::fs::hard_link(at("docs/m.txt"), at("docs/n.txt")).unwrap();
    let (dropped, summary) = folder.duplicates("docs --table drop");
    assert_eq!(dropped, "z.txt,m.txt,1.0");
    assert_has(&summary, &["2 documents", "2 reached twice", "1 not a plain file"]);
}

#[test]
fn a_folder_of_documents_names_what_it_could_not_read() {
    let folder = Folder::with("docs/old.txt", b"caf\xe9 au lait");
    folder.refuses("duplicates docs", 1, &["old.txt, line 1", "--encoding windows-1252"]);
    folder.print("duplicates docs --encoding windows-1252");
    folder.write("docs/README", SAME);
    folder.write("docs/cut.txt.gz", b"\x1f\x8b\x08\0");
    assert_has(
        &folder.duplicates("docs").1,
        &["1 document,", "encoding: old.txt", "unreadable: cut.txt.gz (cut off"],
    );
}
