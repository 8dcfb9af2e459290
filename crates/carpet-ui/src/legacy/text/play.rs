//! What is said during a game.

use carpet_core::solver::{Hindsight, Outlook};
use carpet_core::{Card, Illegal, MAX_MOVES, Move, Rank, Refusal, Step};

use super::Words;

impl Words {
    /// A refusal teaches its rule.
    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal(illegal),
            Refusal::NothingToUndo => say!(
                self,
                "There is no move to undo.",
                "Отменять нечего: ходов ещё нет."
            ),
            Refusal::NothingToRedo => {
                say!(
                    self,
                    "There is no move to redo.",
                    "Повторять нечего: отменённых ходов нет."
                )
            }
            Refusal::NotDecided => say!(
                self,
                "A game can be finished only once stock and waste are empty.",
                "Доиграть можно, только когда в колоде и сбросе нет карт."
            ),
            Refusal::AlreadyWon => say!(self, "The game is won already.", "Пасьянс уже сложился."),
            Refusal::TooManyMoves => say!(
                self,
                "A game holds at most {MAX_MOVES} moves. Undo some, or restart.",
                "В партии не больше {MAX_MOVES} ходов. Отмените часть или начните сначала."
            ),
            _ => refusal.to_string(),
        }
    }

    fn illegal(self, illegal: Illegal) -> String {
        let two = |first: Card, second: Card| (self.card(first), self.card(second));
        match illegal {
            Illegal::InStock(card) => {
                let card = self.card(card);
                say!(
                    self,
                    "{card} is still in the stock.",
                    "{card} ещё в колоде."
                )
            }
            Illegal::AlreadyHome(card) => {
                let card = self.card(card);
                say!(
                    self,
                    "{card} is home already, and only undo brings it back.",
                    "{card} уже на фундаменте, вернуть можно только отменой."
                )
            }
            Illegal::Covered(card, top) => {
                let (card, top) = two(card, top);
                say!(
                    self,
                    "{card} lies under {top}, which must leave first.",
                    "{card} лежит под {top}: сначала уберите верхнюю карту."
                )
            }
            Illegal::NotNext(card, next) => {
                let before = Rank::new(card.rank().number() - 1)
                    .map_or(next, |rank| Card::new(rank, card.suit()));
                let is_next = before == next;
                let ((card, before), next) = (two(card, before), self.card(next));
                if is_next {
                    say!(
                        self,
                        "{card} needs {before} on the foundation first.",
                        "Перед {card} на фундамент нужно снять {before}."
                    )
                } else {
                    say!(
                        self,
                        "{card} needs {before} on the foundation first, and {next} is next.",
                        "Перед {card} на фундамент нужно снять {before}, а сейчас очередь {next}."
                    )
                }
            }
            Illegal::NoBuilding => say!(
                self,
                "In this game cards only go home, never onto each other.",
                "В этой игре карты снимают только на фундамент, друг на друга их не кладут."
            ),
            Illegal::NotNeighbours(card, onto) => {
                let (card, onto) = two(card, onto);
                say!(
                    self,
                    "{card} can go only straight up, down, left or right, and {onto} is not there.",
                    "{card} можно положить только в ячейку сверху, снизу, слева или справа, а {onto} не там."
                )
            }
            Illegal::WrongRank(card, onto) => {
                let above = card.rank().above().map(|rank| self.rank(rank));
                let (card, onto) = two(card, onto);
                match above {
                    Some(rank) => say!(
                        self,
                        "{card} goes only onto the next rank up ({rank}), not onto {onto}.",
                        "{card} можно положить только на карту рангом выше ({rank}), а не на {onto}."
                    ),
                    None => say!(
                        self,
                        "{card} is a king, and goes onto no card.",
                        "{card} — король, его не кладут на другие карты."
                    ),
                }
            }
            Illegal::NoWaste => say!(
                self,
                "There is no drawing in this game: the stock fills each hole by itself.",
                "В этой игре нет сброса: колода сама заполняет пустые ячейки."
            ),
            Illegal::StockEmpty => say!(
                self,
                "The stock is empty, and there is no second pass.",
                "Колода кончилась, а второго прохода нет."
            ),
            _ => illegal.to_string(),
        }
    }

    /// A move as a phrase: "7♥ onto 8♣".
    pub fn play(self, play: Move) -> String {
        match play {
            Move::Home(card) => {
                let card = self.card(card);
                say!(self, "{card} home", "{card} на фундамент")
            }
            Move::Build(card, onto) => {
                let (card, onto) = (self.card(card), self.card(onto));
                say!(self, "{card} onto {onto}", "{card} на {onto}")
            }
            Move::Draw => say!(self, "a draw from the stock", "карта из колоды"),
            _ => play.to_string(),
        }
    }

    pub fn hint(self, outlook: Outlook, step: Option<Step>) -> String {
        match (outlook, step.map(|step| self.play(step.play))) {
            (_, Some(play)) => say!(self, "Hint: {play}.", "Совет: {play}."),
            (Outlook::Winnable, None) => self.refusal(Refusal::AlreadyWon),
            (Outlook::Lost, None) => say!(
                self,
                "This game cannot be won from here. Rewind goes back to where it could.",
                "Отсюда уже не выиграть. Откат вернёт туда, где ещё можно."
            ),
            _ => self.unknown(),
        }
    }

    fn unknown(self) -> String {
        say!(
            self,
            "This position is too tangled for the solver to settle.",
            "Позиция слишком запутанная: ответ найти не удалось."
        )
    }

    pub fn review(self, hindsight: Hindsight) -> String {
        match hindsight {
            Hindsight::LostBy(review) => {
                let (number, played, better) = (
                    review.number,
                    self.play(review.played),
                    self.play(review.better),
                );
                say!(
                    self,
                    "Move {number}, {played}, lost the game; {better} would have kept it. That is easy to say with the stock in view.",
                    "Ход {number}, {played}, стоил партии; спасал ход «{better}». Легко говорить, когда видишь колоду."
                )
            }
            Hindsight::StillWinnable => {
                say!(
                    self,
                    "Nothing is lost: this game can still be won.",
                    "Ничего не потеряно: выиграть ещё можно."
                )
            }
            Hindsight::NeverWinnable => say!(
                self,
                "No move was at fault: this deal could never be won, and counts as no loss.",
                "Ошибки не было: у этого расклада нет решения, и поражением он не считается."
            ),
            Hindsight::Unknown | _ => self.unknown(),
        }
    }

    pub fn rewound(self, hindsight: Hindsight) -> String {
        let Hindsight::LostBy(review) = hindsight else {
            return self.review(hindsight);
        };
        let (number, played) = (review.number, self.play(review.played));
        say!(
            self,
            "Back before move {number}, {played}. From here the game can be won.",
            "Позиция перед ходом {number} ({played}). Отсюда можно выиграть."
        )
    }

    pub fn unwinnable(self) -> &'static str {
        self.pick(
            "This deal cannot be won. Giving it up counts as no loss.",
            "У этого расклада нет решения. Поражением он не считается.",
        )
    }

    pub fn won(self) -> &'static str {
        self.pick("You won", "Пасьянс сложился")
    }

    pub fn dead_end(self) -> (&'static str, &'static str) {
        let why = self.pick(
            "No card can go home or be turned.",
            "Ни снять, ни открыть карту уже нельзя.",
        );
        (self.pick("Dead end", "Тупик"), why)
    }
}
