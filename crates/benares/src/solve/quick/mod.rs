//! The quick method: a legal solution in a fixed amount of work, which may not be shortest.
//!
//! A puzzle becomes a list of [`Trip`]s, one for each disk. If a brief search does not settle it,
//! [`parking`] plans it as moves of whole towers, which [`towers`] turns into a lazy route. Where
//! that is short enough to list, [`insertion`] shortens it. [`bound`] proves how short a solution
//! could be. Those last two search over a few disks at a time, in a [`group::GroupGraph`].
//!
//! Work is counted and never timed, so a puzzle gets the same solution on every machine.
//! `docs/quick.md` has the arguments, and `docs/benchmarks.md` the measured lengths.

mod bound;
mod group;
mod insertion;
mod parking;
mod towers;

use dashu_int::UBig;

use crate::count::Count;
use crate::error::{Error, Stop};
use crate::method::Method;
use crate::model::{Peg, Puzzle};
use crate::options::{Engine, Options};
use crate::solution::{Optimality, Route, Solution};
use crate::{formula, search};

/// The most disks that it moves, unless a formula moves them.
const MAX_DISKS: u32 = 1000;
/// The most that the brief search may hold.
const SEARCH_BYTES: u64 = 128 << 20;

/// A disk and the way that it has to go. Lists of them have the smallest disk first.
#[derive(Clone, Copy)]
struct Trip {
    disk: u32,
    source: Peg,
    target: Peg,
}

/// Fails unless the method applies to the puzzle.
pub(super) fn check(puzzle: &Puzzle) -> Result<(), Error> {
    if !puzzle.rules().is_classic_on_any_pegs() {
        let needs = "the classic rules, on any number of pegs";
        return Err(Error::MethodUnfit { method: Method::Quick, needs });
    }
    match puzzle.start().largest_difference(puzzle.goal()) {
        disks if disks > MAX_DISKS && formula::solve(puzzle).is_none() => {
            Err(Error::TooManyDisksForQuick { disks, limit: MAX_DISKS })
        }
        _ => Ok(()),
    }
}

pub(super) fn solve(puzzle: &Puzzle, options: &Options) -> Result<Solution, Error> {
    check(puzzle)?;
    let (trips, pegs) = (trips(puzzle), puzzle.pegs().count());
    let (route, at_least) = match formula::solve(puzzle) {
        Some((route, Optimality::Proved)) => proved(route),
        Some((route, _)) => (route, bound::at_least(&trips, pegs)),
        None => match search::moves(puzzle, &brief(options, pegs)) {
            Ok(moves) => proved(Route::listed(puzzle, moves)),
            Err(Error::SearchStopped { why, at_least, .. }) if why != Stop::Cancelled => {
                let at_least = bound::at_least(&trips, pegs).max(at_least.into());
                (planned(puzzle, &trips, &at_least), at_least)
            }
            Err(error) => return Err(error),
        },
    };
    let at_least = Count(at_least);
    let optimality =
        if *route.length() == at_least { Optimality::Proved } else { Optimality::Unproved };
    Ok(Solution { route, optimality, method: Method::Quick, at_least: Some(at_least) })
}

fn proved(route: Route) -> (Route, UBig) {
    let length = route.length().0.clone();
    (route, length)
}

/// The largest disks that already agree are left out.
fn trips(puzzle: &Puzzle) -> Vec<Trip> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let ends = start.pegs_by_disk().into_iter().zip(goal.pegs_by_disk());
    let trips = (1..=start.largest_difference(goal)).zip(ends);
    trips.map(|(disk, (source, target))| Trip { disk, source, target }).collect()
}

/// Options for a search of a tenth of a second or two.
fn brief(options: &Options, pegs: usize) -> Options {
    let positions = if pegs == 4 { 1 << 28 } else { 1 << 18 };
    let brief = options.clone().engine(Engine::Auto).memory(options.memory.min(SEARCH_BYTES));
    brief.positions(options.positions.min(positions))
}

fn planned(puzzle: &Puzzle, trips: &[Trip], at_least: &UBig) -> Route {
    let pegs = puzzle.pegs().count();
    let route = towers::route(puzzle, parking::plan(trips, pegs));
    if route.length().0 > insertion::MAX_MOVES.into() {
        return route;
    }
    let at_least = usize::try_from(at_least).unwrap_or(0);
    Route::listed(puzzle, insertion::shorten(route.moves().collect(), trips, pegs, at_least))
}
