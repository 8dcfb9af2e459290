//! The skill of trial players at each level, which shows whether the measure is fair.
//!
//! `cargo bench --bench skill -- [RULE SET]… [shown-0 | shown-3] [quick]`
//!
//! With no rule set named all run. `quick` takes 30 deals a level in place of 100.

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

#[path = "principles/player.rs"]
mod principles;

use std::time::{Duration, Instant};

use carpet_core::coach::{
    Choices, Level, Preview, Progress, Sight, advise, has_decisions, pick_deal,
};
use carpet_core::knot::Principle;
use carpet_core::{Card, Move, Position, RuleSet, Status};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

/// The form of the measure was chosen on the deals of lower seeds.
const FIRST_SEED: u64 = 1000;

#[derive(Clone, Copy, Debug)]
enum Player {
    /// Makes any move that is no shuttle, if there is one.
    Random,
    /// Sends a card home if it can, and else plays at random.
    NoThought,
    /// Follows the first so many principles, with one card shown.
    Principles(usize),
    /// With a waste: holds cards back, and spends them only on a waste card that is near home.
    HoldsBack,
    /// Follows advice, but makes one move in so many at random.
    Strays(u32),
}

impl Player {
    fn all(rules: RuleSet, preview: Preview) -> Vec<Player> {
        let mut players = vec![Player::Random, Player::NoThought];
        if rules.has_waste() {
            players.push(Player::HoldsBack);
        } else if preview == Preview::One {
            players.extend([2, 3, 5].map(Player::Principles));
        }
        players.extend([4, 20].map(Player::Strays));
        players
    }

    fn turn(self, position: &Position, preview: Preview, rng: &mut SmallRng) -> Option<Vec<Move>> {
        let mut home = position.moves();
        home.retain(|play| matches!(play, Move::Home(_)));
        let play = match self {
            Player::Principles(count) => {
                return principles::turn(position, &Principle::ALL[..count]);
            }
            Player::Strays(moves) if !rng.random_ratio(1, moves) => {
                advise(&Sight::of(position, preview))?.play
            }
            Player::HoldsBack if !is_worth_lifting(position) => Move::Draw,
            Player::NoThought | Player::HoldsBack if !home.is_empty() => {
                let from_waste = position.waste().pop().map(Move::Home);
                let first = from_waste.filter(|play| home.contains(play));
                first.or(home.choose(rng).copied())?
            }
            _ => at_random(position, rng)?,
        };
        Some(vec![play])
    }

    /// The moves of a game, and whether they win it.
    fn game(self, start: &Position, preview: Preview, rng: &mut SmallRng) -> (Vec<Move>, bool) {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while !position.is_decided()
            && position.status() == Status::Playing
            && let Some(turn) = self.turn(&position, preview, rng)
        {
            for play in turn {
                assert_eq!(position.play(play), Ok(()));
                moves.push(play);
            }
        }
        (moves, position.is_decided())
    }
}

fn at_random(position: &Position, rng: &mut SmallRng) -> Option<Move> {
    let leads_forward = |play: &Move| {
        let mut after = position.clone();
        after.play(*play).is_ok()
            && (after.home(), after.stock()) != (position.home(), position.stock())
    };
    let mut moves = position.moves();
    moves.shuffle(rng);
    let forward = moves.iter().copied().find(leads_forward);
    forward.or(moves.pop())
}

/// Whether the waste's top card is at most three ranks beyond what its foundation needs, or covers
/// one at most one rank beyond, or the stock is empty.
fn is_worth_lifting(position: &Position) -> bool {
    let beyond =
        |card: Card| usize::from(card.rank().number()) - 1 - position.home().count(card.suit());
    let mut distances = position.waste().into_iter().rev().map(beyond);
    distances.next().is_some_and(|top| top <= 3)
        || distances.next().is_some_and(|covered| covered <= 1)
        || position.stock().is_empty()
}

fn is_given(word: &str) -> bool {
    std::env::args().any(|argument| argument == word)
}

/// The skill over all the games that have one.
fn skill(games: &[Choices]) -> String {
    let counted = games.iter().copied().filter(|game| game.skill().is_some());
    let skill = counted.sum::<Choices>().skill();
    skill.map_or("none".into(), |skill| skill.number().to_string())
}

/// Over many draws of twenty of a player's games: the standard deviation of the skill of ten, and
/// how often in 100 it is said to have changed.
fn noise(games: &[Choices], rng: &mut SmallRng) -> (f64, f64) {
    const DRAWS: u32 = 1000;
    let mut games = games.to_vec();
    games.retain(|game| game.skill().is_some());
    let (mut sum, mut squares, mut changes) = (0.0, 0.0, 0.0);
    for _ in 0..DRAWS {
        if let Some(progress) = Progress::of(games.choose_multiple(rng, 20).copied()) {
            let skill = f64::from(progress.skill.number());
            sum += skill;
            squares += skill * skill;
            changes += f64::from(progress.changed_from.is_some());
        }
    }
    let [mean, square, share] = [sum, squares, changes].map(|sum| sum / f64::from(DRAWS));
    ((square - mean * mean).sqrt(), 100.0 * share)
}

fn table(rules: RuleSet, preview: Preview, deals: u64) {
    println!("\n## `{rules}`, {preview} shown, {deals} deals a level: skill (% won)\n");
    println!(
        "| player | easy | normal | tough | all | ± in ten games | false trends, % | real choices | with a skill, % |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let picked = |level: &Level| -> Vec<Position> {
        let pick = |seed| pick_deal(rules, *level, preview, seed).position();
        (FIRST_SEED..FIRST_SEED + deals).map(pick).collect()
    };
    let levels: Vec<Vec<Position>> = Level::ALL.iter().map(picked).collect();
    let mut times: Vec<Duration> = Vec::new();
    for player in Player::all(rules, preview) {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut all: Vec<Choices> = Vec::new();
        print!("| {player:?} |");
        for starts in &levels {
            let (mut games, mut wins) = (Vec::new(), 0);
            for start in starts {
                let (moves, is_won) = player.game(start, preview, &mut rng);
                let began = Instant::now();
                games.push(Choices::of(start, &moves, preview));
                times.push(began.elapsed());
                wins += u64::from(is_won);
            }
            print!(" {} ({}) |", skill(&games), 100 * wins / deals);
            all.extend(games);
        }
        let (deviation, trends) = noise(&all, &mut rng);
        let choices = all.iter().copied().sum::<Choices>().count as usize / all.len();
        let counted = 100 * all.iter().filter_map(|game| game.skill()).count() / all.len();
        let skill = skill(&all);
        println!(" {skill} | {deviation:.0} | {trends:.1} | {choices} | {counted} |");
    }
    times.sort_unstable();
    let [median, slow, slowest] = [50, 99, 100].map(|part| times[(times.len() - 1) * part / 100]);
    println!("\nOne game's skill: median {median:.0?}, 99 % {slow:.0?}, slowest {slowest:.0?}.");
}

fn main() {
    let runs_all = !RuleSet::ALL.iter().any(|rules| is_given(rules.name()));
    let mut previews = Preview::ALL.iter().copied();
    let preview = previews.find(|preview| is_given(&format!("shown-{preview}")));
    let deals = if is_given("quick") { 30 } else { 100 };
    for &rules in RuleSet::ALL {
        if has_decisions(rules) && (runs_all || is_given(rules.name())) {
            table(rules, preview.unwrap_or_default().under(rules), deals);
        }
    }
}
