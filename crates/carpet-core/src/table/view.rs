//! What a player can see.

use std::time::Duration;

use super::command::Command;
use crate::coach::{Advice, Level, Preview};
use crate::day::Day;
use crate::game::{Game, KnotProgress, Tally};
use crate::hand::{Hand, InView};
use crate::rules::{Card, Cell, Deal, Foundations, Move, Place, Refill, RuleSet, Status, Step};
use crate::solver::Outlook;

/// The table as a player sees it: everything but the order of the hidden stock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The deal.
    pub deal: Deal,
    /// The day whose daily deal it is.
    pub daily: Option<Day>,
    /// How the game stands.
    pub status: Status,
    /// How many moves stand.
    pub played: usize,
    /// How many moves redo could play.
    pub undone: usize,
    /// The cells row by row, each pile from bottom to top.
    pub grid: Vec<Vec<Card>>,
    /// The foundations.
    pub home: Foundations,
    /// How many cards the stock holds.
    pub stock: usize,
    /// The waste, from bottom to top.
    pub waste: Vec<Card>,
    /// Every legal move.
    pub steps: Vec<Step>,
    /// The card that the last move brought into play.
    pub fresh: Option<Refill>,
    /// Whether `finish` would be accepted.
    pub can_finish: bool,
    /// Whether `new` would give this game up, and put it into the history.
    pub at_stake: bool,
    /// The time played.
    pub time: Duration,
    /// Whether the game can still be won, if the outlook setting is on and that is known.
    pub outlook: Option<Outlook>,
    /// The move that the last hint named, until the cards change.
    pub hint: Option<Step>,
    /// Whether the answer to a question, or a deal, is still to come.
    pub searching: bool,
    /// The stock cards that are shown, the top one first.
    pub next: Vec<Card>,
    /// How many stock cards this game shows.
    pub preview: Preview,
    /// The level that the deal was picked for. It goes if the preview is changed.
    pub level: Option<Level>,
    /// The coach's last advice, until the cards change.
    pub advice: Option<Advice>,
    /// The help that the player has had.
    pub tally: Tally,
    /// Whether the game is left out of the statistics: a daily deal or a knot played again, or a
    /// side game.
    pub practice: bool,
    /// Whether it is a daily deal or knot that is played after its day.
    pub late: bool,
    /// In a side game, which is play from a position of a finished one: how many moves stood there.
    pub side: Option<usize>,
    /// After `restart`, until the cards change again: the number for `goto` that takes it back.
    pub restarted_from: Option<usize>,
    /// The moves in hand: after `hand` or `advice` until the cards change, and always while
    /// [`Switch::Hand`](crate::Switch::Hand) is on.
    pub hand: Option<Hand>,
    /// The cells that hold a card face down. Their piles in `grid` are empty.
    pub face_down: Vec<Cell>,
    /// How far the player has come, if this is a knot.
    pub knot: Option<KnotProgress>,
    takes_preview: bool,
    pub(crate) in_view: InView,
}

impl View {
    /// The view with no answer of the solver or the coach in it.
    pub(super) fn of(game: &Game, status: Status, now: Duration) -> View {
        let mut view = View {
            deal: game.deal.clone(),
            daily: game.kind.day(),
            status,
            played: game.played().len(),
            undone: game.undone().len(),
            grid: Vec::new(),
            home: game.position().home(),
            stock: 0,
            waste: Vec::new(),
            steps: Vec::new(),
            fresh: game.last_refill(),
            can_finish: false,
            at_stake: game.is_at_stake(),
            time: game.clock.time(now),
            outlook: None,
            hint: None,
            searching: false,
            next: Vec::new(),
            preview: game.terms.preview,
            level: game.terms.level(),
            advice: None,
            tally: game.tally,
            practice: game.kind.is_practice(),
            late: game.kind.is_late(),
            side: game.kind.side(),
            restarted_from: game.restarted_from,
            hand: None,
            face_down: Vec::new(),
            knot: game.knot(),
            takes_preview: game.takes_preview(),
            in_view: game.in_view(),
        };
        view.lay_out();
        view
    }

    /// Sets the cards to those in view.
    fn lay_out(&mut self) {
        let position = self.in_view.position();
        let cells = position.rules().grid().cells();
        self.grid = cells.map(|cell| position.pile(cell)).collect();
        self.home = position.home();
        self.stock = position.stock().len();
        self.waste = position.waste();
        self.steps = self.in_view.steps().collect();
        self.next = self.in_view.next().to_vec();
        self.face_down = self.in_view.face_down();
    }

