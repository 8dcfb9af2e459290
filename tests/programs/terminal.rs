//! The full-screen game in a pseudo-terminal.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use carpet_tests::{
    Bot, Player, Press, TUI, Terminal, WINNABLE, eventually, program, untying_keys, winning_keys,
    winning_presses,
};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

#[test]
fn every_rule_set_is_won_by_keys_in_one_burst() {
    let player = Player::default();
    for deal in WINNABLE {
        let mut terminal = Terminal::game(&player, &format!("--deal {deal}"));
        terminal.press(&winning_keys(deal));
        terminal.wait_for("You won");
        assert_eq!(player.history().last().unwrap()[2..5], [deal, "-", "won"]);
    }
}

#[test]
fn a_knot_is_untied_by_keys() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--knot 2026-01-04");
    terminal.press(&untying_keys("2026-01-04"));
    terminal.wait_for("The knot is untied");
    assert_eq!(player.knots_untied(), 1);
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
    let keys: String = winning_keys("carpet:1").chars().map(russian).collect();
    terminal.press(&keys);
    terminal.wait_for("Пасьянс сложился");
}

/// A point on the card that a press means, on the table as it is dealt.
fn places(terminal: &Terminal) -> impl Fn(Press) -> (u16, u16) + use<> {
    let (first, second) = (terminal.find_key('q'), terminal.find_key('s'));
    let (across, down) = (second.0 - first.0, second.1 - first.1);
    let stock = terminal.find("Stock");
    move |press| match press {
        Press::Cell(column, row) => (
            first.0 + 3 + column as u16 * across,
            first.1 + row as u16 * down - down,
        ),
        Press::Stock => (stock.0 + 2, stock.1 - 1),
        Press::Waste => (stock.0 + 2, first.1 - down),
    }
}

fn time_played(player: &Player) -> Duration {
    Duration::from_millis(player.saved("time").unwrap().parse().unwrap())
}

fn moves(player: &Player) -> String {
    player.saved("moves").unwrap_or_default()
}

#[test]
fn games_are_won_and_left_by_the_mouse_alone() {
    for deal in ["classic:1", "hard:2"] {
        let player = Player::default();
        let mut terminal = Terminal::game(&player, &format!("--deal {deal}"));
        let at = places(&terminal);
        let home = terminal.find("▸A♣");
        for (number, presses) in winning_presses(deal).into_iter().enumerate() {
            match presses[..] {
                [Press::Stock] => terminal.click(at(Press::Stock)),
                [Press::Waste] => terminal.press(&Terminal::click_report(2, at(Press::Waste))),
                [from, to] if from != to && number % 2 == 0 => terminal.drag(at(from), at(to)),
                [from, to] if from != to => {
                    terminal.click(at(from));
                    terminal.click(at(to));
                }
                _ => terminal.drag(at(presses[0]), home),
            }
            // A click on nothing, so that the next one is no double click.
            terminal.click((79, 0));
        }
        terminal.wait_for("You won");
        for text in ["Menu", "Statistics", "Back", "Quit"] {
            terminal.click_on(text);
        }
        assert_eq!(terminal.exit_code(), 0);
    }
}

#[test]
fn a_double_click_and_a_right_click_each_make_one_move() {
    let clicks = |buttons: &[u8]| {
        let player = Player::default();
        let mut terminal = Terminal::game(&player, "--deal classic:1");
        let at = places(&terminal);
        let reports = buttons
            .iter()
            .map(|button| Terminal::click_report(*button, at(Press::Cell(0, 3))));
        terminal.press(&reports.collect::<String>());
        // Quick clicks on the stock all count.
        terminal.press(&Terminal::click_report(0, at(Press::Stock)).repeat(2));
        terminal.wait_for("Moves 3");
        terminal.press("\x03");
        assert_eq!(terminal.exit_code(), 0);
        (moves(&player), player.saved("refused").unwrap())
    };
    let single = clicks(&[0]);
    assert_eq!(single.0, "AS draw draw");
    assert_eq!(clicks(&[0, 0]), single);
    assert_eq!(clicks(&[2]), single);
}

#[test]
fn a_dragged_card_follows_the_pointer_and_goes_back_if_it_is_dropped_on_nothing() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal classic:1");
    let (column, row) = terminal.find("10♣");
    terminal.press(&format!(
        "\x1b[<0;{};{}M\x1b[<32;66;16M",
        column + 1,
        row + 1
    ));
    assert!(eventually(|| terminal.find("10♣") == (65, 15)));
    terminal.press("\x1b[<0;66;16m");
    assert!(eventually(|| terminal.find("10♣") == (column, row)));
}

