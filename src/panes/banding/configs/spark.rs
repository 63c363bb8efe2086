//! A whole Spark job in Python, which reads the user's own files where Spark can.

use std::path::Path;

use encoding_rs::UTF_8;

use super::config::Config;
use super::template::{fill, fill_rule, quoted};
use crate::corpus::{Dialect, Ids, Input, Naming, Origin, SAMPLE, SetRule, Source, named_format};
use crate::dedup::Plan;
use crate::model::param::Settings;
use crate::panes::common::data::Loaded;
use crate::panes::common::source::source;
use crate::words::text;

const JOB: &str = include_str!("../../../../assets/configs/spark.py");
const READ: &str = include_str!("../../../../assets/configs/spark_read.py");
const NUMBERS: &str = include_str!("../../../../assets/configs/spark_numbers.py");
const TEXTS: &str = include_str!("../../../../assets/configs/spark_texts.py");
const LISTS: &str = include_str!("../../../../assets/configs/spark_lists.py");

pub fn job(plan: &Plan, rule: SetRule, settings: &Settings, loaded: &Loaded) -> Config {
    let corpus = &loaded.corpus;
    let mut source = source(settings).ok().flatten().unwrap_or_else(|| Source::new([SAMPLE]));
    let (input, naming) = match &corpus.origin {
        Origin::Read(.., names) => (input(&source, &names.ids), names.ids.naming()),
        Origin::Generated(_) => (Input::Json, &Naming::Own),
    };
    let mut note = text!("banding-note-spark");
    if source.is_stream() || source.paths.iter().any(|path| path == Path::new(SAMPLE)) {
        source.paths = vec!["PATH/TO/CORPUS".into()];
        note = text!("banding-note-spark-path");
    }
    let dialect = loaded.dialects.first();
    if loaded.dialects.len() > 1 || dialect.is_some_and(|dialect| dialect.header.is_some_and(|line| line > 1))
    {
        note = text!("banding-note-spark-csv", note = note);
    }
    let items = if corpus.holds_lists() { fill(LISTS, &[]) } else { fill_rule(TEXTS, rule) };
    let code = fill(
        JOB,
        &[
            ("THRESHOLD", &format!("{:?}", plan.threshold)),
            ("BANDS", &plan.banding.bands),
            ("ROWS", &plan.banding.rows),
            ("READ", &read(&source, input, dialect, naming)),
            ("ITEMS", &items),
        ],
    );
    Config::code("Spark", plan.banding, code, note)
}

/// The format that the corpus was read in.
fn input(source: &Source, ids: &Ids) -> Input {
    if let Some(input) = source.input {
        return input;
    }
    if ids.is_empty() || source.paths.iter().all(|path| path == Path::new(SAMPLE)) {
        return Input::Json;
    }
    let format_of = |document| named_format(Path::new(ids.place(document).0));
    match (format_of(0), format_of(ids.len() - 1)) {
        (Some(input), Some(_)) => input,
        _ if source.paths.iter().any(|path| path.is_dir()) => Input::Files,
        // Lines have no fields, and only Parquet is known without its extension.
        _ if !source.fields.is_empty() || *ids.naming() == Naming::Own => Input::Parquet,
        _ => Input::Lines,
    }
}

/// The Python that makes a table of ids and contents.
fn read(source: &Source, input: Input, dialect: Option<&Dialect>, naming: &Naming) -> String {
    let paths: Vec<_> = source.paths.iter().map(|path| quoted(&without_wildcards(path))).collect();
    let fields: Vec<_> = match input {
        Input::Lines | Input::Files => vec![quoted("value")],
        _ if source.fields.is_empty() => vec![quoted("text")],
        _ => source.fields.iter().map(|field| quoted(field)).collect(),
    };
    let mut records = records(source, input, dialect);
    let name = match naming {
        _ if input == Input::Files => "F.input_file_name()".to_owned(),
        Naming::Own => format!("field(records, {})", quoted(source.id_field.as_deref().unwrap_or("id"))),
        Naming::Numbers => r#"F.col("_number")"#.to_owned(),
        _ => r#"F.concat_ws(":", "_file", "_number")"#.to_owned(),
    };
    let mut template = READ.to_owned();
    if input != Input::Files && *naming != Naming::Own {
        template = format!("{READ}\n\n{NUMBERS}");
        records += "\n    records = numbered(records)";
    }
    fill(
        &template,
        &[
            ("PATHS", &paths.join(",\n        ")),
            ("RECORDS", &records),
            ("NAME", &name),
            ("FIELDS", &fields.join(", ")),
        ],
    )
}

/// The call of Spark's reader. Left to itself, it would take a broken record for an empty one.
fn records(source: &Source, input: Input, dialect: Option<&Dialect>) -> String {
    let mut options = Vec::new();
    if matches!(input, Input::Json | Input::Csv) {
        options.push(format!("mode={}", quoted(if source.skip_bad { "DROPMALFORMED" } else { "FAILFAST" })));
        if source.encoding != UTF_8 {
            options.push(format!("encoding={}", quoted(source.encoding.name())));
        }
    }
    let has_header = dialect.is_none_or(|dialect| dialect.header.is_some());
    let format = match input {
        Input::Json => "json",
        Input::Parquet => "parquet",
        Input::Lines => "text",
        Input::Files => {
            options.push("wholetext=True".to_owned());
            "text"
        }
        Input::Csv => {
            // A file of one column has commas in its text, so it gets a separator that it lacks.
            let delimiter = dialect.and_then(|dialect| dialect.delimiter).map_or('\u{1f}', char::from);
            options.push(format!("sep={}", quoted(&delimiter.to_string())));
            options.push(format!("header={}", if has_header { "True" } else { "False" }));
            let quotes =
                if dialect.is_none_or(|dialect| dialect.quoted) { r#"escape='"'"# } else { r#"quote="""# };
            options.extend([quotes.to_owned(), "multiLine=True".to_owned()]);
            "csv"
        }
    };
    if source.paths.iter().any(|path| path.is_dir()) {
        options.push("recursiveFileLookup=True".to_owned());
    }
    let mut arguments = vec!["paths".to_owned(), format!("format={}", quoted(format))];
    arguments.extend(options);
    let mut call = format!("spark.read.load(\n        {},\n    )", arguments.join(",\n        "));
    if input == Input::Csv && !has_header {
        call += "\n    numbers = range(1, len(records.columns) + 1)";
        call += "\n    records = records.toDF(*map(str, numbers))";
    }
    call
}

/// Spark takes a path for a pattern.
fn without_wildcards(path: &Path) -> String {
    let mut literal = String::new();
    for c in path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").chars() {
        if r"\*?[]{}".contains(c) {
            literal.push('\\');
        }
        literal.push(c);
    }
    literal
}
