//! A program written against what release 2 added. It is frozen: when it stops building or passing,
//! the core is mended, never this file.

#![allow(
    clippy::unwrap_used,
    clippy::type_complexity,
    reason = "a test's helpers fail it, and spell signatures out"
)]

use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use carpet_core::coach::{
    self, Advice, Analysis, Chance, Fortune, Judgement, Level, Mark, Preview, Reason, Sight, Swing,
    Verdict,
};
use carpet_core::host::{Host, Lock, Memory};
use carpet_core::{
    Card, Command, DailyResult, Day, Deal, Event, GameId, History, Keyboard, LanguageCode, Lesson,
    MAX_HISTORY, Merged, Move, Position, Record, Refusal, Replay, RuleSet, Settings, Start,
    Statistics, Step, Storage, Summary, Table, Tally, Unfinished, Untimed, View,
};

/// Builds only if each type has the traits.
macro_rules! have {
    ([$($bounds:tt)+] $($name:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$name>();)+
    }};
}

/// Builds only if a struct has these fields, of these types.
macro_rules! fields {
    ($name:ty: $($field:ident: $kind:ty),+) => {
        $(let _: fn($name) -> $kind = |value| value.$field;)+
    };
}

/// Builds only if each function has its signature.
macro_rules! functions {
    ($($name:path: $signature:ty;)+) => {
        $(let _: $signature = $name;)+
    };
}

/// Builds only if an enum has these variants.
macro_rules! variants {
    ($name:ident: $($variant:ident),+) => {
        $(let _ = |value: $name| matches!(value, $name::$variant { .. });)+
    };
}

