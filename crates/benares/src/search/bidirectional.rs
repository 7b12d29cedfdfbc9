//! Shortest solutions, by searching from both ends.

use super::blocks::BlockWave;
use super::budget::Budget;
use super::engine::EngineChoice;
use super::general::GeneralWave;
use super::packing::{Code, Packing};
use super::symmetry::Symmetry;
use super::towers::Tower;
use super::wave::Wave;
use super::{guided, near};
use crate::error::{Error, Stop};
use crate::formula::{self, Trimmed};
use crate::model::{Move, Peg, Position, Puzzle, Rules};
use crate::options::{Engine, Options};
use crate::solution::Piece;

/// How many positions a scout may visit: some hundredths of a second's worth.
const SCOUT_POSITIONS: u64 = 1 << 17;
/// How many positions the plain search gets before pattern tables are made: a millisecond's worth.
const PLAIN_POSITIONS: u64 = 1 << 15;
/// How many of the smallest disks are tried on their own, and how many positions each try may visit.
const TRIAL_DISKS: usize = 5;
const TRIAL_POSITIONS: u64 = 1 << 10;
/// With fewer spare pegs alike, telling which positions are alike costs a wave more than it saves.
const WORTH_FOLDING: u32 = 3;

pub(crate) fn distance(puzzle: &Puzzle, options: &Options) -> Result<u64, Error> {
    let mut search = Search::new(puzzle.rules(), options);
    let ends = search.ends(puzzle.start(), puzzle.goal());
    match search.approach(puzzle, &ends)? {
        Approach::Trimmed(trimmed) => distance(&trimmed.puzzle, options),
        Approach::Tower(tower) => tower.distance(&mut search.budget),
        Approach::Near(moves) => Ok(moves.len() as u64),
        Approach::Meet => Ok(search.meet_with_foresight(&ends)?.length()),
    }
}

pub(crate) fn moves(puzzle: &Puzzle, options: &Options) -> Result<Vec<Move>, Error> {
    let mut search = Search::new(puzzle.rules(), options);
    let ends = search.ends(puzzle.start(), puzzle.goal());
    match search.approach(puzzle, &ends)? {
        Approach::Trimmed(trimmed) => {
            let moves = moves(&trimmed.puzzle, options)?;
            Ok(moves.into_iter().map(|step| trimmed.whole_move(step)).collect())
        }
        Approach::Tower(tower) => {
            let known = || formula::solve(puzzle).iter().flat_map(|(it, _)| it.moves()).collect();
            Ok(tower.shorter_moves(&mut search.budget)?.unwrap_or_else(known))
        }
        Approach::Near(moves) => Ok(moves),
        Approach::Meet => search.moves(&ends),
    }
}

/// How a puzzle is searched.
enum Approach {
    /// Without the pegs that are of no use.
    Trimmed(Box<Trimmed>),
    Tower(Tower),
    /// It has too many disks for a code, but these few moves solve it.
    Near(Vec<Move>),
    Meet,
}

/// Two positions with the same disks.
struct Ends {
    start: Position,
    goal: Position,
}

/// What a search from both ends has found of a shortest solution.
enum Meeting {
    /// A position on it, and its distance from each end.
    Middle {
        middle: Position,
        before: u64,
        after: u64,
    },
    Whole(Vec<Move>),
}

impl Meeting {
    fn length(&self) -> u64 {
        match self {
            Meeting::Middle { before, after, .. } => before + after,
            Meeting::Whole(moves) => moves.len() as u64,
        }
    }
}

