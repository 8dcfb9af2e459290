//! What the line modes and the subcommands say.

use carpet_core::solver::Survey;
use carpet_core::{Event, Place, Refill, RuleSet, Status, Suit, View};

use super::{Label, Words};

impl Words {
    /// What a command changed, in words. The `view` is the one after the command.
    pub fn event(self, event: &Event, view: &View) -> Option<String> {
        Some(match event {
            Event::Dealt => say!(self, "A new game is dealt.", "Новая партия."),
            Event::Resumed => say!(
                self,
                "Your unfinished game is resumed.",
                "Продолжаем неоконченную партию."
            ),
            Event::GaveUp => say!(
                self,
                "The last game was given up.",
                "Прошлая партия брошена."
            ),
            Event::Unwinnable => self.unwinnable().to_owned(),
            Event::Moved(step, refill) => match refill {
                Some(refill) if step.from == Place::Stock => self.refill(*refill, view),
                Some(refill) => format!("{}. {}", self.play(step.play), self.refill(*refill, view)),
                None => format!("{}.", self.play(step.play)),
            },
            Event::Undone(moves) => {
                let what = if let [only] = moves[..] {
                    self.play(only)
                } else {
                    self.moves(moves.len())
                };
                say!(self, "Undone: {what}.", "Отменено: {what}.")
            }
            Event::Won => format!(
                "{}: {}, {}.",
                self.won(),
                self.moves(view.played),
                super::clock(view.time)
            ),
            Event::DeadEnd => {
                let (title, why) = self.dead_end();
                say!(
                    self,
                    "{title}. {why} Type undo, restart, rewind, review or new.",
                    "{title}. {why} Введите undo, restart, rewind, review или new."
                )
            }
            Event::Hint(outlook, step) => {
                let typed = step
                    .map(|step| step.play)
                    .map(|play| say!(self, " Type {play}.", " Введите {play}."));
                self.hint(*outlook, *step) + &typed.unwrap_or_default()
            }
            Event::Reviewed(hindsight) => self.review(*hindsight),
            Event::Rewound(hindsight) => self.rewound(*hindsight),
            Event::Outlook(outlook) => {
                let outlook = self.outlook(*outlook);
                say!(self, "Outlook: {outlook}.", "Прогноз: {outlook}.")
            }
            Event::Set(setting) => say!(self, "Set: {setting}.", "Настройка: {setting}."),
            Event::Trouble(trouble) => self.trouble(trouble),
            Event::Help => self.line_help(view.rules()),
            Event::Tick | Event::Quit | _ => return None,
        })
    }

    fn refill(self, refill: Refill, view: &View) -> String {
        let card = self.card(refill.card);
        let Place::Cell(cell) = refill.to else {
            let left = self.cards(view.stock);
            return say!(
                self,
                "{card} is drawn onto the waste. Stock: {left}.",
                "В сброс открыта {card}. В колоде {left}."
            );
        };
        let (column, row) = view.rules().grid().locate(cell);
        let (column, row) = (column + 1, row + 1);
        let from = if refill.from == Place::Waste {
            self.pick("waste", "сброса")
        } else {
            self.pick("stock", "колоды")
        };
        say!(
            self,
            "{card} from the {from} fills row {row}, column {column}.",
            "В ряд {row}, столбец {column} из {from} ложится {card}."
        )
    }

    /// What lies on top of a place now.
    pub fn uncovered(self, place: Place, view: &View) -> Option<String> {
        let card = self.card(*view.pile(place).last()?);
        Some(if place == Place::Waste {
            say!(self, "The waste shows {card}.", "Сверху в сбросе {card}.")
        } else {
            say!(self, "{card} is uncovered.", "Открылась {card}.")
        })
    }

    pub fn can_finish(self) -> &'static str {
        self.pick(
            "The game can no longer be lost: finish plays the rest.",
            "Проиграть уже нельзя: finish доиграет партию.",
        )
    }

    pub fn done(self) -> &'static str {
        self.pick("Done.", "Готово.")
    }

    pub fn line_greeting(self) -> &'static str {
        self.pick(
            "Type a card, such as AS, to send it home. An empty line lists the table; help says more.",
            "Введите карту, например AS, чтобы снять её. Пустая строка покажет стол, help — справку.",
        )
    }

    /// The whole table, a line for each part.
    pub fn listing(self, view: &View) -> Vec<String> {
        let (name, deal, moves) = (
            self.rule_set(view.rules()),
            self.deal(&view.deal),
            self.moves(view.played),
        );
        let mut lines = vec![format!("{name}, {deal}, {moves}.")];
        let needed: Vec<_> = Suit::ALL
            .iter()
            .filter_map(|suit| view.home.needs(*suit))
            .collect();
        let needed = self.card_list(&needed);
        if view.status == Status::Won {
            return [lines, vec![format!("{}.", self.won())]].concat();
        }
        lines.push(say!(
            self,
            "The foundations need: {needed}.",
            "Фундаменты ждут: {needed}."
        ));
        let on = self.pick(" on ", " на ");
        let pile = |cards: &Vec<_>| match cards
            .iter()
            .rev()
            .map(|card| self.card(*card))
            .collect::<Vec<String>>()
        {
            names if names.is_empty() => self.pick("empty", "пусто").to_owned(),
            names => names.join(on),
        };
        for (row, piles) in (1..).zip(view.grid.chunks(view.rules().grid().columns())) {
            let piles = piles.iter().map(pile).collect::<Vec<String>>().join(", ");
            lines.push(say!(self, "Row {row}: {piles}.", "Ряд {row}: {piles}."));
        }
        lines.push(format!(
            "{}: {}.",
            self.label(Label::Stock),
            self.cards(view.stock)
        ));
        lines.extend(
            view.rules()
                .has_waste()
                .then(|| format!("{}: {}.", self.label(Label::Waste), pile(&view.waste))),
        );
        lines.extend((view.status == Status::DeadEnd).then(|| format!("{}.", self.dead_end().0)));
        lines
    }

    pub fn survey(self, rules: RuleSet, survey: &Survey) -> String {
        let Survey {
            winnable,
            unwinnable,
            unknown,
            ..
        } = *survey;
        let (deals, (low, high)) = (survey.deals(), survey.interval());
        let percent =
            |share: f64| format!("{:.3}", share * 100.0).replace('.', self.pick(".", ","));
        let (share, low, high) = (
            percent(winnable as f64 / deals as f64),
            percent(low),
            percent(high),
        );
        say!(
            self,
            "{rules}: {winnable} of {deals} can be won, {share} % (95 % interval {low} to {high}); unwinnable {unwinnable}, unknown {unknown}.",
            "{rules}: решаемых раскладов {winnable} из {deals}, {share} % (95-процентный интервал от {low} до {high}); без решения {unwinnable}, без ответа {unknown}."
        )
    }
}
