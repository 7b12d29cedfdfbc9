//! A position as one integer, and its moves as arithmetic on that integer.
//!
//! Each size of disk is a digit, the smallest lowest:
//! - a plain disk's digit is its peg;
//! - so is a magnetic disk's, and since a stack shows one colour, the faces are one bit for each
//!   peg below the digits, set where the stack is blue;
//! - a bicolor digit is `red * (pegs + 1) + blue`, where `blue == pegs` means under the red disk,
//!   and `blue == red` on top of it.
//!
//! These codes must not change: checkpoints store them, and seeded tasks depend on their order.

use std::hash::Hash;

use num_traits::{AsPrimitive, PrimInt};

use crate::model::{Color, Disk, DiskRule, Peg, PegGraph, Position, Rules};

/// `u64` where it is wide enough, since it is faster and smaller, and otherwise `u128`.
pub(super) trait Code:
    PrimInt + Hash + Send + Sync + From<u32> + Into<u128> + AsPrimitive<usize> + 'static
{
    fn narrow(wide: u128) -> Self;

    fn small(value: usize) -> Self {
        <Self as From<u32>>::from(value as u32)
    }
}

impl Code for u64 {
    fn narrow(wide: u128) -> u64 {
        wide as u64
    }
}

impl Code for u128 {
    fn narrow(wide: u128) -> u128 {
        wide
    }
}

#[derive(Clone)]
pub(super) struct Packing {
    rules: Rules,
    disks: u32,
    radix: u32,
    face_bits: usize,
}

impl Packing {
    /// Fails with the most disks that do fit in 128 bits.
    pub fn new(rules: &Rules, disks: u32) -> Result<Packing, u32> {
        let pegs = rules.pegs();
        let radix = rules.placements_per_size(pegs);
        let face_bits = if rules.flips_disks() { pegs } else { 0 };
        let most = (u128::MAX >> face_bits).ilog(radix as u128);
        if disks > most {
            return Err(most);
        }
        Ok(Packing { rules: rules.clone(), disks, radix: radix as u32, face_bits })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn disks(&self) -> u32 {
        self.disks
    }

    /// Every code is below this.
    pub fn space(&self) -> u128 {
        self.weight(self.disks)
    }

    /// The packing of only so many of the smallest disks.
    pub fn of_fewer(&self, disks: u32) -> Packing {
        Packing { disks: disks.min(self.disks), ..self.clone() }
    }

    /// The same codes, under rules that differ only in the pegs' colours.
    pub fn under(&self, rules: Rules) -> Packing {
        Packing { rules, ..self.clone() }
    }

    /// The number of values that a digit has.
    pub fn radix(&self) -> u32 {
        self.radix
    }

    /// The number of bits below the digits.
    pub fn face_bits(&self) -> usize {
        self.face_bits
    }

    /// What a 1 in this digit adds to a code.
    pub fn weight(&self, digit: u32) -> u128 {
        u128::from(self.radix).pow(digit) << self.face_bits
    }

    pub fn pack(&self, position: &Position) -> u128 {
        let pegs = self.rules.pegs();
        let mut code = 0;
        for (peg, stack) in position.stacks().iter().enumerate() {
            for (height, disk) in stack.iter().enumerate() {
                let under_twin =
                    stack.get(height + 1).is_some_and(|next| next.size() == disk.size());
                let digit = match (self.rules.disks_per_size(), disk.color()) {
                    (2, Some(Color::Red)) => peg * (pegs + 1),
                    (2, _) if under_twin => pegs,
                    _ => peg,
                };
                code += digit as u128 * self.weight(disk.size() - 1);
            }
            if self.face_bits > 0
                && stack.first().and_then(|disk| disk.color()) == Some(Color::Blue)
            {
                code += 1 << peg;
            }
        }
        code
    }

    pub fn unpack(&self, code: u128) -> Position {
        let pegs = self.rules.pegs();
        let mut stacks = vec![Vec::new(); pegs];
        for size in (1..=self.disks).rev() {
            let digit = (code / self.weight(size - 1) % u128::from(self.radix)) as usize;
            let mut put = |peg: usize, color| stacks[peg].push(Disk::new(size, color));
            match (self.rules.disk_rule(), digit / (pegs + 1), digit % (pegs + 1)) {
                (DiskRule::Plain, ..) => put(digit, None),
                (DiskRule::Magnetic, ..) if code >> digit & 1 == 1 => put(digit, Some(Color::Blue)),
                (DiskRule::Magnetic, ..) => put(digit, Some(Color::Red)),
                (DiskRule::Bicolor, red, blue) if blue == pegs => {
                    put(red, Some(Color::Blue));
                    put(red, Some(Color::Red));
                }
                (DiskRule::Bicolor, red, blue) => {
                    put(red, Some(Color::Red));
                    put(blue, Some(Color::Blue));
                }
            }
        }
        Position::trusted(stacks)
    }
}

/// The moves between codes. Every disk rule lets a move be taken back, so a position's true
/// predecessors are its successors with the allowed moves reversed.
pub(super) struct MoveGenerator<C> {
    graph: PegGraph,
    disk_rule: DiskRule,
    radix: C,
    weights: Vec<C>,
    /// The pegs that are red, and those that are blue.
    colored: [u32; 2],
}

impl<C: Code> MoveGenerator<C> {
    pub fn new(packing: &Packing, backwards: bool) -> MoveGenerator<C> {
        let rules = packing.rules();
        let pegs_of = |color| {
            Peg::first(rules.pegs())
                .filter(|&peg| rules.peg_color(peg) == Some(color))
                .map(Peg::bit)
                .sum()
        };
        MoveGenerator {
            graph: if backwards { rules.graph().reversed() } else { *rules.graph() },
            disk_rule: rules.disk_rule(),
            radix: C::small(packing.radix as usize),
            weights: (0..packing.disks).map(|digit| C::narrow(packing.weight(digit))).collect(),
            colored: [Color::Red, Color::Blue].map(pegs_of),
        }
    }

