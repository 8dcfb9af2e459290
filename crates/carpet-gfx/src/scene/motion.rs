//! Cards in flight. The game never waits for them: they only chase the frame.

use std::collections::HashMap;
use std::f32::consts::PI;

use carpet_core::{Card, Place, Status};
use carpet_ui::frame::{Board, Point};
use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::rect;
use super::layout::{FAN_STEP, Places, Seat};

/// Seconds, on any clock that only goes forward.
pub type Time = f64;

const FLIGHT: Time = 0.26;
/// The time between cards that follow each other.
const IN_TURN: Time = 0.06;
/// However many cards follow each other, all have set off by then. Only a win takes its time.
const LONGEST_WAIT: Time = 0.3;
/// How much sooner than it lands a card has turned over.
const TURNING: f32 = 1.2;
const SHAKE: Time = 0.36;
const SWINGS: f32 = 5.0;
/// How far a refused card swings, in card widths.
const SWING: f32 = 0.08;
const REVEAL: Time = 2.2;

const FACE_UP: f32 = 1.0;
const FACE_DOWN: f32 = -1.0;

/// Something that lies on the table, and can fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Card(Card),
    /// The unknown card that lies face down in this place.
    Back(Place),
}

/// Where a card belongs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub place: Place,
    /// How many cards lie under it.
    pub depth: usize,
    pub seat: Seat,
    /// Whether it follows the pointer.
    pub is_held: bool,
}

/// How a card looks at a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub area: Rect,
    /// From -1 for its back to 1 for its face; at 0 it is seen edge on.
    pub facing: f32,
    /// How high above the table it is, from 0 to 1.
    pub lift: f32,
}

impl Pose {
    pub fn at(area: Rect) -> Pose {
        Pose {
            area,
            facing: FACE_UP,
            lift: 0.0,
        }
    }

    pub fn is_face_down(self) -> bool {
        self.facing == FACE_DOWN
    }
}

struct Flight {
    from: Pose,
    start: Time,
    /// Whether it goes over the other cards. If not, it only slides within its pile.
    is_aloft: bool,
}

#[derive(Default)]
pub struct Motion {
    /// A card that has no goal lies face down in the stock.
    goals: HashMap<Piece, Goal>,
    flights: HashMap<Piece, Flight>,
    shake: Option<(Piece, Time)>,
    /// When the last card of a win lands.
    win: Option<Time>,
}

