//! A program in a pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::{Player, TUI, eventually, program};

struct Seen {
    parser: vt100::Parser,
    bytes: Vec<u8>,
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    seen: Arc<Mutex<Seen>>,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Terminal {
    /// The game at 80×24, once its first screen is there, down to the menu's key.
    pub fn game(player: &Player, arguments: &str) -> Terminal {
        let terminal = Terminal::start(player, &program(TUI), arguments, &[]);
        terminal.wait_for(" m ");
        terminal
    }

    pub fn start(
        player: &Player,
        program: &Path,
        arguments: &str,
        variables: &[(&str, &str)],
    ) -> Terminal {
        let pair = native_pty_system().openpty(size((80, 24))).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.cwd(player.path(""));
        player
            .environment()
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        variables
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new(Seen {
            parser: vt100::Parser::new(24, 80, 0),
            bytes: Vec::new(),
        }));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                let mut seen = shared.lock().unwrap();
                seen.parser.process(&chunk[..length]);
                seen.bytes.extend(&chunk[..length]);
            }
        });
        Terminal {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            seen,
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// What a terminal sends for a click. The left button is 0, and the right one 2.
    pub fn click_report(button: u8, (column, row): (u16, u16)) -> String {
        let report = format!("\x1b[<{button};{};{}", column + 1, row + 1);
        format!("{report}M{report}m")
    }

    pub fn click(&mut self, at: (u16, u16)) {
        self.press(&Terminal::click_report(0, at));
    }

    /// Presses the left button at one column and row, and lets it go at another.
    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        self.press(&format!(
            "\x1b[<0;{};{}M\x1b[<0;{};{}m",
            from.0 + 1,
            from.1 + 1,
            to.0 + 1,
            to.1 + 1
        ));
    }

    /// The column and row where a text starts, once it shows.
    pub fn find(&self, text: &str) -> (u16, u16) {
        self.wait_for(text);
        let screen = self.screen();
        let place = |(row, line): (usize, String)| {
            Some((line[..line.find(text)?].chars().count() as u16, row as u16))
        };
        screen
            .rows(0, screen.size().1)
            .enumerate()
            .find_map(place)
            .unwrap()
    }

    pub fn click_on(&mut self, text: &str) {
        self.click(self.find(text));
    }

    /// Where a cell's key stands, left of its card.
    pub fn find_key(&self, key: char) -> (u16, u16) {
        let (column, row) = self.find(&format!(" {key}  "));
        (column + 1, row)
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().parser.screen().clone()
    }

    /// All that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.seen.lock().unwrap().bytes.clone()
    }

    pub fn wait_for(&self, text: &str) {
        assert!(
            eventually(|| self.screen().contents().contains(text)),
            "no “{text}” in:\n{}",
            self.screen().contents()
        );
    }

    /// The emulator stays at least 80×24, which is room enough for whatever is drawn in less.
    pub fn resize(&self, columns: u16, rows: u16) {
        self.seen
            .lock()
            .unwrap()
            .parser
            .screen_mut()
            .set_size(rows.max(24), columns.max(80));
        self.master.resize(size((columns, rows))).unwrap();
    }

    /// The most addresses that the program has held at once, used or only reserved.
    #[cfg(target_os = "linux")]
    pub fn peak_kilobytes(&self) -> u32 {
        let path = format!("/proc/{}/status", self.child.process_id().unwrap());
        let status = std::fs::read_to_string(path).unwrap();
        let mut words = status.split_once("VmPeak:").unwrap().1.split_whitespace();
        words.next().unwrap().parse().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
    }

    pub fn exit_code(&mut self) -> u32 {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "it goes on:\n{}",
            self.screen().contents()
        );
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the screen, the cursor and mouse reporting are as a shell has them.
    pub fn is_put_back(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    pub fn echoes(&self) -> bool {
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        ["ECHO", "ICANON"].iter().all(|mode| {
            modes
                .split(|letter: char| !letter.is_alphabetic())
                .any(|set| set == *mode)
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
