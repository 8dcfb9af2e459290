//! Cards in flight. The game never waits for them: they only chase the view.

use std::collections::HashMap;
use std::f32::consts::PI;

use carpet_core::{Card, Place, Status, View};
use macroquad::math::Vec2;

use super::layout::Layout;

/// Seconds, on any clock that only goes forward.
pub type Time = f64;

const FLIGHT: Time = 0.26;
const SHAKE: Time = 0.36;
const REVEAL: Time = 2.2;

/// Where a card belongs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub place: Place,
    pub depth: usize,
    pub count: usize,
}

/// How a card looks at a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub corner: Vec2,
    /// From -1 for its back to 1 for its face; at 0 it is seen edge on.
    pub facing: f32,
    /// How high above the table it is, from 0 to 1.
    pub lift: f32,
    pub turn: f32,
}

impl Pose {
    pub fn at(corner: Vec2) -> Pose {
        Pose {
            corner,
            facing: 1.0,
            lift: 0.0,
            turn: 0.0,
        }
    }
}

impl Spot {
    fn pose(self, layout: &Layout) -> Pose {
        let facing = if self.place == Place::Stock {
            -1.0
        } else {
            1.0
        };
        Pose {
            facing,
            ..Pose::at(layout.card_in(self.place, self.depth, self.count).point())
        }
    }
}

struct Flight {
    from: Pose,
    start: Time,
}

#[derive(Default)]
pub struct Motion {
    spots: HashMap<Card, Spot>,
    flights: HashMap<Card, Flight>,
    shake: Option<(Card, Time)>,
    /// When the last card of a win lands.
    win: Option<Time>,
    pub is_still: bool,
}

