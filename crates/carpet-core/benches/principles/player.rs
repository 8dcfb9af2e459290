//! A player that follows the five principles and nothing else, and counts as a person would. It
//! has a picture of the table of its own, since it imagines cells that are face down.

use carpet_core::knot::Principle;
use carpet_core::{Building, Card, Move, Position};

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

/// The points for a move in hand, an open cell, and an unseen card that would give a move.
const IN_HAND: usize = 16;
const OPEN: usize = 4;
const WELCOME: usize = 1;
/// It counts no further than this.
const MOST_IN_HAND: usize = 7;
/// The arrangements that it looks at before it empties a cell; and while it finds none to empty.
const NEAREST: usize = 12;
const FURTHEST: usize = 200;

/// A set of cards, four bits to a rank. In a pile the lowest lies on top.
type Cards = u64;
const ACES: Cards = 0b1111;

fn bit(card: Card) -> Cards {
    1 << (usize::from(card.rank().number() - 1) * 4 + card.suit().index())
}

fn top(pile: Cards) -> Cards {
    pile & pile.wrapping_neg()
}

fn bottom(pile: Cards) -> Cards {
    pile.checked_ilog2().map_or(0, |place| 1 << place)
}

/// The four cards of one card's rank.
fn rank(card: Cards) -> Cards {
    card.checked_ilog2()
        .map_or(0, |place| ACES << (place / 4 * 4))
}

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    let left = (!cell.is_multiple_of(SIDE)).then(|| cell - 1);
    let right = (cell % SIDE < SIDE - 1).then_some(cell + 1);
    let below = (cell + SIDE < CELLS).then_some(cell + SIDE);
    [cell.checked_sub(SIDE), left, right, below]
        .into_iter()
        .flatten()
}

/// `run` leaves a cell for another, or for home.
#[derive(Clone, Copy)]
struct Lift {
    from: usize,
    to: Option<usize>,
    run: Cards,
    empties: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Picture {
    piles: [Cards; CELLS],
    home: Cards,
    moves_runs: bool,
}

impl Picture {
    fn of(position: &Position) -> Picture {
        let mut piles = [0; CELLS];
        for cell in position.rules().grid().cells() {
            piles[cell.index()] = position.pile(cell).into_iter().map(bit).sum();
        }
        let home = Card::pack()
            .into_iter()
            .filter(|card| position.home().holds(*card));
        Picture {
            piles,
            home: home.map(bit).sum(),
            moves_runs: position.rules().building() == Some(Building::Runs),
        }
    }

    fn needed(&self) -> Cards {
        (self.home << 4 | ACES) & !self.home
    }

    fn movable(&self, cell: usize) -> Cards {
        if self.moves_runs {
            self.piles[cell]
        } else {
            top(self.piles[cell])
        }
    }

    fn takes(&self, cell: usize) -> Cards {
        rank(top(self.piles[cell])) >> 4
    }

    fn each_lift(&self, mut visit: impl FnMut(Lift)) {
        let takes: [Cards; CELLS] = std::array::from_fn(|cell| self.takes(cell));
        for (from, pile) in self.piles.into_iter().enumerate() {
            let mut lift = |to: Option<usize>, card: Cards| {
                if card != 0 {
                    let run = pile & (card * 2 - 1);
                    visit(Lift {
                        from,
                        to,
                        run,
                        empties: run == pile,
                    });
                }
            };
            lift(None, top(pile) & self.needed());
            neighbours(from).for_each(|to| lift(Some(to), self.movable(from) & takes[to]));
        }
    }

    /// The picture after a move, with any hole left face down.
    fn after(mut self, lift: Lift) -> Picture {
        self.piles[lift.from] &= !lift.run;
        *lift.to.map_or(&mut self.home, |to| &mut self.piles[to]) |= lift.run;
        self
    }

    fn name(&self, lift: Lift) -> Option<Move> {
        let card = |one: Cards| Card::pack().into_iter().find(|card| bit(*card) == one);
        Some(match lift.to {
            Some(to) => Move::Build(card(bottom(lift.run))?, card(top(self.piles[to]))?),
            None => Move::Home(card(lift.run)?),
        })
    }

    /// The moves in hand, counted along one line: home first, and then the lowest card that
    /// empties its cell.
    fn in_hand(mut self, most: usize) -> usize {
        let order = |lift: Lift| lift.to.map(|_| bottom(lift.run));
        let mut count = 0;
        while count < most {
            let mut first: Option<Lift> = None;
            self.each_lift(|lift| {
                let is_shuttle = lift.to.is_some() && !lift.empties;
                if !is_shuttle && first.is_none_or(|first| order(lift) < order(first)) {
                    first = Some(lift);
                }
            });
            let Some(lift) = first else { break };
            self = self.after(lift);
            count += usize::from(lift.empties);
        }
        count
    }

    /// The open cells, and the cards that would give a move if they came into one.
    fn openings(&self) -> (usize, Cards) {
        let (mut open, mut welcome) = (0_u16, self.needed());
        self.each_lift(|lift| {
            if lift.empties {
                open |= 1 << lift.from;
                let after = self.after(lift);
                for cell in neighbours(lift.from) {
                    let whole_pile = after.movable(cell) & bottom(after.piles[cell]);
                    welcome |= after.takes(cell) | rank(whole_pile) << 4;
                }
            }
        });
        (open.count_ones() as usize, welcome)
    }
}

/// The moves up to the next emptied cell, by these principles; none if it finds no cell to empty.
pub fn turn(position: &Position, principles: &[Principle]) -> Option<Vec<Move>> {
    let follows = |principle: Principle| usize::from(principles.contains(&principle));
    let (&next, rest) = position.stock().split_first()?;
    let unseen: Cards = rest.iter().copied().map(bit).sum();
    let points = |picture: Picture| {
        let in_hand = picture.in_hand(MOST_IN_HAND.min(rest.len()));
        let (open, welcome) = picture.openings();
        follows(Principle::Hand) * IN_HAND * in_hand
            + follows(Principle::Open) * OPEN * open
            + follows(Principle::Unseen) * WELCOME * (welcome & unseen).count_ones() as usize
    };
    let nearest = follows(Principle::Shuttle) * NEAREST;

    let start = Picture::of(position);
    let mut arrangements: Vec<(Picture, Vec<Lift>)> = vec![(start, Vec::new())];
    let mut best: Option<(usize, Vec<Lift>)> = None;
    let mut looked_at = 0;
    while looked_at < if best.is_some() { nearest } else { FURTHEST }
        && let Some((picture, way)) = arrangements.get(looked_at).cloned()
    {
        picture.each_lift(|lift| {
            let (mut after, line) = (picture.after(lift), || [&way[..], &[lift]].concat());
            if lift.empties {
                after.piles[lift.from] = follows(Principle::Next) as Cards * bit(next);
                let points = points(after);
                if best.as_ref().is_none_or(|(most, _)| points > *most) {
                    best = Some((points, line()));
                }
            } else if arrangements.iter().all(|(known, _)| *known != after) {
                arrangements.push((after, line()));
            }
        });
        looked_at += 1;
    }

    let mut picture = start;
    let name = |lift: Lift| {
        let after = picture.after(lift);
        std::mem::replace(&mut picture, after).name(lift)
    };
    best?.1.into_iter().map(name).collect()
}
