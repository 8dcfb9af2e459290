//! The interface as one type, which the front ends use until they draw a frame.

pub mod app;
pub mod cli;
pub mod keys;
pub mod pages;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
pub mod text;

impl From<crate::text::Words> for text::Words {
    fn from(words: crate::text::Words) -> text::Words {
        let lang = text::Lang::from_code(words.lang.code()).unwrap_or(text::Lang::English);
        match words.notation {
            crate::text::Notation::Signs => text::Words::new(lang),
            crate::text::Notation::Letters => text::Words {
                lang,
                notation: text::Notation::Letters,
            },
        }
    }
}

impl From<crate::frame::Bar> for pages::Bar {
    fn from(bar: crate::frame::Bar) -> pages::Bar {
        match bar {
            crate::frame::Bar::Height(share) => pages::Bar::Won(share),
            crate::frame::Bar::Cross => pages::Bar::Lost,
        }
    }
}
