//! How each kind works, with this case's numbers in its formula.

use super::kinds::{Contest, Entrant};
use crate::model::outcome::Paragraph;
use crate::sketch::filter::Kind;
use crate::words::{Text, show, text};

pub fn paragraphs(contest: &Contest) -> Vec<Paragraph> {
    let mut paragraphs = vec![Paragraph::prose(text!("filters-explain-bloom"))];
    let mut add = |kind, prose: Text| {
        paragraphs.push(Paragraph::prose(prose));
        if let Some(entrant) = contest.entrant(kind).filter(|_| contest.entries > 0) {
            paragraphs.push(bits_formula(entrant));
        }
    };
    add(Kind::Cuckoo, text!("filters-explain-cuckoo"));
    add(Kind::Fuse, text!("filters-explain-fuse"));
    add(Kind::Ribbon, text!("filters-explain-ribbon"));
    paragraphs
}

fn bits_formula(entrant: &Entrant) -> Paragraph {
    let width = entrant.design.cell_bits();
    let cells = entrant.bits_per_entry() / f64::from(width);
    Paragraph::Formula(vec![
        text!("filters-bits-axis"),
        text!("filters-width-times-cells"),
        format!("{width} · {cells:.3}").into(),
        show::brief(entrant.bits_per_entry(), 3).into(),
    ])
}
