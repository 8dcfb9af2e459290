//! What is said beside the cards.

use std::time::Duration;

use carpet_core::{History, Place, Status, View};

use super::{Action, App, Button, Face};
use crate::legacy::keys::Tool;
use crate::legacy::text::{Label, clock, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// What can be left out where room is short.
    Quiet,
    Hint,
    Refusal,
    Warning,
    Win,
    /// Text to be copied.
    Code,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    pub title: Option<(Tone, String)>,
    /// The most pressing first.
    pub paragraphs: Vec<(Tone, String)>,
    pub buttons: Vec<Button>,
}

/// The personal best after a win.
#[derive(Clone, Copy)]
pub(super) enum Best {
    None,
    Earlier(Duration),
    ThisGame,
}

impl Best {
    pub(super) fn of(history: &History, view: &View) -> Best {
        match history.statistics(view.rules()).best_time {
            Some(best) if best.as_millis() == view.time.as_millis() => Best::ThisGame,
            best => best.map_or(Best::None, Best::Earlier),
        }
    }
}

impl App {
    /// A line that lets a friend play the same deal.
    pub(super) fn share_line(&self) -> String {
        let program = if self.face == Face::Terminal {
            "carpet-tui"
        } else {
            "carpet-gfx"
        };
        format!("{program} --deal {}", self.view.deal)
    }

    pub fn button(&self, tool: Tool) -> Button {
        Button {
            key: tool.key().to_string(),
            label: self.words.tool(tool).to_owned(),
            action: Action::Tool(tool),
        }
    }

    pub fn back_button(&self) -> Button {
        Button {
            key: "Esc".to_owned(),
            label: self.words.label(Label::Back).to_owned(),
            action: Action::Back,
        }
    }

    pub fn notice(&self) -> Notice {
        let mut notice = match self.view.status {
            _ if self.question.is_some() => return self.question_notice(),
            Status::Won => self.win_notice(),
            Status::DeadEnd => self.dead_end_notice(),
            _ => self.playing_notice(),
        };
        let searching = self
            .view
            .searching
            .then(|| (Tone::Quiet, self.words.label(Label::Searching).to_owned()));
        let warnings = self
            .warnings
            .iter()
            .map(|(_, warning)| (Tone::Warning, warning.clone()));
        let pressing: Vec<(Tone, String)> = self
            .message
            .clone()
            .or(searching)
            .into_iter()
            .chain(warnings)
            .collect();
        notice.paragraphs.splice(0..0, pressing);
        notice
    }

    fn question_notice(&self) -> Notice {
        let words = self.words;
        let button = |key: &str, label: &str, action: Action| Button {
            key: key.to_owned(),
            label: label.to_owned(),
            action,
        };
        let cost = if self.view.deal.number().is_some() {
            say!(
                words,
                "It counts as a loss, if the deal could be won.",
                "Это поражение, если у расклада было решение."
            )
        } else {
            say!(
                words,
                "Own layouts stay out of the statistics.",
                "Свои расклады в статистику не идут."
            )
        };
        Notice {
            title: Some((
                Tone::Warning,
                say!(words, "Give up this game?", "Бросить эту партию?"),
            )),
            paragraphs: vec![(Tone::Plain, cost)],
            buttons: vec![
                button("Enter", words.pick("Give up", "Бросить"), Action::Confirm),
                button("Esc", words.pick("Play on", "Играть дальше"), Action::Back),
            ],
        }
    }

    fn win_notice(&self) -> Notice {
        let words = self.words;
        let (time, moves) = (clock(self.view.time), words.moves(self.view.played));
        let best = match self.best {
            Best::ThisGame => say!(words, " Your best time!", " Ваш рекорд!"),
            Best::Earlier(best) => {
                let best = clock(best);
                say!(words, " Your best is {best}.", " Ваш рекорд — {best}.")
            }
            Best::None => String::new(),
        };
        let harder = self
            .view
            .rules()
            .harder()
            .map(|rules| words.rule_set(rules));
        let harder = harder.map(|name| Button {
            label: say!(words, "Try {name}", "Дальше: {name}"),
            ..self.button(Tool::Harder)
        });
        let new = Button {
            label: words.tool_tip(Tool::New).to_owned(),
            ..self.button(Tool::New)
        };
        Notice {
            title: Some((Tone::Win, words.won().to_owned())),
            paragraphs: vec![
                (Tone::Plain, format!("{time}, {moves}.{best}")),
                (
                    Tone::Quiet,
                    say!(
                        words,
                        "A friend can play this deal:",
                        "Друг может сыграть этот расклад:"
                    ),
                ),
                (Tone::Code, self.share_line()),
            ],
            buttons: [new, self.button(Tool::Copy)]
                .into_iter()
                .chain(harder)
                .collect(),
        }
    }

    fn dead_end_notice(&self) -> Notice {
        let (title, why) = self.words.dead_end();
        let tools = [
            Tool::Undo,
            Tool::Restart,
            Tool::Rewind,
            Tool::Review,
            Tool::New,
        ];
        let offered = tools
            .into_iter()
            .filter(|tool| self.view.played > 0 || *tool == Tool::New);
        let why = self
            .message
            .is_none()
            .then(|| (Tone::Plain, why.to_owned()));
        Notice {
            title: Some((Tone::Refusal, title.to_owned())),
            paragraphs: why.into_iter().chain(self.introduction()).collect(),
            buttons: offered.map(|tool| self.button(tool)).collect(),
        }
    }

    fn playing_notice(&self) -> Notice {
        let words = self.words;
        if self.view.can_finish {
            let label = words.pick("Finish", "Доиграть").to_owned();
            let finish = Button {
                key: words.label(Label::Space).to_owned(),
                label,
                action: Action::Press(Place::Stock),
            };
            let safe = say!(
                words,
                "The game can no longer be lost.",
                "Проиграть уже нельзя."
            );
            return Notice {
                title: None,
                paragraphs: vec![(Tone::Quiet, safe)],
                buttons: vec![finish],
            };
        }
        let offered = [Tool::Rewind, Tool::Review]
            .into_iter()
            .filter(|_| self.is_told_lost);
        Notice {
            title: None,
            paragraphs: self.introduction(),
            buttons: offered.map(|tool| self.button(tool)).collect(),
        }
    }

    /// The basics at the first launch, and each rule set's difference when it is first played.
    fn introduction(&self) -> Vec<(Tone, String)> {
        let (introduced, rules) = (&self.table.settings().introduced, self.view.rules());
        let basics = introduced.is_empty().then(|| self.words.basics());
        let difference = (!introduced.contains(&rules)).then(|| self.words.difference(rules));
        basics
            .into_iter()
            .chain(difference)
            .map(|text| (Tone::Quiet, text.to_owned()))
            .collect()
    }
}
