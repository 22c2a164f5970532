use crate::{Game, Outcome, Position, Side};

const LINE_WIDTH: usize = 79;

/// The game as a record. `tags` come first; those that follow from the game are added.
pub fn write(game: &Game, outcome: Option<Outcome>, tags: &[(&str, &str)]) -> String {
    let score = outcome.map_or("*", Outcome::score);
    let start = game.start().to_string();
    let mut tags = tags.to_vec();
    tags.extend([("Result", score), ("Variant", game.variant().title)]);
    tags.extend(outcome.map(|outcome| ("Termination", outcome.reason_name())));
    if *game.start() != Position::start(game.variant()) {
        tags.extend([("SetUp", "1"), ("FEN", start.as_str())]);
    }

    let mut text = String::new();
    for (name, value) in tags {
        text.extend(["[", name, " \"", &escaped(value), "\"]\n"]);
    }
    let mut line_len = LINE_WIDTH;
    for word in numbered_moves(game).chain([score.to_owned()]) {
        let fits = line_len + 1 + word.len() <= LINE_WIDTH;
        line_len = if fits { line_len + 1 + word.len() } else { word.len() };
        text.extend([if fits { " " } else { "\n" }, &word]);
    }
    text + "\n"
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let skipped = usize::from(game.start().mover() == Side::Second);
    game.moves().iter().enumerate().map(move |(ply, &turn)| {
        let text = game.variant().board().move_text(turn);
        match (ply, (ply + skipped) % 2) {
            (_, 0) => format!("{}. {text}", (ply + skipped) / 2 + 1),
            (0, _) => format!("1... {text}"),
            _ => text,
        }
    })
}

/// Keeps a player's text inside its quotes and on its line.
fn escaped(value: &str) -> String {
    let mut text = String::new();
    for letter in value.chars() {
        if matches!(letter, '\\' | '"' | '“' | '”') {
            text.push('\\');
        }
        text.push(if letter.is_control() { ' ' } else { letter });
    }
    text
}
