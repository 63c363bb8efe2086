//! A copy of a file's own bytes, without some spans of its text.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Range;

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::error::Failure;
use super::packer::Packer;
use crate::corpus::error::{Cause, Fault};

const BUFFER: usize = 256 << 10;

/// So many bytes are decoded at once, to find a place in another encoding than UTF-8.
const DECODED: usize = 4 << 10;

/// Asked before each block whether to go on.
pub type Check<'a> = &'a dyn Fn() -> Result<(), Failure>;

pub struct Cutter<'a> {
    input: BufReader<Box<dyn Read>>,
    output: Packer<'a>,
    /// How far it has come, by [`Text::offset`](crate::corpus::text::Text::offset).
    offset: u64,
    decoder: Option<Decoder>,
    decoded: Vec<u8>,
    check: Check<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Kept,
    Cut,
}

impl<'a> Cutter<'a> {
    pub fn new(input: Box<dyn Read>, output: Packer<'a>, check: Check<'a>) -> Self {
        let input = BufReader::with_capacity(BUFFER, input);
        Self { input, output, offset: 0, decoder: None, decoded: Vec::new(), check }
    }

    /// Takes the spans to be of the text in this encoding, which starts after a mark of so many bytes.
    pub fn decode_as(&mut self, encoding: &'static Encoding, mark: usize) -> Result<(), Failure> {
        if encoding != UTF_8 {
            self.pass(mark as u64, Fate::Kept)?;
            self.offset = 0;
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
            self.decoded = vec![0; 4 * DECODED];
        }
        Ok(())
    }

    /// Spans must come in order.
    pub fn cut(&mut self, span: Range<u64>) -> Result<(), Failure> {
        self.pass(span.start, Fate::Kept)?;
        self.pass(span.end, Fate::Cut)
    }

    /// Copies the rest.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.decoder = None;
        while self.step(u64::MAX, Fate::Kept)? > 0 {}
        self.output.finish().map_err(Failure::Writing)
    }

    fn pass(&mut self, end: u64, fate: Fate) -> Result<(), Failure> {
        while self.offset < end && self.step(end - self.offset, fate)? > 0 {}
        if self.offset == end { Ok(()) } else { Err(Cause::Changed.into()) }
    }

    /// Passes at most so much of the text, and says how many of the file's bytes that was.
    fn step(&mut self, most: u64, fate: Fate) -> Result<usize, Failure> {
        if self.input.buffer().is_empty() {
            (self.check)()?;
        }
        let ahead = self.input.fill_buf().map_err(unreadable)?;
        let (taken, text) = match &mut self.decoder {
            None => {
                let taken = most.min(ahead.len() as u64) as usize;
                (taken, taken)
            }
            Some(decoder) => {
                // A byte gives three at most, and the decoder may hold back a few.
                let safe = (most.saturating_sub(16) / 3).clamp(1, DECODED as u64) as usize;
                let (_, taken, text, _) =
                    decoder.decode_to_utf8(&ahead[..safe.min(ahead.len())], &mut self.decoded, false);
                (taken, text)
            }
        };
        if fate == Fate::Kept {
            self.output.write_all(&ahead[..taken]).map_err(Failure::Writing)?;
        }
        self.input.consume(taken);
        self.offset += text as u64;
        Ok(taken)
    }
}

/// The system's errors have a number, and those of an unpacker have none.
fn unreadable(error: io::Error) -> Fault {
    if error.raw_os_error().is_some() { error.into() } else { Cause::Damaged(error.to_string()).into() }
}
