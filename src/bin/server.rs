use std::process::ExitCode;

use clap::Parser;
use zen2play::server::cli::Arguments;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    Arguments::parse().run().await.map_or_else(
        |error| {
            eprintln!("zen2play: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
