//! From the settings to the source that they describe.

use encoding_rs::Encoding;

use crate::corpus::Source;
use crate::model::param::shared::{
    DATA, DELIMITER, ENCODING, FIELD, HEADER, ID_FIELD, INPUT, LIMIT, QUOTING, SKIP_BAD,
};
use crate::model::param::{Invalid, Settings};
use crate::words::{Text, text};

pub fn source(settings: &Settings) -> Result<Option<Source>, Invalid> {
    let Some(paths) = settings.get(&DATA) else { return Ok(None) };
    Ok(Some(Source {
        input: settings.get(&INPUT).0,
        fields: if settings.has(&FIELD.spec) { settings.get(&FIELD) } else { Vec::new() },
        id_field: settings.get(&ID_FIELD),
        header: settings.get(&HEADER).0,
        delimiter: settings.get(&DELIMITER).as_deref().map(delimiter).transpose()?,
        quoting: settings.get(&QUOTING).0,
        encoding: encoding(&settings.get(&ENCODING))?,
        skip_bad: settings.get(&SKIP_BAD),
        limit: settings.get(&LIMIT),
        ..Source::new(paths)
    }))
}

fn delimiter(typed: &str) -> Result<u8, Invalid> {
    match typed.as_bytes() {
        b"tab" | br"\t" => Ok(b'\t'),
        b"space" => Ok(b' '),
        &[byte] if !b"\"\n\r".contains(&byte) => Ok(byte),
        _ => Err(DELIMITER.invalid(text!("source-bad-delimiter", typed = Text::user(typed)))),
    }
}

fn encoding(name: &str) -> Result<&'static Encoding, Invalid> {
    let label = match name {
        // Python's names, which the web's standard lacks.
        "latin-1" => "latin1",
        "utf-8-sig" => "utf-8",
        label => label,
    };
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| ENCODING.invalid(text!("source-bad-encoding", name = Text::user(name))))
}
