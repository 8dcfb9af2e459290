//! How good a move or a board looks, by the [`Weights`].

use super::board::Board;
use super::ranks::{CellsByRank, RANKS, RankMap, top_rank};
use super::weights::{BoardWeights, Weights};
use crate::rules::square::{CELLS, CENTRE, Cells, NEIGHBOURS, around};
use crate::rules::{Building, Card, CardSet, Suit};

/// A longer wait than this many turned cards counts as no worse.
const LONGEST_WAIT: i32 = 12;

/// A board keeps one part in this many of the score of each move that led to it.
const SCORE_PER_WORTH: i32 = 8;

/// A place for each bit of a [`CardSet`].
const CARD_BITS: usize = u64::BITS as usize;

/// Scores the moves of a dive.
pub(super) struct Scorer<'a> {
    stock: &'a [Card],
    building: Building,
    weights: &'a Weights,
    /// For each card, how many must be turned before it and the lower ones of its suit are in play.
    due: [u8; CARD_BITS],
}

/// The place of a pile's top card in a table of cards.
fn top_bit(pile: CardSet) -> usize {
    pile.0.trailing_zeros() as usize % CARD_BITS
}

impl<'a> Scorer<'a> {
    pub(super) fn new(stock: &'a [Card], building: Building, weights: &'a Weights) -> Scorer<'a> {
        let mut due = [0; CARD_BITS];
        for (card, turned) in stock.iter().zip(1..) {
            due[top_bit(CardSet::of(*card))] = turned;
        }
        let one_rank = Suit::ALL.len();
        for bit in one_rank..CardSet::PACK.len() {
            due[bit] = due[bit].max(due[bit - one_rank]);
        }
        Scorer {
            stock,
            building,
            weights,
            due,
        }
    }

    pub(super) fn is_worth_diving(&self, score: i32) -> bool {
        score > self.weights.dive_floor
    }

    /// What a move of this score adds to the worth of a board.
    pub(super) fn gain(&self, score: i32, goes_home: bool) -> i32 {
        score / SCORE_PER_WORTH + self.weights.worth_of_home * i32::from(goes_home)
    }

    /// The score of moving `run` between two cells, or home if they are the same.
    pub(super) fn score(
        &self,
        board: &Board,
        ranks: &RankMap,
        from: usize,
        to: usize,
        run: CardSet,
    ) -> i32 {
        let weights = self.weights;
        let (source, target) = (board.piles[from], board.piles[to]);
        let bystanders = |cell: usize| NEIGHBOURS[cell] & !(1 << from | 1 << to);
        let frees =
            |cell: usize, pile: CardSet| i32::from(ranks.fitting_on(pile) & bystanders(cell) != 0);
        let can_leave = |cell: usize, pile: CardSet| {
            let has_place = ranks.taking(pile) & bystanders(cell) != 0;
            i32::from((pile.movable(self.building) == pile) & has_place)
        };
        let wait = |pile: CardSet| {
            (i32::from(self.due[top_bit(pile)]) - board.turned as i32).clamp(0, LONGEST_WAIT)
        };
        let is_needed = |pile: CardSet| i32::from(pile.only_top().meets(board.home.needed()));

        let turns = source == run;
        let (kind, rest) = if turns {
            (&weights.turning, CardSet::of(self.stock[board.turned]))
        } else {
            (&weights.uncovering, source - run)
        };
        let new_top = if turns {
            weights.turned_card_waits * NEIGHBOURS[from].count_ones() as i32 * wait(rest) / 8
        } else {
            weights.uncovers_needed * is_needed(rest)
        };
        let at_source = new_top
            + kind.rest_can_leave * can_leave(from, rest)
            + kind.rest_frees * frees(from, rest)
            + weights.source_freed * frees(from, source);
        if from == to {
            return at_source + kind.home + weights.rank_sent_home * top_rank(run) as i32 / 4;
        }

        let uncovered_wait = if turns { 0 } else { wait(rest) };
        let turns_near_rank = turns & (top_rank(rest).abs_diff(top_rank(run)) == 1);
        at_source
            + kind.build
            + kind.moved_card_waits * (wait(run) - uncovered_wait).max(0) / 4
            + weights.turns_near_rank * i32::from(turns_near_rank)
            + weights.moved_card_frees * frees(to, run)
            + weights.moved_card_needed * is_needed(run)
            + weights.target_freed * frees(to, target)
            + weights.target_delayed * (wait(run) - wait(target)).max(0) / 4
            + weights.target_could_leave * can_leave(to, target)
            + weights.target_single * i32::from(target == target.only_top())
            + weights.target_needed * is_needed(target)
    }
}

/// How good a board looks to the thorough search, among those that have turned as many cards.
pub(super) fn promise(board: &Board, weights: &BoardWeights) -> i32 {
    let mut tops: CellsByRank = [0; RANKS];
    let mut singles: CellsByRank = [0; RANKS];
    let (mut top_cards, mut single_cards) = (CardSet::EMPTY, CardSet::EMPTY);
    for (cell, pile) in board.piles.iter().enumerate().take(CELLS) {
        let is_single = *pile == pile.only_top();
        tops[top_rank(*pile)] |= 1 << cell;
        singles[top_rank(*pile)] |= Cells::from(is_single) << cell;
        top_cards |= pile.only_top();
        single_cards |= if is_single { *pile } else { CardSet::EMPTY };
    }
    let near = tops.map(around);
    // The single cards that lie next to a card `gap` ranks higher.
    let singles_below = |gap: usize| {
        singles
            .iter()
            .zip(&near[gap..])
            .fold(0, |cells, (singles, near)| cells | singles & near)
    };
    let count = |cells: Cells| cells.count_ones() as i32;
    let can_go_home = board.home.after_taking(top_cards).0 & single_cards;
    weights.card_home * board.home.total() as i32
        + weights.single_card * single_cards.len() as i32
        + weights.single_can_leave * count(singles_below(1))
        + weights.single_can_leave_centre * count(singles_below(1) & CENTRE)
        + weights.single_can_nearly_leave * count(singles_below(2))
        + weights.single_can_go_home * can_go_home.len() as i32
}
