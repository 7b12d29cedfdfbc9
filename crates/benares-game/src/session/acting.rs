//! What each action does, and when it is refused.

use benares::Peg;

use super::Session;
use super::help::{DistanceRequest, HelpRequest};
use crate::action::Action;
use crate::error::GameError;
use crate::event::EventKind;
use crate::game::Game;
use crate::levels::level;
use crate::limits::FIRST_LEVEL;
use crate::messages;
use crate::shuffle::with_random_start;
use crate::store::Storage;
use crate::view::Tone;

impl<S: Storage> Session<S> {
    /// Does what the player asks, or says why not. During a pause only another game can be chosen.
    pub fn act(&mut self, action: Action, now: u64) {
        self.pass_time(now);
        if action == Action::Begin {
            self.begin_trial();
        } else if let Some(refusal) = self.refusal(action) {
            self.notice = Tone::Refusal.says(refusal);
        } else if self.shows_board() || action.changes_game() {
            self.interrupt(action);
            self.obey(action);
        }
        self.update();
    }

    fn refusal(&self, action: Action) -> Option<String> {
        let allows = self.allows();
        let switched_off = match action {
            Action::Hint | Action::Solve | Action::Step if !allows.help => "Help is",
            Action::Distance if !allows.distance => "The distance is",
            Action::Undo | Action::Redo | Action::Restart if !allows.undo => "Undo and restart are",
            _ if action.changes_game() && self.series.is_some() => {
                return Some(messages::sentence(&GameError::InSeries));
            }
            _ => return None,
        };
        Some(format!("{switched_off} switched off in this series."))
    }

    /// Ends what was going on. A hint that is awaited still holds until a disk moves.
    fn interrupt(&mut self, action: Action) {
        match action {
            Action::Distance | Action::Faster | Action::Slower => {}
            Action::Pick(_) | Action::PutBack => {
                self.help.take_if(|help| *help != HelpRequest::Hint);
            }
            _ => {
                self.put_back();
                self.help.take_if(|_| action != Action::Solve);
            }
        }
    }

    fn obey(&mut self, action: Action) {
        let puzzle = self.game().puzzle().clone();
        let disks = puzzle.disks();
        match action {
            Action::Pick(peg) => self.pick(Peg::new(peg)),
            Action::PutBack => self.put_back(),
            Action::Undo if self.can_go_back() => self.go_back(),
            Action::Undo => self.rewind(Game::undo, "Undone.", "There is nothing to undo."),
            Action::Redo => self.rewind(Game::redo, "Redone.", "There is nothing to redo."),
            // A win stays as it is, in a save of its own.
            Action::Restart if self.game().is_solved() => self.leave_for(Ok(puzzle)),
            Action::Restart => {
                self.distance = DistanceRequest::Off;
                let done = "Restarted. Undo takes that back.";
                self.rewind(Game::restart, done, "This is the start.");
            }
            Action::Hint => self.help = Some(HelpRequest::Hint),
            Action::Distance => self.distance = self.distance.toggled(),
            Action::Solve if matches!(self.help, Some(HelpRequest::Solve { .. })) => {
                (self.help, self.notice) = (None, Tone::Plain.says("The solver has stopped."));
            }
            Action::Solve => self.help = Some(HelpRequest::Solve { due: self.now }),
            Action::Step => self.help = Some(HelpRequest::Step),
            Action::Faster => self.set_speed(self.speed + 1),
            Action::Slower => self.set_speed(self.speed.saturating_sub(1)),
            Action::NewGame => self.leave_for(Ok(puzzle)),
            Action::NextLevel => self.try_puzzle(level(&puzzle, disks + 1)),
            Action::PreviousLevel if disks <= FIRST_LEVEL => {
                self.notice = Tone::Refusal.says(format!("Levels start at {FIRST_LEVEL} disks."));
            }
            Action::PreviousLevel => self.try_puzzle(level(&puzzle, disks - 1)),
            Action::RandomStart => {
                self.seed = self.seed.wrapping_add(1);
                self.leave_for(with_random_start(&puzzle, self.seed));
            }
            Action::GiveUp => self.current.game.give_up(),
            Action::Begin => {}
        }
    }

    fn pick(&mut self, peg: Peg) {
        let game = &mut self.current.game;
        if game.is_over() || peg.index() >= game.puzzle().pegs().count() {
            return;
        }
        game.touch();
        match self.lifted {
            None => {
                self.notice = match game.lift(peg) {
                    Ok(()) => messages::lifted(game, *self.lifted.insert(peg)),
                    Err(rule) => messages::refusal(game.puzzle(), peg, peg, rule),
                }
            }
            Some(source) if source == peg => self.put_back(),
            Some(source) => self.play(EventKind::Move, source, peg),
        }
    }

    fn put_back(&mut self) {
        let lifted = self.lifted.take();
        lifted.into_iter().for_each(|peg| self.current.game.put_back(peg));
        self.notice = Tone::Quiet.says(if lifted.is_some() { "Put back." } else { "" });
    }

    pub(super) fn play(&mut self, kind: EventKind, source: Peg, target: Peg) {
        let game = &mut self.current.game;
        self.lifted = None;
        match game.play(kind, source, target) {
            Ok(step) => {
                self.help.take_if(|help| *help == HelpRequest::Hint);
                (self.hint, self.notice) = (None, messages::moved(game.puzzle(), step));
                self.hints.follow(game.position());
            }
            Err(rule) => {
                self.help.take_if(|help| *help != HelpRequest::Hint);
                self.notice = messages::refusal(game.puzzle(), source, target, rule);
            }
        }
    }

    fn rewind(&mut self, change: fn(&mut Game) -> bool, done: &str, not_done: &str) {
        let is_done = change(&mut self.current.game);
        self.hint.take_if(|_| is_done);
        self.notice = Tone::Plain.says(if is_done { done } else { not_done });
    }
}
