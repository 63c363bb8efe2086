use std::time::Duration;

use crate::pty::{PAGE_DOWN, PAGE_UP, Pty};
use crate::{Folder, assert_has};

const DONE: &str = "0.92–1.07";

#[test]
fn every_way_of_quitting_restores_the_terminal() {
    let folder = Folder::new();
    for way in ["q", "\x03", "\r\x03", "TERM", "INT", "HUP"] {
        let mut pty = Pty::open(&folder, "variance", DONE);
        assert!(!pty.is_restored());
        if way.starts_with(char::is_uppercase) {
            pty.signal(way);
        } else {
            _ = pty.send(way);
        }
        pty.until("the restored terminal", Pty::is_restored);
        assert_eq!(pty.exit_code(), 0, "{way:?}");
    }
}

#[test]
fn the_program_ends_when_its_terminal_closes_even_without_a_signal() {
    let folder = Folder::new();
    // In the second, the shell takes the terminal's hang-up, and passes none on.
    for line in ["exec \"$S\" variance", "trap '' HUP; \"$S\" variance; exit $?"] {
        let mut pty = Pty::shell(&folder, line);
        pty.expect(DONE);
        pty.hang_up();
        assert!(pty.exit_code() <= 1, "{line}");
    }
}

#[test]
fn ctrl_z_hands_the_terminal_back_and_fg_redraws() {
    let mut pty = Pty::open(&Folder::new(), "variance", DONE);
    pty.send("\x1a").until("the restored terminal", Pty::is_restored);
    // It may not have stopped yet, and a signal to go on that comes first is lost.
    pty.until("the dashboard", |pty| {
        pty.signal("CONT");
        pty.screen().alternate_screen()
    });
    pty.expect(DONE);
    pty.send("5").expect("Policy");
}

#[test]
fn a_clicker_never_quits_and_a_late_colour_answer_is_dropped() {
    let mut pty = Pty::open(&Folder::new(), "variance", DONE);
    pty.send(&format!("{PAGE_UP}{PAGE_DOWN}\x1b[15~.\x1b]11;rgb:1c1c/5d5d/4e4e\x1b\\\x1b]10;rgb:3/3/3\x07v"))
        .expect("Estimates of J");
    pty.send("\x1b");
    std::thread::sleep(Duration::from_millis(100));
    pty.send("y").until("the command", |pty| {
        pty.screen().contents().contains("sketchscope variance --view histogram ")
    });
    // "sketchscope" in Base64.
    assert_has(&pty.bytes(), &["\x1b]52;c;c2tldGNoc2NvcG"]);
}

#[test]
fn the_theme_follows_the_terminal() {
    let folder = Folder::new();
    let mut pty = Pty::shell(&folder, "exec \"$S\" variance");
    pty.expect(DONE);
    assert!(
        pty.bytes().contains("\x1b]11;?") && !pty.bytes().contains("38;2;"),
        "it asks, and needs no true colour"
    );
    assert_eq!(pty.screen().cell(23, 79).unwrap().bgcolor(), vt100::Color::Idx(233));
    pty.send("t").until("the light theme", |pty| {
        pty.screen().cell(23, 79).unwrap().bgcolor() == vt100::Color::Idx(231)
    });

    let plain = Pty::shell(&folder, "NO_COLOR=1 exec \"$S\" variance");
    plain.expect("▸hashes L");
    assert!(!plain.bytes().contains("38;5;") && !plain.bytes().contains("48;5;"));

    let mut ascii = Pty::open(&folder, "--ascii", "within 0.005");
    ascii.send("2e").expect("sqrt(J(1-J)/L)");
    assert!(ascii.bytes().is_ascii());
}

#[test]
fn any_size_works_and_a_small_one_says_what_it_needs() {
    let pty = Pty::open(&Folder::new(), "variance", DONE);
    for (cols, rows) in [(0, 0), (1, 1), (40, 10)] {
        pty.resize(cols, rows);
    }
    pty.expect("needs 60x20");
    pty.resize(160, 45);
    pty.expect("The idea");
}

#[test]
fn keys_work_with_data_on_standard_input_and_its_escape_codes_do_nothing() {
    let folder = Folder::with("d.txt", "one \x1b[31mtwo\tthree\0 最小哈希 four\none two three four\n");
    let mut pty = Pty::shell(&folder, "cat d.txt | \"$S\" retrieval --data - --shingle 1");
    pty.expect("one \\e[31mtwo three\\0 最小哈希");
    assert_eq!(
        pty.screen().cell(5, 39).unwrap().contents(),
        "│",
        "wide characters leave the border in its column"
    );
    pty.send("jjjjjl").expect("shingle ‹2›");
    pty.expect("median set 7");
    assert_eq!(pty.send("q").exit_code(), 0);
}

