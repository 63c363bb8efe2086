//! The little statistics that the experiments need.

/// The two-sided 95% point of the normal distribution.
pub const Z95: f64 = 1.959_963_984_540_054;

/// A measurement further than this many standard errors from theory is reported as disagreeing.
/// Chance alone gets there once in 16,000 tries, so reseeding all day raises few false alarms.
pub const SURPRISE: f64 = 4.0;

/// Wilson's interval for a share seen in `trials` independent trials, `z` standard errors wide.
/// Unlike share ± z·σ, it stays honest when the share is 0 or 1.
pub fn wilson(share: f64, trials: f64, z: f64) -> (f64, f64) {
    if trials <= 0.0 {
        return (0.0, 1.0);
    }
    let pull = z * z / trials;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let half = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
    (if share > 0.0 { centre - half } else { 0.0 }, if share < 1.0 { centre + half } else { 1.0 })
}

/// The point `z` standard errors out in the gamma distribution of this mean and variance, by the
/// cube-root approximation of Wilson and Hilferty.
pub fn gamma_quantile(mean: f64, variance: f64, z: f64) -> f64 {
    if mean <= 0.0 {
        return 0.0;
    }
    let spread = variance / (9.0 * mean * mean);
    mean * (1.0 - spread + z * spread.sqrt()).max(0.0).powi(3)
}

/// The binomial distribution, as each count that is not negligible with its probability.
/// It grows outwards from the mode, so no factorial is needed and `trials` may be huge.
pub fn binomial(trials: u64, chance: f64) -> Vec<(u64, f64)> {
    const NEGLIGIBLE: f64 = 1e-200;
    if chance <= 0.0 || chance >= 1.0 {
        return vec![(if chance <= 0.0 { 0 } else { trials }, 1.0)];
    }
    let odds = chance / (1.0 - chance);
    let step_up = |count: u64| (trials - count) as f64 / (count + 1) as f64 * odds;
    let mode = (((trials as f64 + 1.0) * chance) as u64).min(trials);
    let below = std::iter::successors(Some((mode, 1.0)), |&(count, weight)| {
        (count > 0 && weight > NEGLIGIBLE).then(|| (count - 1, weight / step_up(count - 1)))
    });
    let above = std::iter::successors(Some((mode, 1.0)), |&(count, weight)| {
        (count < trials && weight > NEGLIGIBLE).then(|| (count + 1, weight * step_up(count)))
    });
    let mut weights: Vec<(u64, f64)> = below.collect();
    weights.reverse();
    weights.extend(above.skip(1));
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    weights.into_iter().map(|(count, weight)| (count, weight / total)).collect()
}

/// The chance that a Poisson count with this mean is at least as far out as `seen`, on its side.
pub fn poisson_tail(mean: f64, seen: u64) -> f64 {
    const MANY: u64 = 1 << 40;
    let as_far = |count: u64| if seen as f64 >= mean { count >= seen } else { count <= seen };
    binomial(MANY, mean / MANY as f64).into_iter().filter(|&(count, _)| as_far(count)).map(|(_, p)| p).sum()
}

/// The middle of some timings, which an interruption of one of them cannot move.
pub fn median(values: &mut [f64]) -> f64 {
    *values.select_nth_unstable_by(values.len() / 2, f64::total_cmp).1
}

/// Mean and spread of whole numbers. The sums are exact, so the order of adding cannot matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    pub count: u64,
    sum: u128,
    squares: u128,
}

impl Moments {
    pub fn add(&mut self, value: u64) {
        self.count += 1;
        self.sum += u128::from(value);
        self.squares += u128::from(value).pow(2);
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// The population standard deviation, as NumPy's `std` gives it.
    pub fn std(&self) -> f64 {
        ((self.squares * u128::from(self.count) - self.sum.pow(2)) as f64).sqrt() / self.count.max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_matches_newcombes_examples() {
        // Newcombe 1998, "Two-sided confidence intervals for the single proportion", method 3.
        for (hits, trials, low, high) in [(81.0, 263.0, 0.2553, 0.3662), (0.0, 20.0, 0.0, 0.1611)] {
            let interval = wilson(hits / trials, trials, Z95);
            assert!((interval.0 - low).abs() < 5e-5 && (interval.1 - high).abs() < 5e-5, "{interval:?}");
        }
    }

    #[test]
    fn gamma_quantiles_match_the_table_of_chi_squared() {
        // With 20 degrees of freedom, the 2.5% and 97.5% points are 9.591 and 34.170.
        assert!((gamma_quantile(20.0, 40.0, -Z95) - 9.591).abs() < 0.02);
        assert!((gamma_quantile(20.0, 40.0, Z95) - 34.170).abs() < 0.02);
    }

    #[test]
    fn binomial_is_pascals_triangle() {
        let sixteenths: Vec<f64> =
            binomial(4, 0.5).iter().map(|(_, p)| (p * 16.0 * 1e9).round() / 1e9).collect();
        assert_eq!(sixteenths, [1.0, 4.0, 6.0, 4.0, 1.0]);
    }

    #[test]
    fn poisson_tails_match_their_closed_forms() {
        assert!((poisson_tail(3.0, 0) - (-3.0f64).exp()).abs() < 1e-9);
        assert!((poisson_tail(0.01, 1) + (-0.01f64).exp_m1()).abs() < 1e-9);
    }
}
