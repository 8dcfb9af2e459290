//! The course with its map, knots by grade and by idea, and their figures.

use carpet_core::coach::Preview;
use carpet_core::hand::Idea;
use carpet_core::knot::{Example, Grade, KnotId, Topic, course, place_in_course};
use carpet_core::train::{Track, Training};
use carpet_core::{Command, History, View, WhichKnot};

use super::content::{Content, item, link, row, small_print, text, with_share};
use crate::action::{Action, Screen};
use crate::board;
use crate::frame::{Board, Graph, Item, Row, Stop, Tone, Value, Voice};
use crate::text::{Words, say};

/// The curve of the grade shows the latest so many knots.
const MOST_POINTS: usize = 200;

pub(super) fn untie(knot: WhichKnot) -> Action {
    Action::Command(Command::Knot(knot))
}

fn train(track: Track) -> Action {
    Action::Command(Command::Train(track))
}

/// The menu's row, which says where training stands.
pub(super) fn train_item(training: &Training, words: Words) -> Item {
    let note = match training.next_in_course().and_then(place_in_course) {
        Some(place) => words.place_in_course(place),
        None => say!(words, "train-grade", grade = training.rating()),
    };
    Item {
        value: Value::Note(note),
        is_main: true,
        ..item(Some('t'), say!(words, "train"), train(Track::Usual))
    }
}

/// The course: the way on in it, its map, and the ways past it.
pub fn page(history: &History, training: &Training, words: Words) -> Content {
    let solved: Vec<KnotId> = course()
        .into_iter()
        .filter(|id| history.solving_of(*id).is_some())
        .collect();
    let mut rows = match training.untried_in_course().and_then(place_in_course) {
        Some(place) => vec![Row::Item(go_on(place, solved.len(), words))],
        None => vec![
            Row::Text(Tone::Win.line(say!(words, "course-done"))),
            Row::Item(train_item(training, words)),
        ],
    };
    rows.push(Row::Gap);
    let stop = |(number, id): &(usize, KnotId)| Stop {
        label: number.to_string(),
        spoken: if solved.contains(id) {
            say!(words, "course-stop-solved", number)
        } else {
            say!(words, "course-stop", number)
        },
        is_done: solved.contains(id),
        action: untie(WhichKnot::Id(*id)),
        is_focused: false,
    };
    let knots: Vec<(usize, KnotId)> = (1..).zip(course()).collect();
    for part in knots.chunk_by(|one, other| Topic::of(one.1) == Topic::of(other.1)) {
        let name = Topic::of(part[0].1).map(|topic| words.topic(topic));
        rows.push(Row::Map(
            name.unwrap_or_default(),
            part.iter().map(stop).collect(),
        ));
    }
    rows.push(Row::Gap);
    if training.next_in_course().is_some() {
        let skip = train(Track::Fresh);
        rows.push(row(Some('s'), say!(words, "course-skip"), skip));
    }
    let choose = link('g', say!(words, "train-choose"), Screen::KnotChoice);
    rows.push(Row::Item(choose));
    Content::new(say!(words, "knots-course"), rows)
}

fn go_on(place: usize, solved: usize, words: Words) -> Item {
    let label = match place {
        0 => say!(words, "course-start"),
        _ => say!(words, "course-go-on"),
    };
    Item {
        detail: Some(say!(words, "knots-course-means", solved)),
        value: Value::Note(say!(
            words,
            "knots-place",
            number = place + 1,
            count = course().len()
        )),
        is_main: true,
        ..item(Some('c'), label, train(Track::Course))
    }
}

/// A knot of any grade, or of any idea.
pub fn choice(words: Words) -> Content {
    let grade = |(grade, key): (Grade, char)| {
        let label = say!(words, "knots-grade", grade = grade.number());
        item(Some(key), label, untie(WhichKnot::Grade(grade)))
    };
    let idea = |idea: Idea| {
        Row::Item(Item {
            detail: Some(words.idea_means(idea)),
            ..item(None, words.idea(idea), untie(WhichKnot::Idea(idea)))
        })
    };
    let mut rows = vec![
        Row::Heading(say!(words, "knots-more")),
        Row::Links(Grade::ALL.into_iter().zip('1'..).map(grade).collect()),
        Row::Gap,
        Row::Heading(say!(words, "ideas-practise")),
    ];
    rows.extend(Idea::ALL.map(idea));
    Content::new(say!(words, "knots"), rows)
}

/// Each idea with its sentence and its picture.
pub(super) fn ideas(words: Words) -> Vec<Row> {
    let mut rows = vec![Row::Heading(say!(words, "ideas"))];
    for idea in Idea::ALL {
        rows.extend([
            text(format!("{}. {}", words.idea(idea), words.idea_means(idea))),
            Row::Picture(picture(&idea.example(), words)),
            small_print(words.idea_caption(idea)),
            Row::Gap,
        ]);
    }
    rows
}

pub(super) fn picture(example: &Example, words: Words) -> Board {
    let view = View::of_moves(&example.deal, &example.before, Preview::One);
    let views = view.along(&example.line);
    Board {
        arrows: board::line(Voice::Coach, &example.line, &views).collect(),
        ..board::plain(&view, words)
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

/// The player's grade with its curve, and how each idea goes, as far as there are knots to say.
pub(super) fn training_rows(training: &Training, words: Words) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(curve) = grade_curve(training, words) {
        rows.extend([
            Row::Heading(say!(words, "train-your-grade")),
            Row::Graph(curve),
            Row::Gap,
        ]);
    }
    let ideas = idea_figures(training, words);
    if ideas.len() > 1 {
        rows.push(Row::Table(ideas));
        rows.extend(words.weakest(training).map(small_print));
        rows.push(Row::Gap);
    }
    rows
}

fn grade_curve(training: &Training, words: Words) -> Option<Graph> {
    let all = training.curve();
    let curve = &all[all.len().saturating_sub(MOST_POINTS)..];
    let top = curve
        .iter()
        .max()?
        .number()
        .ceil()
        .max(Grade::ALL.len() as f64);
    let height = |grade: f64| ((grade - 1.0) / (top - 1.0)) as f32;
    let landmark = |grade: &Grade| (height(grade.number().into()), words.grade(*grade));
    let (first, last) = (curve.first()?, training.rating());
    Some(Graph {
        points: curve.iter().map(|rating| height(rating.number())).collect(),
        landmarks: Grade::ALL.iter().step_by(3).map(landmark).collect(),
        spoken: say!(words, "train-curve", first, last),
        latest: words.rating(last),
    })
}

/// The headings, and a line for each idea that has been met often enough.
fn idea_figures(training: &Training, words: Words) -> Vec<Vec<String>> {
    let mut lines = vec![vec![
        say!(words, "ideas"),
        say!(words, "ideas-latest"),
        say!(words, "knots-first-try"),
    ]];
    for figures in training.ideas() {
        lines.push(vec![
            words.idea(figures.idea),
            figures.tried.to_string(),
            with_share(figures.first_try, figures.tried, words),
        ]);
    }
    lines
}
