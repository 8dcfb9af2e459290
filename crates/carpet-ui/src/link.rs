//! How a deal is named to a friend, and read back: as flags, or as the fragment of a page's
//! address.

use carpet_core::input::ParseError;
use carpet_core::{Command, Deal, RuleSet, View};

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

/// The fragment that names a game: `hard:2`, or `hard:2026-12-25` for a daily deal.
pub(crate) fn fragment(view: &View) -> String {
    match view.daily {
        Some(day) => format!("{}:{day}", view.rules()),
        None => view.deal.to_string(),
    }
}

/// The command that a fragment stands for. It resumes that game if it was begun.
pub(crate) fn command_of_fragment(fragment: &str) -> Result<Command, ParseError> {
    match fragment.split_once(':') {
        Some((rules, day)) if day.matches('-').count() == 2 => {
            Ok(Command::DailyOf(Some(rules.parse()?), day.trim().parse()?))
        }
        _ => Ok(Command::ResumeDeal(fragment.parse()?)),
    }
}

/// What a friend types or follows to play the same deal.
pub(crate) fn invitation(view: &View, device: &Device) -> String {
    let program = match device {
        Device::Terminal => "carpet-tui",
        Device::Window => "carpet-gfx",
        Device::Browser { address, .. } => return format!("{address}#{}", fragment(view)),
    };
    match view.daily {
        Some(day) => format!("{program} --rules {} --daily {day}", view.rules()),
        None => format!("{program} --deal {}", view.deal),
    }
}

/// The command for what was typed or pasted into the form. A friend's invitation will do.
pub(crate) fn command_of_typed(text: &str, rules: RuleSet) -> Result<Command, ParseError> {
    if let Some((_, fragment)) = text.rsplit_once('#') {
        return command_of_fragment(fragment);
    }
    if let Some((_, daily)) = text.rsplit_once("--rules") {
        return command_of_fragment(&daily.replace("--daily", ":"));
    }
    let id = text.rsplit("--deal").next().unwrap_or(text);
    Ok(Command::NewDeal(deal_of(id, rules)?))
}
