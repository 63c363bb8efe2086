use std::io::Read;

use crate::{Folder, assert_has};

#[test]
fn without_a_pane_the_first_five_print() {
    let all = Folder::new().json("--budget 100MB").0;
    let names: Vec<&str> =
        all.as_array().unwrap().iter().map(|pane| pane["pane"].as_str().unwrap()).collect();
    assert_eq!(names, ["consistency", "variance", "cost", "retrieval", "bloom"]);
    assert_eq!(
        (&all[4]["parameters"]["queries"], &all[0]["parameters"]["budget"]),
        (&0.into(), &100_000_000.into())
    );
}

#[test]
fn tables_have_the_columns_that_scripts_rely_on() {
    let folder = Folder::new();
    for (command, columns) in [
        ("consistency", "target,jaccard,permutation,linear,linear_mean,mixed,mixed_mean"),
        ("variance", "a,b,jaccard,hashes,mean,std,theory_std,ratio"),
        ("cost --universe 1000", "family,bytes,built,build_ns,ns_per_set,rmse"),
        ("retrieval", "id,cluster,estimate,jaccard,exact_rank"),
        ("retrieval --data :sample", "id,cluster,estimate,jaccard,exact_rank"),
        ("bloom --queries 0", "entries,bits_per_entry,hashes,fpr,bits,bytes,exact_fpr"),
        (
            "bloom --table measured",
            "layout,bits,queries,false_positives,fpr,low,high,predicted_fpr,false_negatives",
        ),
        ("bloom --table systems", "system,call,bytes,hashes,fpr"),
        ("banding", "bands,rows,probability,candidates,true_pairs,found,recall,sampled"),
        ("duplicates :sample", "a,b,jaccard"),
        ("duplicates :sample --table drop", "id,kept,jaccard"),
    ] {
        let csv = folder.print(&format!("{command} --format csv"));
        assert!(csv.starts_with(columns) && csv.lines().count() > 1, "{command}: {csv}");
    }
}

#[test]
fn text_and_markdown_read_well() {
    let folder = Folder::new();
    insta::assert_snapshot!("text", folder.print("consistency"));
    insta::assert_snapshot!("markdown", folder.print("retrieval --format markdown"));
    for pane in [
        "consistency",
        "variance",
        "cost --universe 1000",
        "retrieval",
        "bloom --entries 5e8 --fpr 1e-12",
        "banding",
    ] {
        assert!(folder.print(&format!("{pane} --ascii")).is_ascii(), "{pane}");
    }
}

#[test]
fn every_view_draws_as_svg() {
    let folder = Folder::new();
    for (pane, views) in [
        ("consistency", "estimates signatures means"),
        ("variance", "sweep histogram similarity"),
        ("cost --universe 1000", "bars growth"),
        ("retrieval", "estimates compare missed"),
        ("bloom", "hashes bits measured speed overfilled elsewhere"),
        ("banding", "curve similarities alternatives missed false configs unchecked"),
    ] {
        let pictures: Vec<String> = views
            .split(' ')
            .map(|view| folder.print(&format!("{pane} --view {view} --format svg")))
            .collect();
        assert!(
            pictures
                .iter()
                .all(|svg| svg.starts_with("<svg") && svg.contains("<text") && !svg.contains("NaN")),
            "{pane}"
        );
        assert!(pictures.windows(2).all(|two| two[0] != two[1]), "{pane}");
    }
    assert_has(&folder.print("variance --row 2 --format svg"), &["Error at J = 0.20", "√(J(1−J)/L)"]);
}

