//! What it takes to drive the built programs as a player does: by pipes, in a pseudo-terminal, and in a window.

#![cfg(unix)]

mod bot;
mod cards;
mod desktop;
mod terminal;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub use bot::Bot;
pub use cards::{Places, grid_in};
pub use desktop::{Desktop, SCREEN, Window};
pub use terminal::Terminal;

use serde_json::Value;
use tempfile::TempDir;
use tiny_skia::Pixmap;

/// `cargo test` does not build another package's programs, and would leave them missing or stale.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--quiet",
        "--workspace",
        "--bins",
        "--message-format=json-render-diagnostics",
    ]);
    // What Cargo tells a running test would look to build scripts like a change, and rebuild their crates.
    std::env::vars()
        .filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        .for_each(|(name, _)| {
            build.env_remove(name);
        });
    let output = build
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "the programs do not build");
    let messages = String::from_utf8(output.stdout).unwrap();
    let executable = |line: &str| {
        Some(PathBuf::from(
            serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?,
        ))
    };
    messages
        .lines()
        .find_map(executable)
        .unwrap()
        .parent()
        .unwrap()
        .to_owned()
});

pub const TUI: &str = "carpet-tui";
pub const GFX: &str = "carpet-gfx";

pub fn program(name: &str) -> PathBuf {
    BUILT.join(name)
}

/// Waits for something to come true. The time limit is only there to end a test that has failed.
pub fn eventually(mut is_true: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !is_true() {
        if start.elapsed() > Duration::from_secs(60) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}

/// One player, with a data folder of their own.
pub struct Player(TempDir);

impl Default for Player {
    fn default() -> Player {
        Player(tempfile::tempdir().unwrap())
    }
}

impl Player {
    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), content).unwrap();
        self.path(file).display().to_string()
    }

    pub fn environment(&self) -> [(&str, &Path); 4] {
        let named = Path::new;
        [
            ("CARPET_DATA_DIR", self.0.path()),
            ("LANG", named("C.UTF-8")),
            ("TERM", named("xterm-256color")),
            ("PATH", named("/usr/bin:/bin")),
        ]
    }

    /// A program with nothing of the tester's own environment. Its arguments are separated by spaces.
    pub fn command(&self, name: &str, arguments: &str) -> Command {
        let mut command = Command::new(program(name));
        command
            .args(arguments.split_whitespace())
            .env_clear()
            .envs(self.environment());
        command
    }

    /// What the terminal program prints for this input.
    pub fn output(&self, arguments: &str, input: &str) -> String {
        let output = feed(&mut self.command(TUI, arguments), input);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The window's picture, for which no display is needed.
    pub fn screenshot(&self, arguments: &str) -> Pixmap {
        let path = self.path("shot.png");
        let mut command = self.command(GFX, arguments);
        let status = command.arg("--screenshot").arg(&path).status();
        assert!(status.unwrap().success());
        Pixmap::load_png(path).unwrap()
    }

    pub fn solution(&self, deal: &str) -> Vec<String> {
        self.output(&format!("solve {deal}"), "")
            .split_whitespace()
            .skip(2)
            .map(str::to_owned)
            .collect()
    }

    pub fn statistics(&self) -> Value {
        serde_json::from_str(&self.output("stats --json", "")).unwrap()
    }

    /// How many knots were untied at the first try.
    pub fn knots_untied(&self) -> u64 {
        let grades = self.output("stats --knots --json", "");
        let grades: Vec<Value> = serde_json::from_str(&grades).unwrap();
        let count = |grade: &Value| grade["first_try"].as_u64().unwrap();
        grades.iter().map(count).sum()
    }

    /// The words of each line of the history, without its first.
    /// A line that a kill has cut off is no line.
    pub fn history(&self) -> Vec<Vec<String>> {
        self.read("history.txt")
            .lines()
            .skip(1)
            .filter(|line| line.ends_with('.'))
            .map(|line| line.split(' ').map(str::to_owned).collect())
            .collect()
    }

    pub fn saves(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.path("games"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        files
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == "game")
            })
            .collect()
    }

    /// A field of the only saved game.
    pub fn saved(&self, field: &str) -> Option<String> {
        let [save] = &self.saves()[..] else {
            return None;
        };
        std::fs::read_to_string(save)
            .ok()?
            .lines()
            .find_map(|line| Some(line.strip_prefix(field)?.trim().to_owned()))
    }
}

/// Runs a command to its end on this input.
pub fn feed(command: &mut Command, input: &str) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    child.wait_with_output().unwrap()
}

/// What a player presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A column and a row.
    Cell(usize, usize),
    Stock,
    Waste,
}

impl Press {
    fn key(self) -> char {
        match self {
            Press::Cell(column, row) => {
                char::from(["12345", "qwert", "asdfg", "zxcvb"][row].as_bytes()[column])
            }
            Press::Stock => ' ',
            Press::Waste => '\t',
        }
    }
}

/// The presses of each move that wins a deal.
pub fn winning_presses(deal: &str) -> Vec<Vec<Press>> {
    let player = Player::default();
    let bot = Bot::start(&player, &format!("--no-save --deal {deal}"));
    presses_of(&player.solution(deal), bot)
}

/// The keys that win a deal.
pub fn winning_keys(deal: &str) -> String {
    keys_of(&winning_presses(deal))
}

/// The keys that untie a knot.
pub fn untying_keys(knot: &str) -> String {
    let mut bot = Bot::start(&Player::default(), &format!("--no-save --knot {knot}"));
    let line = bot.send("hand")["hand"]["line"].clone();
    let line: Vec<String> = serde_json::from_value(line).unwrap();
    keys_of(&presses_of(&line, bot))
}

fn keys_of(moves: &[Vec<Press>]) -> String {
    moves.concat().into_iter().map(Press::key).collect()
}

/// The presses of each of these moves, from the position that the bot has.
fn presses_of(line: &[String], mut bot: Bot) -> Vec<Vec<Press>> {
    let presses = |play: &String| {
        let (grid, moves) = (bot.view["grid"].as_array().unwrap().clone(), bot.moves());
        let columns = grid.len() / 4;
        let pile_of = |card: &str| {
            grid.iter()
                .position(|pile| pile.as_array().unwrap().contains(&card.into()))
        };
        let place = |card: &str| {
            pile_of(card).map_or(Press::Waste, |cell| {
                Press::Cell(cell % columns, cell / columns)
            })
        };
        let can_build = |card: &str| {
            moves
                .iter()
                .filter_map(|other| other.split_once('>'))
                .any(|(from, _)| place(from) == place(card))
        };
        assert_eq!(bot.send(play)["ok"], true);
        match play.split_once('>') {
            Some((card, onto)) => vec![place(card), place(onto)],
            None if play == "draw" => vec![Press::Stock],
            None => vec![place(play); 1 + usize::from(can_build(play))],
        }
    };
    line.iter().map(presses).collect()
}

/// A deal of each rule set that can be won.
pub const WINNABLE: [&str; 6] = [
    "carpet:1",
    "complex:1",
    "hard:2",
    "classic:1",
    "aces:2",
    "pure:585",
];
