//! What a player can see.

use std::time::Duration;

use super::{Command, GameSummary, KnotSummary};
use crate::coach::{Advice, Level, Preview, Sight};
use crate::hand::{Hand, InView};
use crate::play::{Game, GameId, Kind, KnotProgress, Play, Tally, Tries};
use crate::rules::{
    Card, Cell, Deal, Foundations, Illegal, Move, Place, Refill, RuleSet, Status, Step,
};
use crate::solver::Outlook;
use crate::store::KnotRecord;
use crate::train::Rating;

/// The table as a player sees it: everything but the order of the hidden stock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// What is being played.
    pub playing: Playing,
    /// The deal that the cards come from.
    pub deal: Deal,
    /// How the game stands; in a knot, the present try.
    pub status: Status,
    /// How many moves are made and not undone.
    pub played: usize,
    /// How many moves redo could play.
    pub undone: usize,
    /// The cells row by row, each pile from bottom to top.
    pub grid: Vec<Vec<Card>>,
    /// The cells that hold a card face down. Their piles in `grid` are empty.
    pub face_down: Vec<Cell>,
    /// The foundations.
    pub home: Foundations,
    /// How many cards the stock holds.
    pub stock: usize,
    /// The stock cards that are shown, the top one first.
    pub next: Vec<Card>,
    /// How many stock cards are shown while the stock lasts.
    pub preview: Preview,
    /// The waste, from bottom to top.
    pub waste: Vec<Card>,
    /// Every legal move.
    pub steps: Vec<Step>,
    /// The card that the last move brought into play.
    pub fresh: Option<Refill>,
    /// Whether `finish` would be accepted.
    pub can_finish: bool,
    /// The time played.
    pub time: Duration,
    /// The move that the last hint named, until the cards change.
    pub hint: Option<Step>,
    /// The moves in hand: after `hand` or `advice` until the cards change, and in a game always
    /// while [`Switch::Hand`](crate::Switch::Hand) is on.
    pub hand: Option<Hand>,
    /// Whether the answer to a question, or a deal, is still to come.
    pub searching: bool,
    /// After `restart`, until the cards change again: the number for `goto` that takes it back.
    pub restarted_from: Option<usize>,
    /// What [`Command::ResumeGame`] takes to come back to these cards, until they are won.
    pub id: Option<GameId>,
    /// Whether another tab has taken these cards over. They can be played again once they are
    /// resumed by their `id`.
    pub is_taken_over: bool,
    pub(crate) in_view: InView,
}

/// What is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Playing {
    /// A whole game of a deal.
    Game(GameView),
    /// A knot.
    Knot(Box<KnotView>),
}

/// What a player sees of a game, besides its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameView {
    /// What it is played as.
    pub kind: Kind,
    /// The level that the deal was picked for. It goes if the preview is changed.
    pub level: Option<Level>,
    /// Whether the deal was picked at random, and not asked for.
    pub is_picked: bool,
    /// The help that the player has had.
    pub tally: Tally,
    /// Whether it can still be won, if the outlook setting is on and that is known.
    pub outlook: Option<Outlook>,
    /// The coach's last advice, until the cards change.
    pub advice: Option<Advice>,
    /// How it went, once it is won or at a dead end.
    pub summary: Option<GameSummary>,
    /// What would be lost if it were given up now.
    pub stake: Option<Stake>,
}

/// What a player sees of a knot, besides its cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnotView {
    /// Which knot it is, with its tries.
    pub progress: KnotProgress,
    /// How many cells the present try has emptied.
    pub emptied: usize,
    /// The move that the last advice named, until the cards change.
    pub advised: Option<Step>,
    /// The move whose card the last clue named, likewise.
    pub clued: Option<Step>,
    /// What it has done to training, once a try has ended.
    pub standing: Option<Standing>,
    /// If it had been solved before, that solving.
    pub solving: Option<KnotRecord>,
    /// How it went, once it is solved.
    pub summary: Option<KnotSummary>,
}

/// What a knot has done to training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It moved the player's grade from the first of these to the second.
    Graded(Rating, Rating),
    /// It was the last of the course to be tried.
    CourseEnded,
}

/// What a player loses by giving up a game or a knot that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// It counts as a loss.
    Loss,
    /// It is the player's own layout, which is in no statistic.
    Layout,
    /// It is a side game, whose moves are kept nowhere.
    SideGame,
    /// It is a knot, which counts as failed.
    Knot,
}

impl Stake {
    pub(crate) fn of(game: &Game) -> Option<Stake> {
        match game.kind {
            _ if !game.has_own_move() => None,
            Kind::Reopened(_) => None,
            Kind::Side { .. } => Some(Stake::SideGame),
            Kind::Ordinary | Kind::Daily(_) if game.deal.number().is_none() => Some(Stake::Layout),
            Kind::Ordinary | Kind::Daily(_) => Some(Stake::Loss),
        }
    }
}

impl View {
    fn of(play: &Play, in_view: InView, deal: Deal, playing: Playing, now: Duration) -> View {
        let mut view = View {
            playing,
            deal,
            status: Status::Playing,
            played: play.played().len(),
            undone: play.undone().len(),
            grid: Vec::new(),
            face_down: Vec::new(),
            home: play.position().home(),
            stock: 0,
            next: Vec::new(),
            preview: Preview::One,
            waste: Vec::new(),
            steps: Vec::new(),
            fresh: None,
            can_finish: false,
            time: play.clock.time(now),
            hint: None,
            hand: None,
            searching: false,
            restarted_from: play.restarted_from,
            id: None,
            is_taken_over: false,
            in_view,
        };
        view.lay_out();
        view
    }