#[test]
fn users_text_stays_text_in_every_format() {
    let ids = ["=cmd|' /c calc'!A0", "\u{1b}[31m<b>&\u{9b}\0\n", "@x [link](http://x)", "-1+2", "-5"];
    let record = |id: &str| {
        serde_json::json!({"id": id, "text": "one \u{1b}]0;title\u{7} <script> three"}).to_string()
    };
    let folder = Folder::with("d.jsonl", ids.map(record).join("\n"));
    for command in ["retrieval --data d.jsonl", "duplicates d.jsonl", "duplicates d.jsonl --table drop"] {
        for format in ["text", "markdown", "csv", "json", "svg"]
            .into_iter()
            .filter(|&format| format != "svg" || command.starts_with('r'))
        {
            let out = folder.print(&format!("{command} --format {format}"));
            assert!(!out.contains(|c: char| c.is_control() && c != '\n'), "{command} as {format}");
            match format {
                "csv" => assert_has(&out, &["'@x", "'-1+2", "-5"]),
                "markdown" => assert_has(&out, &[r"\<b\>\&", r"\[link\](http\://x)"]),
                "svg" => assert!(
                    out.contains("&lt;script&gt;") && !out.contains("<script") && !out.contains("<b>")
                ),
                _ => {}
            }
        }
    }
    assert_eq!(folder.json("duplicates d.jsonl").rows("pairs")[0]["b"], ids[1]);
    assert_has(&folder.print("duplicates d.jsonl --format csv"), &["\n'=cmd", ",-5,"]);
    assert!(!folder.pipe("retrieval --data d.jsonl --query zzz", "").err.contains('\u{1b}'));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::with("d.txt", "all the same\n".repeat(3000));
    for format in ["text", "csv", "json", "markdown"] {
        let mut child = folder.command(&format!("duplicates d.txt --format {format}")).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{format}");
    }
}

#[test]
fn a_bad_flag_exits_with_2() {
    let folder = Folder::new();
    for (line, part) in [
        ("variance --hashes 1,024", "commas only separate values"),
        ("consistency --targets 0,5", "commas only separate values"),
        ("consistency --hashes 65537", "from 1 to 65,536"),
        ("consistency --size 3000", "universe of at least 6,000"),
        ("--seed 9223372036854775808", "2⁶³ − 1"),
        ("bloom --memory 8Mb", "bits or bytes"),
        ("cost --data x", "makes its own sets"),
        ("variance --table nope", "by_jaccard"),
        ("--format csv", "name a pane"),
        ("--frobnicate", "unexpected argument"),
    ] {
        folder.refuses(line, 2, &[part]);
    }
}

#[test]
fn completions_and_the_manual_know_the_flags() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_has(&folder.print(&format!("completions {shell}")), &["bits-per-entry", "duplicates"]);
    }
    assert_has(&folder.print("man"), &[".TH sketchscope", r"bits\-per\-entry", r"\-\-shingle"]);
}

#[test]
fn long_code_stays_on_its_slide_and_off_the_table() {
    let picture = Folder::new().print("banding --view configs --format svg");
    assert_has(&picture, &["params=(21, 6)", "lsh.insert", "…"]);
    assert!(!picture.contains("def pairs") && !picture.contains("watch for"), "{picture}");
}

#[test]
fn ascii_keeps_users_text_and_aligns_what_it_spells() {
    let record = |id| format!("{}\n", serde_json::json!({ "id": id, "text": "one two three four" }));
    let folder = Folder::with("m².jsonl", ["a→b", "“σ”…", "plain"].map(record).concat());
    assert_has(&folder.print("duplicates m².jsonl --ascii"), &["a→b    “σ”…    1.0000"]);
    for format in ["text", "markdown"] {
        let printed =
            folder.print(&format!("retrieval --data m².jsonl --query a→b --ascii --format {format}"));
        let ours = ["m².jsonl", "a→b", "“σ”…"].iter().fold(printed.clone(), |text, id| text.replace(id, ""));
        assert_has(&printed, &["data m².jsonl", "query a→b", "“σ”…"]);
        assert!(ours.is_ascii() && !ours.contains("a->b") && !ours.contains("m^2"), "{printed}");
    }
    assert!(!folder.print("retrieval --data m².jsonl --format json").contains('\u{34f}'));

    let printed = folder.print("variance --ascii");
    let table = printed.split("\n\n").nth(1).unwrap().lines().skip(1);
    let widths: Vec<usize> = table.map(str::len).collect();
    assert!(widths.len() > 2 && widths.iter().all(|&width| width == widths[0]), "{printed}");
}
