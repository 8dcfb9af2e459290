//! What stands beside the cards.

use crate::action::{Action, Tool};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    /// The rule set's name.
    pub name: String,
    /// The deal, with its level and whether it is a daily deal or practice.
    pub subtitle: String,
    /// The moves, and the time.
    pub figures: Vec<Figure>,
    /// Whether the game can still be won, if the player wants to know.
    pub outlook: Option<Line>,
    /// In an analysis, the chance to win move by move.
    pub curve: Option<Curve>,
    pub notice: Notice,
    /// One quiet line that can be pressed: today's knot waits. It comes only with a notice that has
    /// room for it.
    pub aside: Option<Button>,
    /// The tools that are always in view, six at most. Each has its `tool`.
    pub toolbar: Vec<Button>,
}

impl Panel {
    /// The toolbar, less as few of its least needed tools as it takes to make it fit.
    pub fn fitting_tools(&self, fits: impl Fn(&[Button]) -> bool) -> Vec<Button> {
        let mut tools = self.toolbar.clone();
        for spare in [
            Tool::First,
            Tool::Watch,
            Tool::Restart,
            Tool::Redo,
            Tool::New,
        ] {
            if !fits(&tools) {
                tools.retain(|button| button.tool != Some(spare));
            }
        }
        tools
    }
}

/// What is counted, and the count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub label: String,
    pub value: String,
}

impl Figure {
    pub(crate) fn new(label: String, value: impl ToString) -> Figure {
        let value = value.to_string();
        Figure { label, value }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    pub title: Option<Line>,
    /// The most pressing first.
    pub paragraphs: Vec<Line>,
    /// They keep their place whatever the paragraphs say, and are never cut off.
    pub buttons: Vec<Button>,
}

impl Notice {
    pub(crate) fn say(&mut self, tone: Tone, paragraph: String) {
        self.paragraphs.push(tone.line(paragraph));
    }

    /// Adds the sentences as one paragraph, if there are any.
    pub(crate) fn say_together(&mut self, tone: Tone, sentences: &[String]) {
        if !sentences.is_empty() {
            self.say(tone, sentences.join(" "));
        }
    }
}

/// A text, which a front end wraps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    /// In the colour of `Voice::Hint`.
    Hint,
    /// In the colour of `Voice::Coach`.
    Coach,
    /// In the colour of `Voice::Lesson`.
    Lesson,
    /// A refusal, a dead end, a lost game or a mistake.
    Bad,
    Warning,
    Win,
}

impl Tone {
    pub(crate) fn line(self, text: String) -> Line {
        Line { tone: self, text }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub key: Option<String>,
    pub label: String,
    /// What it does, for a tooltip.
    pub tip: Option<String>,
    /// For its icon.
    pub tool: Option<Tool>,
    pub action: Action,
    /// Whether it would do anything now.
    pub is_ready: bool,
}

impl Button {
    pub(crate) fn new(key: Option<String>, label: String, action: Action) -> Button {
        Button {
            key,
            label,
            tip: None,
            tool: None,
            action,
            is_ready: true,
        }
    }
}

/// The chance to win through a game. A press on its point `n` is `Action::Seek(n)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// A point before each move, and one after the last.
    pub points: Vec<CurvePoint>,
    /// The point that the table shows.
    pub current: usize,
    /// What each kind of mark means.
    pub legend: Vec<(CurveMark, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    /// From 0 to 1.
    pub chance: f32,
    /// What stands out about the move from here.
    pub mark: Option<CurveMark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CurveMark {
    Mistake,
    Slip,
    GoodLuck,
    BadLuck,
}
