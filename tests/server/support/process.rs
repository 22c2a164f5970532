use std::process::Stdio;

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::Database;

/// The real program.
pub struct Process {
    pub url: String,
    pub child: Child,
}

impl Process {
    pub fn command(arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_zen2play"));
        command.args(arguments).env("RUST_LOG", "off").kill_on_drop(true);
        command
    }

    pub async fn start(database: &Database) -> Process {
        Process::start_with(database, &[]).await
    }

    pub async fn start_with(database: &Database, options: &[&str]) -> Process {
        let mut command =
            Process::command(&["serve", "--listen", "127.0.0.1:0", "--database", &database.url]);
        let mut child = command.args(options).stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next_line()
            .await
            .unwrap()
            .expect("the server did not start");
        Process { url: greeting.rsplit(' ').next().unwrap().to_owned(), child }
    }
}
