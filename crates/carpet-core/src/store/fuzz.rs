//! What the fuzz targets check. It is built only for them, and for the test that keeps them
//! working.

use std::time::Duration;

use super::history::{Gathered, text_with_header};
use super::settings::file as settings_file;
use super::{Store, unfinished::Save};
use crate::host::Memory;
use crate::text::decode;
use crate::{Command, Day, Deal, RuleSet, Setting};

/// A command that parses prints as text that parses to the same command.
pub fn command(bytes: &[u8]) {
    if let Ok(command) = decode(bytes).parse::<Command>() {
        assert_eq!(command.to_string().parse::<Command>(), Ok(command));
    }
}

/// A layout that is taken can be dealt, and its id names it.
pub fn layout(bytes: &[u8]) {
    for rules in [RuleSet::Hard, RuleSet::Aces] {
        if let Ok(deal) = Deal::from_layout(rules, &decode(bytes)) {
            let position = deal.position();
            assert_eq!(
                position.stock().len() + position.home().total() + rules.grid().cells().len(),
                52
            );
            assert_eq!(deal.to_string().parse::<Deal>(), Ok(deal));
        }
    }
}

/// A save that loads is written again as a save of the same game.
pub fn save(bytes: &[u8]) {
    let Ok(save) = Save::parse(&decode(bytes)) else {
        return;
    };
    let Ok(subject) = save.replay() else { return };
    let mut again = Save::of(&subject, save.phase, Duration::ZERO);
    again.saved = save.saved;
    again.recorded = save.recorded;
    again.is_listed = save.is_listed;
    assert_eq!(Save::parse(&again.to_string()), Ok(save));
}

/// A history that is read gives statistics and replays, and its export holds the same games.
pub fn history(bytes: &[u8]) {
    let read = |text: &str| Gathered::parse(text).map(|ledger| ledger.into_history(Day::default()));
    let Ok(history) = read(&decode(bytes)) else {
        return;
    };
    for record in &history.records {
        assert!(
            record
                .game()
                .is_none_or(|game| game.play.played().len() == record.played)
        );
    }
    assert!(
        RuleSet::ALL
            .iter()
            .map(|rules| history.statistics(*rules))
            .all(|figures| figures.won <= figures.played)
    );
    let entries = Gathered::parse(&decode(bytes))
        .unwrap_or_default()
        .into_entries();
    let again = read(&text_with_header(&entries)).map(|again| again.records);
    assert_eq!(again, Ok(history.records));
}

/// Merging a history into an empty one gives the same games, and merging it again adds none.
pub fn merge(bytes: &[u8]) {
    let mut storage = Store::open(Memory::default().storage());
    if let Ok(merged) = storage.merge_history(&decode(bytes)) {
        assert_eq!(storage.history().records.len(), merged.added);
        assert!(
            storage
                .merge_history(&decode(bytes))
                .is_ok_and(|again| again.added == 0)
        );
    }
}

/// Settings that are read can be changed.
pub fn settings(bytes: &[u8]) {
    let text = decode(bytes);
    if settings_file::parse(&text).is_ok() {
        let changed = settings_file::parse(&decode(&settings_file::with(
            text.as_bytes(),
            &Setting::Window(800, 600),
        )));
        assert!(changed.is_ok_and(|(settings, _)| settings.window == Some((800, 600))));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_target_holds_for_every_start_of_every_seed() {
        let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let formats = [1, 2, 3, 4].map(|number| fixtures.join(format!("format-{number}")));
        let folders = formats
            .into_iter()
            .flat_map(|folder| [folder.join("games"), folder]);
        let files = folders.flat_map(|folder| std::fs::read_dir(folder).unwrap().flatten());
        let seeds = files.map(|file| file.path()).filter(|path| path.is_file());
        for seed in seeds.chain([fixtures.join("layout.txt")]) {
            let bytes = std::fs::read(seed).unwrap();
            for end in 0..=bytes.len() {
                for target in [
                    super::command,
                    super::layout,
                    super::save,
                    super::history,
                    super::merge,
                    super::settings,
                ] {
                    target(&bytes[..end]);
                }
            }
        }
    }
}
