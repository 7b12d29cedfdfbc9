use super::{Color, Disk, Peg};

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    disk: u32,
    source: Peg,
    target: Peg,
}

impl Move {
    /// The move of the disk of size `disk` from `source` to `target`.
    pub const fn new(disk: u32, source: Peg, target: Peg) -> Move {
        Move { disk, source, target }
    }

    /// The size of the disk that moves; 1 is the smallest.
    pub const fn disk(self) -> u32 {
        self.disk
    }

    /// The peg that it leaves.
    pub const fn source(self) -> Peg {
        self.source
    }

    /// The peg that it lands on.
    pub const fn target(self) -> Peg {
        self.target
    }
}

/// The rule that a move breaks. Where it breaks several, the first listed here is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each field holds")]
pub enum Illegal {
    /// The puzzle has no such peg.
    #[error("there is no such peg")]
    NoSuchPeg,
    /// The disk would land where it was.
    #[error("a disk must move to another peg")]
    SamePeg,
    /// The puzzle allows no move from the one peg to the other.
    #[error("the rules allow no move in that direction between those pegs")]
    NotAllowed,
    /// There is no disk to lift.
    #[error("the peg is empty")]
    EmptyPeg,
    /// The disk named is not the top one.
    #[error("the top disk is {}, not {named}", top.size())]
    #[non_exhaustive]
    WrongDisk { named: u32, top: Disk },
    /// The disk would land on a smaller one.
    #[error("disk {} cannot go on the smaller disk {}", disk.size(), under.size())]
    #[non_exhaustive]
    LargerOnSmaller { disk: Disk, under: Disk },
    /// A magnetic disk would land showing another colour than what lies under it.
    #[error("disk {} would land {} side up on {under}, which repels it", disk.size(), under.opposite())]
    #[non_exhaustive]
    Repelled { disk: Disk, under: Color },
}

impl Illegal {
    /// The reason's name in JSON, such as `larger-on-smaller`.
    pub fn name(self) -> &'static str {
        match self {
            Illegal::NoSuchPeg => "no-such-peg",
            Illegal::SamePeg => "same-peg",
            Illegal::NotAllowed => "not-allowed",
            Illegal::EmptyPeg => "empty-peg",
            Illegal::WrongDisk { .. } => "wrong-disk",
            Illegal::LargerOnSmaller { .. } => "larger-on-smaller",
            Illegal::Repelled { .. } => "repelled",
        }
    }
}
