//! Kills, crowds, damaged files and disks that take nothing.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use carpet_tests::{Bot, Player, TUI, feed, program};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

#[test]
fn killed_200_times_it_loses_and_doubles_nothing() {
    let (player, mut rng) = (Player::default(), SmallRng::seed_from_u64(9));
    let mut ended: Vec<(String, String)> = Vec::new();
    let mut bot = Bot::start(&player, "");
    for _ in 0..200 {
        for _ in 0..rng.random_range(1..40) {
            if bot.view["stock"] != 0 {
                bot.send(&bot.moves()[0]);
            }
        }
        let before = bot.view.clone();
        let (in_flight, outcome) = match rng.random_range(0..5) {
            0 => ("new".to_owned(), "lost"),
            _ if before["stock"] == 0 => ("finish".to_owned(), "won"),
            _ => (bot.moves()[0].clone(), "no end"),
        };
        bot.post(&in_flight);
        let longest = if rng.random() { 400 } else { 4000 };
        std::thread::sleep(Duration::from_micros(rng.random_range(0..longest)));
        bot.kill();

        bot = Bot::start(&player, "");
        assert_eq!(bot.warnings(), [""; 0]);
        if bot.view["deal"] != before["deal"] {
            assert_eq!(bot.view["played"], 0);
            ended.push((
                before["deal"].as_str().unwrap().to_owned(),
                outcome.to_owned(),
            ));
        } else if bot.view != before {
            assert_eq!(
                (&bot.view["played"], outcome),
                (&(before["played"].as_u64().unwrap() + 1).into(), "no end")
            );
        }
        assert_eq!(
            player
                .history()
                .into_iter()
                .map(|line| (line[2].clone(), line[4].clone()))
                .collect::<Vec<_>>(),
            ended
        );
    }
    assert!(ended.len() > 20 && player.saves().len() == 1);
}

#[test]
fn eight_programs_finish_games_at_once_in_one_folder() {
    let player = Player::default();
    let all_started = std::sync::Barrier::new(8);
    std::thread::scope(|scope| {
        for own in 1..=8 {
            let (player, all_started) = (&player, &all_started);
            scope.spawn(move || {
                let mut bot = Bot::start(player, "");
                all_started.wait();
                for round in 0..5 {
                    bot.send(&format!("new carpet:{own}{round}"));
                    bot.win();
                }
                bot.send(&format!("new classic:{own}"));
                (0..own).for_each(|_| assert_eq!(bot.send("draw")["ok"], true));
            });
        }
    });
    let mut deals: Vec<String> = player
        .history()
        .into_iter()
        .map(|line| line[2].clone())
        .collect();
    deals.sort();
    assert_eq!(
        deals,
        (1..=8)
            .flat_map(|own| (0..5).map(move |round| format!("carpet:{own}{round}")))
            .collect::<Vec<_>>()
    );
    let resumed: Vec<Bot> = (0..8).map(|_| Bot::start(&player, "")).collect();
    let mut own: Vec<u64> = resumed
        .iter()
        .map(|bot| bot.view["played"].as_u64().unwrap())
        .collect();
    assert!(
        resumed
            .iter()
            .zip(&own)
            .all(|(bot, own)| bot.view["deal"] == format!("classic:{own}"))
    );
    own.sort_unstable();
    assert_eq!(own, [1, 2, 3, 4, 5, 6, 7, 8]);
}

const FILES: [&str; 3] = ["games/1.game", "history.txt", "settings.toml"];

/// Plays a game and changes a setting, so that every file is written, and gives the warnings at the
/// start.
fn use_every_file(player: &Player) -> Vec<String> {
    let mut bot = Bot::start(player, "");
    let warnings = bot.warnings();
    bot.send("set outlook true");
    bot.win();
    warnings
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let damage: [&[u8]; 3] = [b"", b"\0\xff\x01\x1b[2J\0\0\0", b"carpet ga"];
    // The settings have only bad lines, which stay where they are.
    for file in &FILES[..2] {
        let player = Player::default();
        for (count, content) in (1..).zip(damage) {
            player.write(file, content);
            let name = format!("{file}.damaged-{count}");
            assert_eq!(
                use_every_file(&player),
                [format!(
                    "A damaged file was set aside as {}.",
                    name.trim_start_matches("games/")
                )]
            );
        }
        for (count, content) in (1..).zip(damage) {
            assert_eq!(
                fs::read(player.path(&format!("{file}.damaged-{count}"))).unwrap(),
                content
            );
        }
    }
}

#[test]
fn a_file_of_a_newer_format_is_left_untouched() {
    for (file, content) in FILES.into_iter().zip([
        "carpet game 99\nnew\n",
        "carpet history 99\nnew\n",
        "format = 99\n[new]\n",
    ]) {
        let player = Player::default();
        player.write(file, content);
        assert!(use_every_file(&player)[0].contains("newer Carpet"));
        assert_eq!(player.read(file), content);
    }
}

#[test]
fn a_pipe_in_a_files_place_hangs_nothing() {
    for file in FILES {
        let player = Player::default();
        fs::create_dir(player.path("games")).unwrap();
        assert!(
            Command::new("mkfifo")
                .arg(player.path(file))
                .status()
                .unwrap()
                .success()
        );
        assert!(use_every_file(&player)[0].contains("not an ordinary file"));
    }
}

#[test]
fn a_bad_or_cut_off_history_line_costs_only_itself() {
    let player = Player::default();
    (0..3).for_each(|_| Bot::start(&player, "").win());
    let history = player.read("history.txt").replacen(" won ", " w\u{0}n ", 1);
    player.write("history.txt", &history[..history.len() - 30]);
    Bot::start(&player, "").win();
    let output = feed(&mut player.command(TUI, "stats"), "");
    assert_eq!(
        String::from_utf8(output.stderr).unwrap(),
        "Lines of the history that could not be read: 2.\n"
    );
    assert_eq!(player.statistics()["carpet"]["won"], 2);
}

