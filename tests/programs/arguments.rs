//! The command line and the subcommands.

use carpet_tests::{Bot, GFX, Player, TUI, feed};
use serde_json::Value;

#[test]
fn a_bad_argument_or_file_gets_one_sentence_and_status_2() {
    let player = Player::default();
    let layout = player.write("layout.txt", "AS 2S\n3S \x1bc4S 5S 6S");
    let cases = [
        ("--rules easy", "“easy” is not a rule set"),
        ("--deal hard:0", "from 1 to 4294967295"),
        ("--deal hard:4294967296", "from 1 to 4294967295"),
        ("--deal -1", "from 1 to 4294967295"),
        ("--deal", "needs a value"),
        ("--deal hard:1 --rules aces", "cannot be used with"),
        ("--deal hard:1 --daily", "cannot be used with"),
        ("--dayly", "did you mean --daily?"),
        ("--lang de", "they are en, ru"),
        ("--daily 9999-01-01", "9999-01-01 has not come"),
        ("--knot 9999-01-01", "9999-01-01 has not come"),
        ("--knot 2025-12-31", "they begin on 2026-01-01"),
        ("--knot k123", "“k123” is not a knot’s id"),
        ("--knot --deal 1", "cannot be used with"),
        ("--deal hard:2 --preview 2", "they are 0, 1, 3"),
        ("--preview 3", "--deal <ID> is missing"),
        ("--daily yesterday", "is not a date"),
        ("--merge /dev/zero", "not an ordinary file"),
        ("--lang ru --rules \x1b[31m", "Игры «?[31m» нет"),
        ("--deal-file /no/such/file", "no such file"),
        ("--deal-file /", "it is a folder"),
        ("--deal-file /dev/zero", "1 MiB"),
        (
            &format!("--deal-file {layout}"),
            "“?c4S” on line 2 is not a card",
        ),
    ];
    let own = [
        (TUI, "solve", "is missing"),
        (TUI, "solve hard:1 hard:x", "“x” is not a deal number"),
        (TUI, "survey --deals 5..1", "not a range"),
        (TUI, "survey --threads 0", "not a number of threads"),
        (TUI, "stats --level hard", "is not a level"),
        (TUI, "history 1", "which has 0"),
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
fn the_first_spoken_of_several_languages_is_taken() {
    let player = Player::default();
    for (languages, is_russian) in [("uk:ru", true), ("uk:en:ru", false)] {
        let output = feed(player.command(TUI, "--help").env("LANGUAGE", languages), "");
        assert_eq!(
            String::from_utf8(output.stdout)
                .unwrap()
                .contains("Параметры"),
            is_russian
        );
    }
}

#[test]
fn a_locale_is_utf_8_unless_it_is_known_to_be_something_else() {
    let player = Player::default();
    for (locale, is_utf_8) in [
        ("en_IN", true),
        ("en_US.utf8", true),
        ("en_US.ISO-8859-1", false),
        ("C", false),
    ] {
        let output = feed(player.command(TUI, "--no-save").env("LANG", locale), "?");
        assert_eq!(!output.stdout.is_ascii(), is_utf_8, "{locale}");
    }
}

#[test]
fn the_example_deal_of_the_help_can_be_won() {
    let player = Player::default();
    let help = player.output("--help", "");
    let example = help
        .split([' ', ','])
        .find(|word| word.starts_with("hard:"))
        .unwrap();
    assert!(!player.solution(example).is_empty());
}

#[test]
fn a_merged_history_adds_each_game_once() {
    let (player, other) = (Player::default(), Player::default());
    Bot::start(&other, "").win();
    let merge = format!("--merge {}", other.path("history.txt").display());
    for said in [
        "1. Of those, counted in the statistics: 1.",
        "0. Games that were here already: 1.",
    ] {
        assert_eq!(
            player.output(&merge, ""),
            format!("Games added to the history: {said}\n")
        );
    }
    assert_eq!(player.output("history", ""), other.output("history", ""));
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
