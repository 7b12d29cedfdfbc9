//! Holds a search to its budget and keeps its observer informed.

use super::workers::Workers;
use crate::error::{Error, Stop};
use crate::options::{Options, Progress};

pub(super) struct Budget {
    pub options: Options,
    pub workers: Workers,
    /// The depth and the positions so far, and the memory held outside the advancing wave.
    pub progress: Progress,
    /// Whether this layer is of no use if it passes the limit on positions, and so need not be
    /// finished. With many pegs, one layer dwarfs all before it.
    pub is_layer_limited: bool,
    /// The positions of the earlier searches for the same answer, which only the observer counts.
    earlier: u64,
}

impl Budget {
    pub fn new(options: &Options) -> Budget {
        let workers = Workers::new(options.threads);
        Budget {
            options: options.clone(),
            workers,
            progress: Progress::default(),
            is_layer_limited: false,
            earlier: 0,
        }
    }

    /// Starts a search that knows this many positions from the outset.
    pub fn begin(&mut self, positions: u64) {
        self.earlier += self.progress.positions;
        self.progress = Progress { positions, ..Progress::default() };
    }

    /// The most bytes that the advancing wave may hold.
    pub fn room(&self) -> u64 {
        // An eighth is left for the gaps in the allocator's heaps.
        (self.options.memory - self.options.memory / 8).saturating_sub(self.progress.memory)
    }

    pub fn out_of_memory(&self) -> Stop {
        Stop::Memory { bytes: self.options.memory }
    }

    /// Fails unless the advancing wave may hold this many bytes.
    pub fn allow(&self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.room() { Err(self.out_of_memory()) } else { Ok(()) }
    }

    /// Tells the observer that the advancing wave holds this many bytes.
    pub fn report(&self, bytes: u64) -> Result<(), Stop> {
        let Progress { depth, positions, memory } = self.progress;
        let progress =
            Progress { depth, positions: self.earlier + positions, memory: memory + bytes };
        match &self.options.observer {
            Some(observer) if observer(&progress).is_break() => Err(Stop::Cancelled),
            _ => Ok(()),
        }
    }

    /// Fails once the search has visited its share of positions.
    pub fn allow_layer(&self) -> Result<(), Stop> {
        self.allow_positions(0)
    }

    /// Fails if the layer so far, which has `found` positions, is already of no use.
    pub fn allow_part_of_layer(&self, found: u64) -> Result<(), Stop> {
        if self.is_layer_limited { self.allow_positions(found) } else { Ok(()) }
    }

    fn allow_positions(&self, more: u64) -> Result<(), Stop> {
        let positions = self.options.positions;
        if self.progress.positions + more > positions {
            Err(Stop::Positions { positions })
        } else {
            Ok(())
        }
    }

    pub fn exploration_stopped(&self, why: Stop) -> Error {
        Error::ExplorationStopped { why, depth: self.progress.depth }
    }

    pub fn count_layer(&mut self, positions: u64) {
        self.progress.depth += 1;
        self.progress.positions += positions;
    }
}