#[test]
fn a_mistyped_setting_is_named_and_the_others_hold() {
    let player = Player::default();
    player.write("settings.toml", "outlok = true\nlanguage = \"ru\"\n");
    let warning = &use_every_file(&player)[0];
    assert!(warning.contains(" 1 в settings.toml") && warning.contains("«outlok = true»"));
    assert_eq!(
        player.read("settings.toml"),
        "outlok = true\nlanguage = \"ru\"\noutlook = true\n"
    );
}

/// The terminal program under a limit of `ulimit`'s.
fn limited(player: &Player, limit: &str, arguments: &str) -> Command {
    let script = format!("ulimit {limit}; exec \"$0\" {arguments}");
    let mut command = Command::new("sh");
    command.args(["-c", &script]).arg(program(TUI));
    command.env_clear().envs(player.environment());
    command
}

/// The game plays on, can be left and come back to, and says once why it cannot save.
fn plays_on(command: &mut Command, cause: &str) {
    let player = Player::default();
    let input = format!(
        "new carpet:1\nAS\nplay hard\nset clock false\nplay carpet\nundo\n{}\n",
        player.solution("carpet:1").join("\n")
    );
    let output = feed(command, &input);
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && said.contains("You won") && said.contains(cause),
        "{said}"
    );
    assert_eq!(said.matches("Cannot save").count(), 1);
}

#[test]
fn on_a_full_disk_the_game_plays_on_and_the_last_save_stays_whole() {
    let player = Player::default();
    player.output("--deal classic:1", "AS");
    plays_on(&mut limited(&player, "-f 0", ""), "too large");
    assert_eq!(Bot::start(&player, "--rules classic").view["played"], 1);
}

#[test]
fn a_line_that_the_disk_takes_only_half_of_is_taken_back_and_written_at_the_next_start() {
    const BLOCK: usize = 512;
    let player = Player::default();
    let header = "carpet history 4\n";
    let almost_full = format!("{header}{}\n", "#".repeat(2 * BLOCK - header.len() - 50));
    player.write("history.txt", &almost_full);
    Bot::of(&mut limited(&player, "-f 2", "--json")).win();
    assert_eq!(player.read("history.txt"), almost_full);
    assert_eq!(player.statistics()["carpet"]["won"], 1);
}

#[test]
fn a_search_that_is_refused_memory_says_that_it_does_not_know() {
    let player = Player::default();
    let mut bot = Bot::of(&mut limited(
        &player,
        "-v 100000",
        "--json --deal hard:1640",
    ));
    assert_eq!(bot.send("hint")["outlook"], "unknown");
    bot.send("new hard:2");
    assert_eq!(bot.send("hint")["outlook"], "winnable");
}

#[test]
fn more_dead_ends_than_a_program_may_have_open_files_are_given_up_at_once() {
    let (source, player) = (Player::default(), Player::default());
    let moves = "6H>7S 2H>3D AC 5D>6H AS 4D>5D QC>KC AD 8H>9S 2C 8H>9H 7D>8H JD>QS";
    source.output("--deal hard:90", &moves.replace(' ', "\n"));
    let (save, id) = (source.saves().remove(0), source.saved("id").unwrap());
    let save = fs::read_to_string(save)
        .unwrap()
        .replace("listed true", "listed false");
    for copy in (1..=200).map(|copy| format!("{copy:016x}")) {
        player.write(&format!("games/{copy}.game"), save.replace(&id, &copy));
    }
    let output = feed(&mut limited(&player, "-n 40", "--json"), "new hard:2\n");
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && !said.contains("warnings"),
        "{said}"
    );
    assert_eq!((player.history().len(), player.saves().len()), (200, 0));
}

#[test]
fn a_merge_that_does_not_fit_in_memory_is_refused_and_changes_nothing() {
    let player = Player::default();
    let history = |ids: std::ops::Range<u32>| {
        let moves = " 10H>JS".repeat(55);
        let line = |id| format!("{id:x} 2026-01-01 hard:{id} - lost 1 0 0 0 55{moves} .\n");
        format!("carpet history 4\n{}", String::from_iter(ids.map(line)))
    };
    let own = history(1..100_000);
    player.write("history.txt", &own);
    let other = player.write("other.txt", history(100_000..200_000));
    let output = feed(
        &mut limited(&player, "-v 300000", &format!("--merge {other}")),
        "",
    );
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && said.contains("memory"),
        "{said}"
    );
    assert!(player.read("history.txt") == own);
}

#[test]
fn in_a_read_only_folder_or_with_no_home_the_game_plays_on() {
    let player = Player::default();
    // No folder is read-only to root, so root plays as a user who has no account and so no home.
    let is_root = rustix::process::geteuid().is_root();
    assert!(
        Command::new("cp")
            .arg(program(TUI))
            .arg(player.path(TUI))
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(player.path(""), Permissions::from_mode(0o555)).unwrap();
    let command = || {
        let mut command = Command::new(player.path(TUI));
        command.env_clear().current_dir("/");
        if is_root {
            command.uid(54_321).gid(54_321);
        }
        command
    };
    plays_on(command().envs(player.environment()), "access is denied");
    plays_on(
        command().env("HOME", "/dev/null"),
        "a file stands where a folder should",
    );
    if is_root {
        plays_on(&mut command(), "no home folder");
    }
    fs::set_permissions(player.path(""), Permissions::from_mode(0o755)).unwrap();
}
