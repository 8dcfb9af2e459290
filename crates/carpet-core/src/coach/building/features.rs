//! What the network is told about a board with building: each cell, each suit, and some counts.

use super::BuildingBoard;
use super::layout::{Layout, beside_each};
use crate::coach::network::{DENSE, Feature, Inputs};
use crate::rules::square::{CELLS, Cells, NEIGHBOURS, each};
use crate::rules::{Building, CardSet, Foundations, Suit};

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
const SHARES: usize = 14;
/// A cell stays full, can be emptied, can be emptied by one move, or is the hole.
const PROSPECTS: usize = 4;
/// A card lies in the stock, on top of a pile, alone, inside a pile, or at its bottom.
const SPOTS: usize = 5;

const HEAD: Feature = DENSE.then(1);
const HEAD_BY_PREVIEW: Feature = HEAD.then(PREVIEWS);

const TURNS_LEFT: Feature = HEAD_BY_PREVIEW.then(37);
const STAGE_BY_PREVIEW: Feature = TURNS_LEFT.then(10 * PREVIEWS);
const EMPTIED_BY_PREVIEW: Feature = STAGE_BY_PREVIEW.then(10 * PREVIEWS);
const SHORTFALL: Feature = EMPTIED_BY_PREVIEW.then(12);
const CARDS_HOME: Feature = SHORTFALL.then(18);

const READY: Feature = CARDS_HOME.then(6 * 2);
const LEAVING_ANYWHERE: Feature = READY.then(SHARES * 2);
const FITTING_ANYWHERE: Feature = LEAVING_ANYWHERE.then(SHARES * 2);
const BOTH_ANYWHERE: Feature = FITTING_ANYWHERE.then(SHARES * 2);
const FITTING_LATER: Feature = BOTH_ANYWHERE.then(SHARES * 2);

const SIZE_BY_KIND: Feature = FITTING_LATER.then(6 * KINDS);
const PROSPECT_BY_PREVIEW: Feature = SIZE_BY_KIND.then(PROSPECTS * PREVIEWS);
const LEAVING: Feature = PROSPECT_BY_PREVIEW.then(SHARES * PROSPECTS);
const TAKING: Feature = LEAVING.then(SHARES * PROSPECTS);
const LEAVING_AND_TAKING: Feature = TAKING.then(SHARES);
const CLEARED_SIZE: Feature = LEAVING_AND_TAKING.then(4 * 3 * 5);
const CLEARED_LEAVING: Feature = CLEARED_SIZE.then(SHARES);
const TOP_RANK: Feature = CLEARED_LEAVING.then(RANKS * 2);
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
const SUIT_GAIN: Feature = SUIT_HOME.then(6 * 2);
const SUIT_SPOT: Feature = SUIT_GAIN.then(RANKS * SPOTS);
const SUIT_RELEASE: Feature = SUIT_SPOT.then(5 * 5);

#[cfg(any(test, feature = "training"))]
pub(super) const ROWS: usize = SUIT_RELEASE.end();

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
        usize::from(self.waits.min(2) + u8::from(self.is_blocked | (self.waits > 0)))
    }
}

/// What a cell's neighbours need to know of it. Ranks count from 0.
#[derive(Clone, Copy, Default)]
struct Pile {
    size: usize,
    top: usize,
    bottom: usize,
    single: usize,
    nearness: usize,
    can_empty: usize,
}

/// The cards that would do well alone in a cell, once it is emptied.
#[derive(Clone, Copy, Default)]
struct Opening {
    /// Those that could move on.
    leaving: CardSet,
    /// Those that could take a neighbour's whole pile.
    taking: CardSet,
    /// Whether one move empties the cell.
    is_ready: bool,
}

fn openings(layout: &Layout) -> [Opening; CELLS] {
    let needed = layout.home.needed();
    let taken = layout.taken();
    let taken_after_a_shuttle = beside_each(&layout.loose(&taken).map(CardSet::whole_ranks));
    let taking = beside_each(&std::array::from_fn(|cell| layout.base(cell).one_higher()));
    std::array::from_fn(|cell| {
        let (pile, base) = (layout.piles[cell], layout.base(cell));
        let mut opening = Opening {
            leaving: taken[cell] | needed,
            taking: taking[cell],
            is_ready: true,
        };
        if base == pile && needed.meets(pile) {
            opening.leaving |= CardSet(pile.0 << 4);
        } else if base.meets(taken[cell]) {
            // The pile will lie on its neighbour, which then takes other cards.
            let above = base.one_higher();
            opening.leaving = (taken[cell] - above.takes()) | pile.takes() | needed;
            if layout.building == Building::TopCard {
                opening.taking = opening.taking - above.only_top().one_higher();
            }
        } else {
            opening.is_ready = false;
        }
        opening.leaving |= taken_after_a_shuttle[cell] - base.whole_ranks();
        opening
    })
}

struct Reading<'a> {
    board: &'a BuildingBoard,
    stock: CardSet,
    /// What one card adds to a share of the stock, in 256ths of a sixteenth.
    share_of_one: usize,
    /// For each card, by its bit in a [`CardSet`].
    ways: [Way; 65],
    piles: [Pile; CELLS],
}

