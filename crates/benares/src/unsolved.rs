//! What to tell someone whose puzzle was too hard for a search.

use crate::error::{Error, ErrorKind, ErrorReport};
use crate::message::Message;
use crate::model::Puzzle;

impl Puzzle {
    /// [`Error::report`] for an error in solving this puzzle, where the user may choose the method.
    /// After a search that ran out of room, it also points to the quick method if that applies.
    pub fn report_unsolved(&self, error: &Error) -> ErrorReport {
        let ran_out =
            matches!(error, Error::SearchStopped { .. }) && error.kind() == ErrorKind::Limit;
        if !ran_out || !self.has_quick_solution() {
            return error.report();
        }
        let quick = Message::from("use ").option_set_to("method", "quick");
        error
            .report()
            .or_advising(quick.then(" to get a solution at once, which may not be the shortest"))
    }
}
