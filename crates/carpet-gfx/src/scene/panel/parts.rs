//! Where the parts of the panel lie. The notice's words have no say in it, so no message moves a
//! button or a card. What has no room of its own follows those words, and scrolls with them.

use carpet_core::Status;
use carpet_ui::frame::{Frame, Panel, Prize};
use macroquad::math::{Rect, vec2};

use super::curve;
use super::heading::{Figures, Titles};
use super::toolbar::Toolbar;
use crate::scene::geometry::{
    GAP, MARGIN, TIGHT, TOUCH, below, cut_bottom, cut_left, cut_right, cut_top, inset,
};
use crate::scene::screen::Screen;
use crate::scene::sheet::{Align, Buttons, Sheet, Zoom};

/// A window with this ratio of width to height has its panel at the side.
const SIDE_RATIO: f32 = 1.15;
/// The side panel's share of the window's width, and its least and greatest width.
const SIDE_SHARE: f32 = 0.28;
const SIDE_WIDTHS: (f32, f32) = (180.0, 300.0);
/// The most that large text makes of that share, and the share for a win in a window that is not
/// roomy, when no cards need the room.
const WIDEST_SIDE: f32 = 0.36;
const RESULT_SIDE: f32 = 0.44;
/// On a very wide screen the carpet stops at this ratio, so that the panel stays near the cards.
const LONGEST_CARPET: f32 = 1.7;
/// In a lower window the tools stand in a column of their own.
const LOW: f32 = 480.0;
/// From this height a side panel has a large heading and shows the cards at home.
const ROOMY: f32 = 720.0;
/// From this height a tall window has a band for the curve.
const TABLET: f32 = 960.0;
const PROGRESS: f32 = 112.0;
const CURVE_BAND: f32 = TOUCH + GAP;
/// The least width that the titles or the curve need beside the figures.
const BESIDE_FIGURES: f32 = 110.0;

/// The most that the parts of a side panel take, as shares of the window's height.
const SIDE_CURVE: f32 = 0.14;
const SIDE_HEAD: f32 = 0.36;
const SIDE_BUTTONS: f32 = 0.24;
const SIDE_TOOLS: f32 = 0.17;
/// The same for the bands of a tall window, with text of the usual size.
const BAND_TITLES: f32 = 0.12;
const BAND_BUTTONS: f32 = 0.11;
const BAND_TOOLS: f32 = 0.08;
const BAND_WORDS: f32 = 0.085;
const BAND_ANALYSIS: f32 = 0.22;
const FIGURES: f32 = 0.11;

/// The least height for the words of a game in play, of an analysis, and of a win, when no cards
/// need the room.
const WORDS: f32 = 72.0;
const ANALYSIS_WORDS: f32 = 118.0;
const RESULT_WORDS: f32 = 116.0;
/// The titles of a side panel give way to words that would have less than this.
const LEAST_WORDS: f32 = 60.0;
/// In a tall window the notice takes what a carpet of this ratio leaves, up to a limit.
const TALLEST_CARPET: f32 = 1.55;
const TALLEST_NOTICE: f32 = 190.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    pub is_roomy: bool,
    pub titles: Titles,
    pub figures: Figures,
    /// For the curve of an analysis, or else for the cards at home. It may have no height.
    pub chart: Rect,
    /// The curve's. None if it follows the notice's words.
    pub legend: Option<Rect>,
    pub notice: Rect,
    /// The aside, and then the notice's buttons, in the window.
    pub buttons: Buttons,
    pub toolbar: Toolbar,
}

impl Parts {
    /// The parts, and the room that they leave to the carpet.
    pub fn new(screen: Screen, frame: &Frame) -> (Parts, Rect) {
        let mut room = screen.window();
        let lay = if room.w >= SIDE_RATIO * room.h {
            side
        } else {
            bands
        };
        let parts = Sheet::new(screen, frame.style).measure(|sheet| lay(sheet, frame, &mut room));
        (parts, room)
    }
}

fn is_result(frame: &Frame) -> bool {
    frame.board.status == Status::Won && frame.panel.curve.is_none()
}

