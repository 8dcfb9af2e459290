//! A virtual X server, and the game's window on it, worked by real clicks and keys.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Once;

use rustix::process::{Pid, Signal, kill_process};
use tiny_skia::Pixmap;

use crate::{GFX, Player, eventually};

pub struct Desktop {
    server: Child,
    display: String,
}

impl Default for Desktop {
    fn default() -> Desktop {
        static TOOLS: Once = Once::new();
        TOOLS.call_once(|| {
            let status = Command::new("sh")
                .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/install-tools.sh"))
                .status()
                .unwrap();
            assert!(
                status.success(),
                "Xvfb, xdotool or Mesa is missing, and could not be installed"
            );
        });
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x1000x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Desktop {
            server,
            display: format!(":{number}"),
        }
    }
}

impl Desktop {
    /// Runs a tool on this display, and gives what it prints.
    pub fn run<'a>(&self, tool: &str, arguments: impl IntoIterator<Item = &'a str>) -> String {
        let output = Command::new(tool)
            .args(arguments)
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn command(&self, player: &Player, arguments: &str) -> Command {
        let mut command = player.command(GFX, arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn screenshot(&self, player: &Player, arguments: &str) -> Pixmap {
        let path = player.path("shot.png");
        assert!(
            self.command(player, arguments)
                .arg("--screenshot")
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        Pixmap::load_png(path).unwrap()
    }

    /// Opens the game, and waits until it takes input.
    pub fn open(&self, player: &Player, arguments: &str) -> Window<'_> {
        let mut window = Window {
            desktop: self,
            child: self.command(player, arguments).spawn().unwrap(),
            id: String::new(),
        };
        assert!(eventually(|| {
            window.id = self.run("xdotool", ["search", "--onlyvisible", "--class", "carpet"]);
            !window.id.is_empty()
        }));
        window.act("windowfocus --sync ID");
        window
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = kill_process(Pid::from_child(&self.server), Signal::TERM);
        let _ = self.server.wait();
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    child: Child,
    id: String,
}

impl Window<'_> {
    /// Runs xdotool's commands, in which `ID` stands for the window.
    pub fn act(&self, commands: &str) -> String {
        self.desktop.run(
            "xdotool",
            commands.replace("ID", &self.id).split_whitespace(),
        )
    }

    /// Types with no pause between the keys.
    pub fn burst(&self, keys: &str) {
        self.desktop.run("xdotool", ["type", "--delay", "0", keys]);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "the window stays open"
        );
        self.child.wait().unwrap()
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
