//! Each source file as the paths, strings and messages that it names. It is read as tokens, so
//! neither a group such as `use crate::{a, b}` nor a macro can hide one.

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the crate's root: `["model", "param", "Spec"]`.
pub type ItemPath = Vec<String>;

#[derive(Default)]
pub struct Source {
    pub module: ItemPath,
    pub uses: Vec<ItemPath>,
    pub exports: Vec<ItemPath>,
    pub strings: Vec<String>,
    /// Each `text!`, with the names of its arguments.
    pub messages: Vec<(String, Vec<String>)>,
    children: Vec<String>,
}

/// All of `src` but its tests.
pub fn all() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let relative = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let mut module: ItemPath = relative.iter().map(|part| part.to_string_lossy().into_owned()).collect();
        module.pop_if(|last| last == "mod");
        if entry.path().extension().is_some_and(|end| end == "rs") && !module.contains(&"tests".to_owned()) {
            sources.push(Source::of(module, &std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    sources
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(_) | TokenTree::Punct(_))) && token.unwrap().to_string() == text
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn between_commas(stream: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    tokens.split(|token| is(Some(token), ",")).map(<[_]>::to_vec).collect()
}

/// The paths of a tree such as `a::{b, c::d}`, each after `start`.
fn paths(start: &[String], tokens: &[TokenTree]) -> Vec<ItemPath> {
    let mut path = start.to_vec();
    match tokens.first() {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
            let branches = between_commas(group.stream()).into_iter().filter(|branch| !branch.is_empty());
            return branches.flat_map(|branch| paths(start, &branch)).collect();
        }
        Some(TokenTree::Ident(name)) if name == "crate" => path.clear(),
        Some(TokenTree::Ident(name)) if name == "super" => _ = path.pop(),
        Some(TokenTree::Ident(name)) if name == "self" => {}
        Some(TokenTree::Ident(name)) => path.push(name.to_string()),
        _ => return vec![path],
    }
    if is(tokens.get(1), ":") && is(tokens.get(2), ":") { paths(&path, &tokens[3..]) } else { vec![path] }
}

impl Source {
    pub fn of(module: ItemPath, code: &str) -> Self {
        let mut source = Self { module, ..Self::default() };
        source.scan(code.parse().unwrap());
        source
    }

    pub fn name(&self) -> String {
        self.module.join("/")
    }

    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let before = |back: usize| tokens.get(at.checked_sub(back)?);
            match token {
                TokenTree::Group(_) if is(before(2), "mod") && is(before(1), "tests") => {}
                TokenTree::Group(group) if group.to_string().starts_with("[doc") => {}
                TokenTree::Group(group) => {
                    if is(before(2), "text") && is(before(1), "!") {
                        self.note_message(group.stream());
                    }
                    self.scan(group.stream());
                }
                TokenTree::Ident(name) if is(before(1), "mod") => self.children.push(name.to_string()),
                TokenTree::Ident(name) => {
                    let name = name.to_string();
                    let is_ours =
                        ["crate", "super", "self"].contains(&name.as_str()) || self.children.contains(&name);
                    let continues_a_path = is(before(1), ":") && is(before(2), ":");
                    if is_ours
                        && !continues_a_path
                        && is(tokens.get(at + 1), ":")
                        && is(tokens.get(at + 2), ":")
                    {
                        let is_export =
                            is(before(1), "use") && (is(before(2), "pub") || is(before(3), "pub"));
                        let list = if is_export { &mut self.exports } else { &mut self.uses };
                        list.extend(paths(&self.module, &tokens[at..]));
                    }
                }
                other => self.strings.extend(string(other)),
            }
        }
    }

    fn note_message(&mut self, arguments: TokenStream) {
        let arguments = between_commas(arguments);
        if let Some(id) = arguments[0].first().and_then(string) {
            let named = arguments.iter().filter(|argument| is(argument.get(1), "="));
            self.messages.push((id, named.map(|argument| argument[0].to_string()).collect()));
        }
    }
}

#[test]
fn no_spelling_of_a_path_escapes() {
    let code = "use crate::{tui, model::{self, Pane}}; fn f() { vec![super::super::cli::main()]; }";
    let source = Source::of(vec!["sketch".to_owned(), "set".to_owned()], code);
    let uses: Vec<String> = source.uses.iter().map(|path| path.join("::")).collect();
    assert_eq!(uses, ["tui", "model", "model::Pane", "cli::main"]);
}
