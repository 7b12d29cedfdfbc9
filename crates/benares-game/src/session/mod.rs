//! A player at the game: turns actions and the passing of time into games, saves and a view.
//!
//! This file opens a session, keeps its time and saves it. `acting` obeys the player, `help` gives
//! hints, `changing` goes from game to game, and `series` leads through a series.

mod acting;
mod changing;
mod help;
mod series;

use benares::{Peg, Puzzle};

use self::help::{DistanceRequest, HelpRequest, MOVE_MS, USUAL_SPEED};
use self::series::SeriesRun;
use crate::error::GameError;
use crate::event::number;
use crate::game::Game;
use crate::hints::{Answer, HintFinder, Question};
use crate::id::{id_of_puzzle, puzzle_of_id};
use crate::levels::{after, playable};
use crate::limits::FIRST_LEVEL;
use crate::messages;
use crate::records::{Best, Records};
use crate::series::{Conditions, Series};
use crate::store::{Bookmark, Kept, SaveStore, Storage};
use crate::view::{Allows, Distance, Notice, Stage, Suggestion, Tone, View};

/// A trial's clock is saved this often, so that a crash gives a participant no time back.
const TRIAL_SAVE_MS: u64 = 1000;

/// Every `now` is the time in milliseconds since 1970.
pub struct Session<S> {
    saves: SaveStore<S>,
    current: Kept,
    /// The game that an undo goes back to, until this one is begun.
    left: Option<Kept>,
    /// The games that this session has put away.
    bookmark: Bookmark,
    series: Option<SeriesRun>,
    hints: HintFinder,
    now: u64,
    is_paused: bool,
    seed: u64,
    lifted: Option<Peg>,
    help: Option<HelpRequest>,
    hint: Option<Suggestion>,
    distance: DistanceRequest,
    speed: usize,
    notice: Notice,
    /// The latest win, and the records as they stood before it.
    won: Option<(Best, Option<Best>)>,
    /// How many events the save holds, and when it was written.
    saved: (usize, u64),
}

impl<S: Storage> Session<S> {
    /// Takes up the unfinished game on this puzzle, or starts one. With no puzzle it goes on from
    /// the game that was played last. `seed` is to differ between sessions.
    pub fn open(
        storage: S,
        puzzle: Option<Puzzle>,
        now: u64,
        seed: u64,
    ) -> Result<Self, GameError> {
        Session::reopen(storage, puzzle, "", now, seed)
    }

    /// Like [`open`](Session::open), but the games of an earlier session's
    /// [`bookmark`](Session::bookmark) come first, and the one on its board comes back even if it
    /// was won. A text that is no bookmark is passed over.
    pub fn reopen(
        storage: S,
        puzzle: Option<Puzzle>,
        bookmark: &str,
        now: u64,
        seed: u64,
    ) -> Result<Self, GameError> {
        let mut saves = SaveStore::new(storage, seed);
        let bookmark: Bookmark = serde_json::from_str(bookmark).unwrap_or_default();
        let on_board = bookmark.last().and_then(|mark| puzzle_of_id(&mark.id).ok());
        let puzzle = puzzle.or(on_board.clone()).or_else(|| saves.latest().as_ref().map(after));
        let puzzle = puzzle.map_or_else(|| Ok(Puzzle::new(FIRST_LEVEL)?), playable)?;
        let mut session = Session { bookmark, ..Session::new(saves, puzzle.clone(), now, seed) };
        let was_on_board = on_board.as_ref() == Some(&puzzle);
        let kept = session.game_on(puzzle, was_on_board);
        session.turn_to(kept);
        session.update();
        Ok(session)
    }

    /// Waits before the participant's first trial that is not over.
    pub fn of_series(storage: S, series: Series, now: u64, seed: u64) -> Self {
        let first = series.tasks()[0].puzzle.clone();
        let mut session = Session::new(SaveStore::new(storage, seed), first, now, seed);
        session.series = Some(SeriesRun::new(series));
        session.find_next_trial();
        session
    }

    fn new(saves: SaveStore<S>, puzzle: Puzzle, now: u64, seed: u64) -> Self {
        Session {
            saves,
            hints: HintFinder::new(&puzzle),
            current: Kept::unsaved(Game::new(puzzle, now)),
            left: None,
            bookmark: Bookmark::default(),
            series: None,
            now,
            is_paused: false,
            seed,
            lifted: None,
            help: None,
            hint: None,
            distance: DistanceRequest::Off,
            speed: USUAL_SPEED,
            notice: Tone::Quiet.says(""),
            won: None,
            saved: (0, now),
        }
    }

    /// Lets the solver move, ends a trial whose time is up, and gives up on a long search.
    pub fn tick(&mut self, now: u64) {
        self.pass_time(now);
        self.update();
    }

    /// When to [`tick`](Session::tick); `None` if nothing will happen by itself.
    pub fn next_tick(&self) -> Option<u64> {
        let for_help = match self.help {
            Some(HelpRequest::Solve { due }) if self.hints.best_move().is_some() => Some(due),
            _ => self.hints.deadline(),
        };
        let time_up = self.game().time_left_ms().map(|left| self.now.saturating_add(left));
        let for_trial = self.trial_save_due().map(|due| due.min(time_up.unwrap_or(due)));
        for_help.into_iter().chain(for_trial).min()
    }

    /// The search that the game is waiting for.
    pub fn question(&self) -> Option<&Question> {
        self.hints.question()
    }

    /// Hands over what a search found. An answer that comes too late does no harm.
    pub fn answer(&mut self, answer: Answer, now: u64) {
        let least = self.hints.least();
        self.hints.learn(answer);
        if self.hints.least() != least && self.hints.least() == Distance::NoSolution {
            self.notice = Tone::Refusal.says("This puzzle has no solution.");
        }
        self.tick(now);
    }

