//! The interface through its own door: input goes in, and frames come out.

use std::time::Duration;

use carpet_core::coach::Level;
use carpet_core::host::Memory;
use carpet_core::{Card, Place, RuleSet, Status, Suit};

use super::*;
use crate::action::Tool;
use crate::effect::Cue;
use crate::frame::{Extent, Mark, Point, Row};
use crate::input::{Key, Pointer, Target};
use crate::samples::{self, PILES, press};

const PAUSE: Duration = Duration::from_secs(1);

/// A player at a window, whose clock the test moves.
struct Player {
    app: App,
    host: Memory,
}

fn player(deal: &str, commands: &str, keys: &str) -> Player {
    on(Device::Window, deal, commands, keys)
}

fn on(device: Device, deal: &str, commands: &str, keys: &str) -> Player {
    let host = Memory::default();
    host.set_day("2026-12-25".parse().unwrap());
    let app = samples::app_on(
        &host,
        deal,
        commands,
        keys,
        Words::new(Lang::ENGLISH),
        device,
    );
    Player { app, host }
}

/// A deal whose first row is `row`, with the rest of the pack in order, from the kings down.
fn starting_with(rules: &str, row: &str) -> String {
    let mut rest = Card::pack().map(|card| card.to_string()).to_vec();
    rest.retain(|card| !row.split(',').any(|given| given == card));
    rest.reverse();
    format!("{rules}:{row},{}", rest.join(","))
}

fn pointer(x: f32, target: Option<Target>) -> Pointer {
    Pointer {
        at: Point { x, y: 0.0 },
        target,
        slop: 5.0,
    }
}

impl Player {
    fn view(&self) -> &View {
        self.app.view()
    }

    fn take(&mut self, input: Input) {
        self.app.take(input);
        self.app.wait();
    }

    fn key(&mut self, key: Key) {
        self.take(Input::Key(key));
    }

    fn press(&mut self, keys: &str) {
        press(&mut self.app, keys);
    }

    fn said(&self) -> String {
        let notice = self.app.frame().panel.notice;
        let lines = notice.title.into_iter().chain(notice.paragraphs);
        lines.map(|line| line.text).collect::<Vec<_>>().join(" ")
    }

    fn page(&self) -> String {
        format!("{:?}", self.app.frame().page.unwrap())
    }

    fn place_of(&self, card: &str) -> Place {
        let card: Card = card.parse().unwrap();
        let spots = self.app.frame().board.spots;
        spots
            .into_iter()
            .find(|spot| spot.cards.contains(&card))
            .unwrap()
            .place
    }

    /// The pointer over a card. Each card has a point of its own.
    fn over(&self, card: &str) -> Pointer {
        let (place, card): (Place, Card) = (self.place_of(card), card.parse().unwrap());
        let x = Card::pack()
            .iter()
            .position(|other| *other == card)
            .unwrap();
        pointer(100.0 * x as f32, Some(Target::Place(place, Some(card))))
    }

    fn click(&mut self, at: &Pointer) {
        self.take(Input::Down(at.clone()));
        self.take(Input::Up(at.clone(), Vec::new()));
    }

    fn double_click(&mut self, card: &str) {
        let at = self.over(card);
        self.click(&at);
        self.host.pass(Duration::from_millis(150));
        self.click(&at);
    }

    fn lift(&mut self, card: &str) {
        self.take(Input::Down(self.over(card)));
        self.take(Input::Moved(pointer(-900.0, None)));
    }

    fn clock_runs(&mut self) -> bool {
        self.app.advance();
        let before = self.view().time;
        self.host.pass(PAUSE);
        self.app.advance();
        self.view().time > before
    }
}

mod keys {
    use super::*;

    #[test]
    fn one_key_sends_a_card_home_in_any_layout_or_case() {
        for keys in ["z", "Z", "я", "Я", "ζ"] {
            assert_eq!(
                player("classic:1", "", keys).view().home.total(),
                1,
                "{keys}"
            );
        }
    }

