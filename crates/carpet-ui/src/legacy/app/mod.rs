//! The game as both programs present it: a table, and all that belongs to looking at it. A front end hands over keys
//! and clicks, draws what it finds here, and carries out the [`Effect`]s.

mod keyboard;
mod notice;
mod pointing;
#[cfg(test)]
mod tests;

use std::mem::discriminant;
use std::time::{Duration, Instant};

use carpet_core::solver::Outlook;
use carpet_core::{
    Card, Command, Event, Move, Place, Refusal, Setting, Status, Switch, Table, View,
};

pub use notice::{Notice, Tone};
pub use pointing::Mark;

use crate::legacy::keys::{Key, Tool};
use crate::legacy::pages::{DealForm, Page, Screen};
use crate::legacy::text::{Lang, Notation, Words, say};
use notice::Best;

/// How long a warning stays at the least, however fast the player goes on.
const WARNING_TIME: Duration = Duration::from_secs(6);
/// The moves after which a rule set needs no more introduction.
const INTRODUCTION: usize = 3;

/// Which of the two programs this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Terminal,
    Window,
}

/// Something that a key, a click or a menu asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Tool(Tool),
    Key(Key),
    /// Presses a cell, the stock, the waste or a foundation.
    Press(Place),
    /// Drags a card from one place to another.
    Drag(Place, Place),
    /// Chooses the item in this row of the open page.
    Choose(usize),
    /// Takes the item in this row one choice back.
    ChooseBack(usize),
    Open(Screen),
    Back,
    DealTyped,
    Confirm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// The name of the key that does the same.
    pub key: String,
    pub label: String,
    pub action: Action,
}

/// Something for the front end to do or show once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Another game lies on the table.
    Dealt,
    Won,
    Refused(Card),
    Copy(String),
    Quit,
}

pub struct App {
    table: Table,
    view: View,
    face: Face,
    words: Words,
    selected: Option<Place>,
    cursor: Option<Place>,
    /// The place that was last pointed at, in any way.
    looked_at: Option<Place>,
    message: Option<(Tone, String)>,
    warnings: Vec<(Instant, String)>,
    /// A command that gives the game up, and waits for a yes.
    question: Option<Command>,
    /// Whether the last hint said that the game is lost.
    is_told_lost: bool,
    best: Best,
    /// The open pages, the one in view last.
    pages: Vec<Page>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(table: Table, words: Words, face: Face) -> App {
        let mut app = App {
            view: table.view(),
            table,
            face,
            words,
            selected: None,
            cursor: None,
            looked_at: None,
            message: None,
            warnings: Vec::new(),
            question: None,
            is_told_lost: false,
            best: Best::None,
            pages: Vec::new(),
            effects: Vec::new(),
        };
        app.poll(Instant::now());
        app
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn words(&self) -> Words {
        self.words
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.table.settings().is_on(switch)
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.last()
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn on_wake(&mut self, wake: impl Fn() + Send + 'static) {
        self.table.on_wake(wake);
    }

    /// Takes the clock's tick and the solver's answers, and says whether there were any.
    pub fn poll(&mut self, now: Instant) -> bool {
        let events = self.table.poll(now);
        let is_news = !events.is_empty();
        self.hear(events);
        is_news
    }

    /// Waits for the solver's answers.
    pub fn wait(&mut self) {
        let events = self.table.wait();
        self.hear(events);
    }

    /// When the screen next changes by itself: only a running clock that is in view does that.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.table
            .next_tick(now)
            .filter(|_| self.is_on(Switch::Clock))
    }

    /// Stops the clock for as long as `stopped` takes.
    pub fn while_paused(&mut self, stopped: impl FnOnce()) {
        self.table.while_paused(stopped);
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Key(key) => return self.key(key),
            Action::Choose(row) | Action::ChooseBack(row) => {
                return self.choose(row, action == Action::Choose(row));
            }
            _ => {}
        }
        let question = self.question.take();
        let selected = self.selected.take();
        self.message = None;
        self.warnings
            .retain(|(since, _)| since.elapsed() < WARNING_TIME);
        match action {
            Action::Command(command) => self.command(command),
            Action::Tool(tool) => self.tool(tool),
            Action::Press(place) => self.press(selected, place),
            Action::Drag(from, to) => self.join(from, to),
            Action::Open(screen) => self.open(screen),
            Action::Back => {
                self.pages.pop();
                self.rebuild_page(None);
                self.set_clock();
            }
            Action::DealTyped => self.deal_typed(),
            Action::Confirm => question.into_iter().for_each(|command| self.send(command)),
            Action::Key(_) | Action::Choose(_) | Action::ChooseBack(_) => {}
        }
    }

