//! What the network is told about a board with building: each cell, each suit, and some counts.

use super::BuildingBoard;
use super::layout::{CELLS, Cells, NEIGHBOURS, one_rank_above};
use crate::coach::network::{DENSE, Feature, Inputs};
use crate::rules::{Card, CardSet, Suit};

const RANKS: usize = 13;
const PREVIEWS: usize = 3;
/// A corner, an edge or the middle.
const KINDS: usize = 3;
/// Differences of rank from -4 to 4.
const GAPS: usize = 9;
/// See [`Way::nearness`].
const NEARNESSES: usize = 4;
/// Cards between a card and home, from 0 to 8, by how many of them are in the stock, from 0 to 5.
const WAYS: usize = 9 * 6;
/// Shares of the unseen cards, in sixteenths.
const SHARES: usize = 10;
/// A cell that stays full, one that can be emptied, or the hole.
const PROSPECTS: usize = 3;
/// A card lies in the stock, alone, on top of a pile, inside one, or at its bottom.
const SPOTS: usize = 5;

const HEAD: Feature = DENSE.then(1);
const HEAD_BY_PREVIEW: Feature = HEAD.then(PREVIEWS);

const TURNS_LEFT: Feature = HEAD_BY_PREVIEW.then(37);
const STAGE_BY_PREVIEW: Feature = TURNS_LEFT.then(10 * PREVIEWS);
const EMPTIED_BY_PREVIEW: Feature = STAGE_BY_PREVIEW.then(10 * PREVIEWS);
const SHORTFALL: Feature = EMPTIED_BY_PREVIEW.then(12);
const CARDS_HOME: Feature = SHORTFALL.then(18);

const SIZE_BY_KIND: Feature = CARDS_HOME.then(6 * KINDS);
const PROSPECT_BY_PREVIEW: Feature = SIZE_BY_KIND.then(PROSPECTS * PREVIEWS);
const LEAVING: Feature = PROSPECT_BY_PREVIEW.then(SHARES * PROSPECTS);
const TAKING: Feature = LEAVING.then(SHARES * PROSPECTS);
const LEAVING_AND_TAKING: Feature = TAKING.then(SHARES);
const TOP_RANK: Feature = LEAVING_AND_TAKING.then(RANKS * 2);
const TOP_WAY: Feature = TOP_RANK.then(WAYS * 2);
const UNSEEN_ABOVE_AND_BELOW: Feature = TOP_WAY.then(5 * 5 * 2);
const BOTTOM_WAY: Feature = UNSEEN_ABOVE_AND_BELOW.then(WAYS);
const LONGEST_WAIT: Feature = BOTTOM_WAY.then(10);
const NEIGHBOUR: Feature = LONGEST_WAIT.then(GAPS * 2 * 2 * 2 * NEARNESSES);
const BESIDE_HOLE: Feature = NEIGHBOUR.then(KINDS);
const HOLE_NEIGHBOUR: Feature = BESIDE_HOLE.then(RANKS * 2);
const TARGET_DEPTH: Feature = HOLE_NEIGHBOUR.then(4 * NEARNESSES * 2);
const GUEST_DEPTH: Feature = TARGET_DEPTH.then(4 * 2);

const SUIT_HOME: Feature = GUEST_DEPTH.then(RANKS + 1);
const SUIT_SPOT: Feature = SUIT_HOME.then(RANKS * SPOTS);
const SUIT_RELEASE: Feature = SUIT_SPOT.then(5 * 5);

pub(super) const INPUTS: usize = SUIT_RELEASE.end();

/// A card's way home.
#[derive(Clone, Copy, Default)]
struct Way {
    /// The cards of its suit that must go first.
    before: u8,
    /// Those of them that are in the stock.
    waits: u8,
    /// Whether any of them is covered.
    is_blocked: bool,
}

impl Way {
    fn value(self) -> usize {
        usize::from(self.before.min(8) * 6 + self.waits.min(5))
    }

    /// 0 if the way is open, 1 if it lies all on the table, 2 if it lacks one card, 3 if more.
    fn nearness(self) -> usize {
        match self.waits {
            0 => usize::from(self.is_blocked),
            1 => 2,
            _ => 3,
        }
    }
}

