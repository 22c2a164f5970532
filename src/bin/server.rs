use clap::Parser;
use zen2play::server::cli::Command;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    Command::parse().run().await
}
