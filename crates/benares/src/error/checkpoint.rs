//! What can be wrong with a checkpoint.

use std::io;

use crate::options::Engine;

/// Why an exploration cannot go on from a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each field holds")]
pub enum CheckpointError {
    /// It is cut short, altered, or no checkpoint at all.
    #[error("it is damaged, or it is not a checkpoint")]
    Damaged,
    /// A later release wrote it.
    #[error("it has format version {version}, which only a later release can read")]
    #[non_exhaustive]
    Newer { version: u64 },
    /// It was made with other rules or from another start.
    #[error("it belongs to another puzzle: {puzzle}")]
    #[non_exhaustive]
    OtherPuzzle { puzzle: String },
    /// It was made by the engine that was not asked for.
    #[error("it was made by the {engine} engine, and only that one can go on from it")]
    #[non_exhaustive]
    OtherEngine { engine: Engine },
    /// It holds the share of another process.
    #[error("it was made by rank {rank} of {ranks}, and only that one can go on from it")]
    #[non_exhaustive]
    OtherRank { rank: usize, ranks: usize },
    /// Reading failed.
    #[error("it cannot be read: {cause}")]
    #[non_exhaustive]
    Unreadable { cause: String },
}

impl From<io::Error> for CheckpointError {
    fn from(error: io::Error) -> CheckpointError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => CheckpointError::Damaged,
            _ => CheckpointError::Unreadable { cause: error.to_string() },
        }
    }
}
