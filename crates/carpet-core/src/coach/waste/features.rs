//! What the network is told about a board with a waste: each waste card, each suit, and some counts.

use super::{MOST_WASTE, WasteBoard};
use crate::coach::network::{DENSE, Feature, Inputs};
use crate::rules::{Card, CardSet, Suit};

const RANKS: usize = 13;
/// A card lies in the stock, in the grid, or in the waste at one of four depths.
const SPOTS: usize = 6;
/// Numbers of holes from -8 to 7.
const BALANCES: usize = 16;

const HEAD: Feature = DENSE.then(1);
const HEAD_BY_STAGE: Feature = HEAD.then(9);

const STOCK: Feature = HEAD_BY_STAGE.then(MOST_WASTE + 1);
const HOLES: Feature = STOCK.then(14);
const WASTE: Feature = HOLES.then(20);
const LOWEST_BALANCE: Feature = WASTE.then(BALANCES);
const LAST_BALANCE: Feature = LOWEST_BALANCE.then(BALANCES);
const NEEDED_IN_STOCK: Feature = LAST_BALANCE.then(5 * 4);

const DEPTH: Feature = NEEDED_IN_STOCK.then(14);
const HEIGHT: Feature = DEPTH.then(10);
const RANK: Feature = HEIGHT.then(RANKS);
const WAITS: Feature = RANK.then(6 * 4 * 3);
const FOLLOWERS: Feature = WAITS.then(6 * 3);
const LATER_IN_GRID: Feature = FOLLOWERS.then(8);
const BALANCE: Feature = LATER_IN_GRID.then(BALANCES);
const BALANCE_SO_FAR: Feature = BALANCE.then(BALANCES);

const SUIT_HOME: Feature = BALANCE_SO_FAR.then(RANKS + 1);
const SUIT_SPOT: Feature = SUIT_HOME.then(RANKS * SPOTS);
const SUIT_RELEASE: Feature = SUIT_SPOT.then(4 * SPOTS * 6);
const SUIT_HOLES: Feature = SUIT_RELEASE.then(8);
const SUIT_DIG: Feature = SUIT_HOLES.then(10);
const SUIT_GAIN: Feature = SUIT_DIG.then(10);

#[cfg(any(test, feature = "training"))]
pub(super) const ROWS: usize = SUIT_GAIN.end();

pub(super) fn describe(board: &WasteBoard) -> Inputs {
    let balances = balances(*board);
    let holes = board.holes().unsigned_abs();
    let needed_in_stock = (board.home.needed() & board.unseen).len();
    let lowest = balances.iter().copied().min().unwrap_or(board.holes());
    let last = balances.last().copied().unwrap_or(board.holes());

    let mut inputs = Inputs::new();
    inputs.add(HEAD, 0);
    inputs.add(HEAD_BY_STAGE, board.unseen.len() / 4);
    inputs.end_list();
    inputs.add(STOCK, board.unseen.len());
    inputs.add(HOLES, holes);
    inputs.add(WASTE, board.depth);
    inputs.add(LOWEST_BALANCE, balance_value(lowest));
    inputs.add(LAST_BALANCE, balance_value(last));
    inputs.add(NEEDED_IN_STOCK, needed_in_stock * 4 + holes.min(3));
    inputs.end_list();
    describe_waste(board, &balances, &mut inputs);
    for suit in Suit::ALL {
        describe_suit(board, suit, &mut inputs);
    }
    inputs
}

/// The holes that would be left after taking each waste card in turn, if they could be borrowed.
fn balances(mut board: WasteBoard) -> Vec<isize> {
    let depths = 0..board.depth;
    let take = |_| {
        board.take();
        board.holes()
    };
    depths.map(take).collect()
}

fn balance_value(holes: isize) -> usize {
    (holes + BALANCES as isize / 2).max(0) as usize
}

/// How many of the cards that go home straight after `card` are in the grid.
fn followers(board: &WasteBoard, card: Card) -> usize {
    let later = CardSet::onward(card).cards().skip(1);
    later
        .take_while(|card| board.reached.contains(*card))
        .count()
}

fn describe_waste(board: &WasteBoard, balances: &[isize], inputs: &mut Inputs) {
    let mut beneath: CardSet = board.waste().iter().copied().collect();
    let mut above = CardSet::EMPTY;
    let mut lowest = board.holes();
    for (depth, (&card, &balance)) in board.waste().iter().rev().zip(balances).enumerate() {
        let before = CardSet::before(card);
        let in_stock = (before & board.unseen).len().min(5);
        let in_waste = (before & beneath).len().min(3) * 3 + (before & above).len().min(2);
        let waits = (before & (board.unseen | beneath)).len().min(2);
        lowest = lowest.min(balance);
        inputs.add(DEPTH, depth);
        inputs.add(HEIGHT, board.depth - 1 - depth);
        inputs.add(RANK, usize::from(card.rank().number() - 1));
        inputs.add(WAITS, in_stock * 4 * 3 + in_waste);
        inputs.add(FOLLOWERS, followers(board, card).min(5) * 3 + waits);
        inputs.add(LATER_IN_GRID, (CardSet::onward(card) & board.reached).len());
        inputs.add(BALANCE, balance_value(balance));
        inputs.add(BALANCE_SO_FAR, balance_value(lowest));
        inputs.end_list();
        beneath = beneath - CardSet::of(card);
        above |= CardSet::of(card);
    }
}

fn describe_suit(board: &WasteBoard, suit: Suit, inputs: &mut Inputs) {
    inputs.add(SUIT_HOME, board.home.count(suit));
    inputs.add(SUIT_HOLES, board.holes().unsigned_abs());
    let mut missing = 0;
    let cards = CardSet::suit(suit) - board.home.0;
    for (place, card) in cards.cards().enumerate() {
        let spot = spot(board, card);
        inputs.add(SUIT_SPOT, place * SPOTS + spot);
        if !board.reached.contains(card) && missing < 4 {
            let followers = followers(board, card).min(5);
            inputs.add(SUIT_RELEASE, (missing * SPOTS + spot) * 6 + followers);
            missing += 1;
        }
    }
    // How far the waste could be dug, and for how many holes, if the suit's next card came now.
    if let Some(card) = (cards.only_top() & board.unseen).top() {
        let mut lucky = *board;
        lucky.reached |= CardSet::of(card);
        lucky.home = lucky.home.after_taking(lucky.reached);
        let mut most_holes = lucky.holes();
        while lucky.can_take() {
            lucky.take();
            most_holes = most_holes.max(lucky.holes());
        }
        inputs.add(SUIT_DIG, lucky.depth);
        inputs.add(SUIT_GAIN, most_holes.unsigned_abs());
    }
    inputs.end_list();
}

fn spot(board: &WasteBoard, card: Card) -> usize {
    if board.unseen.contains(card) {
        return 0;
    }
    if board.reached.contains(card) {
        return 1;
    }
    match board.waste().iter().rev().position(|other| *other == card) {
        Some(0..=1) => 2,
        Some(2..=3) => 3,
        Some(4..=6) => 4,
        _ => 5,
    }
}
