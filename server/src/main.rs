use std::process::ExitCode;

// Under load, the system allocator took a tenth of the CPU time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match morris_server::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("morris: {error:#}");
            ExitCode::FAILURE
        }
    }
}
