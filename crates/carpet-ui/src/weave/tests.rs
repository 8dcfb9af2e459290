use std::collections::HashSet;

use carpet_core::{Day, Part};

use super::*;

fn weave(rules: RuleSet, number: u32) -> Weave {
    graded(rules, number, None)
}

fn graded(rules: RuleSet, number: u32, level: Option<Level>) -> Weave {
    Weave::of(&format!("{rules}:{number}").parse().unwrap(), level)
}

fn picture(weave: Weave, columns: usize, rows: usize) -> Vec<Rgb> {
    let (knots, dyes) = (weave.knots(columns, rows), weave.dyes());
    (0..rows * columns)
        .map(|index| dyes.of(knots.wool(index % columns, index / columns)))
        .collect()
}

/// WCAG's ratio of contrast, from 1 to 21.
fn contrast(light: Rgb, dark: Rgb) -> f32 {
    let luminance = |rgb: Rgb| {
        let [red, green, blue] =
            rgb.map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(light) / luminance(dark)
}

#[test]
fn cards_and_text_are_easy_to_read_on_every_palette() {
    for dyes in PALETTES.iter().map(Palette::dyes) {
        for ground in [dyes.field, dyes.border] {
            assert!(contrast([255; 3], ground) >= 6.5, "{ground:?}");
            assert!(contrast(dyes.ivory, ground) >= 4.5, "{ground:?}");
            assert!(contrast(dyes.gold, ground) >= 3.0, "{ground:?}");
        }
    }
}

#[test]
fn no_two_rule_sets_share_dyes_or_a_pattern_for_one_number() {
    for number in 1..=100 {
        let weaves: Vec<Weave> = RuleSet::ALL
            .iter()
            .map(|rules| weave(*rules, number))
            .collect();
        for (index, one) in weaves.iter().enumerate() {
            for other in &weaves[..index] {
                assert_ne!(one.dyes(), other.dyes());
                assert_ne!(one.knots(41, 25), other.knots(41, 25));
            }
        }
    }
}

#[test]
fn thirty_carpets_differ_in_pattern_and_not_only_in_colour() {
    const SIZE: (usize, usize) = (91, 61);
    let carpets: Vec<Knots> = (1..=30)
        .map(|number| weave(RuleSet::Carpet, number).knots(SIZE.0, SIZE.1))
        .collect();
    for (index, one) in carpets.iter().enumerate() {
        for other in &carpets[..index] {
            let same = (0..SIZE.0 * SIZE.1)
                .map(|knot| (knot % SIZE.0, knot / SIZE.0))
                .filter(|&(x, y)| one.wool(x, y) == other.wool(x, y))
                .count();
            assert!(same * 3 < SIZE.0 * SIZE.1 * 2, "deal {}", index + 1);
        }
    }
}

#[test]
fn even_the_smallest_tiles_differ() {
    let tiles: HashSet<Vec<Rgb>> = (1..=30)
        .map(|number| picture(weave(RuleSet::Carpet, number), 14, 6))
        .collect();
    assert_eq!(tiles.len(), 30);
}

/// How often the wool changes along the rows of thirty carpets.
fn ornament(rules: RuleSet, level: Level) -> usize {
    let changes = |number| {
        let knots = picture(graded(rules, number, Some(level)), 121, 91);
        knots.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    (1..=30).map(changes).sum()
}

#[test]
fn harder_games_and_levels_have_more_ornament() {
    let steps = [
        ornament(RuleSet::Carpet, Level::Easy),
        ornament(RuleSet::Complex, Level::Easy),
        ornament(RuleSet::Hard, Level::Easy),
        ornament(RuleSet::Hard, Level::Normal),
        ornament(RuleSet::Hard, Level::Tough),
    ];
    assert!(steps.is_sorted_by(|less, more| less < more), "{steps:?}");
}

#[test]
fn a_level_shows_on_the_smallest_tile_and_keeps_the_dyes() {
    let weaves = [Level::Easy, Level::Normal, Level::Tough]
        .map(|level| graded(RuleSet::Complex, 7, Some(level)));
    assert!(weaves.iter().all(|weave| weave.dyes() == weaves[0].dyes()));
    let tiles = HashSet::from(weaves.map(|weave| picture(weave, 14, 6)));
    assert_eq!(tiles.len(), 3);
}

#[test]
fn every_composition_fills_a_field_of_any_size() {
    let reaches = [0, 1, 2, 3, 4, 5, 7, 11, 12, 19, 40];
    for (n, composition) in (0..).zip(COMPOSITIONS) {
        for (seed, &richness) in (0..).zip(Richness::VARIANTS) {
            for reach in reaches.iter().flat_map(|x| reaches.map(|y| (*x, y))) {
                let design = Design::new(seed, richness)
                    .nth(n)
                    .nth(reach.0 + 99 * reach.1);
                let field = field::compose(composition, design, reach);
                assert_eq!(field.reach(), reach);
                assert!(cloth::points(reach).all(|knot| field.get(knot).is_some()));
            }
        }
    }
}

#[test]
fn a_carpet_of_any_size_is_mirrored_both_ways() {
    let sizes = [1, 2, 5, 6, 15, 16, 27, 28, 56, 91, 150];
    for (number, (columns, rows)) in (1..).zip(sizes.iter().flat_map(|x| sizes.map(|y| (*x, y)))) {
        let mut knots = picture(weave(RuleSet::Hard, number), columns, rows);
        assert!(knots.iter().eq(knots.iter().rev()));
        knots.truncate(columns);
        assert!(knots.iter().eq(knots.iter().rev()));
    }
}

#[test]
fn beyond_its_edge_a_carpet_gives_the_edge() {
    let knots = weave(RuleSet::Hard, 1).knots(31, 21);
    assert_eq!(knots.wool(usize::MAX, 7), knots.wool(30, 7));
    let nothing = weave(RuleSet::Hard, 1).knots(0, 0);
    assert_eq!(nothing.wool(3, 3), nothing.wool(0, 0));
}

#[test]
fn an_emblem_is_three_lines_of_seven_squares_in_several_colours() {
    for number in 1..=300 {
        let emblem = weave(RuleSet::ALL[number as usize % 6], number).emblem();
        let widths: Vec<usize> = emblem
            .split('\n')
            .map(|line| line.chars().count())
            .collect();
        assert_eq!(widths, [7, 7, 7]);
        let colours: HashSet<char> = emblem.lines().flat_map(str::chars).collect();
        assert!(colours.len() > 1, "{number}\n{emblem}");
    }
}

fn months() -> impl Iterator<Item = Month> {
    let firsts = (2026..2031).flat_map(|year| (1..=12).map(move |month| Day::new(year, month, 1)));
    firsts.flatten().map(Month::bare)
}

#[test]
fn each_month_has_its_own_pattern_however_much_of_it_is_woven() {
    let weaves: Vec<Weave> = months().map(Weave::of_month).collect();
    let pictures: HashSet<_> = weaves.iter().map(|weave| picture(*weave, 61, 47)).collect();
    assert_eq!(pictures.len(), weaves.len());
    for (index, one) in weaves.iter().enumerate().skip(12) {
        let year_before = &weaves[index - 12..index];
        assert!(year_before.iter().all(|other| other.dyes() != one.dyes()));
    }
    for month in months() {
        let begun = Weave::of_month(month.with(month.first(), Part::Late));
        assert_eq!(
            picture(begun, 61, 47),
            picture(Weave::of_month(month), 61, 47)
        );
    }
}

#[test]
fn the_days_parts_lie_as_in_a_calendar_and_together_cover_the_field() {
    const SIDE: i32 = 3;
    for bare in months() {
        let size = (WEEK as i32 * SIDE, bare.weeks() as i32 * SIDE);
        let mut covered = 0;
        for day in bare.days() {
            let part_at = parts_in(bare.with(day, Part::Late), size);
            let (column, row) = bare.place(day);
            assert_eq!(column as u32, day.weekday());
            assert_eq!(part_at(column as i32 * SIDE, row as i32 * SIDE), Part::Late);
            let knots = cloth::points((size.0 - 1, size.1 - 1));
            covered += knots.filter(|&(x, y)| part_at(x, y) == Part::Late).count();
        }
        assert_eq!(covered as i32, size.0 * size.1);
    }
}
