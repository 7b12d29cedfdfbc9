//! Plays a list that shows only positions.

use std::io;

use super::window::Window;
use crate::judge::fault::{Fault, Flaw};
use crate::judge::notations::{Change, Positions, Shown, play_words};
use crate::judge::replay::Replay;
use crate::judge::text::{Place, Site, line_length, lines, whole_characters};
use crate::model::Puzzle;

/// How many lines of a title or a first position may come before the first position is whole.
const MOST_LINES_BEFORE: usize = 64;

/// If `sample` opens with the puzzle's start, or a position one move on: where the lines start that
/// show positions, and how many positions those are.
pub(super) fn state_lines(sample: &str, puzzle: &Puzzle) -> Option<(Vec<usize>, usize)> {
    let (mut positions, mut starts, mut count) = (Positions::new(puzzle), Vec::new(), 0);
    for (index, (start, line)) in
        lines(sample).filter(|(_, line)| !line.trim().is_empty()).enumerate()
    {
        match positions.read(line.trim()) {
            Shown::Position(stacks) if count == 0 => {
                // With few disks a word like `AB` or `1 1 3` could as well be a move.
                let is_word = !positions.has_stacks && !line.contains(['[', '(', '{', '|']);
                let is_tower = puzzle.start().tower_peg().is_some();
                let word = line.rsplit(':').next().unwrap_or(line).trim();
                let could_be_move = is_word
                    && (puzzle.disks() == 2 && !is_tower
                        || puzzle.disks() < 4 && word.contains([' ', '\t']));
                let needs_start = is_word && (could_be_move || !line.contains(':'));
                match Change::between(puzzle.start(), &stacks) {
                    Change::None if !could_be_move => count = 1,
                    Change::Move(_) if !needs_start || puzzle.disks() > 3 => count = 1,
                    _ => return None,
                }
            }
            Shown::Position(_) => count += 1,
            _ if count == 0 && index > MOST_LINES_BEFORE => return None,
            Shown::Dots | Shown::Nothing => continue,
            Shown::Part | Shown::Broken(_) => {}
        }
        starts.push(start);
    }
    (count > usize::from(puzzle.disks() == 2) && puzzle.disks() > 0).then_some((starts, count))
}

/// Returns how many lines with text it passed over.
pub(super) fn play(window: &mut Window, replay: &mut Replay) -> io::Result<u64> {
    let (mut positions, mut skipped) = (Positions::new(replay.referee.puzzle), 0);
    let mut has_begun = false;
    while !replay.is_over() {
        window.fill()?;
        if replay.last.is_some() {
            let (bytes, lines) = play_words(window.rest(), &mut replay.referee);
            window.jump(bytes, Place { line: window.place.line + lines, ..window.place });
            window.fill()?;
        }
        let line = whole_characters(&window.ahead()[..line_length(window.ahead())]);
        if window.rest().is_empty() {
            break;
        }
        let start = line.len() - line.trim_start().len();
        let site = Site {
            around: line.into(),
            origin: window.place,
            span: start..start + line.trim().len(),
        };
        window.advance(line.len().max(1));
        if site.span.is_empty() {
            continue;
        }
        let flaw = match positions.read(site.text()) {
            Shown::Position(stacks) => {
                let is_first = !std::mem::replace(&mut has_begun, true);
                match Change::between(&replay.referee.position, &stacks) {
                    Change::None => continue,
                    Change::SeveralDisks if is_first => {
                        Flaw::BadPosition("the first position must be the puzzle's start".into())
                    }
                    Change::SeveralDisks => Flaw::SeveralDisks,
                    Change::Move(play) => {
                        replay.play(&play, site.clone());
                        if replay.is_over() || replay.referee.position.stacks() == stacks {
                            continue;
                        }
                        Flaw::BadPosition("the move leads to a different position".into())
                    }
                }
            }
            Shown::Part => continue,
            Shown::Broken(why) => Flaw::BadPosition(why),
            Shown::Dots if has_begun => Flaw::Ellipsis,
            Shown::Dots | Shown::Nothing => {
                skipped += 1;
                continue;
            }
        };
        replay.fail(Fault { flaw, site });
    }
    Ok(skipped)
}
