//! The few shapes that the pictures are made of, in the Okabe–Ito colours.

use svg::node::element::{Circle, Line, Polygon, Polyline, Rectangle, Text};
use svg::{Document, Node};

use crate::model::outcome::{Marker, Role};
use crate::words::layout::{clipped, printable};
use crate::words::width::width;
use crate::words::{self, Language};

pub const WIDTH: f64 = 960.0;
pub const HEIGHT: f64 = 540.0;
/// The part above the caption.
pub const PICTURE_HEIGHT: f64 = 490.0;
pub const MARGIN: f64 = 32.0;

pub const INK: &str = "#1a1a1a";
pub const MUTED: &str = "#595959";
pub const FAINT: &str = "#a6a6a6";
pub const GRID: &str = "#e4e4e4";
/// Behind whatever two sets share.
pub const SHARED: &str = "#cfe6f7";
/// Behind what only one of two documents has.
pub const DIFFERING: &str = "#ffe3a3";

/// The width of a column of monospaced text, for each unit of its size.
pub const COLUMN: f64 = 0.602;

/// Those of macOS, Windows and Linux. Users' text may need them in any language.
const CHINESE_FONTS: &str = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'WenQuanYi Micro Hei'";

pub type Point = (f64, f64);

pub fn colour(role: Role) -> &'static str {
    match role {
        Role::Measured(number) => ["#0072b2", "#009e73", "#cc79a7", "#56b4e9"][number % 4],
        Role::Theory => "#e08600",
        Role::Pinned(number) => ["#8a3ffc", "#7a7a00", "#4d4d4d"][number % 3],
        Role::Chosen => INK,
        Role::Guide => "#8c8c8c",
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas {
    document: Document,
    language: Language,
}

fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

fn path(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|(x, y)| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
}

fn polyline(points: impl IntoIterator<Item = Point>, role: Role) -> Polyline {
    let line = Polyline::new().set("points", path(points)).set("fill", "none");
    line.set("stroke", colour(role)).set("stroke-linejoin", "round")
}

fn label((x, y): Point, text: &str, size: f64, fill: &str) -> Text {
    Text::new(printable(text))
        .set("x", rounded(x))
        .set("y", rounded(y))
        .set("font-size", size)
        .set("fill", fill)
}

impl Canvas {
    pub fn new(language: Language) -> Self {
        Self::sized((WIDTH, HEIGHT), language)
    }

    pub fn sized((width, height): Point, language: Language) -> Self {
        let document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("xml:lang", language.code())
            .set("font-family", format!("Helvetica, Arial, 'DejaVu Sans', {CHINESE_FONTS}, sans-serif"));
        let mut canvas = Self { document, language };
        canvas.rectangle((0.0, 0.0), (width, height), "#ffffff");
        canvas
    }

    pub fn say(&self, text: impl Into<words::Text>) -> String {
        printable(&self.language.say(text)).into_owned()
    }

    pub fn finish(self) -> Document {
        self.document
    }

    /// Puts a picture within this one, as large as the size allows.
    pub fn place(&mut self, picture: Self, (x, y): Point, (width, height): Point) {
        self.document
            .append(picture.document.set("x", x).set("y", y).set("width", width).set("height", height));
    }

    pub fn outline(&mut self, (x, y): Point, (width, height): Point) {
        let frame = Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", rounded(width))
            .set("height", rounded(height));
        self.document.append(frame.set("rx", 8).set("fill", "none").set("stroke", FAINT));
    }

    pub fn title(&mut self, title: impl Into<words::Text>) {
        let title = label((MARGIN, 42.0), &clipped(&self.say(title), 68), 22.0, INK);
        self.document.append(title.set("font-weight", "bold"));
    }

    pub fn text(&mut self, at: Point, text: impl Into<words::Text>, size: f64, fill: &str, anchor: Anchor) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let text = label(at, &self.say(text), size, fill);
        self.document.append(text.set("text-anchor", anchor));
    }

    /// Text that reads upwards, centred on `at`.
    pub fn upright_text(&mut self, at: Point, text: &words::Text, size: f64) {
        let text = self.say(text);
        let turn = format!("rotate(-90 {} {})", at.0, at.1);
        self.document.append(label(at, &text, size, INK).set("text-anchor", "middle").set("transform", turn));
    }

    /// Text held to a grid of columns, so that marks behind it line up in any font.
    pub fn monospaced(&mut self, at: Point, text: &str, size: f64) {
        self.inked(at, text, size, INK);
    }

    /// Monospaced, in a colour.
    pub fn inked(&mut self, (x, y): Point, text: &str, size: f64, fill: &str) {
        let indent = (text.len() - text.trim_start().len()) as f64 * COLUMN * size;
        let element = label((x + indent, y), text.trim(), size, fill)
            .set("font-family", format!("'DejaVu Sans Mono', Menlo, {CHINESE_FONTS}, monospace"));
        self.document.append(element.set("textLength", rounded(width(text.trim()) as f64 * COLUMN * size)));
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: &str) {
        let [x, y, width, height] = [x, y, width.max(0.0), height.max(0.0)].map(rounded);
        self.document.append(
            Rectangle::new()
                .set("x", x)
                .set("y", y)
                .set("width", width)
                .set("height", height)
                .set("fill", fill),
        );
    }

    pub fn rule(&mut self, from: Point, to: Point, stroke: &str) {
        let [x1, y1, x2, y2] = [from.0, from.1, to.0, to.1].map(rounded);
        self.document.append(
            Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2).set("stroke", stroke),
        );
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, role: Role) {
        self.document.append(polyline(points, role).set("stroke-width", 3));
    }

    pub fn dashed_line(&mut self, points: impl IntoIterator<Item = Point>, role: Role) {
        self.document.append(polyline(points, role).set("stroke-width", 1.8).set("stroke-dasharray", "6 5"));
    }

    /// A pale area, through which the grid shows.
    pub fn area(&mut self, corners: impl IntoIterator<Item = Point>, role: Role) {
        self.document.append(
            Polygon::new().set("points", path(corners)).set("fill", colour(role)).set("opacity", 0.18),
        );
    }

    pub fn dot(&mut self, (x, y): Point, role: Role) {
        self.document.append(
            Circle::new()
                .set("cx", rounded(x))
                .set("cy", rounded(y))
                .set("r", 2.5)
                .set("fill", colour(role))
                .set("opacity", 0.45),
        );
    }

    /// The same marker as on screen.
    pub fn marker(&mut self, (x, y): Point, role: Role) {
        let corners = match role.marker() {
            Marker::Ring => return self.circle((x, y), "#ffffff", colour(role)),
            Marker::Disc | Marker::Dot => return self.circle((x, y), colour(role), "#ffffff"),
            other => other.corners(),
        };
        let corners = corners.iter().map(|(dx, dy)| (x + 6.0 * dx, y + 6.0 * dy));
        let polygon = Polygon::new().set("points", path(corners));
        self.document.append(polygon.set("fill", colour(role)).set("stroke", "#ffffff"));
    }

    fn circle(&mut self, (x, y): Point, fill: &str, stroke: &str) {
        let circle = Circle::new().set("cx", rounded(x)).set("cy", rounded(y)).set("r", 7);
        self.document.append(circle.set("fill", fill).set("stroke", stroke).set("stroke-width", 1.5));
    }
}
