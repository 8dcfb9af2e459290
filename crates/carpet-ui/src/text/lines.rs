//! What the line modes and the subcommands say.

use carpet_core::hand::Hand;
use carpet_core::{
    Event, GameView, KnotHelp, Move, Place, Playing, Refill, Status, Step, Suit, View,
};

use super::Words;
use crate::device::Device;

/// Whether an event changes so much that the whole table is listed.
fn shows_table(event: &Event) -> bool {
    matches!(event, Event::Dealt | Event::Resumed | Event::Undone(_))
}

impl Words {
    /// What `--plain` prints for a command: what it changed, and what may be typed next.
    pub fn answer(self, events: &[Event], view: &View) -> Vec<String> {
        let mut lines = self.changes(events, view);
        lines.extend(
            events
                .iter()
                .filter_map(|event| self.for_typing(event, view)),
        );
        if events.iter().any(Event::changes_cards) {
            lines.extend(self.prompt(view));
        }
        if lines.is_empty() {
            lines.push(say!(self, "line-done"));
        }
        lines
    }

    /// What a command changed, a line for each thing, with no word of typing: a screen reader hears
    /// it too. The view is that after the command.
    pub fn changes(self, events: &[Event], view: &View) -> Vec<String> {
        let moves = events
            .iter()
            .filter(|event| matches!(event, Event::Moved(..)))
            .count();
        let mut lines: Vec<String> = Vec::new();
        for event in events {
            lines.extend(self.event(event, view));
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
            Event::KnotHelp(KnotHelp::Hint(way) | KnotHelp::Advice(way)) => {
                way.step.map(|step| typed(step.play))
            }
            Event::Resumed => view
                .game()?
                .kind
                .side()
                .map(|_| say!(self, "line-side-game")),
            Event::Help => Some(self.line_help(view.rules())),
            Event::Share => Some(self.share(view, &Device::Terminal)),
            Event::Analysed(analysis) => {
                Some(self.analysis(analysis, view.game()?.tally.undos).join("\n"))
            }
            _ => None,
        }
    }

    /// What may be typed where no ordinary move is called for.
    pub fn prompt(self, view: &View) -> Option<String> {
        match &view.playing {
            Playing::Knot(knot) => self.knot_prompt(&knot.progress, view.status),
            Playing::Game(_) if view.status == Status::DeadEnd => {
                Some(say!(self, "line-after-dead-end"))
            }
            Playing::Game(_) => view.can_finish.then(|| say!(self, "line-can-finish")),
        }
    }

    /// What is said as a game or a knot comes onto the table, is won, or meets a dead end.
    fn turning_point(self, event: &Event, view: &View) -> Vec<String> {
        match (&view.playing, event) {
            (Playing::Game(game), Event::Won | Event::DeadEnd) => self.game_ending(view, *game),
            (Playing::Game(_), Event::Resumed) => vec![say!(self, "line-resumed")],
            (Playing::Game(_), _) => vec![say!(self, "line-dealt")],
            (Playing::Knot(knot), Event::Won) => self.knot_ending(view, knot),
            // The words after its move tell of the dead end itself.
            (Playing::Knot(knot), Event::DeadEnd) => self.training_news(knot, view.status),
            (Playing::Knot(knot), _) => self.knot_opening(knot),
        }
    }

    fn game_ending(self, view: &View, game: GameView) -> Vec<String> {
        let mut sentences: Vec<String> = Vec::new();
        if view.status == Status::Won {
            sentences.push(say!(self, "line-won"));
            sentences.extend(self.win(view, game));
            sentences.extend(self.help_used(game.tally));
        } else {
            sentences.push(say!(self, "line-dead-end"));
            sentences.extend(self.dead_end(view));
        }
        sentences.extend(self.last_word(game.summary.as_ref()));
        sentences
    }

