//! A game in a word: whether it earns praise, and what is to blame for a loss.

use super::judgement::{NOTABLE_LUCK, SLIP, cost_of};
use super::player::Best;
use super::{Analysis, Chance, Fortune, Judgement, Mark, Sight, Swing, has_decisions};
use crate::rules::{Position, Status};
use crate::search::pause;

/// Praise needs so many real choices made well.
const REAL_CHOICES: usize = 2;
/// A game that is praised gave away, in all, at most one part in so many of its best chance.
const PARTS: i32 = 5;
/// A game that once showed this chance, in percent, did not have long odds.
const EVEN: u8 = 50;

/// A game in a word. One that is *played well* has no mistake, gave away little of the chance that
/// it had, and holds real choices that were made well. A place is one in [`Analysis::moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Won and played well, with no move marked.
    Flawless,
    /// Won and played well, with slips.
    Sound,
    /// Won with no mistake, but with too few real choices or too many costs to be praised.
    Won,
    /// Won in spite of a mistake.
    Recovered {
        /// The place of the costliest move.
        worst: usize,
    },
    /// A dead end, though played well.
    Unlucky,
    /// A dead end after a marked move that was never made good.
    Costly {
        /// The place of the move that did the most lasting harm.
        worst: usize,
    },
    /// A dead end for which no one move is to blame, but many costs that add up.
    Frittered,
    /// A dead end in which bad luck mattered more than the moves.
    BadLuck {
        /// The place of the move that revealed the worst card.
        worst: usize,
    },
    /// A dead end in a game that never had an even chance, with no one card to blame.
    LongOdds,
    /// Neither won nor at a dead end.
    Unfinished,
    /// The rule set has no wrong move.
    NoChoices,
}

impl Verdict {
    /// The name in JSON: `played-well`, `won`, `mistake`, `frittered`, `bad-luck`, `long-odds`,
    /// `unfinished` or `no-choices`.
    pub const fn kind(self) -> &'static str {
        match self {
            Verdict::Flawless | Verdict::Sound | Verdict::Unlucky => "played-well",
            Verdict::Won => "won",
            Verdict::Recovered { .. } | Verdict::Costly { .. } => "mistake",
            Verdict::Frittered => "frittered",
            Verdict::BadLuck { .. } => "bad-luck",
            Verdict::LongOdds => "long-odds",
            Verdict::Unfinished => "unfinished",
            Verdict::NoChoices => "no-choices",
        }
    }

    /// The number, from 1, of the move that it names.
    pub const fn move_number(self) -> Option<usize> {
        match self {
            Verdict::Recovered { worst }
            | Verdict::Costly { worst }
            | Verdict::BadLuck { worst } => Some(worst + 1),
            _ => None,
        }
    }

    /// The verdict on the moves of `analysis`, which led to `end`.
    pub(super) async fn of(analysis: &Analysis, end: &Position, unmarked: &[Unmarked]) -> Verdict {
        let status = end.status();
        if !has_decisions(end.rules()) {
            return Verdict::NoChoices;
        }
        if status == Status::Playing {
            return Verdict::Unfinished;
        }
        let worst = analysis.costliest(Mark::Mistake);
        let is_played_well = worst.is_none() && earns_praise(analysis, unmarked).await;
        match (status, worst) {
            (Status::Won, Some(worst)) => Verdict::Recovered { worst },
            (Status::Won, None) if !is_played_well => Verdict::Won,
            (Status::Won, None) if analysis.slips() > 0 => Verdict::Sound,
            (Status::Won, None) => Verdict::Flawless,
            _ if is_played_well => Verdict::Unlucky,
            _ => blame(analysis),
        }
    }
}

/// A step forward that was not marked.
pub(super) struct Unmarked {
    pub(super) sight: Sight,
    pub(super) best: Best,
    pub(super) cost: Chance,
}

/// Whether little was given away, and enough choices were real. Here a choice is real if another
/// move would have cost a slip more, or in a game of poor chances all that it may give away.
async fn earns_praise(analysis: &Analysis, choices: &[Unmarked]) -> bool {
    let allowed = best_chance(analysis).part(PARTS);
    let given_away: Swing = analysis.moves.iter().map(|one| one.cost.into()).sum();
    if given_away >= allowed.into() {
        return false;
    }
    let mut real = 0;
    for choice in choices {
        for other in choice.sight.position().steps() {
            let cost = cost_of(&choice.sight, other, choice.best);
            if cost.less(choice.cost) >= allowed.min(SLIP) {
                real += 1;
                break;
            }
            pause().await;
        }
        if real == REAL_CHOICES {
            return true;
        }
    }
    false
}

fn best_chance(analysis: &Analysis) -> Chance {
    let chances = analysis.moves.iter().map(|judged| judged.chance);
    chances.fold(analysis.last_chance, Chance::max)
}

/// What one move of a lost game took from the chance for good: the part of each fall that no later
/// rise made up.
struct Harm {
    place: usize,
    by_move: Chance,
    by_card: Chance,
}

/// The harm of each move of a lost game, the last move first.
fn harms(moves: &[Judgement]) -> Vec<Harm> {
    let mut best = Chance::ZERO;
    let mut harms = Vec::with_capacity(moves.len());
    for (place, judged) in moves.iter().enumerate().rev() {
        harms.push(Harm {
            place,
            by_move: judged.chance.less(best.max(judged.left())),
            by_card: match judged.revealed {
                Some(_) => judged.left().less(best),
                None => Chance::ZERO,
            },
        });
        best = best.max(judged.chance);
    }
    harms
}

/// The place of the move whose card did a lost game the most harm, if any did harm.
pub(super) fn worst_card(moves: &[Judgement]) -> Option<usize> {
    let worst = harms(moves).into_iter().max_by_key(|harm| harm.by_card)?;
    (worst.by_card > Chance::ZERO).then_some(worst.place)
}

/// Whether the marked moves together cost more than the marked bad luck.
fn marks_outweigh_bad_luck(moves: &[Judgement]) -> bool {
    let marked = moves.iter().filter(|judged| judged.mark.is_some());
    let unlucky = (moves.iter()).filter(|judged| judged.fortune() == Some(Fortune::Bad));
    let costs: Swing = marked.map(|judged| judged.cost.into()).sum();
    costs + unlucky.map(|judged| judged.luck).sum() > Swing::ZERO
}

/// The verdict on a lost game that earns no praise.
fn blame(analysis: &Analysis) -> Verdict {
    let moves = &analysis.moves;
    let harms = harms(moves);
    let Some(card) = harms.iter().max_by_key(|harm| harm.by_card) else {
        return Verdict::LongOdds;
    };
    let by_moves: Swing = harms.iter().map(|harm| harm.by_move.into()).sum();
    let by_cards: Swing = harms.iter().map(|harm| harm.by_card.into()).sum();
    let moves_did_more = by_moves > by_cards || marks_outweigh_bad_luck(moves);
    // A move was made good if the game later won back more than half of what it cost.
    let is_to_blame = |harm: &&Harm| harm.by_move >= SLIP.max(moves[harm.place].cost.part(2));
    let fault = (harms.iter().filter(is_to_blame)).max_by_key(|harm| harm.by_move);
    let had_a_chance = best_chance(analysis).percent() >= EVEN;
    match fault {
        Some(fault) if moves_did_more => Verdict::Costly { worst: fault.place },
        _ if moves_did_more => Verdict::Frittered,
        _ if had_a_chance || card.by_card >= NOTABLE_LUCK => Verdict::BadLuck { worst: card.place },
        _ => Verdict::LongOdds,
    }
}
