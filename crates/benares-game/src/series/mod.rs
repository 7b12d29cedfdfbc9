//! A fixed list of puzzles for a class or a study.
//!
//! A [`Series`] is a [`Task`] for each trial, and travels in a `link`. Playing a task makes a game
//! that carries a [`Trial`], so that each save says by itself who played it and under which
//! [`Conditions`]. A `download` is all of one participant's saves in one file.

mod download;
mod link;
mod trial;

use benares::Puzzle;
use sha2::{Digest, Sha256};

pub(crate) use self::download::to_download;
pub use self::download::{games_in, is_of_the_game};
pub use self::trial::{Conditions, Trial};
use crate::error::GameError;
use crate::levels::playable;
use crate::limits::{MAX_CODE_CHARS, MAX_TRIALS};
use crate::outlook::has_no_solution;

/// One trial, before it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(crate) puzzle: Puzzle,
    pub(crate) conditions: Conditions,
    /// Shown in place of the game's own words on the aim and the rules.
    pub(crate) instructions: Option<String>,
}

impl Task {
    /// Refuses a puzzle that would be no trial: too large, solved already, or without a solution.
    pub fn new(
        puzzle: Puzzle,
        conditions: Conditions,
        instructions: Option<String>,
    ) -> Result<Task, GameError> {
        let puzzle = playable(puzzle)?;
        if puzzle.start() == puzzle.goal() {
            return Err(GameError::NothingToSolve);
        }
        if has_no_solution(&puzzle) {
            return Err(benares::Error::NoSolution.into());
        }
        Ok(Task { puzzle, conditions, instructions })
    }
}

/// The trials in order, and who is to play them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    tasks: Vec<Task>,
    participant: Option<String>,
}

impl Series {
    /// For no participant yet.
    pub fn new(tasks: Vec<Task>) -> Result<Series, GameError> {
        match tasks.len() {
            1..=MAX_TRIALS => Ok(Series { tasks, participant: None }),
            trials => Err(GameError::TrialCount { trials }),
        }
    }

    /// Spaces around the code are dropped, since they are typed by accident.
    pub fn for_participant(self, code: &str) -> Result<Series, GameError> {
        let code = code.trim();
        if code.is_empty()
            || code.chars().count() > MAX_CODE_CHARS
            || code.contains(char::is_control)
        {
            return Err(GameError::BadParticipant);
        }
        Ok(Series { participant: Some(code.to_owned()), ..self })
    }

    /// The participant's code, if one was given.
    pub fn participant(&self) -> Option<&str> {
        self.participant.as_deref()
    }

    /// One for each trial.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// Eight characters that differ if any puzzle, condition or instruction does. Saves hold them,
    /// so they must be the same in every release.
    pub(crate) fn key(&self) -> String {
        format!("s{:.7}", digest(&self.to_json()))
    }

    /// `index` counts from 0.
    pub(crate) fn trial(&self, index: usize) -> Trial {
        Trial {
            series: self.key(),
            participant: self.participant.clone().unwrap_or_default(),
            number: index + 1,
            trials: self.tasks.len(),
            conditions: self.tasks[index].conditions,
        }
    }
}

impl Trial {
    /// Sets one participant's trials in one series apart from all others, in the names of saves.
    pub(crate) fn label(&self) -> String {
        format!("{}-{}", self.series, digest(&self.participant))
    }
}

/// Sixteen hexadecimal digits.
fn digest(text: &str) -> String {
    Sha256::digest(text).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
