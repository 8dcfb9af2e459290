//! The answers of `--json`. docs/commands.md describes their fields, which programs rely on.

use carpet_core::coach::{Analysis, Judgement};
use carpet_core::hand::Hand;
use carpet_core::knot::Grade;
use carpet_core::solver::{Hindsight, Outlook};
use carpet_core::{Cell, Event, KnotProgress, Place, Suit, View};
use carpet_ui::device::Device;
use carpet_ui::text::Words;
use serde_json::{Map, Value, json};

use super::Outcome;

fn names<T: ToString>(things: impl IntoIterator<Item = T>) -> Value {
    things.into_iter().map(|thing| thing.to_string()).collect()
}

/// A thing's name, or null.
pub fn name(thing: Option<impl ToString>) -> Value {
    thing.map(|thing| thing.to_string()).into()
}

/// Gives an object the fields `analysis` and `verdict`.
pub fn add_analysis(object: &mut Value, analysis: &Analysis, words: Words) {
    let entry = |judgement: &Judgement| {
        let mut entry = json!({
            "move": judgement.played.to_string(),
            "best": judgement.best.to_string(),
            "chance": judgement.chance.fraction(),
            "cost": judgement.cost.fraction(),
            "luck": judgement.luck.fraction(),
            "mark": name(judgement.mark),
        });
        if let Some(why) = words.why(judgement) {
            entry["why"] = why.into();
        }
        if let Some(hand) = judgement.hand {
            entry["hand"] = json!({"move": hand.played, "best": hand.best});
        }
        entry
    };
    let verdict = analysis.verdict;
    object["analysis"] = analysis.moves.iter().map(entry).collect();
    object["verdict"] = json!({"kind": verdict.kind(), "move": verdict.move_number()});
}

fn hand(hand: &Hand) -> Value {
    json!({"count": hand.count, "line": names(&hand.line)})
}

fn pile(cell: Cell, view: &View) -> Value {
    if view.face_down.contains(&cell) {
        return json!(["?"]);
    }
    names(view.pile(Place::Cell(cell)))
}

fn knot(knot: &KnotProgress) -> Value {
    json!({
        "id": knot.id.to_string(),
        "rules": knot.rules.name(),
        "grade": knot.grade.map(Grade::number),
        "goal": knot.goal,
        "emptied": knot.emptied,
        "tries": knot.tries.len(),
    })
}

fn review(hindsight: Hindsight) -> Value {
    let Hindsight::LostBy(review) = hindsight else {
        return Value::Null;
    };
    json!({"number": review.number, "move": review.played.to_string(), "better": review.better.to_string()})
}

/// What an event tells of whether the position on the table can be won.
fn outlook(event: &Event) -> Option<Outlook> {
    match *event {
        Event::Hint(outlook, _) | Event::Outlook(outlook) => Some(outlook),
        Event::Unwinnable => Some(Outlook::Lost),
        Event::Rewound(Hindsight::LostBy(_)) => Some(Outlook::Winnable),
        Event::Reviewed(hindsight) | Event::Rewound(hindsight) => Some(match hindsight {
            Hindsight::StillWinnable => Outlook::Winnable,
            Hindsight::LostBy(_) | Hindsight::NeverWinnable => Outlook::Lost,
            _ => Outlook::Unknown,
        }),
        _ => None,
    }
}

pub(super) fn answer(
    outcome: &Outcome,
    warning: Option<String>,
    view: &View,
    words: Words,
) -> Value {
    let home: Map<String, Value> = Suit::ALL
        .iter()
        .map(|suit| (suit.to_string(), view.home.count(*suit).into()))
        .collect();
    let mut answer = json!({
        "ok": outcome.is_ok(),
        "deal": view.deal.to_string(),
        "status": view.status.to_string(),
        "played": view.played,
        "grid": view.rules().grid().cells().map(|cell| pile(cell, view)).collect::<Value>(),
        "home": home,
        "stock": view.stock,
        "waste": names(&view.waste),
        "moves": names(view.steps.iter().map(|step| step.play)),
        "next": names(&view.next),
        "level": name(view.level),
        "practice": view.practice,
        "late": view.late,
        "knot": view.knot.as_ref().map(knot),
        "side": view.side.is_some(),
    });
    if let Err(error) = outcome {
        answer["error"] = error.as_str().into();
    }
    let mut warnings: Vec<String> = warning.into_iter().collect();
    for event in outcome.iter().flatten() {
        match event {
            Event::Hint(_, step) => answer["hint"] = name(step.map(|step| step.play)),
            Event::Reviewed(hindsight) | Event::Rewound(hindsight) => {
                answer["review"] = review(*hindsight)
            }
            Event::Advice(advice) => {
                let advice = advice.map(|advice| json!({"move": advice.play.to_string(), "chance": advice.chance.fraction()}));
                answer["advice"] = advice.into();
                answer["hand"] = view.hand.as_ref().map(hand).into();
            }
            Event::Analysed(analysis) => add_analysis(&mut answer, analysis, words),
            Event::Solution(moves) => answer["solution"] = names(moves),
            Event::Share => answer["share"] = words.share(view, &Device::Terminal).into(),
            Event::Help => answer["help"] = words.line_help(view.rules()).into(),
            Event::Unwinnable | Event::OpenElsewhere => warnings.extend(words.remark(event, view)),
            Event::Hand(found) => answer["hand"] = found.as_ref().map(hand).into(),
            Event::Trouble(trouble) => warnings.push(words.trouble(trouble)),
            Event::Refused(refusal) => {
                answer["ok"] = false.into();
                answer["error"] = words.refusal(*refusal).into();
            }
            _ => {}
        }
        if let Some(outlook) = outlook(event) {
            answer["outlook"] = outlook.to_string().into();
        }
    }
    if !warnings.is_empty() {
        answer["warnings"] = warnings.into();
    }
    answer
}

#[cfg(test)]
mod tests {
    use carpet_core::{Refusal, Start, Storage, Table};
    use carpet_ui::text::Lang;

    use super::*;

    #[test]
    fn a_daily_deal_that_there_was_no_memory_to_find_is_not_ok() {
        let view = Table::open(Storage::none(), Start::Latest).view();
        let words = Words::new(Lang::ENGLISH);
        let found = Ok(vec![Event::Refused(Refusal::OutOfMemory)]);
        let answer = answer(&found, None, &view, words);
        assert_eq!(answer["ok"], false);
        assert_eq!(answer["error"], words.refusal(Refusal::OutOfMemory));
    }
}
