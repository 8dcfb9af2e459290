//! A program written against release 1, which uses every public item of that release. It is frozen: when it stops
//! building or passing, the core is mended, never this file.

#![allow(
    clippy::unwrap_used,
    clippy::type_complexity,
    reason = "a test's helpers fail it, and spell signatures out"
)]

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::{Duration, Instant};

use carpet_core::input::{self, Excerpt, MAX_INPUT, ParseError};
use carpet_core::solver::{self, DealChoice, Hindsight, Outlook, Review, Solution, Survey};
use carpet_core::{
    Building, Card, Cell, Command, Day, Deal, DealNumber, Event, Foundations, Grid, History,
    Illegal, Language, LayoutError, MAX_MOVES, Move, Outcome, Place, Position, Rank, Record,
    Refill, Refusal, RuleSet, Setting, Settings, Start, Statistics, Status, Step, Storage, Suit,
    Switch, Table, Tally, Theme, Trouble, Unfinished, View,
};

/// Builds only if each type has the traits.
macro_rules! have {
    ([$($bounds:tt)+] $($name:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$name>();)+
    }};
}

/// Builds only if a struct has these fields, of these types.
macro_rules! fields {
    ($name:ty { $($field:ident: $kind:ty),+ }) => {
        $(let _: fn($name) -> $kind = |value| value.$field;)+
    };
}

#[allow(dead_code, reason = "it only has to build")]
fn traits() {
    have!([Send] Table);
    have!([Clone + Debug + Send + Sync + Unpin] Storage, History);
    have!([Clone + Debug + Eq + Send + Sync + Unpin]
        Excerpt, ParseError, LayoutError, Solution, Command, Deal, Event, Position, Record, Setting, Settings, Start,
        Statistics, Trouble, Unfinished, View);
    have!([Copy + Debug + Eq + Send + Sync + Unpin]
        DealChoice, Hindsight, Outlook, Review, Survey, Building, Card, Cell, Day, DealNumber, Foundations, Grid,
        Illegal, Language, Move, Outcome, Place, Rank, Refill, Refusal, RuleSet, Status, Step, Suit, Switch, Tally,
        Theme);
    have!([Hash] Building, Deal, Foundations, Grid, Move, Place, Position);
    have!([Hash + Ord] Card, Cell, Day, DealNumber, Rank, RuleSet, Suit);
    have!([Default] DealChoice, Survey, Foundations, History, Language, RuleSet, Settings, Start, Tally, Theme);
    have!([Display] Excerpt, Outlook, Rank, Status, Suit);
    have!([Display + FromStr<Err = ParseError>] Card, Command, Day, Deal, DealNumber, Move, RuleSet, Setting);
    have!([Error] ParseError, LayoutError, Illegal, Refusal);
    have!([From<LayoutError>] ParseError);
    have!([From<Illegal>] Refusal);
}

#[allow(dead_code, reason = "it only has to build")]
fn struct_fields() {
    fields!(Tally {
        hints: u32,
        undos: u32,
        refused: u32
    });
    fields!(Step {
        play: Move,
        from: Place,
        to: Place
    });
    fields!(Refill {
        card: Card,
        from: Place,
        to: Place
    });
    fields!(Review {
        number: usize,
        played: Move,
        better: Move
    });
    fields!(Solution { outlook: Outlook, moves: Vec<Move> });
    fields!(Survey {
        winnable: u64,
        unwinnable: u64,
        unknown: u64
    });
    fields!(History { records: Vec<Record>, bad_lines: usize });
    fields!(Unfinished { deal: Deal, daily: Option<Day>, played: usize, time: Duration });
    fields!(Record { day: Day, deal: Deal, daily: Option<Day>, outcome: Outcome });
    fields!(Record {
        time: Duration,
        tally: Tally,
        played: usize
    });
    fields!(Settings {
        language: Language,
        deals: DealChoice,
        theme: Theme
    });
    fields!(Settings { window: Option<(u16, u16)>, introduced: Vec<RuleSet> });
    fields!(Statistics {
        played: usize,
        won: usize,
        unaided: usize,
        streak: usize,
        best_streak: usize
    });
    fields!(Statistics { best_time: Option<Duration>, median_time: Option<Duration> });
    fields!(Statistics { daily_run: usize, recent: Vec<Record> });
    fields!(View { deal: Deal, daily: Option<Day>, status: Status, played: usize, undone: usize });
    fields!(View { grid: Vec<Vec<Card>>, home: Foundations, stock: usize, waste: Vec<Card>, steps: Vec<Step> });
    fields!(View { fresh: Option<Refill>, can_finish: bool, at_stake: bool, time: Duration });
    fields!(View { outlook: Option<Outlook>, hint: Option<Step>, searching: bool });
}

