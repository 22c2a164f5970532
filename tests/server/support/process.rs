use std::process::{Output, Stdio};

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, BufReader},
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

    /// What a command printed, or its complaint.
    pub async fn run(database: &Database, arguments: &[&str]) -> Result<String, String> {
        let mut command = Process::command(arguments);
        let Output { status, stdout, stderr } =
            command.args(["--database", &database.url]).output().await.unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if status.success() { Ok(text(stdout)) } else { Err(text(stderr)) }
    }

    /// Why the server does not start.
    pub async fn refusal(database: &Database) -> String {
        Process::run(database, &["serve", "--listen", "127.0.0.1:0"]).await.unwrap_err()
    }

    pub fn signal(&self, name: &str) {
        let id = self.child.id().unwrap().to_string();
        assert!(std::process::Command::new("kill").args(["-s", name, &id]).status().unwrap().success());
    }

    /// Stops it cleanly, and returns its log.
    pub async fn stop(mut self) -> String {
        self.signal("TERM");
        let mut log = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut log).await.unwrap();
        assert!(self.child.wait().await.unwrap().success());
        log
    }

    pub async fn start(database: &Database) -> Process {
        Process::start_with(database, &[]).await
    }

    pub async fn start_with(database: &Database, options: &[&str]) -> Process {
        let mut command =
            Process::command(&["serve", "--listen", "127.0.0.1:0", "--database", &database.url]);
        command.args(options).env_remove("RUST_LOG").stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let greeting = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next_line()
            .await
            .unwrap()
            .expect("the server did not start");
        Process { url: greeting.rsplit(' ').next().unwrap().to_owned(), child }
    }
}
