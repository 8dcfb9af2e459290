//! The answers of `--plain`.

use carpet_core::{Event, Place, View};
use carpet_ui::legacy::text::Words;

pub fn answer(outcome: &Result<Vec<Event>, String>, view: &View, words: Words) -> String {
    let events = match outcome {
        Ok(events) => events,
        Err(error) => return error.clone(),
    };
    let mut lines: Vec<String> = events
        .iter()
        .filter_map(|event| words.event(event, view))
        .collect();
    let moves: Vec<&Event> = events
        .iter()
        .filter(|event| matches!(event, Event::Moved(..)))
        .collect();
    if let [Event::Moved(step, refill)] = moves[..] {
        let uncovered = refill.map_or(Some(step.from), |refill| {
            Some(refill.from).filter(|from| *from == Place::Waste)
        });
        if let Some(shown) = uncovered.and_then(|place| words.uncovered(place, view)) {
            lines.insert(1, shown);
        }
        let has_decided = view.can_finish && (refill.is_some() || step.from == Place::Waste);
        lines.extend(has_decided.then(|| words.can_finish().to_owned()));
    }
    let changes_much =
        |event: &Event| matches!(event, Event::Dealt | Event::Resumed | Event::Undone(_));
    if events.iter().any(changes_much) {
        lines.extend(words.listing(view));
    }
    if lines.is_empty() {
        words.done().to_owned()
    } else {
        lines.join("\n")
    }
}
