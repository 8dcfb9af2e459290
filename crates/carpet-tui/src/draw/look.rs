//! Colours and glyphs, by what the terminal can show and what the player has chosen.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use carpet_core::{Suit, Theme};
use carpet_ui::frame::{Frame, Tone, Voice};
use carpet_ui::text::{Notation, Words};
use carpet_ui::weave::{Dyes, Ink, Rgb, Weave, blend};
use ratatui::style::{Color, Style};

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
/// A border with no brighter part than this would be lost on a dark ground, and the stock with it.
const DARKEST_BORDER: u8 = 72;

/// A colour, and the one of the sixteen that stands for it. The sixteen differ too much between
/// terminals to be matched.
type Dye = (Rgb, Color);

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Palette,
    True,
}

impl Depth {
    pub fn of_terminal() -> Depth {
        match supports_color::on(supports_color::Stream::Stdout) {
            None => Depth::None,
            // Windows' consoles have true colour, and set no variable to say so.
            Some(level) if level.has_16m || cfg!(windows) => Depth::True,
            Some(level) if level.has_256 => Depth::Palette,
            Some(_) => Depth::Sixteen,
        }
    }
}

/// A short play of colour. It hides no card, and any key ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
    Deal,
    Win,
}

impl Flourish {
    pub fn length(self) -> Duration {
        match self {
            Flourish::Deal => Duration::from_millis(350),
            Flourish::Win => Duration::from_millis(1100),
        }
    }
}

/// What a card is printed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    White,
    /// A card that lies under so many others. Neighbours differ in shade, which draws the edge
    /// between them.
    Covered(usize),
    /// The card that comes next from the stock.
    Next,
    /// One that comes after that.
    Later,
    Selected,
    Target,
    PointedOut(Voice),
    Gleaming,
}

#[derive(Clone)]
pub struct Look {
    pub words: Words,
    pub weave: Weave,
    pub depth: Depth,
    pub is_ascii: bool,
    /// The flourish under way, and how far it has come, from 0 to 1.
    pub flourish: Option<(Flourish, f32)>,
    /// Which page of a notice that is too long for its room is in view, from 0.
    pub notice_page: usize,
    dyes: Dyes,
    ground: Dye,
    is_light: bool,
    high_contrast: bool,
    four_colours: bool,
    /// The nearest of the 256 to each colour met so far, since finding one takes a search.
    nearest: RefCell<BTreeMap<Rgb, u8>>,
}

/// Whether the terminal says that its own background is white or light grey.
fn terminal_is_light() -> bool {
    std::env::var("COLORFGBG")
        .is_ok_and(|colours| colours.ends_with(";15") || colours.ends_with(";7"))
}

impl Look {
    pub fn new(frame: &Frame, depth: Depth, flourish: Option<(Flourish, f32)>) -> Look {
        let style = frame.style;
        let mut dyes = frame.board.weave.dyes();
        if dyes.border.iter().all(|part| *part < DARKEST_BORDER) {
            dyes.border = blend(dyes.border, dyes.gold, 0.22);
        }
        let is_light =
            style.theme == Theme::Light || style.theme == Theme::Auto && terminal_is_light();
        // The palette has no quiet hues, only loud ones.
        let is_grey = style.high_contrast || depth == Depth::Palette;
        let ground = match (is_light, is_grey) {
            (true, true) => ([188, 188, 188], Color::Gray),
            (true, false) => (blend([216, 202, 174], dyes.field, 0.08), Color::Gray),
            (false, true) if style.high_contrast => (BLACK, Color::Black),
            (false, true) => ([38, 38, 38], Color::Black),
            (false, false) => (blend(dyes.field, [14, 12, 16], 0.62), Color::Black),
        };
        Look {
            words: style.words,
            weave: frame.board.weave,
            depth,
            is_ascii: style.words.notation == Notation::Letters,
            flourish,
            notice_page: 0,
            dyes,
            ground,
            is_light,
            high_contrast: style.high_contrast,
            four_colours: style.four_colours,
            nearest: RefCell::default(),
        }
    }

    /// The look under the cards. Among sixteen colours, white on light grey has no shape, so there
    /// the cloth is blue.
    pub fn on_cloth(&self) -> Look {
        let mut look = self.clone();
        if self.depth == Depth::Sixteen && self.is_light {
            look.is_light = false;
            look.ground.1 = Color::Blue;
        }
        look
    }

