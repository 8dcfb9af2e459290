//! An exact solver for every rule set. It sees the stock, which the player cannot.
//!
//! A search has a cap on its work and memory, and counts work, never time, so a position always
//! gets the same answer. A search stays within 256 MB, and so do all the threads of a survey
//! together. In a browser the cap is 64 MB, so there a few more answers are unknown.

mod budget;
mod building;
mod casual;
mod daily;
mod hindsight;
mod memory;
mod pace;
mod picking;
mod solution;
mod status;
#[cfg(feature = "native")]
mod survey;
mod waste;

#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use building::tuning;
pub use casual::casual_wins;
pub use hindsight::Hindsight;
pub use picking::DealChoice;
pub use solution::{Outlook, Solution, outlook, solve};
#[cfg(feature = "native")]
pub use survey::{Survey, solve_all, survey};

pub(crate) use building::way_forward;
pub(crate) use daily::find_daily_deal;
pub(crate) use hindsight::look_back;
pub(crate) use picking::{find_deal, is_always_winnable};
pub(crate) use solution::{find_outlook, find_solution, outlook_at_a_glance};
