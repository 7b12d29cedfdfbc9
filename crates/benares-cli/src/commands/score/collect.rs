//! Finds the games in files and folders, each of them once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use benares::text::excerpt;
use benares_game::{Game, games_in, is_of_the_game, looks_like_record};
use serde::de::IgnoredAny;
use walkdir::{DirEntry, WalkDir};

use crate::args::Input;
use crate::commands::play::read_save_text;
use crate::failure::Failure;
use crate::output::note;

pub struct Found {
    pub game: Game,
    pub file: String,
}

impl Found {
    /// Games outside a series come first, in the order in which they were started.
    fn order(&self) -> (Option<(String, usize)>, u64) {
        let trial = self.game.trial().map(|trial| (trial.participant.clone(), trial.number));
        (trial, self.game.started_ms())
    }
}

pub struct Collection {
    pub games: Vec<Found>,
    /// False if some file could not be read, which has been reported.
    pub is_whole: bool,
}

impl Collection {
    pub fn read(paths: &[PathBuf]) -> Result<Collection, Failure> {
        let (mut groups, mut is_whole) = (BTreeMap::<_, Vec<Found>>::new(), true);
        for games in paths.iter().flat_map(|path| read_all(path)) {
            let games = games.map_err(Failure::report);
            is_whole &= games.is_ok();
            for found in games.into_iter().flatten() {
                // The same game may come as a save and in a download, or in an earlier download.
                let group = groups.entry(found.order()).or_default();
                if group.iter().all(|other| !found.game.is_copy_of(&other.game)) {
                    group.retain(|other| !other.game.is_copy_of(&found.game));
                    group.push(found);
                }
            }
        }
        let games: Vec<Found> = groups.into_values().flatten().collect();
        if games.is_empty() && is_whole {
            return Err(Failure::bad_input("there are no saved games there").help(
                "hanoi play prints where it saves when you quit; the page offers a download",
            ));
        }
        warn_of_repeats(&games);
        Ok(Collection { games, is_whole })
    }
}

/// The games in each file at or under the path.
fn read_all(path: &Path) -> Vec<Result<Vec<Found>, Failure>> {
    if !path.is_dir() {
        return vec![read_file(path, true)];
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(is_shown);
    let files = entries.filter(|entry| entry.as_ref().map_or(true, |it| it.file_type().is_file()));
    files.map(|entry| read_file(entry.map_err(Failure::bad_input)?.path(), false)).collect()
}

/// A folder may hold other things too, but a broken `.json` file there may be someone's trial.
fn read_file(path: &Path, was_named: bool) -> Result<Vec<Found>, Failure> {
    let mut input = Input::open(Some(path))?;
    let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    if !was_named && !is_json && !is_of_the_game(&input.peek()?) {
        return Ok(Vec::new());
    }
    let (text, file) = (read_save_text(&mut input)?, input.name());
    if !is_of_the_game(&text) {
        let is_other_json = serde_json::from_str::<IgnoredAny>(&text).is_ok();
        let message = format!("'{file}' is neither a saved game nor the download of a series");
        match (is_other_json, was_named) {
            (true, _) if looks_like_record(&text) => {}
            (true, false) => note(format_args!("note: {message}, so it is left out")),
            _ => return Err(Failure::bad_input(message)),
        }
        return Ok(Vec::new());
    }
    let games =
        games_in(&text).map_err(|error| Failure::bad_input(format_args!("'{file}' {error}")))?;
    Ok(games.into_iter().map(|game| Found { game, file: file.to_owned() }).collect())
}

/// Two people may have been given one code, or one may have played on two computers.
fn warn_of_repeats(games: &[Found]) {
    let mut first_files = BTreeMap::new();
    for Found { game, file } in games {
        let Some(trial) = game.trial().filter(|trial| !trial.participant.is_empty()) else {
            continue;
        };
        let first = first_files.insert((&trial.series, &trial.participant, trial.number), file);
        if let Some(first) = first {
            note(format_args!(
                "warning: participant {} played trial {} more than once, in '{first}' and in \
                 '{file}'; each game has a row",
                excerpt(&trial.participant),
                trial.number
            ));
        }
    }
}
