//! The `onematch` program.

fn main() -> std::process::ExitCode {
    onematch::run_command_line()
}
