//! The names of things: games, tools, settings.

use carpet_core::solver::{DealChoice, Outlook};
use carpet_core::{
    Day, Deal, GameView, Kind, Language, Move, Playing, RuleSet, Switch, Theme, View,
};

use super::{Lang, Words};
use crate::action::Tool;

impl Words {
    /// The program's own name.
    pub fn program(self) -> String {
        say!(self, "program")
    }

    pub fn rule_set(self, rules: RuleSet) -> String {
        match rules {
            RuleSet::Carpet => say!(self, "game-carpet"),
            RuleSet::Complex => say!(self, "game-complex"),
            RuleSet::Hard => say!(self, "game-hard"),
            RuleSet::Classic => say!(self, "game-classic"),
            RuleSet::Aces => say!(self, "game-aces"),
            RuleSet::Pure => say!(self, "game-pure"),
        }
    }

    /// A rule set's name where room is short.
    pub(crate) fn short_name(self, rules: RuleSet) -> String {
        match rules {
            RuleSet::Carpet => say!(self, "game-carpet"),
            RuleSet::Complex => say!(self, "short-complex"),
            RuleSet::Hard => say!(self, "short-hard"),
            RuleSet::Classic => say!(self, "short-classic"),
            RuleSet::Aces => say!(self, "short-aces"),
            RuleSet::Pure => say!(self, "short-pure"),
        }
    }

    /// A rule set in one line, for the menu.
    pub(crate) fn blurb(self, rules: RuleSet) -> String {
        match rules {
            RuleSet::Carpet => say!(self, "blurb-carpet"),
            RuleSet::Complex => say!(self, "blurb-complex"),
            RuleSet::Hard => say!(self, "blurb-hard"),
            RuleSet::Classic => say!(self, "blurb-classic"),
            RuleSet::Aces => say!(self, "blurb-aces"),
            RuleSet::Pure => say!(self, "blurb-pure"),
        }
    }

    /// What a rule set's lessons leave unsaid.
    pub(crate) fn introduction(self, rules: RuleSet) -> Option<String> {
        match rules {
            RuleSet::Carpet => Some(say!(self, "intro-carpet")),
            RuleSet::Complex => None,
            RuleSet::Hard => Some(say!(self, "intro-hard")),
            RuleSet::Classic => Some(say!(self, "intro-classic")),
            RuleSet::Aces => Some(say!(self, "intro-aces")),
            RuleSet::Pure => Some(say!(self, "intro-pure")),
        }
    }

    /// A deal's id, or "own layout".
    pub fn deal(self, deal: &Deal) -> String {
        match deal.number() {
            Some(_) => deal.to_string(),
            None => say!(self, "own-layout"),
        }
    }

    /// What is being played.
    pub(crate) fn title(self, view: &View) -> String {
        match view.playing {
            Playing::Game(_) => self.rule_set(view.rules()),
            Playing::Knot(_) => say!(self, "knot"),
        }
    }

    /// Which deal or knot it is, and what else there is to know of it. The id of a deal that
    /// was picked at random says nothing, and is left out.
    pub(crate) fn subtitle(self, view: &View) -> String {
        match &view.playing {
            Playing::Game(game) => {
                let mut parts = self.tags(*game);
                if !game.is_picked {
                    parts.insert(0, self.deal_or_day(&view.deal, game.kind.day()));
                }
                parts.join(" · ")
            }
            Playing::Knot(knot) => self.knot_subtitle(&knot.progress),
        }
    }

    /// The same, with the id of any deal.
    pub(crate) fn full_subtitle(self, view: &View) -> String {
        match view.game() {
            Some(game) if game.is_picked => [vec![self.deal(&view.deal)], self.tags(game)]
                .concat()
                .join(" · "),
            _ => self.subtitle(view),
        }
    }

    pub(super) fn deal_or_day(self, deal: &Deal, daily: Option<Day>) -> String {
        match daily {
            Some(day) => say!(self, "tag-daily", day = day),
            None => self.deal(deal),
        }
    }

    /// A game's level, and whether it is a side game, practice or late.
    pub(super) fn tags(self, game: GameView) -> Vec<String> {
        let level = game.level.map(|level| self.level(level));
        level.into_iter().chain(self.kind_tag(game.kind)).collect()
    }

    pub(super) fn kind_tag(self, kind: Kind) -> Option<String> {
        if kind.side().is_some() {
            Some(say!(self, "tag-side"))
        } else if kind.is_practice() {
            Some(say!(self, "tag-practice"))
        } else {
            kind.is_late().then(|| say!(self, "tag-late"))
        }
    }

    /// A move's name: "7♥ onto 8♣".
    pub fn play(self, play: Move) -> String {
        match play {
            Move::Home(card) => say!(self, "move-home", card = card),
            Move::Build(card, onto) => say!(self, "move-build", card = card, onto = onto),
            Move::Draw => say!(self, "move-draw"),
        }
    }

