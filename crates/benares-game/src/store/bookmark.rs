//! Which games are one window's own.
//!
//! Another window may take a game up, play on and replace its save. The longer game still begins
//! with the events of the shorter, so a mark only has to say where those end.

use benares::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Kept, SaveStore, Storage};
use crate::event::Event;
use crate::game::Game;
use crate::id::id_of_puzzle;

/// For how many puzzles a window remembers its game.
const MOST_MARKS: usize = 32;

/// A game as a window last saw it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub id: String,
    name: Option<String>,
    started_ms: u64,
    elapsed_ms: u64,
    /// How many [actions](Game::actions) it had, and the last of them.
    actions: usize,
    last: Option<Event>,
}

impl Mark {
    pub fn of(kept: &Kept) -> Mark {
        let game = &kept.game;
        Mark {
            id: id_of_puzzle(game.puzzle()),
            name: kept.name().map(str::to_owned),
            started_ms: game.started_ms(),
            elapsed_ms: game.elapsed_ms(),
            actions: game.actions().len(),
            last: game.actions().last().cloned(),
        }
    }

    fn is_within(&self, game: &Game) -> bool {
        game.actions().get(..self.actions).is_some_and(|first| first.last() == self.last.as_ref())
    }
}

/// A window's latest game on each puzzle, with the one on its board last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bookmark(Vec<Mark>);

impl Bookmark {
    pub fn add(&mut self, mark: Mark) {
        self.0.retain(|older| older.id != mark.id);
        self.0.push(mark);
        self.0.drain(..self.0.len().saturating_sub(MOST_MARKS));
    }

    pub fn last(&self) -> Option<&Mark> {
        self.0.last()
    }

    pub fn on(&self, puzzle: &Puzzle) -> Option<&Mark> {
        let id = id_of_puzzle(puzzle);
        self.0.iter().find(|mark| mark.id == id)
    }
}

impl<S: Storage> SaveStore<S> {
    /// The game as it was marked, or as much of it as was saved. `None` if it was never begun, or
    /// has been deleted.
    pub fn marked(&mut self, puzzle: &Puzzle, mark: &Mark) -> Option<Kept> {
        mark.last.as_ref()?;
        let named = mark.name.as_ref().and_then(|name| self.read(name));
        let kept = named.filter(|kept| kept.game.puzzle() == puzzle).or_else(|| {
            let same = self.on_puzzle(puzzle).filter(|it| it.game.started_ms() == mark.started_ms);
            same.min_by_key(|kept| !mark.is_within(&kept.game))
        })?;
        Some(match mark.is_within(&kept.game) && kept.game.actions().len() > mark.actions {
            true => Kept::unsaved(kept.game.up_to(mark.actions, mark.elapsed_ms)),
            false => kept,
        })
    }
}
