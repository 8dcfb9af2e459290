//! Names of things on the screens.

use carpet_core::solver::{DealChoice, Outlook};
use carpet_core::{Language, Outcome, Place, Switch, Theme};

use super::Words;
use crate::legacy::keys::Tool;

/// A fixed word or phrase that a front end draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Carpet,
    Stock,
    Waste,
    Moves,
    Time,
    Space,
    Back,
    Choose,
    Scroll,
    On,
    Off,
    Daily,
    Searching,
    FullScreen,
    MoreRoom,
    RecentInALine,
}

impl Words {
    pub fn label(self, label: Label) -> &'static str {
        match label {
            Label::Carpet => self.pick("Carpet", "Ковёр"),
            Label::Stock => self.pick("Stock", "Колода"),
            Label::Waste => self.pick("Waste", "Сброс"),
            Label::Moves => self.pick("Moves", "Ходы"),
            Label::Time => self.pick("Time", "Время"),
            Label::RecentInALine => self.pick(
                "Recent games (bar: a win’s time, ×: a loss)",
                "Последние (столбик — время, × — поражение)",
            ),
            Label::Space => self.pick("Space", "Пробел"),
            Label::Back => self.pick("Back", "Назад"),
            Label::Choose => self.pick("Choose", "Выбрать"),
            Label::Scroll => self.pick("Scroll", "Листать"),
            Label::On => self.pick("on", "вкл"),
            Label::Off => self.pick("off", "выкл"),
            Label::Daily => self.pick("daily deal", "расклад дня"),
            Label::Searching => self.pick("Thinking…", "Думаю…"),
            Label::FullScreen => self.pick("Full screen", "Во весь экран"),
            Label::MoreRoom => self.pick(
                "Carpet needs more room: 40×16. Ctrl+C quits.",
                "Ковру тесно: нужно 40×16. Выход: Ctrl+C.",
            ),
        }
    }

    pub fn tool(self, tool: Tool) -> &'static str {
        match tool {
            Tool::Undo => self.pick("Undo", "Отмена"),
            Tool::Redo => self.pick("Redo", "Повтор"),
            Tool::Restart => self.pick("Restart", "Сначала"),
            Tool::Hint => self.pick("Hint", "Совет"),
            Tool::Rewind => self.pick("Rewind", "Откат"),
            Tool::Review => self.pick("Review", "Разбор"),
            Tool::New => self.pick("New", "Новая"),
            Tool::Harder => self.pick("Harder", "Труднее"),
            Tool::Copy => self.pick("Copy", "Копировать"),
            Tool::Menu => self.pick("Menu", "Меню"),
            Tool::Help => self.pick("Help", "Справка"),
        }
    }

    /// What a tool does, for tooltips and help.
    pub fn tool_tip(self, tool: Tool) -> &'static str {
        match tool {
            Tool::Undo => self.pick("Undo a move", "Отменить ход"),
            Tool::Redo => self.pick("Redo a move", "Повторить отменённый ход"),
            Tool::Restart => self.pick("Restart this deal", "Начать расклад сначала"),
            Tool::Hint => self.pick("Show a move that wins", "Показать ход, ведущий к победе"),
            Tool::Rewind => self.pick(
                "Rewind to where it could still be won",
                "Вернуться туда, где ещё можно выиграть",
            ),
            Tool::Review => self.pick(
                "Find the move that lost the game",
                "Найти ход, который всё решил",
            ),
            Tool::New => self.pick("New game", "Новая партия"),
            Tool::Harder => self.pick(
                "After a win, try a harder game",
                "После победы: игра потруднее",
            ),
            Tool::Copy => self.pick(
                "Copy a line that deals these cards",
                "Скопировать строку с этим раскладом",
            ),
            Tool::Menu => self.pick("Menu", "Меню"),
            Tool::Help => self.pick("Help and rules", "Справка и правила"),
        }
    }

    /// The caption of a pile that is shown in full.
    pub fn pile(self, place: Place, cards: usize) -> String {
        let name = if place == Place::Waste {
            self.label(Label::Waste)
        } else {
            self.pick("Pile", "Стопка")
        };
        format!("{name}: {}", self.cards(cards))
    }

    pub fn outlook(self, outlook: Outlook) -> &'static str {
        match outlook {
            Outlook::Winnable => self.pick("can still be won", "ещё можно выиграть"),
            Outlook::Lost => self.pick("cannot be won any more", "выиграть уже нельзя"),
            Outlook::Unknown | _ => self.pick("outlook unknown", "исход неизвестен"),
        }
    }

    pub(crate) fn outcome(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Won => self.pick("won", "победа"),
            Outcome::Void => self.pick("unwinnable", "без решения"),
            Outcome::Lost | _ => self.pick("given up", "брошена"),
        }
    }

    pub(crate) fn switch(self, switch: Switch) -> &'static str {
        match switch {
            Switch::Outlook => self.pick(
                "Show if it can still be won",
                "Показывать, можно ли выиграть",
            ),
            Switch::MarkMovable => self.pick(
                "Mark the cards that can move",
                "Отмечать карты, у которых есть ход",
            ),
            Switch::AutoFinish => self.pick(
                "Finish a decided game by itself",
                "Доигрывать решённую партию",
            ),
            Switch::FourColours => self.pick("Four-colour deck", "Четырёхцветная колода"),
            Switch::HighContrast => self.pick("High contrast", "Высокая контрастность"),
            Switch::Clock => self.pick("Show the clock", "Показывать часы"),
            Switch::KeyCaps => self.pick("Show each cell’s key", "Показывать клавиши ячеек"),
            Switch::ReducedMotion => self.pick("Reduced motion", "Меньше анимации"),
            _ => "",
        }
    }

    pub(crate) fn language(self, language: Language) -> &'static str {
        match language {
            Language::English => "English",
            Language::Russian => "Русский",
            Language::Auto | _ => self.pick("as the system", "как в системе"),
        }
    }

    pub(crate) fn theme(self, theme: Theme) -> &'static str {
        match theme {
            Theme::Dark => self.pick("dark", "тёмная"),
            Theme::Light => self.pick("light", "светлая"),
            Theme::Auto | _ => self.pick("automatic", "авто"),
        }
    }

    /// The name of a way to pick deals, and what it means.
    pub(crate) fn deal_choice(self, choice: DealChoice) -> (&'static str, &'static str) {
        match choice {
            DealChoice::Winnable => (
                self.pick("any winnable", "любые решаемые"),
                self.pick(
                    "Every deal can be won, though some only by luck.",
                    "Любой расклад можно сложить, но иной — лишь по удаче.",
                ),
            ),
            DealChoice::Any => (
                self.pick("any deal", "любые"),
                self.pick(
                    "Some deals cannot be won at all.",
                    "Некоторые расклады не сложить никак.",
                ),
            ),
            DealChoice::Fair | _ => (
                self.pick("fair", "честные"),
                self.pick(
                    "Deals that can be won without seeing the stock.",
                    "Расклады, которые можно сложить, не видя колоды.",
                ),
            ),
        }
    }
}
