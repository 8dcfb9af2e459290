//! What `carpet-ui` needs of the core, and no other program should use. Nothing here is promised:
//! any release may change it.

pub mod coach;
pub mod knots;
pub mod table;
