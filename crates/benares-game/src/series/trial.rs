//! What sets a game in a series apart from any other.

use serde::{Deserialize, Serialize};

/// What a series switches off, and when it ends a trial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    /// No hints, distance or solver.
    #[serde(skip_serializing_if = "is_off")]
    pub no_help: bool,
    /// No undo, redo or restart.
    #[serde(skip_serializing_if = "is_off")]
    pub no_undo: bool,
    /// Nothing tells how many moves are needed.
    #[serde(skip_serializing_if = "is_off")]
    pub hide_least: bool,
    /// For how long the puzzle may be on show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u64>,
    /// How many moves may be made, undone or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<u64>,
}

fn is_off(switch: &bool) -> bool {
    !switch
}

/// A game's place in a series, as its save records it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// A short code that differs between any two series.
    pub series: String,
    /// The participant's code, which is empty if none was given.
    pub participant: String,
    /// Counted from 1.
    pub number: usize,
    /// How many the series has.
    pub trials: usize,
    /// What held for this trial.
    pub conditions: Conditions,
}
