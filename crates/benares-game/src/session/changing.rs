//! From one game to another, and away from the game and back.

use benares::Puzzle;

use super::Session;
use crate::error::GameError;
use crate::event::EventKind;
use crate::game::Game;
use crate::hints::HintFinder;
use crate::id::id_of_puzzle;
use crate::levels::playable;
use crate::messages;
use crate::store::{Kept, Mark, Storage};
use crate::view::{SavedGame, Tone};

impl<S: Storage> Session<S> {
    /// Stops the solver and the clock, and saves. The front end hides the board.
    pub fn pause(&mut self, now: u64) {
        (self.help, self.lifted) = (None, None);
        self.tick(now);
        self.suspend(now);
        self.is_paused = true;
    }

    /// Ends that break.
    pub fn resume(&mut self, now: u64) {
        self.pass_time(now);
        if std::mem::take(&mut self.is_paused) {
            self.note_break();
        }
    }

    /// Saves the game, and takes up another puzzle as [`open`](Session::open) does.
    pub fn switch_to(&mut self, puzzle: Puzzle, now: u64) -> Result<(), GameError> {
        self.allow_change()?;
        self.pass_time(now);
        self.try_puzzle(Ok(playable(puzzle)?));
        self.update();
        Ok(())
    }

    /// Says which games are this session's own, for [`reopen`](Session::reopen). It is small.
    pub fn bookmark(&self) -> String {
        let mut bookmark = self.bookmark.clone();
        bookmark.add(Mark::of(&self.current));
        serde_json::to_string(&bookmark).unwrap_or_default()
    }

    /// Every saved game, the last played first.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        let row = |kept: Kept| SavedGame {
            name: kept.name().unwrap_or_default().to_owned(),
            is_current: kept.name() == self.current.name(),
            played_ms: kept.played_ms(),
            id: id_of_puzzle(kept.game.puzzle()),
            title: messages::title(kept.game.puzzle()),
            moves: kept.game.moves(),
            clock_ms: kept.game.clock_ms(),
            assisted: kept.game.is_assisted(),
            outcome: kept.game.outcome(),
            trial: kept.game.trial().cloned(),
        };
        self.saves.all().map(row).collect()
    }

    /// One of those, by its name.
    pub fn saved_game(&mut self, name: &str) -> Result<Game, GameError> {
        Ok(self.saves.named(name)?.game)
    }

    /// Puts a saved game on the board, finished or not.
    pub fn open_saved(&mut self, name: &str, now: u64) -> Result<(), GameError> {
        self.allow_change()?;
        if self.current.name() == Some(name) {
            self.resume(now);
            return Ok(());
        }
        let kept = self.saves.named(name)?;
        if kept.game.trial().is_some() {
            return Err(GameError::PartOfSeries);
        }
        self.pass_time(now);
        self.put_away();
        self.turn_to(kept);
        self.left = None;
        self.update();
        Ok(())
    }

    /// Deletes a saved game. If it is the one on the board, a new game starts.
    pub fn delete_saved(&mut self, name: &str, now: u64) -> Result<(), GameError> {
        self.allow_change()?;
        self.pass_time(now);
        self.saves.delete(name)?;
        self.left.take_if(|left| left.name() == Some(name));
        if self.current.name() == Some(name) {
            self.turn_to(self.new_game(self.game().puzzle().clone()));
            self.update();
        }
        Ok(())
    }

    fn allow_change(&self) -> Result<(), GameError> {
        if self.series.is_some() { Err(GameError::InSeries) } else { Ok(()) }
    }

    /// This session's own game on the puzzle, or else the last one played, or else a new one.
    pub(super) fn game_on(&mut self, puzzle: Puzzle, even_if_won: bool) -> Kept {
        let found = match self.bookmark.on(&puzzle) {
            Some(mark) => self.saves.marked(&puzzle, mark),
            None => self.saves.on_puzzle(&puzzle).next(),
        };
        let found = found.filter(|kept| even_if_won || !kept.game.is_solved());
        found.unwrap_or_else(|| self.new_game(puzzle))
    }

    fn new_game(&self, puzzle: Puzzle) -> Kept {
        Kept::unsaved(Game::new(puzzle, self.now))
    }

    /// Takes up the puzzle's unfinished game, or starts one.
    pub(super) fn try_puzzle(&mut self, puzzle: Result<Puzzle, GameError>) {
        let Some(puzzle) = self.ready_for(puzzle) else { return };
        let kept = self.game_on(puzzle, false);
        self.turn_to(kept);
        self.left = None;
    }

    /// Starts a new game. One stray key does that, so an undo takes it back.
    pub(super) fn leave_for(&mut self, puzzle: Result<Puzzle, GameError>) {
        let Some(puzzle) = self.ready_for(puzzle) else { return };
        let left = self.turn_to(self.new_game(puzzle));
        if left.game.is_begun() {
            if !left.game.is_solved() {
                self.notice = Tone::Plain.says("A new game. Undo goes back to the last one.");
            }
            self.left = Some(left);
        }
    }

    pub(super) fn can_go_back(&self) -> bool {
        self.left.is_some() && !self.game().is_begun()
    }

    pub(super) fn go_back(&mut self) {
        if let Some(left) = self.left.take() {
            self.turn_to(left);
        }
    }

    /// Puts the game away, or says why there is no other puzzle to go to.
    fn ready_for(&mut self, puzzle: Result<Puzzle, GameError>) -> Option<Puzzle> {
        let refuse = |error| self.notice = Tone::Refusal.says(messages::sentence(&error));
        let puzzle = puzzle.map_err(refuse).ok()?;
        self.put_away();
        Some(puzzle)
    }

    fn put_away(&mut self) {
        self.suspend(self.now);
        self.bookmark.add(Mark::of(&self.current));
    }

    /// Returns the game that was left.
    pub(super) fn turn_to(&mut self, kept: Kept) -> Kept {
        if kept.game.puzzle() != self.game().puzzle() {
            self.hints = HintFinder::new(kept.game.puzzle());
        }
        // A game that is cut from another window's has no save of its own yet.
        let saved = if kept.name().is_some() { kept.game.events().len() } else { 0 };
        let left = std::mem::replace(&mut self.current, kept);
        (self.saved, self.won, self.is_paused) = ((saved, self.now), None, false);
        (self.lifted, self.help, self.hint) = (None, None, None);
        self.distance = Default::default();
        let is_new_trial = self.game().trial().is_some() && self.current.name().is_none();
        if !is_new_trial {
            self.note_break();
        }
        self.saves.read_records();
        self.notice = match self.game().moves() {
            0 => messages::aim(self.game().puzzle()),
            _ => Tone::Plain.says("Your game is as you left it."),
        };
        left
    }

    /// A break alone is not worth a save, which would take the game from another window.
    fn note_break(&mut self) {
        if self.game().is_begun() && !self.game().is_over() {
            self.current.game.note(EventKind::Resume);
            self.saved.0 += 1;
        }
    }
}
