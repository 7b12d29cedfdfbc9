use super::{MAX_PEGS, Peg};

/// Which peg-to-peg moves are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PegGraph {
    pegs: usize,
    /// For each source, the set of its targets.
    targets: [u32; MAX_PEGS],
}

impl PegGraph {
    pub fn from_fn(pegs: usize, allows: impl Fn(Peg, Peg) -> bool) -> PegGraph {
        let mut targets = [0; MAX_PEGS];
        for source in Peg::first(pegs) {
            let allowed = Peg::first(pegs).filter(|&peg| peg != source && allows(source, peg));
            targets[source.index()] = allowed.map(Peg::bit).sum();
        }
        PegGraph { pegs, targets }
    }

    pub fn complete(pegs: usize) -> PegGraph {
        PegGraph::from_fn(pegs, |_, _| true)
    }

    pub fn linear(pegs: usize) -> PegGraph {
        PegGraph::from_fn(pegs, |source, target| source.index().abs_diff(target.index()) == 1)
    }

    pub fn cyclic(pegs: usize) -> PegGraph {
        PegGraph::from_fn(pegs, |source, target| (source.index() + 1) % pegs == target.index())
    }

    pub fn star(pegs: usize, centre: Peg) -> PegGraph {
        PegGraph::from_fn(pegs, |source, target| source == centre || target == centre)
    }

    pub fn pegs(&self) -> usize {
        self.pegs
    }

    pub fn targets(&self, source: Peg) -> u32 {
        self.targets[source.index()]
    }

    pub fn allows(&self, source: Peg, target: Peg) -> bool {
        source.index().max(target.index()) < self.pegs && self.targets(source) & target.bit() != 0
    }

    pub fn reversed(&self) -> PegGraph {
        PegGraph::from_fn(self.pegs, |source, target| self.allows(target, source))
    }

    pub fn is_complete(&self) -> bool {
        *self == PegGraph::complete(self.pegs)
    }

    /// Whether every allowed move can be taken back.
    pub fn is_two_way(&self) -> bool {
        *self == self.reversed()
    }

    /// The centre, if the graph is a star. Three pegs in a row are one.
    pub fn star_centre(&self) -> Option<Peg> {
        Peg::first(self.pegs).find(|&centre| *self == PegGraph::star(self.pegs, centre))
    }

    /// Whether a lone disk can get from any peg to any other.
    pub fn is_strongly_connected(&self) -> bool {
        let reaches_all = |graph: &PegGraph| graph.reached(1).count_ones() as usize == self.pegs;
        reaches_all(self) && reaches_all(&self.reversed())
    }

    /// The set of pegs that a lone disk can get to from any of the set `from`.
    pub fn reached(&self, from: u32) -> u32 {
        let widen = |reached: u32, _| {
            let members = Peg::first(self.pegs).filter(|peg| reached & peg.bit() != 0);
            members.fold(reached, |wider, peg| wider | self.targets(peg))
        };
        (0..self.pegs).fold(from, widen)
    }
}
