//! Finds the last list of moves amid prose.

use std::ops::Range;

use super::lines::{Entry, Moves};
use crate::judge::list::Settings;
use crate::judge::notations::Change;
use crate::judge::scanner::{Line, Scanner};
use crate::judge::syntax::vocabulary::Sense;
use crate::judge::text::line_end_length;
use crate::model::Puzzle;

/// A line with more needless words than this has its moves in a sentence.
const MOST_WORDS: usize = 2;

/// A run of lines with moves.
pub(super) struct List<'t> {
    pub span: Range<usize>,
    pub moves: usize,
    /// The reply says that these are only some of the moves.
    pub excerpt: Option<Excerpt>,
    /// Its first line, and the moves in that.
    first: (&'t str, Moves),
    /// The number of its latest step, if it numbers them.
    label: Option<i64>,
    /// What has come since its latest move.
    gap: Gap,
    /// It only comments on the answer, or is one step of an outline.
    is_comment: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Excerpt {
    First,
    Later,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    /// Blank lines, positions and headings.
    Slight,
    Prose,
    /// Dots, after which the last few moves may be shown.
    Dots,
}

/// Whether a single move could be the whole answer.
pub(super) fn is_one_move_apart(puzzle: &Puzzle) -> bool {
    matches!(Change::between(puzzle.start(), puzzle.goal().stacks()), Change::Move(_))
}

pub(super) fn last_list<'t>(
    text: &'t str,
    puzzle: &Puzzle,
    settings: &Settings,
) -> Option<List<'t>> {
    read(text, puzzle, settings).earlier
}

/// Where each list stands that could be meant as a solution, in order.
pub(super) fn all_lists(text: &str, puzzle: &Puzzle, settings: &Settings) -> Vec<Range<usize>> {
    read(text, puzzle, settings).all
}

fn read<'t>(text: &'t str, puzzle: &Puzzle, settings: &Settings) -> Lists<'t> {
    let mut scanner = Scanner::new(puzzle, settings.format, &settings.patterns);
    let (mut lists, mut at) =
        (Lists { one_will_do: is_one_move_apart(puzzle), ..Lists::default() }, 0);
    while at < text.len() {
        let line = scanner.line(&text.as_bytes()[at..]);
        let end = at + line.text.trim_end_matches(['\n', '\r']).len();
        let span = at..end + line_end_length(&text.as_bytes()[end..]);
        at += line.text.len().max(1);
        let due = lists.current.as_ref().and_then(|list| list.label?.checked_add(1));
        let is_step = line.label.is_some_and(|label| label == 1 || Some(label) == due);
        let entry = Entry::of(&line, puzzle, &scanner.given, is_step);
        if entry == Entry::Prose {
            scanner.end_table();
        }
        lists.take(&line, span.clone(), entry, is_step);
        if let Some(list) = lists.current.as_mut().filter(|_| at > span.end) {
            list.gap = list.gap.max(Gap::Slight);
        }
    }
    lists.close();
    lists
}

/// What has been said of the moves that come next.
#[derive(Default)]
struct Lead {
    /// Where a table's header starts, or a first step that holds no plain move.
    start: Option<usize>,
    is_header: bool,
    label: Option<i64>,
    excerpt: Option<Excerpt>,
    is_comment: bool,
}

#[derive(Default)]
struct Lists<'t> {
    /// The list to beat, and the one being read.
    earlier: Option<List<'t>>,
    current: Option<List<'t>>,
    /// Those that have ended, but for lone moves and comments.
    all: Vec<Range<usize>>,
    lead: Lead,
    one_will_do: bool,
}

impl<'t> Lists<'t> {
    fn take(&mut self, line: &Line<'t>, span: Range<usize>, entry: Entry, is_step: bool) {
        let is_lost_step =
            is_step && line.names_move() && matches!(entry, Entry::Prose | Entry::Flawed);
        let is_fence = line.text.trim_start().starts_with("```");
        if matches!(entry, Entry::Prose | Entry::Outline) && !is_fence {
            let is_comment =
                entry == Entry::Outline || line.phrases.iter().any(|it| it.has(Sense::Review));
            let start = is_lost_step.then_some(span.start);
            self.lead = Lead { start, is_header: false, is_comment, excerpt: None, ..self.lead };
        }
        self.lead.label = line.label.or(self.lead.label);
        self.lead.excerpt = excerpt(line.text).or(self.lead.excerpt);
        if line.is_header {
            (self.lead.start, self.lead.is_header) = (Some(span.start), true);
        }
        match (entry, &mut self.current) {
            (Entry::Moves(moves), _) => self.add(line.text.trim(), span, moves),
            (_, None) => {}
            // A numbered step is never dropped.
            (_, Some(list)) if is_lost_step && line.label > Some(1) => {
                (list.span.end, list.gap) = (span.end, Gap::None)
            }
            (Entry::Flawed | Entry::Dots, Some(list)) if list.gap <= Gap::Slight => {
                (list.span.end, list.gap) =
                    (span.end, if entry == Entry::Dots { Gap::Dots } else { Gap::None });
            }
            // A step in other words does not part the steps before it from those after it.
            (Entry::Prose, Some(list)) if is_step && line.label > Some(1) => {
                (list.label, list.gap) = (line.label, list.gap.max(Gap::Prose));
            }
            (Entry::Prose | Entry::Outline, Some(list)) => list.gap = list.gap.max(Gap::Prose),
            (_, Some(list)) => list.gap = list.gap.max(Gap::Slight),
        }
    }

