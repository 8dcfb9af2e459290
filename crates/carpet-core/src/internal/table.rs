//! Views and games beyond what the commands give.