#[test]
fn keys_answer_and_results_stream_during_the_longest_run() {
    let mut pty = Pty::open(&Folder::new(), "variance --hashes 65536 --trials 1M", "× theory");
    pty.expect("trials ····");
    pty.send("?").expect("Keys");
    pty.send("?4L").expect("variance cancelled after");
    pty.expect("retrieval finished in");
    assert!(!pty.screen().contents().contains(".rs"), "the log has only time and message");
}

#[test]
fn a_stalled_pipe_can_be_cancelled_and_holds_up_nothing() {
    let mut pty = Pty::shell(&Folder::new(), "sleep 30 | \"$S\" banding --data -");
    pty.expect("reading…");
    pty.send("\x1b").expect("cancelled");
    pty.send("5").expect("1.14 MiB gives");
}

#[cfg(target_os = "linux")]
fn process_figure(pty: &Pty, file: &str, name: &str) -> u64 {
    let threads = std::fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap();
    let figure = |text: String| {
        text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse::<u64>().ok())
    };
    let figures =
        threads.filter_map(|thread| figure(std::fs::read_to_string(thread.ok()?.path().join(file)).ok()?));
    // Memory is the same for every thread, and wake-ups are each one's own.
    if name.starts_with("Vm") { figures.max().unwrap() } else { figures.sum() }
}

#[cfg(target_os = "linux")]
#[test]
fn at_rest_it_draws_nothing_and_hardly_wakes() {
    let pty = Pty::open(&Folder::new(), "variance", DONE);
    pty.expect("Over 300 trials");
    std::thread::sleep(Duration::from_millis(500));
    let state = || (pty.bytes().len(), process_figure(&pty, "status", "voluntary_ctxt_switches:"));
    let before = state();
    std::thread::sleep(Duration::from_secs(1));
    assert!(state().0 == before.0 && state().1 - before.1 <= 5, "{before:?} then {:?}", state());
}

#[cfg(target_os = "linux")]
#[test]
fn the_permutations_are_built_only_in_their_pane_and_freed_on_leaving() {
    let mut pty = Pty::open(&Folder::new(), "", "within 0.005");
    pty.send("jjjjj").expect("21 bands of 6 rows");
    assert!(process_figure(&pty, "status", "VmHWM:") < 50_000);
    pty.send("3").expect("their time a signature");
    assert!(process_figure(&pty, "status", "VmRSS:") > 500_000);
    pty.send("1").until("the memory to go", |pty| process_figure(pty, "status", "VmRSS:") < 50_000);
}

