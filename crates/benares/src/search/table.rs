//! Searches from one position that keep what they find: every distance to a goal, or the
//! positions at one distance.

use super::ball;
use super::blocks::BlockWave;
use super::budget::Budget;
use super::engine::EngineChoice;
use super::general::{GeneralWave, Visited};
use super::packing::Packing;
use super::wave::Wave;
use crate::error::{Error, Stop};
use crate::model::{Disk, Position, Rules};
use crate::options::Options;

/// A region in a space of up to this many codes gets a bit for each, rather than a hash set.
const DENSE_CODES: u128 = 1 << 28;
/// A search of this many positions is too short to be worth planning.
const BRIEF_POSITIONS: u64 = 1 << 17;

/// The distance from every position to a goal.
pub(crate) struct Table {
    packing: Packing,
    /// By code; `u32::MAX` where the goal is out of reach.
    distances: Vec<u32>,
}

impl Table {
    /// `None` if the options do not allow for visiting every position.
    pub fn towards(
        rules: &Rules,
        goal: &Position,
        options: &Options,
    ) -> Result<Option<Table>, Error> {
        let affordable = u128::from(options.positions.min(u32::MAX.into()));
        let packing = Packing::new(rules, goal.disks()).ok().filter(|it| it.space() <= affordable);
        let Some(packing) = packing else { return Ok(None) };
        if 4 * packing.space() > options.memory.into() {
            return Err(Error::SearchStopped {
                why: Stop::Memory { bytes: options.memory },
                at_least: 0,
            });
        }
        let mut distances = vec![u32::MAX; packing.space() as usize];
        each_layer(&packing, goal, true, u64::MAX, options, |depth, layer| {
            layer.for_each(|code| distances[code as usize] = depth as u32);
        })?;
        Ok(Some(Table { packing, distances }))
    }

    pub fn distance(&self, position: &Position) -> Option<u64> {
        Some(self.distances[self.packing.pack(position) as usize])
            .filter(|&it| it != u32::MAX)
            .map(u64::from)
    }
}

/// The positions at one distance from a centre.
pub(crate) struct Sphere {
    packing: Packing,
    /// In order.
    codes: Vec<u128>,
    /// The largest disks, which lie still, if there are too many for a code.
    still: Vec<Vec<Disk>>,
    /// The distance of the farthest position, if that is less than the radius.
    pub reach: Option<u64>,
    /// How many positions it took to find.
    pub cost: u64,
}

impl Sphere {
    /// The positions `radius` moves before the centre if `inwards`, and otherwise after it.
    pub fn around(
        rules: &Rules,
        centre: &Position,
        inwards: bool,
        radius: u64,
        options: &Options,
    ) -> Result<Sphere, Error> {
        let packing = match Packing::new(rules, centre.disks()) {
            Ok(packing) => packing,
            // No shortest solution moves the largest disks if they are in place at both ends.
            Err(most) if rules.moves_ignore_larger_disks() => {
                let sphere =
                    Sphere::around(rules, &centre.only(1..=most), inwards, radius, options)?;
                let mut still = centre.stacks().to_vec();
                still.iter_mut().for_each(|stack| stack.retain(|disk| disk.size() > most));
                return Ok(Sphere { still, reach: None, ..sphere });
            }
            Err(most) => {
                return Err(Error::ExplorationStopped {
                    why: Stop::TooManyDisks { most },
                    depth: 0,
                });
            }
        };
        let search = |options| Sphere::searched(&packing, centre, inwards, radius, options);
        let brief = options.clone().positions(options.positions.min(BRIEF_POSITIONS));
        match search(&brief) {
            Err(Error::ExplorationStopped { why: Stop::Positions { .. }, .. }) => {}
            sphere => return sphere,
        }
        // The search itself could take half a minute to find that it is too large, or in vain.
        let mut budget = Budget::new(options);
        let (positions, nearer) = (options.positions, radius - 1);
        let stopped = |why| Error::ExplorationStopped { why, depth: 0 };
        if EngineChoice::of(options.engine, &packing) == EngineChoice::Blocks {
            let wave = BlockWave::new(&packing, packing.pack(centre));
            let reach = grow(wave, radius, &mut budget, |_, _| {})?;
            if reach < radius {
                let cost = budget.progress.positions;
                return Ok(Sphere {
                    packing,
                    codes: Vec::new(),
                    still: Vec::new(),
                    reach: Some(reach),
                    cost,
                });
            }
        } else if packing.space() > positions.into()
            && ball::holds_more_than(&packing, centre, inwards, nearer, positions, &budget)
                .map_err(stopped)?
        {
            return Err(stopped(Stop::Positions { positions }));
        }
        search(options)
    }

