//! What happens when memory, the terminal, the clipboard or a file is not as hoped.

use std::os::unix::fs::{FileTypeExt, PermissionsExt};
use std::process::Command;

use crate::pty::Pty;
use crate::{Folder, assert_has};

const DONE: &str = "0.92–1.07";

/// Ctrl-U, which empties a prompt.
const CLEAR: &str = "\x15";

fn with_fifo() -> Folder {
    let folder = Folder::new();
    assert!(Command::new("mkfifo").arg(folder.0.path().join("pipe.txt")).status().unwrap().success());
    folder
}

#[test]
fn a_crowds_pairs_come_once_each_and_in_order() {
    let folder = Folder::with("d.txt", "page not found today\n".repeat(1500));
    let printed = folder.print("duplicates d.txt --format csv");
    let expected = (1..=1500).flat_map(|a| (a + 1..=1500).map(move |b| format!("{a},{b}")));
    assert!(printed.lines().skip(1).map(|line| line.rsplit_once(',').unwrap().0).eq(expected));
}

#[cfg(target_os = "linux")]
#[test]
fn a_crowd_after_ordinary_documents_streams_in_little_memory() {
    use std::io::{BufRead, BufReader};

    let ordinary = (0..100_000).map(|line| crate::words(4 * line..4 * line + 4) + "\n");
    let folder =
        Folder::with("d.txt", ordinary.collect::<String>() + &"page not found today\n".repeat(10_000));
    let mut child = folder.command("duplicates d.txt").env("RAYON_NUM_THREADS", "2").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_has(&lines.nth(500_000).unwrap().unwrap(), &["1.0000"]);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(lines);
    assert!(child.wait().unwrap().success());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    // The 50 million pairs would take 1.2 GB.
    assert!(peak.unwrap().parse::<u64>().unwrap() < 150_000, "{status}");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_refuses_ends_in_advice_and_a_restored_terminal() {
    let folder = Folder::new();
    // With one arena, the C library reserves no room for each thread, so reading gets under way.
    let program = "MALLOC_ARENA_MAX=1 RAYON_NUM_THREADS=2 \"$S\"";
    for cap in [150_000, 250_000] {
        for command in ["duplicates -", "banding --data - --format text", "banding --data -"] {
            let line = format!("ulimit -v {cap}; yes a b c d e f g h | {program} {command}");
            let mut pty = Pty::shell(&folder, &line);
            assert_eq!(pty.exit_code(), 1, "{line}");
            pty.until("the advice", |pty| pty.is_restored() && pty.screen().contents().contains("--limit N"));
            assert_has(&pty.bytes(), &["the system refused it memory"]);
        }
    }
}

#[test]
fn a_signal_ends_the_program_on_a_blocked_terminal() {
    let mut pty = Pty::open(&Folder::new(), "variance", DONE);
    pty.block();
    pty.send("t").signal("TERM");
    assert_eq!(pty.exit_code(), 0);
    assert!(pty.is_cooked());
}

#[test]
fn copying_claims_only_what_a_clipboard_program_confirms() {
    let works = "/bin/cat > copied";
    for (xclip, xsel, tmux, title, is_copied) in [
        (works, "exit 1", "exit 1", "Copied to the clipboard", true),
        ("exec /bin/sleep 60", works, "exit 1", "Copied to the clipboard", true),
        ("exit 1", "exit 1", works, "Copied to the tmux buffer", true),
        ("exit 1", "exit 1", "exit 1", "Asked the terminal to copy", false),
    ] {
        let folder = Folder::new();
        for (name, script) in [("xclip", xclip), ("xsel", xsel), ("tmux", tmux)] {
            folder.write(name, format!("#!/bin/sh\n{script}\n"));
            std::fs::set_permissions(folder.0.path().join(name), PermissionsExt::from_mode(0o755)).unwrap();
        }
        // Only these scripts are on the path.
        let mut pty = Pty::shell(&folder, "PATH=\"$PWD\" DISPLAY=none TMUX=none exec \"$S\" variance");
        pty.expect(DONE);
        pty.send("y").expect(title);
        let copied = std::fs::read_to_string(folder.0.path().join("copied")).unwrap_or_default();
        assert_eq!(copied.starts_with("sketchscope variance"), is_copied, "{title}");
    }
}

#[test]
fn reading_anew_keeps_a_corpus_that_came_from_a_pipe() {
    let line = "printf 'a b c d\\na b c e\\nx y z\\n' > pipe.txt & exec \"$S\" retrieval --data pipe.txt";
    let folder = with_fifo();
    let mut pty = Pty::shell(&folder, line);
    pty.expect("3 documents");
    // F5, and then the log.
    pty.send("\x1b[15~L").until("a second run", |pty| {
        pty.frame().is_some_and(|frame| frame.matches("retrieval finished").count() == 2)
    });
    pty.send("L").expect("3 documents");
}

#[test]
fn saving_and_appending_say_why_they_cannot() {
    let folder = with_fifo();
    let full = format!("version = 1\ntitle = 'Full'\n#{}\n", "-".repeat((1 << 20) - 60));
    folder.write("full.toml", &full);
    for (key, name, cause) in [
        ("a", "pipe.txt", "it is a pipe"),
        ("s", "pipe.txt", "it is a pipe"),
        ("a", "no/x.toml", "no folder no"),
        ("s", "no/x.csv", "no folder no"),
        ("a", "full.toml", "would pass"),
    ] {
        let mut pty = Pty::open(&folder, "variance", "Over 300 trials");
        pty.send(&format!("{key}{CLEAR}{name}\r")).expect(cause);
    }
    assert!(folder.0.path().join("pipe.txt").metadata().unwrap().file_type().is_fifo());
    assert_eq!(std::fs::read_to_string(folder.0.path().join("full.toml")).unwrap(), full);
}

#[test]
fn opening_a_lesson_waits_on_no_pipe_without_a_writer() {
    let folder = with_fifo();
    folder.refuses("lesson pipe.txt", 1, &["nothing was written"]);
    let lesson = "version = 1\ntitle = 'T'\n[[step]]\npane = 'banding'\ncaption = 'C'\n\
        parameters = { data = 'pipe.txt' }\n";
    folder.write("l.toml", lesson);
    assert_has(&folder.print("lesson l.toml"), &["1 steps"]);
    let piped = folder.pipe("lesson /dev/stdin", include_str!("../../assets/lessons/bloom.toml"));
    assert_has(&piped.out, &["no mistakes"]);

    let mut pty = Pty::open(&folder, "variance", DONE);
    pty.send("pk\rpipe.txt\r").expect("it is a pipe");
}

#[test]
fn a_missing_temporary_folder_is_not_blamed_on_the_corpus() {
    let folder = Folder::new();
    let line = "printf PAR1 | TMPDIR=gone \"$S\" duplicates - --input parquet";
    let pty = Pty::shell(&folder, line);
    pty.until("the cause", |pty| pty.bytes().contains("gone: cannot keep a temporary file"));
}