    #[test]
    fn the_keyboard_setting_moves_keys_and_caps_alike() {
        let mut player = player("classic:1", "set keyboard qwertz", "u");
        let frame = player.app.frame();
        assert_eq!(
            frame
                .board
                .spot(player.place_of("AS"))
                .unwrap()
                .key
                .as_deref(),
            Some("y")
        );
        assert_eq!(frame.panel.toolbar[1].key.as_deref(), Some("z"));
        player.press("yuz");
        assert_eq!((player.view().played, player.view().tally.undos), (1, 1));
    }

    #[test]
    fn the_window_shows_caps_once_a_key_is_used() {
        let has_caps = |player: Player| {
            player
                .app
                .frame()
                .board
                .spots
                .iter()
                .any(|spot| spot.key.is_some())
        };
        assert!(!has_caps(player("classic:1", "", "")) && has_caps(player("classic:1", "", "z")));
        assert!(has_caps(on(Device::Terminal, "classic:1", "", "")));
        let phone = Device::Browser {
            address: String::new(),
            is_touch: true,
        };
        assert!(!has_caps(on(phone, "classic:1", "", "z")));
    }

    #[test]
    fn a_build_takes_two_keys_even_when_it_is_the_only_move() {
        let mut player = player(&starting_with("hard", "5H,6C,AS,9D"), "", "1");
        let board = player.app.frame().board;
        let marks = ["5H", "6C"].map(|card| board.spot(player.place_of(card)).unwrap().mark);
        assert_eq!(
            (player.view().played, marks),
            (0, [Some(Mark::Selected), Some(Mark::Target)])
        );
        assert_eq!(
            board.spot(player.place_of("5H")).unwrap().incoming,
            Some(board.next[0])
        );
        player.press("2");
        assert_eq!(player.view().grid[1].len(), 2);
    }

    #[test]
    fn a_card_that_can_build_goes_home_at_its_second_press_and_says_so() {
        let mut player = player(&starting_with("hard", "AH,2C,9S,9D"), "", "1");
        assert!(player.said().contains("Press it again to send A♥ home."));
        player.press("1");
        assert_eq!(player.view().home.total(), 1);
    }

    #[test]
    fn a_second_key_never_makes_a_stray_move() {
        let player = player(&starting_with("hard", "5H,6C,9D,AS"), "", "14");
        assert_eq!(player.view().played, 0);
        assert!(player.said().contains("send A♠ home"), "{}", player.said());
    }

    #[test]
    fn a_refusal_teaches_and_q_says_how_to_quit() {
        let said = player("classic:1", "", "q").said();
        assert!(said.starts_with("8♥ needs 7♥ on the foundation first, and A♥ is next. To quit"));
        let said = player(&starting_with("hard", "9S,5H,6C,9D"), "", "21").said();
        assert!(said.starts_with("5♥ goes only onto the next rank up (6), not onto 9♠."));
    }

    #[test]
    fn giving_up_asks_first_and_only_a_yes_does_it() {
        for (answer, gives_up) in [
            ("y", true),
            ("д", true),
            ("n", false),
            ("н", false),
            ("b", false),
        ] {
            let mut player = player("classic:1", "AS", "n");
            assert!(player.said().starts_with("Give up this game?"));
            player.press(answer);
            assert_eq!(player.view().played == 0, gives_up, "{answer}");
            assert!(!player.said().contains("Give up"));
        }
        assert_ne!(
            player("classic:1", "", "n").view().deal.to_string(),
            "classic:1"
        );
    }

    #[test]
    fn arrows_and_enter_reach_the_stock_and_the_waste() {
        let mut player = player("classic:1", "", "");
        for key in [Key::Enter, Key::Left, Key::Enter, Key::Down] {
            player.key(key);
        }
        let waste = player
            .app
            .frame()
            .board
            .spot(Place::Waste)
            .cloned()
            .unwrap();
        assert_eq!((waste.has_cursor, waste.cards.len()), (true, 1));
    }

    #[test]
    fn only_undo_redo_arrows_and_text_repeat() {
        let mut player = player("classic:1", "", "   ");
        for key in [' ', 'z', 'n', 'u', 'u', 'y'] {
            player.take(Input::Repeat(Key::Char(key)));
        }
        assert_eq!((player.view().played, player.view().undone), (2, 1));
        player.press("mi1");
        player.take(Input::Repeat(Key::Char('1')));
        assert!(player.page().contains("Field(\"11\")"));
    }

