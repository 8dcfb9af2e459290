//! The full-screen game in a pseudo-terminal.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use carpet_tests::{
    Bot, Player, Press, TUI, Terminal, WINNABLE, eventually, program, winning_presses,
};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

#[test]
fn every_rule_set_is_won_by_keys_in_one_burst() {
    let player = Player::default();
    for deal in WINNABLE {
        let mut terminal = Terminal::game(&player, &format!("--deal {deal}"));
        terminal.press(
            &winning_presses(deal)
                .concat()
                .into_iter()
                .map(Press::key)
                .collect::<String>(),
        );
        terminal.wait_for("You won");
        assert_eq!(player.history().last().unwrap()[2..5], [deal, "-", "won"]);
    }
}

#[test]
fn a_game_is_won_with_the_russian_layout_and_caps_lock() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal carpet:1 --lang ru");
    let russian = |key: char| {
        "qwertasdfgzxcvb"
            .find(key)
            .map_or(key, |place| "ЙЦУКЕФЫВАПЯЧСМИ".chars().nth(place).unwrap())
    };
    terminal.press(
        &winning_presses("carpet:1")
            .concat()
            .into_iter()
            .map(|press| russian(press.key()))
            .collect::<String>(),
    );
    terminal.wait_for("Пасьянс сложился");
}

#[test]
fn games_are_won_and_left_by_the_mouse_alone() {
    for deal in ["classic:1", "complex:1"] {
        let player = Player::default();
        let mut terminal = Terminal::game(&player, &format!("--deal {deal}"));
        let (first, second, stock) = (
            terminal.find("1▐"),
            terminal.find("w▐"),
            terminal.find("Stock"),
        );
        let at = |press: Press| match press {
            Press::Cell(column, row) => (
                first.0 + 2 + column as u16 * (second.0 - first.0),
                first.1 + row as u16 * (second.1 - first.1),
            ),
            Press::Stock => (stock.0 + 2, first.1),
            Press::Waste => (stock.0 + 2, first.1 + 2 * (second.1 - first.1)),
        };
        for (number, presses) in winning_presses(deal).into_iter().enumerate() {
            match presses[..] {
                [from, to] if from != to && number % 2 == 0 => terminal.drag(at(from), at(to)),
                _ => presses
                    .into_iter()
                    .for_each(|press| terminal.drag(at(press), at(press))),
            }
        }
        terminal.wait_for("You won");
        ["Menu", "Statistics", "Back", "Quit"]
            .into_iter()
            .for_each(|text| terminal.click_on(text));
        assert_eq!(terminal.exit_code(), 0);
    }
}

#[test]
fn the_terminal_is_put_back_however_the_game_ends() {
    let ends: [&dyn Fn(&mut Terminal); 5] = [
        &|terminal| terminal.press("mq"),
        &|terminal| terminal.press("\x03"),
        &|terminal| terminal.press("\x11"),
        &|terminal| terminal.signal(Signal::TERM),
        &|terminal| terminal.signal(Signal::INT),
    ];
    for end in ends {
        let player = Player::default();
        let mut terminal = Terminal::game(&player, "--deal classic:1");
        terminal.press("z");
        terminal.wait_for("Moves 1");
        assert!(!terminal.is_put_back() && !terminal.echoes());
        end(&mut terminal);
        assert_eq!(terminal.exit_code(), 0);
        assert!(
            eventually(|| terminal.is_put_back())
                && terminal.echoes()
                && !terminal.screen().bracketed_paste()
        );
        assert_eq!(
            (
                &Bot::start(&player, "").view["played"],
                player.history().len()
            ),
            (&1.into(), 0)
        );
    }
}

#[test]
fn the_terminal_is_put_back_after_a_panic() {
    let mut terminal = Terminal::start(
        &Player::default(),
        &program(TUI),
        "--no-save",
        &[("CARPET_TEST_PANIC", "1")],
    );
    terminal.wait_for("Moves 0");
    terminal.press("z");
    assert_eq!(terminal.exit_code(), 101);
    terminal.wait_for("the test asked for a panic");
    assert!(terminal.is_put_back() && terminal.echoes());
}

