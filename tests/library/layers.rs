use std::path::Path;

#[test]
fn each_module_imports_only_from_those_below_it() {
    let map = include_str!("../../src/lib.rs").split("```").nth(1).unwrap();
    let layers: Vec<&str> = map.lines().filter_map(|line| line.split_whitespace().nth(1)).collect();
    assert_eq!(layers.len(), 9);
    for (depth, layer) in layers.iter().enumerate() {
        let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        for file in files.into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
            let code = std::fs::read_to_string(file.path()).unwrap();
            let above = layers[..depth].iter().find(|above| code.contains(&format!("crate::{above}")));
            assert_eq!(above, None, "{}", file.path().display());
        }
    }
}
