//! Every screen in a set state, for the tests of both front ends.

#![allow(clippy::unwrap_used, reason = "only tests are built with it")]

use carpet_core::{Command, Start, Storage, Table};

use crate::legacy::app::{Action, App, Face};
use crate::legacy::keys::Key;
use crate::legacy::text::Words;

/// The first moves of a win in `complex:1`. They leave a pile of nine.
const PILES: &str = "JH>QS;10C>JH;AS;7S>8H;AC;4S>5C;5S>6C;9S>10D;AH;8H>9S;6C>7S;QH>KD;2C;8C>9C;3D>4C;9C>10C;2H;QC>KS;AD;\
                     JC>QC;7D>8C;6S>7C;5H>6S;7C>8D;6D>7D;7H>8S;4D>5H;5C>6D";

/// A name, a deal, commands, and then keys. `plod` makes the first legal move until the game is decided or stuck.
const SAMPLES: [(&str, &str, &str, &str); 14] = [
    ("first launch", "carpet:1", "", ""),
    ("refusal", "classic:1", "AS;draw;draw", "q"),
    ("selected pile", "complex:1", PILES, "e"),
    (
        "hint",
        "hard:1",
        "set outlook true;set mark-movable true",
        "h",
    ),
    ("question", "aces:1", "draw", "n"),
    ("decided", "carpet:1", "plod", ""),
    ("won", "carpet:1", "plod;finish", ""),
    ("dead end", "pure:3", "plod", "k"),
    ("menu", "classic:1", "AS;play hard:1", "m"),
    ("help", "complex:1", "", "?"),
    ("settings", "carpet:1", "", "mo"),
    ("deal by id", "hard:1", "", "mi42"),
    (
        "statistics",
        "carpet:1",
        "AS;new carpet:2;plod;finish",
        "ms",
    ),
    ("history", "carpet:1", "AS;new carpet:2;plod;finish", "mh"),
];

pub fn app(deal: &str, commands: &str, keys: &str, words: Words, face: Face) -> App {
    let mut app = App::new(
        Table::open(Storage::none(), Start::Deal(deal.parse().unwrap())),
        words,
        face,
    );
    app.wait();
    for command in commands.split_terminator(';') {
        if command != "plod" {
            app.execute(command.parse().unwrap()).unwrap();
        }
        while let Some(step) = app
            .view()
            .steps
            .first()
            .filter(|_| command == "plod" && !app.view().can_finish)
        {
            app.execute(Command::Move(step.play)).unwrap();
        }
    }
    press(&mut app, keys);
    app
}

pub fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        app.act(Action::Key(Key::Char(key)));
        app.wait();
    }
}

pub fn all(words: Words, face: Face) -> impl Iterator<Item = (&'static str, App)> {
    SAMPLES
        .into_iter()
        .map(move |(name, deal, commands, keys)| (name, app(deal, commands, keys, words, face)))
}

/// A screen's text without what differs from run to run: seconds become `00`, and dates zeros.
pub fn timeless(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for (shape, kept) in [("0:00", 2), ("0000-00-00", 0)] {
        for start in 0..(letters.len() + 1).saturating_sub(shape.len()) {
            let fits = shape
                .chars()
                .zip(&letters[start..])
                .all(|(mark, letter)| mark == *letter || mark == '0' && letter.is_ascii_digit());
            for (mark, letter) in shape
                .chars()
                .zip(&mut letters[start..])
                .skip(kept)
                .filter(|_| fits)
            {
                *letter = mark;
            }
        }
    }
    letters.into_iter().collect()
}
