//! The pictures that a terminal would be showing, decoded from all that it was sent.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::pty::{CELL_HEIGHT, CELL_WIDTH};

pub type Rgb = [u8; 3];

/// The pixels that differ from the background, by their x and y.
pub type Pixels = BTreeMap<(usize, usize), Rgb>;

const WIDTH: usize = CELL_WIDTH as usize;
const HEIGHT: usize = CELL_HEIGHT as usize;

#[derive(Default)]
pub struct Display {
    /// Sixels and iTerm2's pictures belong to their cells, by column and row, and go when those are written.
    cells: BTreeMap<(usize, usize), Pixels>,
    /// Kitty's stay until they are deleted by their id.
    placed: BTreeMap<String, Pixels>,
    /// The keys and the data of a kitty picture whose last chunk is still to come.
    unfinished: Option<(String, String)>,
    cursor: (usize, usize),
    /// The first and the last cell under each picture that was sent.
    pub areas: Vec<[(usize, usize); 2]>,
}

impl Display {
    /// After the last whole frame, or after the program has left the screen.
    pub fn after(output: &str) -> Self {
        let mut display = Self::default();
        let mut rest = &output[..output.rfind("\x1b[?2026l").unwrap_or(0)];
        while let Some(character) = rest.chars().next() {
            rest = if let Some(rest) = rest.strip_prefix("\x1b[") {
                let end = rest.find(|c: char| c.is_ascii_alphabetic()).unwrap();
                display.control(&rest[..=end]);
                &rest[end + 1..]
            } else if ["\x1bP", "\x1b_", "\x1b]"].iter().any(|start| rest.starts_with(start)) {
                let (string, rest) = rest[1..].split_once(['\x07', '\x1b']).unwrap();
                display.string(string);
                rest.strip_prefix('\\').unwrap_or(rest)
            } else if character == '\x1b' {
                &rest[2..]
            } else {
                display.cells.remove(&display.cursor);
                display.cursor.0 += 1;
                &rest[character.len_utf8()..]
            };
        }
        display
    }

    pub fn pixels(&self) -> Pixels {
        self.cells.values().chain(self.placed.values()).flatten().map(|(&at, &colour)| (at, colour)).collect()
    }

    fn control(&mut self, sequence: &str) {
        let (parameters, last) = sequence.split_at(sequence.len() - 1);
        match (last, &numbers(parameters)[..]) {
            ("H", [row, column]) => self.cursor = (column - 1, row - 1),
            ("G", [column]) => self.cursor.0 = column - 1,
            ("J", [2]) => self.cells.clear(),
            _ => {}
        }
    }

    fn string(&mut self, string: &str) {
        if let Some(data) = string.strip_prefix("P0;1q\"1;1;") {
            self.write_in_cells(sixel(data));
        } else if let Some(file) = string.strip_prefix("]1337;File=") {
            let (keys, data) = file.split_once(':').unwrap();
            let file = BASE64_STANDARD.decode(data).unwrap();
            let picture = png(&file);
            assert_eq!([value(keys, "inline"), value(keys, "size")], ["1", &file.len().to_string()]);
            picture.assert_fills(value(keys, "width"), value(keys, "height"));
            self.write_in_cells(picture);
        } else if let Some(command) = string.strip_prefix("_G") {
            self.kitty(command);
        }
    }

    fn kitty(&mut self, command: &str) {
        let (keys, chunk) = command.split_once(';').unwrap_or((command, ""));
        assert!(chunk.len() <= 4096 && value(keys, "q") == "2");
        if value(keys, "a") == "d" {
            assert_eq!(value(keys, "d"), "I");
            self.placed.remove(value(keys, "i"));
            return;
        }
        let (first_keys, mut data) = self.unfinished.take().unwrap_or((keys.to_owned(), String::new()));
        data.push_str(chunk);
        if value(keys, "m") == "1" {
            self.unfinished = Some((first_keys, data));
            return;
        }
        assert_eq!([value(&first_keys, "a"), value(&first_keys, "f")], ["T", "100"]);
        let picture = png(&BASE64_STANDARD.decode(data).unwrap());
        picture.assert_fills(value(&first_keys, "c"), value(&first_keys, "r"));
        let pixels = self.at_cursor(picture);
        self.placed.insert(value(&first_keys, "i").to_owned(), pixels);
    }

    fn write_in_cells(&mut self, picture: Picture) {
        for ((x, y), colour) in self.at_cursor(picture) {
            self.cells.entry((x / WIDTH, y / HEIGHT)).or_default().insert((x, y), colour);
        }
    }

