//! The settings page.

use carpet_core::coach::Preview;
use carpet_core::solver::DealChoice;
use carpet_core::{Command, Keyboard, Language, Setting, Settings, Switch, TextSize, Theme};

use super::content::{Content, choice, chooser, item};
use crate::action::{Action, Tool};
use crate::device::Device;
use crate::frame::{Item, Row, Value};
use crate::input::Preferences;
use crate::text::{Lang, Words, say};

pub fn set(setting: Setting) -> Action {
    Action::Command(Command::Set(setting))
}

/// Whether a switch is on. Two of them follow the system until the player chooses.
pub fn is_in_force(switch: Switch, settings: &Settings, system: Preferences) -> bool {
    match (settings.chosen(switch), switch) {
        (None, Switch::ReducedMotion) => system.reduced_motion,
        (None, Switch::HighContrast) => system.high_contrast,
        _ => settings.is_on(switch),
    }
}

pub fn page(settings: &Settings, system: Preferences, words: Words, device: &Device) -> Content {
    let switch = |switch: Switch| {
        let is_on = is_in_force(switch, settings, system);
        let state = if is_on {
            say!(words, "on")
        } else {
            say!(words, "off")
        };
        let flip = item(
            None,
            words.switch(switch),
            set(Setting::Switch(switch, !is_on)),
        );
        Row::Item(Item {
            value: Value::Switch(is_on, state),
            detail: match switch {
                Switch::Hand => Some(say!(words, "switch-hand-means")),
                Switch::Outlook => Some(say!(words, "switch-outlook-means")),
                _ => None,
            },
            ..flip
        })
    };
    let mut rows = vec![
        Row::Heading(say!(words, "settings-play")),
        deals(settings.deals, words),
        preview(settings.preview, words),
    ];
    rows.extend(
        [
            Switch::Hand,
            Switch::Outlook,
            Switch::MarkMovable,
            Switch::AutoFinish,
        ]
        .map(switch),
    );

    rows.extend([
        Row::Gap,
        Row::Heading(say!(words, "settings-look")),
        language(settings.language, words),
    ]);
    if *device == Device::Terminal {
        let theme = choice(
            Theme::ALL,
            settings.theme,
            words.theme(settings.theme),
            |theme| set(Setting::Theme(theme)),
        );
        rows.push(Row::Item(chooser(say!(words, "setting-theme"), theme)));
    } else {
        rows.push(text_size(settings.text_size, words));
    }
    rows.extend(
        [
            Switch::FourColours,
            Switch::HighContrast,
            Switch::Clock,
            Switch::ReducedMotion,
        ]
        .map(switch),
    );
    if device.has(Tool::Sound) {
        rows.push(switch(Switch::Sound));
    }

    if !device.is_touch() {
        let name = settings.keyboard.to_string().to_uppercase();
        let keyboard = choice(Keyboard::ALL, settings.keyboard, name, |keyboard| {
            set(Setting::Keyboard(keyboard))
        });
        rows.extend([Row::Gap, Row::Heading(say!(words, "help-keys"))]);
        rows.extend([
            Row::Item(chooser(say!(words, "setting-keyboard"), keyboard)),
            switch(Switch::KeyCaps),
        ]);
    }
    Content::new(say!(words, "menu-settings"), rows)
}

fn deals(now: DealChoice, words: Words) -> Row {
    let (name, meaning) = words.deal_choice(now);
    let deals = choice(DealChoice::ALL, now, name, |deals| {
        set(Setting::Deals(deals))
    });
    Row::Item(Item {
        detail: Some(meaning),
        ..chooser(say!(words, "setting-deals"), deals)
    })
}

fn preview(now: Preview, words: Words) -> Row {
    let previews = choice(Preview::ALL, now, now.to_string(), |preview| {
        set(Setting::Preview(preview))
    });
    Row::Item(Item {
        detail: Some(say!(words, "setting-preview-means")),
        ..chooser(say!(words, "setting-preview"), previews)
    })
}

fn text_size(now: TextSize, words: Words) -> Row {
    let name = say!(words, "text-size", percent = now.percent());
    let sizes = choice(TextSize::STEPS, now, name, |size| {
        set(Setting::TextSize(size))
    });
    Row::Item(chooser(say!(words, "setting-text-size"), sizes))
}

fn language(now: Language, words: Words) -> Row {
    let mut all = vec![Language::Auto];
    all.extend(Lang::all().filter_map(|lang| Language::from_code(lang.code())));
    let languages = choice(&all, now, words.language(now), |language| {
        set(Setting::Language(language))
    });
    Row::Item(chooser(say!(words, "setting-language"), languages))
}
