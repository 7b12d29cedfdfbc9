//! The `hanoi` command.

fn main() -> std::process::ExitCode {
    benares_cli::run(wild::args_os()).into()
}