    fn at_cursor(&mut self, picture: Picture) -> Pixels {
        let (column, row) = self.cursor;
        assert_eq!((picture.width % WIDTH, picture.height % HEIGHT), (0, 0));
        self.areas
            .push([self.cursor, (column + picture.width / WIDTH - 1, row + picture.height / HEIGHT - 1)]);
        picture
            .pixels
            .into_iter()
            .map(|((x, y), colour)| ((column * WIDTH + x, row * HEIGHT + y), colour))
            .collect()
    }
}

struct Picture {
    width: usize,
    height: usize,
    pixels: Pixels,
}

impl Picture {
    fn assert_fills(&self, columns: &str, rows: &str) {
        assert_eq!([numbers(columns)[0] * WIDTH, numbers(rows)[0] * HEIGHT], [self.width, self.height]);
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').filter_map(|number| number.parse().ok()).collect()
}

fn value<'a>(keys: &'a str, name: &str) -> &'a str {
    keys.split([',', ';']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).unwrap_or("")
}

fn take_numbers(data: &mut &str) -> Vec<usize> {
    let end = data.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(data.len());
    let taken = numbers(&data[..end]);
    *data = &data[end..];
    taken
}

fn sixel(mut data: &str) -> Picture {
    let [width, height] = take_numbers(&mut data)[..] else { panic!("no size") };
    assert!(width <= 1000 && height <= 1000, "xterm would crop it");
    let mut palette: BTreeMap<usize, Rgb> = BTreeMap::new();
    let mut pixels = Pixels::new();
    let (mut x, mut top, mut colour, mut repeats) = (0, 0, 0, 1);
    while let Some(command) = data.bytes().next() {
        data = &data[1..];
        match (command, &take_numbers(&mut data)[..]) {
            (b'#', &[number]) => colour = number,
            (b'#', &[number, 2, red, green, blue]) => {
                palette.insert(number, [red, green, blue].map(|percent| (percent * 255 / 100) as u8));
            }
            (b'!', &[count]) => repeats = count,
            (b'$', []) => x = 0,
            (b'-', []) => (x, top) = (0, top + 6),
            (b'?'..=b'~', []) => {
                for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                    assert!(x + repeats <= width && top + bit < height);
                    pixels.extend((x..x + repeats).map(|x| ((x, top + bit), palette[&colour])));
                }
                x += std::mem::replace(&mut repeats, 1);
            }
            other => panic!("{other:?} in a sixel"),
        }
    }
    assert_eq!(palette[&0], [17; 3], "Konsole fills the picture with this, so it must be the background");
    Picture { width, height, pixels }
}

/// Eight-bit RGBA without filters, laid over the dark theme's background.
fn png(file: &[u8]) -> Picture {
    const BACKGROUND: usize = 18;
    let number = |bytes: &[u8]| u32::from_be_bytes(bytes[..4].try_into().unwrap()) as usize;
    let mut chunks: BTreeMap<&[u8], &[u8]> = BTreeMap::new();
    let mut rest = file.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap();
    while !rest.is_empty() {
        let (chunk, after) = rest[4..].split_at(4 + number(rest));
        let mut checksum = flate2::Crc::new();
        checksum.update(chunk);
        assert_eq!(checksum.sum() as usize, number(after));
        chunks.insert(&chunk[..4], &chunk[4..]);
        rest = &after[4..];
    }
    let header = chunks[&b"IHDR"[..]];
    let (width, height) = (number(header), number(&header[4..]));
    assert!(header[8..] == [8, 6, 0, 0, 0] && chunks.contains_key(&b"IEND"[..]));

    let mut rows = Vec::new();
    flate2::read::ZlibDecoder::new(chunks[&b"IDAT"[..]]).read_to_end(&mut rows).unwrap();
    assert_eq!(rows.len(), height * (1 + 4 * width));
    let mut pixels = Pixels::new();
    for (y, row) in rows.chunks(1 + 4 * width).enumerate() {
        assert_eq!(row[0], 0);
        for (x, &[red, green, blue, alpha]) in row[1..].as_chunks().0.iter().enumerate() {
            let alpha = usize::from(alpha);
            let blend = |ink: u8| ((usize::from(ink) * alpha + BACKGROUND * (255 - alpha)) / 255) as u8;
            let colour = [red, green, blue].map(blend);
            if colour != [BACKGROUND as u8; 3] {
                pixels.insert((x, y), colour);
            }
        }
    }
    Picture { width, height, pixels }
}
