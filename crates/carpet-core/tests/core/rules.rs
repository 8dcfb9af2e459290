//! Single rules, each in a position made for it.

use carpet_core::{Card, Deal, Illegal, Position, Refusal, RuleSet};

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

/// A deal that starts with these cards, after these moves.
fn after(rules: RuleSet, first: &str, moves: &str) -> Position {
    let given: Vec<Card> = first.split(' ').map(card).collect();
    let rest: Vec<String> = Card::pack()
        .iter()
        .rev()
        .filter(|card| !given.contains(card))
        .map(Card::to_string)
        .collect();
    let mut position = Deal::from_layout(rules, &format!("{first} {}", rest.join(" ")))
        .unwrap()
        .position();
    moves
        .split_whitespace()
        .for_each(|play| position.play(play.parse().unwrap()).unwrap());
    position
}

fn pile(position: &Position, column: usize) -> Vec<Card> {
    position.pile(position.rules().grid().cell(column, 0).unwrap())
}

fn refusal(mut position: Position, play: &str) -> Illegal {
    position.play(play.parse().unwrap()).unwrap_err()
}

#[test]
fn a_refill_takes_the_waste_before_the_stock() {
    let drawn = after(RuleSet::Classic, "AH", "draw draw");
    let refilled = after(RuleSet::Classic, "AH", "draw draw AH");
    assert_eq!(
        (pile(&refilled, 0)[0], refilled.stock()),
        (drawn.waste()[1], drawn.stock())
    );
    assert_eq!(
        refusal(drawn.clone(), &drawn.waste()[0].to_string()),
        Illegal::Covered(drawn.waste()[0], drawn.waste()[1])
    );
}

#[test]
fn a_run_moves_in_complex_and_not_in_hard() {
    assert_eq!(
        pile(&after(RuleSet::Complex, "5H 6C 7D", "5H>6C 6C>7D"), 2),
        ["7D", "6C", "5H"].map(card)
    );
    assert_eq!(
        refusal(after(RuleSet::Hard, "5H 6C 7D", "5H>6C"), "6C>7D"),
        Illegal::Covered(card("6C"), card("5H"))
    );
}

#[test]
fn nothing_wraps_around() {
    let position = after(RuleSet::Complex, "KH AC 9D 5H 6C", "");
    assert_eq!(
        refusal(position.clone(), "KH>AC"),
        Illegal::WrongRank(card("KH"), card("AC"))
    );
    assert_eq!(
        refusal(position, "5H>6C"),
        Illegal::NotNeighbours(card("5H"), card("6C"))
    );
}

#[test]
fn a_refusal_names_its_rule() {
    let position = after(RuleSet::Pure, "AH 3H 4C", "AH");
    assert_eq!(
        refusal(position.clone(), "3H"),
        Illegal::NotNext(card("3H"), card("2H"))
    );
    assert_eq!(
        refusal(position.clone(), "AH"),
        Illegal::AlreadyHome(card("AH"))
    );
    assert_eq!(
        refusal(position.clone(), "AC"),
        Illegal::InStock(card("AC"))
    );
    assert_eq!(refusal(position.clone(), "3H>4C"), Illegal::NoBuilding);
    assert_eq!(refusal(position, "draw"), Illegal::NoWaste);
    assert_eq!(
        refusal(after(RuleSet::Classic, "AH", &"draw ".repeat(32)), "draw"),
        Illegal::StockEmpty
    );
}

#[test]
fn an_error_prints_what_it_is_about() {
    let mistyped = "1X".parse::<Card>().unwrap_err();
    assert_eq!(mistyped.to_string(), "Not a card: 1X");
    let wrong = Illegal::WrongRank(card("7H"), card("9C"));
    assert_eq!(
        Refusal::from(wrong).to_string(),
        "The move breaks a rule: 9C is not exactly one rank above 7H."
    );
}