    /// Saves the clock too. For when the player leaves, or may be about to.
    pub fn suspend(&mut self, now: u64) {
        self.pass_time(now);
        if self.game().events().len() > self.saved.0 {
            self.save();
        } else if !self.game().is_over() {
            self.saves.save_clock(&mut self.current, self.now);
            self.saved.1 = self.now;
        }
    }

    /// What to show.
    pub fn view(&self, now: u64) -> View {
        let (game, allows) = (self.game(), self.allows());
        let clock_runs = game.clock_runs() && self.shows_board();
        let unseen = if clock_runs { now.saturating_sub(self.now) } else { 0 };
        let waits = self.help.is_some() && self.hints.distance() == Distance::Thinking;
        View {
            id: id_of_puzzle(game.puzzle()),
            title: messages::title(game.puzzle()),
            rules: messages::special_rules(game.puzzle()),
            stacks: game.position().stacks().to_vec(),
            lifted: self.lifted.map(number),
            moves: game.moves(),
            least: if self.conditions().hide_least { Distance::Hidden } else { self.hints.least() },
            distance: self.distance.is_on().then(|| self.hints.distance()),
            clock_ms: game.clock_ms().saturating_add(unseen),
            clock_runs,
            paused: self.is_paused && self.is_at_board() && !game.is_over(),
            solved: game.is_solved(),
            assisted: game.is_assisted(),
            notice: if waits { Tone::Thinking.says("Thinking…") } else { self.notice.clone() },
            is_opening: self.notice == messages::aim(game.puzzle()),
            hint: self.hint,
            solving: matches!(self.help, Some(HelpRequest::Solve { .. })),
            move_ms: MOVE_MS[self.speed],
            can_undo: allows.undo && (game.can_undo() || self.can_go_back()),
            can_redo: allows.undo && game.can_redo(),
            allows,
            best: self.saves.records().of(game.puzzle()).filter(|_| self.series.is_none()),
            series: self.series.as_ref().map(|run| run.view(game, unseen)),
            warnings: self.saves.warnings(),
        }
    }

    /// The game being played, for its puzzle, its score, its CSV and its save.
    pub fn game(&self) -> &Game {
        &self.current.game
    }

    /// The records of all puzzles, with any that other windows have set.
    pub fn records(&mut self) -> &Records {
        self.saves.read_records();
        self.saves.records()
    }

    /// Where this game's save is, once it has been written.
    pub fn saved_as(&self) -> Option<String> {
        self.saves.place_of(&self.current)
    }

    /// Whether the storage has refused something, which ends with this session.
    pub fn has_unsaved(&self) -> bool {
        self.saves.has_unsaved()
    }

    fn conditions(&self) -> Conditions {
        let of_series = || self.series.as_ref().map(SeriesRun::conditions);
        self.game().trial().map(|trial| trial.conditions).or_else(of_series).unwrap_or_default()
    }

    fn allows(&self) -> Allows {
        let Conditions { no_help, no_undo, hide_least, .. } = self.conditions();
        Allows { help: !no_help, distance: !no_help && !hide_least, undo: !no_undo }
    }

    /// False between the trials of a series.
    fn is_at_board(&self) -> bool {
        self.series.as_ref().is_none_or(|run| run.stage() == Stage::Playing)
    }

    fn shows_board(&self) -> bool {
        self.is_at_board() && (!self.is_paused || self.game().is_over())
    }

    fn pass_time(&mut self, now: u64) {
        if self.is_at_board() && !self.is_paused {
            self.current.game.wait(now.saturating_sub(self.now));
        }
        self.now = self.now.max(now);
        self.end_trial_if_over();
    }

    fn trial_save_due(&self) -> Option<u64> {
        (self.series.is_some() && self.shows_board()).then_some(self.saved.1 + TRIAL_SAVE_MS)
    }

    fn save(&mut self) {
        self.saves.save(&mut self.current, self.now);
        self.saved = (self.game().events().len(), self.now);
    }

    /// Brings everything else into line with the game.
    fn update(&mut self) {
        self.hints.follow(self.current.game.position());
        self.ask();
        while self.give_help() {}
        self.show_distance();
        self.end_trial_if_over();
        if self.game().is_solved() && self.series.is_none() {
            self.hints.insist_on_least();
            self.ask();
            self.record_win();
        }
        // The solver's moves are saved in batches, which grow with the cost of a save.
        let (events, (saved, saved_at)) = (self.game().events().len(), self.saved);
        let is_solving = matches!(self.help, Some(HelpRequest::Solve { .. }));
        let can_wait = is_solving && self.now - saved_at < 1000.max(events as u64 / 20);
        if events > saved && !can_wait {
            self.left = None;
            self.save();
        } else if self.trial_save_due().is_some_and(|due| due <= self.now) {
            self.suspend(self.now);
        }
    }

    fn ask(&mut self) {
        self.hints.ask(self.help.is_some() || self.distance.is_on(), self.now);
    }

    fn record_win(&mut self) {
        let game = &self.current.game;
        let win = Best { time_ms: game.clock_ms(), moves: game.moves() };
        if self.won.is_none_or(|(won, _)| won != win) {
            let before = match win.moves > 0 && !game.is_assisted() {
                true => self.saves.add_win(game.puzzle(), win, self.now),
                false => None,
            };
            self.won = Some((win, before));
        }
        if self.notice.tone != Tone::Refusal {
            let (before, is_kept) =
                (self.won.and_then(|won| won.1), !self.saves.has_unsaved_record());
            self.notice = messages::win(game, self.hints.least(), before, is_kept);
        }
    }
}
