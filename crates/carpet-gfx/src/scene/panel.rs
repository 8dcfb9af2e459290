//! What stands beside the carpet: the game's figures, the notice, the pile in full, and the toolbar.

use carpet_core::{Card, Switch};
use carpet_ui::legacy::app::{Action, Notice, Tone};
use carpet_ui::legacy::keys::Tool;
use carpet_ui::legacy::text::{Label, clock};
use carpet_ui::weave::Ink;
use carpet_ui::wrap::flow;
use macroquad::math::{Rect, Vec2, vec2};

use super::Scene;
use super::layout::around;
use super::palette::{FLOOR, GOLD, QUIET, TEXT, of_tone, tint};
use super::sheet::{BODY, Click, KEY, SMALL, STRONG, Sheet, TITLE, Type, cap};
use crate::art::{Font, Icon};

impl Scene<'_> {
    pub(super) fn panel(&self, sheet: &mut Sheet) {
        if self.layout.is_wide {
            self.tall_heading(sheet)
        } else {
            self.flat_heading(sheet)
        }
        let mut area = self.layout.notice;
        area.h -= self.pile(sheet, area);
        self.notice(sheet, area);
        self.toolbar(sheet);
    }

    fn subtitle(&self) -> String {
        let (view, words) = (self.app.view(), self.app.words());
        let daily = view
            .daily
            .map(|_| format!(" · {}", words.label(Label::Daily)));
        words.deal(&view.deal) + &daily.unwrap_or_default()
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let (view, words) = (self.app.view(), self.app.words());
        let time = self
            .app
            .is_on(Switch::Clock)
            .then(|| (words.label(Label::Time), clock(view.time)));
        [(words.label(Label::Moves), view.played.to_string())]
            .into_iter()
            .chain(time)
            .collect()
    }

    fn tall_heading(&self, sheet: &mut Sheet) {
        let (area, unit) = (self.layout.heading, sheet.unit);
        let name = self.app.words().rule_set(self.app.view().rules());
        let fitting = Type(
            Font::Display,
            (26.0 * area.w / sheet.width(name, Type(Font::Display, 27.0))).min(28.0),
        );
        sheet.write(
            name,
            fitting,
            area.point() + vec2(0.0, 14.0 * unit),
            0.0,
            TEXT,
        );
        sheet.write(
            &self.subtitle(),
            Type(Font::Regular, 14.0),
            area.point() + vec2(0.0, 43.0 * unit),
            0.0,
            QUIET,
        );
        for (index, (label, figure)) in self.figures().into_iter().enumerate() {
            let corner = area.point() + vec2(index as f32 * 96.0, 73.0) * unit;
            sheet.write(label, SMALL, corner, 0.0, QUIET);
            sheet.write(
                &figure,
                Type(Font::Display, 22.0),
                corner + vec2(0.0, 22.0 * unit),
                0.0,
                TEXT,
            );
        }
        self.progress(
            sheet,
            Rect::new(area.x, area.y + 118.0 * unit, area.w, area.h - 138.0 * unit),
        );
        let rule = area.bottom() - 9.0 * unit;
        for start in [0.0, area.w / 2.0 + 12.0 * unit] {
            sheet.fill(
                Rect::new(
                    area.x + start,
                    rule.round(),
                    area.w / 2.0 - 12.0 * unit,
                    unit.round().max(1.0),
                ),
                tint(GOLD, 0.3),
            );
        }
        sheet.icon(
            Icon::Lozenge,
            vec2(area.center().x, rule.round() + 0.5),
            11.0 * unit,
            tint(GOLD, 0.8),
        );
    }

    /// A row of thirteen pips for each foundation, where the window is tall enough.
    fn progress(&self, sheet: &mut Sheet, area: Rect) {
        let step = vec2(area.w / 12.7, area.h / 4.0);
        for card in Card::pack().into_iter().filter(|_| area.h > 0.0) {
            let middle = area.point()
                + vec2(
                    f32::from(card.rank().number()) - 0.67,
                    card.suit().index() as f32 + 0.5,
                ) * step;
            let colour = if self.app.view().home.holds(card) {
                tint(GOLD, 1.0)
            } else {
                tint(TEXT, 0.13)
            };
            sheet.icon(Icon::Suit(card.suit()), middle, 14.0 * sheet.unit, colour);
        }
    }

    fn flat_heading(&self, sheet: &mut Sheet) {
        let (area, unit) = (self.layout.heading, sheet.unit);
        let (upper, lower) = (area.y + 15.0 * unit, area.y + 34.0 * unit);
        sheet.write(
            self.app.words().rule_set(self.app.view().rules()),
            Type(Font::Display, 18.0),
            vec2(area.x, upper),
            0.0,
            TEXT,
        );
        sheet.write(&self.subtitle(), SMALL, vec2(area.x, lower), 0.0, QUIET);
        for (index, (label, figure)) in self.figures().into_iter().rev().enumerate() {
            let right = area.right() - index as f32 * 76.0 * unit;
            sheet.write(
                &figure,
                Type(Font::Display, 18.0),
                vec2(right, upper),
                1.0,
                TEXT,
            );
            sheet.write(label, SMALL, vec2(right, lower), 1.0, QUIET);
        }
    }

    /// Draws the pile that is looked at, from bottom to top, at the foot of `area`, and gives its height.
    fn pile(&self, sheet: &mut Sheet, area: Rect) -> f32 {
        let Some((place, cards)) = self.app.inspected() else {
            return 0.0;
        };
        let (words, gap) = (self.app.words(), 3.0 * sheet.unit);
        let kind = if self.layout.is_wide {
            STRONG
        } else {
            Type(Font::Strong, 12.0)
        };
        let sizes: Vec<Vec2> = cards
            .iter()
            .map(|card| sheet.pill_size(&words.card(*card), kind))
            .collect();
        let places = flow(sizes.iter().map(|size| size.x), gap, area.w);
        let step = sizes[0].y + gap;
        let height = places
            .last()
            .map_or(0.0, |(row, _)| (row + 1) as f32 * step);
        for ((card, size), (row, x)) in cards.iter().zip(&sizes).zip(places) {
            let middle = vec2(area.x + x, area.bottom() - height + row as f32 * step) + *size / 2.0;
            let ink = Ink::of(card.suit(), self.print().four_colours).rgb(sheet.high_contrast);
            sheet.pill(&words.card(*card), kind, middle, [[253, 250, 242], ink]);
        }
        if !self.layout.is_wide {
            return height + gap;
        }
        sheet.write(
            &words.pile(place, cards.len()),
            SMALL,
            vec2(area.x, area.bottom() - height - 14.0 * sheet.unit),
            0.0,
            QUIET,
        );
        height + 30.0 * sheet.unit
    }

    /// Draws the notice as large as fits. Where nothing does, the least pressing parts are left out.
    fn notice(&self, sheet: &mut Sheet, area: Rect) {
        let mut notice = self.app.notice();
        if let Some(outlook) = self.app.view().outlook.filter(|_| notice.title.is_none()) {
            let place = if self.layout.is_wide {
                0
            } else {
                notice.paragraphs.len()
            };
            notice.paragraphs.insert(
                place,
                (
                    Tone::Quiet,
                    format!("· {} ·", self.app.words().outlook(outlook)),
                ),
            );
        }
        let height = |notice: &Notice, size: f32| {
            self.lay_notice(
                &mut Sheet {
                    unit: sheet.unit,
                    ..Sheet::default()
                },
                notice,
                area,
                size,
            )
        };
        let size = loop {
            let fitting = [BODY.1, 14.0, 13.0]
                .into_iter()
                .find(|size| height(&notice, *size) <= area.h);
            let spare = notice
                .paragraphs
                .iter()
                .rposition(|(tone, _)| *tone == Tone::Quiet);
            match (fitting, spare.filter(|_| notice.paragraphs.len() > 1)) {
                (Some(size), _) => break size,
                (None, Some(spare)) if !self.is_introduction(&notice) => {
                    drop(notice.paragraphs.remove(spare))
                }
                (None, _) => break 12.0,
            }
        };
        sheet.clip = Some(Rect {
            x: area.x - 2.0,
            w: area.w + 4.0,
            ..area
        });
        self.lay_notice(sheet, &notice, area, size);
        sheet.clip = None;
    }

    fn is_introduction(&self, notice: &Notice) -> bool {
        notice.title.is_none()
            && notice
                .paragraphs
                .iter()
                .all(|(tone, _)| *tone == Tone::Quiet)
    }

    /// Draws a notice with text of a size, and gives its height.
    fn lay_notice(&self, sheet: &mut Sheet, notice: &Notice, area: Rect, size: f32) -> f32 {
        let is_wide = self.layout.is_wide;
        let gap = if is_wide { 10.0 } else { 2.0 } * sheet.unit;
        let mut y = if is_wide { gap } else { 0.0 };
        if let Some((tone, title)) = &notice.title {
            let kind = Type(TITLE.0, if is_wide { TITLE.1 } else { size + 3.0 });
            y += sheet.paragraph(
                title,
                kind,
                area.point() + vec2(0.0, y),
                area.w,
                of_tone(*tone),
            ) + gap / 3.0;
        }
        for (tone, text) in &notice.paragraphs {
            let kind = if *tone == Tone::Code {
                Type(Font::Strong, size.min(14.0))
            } else {
                Type(Font::Regular, size)
            };
            y += sheet.paragraph(
                text,
                kind,
                area.point() + vec2(0.0, y),
                area.w,
                of_tone(*tone),
            );
            y += if text.ends_with(':') { 0.0 } else { gap };
        }
        let sizes: Vec<Vec2> = notice
            .buttons
            .iter()
            .map(|button| sheet.button_size(button))
            .collect();
        let (top, between) = (y + 2.0 * sheet.unit, 6.0 * sheet.unit);
        for ((button, size), (row, x)) in notice.buttons.iter().zip(&sizes).zip(flow(
            sizes.iter().map(|size| size.x),
            between,
            area.w,
        )) {
            let corner = vec2(x, top + row as f32 * (size.y + between));
            sheet.button(button, area.point() + corner);
            y = corner.y + size.y;
        }
        y
    }

    fn toolbar(&self, sheet: &mut Sheet) {
        let (area, unit, words) = (self.layout.toolbar, sheet.unit, self.app.words());
        let tools = Tool::BAR.map(|tool| {
            let key = cap(tool.key());
            (
                Icon::Tool(tool),
                key,
                words.tool_tip(tool),
                Click::Act(Action::Tool(tool)),
                self.app.is_ready(tool),
            )
        });
        let full_screen = (
            Icon::FullScreen,
            "F11".to_owned(),
            words.label(Label::FullScreen),
            Click::FullScreen,
            true,
        );
        let step = (area.w / 8.0).min(64.0 * unit);
        for (index, (icon, key, tip, click, is_ready)) in
            tools.into_iter().chain([full_screen]).enumerate()
        {
            let button = around(
                area.center() + vec2((index as f32 - 3.5) * step, 0.0),
                vec2(step - unit, area.h.min(52.0 * unit)),
            );
            let is_hovered = sheet.key_plate(button, click, 0.0);
            sheet.icon(
                icon,
                button.center() - vec2(0.0, 7.0 * unit),
                24.0 * unit,
                tint(TEXT, if is_ready { 0.95 } else { 0.3 }),
            );
            sheet.write(
                &key,
                Type(KEY.0, 11.0),
                button.center() + vec2(0.0, 14.0 * unit),
                0.5,
                if is_ready { GOLD } else { [110, 94, 64] },
            );
            if is_hovered {
                let tip = format!("{tip}  ·  {key}");
                let half = sheet.pill_size(&tip, KEY) / 2.0;
                let x = button
                    .center()
                    .x
                    .min(self.layout.window.w - half.x - 4.0 * unit)
                    .max(half.x + 4.0 * unit);
                sheet.pill(
                    &tip,
                    KEY,
                    vec2(x, button.y - half.y - 4.0 * unit),
                    [GOLD, FLOOR],
                );
            }
        }
    }
}
