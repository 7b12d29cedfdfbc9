//! Any error in the one form that front ends show: its kind, the option at fault, and advice.

use std::fmt;

use super::{Error, ErrorKind, SetupError, Stop};
use crate::message::{Message, Spelling};
use crate::model::PositionError;

/// An error made ready to show to a user. The library's errors convert into it.
///
/// ```
/// use benares::{Puzzle, Spelling};
///
/// let report = Puzzle::builder().start("ABCD").build().unwrap_err().report();
/// assert!(report.headline(Spelling::CommandLine).starts_with("--from: there is no peg 'D'"));
/// assert!(report.headline(Spelling::Python).starts_with("start: there is no peg 'D'"));
/// assert!(report.advice(Spelling::CommandLine).unwrap().starts_with("--pegs sets"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct ErrorReport {
    kind: ErrorKind,
    option: Option<&'static str>,
    cause: Message,
    advice: Option<Message>,
}

impl ErrorReport {
    /// A report that blames no option and gives no advice.
    pub fn new(kind: ErrorKind, cause: impl Into<Message>) -> ErrorReport {
        ErrorReport { kind, option: None, cause: cause.into(), advice: None }
    }

    /// Blames an option, named in snake case.
    pub fn blaming(self, option: &'static str) -> ErrorReport {
        ErrorReport { option: Some(option), ..self }
    }

    /// Adds what the user could try.
    pub fn advising(self, advice: impl Into<Message>) -> ErrorReport {
        ErrorReport { advice: Some(advice.into()), ..self }
    }

    /// Adds a second thing to try.
    pub(crate) fn or_advising(self, more: Message) -> ErrorReport {
        let first = self.advice.map(|advice| advice.then(". Or ")).unwrap_or_default();
        ErrorReport { advice: Some(first.then(more)), ..self }
    }

    /// The broad kind of trouble.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The option at fault, in snake case, if a single one is.
    pub fn option(&self) -> Option<&'static str> {
        self.option
    }

    /// What went wrong, after the name of the option at fault.
    pub fn headline(&self, spelling: Spelling) -> String {
        let cause = self.cause.to_text(spelling);
        match self.option {
            Some(option) => format!("{}: {cause}", spelling.name(option)),
            None => cause,
        }
    }

    /// What the user could try.
    pub fn advice(&self, spelling: Spelling) -> Option<String> {
        self.advice.as_ref().map(|advice| advice.to_text(spelling))
    }

    /// The headline and the advice on one line.
    pub fn to_text(&self, spelling: Spelling) -> String {
        match self.advice(spelling) {
            Some(advice) => format!("{}; {advice}", self.headline(spelling)),
            None => self.headline(spelling),
        }
    }
}

impl fmt::Display for ErrorReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_text(Spelling::Plain))
    }
}

impl std::error::Error for ErrorReport {}

impl From<Error> for ErrorReport {
    fn from(error: Error) -> ErrorReport {
        error.report()
    }
}

impl Error {
    /// The option at fault, in snake case, if a single one is.
    pub fn option(&self) -> Option<&'static str> {
        match self {
            Error::Start(_) => Some("start"),
            Error::Goal(_) => Some("goal"),
            Error::Pegs(_) => Some("pegs"),
            Error::MethodUnfit { .. } => Some("method"),
            Error::Setup(error) => error.option(),
            _ => None,
        }
    }

    /// The error with the option at fault and advice, for a front end to spell.
    pub fn report(&self) -> ErrorReport {
        let cause = match self {
            // The option's name says which end it is.
            Error::Start(cause) | Error::Goal(cause) => cause.to_string(),
            _ => self.to_string(),
        };
        let (kind, option, advice) = (self.kind(), self.option(), self.advice());
        ErrorReport { kind, option, cause: cause.into(), advice }
    }

    fn advice(&self) -> Option<Message> {
        match self {
            Error::Start(cause) => position_advice(cause, "a starting tower shows red"),
            Error::Goal(cause) => position_advice(cause, "a goal tower shows blue"),
            Error::SearchStopped { why, .. } | Error::ExplorationStopped { why, .. } => {
                search_advice(*why)
            }
            _ => None,
        }
    }
}

impl SetupError {
    fn option(&self) -> Option<&'static str> {
        use SetupError as E;
        match self {
            E::TooManyDisks | E::NoDiskCount | E::MalformedDisks(_) => Some("disks"),
            E::VariantsClash { .. } | E::UnknownVariant(_) => Some("variant"),
            E::AllowBeside { .. } | E::MalformedAllow { .. } | E::AllowUnknownPeg(_) => {
                Some("allow")
            }
            E::PegColorsNeedMagnetic | E::MalformedPegColors { .. } => Some("peg_colors"),
            E::MalformedSpec { .. } | E::UnknownKey { .. } | E::KeysDisagree { .. } => None,
        }
    }
}

fn position_advice(cause: &PositionError, as_a_tower: &str) -> Option<Message> {
    match cause {
        PositionError::Repelled { .. } => Some(
            Message::from(format!("{as_a_tower}, so "))
                .option("peg_colors")
                .then(" must give that tower's peg the same colour, or N"),
        ),
        PositionError::UnknownPeg { .. } | PositionError::WrongStackCount { .. } => Some(
            Message::default().option("pegs").then(" sets how many pegs there are, or their names"),
        ),
        _ => None,
    }
}

fn search_advice(why: Stop) -> Option<Message> {
    match why {
        Stop::Memory { .. } => Some(
            Message::from("try fewer disks, or a larger ")
                .option("memory")
                .then(" if the machine has more"),
        ),
        Stop::Hopeless { .. } => Some(
            Message::from("try fewer disks, or a far larger ")
                .option("memory")
                .then(", since each disk multiplies what a search needs"),
        ),
        Stop::TooManyDisks { .. } => Some("try fewer disks".into()),
        _ => None,
    }
}
