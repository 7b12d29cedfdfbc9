//! How to read a list of moves, and how hard to look for distances.

use benares::judge::{DEFAULT_EFFORT, DiskNumbers, Judge, Pattern};
use benares::{Format, Options, Spelling};

use super::{one_of, parse_count};
use crate::failure::Failure;

/// What settles a list that can be read in more than one way.
#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
pub struct ReadingArgs {
    /// How a move is written, as in 'Disk {disk}: {from} to {to}'. You can also use {step} for the
    /// move's number and {*} for any text. Repeat the option if moves are worded in several ways
    /// [default: worked out from the list]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub pattern: Vec<Pattern>,

    /// How the list numbers its disks [default: from-1, or from-0 if it has a disk 0]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(DiskNumbers::ALL, DiskNumbers::name))]
    pub disk_numbers: Option<DiskNumbers>,
}

impl ReadingArgs {
    pub fn apply(&self, judge: Judge) -> Judge {
        let judge = self.pattern.iter().cloned().fold(judge, Judge::pattern);
        self.disk_numbers.into_iter().fold(judge, Judge::disk_numbers)
    }
}

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Judging")]
pub struct JudgeArgs {
    /// Read the moves only in this format, exactly as `hanoi solve` writes it [default: worked out
    /// from the list]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    pub format: Option<Format>,

    #[command(flatten)]
    pub reading: ReadingArgs,

    /// Where no formula gives the fewest moves, how many positions to search before calling that
    /// number unknown [default: 5e6]
    #[arg(long, value_name = "POSITIONS", allow_hyphen_values = true)]
    pub effort: Option<String>,
}

impl JudgeArgs {
    pub fn resolve(&self, options: Options) -> Result<Judge, Failure> {
        if self.format == Some(Format::Disks) {
            let message =
                "--format: the disks format does not name the pegs, so it cannot be judged";
            return Err(Failure::bad_input(message));
        }
        let effort =
            self.effort.as_deref().map(|text| parse_count("--effort", text)).transpose()?;
        let effort = effort.map_or(DEFAULT_EFFORT, |effort| effort.to_u64().unwrap_or(u64::MAX));
        let judge = Judge::new().effort(effort).options(options).spelling(Spelling::CommandLine);
        Ok(self.reading.apply(self.format.into_iter().fold(judge, Judge::format)))
    }
}
