//! A game or a knot that is asked for while another tab or program has it open.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use carpet_core::host::{Host, Lock, Memory};
use carpet_core::{Command, Day, Outcome, Refusal, Start, Storage, Table};

use crate::machine::{Machine, play_any, win_from_here};
use crate::tries::{TODAY, fail, progress, solve};
use crate::{deal, run};

/// A host that takes any game's lock when it is asked to, as a tab of a browser does.
#[derive(Clone)]
struct Tab {
    files: Memory,
    number: usize,
    holders: Arc<Mutex<BTreeMap<PathBuf, usize>>>,
}

struct TabLock(Tab, PathBuf);

impl Drop for TabLock {
    fn drop(&mut self) {
        if !self.0.was_seized(&self.1) {
            self.0.holders.lock().unwrap().remove(&self.1);
        }
    }
}

impl Host for Tab {
    fn now(&self) -> Duration {
        self.files.now()
    }
    fn since_1970(&self) -> Duration {
        self.files.since_1970()
    }
    fn today(&self) -> Day {
        self.files.today()
    }
    fn seed(&self) -> u64 {
        self.files.seed()
    }
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.read(path)
    }
    fn write(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        self.files.write(path, text)
    }
    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.remove(path)
    }
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files.list(folder)
    }

    fn lock(&self, path: &Path, _: Duration) -> io::Result<Lock> {
        if self.holders.lock().unwrap().contains_key(path) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok(self.seize(path).unwrap())
    }

    fn seize(&self, path: &Path) -> Option<Lock> {
        self.holders
            .lock()
            .unwrap()
            .insert(path.to_owned(), self.number);
        Some(Box::new(TabLock(self.clone(), path.to_owned())))
    }

    fn was_seized(&self, path: &Path) -> bool {
        self.holders.lock().unwrap().get(path) != Some(&self.number)
    }
}

fn two_tabs(machine: &Machine) -> [Storage; 2] {
    let holders = Arc::default();
    [1, 2].map(|number| {
        let (files, holders) = (Memory::clone(machine), Arc::clone(&holders));
        Storage::on(
            Tab {
                files,
                number,
                holders,
            },
            "carpet",
        )
    })
}

#[test]
fn the_tab_that_asks_for_a_game_takes_it_over_and_the_old_one_can_take_it_back() {
    let machine = Machine::default();
    let [one, other] = two_tabs(&machine);
    let mut first = Table::open(one, Start::Deal(deal("carpet:1")));
    play_any(&mut first, 3);
    let mut second = Table::open(other, TODAY);
    run(&mut second, "back");
    play_any(&mut second, 2);
    let play = Command::Move(first.view().steps[0].play);
    assert_eq!(first.execute(play), Err(Refusal::TakenOver));
    assert!(first.view().is_taken_over && first.view().played == 3);

    first
        .execute(Command::ResumeGame(first.view().id.unwrap()))
        .unwrap();
    assert!(!first.view().is_taken_over && first.view().played == 5);
    assert!(second.refresh() && second.view().is_taken_over);
    drop(second);
    win_from_here(&mut first);
    assert_eq!(machine.outcomes(), [Outcome::Won]);
}

#[test]
fn a_knot_keeps_its_tries_and_help_in_a_second_tab_and_in_a_second_program() {
    let (browser, desktop) = (Machine::default(), Machine::default());
    let programs = [desktop.storage(), desktop.storage()];
    for (machine, [one, other]) in [(&browser, two_tabs(&browser)), (&desktop, programs)] {
        let mut first = Table::open(one, TODAY);
        fail(&mut first);
        run(&mut first, "restart;solution");
        let mut second = Table::open(other, TODAY);
        solve(&mut second);
        assert!(progress(&second).helped && progress(&second).tries.len() == 2);
        drop((first, second));
        let [record] = &machine.history().knots[..] else {
            panic!()
        };
        assert!(record.is_solved && record.knot.helped);
    }
}
