//! The commands for looking at a puzzle and learning from it.

mod draw;
mod explain;
mod graph;
mod list;
mod picture;
mod stats;

use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Explain(explain::Args),
    Draw(draw::Args),
    Graph(graph::Args),
    Stats(stats::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Draw(args) => args.run(),
            Command::Graph(args) => args.run(),
            Command::Stats(args) => args.run(),
            Command::Explain(args) => args.run(),
        }
    }
}
