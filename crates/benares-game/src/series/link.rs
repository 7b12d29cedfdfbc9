//! A series in the page's address: `series/1/DATA`, or `series/1/DATA/CODE` for one participant.
//!
//! DATA is JSON in base64url, which mail programs leave whole, and which no longer parses if it is
//! cut short. The code is plain, so that a survey tool can add it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{Conditions, Series, Task};
use crate::error::GameError;
use crate::id::{id_of_puzzle, puzzle_of_id};

const VERSION: u32 = 1;

/// Trials in a row that differ only in their puzzles, which keeps a link short.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Block {
    ids: Vec<String>,
    conditions: Conditions,
    #[serde(skip_serializing_if = "Option::is_none")]
    instructions: Option<String>,
}

impl Series {
    /// The tasks, as a link holds them.
    pub(super) fn to_json(&self) -> String {
        let is_alike = |one: &Task, other: &Task| {
            (one.conditions, &one.instructions) == (other.conditions, &other.instructions)
        };
        let block = |tasks: &[Task]| Block {
            ids: tasks.iter().map(|task| id_of_puzzle(&task.puzzle)).collect(),
            conditions: tasks[0].conditions,
            instructions: tasks[0].instructions.clone(),
        };
        let blocks: Vec<_> = self.tasks.chunk_by(is_alike).map(block).collect();
        serde_json::to_string(&blocks).unwrap_or_default()
    }

    /// What follows the `#` in the page's address.
    pub fn to_link(&self) -> String {
        let data = URL_SAFE_NO_PAD.encode(self.to_json());
        match self.participant() {
            Some(code) => {
                format!("series/{VERSION}/{data}/{}", utf8_percent_encode(code, NON_ALPHANUMERIC))
            }
            None => format!("series/{VERSION}/{data}"),
        }
    }

    /// Reads that back, once its percent escapes have been decoded.
    pub fn from_link(link: &str) -> Result<Series, GameError> {
        let mut parts = link.splitn(4, '/').skip(1);
        match parts.next().and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(later) if later > VERSION => return Err(GameError::NewerLink),
            _ => return Err(GameError::BadLink),
        }
        let json = parts.next().and_then(|data| URL_SAFE_NO_PAD.decode(data).ok());
        let blocks = json.and_then(|json| serde_json::from_slice::<Vec<Block>>(&json).ok());
        let mut tasks = Vec::new();
        for Block { ids, conditions, instructions } in blocks.ok_or(GameError::BadLink)? {
            for id in ids {
                let (puzzle, instructions) = (puzzle_of_id(&id)?, instructions.clone());
                tasks.push(Task { puzzle, conditions, instructions });
            }
        }
        let series = Series::new(tasks)?;
        match parts.next().filter(|code| !code.trim().is_empty()) {
            Some(code) => series.for_participant(code),
            None => Ok(series),
        }
    }
}
