//! Bytes on their way into a file, packed as the input was, at a level that is quick.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use crate::corpus::guess::Packing;

const BUFFER: usize = 256 << 10;

/// The disk is set to work after so many bytes, so that the sync at the end has little left to do.
const HANDED_OVER: u64 = 8 << 20;

pub struct Packer<'a>(BufWriter<Encoder<'a>>);

enum Encoder<'a> {
    Plain(Disk<'a>),
    Gzip(flate2::write::GzEncoder<Disk<'a>>),
    Zstd(zstd::Encoder<'static, Disk<'a>>),
    Xz(liblzma::write::XzEncoder<Disk<'a>>),
    Bzip2(bzip2::write::BzEncoder<Disk<'a>>),
}

impl<'a> Packer<'a> {
    pub fn new(file: &'a File, packing: Option<Packing>) -> io::Result<Self> {
        let disk = Disk { file, handed_over: 0, written: 0 };
        let encoder = match packing {
            None => Encoder::Plain(disk),
            Some(Packing::Gzip) => {
                Encoder::Gzip(flate2::write::GzEncoder::new(disk, flate2::Compression::new(2)))
            }
            Some(Packing::Zstd) => {
                let mut encoder = zstd::Encoder::new(disk, 1)?;
                encoder.include_checksum(true)?;
                Encoder::Zstd(encoder)
            }
            Some(Packing::Xz) => Encoder::Xz(liblzma::write::XzEncoder::new(disk, 0)),
            Some(Packing::Bzip2) => {
                Encoder::Bzip2(bzip2::write::BzEncoder::new(disk, bzip2::Compression::fast()))
            }
        };
        Ok(Self(BufWriter::with_capacity(BUFFER, encoder)))
    }

    pub fn finish(self) -> io::Result<()> {
        match self.0.into_inner().map_err(io::IntoInnerError::into_error)? {
            Encoder::Plain(disk) => Ok(disk),
            Encoder::Gzip(encoder) => encoder.finish(),
            Encoder::Zstd(encoder) => encoder.finish(),
            Encoder::Xz(encoder) => encoder.finish(),
            Encoder::Bzip2(encoder) => encoder.finish(),
        }
        .map(|_| ())
    }
}

impl Write for Packer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Write for Encoder<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Plain(disk) => disk.write(bytes),
            Self::Gzip(encoder) => encoder.write(bytes),
            Self::Zstd(encoder) => encoder.write(bytes),
            Self::Xz(encoder) => encoder.write(bytes),
            Self::Bzip2(encoder) => encoder.write(bytes),
        }
    }

    /// Nobody reads the file before it is finished.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Disk<'a> {
    file: &'a File,
    handed_over: u64,
    written: u64,
}

impl Write for Disk<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes)?;
        self.written += count as u64;
        let waiting = self.written - self.handed_over;
        if waiting >= HANDED_OVER {
            #[cfg(target_os = "linux")]
            let _ = rustix::fs::fadvise(
                self.file,
                self.handed_over,
                waiting.try_into().ok(),
                rustix::fs::Advice::DontNeed,
            );
            self.handed_over = self.written;
        }
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