    #[test]
    fn enter_held_on_the_winning_move_leaves_the_win_in_view() {
        let mut player = on(Device::Terminal, "carpet:1", "plod;finish;undo", "\n");
        player.app.session.selection.cursor = Some(player.view().steps[0].from);
        player.press("\n");
        for pause in [660, 30, 30] {
            player.host.pass(Duration::from_millis(pause));
            player.press("\n");
            assert_eq!(player.view().status, Status::Won);
        }
        player.host.pass(PAUSE);
        player.press("\n");
        assert_eq!(player.view().played, 0);
    }

    #[test]
    fn control_keys_undo_redo_and_deal_but_a_terminal_suspends() {
        let mut player = player("classic:1", "AS;draw", "");
        for (letter, played) in [('z', 1), ('я', 0), ('Z', 1), ('y', 2)] {
            player.key(Key::Control(letter));
            assert_eq!(player.view().played, played, "{letter}");
        }
        player.key(Key::Control('n'));
        assert!(player.said().starts_with("Give up"));
        let mut terminal = on(Device::Terminal, "classic:1", "AS", "");
        terminal.key(Key::Control('z'));
        assert_eq!(
            (terminal.view().played, terminal.app.effects().pop()),
            (1, Some(Effect::Suspend))
        );
    }

    #[test]
    fn undo_after_a_restart_brings_the_game_back_whole() {
        let mut player = player("classic:1", "AS;draw;draw;undo", "ou");
        assert_eq!((player.view().played, player.view().undone), (2, 1));
        player.press("oyuu");
        assert!(player.said().starts_with("There is no move to undo."));
    }
}

mod gestures {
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
}

mod clock {
    use super::*;

    #[test]
    fn it_runs_from_the_first_move_and_stands_while_the_player_is_away() {
        let cases = [
            ("", "", false),
            ("AS", "", true),
            ("AS", "m", false),
            ("AS", "mom", false),
            ("AS", "mm", true),
            ("AS", "k", false),
        ];
        for (commands, keys, runs) in cases {
            assert_eq!(
                player("classic:1", commands, keys).clock_runs(),
                runs,
                "{commands} {keys}"
            );
        }
        assert_eq!(
            player("classic:1", "AS;set clock false", "").app.rest(),
            None
        );
    }

    #[test]
    fn it_stands_without_the_focus_and_at_a_dead_end() {
        let mut player = player("classic:1", "AS", "");
        for has_focus in [false, true] {
            player.take(Input::Focus(has_focus));
            assert_eq!(player.clock_runs(), has_focus);
        }
        assert!(!super::player("hard:3", "plod", "").clock_runs());
    }

    #[test]
    fn an_answer_that_comes_behind_the_menu_does_not_start_it() {
        let mut player = player("classic:1", &["draw"; 32].join(";"), "");
        player.app.take(Input::Key(Key::Char('l')));
        player.press("m");
        assert!(player.view().played < 32 && !player.clock_runs());
    }
}

mod pages {
    use super::*;

    #[test]
    fn the_menu_leads_to_another_rule_set_and_back_at_no_cost() {
        let mut player = player("classic:1", "AS", "m3");
        assert_eq!(player.view().rules(), RuleSet::Hard);
        player.press("me5");
        assert_eq!(
            (player.view().deal.to_string(), player.view().played),
            ("classic:1".to_owned(), 1)
        );
        assert!(player.app.session.table.history().records.is_empty());
    }

    #[test]
    fn a_level_is_chosen_where_a_game_is() {
        let mut player = player("carpet:1", "new complex", "m");
        for key in [Key::Down, Key::Down, Key::Down, Key::Right, Key::Enter] {
            player.key(key);
        }
        assert_eq!(
            (player.view().rules(), player.view().level),
            (RuleSet::Complex, Some(Level::Normal))
        );
        assert!(player.app.frame().panel.subtitle.ends_with("· normal"));
    }

