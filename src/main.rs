//! The `granary` program.

fn main() -> std::process::ExitCode {
    granary::run()
}
