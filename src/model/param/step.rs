//! What the arrow keys do to a value. A step lands on round values, wherever it starts.

use super::kind::{Kind, Number, Step};
use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Previous,
    Next,
}

impl Direction {
    #[must_use]
    pub fn reversed(self) -> Self {
        if self == Self::Next { Self::Previous } else { Self::Next }
    }

    /// The neighbour of `index` among `length` places in a ring.
    pub fn cycle(self, index: usize, length: usize) -> usize {
        match self {
            Self::Next => (index + 1) % length.max(1),
            Self::Previous => (index + length.max(1) - 1) % length.max(1),
        }
    }
}

impl Step {
    fn next(self, from: f64, direction: Direction) -> Option<f64> {
        let near = |scaled: f64| (-2..=2).map(move |offset| scaled.round() as i64 + offset);
        let rungs: Vec<f64> = match self {
            Self::One => near(from).map(|whole| whole as f64).collect(),
            Self::Parts(parts) => {
                near(from * f64::from(parts)).map(|n| n as f64 / f64::from(parts)).collect()
            }
            Self::Doubling | Self::Decades if from == 0.0 => vec![1.0],
            Self::Doubling => near(from.log2()).map(|power| (power as f64).exp2()).collect(),
            // Parsing gives the same 0.002 that typing would.
            Self::Decades => near(from.log10())
                .flat_map(|power| [1, 2, 5].map(|lead| format!("{lead}e{power}").parse().ok()))
                .flatten()
                .collect(),
            Self::Ladder(rungs) => rungs.to_vec(),
        };
        match direction {
            Direction::Next => rungs.into_iter().find(|&rung| rung > from * (1.0 + 1e-9)),
            Direction::Previous => rungs.into_iter().rfind(|&rung| rung < from * (1.0 - 1e-9)),
        }
    }
}

impl Kind {
    /// The next value, unless this is the last. A list steps all its values at once.
    pub fn step(self, value: &Value, direction: Direction) -> Option<Value> {
        match (self, value) {
            (Self::One(number), value) => number.step(value, direction),
            (Self::List(number), Value::List(values)) => values
                .iter()
                .map(|value| number.step(value, direction))
                .collect::<Option<_>>()
                .map(Value::List),
            (Self::Choice(names), Value::Text(name)) => {
                let index = names.iter().position(|other| other == name)?;
                Some(Value::Text(names[direction.cycle(index, names.len())].to_owned()))
            }
            (Self::Switch, Value::Switch(on)) => Some(Value::Switch(!on)),
            _ => None,
        }
    }
}

impl Number {
    fn step(self, value: &Value, direction: Direction) -> Option<Value> {
        let whole = |from: u64, least: u64, most: u64, step: Step| {
            let next = match (step, direction) {
                // A seed may be too large to pass through an `f64`.
                (Step::One, Direction::Next) => from + 1,
                (Step::One, Direction::Previous) => from.checked_sub(1)?,
                _ => step.next(from as f64, direction)? as u64,
            };
            Some(Value::Count(next.clamp(least, most)))
        };
        let next = match (self, value) {
            (Self::Count(least, most, step), &Value::Count(from)) => whole(from, least, most, step)?,
            (Self::Bytes(least, most) | Self::ExactBytes(least, most), &Value::Count(from)) => {
                whole(from, least, most, Step::Doubling)?
            }
            (Self::ExactBytes(..), &Value::Real(from)) => {
                Value::Count(Step::Doubling.next(from, direction)? as u64)
            }
            (
                Self::Share(step) | Self::Similarity(step) | Self::Rate(step) | Self::Positive(_, step),
                &Value::Real(from),
            ) => Value::Real(step.next(from, direction)?),
            _ => return None,
        };
        (next != *value && self.allows(&next)).then_some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(kind: Kind, from: &str, direction: Direction) -> Vec<String> {
        let values = std::iter::successors(kind.read(from).ok(), |value| kind.step(value, direction));
        values.skip(1).take(4).map(|value| kind.typed(&value)).collect()
    }

    #[test]
    fn steps_land_on_round_values_and_stop_at_the_range() {
        assert_eq!(walk(Kind::count(1, 300, Step::Doubling), "100", Direction::Next), ["128", "256", "300"]);
        assert_eq!(walk(Kind::count(0, 300, Step::Decades), "3", Direction::Previous), ["2", "1", "0"]);
        assert_eq!(
            walk(Kind::One(Number::Rate(Step::Decades)), "1%", Direction::Previous),
            ["0.5%", "0.2%", "0.1%", "0.05%"]
        );
        assert_eq!(
            walk(Kind::One(Number::Similarity(Step::Parts(20))), "0.12", Direction::Previous),
            ["0.1", "0.05"]
        );
        assert_eq!(
            walk(Kind::List(Number::Count(1, 64, Step::Doubling)), "4,16", Direction::Next),
            ["8,32", "16,64"]
        );
    }
}
