//! A saved game, to be watched one step at a time.

use benares::{Disk, Move, Peg};
use serde::Serialize;

use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::messages;

/// Any moment of a game. Going forward is cheap, and going back plays it again from the start.
pub struct Replay {
    whole: Game,
    /// How many events there are up to the end of each step.
    ends: Vec<usize>,
    shown: Game,
}

/// The board after a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Moment {
    /// The disks on each peg, bottom first.
    pub stacks: Vec<Vec<Disk>>,
    /// The moves that stood.
    pub moves: u64,
    /// For how long the puzzle had been on show.
    pub time_ms: u64,
    /// What the step was.
    pub text: String,
}

impl Replay {
    /// A step is a move, a refused move, a hint, an undo, a redo or a restart.
    pub fn new(game: Game) -> Replay {
        let is_step = |event: &Event| {
            event.kind.changes_position()
                || matches!(event.kind, EventKind::Refused | EventKind::Hint)
        };
        let ends = (1..).zip(game.events()).filter(|(_, event)| is_step(event));
        Replay { ends: ends.map(|(end, _)| end).collect(), shown: game.up_to(0, 0), whole: game }
    }

    /// The game that is replayed.
    pub fn game(&self) -> &Game {
        &self.whole
    }

    /// How many steps there are.
    pub fn steps(&self) -> usize {
        self.ends.len()
    }

    /// The board after so many steps, or after the last.
    pub fn at(&mut self, steps: usize) -> Moment {
        let end = self.ends[..steps.min(self.steps())].last().copied().unwrap_or(0);
        if end < self.shown.events().len() {
            self.shown = self.whole.up_to(0, 0);
        }
        for event in &self.whole.events()[self.shown.events().len()..end] {
            self.shown.replay(event);
        }
        Moment {
            stacks: self.shown.position().stacks().to_vec(),
            moves: self.shown.moves(),
            time_ms: self.shown.elapsed_ms(),
            text: self.shown.events().last().map_or("The start.".into(), |last| self.told(last)),
        }
    }

    fn told(&self, event: &Event) -> String {
        let way = || {
            let step = Move::new(event.disk?, Peg::new(event.from?), Peg::new(event.to?));
            Some(messages::way(self.whole.puzzle(), step))
        };
        match (event.kind, way()) {
            (EventKind::Move, Some(way)) => format!("Moved {way}."),
            (EventKind::Solver, Some(way)) => format!("The solver moved {way}."),
            (EventKind::Refused, Some(way)) => format!("Tried {way}, which breaks a rule."),
            (EventKind::Refused, None) => "Picked an empty peg.".into(),
            (EventKind::Hint, _) => "Took a hint.".into(),
            (EventKind::Undo, _) => "Undone.".into(),
            (EventKind::Redo, _) => "Redone.".into(),
            _ => "Restarted.".into(),
        }
    }
}