    /// No position has more moves than this.
    pub fn most_moves(&self) -> usize {
        let pegs = self.graph.pegs();
        Peg::first(pegs).map(|peg| self.graph.targets(peg).count_ones() as usize).sum()
    }

    /// Visits the code after each move, with the move's two pegs. Returns the set of pegs that hold
    /// disks, or enough of it that [`blocks_all`](MoveGenerator::blocks_all) holds.
    #[inline]
    pub fn moves(&self, code: C, visit: impl FnMut(C, [usize; 2])) -> u32 {
        match self.disk_rule {
            DiskRule::Plain => self.plain(code, visit),
            DiskRule::Magnetic => self.magnetic(code, visit),
            DiskRule::Bicolor => self.bicolor(code, visit),
        }
    }

    /// Each digit with its weight, smallest disk first.
    #[inline]
    fn digits(&self, mut rest: C) -> impl Iterator<Item = (usize, C)> {
        self.weights.iter().map(move |&weight| {
            let digit = rest % self.radix;
            rest = rest / self.radix;
            (digit.as_(), weight)
        })
    }

    /// The pegs that a disk on `source` may go to, given those that hold smaller disks.
    #[inline]
    fn targets(&self, source: usize, taken: u32) -> impl Iterator<Item = usize> {
        let buried = taken >> source & 1 == 1;
        let mut targets = if buried { 0 } else { self.graph.targets(Peg::at(source)) & !taken };
        std::iter::from_fn(move || {
            let target = (targets != 0).then(|| targets.trailing_zeros() as usize)?;
            targets &= targets - 1;
            Some(target)
        })
    }

    /// A larger disk needs two pegs free of smaller ones.
    #[inline]
    pub fn blocks_all(&self, taken: u32) -> bool {
        let free = !taken & ((1 << self.graph.pegs()) - 1);
        free & free.wrapping_sub(1) == 0
    }

    #[inline]
    fn plain(&self, code: C, mut visit: impl FnMut(C, [usize; 2])) -> u32 {
        let mut taken = 0;
        for (peg, weight) in self.digits(code) {
            for target in self.targets(peg, taken) {
                visit(replaced(code, weight, peg, target), [peg, target]);
            }
            taken |= 1 << peg;
            if self.blocks_all(taken) {
                break;
            }
        }
        taken
    }

    fn magnetic(&self, code: C, mut visit: impl FnMut(C, [usize; 2])) -> u32 {
        let pegs = self.graph.pegs();
        let blue = (AsPrimitive::<usize>::as_(code) & ((1 << pegs) - 1)) as u32;
        let (mut occupied, mut stacked) = (0, 0);
        for (peg, _) in self.digits(code >> pegs) {
            stacked |= occupied & 1 << peg;
            occupied |= 1 << peg;
        }
        let mut taken = 0;
        for (peg, weight) in self.digits(code >> pegs) {
            let lands_blue = blue >> peg & 1 == 0;
            let repelling = match lands_blue {
                true => occupied & !blue | self.colored[0],
                false => blue | self.colored[1],
            };
            let left_behind = if stacked >> peg & 1 == 1 { blue } else { blue & !(1 << peg) };
            for target in self.targets(peg, taken).filter(|target| repelling >> target & 1 == 0) {
                let faces = left_behind | u32::from(lands_blue) << target;
                let moved = replaced(code, weight, peg, target);
                visit(moved ^ C::small((blue ^ faces) as usize), [peg, target]);
            }
            taken |= 1 << peg;
            if self.blocks_all(taken) {
                break;
            }
        }
        taken
    }

