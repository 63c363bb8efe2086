//! A window that slides over a file's text, and knows its line. A parser looks at what lies ahead,
//! asks for more until that holds a whole record, and then advances past it.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use super::error::{Cause, Fault};

/// The most bytes in one record.
pub const RECORD_LIMIT: usize = 64 << 20;

const CHUNK: usize = 128 << 10;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Text {
    bytes: Box<dyn Read>,
    decoder: Decoder,
    chunk: Vec<u8>,
    window: String,
    /// Where in the window the text ahead starts.
    start: usize,
    invalid: VecDeque<Invalid>,
    offset: u64,
    position: Position,
    /// How the bytes ended. An error waits here until the good text before it has been read.
    end: Option<io::Result<()>>,
}

/// Invalid bytes, for which U+FFFD stands in. They spoil only their own record.
struct Invalid {
    /// Where in the window.
    place: usize,
    length: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// From 1.
    pub line: u64,
    /// The bytes before it on its line.
    pub column: usize,
    after_return: bool,
}

impl Position {
    #[inline]
    fn pass(&mut self, byte: u8) {
        self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_return));
        self.column = if matches!(byte, b'\n' | b'\r') { 0 } else { self.column + 1 };
        self.after_return = byte == b'\r';
    }
}

impl Text {
    pub fn new(bytes: Box<dyn Read>, encoding: &'static Encoding) -> Self {
        Self {
            bytes,
            decoder: encoding.new_decoder_with_bom_removal(),
            chunk: Vec::with_capacity(CHUNK),
            window: String::new(),
            start: 0,
            invalid: VecDeque::new(),
            offset: 0,
            position: Position { line: 1, column: 0, after_return: false },
            end: None,
        }
    }

    #[inline]
    pub fn ahead(&self) -> &str {
        &self.window[self.start..]
    }

    /// The last bytes that were passed. They are in view until the window is extended.
    pub fn behind(&self, length: usize) -> &str {
        &self.window[self.start - length..self.start]
    }

