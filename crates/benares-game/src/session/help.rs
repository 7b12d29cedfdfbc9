//! Hints and the solver, which wait until the way is known.

use super::Session;
use crate::event::EventKind;
use crate::limits::MAX_EVENTS;
use crate::messages;
use crate::store::Storage;
use crate::view::{Distance, Tone};

/// The solver's time for a move, at each of its speeds.
pub(super) const MOVE_MS: [u64; 9] = [2000, 1000, 500, 250, 100, 50, 20, 5, 1];
pub(super) const USUAL_SPEED: usize = 2;
/// The solver makes up for a late tick by no more than this.
const CATCH_UP_MS: u64 = 100;

/// Help that the player has asked for and not yet had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HelpRequest {
    Hint,
    Step,
    /// The solver plays on, with its next move at this time.
    Solve {
        due: u64,
    },
}

/// Whether the player wants to see the distance to the goal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum DistanceRequest {
    #[default]
    Off,
    /// No distance has been known since it was turned on, so it has been no help.
    Waiting,
    Shown,
}

impl DistanceRequest {
    pub fn is_on(self) -> bool {
        self != DistanceRequest::Off
    }

    pub fn toggled(self) -> DistanceRequest {
        if self.is_on() { DistanceRequest::Off } else { DistanceRequest::Waiting }
    }
}

impl<S: Storage> Session<S> {
    /// Counts the distance as help once it tells the player something.
    pub(super) fn show_distance(&mut self) {
        let is_known = !matches!(self.hints.distance(), Distance::Thinking | Distance::OutOfReach);
        let is_new = self.distance == DistanceRequest::Waiting || !self.game().is_assisted();
        if self.distance.is_on() && is_known && is_new && !self.game().is_over() {
            self.distance = DistanceRequest::Shown;
            self.current.game.assist(EventKind::Distance);
        }
    }

    pub(super) fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(MOVE_MS.len() - 1);
        if let Some(HelpRequest::Solve { due }) = &mut self.help {
            *due = (*due).min(self.now + MOVE_MS[self.speed]);
        }
    }

    /// Returns whether there may be more to give.
    pub(super) fn give_help(&mut self) -> bool {
        let distance = self.hints.distance();
        let Some(help) = self.help.take_if(|_| distance != Distance::Thinking) else {
            return false;
        };
        match (help, self.hints.best_move()) {
            _ if self.game().is_over() => {}
            (_, None) if distance == Distance::OutOfReach => {
                let can_go_back = self.allows().undo && self.hints.least().moves().is_some();
                self.notice = messages::no_hint(can_go_back, self.series.is_none());
            }
            (_, None) if distance == Distance::NoSolution => {
                self.current.game.assist(EventKind::Hint);
                self.notice = messages::dead_end(self.allows().undo && self.game().can_undo());
            }
            (_, None) => {}
            (HelpRequest::Hint, Some(step)) => {
                if self.hint.replace(step.into()).is_none() {
                    self.current.game.assist(EventKind::Hint);
                }
                let told = if self.allows().distance { distance } else { Distance::Hidden };
                self.notice = messages::hint(self.game().puzzle(), step, told);
            }
            _ if self.game().events().len() >= MAX_EVENTS => {
                self.notice = Tone::Refusal
                    .says("This game is too long for the solver. A new game has room.");
            }
            (HelpRequest::Solve { due }, _) if due > self.now => self.help = Some(help),
            (_, Some(step)) => {
                if let HelpRequest::Solve { due } = help {
                    let due = due.max(self.now.saturating_sub(CATCH_UP_MS)) + MOVE_MS[self.speed];
                    self.help = Some(HelpRequest::Solve { due });
                }
                self.play(EventKind::Solver, step.source(), step.target());
                if matches!(distance, Distance::AtMost(_)) {
                    self.notice = Tone::Plain.says("The solver's way may not be shortest.");
                }
                return true;
            }
        }
        false
    }
}
