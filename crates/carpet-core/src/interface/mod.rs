//! The command interface: what is asked of a table, and what it answers. Nothing here knows how a
//! table works.

mod command;
mod event;
mod replay;
mod start;
mod summary;
mod view;
mod which_knot;

pub use command::Command;
pub(crate) use command::Question;
pub use event::{Event, Guidance, KnotHelp, Refusal};
pub use replay::Replay;
pub use start::Start;
pub use summary::{GameSummary, KnotSummary};
pub use view::{GameView, KnotView, Playing, Stake, Standing, View};
pub use which_knot::WhichKnot;