/// What a cell's neighbours need to know of it. Ranks count from 0.
#[derive(Clone, Copy, Default)]
struct Pile {
    size: usize,
    top: usize,
    bottom: usize,
    nearness: usize,
    can_empty: bool,
}

impl Pile {
    fn single(self) -> usize {
        usize::from(self.size == 1)
    }
}

struct Survey<'a> {
    board: &'a BuildingBoard,
    /// For each card, by its place in a [`CardSet`].
    ways: [Way; 64],
    piles: [Pile; CELLS],
    inputs: Inputs,
}

/// `emptied` are the cells that can be emptied with no new card.
pub(super) fn describe(board: &BuildingBoard, emptied: Cells) -> Inputs {
    let mut survey = Survey {
        board,
        ways: [Way::default(); 64],
        piles: [Pile::default(); CELLS],
        inputs: Inputs::new(),
    };
    survey.whole(emptied.count_ones() as usize);
    survey.suits();
    for (cell, &cards) in board.layout.piles.iter().enumerate() {
        if let Some(top) = cards.top() {
            let size = cards.len();
            survey.piles[cell] = Pile {
                size,
                top: rank(top),
                bottom: rank(top) + size - 1,
                nearness: survey.way(cards).nearness(),
                can_empty: emptied >> cell & 1 == 1,
            };
        }
    }
    for cell in 0..CELLS {
        survey.cell(cell);
    }
    survey.inputs
}

fn rank(card: Card) -> usize {
    usize::from(card.rank().number() - 1)
}

fn kind(cell: usize) -> usize {
    NEIGHBOURS[cell].len() - 2
}

