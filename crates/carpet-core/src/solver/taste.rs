//! How good a move or a board looks to the searches with building. This can make a search slow, never wrong.
//!
//! The weights were found by a random climb that lowered the mean logarithm of the positions searched, on deals from
//! 1,000,000 up, which the benchmark does not use.

use super::building::{Board, CELLS};
use super::outlines::{Cells, Outlines, around, rank};
use crate::rules::{Building, Card, CardSet};

/// Each pair is for a move that leaves cards behind, then for one that turns a card.
struct Weights {
    home: [i32; 2],
    build: [i32; 2],
    /// What the move uncovers or turns can empty its cell, or lets a neighbour empty its own.
    next_goes: [i32; 2],
    next_takes: [i32; 2],
    uncovers_needed: i32,
    /// The card that is turned and the card that left are one rank apart.
    next_is_near: i32,
    /// The moved card, on its new pile, lets a neighbour empty its cell.
    opens: i32,
    /// The source, or the target, did so before the move.
    closes: [i32; 2],
    /// The target could empty its own cell; it was a single card.
    target_went: i32,
    target_single: i32,
    /// The target, or the moved card, could go home.
    needed: [i32; 2],
    /// For every four turns: that the target must now wait longer, and that the moved card has to wait.
    delay: i32,
    wait: [i32; 2],
    /// For every eight turns that the turned card has to wait, and each neighbour of its cell.
    clogs: i32,
    /// For every four ranks of a card that goes home.
    high_home: i32,
    /// A dive ends when its best move scores less.
    floor: i32,
    /// What a board is worth for each card home.
    worth_of_home: i32,
}

const TOP_CARD: Weights = Weights {
    home: [100, 106],
    build: [-146, 8],
    next_goes: [140, 149],
    next_takes: [160, 164],
    uncovers_needed: 37,
    next_is_near: 159,
    opens: 124,
    closes: [-11, -4],
    target_went: -49,
    target_single: -22,
    needed: [-29, -72],
    delay: -15,
    wait: [41, 0],
    clogs: -25,
    high_home: -47,
    floor: -145,
    worth_of_home: 17,
};

const RUNS: Weights = Weights {
    home: [-49, 111],
    build: [-192, 24],
    next_goes: [12, 188],
    next_takes: [106, 184],
    uncovers_needed: 50,
    next_is_near: 79,
    opens: 98,
    closes: [-34, -68],
    target_went: 67,
    target_single: -17,
    needed: [6, -61],
    delay: -27,
    wait: [2, 26],
    clogs: -37,
    high_home: -66,
    floor: -205,
    worth_of_home: 36,
};

pub(super) struct Taste<'a> {
    stock: &'a [Card],
    building: Building,
    weights: &'static Weights,
    /// For each card, how many cards must be turned before it and the lower ones of its suit are all in play.
    due: [u8; 64],
    neighbours: [Cells; CELLS],
}

impl<'a> Taste<'a> {
    pub(super) fn new(stock: &'a [Card], building: Building) -> Taste<'a> {
        let mut due = [0; 64];
        for (card, turned) in stock.iter().zip(1..) {
            due[CardSet::of(*card).0.trailing_zeros() as usize] = turned;
        }
        for bit in 4..52 {
            due[bit] = due[bit].max(due[bit - 4]);
        }
        let weights = if building == Building::Runs {
            &RUNS
        } else {
            &TOP_CARD
        };
        Taste {
            stock,
            building,
            weights,
            due,
            neighbours: std::array::from_fn(|cell| around(1 << cell)),
        }
    }

    pub(super) fn is_worth_diving(&self, score: i32) -> bool {
        score > self.weights.floor
    }

    /// What a move of this score adds to the worth of a board.
    pub(super) fn gain(&self, score: i32, goes_home: bool) -> i32 {
        score / 8 + self.weights.worth_of_home * i32::from(goes_home)
    }

    /// The score of moving `run` between two cells, or home if they are the same.
    pub(super) fn score(
        &self,
        board: &Board,
        outlines: &Outlines,
        from: usize,
        to: usize,
        run: CardSet,
    ) -> i32 {
        let weights = self.weights;
        let (pile, target) = (board.piles[from], board.piles[to]);
        let others = |cell: usize| self.neighbours[cell] & !(1 << from | 1 << to);
        let takes = |cell: usize, pile: CardSet| {
            i32::from(outlines.bottoms[(rank(pile) + 15) & 15] & others(cell) != 0)
        };
        let goes = |cell: usize, pile: CardSet| {
            let places = outlines.tops[(rank(pile.only_bottom()) + 1) & 15] & others(cell);
            i32::from((pile.movable(self.building) == pile) & (places != 0))
        };
        let waits = |pile: CardSet| {
            (i32::from(self.due[pile.0.trailing_zeros() as usize & 63]) - board.turned as i32)
                .clamp(0, 12)
        };
        let is_needed = |pile: CardSet| i32::from(pile.only_top().meets(board.home.needed()));

        let turns = pile == run;
        let kind = usize::from(turns);
        let next = if turns {
            CardSet::of(self.stock[board.turned])
        } else {
            pile - run
        };
        let at_source = weights.next_goes[kind] * goes(from, next)
            + weights.next_takes[kind] * takes(from, next)
            + weights.closes[0] * takes(from, pile)
            + if turns {
                weights.clogs * self.neighbours[from].count_ones() as i32 * waits(next) / 8
            } else {
                weights.uncovers_needed * is_needed(next)
            };
        if from == to {
            return at_source + weights.home[kind] + weights.high_home * rank(run) as i32 / 4;
        }
        at_source
            + weights.build[kind]
            + weights.wait[kind]
                * if turns {
                    waits(run)
                } else {
                    (waits(run) - waits(next)).max(0)
                }
                / 4
            + weights.next_is_near * i32::from(turns & (rank(next).abs_diff(rank(run)) == 1))
            + weights.opens * takes(to, run)
            + weights.closes[1] * takes(to, target)
            + weights.delay * (waits(run) - waits(target)).max(0) / 4
            + weights.target_went * goes(to, target)
            + weights.target_single * i32::from(target == target.only_top())
            + weights.needed[0] * is_needed(target)
            + weights.needed[1] * is_needed(run)
    }
}

/// How good a board looks among those that have turned as many cards: by its cards home, and by its single cards that
/// can leave their cells, now or after one more card.
pub(super) fn promise(board: &Board) -> i32 {
    let mut tops: [Cells; 16] = [0; 16];
    let mut singles: [Cells; 16] = [0; 16];
    let (mut top_cards, mut single_cards) = (CardSet::EMPTY, CardSet::EMPTY);
    for (cell, pile) in board.piles.iter().enumerate().take(CELLS) {
        let is_single = *pile == pile.only_top();
        tops[rank(*pile)] |= 1 << cell;
        singles[rank(*pile)] |= Cells::from(is_single) << cell;
        top_cards |= pile.only_top();
        single_cards |= if is_single { *pile } else { CardSet::EMPTY };
    }
    let near = tops.map(around);
    let below = |ranks: usize| {
        singles
            .iter()
            .zip(&near[ranks..])
            .fold(0, |cells, (singles, near)| cells | singles & near)
    };
    let can_go_home = board.home.after_taking(top_cards).0 & single_cards;
    let counts = [
        (40, board.home.total()),
        (16, single_cards.len()),
        (75, below(1).count_ones() as usize),
        (20, (below(1) & 0x0660).count_ones() as usize),
        (50, below(2).count_ones() as usize),
        (35, can_go_home.len()),
    ];
    counts
        .into_iter()
        .map(|(weight, count)| weight * count as i32)
        .sum()
}
