use std::io::Write;

use crate::{Folder, Output, assert_has};

const A: &str = "the café opens at nine, and closes late";
const B: &str = "the café opens at nine, and closes early";
const PAIR: &str = "a,b,jaccard\nx,y,0.7142857142857143\n";
const FIND: &str = "--threshold 0.5 --recall 0.99999 --format csv";

fn csv() -> String {
    format!("id,text\nx,\"{A}\"\ny,\"{B}\"\n")
}

fn jsonl() -> String {
    format!("{{\"id\":\"x\",\"text\":\"{A}\"}}\n{{\"id\":\"y\",\"text\":\"{B}\"}}\n")
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(text: &str) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn long_window(text: &str) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.window_log(29).unwrap();
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    let array =
        format!("[\n {{\"ID\": \"x\", \"Text\": \"{A}\"}},\n {{\"text\": \"{B}\", \"id\": \"y\"}}\n]");
    let cases: Vec<(&str, &str, Vec<u8>)> = vec![
        ("clean.csv", "", csv().into()),
        ("SHOUTED.CSV", "", csv().replace("id,text", "ID, Text ").into()),
        ("marked.csv", "", format!("\u{feff}{}", csv().replace('\n', "\r\n")).into()),
        ("mac.csv", "", csv().replace('\n', "\r").into()),
        ("semicolons.csv", "", format!("id;text\nx;{A}\ny;{B}").into()),
        ("excel.csv", "", format!("sep=;\nid;text;\nx;{A};\n;;\ny;{B};\n;;\n").into()),
        (
            "titled.csv",
            "",
            format!("Notices, spring\n\ntext\n,\n{}", csv().replace("\ny", "\n\n,\ny")).into(),
        ),
        ("wrapped.csv", "", csv().replace("opens at", "opens\nat").into()),
        ("tabs.tsv", "", format!("text\tid\n\"the\" {}\tx\n{B}\ty\n", &A[4..]).into()),
        ("wide.tsv", "", utf16(&format!("\u{feff}id\ttext\r\nx\t{A}\r\ny\t{B}\r\n"))),
        ("legacy.csv", "--encoding latin-1", csv().chars().map(|c| c as u8).collect()),
        ("named.csv", "--field body --id-field key", csv().replace("id,text", "key,body").into()),
        ("export.txt", "--input csv", csv().into()),
        ("clean.jsonl", "", jsonl().into()),
        ("gaps.ndjson", "", format!("\u{feff}\n{}", jsonl().replace('\n', "\r\n \r\n")).into()),
        ("lines.json", "", jsonl().into()),
        ("array.json", "", array.clone().into()),
        ("array.jsonl", "", array.into()),
        ("packed.JSONL.GZ", "", jsonl().lines().flat_map(|line| gzip(&format!("{line}\n"))).collect()),
        ("packed.csv.zst", "", zstd::encode_all(csv().as_bytes(), 1).unwrap()),
        ("packed.jsonl.zstd", "", zstd::encode_all(jsonl().as_bytes(), 1).unwrap()),
        ("long.jsonl.zst", "", long_window(&jsonl())),
        ("packed.jsonl.xz", "", liblzma::encode_all(jsonl().as_bytes(), 1).unwrap()),
        ("packed.jsonl.bz2", "", bzip2(&jsonl())),
        ("unmarked.jsonl", "", gzip(&jsonl())),
        ("unpacked.jsonl.gz", "", jsonl().into()),
        ("more.jsonl", "--limit 2", format!("{}broken", jsonl()).into()),
        ("more.csv", "--limit 2", format!("{}z,\"broken", csv()).into()),
    ];
    for (name, flags, content) in cases {
        assert_eq!(
            Folder::with(name, content).print(&format!("duplicates {name} {flags} {FIND}")),
            PAIR,
            "{name}"
        );
    }
}

#[test]
fn without_ids_documents_are_numbered_from_one() {
    let numbered = |a, b| PAIR.replace("x,y", &format!("{a},{b}"));
    let folder = Folder::with("one.csv", format!("text\n{A}\n\n{B}\n"));
    assert_eq!(folder.print(&format!("duplicates one.csv {FIND}")), numbered(1, 2));
    let Output { out, err, .. } = folder.pipe(&format!("duplicates - {FIND}"), format!("{A}\r\n\r\n{B}"));
    assert_eq!(out, numbered(1, 3));
    assert_eq!(err.lines().count(), 1);
    assert_has(&err, &["1 pair", "standard input: 3 documents", "skipped 1 without words"]);
}

