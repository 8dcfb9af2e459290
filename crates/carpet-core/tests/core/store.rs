//! The stored files.

use std::fs;
use std::path::Path;
use std::time::Duration;

use carpet_core::coach::{Level, Preview};
use carpet_core::knot::{Grade, Source};
use carpet_core::solver::DealChoice;
use carpet_core::{
    Event, Keyboard, Language, Lesson, MAX_HISTORY, Outcome, RuleSet, Stake, Start, Storage, Store,
    Switch, Table, Theme, Trouble, Untimed, Waiting,
};
use tempfile::{TempDir, tempdir};

use crate::machine::troubles;
use crate::off_table;
use crate::{deal, run, win};

const SAVE: &str = "games/5eed00000000a11c.game";

/// A data folder as a release with this format wrote it.
fn fixture(format: u32) -> TempDir {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let source = fixtures.join(format!("format-{format}"));
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for part in ["", "games"] {
        for file in fs::read_dir(source.join(part)).unwrap().flatten() {
            if file.path().is_file() {
                fs::copy(file.path(), folder.path().join(part).join(file.file_name())).unwrap();
            }
        }
    }
    folder
}

fn open(folder: &TempDir) -> (Table, Vec<Trouble>) {
    let mut table = Table::open(Storage::folder(folder.path()), Start::Latest);
    let troubles = troubles(table.wait());
    (table, troubles)
}

fn edit(folder: &TempDir, file: &str, change: impl Fn(String) -> String) {
    let path = folder.path().join(file);
    fs::write(&path, change(fs::read_to_string(&path).unwrap())).unwrap();
}