#[test]
fn ctrl_z_gives_the_shell_back_with_the_clock_stopped_and_fg_goes_on() {
    let player = Player::default();
    let mut shell = Terminal::start(&player, Path::new("/bin/sh"), "-i", &[]);
    shell.press(&format!("{} --deal classic:1\n", program(TUI).display()));
    shell.wait_for("Moves 0");
    let started = std::time::Instant::now();
    shell.press("z\x1a");
    shell.wait_for("Stopped");
    assert!(shell.is_put_back() && shell.echoes());
    let pause = Duration::from_millis(1200);
    std::thread::sleep(pause);
    shell.press("fg\n");
    shell.wait_for("Moves 1");
    shell.press(" ");
    shell.wait_for("Moves 2");
    assert!(
        Duration::from_millis(player.saved("time").unwrap().parse().unwrap()) + pause
            <= started.elapsed()
    );
    shell.press("\x03");
    assert!(eventually(|| shell.is_put_back()));
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_freezes_nothing() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal classic:1");
    terminal.press("\x1az");
    terminal.wait_for("Moves 1");
}

#[test]
fn the_game_ends_with_its_terminal_even_if_no_signal_comes() {
    for gets_the_signal in [true, false] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program(TUI));
        command.arg("--no-save");
        command.env("TERM", "xterm");
        command.set_controlling_tty(gets_the_signal);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_exact(&mut [0; 500])
            .unwrap();
        drop(pair);
        assert!(eventually(|| child.try_wait().unwrap().is_some()));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn any_size_will_do_with_any_screen_open() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal classic:1");
    for (keys, shown) in [
        ("z", "Moves 1"),
        ("m", "Statistics"),
        ("s", "Median"),
        ("?", "foundations"),
        ("qqo", "Theme"),
        ("qi", "Type a"),
    ] {
        terminal.press(keys);
        terminal.wait_for(shown);
        for (columns, rows) in [(1, 1), (200, 2), (40, 16), (3, 90), (300, 100)] {
            terminal.resize(columns, rows);
            std::thread::sleep(Duration::from_millis(10));
        }
        terminal.resize(39, 16);
        terminal.wait_for("more room");
        terminal.resize(80, 24);
        terminal.wait_for(shown);
    }
}

#[test]
fn a_paste_makes_no_move_and_every_key_of_a_long_burst_counts() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal classic:1");
    terminal.press(&format!("\x1b[200~z5   \x1b[201~{}z", " u".repeat(1000)));
    assert!(eventually(|| player.saved("moves").as_deref() == Some("AS")));
    assert_eq!(player.saved("undos").unwrap(), "1000");
}

#[test]
fn a_move_redraws_little_and_rest_nothing() {
    let player = Player::default();
    player.write("settings.toml", "clock = false\nreduced-motion = true");
    let mut terminal = Terminal::game(&player, "--deal carpet:1");
    let whole = terminal.bytes().len();
    terminal.press("w");
    terminal.wait_for("Moves 1");
    std::thread::sleep(Duration::from_millis(300));
    let moved = terminal.bytes().len();
    std::thread::sleep(Duration::from_millis(1200));
    assert!(moved - whole < whole / 8 && terminal.bytes().len() == moved);
}

#[test]
fn no_color_and_a_locale_without_utf_8_are_honoured() {
    let terminal = Terminal::start(
        &Player::default(),
        &program(TUI),
        "--no-save --deal classic:1",
        &[("NO_COLOR", "1"), ("LANG", "C")],
    );
    terminal.wait_for("|10C |");
    let bytes = terminal.bytes();
    assert!(
        bytes.is_ascii()
            && !["38;", "48;"]
                .iter()
                .any(|colour| String::from_utf8_lossy(&bytes).contains(&format!("[{colour}")))
    );
}