#[test]
fn an_array_is_a_set_as_it_stands() {
    let folder = Folder::with(
        "d.jsonl",
        "{\"id\":7,\"text\":[1,2,\"a b\",\"C\",2]}\n{\"id\":8,\"text\":[\"a b\",2,1,\"c\"]}",
    );
    assert_eq!(folder.print(&format!("duplicates d.jsonl {FIND}")), "a,b,jaccard\n7,8,0.6\n");
}

#[test]
fn a_folder_is_read_in_path_order_and_counts_what_it_skips() {
    let folder = Folder::with("docs/b/y.txt.gz", gzip(B));
    folder.write("docs/a.txt", utf16(&format!("\u{feff}{A}")));
    folder.write("docs/.hidden/z.txt", A);
    folder.write("docs/picture.png", b"\x89PNG\0\0");
    let Output { out, err, .. } = folder.pipe(&format!("duplicates docs {FIND}"), "");
    assert_eq!(out, PAIR.replace("x,y", "a.txt,b/y.txt.gz"));
    assert_has(&err, &["2 documents", "skipped 1 hidden, 1 binary"]);
    folder.write("docs/old.txt", b"fine\ncaf\xe9");
    let (pairs, summary) = folder.duplicates("docs --threshold 0.5");
    assert_has(&pairs, &["a.txt,b/y.txt.gz"]);
    assert_has(&summary, &["2 documents", "in another encoding: old.txt"]);
    folder.refuses("duplicates docs/old.txt", 1, &["old.txt, line 2", "--encoding"]);
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let long: String = (0..30_000).map(|number| crate::words(number..number + 5) + "\n").collect();
    let (packed, zstd) = (gzip(&long), zstd::encode_all(long.as_bytes(), 1).unwrap());
    let cases: Vec<(&str, Vec<u8>, &[&str])> = vec![
        (
            "d.jsonl",
            format!("{}\n{{\"text\": oops}}", jsonl()).into(),
            &["d.jsonl, line 4", "broken JSON at column 10"],
        ),
        ("d.jsonl", b"{\"body\":\"x\",\"url\":1}".into(), &["line 1", "--field", "“body”, “url”"]),
        ("d.json", b"[\n{\"title\":\"a\"},\n{\"body\":\"b\"}\n]".into(), &["line 2", "no field “text”"]),
        ("d.json", b"[\n{\"text\":\"a\"},\n{\"text\":\"b".into(), &["line 3", "broken JSON"]),
        ("d.json", b"{\n\"rows\": []\n}".into(), &["d.json", "no document"]),
        ("d.csv", b"Title\nkey;body\n1;a, b".into(), &["line 2", "“key”, “body”"]),
        ("d.csv", b"id,text\n1,a\n\n\n2,b,c\n".into(), &["line 5", "3 fields"]),
        ("d.csv", b"key,type,body\na,text,hello\nb,text,hello".into(), &["line 1", "“key”, “type”, “body”"]),
        ("d.csv", b"id,text\n1,a\n2\n".into(), &["line 3", "1 field"]),
        ("d.csv", b"id,text\n1,\"a\n2,b\n".into(), &["line 2", "never closed"]),
        ("d.csv", b"id,text\n1,\"a\n2,\"b\"\n".into(), &["line 2", "quote"]),
        ("d.txt", b"one\r\ntwo\r\ncaf\xe9".into(), &["d.txt, line 3", "not valid UTF-8", "--encoding"]),
        ("d.txt", utf16(A.replace('é', "e").as_str()), &["UTF-16"]),
        ("d.txt.gz", packed[..packed.len() / 2].into(), &["d.txt.gz, line ", "cut off"]),
        ("d.txt.gz", packed[..packed.len() - 4].into(), &["cut off"]),
        ("d.txt.zst", zstd[..zstd.len() - 9].into(), &["cut off"]),
    ];
    for (name, content, parts) in cases {
        Folder::with(name, content).refuses(&format!("retrieval --data {name}"), 1, parts);
    }
    Folder::new().refuses("duplicates nowhere.txt", 1, &["nowhere.txt: there is no such file"]);
    Folder::new().refuses("duplicates :sample --encoding klingon", 2, &["--encoding"]);
}