    /// Carries a command out as the line modes do: with no question, and with no move unasked.
    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        self.message
            .take_if(|_| !matches!(command, Command::Set(_) | Command::Pause | Command::Resume));
        let moved = match command {
            Command::Move(Move::Home(card) | Move::Build(card, _)) => Some(card),
            _ => None,
        };
        self.table
            .execute(command)
            .map(|events| self.hear(events))
            .inspect_err(|refusal| {
                self.effects.extend(moved.map(Effect::Refused));
                self.message = Some((Tone::Refusal, self.words.refusal(*refusal)));
            })
    }

    /// Remembers a setting that is no choice of the player's, and leaves what is being said.
    pub fn remember(&mut self, setting: Setting) {
        self.send(Command::Set(setting));
    }

    fn command(&mut self, command: Command) {
        let gives_up = match &command {
            Command::New(rules) => rules.is_none_or(|rules| rules == self.view.rules()),
            Command::NewDeal(deal) => deal.rules() == self.view.rules(),
            _ => false,
        };
        if !matches!(command, Command::Set(_)) && !self.pages.is_empty() {
            self.pages.clear();
            self.set_clock();
        }
        if gives_up && self.view.at_stake {
            self.question = Some(command);
            return;
        }
        let played = self.view.played;
        let is_move = matches!(command, Command::Move(_));
        self.send(command);
        if is_move
            && self.view.played > played
            && self.view.can_finish
            && self.is_on(Switch::AutoFinish)
        {
            self.send(Command::Finish);
        }
    }

    /// Carries a command out. A refusal is shown, and that is all there is to do about it.
    fn send(&mut self, command: Command) {
        let _ = self.execute(command);
    }

    fn tool(&mut self, tool: Tool) {
        match tool {
            Tool::Undo => self.command(Command::Undo),
            Tool::Redo => self.command(Command::Redo),
            Tool::Restart => self.command(Command::Restart),
            Tool::Hint => self.command(Command::Hint),
            Tool::Rewind => self.command(Command::Rewind),
            Tool::Review => self.command(Command::Review),
            Tool::New => self.command(Command::New(None)),
            Tool::Harder => {
                let harder = self
                    .view
                    .rules()
                    .harder()
                    .filter(|_| self.view.status == Status::Won);
                harder
                    .into_iter()
                    .for_each(|rules| self.command(Command::Play(rules)));
            }
            Tool::Copy => {
                let line = self.share_line();
                // A win shows the line already.
                let shown = if self.view.status == Status::Won {
                    ".".to_owned()
                } else {
                    format!(": {line}")
                };
                self.tell(say!(self.words, "Copied{shown}", "Скопировано{shown}"));
                self.effects.push(Effect::Copy(line));
            }
            Tool::Menu => self.open(Screen::Menu),
            Tool::Help => self.open(Screen::Help),
        }
    }

    /// Whether a tool would do anything now.
    pub fn is_ready(&self, tool: Tool) -> bool {
        match tool {
            Tool::Undo | Tool::Restart => self.view.played > 0,
            Tool::Redo => self.view.undone > 0,
            Tool::Hint => self.view.status != Status::Won,
            _ => true,
        }
    }

    fn tell(&mut self, sentence: impl Into<String>) {
        self.message = Some((Tone::Plain, sentence.into()));
    }

    fn hear(&mut self, events: Vec<Event>) {
        self.view = self.table.view();
        for event in events {
            if matches!(
                event,
                Event::Dealt | Event::Resumed | Event::Moved(..) | Event::Undone(_)
            ) {
                (self.selected, self.question, self.is_told_lost) = (None, None, false);
            }
            match event {
                Event::Dealt | Event::Resumed => {
                    (self.cursor, self.looked_at) = (None, None);
                    self.pages.clear();
                    self.effects.push(Effect::Dealt);
                }
                Event::Moved(step, _) => {
                    self.looked_at = self.looked_at.map(|_| step.to);
                    self.end_introduction();
                }
                Event::Unwinnable => self.tell(self.words.unwinnable()),
                Event::Won => {
                    self.best = Best::of(&self.table.history(), &self.view);
                    self.effects.push(Effect::Won);
                }
                Event::Hint(outlook, step) => {
                    self.is_told_lost = outlook == Outlook::Lost;
                    self.message = Some((Tone::Hint, self.words.hint(outlook, step)));
                }
                Event::Reviewed(hindsight) => {
                    self.message = Some((Tone::Hint, self.words.review(hindsight)))
                }
                Event::Rewound(hindsight) => {
                    self.message = Some((Tone::Hint, self.words.rewound(hindsight)))
                }
                Event::Set(setting) => {
                    if let Setting::Language(language) = setting {
                        self.words.lang = Lang::chosen(language);
                    }
                    self.rebuild_page(None);
                }
                Event::Trouble(trouble) => self
                    .warnings
                    .push((Instant::now(), self.words.trouble(&trouble))),
                Event::Help => self.open(Screen::Help),
                Event::Quit => self.effects.push(Effect::Quit),
                _ => {}
            }
        }
    }

    fn end_introduction(&mut self) {
        let introduced = &self.table.settings().introduced;
        if (self.view.played >= INTRODUCTION || self.view.status != Status::Playing)
            && !introduced.contains(&self.view.rules())
        {
            self.remember(Setting::Introduced(
                [introduced, &[self.view.rules()][..]].concat(),
            ));
        }
    }

    /// The clock stands while a page is open.
    fn set_clock(&mut self) {
        self.send(if self.pages.is_empty() {
            Command::Resume
        } else {
            Command::Pause
        });
    }

    fn open(&mut self, screen: Screen) {
        if self
            .page()
            .is_some_and(|page| discriminant(&page.screen) == discriminant(&screen))
        {
            return self.rebuild_page(Some(screen));
        }
        let page = Page::build(screen, &mut self.table, &self.view, self.words, self.face);
        self.pages.push(page);
        self.set_clock();
    }

    /// Builds the page in view again, perhaps for a changed `screen`. Its focus stays, unless its list is another.
    fn rebuild_page(&mut self, screen: Option<Screen>) {
        let Some(old) = self.pages.pop() else { return };
        let is_other_list = matches!(screen, Some(Screen::History(_)));
        let page = Page::build(
            screen.unwrap_or(old.screen),
            &mut self.table,
            &self.view,
            self.words,
            self.face,
        );
        self.pages.push(if is_other_list {
            page
        } else {
            Page {
                focus: old.focus,
                scroll: old.scroll,
                ..page
            }
        });
    }

    fn choose(&mut self, row: usize, forward: bool) {
        self.focus(row);
        let item = self.page().and_then(|page| page.item(row));
        if let Some(action) = item.and_then(|item| {
            if forward {
                Some(item.action.clone())
            } else {
                item.backward.clone()
            }
        }) {
            self.act(action);
        }
    }

    /// The pointer has come over something that a click would do.
    pub fn hover(&mut self, action: &Action) {
        match action {
            Action::Press(place) => self.looked_at = Some(*place),
            Action::Choose(row) | Action::ChooseBack(row) => self.focus(*row),
            _ => {}
        }
    }

    fn focus(&mut self, row: usize) {
        if let Some(page) = self
            .pages
            .last_mut()
            .filter(|page| page.item(row).is_some())
        {
            page.focus = Some(row);
        }
    }

    /// Scrolls the open page, as the wheel does.
    pub fn scroll(&mut self, lines: f32) {
        self.page()
            .into_iter()
            .for_each(|page| page.scroll.by(lines, 0.0));
    }

    fn form(&self) -> Option<&DealForm> {
        if let Screen::Deal(form) = &self.page()?.screen {
            Some(form)
        } else {
            None
        }
    }

    /// Pasted text goes only into a field. It never makes a move.
    pub fn paste(&mut self, text: &str) {
        if let Some(form) = self
            .form()
            .map(|form| form.with_typed(form.typed.chars().chain(text.trim().chars())))
        {
            self.open(Screen::Deal(form));
        }
    }

    fn deal_typed(&mut self) {
        let Some(form) = self.form().cloned() else {
            return;
        };
        match form.deal() {
            Ok(deal) => self.command(Command::NewDeal(deal)),
            Err(failure) => {
                let error = Some(
                    Words {
                        notation: Notation::Letters,
                        ..self.words
                    }
                    .failure(&failure),
                );
                self.open(Screen::Deal(DealForm { error, ..form }));
            }
        }
    }
}
