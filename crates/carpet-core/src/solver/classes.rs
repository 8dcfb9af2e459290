//! The thorough search for the rule sets with building. Its nodes are shuttle classes, and its moves the steps between.

use super::budget::{Budget, Exhausted};
use super::building::{Board, Progress};
use super::frontier::Frontier;
use super::nodes::{Key, Node, Nodes};
use super::taste::promise;
use crate::rules::shuttle::{Class, Forward, MAX_STATES};
use crate::rules::{Building, Card, CardSet, Move, Position};

/// A search for a way to turn `goal` cards.
///
/// A card that waits for one which is not turned before the goal cannot go home, and a build looks only at ranks. So
/// the suits of those cards make no difference, and the search is *blind* to them. If it finds no way to the goal,
/// there is none to the end of the stock. If it finds one, a search with a further goal takes over.
pub(super) struct Classes<'a> {
    start: &'a Position,
    pub(super) goal: usize,
    blind: CardSet,
    lead: Vec<Move>,
    /// The boards of the first nodes, each with the count of moves of `lead` that reach it.
    roots: Vec<(Board, usize)>,
    /// The stock after each number of turned cards.
    stock_after: Vec<CardSet>,
    class: Class,
    nodes: Nodes,
    frontier: Frontier,
    /// Nodes whose classes have more states than `most_states`. They wait until all others are done.
    put_off: Vec<Node>,
    most_states: usize,
}

