//! Reducing a picture to the few colours that sixels allow. A plot has a handful of inks, and the
//! blends at their edges, so the commonest colours serve, and no dithering is needed.

use std::cmp::Reverse;

use foldhash::HashMap;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::colours::Rgb;

/// More would not be seen, and would make the picture longer.
const ENOUGH_COLOURS: usize = 96;

pub struct Indexed {
    pub palette: Vec<Rgb>,
    pub width: usize,
    /// Row by row, each pixel's place in the palette, unless it is transparent.
    pub pixels: Vec<Option<u8>>,
}

/// A sixel is either clear or solid, so what is translucent is blended with the background.
pub fn quantise(pixmap: &Pixmap, background: Rgb, most_colours: usize) -> Indexed {
    let runs = || pixmap.pixels().chunk_by(|a, b| a == b).map(|run| (blend(run[0], background), run.len()));
    let mut counts: HashMap<Rgb, usize> = HashMap::default();
    for (colour, length) in runs() {
        if let Some(colour) = colour {
            *counts.entry(colour).or_default() += length;
        }
    }
    let palette = commonest(&counts, background, most_colours.clamp(1, ENOUGH_COLOURS));
    let places: HashMap<Rgb, u8> = counts.keys().map(|&colour| (colour, nearest(&palette, colour))).collect();

    let mut pixels = Vec::with_capacity(pixmap.pixels().len());
    for (colour, length) in runs() {
        pixels.resize(pixels.len() + length, colour.map(|colour| places[&colour]));
    }
    Indexed { palette, width: pixmap.width() as usize, pixels }
}

fn blend(pixel: PremultipliedColorU8, background: Rgb) -> Option<Rgb> {
    let showing = u16::from(255 - pixel.alpha());
    let over = |ink: u8, ground: u8| ink.saturating_add((u16::from(ground) * showing / 255) as u8);
    let [red, green, blue] = background;
    (pixel.alpha() > 0)
        .then(|| [over(pixel.red(), red), over(pixel.green(), green), over(pixel.blue(), blue)])
}

/// Passes over any colour that looks like a commoner one. The background comes first, as Konsole
/// gives the first colour to the pixels that should be clear.
fn commonest(counts: &HashMap<Rgb, usize>, background: Rgb, most: usize) -> Vec<Rgb> {
    const ALIKE: u32 = 18;
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
    let mut palette = vec![background];
    for colour in colours {
        if palette.len() < most && palette.iter().all(|&other| distance(colour, other) > ALIKE) {
            palette.push(colour);
        }
    }
    palette
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    (0..palette.len()).min_by_key(|&place| distance(palette[place], colour)).unwrap_or(0) as u8
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}
