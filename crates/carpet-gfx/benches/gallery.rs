//! Opens and scrolls a gallery of 10,000 wins, from the key to the pixels.
//! `cargo bench --bench gallery`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::error::Error;
use std::fmt::Write;
use std::time::Instant;

use carpet_core::solver::solve;
use carpet_core::{Deal, RuleSet, Start, Storage, Table};
use carpet_gfx::art::Size;
use carpet_gfx::canvas::Canvas;
use carpet_gfx::stage::{Event, Stage};
use carpet_ui::app::App;
use carpet_ui::device::Device;
use carpet_ui::frame::Row;
use carpet_ui::input::{Input, Key};
use carpet_ui::text::{Lang, Words};
use carpet_ui::weave::Weave;

const WINS: usize = 10_000;
const OPENINGS: usize = 11;
const PAGES: usize = 20;
/// Of one turn of the wheel.
const LINES: f32 = 3.0;
const NEXT_PAGE: char = 'e';
/// Sizes in pixels, and scales.
const SCREENS: [(Size, f32); 3] = [((800, 600), 1.0), ((1280, 800), 1.0), ((1170, 2532), 3.0)];

struct Window {
    stage: Stage,
    canvas: Canvas,
    /// Whether the last input changed any pixel.
    has_painted: bool,
}

impl Window {
    fn open(storage: &Storage, size: Size, scale: f32) -> Window {
        let table = Table::open(storage.clone(), Start::Latest);
        let app = App::new(table, Words::new(Lang::ENGLISH), Device::Window);
        Window {
            stage: Stage::new(app, size, scale),
            canvas: Canvas::default(),
            has_painted: false,
        }
    }

    /// The milliseconds from an input to the pixels that answer it.
    fn answer(&mut self, input: Input) -> f64 {
        let start = Instant::now();
        self.stage.take(Event::Other(input), 0.0);
        self.stage.advance(0.0);
        self.canvas.prepare(self.stage.sheet(0.0));
        self.has_painted = !self.canvas.take_patches().is_empty();
        start.elapsed().as_secs_f64() * 1e3
    }

    fn press(&mut self, key: char) -> f64 {
        self.answer(Input::Key(Key::Char(key)))
    }

    /// The time of each turn of the wheel that moves the page.
    fn scroll_to_end(&mut self) -> Vec<f64> {
        let mut times = Vec::new();
        loop {
            let time = self.answer(Input::Wheel(LINES));
            if !self.has_painted {
                return times;
            }
            times.push(time);
        }
    }

    /// The carpet that the page starts with.
    fn first_tile(&self) -> Option<Weave> {
        let page = self.stage.frame().page.as_ref()?;
        page.rows.iter().find_map(|row| match row {
            Row::Tiles(tiles) => Some(tiles.first()?.weave),
            _ => None,
        })
    }
}

fn history() -> Result<String, Box<dyn Error>> {
    let deal: Deal = "complex:1".parse()?;
    let moves = solve(&deal.position()).moves;
    let listed: String = moves.iter().map(|play| format!(" {play}")).collect();
    let mut text = "carpet history 1\n".to_owned();
    for game in 1..=WINS {
        let (rules, count) = (RuleSet::ALL[game % RuleSet::ALL.len()], moves.len());
        writeln!(
            text,
            "{game:016x} 2026-12-25 {rules}:{game} - won 200000 0 0 0 {count}{listed} ."
        )?;
    }
    Ok(text)
}

fn median_and_worst(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    format!(
        "{:.1} / {:.1}",
        times[times.len() / 2],
        times[times.len() - 1]
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("history.txt"), history()?)?;
    let storage = Storage::folder(folder.path());
    println!("Milliseconds with {WINS} wins, as median / worst.\n");
    println!("| window | the menu | the gallery | a turn of the wheel | the next page |");
    println!("|---|--:|--:|--:|--:|");
    for (size, scale) in SCREENS {
        let [mut menus, mut galleries, mut turns, mut pages] = [const { Vec::new() }; 4];
        for opening in 0..OPENINGS {
            let mut window = Window::open(&storage, size, scale);
            window.answer(Input::Focus(true));
            menus.push(window.press('m'));
            galleries.push(window.press('g'));
            if opening > 0 {
                continue;
            }
            for _ in 0..PAGES {
                let first = window.first_tile().ok_or("the gallery is not open")?;
                turns.extend(window.scroll_to_end());
                pages.push(window.press(NEXT_PAGE));
                assert_ne!(window.first_tile(), Some(first));
            }
        }
        let columns = [menus, galleries, turns, pages].map(median_and_worst);
        println!("| {}×{} | {} |", size.0, size.1, columns.join(" | "));
    }
    Ok(())
}