#[allow(dead_code, reason = "it only has to build")]
fn variants(layout: LayoutError) {
    use Switch::{
        AutoFinish, Clock, FourColours, HighContrast, KeyCaps, MarkMovable, ReducedMotion,
    };

    let _ = [Building::TopCard, Building::Runs];
    let _ = [Status::Playing, Status::Won, Status::DeadEnd];
    let _ = [Outlook::Winnable, Outlook::Lost, Outlook::Unknown];
    let _ = [Outcome::Won, Outcome::Lost, Outcome::Void];
    let _ = [DealChoice::Fair, DealChoice::Winnable, DealChoice::Any];
    let _ = [Language::Auto, Language::English, Language::Russian];
    let _ = [Theme::Auto, Theme::Dark, Theme::Light];
    let _ = [
        Switch::Outlook,
        MarkMovable,
        AutoFinish,
        FourColours,
        HighContrast,
        Clock,
        KeyCaps,
        ReducedMotion,
    ];
    let _ = [
        Hindsight::StillWinnable,
        Hindsight::NeverWinnable,
        Hindsight::Unknown,
    ];
    let _ = Hindsight::LostBy as fn(Review) -> _;
    let _ = (
        Place::Stock,
        Place::Waste,
        Place::Cell as fn(Cell) -> _,
        Place::Foundation as fn(Suit) -> _,
    );
    let _ = (
        Move::Draw,
        Move::Home as fn(Card) -> _,
        Move::Build as fn(Card, Card) -> _,
    );
    let _ = [Illegal::NoBuilding, Illegal::NoWaste, Illegal::StockEmpty];
    let _: [fn(Card) -> Illegal; 2] = [Illegal::InStock, Illegal::AlreadyHome];
    let _: [fn(Card, Card) -> Illegal; 4] = [
        Illegal::Covered,
        Illegal::NotNext,
        Illegal::NotNeighbours,
        Illegal::WrongRank,
    ];
    let _ = [
        Refusal::NothingToUndo,
        Refusal::NothingToRedo,
        Refusal::NotDecided,
        Refusal::AlreadyWon,
    ];
    let _ = (Refusal::TooManyMoves, Refusal::Illegal as fn(Illegal) -> _);
    let _: [fn(Excerpt) -> ParseError; 4] = [
        ParseError::Card,
        ParseError::RuleSet,
        ParseError::Deal,
        ParseError::Day,
    ];
    let _: [fn(Excerpt) -> ParseError; 3] = [
        ParseError::DealNumber,
        ParseError::Command,
        ParseError::Setting,
    ];
    let _ = (
        ParseError::TooLong,
        ParseError::Layout as fn(LayoutError) -> _,
    );
    let _ = (
        Trouble::NoHome,
        Trouble::BadSetting as fn(usize, Excerpt) -> _,
    );
    let _: [fn(PathBuf, io::ErrorKind) -> Trouble; 2] = [Trouble::CannotSave, Trouble::Unreadable];
    let _: [fn(PathBuf) -> Trouble; 2] = [Trouble::SetAside, Trouble::Newer];
    let _ = (
        Setting::Switch as fn(Switch, bool) -> _,
        Setting::Language as fn(Language) -> _,
    );
    let _ = (
        Setting::Deals as fn(DealChoice) -> _,
        Setting::Theme as fn(Theme) -> _,
    );
    let _ = (
        Setting::Window as fn(u16, u16) -> _,
        Setting::Introduced as fn(Vec<RuleSet>) -> _,
    );
    let _ = (Start::Latest, Start::Deal as fn(Deal) -> _);
    let _: [fn(RuleSet) -> Start; 2] = [Start::Rules, Start::Daily];
    let _ = [
        Command::Undo,
        Command::Redo,
        Command::Restart,
        Command::Finish,
        Command::Hint,
        Command::Rewind,
    ];
    let _ = [
        Command::Review,
        Command::Pause,
        Command::Resume,
        Command::Help,
        Command::Quit,
    ];
    let _ = (
        Command::Move as fn(Move) -> _,
        Command::Play as fn(RuleSet) -> _,
        Command::Set as fn(Setting) -> _,
    );
    let _: [fn(Deal) -> Command; 2] = [Command::PlayDeal, Command::NewDeal];
    let _: [fn(Option<RuleSet>) -> Command; 2] = [Command::New, Command::Daily];
    let _ = [
        Event::Dealt,
        Event::Resumed,
        Event::GaveUp,
        Event::Unwinnable,
        Event::Won,
        Event::DeadEnd,
    ];
    let _ = [Event::Tick, Event::Help, Event::Quit];
    let _ = (
        Event::Moved as fn(Step, Option<Refill>) -> _,
        Event::Undone as fn(Vec<Move>) -> _,
    );
    let _ = (
        Event::Hint as fn(Outlook, Option<Step>) -> _,
        Event::Outlook as fn(Outlook) -> _,
    );
    let _ = (
        Event::Set as fn(Setting) -> _,
        Event::Trouble as fn(Trouble) -> _,
    );
    let _: [fn(Hindsight) -> Event; 2] = [Event::Reviewed, Event::Rewound];
    let _: Option<(usize, Option<Excerpt>, Vec<Card>)> = match layout {
        LayoutError::Empty => Some((0, None, Vec::new())),
        LayoutError::Unreadable { line, word, .. } => Some((line, Some(word), Vec::new())),
        LayoutError::Repeated {
            line, first, card, ..
        } => Some((line.max(first), None, vec![card])),
        LayoutError::Missing { line, cards, .. } => Some((line, None, cards)),
        _ => None,
    };
}