    pub(crate) fn moves(self, count: usize) -> String {
        say!(self, "count-moves", count = count)
    }

    pub(crate) fn tool(self, tool: Tool) -> String {
        match tool {
            Tool::Undo => say!(self, "tool-undo"),
            Tool::Redo => say!(self, "tool-redo"),
            Tool::Restart => say!(self, "tool-restart"),
            Tool::Advice => say!(self, "tool-advice"),
            Tool::Hint => say!(self, "tool-hint"),
            Tool::Rewind => say!(self, "tool-rewind"),
            Tool::Analyse => say!(self, "tool-analyse"),
            Tool::New => say!(self, "tool-new"),
            Tool::Harder => say!(self, "tool-harder"),
            Tool::Copy => say!(self, "tool-copy"),
            Tool::Sound => say!(self, "tool-sound"),
            Tool::Menu => say!(self, "tool-menu"),
            Tool::Help => say!(self, "tool-help"),
            Tool::FullScreen => say!(self, "tool-full-screen"),
            Tool::First => say!(self, "tool-first"),
            Tool::Previous => say!(self, "tool-previous"),
            Tool::Next => say!(self, "tool-next"),
            Tool::Last => say!(self, "tool-last"),
            Tool::NextMistake => say!(self, "tool-next-mistake"),
            Tool::Watch => say!(self, "tool-watch"),
            Tool::Close => say!(self, "tool-close"),
        }
    }

    /// What a tool does, for tooltips and help.
    pub(crate) fn tip(self, tool: Tool) -> String {
        match tool {
            Tool::Undo => say!(self, "tip-undo"),
            Tool::Redo => say!(self, "tip-redo"),
            Tool::Restart => say!(self, "tip-restart"),
            Tool::Advice => say!(self, "tip-advice"),
            Tool::Hint => say!(self, "tip-hint"),
            Tool::Rewind => say!(self, "tip-rewind"),
            Tool::Analyse => say!(self, "tip-analyse"),
            Tool::New => say!(self, "tip-new"),
            Tool::Harder => say!(self, "tip-harder"),
            Tool::Copy => say!(self, "tip-copy"),
            Tool::Sound => say!(self, "tip-sound"),
            Tool::Help => say!(self, "tip-help"),
            Tool::NextMistake => say!(self, "tip-next-mistake"),
            Tool::Watch => say!(self, "tip-watch"),
            Tool::FullScreen => say!(self, "tip-full-screen"),
            Tool::Menu | Tool::First | Tool::Previous | Tool::Next | Tool::Last | Tool::Close => {
                self.tool(tool)
            }
        }
    }

    pub(crate) fn outlook(self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Winnable => say!(self, "outlook-winnable"),
            Outlook::Lost => say!(self, "outlook-lost"),
            Outlook::Unknown => say!(self, "outlook-unknown"),
        }
    }

    pub(crate) fn switch(self, switch: Switch) -> String {
        match switch {
            Switch::Outlook => say!(self, "switch-outlook"),
            Switch::MarkMovable => say!(self, "switch-mark-movable"),
            Switch::AutoFinish => say!(self, "switch-auto-finish"),
            Switch::FourColours => say!(self, "switch-four-colours"),
            Switch::HighContrast => say!(self, "switch-high-contrast"),
            Switch::Clock => say!(self, "switch-clock"),
            Switch::KeyCaps => say!(self, "switch-key-caps"),
            Switch::ReducedMotion => say!(self, "switch-reduced-motion"),
            Switch::Sound => say!(self, "switch-sound"),
            Switch::Hand => say!(self, "switch-hand"),
        }
    }

    /// A language is named in itself.
    pub(crate) fn language(self, language: Language) -> String {
        match Lang::of_setting(language) {
            Some(lang) => say!(Words::new(lang), "language-name"),
            None => say!(self, "language-auto"),
        }
    }

    pub(crate) fn theme(self, theme: Theme) -> String {
        match theme {
            Theme::Auto => say!(self, "theme-auto"),
            Theme::Dark => say!(self, "theme-dark"),
            Theme::Light => say!(self, "theme-light"),
        }
    }

    /// The name of a way to pick deals, and what it means.
    pub(crate) fn deal_choice(self, choice: DealChoice) -> (String, String) {
        match choice {
            DealChoice::Fair => (say!(self, "deals-fair"), say!(self, "deals-fair-means")),
            DealChoice::Winnable => (
                say!(self, "deals-winnable"),
                say!(self, "deals-winnable-means"),
            ),
            DealChoice::Any => (say!(self, "deals-any"), say!(self, "deals-any-means")),
        }
    }
}
