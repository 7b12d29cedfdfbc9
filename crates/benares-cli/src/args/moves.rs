//! Which moves to print, and how.

use benares::{Count, Format, Route};

use super::one_of;
use crate::failure::Failure;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Output")]
pub struct SliceArgs {
    /// Leave out the first M moves. A large number may be written like 1_000, 1e18 or 2^63
    #[arg(long, value_name = "M", allow_hyphen_values = true)]
    pub skip: Option<String>,

    /// Stop after K moves
    #[arg(long, value_name = "K", allow_hyphen_values = true)]
    pub take: Option<String>,
}

/// A checked `--skip` and `--take`.
pub struct Slice {
    pub skip: Count,
    pub take: Option<Count>,
}

impl SliceArgs {
    pub fn resolve(&self) -> Result<Slice, Failure> {
        let skip = self.skip.as_deref().map(|text| parse_count("--skip", text)).transpose()?;
        let take = self.take.as_deref().map(|text| parse_count("--take", text)).transpose()?;
        Ok(Slice { skip: skip.unwrap_or_default(), take })
    }
}

impl Slice {
    pub fn of(&self, route: &Route) -> Result<Route, Failure> {
        let rest = route
            .skip(&self.skip)
            .map_err(|error| Failure::bad_input(format_args!("--skip: {error}")))?;
        Ok(self.take.as_ref().map(|take| rest.take(take)).unwrap_or(rest))
    }
}

/// Not left to clap, which would repeat all of a 100,000-digit argument in its message.
pub fn parse_count(option: &str, text: &str) -> Result<Count, Failure> {
    text.parse().map_err(|error| Failure::bad_input(format_args!("{option}: {error}")))
}

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Output")]
pub struct FormatArgs {
    /// How to write each move [default: text, or objects with --json]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    pub format: Option<Format>,

    /// Print one JSON object, with the count as well as the moves
    #[arg(long)]
    pub json: bool,
}

impl FormatArgs {
    pub fn resolve(&self) -> Result<Format, Failure> {
        match (self.format, self.json) {
            (None, false) => Ok(Format::Text),
            (None, true) => Ok(Format::Objects),
            (Some(format), true) if !format.is_json_array() => {
                Err(Failure::bad_input(format_args!(
                    "--json cannot hold moves in the {format} format; leave out one of the two, or choose \
                 --format objects, json or triples"
                )))
            }
            (Some(format), _) => Ok(format),
        }
    }
}