    fn bicolor(&self, code: C, mut visit: impl FnMut(C, [usize; 2])) -> u32 {
        let under = self.graph.pegs();
        let mut taken = 0;
        for (digit, weight) in self.digits(code) {
            let (red, written_blue) = (digit / (under + 1), digit % (under + 1));
            let blue = if written_blue == under { red } else { written_blue };
            let mut go = |red, blue, pegs| {
                visit(replaced(code, weight, digit, red * (under + 1) + blue), pegs)
            };
            if written_blue != red {
                for target in self.targets(red, taken) {
                    go(target, if target == blue { under } else { blue }, [red, target]);
                }
            }
            if written_blue != under {
                self.targets(blue, taken).for_each(|target| go(red, target, [blue, target]));
            }
            taken |= 1 << red | 1 << blue;
            if self.blocks_all(taken) {
                break;
            }
        }
        taken
    }
}

#[inline]
fn replaced<C: Code>(code: C, weight: C, old: usize, new: usize) -> C {
    code - weight * C::small(old) + weight * C::small(new)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::Puzzle;
    use crate::search::neighbours::Neighbours;

    /// Walks the stacks' own graph from `start`, and compares every edge with the packed forms.
    fn compare<C: Code>(puzzle: &Puzzle) {
        let (rules, start) = (puzzle.rules(), puzzle.start());
        let packing = Packing::new(rules, puzzle.disks()).unwrap();
        let both = |backwards| {
            let mut tabled = Neighbours::<C>::new(&packing, backwards);
            tabled.tabulate();
            [Neighbours::new(&packing, backwards), tabled]
        };
        let directions = [false, true].map(both);
        let neighbours = |backwards: bool, code| {
            let [worked_out, looked_up] = directions[usize::from(backwards)].each_ref().map(|it| {
                it.of(C::narrow(code), &mut it.buffer())
                    .iter()
                    .map(|&next| next.into())
                    .collect::<Vec<u128>>()
            });
            assert_eq!(worked_out, looked_up);
            let found = BTreeSet::from_iter(worked_out);
            assert_eq!(found.len(), looked_up.len());
            found
        };
        let mut successors = BTreeMap::new();
        let mut unvisited = vec![start.clone()];
        while let Some(position) = unvisited.pop() {
            let code = packing.pack(&position);
            assert!(code < packing.space());
            assert_eq!(packing.unpack(code), position);
            successors.entry(code).or_insert_with(|| {
                let play = |step| {
                    let mut next = position.clone();
                    rules.apply(&mut next, step).unwrap();
                    unvisited.push(next.clone());
                    packing.pack(&next)
                };
                rules.legal_moves(&position).into_iter().map(play).collect::<BTreeSet<_>>()
            });
        }
        for (&code, expected) in &successors {
            assert_eq!(&neighbours(false, code), expected);
            assert!(expected.iter().all(|&next| neighbours(true, next).contains(&code)));
            assert!(
                neighbours(true, code).iter().all(|&back| neighbours(false, back).contains(&code))
            );
        }
    }

    #[test]
    fn disks_in_several_chunks_have_the_moves_of_the_stacks() {
        let on = |pegs| Puzzle::builder().pegs(crate::Pegs::lettered(pegs).unwrap());
        compare::<u64>(&on(3).disks(8).variant(crate::Variant::Cyclic).build().unwrap());
        compare::<u64>(&on(3).disks(4).variant(crate::Variant::Bicolor).build().unwrap());
        compare::<u128>(&on(5).disks(6).build().unwrap());
    }

    #[test]
    fn every_packed_form_has_the_moves_of_the_stacks() {
        use crate::Variant::*;
        for (pegs, disks) in [(3, 1), (3, 2), (3, 3), (4, 2), (5, 2)] {
            for shape in [Classic, Linear, Cyclic, Star] {
                let pegs = crate::Pegs::lettered(pegs).unwrap();
                let puzzle = Puzzle::builder().disks(disks).pegs(pegs.clone()).variant(shape);
                let mut puzzles =
                    vec![puzzle.clone().disks(disks + 2), puzzle.clone().variant(Bicolor)];
                for colors in ["NNNNN", "RNNNN", "NBNNN", "NRBBB", "RRNNN", "RBBBB"] {
                    let magnetic = puzzle.clone().variant(Magnetic).disks(disks + 1);
                    puzzles.push(magnetic.peg_colors(&colors[..pegs.count()]));
                }
                for puzzle in puzzles {
                    compare::<u64>(&puzzle.build().unwrap());
                    compare::<u128>(&puzzle.build().unwrap());
                }
            }
        }
    }
}
