//! One game: its position, its clock, the line of undo, and the events from which all three follow.

use std::mem::{replace, swap};

use benares::{Illegal, Move, Peg, Position, Puzzle};
use serde::{Serialize, Serializer};

use crate::event::{Event, EventKind, number};
use crate::series::Trial;

/// How a game ended. Only a trial can end unsolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The disks are at the goal.
    Solved,
    /// The participant gave up.
    Abandoned,
    /// The time ran out.
    TimeLimit,
    /// The moves ran out.
    MoveLimit,
}

impl Outcome {
    /// As tables and JSON have it.
    pub fn name(self) -> &'static str {
        match self {
            Outcome::Solved => "solved",
            Outcome::Abandoned => "abandoned",
            Outcome::TimeLimit => "time-limit",
            Outcome::MoveLimit => "move-limit",
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A puzzle and all that was done to it.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    trial: Option<Trial>,
    position: Position,
    attempt: Attempt,
    /// The first `done` steps stand; the rest can be redone.
    steps: Vec<Step>,
    done: usize,
    events: Vec<Event>,
    /// Every legal move, by anyone, whether it stands or not.
    all_moves: u64,
    /// When the puzzle was first shown, in milliseconds since 1970.
    started_ms: u64,
    /// For how long the game has been open, and for how long of that it was not over.
    elapsed_ms: u64,
    unsolved_ms: u64,
}

/// What a restart sets back.
#[derive(Clone, Copy, Debug, Default)]
struct Attempt {
    moves: u64,
    /// The game's `unsolved_ms` at the first touch. So a restart that is undone gains no time.
    touched_ms: Option<u64>,
    assisted: bool,
    /// How many events there were, and for how long the game had been open, when it began.
    since: (usize, u64),
}

/// What one undo takes back.
#[derive(Clone, Debug)]
struct Step {
    /// The position before the step while it stands, and after it while it is undone.
    beyond: Position,
    change: Change,
}

#[derive(Clone, Debug)]
enum Change {
    Hand(Move),
    Solver(Vec<Move>),
    /// Holds the attempt on its far side.
    Restart(Attempt),
}

impl Change {
    fn moves(&self) -> Option<&[Move]> {
        match self {
            Change::Hand(step) => Some(std::slice::from_ref(step)),
            Change::Solver(steps) => Some(steps),
            Change::Restart(_) => None,
        }
    }
}

impl Game {
    pub(crate) fn new(puzzle: Puzzle, started_ms: u64) -> Game {
        Game::of_trial(puzzle, None, started_ms)
    }

    pub(crate) fn of_trial(puzzle: Puzzle, trial: Option<Trial>, started_ms: u64) -> Game {
        Game {
            position: puzzle.start().clone(),
            puzzle,
            trial,
            all_moves: 0,
            attempt: Attempt::default(),
            steps: Vec::new(),
            done: 0,
            events: Vec::new(),
            started_ms,
            elapsed_ms: 0,
            unsolved_ms: 0,
        }
    }

    /// What is being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks are.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether they are at the goal.
    pub fn is_solved(&self) -> bool {
        self.position == *self.puzzle.goal()
    }

