//! `--plain` and `--json`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use carpet_tests::{Bot, Player, TUI, feed, program};
use serde_json::{Value, json};

#[test]
fn json_has_the_promised_fields() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--deal classic:1");
    bot.post("  ");
    bot.send("as");
    let mut view = bot.send("DRAW").clone();
    assert_eq!(
        view["grid"].as_array().unwrap()[..2],
        [json!(["9S"]), json!(["7S"])]
    );
    let expected = json!({"ok": true, "deal": "classic:1", "status": "playing", "played": 2, "grid": view["grid"],
        "home": {"C": 0, "D": 0, "H": 0, "S": 1}, "stock": 30, "waste": ["KD"], "moves": ["AC", "draw"],
        "next": [], "level": null, "practice": false, "late": false});
    assert_eq!(view, expected);

    view["ok"] = false.into();
    view["error"] = "7♥ needs 6♥ on the foundation first, and A♥ is next.".into();
    assert_eq!(bot.send("7H"), &view);
    assert!(
        bot.send("help")["help"]
            .as_str()
            .unwrap()
            .contains("rewind")
    );
    assert_eq!(bot.send("hint")["outlook"], "winnable");
    assert!(
        bot.moves()
            .contains(&bot.view["hint"].as_str().unwrap().to_owned())
    );
    assert!(bot.send("review").get("review").unwrap().is_null());

    (0..30).for_each(|_| assert_eq!(bot.send("draw")["ok"], true));
    assert_eq!(
        (&bot.send("hint")["outlook"].clone(), bot.view.get("hint")),
        (&json!("lost"), Some(&json!(null)))
    );
    let review = bot.send("review")["review"].clone();
    assert!(review["move"] == "draw" && review["better"].is_string());
    assert_eq!(
        bot.send("rewind")["played"],
        review["number"].as_u64().unwrap() - 1
    );
}

#[test]
fn plain_says_what_each_command_changed() {
    let input = "AS\ndraw\nAC\nKS\nhint\nundo\nfinish\n\x1b]0;x\x07\n\nplay complex:1\nJH>QS\nQS>KC\nquit\nAS\n";
    for lang in ["en", "ru"] {
        insta::assert_snapshot!(
            format!("plain-{lang}"),
            Player::default().output(&format!("--deal classic:1 --lang {lang}"), input)
        );
    }
}

#[test]
fn the_line_modes_never_move_unasked() {
    let player = Player::default();
    player.write("settings.toml", "auto-finish = true");
    let mut bot = Bot::start(&player, "--deal carpet:1");
    while bot.view["stock"] != 0 {
        bot.send(&bot.moves()[0]);
    }
    assert_eq!(
        (&bot.view["status"], &bot.view["played"]),
        (&json!("playing"), &json!(32))
    );
}

#[test]
fn the_preview_shows_the_cards_that_then_come() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--deal hard:2");
    assert_eq!(bot.view["next"].as_array().unwrap().len(), 1);
    let next = bot.send("set preview 3")["next"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(bot.send("10S>JC")["grid"][1], json!([next[0]]));
    assert_eq!(
        bot.send("set preview 0")["next"].as_array().unwrap()[..2],
        next[1..]
    );
    assert_eq!(bot.send("new")["next"], json!([]));
}

#[test]
fn advice_wins_a_fair_deal_and_its_analysis_adds_up() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--rules hard");
    assert_eq!(bot.view["level"], "easy");
    while let Some(play) = bot.send("advice")["advice"]["move"]
        .as_str()
        .map(str::to_owned)
    {
        bot.send(&play);
    }
    assert_eq!(
        (&bot.view["status"], bot.view.get("advice")),
        (&json!("won"), Some(&json!(null)))
    );
    let analysis = bot.send("analyse")["analysis"].as_array().unwrap().clone();
    let sum = |field: &str| {
        analysis
            .iter()
            .map(|entry| entry[field].as_f64().unwrap())
            .sum::<f64>()
    };
    assert!(
        (analysis[0]["chance"].as_f64().unwrap() + sum("luck") - sum("cost") - 1.0).abs() < 1e-9
    );
    assert!(
        analysis
            .iter()
            .all(|entry| entry["mark"].is_null() && entry["move"] == entry["best"])
    );
    assert_eq!(bot.view["played"], analysis.len());

    let past: Value = serde_json::from_str(&player.output("history 1 --json", "")).unwrap();
    assert_eq!(
        (&past["analysis"], &past["level"]),
        (&bot.view["analysis"], &json!("easy"))
    );
    let at = |level: &str| player.output(&format!("stats --json --rules hard --level {level}"), "");
    assert!(at("easy").contains("\"won\":1") && at("tough").contains("\"won\":0"));
}

#[test]
fn a_shared_result_shows_no_card_and_its_command_deals_the_same() {
    for flags in ["--deal carpet:1", "--daily", "--daily 2026-01-05"] {
        let mut bot = Bot::start(&Player::default(), &format!("--no-save {flags}"));
        let dealt = bot.view.clone();
        bot.win();
        let result = bot.send("share")["share"].as_str().unwrap().to_owned();
        assert!(
            result.contains("52 moves.\nNo hints, no undos.")
                && !result.contains(['♣', '♦', '♥', '♠'])
        );
        let (_, invitation) = result.split_once("carpet-tui").unwrap();
        assert_eq!(
            Bot::start(&Player::default(), &format!("--no-save {invitation}")).view,
            dealt
        );
        assert_eq!(dealt["late"], flags.ends_with("05"));
    }
}

#[test]
fn a_language_that_the_game_does_not_speak_is_named() {
    let player = Player::default();
    player.write("settings.toml", "language = \"de\"");
    let mut bot = Bot::start(&player, "");
    assert_eq!(
        bot.warnings(),
        ["“de” is not a language here; they are en, ru."]
    );
    assert_eq!(bot.send("set language fr")["ok"], false);
}

#[test]
fn a_line_past_the_limit_is_refused_and_endless_input_ends() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--deal classic:1");
    assert!(
        bot.send(&"x".repeat(2 << 20))["error"]
            .as_str()
            .unwrap()
            .contains("1 MiB")
    );
    assert_eq!(bot.send("AS")["played"], 1);
    let endless = player
        .command(TUI, "--plain")
        .stdin(std::fs::File::open("/dev/zero").unwrap())
        .output()
        .unwrap();
    assert_eq!(endless.status.code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_any_mode_quietly() {
    let player = Player::default();
    for arguments in [
        "--plain",
        "--json",
        "solve hard:1",
        "survey --deals 1..9",
        "stats",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = player
            .command(TUI, arguments)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
    let script = format!("yes undo | {} --json | head -n 2", program(TUI).display());
    let output = feed(
        Command::new("sh")
            .args(["-c", &script])
            .envs(player.environment()),
        "",
    );
    assert_eq!(
        (
            BufReader::new(&output.stdout[..]).lines().count(),
            output.stderr.len()
        ),
        (2, 0)
    );
}
