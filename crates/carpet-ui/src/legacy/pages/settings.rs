//! The settings page.

use carpet_core::solver::DealChoice;
use carpet_core::{Command, Language, Setting, Settings, Switch, Theme};

use super::{Item, Row, Value};
use crate::legacy::app::{Action, Face};
use crate::legacy::text::Words;

fn set(setting: Setting) -> Action {
    Action::Command(Command::Set(setting))
}

pub(super) fn rows(settings: &Settings, words: Words, face: Face) -> Vec<Row> {
    let switch = |switch: Switch| {
        let on = settings.is_on(switch);
        let flip = set(Setting::Switch(switch, !on));
        Row::Item(Item {
            value: Value::Switch(on),
            backward: Some(flip.clone()),
            ..Item::new(None, words.switch(switch), flip)
        })
    };
    let (deals, meaning) = words.deal_choice(settings.deals);
    let all_deals = [DealChoice::Fair, DealChoice::Winnable, DealChoice::Any];
    let deals = Item::choice(
        words.pick("New deals", "Новые расклады"),
        &all_deals,
        settings.deals,
        deals,
        |deals| set(Setting::Deals(deals)),
    );
    let languages = [Language::Auto, Language::English, Language::Russian];
    let language = words.language(settings.language);
    let language = Item::choice(
        words.pick("Language", "Язык"),
        &languages,
        settings.language,
        language,
        |language| set(Setting::Language(language)),
    );
    let themes = [Theme::Auto, Theme::Dark, Theme::Light];
    let theme = Item::choice(
        words.pick("Theme", "Тема"),
        &themes,
        settings.theme,
        words.theme(settings.theme),
        |theme| set(Setting::Theme(theme)),
    );

    let mut rows = vec![
        Row::Heading(words.pick("Play", "Игра").to_owned()),
        Row::Item(Item {
            detail: Some(meaning.to_owned()),
            ..deals
        }),
    ];
    rows.extend([Switch::Outlook, Switch::MarkMovable, Switch::AutoFinish].map(switch));
    rows.extend([
        Row::Gap,
        Row::Heading(words.pick("Look", "Вид").to_owned()),
        Row::Item(language),
    ]);
    rows.extend((face == Face::Terminal).then_some(Row::Item(theme)));
    rows.extend(
        [
            Switch::FourColours,
            Switch::HighContrast,
            Switch::Clock,
            Switch::KeyCaps,
            Switch::ReducedMotion,
        ]
        .map(switch),
    );
    rows
}
