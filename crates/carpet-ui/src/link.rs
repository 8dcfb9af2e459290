//! How a deal or a knot is named to a friend, and read back: as flags, or as the fragment of a page's
//! address.

use carpet_core::coach::Preview;
use carpet_core::input::ParseError;
use carpet_core::{Command, Deal, GameView, KnotProgress, Playing, RuleSet, View, WhichKnot};

use crate::device::Device;

/// A deal by its id, or by a bare number of these rules.
pub fn deal_of(text: &str, rules: RuleSet) -> Result<Deal, ParseError> {
    let starts_as_a_number = text
        .trim()
        .starts_with(|first: char| first.is_ascii_digit() || first == '-');
    if starts_as_a_number && !text.contains(':') {
        return Ok(Deal::numbered(rules, text.parse()?));
    }
    text.parse()
}

/// The preview of a game, unless it is the one that its rule set usually has.
pub(crate) fn unusual_preview(view: &View) -> Option<Preview> {
    (view.preview != Preview::default().under(view.rules())).then_some(view.preview)
}

/// The fragment that names what is on the table: `hard:2`, or `hard:2026-12-25` for a daily deal. An
/// unusual preview follows, as in `hard:2/3`. A knot is `knot:` and its day or its id.
pub(crate) fn fragment(view: &View) -> Option<String> {
    match &view.playing {
        Playing::Game(game) => Some(game_fragment(view, *game)),
        Playing::Knot(knot) => Some(format!("knot:{}", name_of(&knot.progress)?)),
    }
}

fn game_fragment(view: &View, game: GameView) -> String {
    let name = match game.kind.day() {
        Some(day) => format!("{}:{day}", view.rules()),
        None => view.deal.to_string(),
    };
    match unusual_preview(view) {
        Some(preview) => format!("{name}/{preview}"),
        None => name,
    }
}

/// What a friend types or follows to play the same deal.
pub(crate) fn game_invitation(view: &View, game: GameView, device: &Device) -> String {
    let mut flags = match game.kind.day() {
        Some(day) => format!("--rules {} --daily {day}", view.rules()),
        None => format!("--deal {}", view.deal),
    };
    if let Some(preview) = unusual_preview(view) {
        flags += &format!(" --preview {preview}");
    }
    on_device(device, &game_fragment(view, game), &flags)
}

pub(crate) fn knot_invitation(knot: &KnotProgress, device: &Device) -> Option<String> {
    let name = name_of(knot)?;
    Some(on_device(
        device,
        &format!("knot:{name}"),
        &format!("--knot {name}"),
    ))
}

/// What opens a knot as the same knot: its day if it has one, else its id. One that was made of a
/// mistake has neither.
pub(crate) fn name_of(knot: &KnotProgress) -> Option<WhichKnot> {
    knot.day.map(WhichKnot::Of).or(knot.id().map(WhichKnot::Id))
}

fn on_device(device: &Device, fragment: &str, flags: &str) -> String {
    match device {
        Device::Terminal => format!("carpet-tui {flags}"),
        Device::Window => format!("carpet-gfx {flags}"),
        Device::Browser { address, .. } => format!("{address}#{fragment}"),
    }
}

/// The command that a fragment stands for. It resumes that game if it was begun.
pub fn command_of_fragment(fragment: &str) -> Result<Command, ParseError> {
    let fragment = unpunctuated(fragment);
    if let Some(knot) = knot_part(fragment) {
        return knot.parse().map(Command::Knot);
    }
    let (game, preview) = match fragment.rsplit_once('/') {
        Some((game, preview)) if game.contains(':') => (game, Some(preview.parse()?)),
        _ => (fragment, None),
    };
    Ok(match daily_parts(game) {
        Some((rules, day)) => Command::Daily(Some(rules.parse()?), Some(day.parse()?), preview),
        None => Command::ResumeDeal(game.parse()?, preview),
    })
}

/// A link without the punctuation of the sentence that it stood in.
fn unpunctuated(link: &str) -> &str {
    link.trim_end_matches(|mark: char| mark.is_whitespace() || ".,;!?)]}>'\"*»”’…".contains(mark))
}

/// What names the knot in `knot`, `knot:2026-12-25`, `knot ID` or a bare id. No rule set begins
/// with a `k`, as every knot's id does.
fn knot_part(text: &str) -> Option<&str> {
    let text = text.trim();
    let (word, rest) = text.split_once([':', ' ']).unwrap_or((text, ""));
    if word.eq_ignore_ascii_case("knot") {
        return Some(rest.trim());
    }
    (word == text && text.starts_with(['k', 'K'])).then_some(text)
}

/// The rule set and the date in `hard:2026-12-25`.
fn daily_parts(game: &str) -> Option<(&str, &str)> {
    let (rules, day) = game.split_once(':')?;
    (day.matches('-').count() == 2).then_some((rules.trim(), day.trim()))
}

/// The command for what was typed or pasted into the form. A friend's invitation will do.
pub(crate) fn command_of_typed(text: &str, rules: RuleSet) -> Result<Command, ParseError> {
    let text = unpunctuated(text);
    if let Some((_, fragment)) = text.rsplit_once('#') {
        return command_of_fragment(fragment);
    }
    let value_of = |flag: &str| Some(text.rsplit_once(flag)?.1.split("--").next()?.trim());
    if let Some(knot) = value_of("--knot").or(knot_part(text)) {
        return knot.parse().map(Command::Knot);
    }
    let mut fragment = match (value_of("--rules"), value_of("--daily")) {
        (Some(rules), Some(day)) => format!("{rules}:{day}"),
        _ => value_of("--deal").unwrap_or(text).to_owned(),
    };
    if let Some(preview) = value_of("--preview") {
        fragment += &format!("/{preview}");
    }
    if fragment.contains('/') || daily_parts(&fragment).is_some() {
        return command_of_fragment(&fragment);
    }
    Ok(Command::NewDeal(deal_of(&fragment, rules)?))
}
