//! What a key does, at the table, on a page, and when a question is open.

use carpet_core::{Command, Place, Status};

use super::{Action, App, Tone};
use crate::legacy::keys::{Key, Tool, cell_of, latin};
use crate::legacy::pages::Screen;
use crate::legacy::text::say;

impl App {
    pub(super) fn key(&mut self, key: Key) {
        match key {
            Key::Control(letter) if matches!(latin(letter), 'c' | 'q') => {
                self.act(Action::Command(Command::Quit))
            }
            Key::Control(_) => {}
            _ if self.page().is_some() => self.key_on_page(key),
            // «д» is да. «н» is нет, though it lies on the key of y.
            Key::Enter | Key::Char('y' | 'Y' | 'д' | 'Д') if self.question.is_some() => {
                self.act(Action::Confirm)
            }
            Key::Char('n' | 'N' | 'т' | 'Т' | 'н' | 'Н') if self.question.is_some() => {
                self.act(Action::Back)
            }
            _ => self.key_at_table(key),
        }
    }

    fn key_at_table(&mut self, key: Key) {
        match key {
            Key::Char(' ') => self.act(Action::Press(Place::Stock)),
            Key::Char(typed) => self.letter_at_table(latin(typed)),
            Key::Tab => self.act(Action::Press(Place::Waste)),
            Key::Enter if self.view.status == Status::Won => self.act(Action::Tool(Tool::New)),
            Key::Enter => match self.cursor {
                Some(place) => self.act(Action::Press(place)),
                None => self.move_cursor(0, 0),
            },
            Key::Escape if self.selected.is_some() || self.question.is_some() => {
                self.act(Action::Back)
            }
            Key::Escape => self.act(Action::Tool(Tool::Menu)),
            Key::F1 => self.act(Action::Tool(Tool::Help)),
            Key::Up => self.move_cursor(0, -1),
            Key::Down => self.move_cursor(0, 1),
            Key::Left => self.move_cursor(-1, 0),
            Key::Right => self.move_cursor(1, 0),
            Key::Control(_)
            | Key::Backspace
            | Key::PageUp
            | Key::PageDown
            | Key::Home
            | Key::End => {}
        }
    }

    fn letter_at_table(&mut self, letter: char) {
        if let Some(tool) = Tool::of(letter) {
            return self.act(Action::Tool(tool));
        }
        let Some(cell) =
            cell_of(letter).and_then(|(column, row)| self.view.rules().grid().cell(column, row))
        else {
            return;
        };
        let played = self.view.played;
        self.act(Action::Press(Place::Cell(cell)));
        if letter == 'q' && self.view.played == played {
            let (tone, said) = self.message.take().unwrap_or((Tone::Plain, String::new()));
            let both = say!(
                self.words,
                "{said} To quit, press Ctrl+Q.",
                "{said} Выход — Ctrl+Q."
            );
            self.message = Some((tone, both.trim().to_owned()));
        }
    }

    fn key_on_page(&mut self, key: Key) {
        if let Some(form) = self.form() {
            let kept = form.typed.chars();
            let form = match key {
                // The colon's key types «Ж» in the Russian layout.
                Key::Char(typed) => Some(form.with_typed(kept.chain([if typed == 'Ж' {
                    ':'
                } else {
                    latin(typed)
                }]))),
                Key::Backspace => {
                    Some(form.with_typed(kept.take(form.typed.chars().count().saturating_sub(1))))
                }
                _ => None,
            };
            if let Some(form) = form {
                return self.open(Screen::Deal(form));
            }
        }
        let Some(page) = self.pages.last_mut() else {
            return;
        };
        let has_list = page.items().len() > 1;
        let can_turn = page
            .focus
            .and_then(|row| page.item(row))
            .is_some_and(|item| item.backward.is_some());
        match (key, page.focus) {
            (Key::Up, _) => page.step(-1),
            (Key::Down | Key::Tab, _) => page.step(1),
            (Key::PageUp, _) if has_list => page.step(-10),
            (Key::PageDown, _) if has_list => page.step(10),
            (Key::PageUp, _) => page.scroll.by(0.0, -1.0),
            (Key::PageDown, _) | (Key::Char(' '), None) => page.scroll.by(0.0, 1.0),
            (Key::Home, _) => page.step(-10_000),
            (Key::End, _) => page.step(10_000),
            (Key::Left, Some(row)) => self.act(Action::ChooseBack(row)),
            (Key::Right, Some(row)) if can_turn => self.act(Action::Choose(row)),
            (Key::Enter | Key::Char(' '), Some(row)) => self.act(Action::Choose(row)),
            (Key::Escape | Key::Backspace | Key::Enter, _) => self.act(Action::Back),
            (Key::F1, _) => self.letter_on_page(Tool::Help.key()),
            (Key::Char(typed), _) => self.letter_on_page(latin(typed)),
            _ => {}
        }
    }

    fn letter_on_page(&mut self, letter: char) {
        let Some(page) = self.page() else { return };
        let chosen = page
            .items()
            .into_iter()
            .find(|row| page.item(*row).is_some_and(|item| item.key == Some(letter)));
        match (chosen, Tool::of(letter), &page.screen) {
            (Some(row), ..) => self.act(Action::Choose(row)),
            (_, Some(Tool::Help), Screen::Help) | (_, Some(Tool::Menu), _) => {
                self.act(Action::Back)
            }
            (_, Some(Tool::Help), _) => self.act(Action::Open(Screen::Help)),
            _ if letter == 'q' => self.act(Action::Back),
            _ => {}
        }
    }
}
