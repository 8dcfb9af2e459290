//! The front page, and the page of the other games.

use carpet_core::coach::{Level, has_decisions};
use carpet_core::solver::DealChoice;
use carpet_core::{
    Command, Day, Deal, DealNumber, History, RuleSet, Setting, Status, Table, Unfinished, View,
};

use super::content::{Content, choice, item};
use super::settings::set;
use crate::action::{Action, DealForm, Screen, Tool};
use crate::device::Device;
use crate::frame::{Item, Row, Value};
use crate::text::{Words, say};
use crate::weave::Weave;

/// The rule sets at the head of `RuleSet::ALL` that are one family.
const FAMILY: usize = 3;

pub fn front_page(history: &History, table: &mut Table, words: Words, device: &Device) -> Content {
    let view = table.view();
    let mut rows: Vec<Row> = Vec::new();
    if view.status != Status::Won {
        let note = words.rule_set(view.rules());
        let back = item(Some('c'), say!(words, "menu-continue"), Action::Back);
        rows.push(Row::Item(Item {
            value: Value::Note(note),
            ..back
        }));
    }
    rows.extend([
        Row::Item(todays_deal(history, table.today(), words)),
        Row::Gap,
    ]);
    let mut games = games(table, words);
    let mut others = games.split_off(FAMILY);
    rows.extend(games.into_iter().map(Row::Item));

    let open =
        |key: char, label: String, screen: Screen| item(Some(key), label, Action::Open(screen));
    let mut links = vec![
        open('e', say!(words, "menu-more"), Screen::MoreGames),
        item(Some('n'), words.tip(Tool::New), Action::Tool(Tool::New)),
        open('g', say!(words, "menu-gallery"), Screen::Gallery(0)),
        open(
            's',
            say!(words, "menu-statistics"),
            Screen::Statistics(None, None),
        ),
        open('o', say!(words, "menu-settings"), Screen::Settings),
        open('?', words.tool(Tool::Help), Screen::Help),
    ];
    if !device.is_browser() {
        links.push(item(
            Some('q'),
            say!(words, "menu-quit"),
            Action::Command(Command::Quit),
        ));
    }
    rows.extend([Row::Gap, Row::Links(links)]);

    others.extend([
        deal_by_id(&view, words),
        open('h', say!(words, "menu-history"), Screen::History(0)),
    ]);
    let shortcuts = others
        .into_iter()
        .filter_map(|item| Some((item.key?.chars().next()?, item.action)));
    Content {
        shortcuts: shortcuts.collect(),
        ..Content::new(words.program(), rows)
    }
}

pub fn more_games(table: &mut Table, words: Words) -> Content {
    let mut rows: Vec<Row> = games(table, words)
        .into_iter()
        .skip(FAMILY)
        .map(Row::Item)
        .collect();
    rows.extend([Row::Gap, Row::Item(deal_by_id(&table.view(), words))]);
    Content::new(say!(words, "menu-more"), rows)
}

fn deal_by_id(view: &View, words: Words) -> Item {
    item(
        Some('i'),
        say!(words, "menu-deal"),
        Action::Open(Screen::Deal(DealForm::new(view.rules()))),
    )
}

fn todays_deal(history: &History, today: Day, words: Words) -> Item {
    let mut notes = vec![history.daily(today, None).map_or_else(
        || say!(words, "daily-waits"),
        |result| words.daily_result(result),
    )];
    if history.daily_run() > 1 {
        notes.push(say!(words, "daily-run", count = history.daily_run()));
    }
    let item = item(
        Some('d'),
        say!(words, "menu-daily"),
        Action::Open(Screen::Daily(today)),
    );
    Item {
        value: Value::Note(notes.join(" · ")),
        ..item
    }
}

/// An item for each rule set, which resumes its game or deals one at the level that it shows.
fn games(table: &mut Table, words: Words) -> Vec<Item> {
    let (view, unfinished, settings) = (table.view(), table.unfinished(), table.settings());
    let game = |(&rules, key): (&RuleSet, char)| {
        let level =
            (has_decisions(rules) && settings.deals == DealChoice::Fair).then_some(settings.level);
        let is_stale =
            is_untouched(&view) && rules == view.rules() && level.is_some() && level != view.level;
        let command = if is_stale {
            Command::New(Some(rules))
        } else {
            Command::Play(rules)
        };
        let levels = |level: Level| {
            choice(Level::ALL, level, words.level(level), |level| {
                set(Setting::Level(level))
            })
        };
        let sample = DealNumber::new(key.into()).map(|number| Deal::numbered(rules, number));
        Item {
            detail: Some(
                waiting(rules, &view, &unfinished, words).unwrap_or_else(|| words.blurb(rules)),
            ),
            value: level.map_or(Value::None, levels),
            swatch: sample.map(|deal| Weave::of(&deal, level)),
            ..item(Some(key), words.rule_set(rules), Action::Command(command))
        }
    };
    RuleSet::ALL.iter().zip('1'..).map(game).collect()
}

fn is_untouched(view: &View) -> bool {
    view.played + view.undone == 0
}

/// A word on the begun game that choosing a rule set would resume.
fn waiting(rules: RuleSet, view: &View, unfinished: &[Unfinished], words: Words) -> Option<String> {
    let (played, level) = if rules == view.rules() && view.status != Status::Won {
        (!is_untouched(view)).then_some((view.played, view.level))?
    } else {
        let game = unfinished.iter().find(|game| game.deal.rules() == rules)?;
        (game.played, game.level)
    };
    let moves = words.moves(played);
    Some(match level {
        Some(level) => say!(
            words,
            "menu-waiting-at",
            level = words.level(level),
            moves = moves
        ),
        None => say!(words, "menu-waiting", moves = moves),
    })
}
