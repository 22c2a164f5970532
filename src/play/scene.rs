//! What a board shows for a game and a half-made turn.

use rules::{BySide, Game, Move, Point, Points, Setup, Side};

use super::input::Step;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub pieces: BySide<Points>,
    pub hands: BySide<u8>,
    /// Each side's latest step, while its piece still stands there.
    pub last_steps: BySide<Option<Move>>,
    /// Where the last move of all ended.
    pub latest: Option<Point>,
    /// Where a piece was won on the last two turns.
    pub won: Points,
    pub mills: Vec<[Point; 3]>,
    pub held: Option<Point>,
    pub offered: Points,
    /// Destinations of the held piece that a barred mill forbids.
    pub barred: Points,
    /// Destinations of the held piece that repeat a position, and those of them that draw.
    pub repeating: Points,
    pub drawing: Points,
}

impl Scene {
    pub fn of_setup(setup: Setup) -> Scene {
        Scene { pieces: setup.pieces, hands: setup.hand, ..Scene::default() }
    }

    /// `step` is `None` when the viewer cannot move.
    pub fn of(game: &Game, step: Option<Step>) -> Scene {
        let position = game.position();
        let board = game.variant().board();
        let mut scene = Scene::of_setup(position.setup());
        for (before, &turn) in game.positions().iter().zip(game.moves()).rev().take(2) {
            scene.last_steps[before.mover()] =
                Some(turn).filter(|turn| scene.pieces[before.mover()].contains(turn.to()));
            scene.won |= turn.capture();
        }
        scene.latest = game.moves().last().map(|turn| turn.to());
        scene.offered = step.map_or(Points::NONE, |step| step.offered(position));
        match step {
            Some(Step::Holding(held)) => {
                let leading_to = |test: fn(&Game, Move) -> bool| {
                    let steps = scene.offered.into_iter().map(|to| Move::new(Some(held), to));
                    steps
                        .filter(|&step| !position.must_capture(step) && test(game, step))
                        .map(Move::to)
                        .collect()
                };
                scene.repeating = leading_to(Game::would_repeat);
                scene.drawing = leading_to(Game::would_draw_by_repetition);
                scene.barred = position.reach(Some(held)) - scene.offered;
                scene.held = Some(held);
            }
            Some(Step::Capturing(closing)) => {
                let Setup { pieces, hand, .. } = position.after(closing).setup();
                scene.pieces = pieces;
                scene.hands = hand;
                scene.last_steps[position.mover()] = Some(closing);
            }
            _ => {}
        }
        scene.won = scene.won - scene.pieces[Side::First] - scene.pieces[Side::Second];
        let is_mill = |line: &[Point; 3]| {
            scene.pieces.0.iter().any(|pieces| pieces.contains_all(Points::from_iter(*line)))
        };
        scene.mills = board.lines().filter(is_mill).collect();
        scene
    }

    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].contains(point))
    }
}

/// The difference between two arrangements, which is what gets animated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub now: BySide<Points>,
    /// For a side that moved exactly one piece, where that came from.
    pub origin: BySide<Option<Point>>,
    pub removed: BySide<Points>,
}

impl Change {
    pub fn between(before: BySide<Points>, now: BySide<Points>) -> Change {
        let left = |side| before[side] - now[side];
        let entered = |side| now[side] - before[side];
        let origin = BySide::from_fn(|side| {
            left(side).first().filter(|_| (left(side).len(), entered(side).len()) == (1, 1))
        });
        Change { now, origin, removed: BySide::from_fn(|side| left(side) - origin[side]) }
    }
}
