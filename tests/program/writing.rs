//! However the writing ends, nothing is left that looks like an output.

use std::process::{Command, Stdio};

use crate::{Folder, PROGRAM, assert_has, words};

fn names(folder: &Folder) -> Vec<String> {
    let entries = folder.0.path().read_dir().unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// The error of a shell's line that must fail, in which `$S` is the program.
fn failure(folder: &Folder, line: &str) -> String {
    let mut shell = Command::new("sh");
    let output = shell
        .args(["-c", line])
        .env("S", PROGRAM)
        .env("LC_ALL", "C")
        .current_dir(folder.0.path())
        .output()
        .unwrap();
    assert!(!output.status.success(), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

fn shard(records: usize) -> String {
    let record =
        |number: usize| format!("{{\"text\": \"{}\"}}\n", words(number / 2 * 50..number / 2 * 50 + 50));
    (0..records).map(record).collect()
}

#[test]
fn a_disk_that_fills_leaves_nothing() {
    let folder = Folder::with("in/a.jsonl", shard(2000));
    folder.write("a.zst", zstd::encode_all(shard(2000).as_bytes(), 1).unwrap());
    for input in ["in", "in/a.jsonl", "a.zst --input jsonl"] {
        // A limit on the size of files fails a write as a full disk does, once its signal is ignored.
        let line = format!("trap '' XFSZ; ulimit -f 8; \"$S\" duplicates {input} --output out");
        assert_has(&failure(&folder, &line), &["cannot write out", "so there is no output"]);
        assert_eq!(names(&folder), ["a.zst", "in"]);
    }
}

#[test]
fn a_signal_removes_the_partial_folder_and_a_kill_leaves_it_hidden() {
    for (signal, left) in [("INT", 0), ("TERM", 0), ("KILL", 1)] {
        let folder = Folder::with("in/a.jsonl", shard(4));
        // It is all a hole, and takes far longer to copy than a signal takes to come.
        std::fs::File::create(folder.0.path().join("in/README")).unwrap().set_len(16 << 30).unwrap();
        let mut child = folder.command("duplicates in --output out").stdout(Stdio::null()).spawn().unwrap();
        let is_partial = |name: &String| name.starts_with(".sketchscope-") && name.contains(".partial");
        while !names(&folder).iter().any(is_partial) {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
        assert!(!child.wait().unwrap().success());
        let (partial, others): (Vec<_>, Vec<_>) = names(&folder).into_iter().partition(is_partial);
        assert_eq!((partial.len(), others), (left, vec!["in".to_owned()]), "{signal}");
    }
}

#[test]
fn a_job_under_nohup_outlives_its_terminal() {
    let folder = Folder::with("a.jsonl", shard(4000));
    // The program has started by the time that it has taken more than a pipe holds.
    let line = "mkfifo pipe; nohup \"$S\" duplicates - --input jsonl --output out < pipe > log 2>&1 & \
                { cat a.jsonl; kill -HUP $!; } > pipe; wait $!";
    let status =
        Command::new("sh").args(["-c", line]).env("S", PROGRAM).current_dir(folder.0.path()).status();
    assert!(status.unwrap().success());
    assert_eq!(std::fs::read_to_string(folder.0.path().join("out")).unwrap().lines().count(), 2000);
}

#[test]
fn a_temporary_file_that_fails_names_its_folder() {
    let folder = Folder::with("a.jsonl", shard(4000));
    for flags in ["--budget 1MiB", "--output out"] {
        let line = format!("TMPDIR=gone \"$S\" duplicates - --input jsonl {flags} < a.jsonl");
        assert_has(&failure(&folder, &line), &["gone: cannot keep a temporary file", "TMPDIR"]);
    }
    assert_eq!(names(&folder), ["a.jsonl"]);
}
