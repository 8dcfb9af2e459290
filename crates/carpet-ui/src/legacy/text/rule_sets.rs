//! What each rule set is called, and how it is explained.

use carpet_core::RuleSet;

use super::Words;

impl Words {
    pub fn rule_set(self, rules: RuleSet) -> &'static str {
        match rules {
            RuleSet::Carpet => self.pick("Carpet", "Ковёр"),
            RuleSet::Complex => self.pick("Complex Carpet", "Сложный ковёр"),
            RuleSet::Hard => self.pick("Hard Carpet", "Трудный ковёр"),
            RuleSet::Classic => self.pick("Classic Carpet", "Классический ковёр"),
            RuleSet::Aces => self.pick("Aces Out", "Ковёр с тузами"),
            RuleSet::Pure => self.pick("Carpet, any shuffle", "Ковёр без отбора"),
            _ => rules.name(),
        }
    }

    /// One line, for the menu.
    pub(crate) fn blurb(self, rules: RuleSet) -> &'static str {
        match rules {
            RuleSet::Carpet => self.pick(
                "Find the cards. Every deal comes out.",
                "Ищите карты. Сходится любой расклад.",
            ),
            RuleSet::Complex => self.pick(
                "Build on neighbours, and move whole runs.",
                "Кладите карты на соседние, можно рядами.",
            ),
            RuleSet::Hard => self.pick(
                "Build on neighbours, one card at a time.",
                "Кладите карты на соседние, но по одной.",
            ),
            RuleSet::Classic => self.pick(
                "One pass through the stock, with a waste.",
                "Один проход по колоде, со сбросом.",
            ),
            RuleSet::Aces => self.pick(
                "Classic, with the aces already home.",
                "Классический, но тузы уже на фундаменте.",
            ),
            RuleSet::Pure => self.pick(
                "Carpet unsifted: it very rarely comes out.",
                "Как лягут карты: сходится очень редко.",
            ),
            _ => "",
        }
    }

    /// The game in a few lines, for the first launch.
    pub(crate) fn basics(self) -> &'static str {
        self.pick(
            "Send the cards up to the four foundations, ace to king: click one, or press its key. The stock fills each hole.",
            "Снимайте карты на фундаменты, от туза до короля: щелчком или клавишей ячейки. Пустую ячейку заполнит колода.",
        )
    }

    /// What a rule set adds to the basics.
    pub(crate) fn difference(self, rules: RuleSet) -> &'static str {
        match rules {
            RuleSet::Carpet => self.pick(
                "Every deal comes out, and no move is wrong.",
                "Любой расклад сходится, ошибиться нельзя.",
            ),
            RuleSet::Complex => self.pick(
                "A card, with all on top of it, may go onto a neighbour one rank higher, of any suit. Pick it, then its place.",
                "Карту со всеми, что на ней, можно положить на соседнюю рангом выше, любой масти. Выберите её, затем место.",
            ),
            RuleSet::Hard => self.pick(
                "A top card, and only that, may go onto a neighbour one rank higher, of any suit. Pick it, then its place.",
                "Верхнюю карту, и только её, можно положить на соседнюю рангом выше, любой масти. Выберите её, затем место.",
            ),
            RuleSet::Classic => self.pick(
                "Space draws a card onto the waste, in one pass. Tab sends it home. A hole takes the waste’s card first.",
                "Пробел открывает карту в сброс, проход один. Tab снимает её. Пустая ячейка сначала берёт карту из сброса.",
            ),
            RuleSet::Aces => self.pick(
                "The aces are home already. Space draws onto the waste, in one pass. A hole takes the waste’s card first.",
                "Тузы уже сняты. Пробел открывает карту в сброс, проход один. Пустая ячейка сначала берёт карту из сброса.",
            ),
            RuleSet::Pure => self.pick(
                "Here any shuffle is dealt, and about one in 600 comes out. Expect dead ends.",
                "Здесь расклады не отбираются, и сходится примерно один из 600. Тупики — обычное дело.",
            ),
            _ => "",
        }
    }
}
