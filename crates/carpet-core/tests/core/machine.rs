//! A machine in memory, on which programs start and end.

use std::ops::Deref;
use std::path::{Path, PathBuf};

use carpet_core::host::{Host, Memory};
use carpet_core::{
    Command, Event, History, Merged, Move, Outcome, Start, Status, Store, Table, Trouble,
};

use crate::deal;

pub const HISTORY: &str = "carpet/history.txt";

#[derive(Default)]
pub struct Machine(Memory);

impl Deref for Machine {
    type Target = Memory;

    fn deref(&self) -> &Memory {
        &self.0
    }
}

impl Machine {
    /// Another device, whose games have other ids.
    pub fn other(number: usize) -> Machine {
        let machine = Machine::default();
        for _ in 0..number * 1000 {
            machine.seed();
        }
        machine
    }

    pub fn merge(&self, other: &Machine) -> Merged {
        let export = other.store().export_history();
        self.store().merge_history(&export).unwrap()
    }

    pub fn store(&self) -> Store {
        Store::open(self.storage())
    }

    /// A table that has not run any search yet.
    pub fn start(&self, start: Start) -> Table {
        Table::open(self.storage(), start)
    }

    pub fn open(&self, start: Start) -> Table {
        let mut table = self.start(start);
        table.wait();
        table
    }

    pub fn deal(&self, id: &str) -> Table {
        self.open(Start::Deal(deal(id)))
    }

    pub fn resume(&self) -> Table {
        self.open(Start::Latest)
    }

    pub fn text(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8(self.read(path.as_ref()).unwrap()).unwrap()
    }

    pub fn put(&self, path: impl AsRef<Path>, text: &str) {
        self.write(path.as_ref(), text.as_bytes()).unwrap();
    }

    pub fn saves(&self) -> Vec<PathBuf> {
        self.list(Path::new("carpet/games"))
    }

    pub fn only_save(&self) -> PathBuf {
        let [save] = self.saves().try_into().unwrap();
        save
    }

    pub fn history(&self) -> History {
        Store::open(self.storage().without_saving()).history()
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        let records = self.history().records;
        records.iter().map(|record| record.outcome).collect()
    }
}

/// Makes the first legal move, so many times.
pub fn play_any(table: &mut Table, moves: usize) -> Vec<Event> {
    let one = |_| {
        let play = table.view().steps[0].play;
        table.execute(Command::Move(play)).unwrap()
    };
    (0..moves).flat_map(one).collect()
}

/// Plays the solver's line from where the game stands, with no hint counted.
pub fn win_from_here(table: &mut Table) -> Vec<Event> {
    let mut position = table.view().deal.position();
    for play in table.current_replay().unwrap().moves() {
        position.play(*play).unwrap();
    }
    let line = carpet_core::solver::solve(&position).moves;
    let one = |play| table.execute(Command::Move(play)).unwrap();
    let events = line.into_iter().flat_map(one).collect();
    assert_eq!(table.view().status, Status::Won);
    events
}

/// Draws the whole stock of `classic:1`, and plays on until nothing moves.
pub fn run_into_a_dead_end(table: &mut Table) {
    for _ in 0..32 {
        table.execute(Command::Move(Move::Draw)).unwrap();
    }
    while table.view().status == Status::Playing {
        play_any(table, 1);
    }
    assert_eq!(table.view().status, Status::DeadEnd);
}

/// Runs every search to its end, those that nobody waits for too.
pub fn idle(table: &mut Table) -> Vec<Event> {
    let mut events = table.advance();
    while table.has_work() {
        events.extend(table.advance());
    }
    events
}

pub fn troubles(events: Vec<Event>) -> Vec<Trouble> {
    let trouble = |event| match event {
        Event::Trouble(trouble) => Some(trouble),
        _ => None,
    };
    events.into_iter().filter_map(trouble).collect()
}
