//! Colours and glyphs, by what the terminal can show and what the player has chosen.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use carpet_core::{Suit, Switch, Theme};
use carpet_ui::legacy::app::{App, Tone};
use carpet_ui::legacy::text::Notation;
use carpet_ui::weave::{Ink, Rgb, Weave, blend};
use ratatui::style::{Color, Modifier, Style};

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
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") && !term.starts_with("vte") {
            Depth::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("direct")
            || cfg!(windows)
        {
            Depth::True
        } else if ["256", "kitty", "alacritty", "foot", "ghostty"]
            .iter()
            .any(|name| term.contains(name))
        {
            Depth::Palette
        } else {
            Depth::Sixteen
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
        Duration::from_millis(if self == Flourish::Deal { 350 } else { 1100 })
    }
}

/// What a card is printed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    White,
    /// The cards under a pile's top.
    Shaded,
    Picked,
    Target,
    Gleaming,
}

pub struct Look {
    pub weave: Weave,
    pub depth: Depth,
    pub is_ascii: bool,
    /// The flourish under way, and how far it has come.
    pub flourish: Option<(Flourish, f32)>,
    is_light: bool,
    is_stark: bool,
    four_colours: bool,
    /// The nearest of the 256 to each colour met so far, since finding one takes a search.
    nearest: RefCell<BTreeMap<Rgb, u8>>,
}

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];

impl Look {
    pub fn new(app: &App, depth: Depth, flourish: Option<(Flourish, f32)>) -> Look {
        let says_light = || {
            std::env::var("COLORFGBG")
                .is_ok_and(|colours| colours.ends_with(";15") || colours.ends_with(";7"))
        };
        let theme = app.table().settings().theme;
        Look {
            weave: Weave::of(&app.view().deal),
            depth,
            is_ascii: app.words().notation == Notation::Letters,
            flourish,
            is_light: theme == Theme::Light || theme == Theme::Auto && says_light(),
            is_stark: app.is_on(Switch::HighContrast),
            nearest: RefCell::default(),
            four_colours: app.is_on(Switch::FourColours),
        }
    }

    /// Whether shapes can be made of coloured half blocks. Among sixteen colours, white on light grey has no shape.
    pub fn has_blocks(&self) -> bool {
        self.depth != Depth::None
            && !self.is_ascii
            && !(self.depth == Depth::Sixteen && self.is_light)
    }

    pub fn glyph<T>(&self, rich: T, ascii: T) -> T {
        if self.is_ascii { ascii } else { rich }
    }