pub(super) fn describe(board: &BuildingBoard, cleared: &Layout, emptied: Cells) -> Inputs {
    let layout = &board.layout;
    let stock = board.unseen | board.shown();
    let mut reading = Reading {
        board,
        stock,
        share_of_one: 16 * 256 / stock.len().max(1),
        ways: [Way::default(); 65],
        piles: [Pile::default(); CELLS],
    };
    let mut inputs = Inputs::new();
    let openings = openings(layout);
    reading.whole(emptied.count_ones() as usize, &mut inputs);
    reading.choice_of_cells(emptied, &openings, &mut inputs);
    inputs.end_list();
    reading.suits(cleared.home, &mut inputs);
    for (cell, &cards) in layout.piles.iter().enumerate() {
        let (size, top) = (cards.len(), lowest_bit(cards) / 4);
        reading.piles[cell] = Pile {
            size,
            top,
            bottom: top + size - 1,
            single: usize::from(size == 1),
            nearness: reading.way(cards).nearness(),
            can_empty: usize::from(emptied >> cell & 1),
        };
    }
    let taken_later = cleared.taken();
    for (cell, &opening) in openings.iter().enumerate() {
        reading.prospect(cell, opening, &mut inputs);
        reading.once_cleared(cell, cleared, taken_later[cell], &mut inputs);
        if layout.piles[cell].is_empty() {
            reading.hole(cell, &mut inputs);
        } else {
            reading.cards(cell, &mut inputs);
            reading.neighbours(cell, &mut inputs);
        }
        inputs.end_list();
    }
    inputs
}

/// The bit of the lowest of `cards`, or 64 if there is none.
fn lowest_bit(cards: CardSet) -> usize {
    cards.0.trailing_zeros() as usize
}

fn kind(cell: usize) -> usize {
    NEIGHBOURS[cell].count_ones() as usize - 2
}