    #[test]
    fn a_deal_is_typed_or_pasted_and_a_bad_one_is_explained() {
        let mut player = player("hard:1", "", "miрфквЖ7\n");
        assert_eq!(player.view().deal.to_string(), "hard:7");
        player.press("mi0\n");
        assert!(player.page().contains("is not a deal number"));
        player.key(Key::Backspace);
        player.take(Input::Paste("carpet-gfx --deal aces:9\n".to_owned()));
        player.press("\n");
        assert_eq!(player.view().deal.to_string(), "aces:9");
    }

    #[test]
    fn a_friends_result_deals_the_same_cards_from_any_device() {
        let browser = Device::Browser {
            address: "https://example.org/carpet/".to_owned(),
            is_touch: false,
        };
        for device in [Device::Terminal, browser] {
            for commands in ["new hard:2", "daily hard 2026-12-20"] {
                let mut sender = on(device.clone(), "carpet:1", commands, "p");
                let Some(Effect::Copy(result)) = sender.app.effects().pop() else {
                    panic!("nothing is copied")
                };
                let mut friend = player("carpet:1", "", "mi");
                friend.take(Input::Paste(result));
                friend.press("\n");
                assert_eq!(
                    (&friend.view().deal, friend.view().daily),
                    (&sender.view().deal, sender.view().daily)
                );
            }
        }
    }

    #[test]
    fn a_link_resumes_its_game_and_a_bad_one_stays_text() {
        let mut player = player("classic:1", "AS;play hard:2", "");
        player.app.open_link("classic:1");
        assert_eq!(
            (player.app.link().as_deref(), player.view().played),
            (Some("classic:1"), 1)
        );
        player.app.open_link("<b>\x1b[2J");
        assert!(player.said().starts_with("“<b>?[2J” is not a deal’s id"));
    }

    #[test]
    fn the_gallery_leads_to_a_past_games_picture_analysis_and_deal() {
        let mut player = player(
            "carpet:1",
            "plod;finish;new carpet:2;plod;finish;new hard:2",
            "mg",
        );
        player.key(Key::Right);
        player.press("\ns");
        assert!(
            matches!(player.app.effects().pop(), Some(Effect::SavePicture(_, name)) if name == "carpet-carpet-1.png")
        );
        player.press("w");
        player.host.pass(PAUSE);
        assert!(player.app.advance());
        assert_eq!(
            (
                player.app.frame().panel.figures[0].value.as_str(),
                player.app.open_pages()
            ),
            ("2/52", 4)
        );
        player.key(Key::Escape);
        player.press("n");
        assert_eq!(
            (player.view().deal.to_string(), player.app.open_pages()),
            ("carpet:1".to_owned(), 0)
        );
    }

    #[test]
    fn todays_deal_waits_until_it_is_won_and_a_missed_day_is_late() {
        let mut player = player("carpet:1", "", "");
        assert!(player.app.frame().panel.aside.is_some());
        player = super::player(
            "carpet:1",
            "daily;plod;finish;daily carpet 2026-12-20;plod;finish;new",
            "md",
        );
        let frame = player.app.frame();
        let Some(Row::Calendar(calendar)) = frame.page.unwrap().rows.pop() else {
            panic!("no calendar")
        };
        let marked: Vec<_> = calendar
            .days
            .iter()
            .filter_map(|day| Some((day.number, day.mark?)))
            .collect();
        assert_eq!(format!("{marked:?}"), "[(20, WonLate), (25, Won)]");
        assert_eq!(
            (
                frame.panel.aside,
                calendar.blanks,
                calendar.days[25].action.clone()
            ),
            (None, 1, None)
        );
        player.press("1");
        assert!(player.app.frame().panel.subtitle.ends_with("practice"));
    }

    #[test]
    fn the_statistics_start_afresh_only_after_a_yes() {
        let mut player = player("carpet:1", "plod;finish", "msr\n");
        assert!(player.page().contains("1 (100 %)"));
        player.press("r\t\n");
        assert!(!player.page().contains("1 (100 %)") && player.page().contains("start afresh"));
        player.press("qg");
        assert!(player.page().contains("1 carpet"));
    }
}

mod help {
    use super::*;

