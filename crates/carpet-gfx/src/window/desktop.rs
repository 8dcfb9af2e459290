//! The window on a desktop: macroquad's loop, and one texture of the window's size,
//! which takes the patches of each frame.

use carpet_gfx::art::Size;
use carpet_gfx::canvas::{Canvas, Patch};
use carpet_gfx::stage::Stage;
use macroquad::miniquad::conf::Conf;
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Image, Material, MaterialParams, ShaderSource, Texture2D, WHITE,
    draw_texture_ex, gl_use_material, load_material, next_frame, vec2,
};

use super::Window;
use crate::platform::Platform;

/// A bare copy, with no tint and no blending, is the least work for software OpenGL. Positions
/// are GL's own: from -1 to 1, and upwards.
const COPY: ShaderSource = ShaderSource::Glsl {
    vertex: "#version 100
        attribute vec3 position;
        attribute vec2 texcoord;
        varying vec2 spot;
        void main() {
            gl_Position = vec4(position.x, -position.y, 0, 1);
            spot = texcoord;
        }",
    fragment: "#version 100
        precision highp float;
        uniform highp sampler2D Texture;
        varying vec2 spot;
        void main() { gl_FragColor = texture2D(Texture, spot); }",
};

/// Opens the window, and runs `frames` in it.
pub fn open(conf: Conf, frames: impl Future<Output = ()> + 'static) {
    // A frame is one picture, so macroquad's buffers can be small.
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: 128,
        draw_call_index_capacity: 192,
        ..conf.into()
    };
    macroquad::Window::from_config(conf, frames);
}

/// Plays in the open window until the player quits.
pub async fn play(stage: Stage, canvas: Canvas, platform: impl Platform) {
    let mut window = Window::new(stage, canvas, platform);
    while window.run_frame() {
        next_frame().await;
    }
}

pub struct Surface {
    material: Option<Material>,
    texture: Option<Texture2D>,
}

impl Default for Surface {
    fn default() -> Surface {
        Surface {
            material: load_material(COPY, MaterialParams::default()).ok(),
            texture: None,
        }
    }
}

impl Surface {
    pub fn show(&mut self, patches: Vec<Patch>, size: Size) {
        for patch in patches {
            self.upload(patch, size);
        }
        if let (Some(material), Some(texture)) = (&self.material, &self.texture) {
            let whole = DrawTextureParams {
                dest_size: Some(vec2(2.0, 2.0)),
                ..DrawTextureParams::default()
            };
            gl_use_material(material);
            draw_texture_ex(texture, -1.0, -1.0, WHITE, whole);
        }
    }

    fn upload(&mut self, Patch { area, pixmap }: Patch, window: Size) {
        let (width, height) = area.size();
        let image = Image {
            bytes: pixmap.take(),
            width: width as u16,
            height: height as u16,
        };
        if area.size() == window {
            let texture = Texture2D::from_image(&image);
            texture.set_filter(FilterMode::Nearest);
            self.texture = Some(texture);
        } else if let Some(texture) = &self.texture {
            texture.update_part(&image, area.left, area.top, width as i32, height as i32);
        }
    }
}
