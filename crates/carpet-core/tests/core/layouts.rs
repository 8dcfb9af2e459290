//! Layout files as people save them.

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
        LAYOUT.replace('H', "❤\u{fe0f}"),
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
        russian,
    ];
    for text in texts {
        assert_eq!(
            Deal::from_layout(RuleSet::Classic, &text).unwrap().cards(),
            deal("classic:1").cards(),
            "{text}"
        );
    }
}

/// The rows of the layout, each as `edit` rewrites it, given its number.
fn rows(edit: impl Fn(usize, &str) -> String) -> String {
    let rows = (1..).zip(LAYOUT.lines().skip(1));
    rows.map(|(number, row)| edit(number, row) + "\n").collect()
}

/// The cards in rows of five, each as `spell` writes it, given its rank and its suit's sign.
fn spelled(spell: impl Fn(String, char) -> String) -> String {
    let cards = deal("classic:1").cards();
    let cards: Vec<String> = cards
        .iter()
        .map(|card| spell(card.rank().to_string(), card.suit().sign()))
        .collect();
    cards.chunks(5).map(|row| row.join(" ") + "\n").collect()
}

/// Layouts as people type them. Each has the jack of hearts spelled `JH`.
fn typed() -> Vec<String> {
    let before_stock = |line: &str| LAYOUT.replace("5S KD", &format!("{line}5S KD"));
    let one_a_line = |label: fn(usize) -> String| {
        let lines = (1..).zip(names());
        lines
            .map(|(number, name)| label(number) + &name + "\n")
            .collect()
    };
    let (grid, stock) = (&names()[..20], &names()[20..]);
    vec![
        before_stock("Stock:\n"),
        before_stock("Колода\n"),
        before_stock("Stock:"),
        before_stock("Stock, as dealt\n"),
        before_stock("--------------\n"),
        before_stock("══════════\n"),
        rows(|number, row| format!("Row {number}: {row}")),
        rows(|number, row| format!("Ряд {number} {row}")),
        rows(|number, row| format!("{number}. {row}")),
        rows(|number, row| format!("{number}) {row}.")),
        rows(|_, row| format!("| {} |", row.replace(' ', " | "))),
        one_a_line(|number| format!("{number}. ")),
        one_a_line(|number| format!("Card {number}: ")),
        format!("{}.", LAYOUT.trim_end()),
        format!("{:?}", names()),
        format!("{{\"grid\": {grid:?}, \"stock\": {stock:?}}}"),
        format!("Deal as played, top card 5S\n{LAYOUT}\nTotal: 52 cards"),
        format!(
            "Foundations: {}",
            LAYOUT.split_once('\n').unwrap().1.replacen(' ', "\n", 1)
        ),
        LAYOUT.replace('A', "А"),
    ]
}

#[test]
fn labels_numbers_rules_and_brackets_are_passed_over_and_signs_may_stand_apart_or_first() {
    let signs = [
        spelled(|rank, sign| format!("{sign}{rank}")),
        spelled(|rank, sign| format!("{rank} {sign}")),
        spelled(|rank, sign| format!("{sign} {rank}")),
        spelled(|rank, sign| format!("{rank} {sign}\u{fe0f},")),
    ];
    for text in typed().into_iter().chain(signs) {
        let cards = Deal::from_layout(RuleSet::Classic, &text).map(|deal| deal.cards());
        assert_eq!(cards, Ok(deal("classic:1").cards()), "{text}");
    }
}

#[test]
fn among_labels_a_mistyped_card_is_named_and_no_label_is_blamed_for_a_missing_one() {
    for text in typed() {
        let line = 1 + text.lines().position(|line| line.contains("JH")).unwrap();
        for typo in ["JX", "11H", "J?"] {
            let expected = format!("line {line}: {typo} is not a card");
            assert_eq!(error(&text.replace("JH", typo)), expected, "{text}");
        }
        let missing = error(&text.replace("JH", ""));
        assert!(missing.ends_with("without [JH]"), "{missing}: {text}");
    }
}

#[test]
fn a_word_in_a_title_does_not_stand_in_for_a_missing_card() {
    let text = format!("Deal as played\n{}", LAYOUT.replace("AS", ""));
    assert_eq!(error(&text), "line 8: the cards end without [AS]");
}

#[test]
fn aces_out_takes_48_cards_or_52() {
    let without: Vec<String> = names()
        .into_iter()
        .filter(|name| !name.starts_with('A'))
        .collect();
    for title in ["", "Foundations: AS\n", "Foundations: AC AD AH AS\n"] {
        assert_eq!(
            Deal::from_layout(RuleSet::Aces, &(title.to_owned() + &without.join(" "))),
            Deal::from_layout(RuleSet::Aces, LAYOUT)
        );
    }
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