struct Search<'a> {
    rules: &'a Rules,
    budget: Budget,
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, options: &Options) -> Search<'a> {
        Search { rules, budget: Budget::new(options) }
    }

    fn ends(&self, start: &Position, goal: &Position) -> Ends {
        let [start, goal] = formula::differing(self.rules, start, goal);
        Ends { start, goal }
    }

    /// An engine that was asked for by name does the search in its plain way.
    fn is_plain(&self) -> bool {
        self.budget.options.engine != Engine::Auto
    }

    fn approach(&self, puzzle: &Puzzle, ends: &Ends) -> Result<Approach, Error> {
        if let Some(trimmed) = Trimmed::of(puzzle) {
            return Ok(Approach::Trimmed(Box::new(trimmed)));
        }
        self.try_smallest_disks(ends)?;
        if !self.is_plain()
            && let Some(tower) = Tower::between(self.rules, &ends.start, &ends.goal)
        {
            return Ok(Approach::Tower(tower));
        }
        if Packing::new(self.rules, ends.start.disks()).is_ok() {
            return Ok(Approach::Meet);
        }
        let near = near::moves(puzzle, |fewer| moves(fewer, &self.budget.options))?;
        Ok(near.map_or(Approach::Meet, Approach::Near))
    }

    /// A solution stays one without its largest disks. So if the smallest few have none on their
    /// own, there is none, which a search of all the disks could take minutes to find.
    fn try_smallest_disks(&self, ends: &Ends) -> Result<(), Error> {
        let is_brief = |packing: Packing| packing.space() <= PLAIN_POSITIONS.into();
        let disks = ends.start.disks();
        if self.rules.joins_all_positions() || Packing::new(self.rules, disks).is_ok_and(is_brief) {
            return Ok(());
        }
        let mut trial = Search::new(self.rules, &Options::new().positions(TRIAL_POSITIONS));
        for few in (1..disks).take(TRIAL_DISKS) {
            let [start, goal] = [&ends.start, &ends.goal].map(|end| end.only(1..=few));
            match trial.meet(&Ends { start, goal }) {
                Ok(_) => {}
                Err(Error::NoSolution) => return Err(Error::NoSolution),
                Err(_) => break,
            }
        }
        Ok(())
    }

    fn moves(&mut self, ends: &Ends) -> Result<Vec<Move>, Error> {
        let meeting = self.meet_with_foresight(ends)?;
        let length = meeting.length();
        // The moves are held to the end, and are then copied twice on their way into a route.
        let listed = length.saturating_mul((size_of::<Move>() + 2 * size_of::<Piece>()) as u64);
        self.budget.begin(0);
        self.budget.allow(listed).map_err(|why| Error::SearchStopped { why, at_least: length })?;
        let mut moves = Vec::with_capacity(length as usize);
        self.join(ends, meeting, &mut moves).map_err(|error| at_least(error, length))?;
        Ok(moves)
    }

    /// Finds the moves by solving each half in turn, which needs no memory of how a position was
    /// reached. The halves are far smaller searches than the whole.
    fn join(&mut self, ends: &Ends, meeting: Meeting, moves: &mut Vec<Move>) -> Result<(), Error> {
        match meeting {
            Meeting::Whole(whole) => moves.extend(whole),
            Meeting::Middle { middle, before, after } => {
                for (start, goal, length) in
                    [(&ends.start, &middle, before), (&middle, &ends.goal, after)]
                {
                    if length <= 1 {
                        moves.extend(move_between(start, goal));
                    } else {
                        let half = self.ends(start, goal);
                        let meeting = self.meet(&half)?;
                        self.join(&half, meeting, moves)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Like [`meet`](Search::meet), but a search too large to be sure of is scouted first.
    fn meet_with_foresight(&mut self, ends: &Ends) -> Result<Meeting, Error> {
        let Options { memory, positions, engine, .. } = self.budget.options;
        let packing = Packing::new(self.rules, ends.start.disks()).ok();
        let sure = u128::from(memory.saturating_mul(2).min(positions));
        if packing.as_ref().is_some_and(|packing| packing.space() <= sure) {
            return self.meet(ends);
        }
        let (bound, expected) = self.scout(ends)?;
        let hopeless = packing.and_then(|packing| {
            let choice = EngineChoice::of(engine, &packing);
            let visits = expected.min(positions.into()).min(packing.space());
            (visits > choice.capacity(&packing, memory)).then_some(choice)
        });
        // Even then it gets a moment, in case its ends are close after all.
        self.budget.options.positions =
            hopeless.map_or(positions, |choice| positions.min(choice.moments_worth()));
        let outcome = self.meet(ends);
        self.budget.options.positions = positions;
        outcome.map_err(|error| match at_least(error, bound) {
            Error::SearchStopped { why, at_least }
                if hopeless.is_some() && why != Stop::Cancelled =>
            {
                Error::SearchStopped { why: Stop::Hopeless { bytes: memory }, at_least }
            }
            other => other,
        })
    }

    /// Solves for the largest disk alone, then the largest two, and so on while that is quick.
    ///
    /// A solution stays one without its smaller disks. So if the larger disks have none, there is
    /// none, and otherwise their distance bounds the whole one from below. Returns that bound,
    /// and a low guess at the positions that the whole search would visit.
    fn scout(&mut self, ends: &Ends) -> Result<(u64, u128), Error> {
        let disks = ends.start.disks();
        let positions = SCOUT_POSITIONS.min(self.budget.options.positions);
        let mut scout = Search::new(self.rules, &self.budget.options.clone().positions(positions));
        let (mut bound, mut expected) = (0, 0);
        let misplaced = misplaced(ends);
        for left_out in (0..disks).rev().take(u128::BITS as usize) {
            let larger = |position: &Position| position.only(left_out + 1..=disks);
            let unscouted = misplaced.iter().filter(|&&size| size <= left_out).count() as u64;
            match scout.meet(&self.ends(&larger(&ends.start), &larger(&ends.goal))) {
                Ok(meeting) => bound = bound.max(meeting.length() + unscouted),
                Err(Error::SearchStopped { why, at_least }) if why != Stop::Cancelled => {
                    bound = bound.max(at_least + unscouted);
                    // Each further disk at least triples a search, unless the ends are close.
                    let growth = (self.rules.pegs() as u128 / 2).max(3);
                    expected = growth
                        .saturating_pow(left_out)
                        .saturating_mul(scout.budget.progress.positions.into());
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok((bound, expected))
    }

    fn meet(&mut self, ends: &Ends) -> Result<Meeting, Error> {
        if ends.start == ends.goal {
            return Ok(Meeting::Whole(Vec::new()));
        }
        let packing = Packing::new(self.rules, ends.start.disks()).map_err(|most| {
            Error::SearchStopped { why: Stop::TooManyDisks { most }, at_least: 1 }
        })?;
        let codes = [&ends.start, &ends.goal].map(|end| packing.pack(end));
        match EngineChoice::of(self.budget.options.engine, &packing) {
            EngineChoice::Blocks => {
                self.run(&packing, codes.map(|end| BlockWave::new(&packing, end)))
            }
            EngineChoice::Narrow => self.meet_one_by_one::<u64>(&packing, ends, codes),
            EngineChoice::Wide => self.meet_one_by_one::<u128>(&packing, ends, codes),
        }
    }

    /// Two general waves, which give way to the guided search if that pays and they don't meet soon.
    fn meet_one_by_one<C: Code>(
        &mut self,
        packing: &Packing,
        ends: &Ends,
        codes: [u128; 2],
    ) -> Result<Meeting, Error> {
        let symmetry =
            Symmetry::of(packing, [&ends.start, &ends.goal]).filter(|_| !self.is_plain());
        let folding = symmetry.as_ref().filter(|it| it.most_alike() >= WORTH_FOLDING);
        let waves = [0, 1]
            .map(|side| GeneralWave::<C>::new(packing, codes[side], side == 1).folded_by(folding));
        // A wave finishes its layer, and with many pegs a layer dwarfs all before it.
        let brief = PLAIN_POSITIONS * 25 / (self.rules.pegs() as u64).pow(2);
        if self.is_plain() || !guided::pays(packing) || self.budget.options.positions <= brief {
            return self.run(packing, waves);
        }
        let positions = std::mem::replace(&mut self.budget.options.positions, brief);
        let outcome = self.run(packing, waves);
        self.budget.options.positions = positions;
        let Err(Error::SearchStopped { why: Stop::Positions { .. }, at_least: bound }) = outcome
        else {
            return outcome;
        };
        let path = guided::shortest_path::<C>(packing, codes, symmetry.as_ref(), &mut self.budget);
        let path: Vec<_> = path
            .map_err(|error| at_least(error, bound))?
            .into_iter()
            .map(|code| packing.unpack(code))
            .collect();
        Ok(Meeting::Whole(
            path.windows(2).filter_map(|step| move_between(&step[0], &step[1])).collect(),
        ))
    }

    /// Advances whichever wave is cheaper until they meet.
    fn run<W: Wave>(&mut self, packing: &Packing, mut waves: [W; 2]) -> Result<Meeting, Error> {
        let budget = &mut self.budget;
        budget.begin(2);
        let mut depths = [0u64; 2];
        loop {
            // Weighing in the depth keeps the middle away from the ends, so halving always gains.
            let cost = |side: usize| {
                (u128::from(waves[side].effort()) * u128::from(depths[side]), depths[side])
            };
            let side = usize::from(cost(1) < cost(0));
            budget.progress.memory = waves[1 - side].bytes();
            let stopped = |why| Error::SearchStopped { why, at_least: depths[0] + depths[1] + 1 };
            budget.allow_layer().map_err(stopped)?;
            match waves[side].advance(budget).map_err(stopped)? {
                0 => return Err(Error::NoSolution),
                found => budget.count_layer(found),
            }
            depths[side] += 1;
            if let Some(middle) = waves[side].meets(&waves[1 - side], budget) {
                let [before, after] = depths;
                return Ok(Meeting::Middle { middle: packing.unpack(middle), before, after });
            }
        }
    }
}

/// Raises a stopped search's bound to one that is known from elsewhere.
fn at_least(error: Error, bound: u64) -> Error {
    match error {
        Error::SearchStopped { why, at_least } => {
            Error::SearchStopped { why, at_least: at_least.max(bound) }
        }
        other => other,
    }
}

/// The sizes of the disks that do not lie as the goal has them, and so must move.
fn misplaced(ends: &Ends) -> Vec<u32> {
    let at_goal: foldhash::HashSet<_> = ends.goal.placed().collect();
    let astray = ends.start.placed().filter(|placed| !at_goal.contains(placed));
    astray.map(|(_, disk)| disk.size()).collect()
}

/// The move between two neighbouring positions; `None` if they are the same.
fn move_between(start: &Position, goal: &Position) -> Option<Move> {
    let taller = |one: &Position, other: &Position| {
        Peg::first(one.stacks().len()).find(|&peg| one.stack(peg).len() > other.stack(peg).len())
    };
    let (source, target) = (taller(start, goal)?, taller(goal, start)?);
    Some(Move::new(start.top(source)?.size(), source, target))
}
