//! An empty macroquad window of the game's usual size, to which `scripts/light` compares the game.
//!
//! It only clears itself. With any argument it draws one square too, so that GL has to compile a
//! shader.

use std::io::{self, Write};
use std::time::Instant;

use macroquad::prelude::{Color, Conf, clear_background, draw_rectangle, next_frame};

fn main() {
    macroquad::Window::from_config(
        Conf {
            window_width: 1280,
            window_height: 800,
            ..Conf::default()
        },
        async {
            let opened = Instant::now();
            loop {
                clear_background(Color::from_hex(0xC4_1E_2C));
                if std::env::args().len() > 1 {
                    draw_rectangle(0.0, 0.0, 9.0, 9.0, Color::from_hex(0));
                }
                let _ = writeln!(
                    io::stderr(),
                    "frame {:.6} 0",
                    opened.elapsed().as_secs_f64()
                );
                next_frame().await;
            }
        },
    );
}
