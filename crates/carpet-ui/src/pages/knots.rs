//! The course of knots, more knots at any grade, and their figures.

use carpet_core::knot::Grade;
use carpet_core::knot::course;
use carpet_core::{Command, History, WhichKnot};

use super::content::{Content, choice, item, text, with_share};
use crate::action::{Action, Screen};
use crate::frame::{Item, Row};
use crate::text::{Words, say};

pub(super) fn untie(knot: WhichKnot) -> Action {
    Action::Command(Command::Knot(knot))
}

pub fn page(history: &History, chosen: Option<usize>, words: Words) -> Content {
    let grade = |(grade, key): (Grade, char)| {
        let label = say!(words, "knots-grade", grade = grade.number());
        item(Some(key), label, untie(WhichKnot::Grade(grade)))
    };
    let rows = vec![
        text(say!(words, "knots-are")),
        Row::Gap,
        Row::Item(lesson(history, chosen, words)),
        Row::Gap,
        Row::Heading(say!(words, "knots-more")),
        Row::Links(Grade::ALL.into_iter().zip('1'..).map(grade).collect()),
    ];
    Content::new(say!(words, "knots"), rows)
}

/// The chosen knot of the course, else the first that is not solved.
fn lesson(history: &History, chosen: Option<usize>, words: Words) -> Item {
    let knots = course();
    let unsolved = knots
        .iter()
        .position(|knot| history.solving_of(*knot).is_none());
    let place = chosen.or(unsolved).unwrap_or(0);
    let solved = knots
        .iter()
        .filter(|knot| history.solving_of(**knot).is_some())
        .count();
    let places: Vec<usize> = (0..knots.len()).collect();
    let name = say!(
        words,
        "knots-place",
        number = place + 1,
        count = knots.len()
    );
    Item {
        detail: Some(say!(words, "knots-course-means", solved = solved)),
        value: choice(&places, place, name, |place| {
            Action::Open(Screen::Knots(Some(place)))
        }),
        ..item(
            Some('c'),
            say!(words, "knots-course"),
            untie(WhichKnot::Id(knots[place])),
        )
    }
}

/// The headings, and a line for each grade at which a knot was tried.
pub fn knot_figures(history: &History, words: Words) -> Vec<Vec<String>> {
    let mut lines = vec![vec![
        say!(words, "knots"),
        say!(words, "knots-unaided"),
        say!(words, "knots-helped"),
        say!(words, "knots-first-try"),
    ]];
    for grade in Grade::ALL {
        let knots = history.knot_statistics(grade);
        if knots.tried + knots.solved > 0 {
            lines.push(vec![
                say!(words, "knots-grade", grade = grade.number()),
                (knots.solved - knots.helped).to_string(),
                knots.helped.to_string(),
                with_share(knots.first_try, knots.tried, words),
            ]);
        }
    }
    lines
}
