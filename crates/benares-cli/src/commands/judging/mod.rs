//! The commands that set problems and judge answers.

mod check;
mod grade;
mod pddl;
mod report;
pub mod rows;
mod tasks;

pub use self::check::stacks;
use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Tasks(tasks::Args),
    Grade(grade::Args),
    Report(report::Args),
    Pddl(pddl::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Check(args) => args.run(),
            Command::Grade(args) => args.run(),
            Command::Report(args) => args.run(),
            Command::Tasks(args) => args.run(),
            Command::Pddl(args) => args.run(),
        }
    }
}
