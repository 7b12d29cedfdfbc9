//! Finds the way to the goal, for hints, the solver and the distance.
//!
//! The [`HintFinder`] follows the game and holds the [`Way`] from its position. That comes at once
//! from a formula or from the [`KnownWays`]. Otherwise it opens a [`Question`] for the front end to
//! answer: an exact search, and if that is out of reach on the classic rules, the quick method.

mod question;
mod way;

use benares::{Move, Options, Position, Puzzle};

pub use self::question::{Answer, Question};
use self::way::{KnownWays, Way};
use crate::view::Distance;

/// How long a question stays open if the player waits for it, and if no one asked.
const PATIENCE_MS: u64 = 20_000;
const UNASKED_MS: u64 = 3_000;
/// How long the player waits for an exact search where the quick method could answer instead.
const PATIENCE_BEFORE_QUICK_MS: u64 = 5_000;

/// The least that a game is scored against, as the game itself finds it. `None` if the search is
/// too large for the options, or there is no solution.
pub fn least_moves(puzzle: &Puzzle, options: &Options) -> Option<u64> {
    puzzle.count_with(options).ok()?.moves().to_u64()
}

pub(crate) struct HintFinder {
    puzzle: Puzzle,
    least: Distance,
    /// The puzzle from the position that the game has reached.
    rest: Puzzle,
    from_here: Way,
    known: KnownWays,
    asked: Option<OpenQuestion>,
    /// Whether the least from the start took too long to be worth finding unasked.
    least_lapsed: bool,
    /// For how long that is searched.
    least_patience: u64,
    /// Whether an exact search was out of reach, so that the player need not wait for another.
    /// The quick method is exact too, once the goal is near.
    uses_quick: bool,
}

struct OpenQuestion {
    question: Question,
    is_awaited: bool,
    deadline: u64,
}

impl HintFinder {
    pub fn new(puzzle: &Puzzle) -> HintFinder {
        let (from_here, mut known) = (Way::by_formula(puzzle), KnownWays::default());
        known.insert_along(puzzle.rules(), puzzle.start(), &from_here);
        HintFinder {
            puzzle: puzzle.clone(),
            least: from_here.distance,
            rest: puzzle.clone(),
            from_here,
            known,
            asked: None,
            least_lapsed: false,
            least_patience: UNASKED_MS,
            uses_quick: false,
        }
    }

    /// Goes with the game to its new position.
    pub fn follow(&mut self, position: &Position) {
        if position == self.rest.start() {
            return;
        }
        let Ok(rest) = self.puzzle.with_start(position.clone()) else { return };
        let foreseen = self.from_here.step(rest.rules(), self.rest.start());
        let way = match foreseen.filter(|(next, way)| next == position && way.next_move().is_some())
        {
            Some((_, way)) => way,
            None => Way::by_formula(&rest),
        };
        self.rest = rest;
        self.take(way);
    }

    /// Takes this way from here, unless a better one is known.
    fn take(&mut self, way: Way) {
        self.from_here = way.or_better(self.known.get(self.rest.start()));
        if self.from_here.next_move().is_some() {
            self.known.insert(self.rest.start().clone(), self.from_here.clone());
        }
    }

    /// A win is scored against the least, so that gets one longer search if it is still unknown.
    pub fn insist_on_least(&mut self) {
        if self.least.moves().is_none() && self.least_patience < PATIENCE_MS {
            (self.least, self.least_lapsed) = (Distance::Thinking, false);
            (self.least_patience, self.asked) = (PATIENCE_MS, None);
        }
    }

    /// Opens the most pressing question, and gives up on one that has taken too long.
    pub fn ask(&mut self, about_here: bool, now: u64) {
        match self.asked.take_if(|asked| asked.deadline <= now) {
            Some(OpenQuestion { question, is_awaited: true, .. }) => self.learn(question.give_up()),
            Some(_) => self.least_lapsed = true,
            None => {}
        }
        let (question, is_awaited, patience) =
            if about_here && self.distance() == Distance::Thinking {
                let quick_is_next = !self.uses_quick && self.rest.has_quick_solution();
                let patience = if quick_is_next { PATIENCE_BEFORE_QUICK_MS } else { PATIENCE_MS };
                (Question::new(&self.rest, self.uses_quick), true, patience)
            } else if self.least() == Distance::Thinking {
                (Question::new(&self.puzzle, false), false, self.least_patience)
            } else {
                return self.asked = None;
            };
        let is_open = |it: &OpenQuestion| (&it.question, it.is_awaited) == (&question, is_awaited);
        if !self.asked.as_ref().is_some_and(is_open) {
            let deadline = now.saturating_add(patience);
            self.asked = Some(OpenQuestion { question, is_awaited, deadline });
        }
    }

    pub fn question(&self) -> Option<&Question> {
        self.asked.as_ref().map(|asked| &asked.question)
    }

    pub fn deadline(&self) -> Option<u64> {
        self.asked.as_ref().map(|asked| asked.deadline)
    }

    /// An answer about a position that the game has left is dropped, unless that is the start.
    pub fn learn(&mut self, answer: Answer) {
        let (question, way, rules) = (&answer.question, answer.way(), self.puzzle.rules());
        let turns_to_quick = way.distance == Distance::OutOfReach
            && !question.is_quick
            && self.puzzle.has_quick_solution();
        self.uses_quick |= turns_to_quick;
        if question.is_about(&self.puzzle) {
            self.known.insert_along(rules, self.puzzle.start(), &way);
            self.least = match (self.least, way.distance) {
                (Distance::Thinking, Distance::AtMost(_)) => Distance::OutOfReach,
                (Distance::Thinking, found) | (_, found @ Distance::Proved(_)) => found,
                (least, _) => least,
            };
        }
        let here = self.rest.start();
        if question.is_about(&self.rest) && self.distance() == Distance::Thinking && !turns_to_quick
        {
            self.known.insert_along(rules, here, &way);
            // Going back to an earlier plan may beat a new one, and is better than none.
            let way = way.or_better(self.known.by_neighbour(rules, here));
            self.take(way);
        } else {
            self.take(self.from_here.clone());
        }
    }

    /// The length of a shortest solution from the start. A quick plan's length never stands for it.
    pub fn least(&self) -> Distance {
        match self.least {
            Distance::Thinking if self.least_lapsed => Distance::OutOfReach,
            least => least,
        }
    }

    pub fn distance(&self) -> Distance {
        self.from_here.distance
    }

    pub fn best_move(&self) -> Option<Move> {
        self.from_here.next_move()
    }
}
