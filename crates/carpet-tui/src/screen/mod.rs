//! The full-screen game: wait for input, hand it on, draw what changed.

mod input;
mod terminal;

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use carpet_core::{Place, Switch, Table};
use carpet_ui::legacy::app::{Action, App, Effect, Face};
use carpet_ui::legacy::keys::{Key, latin};
use carpet_ui::legacy::text::Words;
use carpet_ui::signals::{self, Signal};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Position;

use crate::draw::{self, Depth, Flourish, Hotspots, Look};
use input::Input;

const FRAME: Duration = Duration::from_millis(33);
/// The most inputs that are taken between two frames, so that a flood of them still shows.
const BURST: usize = 1000;

struct Screen {
    app: App,
    /// Never dropped: that would print, and abort on a terminal that is gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    depth: Depth,
    hotspots: Hotspots,
    /// The flourish under way, and when it began.
    flourish: Option<(Flourish, Instant)>,
    /// Where the mouse button went down.
    pressed: Option<Place>,
    is_stale: bool,
    is_over: bool,
}

pub fn play(table: Table, words: Words) -> io::Result<()> {
    let _guard = terminal::Guard::new();
    let (sender, inputs) = mpsc::channel();
    input::listen(&sender)?;
    terminal::take()?;
    let mut app = App::new(table, words, Face::Terminal);
    app.on_wake(move || drop(sender.send(Input::Wake)));
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 15, io::stdout()));
    let mut screen = Screen {
        app,
        terminal: ManuallyDrop::new(Terminal::new(backend)?),
        depth: Depth::of_terminal(),
        hotspots: Hotspots::default(),
        flourish: None,
        pressed: None,
        is_stale: true,
        is_over: false,
    };
    // An error here means that the terminal is gone, and nobody is left to tell.
    let _ = screen.run(&inputs);
    Ok(())
}

impl Screen {
    fn run(&mut self, inputs: &Receiver<Input>) -> io::Result<()> {
        while !self.is_over {
            self.is_stale |= self.app.poll(Instant::now()) || self.flourish.is_some();
            self.take_effects()?;
            self.refresh()?;
            let now = Instant::now();
            let first = match self
                .flourish
                .map(|_| now + FRAME)
                .or(self.app.next_tick(now))
            {
                Some(due) => inputs.recv_timeout(due - now).ok(),
                None => Some(inputs.recv().map_err(io::Error::other)?),
            };
            for input in first.into_iter().chain(inputs.try_iter().take(BURST)) {
                self.take(input)?;
                self.take_effects()?;
                if self.is_over {
                    break;
                }
            }
        }
        Ok(())
    }

    fn refresh(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_stale) {
            return Ok(());
        }
        let share = |(flourish, began): (Flourish, Instant)| {
            (
                flourish,
                began.elapsed().div_duration_f32(flourish.length()),
            )
        };
        let flourish = self.flourish.map(share).filter(|(_, share)| *share < 1.0);
        self.flourish = flourish.and(self.flourish);
        let look = Look::new(&self.app, self.depth, flourish);
        self.terminal
            .draw(|frame| self.hotspots = draw::screen(frame.buffer_mut(), &self.app, &look))
            .map(drop)
    }

    fn take_effects(&mut self) -> io::Result<()> {
        for effect in self.app.effects() {
            let may_move = !self.app.is_on(Switch::ReducedMotion);
            match effect {
                Effect::Dealt => self.flourish = may_move.then(|| (Flourish::Deal, Instant::now())),
                Effect::Won => self.flourish = may_move.then(|| (Flourish::Win, Instant::now())),
                Effect::Copy(line) => {
                    crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(line))?
                }
                Effect::Quit => self.is_over = true,
                Effect::Refused(_) => {}
            }
        }
        Ok(())
    }

    fn take(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Terminal(Event::Key(event)) => input::keys(event)
                .into_iter()
                .try_for_each(|key| self.key(key))?,
            Input::Terminal(Event::Mouse(event)) => self.mouse(event)?,
            Input::Terminal(Event::Paste(text)) => self.app.paste(&text),
            Input::Terminal(_) | Input::Wake => {}
            Input::Signal(Signal::Suspend) => self.suspend(signals::suspend)?,
            Input::Signal(Signal::Quit) => self.is_over = true,
        }
        self.is_stale = true;
        Ok(())
    }

    fn key(&mut self, key: Key) -> io::Result<()> {
        // Lets the tests see that a panic puts the terminal back. A release build has no such thing.
        debug_assert!(
            std::env::var_os("CARPET_TEST_PANIC").is_none(),
            "the test asked for a panic"
        );
        self.flourish = None;
        match key {
            Key::Control(letter) if latin(letter) == 'z' => {
                terminal::job_stopper().map_or(Ok(()), |stop| self.suspend(stop))
            }
            Key::Control(letter) if latin(letter) == 'l' => self.forget_screen(),
            _ => {
                self.app.act(Action::Key(key));
                Ok(())
            }
        }
    }

    /// Makes the next frame draw every cell.
    fn forget_screen(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    fn suspend(&mut self, stop: fn()) -> io::Result<()> {
        terminal::put_back();
        self.app.while_paused(stop);
        terminal::take()?;
        self.forget_screen()
    }

    fn mouse(&mut self, event: MouseEvent) -> io::Result<()> {
        if matches!(event.kind, MouseEventKind::Down(_)) {
            // In a burst, the last click may have changed what lies under this one.
            self.refresh()?;
        }
        let target = self
            .hotspots
            .at(Position::new(event.column, event.row))
            .cloned();
        let place = if let Some(Action::Press(place)) = target {
            Some(place)
        } else {
            None
        };
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) if place.is_some() => self.pressed = place,
            MouseEventKind::Down(MouseButton::Left) => {
                let cancel = self.app.selected().map(|_| Action::Back);
                target
                    .or(cancel)
                    .into_iter()
                    .for_each(|action| self.app.act(action));
            }
            MouseEventKind::Down(_) => self.app.act(Action::Back),
            MouseEventKind::Up(_) => match self.pressed.take().zip(place) {
                Some((from, to)) if from == to => self.app.act(Action::Press(to)),
                Some((from, to)) => self.app.act(Action::Drag(from, to)),
                None => {}
            },
            MouseEventKind::Moved => target.iter().for_each(|action| self.app.hover(action)),
            MouseEventKind::ScrollUp => self.app.scroll(-3.0),
            MouseEventKind::ScrollDown => self.app.scroll(3.0),
            MouseEventKind::Drag(_) | MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => {}
        }
        Ok(())
    }
}
