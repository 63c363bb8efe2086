//! Names for points in a crowd. Each stands at the end of a short upright line from its point, so it cannot
//! be taken for a neighbour's.
//!
//! ```text
//!      ╭ classic
//!  ■   ■ ■ ─ blocked
//!  ╰ fuse
//! ```

use std::ops::Range;

/// A column and a row of a grid of letters.
pub type Spot = (i32, i32);

const LONGEST: i32 = 5;

/// A point that is to be named, and the columns that its name takes.
#[derive(Clone, Copy)]
pub struct Named {
    pub point: Spot,
    pub width: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leader {
    pub point: Spot,
    /// Where the name stands.
    pub row: i32,
    pub columns: Range<i32>,
}

impl Leader {
    pub fn goes_right(&self) -> bool {
        self.columns.start > self.point.0
    }

    /// The cells of the line, up to and with its bend.
    pub fn line(&self) -> Vec<Spot> {
        let (x, y) = self.point;
        if self.row == y {
            // A marker in pixels may reach into the next cell.
            return vec![(if self.goes_right() { x + 2 } else { x - 2 }, y)];
        }
        (y.min(self.row)..=y.max(self.row)).filter(|&row| row != y).map(|row| (x, row)).collect()
    }

    /// Whether a cell is in the name or beside it.
    fn touches(&self, (x, y): Spot) -> bool {
        y == self.row && (self.columns.start - 1..=self.columns.end).contains(&x)
    }

    /// Whether a cell lies anywhere from the point to the end of the name.
    fn covers(&self, (x, y): Spot) -> bool {
        let across = self.columns.start.min(self.point.0)..self.columns.end.max(self.point.0);
        self.touches((x, y)) || self.line().contains(&(x, y)) || (y == self.row && across.contains(&x))
    }

    fn crosses(&self, other: &Self) -> bool {
        // Names with one space between them would read as one.
        let mut name = (other.columns.start - 1..=other.columns.end).map(|x| (x, other.row));
        // Points in one cell may share a line.
        let on_line = |&cell: &Spot| self.point != other.point && self.line().contains(&cell);
        let bends_alike = self.line().last() == other.line().last() && self.row == other.row;
        name.any(|cell| self.touches(cell))
            || other.line().iter().any(|cell| self.touches(*cell) || on_line(cell))
            || bends_alike
    }
}

/// A leader for each point, as far as there is room. Several orders are tried, and the best is kept.
pub fn place(all: &[Named], size: Spot) -> Vec<Option<Leader>> {
    let mut order: Vec<usize> = (0..all.len()).collect();
    order.sort_by_key(|&index| all[index].point);
    let mut trials = Vec::new();
    for _ in 0..2 {
        for _ in 0..all.len() {
            trials.push(place_in_order(all, &order, size));
            order.rotate_left(1);
        }
        order.reverse();
    }
    let cost = |leader: &Option<Leader>| leader.as_ref().map_or(100, |leader| leader.line().len());
    trials.into_iter().min_by_key(|leaders| leaders.iter().map(cost).sum::<usize>()).unwrap_or_default()
}

fn place_in_order(all: &[Named], order: &[usize], (columns, rows): Spot) -> Vec<Option<Leader>> {
    let mut leaders: Vec<Option<Leader>> = vec![None; all.len()];
    for &index in order {
        let is_clear = |leader: &Leader| {
            let is_in_the_way = |other: &Named| other.point != leader.point && leader.covers(other.point);
            let is_inside =
                (0..rows).contains(&leader.row) && leader.columns.start >= 0 && leader.columns.end <= columns;
            is_inside
                && !all.iter().any(is_in_the_way)
                && leaders.iter().flatten().all(|other| !leader.crosses(other) && !other.crosses(leader))
        };
        leaders[index] = choices(all[index]).into_iter().find(is_clear);
    }
    leaders
}

/// The shortest first.
fn choices(Named { point: (x, y), width }: Named) -> Vec<Leader> {
    let mut choices = Vec::new();
    for rise in [0].into_iter().chain((1..=LONGEST).flat_map(|rows| [-rows, rows])) {
        let gap = if rise == 0 { 4 } else { 2 };
        for start in [x + gap, x + 1 - gap - width] {
            choices.push(Leader { point: (x, y), row: y + rise, columns: start..start + width });
        }
    }
    choices
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::sketch::random::mix;

    #[test]
    fn in_a_crowd_nearly_all_are_named_and_nothing_is_drawn_over() {
        let mut unnamed = 0;
        for trial in 0..200 {
            let random = |step: u64, among: u64| (mix(100 * trial + step) % among) as i32;
            let random_one =
                |step| Named { point: (8 + random(step, 24), 7 + random(20 + step, 3)), width: 7 };
            let all: Vec<Named> = (0..7).map(random_one).collect();
            let mut owners: HashMap<Spot, Spot> = all.iter().map(|one| (one.point, one.point)).collect();
            let mut names = Vec::new();
            for leader in place(&all, (48, 13)) {
                let Some(leader) = leader else {
                    unnamed += 1;
                    continue;
                };
                for cell in leader.line() {
                    assert_eq!(*owners.entry(cell).or_insert(leader.point), leader.point);
                }
                names.extend(leader.columns.map(|x| (x, leader.row)));
            }
            for cell in names {
                assert_eq!(owners.insert(cell, cell), None);
            }
        }
        assert!(unnamed < 14, "{unnamed} of 1,400");
    }
}
