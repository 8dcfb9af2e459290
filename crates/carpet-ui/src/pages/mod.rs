//! The menu and the other pages, as rows that either front end can draw.

mod content;
mod daily;
mod deal;
mod help;
mod history;
mod menu;
mod settings;
mod statistics;

use carpet_core::Table;

pub(crate) use content::{Content, Control, Group, controls};
pub use history::weave_of;
pub use statistics::{figures, time_bars};

use crate::action::Screen;
use crate::device::Device;
use crate::text::Words;

pub(crate) fn build(screen: &Screen, table: &mut Table, words: Words, device: &Device) -> Content {
    match screen {
        Screen::Menu => menu::front_page(table, words, device),
        Screen::MoreGames => menu::more_games(table, words),
        Screen::Help => help::page(table, words, device),
        Screen::Settings => settings::page(table.settings(), words, device),
        Screen::Daily(day) => daily::page(table, *day, words),
        Screen::Statistics(rules, level) => {
            statistics::page(&table.history(), *rules, *level, words)
        }
        Screen::Reset => statistics::reset(words),
        Screen::History(skipped) => history::list(&table.history(), *skipped, words, device),
        Screen::Gallery(skipped) => history::gallery(&table.history(), *skipped, words),
        Screen::Game(id) => history::game(table, *id, words, device),
        Screen::Deal(form) => deal::page(form, words, device),
    }
}
