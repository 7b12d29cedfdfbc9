//! How the command ends: an exit status, and a message if something went wrong.

use std::fmt::Display;
use std::io;

use benares::{Error, ErrorKind, ErrorReport, SetupError, Spelling};
use benares_game::GameError;
use serde::{Deserialize, Serialize};

use crate::output::note;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Done = 0,
    /// Not solved, or no solution exists.
    Negative = 1,
    /// Bad arguments, unreadable input or a failed write.
    BadInput = 2,
    /// A stated limit or the memory budget was reached.
    Limit = 3,
    /// Stopped by Ctrl-C, with the status that a shell would give that.
    Interrupted = 130,
}

pub type Outcome = Result<Status, Failure>;

/// It serializes so that MPI ranks can tell each other of it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Failure {
    status: Status,
    /// `None` to end quietly.
    message: Option<String>,
    help: Option<String>,
}

impl Failure {
    pub fn new(status: Status, message: impl Display) -> Failure {
        Failure { status, message: Some(message.to_string()), help: None }
    }

    pub fn bad_input(message: impl Display) -> Failure {
        Failure::new(Status::BadInput, message)
    }

    /// Adds what the user could try.
    pub fn help(self, help: impl Display) -> Failure {
        Failure { help: Some(help.to_string()), ..self }
    }

    pub fn report(self) -> Status {
        match (self.message, self.status) {
            (None, _) => {}
            // That no solution exists is an answer, and Ctrl-C is a wish; neither is an error.
            (Some(message), Status::Negative | Status::Interrupted) => note(message),
            (Some(message), _) => note(format_args!("error: {message}")),
        }
        if let Some(help) = self.help {
            note(format_args!("  = {help}"));
        }
        self.status
    }
}

/// For writing to standard output. Reading, and other files, need a message that names the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => {
                Failure { status: Status::Done, message: None, help: None }
            }
            _ => Failure::bad_input(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<ErrorReport> for Failure {
    fn from(report: ErrorReport) -> Failure {
        let status = match report.kind() {
            ErrorKind::NoSolution => Status::Negative,
            ErrorKind::Limit | ErrorKind::Cancelled => Status::Limit,
            _ => Status::BadInput,
        };
        let message = Some(report.headline(Spelling::CommandLine));
        Failure { status, message, help: report.advice(Spelling::CommandLine) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let failure = Failure::from(error.report());
        match error {
            Error::Setup(SetupError::NoDiskCount) => {
                failure.help("put the number of disks after the command, as in: hanoi solve 3")
            }
            _ => failure,
        }
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Failure {
        match error {
            GameError::Puzzle(error) => error.into(),
            GameError::TooManyDisks { .. } => Failure::new(Status::Limit, error),
            _ => Failure::bad_input(error),
        }
    }
}
