//! The game, played with no screen.

mod helping;
mod ids;
mod keeping;
mod playing;
mod series;
mod support;
mod windows;
