//! Where an SVG puts things.

use unicode_width::UnicodeWidthStr;

use crate::Folder;

/// An opening tag, with the text that follows it.
struct Element<'a> {
    tag: &'a str,
    text: &'a str,
}

impl Element<'_> {
    fn is(&self, name: &str) -> bool {
        self.tag.split(' ').next() == Some(name)
    }

    fn number(&self, attribute: &str) -> f64 {
        let (_, rest) = self.tag.split_once(&format!(" {attribute}=\"")).unwrap();
        rest.split('"').next().unwrap().parse().unwrap()
    }
}

fn elements(svg: &str) -> Vec<Element<'_>> {
    let pieces = svg.split('<').filter_map(|piece| piece.split_once('>'));
    pieces.map(|(tag, text)| Element { tag, text: text.trim() }).collect()
}

struct Tick {
    value: f64,
    position: f64,
}

/// The grid lines that have one `x` or one `y`, each with the number that labels it.
fn ticks(elements: &[Element], axis: char) -> Vec<Tick> {
    let mut ticks = Vec::new();
    for (line, label) in elements.iter().zip(&elements[1..]) {
        if !line.is("line") {
            continue;
        }
        let Ok(value) = label.text.replace('−', "-").parse() else { continue };
        let position = line.number(&format!("{axis}1"));
        if (position - line.number(&format!("{axis}2"))).abs() < 0.01 {
            ticks.push(Tick { value, position });
        }
    }
    assert!(ticks.len() >= 3, "too few ticks on {axis}");
    ticks
}

/// Where a reader who goes by the outermost ticks looks for a value.
fn position(ticks: &[Tick], scale: fn(f64) -> f64, value: f64) -> f64 {
    let [first, .., last] = ticks else { unreachable!() };
    let share = (scale(value) - scale(first.value)) / (scale(last.value) - scale(first.value));
    first.position + share * (last.position - first.position)
}

#[track_caller]
fn assert_drawn_at(svg: &str, scale: fn(f64) -> f64, points: &[(f64, f64)]) {
    let elements = elements(svg);
    let across = ticks(&elements, 'x');
    let up = ticks(&elements, 'y');
    assert!(across[0].position < across[1].position && up[0].position > up[1].position);
    for ticks in [&across, &up] {
        assert!(ticks.iter().all(|tick| (position(ticks, scale, tick.value) - tick.position).abs() < 0.05));
    }
    let discs: Vec<&Element> = elements.iter().filter(|element| element.is("circle")).collect();
    assert_eq!(discs.len(), points.len() + 1, "one for each point, and one in the legend");
    for (disc, &(x, y)) in discs.iter().zip(points) {
        let off_across = disc.number("cx") - position(&across, scale, x);
        let off_up = disc.number("cy") - position(&up, scale, y);
        assert!(off_across.hypot(off_up) < 0.05, "({x}, {y}) is drawn at {}", disc.tag);
    }
}

#[test]
fn points_lie_where_linear_ticks_say() {
    let folder = Folder::new();
    let mut points = Vec::new();
    for row in folder.json("consistency").rows("estimates") {
        let jaccard = row["jaccard"].as_f64().unwrap();
        points.push((jaccard, row["permutation"].as_f64().unwrap() - jaccard));
    }
    assert_eq!(points.len(), 4);
    assert_drawn_at(&folder.print("consistency --format svg"), |value| value, &points);
}

#[test]
fn points_lie_where_logarithmic_ticks_say() {
    let folder = Folder::new();
    let report = folder.json("variance");
    let rows = report.rows("sweep");
    let first_pair = rows.iter().filter(|row| row["a"] == rows[0]["a"] && row["b"] == rows[0]["b"]);
    let points: Vec<_> =
        first_pair.map(|row| (row["hashes"].as_f64().unwrap(), row["std"].as_f64().unwrap())).collect();
    assert_eq!(points.len(), 4);
    assert_drawn_at(&folder.print("variance --format svg"), f64::ln, &points);
}

#[test]
fn chinese_text_ends_within_the_picture() {
    for line in ["consistency", "retrieval --view compare", "bloom --queries 0", "banding"] {
        let svg = Folder::new().print(&format!("{line} --lang zh --format svg"));
        assert!(svg.contains("Noto Sans CJK SC"));
        let elements = elements(&svg);
        let texts: Vec<_> = elements.iter().filter(|element| element.tag.contains("\"start\"")).collect();
        assert!(!texts.is_empty());
        for text in texts {
            // A Chinese character is a square, and takes two columns.
            let length = text.text.width() as f64 * text.number("font-size") / 2.0;
            assert!(text.number("x") + length < 960.0 && text.number("y") < 536.0, "{line}: {}", text.text);
        }
    }
}
