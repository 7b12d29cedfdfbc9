//! The one way to name a puzzle.

use std::path::PathBuf;

use benares::{Puzzle, PuzzleBuilder, PuzzleSpec, Variant};

use super::one_of;
use super::position_file::position_text;
use crate::failure::Failure;

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "The puzzle", next_display_order = 1)]
pub struct PuzzleArgs {
    /// How many disks, from 0 to 100,000. Disk 1 is the smallest [default: as many as --from or
    /// --to shows]
    #[arg(allow_negative_numbers = true, display_order = 0)]
    pub disks: Option<String>,

    /// How many pegs, from 3 to 26; or their names, like X,Y,Z or a JSON array [default: A,B,C]
    #[arg(long, allow_hyphen_values = true)]
    pub pegs: Option<String>,

    /// Where the disks start. Give one peg for the whole tower, like B; or each disk's peg, largest
    /// disk first, like AAC; or each peg's disks from the bottom up, like [[3,2],[],[1]]; or @FILE
    /// to read one of these from a file [default: the first peg]
    #[arg(long, value_name = "POSITION")]
    pub from: Option<String>,

    /// Where the disks must end, written like --from [default: the last peg]
    #[arg(long, value_name = "POSITION")]
    pub to: Option<String>,

    /// Use other rules. A disk moves only to a neighbouring peg (linear), only to the next peg
    /// round a circle (cyclic), or only to and from the second peg (star). Disks flip and must
    /// match in colour (magnetic), or come in two colours (bicolor). Join two with a comma
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = one_of(Variant::ALL, Variant::name))]
    pub variant: Vec<Variant>,

    /// Allow only these moves between pegs, as in 'A>B,B>C,C>A'
    #[arg(long, value_name = "MOVES")]
    pub allow: Option<String>,

    /// For magnetic puzzles, a letter for each peg: R (red), B (blue) or N (no colour)
    #[arg(long, value_name = "LETTERS")]
    pub peg_colors: Option<String>,
}

impl PuzzleArgs {
    /// Whether the command line says nothing of the puzzle.
    pub fn is_empty(&self) -> bool {
        *self == PuzzleArgs::default()
    }

    pub fn resolve(&self) -> Result<Puzzle, Failure> {
        Ok(self.builder()?.build()?)
    }

    /// For a command that has no goal, where `--to` could only be ignored.
    pub fn resolve_without_goal(&self, command: &str) -> Result<Puzzle, Failure> {
        if self.to.is_some() {
            return Err(Failure::bad_input(format_args!("{command} has no goal; leave out --to")));
        }
        Ok(self.builder()?.goal_at_start().build()?)
    }

    /// For a command that takes `[DISKS] [FILE]`: a lone argument is DISKS only if it is a number.
    pub fn take_file(&mut self, file: Option<PathBuf>) -> Option<PathBuf> {
        let is_file = |argument: &mut String| {
            let digits = argument.strip_prefix('-').unwrap_or(argument);
            digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        file.or_else(|| self.disks.take_if(is_file).map(PathBuf::from))
    }

    pub fn builder(&self) -> Result<PuzzleBuilder, Failure> {
        Ok(self.spec()?.builder())
    }

    /// What the command line says, with any `@FILE` read.
    pub fn spec(&self) -> Result<PuzzleSpec, Failure> {
        let mut spec = PuzzleSpec::default();
        spec.variants.clone_from(&self.variant);
        for (option, text) in [
            ("disks", &self.disks),
            ("pegs", &self.pegs),
            ("allow", &self.allow),
            ("peg_colors", &self.peg_colors),
        ] {
            text.iter().try_for_each(|text| spec.set(option, text))?;
        }
        let read =
            |end: &Option<String>| end.as_ref().map(|it| position_text(it, &spec)).transpose();
        (spec.start, spec.goal) = (read(&self.from)?, read(&self.to)?);
        Ok(spec)
    }
}
