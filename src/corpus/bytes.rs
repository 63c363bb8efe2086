//! A file or a pipe, opened and unpacked, with its first bytes in view.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::{Cause, Fault};
use super::guess::{self, Packing};
use super::source::{SAMPLE, STANDARD_INPUT};
use super::stamp::StampedFile;
use super::text::Text;

/// Enough for every mark, and for the titles and header of a table.
pub const HEAD: u64 = 64 << 10;

/// The longest window that `zstd --long` writes is 2 GiB.
const LONGEST_ZSTD_WINDOW: u32 = 31;

pub struct Bytes {
    /// The first bytes, unpacked.
    pub head: Vec<u8>,
    rest: Box<dyn Read + Send>,
    /// A second handle on a plain file that is longer than its head, which shares its position.
    file: Option<File>,
    stamped: Option<Arc<StampedFile>>,
    pub packing: Option<Packing>,
}

/// A file's bytes as they stand.
pub fn open_raw(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(match path.to_str() {
        Some(STANDARD_INPUT) => Box::new(io::stdin()),
        Some(SAMPLE) => Box::new(&include_bytes!("../../assets/sample.jsonl")[..]),
        _ => Box::new(File::open(path)?),
    })
}

impl Bytes {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        if matches!(path.to_str(), Some(STANDARD_INPUT | SAMPLE)) {
            return Self::unpack(open_raw(path)?);
        }
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Self::unpack(Box::new(file));
        }
        let stamped = Some(Arc::new(StampedFile::new(path, &metadata)));
        let mut head = Vec::with_capacity(HEAD.min(metadata.len() + 1) as usize);
        if (&file).take(HEAD).read_to_end(&mut head)? < HEAD as usize {
            return Ok(Self { stamped, ..Self::after_head(head, Box::new(io::empty()))? });
        }
        let bytes = Self::after_head(head, Box::new(file.try_clone()?))?;
        Ok(Self { file: Some(file), stamped, ..bytes })
    }

    /// The copy of a pipe.
    pub fn open_copy(copy: &Arc<StampedFile>) -> Result<Self, Fault> {
        let file = copy.open().map_err(|error| error.fault)?;
        // Elsewhere a read at a place moves the position that this reading goes by.
        let stamped = cfg!(unix).then(|| copy.clone());
        Ok(Self { stamped, ..Self::reopen(&file)? })
    }

    /// A plain file, from its start.
    pub fn reopen(mut file: &File) -> Result<Self, Fault> {
        file.rewind()?;
        Ok(Self { file: Some(file.try_clone()?), ..Self::unpack(Box::new(file.try_clone()?))? })
    }

    pub fn unpack(mut raw: Box<dyn Read + Send>) -> Result<Self, Fault> {
        Self::after_head(read_head(&mut raw)?, raw)
    }

    fn after_head(head: Vec<u8>, raw: Box<dyn Read + Send>) -> Result<Self, Fault> {
        let Some(packing) = guess::packing(&head) else {
            return Ok(Self { head, rest: raw, file: None, stamped: None, packing: None });
        };
        let packed = Cursor::new(head).chain(raw);
        let mut rest: Box<dyn Read + Send> = match packing {
            Packing::Gzip => Box::new(flate2::read::MultiGzDecoder::new(packed)),
            Packing::Xz => Box::new(liblzma::read::XzDecoder::new_multi_decoder(packed)),
            Packing::Bzip2 => Box::new(bzip2::read::MultiBzDecoder::new(packed)),
            Packing::Zstd => {
                let mut decoder = zstd::Decoder::new(packed)?;
                decoder.window_log_max(LONGEST_ZSTD_WINDOW)?;
                Box::new(decoder)
            }
        };
        let head = read_head(&mut rest).map_err(|error| Cause::Damaged(error.to_string()))?;
        Ok(Self { head, rest, file: None, stamped: None, packing: Some(packing) })
    }

    /// Gives away all that follows the head, and takes it from `with` instead.
    pub fn replace_rest(&mut self, with: Box<dyn Read + Send>) -> Box<dyn Read + Send> {
        std::mem::replace(&mut self.rest, with)
    }

    /// A handle whose position tells how far the reading has got.
    pub fn handle(&self) -> Option<File> {
        self.file.as_ref()?.try_clone().ok()
    }

    /// The file, if it holds the very bytes of its text.
    pub fn rereadable(&self, given: &'static Encoding) -> Option<Arc<StampedFile>> {
        self.stamped.clone().filter(|_| self.packing.is_none() && self.encoding(given) == UTF_8)
    }

    /// A byte-order mark overrules the encoding that was given.
    fn encoding(&self, given: &'static Encoding) -> &'static Encoding {
        Encoding::for_bom(&self.head).map_or(given, |(marked, _)| marked)
    }

    pub fn is_binary(&self, given: &'static Encoding) -> bool {
        ![UTF_16LE, UTF_16BE].contains(&self.encoding(given)) && guess::is_binary(&self.head)
    }

    /// The text of the first bytes alone.
    pub fn opening(&self, given: &'static Encoding) -> Text {
        let mut text = Text::new(Box::new(Cursor::new(self.head.clone())), self.encoding(given));
        text.decode_more();
        text
    }

    pub fn into_text(self, given: &'static Encoding) -> Text {
        let encoding = self.encoding(given);
        Text::new(self.into_reader(), encoding)
    }

    pub fn into_reader(self) -> Box<dyn Read + Send> {
        Box::new(Cursor::new(self.head).chain(self.rest))
    }

    /// A file to [`reopen`](Self::reopen).
    pub fn into_file(self) -> Result<File, Fault> {
        // It is opened anew, as it may be closed, or in another thread's use.
        match &self.stamped {
            Some(stamped) => Ok(stamped.open().map_err(|error| error.fault)?.try_clone()?),
            None => self.spool(),
        }
    }

    /// A file of the unpacked bytes, for a format that is read from its end.
    pub fn into_unpacked_file(self) -> Result<File, Fault> {
        if self.packing.is_some() { self.spool() } else { self.into_file() }
    }

    fn spool(self) -> Result<File, Fault> {
        nameless_copy(self.into_reader())
    }
}

/// The system removes the copy however the program ends.
pub fn nameless_copy(mut bytes: impl Read) -> Result<File, Fault> {
    let mut copy = tempfile::tempfile().map_err(Cause::temporary)?;
    loop {
        let block = read_head(&mut bytes)?;
        if block.is_empty() {
            return Ok(copy);
        }
        copy.write_all(&block).map_err(Cause::temporary)?;
    }
}

pub fn read_head(bytes: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD as usize);
    bytes.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}
