//! The outlines of the markers.

use tiny_skia::{Path, PathBuilder};

use crate::model::outcome::Marker;

/// A marker with its centre of mass at the origin, which looks as large as a disc of this radius.
/// A ring needs the even-odd rule.
pub fn outline(marker: Marker, radius: f32) -> Option<Path> {
    match marker {
        Marker::Disc => PathBuilder::from_circle(0.0, 0.0, radius),
        Marker::Dot => PathBuilder::from_circle(0.0, 0.0, 0.55 * radius),
        Marker::Ring => {
            let mut path = PathBuilder::new();
            path.push_circle(0.0, 0.0, 1.1 * radius);
            path.push_circle(0.0, 0.0, 0.65 * radius);
            path.finish()
        }
        _ => {
            let mut path =
                through(marker.corners().iter().map(|&(x, y)| (x as f32 * radius, y as f32 * radius)));
            path.close();
            path.finish()
        }
    }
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
