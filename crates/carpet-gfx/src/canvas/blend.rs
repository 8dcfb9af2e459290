//! Lays colours over a row of opaque pixels. tiny-skia's own way is general, and many times slower.

use crate::quad::Tint;

/// Red, green, blue and alpha, with the alpha multiplied in.
pub type Pixel = [u8; 4];

pub const FULL: u8 = u8::MAX;

/// The product of two shares of 255, rounded.
fn times(one: u8, other: u8) -> u8 {
    let product = u16::from(one) * u16::from(other) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

/// Every part of a pixel [`times`] a share. Two parts are worked out at once, in the halves of
/// one number.
fn scaled(pixel: Pixel, share: u8) -> u32 {
    const LOW_BYTES: u32 = 0x00FF_00FF;
    const HALVES: u32 = 0x0080_0080;

    let pair = |parts: u32| {
        let products = (parts & LOW_BYTES) * u32::from(share) + HALVES;
        ((products + ((products >> 8) & LOW_BYTES)) >> 8) & LOW_BYTES
    };
    let parts = u32::from_le_bytes(pixel);
    pair(parts) | (pair(parts >> 8) << 8)
}

fn over(under: Pixel, pixel: Pixel) -> Pixel {
    (u32::from_le_bytes(pixel) + scaled(under, FULL - pixel[3])).to_le_bytes()
}

pub fn pixel_of(Tint { rgb, alpha }: Tint) -> Pixel {
    let [red, green, blue] = rgb.map(|part| times(part, alpha));
    [red, green, blue, alpha]
}

pub fn fill(row: &mut [Pixel], colour: Pixel) {
    if colour[3] == FULL {
        return row.fill(colour);
    }
    for under in row {
        *under = over(*under, colour);
    }
}

/// Lays pixels over a row, each multiplied by a colour.
pub fn lay<'a>(row: &mut [Pixel], pixels: impl IntoIterator<Item = &'a Pixel>, colour: Pixel) {
    for (under, pixel) in row.iter_mut().zip(pixels) {
        if pixel[3] > 0 {
            let part = |part: usize| times(pixel[part], colour[part]);
            *under = over(*under, [part(0), part(1), part(2), part(3)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_over_an_opaque_pixel_is_their_rounded_mix_and_opaque() {
        for (alpha, part) in (0..=FULL).flat_map(|alpha| (0..=FULL).map(move |part| (alpha, part)))
        {
            let mut row = [[part, FULL, 0, FULL]];
            let rgb = [0, FULL, FULL];
            fill(&mut row, pixel_of(Tint { rgb, alpha }));
            let left = f32::from(part) * f32::from(FULL - alpha) / f32::from(FULL);
            assert_eq!(row, [[left.round() as u8, FULL, alpha, FULL]]);
        }
    }
}