/// Cuts the panel off the right of the window.
fn side(sheet: &mut Sheet, frame: &Frame, room: &mut Rect) -> Parts {
    let (window, zoom, panel) = (*room, sheet.zoom, &frame.panel);
    let is_roomy = window.h >= ROOMY;
    let is_low = window.h < LOW;
    let margin = if is_low { TIGHT } else { MARGIN };
    let usual = (window.w * SIDE_SHARE).clamp(SIDE_WIDTHS.0, SIDE_WIDTHS.1);
    let enlarged = zoom.halved().times(usual);
    let in_play = enlarged.min(window.w * WIDEST_SIDE).max(usual);
    let width = if is_result(frame) && !is_roomy {
        in_play.max(window.w * RESULT_SIDE)
    } else {
        in_play
    };
    let spare = (window.w - in_play - window.h * LONGEST_CARPET).max(0.0);

    let rail = is_low.then(|| Toolbar::at_right(&panel.toolbar, room, zoom));
    let across = if is_low { 0.0 } else { TIGHT + spare / 2.0 };
    *room = inset(*room, vec2(across, margin));
    let mut rest = cut_right(room, width);
    cut_left(&mut rest, margin + TIGHT);
    cut_right(&mut rest, GAP);
    let toolbar = rail.unwrap_or_else(|| {
        let most = zoom.halved().times(window.h * SIDE_TOOLS);
        // The tools keep their place when a result widens the panel.
        let mut strip = rest;
        cut_left(&mut strip, width - in_play);
        let toolbar = Toolbar::at_foot(&panel.toolbar, &mut strip, most, zoom);
        cut_bottom(&mut rest, toolbar.area.h + GAP);
        toolbar
    });
    let most = if is_low {
        TOUCH
    } else {
        window.h * SIDE_BUTTONS
    };
    let most = zoom.halved().times(most);
    let buttons = buttons_at_foot(panel, &mut rest, most, zoom);

    let most = vec2(rest.w, window.h * FIGURES);
    let mut figures = Figures::new(&panel.figures, most, is_roomy, zoom);
    let chart = match panel.curve {
        Some(_) => (window.h * SIDE_CURVE).max(TOUCH),
        None if is_roomy && zoom == Zoom::USUAL && frame.board.prize == Prize::Carpet => PROGRESS,
        None => 0.0,
    };
    let head = (window.h * SIDE_HEAD).min(rest.h - zoom.times(LEAST_WORDS));
    let h = head - figures.area.h - chart - margin;
    let titles = Titles::new(sheet, panel, Rect { h, ..rest }, is_roomy);
    if titles.count > 0 {
        cut_top(&mut rest, titles.area.h + margin);
    }
    figures.area = cut_top(&mut rest, figures.area.h);
    cut_top(&mut rest, TIGHT);
    let chart = cut_top(&mut rest, chart);
    let legend = match &panel.curve {
        Some(curve) if is_roomy => {
            let height = curve::legend(sheet, curve, rest) + TIGHT;
            Some(below(cut_top(&mut rest, height), TIGHT))
        }
        _ => None,
    };
    cut_top(&mut rest, margin);
    Parts {
        is_roomy,
        titles,
        figures,
        chart,
        legend,
        notice: rest,
        buttons,
        toolbar,
    }
}

/// Cuts bands off the top and the bottom of the window.
fn bands(sheet: &mut Sheet, frame: &Frame, room: &mut Rect) -> Parts {
    let (window, zoom, panel) = (*room, sheet.zoom, &frame.panel);
    let mut rest = inset(window, vec2(TIGHT, 0.0));
    let most = zoom.times(window.h * BAND_TOOLS);
    let toolbar = Toolbar::at_foot(&panel.toolbar, &mut rest, most, zoom);
    rest = inset(rest, vec2(GAP, 0.0));

    // Beside the figures stand the titles, or the curve where the cards cannot spare it a band.
    let most = vec2(rest.w - BESIDE_FIGURES - MARGIN, window.h * FIGURES);
    let mut figures = Figures::new(&panel.figures, most, false, zoom);
    figures.align = Align::Right;
    let width = rest.w - figures.area.w - MARGIN;
    let has_curve_above = panel.curve.is_some() && window.h < TABLET && width >= BESIDE_FIGURES;
    let beside = Rect::new(rest.x, rest.y + TIGHT, width, window.h * BAND_TITLES);
    let titles = if has_curve_above {
        Titles::NONE
    } else {
        Titles::new(sheet, panel, beside, false)
    };
    let height = titles.area.h.max(TOUCH).max(figures.area.h);
    let mut head = inset(cut_top(&mut rest, height + GAP), vec2(0.0, TIGHT));
    figures.area = cut_top(&mut cut_right(&mut head, figures.area.w), figures.area.h);
    cut_right(&mut head, MARGIN);

    let (words, buttons) = match panel.curve {
        // Six rows of cards leave the words less.
        Some(_) if frame.board.rules.has_waste() => (ANALYSIS_WORDS, BAND_BUTTONS),
        Some(_) => (ANALYSIS_WORDS.max(window.h * BAND_ANALYSIS), BAND_BUTTONS),
        None if is_result(frame) => (RESULT_WORDS, 2.0 * BAND_BUTTONS),
        None => (WORDS, BAND_BUTTONS),
    };
    let share = zoom.times(window.h * BAND_WORDS);
    let words = zoom.halved().times(words).max(share);
    let has_band = panel.curve.is_some() && !has_curve_above;
    let band = if has_band { CURVE_BAND } else { 0.0 };
    // The same for one row of buttons as for none, so that the cards stay still when it comes.
    let spare = (rest.h - window.w * TALLEST_CARPET).min(TALLEST_NOTICE);
    let least = spare.max(band + words + TOUCH + TIGHT);
    let foot = rest.bottom();
    let buttons = buttons_at_foot(panel, &mut rest, (window.h * buttons).max(TOUCH), zoom);
    let height = (least - (foot - rest.bottom())).max(band + words);
    let mut notice = cut_bottom(&mut rest, height + TIGHT);
    cut_top(&mut notice, TIGHT);
    let band = cut_top(&mut notice, band);
    *room = Rect::new(window.x, rest.y, window.w, rest.h);
    Parts {
        is_roomy: false,
        titles,
        figures,
        chart: if has_curve_above {
            head
        } else {
            inset(band, vec2(0.0, TIGHT))
        },
        legend: None,
        notice,
        buttons,
        toolbar,
    }
}

/// Cuts the buttons off the foot of an area, no higher than `most` if that can be.
fn buttons_at_foot(panel: &Panel, area: &mut Rect, most: f32, zoom: Zoom) -> Buttons {
    let all = [panel.aside.as_slice(), &panel.notice.buttons].concat();
    let most = if panel.notice.buttons.is_empty() {
        TOUCH
    } else {
        most
    };
    let mut buttons = Buttons::within(&all, area.w, most, zoom);
    let corner = cut_bottom(area, buttons.height).point();
    cut_bottom(area, TIGHT);
    for area in &mut buttons.areas {
        *area = area.offset(corner);
    }
    buttons
}
