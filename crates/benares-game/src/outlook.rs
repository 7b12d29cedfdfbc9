//! What a player should know of a puzzle before starting it.

use benares::{Error, Options, Puzzle};
use serde::Serialize;

/// A search of this many positions takes no more than a blink.
const BRIEF_SEARCH: u64 = 100_000;
/// The game's search gets through this many positions before a player gives up waiting.
const SURELY_SEARCHED: f64 = 2e7;

/// Whether a puzzle is worth starting, and what to say of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outlook {
    /// False if it is known to have no solution.
    pub can_start: bool,
    /// The reason for that, or else that hints may fail.
    pub warning: Option<&'static str>,
}

impl Outlook {
    /// It is quick enough for the screen's thread.
    pub fn of(puzzle: &Puzzle) -> Outlook {
        if has_no_solution(puzzle) {
            let warning =
                "This puzzle has no solution: under these rules the goal cannot be reached.";
            return Outlook { can_start: false, warning: Some(warning) };
        }
        let warning = "With these rules and so many disks, the game may not find a hint.";
        Outlook { can_start: true, warning: (!always_has_hints(puzzle)).then_some(warning) }
    }
}

/// As far as a brief search can tell.
pub(crate) fn has_no_solution(puzzle: &Puzzle) -> bool {
    let brief = Options::new().threads(1).positions(BRIEF_SEARCH);
    !puzzle.rules().joins_all_positions() && puzzle.count_with(&brief) == Err(Error::NoSolution)
}

fn always_has_hints(puzzle: &Puzzle) -> bool {
    let (rules, pegs) = (puzzle.rules(), puzzle.pegs().count());
    let is_one_row = pegs == 3 && puzzle.spec().variants == [benares::Variant::Linear];
    // Two disks of one size may also lie on each other in either order.
    let places = if rules.disks_per_size() > 1 { pegs * (pegs + 1) } else { pegs };
    let is_small = (places as f64).powi(puzzle.disks() as i32) <= SURELY_SEARCHED;
    puzzle.has_quick_solution() || is_one_row || is_small
}