#[test]
fn input_past_a_limit_is_refused_with_what_to_do() {
    // A gigabyte in one document, which must be refused long before its end.
    let megabyte = zstd::encode_all("word ".repeat(200_000).as_bytes(), 1).unwrap();
    for (name, opening) in [("d.txt.zst", "\n"), ("d.json.zst", "[\n\""), ("d.csv.zst", "text\n\"")] {
        let content = [zstd::encode_all(opening.as_bytes(), 1).unwrap(), megabyte.repeat(1000)].concat();
        Folder::with(name, content).refuses(&format!("duplicates {name}"), 1, &["line 2", "64 MiB"]);
    }
    let folder = Folder::with("d.txt", format!("{}\n", crate::words(0..100)).repeat(5000));
    folder.refuses("banding --data d.txt --budget 1KiB", 1, &["over --budget 1 KiB", "not even a sample"]);
    assert!(
        !folder.json("banding --data d.txt --budget 1MiB --limit 20").findings().contains("--budget 1 MiB")
    );
}

#[test]
fn records_are_never_taken_for_plain_text_unasked() {
    let record = |id: &str| format!("{{\"id\": \"{id}\", \"text\": \"one two three\"}}\n");
    let folder = Folder::with("shards/0.jsonl", record("a"));
    folder.write("shards/1.jsonl", record("b"));
    folder.write("records.txt", record("a") + &record("b"));
    folder.write("parts/part-0", record("a"));
    folder.write("parts/part-1", record("b"));
    for path in ["parts", "records.txt"] {
        folder.refuses(&format!("duplicates {path}"), 1, &["--input jsonl"]);
        assert_eq!(
            folder.print(&format!("duplicates {path} --input jsonl --format csv")),
            "a,b,jaccard\na,b,1.0\n"
        );
    }
    assert_has(&folder.pipe("duplicates -", record("a")).err, &["standard input, line 1", "--input jsonl"]);
    assert_eq!(folder.print("duplicates records.txt --input lines --format csv"), "a,b,jaccard\n");
    assert_eq!(folder.duplicates("shards").0, "a,b,1.0");
    assert_has(&folder.pipe("duplicates -", "id,text\n1,a\n").err, &["looks like CSV", "--input csv"]);
    Folder::with("book.XLSX", "PK").refuses("banding book.XLSX", 1, &["save it as CSV"]);
}

#[test]
fn json_is_noticed_in_its_other_guises() {
    let record = "{\"text\": \"one two three\"}";
    for (name, content) in [("a.txt", format!("\n{record}\n")), ("b", format!("[\n  {record}]"))] {
        Folder::with(name, content).refuses(&format!("duplicates {name}"), 1, &["looks like JSON"]);
    }
    let folder = Folder::with("out/part-0.json", format!("{record}\n{record}\n"));
    folder.write("out/_SUCCESS", "");
    assert_eq!(folder.duplicates("out").0, "1,2,1.0");
    assert_eq!(folder.print("duplicates out --input jsonl --format csv"), "a,b,jaccard\n1,2,1.0\n");
    Folder::with("a.txt", "{\"braces\" in prose}\n[1] a note\n").print("duplicates a.txt");
}

