//! The names of things: games, tools, settings.

use carpet_core::coach::Level;
use carpet_core::solver::Outlook;
use carpet_core::{Deal, Kind, Language, Move, Playing, RuleSet, View};

use super::{Lang, Words};
use crate::action::Tool;

impl Words {
    /// The program's own name.
    pub fn program(self) -> String {
        say!(self, "program")
    }

    pub fn rule_set(self, rules: RuleSet) -> String {
        self.named("game", rules)
    }

    /// A rule set's name where room is short.
    pub(crate) fn short_name(self, rules: RuleSet) -> String {
        self.named("short", rules)
    }

    /// What a rule set's lessons leave unsaid.
    pub(crate) fn introduction(self, rules: RuleSet) -> Option<String> {
        (rules != RuleSet::Complex).then(|| self.named("intro", rules))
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
        match view.game() {
            Some(game) if game.is_picked => self.tags(game.kind, game.level).join(" · "),
            _ => self.full_subtitle(view),
        }
    }

    /// The same, with the id of any deal.
    pub(crate) fn full_subtitle(self, view: &View) -> String {
        match &view.playing {
            Playing::Game(game) => self.game_subtitle(&view.deal, game.kind, game.level),
            Playing::Knot(knot) => self.knot_subtitle(&knot.progress),
        }
    }

    pub(super) fn game_subtitle(self, deal: &Deal, kind: Kind, level: Option<Level>) -> String {
        let mut parts = vec![match kind.day() {
            Some(day) => say!(self, "tag-daily", day),
            None => self.deal(deal),
        }];
        parts.extend(self.tags(kind, level));
        parts.join(" · ")
    }

    /// A game's level, and whether it is a side game, practice or late.
    pub(super) fn tags(self, kind: Kind, level: Option<Level>) -> Vec<String> {
        let mut tags = Vec::from_iter(level.map(|level| self.level(level)));
        if kind.side().is_some() {
            tags.push(say!(self, "tag-side"));
        } else if kind.is_practice() {
            tags.push(say!(self, "tag-practice"));
        } else if kind.is_late() {
            tags.push(say!(self, "tag-late"));
        }
        tags
    }

    /// A move's name: "7♥ onto 8♣".
    pub fn play(self, play: Move) -> String {
        match play {
            Move::Home(card) => say!(self, "move-home", card),
            Move::Build(card, onto) => say!(self, "move-build", card, onto),
            Move::Draw => say!(self, "move-draw"),
        }
    }

    pub(crate) fn moves(self, count: usize) -> String {
        say!(self, "count-moves", count)
    }

    pub(crate) fn outlook(self, outlook: Outlook) -> String {
        self.named("outlook", outlook)
    }

    pub(crate) fn tool(self, tool: Tool) -> String {
        self.named("tool", tool)
    }

    /// What a tool does, for tooltips and help.
    pub(crate) fn tip(self, tool: Tool) -> String {
        self.named("tip", tool)
    }

    /// A language is named in itself.
    pub(crate) fn language(self, language: Language) -> String {
        match Lang::of_setting(language) {
            Some(lang) => say!(Words::new(lang), "language-name"),
            None => say!(self, "language-auto"),
        }
    }
}
