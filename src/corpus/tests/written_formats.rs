//! An output is its input without the dropped records, byte for byte. In these tests, what goes
//! stands between `<` and `>`.

use std::fs;
use std::io::{Read, Write};

use encoding_rs::{GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1252};
use serde_json::{Map, Value, json};

use super::common::{Folder, bodies, clean, gzip, utf_16};
use crate::corpus::Source;
use crate::corpus::bytes::Bytes;

fn whole(marked: &str) -> String {
    marked.replace(['<', '>'], "")
}

fn kept(marked: &str) -> String {
    marked.split(['<', '>']).step_by(2).collect()
}

/// The output's bytes. Read again, it must give the kept documents.
fn written(name: &str, content: &[u8], adjust: impl Fn(&mut Source)) -> Vec<u8> {
    let folder = Folder::new();
    let [input, output] = [folder.file(name, content), folder.path(&format!("clean-{name}"))].map(|path| {
        let mut source = Source { skip_bad: true, ..Source::new([path]) };
        adjust(&mut source);
        source
    });
    let counts = clean(&input, &output.paths[0]).unwrap();
    let bytes = fs::read(&output.paths[0]).unwrap();
    assert_eq!((counts.files, counts.bytes), (1, bytes.len() as u64));
    if input.limit.is_none() {
        let (dropped, kept): (Vec<_>, Vec<_>) =
            bodies(input).into_iter().partition(|body| body.starts_with("drop"));
        assert_eq!((counts.kept, counts.dropped), (kept.len() as u64, dropped.len() as u64));
        assert_eq!(bodies(output), kept);
    }
    bytes
}

