//! The command line and the subcommands.

use carpet_tests::{Bot, GFX, Player, TUI, feed};
use serde_json::Value;

#[test]
fn a_bad_argument_or_file_gets_one_sentence_and_status_2() {
    let player = Player::default();
    let layout = player.write("layout.txt", "AS 2S\n3S \x1b[2J4S 5S 6S");
    let cases = [
        ("--rules easy", "“easy” is not a rule set"),
        ("--deal hard:0", "from 1 to 4294967295"),
        ("--deal hard:4294967296", "from 1 to 4294967295"),
        ("--deal -1", "from 1 to 4294967295"),
        ("--deal", "needs a value"),
        ("--deal hard:1 --rules aces", "cannot be used with"),
        ("--deal hard:1 --daily", "cannot be used with"),
        ("--dayly", "did you mean --daily?"),
        ("--lang de", "use en or ru"),
        ("--lang ru --rules \x1b[31m", "Игры «?[31m» нет"),
        ("--deal-file /no/such/file", "no such file"),
        ("--deal-file /", "it is a folder"),
        ("--deal-file /dev/zero", "1 MiB"),
        (
            &format!("--deal-file {layout}"),
            "“?[2J4S” on line 2 is not a card",
        ),
    ];
    let own = [
        (TUI, "solve", "is missing"),
        (TUI, "solve hard:1 hard:x", "“x” is not a deal number"),
        (TUI, "survey --deals 5..1", "not a range"),
        (TUI, "survey --threads 0", "not a number of threads"),
        (GFX, "--size 0x5", "not a size"),
        (GFX, &format!("--script {layout}"), "line 1: “AS 2S”"),
        (GFX, "", "carpet-tui plays in the terminal"),
    ];
    for (name, arguments, said) in cases
        .iter()
        .flat_map(|(arguments, said)| [TUI, GFX].map(|name| (name, *arguments, *said)))
        .chain(own)
    {
        let output = feed(&mut player.command(name, arguments), "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            error.contains(said) && error.lines().count() == 1 && !error.contains('\x1b'),
            "{name} {arguments}: {error}"
        );
        assert_eq!(
            (
                output.status.code(),
                output.stdout.len(),
                player.saves().len()
            ),
            (Some(2), 0, 0)
        );
    }
}

#[test]
fn the_language_is_the_flags_else_the_settings_else_the_locales() {
    let player = Player::default();
    let is_russian = |arguments, locale| {
        String::from_utf8(feed(player.command(TUI, arguments).env("LANG", locale), "").stdout)
            .unwrap()
            .contains("Колода")
    };
    assert!(
        is_russian("", "ru_RU.UTF-8")
            && !is_russian("", "de_DE.UTF-8")
            && !is_russian("", "ru_RU.KOI8-R")
    );
    player.write("settings.toml", "language = \"ru\"");
    assert!(is_russian("", "en_US.UTF-8") && !is_russian("--lang en", "ru_RU.UTF-8"));
}

#[test]
fn a_layout_plays_under_an_id_that_deals_it_again_and_stays_out_of_the_statistics() {
    let player = Player::default();
    let file = player.write(
        "layout.txt",
        include_str!("../../crates/carpet-core/tests/fixtures/layout.txt"),
    );
    let mut bot = Bot::start(&player, &format!("--rules classic --deal-file {file}"));
    let id = bot.view["deal"].as_str().unwrap().to_owned();
    assert!(id.starts_with("classic:9S,7S,QH,"));
    assert_eq!(Bot::start(&player, &format!("--deal {id}")).view, bot.view);
    player
        .solution(&id)
        .iter()
        .for_each(|play| assert_eq!(bot.send(play)["ok"], true));
    assert_eq!(
        (
            player.history().len(),
            &player.statistics()["classic"]["played"]
        ),
        (1, &0.into())
    );
}

#[test]
fn no_flag_gives_a_game_up_and_no_save_touches_nothing() {
    let player = Player::default();
    player.output("--no-save --deal classic:1", "AS\nnew\nset clock false");
    assert_eq!(std::fs::read_dir(player.path("")).unwrap().count(), 0);
    player.output("--rules classic --deal 1", "AS");
    for flags in [
        "--deal classic:2",
        "--daily --rules classic",
        "--rules hard",
        "--no-save",
    ] {
        assert_eq!(Bot::start(&player, flags).view["played"], 0);
    }
    assert_eq!(
        (
            &Bot::start(&player, "").view["played"],
            player.history().len()
        ),
        (&1.into(), 0)
    );
}

#[test]
fn solve_and_survey_agree() {
    let player = Player::default();
    let ids: Vec<String> = (1..=60).map(|number| format!("hard:{number}")).collect();
    let solved = player.output(&format!("solve {}", ids.join(" ")), "");
    assert!(solved.starts_with("hard:1 ") && solved.contains("\nhard:42 unwinnable\n"));
    let survey = |threads| {
        player.output(
            &format!("survey --rules hard --deals 1..60 --json --threads {threads}"),
            "",
        )
    };
    let figures: Value = serde_json::from_str(&survey(1)).unwrap();
    let winnable = solved.matches(" winnable").count();
    assert_eq!(
        [
            &figures["deals"],
            &figures["winnable"],
            &figures["unwinnable"],
            &figures["unknown"]
        ],
        [60, winnable, 60 - winnable, 0]
    );
    assert!(
        (figures["low"].as_f64().unwrap()..figures["high"].as_f64().unwrap())
            .contains(&(winnable as f64 / 60.0))
    );
    assert_eq!(survey(1), survey(4));
}