    /// How far a win's flourish has come, from 0 to 1. With none under way, it is over.
    pub fn revealed(&self) -> f32 {
        match self.flourish {
            Some((Flourish::Win, share)) => share,
            _ => 1.0,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.depth != Depth::None
    }

    pub fn glyph<T>(&self, rich: T, ascii: T) -> T {
        if self.is_ascii { ascii } else { rich }
    }

    fn by_theme<T>(&self, dark: T, light: T) -> T {
        if self.is_light { light } else { dark }
    }

    /// A colour as nearly as the terminal has it.
    pub fn colour(&self, ([red, green, blue], of_sixteen): Dye) -> Color {
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => of_sixteen,
            Depth::Palette => {
                // The palette's first step is so high that rounding up to it would turn rust into
                // olive.
                let pure = |part: u8| if red > 120 && part < 70 { 0 } else { part };
                let rgb = anstyle::RgbColor(red, pure(green), pure(blue));
                let mut nearest = self.nearest.borrow_mut();
                let index = nearest
                    .entry([red, green, blue])
                    .or_insert_with(|| anstyle_lossy::rgb_to_xterm(rgb).0);
                Color::Indexed(*index)
            }
            Depth::True => Color::Rgb(red, green, blue),
        }
    }

    fn style(&self, ink: Dye, ground: Dye) -> Style {
        Style::reset().fg(self.colour(ink)).bg(self.colour(ground))
    }

    /// A style that fills a shape. Without colours, reverse video does that.
    pub fn solid(&self, style: Style) -> Style {
        if self.has_colour() {
            style
        } else {
            style.reversed()
        }
    }

    /// Among sixteen colours, bold would turn black into grey.
    pub fn bold(&self, style: Style) -> Style {
        if self.depth == Depth::Sixteen && style.fg == Some(Color::Black) {
            style
        } else {
            style.bold()
        }
    }

    /// The ground, moved towards another colour by a share from 0 to 1.
    pub fn tinted_ground(&self, rgb: Rgb, share: f32) -> Color {
        self.colour((blend(self.ground.0, rgb, share), self.ground.1))
    }

    fn on_ground(&self, dark: Dye, light: Dye) -> Style {
        let (mut rgb, of_sixteen) = self.by_theme(dark, light);
        if self.high_contrast {
            rgb = blend(rgb, self.by_theme(WHITE, BLACK), 0.5);
        }
        self.style((rgb, of_sixteen), self.ground)
    }

    pub fn text(&self) -> Style {
        self.on_ground(
            ([240, 232, 214], Color::White),
            ([36, 28, 26], Color::Black),
        )
    }

    pub fn quiet(&self) -> Style {
        self.on_ground(([188, 176, 160], Color::Gray), ([76, 64, 56], Color::Black))
    }

    /// Rules, and what cannot be used now.
    pub fn faint(&self) -> Style {
        let towards = |text: Rgb| (blend(self.ground.0, text, 0.36), Color::DarkGray);
        self.on_ground(towards(WHITE), towards(BLACK))
    }

    /// Keys and headings.
    pub fn accent(&self) -> Style {
        self.on_ground(
            ([238, 192, 104], Color::LightYellow),
            ([124, 46, 12], Color::Blue),
        )
    }

