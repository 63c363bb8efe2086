//! The lessons that come with the program. Each has the same steps in every language.

use super::file::File;
use crate::words::Language;

#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    /// The language that it opens in, whatever the reader's.
    pub language: Option<Language>,
    english: &'static str,
    chinese: &'static str,
}

const MINHASH: BuiltIn = BuiltIn {
    name: "minhash",
    language: None,
    english: include_str!("../../assets/lessons/minhash.toml"),
    chinese: include_str!("../../assets/lessons/minhash-zh.toml"),
};
const LSH: BuiltIn = BuiltIn {
    name: "lsh",
    language: None,
    english: include_str!("../../assets/lessons/lsh.toml"),
    chinese: include_str!("../../assets/lessons/lsh-zh.toml"),
};
const BANDING: BuiltIn = BuiltIn {
    name: "banding",
    language: None,
    english: include_str!("../../assets/lessons/banding.toml"),
    chinese: include_str!("../../assets/lessons/banding-zh.toml"),
};
const BLOOM: BuiltIn = BuiltIn {
    name: "bloom",
    language: None,
    english: include_str!("../../assets/lessons/bloom.toml"),
    chinese: include_str!("../../assets/lessons/bloom-zh.toml"),
};

static ALL: [BuiltIn; 5] = [
    MINHASH,
    BANDING,
    BLOOM,
    LSH,
    BuiltIn { name: "minhash-zh", language: Some(Language::Chinese), ..MINHASH },
];

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|lesson| lesson.name == name)
    }

    pub fn text(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|lesson| lesson.name)
}

pub fn built_in_title(name: &str, language: Language) -> String {
    let title = |lesson: &BuiltIn| File::parse(lesson.text(lesson.language.unwrap_or(language))).ok()?.title;
    BuiltIn::named(name).and_then(title).unwrap_or_default()
}
