//! The settings page.

use carpet_core::coach::Preview;
use carpet_core::solver::DealChoice;
use carpet_core::{Command, Keyboard, Language, Setting, Settings, Switch, TextSize, Theme};
use strum::VariantArray;

use super::content::{Content, choice, chooser, item};
use crate::action::{Action, Tool};
use crate::device::Device;
use crate::frame::{Item, Row, Value};
use crate::input::Preferences;
use crate::text::{Lang, Words, say};

fn set(setting: Setting) -> Action {
    Action::Command(Command::Set(setting))
}

/// A setting that goes round `all`, and stands at `now`.
pub fn values<T: Copy + PartialEq>(
    all: &[T],
    now: T,
    name: String,
    setting: impl Fn(T) -> Setting,
) -> Value {
    choice(all, now, name, |value| set(setting(value)))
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
        let flip = set(Setting::Switch(switch, !is_on));
        Row::Item(Item {
            value: Value::Switch(is_on, state),
            detail: match switch {
                Switch::Hand => Some(say!(words, "switch-hand-means")),
                Switch::Outlook => Some(say!(words, "switch-outlook-means")),
                _ => None,
            },
            ..item(None, words.named("switch", switch), flip)
        })
    };
    let mut rows = vec![
        Row::Heading(say!(words, "settings-play")),
        deals(settings.deals, words),
        preview(settings.preview, words),
        switch(Switch::Hand),
        switch(Switch::Outlook),
        switch(Switch::MarkMovable),
        switch(Switch::AutoFinish),
        Row::Gap,
        Row::Heading(say!(words, "settings-look")),
        language(settings.language, words),
    ];
    if *device == Device::Terminal {
        let name = words.named("theme", settings.theme);
        let theme = values(Theme::VARIANTS, settings.theme, name, Setting::Theme);
        rows.push(Row::Item(chooser(say!(words, "setting-theme"), theme)));
    } else {
        let name = say!(words, "text-size", percent = settings.text_size.percent());
        let sizes = values(TextSize::STEPS, settings.text_size, name, Setting::TextSize);
        rows.push(Row::Item(chooser(say!(words, "setting-text-size"), sizes)));
    }
    rows.extend([
        switch(Switch::FourColours),
        switch(Switch::HighContrast),
        switch(Switch::Clock),
        switch(Switch::ReducedMotion),
    ]);
    if device.has(Tool::Sound) {
        rows.push(switch(Switch::Sound));
    }

    if !device.is_touch() {
        let name = settings.keyboard.to_string().to_uppercase();
        let keyboard = values(
            Keyboard::VARIANTS,
            settings.keyboard,
            name,
            Setting::Keyboard,
        );
        rows.extend([Row::Gap, Row::Heading(say!(words, "help-keys"))]);
        rows.extend([
            Row::Item(chooser(say!(words, "setting-keyboard"), keyboard)),
            switch(Switch::KeyCaps),
        ]);
    }
    Content::new(say!(words, "menu-settings"), rows)
}

fn deals(now: DealChoice, words: Words) -> Row {
    let name = words.named("deals", now);
    let deals = values(DealChoice::VARIANTS, now, name, Setting::Deals);
    Row::Item(Item {
        detail: Some(words.named("deals-mean", now)),
        ..chooser(say!(words, "setting-deals"), deals)
    })
}

fn preview(now: Preview, words: Words) -> Row {
    let previews = values(Preview::ALL, now, now.to_string(), Setting::Preview);
    Row::Item(Item {
        detail: Some(say!(words, "setting-preview-means")),
        ..chooser(say!(words, "setting-preview"), previews)
    })
}

fn language(now: Language, words: Words) -> Row {
    let mut all = vec![Language::Auto];
    all.extend(Lang::all().filter_map(|lang| Language::from_code(lang.code())));
    let languages = values(&all, now, words.language(now), Setting::Language);
    Row::Item(chooser(say!(words, "setting-language"), languages))
}
