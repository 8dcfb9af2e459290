//! The help page. Its keys come from the key map.

use carpet_core::{Place, RuleSet};

use super::Row;
use crate::legacy::app::Face;
use crate::legacy::keys::{Tool, cap_of};
use crate::legacy::text::{Label, Words};

fn section((heading, paragraphs): (&str, Vec<&str>)) -> Vec<Row> {
    let paragraphs = paragraphs
        .into_iter()
        .flat_map(|paragraph| [Row::Text(paragraph.to_owned()), Row::Gap]);
    [Row::Heading(heading.to_owned())]
        .into_iter()
        .chain(paragraphs)
        .collect()
}

fn keys(rules: RuleSet, words: Words, face: Face) -> Vec<Row> {
    let keys = |keys: &str, does: &str| Row::Keys(keys.to_owned(), does.to_owned());
    let caps: Vec<char> = rules
        .grid()
        .cells()
        .filter_map(|cell| cap_of(rules.grid(), Place::Cell(cell)))
        .collect();
    let ends = format!(
        "{}…{}",
        caps.first().unwrap_or(&' '),
        caps.last().unwrap_or(&' ')
    );
    let cell = if rules.building().is_some() {
        words.pick(
            "Pick a cell, then a neighbour to build there, or the same cell to send its card home",
            "Выбрать ячейку; затем соседнюю, чтобы положить карту, или ту же, чтобы снять",
        )
    } else {
        words.pick("Send that cell’s card home", "Снять карту из этой ячейки")
    };
    let space = if rules.has_waste() {
        words.pick(
            "Draw, or finish a decided game",
            "Открыть карту или доиграть решённую партию",
        )
    } else {
        words.pick("Finish a decided game", "Доиграть решённую партию")
    };
    let mut rows = vec![
        Row::Heading(words.pick("Keys", "Клавиши").to_owned()),
        keys(&ends, cell),
        keys(words.label(Label::Space), space),
    ];
    rows.extend(rules.has_waste().then(|| {
        keys(
            "Tab",
            words.pick("Send the waste’s card home", "Снять карту из сброса"),
        )
    }));
    rows.push(keys(
        "Enter",
        words.pick(
            "The cell under the cursor, which the arrows move",
            "Ячейка под курсором; его двигают стрелки",
        ),
    ));
    rows.extend(Tool::ALL.map(|tool| keys(&tool.key().to_string(), words.tool_tip(tool))));
    rows.push(keys(
        "Esc",
        words.pick(
            "Cancel, or open the menu",
            "Отменить выбор или открыть меню",
        ),
    ));
    rows.extend((face == Face::Window).then(|| keys("F11", words.label(Label::FullScreen))));
    rows.extend([
        keys(
            "Ctrl+Q",
            words.pick("Quit; the game is kept", "Выйти; партия сохранится"),
        ),
        Row::Gap,
    ]);
    rows
}

pub(super) fn rows(rules: RuleSet, words: Words, face: Face) -> Vec<Row> {
    let parts = [
        section(words.rules_section(rules)),
        section(words.advice_section(rules)),
        keys(rules, words, face),
        section(words.deals_section()),
    ];
    let mut rows = parts.concat();
    rows.pop();
    rows
}
