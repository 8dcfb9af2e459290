//! A position: where every card lies, and the one source of what is legal.

use super::{
    Card, CardSet, Cell, Foundations, Illegal, MAX_CELLS, Move, Piles, Place, Refill, RuleSet, Step,
};

/// How a game stands. It prints as `playing`, `won` or `dead-end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// A card can still go home or be turned.
    Playing,
    /// All 52 cards are home.
    Won,
    /// No sequence of moves brings a card home or turns one.
    DeadEnd,
}

/// Where every card lies. Only a deal and legal moves can make one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: RuleSet,
    piles: Piles,
    home: Foundations,
    /// The cards in dealing order, after an unused place for each card that starts at home. The
    /// stock is the part from `turned` on.
    order: [Card; 52],
    turned: u8,
    /// A bit for each place in `order` whose card is on the waste. The highest is its top.
    waste: u64,
}

impl Position {
    pub(super) fn deal(rules: RuleSet, cards: &[Card], home: CardSet) -> Position {
        let mut order = Card::pack();
        order[home.len()..].copy_from_slice(cards);
        let mut piles: Piles = [CardSet::EMPTY; MAX_CELLS];
        for (cell, card) in rules.grid().cells().zip(cards) {
            piles[cell.index()] = CardSet::of(*card);
        }
        let turned = (home.len() + rules.grid().cells().len()) as u8;
        Position {
            rules,
            piles,
            home: Foundations(home),
            order,
            turned,
            waste: 0,
        }
    }

    /// The rule set in play.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The same cards, with no promise that they come out: a position of `carpet` becomes one of
    /// `pure`.
    pub(crate) fn unsifted(&self) -> Position {
        let rules = match self.rules {
            RuleSet::Carpet => RuleSet::Pure,
            other => other,
        };
        Position { rules, ..*self }
    }

    /// The cards that are home.
    pub fn home(&self) -> Foundations {
        self.home
    }

    /// The cards of a cell, from bottom to top.
    pub fn pile(&self, cell: Cell) -> Vec<Card> {
        let mut cards: Vec<Card> = self.piles[cell.index()].cards().collect();
        cards.reverse();
        cards
    }

    /// The stock, its top card first.
    pub fn stock(&self) -> &[Card] {
        &self.order[usize::from(self.turned)..]
    }

    /// The waste, from bottom to top.
    pub fn waste(&self) -> Vec<Card> {
        self.waste_cards().collect()
    }

    fn waste_cards(&self) -> impl Iterator<Item = Card> {
        let mut places = self.waste;
        std::iter::from_fn(move || {
            let card = self.order.get(places.trailing_zeros() as usize)?;
            places &= places - 1;
            Some(*card)
        })
    }

    /// Whether stock and waste are both empty, so that the game can no longer be lost.
    pub fn is_decided(&self) -> bool {
        self.stock().is_empty() && self.waste == 0
    }

    /// Every legal move: cards that go home, then builds, then the draw.
    pub fn moves(&self) -> Vec<Move> {
        self.steps().map(|step| step.play).collect()
    }

