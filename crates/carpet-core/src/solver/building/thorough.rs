//! The thorough search for the rule sets with building. Its nodes are shuttle classes, and its
//! moves the steps between.

use super::board::{Board, Progress};
use super::class::{Class, Forward, MAX_STATES};
use super::frontier::Frontier;
use super::nodes::{Key, Node, Nodes};
use super::scoring::promise;
use super::weights::BoardWeights;
use crate::rules::{Building, Card, CardSet, Move, Position};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::memory::claimed;
use crate::solver::pace::Pacer;

/// The most states of a class at first. Larger ones are put off until nothing else is left.
const FIRST_MOST_STATES: usize = 256;

/// A goal is set just before a turned card that would end the blindness to this many cards.
const MANY_CARDS: usize = 6;

/// A search for a way to turn `goal` cards.
///
/// A card that waits for one which is not turned before the goal cannot go home, and a build looks
/// only at ranks. So the suits of those cards make no difference, and the search is *blind* to
/// them. If it finds no way to the goal, there is none to the end of the stock. If it finds one, a
/// search with a further goal takes over.
pub(super) struct Thorough<'a> {
    stock: &'a [Card],
    weights: &'a BoardWeights,
    pub(super) goal: usize,
    blind: CardSet,
    /// The deepest line known when this search began.
    lead: Vec<Move>,
    /// The boards of the first nodes, each with the count of moves of `lead` that reach it.
    roots: Vec<(Board, usize)>,
    /// The stock after each number of turned cards.
    stock_after: Vec<CardSet>,
    /// The class of the node in hand, and the steps out of it.
    class: Class,
    steps: Vec<Forward>,
    nodes: Nodes,
    frontier: Frontier,
    /// Nodes whose classes have more states than `most_states`.
    put_off: Vec<Node>,
    most_states: usize,
}

impl<'a> Thorough<'a> {
    /// A search whose goal lies past the end of `lead`. It sets out from all along that line.
    pub(super) fn new(
        start: &'a Position,
        building: Building,
        weights: &'a BoardWeights,
        lead: Vec<Move>,
    ) -> Thorough<'a> {
        let stock = start.stock();
        let roots = boards_along(start, &lead);
        let deepest = roots.last().map_or(0, |(board, _)| board.turned);
        let blind_until = |goal: usize| {
            stock[goal - 1..]
                .iter()
                .fold(CardSet::EMPTY, |cards, card| cards | CardSet::onward(*card))
        };
        let goal = (deepest + 1..stock.len())
            .find(|&goal| (blind_until(goal) - blind_until(goal + 1)).len() >= MANY_CARDS)
            .unwrap_or(stock.len());
        let blind = blind_until(goal);
        let mut nodes = Nodes::default();
        let mut frontier = Frontier::new(stock.len());
        for (board, _) in &roots {
            let (node, _) = nodes.add(Key::of(board, blind), 0);
            frontier.push(board.turned, promise(board, weights), node);
        }
        Thorough {
            stock,
            weights,
            goal,
            blind,
            lead,
            roots,
            stock_after: (0..=stock.len())
                .map(|turned| stock[turned..].iter().copied().collect())
                .collect(),
            class: Class::new(building, blind),
            steps: Vec::new(),
            nodes,
            frontier,
            put_off: Vec::new(),
            most_states: FIRST_MOST_STATES,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.nodes.bytes()
            + self.frontier.bytes()
            + self.class.bytes()
            + claimed::<Forward>(self.steps.len())
            + claimed::<Node>(self.put_off.len())
    }

    fn board(&self, node: Node) -> Board {
        self.nodes.key(node).board(&self.stock_after)
    }

    /// Goes on for about `work` positions and shuttle states.
    pub(super) async fn run(
        &mut self,
        work: usize,
        budget: &mut Budget,
    ) -> Result<Progress, Exhausted> {
        let mut done = 0;
        while done < work {
            let Some(node) = self.frontier.pop() else {
                if self.put_off.is_empty() {
                    return Ok(Progress::Lost);
                }
                self.take_up_larger_classes(budget).await?;
                continue;
            };
            budget.pace.count(1).await;
            if self.nodes.is_expanded(node) {
                continue;
            }
            if let Some(last) = self.expand(node, &mut budget.pace).await? {
                budget.spend(done, self.nodes.len())?;
                let line = self.line_to(last, &mut budget.pace).await;
                return line.map(Progress::Won).ok_or(Exhausted);
            }
            done += self.class.work() + self.steps.len();
        }
        budget.spend(done, self.nodes.len())?;
        Ok(Progress::Paused)
    }

