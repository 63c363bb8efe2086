//! Typed numbers. Each reader takes the usual spellings and refuses what could mean two things.

use super::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NotA(Quantity),
    Negative,
    /// `0,5`.
    UnclearComma,
    /// `1.000`.
    UnclearPoint,
    NotWhole,
    TooLarge,
    DividesByZero,
    /// `8 Mb`.
    BitsOrBytes,
    /// `8M`, as a size.
    HalfAUnit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Count,
    Real,
    Rate,
    Size,
}

impl Unreadable {
    pub fn text(self, typed: &str) -> Text {
        let typed = Text::user(typed.trim());
        match self {
            Self::NotA(Quantity::Count) => text!("typed-not-a-count", typed = typed),
            Self::NotA(Quantity::Real) => text!("typed-not-a-number", typed = typed),
            Self::NotA(Quantity::Rate) => text!("typed-not-a-rate", typed = typed),
            Self::NotA(Quantity::Size) => text!("typed-not-a-size", typed = typed),
            Self::Negative => text!("typed-negative", typed = typed),
            Self::UnclearComma => text!("typed-unclear-comma", typed = typed),
            Self::UnclearPoint => text!("typed-unclear-point", typed = typed),
            Self::NotWhole => text!("typed-not-whole", typed = typed),
            Self::TooLarge => text!("typed-too-large", typed = typed),
            Self::DividesByZero => text!("typed-divides-by-zero", typed = typed),
            Self::BitsOrBytes => text!("typed-bits-or-bytes", typed = typed),
            Self::HalfAUnit => text!("typed-half-a-unit", typed = typed),
        }
    }
}

/// A count: `1000000`, `1,000,000`, `1_000_000`, `1e6` or `1M`.
pub fn count(text: &str) -> Result<u64, Unreadable> {
    let (number, suffix) = split_unit(text);
    let zeros = match suffix.to_ascii_lowercase().as_str() {
        "" => 0,
        "k" | "thousand" => 3,
        "m" | "million" => 6,
        "g" | "b" | "billion" => 9,
        "t" | "trillion" => 12,
        _ => return Err(Unreadable::NotA(Quantity::Count)),
    };
    let decimal = Decimal::read(number, Quantity::Count)?;
    let is_like_thousands = |(_, rest): (&str, &str)| rest.len() == 3 && !rest.contains(['e', 'E']);
    if zeros == 0 && number.split_once('.').is_some_and(is_like_thousands) {
        return Err(Unreadable::UnclearPoint);
    }
    match decimal.times(10u128.pow(zeros)) {
        Some((whole, true)) => Ok(whole),
        Some(_) => Err(Unreadable::NotWhole),
        None => Err(Unreadable::TooLarge),
    }
}

/// A plain real number: `9.6` or `1e3`.
pub fn real(text: &str) -> Result<f64, Unreadable> {
    Ok(Decimal::read(text.trim(), Quantity::Real)?.real(0))
}

/// A rate or share: `0.01`, `1%`, `1e-2`, `1/100` or `1 in 100`.
pub fn rate(text: &str) -> Result<f64, Unreadable> {
    let lower = text.trim().to_lowercase();
    let decimal = |part: &str| Decimal::read(part.trim(), Quantity::Rate);
    if let Some((part, whole)) = lower.split_once('/').or_else(|| lower.split_once(" in ")) {
        let whole = denominator(whole)?;
        if whole == 0.0 {
            return Err(Unreadable::DividesByZero);
        }
        return Ok(decimal(part)?.real(0) / whole);
    }
    match lower.strip_suffix('%') {
        // Moving the point, unlike dividing by 100, gives exactly the number that 0.001 does.
        Some(percent) => Ok(decimal(percent)?.real(-2)),
        None => Ok(decimal(&lower)?.real(0)),
    }
}

/// A count, or a fraction as in `1 in 2.5`, unless that is the doubtful `1.000`.
fn denominator(text: &str) -> Result<f64, Unreadable> {
    let why = match count(text) {
        Ok(whole) => return Ok(whole as f64),
        Err(why) => why,
    };
    let decimal = Decimal::read(text.trim(), Quantity::Rate)?;
    if decimal.exponent == -3 { Err(why) } else { Ok(decimal.real(0)) }
}

/// A size in bytes: `4096`, `512MB` or `1.5 GiB`. A fraction of a byte is dropped.
pub fn bytes(text: &str) -> Result<u64, Unreadable> {
    Ok(bytes_and_bits(text)?.0)
}