const MARKED: [(&str, &str); 14] = [
    ("a.txt", "<drop\r\n>a\r\n\n<drop it\r>é\n<drop>"),
    (
        "a.jsonl",
        "<{\"text\":\"drop\"}\r\n>\r\n {\"text\": \"a\", \"n\": 1.50}\n<\t{\"text\":\"drop\"} \n>{broken\n<\"drop\"\n>{\"text\":\"é\"}",
    ),
    (
        "a.jsonl",
        "{\"text\":\"a\",\"n\":NaN} <{\"text\":\"drop\"}>\n<{\"text\":\"drop\"}> {\"text\":\"b\"}\n<{\"text\":\"drop\"}>",
    ),
    ("a.json", "{\n \"text\": \"a\"\n}\n<{\n \"text\": \"drop\"\n}\n>{\n \"text\": \"b\"\n}\n"),
    (
        "a.csv",
        "A title\r\n\r\nid;text\r\n<1;\"drop\r\n\"\"it\"\"\"\r\n>;\r\n2;é\r\n3;b;c;d\r\n<4;drop\r\n>5;\"a\"\r\n<6;drop>",
    ),
    ("a.tsv", "id\ttext\n1\t5\" nail\n<2\tdrop\n>3\tb\n"),
    (
        "a.json",
        "[\n  <{\"text\": \"drop\"},\n  \"drop\" ,\n  >{\"text\": \"é\"}<,\n  \"drop\">,\n  \"b\"<,\n  \"drop\">\n]\n",
    ),
    ("a.json", "[{\"text\":\"a\"},{\"text\":{\"broken\":1}}<,{\"text\":\"drop\"}>,NaN<,\"drop\">]"),
    (
        "a.json",
        r#"{"n": 3, "hits": {"hits": [<{"text": "drop"}, >{"text": "é"}<, {"text": "drop"}>]}, "more": [1]}"#,
    ),
    ("a.json", r#"{"id": [<1, >2<, 3>], "text": [<"drop", >"a"<, "drop">], "n": [<NaN, >NaN<, -Infinity>]}"#),
    ("a.json", r#"{"text":{<"0":"drop",>"1":"a"<,"2":"drop">},"id":{<"2":7,"0":8,>"1":9}}"#),
    ("a.json", r#"{ <"a,\"": {"text": "drop"}, >"b": {"text": "a"}<, "c": {"text": "drop"}> }"#),
    ("a.json", r#"{"columns":["id","text"],"index":[<0,>1<,2>],"data":[<[7,"drop"],>[8,"a"]<,[9,"drop"]>]}"#),
    ("a.json", r#"{"schema":{"fields":[{"name":"text"}]},"data":[{"text":"a"}<,{"text":"drop"}>]}"#),
];

#[test]
fn every_format_loses_only_its_dropped_records() {
    for (name, marked) in MARKED {
        for mark in ["", "\u{feff}"] {
            let output = written(name, whole(&format!("{mark}{marked}")).as_bytes(), |_| {});
            assert_eq!(String::from_utf8(output).unwrap(), kept(&format!("{mark}{marked}")));
        }
    }
}

#[test]
fn the_encoding_stays() {
    for (name, marked) in MARKED {
        let long = marked.replace('é', &"日本😀 ".repeat(3000));
        assert_eq!(written(name, &utf_16(&whole(&long)), |_| {}), utf_16(&kept(&long)));
        for (encoding, word) in
            [(WINDOWS_1252, "€é"), (GBK, "中文"), (SHIFT_JIS, "表ｿ"), (ISO_2022_JP, "日本")]
        {
            let marked = marked.replace('é', &word.repeat(40)).replace("drop", &format!("drop{word}."));
            let output =
                written(name, &encoding.encode(&whole(&marked)).0, |source| source.encoding = encoding);
            assert_eq!(output, *encoding.encode(&kept(&marked)).0, "{marked}");
        }
    }
}

#[test]
fn invalid_bytes_stay() {
    let output = written("a.txt", b"\xff\xe2\x82\ndrop\na\n\xf0\x9f\x98 drop\ndrop\nb", |_| {});
    assert_eq!(output, b"\xff\xe2\x82\na\n\xf0\x9f\x98 drop\nb");
    let output = written("a.txt", b"\x81\n\xd6\xd0\ndrop\n\xff\xff\ndrop\nb", |source| source.encoding = GBK);
    assert_eq!(output, b"\x81\n\xd6\xd0\n\xff\xff\nb");
}

#[test]
fn the_packing_stays() {
    fn bzip2(bytes: &[u8]) -> Vec<u8> {
        let mut packer = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    }
    for (name, marked) in MARKED {
        let content = whole(marked).into_bytes();
        for (extension, packed) in [
            ("gz", gzip(&content)),
            ("zst", zstd::encode_all(&*content, 1).unwrap()),
            ("xz", liblzma::encode_all(&*content, 0).unwrap()),
            ("bz2", bzip2(&content)),
        ] {
            let output = written(&format!("{name}.{extension}"), &packed, |_| {});
            let bytes = Bytes::unpack(Box::new(std::io::Cursor::new(output))).unwrap();
            assert_eq!(bytes.packing.unwrap().extension(), extension);
            let mut text = String::new();
            bytes.into_reader().read_to_string(&mut text).unwrap();
            assert_eq!(text, kept(marked));
        }
    }
}

#[test]
fn records_past_the_limit_stay() {
    for (name, marked) in [
        ("a.txt", "a\n<drop\n>drop\n"),
        ("a.json", r#"[<"drop", "drop", >"drop", {broken"#),
        ("a.json", r#"{"text": ["a"<, "drop">, "drop"]}"#),
    ] {
        assert_eq!(
            written(name, whole(marked).as_bytes(), |source| source.limit = Some(2)),
            kept(marked).as_bytes()
        );
    }
}

#[test]
fn a_line_end_may_straddle_the_window() {
    for length in (128 << 10) - 20..(128 << 10) + 4 {
        for (name, before, after) in
            [("a.csv", "id,text\r\n<1,drop", "\r\n>2,a\r\n"), ("a.jsonl", "<\"drop", "\"\r\n>\"a\"\r\n")]
        {
            let marked = format!("{before}{}{after}", "x".repeat(length));
            assert_eq!(written(name, whole(&marked).as_bytes(), |_| {}), kept(&marked).as_bytes());
        }
    }
}

#[test]
fn json_is_valid_whichever_records_go() {
    let layouts = |rows: &[(usize, &str)]| {
        let (ids, texts): (Vec<_>, Vec<_>) = rows.iter().copied().unzip();
        let records: Vec<Value> = rows.iter().map(|(id, text)| json!({"id": id, "text": text})).collect();
        let by_key = |values: Value| {
            Map::from_iter(ids.iter().map(ToString::to_string).zip(values.as_array().unwrap().clone()))
        };
        [
            json!(records),
            json!({"data": records}),
            json!(by_key(json!(records))),
            json!({"id": by_key(json!(ids)), "text": by_key(json!(texts))}),
            json!({"columns": ["id", "text"], "index": ids, "data": rows}),
        ]
    };
    for choice in 0..16 {
        let rows: Vec<_> =
            (0..4).map(|row| (row, if choice >> row & 1 == 1 { "drop" } else { "a" })).collect();
        let kept: Vec<_> = rows.iter().copied().filter(|&(_, text)| text == "a").collect();
        for (input, expected) in layouts(&rows).into_iter().zip(layouts(&kept)) {
            let folder = Folder::new();
            clean(&Source::new([folder.file("a.json", format!("{input:#}"))]), &folder.path("b.json"))
                .unwrap();
            let output: Value = serde_json::from_slice(&fs::read(folder.path("b.json")).unwrap()).unwrap();
            assert_eq!(output, expected);
        }
    }
}
