//! An empty macroquad window of the game's usual size, which `scripts/light` measures the game against.

use std::io::{self, Write};
use std::time::Instant;

use macroquad::prelude::{Color, Conf, clear_background, next_frame};

fn main() {
    macroquad::Window::from_config(Conf { window_width: 1280, window_height: 800, ..Conf::default() }, async {
        let opened = Instant::now();
        loop {
            clear_background(Color::from_hex(0xC4_1E_2C));
            let _ = writeln!(io::stderr(), "frame {:.6} 0", opened.elapsed().as_secs_f64());
            next_frame().await;
        }
    });
}
