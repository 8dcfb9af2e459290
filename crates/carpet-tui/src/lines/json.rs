//! The answers of `--json`. docs/commands.md describes their fields, which programs rely on.

use carpet_core::coach::{Analysis, Judgement, Skill};
use carpet_core::hand::Hand;
use carpet_core::knot::Grade;
use carpet_core::solver::{Hindsight, Outlook};
use carpet_core::train::Rating;
use carpet_core::{
    Cell, Event, Guidance, KnotHelp, KnotView, Misstep, Move, Place, Playing, Suit, Table, View,
};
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

/// Gives an object the fields `analysis`, `verdict`, `main_mistake`, `parted` and `skill`.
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
            entry["better"] = names(&judgement.better);
        }
        if let Some(hand) = judgement.hand {
            entry["hand"] = json!({"move": hand.played, "best": hand.best});
        }
        entry
    };
    let verdict = analysis.verdict;
    object["analysis"] = analysis.moves.iter().map(entry).collect();
    object["verdict"] = json!({"kind": verdict.kind(), "move": verdict.move_number()});
    let number = |place: Option<usize>| Value::from(place.map(|place| place + 1));
    object["main_mistake"] = number(analysis.main_mistake());
    object["parted"] = number(analysis.parting);
    object["skill"] = analysis.skill().map(Skill::number).into();
}

fn hand(hand: &Hand) -> Value {
    json!({"count": hand.count, "line": names(&hand.line), "exact": hand.is_exact})
}

fn pile(cell: Cell, view: &View) -> Value {
    if view.face_down.contains(&cell) {
        return json!(["?"]);
    }
    names(view.pile(Place::Cell(cell)))
}

fn knot(view: &KnotView, rating: Rating) -> Value {
    let progress = &view.progress;
    let is_told = view.summary.is_some() || progress.repeat || progress.revealed;
    json!({
        "id": name(progress.id()),
        "rules": progress.rules().name(),
        "grade": progress.grade.map(Grade::number),
        "goal": progress.goal,
        "emptied": view.emptied,
        "tries": progress.tries.len(),
        "source": progress.source.to_string(),
        "your_grade": rating.number(),
        "ideas": is_told.then(|| names(progress.ideas.iter())),
    })
}

fn review(lost: Misstep) -> Value {
    json!({"number": lost.number, "move": lost.played.to_string(), "better": lost.better.to_string()})
}

fn add_advice(answer: &mut Value, advice: Option<(Move, f64)>, view: &View) {
    let advice = advice.map(|(play, chance)| json!({"move": play.to_string(), "chance": chance}));
    answer["advice"] = advice.into();
    answer["hand"] = view.hand.as_ref().map(hand).into();
}

/// A knot's help has the fields of a game's. To win a knot is to reach its goal.
fn add_knot_help(answer: &mut Value, help: &KnotHelp, view: &View) {
    let is_in_reach = match help {
        KnotHelp::Hint(Guidance { step, is_in_reach }) => {
            answer["hint"] = name(step.map(|step| step.play));
            *is_in_reach
        }
        KnotHelp::Review(misstep) | KnotHelp::Rewind(misstep) => {
            answer["review"] = misstep.map(review).into();
            misstep.is_none() || matches!(help, KnotHelp::Rewind(_))
        }
        KnotHelp::Advice(Guidance { step, is_in_reach }) => {
            let advice = step.map(|step| (step.play, f64::from(*is_in_reach)));
            return add_advice(answer, advice, view);
        }
        KnotHelp::Solution(moves) => return answer["solution"] = names(moves),
        KnotHelp::Idea(idea) => return answer["clue"] = json!({"idea": idea.to_string()}),
        KnotHelp::Card(card) => return answer["clue"] = json!({"card": card.to_string()}),
    };
    let outlook = if is_in_reach {
        Outlook::Winnable
    } else {
        Outlook::Lost
    };
    answer["outlook"] = outlook.to_string().into();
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
            Hindsight::Unknown => Outlook::Unknown,
        }),
        _ => None,
    }
}

pub(super) fn answer(
    outcome: &Outcome,
    warning: Option<String>,
    table: &Table,
    words: Words,
) -> Value {
    let view = &table.view();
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
        "level": null,
        "practice": false,
        "late": false,
        "knot": null,
        "side": false,
    });
    match &view.playing {
        Playing::Game(game) => {
            answer["level"] = name(game.level);
            answer["practice"] = game.kind.is_practice().into();
            answer["late"] = game.kind.is_late().into();
            answer["side"] = game.kind.side().is_some().into();
        }
        Playing::Knot(view) => {
            answer["practice"] = view.progress.repeat.into();
            answer["late"] = view.progress.late.into();
            answer["knot"] = knot(view, table.training().rating());
        }
    }
    if let Err(error) = outcome {
        answer["error"] = error.as_str().into();
    }
    let mut warnings: Vec<String> = warning.into_iter().collect();
    for event in outcome.iter().flatten() {
        match event {
            Event::Hint(_, step) => answer["hint"] = name(step.map(|step| step.play)),
            Event::Reviewed(Hindsight::LostBy(lost)) | Event::Rewound(Hindsight::LostBy(lost)) => {
                answer["review"] = review(*lost);
            }
            Event::Reviewed(_) | Event::Rewound(_) => answer["review"] = Value::Null,
            Event::Advice(advice) => {
                let advice = advice.map(|advice| (advice.play, advice.chance.fraction()));
                add_advice(&mut answer, advice, view);
            }
            Event::Analysed(analysis) => add_analysis(&mut answer, analysis, words),
            Event::KnotHelp(help) => add_knot_help(&mut answer, help, view),
            Event::Share => answer["share"] = words.share(view, &Device::Terminal).into(),
            Event::Help => answer["help"] = words.line_help(view.rules()).into(),
            Event::Unwinnable | Event::OpenElsewhere => warnings.extend(words.remark(event)),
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
    use carpet_core::{Refusal, Start, Storage};
    use carpet_ui::text::Lang;

    use super::*;

    #[test]
    fn a_daily_deal_that_there_was_no_memory_to_find_is_not_ok() {
        let table = Table::open(Storage::none(), Start::Latest);
        let words = Words::new(Lang::ENGLISH);
        let found = Ok(vec![Event::Refused(Refusal::OutOfMemory)]);
        let answer = answer(&found, None, &table, words);
        assert_eq!(answer["ok"], false);
        assert_eq!(answer["error"], words.refusal(Refusal::OutOfMemory));
    }
}
