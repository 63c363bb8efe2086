//! A picture as a PNG file, which kitty and iTerm2 both take.

use std::io::{self, Write};

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use tiny_skia::Pixmap;

pub fn encode(pixmap: &Pixmap) -> io::Result<Vec<u8>> {
    const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
    const EIGHT_BIT_RGBA: [u8; 5] = [8, 6, 0, 0, 0];

    let header =
        [&pixmap.width().to_be_bytes()[..], &pixmap.height().to_be_bytes(), &EIGHT_BIT_RGBA].concat();
    let mut file = SIGNATURE.to_vec();
    push_chunk(&mut file, *b"IHDR", &header);
    push_chunk(&mut file, *b"IDAT", &compressed_rows(pixmap)?);
    push_chunk(&mut file, *b"IEND", &[]);
    Ok(file)
}

fn compressed_rows(pixmap: &Pixmap) -> io::Result<Vec<u8>> {
    const NO_FILTER: u8 = 0;
    let width = pixmap.width() as usize;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
    let mut line = vec![[0; 4]; width];
    for row in pixmap.pixels().chunks(width) {
        line.fill([0; 4]);
        for (bytes, pixel) in line.iter_mut().zip(row).filter(|(_, pixel)| pixel.alpha() > 0) {
            let colour = pixel.demultiply();
            *bytes = [colour.red(), colour.green(), colour.blue(), colour.alpha()];
        }
        encoder.write_all(&[NO_FILTER])?;
        encoder.write_all(line.as_flattened())?;
    }
    encoder.finish()
}

fn push_chunk(file: &mut Vec<u8>, name: [u8; 4], data: &[u8]) {
    let mut checksum = Crc::new();
    checksum.update(&name);
    checksum.update(data);
    file.extend((data.len() as u32).to_be_bytes());
    file.extend(name);
    file.extend(data);
    file.extend(checksum.sum().to_be_bytes());
}
