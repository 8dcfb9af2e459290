//! The answers of `--json`. docs/commands.md describes their fields, which programs rely on.

use carpet_core::solver::{Hindsight, Outlook};
use carpet_core::{Event, Suit, View};
use carpet_ui::legacy::text::Words;
use serde_json::{Map, Value, json};

fn names<T: ToString>(things: impl IntoIterator<Item = T>) -> Value {
    things.into_iter().map(|thing| thing.to_string()).collect()
}

pub fn answer(outcome: &Result<Vec<Event>, String>, view: &View, words: Words) -> String {
    let home: Map<String, Value> = Suit::ALL
        .iter()
        .map(|suit| (suit.to_string(), view.home.count(*suit).into()))
        .collect();
    let mut answer = json!({
        "ok": outcome.is_ok(),
        "deal": view.deal.to_string(),
        "status": view.status.to_string(),
        "played": view.played,
        "grid": view.grid.iter().map(names).collect::<Value>(),
        "home": home,
        "stock": view.stock,
        "waste": names(&view.waste),
        "moves": names(view.steps.iter().map(|step| step.play)),
    });
    if let Err(error) = outcome {
        answer["error"] = error.as_str().into();
    }
    let mut warnings: Vec<String> = Vec::new();
    for event in outcome.iter().flatten() {
        match event {
            Event::Hint(outlook, step) => {
                answer["hint"] = step.map(|step| step.play.to_string()).into();
                answer["outlook"] = outlook.to_string().into();
            }
            Event::Outlook(outlook) => answer["outlook"] = outlook.to_string().into(),
            Event::Reviewed(hindsight) | Event::Rewound(hindsight) => {
                answer["review"] = match hindsight {
                    Hindsight::LostBy(review) => {
                        json!({"number": review.number, "move": review.played.to_string(), "better": review.better.to_string()})
                    }
                    _ => Value::Null,
                };
                let outlook = match hindsight {
                    Hindsight::StillWinnable => Outlook::Winnable,
                    Hindsight::LostBy(_) if matches!(event, Event::Rewound(_)) => Outlook::Winnable,
                    Hindsight::LostBy(_) | Hindsight::NeverWinnable => Outlook::Lost,
                    _ => Outlook::Unknown,
                };
                answer["outlook"] = outlook.to_string().into();
            }
            Event::Help => answer["help"] = words.line_help(view.rules()).into(),
            Event::Unwinnable => {
                answer["outlook"] = Outlook::Lost.to_string().into();
                warnings.push(words.unwinnable().to_owned());
            }
            Event::Trouble(trouble) => warnings.push(words.trouble(trouble)),
            _ => {}
        }
    }
    if !warnings.is_empty() {
        answer["warnings"] = warnings.into();
    }
    answer.to_string()
}
