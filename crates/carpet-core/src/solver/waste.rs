//! The search for the rule sets with a waste.
//!
//! It plays a smaller game in which a hole may wait: every card goes home as soon as it can, and the only choice is
//! whether to *take* the waste's top card into a hole or to draw. The two games are won by the same deals. A real game
//! is one way to play the small one. And a real player can copy the small game by holding back the grid cards that
//! could go home: each is a waiting hole, and sending one home takes the waste's top card. [`Plan::moves`] does that.

use hashbrown::HashSet;

use super::budget::{Budget, Exhausted};
use crate::rules::{Card, CardSet, Foundations, Move, Position};

/// One position of the small game.
#[derive(Clone, Copy)]
struct State {
    /// How many cards of the talon have been turned.
    turned: u8,
    /// A bit for each place of the talon whose card is on the waste.
    waste: u64,
    /// Every card that is in the grid or home.
    reached: CardSet,
    home: Foundations,
}

/// The waste from bottom to top, then the stock from top to bottom.
struct Talon {
    cards: Vec<Card>,
    /// For each card, the places of the lower cards of its suit.
    waits_for: Vec<u64>,
    cells: usize,
}

/// A winning way through the small game: how many cards leave the waste before each draw, and after the last.
pub(super) struct Plan(Vec<u32>);

struct Search {
    talon: Talon,
    seen: HashSet<u64>,
    budget: Budget,
}

pub(super) fn search(position: &Position, budget: Budget) -> Result<Option<Plan>, Exhausted> {
    let mut cards = position.waste();
    let turned = cards.len() as u8;
    cards.extend(position.stock());
    let places = |wanted: CardSet| {
        cards.iter().rev().fold(0, |bits, card| {
            bits << 1 | u64::from(wanted.contains(*card))
        })
    };
    let waits_for = cards
        .iter()
        .map(|card| places(CardSet::before(*card)))
        .collect();
    let reached = CardSet::PACK - cards.iter().copied().collect();
    let start = State {
        turned,
        waste: (1 << turned) - 1,
        reached,
        home: position.home().after_taking(reached),
    };
    let talon = Talon {
        cards,
        waits_for,
        cells: position.rules().grid().cells().len(),
    };
    let plan = Search {
        talon,
        seen: HashSet::with_capacity(128),
        budget,
    }
    .win_from(start)?;
    Ok(plan.map(|backwards| Plan(backwards.into_iter().rev().collect())))
}

impl Talon {
    /// Moves the waste's top card home or into a hole, and says whether it went home.
    fn take(&self, state: &mut State) -> Option<bool> {
        let place = state.waste.checked_ilog2()?;
        let card = self.cards[place as usize];
        let fits = state.home.needed().contains(card);
        if !fits && (state.reached - state.home.0).len() == self.cells {
            return None;
        }
        state.waste ^= 1 << place;
        state.reached |= CardSet::of(card);
        if fits {
            state.home = state.home.after_taking(state.reached);
        }
        Some(fits)
    }

    fn top_fits(&self, state: &State) -> bool {
        state
            .waste
            .checked_ilog2()
            .is_some_and(|place| state.home.needed().contains(self.cards[place as usize]))
    }
}

impl Search {
    /// Tries each depth to which the waste can be dug before the next draw. The recursion is one call a draw.
    fn win_from(&mut self, start: State) -> Result<Option<Vec<u32>>, Exhausted> {
        self.budget.spend(1, self.seen.len())?;
        let stock_is_empty = usize::from(start.turned) == self.talon.cards.len();
        let mut stops: Vec<State> = Vec::new();
        let mut state = start;
        let mut worth_stopping = true;
        loop {
            // A card that fits is never left on the waste: at home it costs no hole and is in nobody's way.
            if worth_stopping && !self.talon.top_fits(&state) && !stock_is_empty {
                stops.push(state);
            }
            let place = state.waste.checked_ilog2().unwrap_or(0) as usize;
            let Some(went_home) = self.talon.take(&mut state) else {
                break;
            };
            // A card that waits for one still on the waste cannot go home before the waste is dug down to here again.
            // Taking it then is as good as now, and keeps a hole free meanwhile.
            worth_stopping = went_home || self.talon.waits_for[place] & state.waste == 0;
        }
        let taken_until = |stop: &State| (start.waste ^ stop.waste).count_ones();
        if stock_is_empty {
            return Ok((state.waste == 0).then(|| vec![taken_until(&state)]));
        }
        // The deepest dig first: a short waste is the likeliest to win.
        for stop in stops.into_iter().rev() {
            let drawn = State {
                turned: stop.turned + 1,
                waste: stop.waste | 1 << stop.turned,
                ..stop
            };
            // The card just drawn is the waste's highest bit, so the waste alone tells the whole state.
            if self.seen.insert(drawn.waste)
                && let Some(mut plan) = self.win_from(drawn)?
            {
                plan.push(taken_until(&stop));
                return Ok(Some(plan));
            }
        }
        Ok(None)
    }
}

impl Plan {
    /// The real moves that copy the plan, until stock and waste are empty.
    pub(super) fn moves(&self, start: &Position) -> Option<Vec<Move>> {
        let mut position = start.clone();
        let mut moves: Vec<Move> = Vec::new();
        for (round, &takes) in self.0.iter().enumerate() {
            for _ in 0..takes {
                let waste = position.waste();
                let top = *waste.last()?;
                // The top card itself if it fits; else a held card, of its suit if there is one, leaves it a hole.
                let preference = |card: &Card| (*card != top, card.suit() != top.suit(), *card);
                let open = position
                    .home()
                    .needed()
                    .cards()
                    .filter(|card| position.check(Move::Home(*card)).is_ok());
                let card = open.min_by_key(preference)?;
                position.play(Move::Home(card)).ok()?;
                // With the waste empty, a hole takes the stock's top card without a draw.
                if card != top && waste.len() == 1 && moves.last() == Some(&Move::Draw) {
                    moves.pop();
                }
                moves.push(Move::Home(card));
            }
            if round + 1 < self.0.len() {
                position.play(Move::Draw).ok()?;
                moves.push(Move::Draw);
            }
        }
        Some(moves)
    }
}