    pub fn good(&self) -> Style {
        self.on_ground(
            ([150, 226, 170], Color::LightGreen),
            ([8, 84, 44], Color::Blue),
        )
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.text(),
            Tone::Quiet => self.quiet(),
            Tone::Hint => self.voice(Voice::Hint),
            Tone::Coach => self.voice(Voice::Coach),
            Tone::Lesson => self.voice(Voice::Lesson),
            Tone::Bad => self.on_ground(
                ([255, 150, 134], Color::LightRed),
                ([150, 16, 22], Color::Red),
            ),
            Tone::Warning => self.accent(),
            Tone::Win => self.accent().bold(),
        }
    }

    /// A voice's colour on a dark ground, and on a light one.
    fn voice_dyes(voice: Voice) -> (Dye, Dye) {
        match voice {
            Voice::Hint => (
                ([222, 178, 255], Color::LightMagenta),
                ([98, 34, 148], Color::Magenta),
            ),
            Voice::Coach => (
                ([134, 212, 255], Color::LightCyan),
                ([8, 72, 136], Color::Blue),
            ),
            Voice::Played => (
                ([255, 176, 140], Color::LightRed),
                ([146, 50, 8], Color::Red),
            ),
            Voice::Lesson => (
                ([226, 230, 150], Color::LightYellow),
                ([70, 76, 0], Color::Black),
            ),
        }
    }

    pub fn voice(&self, voice: Voice) -> Style {
        let (bright, deep) = Look::voice_dyes(voice);
        self.on_ground(bright, deep)
    }

    /// The sign of a voice, on a card or before its words.
    pub fn badge(&self, voice: Voice) -> Style {
        let (_, deep) = Look::voice_dyes(voice);
        self.style((WHITE, Color::White), deep).bold()
    }

    /// Words across the table, at a dead end.
    pub fn banner(&self) -> Style {
        let ground = ([176, 36, 40], Color::Red);
        self.solid(self.style((WHITE, Color::White), ground).bold())
    }

    /// What is focused on a page.
    pub fn focus(&self) -> Style {
        self.solid(self.style(
            ([30, 22, 20], Color::Black),
            ([238, 198, 120], Color::Yellow),
        ))
    }

    /// `style` on a ground that stands out a little: an empty place, a button or a field.
    pub fn raised(&self, style: Style) -> Style {
        style.bg(self.tinted_ground(WHITE, self.by_theme(0.11, 0.3)))
    }

    /// Whether `raised` shows at all.
    pub fn has_shades(&self) -> bool {
        matches!(self.depth, Depth::Palette | Depth::True)
    }

    /// The carpet's border, and the backs of the cards.
    pub fn border(&self) -> Style {
        self.style(
            (self.dyes.gold, Color::LightYellow),
            (self.dyes.border, Color::Red),
        )
    }

    pub fn on_border(&self) -> Style {
        self.border()
            .fg(self.colour(([250, 242, 224], Color::White)))
    }

    pub fn faint_on_border(&self) -> Style {
        let rgb = blend(self.dyes.border, WHITE, 0.45);
        self.border().fg(self.colour((rgb, Color::Gray)))
    }

    fn paper(&self, paper: Paper) -> Dye {
        match paper {
            Paper::White if self.high_contrast => (WHITE, Color::White),
            Paper::White => ([252, 250, 242], Color::White),
            Paper::Covered(under) if under % 2 == 1 => {
                (self.by_theme([198, 196, 192], [226, 226, 230]), Color::Gray)
            }
            Paper::Covered(_) => (
                self.by_theme([222, 220, 214], [240, 240, 240]),
                Color::White,
            ),
            Paper::Next => ([172, 180, 194], Color::Gray),
            Paper::Later => ([150, 158, 174], Color::Gray),
            Paper::Selected => ([255, 220, 130], Color::LightYellow),
            Paper::Target => ([186, 240, 196], Color::LightGreen),
            Paper::PointedOut(voice) => {
                let ((bright, _), _) = Look::voice_dyes(voice);
                (blend(bright, WHITE, 0.4), Color::LightCyan)
            }
            Paper::Gleaming => ([255, 238, 196], Color::White),
        }
    }

    fn ink(&self, suit: Suit) -> Dye {
        let ink = Ink::of(suit, self.four_colours);
        let of_sixteen = match ink {
            Ink::Black => Color::Black,
            Ink::Red => Color::Red,
            Ink::Blue => Color::Blue,
            Ink::Green => Color::Green,
        };
        (ink.rgb(self.high_contrast), of_sixteen)
    }

    /// A card's face.
    pub fn card(&self, suit: Suit, paper: Paper) -> Style {
        let style = self.solid(self.style(self.ink(suit), self.paper(paper)));
        match paper {
            Paper::Covered(_) if !self.has_colour() => Style::reset(),
            // With no darker paper to be had, a card that cannot be played yet has none.
            Paper::Next | Paper::Later if !self.has_shades() => self.suit_on_ground(suit),
            // Bold would change the ink to another of the sixteen.
            _ if self.depth == Depth::Sixteen => style,
            _ => style.bold(),
        }
    }

    /// A mark on a card's face.
    pub fn mark(&self, paper: Paper) -> Style {
        self.bold(self.solid(self.style(([10, 96, 60], Color::Black), self.paper(paper))))
    }

    /// A card that a foundation wants: white on its suit's colour, or else underlined.
    pub fn wanted(&self, suit: Suit) -> Style {
        let ground = match Ink::of(suit, self.four_colours) {
            // True black would be lost on a dark table.
            Ink::Black if !self.is_light => ([84, 88, 100], Color::DarkGray),
            _ => self.ink(suit),
        };
        let style = self.style((WHITE, Color::White), ground).bold();
        if self.has_colour() {
            style
        } else {
            style.underlined()
        }
    }

    /// A card's name straight on the ground.
    pub fn suit_on_ground(&self, suit: Suit) -> Style {
        let bright = match Ink::of(suit, self.four_colours) {
            Ink::Black => ([232, 232, 238], Color::White),
            Ink::Red => ([255, 134, 130], Color::LightRed),
            Ink::Blue => ([136, 186, 255], Color::LightCyan),
            Ink::Green => ([126, 218, 154], Color::LightGreen),
        };
        let (rgb, of_sixteen) = self.ink(suit);
        self.on_ground(bright, (blend(rgb, BLACK, 0.2), of_sixteen))
    }
}
