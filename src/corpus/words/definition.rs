//! What the quick paths must agree with: which signs are words, and how text is folded.

use std::borrow::Cow;

use icu_casemap::CaseMapperBorrowed;
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

/// Which signs count as words, each by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Signs {
    /// Symbols such as `+`, `$` and emoji, and `-`, `*` and `/` before a number or a one-letter variable.
    #[default]
    Symbols,
    /// No sign.
    None,
    /// Every symbol and punctuation mark.
    All,
}

/// NFKC, full case folding, invisible characters removed, and NFKC again.
pub fn fold_by_definition(text: &str) -> Cow<'_, str> {
    let nfkc = ComposingNormalizerBorrowed::new_nfkc();
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let composed = nfkc.normalize(text);
    let caseless = CaseMapperBorrowed::new().fold_string(&composed);
    if caseless == composed && !caseless.contains(|c| invisible.contains(c)) {
        return composed;
    }
    nfkc.normalize_iter(caseless.chars().filter(|&c| !invisible.contains(c))).collect()
}
