//! The window under Xvfb.

use carpet_tests::{
    Bot, Desktop, GFX, Places, Player, Press, WINNABLE, eventually, grid_in, untying_keys,
    winning_keys, winning_presses,
};
use rustix::process::Signal;

fn has_won(player: &Player, games: usize) -> bool {
    eventually(|| {
        player
            .history()
            .iter()
            .filter(|line| line.get(4).is_some_and(|outcome| outcome == "won"))
            .count()
            == games
    })
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn every_rule_set_is_won_by_keys_in_one_burst() {
    let (desktop, player) = (Desktop::default(), Player::default());
    for (deal, games) in WINNABLE.into_iter().zip(1..) {
        let mut window = desktop.open(&player, &format!("--deal {deal} --size 640x600"));
        assert_eq!(window.act("getwindowname ID"), "Carpet");
        window.burst(&winning_keys(deal));
        assert!(has_won(&player, games), "{deal}");
        window.act("key ctrl+q");
        assert!(window.exit_status().success());
    }
}

/// xdotool's commands for each move of a win, by every gesture in turn. The stock and the waste,
/// which have no white to be found by, are pressed by their keys.
fn winning_gestures(deal: &str, places: &Places) -> String {
    let mut gestures = String::new();
    let mut last = None;
    for (number, presses) in winning_presses(deal).into_iter().enumerate() {
        let may_click = number % 2 == 0;
        let is_drag = !may_click && presses.first() != presses.last();
        if matches!(presses[0], Press::Cell(..)) && !is_drag {
            // What a click has brought up takes no other for half a second.
            if last == Some(presses[0]) {
                gestures += "sleep 0.8 ";
            }
            last = presses.last().copied();
        }
        let go = |press: Press| match press {
            Press::Cell(column, row) => places.cell(column, row),
            Press::Stock | Press::Waste => unreachable!(),
        };
        gestures += &match presses[..] {
            [Press::Stock] => "keydown space keyup space ".to_owned(),
            [Press::Waste] => "keydown Tab keyup Tab ".to_owned(),
            _ if may_click => {
                let click = |press: &Press| go(*press) + "mousedown 1 mouseup 1 ";
                presses.iter().map(click).collect()
            }
            [from, to] if is_drag => format!("{}mousedown 1 {}mouseup 1 ", go(from), go(to)),
            _ => go(presses[0]) + "mousedown 3 mouseup 3 ",
        };
    }
    gestures
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_knot_is_untied_by_keys() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let window = desktop.open(&player, "--knot 2026-01-04 --size 640x600");
    window.burst(&untying_keys("2026-01-04"));
    assert!(eventually(|| player.knots_untied() == 1));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn games_are_won_by_clicks_right_clicks_and_drags() {
    let (desktop, player) = (Desktop::default(), Player::default());
    for ((deal, size), games) in [("classic:1", "800x600"), ("hard:1", "390x844")]
        .into_iter()
        .zip(1..)
    {
        let arguments = format!("--deal {deal} --size {size}");
        let gestures = winning_gestures(deal, &Places::of(&player, &arguments));
        let window = desktop.open(&player, &arguments);
        window.act(&gestures);
        assert!(
            has_won(&player, games),
            "{deal} stops at {:?}",
            player.saved("moves")
        );
    }
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_card_is_dragged_home_to_any_foundation() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let arguments = "--deal classic:1 --size 800x600";
    let places = Places::of(&player, arguments);
    let (ace_of_spades, home) = (places.cell(0, 3), places.foundations());
    let window = desktop.open(&player, arguments);
    window.act(&format!("{ace_of_spades} mousedown 1 {home} mouseup 1"));
    assert!(eventually(|| player.saved("moves").as_deref() == Some("AS")));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn the_keys_work_with_russian_as_the_first_layout() {
    let (desktop, player) = (Desktop::default(), Player::default());
    desktop.run("setxkbmap", ["ru"]);
    let mut window = desktop.open(&player, "--deal classic:1 --lang ru");
    assert_eq!(window.act("getwindowname ID"), "Ковёр");
    // The key codes of z, Space and u, and of Ctrl+C.
    window.act("key 52 65 30 37+54");
    assert!(window.exit_status().success());
    assert_eq!(
        (
            player.saved("moves").unwrap(),
            player.saved("redo").unwrap()
        ),
        ("AS".to_owned(), "draw".to_owned())
    );
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_game_begun_in_the_terminal_goes_on_in_the_window_and_back() {
    let (desktop, player) = (Desktop::default(), Player::default());
    player.output("--deal classic:1", "AS\ndraw\nundo");
    let mut window = desktop.open(&player, "");
    window.burst("y5");
    assert!(eventually(
        || player.saved("moves").as_deref() == Some("AS draw AC")
    ));
    window.signal(Signal::TERM);
    assert!(window.exit_status().success());
    assert_eq!(Bot::start(&player, "").send("undo")["played"], 2);
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn any_size_will_do_with_any_screen_open_and_the_last_is_remembered() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let mut window = desktop.open(&player, "--deal classic:1");
    for keys in ["z", "m", "s", "?", "qq"] {
        window.burst(keys);
        for size in ["1 1", "1390 20", "30 990", "700 650"] {
            window.act(&format!("windowsize --sync ID {size} sleep 0.05"));
        }
    }
    window.act("key ctrl+q");
    assert!(window.exit_status().success());
    assert!(
        desktop
            .open(&player, "")
            .act("getwindowgeometry ID")
            .contains("700x650")
    );
}

#[test]
fn a_screenshot_is_the_settled_frame_after_the_script_at_the_size_asked() {
    let player = Player::default();
    let script = player.write("script.txt", "# two aces\r\nAS\r\nKS\r\nac\r\n");
    let shot = |arguments: &str| {
        player.screenshot(&format!(
            "--no-save --deal classic:1 --size 2000x1201 {arguments}"
        ))
    };
    let (dealt, played) = (shot(""), shot(&format!("--script {script}")));
    assert_eq!((played.width(), played.height()), (2000, 1201));
    assert!(played.pixels().iter().all(|pixel| pixel.is_opaque()) && dealt == shot(""));
    // The two aces have gone home, to a row above the grid.
    let rows = [&dealt, &played].map(|picture| grid_in(picture)[1].len());
    assert_eq!(rows, [4, 5]);
    let output = player
        .command(GFX, "--screenshot /no/such/folder/out.png")
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("Cannot write")
    );
}
