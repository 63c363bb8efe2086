//! One pass over the rows of a characteristic matrix, which leaves the signature matrix.

use super::function::Function;
use super::sets::Element;

#[derive(Clone, Debug)]
pub struct Scan {
    /// At least one.
    pub rows: Vec<Element>,
    pub functions: Vec<Function>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Matrix,
    Functions,
    Row(usize),
    Estimates,
}

pub struct SetPair {
    pub sets: [usize; 2],
    pub shared: usize,
    pub union: usize,
    pub matches: usize,
}

/// Two rows to which a function gives one value.
pub struct Collision {
    pub function: usize,
    pub rows: [u32; 2],
    pub value: u64,
}

impl Scan {
    pub fn sets(&self) -> usize {
        self.rows[0].within.len()
    }

    pub fn stage_at(&self, step: usize) -> Stage {
        match step {
            0 => Stage::Matrix,
            1 => Stage::Functions,
            _ if step - 2 < self.rows.len() => Stage::Row(step - 2),
            _ => Stage::Estimates,
        }
    }

    pub fn rows_seen(&self, stage: Stage) -> usize {
        match stage {
            Stage::Matrix | Stage::Functions => 0,
            Stage::Row(row) => row + 1,
            Stage::Estimates => self.rows.len(),
        }
    }

    /// The least value in the first rows. `None` is ∞.
    pub fn minimum(&self, function: usize, set: usize, rows: usize) -> Option<u64> {
        let members = self.rows[..rows].iter().filter(|row| row.within[set]);
        members.map(|row| self.functions[function].of(row.number)).min()
    }

    pub fn falls_at(&self, function: usize, set: usize, row: usize) -> bool {
        self.minimum(function, set, row + 1) != self.minimum(function, set, row)
    }

    pub fn pairs(&self) -> Vec<SetPair> {
        let all = self.rows.len();
        let pair = |a: usize, b: usize| SetPair {
            sets: [a, b],
            shared: self.rows.iter().filter(|row| row.within[a] && row.within[b]).count(),
            union: self.rows.iter().filter(|row| row.within[a] || row.within[b]).count(),
            matches: (0..self.functions.len())
                .filter(|&h| self.minimum(h, a, all) == self.minimum(h, b, all))
                .count(),
        };
        (0..self.sets()).flat_map(|a| (a + 1..self.sets()).map(move |b| pair(a, b))).collect()
    }

    /// The first collision of each function that is no permutation of the rows.
    pub fn collisions(&self) -> Vec<Collision> {
        let first = |(index, function): (usize, &Function)| {
            self.rows.iter().enumerate().find_map(|(place, row)| {
                let value = function.of(row.number);
                let earlier = self.rows[..place].iter().find(|other| function.of(other.number) == value)?;
                Some(Collision { function: index, rows: [earlier.number, row.number], value })
            })
        };
        self.functions.iter().enumerate().filter_map(first).collect()
    }
}

pub fn set_name(set: usize) -> String {
    format!("S{}", set + 1)
}

pub fn function_name(function: usize) -> String {
    format!("h{}", function + 1)
}
