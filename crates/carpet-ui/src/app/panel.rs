//! The panel of a frame: what is said and offered beside the cards.

use carpet_core::coach::{Level, has_decisions};
use carpet_core::solver::Outlook;
use carpet_core::{Command, Day, Settings, Status, Summary, Switch, View};

use super::lessons::Lessons;
use super::messages::Messages;
use crate::action::{Action, Screen, Tool};
use crate::device::Device;
use crate::frame::{Button, Figure, Line, Notice, Panel, Tone};
use crate::input::keyboard::Caps;
use crate::input::keys::{HIDE_LESSON, tool_cap};
use crate::text::{Words, clock, say};

const TOOLBAR: [Tool; 9] = [
    Tool::Undo,
    Tool::Redo,
    Tool::Restart,
    Tool::Advice,
    Tool::Hint,
    Tool::New,
    Tool::Menu,
    Tool::Help,
    Tool::FullScreen,
];

/// All that the panel of a game in play depends on.
pub struct Game<'a> {
    pub view: &'a View,
    pub settings: &'a Settings,
    pub summary: Option<&'a Summary>,
    pub messages: &'a Messages,
    pub device: &'a Device,
    pub words: Words,
    pub caps: Caps,
    /// Whether undo would take a restart back.
    pub is_restarted: bool,
    /// Today, if its deal is still to be played.
    pub waiting_day: Option<Day>,
}

pub fn tool_button(tool: Tool, caps: Caps, words: Words) -> Button {
    Button {
        tip: Some(words.tip(tool)),
        tool: Some(tool),
        ..Button::new(
            tool_cap(tool, caps, words),
            words.tool(tool),
            Action::Tool(tool),
        )
    }
}

