//! A lower bound on how many positions lie near a centre, found without visiting them.
//!
//! The positions that differ only in their smallest few disks make a *block*. The search here goes
//! from block to block by moves of the larger disks, and before each it clears the two pegs of small
//! disks in the fewest moves. A [`Survey`] of the small disks alone then says how much of the block
//! lies within the moves that are left. Every way that it takes is legal, so it never counts too many.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use foldhash::HashMap;

use super::budget::Budget;
use super::packing::{MoveGenerator, Packing};
use crate::error::Stop;
use crate::model::{Color, Disk, Peg, Position, Rules};

/// The most codes of a block. Larger blocks are fewer, but each takes longer to survey.
const BLOCK_CODES: u128 = 2500;
/// It gives up after this many blocks, which take about a second.
const MOST_BLOCKS: u64 = 1 << 21;
const BYTES_PER_BLOCK: u64 = 128;

/// Whether it is sure that more than `count` positions lie within `radius` moves after the centre,
/// or before it if `backwards`.
pub(super) fn holds_more_than(
    packing: &Packing,
    centre: &Position,
    backwards: bool,
    radius: u64,
    count: u64,
    budget: &Budget,
) -> Result<bool, Stop> {
    let disks = packing.disks();
    let fits = |&small: &u32| packing.weight(small) <= BLOCK_CODES;
    let Some(small_disks) = (1..disks).take_while(fits).last() else { return Ok(false) };
    let (small, large) = (packing.of_fewer(small_disks), packing.of_fewer(disks - small_disks));
    let large_moves = MoveGenerator::<u128>::new(&large, backwards);
    let first = large.pack(&centre.only(small_disks + 1..=disks));
    let entry = small.pack(&centre.only(1..=small_disks)) as u16;
    let mut surveys = Surveys { small, large, backwards, made: HashMap::default() };

    // For each block, the most of its positions that any one way into it has counted.
    let mut counted = HashMap::from_iter([(first, surveys.of(first, entry).within(radius))]);
    let mut total = u64::from(counted[&first]);
    let mut expanded = foldhash::HashSet::default();
    let mut ways_in = BinaryHeap::from([Reverse((0, first, entry))]);
    let most_blocks = MOST_BLOCKS.min(budget.room() / BYTES_PER_BLOCK) as usize;
    while let Some(Reverse((distance, block, entry))) = ways_in.pop() {
        if total > count || counted.len() > most_blocks {
            break;
        }
        if !expanded.insert(block) {
            continue;
        }
        if expanded.len() % 4096 == 0 {
            budget.report(counted.len() as u64 * BYTES_PER_BLOCK)?;
        }
        let here = surveys.of(block, entry);
        large_moves.moves(block, |next, pegs| {
            let Some((moves, entry)) = here.clearing(pegs) else { return };
            let distance = distance + u64::from(moves) + 1;
            let Some(left) = radius.checked_sub(distance).filter(|&left| left > 0) else { return };
            let (now, before) =
                (surveys.of(next, entry).within(left), counted.entry(next).or_insert(0));
            if now >= *before {
                total += u64::from(now - std::mem::replace(before, now));
                ways_in.push(Reverse((distance, next, entry)));
            }
        });
    }
    Ok(total > count)
}

/// The surveys that have been needed so far.
struct Surveys {
    small: Packing,
    large: Packing,
    backwards: bool,
    /// By the colours under the small disks, and their code.
    made: HashMap<(Vec<Option<Color>>, u16), Rc<Survey>>,
}

impl Surveys {
    fn of(&mut self, block: u128, entry: u16) -> Rc<Survey> {
        let Surveys { small, large, backwards, made } = self;
        let rules = small.rules();
        let mut colors = Vec::new();
        if !rules.moves_ignore_larger_disks() {
            let under = large.unpack(block);
            let color = |peg| under.top(peg).map_or(rules.peg_color(peg), Disk::color);
            colors.extend(Peg::first(rules.pegs()).map(color));
        }
        let survey = made.entry((colors, entry)).or_insert_with_key(|(colors, _)| {
            let rules = Rules::new(*rules.graph(), rules.disk_rule(), colors);
            Rc::new(Survey::from(&small.under(rules), entry, *backwards))
        });
        Rc::clone(survey)
    }
}

