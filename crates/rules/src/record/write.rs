use super::{find_tag, sanmill, tags::DERIVED};
use crate::{
    Game, Outcome, Position, Side,
    tree::{Mark, Node, Tree, braced, glyph_text},
};

const LINE_WIDTH: usize = 79;

/// The tree as a record. Its tags come first, and those that follow from the game are added.
pub fn write(tree: &Tree) -> String {
    let start = tree.start();
    let outcome = tree.outcome();
    let score = outcome.map_or("*", Outcome::score);
    let fen = sanmill::write(start).unwrap_or_else(|| start.to_string());
    let mut tags = Vec::from_iter(tree.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    tags.retain(|(name, _)| !DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name)));
    tags.extend([("Result", score), ("Variant", start.variant().title)]);
    let untold = outcome.filter(|_| find_tag(&tree.tags, "Termination").is_none());
    tags.extend(untold.map(|outcome| ("Termination", outcome.reason_name())));
    if *start != Position::start(start.variant()) {
        tags.extend([("SetUp", "1"), ("FEN", fen.as_str())]);
    }

    let mut text = String::new();
    for (name, value) in tags {
        let name = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
        text.extend(["[", &name, " \"", &escaped(value), "\"]\n"]);
    }
    let mut line_len = LINE_WIDTH;
    for word in move_text(tree).into_iter().chain([score.to_owned()]) {
        let fits = line_len + 1 + word.len() <= LINE_WIDTH;
        line_len = if fits { line_len + 1 + word.len() } else { word.len() };
        text.extend([if fits { " " } else { "\n" }, &word]);
    }
    text + "\n"
}

/// In the pieces that a line may end between.
fn move_text(tree: &Tree) -> Vec<String> {
    let game = Game::from_position(*tree.start());
    let mut words = Vec::from_iter(braced(&tree.notes(Node::START).comment));
    let mut opening = "";
    let mut follows_move = false;
    for mark in tree.marks() {
        match mark {
            Mark::Open => opening = "(",
            Mark::Close => words.last_mut().into_iter().for_each(|word| word.push(')')),
            Mark::Turn { node, turn, ply } => {
                let notes = tree.notes(node);
                let number = match game.mover_at(ply) {
                    Side::First => format!("{}. ", game.move_number(ply)),
                    Side::Second if follows_move && notes.lead.is_empty() => String::new(),
                    Side::Second => format!("{}... ", game.move_number(ply)),
                };
                let lead = braced(&notes.lead).map_or_else(String::new, |lead| lead + " ");
                let mut word =
                    [std::mem::take(&mut opening), &lead, &number, &game.variant().board().move_text(turn)]
                        .concat();
                word.extend(notes.glyphs.first().copied().map(glyph_text));
                word.extend(notes.glyphs.iter().skip(1).map(|number| format!(" ${number}")));
                words.push(word);
                words.extend(braced(&notes.comment));
            }
        }
        follows_move = matches!(mark, Mark::Turn { node, .. } if tree.notes(node).comment.is_empty());
    }
    words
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
