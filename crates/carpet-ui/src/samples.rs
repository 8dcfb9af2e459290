//! Every screen in a set state, for the tests of both front ends. The clock stands still unless a
//! test moves it.

#![allow(clippy::unwrap_used, reason = "only tests are built with it")]

use carpet_core::host::Memory;
use carpet_core::{Command, Lesson, RuleSet, Setting, Start, Status, Table};
use strum::VariantArray;

use crate::app::App;
use crate::device::Device;
use crate::input::{Input, Key};
use crate::text::Words;

/// The first moves of a win in `complex:1`. They leave a pile of nine.
pub const PILES: &str = "JH>QS;10C>JH;AS;7S>8H;AC;4S>5C;5S>6C;9S>10D;AH;8H>9S;6C>7S;QH>KD;2C;8C>9C;\
    3D>4C;9C>10C;2H;QC>KS;AD;JC>QC;7D>8C;6S>7C;5H>6S;7C>8D;6D>7D;7H>8S;4D>5H;5C>6D";

/// The first moves of `hard:2`, of which the last is a mistake.
pub const MISTAKE: &str = "10S>JC;9D>10S;QS>KS;AS";

const WINS: &str = "plod;finish;new carpet:2;plod;finish;new carpet:3;plod;finish;new complex:1;coach;finish;\
    new carpet:4;plod;finish;new carpet:5;plod;finish;new pure:585;plod;finish";

/// A name, a deal, commands, and then keys.
const SAMPLES: &[(&str, &str, &str, &str)] = &[
    ("first launch", "carpet:1", "", ""),
    ("refusal", "classic:1", "taught;AS;draw;draw;draw;draw", "q"),
    ("selected pile", "complex:1", PILES, "0000e"),
    ("lessons", "complex:1", "", ""),
    (
        "hint",
        "hard:1",
        "taught;set outlook true;set mark-movable true",
        "h",
    ),
    ("question", "aces:1", "draw", "n"),
    ("decided", "carpet:1", "plod", ""),
    ("won", "carpet:1", "plod;finish", ""),
    ("dead end", "hard:3", "plod", ""),
    ("menu", "classic:1", "AS;play hard:1", "m"),
    ("help", "complex:1", "", "?"),
    ("settings", "carpet:1", "", "mo"),
    ("deal by id", "hard:1", "", "mi42"),
    (
        "statistics",
        "complex:1",
        "coach;finish;new complex:5;plod;new",
        "ms\n\n",
    ),
    (
        "three shown",
        "hard:2",
        "taught;set preview 3;new hard:2",
        "",
    ),
    ("advice", "hard:2", "taught", "i"),
    ("won by the coach", "complex:1", "coach;finish", ""),
    ("analysis", "hard:3", "plod", "k"),
    ("a better move is asked for", "hard:2", MISTAKE, "k"),
    ("a mistake explained", "hard:2", MISTAKE, "ki"),
    ("a line of moves", "hard:2", MISTAKE, "kijj"),
    ("side game", "hard:3", "plod", "k\n"),
    ("knot", "hard:2", "taught;set hand true;knot", ""),
    ("a friend's knot", "carpet:1", "knot", "0"),
    ("failed knot", "hard:2", "knot;plod", ""),
    ("solved knot", "hard:2", "knot;plod;restart;coach", ""),
    ("course", "carpet:1", "plod;finish", "j"),
    ("knots", "carpet:1", "", "mk"),
    (
        "unfinished",
        "hard:2",
        "10S>JC;play hard:9;AH;play classic:1;AS",
        "mu",
    ),
    ("principles", "hard:2", "", "?"),
    ("more games", "classic:1", "AS", "me"),
    (
        "daily",
        "carpet:1",
        "knot;coach;daily carpet;plod;finish;daily carpet 2026-12-20;plod;finish",
        "md",
    ),
    ("overview", "carpet:1", "AS;new carpet:2;plod;finish", "ms"),
    ("gallery", "carpet:1", WINS, "mg"),
    ("carpet", "carpet:1", "plod;finish", "mg\n"),
    ("history", "carpet:1", "AS;new carpet:2;plod;finish", "mh"),
];

/// A game after some commands, which semicolons separate, and then some keys. Besides the real
/// commands there is `plod`, which plays with no thought until the game is decided or stuck;
/// `coach`, which follows its advice; and `taught`, which leaves no lesson to show.
pub fn app(deal: &str, commands: &str, keys: &str, words: Words, device: Device) -> App {
    let host = Memory::default();
    host.set_day("2026-12-25".parse().unwrap());
    app_on(&host, deal, commands, keys, words, device)
}

pub fn app_on(
    host: &Memory,
    deal: &str,
    commands: &str,
    keys: &str,
    words: Words,
    device: Device,
) -> App {
    let table = Table::open(host.storage(), Start::Deal(deal.parse().unwrap()));
    let mut app = App::new(table, words, device);
    app.wait();
    run(&mut app, commands);
    press(&mut app, keys);
    app
}

pub fn run(app: &mut App, commands: &str) {
    for command in commands.split_terminator(';') {
        match command {
            "plod" => plod(app),
            "taught" => {
                app.remember(Setting::Learned(Lesson::VARIANTS.to_vec()));
                app.remember(Setting::Introduced(RuleSet::ALL.to_vec()));
            }
            "coach" => follow_the_coach(app),
            _ => app.execute(command.parse().unwrap()).unwrap(),
        }
        app.wait();
    }
}

/// Moves that lead forward come first, so that no card shuttles for ever.
fn plod(app: &mut App) {
    let mut turn = 0;
    while app.view().status == Status::Playing && !app.view().can_finish {
        let view = app.view();
        turn += 1;
        let forward = view.steps.iter().find(|step| view.empties(**step));
        let step = forward.unwrap_or(&view.steps[turn * turn / 3 % view.steps.len()]);
        app.execute(Command::Move(step.play)).unwrap();
        app.wait();
    }
}

fn follow_the_coach(app: &mut App) {
    while app.view().status == Status::Playing && !app.view().can_finish {
        app.execute(Command::Advice).unwrap();
        app.wait();
        app.execute(Command::Move(app.view().advised().unwrap().play))
            .unwrap();
        app.wait();
    }
}

/// Types keys. A line feed is Enter, and a tab is Tab.
pub fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        app.take(Input::Key(match key {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            other => Key::Char(other),
        }));
        app.wait();
    }
}

pub fn all(words: Words, device: Device) -> impl Iterator<Item = (&'static str, App)> {
    SAMPLES.iter().map(move |&(name, deal, commands, keys)| {
        (name, app(deal, commands, keys, words, device.clone()))
    })
}