    #[test]
    fn the_coach_and_the_hint_are_told_apart() {
        for (key, voice, words) in [
            ("i", Voice::Coach, "with no peek"),
            ("h", Voice::Hint, "with a peek"),
        ] {
            let player = player("hard:2", "", key);
            let voices: Vec<Voice> = player
                .app
                .frame()
                .board
                .arrows
                .iter()
                .map(|arrow| arrow.voice)
                .collect();
            assert!(
                voices == [voice] && player.said().contains(words),
                "{}",
                player.said()
            );
        }
    }

    #[test]
    fn each_rule_stays_in_view_until_it_is_used() {
        let moves: Vec<&str> = PILES.split(';').collect();
        let mut player = player("complex:1", "", "");
        let open = |player: &Player| {
            ["ace to king", "one rank higher", "carries along"]
                .map(|rule| player.said().contains(rule))
        };
        assert_eq!(open(&player), [true, true, true]);
        for play in &moves[..3] {
            player
                .app
                .session
                .act(Action::Command(play.parse().unwrap()));
        }
        assert_eq!(open(&player), [false, false, true]);
        player.press("0");
        assert_eq!(
            (player.said(), player.app.frame().board.arrows),
            (String::new(), Vec::new())
        );
        player.press("?0");
        assert_eq!(open(&player), [true, true, true]);
    }

    #[test]
    fn a_lesson_is_pointed_out_on_the_cards() {
        let player = player("classic:1", "", "");
        let arrow = player.app.frame().board.arrows[0];
        assert_eq!(
            (arrow.voice, arrow.from),
            (Voice::Lesson, player.place_of("AC"))
        );
    }

    #[test]
    fn an_analysis_opens_at_a_fault_and_play_goes_on_from_there() {
        let mut player = player("classic:1", &["draw"; 32].join(";"), "k");
        let frame = player.app.frame();
        let curve = frame.panel.curve.unwrap();
        let voices: Vec<Voice> = frame.board.arrows.iter().map(|arrow| arrow.voice).collect();
        assert_eq!(
            (curve.points.len(), voices),
            (33, vec![Voice::Played, Voice::Coach])
        );
        assert!(
            player.said().contains("You played Draw")
                && player.said().contains("The better move is")
        );
        player.key(Key::Right);
        player.press("\n");
        assert_eq!(
            (player.view().played, player.app.frame().panel.curve),
            (curve.current + 1, None)
        );
    }

    #[test]
    fn a_decided_game_finishes_itself_only_when_asked_to_and_an_undo_stays_undone() {
        for (setting, status) in [(false, Status::Playing), (true, Status::Won)] {
            let mut player = player(
                "carpet:1",
                &format!("plod;undo;set auto-finish {setting}"),
                "",
            );
            player
                .app
                .session
                .act(Action::Press(player.view().steps[0].from));
            assert_eq!(player.view().status, status);
            player.press("u");
            assert_eq!(player.view().status, Status::Playing);
        }
    }

    #[test]
    fn a_win_says_how_it_went_and_offers_the_next_step() {
        let mut player = player("carpet:1", "plod;finish", "");
        assert!(player.said().contains("Your first timed win"));
        player.press("j");
        assert_eq!(
            (player.view().rules(), player.view().level),
            (RuleSet::Complex, Some(Level::Easy))
        );

        player = super::player("carpet:1", "new complex;coach;finish", "");
        assert!(
            player.said().contains("No best time: you had a hint")
                && player.said().contains("Flawless")
        );
        let buttons = player.app.frame().panel.notice.buttons;
        assert_eq!(
            (buttons[1].tool, buttons[1].label.as_str()),
            (Some(Tool::Harder), "Next level: normal")
        );
        player.press("j");
        assert_eq!(player.view().level, Some(Level::Normal));
    }

    #[test]
    fn one_key_turns_the_sound_off() {
        let mut player = player("classic:1", "", "z");
        assert_eq!(
            player.app.effects().pop(),
            Some(Effect::Sound(Cue::Home(carpet_core::Rank::ACE)))
        );
        player.press("9 q");
        assert!(
            !player
                .app
                .effects()
                .iter()
                .any(|effect| matches!(effect, Effect::Sound(_)))
        );
    }
}
