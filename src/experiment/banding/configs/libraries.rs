//! Python libraries that find candidates, which our code then checks exactly.

use super::Config;
use crate::corpus::{SetRule, Shingling, Signs, Unit};
use crate::experiment::banding::plan::Plan;
use crate::sketch::banding::Banding;
use crate::sketch::minhash::theory_std;

const READY: &str = "call pairs(texts); it needs the regex package";

pub fn datasketch(plan: &Plan, rule: SetRule) -> Config {
    let banding = Banding { bands: plan.banding.bands.max(2), ..plan.banding };
    let (Banding { bands, rows }, hashes, threshold) =
        (banding, plan.hashes.max(banding.hashes()), plan.threshold);
    let code = format!(
        "from datasketch import MinHash, MinHashLSH

def candidates(texts, sets):
    # params is (bands, rows)
    lsh = MinHashLSH(threshold={threshold:?}, num_perm={hashes}, params=({bands}, {rows}))
    for b, items in sets.items():
        sketch = MinHash(num_perm={hashes})
        sketch.update_batch([item.encode() for item in items])
        yield from ((a, b) for a in lsh.query(sketch))
        lsh.insert(b, sketch)"
    );
    let note =
        if banding == plan.banding { READY } else { "it needs two bands, so this has one more than yours" };
    Config::code("datasketch", banding, with_exact_check(&code, threshold, rule), note)
}

pub fn rensa(plan: &Plan, rule: SetRule) -> Config {
    let (bands, hashes, threshold) = (plan.banding.bands, plan.banding.hashes(), plan.threshold);
    let code = format!(
        "from rensa import RMinHash, RMinHashLSH

def candidates(texts, sets):
    lsh = RMinHashLSH(threshold={threshold:?}, num_perm={hashes}, num_bands={bands})
    for b, items in sets.items():
        sketch = RMinHash(num_perm={hashes}, seed=42)
        sketch.update(list(items))
        yield from ((a, b) for a in lsh.query(sketch))
        lsh.insert(b, sketch)"
    );
    Config::code("rensa", plan.banding, with_exact_check(&code, threshold, rule), READY)
}

/// gaoya drops a candidate whose estimate is below its threshold, which would lose half the pairs
/// on the real one. So it gets a threshold that their estimates all but never fall under.
pub fn gaoya(plan: &Plan, rule: SetRule) -> Config {
    let (Banding { bands, rows }, threshold, width) = (plan.banding, plan.threshold, rule.shingling.width);
    let lenient = (threshold - 3.0 * theory_std(threshold, plan.banding.hashes())).max(0.0);
    let lenient = (100.0 * lenient).floor() / 100.0;
    let analyzer = if rule.shingling.unit == Unit::Word { "word" } else { "char" };
    let code = format!(
        r#"from gaoya.minhash import MinHashStringIndex

def candidates(texts, sets):
    # it filters on the estimate, so its threshold is 3 sigma below {threshold}
    index = MinHashStringIndex(
        jaccard_threshold={lenient:?}, num_bands={bands}, band_size={rows},
        analyzer="{analyzer}", lowercase=True, ngram_range=({width}, {width}))
    for b in sets:
        yield from ((a, b) for a in index.query(texts[b]))
        index.insert_document(b, texts[b])"#
    );
    Config::code(
        "gaoya",
        plan.banding,
        with_exact_check(&code, threshold, rule),
        "call pairs(texts); it splits words in its own way",
    )
}

/// A library returns only candidates, and what the pane measured holds only for the same sets.
fn with_exact_check(candidates: &str, threshold: f64, rule: SetRule) -> String {
    let Shingling { width, unit } = rule.shingling;
    let add_signs = match rule.signs {
        Signs::None => "",
        Signs::Symbols => {
            r#"
    word += r"|\p{S}|[-*/](?=\s*(?:[0-9]|[a-z](?!" + more + ")))""#
        }
        Signs::All => {
            r#"
    word += r"|\p{S}|\p{P}""#
        }
    };
    let to_characters = if unit == Unit::Char { "\n    parts = \" \".join(parts)" } else { "" };
    format!(
        r#"{candidates}

def pairs(texts):
    """The near-duplicates in a list, as (a, b, exact Jaccard)."""
    sets = {{n: s for n, s in enumerate(map(shingles, texts)) if s}}
    for a, b in candidates(texts, sets):
        jaccard = len(sets[a] & sets[b]) / len(sets[a] | sets[b])
        if jaccard >= {threshold:?}:
            yield a, b, jaccard

import regex, unicodedata

def shingles(text):
    text = unicodedata.normalize("NFKC", text).casefold()
    text = unicodedata.normalize("NFKC", regex.sub(r"\p{{DI}}", "", text))
    # in these scripts each character is a word
    scripts = r"\p{{Han}}\p{{Hira}}\p{{Kana}}\p{{Thai}}\p{{Lao}}\p{{Khmer}}\p{{Mymr}}"
    letter = r"[\p{{L}}\p{{N}}_--[" + scripts + "]]"
    more = r"[\p{{M}}" + letter + "]"
    word = letter + more + r"*|[\p{{L}}\p{{N}}]\p{{M}}*"{add_signs}
    parts = regex.findall(word, text, regex.V1){to_characters}
    runs = zip(*(parts[skip:] for skip in range(min({width}, len(parts)))))
    return {{" ".join(run) for run in runs}}"#
    )
}
