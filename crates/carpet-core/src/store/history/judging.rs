//! What the coach's findings say of past games, and which games it has still to look at.

use super::{Findings, History, Outcome, Record};
use crate::coach::{Analysis, Choices, Level, Progress, Skill, has_decisions, has_skill};
use crate::rules::RuleSet;

/// How many of the latest games have their mistakes counted.
const MISTAKE_GAMES: usize = 20;
/// How many games with a skill are judged: the latest ten, and ten to compare them with.
const SKILL_GAMES: usize = 20;
/// They are sought among so many games.
const SKILL_REACH: usize = 60;
/// So many of the latest games are judged whatever help they had, to make knots of their mistakes.
const LATEST_GAMES: usize = 10;
/// A list of the history gives the skill of so many games, the latest that count for it.
const LISTED_GAMES: usize = 200;
/// Where there is no skill, so many unaided wins in a row earn the next level.
const EARNING_WINS: usize = 3;

impl Record {
    /// The record once the coach has made this analysis of it.
    #[must_use]
    pub fn judged_by(mut self, analysis: &Analysis) -> Record {
        self.findings = Some(Findings::of(self.id(), analysis).into());
        self
    }

    /// The skill that the game shows, once the coach has looked at it.
    pub fn skill(&self) -> Option<Skill> {
        self.choices()?.skill()
    }

    /// The marked moves whose better line empties more cells, each as the count of moves before it.
    /// There are none until the coach has looked at the game.
    pub fn missed(&self) -> &[usize] {
        self.findings
            .as_ref()
            .map_or(&[], |findings| &findings.missed)
    }

    fn counts_for_skill(&self) -> bool {
        has_skill(self.deal.rules(), self.level, self.shown()) && self.has_own_choices()
    }

    /// A merge may show that the deal was known, after the game was judged.
    fn choices(&self) -> Option<Choices> {
        let findings = self.findings.as_ref()?;
        self.counts_for_skill().then_some(findings.choices)
    }
}

impl History {
    /// Whether the games before a win have earned harder deals than it was.
    pub(crate) fn earns_harder(&self, win: &Record) -> bool {
        let rules = win.deal.rules();
        let games = self.counted(rules, win.level);
        if has_skill(rules, win.level, win.shown()) {
            return progress(&games).is_some_and(|progress| progress.earns_next_level());
        }
        let latest_first = [win].into_iter().chain(games.into_iter().rev());
        let wins =
            latest_first.take_while(|game| game.outcome == Outcome::Won && game.is_unaided());
        !has_decisions(rules) || wins.count() >= EARNING_WINS
    }

    /// The games that the coach has not looked at, and whose skill a list of the history gives.
    pub(crate) fn unjudged_of_list(&self) -> Vec<&Record> {
        let own = self
            .records
            .iter()
            .rev()
            .filter(|game| game.counts_for_skill());
        own.take(LISTED_GAMES)
            .filter(|game| game.findings.is_none())
            .collect()
    }

    /// The games that the coach has not looked at and the statistics of these `levels` need, the
    /// latest last. Once those are judged there may be more, in place of any that have no skill.
    pub(crate) fn unjudged(&self, levels: &[Option<Level>]) -> Vec<&Record> {
        let judged = |record: &&Record| has_decisions(record.deal.rules());
        let latest = self.records.iter().rev().filter(judged);
        let mut needed: Vec<&Record> = latest.take(LATEST_GAMES).collect();
        for &rules in RuleSet::ALL.iter().filter(|rules| has_decisions(**rules)) {
            for &level in levels {
                let games = self.counted(rules, level);
                let own = games.iter().rev().filter(|game| game.counts_for_skill());
                let may_have_skill =
                    |game: &&&Record| game.findings.is_none() || game.skill().is_some();
                needed.extend(
                    own.take(SKILL_REACH)
                        .filter(may_have_skill)
                        .take(SKILL_GAMES),
                );
                needed.extend(latest_unaided(&games));
            }
        }
        needed.retain(|record| record.findings.is_none());
        needed.sort_by_key(|record| (record.day, record.moment, record.id().0));
        needed.dedup_by_key(|record| record.id());
        needed
    }
}

/// The player's skill over some games, oldest first.
pub(super) fn progress(games: &[&Record]) -> Option<Progress> {
    Progress::of(games.iter().filter_map(|game| game.choices()))
}

/// The mistakes in the latest of some games that had no help and no undo, oldest first.
pub(super) fn mistakes(games: &[&Record]) -> Vec<usize> {
    let latest = latest_unaided(games).into_iter().rev();
    latest
        .filter_map(|game| Some(game.findings.as_ref()?.mistakes))
        .collect()
}

/// The latest first.
fn latest_unaided<'a>(games: &[&'a Record]) -> Vec<&'a Record> {
    let unaided = games.iter().rev().filter(|game| game.is_unaided());
    unaided.take(MISTAKE_GAMES).copied().collect()
}
