//! Which save belongs to which game.
//!
//! A front end's [`Storage`] is wrapped so that what it refuses is `buffered`. The [`SaveStore`]
//! names the saves in it, and a `bookmark` says which of them are one window's own.
//!
//! A game writes only under names that it made itself, so it can't overwrite a damaged save, a
//! newer one or another game's. A name is `game-TIME-TOKEN-ID`, or `trial-TIME-TOKEN-LABEL` in a
//! series, so the last one played sorts last.

mod bookmark;
mod buffered;
mod storage;

use benares::Puzzle;

pub(crate) use self::bookmark::{Bookmark, Mark};
use self::buffered::{Buffered, Stored};
pub use self::storage::{Memory, Storage};
use crate::error::{GameError, SaveError};
use crate::game::Game;
use crate::id::id_of_puzzle;
use crate::records::{self, Best, Records};
use crate::series::Trial;

const GAME: &str = "game-";
const TRIAL: &str = "trial-";
/// How much of an ID a name holds.
const ID_CHARS: usize = 80;

/// A game, and the save that held it when it was last read or written.
pub(crate) struct Kept {
    pub game: Game,
    save: Option<Stored>,
}

impl Kept {
    pub fn unsaved(game: Game) -> Kept {
        Kept { game, save: None }
    }

    pub fn name(&self) -> Option<&str> {
        self.save.as_ref().map(|save| save.name.as_str())
    }

    /// When it was last saved, in milliseconds since 1970.
    pub fn played_ms(&self) -> u64 {
        self.name().and_then(time_of).unwrap_or(self.game.started_ms())
    }
}

pub(crate) struct SaveStore<S> {
    storage: Buffered<S>,
    /// Sets this store's names apart from those of games that start in the same millisecond.
    token: String,
    records: Records,
    /// Of saves and records that can't be read.
    warnings: Vec<String>,
}

