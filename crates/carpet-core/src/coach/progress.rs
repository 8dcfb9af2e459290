//! A player's skill over many games.

use super::{Choices, Skill};
use crate::rules::{Building, RuleSet};

/// A player's skill is that of so many games, the latest.
const WINDOW: usize = 10;
/// A trend needs so many games before those.
const FEWEST_EARLIER: usize = 5;
/// A change is told only if it is so many standard errors, and so many points.
const SURE_ERRORS: f64 = 3.0;
const LEAST_CHANGE: u8 = 5;
/// The curve goes back so many games.
const MOST_POINTS: usize = 100;
/// This skill, over so many games or more, earns the next level.
const EARNING_SKILL: Skill = Skill(70);
const EARNING_GAMES: usize = 3;

/// How a player's skill stands, and how it came there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The skill over the latest games.
    pub skill: Skill,
    /// How many those are: ten at most.
    pub games: usize,
    /// What that skill was after each game, oldest first. The last is `skill`.
    pub curve: Vec<Skill>,
    /// The skill of the games before the latest, if the change since is well beyond its noise.
    pub changed_from: Option<Skill>,
}

impl Progress {
    /// The progress over some games, oldest first. Only those that have a skill count.
    pub fn of(games: impl IntoIterator<Item = Choices>) -> Option<Progress> {
        let mut games: Vec<Choices> = games.into_iter().collect();
        games.retain(|game| game.skill().is_some());
        let window = |end: usize| &games[end.saturating_sub(WINDOW)..end];
        let latest = window(games.len());
        let earlier = window(games.len() - latest.len());
        let ends = games.len().saturating_sub(MOST_POINTS) + 1..=games.len();
        Some(Progress {
            skill: sum(latest).skill()?,
            games: latest.len(),
            curve: ends.filter_map(|end| sum(window(end)).skill()).collect(),
            changed_from: changed_from(earlier, latest),
        })
    }

    /// Whether the player is ready for harder deals than these were.
    pub fn earns_next_level(&self) -> bool {
        self.games >= EARNING_GAMES && self.skill >= EARNING_SKILL
    }
}

fn sum(games: &[Choices]) -> Choices {
    games.iter().copied().sum()
}

fn changed_from(earlier: &[Choices], latest: &[Choices]) -> Option<Skill> {
    if earlier.len() < FEWEST_EARLIER {
        return None;
    }
    let (before, now) = (sum(earlier).skill()?, sum(latest).skill()?);
    let change = before.0.abs_diff(now.0);
    let noise = (variance(earlier) + variance(latest)).sqrt();
    (change >= LEAST_CHANGE && f64::from(change) > SURE_ERRORS * noise).then_some(before)
}

/// The variance of the skill over some games, in points squared: that of a ratio of two sums.
fn variance(games: &[Choices]) -> f64 {
    let (all, count) = (sum(games), games.len() as f64);
    let ratio = f64::from(all.given_away) / f64::from(all.at_random);
    let square = |game: &Choices| {
        let excess = f64::from(game.given_away) - ratio * f64::from(game.at_random);
        (100.0 * excess / f64::from(all.at_random)).powi(2)
    };
    games.iter().map(square).sum::<f64>() * count / (count - 1.0)
}

/// A way of playing, with one card shown, whose skill `benches/skill.rs` has measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// Following the first two principles of good play.
    TwoPrinciples,
    /// Following the first three.
    ThreePrinciples,
    /// Following all five.
    FivePrinciples,
}

impl Landmark {
    /// The landmarks of a rule set with their skills, the lowest first.
    pub fn all(rules: RuleSet) -> Vec<(Landmark, Skill)> {
        use Landmark::{FivePrinciples, ThreePrinciples, TwoPrinciples};
        let skills = match rules.building() {
            Some(Building::TopCard) => [39, 59, 78],
            Some(Building::Runs) => [58, 69, 84],
            None => return Vec::new(),
        };
        let landmarks = [TwoPrinciples, ThreePrinciples, FivePrinciples];
        landmarks.into_iter().zip(skills.map(Skill)).collect()
    }
}