    /// The view of a game, with no answer of the solver or the coach in it.
    pub(crate) fn of_game(game: &Game, status: Status, now: Duration) -> View {
        let playing = Playing::Game(GameView {
            kind: game.kind,
            level: game.terms.level(),
            is_picked: game.terms.picked,
            tally: game.tally,
            outlook: None,
            advice: None,
            summary: None,
            stake: None,
        });
        View {
            status,
            preview: game.terms.preview,
            fresh: game.play.last_refill(),
            ..View::of(&game.play, game.in_view(), game.deal.clone(), playing, now)
        }
    }

    /// The view of a knot, with nothing of the history in it.
    pub(crate) fn of_tries(tries: &Tries, status: Status, now: Duration) -> View {
        let playing = Playing::Knot(Box::new(KnotView {
            progress: tries.progress.clone(),
            emptied: tries.in_view().emptied(),
            advised: tries.shown.advised,
            clued: tries.shown.clued,
            standing: None,
            solving: None,
            summary: None,
        }));
        let (in_view, deal) = (tries.in_view().clone(), tries.progress.origin.deal());
        View {
            status,
            fresh: tries.last_refill(),
            hint: tries.shown.hint,
            hand: tries.shown.hand.clone(),
            ..View::of(&tries.play, in_view, deal, playing, now)
        }
    }

    /// The table at the start of a try.
    pub fn of_knot(knot: &KnotProgress) -> Option<View> {
        let tries = Tries::new(GameId(0), knot.puzzle()?, knot.clone());
        Some(View::of_tries(&tries, Status::Playing, Duration::ZERO))
    }

    /// The table after some moves of a deal, as far as they are legal.
    pub fn of_moves(deal: &Deal, moves: &[Move], preview: Preview) -> View {
        let mut game = Game::new(GameId(0), deal.clone());
        game.pin_preview(Some(preview));
        let _ = moves.iter().try_for_each(|play| game.make(*play).map(drop));
        View::of_game(&game, game.play.position().status(), Duration::ZERO)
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
    fn after(&self, play: Move) -> Option<View> {
        if play == Move::Draw {
            return None;
        }
        let mut view = self.clone();
        let (_, refill) = view.in_view.play(play).ok()?;
        view.lay_out();
        match &mut view.playing {
            Playing::Game(game) => {
                game.outlook = None;
                game.advice = None;
            }
            Playing::Knot(knot) => {
                knot.emptied = view.in_view.emptied();
                knot.advised = None;
                knot.clued = None;
            }
        }
        view.fresh = refill;
        view.played += 1;
        view.undone = 0;
        view.can_finish = false;
        view.hint = None;
        view.hand = None;
        Some(view)
    }

    /// The view before each move of a line and after its last, with a card face down wherever an
    /// unseen one would come. They end before a move that is illegal, or a draw.
    pub fn along(&self, line: &[Move]) -> Vec<View> {
        let mut moves = line.iter();
        std::iter::successors(Some(self.clone()), |view| view.after(*moves.next()?)).collect()
    }

    /// The game, for what concerns games alone.
    pub fn game(&self) -> Option<GameView> {
        match self.playing {
            Playing::Game(game) => Some(game),
            Playing::Knot(_) => None,
        }
    }

    /// The knot, for what concerns knots alone.
    pub fn knot(&self) -> Option<&KnotView> {
        match &self.playing {
            Playing::Game(_) => None,
            Playing::Knot(knot) => Some(knot),
        }
    }

    /// The move that the coach last advised, until the cards change.
    pub fn advised(&self) -> Option<Step> {
        match &self.playing {
            Playing::Game(game) => self.step_of(game.advice?.play),
            Playing::Knot(knot) => knot.advised,
        }
    }

    /// The most that a line beginning with a move reaches, with the cards in view.
    pub fn hand_beginning_with(&self, play: Move) -> Option<Hand> {
        self.in_view.hand_beginning_with(play)
    }

    /// A move with its places.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn check(&self, play: Move) -> Result<Step, Illegal> {
        Ok(self.in_view.clone().play(play)?.0)
    }

    /// What the coach sees of it. It must have no card face down.
    pub fn sight(&self) -> Sight {
        Sight::of(self.in_view.position(), self.preview)
    }

    /// What a command would cost the player, who should then be asked first.
    pub fn stake_in(&self, command: &Command) -> Option<Stake> {
        let stake = match &self.playing {
            Playing::Game(game) => game.stake?,
            Playing::Knot(knot) => {
                let is_open = self.status == Status::Playing && !knot.progress.repeat;
                return (is_open && *command == Command::Skip).then_some(Stake::Knot);
            }
        };
        let gives_up = match command {
            Command::New(rules) => rules.is_none_or(|rules| rules == self.rules()),
            Command::NewDeal(deal) => deal.rules() == self.rules(),
            Command::Back => stake == Stake::SideGame,
            _ => false,
        };
        gives_up.then_some(stake)
    }

    /// A move with its places, if it is legal.
    pub fn step_of(&self, play: Move) -> Option<Step> {
        self.steps.iter().copied().find(|step| step.play == play)
    }

    /// Whether a move takes the last card out of a cell.
    pub fn empties(&self, step: Step) -> bool {
        self.in_view.position().empties(step)
    }

    /// Whether a place holds a card that is not shown.
    pub fn is_face_down(&self, place: Place) -> bool {
        matches!(place, Place::Cell(cell) if self.face_down.contains(&cell))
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
