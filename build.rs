//! Joins each language's message files into one, so that a new file needs no line of code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by Cargo"));
    for language in sorted_entries(Path::new(LOCALES))? {
        let mut messages = String::new();
        for file in sorted_entries(&language)? {
            messages.push('\n');
            messages.push_str(&fs::read_to_string(file)?);
        }
        fs::write(out.join(language.file_name().unwrap_or_default()).with_extension("ftl"), messages)?;
    }
    Ok(())
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
