//! The open pages, with the focus and the scrolling of each.

use crate::action::{Action, Screen, Tool};
use crate::frame::{Button, Extent, Line, Page, Scroll};
use crate::input::Key;
use crate::input::keyboard::Caps;
use crate::input::keys::table_tool;
use crate::pages::{Content, Control, Group, KeptHistory, controls};
use crate::text::{Words, say};

/// The controls that Page Up and Page Down pass over.
const LEAP: isize = 10;

pub struct OpenPage {
    screen: Screen,
    content: Content,
    scroll: Scroll,
    /// Its measures when it was last drawn.
    extent: Extent,
}

/// The page in view is the last.
#[derive(Default)]
pub struct Stack {
    pub pages: Vec<OpenPage>,
    pub history: KeptHistory,
}

impl Stack {
    pub fn depth(&self) -> usize {
        self.pages.len()
    }

    pub fn screen(&self) -> Option<&Screen> {
        self.pages.last().map(|page| &page.screen)
    }

    /// Lays a page on top. One of the same kind takes the place of the page in view, and keeps its
    /// focus unless it lists other things.
    pub fn show(&mut self, screen: Screen, content: Content) {
        let is_part_of_list = matches!(screen, Screen::History(_) | Screen::Gallery(_));
        let mut page = OpenPage {
            screen,
            content,
            scroll: Scroll::default(),
            extent: Extent::default(),
        };
        let old = self.pages.pop_if(|old| old.screen.is_like(&page.screen));
        if let Some(mut old) = old
            && (old.screen == page.screen || !is_part_of_list)
            && !old.is_on_a_day()
        {
            if let (Some(focus), Some(last)) =
                (old.content.focus, page.controls().len().checked_sub(1))
            {
                page.content.focus = Some(focus.min(last));
            }
            page.scroll = Scroll {
                held: old.held(),
                ..old.scroll
            };
            page.extent = old.extent;
        }
        self.pages.push(page);
    }

    pub fn close(&mut self) {
        self.pages.pop();
        self.history.forget();
    }

    /// The page in view, with what has been `said`.
    pub fn page(&self, said: Vec<Line>, caps: Caps, words: Words) -> Option<Page> {
        let open = self.pages.last()?;
        let mut rows = open.content.rows.clone();
        let hint = |cap: &str, label, action| Button::new(caps.word(cap), label, action);
        // With nothing to choose, the arrows scroll.
        let mut main_key = hint("↑↓", say!(words, "scroll"), Action::Scroll(1));
        for (index, control) in controls(&mut rows).into_iter().enumerate() {
            *control.is_focused = open.content.focus == Some(index);
            if *control.is_focused {
                main_key = hint("Enter", say!(words, "choose"), control.action.clone());
            }
            if let Some(key) = control.key {
                *key = key.take().and_then(|name| caps.of(name.chars().next()?));
            }
        }
        Some(Page {
            title: open.content.title.clone(),
            rows,
            said,
            back: hint("Esc", say!(words, "back"), Action::Back),
            main_key,
            scroll: open.scroll,
        })
    }
}

