//! A virtual X server, and the game's window on it, worked by real clicks and keys.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::{GFX, Player, eventually};

pub struct Desktop {
    server: Child,
    display: String,
    /// The tests' own connection, for what other programs on a desktop do.
    client: RustConnection,
    /// Programs that run for as long as the server does.
    neighbours: Vec<Child>,
}

/// The size of the screen, as xdotool prints it.
pub const SCREEN: &str = "1400x1000";

/// Waits for the number with which a program says that it is ready, among its other messages.
fn ready_number(program: &mut Child) -> u32 {
    let mut lines = BufReader::new(program.stdout.as_mut().unwrap()).lines();
    let number = lines.find_map(|line| line.unwrap().parse().ok());
    number.expect("it ended before it was ready")
}

impl Default for Desktop {
    fn default() -> Desktop {
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{SCREEN}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing: scripts/test installs it");
        let display = format!(":{}", ready_number(&mut server));
        Desktop {
            server,
            client: x11rb::connect(Some(&display)).unwrap().0,
            display,
            neighbours: Vec::new(),
        }
    }
}

impl Desktop {
    /// A desktop whose window manager has started. Before that, a request to it would be lost.
    pub fn managed() -> Desktop {
        let mut desktop = Desktop::default();
        let mut manager = Command::new("openbox")
            .args(["--sm-disable", "--startup", "echo 1"])
            .env_clear()
            .envs([("DISPLAY", &*desktop.display), ("HOME", "/nonexistent")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        ready_number(&mut manager);
        desktop.neighbours.push(manager);
        desktop
    }

    fn root(&self) -> u32 {
        self.client.setup().roots[0].root
    }

    fn atom(&self, name: &str) -> u32 {
        let asked = self.client.intern_atom(false, name.as_bytes()).unwrap();
        asked.reply().unwrap().atom
    }

    pub fn set_dpi(&self, dpi: u32) {
        self.set_root_text(
            AtomEnum::RESOURCE_MANAGER.into(),
            &format!("Xft.dpi:\t{dpi}\n"),
        );
    }

    fn set_root_text(&self, property: u32, text: &str) {
        let sent = self.client.change_property8(
            PropMode::REPLACE,
            self.root(),
            property,
            AtomEnum::STRING,
            text.as_bytes(),
        );
        sent.unwrap().check().unwrap();
    }

    /// Takes the clipboard, and never answers anyone who asks for it.
    pub fn hang_the_clipboard(&self) {
        let clipboard = self.atom("CLIPBOARD");
        let sent = self
            .client
            .set_selection_owner(self.root(), clipboard, x11rb::CURRENT_TIME);
        sent.unwrap().check().unwrap();
    }

    /// Whether anyone has asked for the clipboard that `hang_the_clipboard` took.
    pub fn was_asked_for_the_clipboard(&self) -> bool {
        let event = self.client.poll_for_event().unwrap();
        matches!(event, Some(x11rb::protocol::Event::SelectionRequest(_)))
    }

    /// Puts a text on the clipboard, as another program would.
    pub fn copy(&mut self, text: &str) {
        let mut owner = Command::new("xclip")
            .args(["-quiet", "-selection", "clipboard"])
            .env("DISPLAY", &self.display)
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut input = owner.stdin.take().unwrap();
        input.write_all(text.as_bytes()).unwrap();
        drop(input);
        self.neighbours.push(owner);
        assert!(eventually(|| self.clipboard("UTF8_STRING") == text));
    }

    /// What the clipboard gives when it is asked for this target.
    pub fn clipboard(&self, target: &str) -> String {
        self.run(
            "xclip",
            ["-out", "-selection", "clipboard", "-target", target],
        )
    }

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
        command
            .env("DISPLAY", &self.display)
            .env("HOME", player.path("home"))
            // With no sound device, the tests are silent.
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command
    }

    /// Opens the game, and waits until it takes input.
    pub fn open(&self, player: &Player, arguments: &str) -> Window<'_> {
        self.launch(&mut self.command(player, arguments))
    }

    /// Runs a command that opens the game, and waits until it takes input.
    pub fn launch(&self, command: &mut Command) -> Window<'_> {
        let mut window = Window {
            desktop: self,
            child: command.spawn().unwrap(),
            id: String::new(),
        };
        assert!(eventually(|| {
            // Openbox leaves a request that came while it was starting until another event comes.
            self.set_root_text(self.atom("CARPET_TESTS"), "wake up");
            window.id = self.run("xdotool", ["search", "--onlyvisible", "--class", "carpet"]);
            !window.id.is_empty()
        }));
        window.act("windowfocus --sync ID");
        window
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for neighbour in &mut self.neighbours {
            let _ = neighbour.kill();
            let _ = neighbour.wait();
        }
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

    /// Whether the window comes to have this size, such as `800x600`.
    pub fn reaches_size(&self, size: &str) -> bool {
        eventually(|| {
            self.act("getwindowgeometry ID")
                .ends_with(&format!(" {size}"))
        })
    }

    pub fn is_shown(&self) -> bool {
        !self.act("search --onlyvisible --class carpet").is_empty()
    }

    /// Asks the window manager for full screen, as its own key or menu would.
    pub fn fill_the_screen(&self) {
        const ADD: u32 = 1;
        let desktop = self.desktop;
        let request = [ADD, desktop.atom("_NET_WM_STATE_FULLSCREEN"), 0, 0, 0];
        let id = self.id.parse().unwrap();
        let event = ClientMessageEvent::new(32, id, desktop.atom("_NET_WM_STATE"), request);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let sent = desktop
            .client
            .send_event(false, desktop.root(), to_the_manager, event);
        sent.unwrap().check().unwrap();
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