    fn event(self, event: &Event, view: &View) -> Option<String> {
        let sentences: Vec<String> = match event {
            Event::Dealt | Event::Resumed | Event::Won | Event::DeadEnd => {
                self.turning_point(event, view)
            }
            Event::KnotHelp(KnotHelp::Solution(moves)) => {
                vec![say!(self, "line-solution", moves)]
            }
            Event::GaveUp => vec![say!(self, "line-gave-up")],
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
            Event::Outlook(outlook) => vec![say!(self, "line-outlook", outlook)],
            Event::Hint(..)
            | Event::Reviewed(_)
            | Event::Rewound(_)
            | Event::Unwinnable
            | Event::Unbeatable
            | Event::KnotHelp(KnotHelp::Hint(_) | KnotHelp::Review(_) | KnotHelp::Rewind(_))
            | Event::KnotHelp(KnotHelp::Idea(_) | KnotHelp::Card(_))
            | Event::OpenElsewhere => return self.remark(event),
            Event::Hand(hand) => self.hand_with_line(hand.as_ref(), view),
            Event::Trouble(trouble) => vec![self.trouble(trouble)],
            Event::Advice(advice) => self.with_hand(self.advice(*advice), view),
            Event::KnotHelp(KnotHelp::Advice(_)) => self.with_hand(vec![self.remark(event)?], view),
            Event::Refused(refusal) => vec![self.refusal(*refusal)],
            Event::StatisticsReset => vec![say!(self, "reset-done")],
            Event::Set(_) | Event::Help | Event::Share | Event::Analysed(_) => return None,
            Event::Judged | Event::Tick | Event::Quit => return None,
        };
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    pub(crate) fn with_hand(self, mut advice: Vec<String>, view: &View) -> Vec<String> {
        advice.extend(view.hand.as_ref().map(|hand| self.hand(hand, view.stock)));
        advice
    }

    /// In a knot, its goal and how far the try has come; in a game, its end.
    fn standing_of(self, view: &View) -> Option<String> {
        match (&view.playing, view.status) {
            (Playing::Knot(knot), status) => Some(self.knot_standing(knot, status)),
            (Playing::Game(_), Status::Won) => Some(say!(self, "line-won")),
            (Playing::Game(_), Status::DeadEnd) => Some(say!(self, "line-dead-end")),
            (Playing::Game(_), Status::Playing) => None,
        }
    }

    fn hand_with_line(self, hand: Option<&Hand>, view: &View) -> Vec<String> {
        let Some(hand) = hand else {
            return vec![say!(self, "line-no-hand")];
        };
        let mut sentences = vec![self.hand(hand, view.stock)];
        if !hand.line.is_empty() {
            sentences.push(say!(self, "hand-line", moves = hand.line));
        }
        sentences
    }

    fn refill(self, refill: Refill, view: &View) -> String {
        let card = refill.card;
        let Place::Cell(cell) = refill.to else {
            return say!(self, "line-drawn", card, count = view.stock);
        };
        let (column, row) = view.rules().grid().locate(cell);
        let (column, row) = (column + 1, row + 1);
        if refill.from == Place::Waste {
            say!(self, "line-filled-from-waste", card, row, column)
        } else {
            say!(self, "line-filled-from-stock", card, row, column)
        }
    }

    /// What a single move brought into view.
    fn after_move(self, step: Step, refill: Option<Refill>, view: &View) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let source = refill.map_or(step.from, |refill| refill.from);
        match view.pile(source).last() {
            None if view.is_face_down(source) => {
                let place = self.spoken_place(source, view.rules().grid());
                lines.push(say!(self, "line-filled-face-down", place));
            }
            Some(&card) if source == Place::Waste => {
                lines.push(say!(self, "line-waste-shows", card))
            }
            Some(&card) => lines.push(say!(self, "line-uncovered", card)),
            None => {}
        }
        if source == Place::Stock {
            lines.extend(self.coming(view));
        }
        if let Some(knot) = view.knot()
            && view.status != Status::Won
        {
            lines.push(self.knot_standing(knot, view.status));
        }
        lines
    }

    /// The stock's cards that are shown, if any are.
    fn coming(self, view: &View) -> Option<String> {
        (!view.next.is_empty()).then(|| say!(self, "line-next", cards = view.next))
    }

    pub fn line_not_utf_8(self) -> String {
        say!(self, "line-not-utf-8")
    }

    pub fn line_greeting(self) -> String {
        say!(self, "line-greeting")
    }

    /// The whole table, a line for each part.
    pub fn listing(self, view: &View) -> Vec<String> {
        let (deal, moves) = (self.full_subtitle(view), self.moves(view.played));
        let mut lines = vec![say!(
            self,
            "line-heading",
            game = self.title(view),
            deal,
            moves
        )];
        lines.extend(self.standing_of(view));
        if view.status == Status::Won {
            return lines;
        }
        let needed = Suit::ALL.iter().filter_map(|suit| view.home.needs(*suit));
        lines.push(say!(self, "line-needs", cards = Vec::from_iter(needed)));
        let grid = view.rules().grid();
        let cells: Vec<Place> = grid.cells().map(Place::Cell).collect();
        for (row, cells) in (1_usize..).zip(cells.chunks(grid.columns())) {
            let piles = self.list(cells.iter().map(|cell| self.pile(*cell, view)));
            lines.push(say!(self, "line-row", row, piles));
        }
        lines.push(say!(self, "line-stock", count = view.stock));
        lines.extend(self.coming(view));
        if view.rules().has_waste() {
            lines.push(say!(
                self,
                "line-waste",
                pile = self.pile(Place::Waste, view)
            ));
        }
        lines
    }

    /// A pile from its top down.
    fn pile(self, place: Place, view: &View) -> String {
        let cards = view.pile(place);
        if view.is_face_down(place) {
            return say!(self, "line-face-down");
        }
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