    async fn take_up_larger_classes(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        self.most_states *= 4;
        if self.most_states > MAX_STATES && budget.has_caps() {
            return Err(Exhausted);
        }
        budget.claim(budget.claimed + Class::bytes_for(self.most_states))?;
        self.class.reserve(self.most_states)?;
        for node in std::mem::take(&mut self.put_off) {
            let board = self.board(node);
            self.frontier
                .push(board.turned, promise(&board, self.weights), node);
            budget.pace.count(1).await;
        }
        Ok(())
    }

    /// Makes the steps out of a node's class. If one of them reaches the goal, gives its node.
    async fn expand(&mut self, node: Node, pace: &mut Pacer) -> Result<Option<Node>, Exhausted> {
        self.steps.clear();
        let board = self.board(node);
        let explored = self.class.explore(&board.piles, self.most_states, pace);
        if explored.await.is_err() {
            self.put_off.push(node);
            return Ok(None);
        }
        self.nodes.claim(node);
        // Shuttles can be taken back, so one member of a class wins if any does.
        if let Some(piles) = self.class.representative() {
            self.nodes.reserve(1, pace).await?;
            let key = Key::of(&Board { piles, ..board }, self.blind);
            let (twin, _) = self.nodes.add(key, node);
            if !self.nodes.claim(twin) {
                return Ok(None);
            }
        }
        let needed = board.home.needed();
        self.class.list_steps(needed, &mut self.steps, pace).await;
        keep_only_a_safe_step(&board, &mut self.steps);
        // One to spare: the index grows when it is full, even to look up a key that it has.
        self.nodes.reserve(self.steps.len() + 1, pace).await?;
        for step in &self.steps {
            let next = after(&board, &self.class, step, self.stock);
            let (child, is_new) = self.nodes.add(Key::of(&next, self.blind), node);
            if next.turned == self.goal {
                return Ok(Some(child));
            }
            if is_new {
                self.frontier
                    .push(next.turned, promise(&next, self.weights), child);
            }
            pace.count(1).await;
        }
        Ok(None)
    }

    /// The moves that pass through a node's ancestors, by the fewest shuttles.
    async fn line_to(&mut self, node: Node, pace: &mut Pacer) -> Option<Vec<Move>> {
        let (root, keys) = self.nodes.way_to(node, self.roots.len());
        let (mut board, played) = self.roots[root];
        let mut moves: Vec<Move> = self.lead[..played].to_vec();
        for key in keys {
            let step = self.step_to(key, &board, pace).await?;
            let before = self.class.before(&step);
            let card = step.run.only_bottom().top()?;
            moves.extend(self.class.way_to(&before)?);
            moves.push(match step.to {
                Some(to) => Move::Build(card, before[to].top()?),
                None => Move::Home(card),
            });
            board = after(&board, &self.class, &step, self.stock);
        }
        Some(moves)
    }

    /// Explores the class of `board`, and finds the step out of it that leads to `key`.
    async fn step_to(&mut self, key: Key, board: &Board, pace: &mut Pacer) -> Option<Forward> {
        let explored = self.class.explore(&board.piles, self.most_states, pace);
        explored.await.ok()?;
        let needed = board.home.needed();
        self.class.list_steps(needed, &mut self.steps, pace).await;
        for step in &self.steps {
            if Key::of(&after(board, &self.class, step, self.stock), self.blind) == key {
                return Some(*step);
            }
            pace.count(1).await;
        }
        None
    }
}

/// The first board and the one after each step forward of `line`, with the count of moves to each.
fn boards_along(start: &Position, line: &[Move]) -> Vec<(Board, usize)> {
    let mut position = start.clone();
    let mut boards = vec![(Board::of(start), 0)];
    for (play, played) in line.iter().zip(1..) {
        let Ok(step) = position.check(*play) else {
            break;
        };
        let leads_forward = position.leads_forward(step);
        position.apply(step);
        if leads_forward {
            let mut board = Board::of(&position);
            board.turned = start.stock().len() - position.stock().len();
            boards.push((board, played));
        }
    }
    boards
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

/// If a card that lies on another can go home, and every card two ranks below it is home, that step
/// is enough. It turns nothing, so the stock falls as before. And any card that might have been
/// built on it can go home instead, which leaves the same hole and carries nothing.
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
