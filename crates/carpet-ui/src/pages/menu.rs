//! The front page, and the page of the other games.

use carpet_core::coach::Level;
use carpet_core::knot::Grade;
use carpet_core::{
    Command, Day, Deal, DealNumber, History, PathStep, RuleSet, Setting, Status, Table, Unfinished,
    View,
};

use super::content::{Content, item, link};
use super::knots::train_item;
use super::settings::values;
use crate::action::{Action, DealForm, Screen, Tool};
use crate::device::Device;
use crate::frame::{Item, Row, Value};
use crate::text::{Words, say};
use crate::weave::Weave;

/// The rule sets at the head of `RuleSet::ALL` that are one family.
const FAMILY: usize = 3;

pub fn front_page(history: &History, table: &mut Table, words: Words, device: &Device) -> Content {
    let (view, unfinished) = (table.view(), table.unfinished());
    let mut rows: Vec<Row> = Vec::new();
    if view.status != Status::Won {
        rows.push(Row::Item(go_on(&view, words)));
    }
    rows.extend(unlisted_games(table, &unfinished, words).map(Row::Item));
    // A newcomer at plain Carpet is told nothing of knots here, though their keys work.
    let is_new = table.path_step() == Some(PathStep::Carpet) && view.rules() == RuleSet::Carpet;
    let mut of_knots = knot_items(history, table, words);
    if !is_new {
        rows.extend(of_knots.drain(..).map(Row::Item));
    }
    rows.push(Row::Gap);
    let mut family = rule_sets(table, &unfinished, words);
    let mut others = family.split_off(FAMILY);
    rows.extend(family.into_iter().map(Row::Item));

    let mut links = vec![
        link('?', words.tool(Tool::Help), Screen::Help),
        link('e', say!(words, "menu-more"), Screen::MoreGames),
        link('g', say!(words, "menu-gallery"), Screen::Gallery(0)),
        link('h', say!(words, "menu-history"), Screen::History(0)),
        link(
            's',
            say!(words, "menu-statistics"),
            Screen::Statistics(None, None),
        ),
        link('o', say!(words, "menu-settings"), Screen::Settings),
    ];
    let knots = link('k', say!(words, "knots"), Screen::Course);
    if is_new {
        of_knots.push(knots);
    } else {
        links.insert(1, knots);
    }
    if !device.is_browser() {
        let quit = Action::Command(Command::Quit);
        links.push(item(Some('q'), say!(words, "menu-quit"), quit));
    }
    rows.extend([Row::Gap, Row::Links(links)]);

    others.push(deal_by_id(&view, words));
    others.extend(of_knots);
    let mut shortcuts: Vec<(char, Action)> = others
        .into_iter()
        .filter_map(|item| Some((item.key?.chars().next()?, item.action)))
        .collect();
    shortcuts.extend([
        ('n', Action::Tool(Tool::New)),
        ('u', Action::Open(Screen::Waiting)),
    ]);
    Content {
        shortcuts,
        ..Content::new(words.program(), rows)
    }
}

fn knot_items(history: &History, table: &Table, words: Words) -> Vec<Item> {
    vec![
        today(history, table.today(), words),
        train_item(&table.training(), words),
    ]
}

pub fn more_games(history: &History, table: &mut Table, words: Words) -> Content {
    let unfinished = table.unfinished();
    let others = rule_sets(table, &unfinished, words).split_off(FAMILY);
    let mut rows: Vec<Row> = others.into_iter().map(Row::Item).collect();
    rows.push(Row::Gap);
    if table.path_step() == Some(PathStep::Carpet) {
        rows.extend(knot_items(history, table, words).into_iter().map(Row::Item));
    }
    rows.push(Row::Item(deal_by_id(&table.view(), words)));
    Content::new(say!(words, "menu-more"), rows)
}

fn go_on(view: &View, words: Words) -> Item {
    let label = match view.game().and_then(|game| game.kind.side()) {
        Some(_) => say!(words, "menu-continue-side"),
        None => say!(words, "menu-continue"),
    };
    Item {
        detail: Some(words.full_subtitle(view)),
        value: Value::Note(words.title(view)),
        ..item(Some('c'), label, Action::Back)
    }
}

/// The way to the list of unfinished games, if it holds any that no other item leads to.
fn unlisted_games(table: &Table, unfinished: &[Unfinished], words: Words) -> Option<Item> {
    let begun = || unfinished.iter().filter(|game| game.begun);
    let has_item = |game: &Unfinished| {
        let (_, resumed) = Command::choosing(game.deal.rules(), unfinished, table.settings());
        game.on_table || resumed.is_some_and(|resumed| resumed.id == game.id)
    };
    (!begun().all(has_item)).then(|| Item {
        value: Value::Note(begun().count().to_string()),
        ..link('u', say!(words, "menu-unfinished"), Screen::Waiting)
    })
}

fn deal_by_id(view: &View, words: Words) -> Item {
    let form = Screen::Deal(DealForm::new(view.rules()));
    link('i', say!(words, "menu-deal"), form)
}

/// The item for the day: its knot, the streak, and the month's carpet so far.
fn today(history: &History, today: Day, words: Words) -> Item {
    let mut notes = vec![match history.daily_knot(today) {
        Some(_) => say!(words, "knot-untied"),
        None => words.grade(Grade::of_day(today)),
    }];
    if history.daily_run() > 1 {
        notes.push(say!(words, "daily-run", count = history.daily_run()));
    }
    Item {
        detail: Some(notes.join(" · ")),
        swatch: Some(Weave::of_month(history.month(today))),
        ..link('d', say!(words, "menu-daily"), Screen::Daily(today))
    }
}

/// An item for each rule set, which resumes its game or deals one at the level that it shows.
fn rule_sets(table: &Table, unfinished: &[Unfinished], words: Words) -> Vec<Item> {
    let settings = table.settings();
    let game = |(&rules, key): (&RuleSet, char)| {
        let (command, resumed) = Command::choosing(rules, unfinished, settings);
        let is_elsewhere =
            |game: &Unfinished| game.elsewhere && game.begun && game.deal.rules() == rules;
        let detail = match resumed {
            Some(game) => waiting(game, words),
            None if unfinished.iter().any(is_elsewhere) => say!(words, "menu-elsewhere"),
            None => words.named("blurb", rules),
        };
        let level = settings.level_of(rules);
        let levels = |level: Level| {
            let setting = |level| Setting::LevelOf(rules, level);
            values(Level::ALL, level, words.level(level), setting)
        };
        let sample = DealNumber::new(key.into()).map(|number| Deal::numbered(rules, number));
        Item {
            detail: Some(detail),
            value: level.map_or(Value::None, levels),
            swatch: sample.map(|deal| Weave::of(&deal, level)),
            ..item(Some(key), words.short_name(rules), Action::Command(command))
        }
    };
    RuleSet::ALL.iter().zip('1'..).map(game).collect()
}

fn waiting(game: &Unfinished, words: Words) -> String {
    let moves = words.moves(game.played);
    match game.level() {
        _ if game.dead_end => say!(words, "menu-dead-end", moves),
        Some(level) => say!(words, "menu-waiting-at", level, moves),
        None => say!(words, "menu-waiting", moves),
    }
}
