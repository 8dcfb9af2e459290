//! The game's sentences and the manual keep to docs/glossary.md, and the manual's links lead somewhere.

#![allow(clippy::unwrap_used, reason = "it is all tests")]

use std::fs;
use std::path::{Path, PathBuf};

/// How each word or phrase begins that the glossary has another word for.
const BANNED: &[&str] = &[
    "hole",
    "shuttl",
    "shown card",
    "daily run",
    "run of days",
    "moves stand",
    "дыр",
    "дом ",
    "домой",
    "челно",
    "бесплатн",
    "открытая ячейка",
    "открытых ячеек",
    "открытые ячейки",
    "открытыми картами",
    "открытые карты",
    "начать заново",
];

/// The pages of the manual that are written for players.
const FOR_PLAYERS: &[&str] = &["rules.md", "rules.ru.md", "controls.md"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path())
}

/// What a player may read of a line of a locale: neither a comment nor the name of a message.
fn sentence_of(line: &str) -> &str {
    match line.split_once(" =") {
        _ if line.starts_with('#') => "",
        Some((_, sentence)) => sentence,
        None => line,
    }
}

fn has_banned_word(text: &str) -> bool {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split([' ', '\n', '*', '(', '«', '“', '"']).collect();
    let text = format!(" {} ", words.join(" "));
    BANNED.iter().any(|word| text.contains(&format!(" {word}")))
}

#[test]
fn no_sentence_of_the_game_or_of_the_players_manual_has_a_banned_word() {
    assert!(has_banned_word("Holes are filled.") && !has_banned_word("A whole pile."));
    let mut faults: Vec<String> = Vec::new();
    let locales = files_in(&root().join("crates/carpet-ui/locales"));
    for file in locales.flat_map(|folder| files_in(&folder)) {
        let text = fs::read_to_string(file).unwrap();
        let lines = text
            .lines()
            .filter(|line| has_banned_word(sentence_of(line)));
        faults.extend(lines.map(str::to_owned));
    }
    for page in FOR_PLAYERS {
        let text = fs::read_to_string(root().join("docs").join(page)).unwrap();
        let paragraphs = text.split("\n\n").filter(|text| has_banned_word(text));
        faults.extend(paragraphs.map(str::to_owned));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The name by which a link leads to a heading.
fn anchor(heading: &str) -> String {
    let title = heading.trim_start_matches('#').trim().to_lowercase();
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, ' ' | '-');
    let kept: String = title.chars().filter(is_kept).collect();
    kept.replace(' ', "-")
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => page.to_owned(),
        file => page.with_file_name(file),
    };
    let text = fs::read_to_string(&target).unwrap_or_default();
    let mut headings = text.lines().filter(|line| line.starts_with('#'));
    target.exists() && (wanted.is_empty() || headings.any(|heading| anchor(heading) == wanted))
}

#[test]
fn every_link_within_the_manual_leads_somewhere() {
    let mut dead: Vec<String> = Vec::new();
    for page in files_in(&root()).chain(files_in(&root().join("docs"))) {
        if page.extension().is_some_and(|extension| extension == "md") {
            for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
                let (link, _) = rest.split_once(')').unwrap();
                if !link.starts_with("http") && !leads_somewhere(&page, link) {
                    dead.push(format!("{}: {link}", page.display()));
                }
            }
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
}
