//! Finding a record's fields by their paths, and joining what they hold.

use super::documents::Body;

/// The names under which a turn of a chat has its text, the most usual first.
pub const TURN_TEXTS: [&str; 3] = ["content", "value", "text"];

/// The place of a name among `names`. The exact name wins over one in another case or with spaces
/// round it.
pub fn find<'a>(mut names: impl Iterator<Item = &'a str> + Clone, wanted: &str) -> Option<usize> {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        name.trim().chars().flat_map(char::to_lowercase)
    }
    let exactly = names.clone().position(|name| name == wanted);
    let is_alike = |name: &str| {
        if name.is_ascii() && wanted.is_ascii() {
            name.trim().eq_ignore_ascii_case(wanted.trim())
        } else {
            folded(name).eq(folded(wanted))
        }
    };
    exactly.or_else(|| names.position(is_alike))
}

/// The first step along a path such as `turns[].say`: the place of its name, and the rest of the
/// path. The longest name wins, as a name may itself hold a dot.
pub fn step<'a, 'p>(
    names: &(impl Iterator<Item = &'a str> + Clone),
    path: &'p str,
) -> Option<(usize, &'p str)> {
    let mut name = path;
    loop {
        let place = find(names.clone(), name).or_else(|| find(names.clone(), name.strip_suffix("[]")?));
        if let Some(place) = place {
            return Some((place, path.get(name.len() + 1..).unwrap_or_default()));
        }
        name = name.rsplit_once('.')?.0;
    }
}

/// A document, while its fields are joined. It is a set if all of them are lists.
#[derive(Default)]
pub struct Content {
    text: String,
    has_text: bool,
}

impl Content {
    pub fn clear(&mut self) {
        self.text.clear();
        self.has_text = false;
    }

    pub fn push_text(&mut self, text: &str) {
        self.has_text |= !text.is_empty();
        self.push_item(text);
    }

    /// An item of a set, spelled as JSON, or several on a line each.
    pub fn push_item(&mut self, item: &str) {
        if !self.text.is_empty() && !item.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(item);
    }

    pub fn body(&self) -> Body<'_> {
        if self.has_text { Body::Text(&self.text) } else { Body::Items(&self.text) }
    }
}
