//! The cards on the table, with their keys and marks.

use carpet_core::{Place, Status, Suit, Switch};
use carpet_ui::legacy::app::{Action, App, Mark, Tone};
use carpet_ui::legacy::keys::cap_of;
use carpet_ui::legacy::text::Label;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::canvas::Canvas;
use super::layout::Layout;
use super::look::{Flourish, Look, Paper};
use super::{card, carpet};

struct Table<'a> {
    app: &'a App,
    look: &'a Look,
    layout: &'a Layout,
}

pub fn draw(canvas: &mut Canvas, app: &App, look: &Look, layout: &Layout) {
    let (table, view) = (Table { app, look, layout }, app.view());
    let is_won = view.status == Status::Won;
    let cells = view.rules().grid().cells().map(Place::Cell);
    for place in cells.clone().filter(|place| view.pile(*place).is_empty()) {
        let area = layout.place(place);
        let with_gutters = Rect {
            x: area.x - 1,
            width: area.width + 3,
            ..area
        };
        carpet::pattern(canvas, look, layout.field(), with_gutters, is_won);
    }
    let waste = view.rules().has_waste().then_some(Place::Waste);
    let beside = [Place::Stock]
        .into_iter()
        .chain(waste)
        .chain(cells)
        .filter(|_| !is_won);
    for place in Suit::ALL.map(Place::Foundation).into_iter().chain(beside) {
        table.place(canvas, place);
        table.marks(canvas, place);
    }
}

impl Table<'_> {
    fn paper(&self, place: Place) -> Paper {
        let (area, field) = (self.layout.place(place), self.layout.field());
        let along = f32::from(area.x + 2 * area.y) / f32::from(field.right() + 2 * field.bottom());
        match (self.app.mark(place, None), self.look.flourish) {
            (Some(Mark::Selected | Mark::Hinted), _) => Paper::Picked,
            (Some(Mark::Target | Mark::HintTarget), _) => Paper::Target,
            (_, Some((Flourish::Deal, share))) if (along - share).abs() < 0.12 => Paper::Gleaming,
            _ => Paper::White,
        }
    }

    fn place(&self, canvas: &mut Canvas, place: Place) {
        let (look, view, words) = (self.look, self.app.view(), self.app.words());
        let (area, paper) = (self.layout.place(place), self.paper(place));
        let outline = if paper == Paper::Target {
            look.tone(Tone::Hint)
        } else {
            look.faint()
        };
        let below = |line: u16| Rect {
            y: area.bottom() + line
                - u16::from(
                    self.layout.is_compact() && place != Place::Stock && place != Place::Waste,
                ),
            ..area
        };
        canvas.hotspot(
            Rect {
                x: area.x - 1,
                width: area.width + 1,
                ..area
            },
            Action::Press(place),
        );
        match (place, view.pile(place)) {
            (Place::Foundation(suit), _) => {
                match view.home.top(suit) {
                    Some(top) => card::face(canvas, look, words, area, top, paper),
                    None => card::slot(
                        canvas,
                        look,
                        area,
                        &look.glyph(suit.sign().to_string(), suit.to_string()),
                        outline,
                    ),
                }
                if let Some(next) = view.home.needs(suit) {
                    canvas.fill(
                        Rect {
                            height: 1,
                            ..below(0)
                        },
                        look.text(),
                    );
                    canvas.centred(below(0), &format!("→{}", words.card(next)), look.quiet());
                }
            }
            (Place::Stock, _) if view.stock > 0 => card::back(canvas, look, area, view.stock),
            (Place::Stock, _) => card::slot(canvas, look, area, "0", outline),
            (Place::Waste, []) => card::slot(canvas, look, area, "", outline),
            (_, [only]) => card::face(canvas, look, words, area, *only, paper),
            (_, pile @ [bottom, .., top]) => {
                card::face(canvas, look, words, area, *top, paper);
                card::pile_tab(canvas, look, words, area, *bottom, pile.len());
            }
            (_, []) => {}
        }
        let (name, key) = match place {
            Place::Stock => (
                Label::Stock,
                (view.rules().has_waste() || view.can_finish).then(|| words.label(Label::Space)),
            ),
            Place::Waste => (Label::Waste, Some("Tab")),
            _ => return,
        };
        canvas.centred(below(0), words.label(name), look.quiet());
        if let Some(key) = key.filter(|_| self.app.is_on(Switch::KeyCaps)) {
            canvas.centred(below(1), key, look.accent().remove_modifier(Modifier::BOLD));
        }
    }

    /// Left of a card stands its key, and right of it a sign for its mark, so that nothing is told by colour alone.
    fn marks(&self, canvas: &mut Canvas, place: Place) {
        let (look, view) = (self.look, self.app.view());
        let area = self.layout.place(place);
        let (first, last) = if self.layout.is_compact() {
            (area.y, area.y + 1)
        } else {
            (area.y + 1, area.bottom() - 2)
        };
        let mut put =
            |x: u16, y: u16, glyph: char, style| canvas.glyph(Position::new(x, y), glyph, style);
        if let Some(cap) = cap_of(view.rules().grid(), place)
            .filter(|_| self.app.is_on(Switch::KeyCaps) && !view.pile(place).is_empty())
        {
            put(
                area.x - 1,
                first,
                cap,
                look.accent().remove_modifier(Modifier::BOLD),
            );
        }
        let sign = match self.app.mark(place, None) {
            Some(Mark::Selected) => Some((look.glyph('◆', '#'), look.accent())),
            Some(Mark::Hinted) => Some(('!', look.accent())),
            Some(Mark::Target | Mark::HintTarget) => {
                Some((look.glyph('◂', '<'), look.tone(Tone::Hint)))
            }
            Some(Mark::Movable) => Some(('+', look.tone(Tone::Hint))),
            None => None,
        };
        let fresh = self.app.is_fresh(place).then(|| ('*', look.accent()));
        for (y, (glyph, style)) in [first, first + 1]
            .into_iter()
            .zip(sign.into_iter().chain(fresh))
        {
            put(area.right(), y, glyph, style);
        }
        if self.app.cursor() == Some(place) {
            put(
                area.x - 1,
                last,
                look.glyph('▶', '>'),
                look.text().add_modifier(Modifier::BOLD),
            );
        }
    }
}
