//! Puts a sheet on the screen, and keeps its pictures as textures.

use std::collections::{HashMap, HashSet};

use macroquad::prelude::{
    Camera2D, DrawTextureParams, Rect, RenderTarget, Texture2D, clear_background, draw_rectangle, draw_texture_ex,
    set_camera, vec2,
};

use crate::art::{Art, Picture, Size};
use crate::scene::{FLOOR, Sheet, tint};

/// How many pictures that the frame does not show may be kept, and how many pixels of them.
const SPARE_PICTURES: usize = 200;
const SPARE_PIXELS: u32 = 1 << 20;

/// Paints a sheet's pictures. It needs no window, so it can run while one is opening.
pub fn paint_ahead(sheet: Sheet) -> Vec<(Art, Picture)> {
    let arts: HashSet<Art> = sheet.quads.into_iter().filter_map(|quad| quad.art).collect();
    arts.into_iter().filter_map(|art| art.paint().map(|picture| (art, picture))).collect()
}

#[derive(Default)]
pub struct Renderer {
    /// Each texture, with the last frame that showed it.
    textures: HashMap<Art, (Texture2D, u64)>,
    frame: u64,
}

fn texture(picture: &Picture) -> Texture2D {
    Texture2D::from_rgba8(picture.size.0 as u16, picture.size.1 as u16, &picture.rgba)
}

impl Renderer {
    pub fn with(painted: Vec<(Art, Picture)>) -> Renderer {
        Renderer {
            textures: painted.into_iter().map(|(art, picture)| (art, (texture(&picture), 0))).collect(),
            frame: 0,
        }
    }

    fn texture(&mut self, art: &Art) -> Option<&Texture2D> {
        if !self.textures.contains_key(art) {
            self.textures.insert(art.clone(), (texture(&art.paint()?), 0));
        }
        let (texture, shown) = self.textures.get_mut(art)?;
        *shown = self.frame;
        Some(texture)
    }

    /// Draws in real pixels, whatever the screen's scale: on the screen, or into `target`.
    pub fn draw(&mut self, sheet: &Sheet, size: Size, target: Option<RenderTarget>) {
        self.frame += 1;
        let size = vec2(size.0 as f32, size.1 as f32);
        set_camera(&Camera2D { target: size / 2.0, zoom: 2.0 / size, render_target: target, ..Camera2D::default() });
        clear_background(tint(FLOOR, 1.0));
        for quad in &sheet.quads {
            let Rect { x, y, w, h } = quad.area;
            let Some(art) = &quad.art else {
                draw_rectangle(x, y, w, h, quad.colour);
                continue;
            };
            if let Some(texture) = self.texture(art) {
                let (corner, part) = (quad.part.point() * texture.size(), quad.part.size() * texture.size());
                let source = Some(Rect::new(corner.x, corner.y, part.x, part.y));
                let placed = DrawTextureParams {
                    dest_size: Some(vec2(w, h)),
                    source,
                    rotation: quad.turn,
                    ..Default::default()
                };
                draw_texture_ex(texture, x, y, quad.colour, placed);
            }
        }
        let spare = || self.textures.iter().filter(|(_, (_, shown))| *shown != self.frame);
        let pixels: f32 = spare().map(|(_, (texture, _))| texture.width() * texture.height()).sum();
        if spare().count() > SPARE_PICTURES || pixels > SPARE_PIXELS as f32 {
            self.textures.retain(|_, (_, shown)| *shown == self.frame);
        }
    }
}