pub fn ease(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

const IN_STOCK: Spot = Spot {
    place: Place::Stock,
    depth: 0,
    count: 1,
};

fn spots(view: &View) -> HashMap<Card, Spot> {
    let piles = view
        .rules()
        .grid()
        .cells()
        .map(Place::Cell)
        .chain([Place::Waste])
        .flat_map(|place| {
            let pile = view.pile(place);
            pile.iter().enumerate().map(move |(depth, card)| {
                (
                    *card,
                    Spot {
                        place,
                        depth,
                        count: pile.len(),
                    },
                )
            })
        });
    let home = Card::pack()
        .into_iter()
        .filter(|card| view.home.holds(*card))
        .map(|card| {
            let (depth, count) = (
                usize::from(card.rank().number()) - 1,
                view.home.count(card.suit()),
            );
            (
                card,
                Spot {
                    place: Place::Foundation(card.suit()),
                    depth,
                    count,
                },
            )
        });
    piles.chain(home).collect()
}

impl Motion {
    pub fn spot(&self, card: Card) -> Spot {
        self.spots.get(&card).copied().unwrap_or(IN_STOCK)
    }

    /// Puts every card where it belongs, at once.
    pub fn settle(&mut self, view: &View) {
        *self = Motion {
            spots: spots(view),
            win: (view.status == Status::Won).then_some(Time::MIN),
            is_still: self.is_still,
            ..Motion::default()
        };
    }

    /// Takes all cards back into the stock, so that they are dealt.
    pub fn gather(&mut self) {
        *self = Motion {
            is_still: self.is_still,
            ..Motion::default()
        };
    }

    /// Sends each card whose spot has changed on its way, from wherever it is now.
    pub fn chase(&mut self, view: &View, layout: &Layout, now: Time) {
        if self.is_still {
            return self.settle(view);
        }
        self.flights.retain(|_, flight| now < flight.start + FLIGHT);
        let spots = spots(view);
        let spot = |card: Card| spots.get(&card).copied().unwrap_or(IN_STOCK);
        let mut moved: Vec<Card> = Card::pack()
            .into_iter()
            .filter(|card| spot(*card).pose(layout) != self.spot(*card).pose(layout))
            .collect();
        let is_refill = |card: Card| {
            matches!(self.spot(card).place, Place::Stock | Place::Waste)
                && matches!(spot(card).place, Place::Cell(_))
        };
        moved.sort_by_key(|card| match spot(*card).place {
            Place::Cell(cell) if is_refill(*card) => (1, cell.index()),
            _ => (0, usize::from(card.rank().number())),
        });
        let mut delay: Time = 0.0;
        let mut flights: Vec<(Card, Flight)> = Vec::new();
        for &card in &moved {
            // A run flies as one. Cards that go home or leave the stock follow each other.
            let follows = is_refill(card) || matches!(spot(card).place, Place::Foundation(_));
            let step = if !is_refill(card) || moved.len() < 16 {
                0.06
            } else {
                0.016
            };
            delay += if follows && !flights.is_empty() {
                step
            } else {
                0.0
            };
            let is_back_in_turn = matches!(self.spot(card).place, Place::Foundation(_)) || !follows;
            flights.push((
                card,
                Flight {
                    from: self.pose(card, layout, now),
                    start: now + if is_back_in_turn { 0.0 } else { delay },
                },
            ));
        }
        self.flights.extend(flights);
        self.spots = spots;
        self.win = (view.status == Status::Won).then(|| self.win.unwrap_or(now + delay + FLIGHT));
    }

    /// Lets go of a card that was dragged some `way`: it flies on from there.
    pub fn release(&mut self, card: Card, way: Vec2, layout: &Layout, now: Time) {
        let corner = self.pose(card, layout, now).corner + way;
        self.flights.insert(
            card,
            Flight {
                from: Pose {
                    lift: 1.0,
                    ..Pose::at(corner)
                },
                start: now,
            },
        );
    }

    pub fn refuse(&mut self, card: Card, now: Time) {
        self.shake = Some((card, now));
    }

    /// When a card that is still on its way set off, or will.
    pub fn departure(&self, card: Card, now: Time) -> Option<Time> {
        self.flights
            .get(&card)
            .map(|flight| flight.start)
            .filter(|start| now < start + FLIGHT)
    }

    pub fn pose(&self, card: Card, layout: &Layout, now: Time) -> Pose {
        let mut pose = self.spot(card).pose(layout);
        if let Some(Flight { from, start }) = self
            .flights
            .get(&card)
            .filter(|flight| now < flight.start + FLIGHT)
        {
            let share = (((now - start) / FLIGHT) as f32).max(0.0);
            let way = pose.corner - from.corner;
            let arc = (share * PI).sin() * (way.length() / layout.card.x).min(1.0);
            pose = Pose {
                corner: from.corner + way * ease(share),
                facing: from.facing + (pose.facing - from.facing) * ease(share * 1.2),
                lift: arc.max(from.lift * (1.0 - share)),
                turn: arc * 0.07 * way.normalize_or_zero().x,
            };
        }
        if let Some((_, start)) = self
            .shake
            .filter(|(shaken, start)| *shaken == card && now < start + SHAKE)
        {
            let share = ((now - start) / SHAKE) as f32;
            pose.corner.x += (share * 5.0 * PI).sin() * (1.0 - share) * layout.card.x * 0.08;
        }
        pose
    }

    /// How far a win has revealed the carpet, from 0 to 1.
    pub fn reveal(&self, now: Time) -> f32 {
        self.win
            .map_or(0.0, |start| ((now - start) / REVEAL).clamp(0.0, 1.0) as f32)
    }

    pub fn is_moving(&self, now: Time) -> bool {
        self.flights
            .values()
            .any(|flight| now < flight.start + FLIGHT)
            || self.shake.is_some_and(|(_, start)| now < start + SHAKE)
            || self.win.is_some_and(|start| now < start + REVEAL)
    }
}

#[cfg(test)]
mod tests {
    use carpet_core::{Start, Storage, Table};

    use super::*;

    #[test]
    fn a_card_glides_home_its_refill_turns_over_on_the_way_and_then_all_is_still() {
        let mut table = Table::open(Storage::none(), Start::Deal("classic:1".parse().unwrap()));
        let layout = Layout::new((1280, 800), table.view().rules().grid(), false);
        let (ace, refill): (Card, Card) = ("AS".parse().unwrap(), "5S".parse().unwrap());
        let mut motion = Motion::default();
        motion.settle(&table.view());
        let cell = motion.pose(ace, &layout, 0.0);
        table.execute("AS".parse().unwrap()).unwrap();
        motion.chase(&table.view(), &layout, 1.0);

        let home = layout.place(Place::Foundation(ace.suit())).point();
        assert_eq!(
            (
                motion.pose(ace, &layout, 1.0),
                motion.pose(refill, &layout, 1.0).facing
            ),
            (cell, -1.0)
        );
        let midway = motion.pose(ace, &layout, 1.1).corner;
        assert!(motion.is_moving(1.1) && home.y < midway.y && midway.y < cell.corner.y);
        assert_eq!(
            (
                motion.pose(ace, &layout, 2.0).corner,
                motion.pose(refill, &layout, 2.0)
            ),
            (home, cell)
        );
        assert!(!motion.is_moving(2.0));
    }
}