#[allow(dead_code, reason = "it only has to build")]
fn signatures() {
    let _: fn(&str) -> Excerpt = Excerpt::of;
    let _: fn(&Path) -> Excerpt = Excerpt::of_path;
    let _: fn(&Path) -> io::Result<String> = input::read_text;
    let _: fn(&[u8]) -> Cow<'_, str> = input::decode;
    let _: fn(u32) -> Option<DealNumber> = DealNumber::new;
    let _: fn(RuleSet, DealNumber) -> Deal = Deal::numbered;
    let _: fn(RuleSet, &str) -> Result<Deal, LayoutError> = Deal::from_layout;
    let _: (fn(&Deal) -> RuleSet, fn(&Deal) -> Option<DealNumber>) = (Deal::rules, Deal::number);
    let _: (fn(&Deal) -> Vec<Card>, fn(&Deal) -> Position) = (Deal::cards, Deal::position);
    let _: fn(Foundations, Suit) -> usize = Foundations::count;
    let _: fn(Foundations) -> usize = Foundations::total;
    let _: [fn(Foundations, Suit) -> Option<Card>; 2] = [Foundations::top, Foundations::needs];
    let _: fn(Foundations, Card) -> bool = Foundations::holds;
    let _: fn(Grid, usize, usize) -> Option<Cell> = Grid::cell;
    let _: (fn(&Position) -> RuleSet, fn(&Position) -> Foundations) =
        (Position::rules, Position::home);
    let _: fn(&Position, Cell) -> Vec<Card> = Position::pile;
    let _: (fn(&Position) -> &[Card], fn(&Position) -> Vec<Card>) =
        (Position::stock, Position::waste);
    let _: (fn(&Position) -> bool, fn(&Position) -> Status) =
        (Position::is_decided, Position::status);
    let _: fn(&Position) -> Vec<Move> = Position::moves;
    let _: fn(&mut Position, Move) -> Result<(), Illegal> = Position::play;
    let _: (fn(&Position) -> Outlook, fn(&Position) -> Solution) = (solver::outlook, solver::solve);
    let _: fn(RuleSet, DealChoice, u64) -> Deal = solver::pick_deal;
    let _: fn(&Position, usize, u64) -> usize = solver::casual_wins;
    let _: fn(
        RuleSet,
        RangeInclusive<DealNumber>,
        Option<NonZeroUsize>,
        fn(),
    ) -> io::Result<Survey> = solver::survey;
    let _: fn(&[Deal], Option<NonZeroUsize>, fn()) -> io::Result<Vec<Solution>> = solver::solve_all;
    let _: (fn(&Survey) -> u64, fn(&Survey) -> (f64, f64)) = (Survey::deals, Survey::interval);
    let _: [fn() -> Storage; 2] = [Storage::usual, Storage::none];
    let _: (fn(&'static str) -> Storage, fn(PathBuf) -> Storage) =
        (Storage::folder, Storage::folder);
    let _: fn(Storage) -> Storage = Storage::without_saving;
    let _: fn(&Storage) -> Settings = Storage::settings;
    let _: fn(&Storage) -> (History, Vec<Trouble>) = Storage::history;
    let _: fn(&Settings, Switch) -> bool = Settings::is_on;
    let _: fn(&Record) -> bool = Record::is_timed;
    let _: fn(&History, RuleSet) -> Statistics = History::statistics;
    let _: fn(Storage, Start) -> Table = Table::open;
    let _: fn(&mut Table, Command) -> Result<Vec<Event>, Refusal> = Table::execute;
    let _: fn(&mut Table, Instant) -> Vec<Event> = Table::poll;
    let _: fn(&mut Table) -> Vec<Event> = Table::wait;
    let _: fn(&Table, Instant) -> Option<Instant> = Table::next_tick;
    let _: (fn(&Table) -> View, fn(&Table) -> &Settings) = (Table::view, Table::settings);
    let _: (fn(&mut Table) -> History, fn(&mut Table) -> Vec<Unfinished>) =
        (Table::history, Table::unfinished);
    let _: (fn(&View) -> RuleSet, fn(&View, Place) -> &[Card]) = (View::rules, View::pile);
    let _: fn(&View, Place, Place) -> Option<Move> = View::move_between;
}

#[allow(dead_code, reason = "it only has to build")]
const fn constant_functions(cell: Cell, number: DealNumber, rules: RuleSet) {
    let card = Card::new(Rank::ACE, Suit::Spades);
    let _: (usize, char, u8) = (
        card.suit().index(),
        card.suit().sign(),
        card.rank().number(),
    );
    let _: [Option<Rank>; 2] = [Rank::new(2), Rank::KING.above()];
    let _: (usize, u32, &str, bool) = (cell.index(), number.get(), rules.name(), rules.has_waste());
    let _: (Option<Building>, Option<RuleSet>) = (rules.building(), rules.harder());
    let _: [(usize, usize); 2] = [
        (rules.grid().columns(), rules.grid().rows()),
        rules.grid().locate(cell),
    ];
}

#[test]
fn constants_keep_their_values() {
    use RuleSet::{Aces, Carpet, Classic, Complex, Hard, Pure};

    assert_eq!((MAX_INPUT, MAX_MOVES), (1_usize << 20, 100_000_usize));
    assert_eq!(
        Suit::ALL,
        [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades]
    );
    assert!(RuleSet::ALL.starts_with(&[Carpet, Complex, Hard, Pure, Classic, Aces]));
    let pack: [Card; 52] = Card::pack();
    assert_eq!(pack[13].to_string(), "AD");
    assert_eq!(input::lines("a\r\nb").collect::<Vec<&str>>(), ["a", "b"]);
    let cells = Hard.grid().cells();
    assert_eq!(
        (
            cells.len(),
            Hard.grid()
                .neighbours(cells.clone().last().unwrap())
                .count()
        ),
        (16, 2)
    );
}

#[test]
fn a_game_is_played_to_its_win() {
    let mut table = Table::open(Storage::none(), Start::Deal("hard:2".parse().unwrap()));
    let wakes = std::cell::Cell::new(0);
    table.on_wake(move || wakes.set(wakes.get() + 1));
    assert_eq!(table.poll(Instant::now()).first(), Some(&Event::Dealt));
    while table.view().status == Status::Playing {
        table.execute(Command::Hint).unwrap();
        table.wait();
        let hint: Step = table.view().hint.unwrap();
        assert!(table.view().steps_from(hint.from).any(|step| step == hint));
        table.while_paused(|| ());
        table.execute(Command::Move(hint.play)).unwrap();
    }
    assert_eq!(table.history().statistics(RuleSet::Hard).won, 1);
    assert_eq!(
        table.execute(Command::New(None)).unwrap().first(),
        Some(&Event::Dealt)
    );
    assert_eq!(table.view().played, 0);
}
