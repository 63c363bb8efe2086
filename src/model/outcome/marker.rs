//! The shapes that tell series apart without their colours.

use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Disc,
    TriangleUp,
    Square,
    TriangleDown,
    Ring,
    Diamond,
    Dot,
    Plus,
    Cross,
    Star,
}

impl Marker {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Disc => "●",
            Self::TriangleUp => "▲",
            Self::Square => "■",
            Self::TriangleDown => "▼",
            Self::Ring => "○",
            Self::Diamond => "◆",
            Self::Dot => "·",
            Self::Plus => "+",
            Self::Cross => "×",
            Self::Star => "★",
        }
    }

    /// Its corners around its centre of mass, with y downwards, so that it looks as large as a disc of
    /// radius 1. A round one has none.
    pub fn corners(self) -> Vec<(f64, f64)> {
        match self {
            Self::Disc | Self::Ring | Self::Dot => Vec::new(),
            Self::Square => vec![(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
            Self::Diamond => vec![(0.0, -1.5), (1.5, 0.0), (0.0, 1.5), (-1.5, 0.0)],
            Self::TriangleUp => vec![(0.0, -1.4), (1.21, 0.7), (-1.21, 0.7)],
            Self::TriangleDown => vec![(0.0, 1.4), (1.21, -0.7), (-1.21, -0.7)],
            Self::Plus => around(&ARM, 4, 0.0),
            Self::Cross => around(&ARM, 4, 0.125),
            Self::Star => around(&[(0.0, -1.6), (0.41, -0.57)], 5, 0.0),
        }
    }
}

const ARM: [(f64, f64); 3] = [(-0.4, -1.4), (0.4, -1.4), (0.4, -0.4)];

/// So many copies of some corners around the centre, of which the first is turned by a share of a circle.
fn around(corners: &[(f64, f64)], copies: u32, first: f64) -> Vec<(f64, f64)> {
    let mut all = Vec::new();
    for copy in 0..copies {
        let (sin, cos) = (TAU * (first + f64::from(copy) / f64::from(copies))).sin_cos();
        all.extend(corners.iter().map(|(x, y)| (x * cos - y * sin, x * sin + y * cos)));
    }
    all
}
