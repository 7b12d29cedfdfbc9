//! Standard output and standard error.
//!
//! Users' text, such as a peg's name or a file's, may hold control characters, which a terminal
//! would obey. So whatever goes to a terminal has them spelled out, except the program's own
//! [`colored`] pictures. A pipe or a file gets the exact bytes.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use serde::Serialize;

/// Standard output with no buffer, for text that comes in large pieces.
pub fn unbuffered() -> io::Result<impl Write> {
    Ok(Escaping::new(raw_stdout()?, io::stdout().is_terminal()))
}

/// Rust's own handle would search every piece for line ends and split the write there.
#[cfg(unix)]
fn raw_stdout() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    let out = std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?);
    // A roomier pipe lets the writer and the reader each run for longer. It is only a wish.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&out, 1 << 20);
    Ok(out)
}

#[cfg(not(unix))]
fn raw_stdout() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}

/// Standard output with a buffer, which the caller must flush.
pub fn stream() -> impl Write {
    BufWriter::with_capacity(
        1 << 16,
        Escaping::new(io::stdout().lock(), io::stdout().is_terminal()),
    )
}

/// Gives `write` a buffered standard output, and flushes it so that a full disk is noticed.
pub fn buffered(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = stream();
    write(&mut out)?;
    out.flush()
}

/// [`buffered`] for a picture in text, which has colours and spells out users' text by itself.
pub fn colored(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    out.flush()
}

/// Writes each control character but the tab and the line feed as JSON does, like `\u001b`.
struct Escaping<W> {
    out: W,
    is_on: bool,
    /// The last byte was [`LEAD`], and is not yet written.
    holds_lead: bool,
}

/// In UTF-8, the first byte of the controls from U+0080 to U+009F, and of some other characters.
const LEAD: u8 = 0xc2;

impl<W: Write> Escaping<W> {
    fn new(out: W, is_on: bool) -> Escaping<W> {
        Escaping { out, is_on, holds_lead: false }
    }
}

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_on {
            return self.out.write(bytes);
        }
        let mut shown = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            match (std::mem::replace(&mut self.holds_lead, byte == LEAD), byte) {
                (_, LEAD) => {}
                (_, b'\t' | b'\n') => shown.push(byte),
                (_, ..0x20 | 0x7f) | (true, 0x80..0xa0) => write!(shown, "\\u{byte:04x}")?,
                (true, _) => shown.extend([LEAD, byte]),
                (false, _) => shown.push(byte),
            }
        }
        self.out.write_all(&shown).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub fn print_line(line: impl Display) -> io::Result<()> {
    buffered(|out| writeln!(out, "{line}"))
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    buffered(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints `head`, which must be an object with some keys, with one more key whose value `write`
/// streams.
pub fn print_json_ending_with(
    head: &impl Serialize,
    key: &str,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let head = serde_json::to_string(head)?;
    let mut out = OneLine(unbuffered()?);
    out.write_all(format!("{},\"{key}\":", head.strip_suffix('}').unwrap_or(&head)).as_bytes())?;
    write(&mut out)?;
    out.0.write_all(b"}\n")
}

/// Drops the line end that closes a JSON value, the only one that it has.
struct OneLine<W>(W);

impl<W: Write> Write for OneLine<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes.strip_suffix(b"\n").unwrap_or(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A line on standard error. Unlike `eprintln!` it does not panic if that is closed.
///
/// It is for people even in a log, so control characters are always spelled out.
pub fn note(message: impl Display) {
    let _ = Escaping::new(io::stderr(), true).write_all(format!("{message}\n").as_bytes());
}

/// Whether a terminal is to get colours.
pub fn color_is_wanted() -> bool {
    let setting = |name| std::env::var_os(name).unwrap_or_default();
    setting("NO_COLOR").is_empty() && setting("TERM") != "dumb"
}
