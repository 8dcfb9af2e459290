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
        "next": [], "level": null, "practice": false, "late": false, "side": false, "knot": null});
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
        (&past["analysis"], &past["verdict"], &past["level"]),
        (&bot.view["analysis"], &bot.view["verdict"], &json!("easy"))
    );
    assert_eq!(
        past["help"],
        json!({"any": true, "coach": analysis.len(), "solver": 0})
    );
    assert_eq!(past["share"], bot.send("share")["share"]);
    assert!(past["share"].as_str().unwrap().contains(" · Apprentice\n"));
    assert!(
        player
            .output("history", "")
            .contains(" · Apprentice · with the coach · won")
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
fn a_shared_result_names_an_unusual_preview_and_its_flags_open_it() {
    for (flags, cards, named) in [
        ("--deal hard:2", 3, "3 stock cards shown"),
        ("--rules hard --daily 2026-01-05", 0, "no stock card shown"),
    ] {
        let mut bot = Bot::start(&Player::default(), &format!("--no-save {flags}"));
        bot.send(&format!("set preview {cards}"));
        let result = bot.send("share")["share"].as_str().unwrap().to_owned();
        let (said, invitation) = result.split_once("carpet-tui").unwrap();
        let friend = Player::default();
        let view = Bot::start(&friend, invitation).view.clone();
        assert!(said.contains(named) && !friend.path("settings.toml").exists());
        assert_eq!(
            (&view["deal"], &view["next"]),
            (&bot.view["deal"], &bot.view["next"])
        );
    }
}

#[test]
fn hand_gives_the_count_with_a_line_that_can_be_played() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--deal hard:9");
    let hand = bot.send("hand")["hand"].clone();
    assert_eq!(
        (&hand["count"], &hand["line"][0]),
        (&json!(6), &json!("4C>5D"))
    );
    assert_eq!(bot.send("advice")["hand"], hand);
    for play in hand["line"].as_array().unwrap() {
        bot.send(play.as_str().unwrap());
    }
    assert_eq!(bot.view["stock"], 36 - 6);
    bot.send("play classic:1");
    assert_eq!(bot.send("hand").get("hand"), Some(&json!(null)));
}

#[test]
fn a_marked_move_says_why_and_is_counted_without_a_screen() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--deal hard:2");
    for play in ["10S>JC", "9D>10S", "QS>KS", "AS"] {
        bot.send(play);
    }
    let analysis = bot.send("analyse")["analysis"].clone();
    assert_eq!(analysis[3]["hand"], json!({"move": 3, "best": 5}));
    for entry in analysis.as_array().unwrap() {
        assert_eq!(entry["why"].is_string(), entry["mark"].is_string());
    }
    assert_eq!(
        bot.view["verdict"],
        json!({"kind": "unfinished", "move": null})
    );
    assert_eq!(analysis[3]["better"], json!(["3H>4S"]));
    assert_eq!(bot.view["main_mistake"], 4);
    // The analysis of a game in play is help.
    bot.send("new hard:2");
    assert_eq!(player.statistics()["hard"]["mistakes"], json!([]));
}

#[test]
fn a_lost_game_has_one_skill_in_its_analysis_its_copy_the_history_and_the_statistics() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--deal hard:7049");
    let moves =
        "AH 2H 3D>4C 5H>6H AC QS>KH 5H>6C 2S>3D 5H>6H 5H>6C 6H>7H QH>KS 3H JH>QH 5D>6D 10H>JH";
    for play in moves.split(' ') {
        bot.send(play);
    }
    let skill = bot.send("analyse")["skill"].as_u64().unwrap();
    assert_eq!(bot.view["verdict"], json!({"kind": "mistake", "move": 8}));
    let copied = bot.send("share")["share"].to_string();
    assert!(copied.contains(&format!("Skill: about {skill} of 100")));
    bot.send("new classic:1");
    for report in ["history --json", "history 1 --json"] {
        let game: Value = serde_json::from_str(&player.output(report, "")).unwrap();
        assert_eq!(game["skill"], skill);
    }
    let statistics = player.statistics();
    assert_eq!(statistics["hard"]["skill"], skill);
    assert_eq!(statistics["hard"]["mistakes"], json!([3]));
    assert_eq!(statistics["classic"].get("skill"), Some(&json!(null)));
}

#[test]
fn an_old_game_is_analysed_with_the_preview_of_its_moves() {
    let player = Player::default();
    let mut bot = Bot::start(&player, "--deal hard:2");
    bot.send("set preview 0");
    for play in player.solution("hard:2") {
        bot.send(&play);
    }
    let past: Value = serde_json::from_str(&player.output("history 1 --json", "")).unwrap();
    assert_eq!(past["analysis"], bot.send("analyse")["analysis"]);
}

