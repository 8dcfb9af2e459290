//! The subcommands, which print a report and end.

mod records;
mod solving;

use carpet_ui::cli::{Options, Report};
use carpet_ui::text::Failure;

/// `--json` may stand before the subcommand or after it.
pub fn print(report: &Report, options: &Options, json_before: bool) -> Result<(), Failure> {
    match report {
        Report::Solve { ids, threads } => solving::solve(options, ids, threads.as_deref()),
        Report::Survey {
            deals,
            threads,
            json,
        } => solving::survey(
            options,
            deals.as_deref(),
            threads.as_deref(),
            json_before || *json,
        ),
        Report::Stats {
            knots: true, json, ..
        } => records::knots(options, json_before || *json),
        Report::Stats { level, json, .. } => {
            records::stats(options, level.as_deref(), json_before || *json)
        }
        Report::History { number, json } => {
            records::history(options, number.as_deref(), json_before || *json)
        }
    }
}
