use std::process::ExitCode;

fn main() -> ExitCode {
    match morris_server::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("morris: {error:#}");
            ExitCode::FAILURE
        }
    }
}
