//! Charts in pixels, as a terminal receives them.

mod decode;

use self::decode::{Display, Pixels, Rgb};
use crate::pty::{CELL_HEIGHT, CELL_WIDTH, Pty};
use crate::{Folder, json};

const PROTOCOLS: [&str; 3] = ["sixel", "kitty", "iterm2"];
const MEASURED: Rgb = [95, 175, 255];
const THEORY: Rgb = [255, 175, 0];
const DONE: &str = "0.92–1.07";
const LAST_QUESTION: &str = "\x1b[c";
const SIXEL_TERMINAL: &str = "\x1b[?62;4;22c";

fn start(arguments: &str) -> Pty {
    Pty::shell_with_pixels(&Folder::new(), &format!("exec \"$S\" {arguments}"))
}

fn shown(pty: &Pty) -> Pixels {
    Display::after(&pty.bytes()).pixels()
}

/// The picture, once no more come.
fn settled(pty: &Pty) -> Pixels {
    pty.until("a picture that stays", |pty| {
        let before = pty.bytes();
        std::thread::sleep(std::time::Duration::from_millis(300));
        pty.bytes() == before && !in_colour(&shown(pty), MEASURED).is_empty()
    });
    shown(pty)
}

fn has_braille(pty: &Pty) -> bool {
    pty.frame().is_some_and(|frame| frame.contains(|c| ('\u{2801}'..='\u{28ff}').contains(&c)))
}

/// The middles of the pixels that have this colour, from left to right.
fn in_colour(pixels: &Pixels, wanted: Rgb) -> Vec<(f64, f64)> {
    let is_wanted = |colour: &Rgb| colour.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) < 32);
    let places = pixels.iter().filter(|(_, colour)| is_wanted(colour)).map(|(place, _)| place);
    places.map(|&(x, y)| (x as f64 + 0.5, y as f64 + 0.5)).collect()
}

fn mean_height(points: &[(f64, f64)]) -> f64 {
    points.iter().map(|(_, y)| y).sum::<f64>() / points.len() as f64
}

/// The labels of the y axis, each with the height of the tick that is painted beside it.
fn ticks(pty: &Pty, pixels: &Pixels, axis_column: usize) -> Vec<(f64, f64)> {
    let screen = pty.screen();
    let x = axis_column * usize::from(CELL_WIDTH) + 1;
    let inked: Vec<usize> = pixels.range((x, 0)..(x + 1, 0)).map(|(&(_, y), _)| y).collect();
    let tick = |&y: &usize| {
        let row = y as u16 / CELL_HEIGHT;
        let label = screen.contents_between(row, axis_column as u16 - 6, row, axis_column as u16);
        (label.trim_matches(['│', ' ']).parse().unwrap(), y as f64 + 0.5)
    };
    inked.iter().map(tick).collect()
}

#[test]
fn each_protocol_fills_the_plot_and_puts_the_data_where_the_axis_says() {
    let report = json("variance");
    let first_pair = report.rows("sweep").iter().filter(|row| row["a"] == 1 && row["b"] == 4);
    let first_pair: Vec<_> = first_pair.collect();
    for protocol in PROTOCOLS {
        let pty = start(&format!("variance --graphics {protocol}"));
        pty.expect(DONE);
        let pixels = settled(&pty);
        assert!(!has_braille(&pty) && pty.screen().contents().contains("● measured"));

        let screen = pty.screen();
        let symbol = |column: usize, row: usize| screen.cell(row as u16, column as u16).unwrap().contents();
        let areas = Display::after(&pty.bytes()).areas;
        let (left, top) = areas.iter().map(|[first, _]| *first).min().unwrap();
        let [_, (right, bottom)] = *areas.last().unwrap();
        assert_eq!([symbol(right + 2, top), symbol(right + 2, bottom + 2)], ["│", "╯"], "{protocol}");
        let mut cells = (left..=right).flat_map(|column| (top..=bottom).map(move |row| (column, row)));
        assert!(cells.all(|(column, row)| symbol(column, row) == " "), "{protocol}");

        let [(high, high_y), .., (low, low_y)] = ticks(&pty, &pixels, left)[..] else { panic!("no ticks") };
        let height = |value: &serde_json::Value| {
            low_y + (high_y - low_y) * (value.as_f64().unwrap() / low).ln() / (high / low).ln()
        };
        let (measured, theory) = (in_colour(&pixels, MEASURED), in_colour(&pixels, THEORY));
        let markers: Vec<_> = measured.chunk_by(|a, b| b.0 - a.0 < 2.0).collect();
        assert_eq!(markers.len(), first_pair.len());
        for (marker, row) in markers.iter().zip(&first_pair) {
            assert!((mean_height(marker) - height(&row["std"])).abs() < 1.0, "{protocol}: {row}");
            // The line is straight, and the marker hides its middle.
            let x = f64::midpoint(marker[0].0, marker[marker.len() - 1].0).floor() + 0.5;
            let line_at =
                |x: f64| mean_height(&theory.iter().copied().filter(|at| at.0 == x).collect::<Vec<_>>());
            let line = f64::midpoint(line_at(x - 20.0), line_at(x + 20.0));
            assert!((line - height(&row["theory_std"])).abs() < 1.0, "{protocol}: {row}");
        }
    }
}

