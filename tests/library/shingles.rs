use sketchscope::corpus::{SetRule, Shingler, Shingling, Signs, Unit};
use sketchscope::sketch::set::shared;

type Case = (usize, String, String, usize, usize, usize);

#[test]
fn sets_equal_those_of_the_python_definition_in_any_script() {
    let lines: Vec<&str> = include_str!("../data/shingles.jsonl").lines().collect();
    assert_eq!(lines.len(), 24);
    for line in lines {
        let (a, b, cases): (String, String, Vec<Case>) = serde_json::from_str(line).unwrap();
        for (width, unit, signs, size_a, size_b, both) in cases {
            let unit = if unit == "char" { Unit::Char } else { Unit::Word };
            let signs = match signs.as_str() {
                "none" => Signs::None,
                "all" => Signs::All,
                _ => Signs::Symbols,
            };
            let mut shingler = Shingler::with_rule(SetRule { shingling: Shingling { width, unit }, signs });
            let [set_a, set_b] = [&a, &b].map(|text| shingler.set(text).to_vec());
            assert_eq!(
                (set_a.len(), set_b.len(), shared(&set_a, &set_b)),
                (size_a, size_b, both),
                "{a:?} by {width} {unit:?} with {signs:?}"
            );
        }
    }
}

#[test]
fn a_word_is_the_same_wherever_it_falls_and_whichever_path_reads_it() {
    let mut shingler = Shingler::new(Shingling { width: 1, unit: Unit::Word });
    for length in [1, 8, 15, 16, 17, 63, 64, 65, 200] {
        let word = "w".repeat(length);
        let alone = shingler.set(&word).to_vec();
        for shift in 0..130 {
            for filler in [".", "…"] {
                assert_eq!(shingler.set(&format!("{}{word}", filler.repeat(shift))), alone);
            }
        }
    }
}