impl<'a> Classes<'a> {
    /// A search whose goal lies past the end of `lead`, the deepest line so far, from all along which it sets out.
    pub(super) fn new(start: &'a Position, building: Building, lead: Vec<Move>) -> Classes<'a> {
        let stock = start.stock();
        let mut position = start.clone();
        let mut roots = vec![(Board::of(start), 0)];
        for (play, played) in lead.iter().zip(1..) {
            let Ok(step) = position.check(*play) else {
                break;
            };
            let leads_forward = position.leads_forward(step);
            position.apply(step);
            roots.extend(leads_forward.then(|| {
                (
                    Board {
                        turned: stock.len() - position.stock().len(),
                        ..Board::of(&position)
                    },
                    played,
                )
            }));
        }
        let deepest = stock.len() - position.stock().len();
        let blind_until = |goal: usize| {
            stock[goal - 1..]
                .iter()
                .fold(CardSet::EMPTY, |cards, card| cards | CardSet::onward(*card))
        };
        let frees_many = |goal: &usize| (blind_until(*goal) - blind_until(goal + 1)).len() >= 6;
        let goal = (deepest + 1..stock.len())
            .find(frees_many)
            .unwrap_or(stock.len());
        let blind = blind_until(goal);
        let mut nodes = Nodes::default();
        let mut frontier = Frontier::new(stock.len());
        for (board, _) in &roots {
            frontier.push(
                board.turned,
                promise(board),
                nodes.add(Key::of(board, blind), 0).0,
            );
        }
        Classes {
            start,
            goal,
            blind,
            lead,
            roots,
            stock_after: (0..=stock.len())
                .map(|turned| stock[turned..].iter().copied().collect())
                .collect(),
            class: Class::new(start.rules().grid(), building, blind),
            nodes,
            frontier,
            put_off: Vec::new(),
            most_states: 256,
        }
    }

    fn board(&self, node: Node) -> Board {
        self.nodes.key(node).board(&self.stock_after)
    }

    /// Goes on for about `work` positions and shuttle states.
    pub(super) fn run(&mut self, work: usize, budget: &mut Budget) -> Result<Progress, Exhausted> {
        let mut steps: Vec<Forward> = Vec::new();
        let mut done = 0;
        while done < work {
            let Some(node) = self.frontier.pop() else {
                if self.put_off.is_empty() {
                    return Ok(Progress::Lost);
                }
                self.take_up_larger_classes(budget)?;
                continue;
            };
            if self.nodes.is_expanded(node) {
                continue;
            }
            steps.clear();
            if let Some(last) = self.expand(node, &mut steps) {
                budget.spend(done, self.nodes.len())?;
                return self.line_to(last).map(Progress::Won).ok_or(Exhausted);
            }
            done += self.class.work() + steps.len();
        }
        budget
            .spend(done, self.nodes.len())
            .map(|()| Progress::Paused)
    }

    fn take_up_larger_classes(&mut self, budget: &Budget) -> Result<(), Exhausted> {
        self.most_states *= 4;
        if self.most_states > MAX_STATES && budget.has_cap() {
            return Err(Exhausted);
        }
        for node in std::mem::take(&mut self.put_off) {
            let board = self.board(node);
            self.frontier.push(board.turned, promise(&board), node);
        }
        Ok(())
    }

    /// Makes the steps out of a node's class, and gives the node in which one of them reaches the goal.
    fn expand(&mut self, node: Node, steps: &mut Vec<Forward>) -> Option<Node> {
        let board = self.board(node);
        if self.class.explore(&board.piles, self.most_states).is_err() {
            self.put_off.push(node);
            return None;
        }
        self.nodes.claim(node);
        // Shuttles can be taken back, so one member of a class wins if any does.
        if let Some(piles) = self.class.representative() {
            let (twin, _) = self
                .nodes
                .add(Key::of(&Board { piles, ..board }, self.blind), node);
            if !self.nodes.claim(twin) {
                return None;
            }
        }
        self.class.steps_forward(board.home.needed(), steps);
        keep_only_a_safe_step(&board, steps);
        for step in steps.iter() {
            let next = after(&board, &self.class, step, self.start.stock());
            let (child, is_new) = self.nodes.add(Key::of(&next, self.blind), node);
            if next.turned == self.goal {
                return Some(child);
            }
            if is_new {
                self.frontier.push(next.turned, promise(&next), child);
            }
        }
        None
    }

    /// The moves that pass through a node's ancestors, by the fewest shuttles.
    fn line_to(&mut self, node: Node) -> Option<Vec<Move>> {
        let (class, stock) = (&mut self.class, self.start.stock());
        let (root, keys) = self.nodes.way_to(node, self.roots.len());
        let (mut board, played) = self.roots[root];
        let mut moves: Vec<Move> = self.lead[..played].to_vec();
        for key in keys {
            class.explore(&board.piles, self.most_states).ok()?;
            let mut steps: Vec<Forward> = Vec::new();
            class.steps_forward(board.home.needed(), &mut steps);
            let step = steps
                .iter()
                .find(|step| Key::of(&after(&board, class, step, stock), self.blind) == key)?;
            let before = class.before(step);
            let card = step.run.only_bottom().top()?;
            moves.extend(class.way_to(&before)?);
            moves.push(match step.to {
                Some(to) => Move::Build(card, before[to].top()?),
                None => Move::Home(card),
            });
            board = after(&board, class, step, stock);
        }
        Some(moves)
    }
}

/// The board after a step forward out of its `class`.
fn after(board: &Board, class: &Class, step: &Forward, stock: &[Card]) -> Board {
    let mut next = Board {
        piles: class.before(step),
        ..*board
    };
    next.shift(step.from, step.to, step.run, stock);
    next
}

/// If a card that lies on another can go home, and every card two ranks below it is home, that step is enough.
/// It turns nothing, so the stock falls as before. And any card that might have been built on it can go home instead,
/// which leaves the same hole and carries nothing.
fn keep_only_a_safe_step(board: &Board, steps: &mut Vec<Forward>) {
    let is_safe = |step: &&Forward| {
        step.to.is_none()
            && board.piles[step.from].only_bottom() != step.run
            && (step.run.takes().takes() - board.home.0).is_empty()
    };
    if let Some(&safe) = steps.iter().find(is_safe) {
        steps.clear();
        steps.push(safe);
    }
}
