//! The engine for any rules: it keeps a list of the newest layer and a set of all that it has seen.

mod visited;

use std::io;

pub(super) use self::visited::Visited;
use super::budget::Budget;
use super::checkpoint::{WordReader, WordWriter};
use super::neighbours::Neighbours;
use super::packing::{Code, Packing};
use super::symmetry::Symmetry;
use super::wave::Wave;
use crate::error::{CheckpointError, Error, Stop};

/// The positions that one thread expands at a time.
const TASK: usize = 2048;
/// The most tasks between two looks at the budget and the observer.
const BATCH: usize = 256;
/// A wave that has visited this many positions is worth a table of moves.
const WORTH_A_MOVE_TABLE: u64 = 1 << 16;

pub(super) struct GeneralWave<C> {
    neighbours: Neighbours<C>,
    packing: Packing,
    symmetry: Option<Symmetry>,
    seen: Visited<C>,
    visited: u64,
    /// The newest layer in pieces, so that it never has to be copied to grow.
    layer: Vec<Vec<C>>,
}

impl<C: Code> GeneralWave<C> {
    pub fn new(packing: &Packing, start: u128, backwards: bool) -> GeneralWave<C> {
        let seen = Visited::sparse();
        seen.insert(C::narrow(start));
        let neighbours = Neighbours::new(packing, backwards);
        let layer = vec![vec![C::narrow(start)]];
        GeneralWave {
            neighbours,
            packing: packing.clone(),
            symmetry: None,
            seen,
            visited: 1,
            layer,
        }
    }

    /// Keeps only one of the positions that are alike. The start must be alike to no other.
    pub fn folded_by(self, symmetry: Option<&Symmetry>) -> GeneralWave<C> {
        GeneralWave { symmetry: symmetry.cloned(), ..self }
    }

    /// The positions of the newest layer, in no order.
    pub fn layer(&self) -> impl Iterator<Item = u128> {
        self.layer.iter().flatten().map(|&code| code.into())
    }

    /// Makes sure that `incoming` more codes fit, while `listed` are held in layers.
    fn make_room(&mut self, budget: &Budget, listed: u64, incoming: u64) -> Result<(), Stop> {
        let lists = (listed + incoming) * size_of::<C>() as u64;
        let grown = self.seen.bytes_for(self.visited + incoming);
        let dense = Visited::<C>::dense_bytes(self.packing.space());
        // Bits are much faster, and worth some extra memory. Waiting for the hash set to outgrow
        // them would also leave no room for the change-over, when both are held.
        if !self.seen.is_dense()
            && dense / 16 <= grown
            && budget.allow(dense.saturating_add(lists + self.seen.bytes_for(self.visited))).is_ok()
            && let Some(bits) = Visited::dense(self.packing.space())
        {
            self.seen.copy_into(&bits);
            self.seen = bits;
            return Ok(());
        }
        budget.allow(grown + lists)
    }

    fn expand(&self, codes: &[C]) -> Vec<C> {
        // The neighbours are written in place, since copying so few costs as much as finding them.
        let (mut reached, mut count) = (Vec::new(), 0);
        let room = self.neighbours.most_moves() + 1;
        for &code in codes {
            if reached.len() < count + room {
                reached.resize(count + room + codes.len(), C::zero());
            }
            count += self.neighbours.of(code, &mut reached[count..]).len();
        }
        reached.truncate(count);
        if let Some(symmetry) = &self.symmetry {
            reached.iter_mut().for_each(|code| *code = symmetry.canonical(*code));
        }
        let new = self.seen.add_all(&mut reached);
        reached[..new].to_vec()
    }
}

