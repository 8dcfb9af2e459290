//! The gallery: the carpets of the months, and of the deals that were won.

use std::collections::HashSet;

use carpet_core::{Day, History, Month, Outcome, Record};

use super::content::{Content, item, small_print, text};
use super::history::{save, weave_of, with_page_turns};
use crate::action::{Action, Screen};
use crate::device::Device;
use crate::frame::{Item, Row, Tile};
use crate::text::{Words, say};
use crate::weave::Weave;

const CARPETS_A_PAGE: usize = 30;
const LEADING_MONTHS: usize = 6;

enum Hung<'a> {
    Deal(&'a Record),
    Month(Month),
}

/// The latest months, and then all else from the latest on. An older month hangs before the deals
/// that were won in it.
fn hung(history: &History) -> Vec<Hung<'_>> {
    let mut months = history.months();
    // A deal that was won again shows its latest win.
    let mut woven: HashSet<Weave> = HashSet::new();
    let latest = months.drain(months.len().saturating_sub(LEADING_MONTHS)..);
    let mut all: Vec<Hung> = latest.rev().map(Hung::Month).collect();
    for record in history.records.iter().rev() {
        if record.outcome == Outcome::Won && woven.insert(weave_of(record)) {
            while let Some(month) = months.pop_if(|month| month.last() >= record.day) {
                all.push(Hung::Month(month));
            }
            all.push(Hung::Deal(record));
        }
    }
    all.extend(months.into_iter().rev().map(Hung::Month));
    all
}

fn tile(hung: &Hung, words: Words) -> Tile {
    match *hung {
        Hung::Deal(record) => Tile {
            weave: weave_of(record),
            label: words.short_name(record.deal.rules()),
            detail: record.day.to_string(),
            action: Action::Open(Screen::Game(record.id())),
            is_focused: false,
        },
        Hung::Month(month) => Tile {
            weave: Weave::of_month(month),
            label: words.month(month),
            detail: words.woven(month),
            action: Action::Open(Screen::Month(month.first())),
            is_focused: false,
        },
    }
}

pub fn page(history: &History, skipped: usize, words: Words) -> Content {
    let (all, title) = (hung(history), say!(words, "menu-gallery"));
    let shown = all.iter().skip(skipped).take(CARPETS_A_PAGE);
    let tiles: Vec<Tile> = shown.map(|hung| tile(hung, words)).collect();
    let Some(first) = tiles.first().map(|tile| tile.action.clone()) else {
        return Content::new(title, vec![text(say!(words, "gallery-empty"))]);
    };
    let (count, last) = (all.len(), skipped + tiles.len());
    let caption = if tiles.len() == count {
        say!(words, "gallery-all", count)
    } else {
        say!(words, "gallery-count", first = skipped + 1, last, count)
    };
    let shown = skipped..skipped + CARPETS_A_PAGE;
    let mut rows = with_page_turns(
        vec![Row::Tiles(tiles)],
        shown,
        count,
        Screen::Gallery,
        words,
    );
    rows.insert(0, small_print(caption));
    Content::new(title, rows).focused_on(&first)
}

/// One month's carpet, off its loom.
pub fn month(history: &History, day: Day, today: Day, words: Words, device: &Device) -> Content {
    let month = history.month(day);
    let loom = Action::Open(Screen::Daily(today.clamp(month.first(), month.last())));
    let mut links = vec![item(Some('d'), say!(words, "month-days"), loom)];
    links.extend(save_month(month, words, device));
    let rows = vec![
        Row::Carpet(Weave::of_month(month)),
        text(words.woven(month)),
        Row::Links(links),
    ];
    Content::new(words.month(month), rows)
}

/// A month that is still bare has nothing to save.
pub(super) fn save_month(month: Month, words: Words, device: &Device) -> Option<Item> {
    if month.woven() == 0 {
        return None;
    }
    let name = format!("{}-{:02}", month.first().year(), month.first().month());
    save(Weave::of_month(month), &name, words, device)
}
