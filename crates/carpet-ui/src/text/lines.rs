//! What the line modes and the subcommands say.

use carpet_core::{Card, Event, Move, Place, Refill, Status, Step, Suit, Summary, View};

use super::Words;
use crate::device::Device;

/// Whether an event changes so much that the whole table is listed.
fn shows_table(event: &Event) -> bool {
    matches!(event, Event::Dealt | Event::Resumed | Event::Undone(_))
}

impl Words {
    /// What `--plain` prints for a command: what it changed, and what may be typed next.
    pub fn answer(self, events: &[Event], view: &View, summary: Option<&Summary>) -> Vec<String> {
        let mut lines = self.changes(events, view, summary);
        lines.extend(
            events
                .iter()
                .filter_map(|event| self.for_typing(event, view)),
        );
        if events
            .iter()
            .any(|event| shows_table(event) || matches!(event, Event::Moved(..)))
        {
            lines.extend(self.prompt(view));
        }
        if lines.is_empty() {
            lines.push(say!(self, "line-done"));
        }
        lines
    }

    /// What a command changed, a line for each thing, with no word of typing: a screen reader hears
    /// it too. The view and the summary are those after the command.
    pub fn changes(self, events: &[Event], view: &View, summary: Option<&Summary>) -> Vec<String> {
        let moves = events
            .iter()
            .filter(|event| matches!(event, Event::Moved(..)))
            .count();
        let mut lines: Vec<String> = Vec::new();
        for event in events {
            lines.extend(self.event(event, view, summary));
            if let (Event::Moved(step, refill), 1) = (event, moves) {
                lines.extend(self.after_move(*step, *refill, view));
            }
        }
        if events.iter().any(shows_table) {
            lines.extend(self.listing(view));
        }
        lines
    }