impl Reading<'_> {
    /// The way of the lowest of `cards`.
    fn way(&self, cards: CardSet) -> Way {
        self.ways[lowest_bit(cards)]
    }

    fn share(&self, cards: CardSet) -> usize {
        let share = (cards & self.stock).len() * self.share_of_one;
        share.div_ceil(256).min(SHARES - 1)
    }

    fn whole(&self, emptied: usize, inputs: &mut Inputs) {
        let preview = self.board.preview as usize;
        let left = self.board.turns_left();
        inputs.add(HEAD, 0);
        inputs.add(HEAD_BY_PREVIEW, preview);
        inputs.end_list();
        inputs.add(TURNS_LEFT, left);
        inputs.add(STAGE_BY_PREVIEW, left / 4 * PREVIEWS + preview);
        inputs.add(EMPTIED_BY_PREVIEW, emptied.min(9) * PREVIEWS + preview);
        inputs.add(SHORTFALL, left.saturating_sub(emptied));
        inputs.add(CARDS_HOME, self.board.layout.home.total() / 2);
    }

    /// How well the stock's cards would do in the best of the cells that can be `emptied`.
    fn choice_of_cells(&self, emptied: Cells, openings: &[Opening; CELLS], inputs: &mut Inputs) {
        let [mut leaving, mut fitting, mut both, mut later] = [CardSet::EMPTY; 4];
        let mut ready = 0;
        for opening in each(emptied).map(|cell| openings[cell]) {
            later |= opening.leaving | opening.taking;
            if opening.is_ready {
                ready += 1;
                leaving |= opening.leaving;
                fitting |= opening.leaving | opening.taking;
                both |= opening.leaving & opening.taking;
            }
        }
        let blind = usize::from(self.board.hole.is_some());
        inputs.add(READY, ready.min(5) * 2 + blind);
        inputs.add(LEAVING_ANYWHERE, self.share(leaving) * 2 + blind);
        inputs.add(FITTING_ANYWHERE, self.share(fitting) * 2 + blind);
        inputs.add(BOTH_ANYWHERE, self.share(both) * 2 + blind);
        inputs.add(FITTING_LATER, self.share(later) * 2 + blind);
    }

    /// Describes each suit from its foundation up, and notes the way of each card.
    fn suits(&mut self, later_home: Foundations, inputs: &mut Inputs) {
        let layout = &self.board.layout;
        let (mut covered, mut bottoms) = (CardSet::EMPTY, CardSet::EMPTY);
        for &pile in &layout.piles {
            covered |= pile - pile.only_top();
            bottoms |= pile.only_bottom();
        }
        for suit in Suit::ALL {
            inputs.add(SUIT_HOME, layout.home.count(suit));
            let gain = later_home.count(suit) - layout.home.count(suit);
            let is_open = later_home.needed().meets(CardSet::suit(suit) & self.stock);
            inputs.add(SUIT_GAIN, gain.min(5) * 2 + usize::from(is_open));
            let mut way = Way::default();
            // The bottom cards that follow the latest card from the stock.
            let mut released = 0;
            let release = |way: Way, released: usize| usize::from(way.waits) * 5 + released.min(4);
            for card in (CardSet::suit(suit) - layout.home.0).cards() {
                self.ways[lowest_bit(CardSet::of(card))] = way;
                let in_stock = self.stock.contains(card);
                let is_covered = covered.contains(card);
                let is_bottom = usize::from(bottoms.contains(card));
                let spot = usize::from(!in_stock) + is_bottom + 2 * usize::from(is_covered);
                inputs.add(SUIT_SPOT, usize::from(way.before) * SPOTS + spot);
                inputs.add_if(
                    in_stock & (way.waits < 5),
                    SUIT_RELEASE,
                    release(way, released),
                );
                released = (released + is_bottom) * usize::from(!in_stock);
                way.before += 1;
                way.waits += u8::from(in_stock);
                way.is_blocked |= is_covered;
            }
            inputs.add_if(way.waits < 5, SUIT_RELEASE, release(way, released));
            inputs.end_list();
        }
    }

    /// How well the stock's cards would do alone in this cell.
    fn prospect(&self, cell: usize, opening: Opening, inputs: &mut Inputs) {
        let (leaving, taking) = (opening.leaving, opening.taking);
        let pile = self.piles[cell];
        let prospect = match pile.size {
            0 => 3,
            _ => pile.can_empty.max(2 * usize::from(opening.is_ready)),
        };
        let preview = self.board.preview as usize;
        inputs.add(SIZE_BY_KIND, pile.size.min(5) * KINDS + kind(cell));
        inputs.add(PROSPECT_BY_PREVIEW, prospect * PREVIEWS + preview);
        inputs.add(LEAVING, self.share(leaving) * PROSPECTS + prospect);
        inputs.add(TAKING, self.share(taking - leaving) * PROSPECTS + prospect);
        inputs.add_if(
            prospect > 0,
            LEAVING_AND_TAKING,
            self.share(leaving & taking),
        );
    }

    /// What is left of this cell and its neighbours in the `cleared` layout, where they would take
    /// the cards in `taken`.
    fn once_cleared(&self, cell: usize, cleared: &Layout, taken: CardSet, inputs: &mut Inputs) {
        let size = cleared.piles[cell].len();
        let change = (size.cmp(&self.piles[cell].size) as isize + 1) as usize;
        let neighbours = each(NEIGHBOURS[cell]);
        let holes = neighbours.filter(|&other| cleared.piles[other].is_empty());
        inputs.add(CLEARED_SIZE, (size.min(3) * 3 + change) * 5 + holes.count());
        let leaving = self.share(taken | cleared.home.needed());
        inputs.add_if(size == 0, CLEARED_LEAVING, leaving);
    }

    fn hole(&self, cell: usize, inputs: &mut Inputs) {
        for other in each(NEIGHBOURS[cell]) {
            let other = self.piles[other];
            inputs.add(HOLE_NEIGHBOUR, other.top * 2 + other.single);
        }
    }

    fn cards(&self, cell: usize, inputs: &mut Inputs) {
        let pile = self.piles[cell];
        let cards = self.board.layout.piles[cell];
        let above = (cards.only_bottom().one_higher() & self.stock).len();
        let below = (cards.takes() & self.stock).len();
        inputs.add(TOP_RANK, pile.top * 2 + pile.single);
        inputs.add(TOP_WAY, self.way(cards).value() * 2 + pile.single);
        inputs.add(
            UNSEEN_ABOVE_AND_BELOW,
            (above * 5 + below) * 2 + pile.single,
        );
        // Of a tall pile, the top card and the two at the bottom stand for all.
        let bottom = cards.only_bottom();
        let ends = [cards, bottom, (cards - bottom).only_bottom()];
        let longest = ends.map(|card| self.way(card).waits).into_iter().max();
        inputs.add_if(pile.size > 1, LONGEST_WAIT, longest.unwrap_or(0).into());
        inputs.add_if(pile.size > 1, BOTTOM_WAY, self.way(bottom).value());
    }

    fn neighbours(&self, cell: usize, inputs: &mut Inputs) {
        let pile = self.piles[cell];
        for neighbour in each(NEIGHBOURS[cell]) {
            let other = self.piles[neighbour];
            if other.size == 0 {
                inputs.add(BESIDE_HOLE, kind(neighbour));
                continue;
            }
            let gap = (other.top + GAPS / 2)
                .saturating_sub(pile.top)
                .min(GAPS - 1);
            let shape = ((gap * 2 + pile.single) * 2 + other.single) * 2 + other.can_empty;
            inputs.add(NEIGHBOUR, shape * NEARNESSES + other.nearness);
            // How deep the neighbour holds a card that this pile's bottom card could go onto.
            let depth = (pile.bottom + 1).wrapping_sub(other.top);
            let target = (depth.min(3) * NEARNESSES + other.nearness) * 2 + pile.single;
            inputs.add_if(depth < other.size, TARGET_DEPTH, target);
            // How deep this pile holds a card that the neighbour's bottom card could go onto.
            let depth = (other.bottom + 1).wrapping_sub(pile.top);
            inputs.add_if(
                depth < pile.size,
                GUEST_DEPTH,
                depth.min(3) * 2 + other.single,
            );
        }
    }
}