/// Slows down towards its end.
pub fn ease(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

fn goals(board: &Board, places: &Places) -> HashMap<Piece, Goal> {
    let mut goals = HashMap::new();
    let lying = |place: Place, depth: usize, seat: Seat| Goal {
        place,
        depth,
        seat,
        is_held: false,
    };
    for spot in &board.spots {
        let mut seats = places.seats(spot.place, spot.cards.len());
        let mut left = spot.cards.len();
        if let Some(drag) = &board.drag
            && drag.from == spot.place
        {
            left = left.saturating_sub(drag.cards.len());
            let held = held_seats(&seats[left..], drag.offset, places.card);
            seats = [places.seats(spot.place, left), held].concat();
        }
        for (depth, (card, seat)) in spot.cards.iter().zip(seats).enumerate() {
            let mut goal = lying(spot.place, depth, seat);
            goal.is_held = depth >= left;
            goals.insert(Piece::Card(*card), goal);
        }
        if spot.is_face_down {
            let seat = Seat::face(places.slot(spot.place));
            goals.insert(Piece::Back(spot.place), lying(spot.place, 0, seat));
        }
    }
    for (number, card) in board.next.iter().enumerate() {
        let depth = board.next.len() - 1 - number;
        let seat = Seat::face(places.next(number));
        goals.insert(Piece::Card(*card), lying(Place::Stock, depth, seat));
    }
    goals
}

/// Cards that were lifted from these seats follow the pointer as a fan.
fn held_seats(lifted: &[Seat], offset: Point, card: Vec2) -> Vec<Seat> {
    let seat = |number: usize| {
        let way = vec2(offset.x + number as f32 * FAN_STEP * card.x, offset.y);
        Seat::face(rect(lifted[0].area.point() + way, card))
    };
    (0..lifted.len()).map(seat).collect()
}

/// How a piece lies when it has come to rest.
fn pose_at(piece: Piece, goals: &HashMap<Piece, Goal>, places: &Places) -> Pose {
    let goal = goals.get(&piece);
    let is_face_up = goal.is_some() && matches!(piece, Piece::Card(_));
    Pose {
        area: goal.map_or(places.slot(Place::Stock), |goal| goal.seat.area),
        facing: if is_face_up { FACE_UP } else { FACE_DOWN },
        lift: f32::from(goal.is_some_and(|goal| goal.is_held)),
    }
}

fn place_of(goal: Option<&Goal>) -> Place {
    goal.map_or(Place::Stock, |goal| goal.place)
}

/// All that can lie on a board, in a fixed order.
fn pieces(board: &Board) -> impl Iterator<Item = Piece> {
    let backs = board.spots.iter().map(|spot| Piece::Back(spot.place));
    Card::pack().into_iter().map(Piece::Card).chain(backs)
}

impl Motion {
    /// Every card where it belongs, and at rest.
    pub fn settled(board: &Board, places: &Places) -> Motion {
        Motion {
            goals: goals(board, places),
            win: (board.status == Status::Won).then_some(Time::MIN),
            ..Motion::default()
        }
    }

    /// Sends each card whose goal has changed on its way, from wherever it is now.
    pub fn chase(&mut self, board: &Board, places: &Places, now: Time) {
        self.flights.retain(|_, flight| now < flight.start + FLIGHT);
        let goals = goals(board, places);
        let has_moved =
            |piece: &Piece| pose_at(*piece, &goals, places) != pose_at(*piece, &self.goals, places);
        let mut moved: Vec<Piece> = pieces(board).filter(has_moved).collect();
        let way = |piece: &Piece| (place_of(self.goals.get(piece)), place_of(goals.get(piece)));
        moved.sort_by_key(|piece| match (way(piece), piece) {
            ((Place::Stock | Place::Waste, Place::Cell(cell)), _) => (1, cell.index()),
            (_, Piece::Card(card)) => (0, usize::from(card.rank().number())),
            (_, Piece::Back(_)) => (0, 0),
        });
        let in_turn = match board.status {
            Status::Won => IN_TURN,
            _ => IN_TURN.min(LONGEST_WAIT / moved.len() as Time),
        };

        let mut delay = 0.0;
        for (number, piece) in moved.iter().enumerate() {
            // A run flies as one. Cards that go home or fill a hole follow each other.
            let (from, to) = way(piece);
            let waits = matches!(
                (from, to),
                (Place::Stock | Place::Waste, Place::Cell(_)) | (_, Place::Foundation(_))
            ) && from != to;
            if waits && number > 0 {
                delay += in_turn;
            }
            let flight = Flight {
                from: self.pose(*piece, places, now),
                start: if waits { now + delay } else { now },
                is_aloft: from != to || self.is_aloft(*piece, now),
            };
            self.flights.insert(*piece, flight);
        }
        (self.flights).retain(|piece, _| !goals.get(piece).is_some_and(|goal| goal.is_held));
        self.goals = goals;
        let landing = self.win.unwrap_or(now + delay + FLIGHT);
        self.win = (board.status == Status::Won).then_some(landing);
    }

    pub fn refuse(&mut self, card: Card, now: Time) {
        self.shake = Some((Piece::Card(card), now));
    }

    pub fn goal(&self, card: Card) -> Option<Goal> {
        self.goals.get(&Piece::Card(card)).copied()
    }

    fn flight(&self, piece: Piece, now: Time) -> Option<&Flight> {
        (self.flights.get(&piece)).filter(|flight| now < flight.start + FLIGHT)
    }

    /// Whether a card is off its pile: held, flying, or about to fly.
    pub fn is_aloft(&self, piece: Piece, now: Time) -> bool {
        let flight = self.flight(piece, now);
        flight.is_some_and(|flight| flight.is_aloft)
            || self.goals.get(&piece).is_some_and(|goal| goal.is_held)
    }

    /// The cards that are aloft, from the lowest to the highest. Those that wait lie under those
    /// that fly, the last to set off lands on top, and held cards are above all.
    pub fn aloft(&self, board: &Board, now: Time) -> Vec<Piece> {
        let height = |piece: &Piece| match self.flight(*piece, now) {
            Some(flight) if flight.start > now => -flight.start,
            Some(flight) => flight.start,
            None => Time::MAX,
        };
        let depth = |piece: &Piece| self.goals.get(piece).map(|goal| goal.depth);
        let mut aloft: Vec<Piece> = pieces(board)
            .filter(|piece| self.is_aloft(*piece, now))
            .collect();
        aloft.sort_by(|one, other| {
            (height(one).total_cmp(&height(other))).then(depth(one).cmp(&depth(other)))
        });
        aloft
    }

    pub fn pose(&self, piece: Piece, places: &Places, now: Time) -> Pose {
        let mut pose = pose_at(piece, &self.goals, places);
        if let Some(flight) = self.flight(piece, now) {
            let from = flight.from;
            let share = (((now - flight.start) / FLIGHT) as f32).max(0.0);
            let way = pose.area.point() - from.area.point();
            let size = from.area.size().lerp(pose.area.size(), ease(share));
            let arc = (share * PI).sin() * (way.length() / places.card.x).min(1.0);
            pose = Pose {
                area: rect(from.area.point() + way * ease(share), size),
                facing: from.facing + (pose.facing - from.facing) * ease(share * TURNING),
                lift: f32::from(flight.is_aloft) * arc.max(from.lift * (1.0 - share)),
            };
        }
        if let Some((shaken, start)) = self.shake
            && shaken == piece
            && now < start + SHAKE
        {
            let share = ((now - start) / SHAKE) as f32;
            pose.area.x += (share * SWINGS * PI).sin() * (1.0 - share) * SWING * places.card.x;
        }
        pose
    }

    /// How far a win has revealed the carpet, from 0 to 1.
    pub fn reveal(&self, now: Time) -> f32 {
        (self.win).map_or(0.0, |start| ((now - start) / REVEAL).clamp(0.0, 1.0) as f32)
    }

    pub fn is_moving(&self, now: Time) -> bool {
        let mut flights = self.flights.values();
        flights.any(|flight| now < flight.start + FLIGHT)
            || self.shake.is_some_and(|(_, start)| now < start + SHAKE)
            || self.win.is_some_and(|start| now < start + REVEAL)
    }
}