/// Begins with a wrong move, and plays on as well as can be until the try ends.
fn fail_a_try(bot: &mut Bot, solution: &[String]) -> Vec<String> {
    let wrong = bot.moves().into_iter().find(|play| *play != solution[0]);
    let mut played = vec![wrong.unwrap()];
    while bot.send(played.last().unwrap())["status"] == "playing" {
        played.push(
            bot.send("hand")["hand"]["line"][0]
                .as_str()
                .unwrap()
                .to_owned(),
        );
    }
    played
}

/// A Sunday, so that only one first move is right.
const KNOT: &str = "2026-01-04";

fn solution_of(knot: &str) -> Vec<String> {
    let mut bot = Bot::start(&Player::default(), &format!("--no-save --knot {knot}"));
    serde_json::from_value(bot.send("solution")["solution"].clone()).unwrap()
}

#[test]
fn a_knot_is_tried_solved_and_shared_and_the_game_waits() {
    let (player, solution) = (Player::default(), solution_of(KNOT));
    let mut bot = Bot::start(&player, "--deal classic:1");
    bot.send("AS");
    for bad in ["knot k123", "knot 9999-01-01", "knot grade 8", "solution"] {
        assert_eq!(
            (&bot.send(bad)["ok"].clone(), &bot.view["played"]),
            (&json!(false), &json!(1))
        );
    }
    let mut knot = bot.send(&format!("knot {KNOT}"))["knot"].clone();
    let goal = knot["goal"].as_u64().unwrap() as usize;
    assert!(knot["grade"] == 7 && knot["emptied"] == 0 && goal >= 7);
    bot.send(&solution[0]);
    let first = bot.view["knot"]["emptied"].as_u64().unwrap() as usize;
    bot.send("undo");
    for play in &solution {
        assert_eq!(bot.view["status"], "playing");
        bot.send(play);
    }
    (knot["emptied"], knot["tries"]) = (goal.into(), 2.into());
    assert!(knot["ideas"].is_null());
    knot["ideas"] = json!(["ride", "shuttle", "bring", "next"]);
    assert_eq!(
        (&bot.view["status"], &bot.view["knot"]),
        (&json!("won"), &knot)
    );
    let cells = bot.view["grid"].as_array().unwrap();
    assert!(cells.iter().filter(|pile| **pile == json!(["?"])).count() >= goal - 1);

    let result = bot.send("share")["share"].as_str().unwrap().to_owned();
    let lines: Vec<&str> = result.lines().collect();
    assert!(lines[0].starts_with(&format!("Carpet knot {KNOT}, grade 7, 0:")));
    let row = |emptied: usize| "🟩".repeat(emptied) + &"⬜".repeat(goal - emptied);
    assert_eq!(lines[1..3], [row(first), row(goal)]);
    let (_, flags) = lines[3].split_once("carpet-tui").unwrap();
    for flags in [flags, &format!("--knot {}", knot["id"].as_str().unwrap())] {
        assert_eq!(
            Bot::start(&Player::default(), flags).view["knot"]["id"],
            knot["id"]
        );
    }

    assert_eq!(bot.send("back")["played"], 1);
    let figures: Value = serde_json::from_str(&player.output("stats --knots --json", "")).unwrap();
    assert_eq!(
        figures[6],
        json!({"grade": 7, "solved": 1, "first_try": 0, "helped": 0, "tried": 1})
    );
    assert_eq!(player.statistics().as_object().unwrap().len(), 6);
    assert_eq!(player.output("history --json", ""), "");
    assert!(player.output("history", "").contains("solved · 2 tries"));
}

#[test]
fn plain_tells_all_that_a_knot_needs() {
    let solution = solution_of(KNOT);
    let mut bot = Bot::start(&Player::default(), &format!("--no-save --knot {KNOT}"));
    let failed = fail_a_try(&mut bot, &solution);
    assert_eq!(bot.view["status"], "dead-end");
    let input = format!(
        "{}\n\nreview\nsolution\nrestart\n{}\n",
        failed.join("\n"),
        solution.join("\n")
    );
    let said = Player::default().output(&format!("--knot {KNOT}"), &input);
    let mut rest = said.as_str();
    for next in [
        "cells. So far: 0.",
        "This try ends at",
        "Type undo or restart",
        "Move 1 (",
        "The solution, from the start:",
        "face down.",
        "The knot is untied.",
        "With help.",
    ] {
        rest = rest.split_once(next).map(|(_, rest)| rest).expect(next);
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