    fn add(&mut self, text: &'t str, span: Range<usize>, moves: Moves) {
        let Lead { start, is_header, label, excerpt, mut is_comment } =
            std::mem::take(&mut self.lead);
        // Numbered steps go on across whatever is said between them.
        if self.current.as_ref().is_some_and(|list| list.label.is_none())
            && let Some(resumed) = self.earlier.take_if(|list| list.is_numbered_before(label))
        {
            self.current = Some(resumed);
        }
        let goes_on = match &self.current {
            Some(list) if list.is_numbered_before(label) => !is_header && excerpt.is_none(),
            Some(list) if list.gap <= Gap::Slight && list.is_remarked_on_by(moves, label) => {
                if moves.count < list.moves.max(2) {
                    return;
                }
                is_comment |= !text.contains(':');
                false
            }
            Some(list) => !is_header && excerpt.is_none() && list.goes_on(text, moves, label),
            None => false,
        };
        if !goes_on {
            self.close();
            let start = start.filter(|_| is_header || label == Some(2)).unwrap_or(span.start);
            let (span, first) = (start..0, (text, moves));
            self.current =
                Some(List { span, moves: 0, excerpt, first, label, gap: Gap::None, is_comment });
        }
        if let Some(list) = &mut self.current {
            (list.span.end, list.moves) = (span.end, list.moves + moves.count);
            (list.label, list.gap) = (label.or(list.label), Gap::None);
        }
    }

    /// A later list wins, unless it is a lone move, a comment, or only shows how the moves end.
    fn close(&mut self) {
        let Some(list) = self.current.take() else { return };
        let is_minor = list.is_comment || list.first.1.words > MOST_WORDS;
        // A list that was taken up again replaces its first part, and what was said in between.
        self.all.truncate(self.all.partition_point(|it| it.start < list.span.start));
        if (list.moves > 1 || self.one_will_do) && !(list.is_comment && list.moves < 3) {
            self.all.push(list.span.clone());
        }
        match &mut self.earlier {
            _ if list.moves == 1 && is_minor && !self.one_will_do => {}
            Some(earlier) if list.excerpt == Some(Excerpt::Later) => earlier.excerpt = list.excerpt,
            Some(earlier) if (list.moves == 1 || is_minor) && earlier.moves > list.moves => {}
            Some(earlier)
                if list.is_comment && !earlier.is_comment && earlier.moves == list.moves => {}
            earlier => *earlier = Some(list),
        }
    }
}

impl List<'_> {
    fn is_numbered_before(&self, label: Option<i64>) -> bool {
        self.label.zip(label).is_some_and(|(last, label)| {
            label > 1 && (last..=last.saturating_add(1)).contains(&label)
        })
    }

    /// Whether a line without a number is so much wordier than the list that it only speaks of it.
    fn is_remarked_on_by(&self, moves: Moves, label: Option<i64>) -> bool {
        let own = self.first.1.words;
        label.is_none()
            && (self.label.is_some() && moves.words > own
                || self.gap == Gap::Slight && moves.words > own + 1)
    }

    fn goes_on(&self, text: &str, moves: Moves, label: Option<i64>) -> bool {
        let is_alike = moves.notation == self.first.1.notation;
        let is_recap = moves.count > 1 && (!is_alike || self.label.is_some() && label.is_none());
        match (self.label, label, self.gap) {
            (.., Gap::None) => true,
            (Some(2..), Some(..=1), Gap::Slight) => text != self.first.0,
            (.., Gap::Slight) => !is_recap,
            (Some(2..), Some(..=1), _) => false,
            (.., gap) => gap == Gap::Dots && is_alike && moves.words <= MOST_WORDS,
        }
    }
}

/// What words like "the last 10 moves" say of the list that follows.
fn excerpt(text: &str) -> Option<Excerpt> {
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    words.windows(3).rev().find_map(|three| {
        let is =
            |at: usize, any: &[&str]| any.iter().any(|word| three[at].eq_ignore_ascii_case(word));
        let is_some = is(1, &["few", "several"]) || three[1].parse::<u32>().is_ok();
        let excerpt = is(0, &["first"]).then_some(Excerpt::First);
        let excerpt = excerpt.or(is(0, &["last", "final", "middle"]).then_some(Excerpt::Later));
        excerpt.filter(|_| is_some && is(2, &["moves", "steps"]))
    })
}
