//! The ranges that a chart's axes have had, so that they can hold still while a parameter turns.

use super::figure::Chart;
use crate::words::Text;

#[derive(Clone, Debug, Default)]
pub struct Extent {
    /// Ranges are held only for axes of these names.
    names: [Text; 2],
    /// The least and the greatest value on each axis.
    ends: [Vec<f64>; 2],
}

impl Extent {
    /// Grows to hold this chart too.
    pub fn add(&mut self, chart: &Chart) {
        let values = chart.values(Some(self));
        self.ends = [chart.x.ends(&values[0]), chart.y.ends(&values[1])];
        self.names = [chart.x.name.clone(), chart.y.name.clone()];
    }
}

impl Chart {
    /// All that the x axis and the y axis must hold.
    pub fn values(&self, held: Option<&Extent>) -> [Vec<f64>; 2] {
        let (mut xs, mut ys) = (Vec::new(), Vec::new());
        for series in &self.series {
            let reach = series.shape.width() / 2.0;
            for &(x, y) in &series.points {
                xs.extend([x - reach, x + reach]);
                ys.push(y);
            }
        }
        if let Some(Extent { names: [x_name, y_name], ends: [x_ends, y_ends] }) = held {
            if *x_name == self.x.name {
                xs.extend(x_ends);
            }
            if *y_name == self.y.name {
                ys.extend(y_ends);
            }
        }
        [xs, ys]
    }
}
