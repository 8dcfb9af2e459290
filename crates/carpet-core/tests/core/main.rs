//! The core, through its public interface alone.

#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test's helpers fail it"
)]

mod coach;
mod coaching;
mod daily;
mod finding;
mod hand;
mod help;
mod history;
mod knots;
mod laws;
mod layouts;
mod losing;
mod machine;
mod merging;
mod plain;
mod record;
mod rules;
mod solver;
mod store;
mod table;
mod tabs;
mod training;
mod tries;
mod vectors;
mod waiting;

use carpet_core::{Deal, DealNumber, Event, Position, RuleSet, Start, Storage, Table, Unfinished};

fn deal(id: &str) -> Deal {
    id.parse().unwrap()
}

fn numbered(rules: RuleSet, number: u32) -> Position {
    Deal::numbered(rules, DealNumber::new(number).unwrap()).position()
}

fn table(id: &str) -> Table {
    let mut table = Table::open(Storage::none(), Start::Deal(deal(id)));
    table.wait();
    table
}

/// Carries out commands that are separated by semicolons, and gives all events.
fn run(table: &mut Table, commands: &str) -> Vec<Event> {
    let mut one = |command: &str| {
        [
            table.execute(command.parse().unwrap()).unwrap(),
            table.wait(),
        ]
        .concat()
    };
    commands.split(';').flat_map(&mut one).collect()
}

/// The commands that win a deal.
fn win(id: &str) -> String {
    let moves = carpet_core::solver::solve(&deal(id).position()).moves;
    moves
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(";")
}

/// The real games that wait off the table, and are open nowhere else.
fn off_table(table: &mut Table) -> Vec<Unfinished> {
    let mut games = table.unfinished();
    games.retain(|game| !game.on_table && !game.elsewhere && !game.is_side_game());
    games
}
