//! Puts a sheet on the screen, and keeps its pictures as textures.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    Camera2D, DrawTextureParams, FilterMode, Material, MaterialParams, PipelineParams, Rect,
    RenderTarget, ShaderSource, Texture2D, UniformDesc, UniformType, Vec2, clear_background,
    draw_texture_ex, gl_use_material, load_material, set_camera, vec2,
};

use tiny_skia::Pixmap;

use crate::art::{Art, Size};
use crate::scene::{FLOOR, Sheet, tint};

/// How many pictures that the frame does not show may be kept, and how many pixels of them.
const SPARE_PICTURES: usize = 200;
const SPARE_PIXELS: u32 = 1 << 20;

/// A picture under a veil, times a tint. Laying the veil here saves software GL a second pass over most of the window.
/// Pictures keep their alpha multiplied in, as they were painted.
const SHADERS: ShaderSource = ShaderSource::Glsl {
    vertex: "#version 100
        attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
        uniform mat4 Projection;
        varying vec2 spot; varying vec4 tint;
        void main() { gl_Position = Projection * vec4(position, 1); spot = texcoord; tint = vec4(color0.rgb / 255.0, 1) * color0.a / 255.0; }",
    fragment: "#version 100
        precision highp float;
        uniform highp sampler2D Texture; uniform vec4 veil;
        varying vec2 spot; varying vec4 tint;
        void main() {
            vec4 colour = texture2D(Texture, spot);
            gl_FragColor = tint * vec4(mix(colour.rgb, veil.rgb, veil.a), colour.a);
        }",
};

fn material() -> Option<Material> {
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let pipeline_params = PipelineParams {
        color_blend: Some(over),
        ..PipelineParams::default()
    };
    let uniforms = vec![UniformDesc::new("veil", UniformType::Float4)];
    load_material(
        SHADERS,
        MaterialParams {
            pipeline_params,
            uniforms,
            ..MaterialParams::default()
        },
    )
    .ok()
}

/// Paints a sheet's pictures. It needs no window, so it can run while one is opening.
pub fn paint_ahead(sheet: Sheet) -> Vec<(Art, Pixmap)> {
    let arts: HashSet<Art> = sheet.quads.into_iter().map(|quad| quad.art).collect();
    arts.into_iter()
        .filter_map(|art| art.paint().map(|picture| (art, picture)))
        .collect()
}

pub struct Renderer {
    material: Option<Material>,
    /// Each texture, with the last frame that showed it.
    textures: HashMap<Art, (Texture2D, u64)>,
    frame: u64,
}

fn texture(picture: &Pixmap) -> Texture2D {
    // Software GL compiles its shader again for sides that are powers of two, so those get one more pixel, a copy.
    let [width, height] =
        [picture.width(), picture.height()].map(|side| side + u32::from(side.is_power_of_two()));
    let mut pixels = Cow::Borrowed(picture.data());
    if (width, height) != (picture.width(), picture.height()) {
        let at = |x: u32, y: u32| {
            4 * (y.min(picture.height() - 1) * picture.width() + x.min(picture.width() - 1))
                as usize
        };
        let places = (0..height).flat_map(|y| (0..width).map(move |x| at(x, y)));
        pixels = places
            .flat_map(|place| &picture.data()[place..place + 4])
            .copied()
            .collect::<Vec<u8>>()
            .into();
    }
    Texture2D::from_rgba8(width as u16, height as u16, &pixels)
}

impl Renderer {
    pub fn with(painted: Vec<(Art, Pixmap)>) -> Renderer {
        Renderer {
            material: material(),
            textures: painted
                .into_iter()
                .map(|(art, picture)| (art, (texture(&picture), 0)))
                .collect(),
            frame: 0,
        }
    }

    fn texture(&mut self, art: &Art) -> Option<&Texture2D> {
        if !self.textures.contains_key(art) {
            self.textures
                .insert(art.clone(), (texture(&art.paint()?), 0));
        }
        let (texture, shown) = self.textures.get_mut(art)?;
        *shown = self.frame;
        Some(texture)
    }

    /// Draws in real pixels, whatever the screen's scale: on the screen, or into `target`.
    pub fn draw(&mut self, sheet: &Sheet, size: Size, target: Option<RenderTarget>) {
        self.frame += 1;
        let size = vec2(size.0 as f32, size.1 as f32);
        set_camera(&Camera2D {
            target: size / 2.0,
            zoom: 2.0 / size,
            render_target: target,
            ..Camera2D::default()
        });
        clear_background(tint(FLOOR, 1.0));
        self.material.iter().for_each(gl_use_material);
        let mut veil = None;
        for quad in &sheet.quads {
            if veil.replace(quad.veil) != Some(quad.veil) {
                self.material
                    .iter()
                    .for_each(|material| material.set_uniform("veil", quad.veil.to_vec()));
            }
            let Rect { x, y, w, h } = quad.area;
            if let Some(texture) = self.texture(&quad.art) {
                let whole = vec2(quad.art.size().0 as f32, quad.art.size().1 as f32);
                let (corner, part) = (quad.part.point() * whole, quad.part.size() * whole);
                // At rest every picture lies pixel for pixel, and is sharper and cheaper without smoothing.
                let is_exact = quad.turn == 0.0
                    && (part.abs_diff_eq(vec2(w, h), 0.5)
                        || part == Vec2::ZERO
                        || quad.art == Art::Solid);
                texture.set_filter(if is_exact {
                    FilterMode::Nearest
                } else {
                    FilterMode::Linear
                });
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
        let spare = || {
            self.textures
                .iter()
                .filter(|(_, (_, shown))| *shown != self.frame)
        };
        let pixels: f32 = spare()
            .map(|(_, (texture, _))| texture.width() * texture.height())
            .sum();
        if spare().count() > SPARE_PICTURES || pixels > SPARE_PIXELS as f32 {
            self.textures.retain(|_, (_, shown)| *shown == self.frame);
        }
    }
}