#[test]
fn numbers_in_json_keep_all_their_digits() {
    let lines = "{\"id\": 123456789012345678901, \"text\": [123456789012345678901]}
        {\"id\": 2, \"text\": [123456789012345678902]}
        {\"id\": 1.10, \"text\": [123456789012345678901]}";
    let pairs = Folder::with("a.jsonl", lines).print("duplicates a.jsonl --format csv");
    assert_eq!(pairs, "a,b,jaccard\n123456789012345678901,1.10,1.0\n");
    let spelled = Folder::with("a.json", "[[\"é\", [1,\n2]], [[1, 2], \"\\u00e9\"]]");
    assert_eq!(spelled.print("duplicates a.json --format csv"), "a,b,jaccard\n1,2,1.0\n");
}

#[test]
fn no_row_is_lost_to_a_stray_quote_or_a_word_that_looks_like_a_header() {
    let cases = [
        ("a.csv", "text\ncall, text, or write\nred apples, and, pears\nblue cars, and, trains\n"),
        ("a.tsv", "id\ttext\n1\t\"Hello there\n2\tgood day\n3\tso long\n"),
        ("a.tsv", "id\ttext\n1\t\"Hello there\n2\ta screen of 15\"\n3\ta 9\" nail\n"),
        ("a.tsv", "id\ttext\n1\t\"Hello\nthere\"\n2\tgood day\n3\tso long\n"),
    ];
    for (name, content) in cases {
        assert_has(
            &Folder::with(name, content).pipe(&format!("duplicates {name}"), "").err,
            &["0 pairs", "3 documents"],
        );
    }
    let folder = Folder::with("d/a.txt", "some text");
    folder.write("d/b.pdf", b"%PDF-1.7 \xe2\xe3");
    assert_has(&folder.pipe("duplicates d", "").err, &["1 document,", "1 binary"]);
}

#[test]
fn a_quoted_field_may_run_past_the_part_of_a_tsv_that_is_probed() {
    let content =
        format!("id\ttext\n{}2\t\"opens here\n{}\"\n", "1\t…\n".repeat(7000), "word ".repeat(20_000));
    assert_has(&Folder::with("a.tsv", content).pipe("duplicates a.tsv", "").err, &["7,001 documents"]);
}

#[test]
fn standard_input_is_unpacked_too() {
    let xz = liblzma::encode_all(jsonl().as_bytes(), 1).unwrap();
    for packed in [gzip(&jsonl()), bzip2(&jsonl()), long_window(&jsonl()), xz] {
        assert_eq!(Folder::new().pipe(&format!("duplicates - --input jsonl {FIND}"), packed).out, PAIR);
    }
    let tabs = gzip(&format!("id\ttext\nx\t\"{A}\ny\t{B}\n"));
    assert_eq!(Folder::new().pipe(&format!("duplicates - --input csv {FIND}"), tabs).out, PAIR);
}

#[test]
fn what_cannot_be_read_is_named_with_a_way_on() {
    let tar = format!("{:\0<257}ustar\0{:\0<249}", "a.txt", "00");
    let cases: [(&str, Vec<u8>, [&str; 2]); 5] = [
        ("a.tgz", gzip(&tar), ["tar archive", "tar -xf"]),
        ("a.dat", b"PK\x03\x04\x14\0".into(), ["archive", "unpack it"]),
        ("a.wet", b"WARC/1.0\r\nWARC-Type: conversion\r\n".into(), ["WARC", "JSON Lines"]),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1".into(), ["spreadsheet", "save it as CSV"]),
        ("a.xml", b"<?xml version=\"1.0\"?>\n<a/>".into(), ["XML", "--input lines"]),
    ];
    for (name, content, parts) in cases {
        Folder::with(name, content).refuses(&format!("duplicates {name}"), 1, &parts);
    }
    Folder::with("crawl/0.warc.gz", gzip("WARC/1.1\r\n")).refuses("duplicates crawl", 1, &["WARC"]);
}

#[test]
fn input_without_a_document_is_an_error_unless_it_is_empty() {
    for (name, content) in
        [("a.csv", "id,text\n"), ("a.json", "[]"), ("a.jsonl", "{\"text\": null}"), ("a.txt", " \n")]
    {
        Folder::with(name, content).refuses(&format!("duplicates {name}"), 1, &[name, "no document"]);
    }
    assert_has(&Folder::with("a.csv", "").duplicates("a.csv").1, &["0 documents"]);
}

#[test]
fn no_flag_is_ignored_in_silence() {
    let folder = Folder::with("a.txt", A);
    folder.write("a.jsonl", jsonl());
    for flag in ["--field body", "--id-field key", "--header no", "--delimiter ;", "--quoting no"] {
        let name = flag.split(' ').next().unwrap();
        folder.refuses(&format!("duplicates a.txt {flag}"), 1, &[&format!("leave out {name}")]);
    }
    folder.refuses("duplicates a.jsonl --header yes", 1, &["leave out --header"]);
    assert_has(&folder.duplicates("a.txt --sample 10").1, &["--sample has no effect"]);
    assert_has(&folder.pipe("retrieval --shingle 2", "").err, &["--shingle has no effect without --data"]);
    assert_has(&folder.pipe("retrieval a.jsonl --sets 9", "").err, &["--sets has no effect with --data"]);
}

#[test]
fn files_keep_their_names_however_their_folder_is_spelled() {
    let folder = Folder::with("u/apple.txt", "a b c d");
    folder.write("u/berry.txt", "a b c d");
    for path in ["u", "u/", "u//", "u/.", "./u/./"] {
        assert_has(&folder.print(&format!("duplicates {path} --format csv")), &["\napple.txt,berry.txt,"]);
    }
}

#[test]
fn an_item_of_a_list_is_no_word_of_a_text() {
    let folder = Folder::with("a.jsonl", "{\"text\": [5]}\n{\"text\": \"5\"}\n");
    assert_eq!(folder.print("duplicates a.jsonl --format csv").lines().count(), 1);
}
