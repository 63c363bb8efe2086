//! Typed sets, as the rows of a characteristic matrix.

use std::collections::BTreeSet;

use crate::words::{Text, text};

const MOST_SETS: usize = 6;
const MOST_ROWS: usize = 64;
const COMMAS: [char; 3] = [',', '，', '、'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    /// The x that the functions are given.
    pub number: u32,
    /// Empty if the number itself was typed.
    pub name: String,
    /// Whether each set has it.
    pub within: Vec<bool>,
}

/// `0,3; 2`, or `{0, 3}, {2}`. Numbers are their own rows, and names are numbered in their order.
pub fn read(typed: &str) -> Result<Vec<Element>, Text> {
    let typed = typed.to_lowercase();
    let pieces: Vec<&str> = if typed.contains('{') {
        typed.split('{').skip(1).map(|piece| piece.split('}').next().unwrap_or(piece)).collect()
    } else {
        typed.split([';', '；']).filter(|piece| !piece.trim().is_empty()).collect()
    };
    // Where there are commas, a name may have spaces in it.
    let has_long_names =
        typed.contains(COMMAS) && pieces.iter().any(|piece| piece.contains(char::is_alphabetic));
    let is_gap = |c: char| COMMAS.contains(&c) || (c.is_whitespace() && !has_long_names);
    let sets: Vec<Vec<&str>> = pieces
        .iter()
        .map(|piece| piece.split(is_gap).map(str::trim).filter(|item| !item.is_empty()).collect())
        .collect();
    if !(1..=MOST_SETS).contains(&sets.len()) || sets.iter().any(Vec::is_empty) {
        return Err(text!("walk-matrix-set-count", most = MOST_SETS));
    }

    let numbers =
        |set: &Vec<&str>| set.iter().map(|item| item.parse().ok()).collect::<Option<BTreeSet<u32>>>();
    let elements = match sets.iter().map(numbers).collect::<Option<Vec<_>>>() {
        Some(sets) => numbered(&sets),
        None => named(&sets),
    };
    if elements.len() > MOST_ROWS {
        return Err(text!("walk-matrix-row-count", most = MOST_ROWS));
    }
    Ok(elements)
}

/// Every number from 0 has a row, unless that would be too many.
fn numbered(sets: &[BTreeSet<u32>]) -> Vec<Element> {
    let mut rows: BTreeSet<u32> = sets.iter().flatten().copied().collect();
    if let Some(&last) = rows.last().filter(|&&last| last < MOST_ROWS as u32) {
        rows.extend(0..last);
    }
    let element = |number| Element {
        number,
        name: String::new(),
        within: sets.iter().map(|set| set.contains(&number)).collect(),
    };
    rows.into_iter().map(element).collect()
}

fn named(sets: &[Vec<&str>]) -> Vec<Element> {
    let names: BTreeSet<&str> = sets.iter().flatten().copied().collect();
    let element = |(name, number): (&str, u32)| Element {
        number,
        name: name.to_owned(),
        within: sets.iter().map(|set| set.contains(&name)).collect(),
    };
    names.into_iter().zip(0..).map(element).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_are_read_however_they_are_written() {
        let plain = read("0,3; 2").unwrap();
        assert_eq!(
            plain.iter().map(|row| row.within.clone()).collect::<Vec<_>>(),
            [[true, false], [false, false], [false, true], [true, false]]
        );
        for typed in ["{0, 3}, {2}", "S1 = {3,0,3} S2 = {2}", " 0 3;2; ", "0，3；2"] {
            assert_eq!(read(typed).unwrap(), plain, "{typed}");
        }
        assert_eq!(
            read("B,a; b").unwrap()[1],
            Element { number: 1, name: "b".into(), within: vec![true, true] }
        );
        assert_eq!(read("New York, Paris; New Delhi, Paris").unwrap().len(), 3);
        assert!(read("{}, {1}").is_err() && read("1;2;3;4;5;6;7").is_err());
    }
}
