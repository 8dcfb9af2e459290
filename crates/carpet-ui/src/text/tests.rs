//! Makes every sentence, in every language.

use std::collections::BTreeSet;
use std::fmt::Debug;

use carpet_core::coach::Mark;
use carpet_core::host::Memory;
use carpet_core::input::ParseError;
use carpet_core::knot::Principle;
use carpet_core::solver::{DealChoice, Outlook};
use carpet_core::{
    Command, Deal, Event, Illegal, Lesson, Refusal, Start, Switch, Table, Theme, Trouble,
};
use strum::VariantArray;

use super::lang::LANGUAGES;
use super::*;
use crate::action::Tool;
use crate::cli::{TerminalArguments, WindowArguments, described};

/// One use of `say!`: a message's id, and the names of its arguments.
pub(crate) struct Saying(pub &'static str, pub &'static [&'static str]);

inventory::collect!(Saying);

fn family(name: &str, variants: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    let ids = variants.into_iter();
    ids.map(|variant| format!("{name}-{variant}")).collect()
}

/// The names of a command, its arguments and its subcommands, but for one whose help is a `say!`.
fn parts_of(command: &clap::Command) -> Vec<String> {
    let mut names = vec![command.get_name().to_owned()];
    let arguments = command.get_arguments();
    names.extend(arguments.map(|argument| argument.get_id().as_str().replace('_', "-")));
    names.extend(command.get_subcommands().flat_map(parts_of));
    names.retain(|name| name != "lang");
    names
}

/// The id of every message that is reached by `Words::named`.
fn named_messages() -> Vec<String> {
    let english = Words::new(Lang::ENGLISH);
    let introduced = RuleSet::ALL
        .iter()
        .filter(|rules| english.introduction(**rules).is_some());
    let of_knots = [
        Lesson::Empty,
        Lesson::Neighbours,
        Lesson::Suits,
        Lesson::FaceDown,
    ];
    let of_games = Lesson::VARIANTS
        .iter()
        .filter(|lesson| !of_knots.contains(lesson));
    // Neither enum lists its variants, so a new one stops this from compiling.
    let (Mark::Slip | Mark::Mistake) = Mark::Slip;
    let (Outlook::Winnable | Outlook::Lost | Outlook::Unknown) = Outlook::Lost;
    [
        family("game", RuleSet::ALL),
        family("short", RuleSet::ALL),
        family("blurb", RuleSet::ALL),
        family("intro", introduced),
        family("lesson", of_games),
        family("level", Level::ALL),
        family("principle", Principle::ALL),
        family("mark", [Mark::Slip, Mark::Mistake]),
        family(
            "outlook",
            [Outlook::Winnable, Outlook::Lost, Outlook::Unknown],
        ),
        family("tool", Tool::VARIANTS),
        family("tip", Tool::VARIANTS),
        family("switch", Switch::VARIANTS),
        family("theme", Theme::VARIANTS),
        family("deals", DealChoice::VARIANTS),
        family("deals-mean", DealChoice::VARIANTS),
        family("cli", parts_of(&described::<TerminalArguments>(english))),
        family("cli", parts_of(&described::<WindowArguments>(english))),
    ]
    .concat()
}

/// A message's sentence for each number that may choose a variant: a plural, a rank or a month.
fn variants(lang: Lang, id: &str, names: &[&str]) -> Option<Vec<String>> {
    let sentence =
        |number: u8| lang.sentence(id, &names.iter().map(|name| (*name, number)).collect());
    (0..=21).map(sentence).collect()
}

#[test]
fn every_message_can_be_said_in_every_language_and_needs_each_argument() {
    let mut faults: Vec<String> = Vec::new();
    for lang in Lang::all() {
        for id in named_messages() {
            if variants(lang, &id, &[]).is_none() {
                faults.push(format!("{}: {id} cannot be made", lang.code()));
            }
        }
        for Saying(id, names) in inventory::iter::<Saying> {
            if variants(lang, id, names).is_none() {
                faults.push(format!("{}: {id} cannot be made of {names:?}", lang.code()));
            }
            for name in *names {
                let others: Vec<&str> = names.iter().copied().filter(|one| one != name).collect();
                if variants(lang, id, &others).is_some() {
                    faults.push(format!("{}: {id} leaves out ${name}", lang.code()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_of_a_language_is_used_and_stands_once() {
    let named = named_messages();
    for (code, file) in LANGUAGES {
        let mut used: BTreeSet<&str> = inventory::iter::<Saying>().map(|saying| saying.0).collect();
        used.extend(named.iter().map(String::as_str));
        let needless: Vec<&str> = file
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| line.split(' ').next())
            .filter(|id| !used.remove(id))
            .collect();
        assert!(needless.is_empty(), "{code}: {needless:?}");
    }
}

/// A case with no words of its own gets the core's English or its name in the code, which is the
/// same in every language. Clippy names a case that a `match` leaves out.
fn assert_has_words<T: Debug>(
    cases: impl IntoIterator<Item = T>,
    say: impl Fn(Words, &T) -> String,
) {
    for case in cases {
        let words = |lang: Lang| Words {
            lang,
            notation: Notation::Letters,
        };
        let said: BTreeSet<String> = Lang::all().map(|lang| say(words(lang), &case)).collect();
        assert_eq!(said.len(), LANGUAGES.len(), "{case:?}: {said:?}");
    }
}

#[test]
fn every_refusal_has_words() {
    let [card, other]: [Card; 2] = ["7H", "KS"].map(|card| card.parse().unwrap());
    let day: Day = "2025-12-20".parse().unwrap();
    let illegal = [
        Illegal::InStock(card),
        Illegal::AlreadyHome(card),
        Illegal::Covered(card, other),
        Illegal::NotNext(card, other),
        Illegal::NoBuilding,
        Illegal::NotNeighbours(card, other),
        Illegal::WrongRank(card, other),
        Illegal::WrongRank(other, card),
        Illegal::NoWaste,
        Illegal::StockEmpty,
    ];
    let others = [
        Refusal::NothingToUndo,
        Refusal::NothingToRedo,
        Refusal::NotDecided,
        Refusal::NotCounted,
        Refusal::AlreadyWon,
        Refusal::TooManyMoves,
        Refusal::DayToCome(day),
        Refusal::Dealing,
        Refusal::OutOfMemory,
        Refusal::TakenOver,
        Refusal::OpenElsewhere,
        Refusal::NoSuchGame,
        Refusal::NoKnotThatDay(day),
        Refusal::NoSuchKnot,
        Refusal::NotAKnot,
        Refusal::NotInAKnot,
    ];
    let refusals = illegal.map(Refusal::Illegal).into_iter().chain(others);
    assert_has_words(refusals, |words, refusal| words.refusal(*refusal));
}

#[test]
fn every_trouble_has_words() {
    let path = PathBuf::new;
    let troubles = [
        Trouble::NoHome,
        Trouble::CannotSave(path(), ErrorKind::StorageFull),
        Trouble::Unreadable(path(), ErrorKind::TimedOut),
        Trouble::SetAside(path()),
        Trouble::Newer(path()),
        Trouble::BadSetting(1, Excerpt::of("?")),
        Trouble::TooLarge(path(), 1 << 20),
        Trouble::Conflict(path()),
    ];
    assert_has_words(troubles, Words::trouble);
}

#[test]
fn every_error_in_a_text_has_words() {
    let of_an_excerpt = [
        ParseError::Card,
        ParseError::RuleSet,
        ParseError::Deal,
        ParseError::DealNumber,
        ParseError::Command,
        ParseError::Setting,
        ParseError::Day,
        ParseError::Knot,
        ParseError::Grade,
    ];
    let layouts = ["", "AS ?", "AS AS", "AS"].map(|text| Deal::from_layout(RuleSet::Hard, text));
    let errors = of_an_excerpt
        .map(|error| error(Excerpt::of("?")))
        .into_iter()
        .chain(layouts.map(|layout| ParseError::Layout(layout.unwrap_err())))
        .chain([ParseError::TooLong]);
    assert_has_words(errors, Words::parse_error);
}

#[test]
fn every_event_has_words() {
    // `*` repeats the hint's move until the game is won.
    const COMMANDS: &str = "AS;draw;undo;set outlook true;set outlook false;advice;hand;review;rewind;\
        help;*;share;reset-statistics;new hard:42;new hard:90;6H>7S;2H>3D;AC;5D>6H;AS;4D>5D;QC>KC;\
        AD;8H>9S;2C;8H>9H;7D>8H;JD>QS;analyse;play classic;play hard;new hard:2;hand;\
        knot;hand;solution;review;*";
    let host = Memory::default();
    host.set_day("2026-12-25".parse().unwrap());
    let mut table = Table::open(host.storage(), Start::Deal("classic:1".parse().unwrap()));
    let mut obey = |command: Command| {
        let events = [table.execute(command).unwrap(), table.wait()].concat();
        let view = table.view();
        let told = events
            .iter()
            .filter(|event| !matches!(event, Event::Judged | Event::Tick));
        assert_has_words(told, |words, event| {
            let lines = words.answer(std::slice::from_ref(event), &view);
            assert_ne!(lines[0], say!(words, "line-done"), "{event:?}");
            lines[0].clone()
        });
        view
    };
    for command in COMMANDS.split(';') {
        if command == "*" {
            while let Some(hint) = obey(Command::Hint).hint {
                obey(Command::Move(hint.play));
            }
        } else {
            obey(command.parse().unwrap());
        }
    }
}

#[test]
fn nouns_agree_with_their_numbers() {
    let russian = Words::new(Lang::from_code("ru").unwrap());
    assert_eq!(
        [0, 1, 2, 5, 11, 14, 21, 22, 111, 104]
            .map(|count| russian.moves(count))
            .join(", "),
        "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 14 ходов, 21 ход, 22 хода, 111 ходов, 104 хода"
    );
    assert_eq!(
        [0, 1, 21].map(|count| Words::new(Lang::ENGLISH).moves(count)),
        ["0 moves", "1 move", "21 moves"]
    );
}

#[test]
fn a_russian_card_as_shown_can_be_typed() {
    let russian = Words::new(Lang::from_code("ru").unwrap());
    assert_eq!(russian.card("QH".parse().unwrap()), "Д♥");
    for card in Card::pack() {
        assert_eq!(russian.card(card).parse(), Ok(card));
    }
}
