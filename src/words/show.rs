//! Numbers for reading. All but [`count`] and [`short_count`] round.

/// `1,234,567`.
pub fn count(count: u64) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `¹²`.
pub fn superscript(number: usize) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    number.to_string().bytes().filter_map(raised).collect()
}

/// `20k` or `5M` where that is exact, and otherwise the digits.
pub fn short_count(number: u64) -> String {
    let units = [(1_000_000_000_000, "T"), (1_000_000_000, "G"), (1_000_000, "M"), (1_000, "k")];
    match units.into_iter().find(|&(unit, _)| number >= unit.max(10_000) && number.is_multiple_of(unit)) {
        Some((unit, suffix)) if number / unit < 1000 => format!("{}{suffix}", number / unit),
        _ => number.to_string(),
    }
}

/// So many significant digits, trailing zeros included; in `e` notation when very large or small.
pub fn significant(value: f64, digits: usize) -> String {
    let scientific = format!("{value:.*e}", digits - 1);
    match scientific.split_once('e').and_then(|(_, exponent)| exponent.parse::<i32>().ok()) {
        _ if value == 0.0 => "0".to_owned(),
        Some(exponent @ -4..=8) => format!("{value:.*}", (digits as i32 - 1 - exponent).max(0) as usize),
        _ => scientific,
    }
}

/// At most so many significant digits: `0.5`, not `0.500`.
pub fn brief(value: f64, digits: usize) -> String {
    let text = significant(value, digits);
    let (mantissa, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
    let mantissa =
        if mantissa.contains('.') { mantissa.trim_end_matches('0').trim_end_matches('.') } else { mantissa };
    format!("{mantissa}{exponent}")
}

/// `1.004%`, or `2.35e-7` where a percentage would be a row of zeros.
pub fn rate(rate: f64) -> String {
    rate_with(rate, significant)
}

/// A rate that is known to be above 0, even if it has underflowed.
pub fn positive_rate(positive: f64) -> String {
    if positive > 0.0 { rate(positive) } else { "< 1e-300".to_owned() }
}

/// A rate without trailing zeros: `1%`.
pub fn brief_rate(rate: f64) -> String {
    rate_with(rate, brief)
}

fn rate_with(rate: f64, digits: fn(f64, usize) -> String) -> String {
    if rate == 0.0 || rate >= 0.999_9e-5 {
        format!("{}%", digits(100.0 * rate, if rate < 0.009_995 { 3 } else { 4 }))
    } else {
        digits(rate, 3)
    }
}

/// `99.8%`, and near the ends two digits of what is left: `99.964%`. It never rounds to all or to none.
pub fn percent(share: f64) -> String {
    let percent = 100.0 * share;
    match percent.min(100.0 - percent) {
        left if left <= 0.0 || left >= 0.1 => format!("{percent:.1}%"),
        left if left < 0.000_1 => (if share < 0.5 { "<0.0001%" } else { ">99.9999%" }).to_owned(),
        left => format!(
            "{}%",
            format!("{percent:.*}", (1.0 - left.log10().floor()) as usize).trim_end_matches('0')
        ),
    }
}

/// Two significant digits: `2,800`.
pub fn rough_count(number: f64) -> String {
    let unit = 10f64.powi(number.max(10.0).log10() as i32 - 1);
    count(((number / unit).round() * unit) as u64)
}

/// Three digits and a suffix: `1.48T`.
pub fn about(number: f64) -> String {
    match amount_and_unit(number, 1000.0, &["", "k", "M", "G", "T"]) {
        _ if number >= 1e15 => brief(number, 3),
        (amount, unit) => amount + unit,
    }
}

/// Decimal units: `512 MB`.
pub fn bytes(bytes: f64) -> String {
    scaled(bytes, 1000.0, &["B", "kB", "MB", "GB", "TB", "PB", "EB"])
}

/// Binary units: `1.14 MiB`.
pub fn binary_bytes(bytes: f64) -> String {
    let (amount, unit) = binary_amount_and_unit(bytes);
    format!("{amount} {unit}")
}

/// `1.14` and `MiB`.
pub fn binary_amount_and_unit(bytes: f64) -> (String, &'static str) {
    amount_and_unit(bytes, 1024.0, &["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"])
}

/// `195 ns`, `1.2 s`.
pub fn nanoseconds(nanoseconds: f64) -> String {
    scaled(nanoseconds, 1000.0, &["ns", "µs", "ms", "s"])
}

fn scaled(value: f64, base: f64, units: &[&'static str]) -> String {
    let (amount, unit) = amount_and_unit(value, base, units);
    format!("{amount} {unit}")
}

fn amount_and_unit(mut value: f64, base: f64, units: &[&'static str]) -> (String, &'static str) {
    let mut unit = 0;
    while value >= base - 0.5 && unit + 1 < units.len() {
        value /= base;
        unit += 1;
    }
    (brief(value, 3), units[unit])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_expected() {
        assert_eq!(
            [count(999), count(1_234_567), short_count(4096), short_count(20_000)],
            ["999", "1,234,567", "4096", "20k"]
        );
        assert_eq!(
            [rate(0.010_039), rate(0.009_662), rate(2.346e-7), brief_rate(0.01)],
            ["1.004%", "0.966%", "2.35e-7", "1%"]
        );
        assert_eq!([bytes(512e6), bytes(999_999.0), binary_bytes(2_097_152.0)], ["512 MB", "1 MB", "2 MiB"]);
        assert_eq!(
            [0.999_644, 0.9999, 1.0 - 1e-9, 1.0, 3.1e-5, 1e-9].map(percent),
            ["99.964%", "99.99%", ">99.9999%", "100.0%", "0.0031%", "<0.0001%"]
        );
        assert_eq!([2808.9, 7.4].map(rough_count), ["2,800", "7"]);
    }
}