#[allow(dead_code, reason = "it only has to build")]
fn items() {
    have!([Clone + Debug + Eq + Send + Sync] Analysis, Replay, Sight);
    have!([Copy + Debug + Eq + Send + Sync]
        Advice, DailyResult, Fortune, GameId, Judgement, Keyboard, LanguageCode, Merged, Reason,
        Summary, Untimed, Verdict);
    have!([Copy + Hash + Ord] Chance, Lesson, Level, Mark, Preview, Swing);
    have!([Default] Chance, Day, Keyboard, Level, Memory, Preview, Swing);
    have!([Display + FromStr] GameId, Keyboard, Lesson, Level, Preview);

    fields!(Advice: play: Move, chance: Chance, reason: Reason);
    fields!(Analysis: moves: Vec<Judgement>, last_chance: Chance, verdict: Verdict);
    fields!(Judgement: played: Move, best: Move, reason: Reason, chance: Chance, cost: Chance,
        luck: Swing, revealed: Option<Card>, mark: Option<Mark>);
    fields!(Merged: added: usize, bad_lines: usize);
    fields!(Record: level: Option<Level>, preview: Preview, practice: bool, late: bool,
        archived: bool, mistakes: Option<u32>);
    fields!(Settings: preview: Preview, level: Level, keyboard: Keyboard, learned: Vec<Lesson>);
    fields!(Statistics: mistakes: Vec<u32>, mistake_trend: Option<Ordering>);
    fields!(Summary: best: Option<Duration>, median: Option<Duration>, is_best: bool,
        untimed: Option<Untimed>, daily_run: usize, verdict: Option<Verdict>, mistakes: Option<u32>);
    fields!(Unfinished: level: Option<Level>, practice: bool);
    fields!(View: next: Vec<Card>, preview: Preview, level: Option<Level>, advice: Option<Advice>,
        tally: Tally, practice: bool, late: bool);

    variants!(Command: GoTo, ResumeDeal, DailyOf, Advice, Analyse, Share, ResetStatistics);
    variants!(DailyResult: Lost, WonLate, Won);
    variants!(Event: Advice, Analysed, Judged, Share, StatisticsReset, Refused);
    variants!(Lesson: Home, Build, Run, Preview, HoldBack);
    variants!(Reason: Decided, AnyOrder, OnlyMove, NextGoesHome, NextBuilds, NextTakes, Frees,
        Prepares, Before, Fits, Leaves, NewCard, Spare, OneMoreHome, HoldBack, Lifts, Digs,
        FromWaste);
    variants!(Refusal: Dealing, DayToCome, OutOfMemory, NotAHistory, NewerHistory, CannotMerge);
    variants!(Start: DailyOf, ResumeDeal);
    variants!(Untimed: Hints, Refusals, Layout, Practice, Replayed);
    variants!(Verdict: Flawless, Sound, Recovered, Unlucky, Frittered, Costly, Unfinished,
        NoChoices);

    functions! {
        coach::advise: fn(&Sight) -> Option<Advice>;
        coach::analyse: fn(&Position, &[Move], Preview) -> Analysis;
        coach::grade: fn(&Position, Preview) -> Option<Level>;
        coach::has_decisions: fn(RuleSet) -> bool;
        coach::pick_deal: fn(RuleSet, Level, Preview, u64) -> Deal;
        coach::advice_wins: fn(&Position, Preview) -> bool;
        coach::rule_of_thumb_wins: fn(&Position, Preview) -> bool;
        Analysis::mistakes: fn(&Analysis) -> usize;
        Analysis::slips: fn(&Analysis) -> usize;
        Analysis::given_away: fn(&Analysis) -> Swing;
        Judgement::fortune: fn(&Judgement) -> Option<Fortune>;
        Chance::percent: fn(Chance) -> u8;
        Swing::points: fn(Swing) -> i16;
        Sight::of: fn(&Position, Preview) -> Sight;
        History::statistics_at: fn(&History, RuleSet, Option<Level>) -> Statistics;
        History::daily: fn(&History, Day, Option<RuleSet>) -> Option<DailyResult>;
        History::daily_run: fn(&History) -> usize;
        Record::id: fn(&Record) -> GameId;
        Record::untimed: fn(&Record) -> Option<Untimed>;
        Replay::view: fn(&Replay, usize) -> View;
        Replay::moves: fn(&Replay) -> &[Move];
        Replay::tally: fn(&Replay) -> Tally;
        Replay::is_finished: fn(&Replay) -> bool;
        Storage::export_history: fn(&Storage) -> String;
        Storage::merge_history: fn(&Storage, &[u8]) -> Result<Merged, Refusal>;
        Table::submit: fn(&mut Table, Command) -> Result<Vec<Event>, Refusal>;
        Table::advance: fn(&mut Table) -> Vec<Event>;
        Table::until_tick: fn(&Table) -> Option<Duration>;
        Table::awaits_deal: fn(&Table) -> bool;
        Table::summary: fn(&Table) -> Option<Summary>;
        Table::daily_waits: fn(&Table) -> bool;
        Table::replay: fn(&Table, &Record) -> Option<Replay>;
        Table::current_replay: fn(&Table) -> Replay;
        Table::analyse: fn(&mut Table, &Replay);
        Table::try_from: fn(&mut Table, &Replay, usize) -> Result<Vec<Event>, Refusal>;
        Table::export_history: fn(&mut Table) -> String;
        Table::merge_history: fn(&mut Table, &[u8]) -> Result<Merged, Refusal>;
        View::step_of: fn(&View, Move) -> Option<Step>;
        View::empties: fn(&View, Step) -> bool;
    }
}

/// A host with only the methods that release 2 required.
struct OwnHost(Memory);

impl Host for OwnHost {
    fn now(&self) -> Duration {
        self.0.now()
    }

    fn since_1970(&self) -> Duration {
        self.0.since_1970()
    }

    fn today(&self) -> Day {
        self.0.today()
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.read(path)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.0.write(path, text)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.list(folder)
    }

    fn lock(&self, path: &Path, wait: Duration) -> io::Result<Lock> {
        self.0.lock(path, wait)
    }
}

#[test]
fn advice_wins_an_easy_deal_on_an_own_host_and_the_history_moves_to_another() {
    let storage = Storage::on(OwnHost(Memory::default()), "here");
    let mut table = Table::open(storage, Start::Rules(RuleSet::Complex));
    while table.summary().is_none() {
        table.submit(Command::Advice).unwrap();
        while table.has_work() {
            table.advance();
        }
        let play = table.view().advice.unwrap().play;
        table.submit(Command::Move(play)).unwrap();
        assert_eq!(
            table.view().gives_up(&Command::New(None)),
            table.view().at_stake
        );
    }
    assert_eq!(table.summary().unwrap().untimed, Some(Untimed::Hints));

    let other = Memory::default().storage();
    let merged = other.merge_history(table.export_history().as_bytes());
    let (history, _) = other.history();
    let figures = history.statistics_at(RuleSet::Complex, Some(Level::Easy));
    assert_eq!(
        (merged.unwrap().added, figures.won, MAX_HISTORY),
        (1, 1, 1 << 30)
    );
}
