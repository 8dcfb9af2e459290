//! Layout files as people save them.

use carpet_core::input::decode;
use carpet_core::{Deal, RuleSet};

use crate::deal;

const LAYOUT: &str = include_str!("../fixtures/layout.txt");

fn names() -> Vec<String> {
    deal("classic:1")
        .cards()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn error(text: &str) -> String {
    Deal::from_layout(RuleSet::Classic, text)
        .unwrap_err()
        .to_string()
}

#[test]
fn every_way_of_saving_gives_the_same_cards() {
    let russian = LAYOUT
        .replace('A', "Т")
        .replace('J', "В")
        .replace('Q', "Д")
        .replace('K', "К");
    let russian = russian
        .replace('C', "т")
        .replace('D', "б")
        .replace('H', "ч")
        .replace('S', "п");
    let texts = [
        LAYOUT.to_owned(),
        LAYOUT.replace('\n', "\r"),
        format!(
            "\u{feff}Grandmother's deal\r\nRow 1;Row 2\r\n;;;\r\n{}",
            LAYOUT.replace(' ', ";")
        ),
        format!("\"{}\"", names().join("\",\"")),
        names()
            .join(" | ")
            .to_lowercase()
            .replace("10", "t")
            .replace('s', "♠\u{fe0f}"),
        format!("Расклад\n{}", names().join("\n")),
        decode(&encoding_rs::WINDOWS_1251.encode(&russian).0).into_owned(),
    ];
    for text in texts {
        assert_eq!(
            Deal::from_layout(RuleSet::Classic, &text).unwrap().cards(),
            deal("classic:1").cards(),
            "{text}"
        );
    }
}

#[test]
fn aces_out_takes_48_cards_or_52() {
    let without: Vec<String> = names()
        .into_iter()
        .filter(|name| !name.starts_with('A'))
        .collect();
    assert_eq!(
        Deal::from_layout(RuleSet::Aces, &without.join(" ")),
        Deal::from_layout(RuleSet::Aces, LAYOUT)
    );
    assert_eq!(
        Deal::from_layout(RuleSet::Aces, LAYOUT).unwrap().position(),
        deal("aces:1").position()
    );
}

#[test]
fn a_bad_card_is_refused_by_name_with_its_line() {
    assert_eq!(
        error(&LAYOUT.replace("JH", "JX")),
        "line 3: JX is not a card"
    );
    assert_eq!(
        error(&LAYOUT.replace("JH", "9S")),
        "line 3: 9S is already on line 2"
    );
    assert_eq!(
        error(&LAYOUT.replace("JH", "")),
        "line 7: the cards end without [JH]"
    );
    assert_eq!(
        error(&names().join("\n").replace("9S", "9X")),
        "line 1: 9X is not a card"
    );
    assert_eq!(error("# nothing\n"), "no cards");
}