impl Game<'_> {
    pub fn panel(&self) -> Panel {
        let (view, words) = (self.view, self.words);
        let mut figures = vec![Figure {
            label: say!(words, "figure-moves"),
            value: view.played.to_string(),
        }];
        if self.settings.is_on(Switch::Clock) {
            figures.push(Figure {
                label: say!(words, "figure-time"),
                value: clock(view.time),
            });
        }
        let tools = TOOLBAR.into_iter().filter(|tool| self.device.has(*tool));
        Panel {
            name: words.rule_set(view.rules()),
            subtitle: words.subtitle(view),
            figures,
            outlook: self.outlook(),
            curve: None,
            notice: self.notice(),
            aside: self.aside(),
            toolbar: tools.map(|tool| self.button(tool)).collect(),
        }
    }

    fn aside(&self) -> Option<Button> {
        if self.messages.question.is_some() || self.view.status == Status::DeadEnd {
            return None;
        }
        // The way there through the menu.
        let keys = self
            .caps
            .of('m')
            .zip(self.caps.of('d'))
            .map(|(menu, daily)| format!("{menu} {daily}"));
        let open = Action::Open(Screen::Daily(self.waiting_day?));
        Some(Button::new(keys, say!(self.words, "daily-aside"), open))
    }

    /// The coach's verdict on a game that is over, and the help that the player had.
    fn afterword(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        lines.extend(
            self.words
                .last_word(self.summary)
                .map(|text| Tone::Coach.line(text)),
        );
        lines.extend(
            self.words
                .help_used(self.view.tally)
                .map(|text| Tone::Quiet.line(text)),
        );
        lines
    }

    fn outlook(&self) -> Option<Line> {
        let outlook = self
            .view
            .outlook
            .filter(|_| self.view.status == Status::Playing)?;
        let tone = if outlook == Outlook::Lost {
            Tone::Bad
        } else {
            Tone::Quiet
        };
        Some(tone.line(self.words.outlook(outlook)))
    }

    fn button(&self, tool: Tool) -> Button {
        let is_ready = match tool {
            Tool::Undo => self.view.played > 0 || self.is_restarted,
            Tool::Restart => self.view.played > 0,
            Tool::Redo => self.view.undone > 0,
            Tool::Advice | Tool::Hint => self.view.status == Status::Playing,
            _ => true,
        };
        Button {
            is_ready,
            ..tool_button(tool, self.caps, self.words)
        }
    }

    fn new_game(&self) -> Button {
        Button {
            label: self.words.tip(Tool::New),
            ..self.button(Tool::New)
        }
    }

    fn notice(&self) -> Notice {
        if self.messages.question.is_some() {
            return self.question();
        }
        let mut notice = match (self.view.status, self.summary) {
            (Status::Won, Some(summary)) => self.win(summary),
            (Status::DeadEnd, _) => self.dead_end(),
            _ => self.playing(),
        };
        let mut pressing = self.messages.lines();
        if self.view.searching {
            pressing.insert(0, Tone::Quiet.line(say!(self.words, "searching")));
        }
        notice.paragraphs.splice(0..0, pressing);
        notice
    }

    fn question(&self) -> Notice {
        let (words, caps) = (self.words, self.caps);
        let cost = match self.view.deal.number() {
            Some(_) => say!(words, "give-up-loss"),
            None => say!(words, "give-up-layout"),
        };
        Notice {
            title: Some(Tone::Warning.line(say!(words, "give-up-title"))),
            paragraphs: vec![Tone::Plain.line(cost)],
            buttons: vec![
                Button::new(
                    caps.word("Enter"),
                    say!(words, "give-up-yes"),
                    Action::Confirm,
                ),
                Button::new(caps.word("Esc"), say!(words, "give-up-no"), Action::Back),
            ],
        }
    }

    fn win(&self, summary: &Summary) -> Notice {
        let (view, words) = (self.view, self.words);
        let mut buttons = vec![self.new_game()];
        let harder = match (view.level.and_then(Level::next), view.rules().harder()) {
            (Some(level), _) => Some(say!(words, "try-level", level = words.level(level))),
            (None, rules) => {
                rules.map(|rules| say!(words, "try-game", game = words.short_name(rules)))
            }
        };
        buttons.extend(harder.map(|label| Button {
            label,
            ..self.button(Tool::Harder)
        }));
        if has_decisions(view.rules()) {
            buttons.push(self.button(Tool::Analyse));
        }
        buttons.push(self.button(Tool::Copy));
        let mut paragraphs = vec![
            Tone::Plain.line(words.win(view).join(" ")),
            Tone::Plain.line(words.standing(view, summary).join(" ")),
        ];
        paragraphs.extend(self.afterword());
        Notice {
            title: Some(Tone::Win.line(say!(words, "won"))),
            paragraphs,
            buttons,
        }
    }

    fn dead_end(&self) -> Notice {
        let (view, words) = (self.view, self.words);
        let mut buttons = vec![self.new_game()];
        if view.played > 0 && has_decisions(view.rules()) {
            buttons.extend([Tool::Analyse, Tool::Rewind].map(|tool| self.button(tool)));
        }
        buttons.push(self.button(Tool::Copy));
        let mut paragraphs = vec![Tone::Plain.line(words.progress(view))];
        paragraphs.extend(self.afterword());
        Notice {
            title: Some(Tone::Bad.line(say!(words, "dead-end-why"))),
            paragraphs,
            buttons,
        }
    }

    fn playing(&self) -> Notice {
        let (words, caps) = (self.words, self.caps);
        let mut notice = Notice::default();
        if self.view.can_finish {
            let space = caps.word(say!(words, "key-space"));
            notice
                .paragraphs
                .push(Tone::Quiet.line(say!(words, "decided")));
            notice.buttons.push(Button::new(
                space,
                say!(words, "finish"),
                Action::Command(Command::Finish),
            ));
        } else if self.messages.is_told_lost {
            notice.buttons.push(self.button(Tool::Rewind));
        } else if self.view.practice && self.view.played == 0 {
            notice
                .paragraphs
                .push(Tone::Quiet.line(say!(words, "practice-note")));
        } else {
            notice.paragraphs = Lessons::of(self.view, self.settings).lines(words);
            if !notice.paragraphs.is_empty() {
                notice.buttons.push(Button::new(
                    caps.of(HIDE_LESSON),
                    say!(words, "lesson-hide"),
                    Action::HideLesson,
                ));
            }
        }
        notice
    }
}
