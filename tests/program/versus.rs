//! `--versus`: a pinned run is the very run that its flags give alone.

use serde_json::Value;

use crate::Folder;

fn json(line: &str) -> Value {
    let output = Folder::new().pipe(&format!("{line} --format json"), "");
    serde_json::from_str(&output.out).unwrap_or_else(|_| panic!("{}", output.err))
}

#[test]
fn each_pinned_run_equals_that_run_alone() {
    let cases = [
        ("consistency --hashes 256", "hashes=64", "consistency --hashes 64"),
        ("variance --trials 50", "hashes=8,32", "variance --trials 50 --hashes 8,32"),
        ("banding --bands 20 --rows 5", "bands=1;rows=3", "banding --bands 1 --rows 3"),
        ("retrieval --hashes 32", "hashes=", "retrieval"),
    ];
    for (present, versus, alone) in cases {
        let (both, alone) = (json(&format!("{present} --versus {versus}")), json(alone));
        assert_eq!(both["tables"], json(present)["tables"]);
        assert_eq!(both["versus"][0]["parameters"], alone["parameters"]);
        assert_eq!(both["versus"][0]["tables"], alone["tables"]);
    }
}

#[test]
fn every_format_names_the_pinned_run() {
    for format in ["text", "markdown", "csv", "svg"] {
        let output = Folder::new().pipe(&format!("consistency --versus hashes=16 --format {format}"), "");
        assert!(output.out.contains("L = 16"), "{format}: {}", output.out);
    }
}

#[test]
fn a_run_is_named_by_all_that_really_differs() {
    let line = "banding --threshold 0.9 --hashes 64 --seed 1 --versus threshold=;hashes=;seed=;recall=99% --format csv";
    assert!(Folder::new().pipe(line, "").out.contains("\"t = 0.8, L = 128, seed = 2026\""));
}

#[test]
fn a_bad_pin_is_refused_with_its_cause() {
    let four = "seed=1 --versus seed=2 --versus seed=3 --versus seed=4";
    for (versus, cause) in [("64", "is not NAME=VALUE"), ("hashes=0", "out of range"), (four, "at most 3")] {
        let output = Folder::new().pipe(&format!("consistency --versus {versus}"), "");
        assert!(output.status == Some(2) && output.err.contains(cause), "{}", output.err);
    }
}