    /// What only a player who types commands is told of an event.
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "`event` has the words of all others"
    )]
    fn for_typing(self, event: &Event, view: &View) -> Option<String> {
        let typed = |play: Move| say!(self, "line-type", command = play.to_string());
        match event {
            Event::Hint(_, step) => step.map(|step| typed(step.play)),
            Event::Advice(advice) => advice.map(|advice| typed(advice.play)),
            Event::Set(setting) => Some(say!(self, "line-set", setting = setting.to_string())),
            Event::Help => Some(self.line_help(view.rules())),
            Event::Share => Some(self.share(view, &Device::Terminal)),
            Event::Analysed(analysis) => Some(self.analysis(analysis, view.tally.undos).join("\n")),
            _ => None,
        }
    }

    /// What may be typed where no ordinary move is called for.
    pub fn prompt(self, view: &View) -> Option<String> {
        if view.status == Status::DeadEnd {
            Some(say!(self, "line-after-dead-end"))
        } else {
            view.can_finish.then(|| say!(self, "line-can-finish"))
        }
    }

    fn event(self, event: &Event, view: &View, summary: Option<&Summary>) -> Option<String> {
        let sentences: Vec<String> = match event {
            Event::Dealt => vec![say!(self, "line-dealt")],
            Event::Resumed => vec![say!(self, "line-resumed")],
            Event::GaveUp => vec![say!(self, "line-gave-up")],
            Event::Unwinnable => vec![self.unwinnable()],
            Event::Moved(step, refill) => {
                let moved =
                    (step.from != Place::Stock).then(|| say!(self, "line-moved", move = step.play));
                moved
                    .into_iter()
                    .chain(refill.map(|refill| self.refill(refill, view)))
                    .collect()
            }
            Event::Undone(moves) => match moves[..] {
                [only] => vec![say!(self, "line-undone-move", move = only)],
                _ => vec![say!(self, "line-undone-moves", count = moves.len())],
            },
            Event::Won => {
                let mut sentences = vec![say!(self, "line-won")];
                sentences.extend(self.win(view));
                sentences.extend(self.standing(view, summary?));
                sentences.extend(self.help_used(view.tally));
                sentences.extend(self.last_word(summary));
                sentences
            }
            Event::DeadEnd => {
                let mut sentences = vec![say!(self, "line-dead-end")];
                sentences.extend(self.why_stuck(view));
                sentences.push(self.progress(view));
                sentences.extend(self.last_word(summary));
                sentences
            }
            Event::Hint(outlook, step) => vec![self.hint(*outlook, *step)],
            Event::Reviewed(hindsight) => vec![self.review(*hindsight)],
            Event::Rewound(hindsight) => vec![self.rewound(*hindsight)],
            Event::Outlook(outlook) => {
                vec![say!(self, "line-outlook", outlook = self.outlook(*outlook))]
            }
            Event::Trouble(trouble) => vec![self.trouble(trouble)],
            Event::Advice(advice) => self.advice(*advice),
            Event::Refused(refusal) => vec![self.refusal(*refusal)],
            Event::StatisticsReset => vec![say!(self, "reset-done")],
            Event::Set(_) | Event::Help | Event::Share | Event::Analysed(_) => return None,
            Event::Judged | Event::Tick | Event::Quit => return None,
            _ => vec![format!("{event:?}")],
        };
        Some(sentences.join(" "))
    }

    fn refill(self, refill: Refill, view: &View) -> String {
        let card = refill.card;
        let Place::Cell(cell) = refill.to else {
            return say!(self, "line-drawn", card = card, count = view.stock);
        };
        let (column, row) = view.rules().grid().locate(cell);
        if refill.from == Place::Waste {
            say!(
                self,
                "line-filled-from-waste",
                card = card,
                row = row + 1,
                column = column + 1
            )
        } else {
            say!(
                self,
                "line-filled-from-stock",
                card = card,
                row = row + 1,
                column = column + 1
            )
        }
    }

    /// What a single move brought into view.
    fn after_move(self, step: Step, refill: Option<Refill>, view: &View) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let source = refill.map_or(step.from, |refill| refill.from);
        match view.pile(source).last() {
            Some(&card) if source == Place::Waste => {
                lines.push(say!(self, "line-waste-shows", card = card))
            }
            Some(&card) => lines.push(say!(self, "line-uncovered", card = card)),
            None => {}
        }
        if source == Place::Stock {
            lines.extend(self.coming(view));
        }
        lines
    }

    /// The stock's cards that are shown, if any are.
    fn coming(self, view: &View) -> Option<String> {
        let cards = view.next.iter().map(|card| self.card(*card));
        (!view.next.is_empty()).then(|| say!(self, "line-next", cards = self.list(cards)))
    }

    pub fn line_greeting(self) -> String {
        say!(self, "line-greeting")
    }

    /// The whole table, a line for each part.
    pub fn listing(self, view: &View) -> Vec<String> {
        let (deal, moves) = (self.subtitle(view), self.moves(view.played));
        let mut lines = vec![say!(
            self,
            "line-heading",
            game = view.rules(),
            deal = deal,
            moves = moves
        )];
        if view.status == Status::Won {
            lines.push(say!(self, "line-won"));
            return lines;
        }
        let needed = Suit::ALL
            .into_iter()
            .filter_map(|suit| view.home.needs(suit));
        lines.push(say!(
            self,
            "line-needs",
            cards = self.list(needed.map(|card| self.card(card)))
        ));
        for (row, piles) in (1_usize..).zip(view.grid.chunks(view.rules().grid().columns())) {
            let piles = self.list(piles.iter().map(|pile| self.pile(pile)));
            lines.push(say!(self, "line-row", row = row, piles = piles));
        }
        lines.push(say!(self, "line-stock", count = view.stock));
        lines.extend(self.coming(view));
        if view.rules().has_waste() {
            lines.push(say!(self, "line-waste", pile = self.pile(&view.waste)));
        }
        if view.status == Status::DeadEnd {
            lines.push(say!(self, "line-dead-end"));
        }
        lines
    }

    /// A pile from its top down.
    fn pile(self, cards: &[Card]) -> String {
        if cards.is_empty() {
            return say!(self, "line-empty");
        }
        let names: Vec<String> = cards.iter().rev().map(|card| self.card(*card)).collect();
        names.join(&say!(self, "line-lies-on"))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn survey(
        self,
        rules: carpet_core::RuleSet,
        survey: &carpet_core::solver::Survey,
    ) -> String {
        let percent =
            |share: f64| format!("{:.3}", share * 100.0).replace('.', &say!(self, "decimal-mark"));
        let (low, high) = survey.interval();
        say!(
            self,
            "survey",
            rules = rules.to_string(),
            winnable = survey.winnable,
            deals = survey.deals(),
            share = percent(survey.winnable as f64 / survey.deals() as f64),
            low = percent(low),
            high = percent(high),
            unwinnable = survey.unwinnable,
            unknown = survey.unknown,
        )
    }

    /// The caption of the chart that `stats` prints in one line.
    pub fn recent_games(self) -> String {
        say!(self, "stats-recent-line")
    }
}