impl OpenPage {
    fn controls(&mut self) -> Vec<Control<'_>> {
        controls(&mut self.content.rows)
    }

    /// Whether a day of the calendar has the focus. Choosing one leads on to its games.
    fn is_on_a_day(&mut self) -> bool {
        let focus = self.content.focus;
        focus.is_some_and(|focus| self.controls()[focus].group == Group::Week)
    }

    /// The row that has the focus, if it is a choice or a switch, and how far down the view it lies.
    fn held(&mut self) -> Option<(usize, f32)> {
        let focus = self.content.focus?;
        self.controls()[focus].sides?;
        let rows = &mut self.content.rows;
        let row = (0..rows.len()).find(|row| controls(&mut rows[..=*row]).len() > focus)?;
        Some((
            row,
            self.extent.rows.get(row)? - self.scroll.offset(&self.extent),
        ))
    }

    pub fn measured(&mut self, extent: Extent) {
        self.scroll.wanted = self.scroll.offset(&extent);
        self.extent = extent;
    }

    pub fn scrolls(&self) -> bool {
        self.extent.whole > self.extent.visible
    }

    /// Brings the control that does this into focus, and into view.
    pub fn reach(&mut self, action: &Action) {
        let focus = self.content.focus;
        self.hover(action);
        if self.content.focus != focus {
            self.scroll.held = None;
        }
        self.scroll.has_left_focus = false;
    }

    /// Scrolls down by a distance in the front end's unit.
    pub fn scroll_by(&mut self, distance: f32) {
        // A finger that only rests on the page asks for no distance.
        if distance != 0.0 {
            self.scroll.held = None;
        }
        self.scroll.wanted += distance;
        self.scroll.has_left_focus = true;
    }

    pub fn scroll_lines(&mut self, lines: f32) {
        self.scroll_by(lines * self.extent.line);
    }

    pub fn scroll_screenfuls(&mut self, screenfuls: f32) {
        let Extent { visible, line, .. } = self.extent;
        self.scroll_by(screenfuls * (visible - line).max(line));
    }

    /// Moves the focus to the control that does this. The page stays where it is under the pointer.
    pub fn hover(&mut self, action: &Action) {
        let does_it = |control: &Control| {
            control.action == action || control.sides.is_some_and(|sides| sides.contains(&action))
        };
        // A page for reading takes no focus, so that its arrows go on scrolling.
        let Some(focus) = self.content.focus else {
            return;
        };
        let controls = self.controls();
        if controls.get(focus).is_some_and(does_it) {
            return;
        }
        if let Some(index) = controls.iter().position(does_it) {
            self.content.focus = Some(index);
            self.scroll.has_left_focus = true;
        }
    }

    /// Moves the focus or scrolls, or gives the action that a key asks for.
    pub fn key(&mut self, key: Key) -> Option<Action> {
        let focus = self.content.focus;
        let controls = self.controls();
        let focused = focus.and_then(|focus| controls.get(focus));
        let group = focused.map(|control| control.group);
        let sides = focused.and_then(|control| control.sides);
        let is_long_list = controls.len() > LEAP.unsigned_abs();
        match (key, focused) {
            (Key::Enter | Key::Char(' '), Some(control)) => return Some(control.action.clone()),
            (Key::Left, _) if sides.is_some() => {
                return sides.map(|[previous, _]| previous.clone());
            }
            (Key::Right, _) if sides.is_some() => return sides.map(|[_, next]| next.clone()),
            (Key::Escape | Key::Backspace | Key::Enter, _) => return Some(Action::Back),
            (Key::PageUp, _) if is_long_list => self.step(-LEAP),
            (Key::PageDown, _) if is_long_list => self.step(LEAP),
            (Key::PageUp, _) => self.scroll_screenfuls(-1.0),
            (Key::PageDown | Key::Char(' '), _) => self.scroll_screenfuls(1.0),
            (Key::Char(_) | Key::F1, _) => return self.shortcut(key),
            (Key::Up, _) => self.step_vertically(-1),
            (Key::Down, _) => self.step_vertically(1),
            (Key::Left, _) if group != Some(Group::Column) => self.step(-1),
            (Key::Right, _) if group != Some(Group::Column) => self.step(1),
            (Key::Tab, _) => self.step(1),
            (Key::Home, _) => self.step(i16::MIN.into()),
            (Key::End, _) => self.step(i16::MAX.into()),
            _ => {}
        }
        None
    }

    fn shortcut(&mut self, key: Key) -> Option<Action> {
        if let Key::Char(name) = key {
            let cap = Some(name.to_string());
            let has_key = |control: &Control| control.key.as_deref() == Some(&cap);
            if let Some(index) = self.controls().iter().position(has_key) {
                self.content.focus = Some(index);
                return Some(self.controls()[index].action.clone());
            }
            if let Some((_, action)) = self.content.shortcuts.iter().find(|(own, _)| *own == name) {
                return Some(action.clone());
            }
        }
        match table_tool(key) {
            Some(Tool::Help) if self.screen != Screen::Help => Some(Action::Open(Screen::Help)),
            Some(Tool::Help | Tool::Menu) => Some(Action::Back),
            _ => (key == Key::Char('q')).then_some(Action::Back),
        }
    }

    /// Moves the focus a line up or down. In a grid that is a whole row, or out of the grid from
    /// its edge.
    fn step_vertically(&mut self, lines: isize) {
        let Some(focus) = self.content.focus else {
            return self.step(lines);
        };
        let controls = self.controls();
        let groups: Vec<Group> = controls.iter().map(|control| control.group).collect();
        let columns = match groups[focus] {
            Group::Column | Group::Way => 1,
            Group::Grid => self.extent.tile_columns.max(1),
            Group::Week => 7,
        };
        let is_outside = |steps: &isize| {
            focus
                .checked_add_signed(*steps)
                .and_then(|at| groups.get(at))
                != Some(&groups[focus])
        };
        let mut reach = (1..columns as isize).map(|steps| steps * lines);
        self.step(reach.find(is_outside).unwrap_or(columns as isize * lines));
    }

    /// Moves the focus by so many controls, or scrolls by as many lines on a page that has no
    /// focus. A single step goes round the ends.
    fn step(&mut self, steps: isize) {
        let Some(focus) = self.content.focus else {
            return self.scroll_lines(steps as f32);
        };
        let (next, count) = (focus as isize + steps, self.controls().len() as isize);
        let next = if steps.abs() == 1 {
            next.rem_euclid(count)
        } else {
            next.clamp(0, count - 1)
        };
        self.content.focus = Some(next as usize);
        self.scroll.held = None;
        self.scroll.has_left_focus = false;
        if next == 0 {
            self.scroll.wanted = 0.0;
        } else if next == count - 1 {
            self.scroll.wanted = self.extent.whole;
        }
    }
}
