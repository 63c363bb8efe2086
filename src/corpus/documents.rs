//! Documents as they were read, packed so that a million cost a few allocations.

/// Many strings, end to end in one allocation.
#[derive(Debug, Default)]
pub struct Strings {
    text: String,
    ends: Vec<usize>,
}

impl Strings {
    pub fn push(&mut self, string: &str) {
        self.push_with(|text| text.push_str(string));
    }

    /// Adds whatever `write` appends.
    pub fn push_with(&mut self, write: impl FnOnce(&mut String)) {
        write(&mut self.text);
        self.ends.push(self.text.len());
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub fn append(&mut self, other: &Self) {
        self.ends.extend(other.ends.iter().map(|end| end + self.text.len()));
        self.text.push_str(&other.text);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|index| self.get(index))
    }

    pub fn bytes(&self) -> u64 {
        (self.text.len() + 8 * self.ends.len()) as u64
    }
}

/// The content of one document.
#[derive(Clone, Copy, Debug)]
pub enum Body<'a> {
    Text(&'a str),
    /// A JSON array, with one item a line, each in JSON.
    Items(&'a str),
}

impl<'a> Body<'a> {
    pub fn as_str(self) -> &'a str {
        let (Self::Text(text) | Self::Items(text)) = self;
        text
    }
}

#[derive(Debug, Default)]
pub struct Documents {
    bodies: Strings,
    is_items: Vec<bool>,
}

impl Documents {
    pub fn push(&mut self, body: Body) {
        self.bodies.push(body.as_str());
        self.is_items.push(matches!(body, Body::Items(_)));
    }

    pub fn append(&mut self, other: &Self) {
        self.bodies.append(&other.bodies);
        self.is_items.extend(&other.is_items);
    }

    pub fn len(&self) -> usize {
        self.is_items.len()
    }

    pub fn body(&self, index: usize) -> Body<'_> {
        let body = self.bodies.get(index);
        if self.is_items[index] { Body::Items(body) } else { Body::Text(body) }
    }

    pub fn bytes(&self) -> u64 {
        self.bodies.bytes() + self.len() as u64
    }
}
