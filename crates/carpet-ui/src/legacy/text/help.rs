//! The rules and the advice.

use carpet_core::{Building, RuleSet};

use super::Words;

/// A heading and its paragraphs.
pub(crate) type Section = (&'static str, Vec<&'static str>);

impl Words {
    pub(crate) fn rules_section(self, rules: RuleSet) -> Section {
        let mut paragraphs = vec![self.pick(
            "Take the grid apart onto the four foundations, each from ace to king in one suit. A cell that empties is filled at once. You win when all 52 cards are home.",
            "Разберите сетку на четыре фундамента, каждый — от туза до короля в одной масти. Опустевшая ячейка сразу заполняется. Пасьянс сложился, когда сняты все 52 карты.",
        )];
        paragraphs.extend(rules.building().map(|building| match building {
            Building::Runs => self.pick(
                "A card may go onto the top card of the cell above, below, left or right, if that is one rank higher. Suits do not matter. Any card of a pile may move, and carries those on top of it.",
                "Карту можно положить на верхнюю карту ячейки сверху, снизу, слева или справа, если та на один ранг старше. Масть не важна. Из стопки можно взять любую карту вместе с теми, что на ней.",
            ),
            Building::TopCard | _ => self.pick(
                "A card may go onto the top card of the cell above, below, left or right, if that is one rank higher. Suits do not matter. Only the top card of a pile may move.",
                "Карту можно положить на верхнюю карту ячейки сверху, снизу, слева или справа, если та на один ранг старше. Масть не важна. Из стопки можно взять только верхнюю карту.",
            ),
        }));
        paragraphs.extend(rules.has_waste().then_some(self.pick(
            "You may draw from the stock onto the waste, once through. The waste’s top card can go home. A hole takes that card, and the stock’s only when the waste is empty.",
            "Карты из колоды можно открывать в сброс, проход один. Верхнюю карту сброса можно снять на фундамент. Она же ложится в пустую ячейку; если сброс пуст, карту даёт колода.",
        )));
        (self.rule_set(rules), paragraphs)
    }

    pub(crate) fn advice_section(self, rules: RuleSet) -> Section {
        let own = if rules.building().is_some() {
            self.pick(
                "Only an emptied cell turns a new card, so favour builds that empty one. But a buried card waits for all above it, and it can pay to hold a card back as a landing place.",
                "Новую карту открывает только опустевшая ячейка, так что цените такие ходы. Но накрытая карта ждёт, пока уйдут все верхние, а иную карту стоит придержать как опору.",
            )
        } else if rules.has_waste() {
            self.pick(
                "A hole is a chance to get a card off the waste. Hold a card back until the waste shows one that is in the way.",
                "Пустая ячейка — случай убрать карту из сброса. Придержите ход, пока сверху не окажется карта, которая мешает.",
            )
        } else {
            self.pick(
                "No order of moves is wrong here, so relax.",
                "Порядок ходов здесь не важен, так что не тревожьтесь.",
            )
        };
        let general = self.pick(
            "Start with aces and twos, and let no suit fall behind. Whenever a card leaves, look at the one that takes its place.",
            "Начните с тузов и двоек и не запускайте ни одну масть. Сняв карту, посмотрите на ту, что легла вместо неё.",
        );
        (self.pick("Advice", "Советы"), vec![general, own])
    }

    pub(crate) fn deals_section(self) -> Section {
        let paragraphs = vec![
            self.pick(
                "Carpet deals only shuffles that come out, since of all shuffles about one in 600 does. The play is in finding the cards. “Carpet, any shuffle” is the same game unsifted.",
                "«Ковёр» сдаёт только те расклады, что сходятся: из случайных сходится примерно один на 600. Игра в том, чтобы находить карты. «Ковёр без отбора» сдаёт любые.",
            ),
            self.pick(
                "Hints, rewind and review come from a solver that sees the stock, which you cannot. A move that lost may well have been the sensible one.",
                "Совет, откат и разбор даёт решатель, который, в отличие от вас, видит колоду. Проигрышный ход вполне мог быть самым разумным.",
            ),
            self.pick(
                "The game is named for its pattern, and belongs to an old European family of lattice patiences. Russian collections know it in three strengths; how Complex and Hard build is our own reading of them.",
                "Пасьянс назван по узору и принадлежит к старой европейской семье решётчатых раскладов. В русских сборниках он известен в трёх степенях трудности; правила Сложного и Трудного — наше прочтение.",
            ),
        ];
        (self.pick("Good to know", "Полезно знать"), paragraphs)
    }

    fn commands(self) -> [(&'static str, &'static str); 14] {
        [
            (
                "AS",
                self.pick(
                    "sends the ace of spades home; suits are C, D, H, S",
                    "снять туза пик; масти C, D, H, S или Т, Б, Ч, П",
                ),
            ),
            (
                "7H>8C",
                self.pick(
                    "builds one card on another",
                    "положить одну карту на другую",
                ),
            ),
            (
                "draw",
                self.pick("draws a card onto the waste", "открыть карту в сброс"),
            ),
            (
                "undo, redo",
                self.pick("one move back or forward", "ход назад или вперёд"),
            ),
            (
                "restart",
                self.pick("undoes every move", "отменить все ходы"),
            ),
            (
                "finish",
                self.pick(
                    "plays the rest, once stock and waste are empty",
                    "доиграть, когда колода и сброс пусты",
                ),
            ),
            (
                "hint",
                self.pick("names a move that wins", "назвать ход, ведущий к победе"),
            ),
            (
                "rewind",
                self.pick(
                    "goes back to where the game could be won",
                    "вернуться туда, где можно выиграть",
                ),
            ),
            (
                "review",
                self.pick(
                    "names the move that lost the game",
                    "назвать ход, который стоил партии",
                ),
            ),
            (
                "play hard",
                self.pick(
                    "resumes or deals: carpet, complex, hard, pure, classic, aces",
                    "продолжить или начать: carpet, complex, hard, pure, classic, aces",
                ),
            ),
            (
                "new, new hard, new hard:42",
                self.pick(
                    "deals, and gives up a game of the same rule set",
                    "новая партия; начатая партия той же игры брошена",
                ),
            ),
            ("daily", self.pick("today’s deal", "расклад дня")),
            (
                "pause, resume",
                self.pick("stops and starts the clock", "остановить и пустить часы"),
            ),
            (
                "quit",
                self.pick("ends; the game is kept", "выйти; партия сохранится"),
            ),
        ]
    }

    /// The help of the line modes.
    pub fn line_help(self, rules: RuleSet) -> String {
        let section =
            |(heading, paragraphs): Section| format!("{heading}\n{}", paragraphs.join("\n"));
        let commands = self
            .commands()
            .map(|(typed, does)| format!("{typed}: {does}"));
        let commands = format!(
            "{}\n{}",
            self.pick("Commands", "Команды"),
            commands.join("\n")
        );
        [
            section(self.rules_section(rules)),
            commands,
            section(self.advice_section(rules)),
            section(self.deals_section()),
        ]
        .join("\n\n")
    }
}
