//! Clicks, double clicks and drags.

use super::*;

#[test]
fn a_double_click_is_one_action() {
    let mut player = player("classic:1", "", "");
    let ace = player.over("AS");
    player.double_click("AS");
    assert_eq!((player.view().played, player.view().tally.refused), (1, 0));
    player.host.pass(PAUSE);
    player.click(&ace);
    assert_eq!(player.view().tally.refused, 1);
}

#[test]
fn a_double_click_or_a_right_click_makes_the_obvious_move() {
    let gestures: [fn(&mut Player, &str); 2] = [Player::double_click, |player, card| {
        player.take(Input::RightClick(player.over(card)))
    }];
    for gesture in gestures {
        for (row, card, home, played) in [
            ("AH,2C,9S,9D", "AH", 1, 1),
            ("5H,6C,9S,9D", "5H", 0, 1),
            ("6D,5H,6C,9D", "5H", 0, 0),
        ] {
            let mut player = player(&starting_with("hard", row), "", "");
            gesture(&mut player, card);
            assert_eq!(
                (
                    player.view().home.total(),
                    player.view().played,
                    player.view().tally.refused
                ),
                (home, played, 0),
                "{row}"
            );
        }
    }
}

#[test]
fn quick_clicks_on_the_stock_all_count() {
    let mut player = player("classic:1", "", "");
    for _ in 0..5 {
        player.click(&pointer(0.0, Some(Target::Place(Place::Stock, None))));
    }
    assert_eq!(player.view().waste.len(), 5);
}

#[test]
fn a_double_click_that_closes_a_page_plays_no_card_under_it() {
    let mut player = player("classic:1", "", "m");
    let ace = player.over("AS");
    player.click(&pointer(ace.at.x, Some(Target::Action(Action::Back))));
    player.click(&ace);
    assert_eq!((player.app.frame().page, player.view().played), (None, 0));
}

#[test]
fn what_a_drag_lifts_is_what_moves() {
    for (grabbed, onto, lifted) in [("QS", "KC", 9), ("JH", "QD", 8), ("4S", "QD", 8)] {
        let mut player = player("complex:1", PILES, "");
        let target = player.over(onto);
        player.lift(grabbed);
        assert_eq!(
            player.app.frame().board.drag.unwrap().cards.len(),
            lifted,
            "{grabbed}"
        );
        player.take(Input::Up(target, Vec::new()));
        assert_eq!(player.view().pile(player.place_of(onto)).len(), lifted + 1);
    }
}

#[test]
fn an_ace_dropped_across_two_other_foundations_goes_home() {
    let mut player = player("classic:1", "", "");
    player.lift("AS");
    let covered = [Suit::Clubs, Suit::Diamonds].map(|suit| (Place::Foundation(suit), 0.2));
    player.take(Input::Up(pointer(-900.0, None), covered.to_vec()));
    assert_eq!(player.view().home.count(Suit::Spades), 1);
}

#[test]
fn a_card_that_is_let_go_outside_or_taken_back_stays_where_it_was() {
    let mut player = player("classic:1", "", "");
    for end in [
        Input::Up(pointer(-900.0, None), Vec::new()),
        Input::Up(player.over("AS"), Vec::new()),
        Input::PointerLost,
    ] {
        player.lift("AS");
        player.take(end);
        assert_eq!(
            (player.view().played, player.app.frame().board.drag),
            (0, None)
        );
    }
}

#[test]
fn a_finger_scrolls_a_page_and_chooses_nothing() {
    let mut player = player("classic:1", "", "m");
    let extent = Extent {
        whole: 900.0,
        visible: 300.0,
        line: 20.0,
        ..Extent::default()
    };
    let at = |y: f32| Pointer {
        at: Point { x: 0.0, y },
        ..pointer(0.0, Some(Target::Action(Action::Back)))
    };
    for input in [
        Input::Measured(extent.clone()),
        Input::Down(at(200.0)),
        Input::Moved(at(50.0)),
        Input::Up(at(50.0), Vec::new()),
    ] {
        player.take(input);
    }
    assert_eq!(
        player.app.frame().page.unwrap().scroll.offset(&extent),
        150.0
    );
}