    /// Its place in a series, if it is in one.
    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    /// `None` while it can be played on.
    pub fn outcome(&self) -> Option<Outcome> {
        let gave_up = self.events.last().is_some_and(|last| last.kind == EventKind::GiveUp);
        match (self.moves_left(), self.time_left_ms()) {
            _ if self.is_solved() => Some(Outcome::Solved),
            _ if gave_up => Some(Outcome::Abandoned),
            (Some(0), _) => Some(Outcome::MoveLimit),
            (_, Some(0)) => Some(Outcome::TimeLimit),
            _ => None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether there is anything to save. A trial begins as soon as it is shown.
    pub(crate) fn is_begun(&self) -> bool {
        self.trial.is_some() || !self.events.is_empty()
    }

    pub(crate) fn time_left_ms(&self) -> Option<u64> {
        Some(self.trial()?.conditions.time_limit_ms?.saturating_sub(self.unsolved_ms))
    }

    pub(crate) fn moves_left(&self) -> Option<u64> {
        Some(self.trial()?.conditions.move_limit?.saturating_sub(self.all_moves))
    }

    /// Whether this is the other game at an earlier moment, or at the same one.
    pub fn is_copy_of(&self, other: &Game) -> bool {
        let progress = |game: &Game| (game.actions().len(), game.unsolved_ms);
        // Running out of time leaves no event, but nothing can follow it.
        let could_go_on = self.outcome() != Some(Outcome::TimeLimit);
        (self.started_ms, &self.puzzle, &self.trial)
            == (other.started_ms, &other.puzzle, &other.trial)
            && other.actions().starts_with(self.actions())
            && (progress(self) == progress(other)
                || could_go_on && progress(self) < progress(other))
    }

    /// The game as it was after so many events, and no earlier than `elapsed_ms`.
    pub(crate) fn up_to(&self, events: usize, elapsed_ms: u64) -> Game {
        let mut past = Game::of_trial(self.puzzle.clone(), self.trial.clone(), self.started_ms);
        self.events[..events].iter().for_each(|event| _ = past.replay(event));
        past.wait(elapsed_ms.saturating_sub(past.elapsed_ms));
        past
    }

    /// The moves that lead from the start to the position: none that was undone or restarted.
    pub fn line(&self) -> Vec<Move> {
        let runs = self.steps[..self.done].iter().rev().map_while(|step| step.change.moves());
        runs.collect::<Vec<_>>().into_iter().rev().flatten().copied().collect()
    }

    /// How many those are.
    pub fn moves(&self) -> u64 {
        self.attempt.moves
    }

    /// A trial's clock runs from its showing, and no restart sets it back.
    pub(crate) fn clock_ms(&self) -> u64 {
        self.clock_start().map_or(0, |start| self.unsolved_ms - start)
    }

    pub(crate) fn clock_runs(&self) -> bool {
        self.clock_start().is_some() && !self.is_over()
    }

    fn clock_start(&self) -> Option<u64> {
        if self.trial.is_some() { Some(0) } else { self.attempt.touched_ms }
    }

    /// From the showing of the puzzle to the end, without breaks.
    pub(crate) fn total_ms(&self) -> u64 {
        self.unsolved_ms
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.attempt.assisted
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// The events without any breaks at their end, which a window adds just by looking.
    pub(crate) fn actions(&self) -> &[Event] {
        let last = self.events.iter().rposition(|event| event.kind != EventKind::Resume);
        &self.events[..last.map_or(0, |last| last + 1)]
    }

    /// The events from the last restart that stands, and when that was.
    pub(crate) fn attempt(&self) -> (&[Event], u64) {
        let (first, ms) = self.attempt.since;
        (&self.events[first..], ms)
    }

    /// When the puzzle was first shown, in milliseconds since 1970.
    pub fn started_ms(&self) -> u64 {
        self.started_ms
    }

    pub(crate) fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// Lets time pass.
    pub(crate) fn wait(&mut self, ms: u64) {
        let ms = self.time_left_ms().map_or(ms, |left| ms.min(left));
        self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        if !self.is_over() {
            self.unsolved_ms = self.unsolved_ms.saturating_add(ms);
        }
    }

    /// Starts the clock, if this is the first touch.
    pub(crate) fn touch(&mut self) {
        if self.attempt.touched_ms.is_none() {
            self.attempt.touched_ms = Some(self.unsolved_ms);
            self.note(EventKind::Touch);
        }
    }

    /// Refuses an empty peg. The position keeps a lifted disk where it was.
    pub(crate) fn lift(&mut self, peg: Peg) -> Result<(), Illegal> {
        if self.position.top(peg).is_some() {
            return Ok(());
        }
        let pick =
            Event { from: Some(number(peg)), ..Event::new(self.elapsed_ms, EventKind::Move) };
        self.events.push(pick.refusing(Illegal::EmptyPeg));
        Err(Illegal::EmptyPeg)
    }

    /// Studies count a change of mind, but an ordinary game's save has no place for it.
    pub(crate) fn put_back(&mut self, peg: Peg) {
        if let (Some(_), Some(disk)) = (&self.trial, self.position.top(peg)) {
            let (disk, from) = (Some(disk.size()), Some(number(peg)));
            self.events.push(Event {
                disk,
                from,
                ..Event::new(self.elapsed_ms, EventKind::PutBack)
            });
        }
    }

    pub(crate) fn give_up(&mut self) {
        if self.trial.is_some() {
            self.note(EventKind::GiveUp);
        }
    }

    /// `kind` says who moves. The solver's moves in a row make one step.
    pub(crate) fn play(
        &mut self,
        kind: EventKind,
        source: Peg,
        target: Peg,
    ) -> Result<Move, Illegal> {
        let disk = self.position.top(source).ok_or(Illegal::EmptyPeg)?;
        let step = Move::new(disk.size(), source, target);
        let (event, before) = (Event::of_move(self.elapsed_ms, kind, step), self.position.clone());
        if let Err(rule) = self.puzzle.rules().apply(&mut self.position, step) {
            self.events.push(event.refusing(rule));
            return Err(rule);
        }
        self.events.push(event);
        self.all_moves += 1;
        self.attempt.moves += 1;
        self.attempt.touched_ms.get_or_insert(self.unsolved_ms);
        self.attempt.assisted |= kind == EventKind::Solver;
        self.steps.truncate(self.done);
        match (kind, self.steps.last_mut()) {
            (EventKind::Solver, Some(Step { change: Change::Solver(run), .. })) => run.push(step),
            (EventKind::Solver, _) => self.add_step(before, Change::Solver(vec![step])),
            _ => self.add_step(before, Change::Hand(step)),
        }
        Ok(step)
    }

    /// `kind` says how the player was helped.
    pub(crate) fn assist(&mut self, kind: EventKind) {
        self.attempt.assisted = true;
        self.note(kind);
    }

    /// Returns whether there was anything to set back.
    pub(crate) fn restart(&mut self) -> bool {
        let begun = self.attempt.touched_ms.is_some() || self.attempt.assisted;
        if begun {
            let before = replace(&mut self.position, self.puzzle.start().clone());
            let fresh =
                Attempt { since: (self.events.len(), self.elapsed_ms), ..Attempt::default() };
            let attempt = replace(&mut self.attempt, fresh);
            self.add_step(before, Change::Restart(attempt));
            self.note(EventKind::Restart);
        }
        begun
    }

    /// Returns whether there was a step to take back.
    pub(crate) fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.done -= 1;
            let assisted = self.attempt.assisted;
            let moves = self.cross(self.done);
            self.attempt.moves -= moves;
            // What was learnt after a restart is still known once that is undone.
            self.attempt.assisted |= assisted;
            self.note(EventKind::Undo);
        }
        possible
    }

    /// Returns whether there was a step to do again.
    pub(crate) fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        if possible {
            let moves = self.cross(self.done);
            self.attempt.moves += moves;
            self.done += 1;
            self.note(EventKind::Redo);
        }
        possible
    }

