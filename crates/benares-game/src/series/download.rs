//! One participant's trials in one file.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::error::SaveError;
use crate::game::Game;
use crate::save::{format_of, looks_like_save, read_versioned};

const FORMAT: &str = "benares-series";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Download {
    games: Vec<Box<RawValue>>,
}

/// Each game's save stands on a line of its own.
pub(crate) fn to_download(games: &[Game]) -> String {
    let saves: Vec<_> = games.iter().map(|game| game.to_save().trim_end().to_owned()).collect();
    let saves = saves.join(",\n");
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"games\":[\n{saves}\n]}}\n")
}

/// Whether a text that starts like this is meant as a save or as the download of a series.
pub fn is_of_the_game(head: &str) -> bool {
    looks_like_save(head) || head.trim_start().starts_with('{') && head.contains(FORMAT)
}

/// The games in a save or in the download of a series. One that is damaged spoils no other.
pub fn games_in(text: &str) -> Result<Vec<Result<Game, SaveError>>, SaveError> {
    if format_of(text)? != FORMAT {
        return Ok(vec![Ok(Game::from_save(text)?)]);
    }
    let download: Download = read_versioned(text, FORMAT, VERSION)?;
    Ok(download.games.iter().map(|save| Game::from_save(save.get())).collect())
}