#[test]
fn no_pixels_are_left_by_help_another_view_a_resize_or_a_suspension() {
    for protocol in PROTOCOLS {
        let mut pty = start(&format!("variance --graphics {protocol}"));
        pty.expect(DONE);
        let first = settled(&pty);
        pty.send("?").expect("Keys");
        assert!(shown(&pty).is_empty(), "{protocol}");
        assert!(settled(pty.send("?")) == first, "{protocol}");

        pty.send("v").expect("Estimates of J");
        assert!(settled(&pty) != first, "{protocol}");
        pty.send("V").until("the first picture alone", |pty| shown(pty) == first);

        pty.send("\x1a").until("the restored terminal", Pty::is_restored);
        assert!(protocol != "kitty" || shown(&pty).is_empty());
        let sent = Display::after(&pty.bytes()).areas.len();
        pty.until("the dashboard", |pty| {
            pty.signal("CONT");
            pty.screen().alternate_screen()
        });
        assert!(settled(&pty) == first && Display::after(&pty.bytes()).areas.len() > sent, "{protocol}");

        pty.resize(40, 10);
        pty.expect("needs 60x20");
        assert!(shown(&pty).is_empty(), "{protocol}");
    }
}

/// The others go with the alternate screen.
#[test]
fn quitting_deletes_kitty_pictures() {
    let mut pty = start("variance --graphics kitty");
    settled(&pty);
    pty.send("q").until("the restored terminal", Pty::is_restored);
    assert!(shown(&pty).is_empty());
}

#[test]
fn only_a_plot_that_changed_is_sent_and_a_held_key_ends_on_the_right_one() {
    let mut pty = start("variance --graphics kitty");
    pty.expect(DONE);
    settled(&pty);
    let sent = |pty: &Pty| Display::after(&pty.bytes()).areas.len();
    let before = sent(&pty);
    let first = settled(pty.send("j"));
    assert_eq!(sent(&pty), before);

    assert!(settled(pty.send(&"vV".repeat(200))) == first);
    assert!(sent(&pty) - before < 100);
}

#[test]
fn auto_goes_by_the_answers_and_keeps_the_keys_typed_among_them() {
    let terminals = [
        ("foot(1.21.0)", SIXEL_TERMINAL, "\x1bP0;1q"),
        ("kitty(0.42.1)", "\x1b[?62;c", "\x1b_Ga=T"),
        ("ghostty 1.2.0", "\x1b[?62;22c", "\x1b_Ga=T"),
        ("WezTerm 20240203", SIXEL_TERMINAL, "\x1b]1337;File="),
        ("iTerm2 3.5.14", SIXEL_TERMINAL, "\x1b]1337;File="),
    ];
    for (name, attributes, picture) in terminals {
        let mut pty = Pty::shell_with_pixels(&Folder::new(), "echo data | \"$S\" variance");
        pty.until("the questions", |pty| pty.bytes().contains(LAST_QUESTION));
        pty.send(&format!("\x1bP>|{name}\x1b\\v{attributes}")).expect("Estimates of J");
        pty.until(name, |pty| pty.bytes().contains(picture));
    }
}

#[test]
fn kitty_is_known_without_its_answer() {
    let pty = Pty::shell_with_pixels(&Folder::new(), "TERM=xterm-kitty exec \"$S\" variance");
    pty.until("a picture", |pty| pty.bytes().contains("\x1b_Ga=T"));
}

#[test]
fn auto_keeps_to_cells_without_sixels_or_colours_and_in_tmux() {
    let cases = [("", "\x1b[?62;22c"), ("TMUX=x", SIXEL_TERMINAL), ("NO_COLOR=1", SIXEL_TERMINAL)];
    for (variable, attributes) in cases {
        let mut pty = Pty::shell_with_pixels(&Folder::new(), &format!("{variable} exec \"$S\" variance"));
        pty.until("the questions", |pty| pty.bytes().contains(LAST_QUESTION));
        pty.send(attributes).until("a plot in cells", has_braille);
        assert!(Display::after(&pty.bytes()).areas.is_empty(), "{variable}");
    }
}

#[test]
fn a_silent_terminal_gets_cells_and_loses_no_key_and_a_late_answer_types_none() {
    let mut pty = start("variance");
    pty.send("v").expect("Estimates of J");
    pty.until("a plot in cells", has_braille);
    assert_eq!(pty.bytes().matches(LAST_QUESTION).count(), 1, "it waits only once");

    pty.send(&format!("\x1bP>|kitty(0.42.1)\x1b\\\x1b[6;31;16t\x1b[?1;0;256S{SIXEL_TERMINAL}y"));
    pty.until("the command", |pty| {
        pty.screen().contents().contains("sketchscope variance --view histogram ")
    });
    assert!(Display::after(&pty.bytes()).areas.is_empty());
}