#[test]
fn a_mouse_report_in_two_parts_and_keys_with_alt_do_nothing() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal classic:1");
    // The key 5 would play the ace of clubs, and q in the menu would quit.
    terminal.press("\x1b");
    std::thread::sleep(Duration::from_millis(30));
    terminal.press("[<35;12;5M\x1bq\x1bz\x1b5");
    // On a busy machine the Esc may have stood alone for so long that it opened the menu.
    assert!(eventually(|| {
        if terminal.screen().contents().contains("Statistics") {
            terminal.click_on("Back");
        }
        terminal.press(" ");
        std::thread::sleep(Duration::from_millis(100));
        !moves(&player).is_empty()
    }));
    assert!(moves(&player).split(' ').all(|play| play == "draw"));
}

#[test]
fn the_clock_stands_while_the_terminal_has_lost_the_focus() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal classic:1");
    assert!(String::from_utf8_lossy(&terminal.bytes()).contains("\x1b[?1004h"));
    let started = Instant::now();
    terminal.press("z\x1b[O");
    terminal.wait_for("Moves 1");
    let pause = Duration::from_millis(1200);
    std::thread::sleep(pause);
    terminal.press("\x1b[I ");
    terminal.wait_for("Moves 2");
    // On a busy machine the report may be read a little after the move shows.
    assert!(time_played(&player) + pause / 2 <= started.elapsed());
}

#[test]
fn giving_up_a_deal_with_a_long_search_keeps_no_key_waiting() {
    let player = Player::default();
    let mut terminal = Terminal::game(&player, "--deal hard:1640");
    terminal.press("1ny");
    assert!(eventually(|| player.history().len() == 1));
    terminal.press("m");
    terminal.wait_for("Statistics");
    terminal.signal(Signal::TERM);
    assert_eq!(terminal.exit_code(), 0);
    assert!(eventually(|| terminal.is_put_back()) && terminal.echoes());
    // The verdict takes seconds. All of that was done without it, so it is left for the next start.
    let awaits_verdict = |save: &PathBuf| {
        let save = std::fs::read_to_string(save).unwrap();
        save.contains("\nwinnable -\n") && save.contains("\nstate ended\n")
    };
    assert!(player.saves().iter().any(awaits_verdict));
}

/// The game under a limit on its memory, once its first screen is there.
fn limited(player: &Player, kilobytes: u32, deal: &str) -> Terminal {
    let game = format!("{} --deal {deal}", program(TUI).display());
    let script = player.write("limited.sh", format!("ulimit -v {kilobytes}; exec {game}"));
    let terminal = Terminal::start(player, Path::new("/bin/sh"), &script, &[]);
    terminal.wait_for("Moves 0");
    terminal
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_limit_on_memory_no_thread_reserves_a_heap_of_its_own() {
    const ONE_HEAP: u32 = 64 << 10;
    let player = Player::default();
    let mut terminal = limited(&player, 1_000_000, "carpet:1");
    terminal.press("m");
    terminal.wait_for("Settings");
    let peak = terminal.peak_kilobytes();
    assert!(peak < ONE_HEAP, "{peak} KB");
}

#[test]
fn a_hint_with_too_little_memory_says_that_it_does_not_know() {
    // The search can just fit in 250 MB.
    let limits: [(u32, &[&str]); 2] = [
        (250_000, &["not know", "cannot be won"]),
        (80_000, &["not know"]),
    ];
    for (kilobytes, answers) in limits {
        let player = Player::default();
        player.write("settings.toml", "outlook = true");
        let mut terminal = limited(&player, kilobytes, "hard:1640");
        terminal.press("1h");
        let shows = |answer: &&str| terminal.screen().contents().contains(answer);
        assert!(
            eventually(|| answers.iter().any(shows)),
            "{}",
            terminal.screen().contents()
        );
        terminal.press("\x03");
        assert_eq!(terminal.exit_code(), 0);
    }
}

#[test]
fn the_terminal_is_put_back_after_a_fatal_signal() {
    for signal in [Signal::ABORT, Signal::USR1] {
        let player = Player::default();
        let mut terminal = Terminal::game(&player, "--no-save");
        terminal.signal(signal);
        assert_ne!(terminal.exit_code(), 0);
        assert!(eventually(|| terminal.is_put_back()) && terminal.echoes());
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
    let started = Instant::now();
    shell.press("z\x1a");
    shell.wait_for("Stopped");
    assert!(shell.is_put_back() && shell.echoes());
    let pause = Duration::from_millis(1200);
    std::thread::sleep(pause);
    shell.press("fg\n");
    shell.wait_for("Moves 1");
    shell.press(" ");
    shell.wait_for("Moves 2");
    assert!(time_played(&player) + pause <= started.elapsed());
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
        ("s", "Nothing has been played"),
        ("?", "foundations"),
        ("qqo", "Theme"),
        ("qei", "Type a"),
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
    terminal.wait_for("10C");
    let bytes = terminal.bytes();
    assert!(
        bytes.is_ascii()
            && !["38;", "48;"]
                .iter()
                .any(|colour| String::from_utf8_lossy(&bytes).contains(&format!("[{colour}")))
    );
}