    /// Where the text ahead starts. In UTF-8 that is its place among the file's own bytes, and in
    /// another encoding its place in the decoded text.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    pub fn line(&self) -> u64 {
        self.position.line
    }

    /// The bytes before the text ahead on its line.
    pub fn column(&self) -> usize {
        self.position.column
    }

    /// Whether what lies ahead is all that is left.
    pub fn is_whole(&self) -> bool {
        matches!(self.end, Some(Ok(())))
    }

    /// Doubles what lies ahead, so that looking through it again and again takes linear time.
    /// It refuses to pass `limit`, so no parser can swallow a file that is one endless record.
    pub fn extend(&mut self, limit: usize) -> Result<(), Fault> {
        let length = self.ahead().len();
        if let Some(Err(error)) = &self.end {
            return Err(Cause::Damaged(error.to_string()).on_line(self.position_at(length).line));
        }
        if length > limit {
            return Err(Cause::TooLarge(limit).on_line(self.line()));
        }
        self.window.drain(..self.start);
        for invalid in &mut self.invalid {
            invalid.place -= self.start;
        }
        self.start = 0;
        while self.end.is_none() && self.window.len() <= limit.min(2 * length) {
            self.decode_more();
        }
        Ok(())
    }

    pub fn decode_more(&mut self) {
        match self.read_chunk() {
            Ok(CHUNK) => {}
            ended => self.end = Some(ended.map(|_| ())),
        }
        let is_last = self.is_whole();
        let mut bytes = self.chunk.as_slice();
        let is_first = self.offset == 0 && self.window.is_empty();
        if is_first && self.decoder.encoding() == UTF_8 && bytes.starts_with(BYTE_ORDER_MARK) {
            self.offset = BYTE_ORDER_MARK.len() as u64;
        }
        let mut aside = String::new();
        loop {
            self.window.reserve(bytes.len() + 16);
            // The decoder touches all the room that it is given, each time, so a huge window is kept from it.
            let (result, read) = if self.window.capacity() - self.window.len() > 8 * CHUNK {
                aside.clear();
                aside.reserve(bytes.len() + 16);
                let done = self.decoder.decode_to_string_without_replacement(bytes, &mut aside, is_last);
                self.window.push_str(&aside);
                done
            } else {
                self.decoder.decode_to_string_without_replacement(bytes, &mut self.window, is_last)
            };
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(length, _) => {
                    self.invalid.push_back(Invalid { place: self.window.len(), length });
                    self.window.push(char::REPLACEMENT_CHARACTER);
                }
            }
        }
    }

    /// The chunk ends up short only at the end of the bytes, or at an error.
    fn read_chunk(&mut self) -> io::Result<usize> {
        if self.chunk.is_empty() {
            // This takes several calls, but spares a small file the clearing of a whole chunk.
            return self.bytes.by_ref().take(CHUNK as u64).read_to_end(&mut self.chunk);
        }
        let mut filled = 0;
        while filled < self.chunk.len() {
            match self.bytes.read(&mut self.chunk[filled..]) {
                Ok(0) => self.chunk.truncate(filled),
                Ok(count) => filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.chunk.truncate(filled);
                    return Err(error);
                }
            }
        }
        Ok(filled)
    }

    /// Fails if the next `length` bytes were not validly encoded.
    #[inline]
    pub fn check(&self, length: usize) -> Result<(), Fault> {
        match self.invalid.front().map(|invalid| invalid.place - self.start) {
            Some(offset) if offset < length => {
                Err(Cause::Encoding(self.decoder.encoding().name()).on_line(self.position_at(offset).line))
            }
            _ => Ok(()),
        }
    }

    pub fn advance(&mut self, length: usize) {
        self.position = self.position_at(length);
        self.move_start(length);
    }

    /// Advances past text that is not empty, and has no line end.
    #[inline]
    pub fn advance_within_line(&mut self, length: usize) {
        self.position.column += length;
        self.position.after_return = false;
        self.move_start(length);
    }

    /// Advances by what [`line_length`](Self::line_length) gave, without looking through it again.
    #[inline]
    pub fn advance_line(&mut self, length: usize) {
        let unended = length.saturating_sub("\r\n".len());
        if unended > 0 {
            self.position.column += unended;
            self.position.after_return = false;
        }
        for &byte in &self.window.as_bytes()[self.start + unended..self.start + length] {
            self.position.pass(byte);
        }
        self.move_start(length);
    }

    #[inline]
    fn move_start(&mut self, length: usize) {
        self.start += length;
        self.offset += length as u64;
        while let Some(invalid) = self.invalid.pop_front_if(|invalid| invalid.place < self.start) {
            if self.decoder.encoding() == UTF_8 {
                self.offset -= char::REPLACEMENT_CHARACTER.len_utf8() as u64 - u64::from(invalid.length);
            }
        }
    }

    /// The position so many bytes ahead. A line ends in LF, CRLF or CR.
    pub fn position_at(&self, offset: usize) -> Position {
        let passed = &self.ahead().as_bytes()[..offset];
        let mut position = self.position;
        position.column += offset;
        for at in memchr::memchr2_iter(b'\n', b'\r', passed) {
            let after_return = if at == 0 { self.position.after_return } else { passed[at - 1] == b'\r' };
            position.line += u64::from(passed[at] == b'\r' || !after_return);
            position.column = offset - at - 1;
        }
        if let Some(&last) = passed.last() {
            position.after_return = last == b'\r';
        }
        position
    }

    /// Advances past all such characters, and gives the first byte of the next one.
    #[inline]
    pub fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) -> Result<Option<u8>, Fault> {
        loop {
            let ahead = &self.window[self.start..];
            let length = ahead.len() - ahead.trim_start_matches(&is_skipped).len();
            for &byte in &ahead.as_bytes()[..length] {
                self.position.pass(byte);
            }
            self.move_start(length);
            if !self.ahead().is_empty() || self.is_whole() {
                return Ok(self.ahead().bytes().next());
            }
            self.extend(RECORD_LIMIT)?;
        }
    }

    /// Brings the rest of the line into view, and gives its length with its end. That is 0 only
    /// when no text is left.
    #[inline]
    pub fn line_length(&mut self) -> Result<usize, Fault> {
        loop {
            let ahead = self.ahead().as_bytes();
            match memchr::memchr2(b'\n', b'\r', ahead) {
                Some(at) if ahead[at..].starts_with(b"\r\n") => return Ok(at + 2),
                Some(at) if at + 1 < ahead.len() || ahead[at] == b'\n' => return Ok(at + 1),
                _ if self.is_whole() => return Ok(ahead.len()),
                _ => self.extend(RECORD_LIMIT)?,
            }
        }
    }

    pub fn skip_line(&mut self) -> Result<(), Fault> {
        let length = self.line_length()?;
        self.advance_line(length);
        Ok(())
    }

    /// Overwrites some of what lies ahead with as many other bytes, so that no position moves.
    pub fn overwrite(&mut self, offset: usize, with: &str) {
        let from = self.start + offset;
        self.window.replace_range(from..from + with.len(), with);
    }
}
