//! Problems at a chosen distance on three classic pegs, at any size.
//!
//! When the largest disk that differs moves once, the smaller ones first gather on the third peg
//! and then scatter from it. A position's distance from a tower, in binary, says which disks are
//! out of place, so any two distances can be built. The caller checks that no route on which that
//! disk moves twice is shorter.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::random::Random;
use crate::model::{Peg, Position};

/// A start and a goal that a route of `distance` moves joins, which must be 1 to 2^disks − 1.
pub(super) fn pair(random: &mut Random, disks: u32, distance: &UBig) -> [Position; 2] {
    let mut differing = distance.bit_len();
    while differing < disks as usize && random.below(3) == 0 {
        differing += 1;
    }
    let settled: Vec<Peg> = (differing..disks as usize).map(|_| random.peg(3)).collect();
    let source = random.peg(3);
    let target = other_than(source, random.below(2));
    let both = distance - UBig::ONE;
    let most = ((UBig::ONE << (differing - 1)) - UBig::ONE).min(both.clone());
    let least = &both - &most;
    let gathering = random.up_to(&(most - &least)) + least;
    let scattering = both - &gathering;
    [(source, gathering), (target, scattering)].map(|(peg, moves)| {
        let mut word = settled.clone();
        word.push(peg);
        let tower = Peg::third(source, target);
        word.extend(scattered(differing - 1, tower, &moves, || random.below(2)));
        position(&word)
    })
}

/// Each disk's peg, largest disk first.
pub(super) type Word = Vec<Peg>;

pub(super) fn word(position: &Position) -> Word {
    position.pegs_by_disk().into_iter().rev().collect()
}

pub(super) fn position(word: &[Peg]) -> Position {
    Position::from_places(3, word.iter().rev().map(|&peg| (peg, None)))
}

/// The positions at one distance from a centre, among those that a route of that length reaches.
pub(super) struct Candidates {
    centre: Word,
    routes: Vec<Ending>,
    distance: UBig,
}

/// How a route ends: the largest disk that moves is in its place, and the smaller ones scatter.
struct Ending {
    smaller: usize,
    target: Peg,
    tower: Peg,
    moves: UBig,
    /// The other way to get that far: its moves, and where it leaves the tower.
    rival: Option<(UBig, Peg)>,
}

impl Candidates {
    pub fn around(centre: &Position, distance: &UBig) -> Candidates {
        let centre = word(centre);
        let (bits, mut routes) = (distance.bit_len().max(1), Vec::new());
        for (index, &source) in
            centre.iter().enumerate().take((centre.len() + 1).saturating_sub(bits))
        {
            let (rest, smaller) = (&centre[index + 1..], centre.len() - index - 1);
            for target in [0, 1].map(|side| other_than(source, side)) {
                let spare = Peg::third(source, target);
                let once = gathering(rest, spare, bits).map(|moves| (moves + 1u8, spare));
                let twice = (smaller < bits).then(|| gathering(rest, target, bits)).flatten();
                let twice = twice.map(|moves| (moves + (UBig::ONE << smaller) + 1u8, source));
                for (way, rival) in [(once.clone(), twice.clone()), (twice, once)] {
                    let Some((spent, tower)) = way else { continue };
                    let moves = (spent <= *distance).then(|| distance - spent);
                    let moves = moves.filter(|moves| moves.bit_len() <= smaller);
                    routes.extend(moves.map(|moves| Ending {
                        smaller,
                        target,
                        tower,
                        moves,
                        rival,
                    }));
                }
            }
        }
        Candidates { centre, routes, distance: distance.clone() }
    }

    /// All of them in the order of their words, unless that means trying more than `most`.
    pub fn listed(&self, most: usize) -> Option<Vec<Word>> {
        let ways = |route: &Ending| 2usize.saturating_pow(route.moves.count_ones() as u32);
        if self.routes.iter().map(ways).fold(0, usize::saturating_add) > most {
            return None;
        }
        let mut words = Vec::from_iter(self.distance.is_zero().then(|| self.centre.clone()));
        for route in &self.routes {
            words.extend((0..ways(route)).filter_map(|sides| {
                let mut bits = (0..).map(|bit| sides >> bit & 1);
                self.word(route, || bits.next().unwrap_or(0))
            }));
        }
        words.sort_unstable();
        words.dedup();
        Some(words)
    }

    /// Tries for a random one. There must be too many to list.
    pub fn any(&self, random: &mut Random) -> Option<Word> {
        self.word(&self.routes[random.below(self.routes.len())], || random.below(2))
    }

    /// Where the route ends, unless its rival gets there sooner.
    fn word(&self, route: &Ending, side: impl FnMut() -> usize) -> Option<Word> {
        let smaller = scattered(route.smaller, route.tower, &route.moves, side);
        let rival = route.rival.as_ref().and_then(|(spent, tower)| {
            Some(spent + gathering(&smaller, *tower, self.distance.bit_len())?)
        });
        let larger = &self.centre[..self.centre.len() - route.smaller - 1];
        let is_shortest = rival.is_none_or(|moves| moves >= self.distance);
        is_shortest.then(|| [larger, &[route.target], &smaller].concat())
    }
}

/// The distance of these disks from the tower on a peg, unless it has more than `bits` bits.
fn gathering(word: &[Peg], mut tower: Peg, bits: usize) -> Option<UBig> {
    let mut moves = UBig::ZERO;
    for (bit, &peg) in word.iter().rev().enumerate().rev() {
        if peg != tower {
            (bit < bits).then(|| moves.set_bit(bit))?;
            tower = Peg::third(peg, tower);
        }
    }
    Some(moves)
}

/// A word of so many disks at this distance from a tower. `side` chooses, with 0 or 1, between the
/// two pegs that each disk that is out of place may be on.
fn scattered(disks: usize, mut tower: Peg, moves: &UBig, mut side: impl FnMut() -> usize) -> Word {
    let place = |bit| {
        if !moves.bit(bit) {
            return tower;
        }
        let peg = other_than(tower, side());
        tower = Peg::third(peg, tower);
        peg
    };
    (0..disks).rev().map(place).collect()
}

fn other_than(peg: Peg, side: usize) -> Peg {
    Peg::at((peg.index() + 1 + side) % 3)
}
