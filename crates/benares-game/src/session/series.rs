//! One participant's way through a series.
//!
//! The saves alone say how far that has got, so it resumes after any crash.

use super::Session;
use crate::game::Game;
use crate::messages;
use crate::series::{Conditions, Series, to_download};
use crate::store::{Kept, Storage};
use crate::view::{SeriesView, Stage};

pub(super) struct SeriesRun {
    series: Series,
    /// The trial that is being played or is next, counted from 0. Past the end, all are done.
    index: usize,
    is_playing: bool,
    /// Whether the next trial was begun before.
    was_interrupted: bool,
}

impl SeriesRun {
    pub fn new(series: Series) -> SeriesRun {
        SeriesRun { series, index: 0, is_playing: false, was_interrupted: false }
    }

    pub fn stage(&self) -> Stage {
        match self.is_playing {
            true => Stage::Playing,
            false if self.index < self.series.tasks().len() => Stage::Waiting,
            false => Stage::Finished,
        }
    }

    pub fn conditions(&self) -> Conditions {
        let tasks = self.series.tasks();
        tasks[self.index.min(tasks.len() - 1)].conditions
    }

    /// `game` is the trial that is being played, or the one that has just ended.
    pub fn view(&self, game: &Game, unseen_ms: u64) -> SeriesView {
        let (stage, tasks) = (self.stage(), self.series.tasks());
        let playing = (stage == Stage::Playing).then_some(game);
        SeriesView {
            stage,
            participant: self.series.participant().unwrap_or_default().to_owned(),
            trial: tasks.len().min(self.index + 1),
            trials: tasks.len(),
            result: messages::trial_result(game),
            instructions: match stage {
                Stage::Playing => Vec::new(),
                Stage::Waiting => messages::instructions(&tasks[self.index], self.was_interrupted),
                Stage::Finished => vec!["That was the last puzzle. Thank you!".to_owned()],
            },
            time_left_ms: playing
                .and_then(Game::time_left_ms)
                .map(|ms| ms.saturating_sub(unseen_ms)),
            moves_left: playing.and_then(Game::moves_left),
        }
    }
}

impl<S: Storage> Session<S> {
    /// The text of one file with all of the participant's trials so far, and a name for it.
    pub fn series_download(&mut self) -> Option<(String, String)> {
        let trial = self.series.as_ref()?.series.trial(0);
        let games = self.saves.in_series(&trial).into_iter().map(|kept| kept.game);
        let code = trial.participant.replace(|letter: char| !letter.is_alphanumeric(), "_");
        let name = format!("hanoi-{}-{code}.json", trial.series);
        Some((to_download(&games.collect::<Vec<_>>()), name))
    }

    /// Goes to the first trial that is not over, and returns its game if it was begun.
    pub(super) fn find_next_trial(&mut self) -> Option<Kept> {
        let run = self.series.as_mut()?;
        let saved = self.saves.in_series(&run.series.trial(0));
        let is_trial = |kept: &Kept, index: usize| {
            kept.game.trial().is_some_and(|trial| trial.number == index + 1)
        };
        while saved.iter().any(|kept| is_trial(kept, run.index) && kept.game.is_over()) {
            run.index += 1;
        }
        let begun = saved.into_iter().rfind(|kept| is_trial(kept, run.index));
        run.was_interrupted = begun.is_some();
        begun
    }

    pub(super) fn begin_trial(&mut self) {
        let announced = self.series.as_ref().map(|run| (run.index, run.stage()));
        let Some((announced, Stage::Waiting)) = announced else { return };
        let begun = self.find_next_trial();
        // If another window has played it meanwhile, the next one's instructions come first.
        let Some(run) = self.series.as_mut().filter(|run| run.index == announced) else { return };
        run.is_playing = true;
        let kept = begun.unwrap_or_else(|| {
            let puzzle = run.series.tasks()[announced].puzzle.clone();
            Kept::unsaved(Game::of_trial(puzzle, Some(run.series.trial(announced)), self.now))
        });
        self.turn_to(kept);
        self.save();
    }

    pub(super) fn end_trial_if_over(&mut self) {
        let is_over = self.game().is_over();
        if let Some(run) = self.series.as_mut().filter(|run| run.is_playing && is_over) {
            (run.is_playing, self.lifted, self.help, self.hint) = (false, None, None, None);
            self.save();
            self.find_next_trial();
        }
    }
}
