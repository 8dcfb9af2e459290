//! What stands beside or below the cards: the game's figures, the notice, the pile in full, and the keys.

use carpet_core::Switch;
use carpet_ui::legacy::app::{App, Button, Tone};
use carpet_ui::legacy::keys::Tool;
use carpet_ui::legacy::text::{Label, clock};
use carpet_ui::wrap::flow;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, button_width, shortened, width, wrapped};
use super::layout::Layout;
use super::look::{Look, Paper};

/// Takes a row off the top of an area.
fn take_row(area: &mut Rect) -> Option<Rect> {
    let row = Rect { height: 1, ..*area };
    *area = Rect {
        y: area.y + 1,
        height: area.height.checked_sub(1)?,
        ..*area
    };
    Some(row)
}

fn time(app: &App) -> Option<String> {
    app.is_on(Switch::Clock).then(|| clock(app.view().time))
}

pub fn draw(canvas: &mut Canvas, app: &App, look: &Look, layout: &Layout) {
    let (view, words) = (app.view(), app.words());
    let mut area = layout.panel;
    if layout.is_panel_beside {
        title(canvas, look, words.rule_set(view.rules()));
        figures(canvas, app, look, &mut area);
    } else {
        let parts = [
            Some(words.deal(&view.deal)),
            Some(words.moves(view.played)),
            time(app),
        ];
        title(
            canvas,
            look,
            &parts
                .into_iter()
                .flatten()
                .collect::<Vec<String>>()
                .join(" · "),
        );
    }
    let is_roomy = area.height >= 10;
    pile(canvas, app, look, &mut area, is_roomy);
    let has_buttons = notice(canvas, app, look, area, is_roomy);
    if is_roomy || !has_buttons {
        let least_needed_first = [Tool::Redo, Tool::Restart, Tool::New, Tool::Help];
        let bar = |dropped: usize| {
            Tool::BAR
                .into_iter()
                .filter(move |tool| !least_needed_first[..dropped].contains(tool))
                .map(|tool| app.button(tool))
        };
        let fits = |dropped: &usize| {
            bar(*dropped)
                .map(|button| button_width(&button) + 2)
                .sum::<u16>()
                <= canvas.buffer.area.width
        };
        keys(
            canvas,
            look,
            &bar((0..4).find(fits).unwrap_or(4)).collect::<Vec<Button>>(),
        );
    }
}

/// Writes into the top border.
pub fn title(canvas: &mut Canvas, look: &Look, title: &str) {
    let screen = canvas.buffer.area;
    canvas.centred(
        screen,
        &format!(" {title} "),
        look.on_border().add_modifier(Modifier::BOLD),
    );
}

/// Writes buttons into the bottom border.
pub fn keys(canvas: &mut Canvas, look: &Look, buttons: &[Button]) {
    let screen = canvas.buffer.area;
    let whole: u16 = buttons.iter().map(|button| button_width(button) + 2).sum();
    let (mut x, y) = (screen.width.saturating_sub(whole) / 2, screen.bottom() - 1);
    canvas.fill(Rect::new(x, y, whole, 1), look.border());
    for button in buttons {
        canvas.button(
            x + 1,
            y,
            button,
            [look.border().add_modifier(Modifier::BOLD), look.on_border()],
        );
        x += button_width(button) + 2;
    }
}

fn figures(canvas: &mut Canvas, app: &App, look: &Look, area: &mut Rect) {
    let (view, words) = (app.view(), app.words());
    let Some(row) = take_row(area) else { return };
    canvas.text(
        row.x,
        row.y,
        &words.deal(&view.deal),
        look.text().add_modifier(Modifier::BOLD),
    );
    if let Some(row) = view.daily.and_then(|_| take_row(area)) {
        canvas.text(row.x, row.y, words.label(Label::Daily), look.quiet());
    }
    let Some(row) = take_row(area) else { return };
    let mut x = row.x;
    for (label, figure) in [
        (Label::Moves, Some(view.played.to_string())),
        (Label::Time, time(app)),
    ] {
        if let Some(figure) = figure {
            x = canvas.text(x, row.y, words.label(label), look.quiet());
            x = canvas.text(x + 1, row.y, &format!("{figure:<4}"), look.text());
        }
    }
    if let Some((outlook, row)) = view
        .outlook
        .and_then(|outlook| Some((outlook, take_row(area)?)))
    {
        canvas.text(row.x, row.y, words.outlook(outlook), look.quiet());
    }
    if let Some(row) = take_row(area) {
        canvas.text(
            row.x,
            row.y,
            &look.glyph("─", "-").repeat(row.width.into()),
            look.faint(),
        );
    }
}