impl<C: Code> Wave for GeneralWave<C> {
    fn advance(&mut self, budget: &Budget) -> Result<u64, Stop> {
        if self.visited >= WORTH_A_MOVE_TABLE {
            self.neighbours.tabulate();
        }
        let width = self.effort();
        let layer = std::mem::take(&mut self.layer);
        let most_moves = self.neighbours.most_moves().max(1);
        // A batch must fit even if all that it finds is new, so it is a small share of the budget.
        let affordable = budget.room() / (256 * size_of::<C>() * most_moves * TASK) as u64;
        let batch_size = affordable.clamp(1, BATCH as u64) as usize;
        let tasks: Vec<&[C]> = layer.iter().flat_map(|piece| piece.chunks(TASK)).collect();
        let (mut next, mut found): (Vec<Vec<C>>, u64) = (Vec::new(), 0);
        for batch in tasks.chunks(batch_size) {
            let positions: usize = batch.iter().map(|task| task.len()).sum();
            self.make_room(budget, width + found, (positions * most_moves) as u64)?;
            for piece in
                budget.workers.map(batch.to_vec(), positions > 2 * TASK, |task| self.expand(task))
            {
                found += piece.len() as u64;
                self.visited += piece.len() as u64;
                match next.last_mut() {
                    Some(last) if last.len() + piece.len() <= TASK => {
                        last.reserve_exact(piece.len());
                        last.extend(piece);
                    }
                    _ => next.push(piece),
                }
            }
            budget.report(self.bytes() + (width + found) * size_of::<C>() as u64)?;
            budget.allow_part_of_layer(found)?;
        }
        self.layer = if found > 0 { next } else { layer };
        Ok(found)
    }

    fn bytes(&self) -> u64 {
        self.seen.bytes_for(self.visited) + self.effort() * size_of::<C>() as u64
    }

    fn effort(&self) -> u64 {
        self.layer.iter().map(|piece| piece.len() as u64).sum()
    }

    fn meets(&self, other: &Self, budget: &Budget) -> Option<u128> {
        let least =
            |piece: &Vec<C>| piece.iter().copied().filter(|&code| other.seen.contains(code)).min();
        let found = budget.workers.map(self.layer.iter().collect(), self.layer.len() > 4, least);
        found.into_iter().flatten().min().map(Into::into)
    }

    fn farthest(&self) -> Vec<u128> {
        self.layer().collect()
    }

    fn save(&self, out: &mut WordWriter) -> io::Result<()> {
        out.write(&[self.effort()])?;
        self.layer.iter().flatten().try_for_each(|&code| out.write(&halves(code.into())))?;
        self.seen.try_for_each_word(|index, bits| {
            out.write(&[bits])?;
            out.write(&halves(index))
        })?;
        out.write(&[0])
    }

    fn load(&mut self, input: &mut WordReader, budget: &Budget) -> Result<(), Error> {
        let space = self.packing.space();
        let checked =
            |code: u128| (code < space).then(|| C::narrow(code)).ok_or(CheckpointError::Damaged);
        let stopped = |why| budget.exploration_stopped(why);
        (self.seen, self.visited, self.layer) = (Visited::sparse(), 0, Vec::new());
        let [width] = input.take()?;
        for first in (0..width).step_by(TASK) {
            budget.allow(first * size_of::<C>() as u64).map_err(stopped)?;
            let piece = (first..width).take(TASK).map(|_| checked(joined(input.take()?)));
            self.layer.push(piece.collect::<Result<_, _>>()?);
        }
        while let [bits @ 1..=u64::MAX] = input.take()? {
            let base = joined(input.take()?).saturating_mul(64);
            self.make_room(budget, width, 64).map_err(stopped)?;
            for bit in (0..64).filter(|bit| bits >> bit & 1 == 1) {
                self.visited += u64::from(self.seen.insert(checked(base | bit)?));
            }
        }
        Ok(())
    }
}

fn halves(code: u128) -> [u64; 2] {
    [code as u64, (code >> 64) as u64]
}

fn joined([low, high]: [u64; 2]) -> u128 {
    u128::from(low) | u128::from(high) << 64
}
