//! The coach's figures, on deals from 1 up, which it was not trained on.
//!
//! `cargo bench --bench coach -- [strength] [advice] [levels] [analysis] [verdicts] [RULE SET]… [full]`
//!
//! With no part named all run, and likewise for rule sets. `full` takes ten times the deals.

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::collections::BTreeMap;
use std::time::Instant;

use carpet_core::coach::{
    Choices, Fact, Level, Mark, Preview, Sight, advise, analyse, has_decisions, pick_deal,
};
use carpet_core::solver::casual_wins;
use carpet_core::{Deal, DealNumber, Move, Position, RuleSet, Status};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

/// A part of the benchmark: its name, what prints its table, and its number of deals.
type Part = (&'static str, fn(u32), u32);

const PARTS: [Part; 5] = [
    ("strength", strength, 1000),
    ("advice", advice, 1000),
    ("levels", levels, 11),
    ("analysis", analysis, 30),
    ("verdicts", verdicts, 30),
];

fn is_given(word: &str) -> bool {
    std::env::args().any(|argument| argument == word)
}

/// Each rule set with decisions that is asked for, with every preview that it can have.
fn games() -> impl Iterator<Item = (RuleSet, Preview)> {
    let runs_all = !RuleSet::ALL.iter().any(|rules| is_given(rules.name()));
    let is_wanted = move |rules: &RuleSet| runs_all || is_given(rules.name());
    let wanted = RuleSet::ALL.iter().copied().filter(is_wanted);
    wanted
        .flat_map(|rules| Preview::ALL.iter().map(move |preview| (rules, *preview)))
        .filter(|&(rules, preview)| has_decisions(rules) && preview.under(rules) == preview)
}

fn starts(rules: RuleSet, deals: u32) -> impl Iterator<Item = Position> {
    let numbers = (1..=deals).filter_map(DealNumber::new);
    numbers.map(move |number| Deal::numbered(rules, number).position())
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

/// Times in milliseconds.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1e3);
        result
    }

    fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort_by(f64::total_cmp);
        self.0[(self.0.len() - 1) * percent / 100]
    }
}

fn advice_wins(start: &Position, preview: Preview) -> bool {
    let mut position = start.clone();
    while !position.is_decided()
        && let Some(advice) = advise(&Sight::of(&position, preview))
    {
        assert_eq!(position.play(advice.play), Ok(()));
    }
    position.is_decided()
}

fn strength(deals: u32) {
    println!("| rule set | shown | casual, % | coach, % |");
    println!("|---|--:|--:|--:|");
    for (rules, preview) in games() {
        let share = |wins: fn(&Position, Preview) -> bool| {
            let won = starts(rules, deals).filter(|start| wins(start, preview));
            percent(won.count(), deals as usize)
        };
        println!(
            "| `{rules}` | {preview} | {:.1} | {:.1} |",
            share(|start, _| casual_wins(start, 1, 1) == 1),
            share(advice_wins),
        );
    }
}

/// The chances that were given within one fifth of the scale, and how they came out.
#[derive(Clone, Copy, Default)]
struct Fifth {
    given: usize,
    promised: f64,
    won: usize,
}

fn advice(deals: u32) {
    println!("Chance given → share won, in each fifth of the scale, and the ms of one advice:\n");
    println!("| rule set | shown | 0–20 | 20–40 | 40–60 | 60–80 | 80–100 | median | 99th |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (rules, preview) in games() {
        let mut fifths = [Fifth::default(); 5];
        let mut times = Times::default();
        for mut position in starts(rules, deals) {
            let mut chances = Vec::new();
            while !position.is_decided()
                && let Some(advice) = times.of(|| advise(&Sight::of(&position, preview)))
                && position.play(advice.play).is_ok()
            {
                chances.push(advice.chance.fraction());
            }
            for chance in chances {
                let fifth = &mut fifths[((chance * 5.0) as usize).min(4)];
                fifth.given += 1;
                fifth.promised += 100.0 * chance;
                fifth.won += usize::from(position.is_decided());
            }
        }
        print!("| `{rules}` | {preview} |");
        for fifth in fifths {
            let promised = fifth.promised / fifth.given as f64;
            print!(" {promised:.0} → {:.0} |", percent(fifth.won, fifth.given));
        }
        let (median, slow) = (times.percentile(50), times.percentile(99));
        println!(" {median:.2} | {slow:.1} |");
    }
}

