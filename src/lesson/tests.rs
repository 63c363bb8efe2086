use super::*;
use crate::panes::PANES;

fn open(name: &str, language: Language) -> Lesson {
    Lesson::open(name, &Session::new(PANES), language).unwrap()
}

/// What a step shows and asks, apart from its words and its example.
fn outline(step: &Step) -> String {
    let screen = match &step.screen {
        Screen::Pane { pane, focus, with_table } => format!("{} {:?} {with_table}", pane.name, focus.view),
        Screen::Words { formula } => format!("words {}", formula.is_some()),
        Screen::Walk(walk) => format!("{} {:?}", walk.topic.name, walk.outcome().findings[0].verdict),
    };
    let parts = [
        step.reveal.is_some(),
        step.notes.is_some(),
        step.answer.is_some(),
        step.question.is_some(),
        step.figure.is_some(),
        step.caption.quotes(),
    ];
    format!("{screen} {parts:?}")
}

#[test]
fn a_built_in_lesson_has_the_same_steps_in_each_language() {
    for name in built_in_names() {
        let lesson = open(name, Language::English);
        let [english, chinese] = Language::ALL.map(|language| lesson.translated(language).unwrap());
        let outlines = |lesson: &Lesson| lesson.steps.iter().map(outline).collect::<Vec<_>>();
        assert_eq!(outlines(&english), outlines(&chinese), "{name}");
        assert!(english.title.is_ascii() && !chinese.title.is_ascii(), "{name}");
    }
}

#[test]
fn minhash_zh_is_chinese_whatever_the_language() {
    let lesson = open("minhash-zh", Language::English);
    let chinese = open("minhash", Language::Chinese);
    assert_eq!(lesson.language, Some(Language::Chinese));
    assert_eq!(chinese.language, None);
    assert_eq!(lesson.title, chinese.title);
    assert_eq!(built_in_title("minhash-zh", Language::English), chinese.title);
}

#[test]
fn a_mistake_is_worded_in_the_readers_language() {
    let text = "version = 1\n[[step]]\npane = 'bloom'\ncaption = '{policy.0.fpr}'";
    let mistake = parse::title_and_steps("l.toml", text, Path::new(""), &Session::new(PANES)).unwrap_err();
    let said = Language::Chinese.say(mistake.text());
    assert!(said.starts_with("l.toml 第 4 行：{policy.0.fpr} 不符合 {表.列}"), "{said}");
}