    /// Plays a saved event again, and says whether it went as it was saved.
    pub(crate) fn replay(&mut self, event: &Event) -> bool {
        self.wait(event.ms.saturating_sub(self.elapsed_ms));
        let known = self.events.len();
        let peg = |number: Option<u8>| {
            number.map(Peg::new).filter(|peg| peg.index() < self.puzzle.pegs().count())
        };
        match (event.kind, peg(event.from), peg(event.to)) {
            _ if self.trial.is_some() && self.is_over() => {}
            (EventKind::Touch, ..) => self.touch(),
            (EventKind::PutBack, Some(source), None) => self.put_back(source),
            (EventKind::GiveUp, ..) => self.give_up(),
            (EventKind::Refused, Some(source), None) => _ = self.lift(source),
            (EventKind::Move | EventKind::Refused, Some(source), Some(target)) => {
                _ = self.play(EventKind::Move, source, target);
            }
            (EventKind::Solver, Some(source), Some(target)) => {
                _ = self.play(EventKind::Solver, source, target)
            }
            (EventKind::Resume, ..) => self.note(EventKind::Resume),
            (EventKind::Undo, ..) => _ = self.undo(),
            (EventKind::Redo, ..) => _ = self.redo(),
            (EventKind::Restart, ..) => _ = self.restart(),
            (kind @ (EventKind::Hint | EventKind::Distance), ..) => self.assist(kind),
            _ => {}
        }
        self.events[known..] == *std::slice::from_ref(event)
    }

    /// Goes to the far side of a step, and returns how many moves the step has.
    fn cross(&mut self, index: usize) -> u64 {
        let step = &mut self.steps[index];
        swap(&mut self.position, &mut step.beyond);
        if let Change::Restart(attempt) = &mut step.change {
            swap(&mut self.attempt, attempt);
        }
        step.change.moves().map_or(0, |moves| moves.len() as u64)
    }

    fn add_step(&mut self, beyond: Position, change: Change) {
        self.steps.truncate(self.done);
        self.steps.push(Step { beyond, change });
        self.done += 1;
    }

    pub(crate) fn note(&mut self, kind: EventKind) {
        self.events.push(Event::new(self.elapsed_ms, kind));
    }
}
