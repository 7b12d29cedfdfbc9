//! Exact answers by breadth-first search, for the puzzles that have no formula.
//!
//! A `Packing` turns a position into one integer, its code. A `Wave` is a breadth-first search
//! over codes, which grows a layer at a time; `general` and `blocks` are the two engines that
//! implement it, and `EngineChoice` picks one. `bidirectional` grows a wave from each end until
//! they meet, which gives a distance and a position half way. An [`Explorer`] runs one wave to its
//! end, and `table` keeps what a wave finds, unless `ball` shows that to be too much. Every search
//! answers to a `Budget`, which holds the limits, the threads and the observer.
//!
//! Two searches for five pegs and more do far less work than a wave, and `bidirectional` hands over
//! to them: `towers` for whole towers, and `guided`, with pattern tables, for other distant ends.

mod ball;
mod bidirectional;
mod blocks;
mod budget;
mod checkpoint;
mod cluster;
mod engine;
mod explore;
mod general;
mod guided;
mod near;
mod neighbours;
mod packing;
mod symmetry;
pub(crate) mod table;
mod towers;
mod wave;
mod workers;

pub(crate) use bidirectional::{distance, moves};
pub use cluster::Cluster;
pub(crate) use engine::check_engine;
pub use explore::{Exploration, Explorer};
