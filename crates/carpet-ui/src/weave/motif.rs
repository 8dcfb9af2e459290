//! Small ornaments, drawn knot by knot.

use super::cloth::Cloth;
use super::design::Design;
use super::dyes::Wool;

/// The radius of the largest drawing.
pub const LARGEST: i32 = 5;

/// The lower right quarters of the ornaments of each radius, side by side. `#` is a line, `a` the
/// body, `b` the heart and `o` a highlight.
const DRAWINGS: [&str; LARGEST as usize + 1] = [
    "#",
    "b#  #a  a#
     #.  a.  #.",
    "ba#  o#.  oa#  b##
     a#.  #aa  ab.  #a.
     #..  .aa  #..  #..",
    "ba#.  oba#  ob##  b#aa  oaa#
     a###  ba#.  ba.#  #.aa  abb#
     ##..  a#..  #.a.  aa#.  ab#.
     .#..  #...  ##..  aa..  ##..",
    "obaa#  ob#..  b####  ob#a#  ob.##
     b#aa#  b#aa.  #a..#  b#aa#  ba.#.
     aa##.  #a#aa  #..##  #aaa#  ..aa.
     aa#..  .aa..  #.#..  aaa#.  ##aa.
     ##...  ..a..  ###..  ###..  #....",
    "ob#aa#  ob.a..  oba###  ob##aa  obaa#.
     bb#aa#  b.###.  ba#..#  b#..a.  b#aaa#
     #####.  .#b###  a#..##  #.#...  aa####
     aa#bb#  a##a..  #..a..  #..bb.  aa#b..
     aa#b#.  .##...  #.#...  aa.bo.  #a#...
     ##.#..  ..#...  ###...  a.....  .##...",
];

/// An ornament of this radius, or of the largest, that stands out against `ground`.
pub fn motif(design: Design, radius: i32, ground: Wool) -> Cloth {
    let radius = radius.clamp(0, LARGEST);
    let sheet = DRAWINGS[radius as usize];
    let size = radius as usize + 1;
    let rows: Vec<&str> = sheet.split_whitespace().collect();
    let count = rows.len() / size;
    let chosen = design.part("drawing").below(count);

    let (body, heart) = match ground {
        Wool::Accent | Wool::Second => (Wool::Border, Wool::Field),
        Wool::Gold | Wool::Ivory => (design.wool_on(ground), Wool::Accent),
        _ => design.pick(
            "wools",
            &[(Wool::Accent, Wool::Border), (Wool::Second, Wool::Dark)],
        ),
    };
    let line = match ground {
        Wool::Gold | Wool::Ivory if body == Wool::Field => Wool::Border,
        Wool::Gold | Wool::Ivory => Wool::Field,
        _ => design.line_on(ground),
    };
    Cloth::new((radius, radius), |(x, y)| {
        match rows[y as usize * count + chosen].as_bytes()[x as usize] {
            b'#' => Some(line),
            b'a' => Some(body),
            b'b' if radius <= 2 => Some(body),
            b'b' => Some(heart),
            b'o' => Some(Wool::Ivory),
            _ => None,
        }
    })
}
