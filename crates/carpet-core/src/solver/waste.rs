//! The search for the rule sets with a waste.
//!
//! It plays a smaller game in which a hole may wait: every card goes home as soon as it can, and
//! the only choice is whether to *take* the waste's top card into a hole or to draw. The two games
//! are won by the same deals. A real game is one way to play the small one. And a real player can
//! copy the small game by holding back the grid cards that could go home: each is a waiting hole,
//! and sending one home takes the waste's top card. [`Digging::moves`] does that.

use hashbrown::HashSet;

use super::budget::{Budget, Exhausted};
use super::memory::claimed_by_hashing;
use crate::rules::{Card, CardSet, Foundations, Move, Position};

/// One position of the small game.
#[derive(Clone, Copy)]
struct SmallGame {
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

/// A winning way through the small game: how many cards leave the waste before each draw, and after
/// the last.
#[derive(Clone)]
pub(super) struct Digging(Vec<u32>);

/// A state just after a draw, and how it was reached.
struct Drawn {
    state: SmallGame,
    /// How many draws the search made before this one.
    round: usize,
    /// How many cards left the waste between the last draw and this one.
    taken: u32,
}

/// Searches depth first, trying each depth to which the waste can be dug before the next draw.
pub(super) async fn search(
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Digging>, Exhausted> {
    let (talon, mut state) = small_game(position);
    let mut seen: HashSet<u64> = HashSet::with_capacity(128);
    let mut untried: Vec<Drawn> = Vec::with_capacity(64);
    let mut plan: Vec<u32> = Vec::with_capacity(talon.cards.len() + 1);
    loop {
        budget.spend(1, seen.len())?;
        budget.claim(claimed_by_hashing::<u64>(seen.len()))?;
        budget.pace.count(1).await;
        if usize::from(state.turned) < talon.cards.len() {
            talon.list_draws(state, plan.len(), &mut untried);
        } else if talon.can_empty_waste(state) {
            plan.push(state.waste.count_ones());
            return Ok(Some(Digging(plan)));
        }
        let next = loop {
            let Some(next) = untried.pop() else {
                return Ok(None);
            };
            // The card just drawn is the waste's highest bit, so the waste tells the whole state.
            if seen.insert(next.state.waste) {
                break next;
            }
        };
        plan.truncate(next.round);
        plan.push(next.taken);
        state = next.state;
    }
}

/// The small game that starts from `position`.
fn small_game(position: &Position) -> (Talon, SmallGame) {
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
    let start = SmallGame {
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
    (talon, start)
}

impl Talon {
    /// Moves the waste's top card home or into a hole, and says whether it went home.
    fn take(&self, state: &mut SmallGame) -> Option<bool> {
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

    fn top_fits(&self, state: &SmallGame) -> bool {
        state
            .waste
            .checked_ilog2()
            .is_some_and(|place| state.home.needed().contains(self.cards[place as usize]))
    }

    fn can_empty_waste(&self, mut state: SmallGame) -> bool {
        while self.take(&mut state).is_some() {}
        state.waste == 0
    }

    /// Adds a draw after each dig that is worth trying. The deepest comes last, to be tried first:
    /// a short waste is the likeliest to win.
    fn list_draws(&self, mut state: SmallGame, round: usize, untried: &mut Vec<Drawn>) {
        let mut worth_stopping = true;
        for taken in 0.. {
            // A card that fits is never left on the waste: at home it costs no hole and is in
            // nobody's way.
            if worth_stopping && !self.top_fits(&state) {
                let state = SmallGame {
                    turned: state.turned + 1,
                    waste: state.waste | 1 << state.turned,
                    ..state
                };
                untried.push(Drawn {
                    state,
                    round,
                    taken,
                });
            }
            let place = state.waste.checked_ilog2().unwrap_or(0) as usize;
            let Some(went_home) = self.take(&mut state) else {
                return;
            };
            // A card that waits for one still on the waste cannot go home before the waste is dug
            // down to here again. Taking it then is as good as now, and keeps a hole free.
            worth_stopping = went_home || self.waits_for[place] & state.waste == 0;
        }
    }
}

impl Digging {
    /// The real moves that copy the plan, until stock and waste are empty.
    pub(super) fn moves(&self, start: &Position) -> Option<Vec<Move>> {
        let mut position = start.clone();
        let mut moves: Vec<Move> = Vec::new();
        for (round, &takes) in self.0.iter().enumerate() {
            for _ in 0..takes {
                let waste = position.waste();
                let top = *waste.last()?;
                // The top card itself if it fits; else a held card, of its suit if there is one,
                // leaves it a hole.
                let preference = |card: &Card| (*card != top, card.suit() != top.suit(), *card);
                let needed = position.home().needed().cards();
                let open = needed.filter(|card| position.check(Move::Home(*card)).is_ok());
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
