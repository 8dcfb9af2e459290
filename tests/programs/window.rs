//! The window under Xvfb.

use carpet_tests::{Bot, Desktop, Player, Press, WINNABLE, eventually, winning_presses};
use rustix::process::Signal;
use tiny_skia::Pixmap;

/// The middles of the columns and the rows of a grid just dealt, found as a player finds them: by the cards' white.
fn grid_in(picture: &Pixmap) -> [Vec<u32>; 2] {
    let is_paper = |x, y| {
        picture
            .pixel(x, y)
            .is_some_and(|pixel| (pixel.red(), pixel.green(), pixel.blue()) == (253, 250, 242))
    };
    let middles = |has_paper: Vec<bool>| {
        let places: Vec<u32> = (0..)
            .zip(has_paper)
            .filter(|(_, has)| *has)
            .map(|(place, _)| place)
            .collect();
        places
            .chunk_by(|one, next| next - one < 3)
            .map(|run| run[run.len() / 2])
            .collect()
    };
    let (across, down) = (0..picture.width(), 0..picture.height());
    [
        middles(
            across
                .clone()
                .map(|x| down.clone().any(|y| is_paper(x, y)))
                .collect(),
        ),
        middles(
            down.map(|y| across.clone().any(|x| is_paper(x, y)))
                .collect(),
        ),
    ]
}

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
fn every_rule_set_is_won_by_keys_in_one_burst() {
    let (desktop, player) = (Desktop::default(), Player::default());
    for (deal, games) in WINNABLE.into_iter().zip(1..) {
        let mut window = desktop.open(&player, &format!("--deal {deal} --size 640x600"));
        assert_eq!(window.act("getwindowname ID"), "Carpet");
        window.burst(
            &winning_presses(deal)
                .concat()
                .into_iter()
                .map(Press::key)
                .collect::<String>(),
        );
        assert!(has_won(&player, games), "{deal}");
        window.act("key ctrl+q");
        assert!(window.exit_status().success());
    }
}

#[test]
fn games_are_won_by_clicks_and_drags() {
    let (desktop, player) = (Desktop::default(), Player::default());
    for ((deal, size), games) in [("classic:1", "480x600"), ("complex:1", "1280x800")]
        .into_iter()
        .zip(1..)
    {
        let arguments = format!("--deal {deal} --size {size}");
        let [columns, rows] = grid_in(&desktop.screenshot(&player, &arguments));
        assert_eq!(rows.len(), 4);
        let go = |press: Press| {
            let beside = 2 * columns[0] - columns[1];
            let (x, y) = match press {
                Press::Cell(column, row) => (columns[column], rows[row]),
                Press::Stock => (beside, rows[0]),
                Press::Waste => (beside, rows[1].midpoint(rows[2])),
            };
            format!("mousemove --window ID {x} {y} ")
        };
        let gestures = winning_presses(deal)
            .into_iter()
            .enumerate()
            .map(|(number, presses)| match presses[..] {
                [from, to] if from != to && number % 2 == 0 => {
                    format!("{}mousedown 1 {}mouseup 1 ", go(from), go(to))
                }
                [from, _] if number % 2 == 0 => format!(
                    "{}mousedown 1 mousemove --window ID {} {} mouseup 1 ",
                    go(from),
                    columns[1],
                    2 * rows[0] - rows[1]
                ),
                _ => presses
                    .into_iter()
                    .map(|press| go(press) + "mousedown 1 mouseup 1 ")
                    .collect(),
            });
        let window = desktop.open(&player, &arguments);
        window.act(&gestures.collect::<String>());
        assert!(
            has_won(&player, games),
            "{deal} stops at {:?}",
            player.saved("moves")
        );
    }
}

#[test]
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
    let (desktop, player) = (Desktop::default(), Player::default());
    let script = player.write("script.txt", "# two aces\r\nAS\r\nKS\r\nac\r\n");
    let shot = |arguments: &str| {
        desktop.screenshot(
            &player,
            &format!("--no-save --deal classic:1 --size 2000x1201 {arguments}"),
        )
    };
    let (dealt, played) = (shot(""), shot(&format!("--script {script}")));
    assert_eq!((played.width(), played.height()), (2000, 1201));
    assert!(played.pixels().iter().all(|pixel| pixel.is_opaque()) && dealt == shot(""));
    assert_eq!(
        (
            grid_in(&dealt).map(|middles| middles.len()),
            grid_in(&played)[1].len()
        ),
        ([5, 4], 5)
    );
    let output = desktop
        .command(&player, "--screenshot /no/such/folder/out.png")
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("Cannot write")
    );
}
