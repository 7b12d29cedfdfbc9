//! The lines above and below the board.

use benares::text::counted;
use benares_game::{Action, Distance, Tone, clock_text, precise_clock_text};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::super::keys::{BINDINGS, Command, peg_keys};
use super::{ACCENT, BAD, Buttons, GOOD, MUTED, Overlay, Picture, centre, whole_row, wrapped};

const GAP: &str = "  ";

fn moves_text(distance: Distance) -> String {
    match distance {
        Distance::Proved(moves) => moves.to_string(),
        Distance::Presumed(moves) => format!("{moves} (presumed)"),
        Distance::AtMost(moves) => format!("at most {moves}"),
        Distance::Thinking => "…".to_owned(),
        Distance::NoSolution => "no solution".to_owned(),
        Distance::OutOfReach | Distance::Hidden => "out of reach".to_owned(),
    }
}

impl Picture<'_> {
    pub(super) fn header(&self, screen: &mut Buffer) {
        let view = self.view;
        let title = [
            Span::styled(" Tower of Hanoi", self.ink(ACCENT).bold()),
            GAP.into(),
            view.title.as_str().into(),
        ];
        self.bar(screen, 0, Line::from(title.to_vec()), format!("game {}", view.id));

        let time = if view.solved { precise_clock_text } else { clock_text };
        let figures = [
            Some(("Time", time(view.clock_ms))),
            Some(("Moves", view.moves.to_string())),
            Some(("Least", moves_text(view.least))),
            view.distance.map(|distance| ("To go", moves_text(distance))),
        ];
        let spans = figures.into_iter().flatten().flat_map(|(name, figure)| {
            [Span::styled(format!(" {name} "), self.ink(MUTED)), figure.bold(), GAP.into()]
        });
        let standing = match view.best {
            _ if view.solving => format!("solving, {} a second", 1000.0 / view.move_ms as f32),
            _ if view.assisted => "assisted".to_owned(),
            Some(best) => {
                format!(
                    "best {}, {}",
                    precise_clock_text(best.time_ms),
                    counted(&best.moves, "move")
                )
            }
            None => String::new(),
        };
        self.bar(screen, 1, spans.collect(), standing);
    }

    /// `aside` goes at the right, if there is room.
    fn bar(&self, screen: &mut Buffer, y: u16, line: Line, aside: String) {
        let width = screen.area.width;
        let (end, _) = screen.set_line(0, y, &line, width);
        if let Some(x) = usize::from(width).checked_sub(aside.len() + 1).filter(|&x| x > end.into())
        {
            screen.set_string(x as u16, y, aside, self.ink(MUTED));
        }
    }

    pub(super) fn footer(&self, screen: &mut Buffer) -> Buttons {
        let (notice, bottom) = (&self.view.notice, screen.area.bottom());
        let (text, style) = match notice.tone {
            _ if self.overlay == Some(Overlay::Goal) => {
                ("This is the goal. Any key goes back.", Style::new().bold())
            }
            Tone::Quiet if self.view.solving => ("", Style::new()),
            Tone::Quiet => (notice.text.as_str(), self.ink(MUTED)),
            Tone::Plain | Tone::Thinking => (notice.text.as_str(), Style::new()),
            Tone::Refusal => (notice.text.as_str(), self.ink(BAD).bold()),
            Tone::Win => (notice.text.as_str(), self.ink(GOOD).bold()),
        };
        // A long notice grows upwards.
        let lines = wrapped(text, screen.area.width);
        for (y, line) in (0..bottom - 1).rev().zip(lines.into_iter().rev()) {
            let row = whole_row(screen, y);
            Clear.render(row, screen);
            centre(screen, &line.style(style), row);
        }
        self.reminders(screen, bottom - 1)
    }

    /// The keys of most use now, each of which can be clicked too.
    fn reminders(&self, screen: &mut Buffer, y: u16) -> Buttons {
        use Action::{
            Faster, Hint, NewGame, NextLevel, RandomStart, Restart, Slower, Solve, Step, Undo,
        };
        let (view, pegs) = (self.view, self.puzzle().pegs());
        let actions: &[Action] = match (view.solved, view.solving) {
            (true, _) => &[NextLevel, NewGame, RandomStart, Undo],
            (_, true) => &[Solve, Step, Faster, Slower, Undo],
            _ => &[Undo, Restart, Hint, Solve],
        };
        let is_playing = !view.solved && !view.solving;
        let goal =
            (is_playing && self.puzzle().goal().tower_peg().is_none()).then_some(Command::Goal);
        let commands = goal
            .into_iter()
            .chain(actions.iter().copied().map(Command::Game))
            .chain([Command::Help, Command::Quit]);
        let mut items: Vec<_> = commands
            .filter_map(|command| BINDINGS.iter().find(|binding| binding.command == command))
            .map(|binding| {
                let pauses = view.solving && binding.command == Command::Game(Solve);
                let name = if pauses { "pause" } else { binding.name };
                (binding.key(pegs), name, Some(binding.command))
            })
            .collect();
        if is_playing {
            items.insert(0, (peg_keys(pegs), "lift, drop", None));
        }
        let line = |(key, name, _): &(String, &str, _)| {
            Line::from(vec![
                format!(" {key} ").bold(),
                Span::styled(format!("{name} "), self.ink(MUTED)),
            ])
        };
        let width =
            |items: &[_]| items.iter().map(|item| line(item).width() as u16 + 1).sum::<u16>();
        while items.len() > 2 && width(&items) > screen.area.width {
            items.remove(items.len() - 3);
        }
        let (mut x, mut buttons) =
            (screen.area.width.saturating_sub(width(&items)) / 2, Buttons::new());
        for item in &items {
            let (end, _) = screen.set_line(x, y, &line(item), screen.area.width);
            buttons.extend(item.2.map(|command| (Rect::new(x, y, end - x, 1), command)));
            x = end + 1;
        }
        buttons
    }
}
