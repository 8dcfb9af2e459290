//! The numbers by which the searches with building choose what to try first. They can make a search
//! slow, never wrong. Other numbers would find other wins, and so give other hints.
//!
//! They were found by a random climb that lowered the mean logarithm of the positions searched, on
//! deals from 1,000,000 up, which the benchmark does not use. `examples/tune.rs` runs such a climb.

use crate::rules::Building;

/// A pile *can leave* if it can be built whole on a neighbour, which empties its cell. It *frees* a
/// neighbour that can be built whole on it. A card *waits* for as many turned cards as must come
/// before it can go home.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Weights {
    /// For a move that leaves cards in its cell.
    pub(super) uncovering: KindWeights,
    /// For a move that empties its cell, and so turns a card.
    pub(super) turning: KindWeights,
    /// The card that is uncovered can go home.
    pub(super) uncovers_needed: i32,
    /// The card that is turned and the card that left are one rank apart.
    pub(super) turns_near_rank: i32,
    /// For every eight cards that the turned card waits for, times the neighbours of its cell.
    pub(super) turned_card_waits: i32,
    /// The moved card, on its new pile, frees a neighbour.
    pub(super) moved_card_frees: i32,
    /// The moved card could have gone home.
    pub(super) moved_card_needed: i32,
    /// The source freed a neighbour before the move.
    pub(super) source_freed: i32,
    /// The target freed a neighbour before the move.
    pub(super) target_freed: i32,
    pub(super) target_could_leave: i32,
    pub(super) target_single: i32,
    /// The target's top card could have gone home.
    pub(super) target_needed: i32,
    /// For every four cards that the target must now wait longer.
    pub(super) target_delayed: i32,
    /// For every four ranks of a card that goes home.
    pub(super) rank_sent_home: i32,
    /// A dive ends when its best move scores no more.
    pub(super) dive_floor: i32,
    /// What each card sent home adds to the worth of a dive's board.
    pub(super) worth_of_home: i32,
    pub(super) board: BoardWeights,
}

/// The weights that differ between the two kinds of move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct KindWeights {
    pub(super) home: i32,
    pub(super) build: i32,
    /// What the source holds after the move can leave.
    pub(super) rest_can_leave: i32,
    /// What the source holds after the move frees a neighbour.
    pub(super) rest_frees: i32,
    /// For every four cards that the moved card waits longer than what it uncovers.
    pub(super) moved_card_waits: i32,
}

/// What the thorough search counts on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct BoardWeights {
    pub(super) card_home: i32,
    pub(super) single_card: i32,
    pub(super) single_can_leave: i32,
    /// Extra, for such a card in one of the four middle cells.
    pub(super) single_can_leave_centre: i32,
    /// A single card lies next to one that is two ranks higher.
    pub(super) single_can_nearly_leave: i32,
    pub(super) single_can_go_home: i32,
}

impl Weights {
    pub(super) fn tuned_for(building: Building) -> &'static Weights {
        match building {
            Building::TopCard => &TOP_CARD,
            Building::Runs => &RUNS,
        }
    }
}

const BOARD: BoardWeights = BoardWeights {
    card_home: 40,
    single_card: 16,
    single_can_leave: 75,
    single_can_leave_centre: 20,
    single_can_nearly_leave: 50,
    single_can_go_home: 35,
};

const TOP_CARD: Weights = Weights {
    uncovering: KindWeights {
        home: 100,
        build: -146,
        rest_can_leave: 140,
        rest_frees: 160,
        moved_card_waits: 41,
    },
    turning: KindWeights {
        home: 106,
        build: 8,
        rest_can_leave: 149,
        rest_frees: 164,
        moved_card_waits: 0,
    },
    uncovers_needed: 37,
    turns_near_rank: 159,
    turned_card_waits: -25,
    moved_card_frees: 124,
    moved_card_needed: -72,
    source_freed: -11,
    target_freed: -4,
    target_could_leave: -49,
    target_single: -22,
    target_needed: -29,
    target_delayed: -15,
    rank_sent_home: -47,
    dive_floor: -145,
    worth_of_home: 17,
    board: BOARD,
};

const RUNS: Weights = Weights {
    uncovering: KindWeights {
        home: -49,
        build: -192,
        rest_can_leave: 12,
        rest_frees: 106,
        moved_card_waits: 2,
    },
    turning: KindWeights {
        home: 111,
        build: 24,
        rest_can_leave: 188,
        rest_frees: 184,
        moved_card_waits: 26,
    },
    uncovers_needed: 50,
    turns_near_rank: 79,
    turned_card_waits: -37,
    moved_card_frees: 98,
    moved_card_needed: -61,
    source_freed: -34,
    target_freed: -68,
    target_could_leave: 67,
    target_single: -17,
    target_needed: 6,
    target_delayed: -27,
    rank_sent_home: -66,
    dive_floor: -205,
    worth_of_home: 36,
    board: BOARD,
};