    /// A colour as nearly as the terminal has it. The sixteen differ too much between terminals to be matched.
    pub fn colour(&self, [red, green, blue]: Rgb, of_sixteen: Color) -> Color {
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => of_sixteen,
            Depth::Palette => {
                // The palette's first step is so high that rounding up to it would turn rust into olive.
                let pure = |part: u8| if red > 120 && part < 70 { 0 } else { part };
                let find = || {
                    anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, pure(green), pure(blue))).0
                };
                Color::Indexed(
                    *self
                        .nearest
                        .borrow_mut()
                        .entry([red, green, blue])
                        .or_insert_with(find),
                )
            }
            Depth::True => Color::Rgb(red, green, blue),
        }
    }

    fn either<T>(&self, dark: T, light: T) -> T {
        if self.is_light { light } else { dark }
    }

    pub fn ground_rgb(&self) -> Rgb {
        let dyes = self.weave.dyes();
        match (self.is_stark, self.depth) {
            (true, _) => self.either(BLACK, [198, 198, 198]),
            // The palette has no quiet dark hues, only loud ones.
            (_, Depth::Palette) => self.either([38, 38, 38], [208, 208, 208]),
            _ => self.either(
                blend(dyes.field, [14, 12, 16], 0.62),
                blend([226, 212, 184], dyes.field, 0.06),
            ),
        }
    }

    pub fn ground(&self) -> Color {
        self.colour(self.ground_rgb(), self.either(Color::Black, Color::Gray))
    }

    fn on_ground(&self, dark: (Rgb, Color), light: (Rgb, Color)) -> Style {
        let (rgb, of_sixteen) = self.either(dark, light);
        let rgb = if self.is_stark {
            blend(rgb, self.either(WHITE, BLACK), 0.5)
        } else {
            rgb
        };
        Style::reset()
            .fg(self.colour(rgb, of_sixteen))
            .bg(self.ground())
    }

    pub fn text(&self) -> Style {
        self.on_ground(
            ([240, 232, 214], Color::White),
            ([36, 28, 26], Color::Black),
        )
    }

    pub fn quiet(&self) -> Style {
        self.on_ground(([188, 176, 160], Color::Gray), ([88, 74, 64], Color::Black))
    }

    /// Outlines of empty places, and what cannot be used now.
    pub fn faint(&self) -> Style {
        let towards = |text: Rgb| (blend(self.ground_rgb(), text, 0.36), Color::DarkGray);
        self.on_ground(towards(WHITE), towards(BLACK))
    }

    pub fn accent(&self) -> Style {
        self.on_ground(
            ([238, 192, 104], Color::LightYellow),
            ([128, 52, 16], Color::Blue),
        )
        .add_modifier(Modifier::BOLD)
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.text(),
            Tone::Quiet => self.quiet(),
            Tone::Hint => self.on_ground(
                ([150, 226, 190], Color::LightGreen),
                ([8, 88, 60], Color::Blue),
            ),
            Tone::Refusal => self.on_ground(
                ([255, 170, 150], Color::LightRed),
                ([158, 22, 26], Color::Red),
            ),
            Tone::Warning | Tone::Code => self.accent().remove_modifier(Modifier::BOLD),
            Tone::Win => self.accent(),
        }
    }

    /// The focused row of a page.
    pub fn focus(&self) -> Style {
        let style = Style::reset()
            .fg(self.colour([30, 22, 20], Color::Black))
            .bg(self.colour([238, 198, 120], Color::Yellow));
        if self.depth == Depth::None {
            style.add_modifier(Modifier::REVERSED)
        } else {
            style
        }
    }

    /// The carpet's border, and the backs of the cards.
    pub fn border(&self) -> Style {
        let dyes = self.weave.dyes();
        Style::reset()
            .fg(self.colour(dyes.gold, Color::LightYellow))
            .bg(self.colour(dyes.border, Color::Red))
    }

    pub fn on_border(&self) -> Style {
        self.border().fg(self.colour([250, 242, 224], Color::White))
    }

    pub fn paper(&self, paper: Paper) -> Color {
        match paper {
            Paper::White => self.colour(
                if self.is_stark {
                    WHITE
                } else {
                    [252, 250, 242]
                },
                Color::White,
            ),
            Paper::Shaded => self.colour(
                self.either([206, 200, 188], [240, 234, 220]),
                self.either(Color::Gray, Color::White),
            ),
            Paper::Picked => self.colour([255, 220, 130], Color::LightYellow),
            Paper::Target => self.colour([186, 240, 204], Color::LightCyan),
            Paper::Gleaming => self.colour([255, 238, 196], Color::White),
        }
    }

    pub fn ink(&self, suit: Suit, paper: Paper) -> Style {
        let ink = Ink::of(suit, self.four_colours);
        let of_sixteen = match ink {
            Ink::Black => Color::Black,
            Ink::Red => Color::Red,
            Ink::Blue => Color::Blue,
            Ink::Green => Color::Green,
        };
        let style = Style::reset()
            .fg(self.colour(ink.rgb(self.is_stark), of_sixteen))
            .bg(self.paper(paper));
        // Among sixteen colours, bold would turn black into grey.
        if self.depth == Depth::Sixteen {
            style
        } else {
            style.add_modifier(Modifier::BOLD)
        }
    }
}
