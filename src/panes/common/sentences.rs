//! The two texts that the walk-throughs of shingles and MinHash have in common.

use crate::corpus::words;
use crate::model::param::{Kind, Param, Settings, Spec};
use crate::model::{Question, Walk, WalkKey};
use crate::words::{Key, Text, text};

const MOST_WORDS: usize = 30;

static A: Param<String> = Param::new("a", "walk-text-a", Kind::Text("TEXT"), "walk-minhash-first-hint")
    .default("the hen sat on the mat");
static B: Param<String> = Param::new("b", "walk-text-b", Kind::Text("TEXT"), "walk-text-b-help")
    .default("the hen lay on the old rug");

pub static BOTH: [&Spec; 2] = [&A.spec, &B.spec];

pub const TYPE_BOTH: WalkKey = WalkKey {
    key: '\n',
    hint: Key::new("walk-minhash-type-hint"),
    help: Key::new("walk-minhash-type-help"),
    questions: &[
        Question { title: Key::new("walk-minhash-first"), hint: |_| text!("walk-minhash-first-hint"), check },
        Question {
            title: Key::new("walk-minhash-second"),
            hint: |earlier| text!("walk-minhash-second-hint", first = Text::user(&earlier[0])),
            check,
        },
    ],
    act: |walk, sentences| Walk::new(walk.topic, walk.topic.with_input(&walk.settings, sentences)?),
};

pub fn given(settings: &Settings) -> [String; 2] {
    [settings.get(&A), settings.get(&B)]
}

fn check(sentence: &str) -> Result<(), Text> {
    words_of(sentence).map(|_| ())
}

/// The words of a sentence, each with its hash.
pub fn words_of(sentence: &str) -> Result<Vec<(String, u64)>, Text> {
    let words = words(sentence);
    if (1..=MOST_WORDS).contains(&words.len()) {
        Ok(words)
    } else {
        Err(text!("walk-minhash-length", most = MOST_WORDS))
    }
}
