//! Holds the languages' files to the code, and the code to the core.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use proc_macro2::{TokenStream, TokenTree};

use super::lang::LANGUAGES;
use super::*;

/// Each message's id, with the names of its arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// The Rust source under a folder of this crate, tests left out.
fn source(folder: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    if path.ends_with("tests") || path.ends_with("tests.rs") {
        return String::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.map(|entry| source(entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|ending| ending != "rs") {
        return String::new();
    }
    fs::read_to_string(path).unwrap()
}

/// The tokens in the brackets after each pair of these words, such as `say !` or `enum Event`.
fn groups_after(first: &str, second: &str, tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if matches!(&tokens[..place], [.., one, other] if one.to_string() == first && other.to_string() == second)
        {
            found.push(group.stream().into_iter().collect());
        }
        found.extend(groups_after(first, second, group.stream()));
    }
    found
}

fn between_commas(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    let parts = tokens.split(|token| token.to_string() == ",");
    parts.filter(|part| !part.is_empty())
}

fn messages_of_the_code() -> Messages {
    let mut messages = Messages::new();
    for call in groups_after("say", "!", source("src").parse().unwrap()) {
        let mut parts = between_commas(&call)
            .skip(1)
            .map(|part| part[0].to_string());
        let id = parts.next().unwrap().replace('"', "");
        let arguments: BTreeSet<String> = parts.collect();
        assert_eq!(
            *messages.entry(id.clone()).or_insert(arguments.clone()),
            arguments,
            "{id}"
        );
    }
    messages
}

fn messages_of_a_file(file: &str) -> Messages {
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(file).unwrap().body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let tree = format!("{:?}", message.value);
        let variables = tree
            .split("VariableReference { id: Identifier { name: \"")
            .skip(1);
        let names = variables.map(|rest| rest.split('"').next().unwrap().to_owned());
        let id = message.id.name;
        assert!(
            messages.insert(id.to_owned(), names.collect()).is_none(),
            "{id} stands twice"
        );
    }
    messages
}

#[test]
fn every_language_has_just_the_messages_and_arguments_that_the_code_uses() {
    let used = messages_of_the_code();
    assert!(used.len() > 200);
    for (code, file) in LANGUAGES {
        let mut written = messages_of_a_file(file);
        // scripts/web puts these into the page that holds the game.
        written.retain(|id, _| !id.starts_with("web-"));
        let ids: BTreeSet<&String> = used.keys().chain(written.keys()).collect();
        let wrong: Vec<_> = ids
            .into_iter()
            .filter(|id| used.get(*id) != written.get(*id))
            .collect();
        assert!(
            wrong.is_empty(),
            "{code}.ftl and the code differ in {wrong:?}"
        );
    }
}

#[test]
fn every_event_refusal_and_trouble_of_the_core_has_words() {
    let (core, text) = (source("../carpet-core/src"), source("src/text"));
    for name in [
        "Event",
        "Refusal",
        "Illegal",
        "Trouble",
        "ParseError",
        "LayoutError",
    ] {
        let bodies = groups_after("enum", name, core.parse().unwrap());
        for variant in between_commas(&bodies[0]) {
            let variant = variant
                .iter()
                .find(|token| matches!(token, TokenTree::Ident(_)));
            let path = format!("{name}::{}", variant.unwrap());
            let mut mentions = text.split(&path).skip(1);
            assert!(
                mentions.any(|rest| !rest.starts_with(char::is_alphabetic)),
                "{path} has no words"
            );
        }
    }
}

#[test]
fn nouns_agree_with_their_numbers() {
    let russian = Words::new(Lang::from_code("ru").unwrap());
    assert_eq!(
        [0, 1, 2, 5, 11, 14, 21, 22, 111, 104]
            .map(|count| russian.moves(count))
            .join(", "),
        "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 14 ходов, 21 ход, 22 хода, 111 ходов, 104 хода"
    );
    assert_eq!(
        [0, 1, 21].map(|count| Words::new(Lang::ENGLISH).moves(count)),
        ["0 moves", "1 move", "21 moves"]
    );
}

#[test]
fn a_russian_card_as_shown_can_be_typed() {
    let russian = Words::new(Lang::from_code("ru").unwrap());
    assert_eq!(russian.card("QH".parse().unwrap()), "Д♥");
    for card in Card::pack() {
        assert_eq!(russian.card(card).parse(), Ok(card));
    }
}
