//! The interface of release 0.1.0, which people's scripts and programs rely on.
//!
//! It may grow, but nothing that is listed here may change or go.

mod command_line;
mod exit_statuses;
mod json;
#[expect(dead_code, reason = "the program's own tests use the rest")]
#[path = "../program/run.rs"]
mod run;