    /// Makes a move, with its refill.
    ///
    /// # Errors
    /// When the move is illegal; nothing changes then.
    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        let step = self.check(play)?;
        self.apply(step);
        Ok(())
    }

    /// The position after some moves, if they are all legal.
    pub(crate) fn after(&self, moves: &[Move]) -> Option<Position> {
        let mut position = self.clone();
        for play in moves {
            position.play(*play).ok()?;
        }
        Some(position)
    }

    /// The stock, to be put in another order.
    pub(crate) fn stock_mut(&mut self) -> &mut [Card] {
        &mut self.order[usize::from(self.turned)..]
    }

    pub(crate) fn piles(&self) -> &Piles {
        &self.piles
    }

    /// The position after some shuttles, which change nothing but the piles.
    pub(crate) fn with_piles(&self, piles: Piles) -> Position {
        Position { piles, ..*self }
    }

    /// Takes a cell's cards out of play. The rules then treat them as cards of the stock.
    pub(crate) fn clear(&mut self, cell: Cell) {
        self.piles[cell.index()] = CardSet::EMPTY;
    }

    /// Whether some legal move brings a card home or turns one.
    pub(crate) fn has_step_forward(&self) -> bool {
        self.steps().any(|step| self.leads_forward(step))
    }

    /// The legal moves with their places.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> {
        let grid = self.rules.grid();
        let builds = self.rules.building().into_iter().flat_map(move |building| {
            grid.cells().flat_map(move |from| {
                let movable = self.piles[from.index()].movable(building);
                grid.neighbours(from).filter_map(move |to| {
                    let pile = self.piles[to.index()];
                    let play = Move::Build((movable & pile.takes()).top()?, pile.top()?);
                    Some(Step {
                        play,
                        from: Place::Cell(from),
                        to: Place::Cell(to),
                    })
                })
            })
        });
        self.steps_home()
            .chain(builds)
            .chain(self.check(Move::Draw).ok())
    }

    /// The legal moves that send a card home, the lowest card first.
    pub(crate) fn steps_home(&self) -> impl Iterator<Item = Step> {
        self.home
            .needed()
            .cards()
            .filter_map(|card| self.check(Move::Home(card)).ok())
    }

    /// Whether a legal move brings a card home or turns one, as against shuttling between piles.
    pub(crate) fn leads_forward(&self, step: Step) -> bool {
        !matches!(step.play, Move::Build(..)) || (self.empties(step) && !self.stock().is_empty())
    }

    /// Whether a legal step leaves a hole.
    pub(crate) fn empties(&self, step: Step) -> bool {
        match (step.play, step.from) {
            (Move::Home(card) | Move::Build(card, _), Place::Cell(cell)) => {
                self.piles[cell.index()].only_bottom().contains(card)
            }
            _ => false,
        }
    }

    /// The places that a move joins, or the rule that it breaks.
    pub(crate) fn check(&self, play: Move) -> Result<Step, Illegal> {
        let (from, to) = match play {
            Move::Draw if !self.rules.has_waste() => return Err(Illegal::NoWaste),
            Move::Draw if self.stock().is_empty() => return Err(Illegal::StockEmpty),
            Move::Draw => (Place::Stock, Place::Waste),
            Move::Home(card) => (self.check_home(card)?, Place::Foundation(card.suit())),
            Move::Build(card, onto) => self.check_build(card, onto)?,
        };
        Ok(Step { play, from, to })
    }

    fn check_home(&self, card: Card) -> Result<Place, Illegal> {
        let from = self.find(card)?;
        self.check_on_top(card, from)?;
        match self.home.needs(card.suit()) {
            Some(needed) if needed != card => Err(Illegal::NotNext(card, needed)),
            _ => Ok(from),
        }
    }

    fn check_build(&self, card: Card, onto: Card) -> Result<(Place, Place), Illegal> {
        let building = self.rules.building().ok_or(Illegal::NoBuilding)?;
        let (from, to) = (self.find(card)?, self.find(onto)?);
        let (Place::Cell(source), Place::Cell(target)) = (from, to) else {
            return Err(Illegal::NoBuilding);
        };
        let mut neighbours = self.rules.grid().neighbours(source);
        if !neighbours.any(|cell| cell == target) {
            return Err(Illegal::NotNeighbours(card, onto));
        }
        if !self.piles[source.index()].movable(building).contains(card) {
            self.check_on_top(card, from)?;
        }
        self.check_on_top(onto, to)?;
        if !self.piles[target.index()].takes().contains(card) {
            return Err(Illegal::WrongRank(card, onto));
        }
        Ok((from, to))
    }

    fn check_on_top(&self, card: Card, place: Place) -> Result<(), Illegal> {
        let top = match place {
            Place::Cell(cell) => self.piles[cell.index()].top(),
            _ => self
                .waste
                .checked_ilog2()
                .map(|place| self.order[place as usize]),
        };
        match top {
            Some(top) if top != card => Err(Illegal::Covered(card, top)),
            _ => Ok(()),
        }
    }

    /// The cell or waste that holds a card in play.
    fn find(&self, card: Card) -> Result<Place, Illegal> {
        if let Some(cell) = self.piles.iter().position(|pile| pile.contains(card)) {
            Ok(Place::Cell(Cell(cell as u8)))
        } else if self.home.holds(card) {
            Err(Illegal::AlreadyHome(card))
        } else if self.waste_cards().any(|other| other == card) {
            Ok(Place::Waste)
        } else {
            Err(Illegal::InStock(card))
        }
    }

    /// Carries out a step that [`Position::check`] or [`Position::steps`] gave for this position.
    pub(crate) fn apply(&mut self, step: Step) -> Option<Refill> {
        let (Move::Home(card) | Move::Build(card, _)) = step.play else {
            self.waste |= 1 << self.turned;
            return self.take_from_stock().map(|card| Refill {
                card,
                from: Place::Stock,
                to: Place::Waste,
            });
        };
        let Place::Cell(source) = step.from else {
            self.take_from_waste();
            self.home.0 |= CardSet::of(card);
            return None;
        };
        let pile = self.piles[source.index()];
        let run = pile.run_from(CardSet::of(card));
        self.piles[source.index()] = pile - run;
        match step.to {
            Place::Cell(target) => self.piles[target.index()] |= run,
            _ => self.home.0 |= run,
        }
        if run == pile {
            self.refill(source)
        } else {
            None
        }
    }

    fn refill(&mut self, hole: Cell) -> Option<Refill> {
        let (card, from) = match self.take_from_waste() {
            Some(card) => (card, Place::Waste),
            None => (self.take_from_stock()?, Place::Stock),
        };
        self.piles[hole.index()] = CardSet::of(card);
        Some(Refill {
            card,
            from,
            to: Place::Cell(hole),
        })
    }

    fn take_from_waste(&mut self) -> Option<Card> {
        let place = self.waste.checked_ilog2()?;
        self.waste ^= 1 << place;
        Some(self.order[place as usize])
    }

    fn take_from_stock(&mut self) -> Option<Card> {
        let card = *self.stock().first()?;
        self.turned += 1;
        Some(card)
    }

    /// Sends the lowest card that fits home, for as long as one does, and returns the moves.
    /// That wins any decided game: the lowest card left lies on top of its pile and is next in its
    /// suit.
    pub(crate) fn play_out(&mut self) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(step) = { self.steps_home().next() } {
            self.apply(step);
            moves.push(step.play);
        }
        moves
    }
}