    fn searched(
        packing: &Packing,
        centre: &Position,
        inwards: bool,
        radius: u64,
        options: &Options,
    ) -> Result<Sphere, Error> {
        let (mut codes, mut reach, mut cost) = (Vec::new(), None, 0);
        each_layer(packing, centre, inwards, radius, options, |depth, layer| {
            if depth == radius {
                codes.extend(layer);
                reach = None;
            } else {
                cost += layer.count() as u64;
                reach = Some(depth);
            }
        })?;
        codes.sort_unstable();
        Ok(Sphere {
            packing: packing.clone(),
            reach,
            cost: cost + codes.len() as u64,
            codes,
            still: Vec::new(),
        })
    }

    pub fn len(&self) -> usize {
        self.codes.len()
    }

    /// The position at this place in the order of their codes. Tasks depend on that order.
    pub fn get(&self, index: usize) -> Position {
        let moving = self.packing.unpack(self.codes[index]);
        if self.is_whole() {
            return moving;
        }
        let stacks = self.still.iter().zip(moving.stacks());
        Position::trusted(stacks.map(|(under, above)| [&under[..], above].concat()).collect())
    }

    /// Whether it has every position at the distance, and not only those of the smaller disks.
    pub fn is_whole(&self) -> bool {
        self.still.is_empty()
    }
}

/// The positions around a set of centres, which can be asked for by position.
pub(crate) struct Region {
    packing: Packing,
    codes: Visited<u128>,
}

impl Region {
    /// `None` if there are too many disks to search.
    pub fn empty(rules: &Rules, disks: u32) -> Option<Region> {
        let packing = Packing::new(rules, disks).ok()?;
        let dense = (packing.space() <= DENSE_CODES).then(|| Visited::dense(packing.space()));
        Some(Region { codes: dense.flatten().unwrap_or_else(Visited::sparse), packing })
    }

    /// Adds all that lies within `radius` moves of the centre.
    pub fn add(&mut self, centre: &Position, radius: u64, options: &Options) -> Result<(), Error> {
        each_layer(&self.packing, centre, false, radius, options, |_, layer| {
            layer.for_each(|code| _ = self.codes.insert(code));
        })
    }

    pub fn contains(&self, position: &Position) -> bool {
        self.codes.contains(self.packing.pack(position))
    }
}

/// Shows `visit` each layer around the centre with its depth, up to `radius` or the last.
fn each_layer(
    packing: &Packing,
    centre: &Position,
    backwards: bool,
    radius: u64,
    options: &Options,
    mut visit: impl FnMut(u64, &mut dyn Iterator<Item = u128>),
) -> Result<(), Error> {
    let (centre, budget) = (packing.pack(centre), &mut Budget::new(options));
    let reach = if u64::try_from(packing.space()).is_ok() {
        let wave = GeneralWave::<u64>::new(packing, centre, backwards);
        grow(wave, radius, budget, |depth, wave| visit(depth, &mut wave.layer()))
    } else {
        let wave = GeneralWave::<u128>::new(packing, centre, backwards);
        grow(wave, radius, budget, |depth, wave| visit(depth, &mut wave.layer()))
    };
    reach.map(drop)
}

/// Shows `visit` the wave at each depth up to `radius`, and returns the last depth that it had.
fn grow<W: Wave>(
    mut wave: W,
    radius: u64,
    budget: &mut Budget,
    mut visit: impl FnMut(u64, &W),
) -> Result<u64, Error> {
    budget.begin(1);
    loop {
        let depth = budget.progress.depth;
        visit(depth, &wave);
        if depth == radius {
            return Ok(depth);
        }
        budget.is_layer_limited = depth + 1 < radius;
        match budget.allow_layer().and_then(|()| wave.advance(budget)) {
            Ok(0) => return Ok(depth),
            Ok(found) => budget.count_layer(found),
            Err(why) => return Err(budget.exploration_stopped(why)),
        }
    }
}
