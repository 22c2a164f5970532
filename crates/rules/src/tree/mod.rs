//! A game under study: its moves with their variations and comments, and its tags.

mod builder;
mod text;

use std::iter::successors;

pub use self::text::Transcript;
pub(crate) use self::{builder::Builder, text::braced};
use crate::{Game, IllegalMove, Move, Outcome, Position};

/// A position of a tree. It keeps its number through every change to the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(usize);

impl Node {
    pub const START: Node = Node(0);

    pub fn index(self) -> usize {
        self.0
    }
}

/// What is said about a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// A comment that opens its variation.
    pub lead: String,
    /// As PGN numbers them.
    pub glyphs: Vec<u8>,
    pub comment: String,
}

/// The glyphs from 1 on.
pub const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub fn glyph_text(number: u8) -> String {
    let usual = GLYPHS.get(usize::from(number).wrapping_sub(1));
    usual.map_or_else(|| format!(" ${number}"), |&glyph| glyph.to_owned())
}

/// One step through a tree, in the order in which a record gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Open,
    Close,
    /// `ply` turns come before it.
    Turn {
        node: Node,
        turn: Move,
        ply: usize,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Entry {
    origin: Option<(Node, Move)>,
    /// The first carries the line on.
    children: Vec<(Node, Move)>,
    notes: Notes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    entries: Vec<Entry>,
    /// Where the game that was played ended, and how.
    ending: Option<(Node, Outcome)>,
    /// Those that do not follow from the game.
    pub tags: Vec<(String, String)>,
}

impl Tree {
    pub fn of(game: &Game, outcome: Option<Outcome>) -> Tree {
        let mut tree =
            Tree { start: *game.start(), entries: vec![Entry::default()], ending: None, tags: Vec::new() };
        let end = game.moves().iter().fold(Node::START, |node, &turn| tree.append(node, turn));
        tree.ending = outcome.map(|outcome| (end, outcome));
        tree
    }

    #[must_use]
    pub fn tagged(self, tags: &[(&str, &str)]) -> Tree {
        Tree { tags: tags.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect(), ..self }
    }

    fn append(&mut self, parent: Node, turn: Move) -> Node {
        let node = Node(self.entries.len());
        self.entries.push(Entry { origin: Some((parent, turn)), ..Entry::default() });
        self.entries[parent.0].children.push((node, turn));
        node
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position before, and the move from there.
    pub fn origin(&self, node: Node) -> Option<(Node, Move)> {
        self.entries[node.0].origin
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        self.origin(node).map(|(parent, _)| parent)
    }

    pub fn notes(&self, node: Node) -> &Notes {
        &self.entries[node.0].notes
    }

    /// Braces would end the comment in a record, so they become wide ones.
    pub fn set_comment(&mut self, node: Node, text: &str) {
        let comment = &mut self.entries[node.0].notes.comment;
        comment.clear();
        add_words(comment, text);
    }

    /// From the start to the node.
    pub fn path(&self, node: Node) -> Vec<Node> {
        let mut path = Vec::from_iter(successors(Some(node), |&node| self.parent(node)));
        path.reverse();
        path
    }

    /// Where the line through the node ends. From the start, that is the main line.
    pub fn end_of(&self, mut node: Node) -> Node {
        while let Some(&(next, _)) = self.entries[node.0].children.first() {
            node = next;
        }
        node
    }

    pub fn game_at(&self, node: Node) -> Game {
        let mut game = Game::from_position(self.start);
        for (_, turn) in self.path(node).into_iter().filter_map(|node| self.entries[node.0].origin) {
            game.play(turn).expect("a tree holds legal moves");
        }
        game
    }

    /// Of the main line.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.end_of(Node::START);
        let declared = self.ending.filter(|&(node, _)| node == end).map(|(_, outcome)| outcome);
        self.game_at(end).outcome().or(declared)
    }

    pub fn child(&self, node: Node, turn: Move) -> Option<Node> {
        let mut children = self.entries[node.0].children.iter();
        children.find(|&&(_, known)| known == turn).map(|&(child, _)| child)
    }

    /// The node after the move, which joins the tree unless it is there.
    pub fn play(&mut self, mut from: Node, turn: Move) -> Result<Node, IllegalMove> {
        self.game_at(from).play(turn)?;
        // A game that was given up stays as it ended. Play goes on in a variation that repeats its last move.
        if let Some((parent, last)) = self.entries[from.0].origin
            && self.ending.is_some_and(|(end, _)| end == from)
        {
            let twin =
                self.entries[parent.0].children.iter().find(|&&(node, turn)| turn == last && node != from);
            from = twin.map(|&(twin, _)| twin).unwrap_or_else(|| self.append(parent, last));
        }
        Ok(self.child(from, turn).unwrap_or_else(|| self.append(from, turn)))
    }

    /// The first move of the innermost variation that holds the node.
    pub fn variation_of(&self, node: Node) -> Option<Node> {
        let leaves_line = |&node: &Node| {
            self.parent(node).is_some_and(|parent| self.entries[parent.0].children[0].0 != node)
        };
        successors(Some(node), |&node| self.parent(node)).find(leaves_line)
    }

    /// Puts that variation in place of the line that it leaves.
    pub fn promote(&mut self, node: Node) {
        let Some(first) = self.variation_of(node) else { return };
        if let Some((siblings, place)) = self.place_of(first) {
            siblings[..=place].rotate_right(1);
        }
    }

    /// Deletes the move and all that follows it.
    pub fn remove(&mut self, node: Node) {
        if let Some((siblings, place)) = self.place_of(node) {
            siblings.remove(place);
        }
    }

    fn place_of(&mut self, node: Node) -> Option<(&mut Vec<(Node, Move)>, usize)> {
        let parent = self.parent(node)?;
        let siblings = &mut self.entries[parent.0].children;
        let place = siblings.iter().position(|&(sibling, _)| sibling == node)?;
        Some((siblings, place))
    }

    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        // The lines still to be followed, and how many of the next move's choices each has given.
        let mut lines = vec![(Node::START, 0, 0)];
        while let Some((parent, ply, given)) = lines.pop() {
            let children = &self.entries[parent.0].children;
            match (children.get(given), children.first()) {
                (Some(&(node, turn)), _) => {
                    marks.extend((given > 0).then_some(Mark::Open));
                    marks.push(Mark::Turn { node, turn, ply });
                    lines.push((parent, ply, given + 1));
                    lines.extend((given > 0).then_some((node, ply + 1, 0)));
                }
                (None, Some(&(next, _))) => lines.push((next, ply + 1, 0)),
                (None, None) => marks.extend((!lines.is_empty()).then_some(Mark::Close)),
            }
        }
        marks
    }

    /// The start, then every move's node in that order.
    pub fn nodes(&self) -> Vec<Node> {
        let node = |mark| if let Mark::Turn { node, .. } = mark { Some(node) } else { None };
        [Node::START].into_iter().chain(self.marks().into_iter().filter_map(node)).collect()
    }
}

fn add_words(comment: &mut String, text: &str) {
    let parts_words = |letter: char| letter.is_whitespace() || letter.is_control();
    let harmless = |letter| match letter {
        '{' => '｛',
        '}' => '｝',
        _ => letter,
    };
    for word in text.split(parts_words).filter(|word| !word.is_empty()) {
        comment.extend((!comment.is_empty()).then_some(' '));
        comment.extend(word.chars().map(harmless));
    }
}
