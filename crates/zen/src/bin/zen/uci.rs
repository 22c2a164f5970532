//! The UCI-style session. One thread reads lines, so that a search hears `stop`.

use std::{
    cell::RefCell,
    collections::VecDeque,
    io::{self, BufRead, Write},
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use anyhow::{Result, ensure};
use rules::{Game, Outcome, Position, Value, Variant};
use solution::Solution;
use zen::{Engine, Level, Limits, Search, Verdict};

use crate::command::{Command, Go};

macro_rules! say {
    ($($text:tt)*) => { writeln!(io::stdout(), $($text)*) };
}

pub fn serve() -> Result<()> {
    let (sender, incoming) = mpsc::channel();
    thread::spawn(move || {
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        let lines = lines.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        lines.filter(|line| !line.trim().is_empty()).try_for_each(|line| sender.send(line.parse()).ok())
    });
    let inbox = Inbox { incoming, waiting: VecDeque::new() };
    let mut session = Session {
        engine: Engine::new(fastrand::u64(..)),
        game: Game::new(Variant::TWELVE),
        level: Level::Master,
        inbox,
        solution_folder: solution::default_folder(),
        solution: None,
    };
    while let Some(command) = session.inbox.next() {
        if matches!(command, Ok(Command::Quit)) {
            break;
        }
        if let Err(error) = command.and_then(|command| session.obey(command)) {
            say!("info string error {error}")?;
        }
    }
    Ok(())
}

struct Inbox {
    incoming: Receiver<Result<Command>>,
    /// What arrived during a search.
    waiting: VecDeque<Result<Command>>,
}

impl Inbox {
    fn next(&mut self) -> Option<Result<Command>> {
        self.waiting.pop_front().or_else(|| self.incoming.recv().ok())
    }

    /// For a search that has nothing left to find, but may not answer yet.
    fn wait_for_stop(&mut self) {
        while !self.says_stop(true)
            && let Ok(command) = self.incoming.recv()
        {
            self.waiting.push_back(command);
        }
    }

    /// Whether the running search must end. Lines are obeyed in order, so a script may send
    /// several searches ahead, and only a search without limits ends with its input.
    fn says_stop(&mut self, endless: bool) -> bool {
        let closed = loop {
            match self.incoming.try_recv() {
                Ok(command) => self.waiting.push_back(command),
                Err(error) => break error == TryRecvError::Disconnected,
            }
        };
        while matches!(self.waiting.front(), Some(Ok(Command::IsReady))) && say!("readyok").is_ok() {
            self.waiting.pop_front();
        }
        let mut for_this_search =
            self.waiting.iter().take_while(|command| endless || !matches!(command, Ok(Command::Go(_))));
        (endless && closed)
            || for_this_search.any(|command| matches!(command, Ok(Command::Stop | Command::Quit)))
    }
}

struct Session {
    engine: Engine,
    game: Game,
    level: Level,
    inbox: Inbox,
    solution_folder: Option<PathBuf>,
    /// The one that was last asked.
    solution: Option<Solution>,
}

impl Session {
    fn obey(&mut self, command: Command) -> Result<()> {
        let variant = self.game.variant();
        match command {
            Command::Uci => {
                say!("id name Zen {}\nid author zen2play", env!("CARGO_PKG_VERSION"))?;
                say!("option name Variant type combo default twelve var twelve var nine var three")?;
                let levels = Level::ALL.map(Level::key).join(" var ");
                say!("option name Level type combo default master var {levels}")?;
                say!("option name OwnBook type check default true")?;
                say!("option name Solution type string default <empty>\nuciok")?;
            }
            Command::IsReady => {
                self.engine.tables(variant);
                say!("readyok")?;
            }
            Command::NewGame => {
                self.engine.new_game();
                self.game = Game::new(variant);
            }
            Command::SetVariant(chosen) if chosen != variant => self.game = Game::new(chosen),
            Command::SetLevel(level) => self.level = level,
            Command::SetBook(is_used) => self.engine.uses_book = is_used,
            Command::SetSolution(folder) => {
                ensure!(folder.is_dir(), "{} is no folder", folder.display());
                self.solution_folder = Some(folder);
                self.solution = None;
            }
            Command::Solved => {
                say!("{}", format!("solved {}", self.solved()?.as_deref().unwrap_or("unknown")).trim_end())?
            }
            Command::Position { start, moves } => {
                let start =
                    start.map_or(Ok(Position::start(variant)), |text| Position::parse(variant, &text))?;
                self.game = Game::replay(start, &moves)?;
            }
            Command::Go(go) => self.go(go)?,
            Command::Perft(depth) => self.perft(depth)?,
            Command::Legal => {
                let mut moves: Vec<_> =
                    self.game.legal_moves().into_iter().map(|turn| variant.board().move_text(turn)).collect();
                moves.sort();
                say!("{}", format!("legal {}", moves.join(" ")).trim_end())?;
            }
            Command::Result => say!("result {}", Outcome::describe(self.game.outcome()))?,
            Command::SetVariant(_) | Command::Stop | Command::Quit => {}
        }
        Ok(())
    }

    /// Each legal move with its value, if the solution is there and holds the position.
    fn solved(&mut self) -> Result<Option<String>> {
        let variant = self.game.variant();
        let kept = self.solution.take().filter(|solution| solution.variant() == variant);
        self.solution = kept.or_else(|| Solution::find(self.solution_folder.as_ref()?, variant));
        let Some(solution) = &self.solution else { return Ok(None) };
        let Some(mut moves) = solution.probe().moves(self.game.position())? else { return Ok(None) };
        moves.retain(|_| self.game.outcome().is_none());
        let text = |(turn, value): (_, Value)| {
            let value = if self.game.would_draw_by_repetition(turn) { Value::Draw } else { value };
            format!("{}={}", variant.board().move_text(turn), value.name())
        };
        let mut texts = Vec::from_iter(moves.into_iter().map(text));
        texts.sort();
        Ok(Some(texts.join(" ")))
    }

    fn perft(&self, depth: u32) -> io::Result<()> {
        let position = self.game.position();
        let mut total = u64::from(depth == 0);
        if depth > 0 && position.perft(1) > 0 {
            let mut moves = Vec::new();
            position.each_move(|turn| moves.push(turn));
            for turn in moves {
                let count = position.after(turn).perft(depth - 1);
                say!("{}: {count}", position.board().move_text(turn))?;
                total += count;
            }
        }
        say!("Nodes searched: {total}")
    }

    fn go(&mut self, go: Go) -> io::Result<()> {
        let limits = go.limits(self.game.position().mover());
        let is_endless = limits == Limits::NONE;
        let board = self.game.variant().board();
        let mut search = Search::new(&mut self.engine, &self.game, self.level, limits);
        let inbox = RefCell::new(&mut self.inbox);
        let must_stop = || inbox.borrow_mut().says_stop(is_endless);
        while !search.lines().is_empty() {
            let goes_on = search.deepen(&mut self.engine, &must_stop);
            let score = match zen::verdict(search.lines()[0].score) {
                Verdict::Estimate(score) => format!("cp {score}"),
                Verdict::WinIn(turns) => format!("mate {}", turns.div_ceil(2)),
                Verdict::LossIn(turns) => format!("mate -{}", turns.div_ceil(2)),
            };
            let depth = search.depth();
            let nodes = search.nodes();
            let elapsed = search.elapsed();
            let speed = nodes as f64 / elapsed.as_secs_f64();
            let line = board.moves_text(&search.main_line(&self.engine));
            say!(
                "info depth {depth} score {score} nodes {nodes} nps {speed:.0} time {} pv {line}",
                elapsed.as_millis()
            )?;
            if !goes_on || must_stop() {
                break;
            }
        }
        if go.is_infinite {
            self.inbox.wait_for_stop();
        }
        let best = search.lines().first().map(|line| board.move_text(line.turn));
        say!("bestmove {}", best.as_deref().unwrap_or("(none)"))
    }
}