    /// The view after a move, with a card face down where an unseen one would come. There is none
    /// after an illegal move, or after a draw, which would show an unseen card.
    pub(crate) fn after(&self, play: Move) -> Option<View> {
        if play == Move::Draw {
            return None;
        }
        let mut view = self.clone();
        let (_, refill) = view.in_view.play(play).ok()?;
        view.lay_out();
        if let Some(knot) = &mut view.knot {
            knot.emptied = view.in_view.emptied();
        }
        view.fresh = refill;
        view.played += 1;
        view.undone = 0;
        view.can_finish = false;
        view.outlook = None;
        view.hint = None;
        view.advice = None;
        view.hand = None;
        Some(view)
    }

    /// The table after some moves of a deal, as far as they are legal.
    pub fn of_moves(deal: &Deal, moves: &[Move], preview: Preview) -> View {
        let mut game = Game::new(crate::GameId(0), deal.clone());
        game.pin_preview(Some(preview));
        let _ = moves.iter().try_for_each(|play| game.play(*play).map(drop));
        super::Replay::new(game, false).view(moves.len())
    }

    /// The view before each move of a line and after its last, with a card face down wherever an
    /// unseen one would come. They end before a move that is illegal, or a draw.
    pub fn along(&self, line: &[Move]) -> Vec<View> {
        let mut moves = line.iter();
        std::iter::successors(Some(self.clone()), |view| view.after(*moves.next()?)).collect()
    }

    /// The most that a line beginning with a move reaches, with the cards in view.
    pub fn hand_beginning_with(&self, play: Move) -> Option<Hand> {
        self.in_view.hand_beginning_with(play)
    }

    /// A move with its places.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn check(&self, play: Move) -> Result<Step, crate::Illegal> {
        Ok(self.in_view.clone().play(play)?.0)
    }

    /// What the coach sees of it. It must have no card face down.
    pub fn sight(&self) -> crate::coach::Sight {
        crate::coach::Sight::of(self.in_view.position(), self.preview)
    }

    /// Whether a command would give this game up, and put it into the history.
    pub fn gives_up(&self, command: &Command) -> bool {
        let next_rules = match command {
            Command::New(rules) => rules.unwrap_or(self.rules()),
            Command::NewDeal(deal) => deal.rules(),
            _ => return false,
        };
        self.at_stake && next_rules == self.rules()
    }

    /// Whether a player should be asked before a command: it gives up a game that is not lost yet.
    pub fn should_ask(&self, command: &Command) -> bool {
        self.gives_up(command) && self.status != Status::DeadEnd
    }

    /// Whether a change to the preview setting changes this game.
    pub fn takes_preview(&self) -> bool {
        self.takes_preview
    }

    /// A move with its places, if it is legal.
    pub fn step_of(&self, play: Move) -> Option<Step> {
        self.steps.iter().copied().find(|step| step.play == play)
    }

    /// Whether a move takes the last card out of a cell.
    pub fn empties(&self, step: Step) -> bool {
        match (step.play, step.from) {
            (Move::Home(card) | Move::Build(card, _), Place::Cell(_)) => {
                self.pile(step.from).first() == Some(&card)
            }
            _ => false,
        }
    }

    /// The rule set in play.
    pub fn rules(&self) -> RuleSet {
        self.deal.rules()
    }

    /// The cards of a cell or of the waste, from bottom to top. Other places have none to pick up.
    pub fn pile(&self, place: Place) -> &[Card] {
        match place {
            Place::Cell(cell) => self.grid.get(cell.index()).map_or(&[], Vec::as_slice),
            Place::Waste => &self.waste,
            Place::Stock | Place::Foundation(_) => &[],
        }
    }

    /// The legal moves that start at `place`.
    pub fn steps_from(&self, place: Place) -> impl Iterator<Item = Step> {
        self.steps
            .iter()
            .copied()
            .filter(move |step| step.from == place)
    }

    /// The move that a player means by pointing at two places. If they join no legal move, it is
    /// the illegal one whose refusal says why.
    pub fn move_between(&self, from: Place, to: Place) -> Option<Move> {
        if let Some(step) = self.steps_from(from).find(|step| step.to == to) {
            return Some(step.play);
        }
        let card = *self.pile(from).last()?;
        match to {
            Place::Foundation(_) => Some(Move::Home(card)),
            Place::Cell(_) if to != from => Some(Move::Build(card, *self.pile(to).last()?)),
            Place::Cell(_) | Place::Stock | Place::Waste => None,
        }
    }
}