/// A whole search of the small disks from one of their positions.
struct Survey {
    pegs: usize,
    /// How many positions lie within each number of moves.
    within: Vec<u16>,
    /// For each two pegs, the nearest position with no small disk on either: its distance and code.
    clearings: Vec<Option<(u16, u16)>>,
}

impl Survey {
    fn from(packing: &Packing, start: u16, backwards: bool) -> Survey {
        let (moves, pegs) = (MoveGenerator::<u64>::new(packing, backwards), packing.rules().pegs());
        let mut survey = Survey { pegs, within: Vec::new(), clearings: vec![None; pegs * pegs] };
        let mut is_seen = vec![false; packing.space() as usize];
        is_seen[usize::from(start)] = true;
        let (mut found, mut done) = (vec![start], 0);
        // For each peg, the set of those that it has been clear together with.
        let mut cleared = vec![0u32; pegs];
        while done < found.len() {
            let (distance, layer) = (survey.within.len() as u16, done..found.len());
            done = layer.end;
            survey.within.push(done as u16);
            for index in layer {
                let code = found[index];
                let free = !moves.moves(code.into(), |next, _| {
                    if !std::mem::replace(&mut is_seen[next as usize], true) {
                        found.push(next as u16);
                    }
                });
                for one in (0..pegs).filter(|one| free >> one & 1 == 1) {
                    let new = free & !cleared[one];
                    cleared[one] |= new;
                    for other in (0..pegs).take_while(|_| new != 0).filter(|it| new >> it & 1 == 1)
                    {
                        survey.clearings[one * pegs + other] = Some((distance, code));
                    }
                }
            }
        }
        survey
    }

    fn within(&self, moves: u64) -> u16 {
        self.within[moves.min(self.within.len() as u64 - 1) as usize]
    }

    fn clearing(&self, [one, other]: [usize; 2]) -> Option<(u16, u16)> {
        self.clearings[one * self.pegs + other]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::table::Sphere;
    use crate::tasks::Recipe;
    use crate::{Options, Pegs, Puzzle, Variant::*};

    #[test]
    fn it_counts_no_more_than_a_search_finds_and_a_fair_share_of_that() {
        let (options, on) = (Options::new(), |pegs| Puzzle::builder().pegs(Pegs::letters(pegs)));
        for (puzzle, radius) in [
            (on(4).disks(9), 24),
            (on(5).disks(7), 14),
            (on(9).disks(5), 6),
            (on(3).disks(10).variant(Cyclic), 3000),
            (on(4).disks(8).variant(Cyclic), 70),
            (on(4).disks(8).variant(Star), 70),
            (on(3).disks(5).variant(Bicolor), 60),
            (on(3).disks(8).variant(Magnetic), 900),
            (on(4).disks(6).variant(Magnetic).peg_colors("RNNB"), 25),
        ] {
            let puzzle = puzzle.build().unwrap();
            let packing = Packing::new(puzzle.rules(), puzzle.disks()).unwrap();
            let tasks = puzzle.tasks(4, &Recipe::new().keep_start()).unwrap();
            for (task, backwards) in tasks.iter().zip([false, true, false, true]) {
                let (centre, budget) = (task.puzzle().goal(), Budget::new(&options));
                let all = Sphere::around(puzzle.rules(), centre, backwards, radius, &options);
                let all = all.unwrap().cost;
                let exceeds =
                    |count| holds_more_than(&packing, centre, backwards, radius, count, &budget);
                assert_eq!(
                    [all, all / 8].map(exceeds),
                    [Ok(false), Ok(true)],
                    "{:?}",
                    puzzle.spec()
                );
            }
        }
    }
}