/// A size as its whole bytes and the bits left over, which only a size typed in bits has.
pub fn bytes_and_bits(text: &str) -> Result<(u64, u64), Unreadable> {
    let (number, unit) = split_unit(text);
    let decimal = Decimal::read(number, Quantity::Size)?;
    let lower = unit.to_ascii_lowercase();
    let power = lower.chars().next().and_then(|prefix| "kmgtpe".find(prefix)).map_or(0, |at| at as u32 + 1);
    let (base, per_byte): (u128, u64) = match &lower[usize::from(power > 0)..] {
        "b" | "ib" if unit.ends_with('b') && unit != lower || unit == "b" => {
            return Err(Unreadable::BitsOrBytes);
        }
        "" | "i" if power > 0 => return Err(Unreadable::HalfAUnit),
        "" | "b" | "byte" | "bytes" => (1000, 1),
        "ib" => (1024, 1),
        "bit" | "bits" => (1000, 8),
        "ibit" | "ibits" => (1024, 8),
        _ => return Err(Unreadable::NotA(Quantity::Size)),
    };
    let (amount, _) = decimal.times(base.pow(power)).ok_or(Unreadable::TooLarge)?;
    Ok((amount / per_byte, amount % per_byte))
}

fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    (number.trim_end(), &text[number.len()..])
}

/// A number held as its digits, so that counts beyond 2⁵³ stay exact.
struct Decimal {
    digits: String,
    exponent: i64,
}

impl Decimal {
    fn read(text: &str, wanted: Quantity) -> Result<Self, Unreadable> {
        if text.starts_with(['-', '−']) {
            return Err(Unreadable::Negative);
        }
        let text = text.strip_prefix('+').unwrap_or(text);
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i32 = exponent.parse().map_err(|_| Unreadable::NotA(wanted))?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits: String =
            whole.chars().filter(|c| ![',', '_'].contains(c)).chain(fraction.chars()).collect();
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(if fraction.contains(',') {
                Unreadable::UnclearComma
            } else {
                Unreadable::NotA(wanted)
            });
        }
        if let Some((head, groups)) = whole.split_once(',') {
            let thousands = (1..=3).contains(&head.len()) && groups.split(',').all(|group| group.len() == 3);
            if !thousands || head.starts_with('0') {
                return Err(Unreadable::UnclearComma);
            }
        }
        Ok(Self { digits, exponent: i64::from(exponent) - fraction.len() as i64 })
    }

    fn real(&self, shift: i64) -> f64 {
        format!("{}e{}", self.digits, self.exponent + shift).parse().expect("digits and an exponent")
    }

    /// The whole part of the product, and whether that is all of it.
    fn times(&self, factor: u128) -> Option<(u64, bool)> {
        let product = self.digits.parse::<u128>().ok()?.checked_mul(factor)?;
        let scale =
            u32::try_from(self.exponent.unsigned_abs()).ok().and_then(|zeros| 10u128.checked_pow(zeros));
        let (whole, rest) = match (self.exponent >= 0, scale) {
            (true, scale) => (product.checked_mul(scale?)?, 0),
            (false, Some(scale)) => (product / scale, product % scale),
            (false, None) => (0, product),
        };
        Some((whole.try_into().ok()?, rest == 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_spellings_agree() {
        for text in
            ["1000000", "1,000,000", "1_000_000", "1e6", "1M", " 1 m ", "1000k", "0.001B", "1 million"]
        {
            assert_eq!(count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(count("9007199254740993"), Ok((1 << 53) + 1));
        for text in ["0.001", "0.1%", "0.1 %", "1e-3", "1/1000", "1 in 1,000", "1 IN 1k", ".001"] {
            assert_eq!(rate(text), Ok(0.001), "{text}");
        }
        let sizes = [
            ("512MB", 512_000_000),
            ("1.5 GiB", 3 << 29),
            ("2gib", 2 << 30),
            ("8 Mbit", 1_000_000),
            ("64", 64),
        ];
        for (text, expected) in sizes {
            assert_eq!(bytes(text), Ok(expected), "{text}");
        }
        assert_eq!([bytes_and_bits("100 bits"), bytes_and_bits("1.1 KiB")], [Ok((12, 4)), Ok((1126, 0))]);
    }

    #[test]
    fn doubt_is_refused_with_its_reason() {
        let refusals = [
            (count("1.000").err(), Unreadable::UnclearPoint),
            (count("1,00").err(), Unreadable::UnclearComma),
            (count("1.5").err(), Unreadable::NotWhole),
            (count("-3").err(), Unreadable::Negative),
            (count("1e30").err(), Unreadable::TooLarge),
            (count("NaN").err(), Unreadable::NotA(Quantity::Count)),
            (rate("0,5").err(), Unreadable::UnclearComma),
            (rate("0,001").err(), Unreadable::UnclearComma),
            (rate("1 in 1.000").err(), Unreadable::UnclearPoint),
            (rate("1/0").err(), Unreadable::DividesByZero),
            (rate("1/x").err(), Unreadable::NotA(Quantity::Rate)),
            (real("inf").err(), Unreadable::NotA(Quantity::Real)),
            (bytes("8 Mb").err(), Unreadable::BitsOrBytes),
            (bytes("8M").err(), Unreadable::HalfAUnit),
        ];
        for (refusal, reason) in refusals {
            assert_eq!(refusal, Some(reason));
        }
    }
}