impl Survey<'_> {
    /// The way of the lowest of `cards`.
    fn way(&self, cards: CardSet) -> Way {
        self.ways[cards.0.trailing_zeros() as usize % 64]
    }

    fn whole(&mut self, emptied: usize) {
        let preview = self.board.preview as usize;
        let left = self.board.turns_left();
        let inputs = &mut self.inputs;
        inputs.add(HEAD, 0);
        inputs.add(HEAD_BY_PREVIEW, preview);
        inputs.end_list();
        inputs.add(TURNS_LEFT, left);
        inputs.add(STAGE_BY_PREVIEW, left / 4 * PREVIEWS + preview);
        inputs.add(EMPTIED_BY_PREVIEW, emptied.min(9) * PREVIEWS + preview);
        inputs.add(SHORTFALL, left.saturating_sub(emptied));
        inputs.add(CARDS_HOME, self.board.layout.home.total() / 2);
        inputs.end_list();
    }

    /// Describes each suit from its foundation up, and notes the way of each card.
    fn suits(&mut self) {
        let layout = &self.board.layout;
        let (mut on_table, mut tops, mut bottoms) =
            (CardSet::EMPTY, CardSet::EMPTY, CardSet::EMPTY);
        for &pile in &layout.piles {
            on_table |= pile;
            tops |= pile.only_top();
            bottoms |= pile.only_bottom();
        }
        for suit in Suit::ALL {
            self.inputs.add(SUIT_HOME, layout.home.count(suit));
            let mut way = Way::default();
            // The bottom cards that follow the latest card from the stock.
            let mut released = 0;
            for card in (CardSet::suit(suit) - layout.home.0).cards() {
                self.ways[CardSet::of(card).0.trailing_zeros() as usize] = way;
                let spot = match (tops.contains(card), bottoms.contains(card)) {
                    (true, true) => 1,
                    (true, false) => 2,
                    (false, true) => 4,
                    (false, false) => 3 * usize::from(on_table.contains(card)),
                };
                self.inputs
                    .add(SUIT_SPOT, usize::from(way.before) * SPOTS + spot);
                if spot == 0 {
                    self.release(way.waits, std::mem::take(&mut released));
                }
                released += usize::from(bottoms.contains(card));
                way.before += 1;
                way.waits += u8::from(spot == 0);
                way.is_blocked |= spot > 2;
            }
            self.release(way.waits, released);
            self.inputs.end_list();
        }
    }

    fn release(&mut self, waits: u8, bottoms: usize) {
        if waits < 5 {
            self.inputs
                .add(SUIT_RELEASE, usize::from(waits) * 5 + bottoms.min(4));
        }
    }

    fn cell(&mut self, cell: usize) {
        let pile = self.piles[cell];
        self.inputs
            .add(SIZE_BY_KIND, pile.size.min(5) * KINDS + kind(cell));
        self.prospect(cell);
        if pile.size == 0 {
            for &other in NEIGHBOURS[cell] {
                let other = self.piles[other];
                self.inputs
                    .add(HOLE_NEIGHBOUR, other.top * 2 + other.single());
            }
        } else {
            self.cards(cell);
            for &other in NEIGHBOURS[cell] {
                self.neighbour(pile, other);
            }
        }
        self.inputs.end_list();
    }

    /// How well the unseen cards would do in this cell.
    fn prospect(&mut self, cell: usize) {
        let pile = self.piles[cell];
        let prospect = if pile.size == 0 {
            2
        } else {
            pile.can_empty.into()
        };
        let preview = self.board.preview as usize;
        self.inputs
            .add(PROSPECT_BY_PREVIEW, prospect * PREVIEWS + preview);
        if prospect == 0 && pile.nearness == 3 && pile.size > 1 {
            return;
        }
        let layout = &self.board.layout;
        let stock = self.stock();
        let share = |cards: CardSet| {
            let sixteenths =
                ((cards & stock).len() as u32 * 16).div_ceil(stock.len().max(1) as u32);
            (sixteenths as usize).min(SHARES - 1)
        };
        let (building, taking) = layout.fitting(cell);
        let leaving = building | layout.home.needed();
        self.inputs
            .add(LEAVING, share(leaving) * PROSPECTS + prospect);
        self.inputs
            .add(TAKING, share(taking - leaving) * PROSPECTS + prospect);
        if prospect > 0 {
            self.inputs.add(LEAVING_AND_TAKING, share(leaving & taking));
        }
    }

    fn stock(&self) -> CardSet {
        self.board.unseen | self.board.shown.iter().flatten().copied().collect()
    }

    fn cards(&mut self, cell: usize) {
        let pile = self.piles[cell];
        let cards = self.board.layout.piles[cell];
        let stock = self.stock();
        let above = (one_rank_above(cards.only_bottom()) & stock).len();
        let below = (cards.takes() & stock).len();
        self.inputs.add(TOP_RANK, pile.top * 2 + pile.single());
        self.inputs
            .add(TOP_WAY, self.way(cards).value() * 2 + pile.single());
        self.inputs.add(
            UNSEEN_ABOVE_AND_BELOW,
            (above * 5 + below) * 2 + pile.single(),
        );
        if pile.size > 1 {
            let waits = cards.cards().map(|card| self.way(CardSet::of(card)).waits);
            let longest = waits.max().unwrap_or(0);
            self.inputs.add(LONGEST_WAIT, longest.into());
            self.inputs
                .add(BOTTOM_WAY, self.way(cards.only_bottom()).value());
        }
    }

    fn neighbour(&mut self, pile: Pile, cell: usize) {
        let other = self.piles[cell];
        if other.size == 0 {
            self.inputs.add(BESIDE_HOLE, kind(cell));
            return;
        }
        let gap = (other.top + GAPS / 2)
            .saturating_sub(pile.top)
            .min(GAPS - 1);
        let shape =
            ((gap * 2 + pile.single()) * 2 + other.single()) * 2 + usize::from(other.can_empty);
        self.inputs
            .add(NEIGHBOUR, shape * NEARNESSES + other.nearness);
        if pile.size + other.size == 2 {
            return;
        }
        // How deep the neighbour holds a card that this pile's bottom card could go onto.
        if (other.top..=other.bottom).contains(&(pile.bottom + 1)) {
            let depth = (pile.bottom + 1 - other.top).min(3);
            self.inputs.add(
                TARGET_DEPTH,
                (depth * NEARNESSES + other.nearness) * 2 + pile.single(),
            );
        }
        // How deep this pile holds a card that the neighbour's bottom card could go onto.
        if (pile.top..=pile.bottom).contains(&(other.bottom + 1)) {
            let depth = (other.bottom + 1 - pile.top).min(3);
            self.inputs.add(GUEST_DEPTH, depth * 2 + other.single());
        }
    }
}