#[test]
fn each_built_in_lesson_plays_to_its_end_and_back() {
    let folder = Folder::new();
    for line in folder.print("lesson").lines() {
        let [name, steps, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
        let steps: usize = steps.parse().unwrap();
        let mut pty = Pty::open(&folder, &format!("lesson {name}"), &format!(" 1/{steps} "));
        let there_and_back =
            (2..=steps).map(|step| (PAGE_DOWN, step)).chain((1..steps).rev().map(|step| (PAGE_UP, step)));
        for (key, step) in there_and_back {
            pty.send(key).expect(&format!(" {step}/{steps} "));
            pty.until("every figure", |pty| {
                pty.frame().is_some_and(|frame| !frame.contains('…') && !frame.contains('{'))
            });
        }
        assert_eq!(pty.send("q").exit_code(), 0);
    }
}

/// Text whose width is in dispute, and what the dashboard shows of it.
const DISPUTED: [(&str, &str); 12] = [
    ("♻\u{fe0f}✔\u{fe0f}", "♻✔"),
    ("⌚\u{fe0e}", "⌚"),
    ("👨\u{200d}👩\u{200d}👧", "👨👩👧"),
    ("👍🏽", "👍"),
    ("🇩🇪", "🇩🇪"),
    ("1\u{fe0f}\u{20e3}", "1\u{20e3}"),
    ("ｶﾞﾊﾟ", "ｶ゛ﾊ゜"),
    ("e\u{301}\u{323}", "e\u{301}\u{323}"),
    ("a\u{200b}\u{ad}\u{feff}b", "ab"),
    ("\u{200f}אב\u{200e}", "אב"),
    ("سلام", "سلام"),
    ("ক\u{9be}", "ক\u{9be}"),
];

/// The text in the left one of two documents, without spaces, once the frame is whole.
fn left_document(pty: &Pty) -> Option<String> {
    let frame = pty.frame()?;
    let screen = pty.screen();
    if screen.contents() != frame {
        return None;
    }
    let at = |row, column| screen.cell(row, column).unwrap().contents();
    let mut text = String::new();
    for row in (0..24).filter(|&row| at(row, 0) == "│") {
        assert_eq!([39, 40, 79].map(|column| at(row, column)), ["│"; 3], "{frame}");
        text.extend((1..39).map(|column| at(row, column).trim()));
    }
    Some(text)
}

#[test]
fn text_of_disputed_width_is_shown_whole_between_straight_borders_while_scrolling() {
    let (mut text, mut shown) = (String::new(), String::new());
    for (number, (word, plain)) in (0..200).zip(DISPUTED.iter().cycle()) {
        text.extend([word, &*number.to_string(), " "]);
        shown.extend([plain, &*number.to_string()]);
    }
    let record = |id: &str, text: &str| format!("{}\n", serde_json::json!({ "id": id, "text": text }));
    let records = record("a♻\u{fe0f}👍🏽b", &text) + &record("two", &text.replace('7', "x"));
    let folder = Folder::with("d.jsonl", records);
    for colour in ["", "NO_COLOR=1"] {
        let line = format!("{colour} exec \"$S\" banding --data d.jsonl --view false --bands 64 --rows 1");
        let mut pty = Pty::shell(&folder, &line);
        pty.expect("f next");
        let mut window = String::new();
        while !window.ends_with("199") {
            pty.until("more of the text, with nothing lost or left over", |pty| {
                let next = left_document(pty).filter(|next| *next != window && shown.contains(next));
                next.map(|next| window = next).is_some()
            });
            pty.send("J");
        }
        pty.expect("╭ a♻👍b ─");
    }
}

/// The emulator shares ratatui's tables, so only the bytes can show this.
#[test]
fn an_emoji_that_a_terminal_may_not_know_cannot_move_the_cursor() {
    let folder = Folder::with("d.txt", "\u{1fae8} one two\none two three\n");
    let pty = Pty::open(&folder, "retrieval --data d.txt --shingle 1", "\u{1fae8} one two");
    assert_has(&pty.bytes(), &["  \x1b[3G\u{1fae8}\x1b[5G"]);
}

#[test]
fn the_caret_follows_text_of_disputed_width_in_a_prompt() {
    let mut pty = Pty::open(&Folder::new(), "variance", DONE);
    let (typed, shown): (String, String) = DISPUTED.into_iter().unzip();
    pty.send(&format!("\r{typed}@")).until("the text", |pty| {
        pty.frame().is_some_and(|frame| frame.replace(' ', "").contains(&format!("{shown}@")))
    });
    pty.send(&format!("{typed}{typed}$")).until("the caret after the text", |pty| {
        let screen = pty.screen();
        let (row, column) = screen.cursor_position();
        screen.cell(row, column.saturating_sub(1)).is_some_and(|cell| cell.contents() == "$")
    });
}

#[test]
fn a_printed_report_keeps_ids_of_disputed_width_and_aligns_them() {
    let record = |id| format!("{}\n", serde_json::json!({ "id": id, "text": "one two three four" }));
    let folder = Folder::with("d.jsonl", ["سلام", "♻\u{fe0f}ｶﾞ", "abcd"].map(record).concat());
    let printed = folder.print("duplicates d.jsonl");
    assert_has(&printed, &["a     b     exact J", "سلام  ♻\u{fe0f}ｶﾞ  ", "♻\u{fe0f}ｶﾞ  abcd  "]);
}

#[test]
fn ascii_leaves_ids_documents_and_typing_as_they_are() {
    let record = |id| format!("{}\n", serde_json::json!({ "id": id, "text": "it’s 2×3 ─ or so…" }));
    let folder = Folder::with("m².jsonl", ["a→b", "σ·1"].map(record).concat());
    let mut pty = Pty::open(&folder, "retrieval --data m².jsonl --ascii", "it’s 2×3 ─ or so…");
    for text in ["+ a→b -", "+ σ·1 -", "m².jsonl"] {
        pty.expect(text);
    }
    let screen = pty.screen().contents();
    assert!(!screen.contains("a->b") && !screen.contains("sd*1"), "{screen}");
    pty.send("\r≤±").expect("≤±");
}
