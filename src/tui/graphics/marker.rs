//! The outlines of the markers.

use tiny_skia::{Path, PathBuilder};

use crate::model::outcome::Marker;

/// A marker with its centre of mass at the origin, which looks as large as a disc of this radius.
/// A ring needs the even-odd rule.
pub fn outline(marker: Marker, radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    let corners: &[(f32, f32)] = match marker {
        Marker::Disc => return PathBuilder::from_circle(0.0, 0.0, radius),
        Marker::Dot => return PathBuilder::from_circle(0.0, 0.0, 0.55 * radius),
        Marker::Ring => {
            path.push_circle(0.0, 0.0, 1.1 * radius);
            path.push_circle(0.0, 0.0, 0.65 * radius);
            return path.finish();
        }
        Marker::Square => &[(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
        Marker::Diamond => &[(0.0, -1.5), (1.5, 0.0), (0.0, 1.5), (-1.5, 0.0)],
        Marker::TriangleUp => &[(0.0, -1.4), (1.21, 0.7), (-1.21, 0.7)],
        Marker::TriangleDown => &[(0.0, 1.4), (1.21, -0.7), (-1.21, -0.7)],
    };
    let mut path = through(corners.iter().map(|(x, y)| (x * radius, y * radius)));
    path.close();
    path.finish()
}

/// Straight lines from each point to the next.
pub fn through(points: impl IntoIterator<Item = (f32, f32)>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    path
}
