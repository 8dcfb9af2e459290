//! From the lines of a history to its games: each once, in the order in which they ended.
//!
//! For lines that carry a moment, the result depends on which lines there are and not on their
//! order, so histories may be merged in any order. Only a reset has its meaning from its place.

use std::convert::identity;
use std::time::Duration;

use hashbrown::{HashMap, HashSet};

use super::format::{Flaw, filled_lines};
use super::history::{Entry, History, is_header, version};
use super::knots::KnotRecord;
use super::record::{Outcome, Record};
use crate::day::{DAY, Day};
use crate::game::GameId;

/// About the length of a win's line.
const USUAL_LINE_BYTES: usize = 300;
/// A game that ended this far in the future was dated by a wrong clock.
const FAR_AHEAD: Duration = DAY.saturating_mul(180);

#[derive(Default)]
pub(super) struct Gathered {
    /// A record that a win has overruled leaves a gap.
    records: Vec<Option<Record>>,
    places: HashMap<GameId, usize>,
    resets: HashSet<GameId>,
    knots: Vec<KnotRecord>,
    knot_places: HashMap<(GameId, Duration), usize>,
    /// How many records, and how many knots, stand before the last reset.
    archived: (usize, usize),
    pub(super) bad_lines: usize,
}

impl Gathered {
    /// A bad line costs only itself, even the first. The text is damaged only if nothing in it can
    /// be read.
    pub(super) fn parse(text: &str) -> Result<Gathered, Flaw> {
        let version = version(text);
        if version == Err(Flaw::Newer) {
            return Err(Flaw::Newer);
        }
        let games = text.len() / USUAL_LINE_BYTES;
        let mut gathered = Gathered {
            records: Vec::with_capacity(games),
            places: HashMap::with_capacity(games),
            ..Gathered::default()
        };
        gathered.add_lines(filled_lines(text));
        if gathered.records.is_empty() && gathered.knots.is_empty() {
            version?;
        }
        Ok(gathered)
    }

    pub(super) fn add_lines<'a>(&mut self, lines: impl Iterator<Item = &'a str>) {
        for line in lines.filter(|line| !is_header(line)) {
            match Entry::parse(line) {
                Some(entry) => drop(self.add(entry)),
                None => self.bad_lines += 1,
            }
        }
    }

    /// Takes an entry in, and says whether it told anything new.
    pub(super) fn add(&mut self, entry: Entry) -> bool {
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
        }
    }

    fn add_record(&mut self, record: Record) -> bool {
        if let Some(&place) = self.places.get(&record.id)
            && let Some(known) = &mut self.records[place]
        {
            if record.outcome != Outcome::Won || known.outcome == Outcome::Won {
                return known.learn_from(record);
            }
            self.records[place] = None;
        }
        self.places.insert(record.id, self.records.len());
        self.records.push(Some(record));
        true
    }

    fn add_knot(&mut self, record: KnotRecord) -> bool {
        let key = (record.id, record.moment);
        if let Some(&place) = self.knot_places.get(&key) {
            let is_news = self.knots[place].archived && !record.archived;
            self.knots[place].archived &= record.archived;
            return is_news;
        }
        self.knot_places.insert(key, self.knots.len());
        self.knots.push(record);
        true
    }

    /// Whether it starts on a day or before.
    pub(super) fn reaches_back_to(&self, day: Day) -> bool {
        let first = self.records.iter().flatten().next();
        first.is_some_and(|first| first.day <= day)
    }

    /// The games and knots as their lines have them, with those above the last reset archived.
    fn into_records(mut self) -> (Vec<Record>, Vec<KnotRecord>) {
        let (games, knots) = self.archived;
        for record in self.records[..games].iter_mut().flatten() {
            record.archived = true;
        }
        for record in &mut self.knots[..knots] {
            record.archived = true;
        }
        // Unlike `flatten`, this reuses the vector, which may have many megabytes.
        self.records.retain(Option::is_some);
        let records = self.records.into_iter().map_while(identity).collect();
        (records, self.knots)
    }

    /// What another history can take of this one: all but the resets.
    pub(super) fn into_entries(self) -> Vec<Entry> {
        let (records, knots) = self.into_records();
        let games = records.into_iter().map(Entry::Game);
        games.chain(knots.into_iter().map(Entry::Knot)).collect()
    }

    pub(super) fn into_history(self, today: Day) -> History {
        let bad_lines = self.bad_lines;
        let (records, mut knots) = self.into_records();
        let mut records = in_order(records, today);
        mark_repeats(&mut records);
        knots.sort_by_key(|record| (record.moment, record.id.0));
        let mut solved = HashSet::new();
        for record in &mut knots {
            record.knot.repeat |= !solved.insert(record.knot.id);
        }
        History {
            records,
            bad_lines,
            knots,
            read_on: Some(today),
        }
    }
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

/// Marks what a game could not know of those before it, which may have been played elsewhere: that
/// its daily deal had been counted, or that its deal had been played or had had help. Lines of
/// older formats count as they always did.
fn mark_repeats(records: &mut [Record]) {
    let mut counted = HashSet::new();
    let mut helped = HashMap::with_capacity(records.len());
    for record in records {
        if let Some(day) = record.daily
            && !record.practice
        {
            let is_repeat = !counted.insert((record.deal.rules(), day));
            record.practice = is_repeat && record.shown.is_some();
        }
        let was_helped: &mut Option<bool> = helped.entry(record.deal.clone()).or_default();
        if record.moment.is_some() {
            record.again |= was_helped.is_some();
            record.tally.earlier |= *was_helped == Some(true);
        }
        *was_helped = Some(*was_helped == Some(true) || record.tally.is_helped());
    }
}
