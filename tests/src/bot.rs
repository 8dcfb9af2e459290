//! A program that plays through `--json`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use crate::{Player, TUI};

pub struct Bot {
    child: Child,
    answers: BufReader<ChildStdout>,
    /// The last answer.
    pub view: Value,
}

impl Bot {
    pub fn start(player: &Player, arguments: &str) -> Bot {
        Bot::of(&mut player.command(TUI, &format!("--json {arguments}")))
    }

    pub fn of(command: &mut Command) -> Bot {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut bot = Bot {
            answers: BufReader::new(child.stdout.take().unwrap()),
            child,
            view: Value::Null,
        };
        bot.listen();
        bot
    }

    fn listen(&mut self) -> &Value {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        self.view = serde_json::from_str(&line).unwrap();
        &self.view
    }

    /// Sends a command, and does not wait for its answer.
    pub fn post(&mut self, command: &str) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{command}\n").as_bytes())
            .unwrap();
    }

    pub fn send(&mut self, command: &str) -> &Value {
        self.post(command);
        self.listen()
    }

    pub fn moves(&self) -> Vec<String> {
        serde_json::from_value(self.view["moves"].clone()).unwrap()
    }

    pub fn warnings(&self) -> Vec<String> {
        serde_json::from_value(self.view["warnings"].clone()).unwrap_or_default()
    }

    /// Plays a game of `carpet` to its win.
    pub fn win(&mut self) {
        while self.view["stock"] != 0 {
            self.send(&self.moves()[0]);
        }
        assert_eq!(self.send("finish")["status"], "won");
    }

    pub fn kill(mut self) {
        self.child.kill().unwrap();
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
