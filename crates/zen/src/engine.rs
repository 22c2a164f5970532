use fastrand::Rng;
use rules::{Game, Move, Position, Side, Value, Variant};

use crate::{
    Level, Limits, Line, Score, Search,
    endgame::Tables,
    knowledge::Knowledge,
    search::{History, Judge, Transpositions},
};

/// What lasts from one search to the next.
pub struct Engine {
    /// The variant in use comes first.
    pub(crate) knowledge: Vec<Knowledge>,
    pub(crate) transpositions: Transpositions,
    pub(crate) history: History,
    pub(crate) rng: Rng,
    /// Off only to measure the search by itself.
    pub uses_book: bool,
}

impl Engine {
    /// The seed decides between moves that are equally good.
    pub fn new(seed: u64) -> Engine {
        Engine {
            knowledge: Vec::new(),
            transpositions: Transpositions::new(),
            history: History::new(),
            rng: Rng::with_seed(seed),
            uses_book: true,
        }
    }

    /// From here on it plays as a new engine with this seed would, but keeps its tables.
    pub fn reseed(&mut self, seed: u64) {
        self.rng.seed(seed);
        self.new_game();
    }

    pub fn new_game(&mut self) {
        self.transpositions.clear();
        self.history = History::new();
    }

    pub(crate) fn select(&mut self, variant: Variant) -> &mut Knowledge {
        let place =
            self.knowledge.iter().position(|knowledge| knowledge.variant == variant).unwrap_or_else(|| {
                self.knowledge.push(Knowledge::new(variant));
                self.knowledge.len() - 1
            });
        if place > 0 {
            self.knowledge.swap(0, place);
            self.new_game();
        }
        &mut self.knowledge[0]
    }

    /// Gives it a variant's files from `data`, in a program that does not embed them. False if they do not fit.
    pub fn learn(&mut self, variant: Variant, network: &[u8], book: &[u8]) -> bool {
        let knowledge = self.select(variant);
        knowledge.learn(network, book);
        knowledge.network.is_some()
    }

    /// Does a few milliseconds of work on the variant's endgame tables. False once they are complete.
    /// A search never waits for them.
    pub fn prepare(&mut self, variant: Variant) -> bool {
        self.select(variant).prepare()
    }

    /// Completes the variant's endgame tables, if it has any.
    pub fn tables(&mut self, variant: Variant) -> Option<&Tables> {
        while self.prepare(variant) {}
        self.resume_play(variant);
        self.select(variant).tables()
    }

    /// Makes the next searches of this position independent of all before. Only near an ending do they use
    /// the tables, and then this does a few milliseconds of work on those, and is false until they are complete.
    pub fn start_afresh(&mut self, position: &Position) -> bool {
        const NEAR_ENDING: u32 = 8;
        let is_near = position.strength(Side::First) + position.strength(Side::Second) <= NEAR_ENDING;
        let knowledge = self.select(position.variant());
        knowledge.sets_tables_aside = !is_near;
        let is_ready = !is_near || !knowledge.prepare();
        if is_ready {
            self.new_game();
        }
        is_ready
    }

    /// Searches use the tables again as soon as those are complete.
    pub fn resume_play(&mut self, variant: Variant) {
        self.select(variant).sets_tables_aside = false;
    }

    fn knowledge_of(&self, position: &Position) -> Option<&Knowledge> {
        self.knowledge.iter().find(|knowledge| knowledge.variant == position.variant())
    }

    /// The mover's, if the game is over or in the tables, seen from `ply` turns earlier.
    pub fn certain_score(&self, position: &Position, ply: usize) -> Option<Score> {
        Judge::new(self.knowledge_of(position)?, None).certain(position, ply)
    }

    /// Only where the book is exact. Twelve's leaves the barred mill aside.
    pub fn book_value(&self, position: &Position) -> Option<Value> {
        self.knowledge_of(position)?.book().filter(|_| !position.variant().barred_mill)?.value(position)
    }

    /// Searches to the limits without a pause. The best line comes first; there is none once the game is over.
    pub fn think(&mut self, game: &Game, level: Level, limits: Limits) -> Vec<Line> {
        let mut search = Search::new(self, game, level, limits);
        while search.deepen(self, &|| false) {}
        search.lines().to_vec()
    }

    /// Master's play for both sides in an ending that the complete tables cover, for so many turns at most.
    pub fn play_out(&mut self, ending: &Game, most_turns: usize) -> Vec<Move> {
        let mut game = ending.clone();
        while game.ply() - ending.ply() < most_turns
            && let Some(best) = self.think(&game, Level::Master, Limits::depth(1)).first()
        {
            game.play(best.turn).expect("the search plays legal moves");
        }
        game.moves()[ending.ply()..].to_vec()
    }
}
