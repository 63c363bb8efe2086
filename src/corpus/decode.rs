//! Bytes become UTF-8 with `\n` line ends, and any fault on the way gets its line.

use std::cell::Cell;
use std::io::{self, BufRead, Read};
use std::rc::Rc;

use encoding_rs::{Decoder, DecoderResult, Encoding};

use super::error::Fault;

pub const DOCUMENT_LIMIT: usize = 64 << 20;
pub const TOO_LARGE: &str = "a document is over the limit of 64 MiB; split it, or leave it out";

pub const BUFFER: usize = 64 << 10;

/// The bytes decoded since the last document ended. The decoder refuses to go on once they pass the
/// limit, so no parser can swallow a file that is one endless record.
pub type Unclaimed = Rc<Cell<usize>>;

pub struct Text {
    bytes: Box<dyn Read>,
    decoder: Decoder,
    raw: Vec<u8>,
    decoded: Vec<u8>,
    consumed: usize,
    /// The line on which the decoded text ends.
    line: u64,
    after_return: bool,
    /// How the input ended. A fault waits here until the good text before it has been read.
    end: Option<Result<(), Fault>>,
    unclaimed: Unclaimed,
}

impl Text {
    /// A byte-order mark overrules `encoding`.
    pub fn new(bytes: Box<dyn Read>, encoding: &'static Encoding, unclaimed: Unclaimed) -> Self {
        let (raw, decoded) = (Vec::with_capacity(BUFFER), Vec::new());
        Self {
            bytes,
            decoder: encoding.new_decoder(),
            raw,
            decoded,
            consumed: 0,
            line: 1,
            after_return: false,
            end: None,
            unclaimed,
        }
    }

    fn refill(&mut self) {
        self.raw.clear();
        let read = self.bytes.by_ref().take(BUFFER as u64).read_to_end(&mut self.raw);
        let last = matches!(read, Ok(length) if length < BUFFER);

        self.decoded.resize(3 * self.raw.len() + 16, 0);
        let (result, _, written) =
            self.decoder.decode_to_utf8_without_replacement(&self.raw, &mut self.decoded, last);
        self.decoded.truncate(written);
        self.consumed = 0;
        self.unify_line_ends();
        self.line += memchr::memchr_iter(b'\n', &self.decoded).count() as u64;
        self.unclaimed.set(self.unclaimed.get() + self.decoded.len());

        let fault = if let DecoderResult::Malformed(..) = result {
            let name = self.decoder.encoding().name();
            let cause =
                format!("this is not valid {name}; name the file’s encoding, as in --encoding windows-1252");
            Some(
                Fault::at(self.line, cause)
                    .mended_by("encoding", ["windows-1252", "gbk", "shift_jis", "utf-8"]),
            )
        } else if let Err(error) = read {
            Some(Fault::at(self.line, format!("the file is cut off or damaged ({error})")))
        } else {
            (self.unclaimed.get() > DOCUMENT_LIMIT + 8 * BUFFER).then(|| Fault::at(self.line, TOO_LARGE))
        };
        self.end = fault.map(Err).or(last.then_some(Ok(())));
    }

    fn unify_line_ends(&mut self) {
        if !self.after_return && memchr::memchr(b'\r', &self.decoded).is_none() {
            return;
        }
        self.decoded.retain_mut(|byte| {
            let second_half = self.after_return && *byte == b'\n';
            self.after_return = *byte == b'\r';
            if self.after_return {
                *byte = b'\n';
            }
            !second_half
        });
    }
}

impl BufRead for Text {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.decoded.len() {
            match &self.end {
                None => self.refill(),
                Some(Ok(())) => break,
                Some(Err(fault)) => return Err(io::Error::other(fault.clone())),
            }
        }
        Ok(&self.decoded[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

/// Calls `each` with the number and text of every line.
pub fn for_each_line<E: From<io::Error>>(
    text: &mut Text,
    mut each: impl FnMut(u64, &str) -> Result<(), E>,
) -> Result<(), E> {
    let mut line = String::new();
    for number in 1.. {
        line.clear();
        if text.read_line(&mut line)? == 0 {
            break;
        }
        each(number, line.strip_suffix('\n').unwrap_or(&line))?;
    }
    Ok(())
}