fn saves(folder: &TempDir) -> Vec<String> {
    fs::read_dir(folder.path().join("games"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[test]
fn format_1_opens_whole() {
    let folder = fixture(1);
    let (mut table, troubles) = open(&folder);
    let (view, settings) = (table.view(), table.settings().clone());
    assert_eq!(
        (troubles, view.deal.clone(), view.played, view.undone),
        (vec![], deal("classic:1"), 3, 2)
    );
    assert!(
        view.time >= Duration::from_millis(83_250) && view.game().unwrap().kind.day().is_none()
    );
    assert_eq!(
        (settings.language, settings.deals, settings.theme),
        (
            Language::from_code("ru").unwrap(),
            DealChoice::Winnable,
            Theme::Light
        )
    );
    assert_eq!(
        (settings.window, &settings.introduced[..]),
        (Some((1024, 768)), &[RuleSet::Carpet, RuleSet::Hard][..])
    );
    assert!(settings.is_on(Switch::FourColours) && !settings.is_on(Switch::Clock));
    let history = table.store_mut().history();
    let outcomes: Vec<Outcome> = history
        .records
        .iter()
        .map(|record| record.outcome)
        .collect();
    assert_eq!(
        (outcomes, history.bad_lines),
        (
            vec![Outcome::Won, Outcome::Lost, Outcome::Void, Outcome::Lost],
            0
        )
    );
    assert_eq!(
        history.statistics(RuleSet::Carpet).best_time,
        Some(Duration::from_millis(301_500))
    );
    assert_eq!(history.statistics(RuleSet::Classic).played, 1);
    run(&mut table, "new");
    let tally = table.store_mut().history().records[4].tally;
    assert_eq!((tally.hints, tally.undos, tally.refused), (1, 2, 3));
}

#[test]
fn a_game_of_format_1_shows_no_card_and_has_no_level() {
    let folder = fixture(1);
    edit(&folder, SAVE, |text| {
        let hard = text
            .replace("classic:1", "hard:2")
            .replace("AS draw AC", "10S>JC");
        hard.replace(" draw draw", "")
    });
    let view = open(&folder).0.view();
    assert_eq!(
        (view.played, view.preview, view.game().unwrap().level),
        (1, Preview::None, None)
    );
}

#[test]
fn a_history_of_format_1_keeps_its_lines_when_it_gains_one() {
    let folder = fixture(1);
    let read = || fs::read_to_string(folder.path().join("history.txt")).unwrap();
    let old = read();
    run(&mut open(&folder).0, "new");
    assert!(read().starts_with(&old.replace("history 1", "history 4")));
}

#[test]
fn format_2_opens_whole() {
    let folder = fixture(2);
    let (mut table, troubles) = open(&folder);
    let (view, settings) = (table.view(), table.settings().clone());
    assert_eq!((troubles, view.played, view.undone), (vec![], 3, 2));
    assert!(
        view.game().unwrap().kind.is_late()
            && view.game().unwrap().kind.is_practice()
            && view.preview == Preview::One
    );
    assert_eq!(
        (settings.preview, settings.level),
        (Preview::Three, Level::Tough)
    );
    assert_eq!(
        (settings.language.code(), settings.keyboard),
        (Some("uk"), Keyboard::Azerty)
    );
    assert_eq!(settings.learned, [Lesson::Home, Lesson::HoldBack]);
    assert!(!settings.is_on(Switch::Sound));

    let history = table.store_mut().history();
    let [old, graded, void, late, practice, merged] = &history.records[..] else {
        panic!("{history:?}")
    };
    assert!(old.archived && merged.archived && !graded.archived && history.bad_lines == 0);
    assert_eq!(graded.level, Some(Level::Normal));
    assert_eq!(
        (void.outcome, void.preview),
        (Outcome::Void, Preview::Three)
    );
    assert!(late.late && !late.practice && practice.practice);
    assert!(
        history
            .records
            .iter()
            .all(|record| carpet_core::Replay::of_record(record).is_some())
    );
    assert_eq!(history.statistics(RuleSet::Hard).played, 2);
    run(&mut table, "new hard:2");
    assert_eq!(
        table.store_mut().history().records[6].preview,
        Preview::Three
    );
}

#[test]
fn format_3_opens_whole() {
    let folder = fixture(3);
    let (mut table, troubles) = open(&folder);
    let (view, settings) = (table.view(), table.settings());
    assert_eq!((troubles, view.restarted_from), (vec![], Some(3)));
    assert!(view.game().unwrap().kind.is_late() && view.preview == Preview::Three);
    assert!(settings.is_on(Switch::Hand) && settings.text_size.percent() == 150);
    run(&mut table, "hint");
    let tally = table.view().game().unwrap().tally;
    assert_eq!((tally.hints, tally.coach, tally.solver), (3, 2, 1));

    let waiting = table.unfinished();
    let [_, knot, side, reopened] = &waiting[..] else {
        panic!("{waiting:?}")
    };
    assert!(matches!(&knot.waiting, Waiting::Knot(knot) if knot.tries.len() == 2));
    assert!(side.is_side_game() && reopened.played == 51);

    let history = table.store_mut().history();
    let [old, helped, again] = &history.records[..] else {
        panic!("{history:?}")
    };
    assert!(old.archived && !helped.archived && history.bad_lines == 0);
    assert_eq!((helped.tally.coach, helped.tally.solver), (1, 1));
    assert!(again.untimed() == Some(Untimed::Known) && again.tally.earlier);
    let solved = &history
        .daily_knot("2026-12-25".parse().unwrap())
        .unwrap()
        .knot;
    assert!(solved.helped && solved.tries.len() == 2 && solved.grade == Grade::new(5));
}

#[test]
fn format_4_opens_whole() {
    let folder = fixture(4);
    let (mut table, troubles) = open(&folder);
    let view = table.view();
    let knot = &view.knot().unwrap().progress;
    assert_eq!((troubles, view.played), (vec![], 1));
    assert_eq!((knot.source, knot.goal), (Source::Mistake, 5));
    assert!(knot.helped && knot.tries == [1] && knot.id().is_none());
    let levels = [RuleSet::Hard, RuleSet::Complex].map(|rules| table.settings().level_of(rules));
    assert_eq!(levels, [Some(Level::Tough), Some(Level::Easy)]);
    let played: Vec<usize> = table.unfinished().iter().map(|game| game.played).collect();
    assert_eq!(played, [1, 2, 27]);

    let history = table.store_mut().history();
    let [analysed, helped, _] = &history.records[..] else {
        panic!("{history:?}")
    };
    assert!(analysed.is_dead_end() && !helped.is_dead_end() && history.bad_lines == 0);
    assert_eq!(analysed.skill().unwrap().number(), 47);
    assert_eq!(analysed.missed(), [3, 7]);
    let own = helped.own_choices().unwrap();
    assert_eq!((helped.played, own.len()), (7, 8));
    let knots = history.knots.iter();
    let knots: Vec<_> = knots
        .map(|play| (play.knot.source, play.is_solved))
        .collect();
    assert_eq!(
        knots,
        [
            (Source::Daily, true),
            (Source::Fresh, false),
            (Source::Fresh, true),
            (Source::Mistake, false)
        ]
    );
}

#[test]
fn a_game_of_format_2_that_goes_into_no_history_keeps_its_kind() {
    for (daily, is_side) in [("daily 2026-12-20", false), ("daily -", true)] {
        let folder = fixture(2);
        edit(&folder, SAVE, |text| {
            let recorded = text.replace("state open", "state recorded");
            recorded.replace("daily 2026-12-20", daily)
        });
        let view = open(&folder).0.view();
        assert_eq!(
            (
                view.played,
                view.game().unwrap().stake == Some(Stake::Loss),
                view.game().unwrap().kind.side().is_some()
            ),
            (3, false, is_side)
        );
    }
}

#[test]
fn an_oversized_history_is_left_alone_and_its_limit_is_named() {
    let folder = fixture(2);
    let path = folder.path().join("history.txt");
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_len(MAX_HISTORY + 1).unwrap();
    let mut store = Store::open(Storage::folder(folder.path()));
    store.history();
    let troubles = store.new_troubles();
    assert_eq!(troubles, [Trouble::TooLarge(path, 1 << 30)]);
    assert_eq!(file.metadata().unwrap().len(), MAX_HISTORY + 1);
}

#[test]
fn an_empty_settings_file_is_no_trouble_and_takes_a_setting() {
    for empty in ["", "\n", "\u{feff}"] {
        let folder = fixture(1);
        edit(&folder, "settings.toml", |_| empty.to_owned());
        let (mut table, at_start) = open(&folder);
        assert_eq!(
            (at_start, troubles(run(&mut table, "set preview 0"))),
            (vec![], vec![])
        );
        assert_eq!(
            Storage::folder(folder.path()).settings().preview,
            Preview::None
        );
    }
}

#[cfg(unix)]
#[test]
fn every_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let folder = fixture(1);
    let [save, history, settings] =
        [SAVE, "history.txt", "settings.toml"].map(|file| folder.path().join(file));
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    for path in [&save, &history, &settings] {
        fs::set_permissions(path, fs::Permissions::from_mode(0o600)).unwrap();
    }
    let (mut table, _) = open(&folder);
    run(&mut table, "redo");
    assert_eq!(mode(&save), 0o600);
    run(&mut table, "set outlook true;new");
    assert_eq!([mode(&history), mode(&settings)], [0o600; 2]);
}

#[cfg(unix)]
#[test]
fn settings_behind_a_link_are_changed_there_and_their_neighbours_are_not() {
    let (folder, dotfiles) = (tempdir().unwrap(), tempdir().unwrap());
    let [target, neighbour] = ["carpet.toml", "carpet.tmp"].map(|name| dotfiles.path().join(name));
    fs::write(&target, "clock = true\n").unwrap();
    fs::write(&neighbour, "mine").unwrap();
    std::os::unix::fs::symlink(&target, folder.path().join("settings.toml")).unwrap();
    run(&mut open(&folder).0, "set clock false");
    let texts = [target, neighbour].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(texts, ["clock = false\n", "mine"]);
}

#[test]
fn only_the_litter_of_killed_programs_is_swept_up() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for name in [
        "00000000000000aa.lock",
        "00000000000000bb.game.carpet-draft",
        "notes.tmp",
    ] {
        fs::write(folder.path().join("games").join(name), "").unwrap();
    }
    open(&folder);
    assert_eq!(saves(&folder), ["notes.tmp"]);
}

#[test]
fn files_open_as_editors_save_them() {
    let wide = |text: String| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let editors: [&dyn Fn(String) -> Vec<u8>; 3] = [
        &wide,
        &|text| format!("\u{feff}{}", text.replace('\n', " \r\n")).into(),
        &|text| text.trim().into(),
    ];
    for editor in editors {
        let folder = fixture(1);
        for path in [SAVE, "history.txt", "settings.toml"].map(|file| folder.path().join(file)) {
            fs::write(&path, editor(fs::read_to_string(&path).unwrap())).unwrap();
        }
        let (mut table, troubles) = open(&folder);
        assert_eq!((troubles, table.view().played), (vec![], 3));
        run(&mut table, "new;set outlook true");
        drop(table);
        let (mut table, _) = open(&folder);
        assert_eq!(
            (
                table.store_mut().history().records.len(),
                table.store_mut().history().bad_lines,
                table.settings().language
            ),
            (5, 0, Language::from_code("ru").unwrap())
        );
    }
}

#[test]
fn a_save_cut_anywhere_or_with_an_impossible_move_is_set_aside_whole() {
    let whole = fs::read_to_string(fixture(1).path().join(SAVE)).unwrap();
    let cut = (0..whole.len() - 1).map(|end| whole[..end].to_owned());
    for text in cut.chain([whole.replace("AS", "KS"), whole.replace("redo", "redo 9S")]) {
        let folder = fixture(1);
        edit(&folder, SAVE, |_| text.clone());
        let [Trouble::SetAside(name)] = &open(&folder).1[..] else {
            panic!("{text:?} was not set aside")
        };
        assert_eq!(fs::read_to_string(name).unwrap(), text);
    }
}

#[test]
fn a_game_that_ended_just_before_a_kill_reaches_the_history_once() {
    for id in ["5eed00000000a11c", "0000000000000002"] {
        let folder = fixture(1);
        edit(&folder, SAVE, |text| {
            text.replace("open", "ended")
                .replace("5eed00000000a11c", id)
        });
        let records = open(&folder).0.store_mut().history().records.len();
        let lines = fs::read_to_string(folder.path().join("history.txt"))
            .unwrap()
            .matches(id)
            .count();
        assert_eq!(
            (records, lines, saves(&folder)),
            (if id.starts_with('0') { 4 } else { 5 }, 1, vec![])
        );
    }
}

#[test]
fn an_open_game_is_resumed_by_nobody_else_and_an_untouched_one_is_dropped() {
    let folder = fixture(1);
    let (first, _) = open(&folder);
    let (mut second, _) = open(&folder);
    assert_eq!((second.view().played, off_table(&mut second).len()), (0, 0));
    drop(first);
    assert_eq!(off_table(&mut second)[0].played, 3);
    run(&mut second, "play classic");
    assert_eq!(second.view().played, 3);
    drop(second);
    let left = saves(&folder);
    assert!(left.iter().all(|name| name.starts_with("5eed00000000a11c")));
}

#[test]
fn the_game_left_last_is_resumed_first() {
    let folder = fixture(1);
    run(&mut open(&folder).0, "play carpet:1;AS");
    assert_eq!(open(&folder).0.view().rules(), RuleSet::Carpet);
    run(&mut open(&folder).0, "play classic");
    assert_eq!(open(&folder).0.view().rules(), RuleSet::Classic);
}

#[test]
fn an_undone_win_is_resumed_and_still_counts_once() {
    let folder = tempdir().unwrap();
    run(
        &mut open(&folder).0,
        &format!("new carpet:1;{};undo", win("carpet:1")),
    );
    assert_eq!(run(&mut open(&folder).0, "redo").last(), Some(&Event::Won));
    assert_eq!(
        (
            fs::read_to_string(folder.path().join("history.txt"))
                .unwrap()
                .lines()
                .count(),
            saves(&folder)
        ),
        (2, vec![])
    );
}

#[test]
fn a_game_waits_for_a_history_that_cannot_be_written_now() {
    let folder = fixture(1);
    edit(&folder, "history.txt", |text| {
        text.replace("history 1", "history 5")
    });
    run(&mut open(&folder).0, "new");
    edit(&folder, "history.txt", |text| {
        text.replace("history 5", "history 1")
    });
    assert_eq!(open(&folder).0.store_mut().history().records.len(), 5);
}

#[test]
fn a_folder_that_is_removed_during_play_is_made_again() {
    let folder = fixture(1);
    let (mut table, _) = open(&folder);
    fs::remove_dir_all(folder.path()).unwrap();
    run(&mut table, "redo");
    drop(table);
    assert_eq!(open(&folder).0.view().played, 4);
}

#[test]
fn two_programs_keep_each_others_settings() {
    let folder = tempdir().unwrap();
    let (mut first, mut second) = (open(&folder).0, open(&folder).0);
    run(&mut first, "set outlook true");
    run(&mut second, "set language ru");
    let settings = Storage::folder(folder.path()).settings();
    assert!(
        settings.is_on(Switch::Outlook) && settings.language == Language::from_code("ru").unwrap()
    );
}
