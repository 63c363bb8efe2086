//! A hash function as it is written on a blackboard: `3x+1 mod 5`.

use crate::words::{Text, text};

const MOST: usize = 6;
const LARGEST: u64 = 99_999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// As it was typed, without its name.
    pub written: String,
    /// Each with its coefficient and its power of x.
    terms: Vec<(i64, u32)>,
    modulus: u64,
}

impl Function {
    pub fn read_all(typed: &str) -> Result<Vec<Self>, Text> {
        let pieces = typed.split([';', '；', ',', '，']).map(str::trim).filter(|piece| !piece.is_empty());
        let unreadable = |piece| text!("walk-matrix-bad-function", typed = Text::user(piece), most = LARGEST);
        let all: Vec<Self> = pieces
            .map(|piece| Self::read(piece).ok_or_else(|| unreadable(piece)))
            .collect::<Result<_, _>>()?;
        if !(1..=MOST).contains(&all.len()) {
            return Err(text!("walk-matrix-function-count", most = MOST));
        }
        Ok(all)
    }

    fn read(typed: &str) -> Option<Self> {
        let written = typed.rsplit('=').next()?.trim();
        let plain = written.to_lowercase().replace('%', "mod").replace('−', "-").replace('²', "^2");
        let plain: String = plain.split_whitespace().collect();
        let (sum, modulus) = plain.split_once("mod")?;
        // Brackets may enclose the sum or the modulus. Any others would change the meaning.
        let sum = sum.strip_suffix('(').unwrap_or(sum);
        let sum = sum.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(sum);
        let modulus = modulus
            .trim_matches(['(', ')'])
            .parse()
            .ok()
            .filter(|modulus| (1..=LARGEST).contains(modulus))?;
        let sum = sum.replace('-', "+-");
        let terms = sum.strip_prefix('+').unwrap_or(&sum).split('+').map(term).collect::<Option<_>>()?;
        Some(Self { written: written.to_owned(), terms, modulus })
    }

    pub fn of(&self, x: u32) -> u64 {
        let value = |&(coefficient, power): &(i64, u32)| {
            let modulus = i128::from(self.modulus);
            i128::from(coefficient) % modulus * (i128::from(x) % modulus).pow(power)
        };
        self.terms.iter().map(value).sum::<i128>().rem_euclid(self.modulus.into()) as u64
    }
}

/// `7`, `x`, `-3x`, `2*x^2`.
fn term(typed: &str) -> Option<(i64, u32)> {
    let Some((factor, power)) = typed.split_once('x') else { return Some((typed.parse().ok()?, 0)) };
    let coefficient = match factor.trim_end_matches(['*', '·', '×']) {
        "" => 1,
        "-" => -1,
        digits => digits.parse().ok()?,
    };
    let power = if power.is_empty() {
        1
    } else {
        power.strip_prefix('^')?.parse().ok().filter(|&power| power <= 4)?
    };
    Some((coefficient, power))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_read_however_it_is_written() {
        for typed in ["3x+1 mod 5", "h2(x) = (3*x + 1) MOD 5", "1+3X % 5", "3x − 4 (mod 5)", "-2x+1 mod 5"]
        {
            let function = Function::read(typed).expect(typed);
            assert_eq!([0, 1, 2, 3, 4].map(|x| function.of(x)), [1, 4, 2, 0, 3], "{typed}");
        }
        assert_eq!(Function::read("x²+1 mod 7").unwrap().of(4), 3);
        for typed in ["3x+1", "3(x+1) mod 5", "x mod 0", "3y mod 5", "mod 5", "x+ mod 5", "x mod 5 mod 3"] {
            assert_eq!(Function::read(typed), None, "{typed}");
        }
    }
}
