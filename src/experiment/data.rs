//! The corpus that `--data` names. Loading carries on where a cancelled run left it, so turning a
//! parameter meanwhile loses nothing, and standard input is read only once.

use std::path::Path;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::{Stop, Watch};
use crate::corpus::{
    Corpus, Documents, Input, Origin, Reader, SetRule, Shingling, Signs, Source, Unit, shingle_into,
};
use crate::notation::show;
use crate::param::shared::{BUDGET, DATA, ENCODING, FIELD, ID_FIELD, INPUT, LIMIT, SHINGLE, SIGNS, UNIT};
use crate::param::{Invalid, Settings};
use crate::sketch::set::Sets;

/// A corpus, and a line on what was read.
#[derive(Clone)]
pub struct Loaded {
    pub corpus: Arc<Corpus>,
    pub reading: Option<String>,
}

#[derive(Default)]
pub struct Data {
    file: Option<Loading>,
    standard_input: Option<Loading>,
    reading: u64,
}

impl Data {
    /// Forgets the file if the user has asked for another reading of it since the last call.
    pub fn catch_up(&mut self, reading: u64) {
        if std::mem::replace(&mut self.reading, reading) != reading {
            self.file = None;
        }
    }

    /// The corpus, if the settings name one.
    pub fn load(&mut self, settings: &Settings, watch: &Watch) -> Result<Option<Loaded>, Stop> {
        let source = source(settings)?;
        self.file.take_if(|loading| Some(&loading.reader.source) != source.as_ref());
        let Some(source) = source else { return Ok(None) };
        let slot = if source.path == Path::new("-") { &mut self.standard_input } else { &mut self.file };
        let loading = slot.get_or_insert_with(|| Loading::new(source.clone()));
        if loading.reader.source != source {
            return Err(DATA
                .invalid("standard input can be read only once; start again with the new flags")
                .into());
        }
        let loaded = loading.finish(set_rule(settings), settings.get(&BUDGET), watch);
        if let Err(Stop::Unreadable(_)) = loaded {
            // The user may mend the file and try again.
            self.file = None;
        }
        loaded.map(Some)
    }
}

struct Loading {
    reader: Reader,
    documents: Arc<Documents>,
    rule: SetRule,
    sets: Sets,
    loaded: Option<Loaded>,
}

impl Loading {
    fn new(source: Source) -> Self {
        let (documents, rule, sets) = Default::default();
        Self { reader: Reader::open(source), documents, rule, sets, loaded: None }
    }

    fn finish(&mut self, rule: SetRule, budget: u64, watch: &Watch) -> Result<Loaded, Stop> {
        if self.rule != rule {
            (self.rule, self.sets, self.loaded) = (rule, Sets::default(), None);
        }
        if let Some(loaded) = &self.loaded {
            within_budget(&self.reader, self.documents.bytes() + loaded.corpus.sets.bytes(), budget)?;
            return Ok(loaded.clone());
        }
        // Documents are here already only if the shingles changed or a run was cancelled.
        let first = self.sets.len();
        for batch in watch.batches("shingling", self.documents.len() - first) {
            let batch = batch?;
            shingle_into(&mut self.sets, &self.documents, first + batch.start..first + batch.end, rule);
            within_budget(&self.reader, self.documents.bytes() + self.sets.bytes(), budget)?;
        }
        while let Some(batch) = self.reader.next()? {
            shingle_into(&mut self.sets, &batch, 0..batch.len(), rule);
            Arc::get_mut(&mut self.documents).expect("shared only once all are read").append(&batch);
            within_budget(&self.reader, self.documents.bytes() + self.sets.bytes(), budget)?;
            watch.progress("reading", self.reader.tally.share)?;
        }
        let reading = Some(describe(&self.reader, &self.sets));
        let corpus = Corpus {
            sets: std::mem::take(&mut self.sets),
            origin: Origin::Read(self.documents.clone(), rule),
        };
        Ok(self.loaded.insert(Loaded { corpus: Arc::new(corpus), reading }).clone())
    }
}

pub fn source(settings: &Settings) -> Result<Option<Source>, Invalid> {
    let Some(path) = settings.get(&DATA) else { return Ok(None) };
    let label = settings.get(&ENCODING);
    // Python and iconv spell some names with a hyphen that the web's standard does not know.
    let encoding = [label.clone(), label.replace(['-', '_'], ""), label.replace("-sig", "")]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or_else(|| {
            ENCODING.invalid(format!("“{label}” is no known encoding; try windows-1252, utf-16le or gbk"))
        })?;
    let input = match settings.get(&INPUT).as_str() {
        "lines" => Some(Input::Lines),
        "jsonl" => Some(Input::Json),
        "csv" => Some(Input::Csv),
        _ => None,
    };
    let (field, id_field, limit) = (settings.get(&FIELD), settings.get(&ID_FIELD), settings.get(&LIMIT));
    Ok(Some(Source { path: path.into(), input, field, id_field, encoding, limit }))
}

pub fn set_rule(settings: &Settings) -> SetRule {
    let unit = if settings.get(&UNIT) == "char" { Unit::Char } else { Unit::Word };
    let signs = match settings.get(&SIGNS).as_str() {
        "none" => Signs::None,
        "all" => Signs::All,
        _ => Signs::Symbols,
    };
    SetRule { shingling: Shingling { width: settings.get(&SHINGLE), unit }, signs }
}

pub fn within_budget(reader: &Reader, bytes: u64, budget: u64) -> Result<(), Stop> {
    if bytes <= budget {
        return Ok(());
    }
    Err(Stop::Failed(format!(
        "{} is over --budget {} within its first {}; raise --budget, or read only the first N documents with --limit N",
        reader.source.name(),
        show::binary_bytes(budget as f64),
        show::counted(reader.tally.documents, "document"),
    )))
}

/// `spdx.jsonl.gz: 740 documents, median set 213; skipped 2 without words`.
pub fn describe(reader: &Reader, sets: &Sets) -> String {
    let mut sizes: Vec<usize> = sets.iter().map(<[u64]>::len).filter(|&size| size > 0).collect();
    let middle = sizes.len() / 2;
    let median = if sizes.is_empty() { 0 } else { *sizes.select_nth_unstable(middle).1 };
    let tally = reader.tally;
    let skipped = [
        ((sets.len() - sizes.len()) as u64, "without words"),
        (tally.hidden, "hidden"),
        (tally.binary, "binary"),
        (tally.irregular, "not a plain file"),
    ];
    let skipped: Vec<String> = skipped
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, why)| format!("{} {why}", show::count(*count)))
        .collect();
    format!(
        "{}: {}{}, median set {}, {}",
        reader.source.name(),
        if tally.limited { "first " } else { "" },
        show::counted(tally.documents, "document"),
        show::count(median as u64),
        if skipped.is_empty() {
            "none skipped".to_owned()
        } else {
            format!("skipped {}", skipped.join(", "))
        },
    )
}
