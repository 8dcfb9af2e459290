//! The menu and the other pages, as rows that either front end can draw.

mod content;
mod daily;
mod deal;
mod gallery;
mod help;
mod history;
mod knots;
mod menu;
mod settings;
mod statistics;
mod waiting;

use carpet_core::{History, Table};

pub(crate) use content::{Content, Control, Group, controls};
pub use history::weave_of;
pub use knots::knot_figures;
pub use settings::is_in_force;
pub use statistics::{figures, time_bars};

use crate::action::Screen;
use crate::device::Device;
use crate::input::Preferences;
use crate::text::Words;

/// The history behind the page in view. A long one is slow to read, so it is read only for a page
/// that shows it, and kept while that page changes.
#[derive(Default)]
pub(crate) struct KeptHistory(Option<History>);

impl KeptHistory {
    pub(crate) fn of(&mut self, table: &mut Table) -> &History {
        self.0.get_or_insert_with(|| table.store_mut().history())
    }

    pub(crate) fn forget(&mut self) {
        self.0 = None;
    }
}

pub(crate) fn page(
    screen: &Screen,
    table: &mut Table,
    kept: &mut KeptHistory,
    words: Words,
    device: &Device,
    system: Preferences,
) -> Content {
    match screen {
        Screen::Menu => menu::front_page(kept.of(table), table, words, device),
        Screen::MoreGames => menu::more_games(kept.of(table), table, words),
        Screen::Waiting => waiting::page(table, words),
        Screen::Help => help::page(table, words, device),
        Screen::Settings => settings::page(table.settings(), system, words, device),
        Screen::Course => knots::page(kept.of(table), &table.training(), words),
        Screen::KnotChoice => knots::choice(words),
        Screen::Daily(day) => daily::page(kept.of(table), table, *day, words, device),
        Screen::DailyDeals(day) => daily::other_deals(kept.of(table), table, *day, words),
        Screen::Month(day) => gallery::month(kept.of(table), *day, table.today(), words, device),
        Screen::Statistics(rules, level) => {
            let history = kept.of(table);
            table.judge(history);
            statistics::page(history, *rules, *level, words)
        }
        Screen::Reset => statistics::reset(words),
        Screen::History(skipped) => history::list(kept.of(table), *skipped, words, device),
        Screen::Gallery(skipped) => gallery::page(kept.of(table), *skipped, words),
        Screen::Game(id) => history::game(kept.of(table), *id, words, device),
        Screen::Knot(id) => history::knot(kept.of(table), *id, words, device),
        Screen::Deal(form) => deal::page(form, words, device),
    }
}