/// Draws the pile that is looked at, from bottom to top, at the foot of `area`, and takes that room from it.
fn pile(canvas: &mut Canvas, app: &App, look: &Look, area: &mut Rect, is_roomy: bool) {
    let Some((place, cards)) = app.inspected() else {
        return;
    };
    let names: Vec<String> = cards.iter().map(|card| app.words().card(*card)).collect();
    let places = flow(
        names.iter().map(|name| width(name).into()),
        1.0,
        area.width.into(),
    );
    let rows = (places.last().map_or(0, |(row, _)| *row as u16 + 1) + u16::from(is_roomy))
        .min(area.height);
    area.height -= rows;
    if is_roomy {
        canvas.text(
            area.x,
            area.bottom(),
            &app.words().pile(place, cards.len()),
            look.quiet(),
        );
    }
    for ((name, card), (row, x)) in names.iter().zip(cards).zip(places) {
        let y = area.bottom() + row as u16 + u16::from(is_roomy);
        canvas.text(
            area.x + x as u16,
            y,
            name,
            look.ink(card.suit(), Paper::White),
        );
    }
}

/// Draws the notice, and says whether it took the bottom border for its buttons.
fn notice(canvas: &mut Canvas, app: &App, look: &Look, mut area: Rect, is_roomy: bool) -> bool {
    let mut notice = app.notice();
    let places = flow(
        notice
            .buttons
            .iter()
            .map(|button| button_width(button).into()),
        2.0,
        area.width.into(),
    );
    let button_rows = places.last().map_or(0, |(row, _)| *row as u16 + 1);
    let borrows_border =
        !is_roomy && button_rows > 0 && area.bottom() + 1 == canvas.buffer.area.bottom();
    if borrows_border {
        canvas.fill(
            Rect::new(0, area.bottom(), canvas.buffer.area.width, 1),
            look.text(),
        );
        area.height += 1;
    }
    if !is_roomy {
        let has_more = notice
            .paragraphs
            .iter()
            .any(|(tone, _)| *tone != Tone::Quiet);
        notice
            .paragraphs
            .retain(|(tone, _)| *tone != Tone::Quiet || !has_more);
        let outlook = app
            .view()
            .outlook
            .filter(|_| area.x < 8)
            .map(|outlook| (Tone::Quiet, app.words().outlook(outlook).to_owned()));
        notice.paragraphs.extend(outlook);
    }
    let room = usize::from(area.height.saturating_sub(button_rows));
    let title = notice
        .title
        .iter()
        .map(|(tone, title)| (look.tone(*tone).add_modifier(Modifier::BOLD), title));
    let parts = title.chain(
        notice
            .paragraphs
            .iter()
            .map(|(tone, text)| (look.tone(*tone), text)),
    );
    let parts: Vec<(Style, Vec<String>)> = parts
        .map(|(style, text)| (style, wrapped(text, area.width)))
        .collect();
    let has_gaps = is_roomy
        && parts
            .iter()
            .map(|(_, lines)| lines.len() + 1)
            .sum::<usize>()
            <= room;
    let gap = |(place, text): (usize, &Vec<String>)| {
        has_gaps
            && !text.last().is_some_and(|line| line.ends_with(':'))
            && (place > 0 || notice.title.is_none())
    };
    let mut lines: Vec<(Style, String)> = Vec::new();
    for (place, (style, text)) in parts.iter().enumerate() {
        lines.extend(
            text.iter()
                .cloned()
                .chain(gap((place, text)).then(String::new))
                .map(|line| (*style, line)),
        );
    }
    if lines.len() > room {
        lines.truncate(room);
        if let Some((_, last)) = lines.last_mut().filter(|(_, last)| !last.ends_with('.')) {
            *last = shortened(&format!("{last}…"), area.width);
        }
    }
    for ((style, line), y) in lines.iter().zip(area.y..) {
        canvas.text(area.x, y, line, *style);
    }
    for (button, (row, x)) in notice.buttons.iter().zip(places) {
        canvas.button(
            area.x + x as u16,
            area.y + (lines.len() + row) as u16,
            button,
            [look.accent(), look.text()],
        );
    }
    borrows_border
}
