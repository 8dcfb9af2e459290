//! From the lines of a history to its games: each once, in the order in which they ended.
//!
//! For lines that carry a moment, the result depends on which lines there are and not on their
//! order, so histories may be merged in any order. Only a reset has its meaning from its place.

use std::convert::identity;
use std::io;
use std::time::Duration;

use hashbrown::{HashMap, HashSet};

use super::format::{Entry, is_header, version};
use super::{History, KnotRecord, Record};
use crate::day::{DAY, Day};
use crate::play::GameId;
use crate::rules::Deal;
use crate::store::format::{Flaw, filled_lines};

/// A game that ended this far in the future was dated by a wrong clock.
const FAR_AHEAD: Duration = DAY.saturating_mul(180);

/// Asks the system for the memory that so many copies of some histories take once they are read, so
/// that a lack of it is an error and does not end the program.
pub(super) fn check_room(files: &[&[u8]], copies: usize) -> io::Result<()> {
    /// A record, with its place in the maps and in the sorting.
    const BYTES_A_LINE: usize = size_of::<Record>() * 2;
    let lines = |file: &[u8]| memchr::memchr_iter(b'.', file).count();
    let one = files
        .iter()
        .map(|file| file.len() + lines(file).saturating_mul(BYTES_A_LINE));
    let mut room: Vec<u8> = Vec::new();
    room.try_reserve_exact(one.fold(0, usize::saturating_add).saturating_mul(copies))?;
    // Otherwise the compiler may leave the unused allocation out.
    std::hint::black_box(room);
    Ok(())
}

#[derive(Default)]
pub(crate) struct Gathered {
    /// A record that a later line has replaced leaves a gap.
    records: Vec<Option<Record>>,
    places: HashMap<GameId, usize>,
    resets: HashSet<GameId>,
    /// When each game last left a dead end.
    undone: HashMap<GameId, (Duration, Day)>,
    knots: Vec<Option<KnotRecord>>,
    knot_places: HashMap<GameId, usize>,
    /// How many records, and how many knots, stand before the last reset.
    archived: (usize, usize),
    pub(crate) bad_lines: usize,
}

impl Gathered {
    /// A bad line costs only itself, even the first. The text is damaged only if nothing in it can
    /// be read.
    pub(crate) fn parse(text: &str) -> Result<Gathered, Flaw> {
        let version = version(text);
        if version == Err(Flaw::Newer) {
            return Err(Flaw::Newer);
        }
        let mut gathered = Gathered::default();
        gathered.add_lines(filled_lines(text));
        if gathered.records.is_empty() && gathered.knots.is_empty() {
            version?;
        }
        Ok(gathered)
    }

    pub(crate) fn add_lines<'a>(&mut self, lines: impl Iterator<Item = &'a str>) {
        for line in lines.filter(|line| !is_header(line)) {
            match Entry::parse(line) {
                Some(entry) => drop(self.add(entry)),
                None => self.bad_lines += 1,
            }
        }
    }

    /// Takes an entry in, and says whether it told anything new.
    pub(crate) fn add(&mut self, entry: Entry) -> bool {
        match entry {
            Entry::Game(record) => self.add_record(record),
            Entry::Knot(record) => self.add_knot(record),
            Entry::Reset(id, ..) => {
                let is_new = self.resets.insert(id);
                if is_new {
                    self.archived = (self.records.len(), self.knots.len());
                }
                is_new
            }
            Entry::Undone(id, day, moment) => {
                let known = self.undone.get(&id);
                let is_new = known.is_none_or(|(known, _)| *known < moment);
                if is_new {
                    self.undone.insert(id, (moment, day));
                }
                is_new
            }
        }
    }

    fn add_record(&mut self, record: Record) -> bool {
        if let Some(&place) = self.places.get(&record.id)
            && let Some(known) = &mut self.records[place]
        {
            if !record.replaces(known) {
                return known.learn_from(record);
            }
            self.records[place] = None;
        }
        self.places.insert(record.id, self.records.len());
        self.records.push(Some(record));
        true
    }

    fn add_knot(&mut self, record: KnotRecord) -> bool {
        if let Some(&place) = self.knot_places.get(&record.id)
            && let Some(known) = &mut self.knots[place]
        {
            if !record.replaces(known) {
                let is_news = known.moment == record.moment && known.archived && !record.archived;
                known.archived &= !is_news;
                return is_news;
            }
            self.knots[place] = None;
        }
        self.knot_places.insert(record.id, self.knots.len());
        self.knots.push(Some(record));
        true
    }

    /// Whether it starts on a day or before.
    pub(crate) fn reaches_back_to(&self, day: Day) -> bool {
        let first_game = self.records.iter().flatten().next().map(|first| first.day);
        let first_knot = self.knots.iter().flatten().next().map(|first| first.day);
        let mut firsts = first_game.into_iter().chain(first_knot);
        firsts.any(|first| first <= day)
    }

    /// The games and knots as their lines have them, with those above the last reset archived.
    pub(super) fn into_records(mut self) -> (Vec<Record>, Vec<KnotRecord>) {
        let (games, knots) = self.archived;
        for record in self.records[..games].iter_mut().flatten() {
            record.archived = true;
        }
        for record in self.knots[..knots].iter_mut().flatten() {
            record.archived = true;
        }
        for (id, (undone, _)) in &self.undone {
            if let Some(&place) = self.places.get(id) {
                self.records[place]
                    .take_if(|record| record.dead_end && record.moment < Some(*undone));
            }
        }
        (without_gaps(self.records), without_gaps(self.knots))
    }

    /// What another history can take of this one: all but the resets.
    pub(crate) fn into_entries(self) -> Vec<Entry> {
        let mut undone = Vec::from_iter(self.undone.clone());
        undone.sort_by_key(|(id, (moment, _))| (*moment, id.0));
        let undone = (undone.into_iter()).map(|(id, (moment, day))| Entry::Undone(id, day, moment));
        let (records, knots) = self.into_records();
        let games = records.into_iter().map(Entry::Game);
        let knots = knots.into_iter().map(Entry::Knot);
        games.chain(undone).chain(knots).collect()
    }

    pub(crate) fn into_history(self, today: Day) -> History {
        let bad_lines = self.bad_lines;
        let (records, mut knots) = self.into_records();
        let mut records = in_order(records, today);
        mark_repeats(&mut records);
        knots.sort_by_key(|record| (record.moment, record.id.0));
        mark_repeated_knots(&mut knots);
        History {
            records,
            bad_lines,
            knots,
            read_on: today,
        }
    }
}