fn levels(deals: u32) {
    const TRIES: usize = 20;
    println!("The casual player's wins in fresh tries, and the median time of a pick:\n");
    println!("| rule set | shown | easy | normal | tough | slowest pick, ms |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (rules, preview) in games() {
        print!("| `{rules}` | {preview} |");
        let mut slowest: f64 = 0.0;
        for &level in Level::ALL {
            let mut times = Times::default();
            let mut wins = 0;
            for seed in 0..u64::from(deals) {
                let deal = times.of(|| pick_deal(rules, level, preview, seed));
                wins += casual_wins(&deal.position(), TRIES, !seed);
            }
            let share = percent(wins, TRIES * deals as usize);
            print!(" {share:.1} %, {:.0} ms |", times.percentile(50));
            slowest = slowest.max(times.percentile(100));
        }
        println!(" {slowest:.0} |");
    }
}

/// A game by a player who makes a share of its moves at random, and else follows advice.
fn game(start: &Position, preview: Preview, at_random: f64, rng: &mut SmallRng) -> Vec<Move> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    while let Some(advice) = advise(&Sight::of(&position, preview)) {
        let play = match position.moves().choose(rng) {
            Some(&any) if rng.random_bool(at_random) => any,
            _ => advice.play,
        };
        moves.extend(position.play(play).map(|()| play));
    }
    moves
}

fn analysis(deals: u32) {
    println!(
        "Games in which 4 moves in 10 are made at random, what explains their mistakes, and the time of an analysis with its skill:\n"
    );
    println!(
        "| rule set | shown | mistakes | one card, % | moves in hand, % | any fact, % | median, ms | slowest |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (rules, preview) in games() {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut times = Times::default();
        let mut facts = Vec::new();
        for start in starts(rules, deals) {
            let moves = game(&start, preview, 0.4, &mut rng);
            let (judgements, _) = times.of(|| {
                let judgements = analyse(&start, &moves, preview).moves;
                (judgements, Choices::of(&start, &moves, preview))
            });
            let mistakes = judgements
                .iter()
                .filter(|one| one.mark == Some(Mark::Mistake));
            facts.extend(mistakes.map(|one| one.reasons.clone()));
        }
        let share = |is_it: fn(Fact) -> bool| {
            let explained = (facts.iter()).filter(|all| all.iter().any(|one| is_it(one.fact)));
            percent(explained.count(), facts.len())
        };
        println!(
            "| `{rules}` | {preview} | {} | {:.0} | {:.0} | {:.0} | {:.0} | {:.0} |",
            facts.len(),
            share(|fact| matches!(fact, Fact::GoesHome(_) | Fact::NextPlays(_))),
            share(|fact| fact == Fact::InHand),
            share(|_| true),
            times.percentile(50),
            times.percentile(100),
        );
    }
}

fn verdicts(deals: u32) {
    println!("The verdicts on lost games:\n");
    println!("| rule set | shown | moves at random, % | losses | of each kind |");
    println!("|---|--:|--:|--:|---|");
    for (rules, preview) in games() {
        for at_random in [1.0, 0.0] {
            let mut rng = SmallRng::seed_from_u64(1);
            let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
            for start in starts(rules, deals) {
                let moves = game(&start, preview, at_random, &mut rng);
                let mut end = start.clone();
                if moves.iter().all(|play| end.play(*play).is_ok()) && end.status() != Status::Won {
                    let verdict = analyse(&start, &moves, preview).verdict;
                    *kinds.entry(verdict.kind()).or_default() += 1;
                }
            }
            let (share, losses) = (100.0 * at_random, kinds.values().sum::<usize>());
            println!("| `{rules}` | {preview} | {share} | {losses} | {kinds:?} |");
        }
    }
}

fn main() {
    let runs_all = !PARTS.iter().any(|(name, ..)| is_given(name));
    let scale = if is_given("full") { 10 } else { 1 };
    for (name, run, deals) in PARTS {
        if runs_all || is_given(name) {
            println!("\n## {name}, {} deals a figure\n", deals * scale);
            run(deals * scale);
        }
    }
}