impl<S: Storage> SaveStore<S> {
    pub fn new(storage: S, seed: u64) -> SaveStore<S> {
        let (storage, token) =
            (Buffered::new(storage), format!("{:08x}", (seed ^ seed >> 32) as u32));
        let mut saves = SaveStore { storage, token, records: Records::default(), warnings: vec![] };
        saves.read_records();
        saves
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn warnings(&self) -> Vec<String> {
        let (mut names, cause) = self.storage.refused();
        let unsaved = names.next().map(|first| {
            let what = if first.starts_with(records::PREFIX) { "A record" } else { "The game" };
            format!(
                "{what} cannot be saved ({cause}), and will be lost when you close this. If that \
                 is for lack of room, delete some earlier games."
            )
        });
        self.warnings.iter().cloned().chain(unsaved).collect()
    }

    pub fn has_unsaved(&self) -> bool {
        self.storage.refused().0.next().is_some()
    }

    pub fn has_unsaved_record(&self) -> bool {
        self.storage.refused().0.any(|name| name.starts_with(records::PREFIX))
    }

    /// Where its save is, if that has been written.
    pub fn place_of(&self, kept: &Kept) -> Option<String> {
        let is_written = |name: &&str| self.storage.refused().0.all(|refused| refused != *name);
        kept.name().filter(is_written).map(|name| self.storage.describe(name))
    }

    /// The game that was played last, on any puzzle.
    pub fn latest(&mut self) -> Option<Game> {
        let name = self.names(&[GAME]).pop()?;
        self.read(&name).map(|kept| kept.game)
    }

    /// The games on this puzzle, the last played first.
    pub fn on_puzzle<'a>(&'a mut self, puzzle: &'a Puzzle) -> impl Iterator<Item = Kept> + 'a {
        let names = self.labelled(GAME, &label_of(puzzle));
        let games = names.into_iter().rev().filter_map(|name| self.read(&name));
        games.filter(move |kept| kept.game.puzzle() == puzzle)
    }

    /// The trials that share this one's series and participant, the last played last.
    pub fn in_series(&mut self, trial: &Trial) -> Vec<Kept> {
        self.labelled(TRIAL, &trial.label()).iter().filter_map(|name| self.read(name)).collect()
    }

    /// Every game and trial, the last played first.
    pub fn all(&mut self) -> impl Iterator<Item = Kept> {
        self.names(&[GAME, TRIAL]).into_iter().rev().filter_map(|name| self.read(&name))
    }

    pub fn named(&mut self, name: &str) -> Result<Kept, GameError> {
        self.read(name).ok_or(GameError::SaveIsGone)
    }

    pub fn delete(&mut self, name: &str) -> Result<(), GameError> {
        self.named(name)?;
        self.storage.remove(name).map_err(|cause| GameError::NotDeleted { cause })
    }

    pub fn save(&mut self, kept: &mut Kept, now: u64) {
        let (prefix, label) = match kept.game.trial() {
            Some(trial) => (TRIAL, trial.label()),
            None => (GAME, label_of(kept.game.puzzle())),
        };
        let is_last = |name: &&str| self.names(&[prefix]).last().is_some_and(|last| last == name);
        let name = match self.own_name(kept).filter(is_last) {
            Some(name) => name.to_owned(),
            None => self.new_name(prefix, &label, now),
        };
        self.save_as(name, kept);
    }

    /// Saves a game in which only time has passed, unless it has been played on elsewhere.
    pub fn save_clock(&mut self, kept: &mut Kept, now: u64) {
        if kept.save.as_ref().is_some_and(|save| self.storage.holds(save)) {
            match self.own_name(kept) {
                Some(name) => self.save_as(name.to_owned(), kept),
                None => self.save(kept, now),
            }
        }
    }

    fn own_name<'a>(&self, kept: &'a Kept) -> Option<&'a str> {
        kept.name().filter(|name| name.split('-').nth(2) == Some(&self.token))
    }

    fn save_as(&mut self, name: String, kept: &mut Kept) {
        let text = kept.game.to_save();
        self.storage.put(&name, text.clone(), kept.save.take());
        kept.save = Some(Stored { name, text });
    }

    /// Stores a win if it beats a record, and returns the best results before it.
    pub fn add_win(&mut self, puzzle: &Puzzle, win: Best, now: u64) -> Option<Best> {
        self.read_records();
        let before = self.records.of(puzzle);
        if before.is_none_or(|best| best.with(win) != best) {
            let name = self.new_name(records::PREFIX, &label_of(puzzle), now);
            self.storage.put(&name, self.records.add_win(puzzle, win), None);
        }
        before
    }

    /// Takes in those that other windows have set.
    pub fn read_records(&mut self) {
        let mut troubles = Vec::new();
        self.records.merge(Records::read(&self.storage, |trouble| troubles.push(trouble)));
        troubles.into_iter().for_each(|trouble| self.warn(trouble));
    }

    fn read(&mut self, name: &str) -> Option<Kept> {
        let text = self.storage.read(name).map_err(SaveError::Unreadable).transpose()?;
        let read = text.and_then(|text| {
            let game = Game::from_save(&text)?;
            Ok(Kept { game, save: Some(Stored { name: name.to_owned(), text }) })
        });
        read.map_err(|error| {
            self.warn(format!("A saved game {error}. It is kept: {}", self.storage.describe(name)));
        })
        .ok()
    }

    /// Oldest first. A copy that someone gave another name is theirs, and is left out.
    fn names(&self, prefixes: &[&str]) -> Vec<String> {
        let mut names = self.storage.list().unwrap_or_default();
        let has_prefix = |name: &str| prefixes.iter().any(|prefix| name.starts_with(prefix));
        names.retain(|name| has_prefix(name) && time_of(name).is_some());
        names.sort_by_key(|name| (time_of(name), name.clone()));
        names
    }

    fn labelled(&self, prefix: &str, label: &str) -> Vec<String> {
        let mut names = self.names(&[prefix]);
        names.retain(|name| name.splitn(4, '-').nth(3) == Some(label));
        names
    }

    /// Sorts after all others, even if the clock has been set back.
    fn new_name(&self, prefix: &str, label: &str, now: u64) -> String {
        let latest = self.names(&[prefix]).last().and_then(|name| time_of(name));
        let time = latest.map_or(now, |latest| now.max(latest.saturating_add(1)));
        format!("{prefix}{time:013}-{}-{label}", self.token)
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn time_of(name: &str) -> Option<u64> {
    name.split('-').nth(1)?.parse().ok()
}

fn label_of(puzzle: &Puzzle) -> String {
    id_of_puzzle(puzzle).chars().take(ID_CHARS).collect()
}