/// Unlike `flatten`, this reuses the vector, which may have many megabytes.
fn without_gaps<T>(mut records: Vec<Option<T>>) -> Vec<T> {
    records.retain(Option::is_some);
    records.into_iter().map_while(identity).collect()
}

/// Games go by their moments. Those of older formats have none: they keep their order, and go in
/// before the newer ones of their day. Games from a wrong clock come first, or they would stay the
/// latest for years.
fn in_order(mut records: Vec<Record>, today: Day) -> Vec<Record> {
    if records.iter().all(|record| record.moment.is_none()) {
        return records;
    }
    let last_sound_day = Day::in_utc(today.since_1970() + FAR_AHEAD);
    let day_of = |record: &Record| Some(record.day).filter(|day| *day <= last_sound_day);
    let key = |record: &Record| (day_of(record).is_some(), record.moment, record.id.0);
    let mut old: Vec<Record> = records
        .extract_if(.., |record| record.moment.is_none())
        .collect();
    records.sort_by_cached_key(key);
    if old.is_empty() {
        return records;
    }
    // From the end, so that one old game with a wrong date holds back none of the others.
    let mut ordered = Vec::with_capacity(old.len() + records.len());
    while let Some(last) = old.pop() {
        while let Some(later) = records.pop_if(|new| day_of(new) >= day_of(&last)) {
            ordered.push(later);
        }
        ordered.push(last);
    }
    ordered.extend(records.into_iter().rev());
    ordered.reverse();
    ordered
}

/// The rule sets in which some cards were played, and those in which they had help, a bit each.
#[derive(Clone, Copy, Default)]
struct Known {
    played: u8,
    helped: u8,
}

/// Marks what a game could not know of those before it, which may have been played elsewhere: that
/// its daily deal had been counted, or that its cards had been played or had had help. Lines of
/// older formats count as they always did.
fn mark_repeats(records: &mut [Record]) {
    let mut counted = HashSet::new();
    let mut cards: HashMap<Deal, Known> = HashMap::with_capacity(records.len());
    for record in records {
        if let Some(day) = record.daily
            && !record.practice
        {
            let is_repeat = !counted.insert((record.deal.rules(), day));
            record.practice = is_repeat && record.shown.is_some();
        }
        let known = cards.entry(record.deal.shuffle()).or_default();
        // A repeat that comes first had its clock set back, and takes nothing from the first game.
        if record.again && known.played == 0 {
            continue;
        }
        let own_rules = 1 << record.deal.rules() as u8;
        let heeded = match (record.moment, &record.own) {
            (None, _) => 0,
            (Some(_), None) => own_rules,
            (Some(_), Some(_)) => u8::MAX,
        };
        record.is_known = known.played != 0;
        record.again |= known.played & heeded != 0;
        record.tally.earlier |= known.helped & heeded != 0;
        known.played |= own_rules;
        if record.tally.is_helped() {
            known.helped |= own_rules;
        }
    }
}

/// Marks each play of a knot that had been solved, perhaps elsewhere. One that knows itself for a
/// repeat marks no other, since it may come first by a clock that was set back.
fn mark_repeated_knots(records: &mut [KnotRecord]) {
    let mut solved = HashSet::new();
    for KnotRecord {
        knot, is_solved, ..
    } in records
    {
        if !knot.repeat && !knot.source.is_return() {
            knot.repeat = solved.contains(&knot.origin);
            if *is_solved {
                solved.insert(knot.origin.clone());
            }
        }
    }
}
