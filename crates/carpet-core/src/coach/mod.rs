//! A player that sees only what a person sees. It advises, grades deals, tells luck from mistakes
//! and measures skill. It judges in integers, so it says the same on every machine.
//!
//! ```
//! use carpet_core::coach::{Preview, Sight, advise, analyse};
//! use carpet_core::Deal;
//!
//! let start = "hard:42".parse::<Deal>()?.position();
//! let mut position = start.clone();
//! let mut moves = Vec::new();
//! while let Some(advice) = advise(&Sight::of(&position, Preview::One)) {
//!     position.play(advice.play)?;
//!     moves.push(advice.play);
//! }
//! assert_eq!(analyse(&start, &moves, Preview::One).mistakes(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod analysis;
mod attempt;
mod board;
mod building;
mod chance;
mod fact;
mod judgement;
mod level;
mod network;
mod planner;
mod player;
mod preview;
mod progress;
mod reason;
mod shuffles;
mod sight;
mod skill;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod verdict;
mod waste;

pub use advice::{Advice, advise};
pub use analysis::{Analysis, Conclusion, analyse};
pub use attempt::Attempt;
pub use chance::{Chance, Swing};
pub use fact::{Both, Comparison, Fact};
pub use judgement::{Fortune, Judgement, Mark, judge};
pub use level::{Level, has_decisions, pick_deal};
pub use preview::Preview;
pub use progress::{Landmark, Progress};
pub use reason::Reason;
pub use sight::Sight;
pub use skill::{Choices, Skill, has_skill};
pub use verdict::Verdict;

pub(crate) use {advice::find_advice, analysis::find_analysis, level::find_deal};
