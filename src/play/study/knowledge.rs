//! What Zen and the solution have said of each position, and what to ask them next.

use review::{Explanation, Finding, Judgement};
use rules::{Move, Value, tree::Node};

use super::Study;
use crate::wire::{MOST_SOLVED, SolvedLine};

#[derive(Default)]
pub(super) struct Knowledge {
    /// Of Zen's best moves. Grades rest on this one, so that showing values changes none.
    finding: Option<Finding>,
    /// With a score for every move.
    survey: Option<Finding>,
    /// Of why the move that led here is worse than that one.
    explanation: Option<(Move, Explanation)>,
    values: Option<Vec<(Move, Value)>>,
    traps: Option<Vec<(Move, usize)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Finding(Node),
    Survey(Node),
    Explanation(Node, Move),
}

pub enum Heard {
    Finding(Finding),
    Explanation(Explanation),
}

impl Study {
    fn known(&self, node: Node) -> Option<&Knowledge> {
        self.knowledge.get(node.index())
    }

    fn learn(&mut self, node: Node, change: impl FnOnce(&mut Knowledge)) {
        self.knowledge.resize_with(self.knowledge.len().max(node.index() + 1), Knowledge::default);
        change(&mut self.knowledge[node.index()]);
        self.apply_solution(node);
    }

    fn apply_solution(&mut self, node: Node) {
        let Knowledge { finding, survey, values, traps, .. } = &mut self.knowledge[node.index()];
        let Some(values) = values else { return };
        for finding in [finding, survey].into_iter().flatten() {
            finding.learn(&self.tree.game_at(node), values, traps.as_deref().unwrap_or_default());
        }
    }

    pub fn finding(&self, node: Node) -> Option<&Finding> {
        self.known(node)?.finding.as_ref()
    }

    /// Of the position on the board. There is none while the player is to find the move alone.
    pub fn disclosed(&self) -> Option<&Finding> {
        let known = self.known(self.node()).filter(|_| self.retried.is_none())?;
        known.survey.as_ref().filter(|_| self.shows_values).or(known.finding.as_ref())
    }

    /// Of the move that led to the node.
    pub fn judgement(&self, node: Node) -> Option<Judgement> {
        let (parent, played) = self.tree.origin(node)?;
        Some(review::judge(self.finding(parent)?, played, self.finding(node)?))
    }

    /// Of the fault on the board.
    pub fn explanation(&self) -> Option<&Explanation> {
        let better = self.judgement(self.node())?.fault()?.better;
        let (compared, explanation) = self.known(self.node())?.explanation.as_ref()?;
        (*compared == better).then_some(explanation)
    }

    /// What is on the board comes first. The game is gone through from its end, near which it was decided.
    pub fn wanted(&self) -> Option<Wanted> {
        let node = self.node();
        let lacking = |nodes: &[Node]| nodes.iter().rfind(|&&node| self.finding(node).is_none()).copied();
        let is_settled = self.is_placed && !self.is_playing_out();
        let explanation = || {
            let fault = self.judgement(node)?.fault().filter(|_| self.explanation().is_none())?;
            Some(Wanted::Explanation(node, fault.better))
        };
        let lacks_survey = self.shows_values && self.known(node).is_some_and(|known| known.survey.is_none());
        let survey = || lacks_survey.then_some(Wanted::Survey(node));
        let on_board = lacking(&self.line[self.ply.saturating_sub(1)..=self.ply]).map(Wanted::Finding);
        let in_game = || lacking(&self.main_line()).or_else(|| lacking(&self.line)).map(Wanted::Finding);
        let details = || explanation().or_else(survey);
        // While the board may yet go to the deciding move, finding that comes before the details.
        let is_staying = is_settled || self.tree.outcome().is_none();
        on_board.or_else(|| details().filter(|_| is_staying)).or_else(in_game).or_else(details)
    }

    pub fn hear(&mut self, wanted: Wanted, heard: Heard) {
        match (wanted, heard) {
            (Wanted::Finding(node), Heard::Finding(finding)) => {
                self.learn(node, |it| it.finding = Some(finding))
            }
            (Wanted::Survey(node), Heard::Finding(survey)) => self.learn(node, |it| it.survey = Some(survey)),
            (Wanted::Explanation(node, better), Heard::Explanation(explanation)) => {
                self.learn(node, |it| it.explanation = Some((better, explanation)));
            }
            _ => {}
        }
        self.open_on_deciding_move();
    }

    /// The positions to ask the solution about: a node, and those before it from that turn on.
    pub fn unsolved(&self) -> Option<(Node, usize)> {
        let lacks_values = |&node: &Node| self.known(node).is_none_or(|known| known.values.is_none());
        let lacks_traps =
            self.shows_values && self.known(self.node()).is_none_or(|known| known.traps.is_none());
        let last = self.line.iter().rposition(lacks_values).or(lacks_traps.then_some(self.ply))?;
        let first = self.line.iter().position(lacks_values).unwrap_or(last);
        Some((self.line[last], first.max((last + 1).saturating_sub(MOST_SOLVED))))
    }

    pub fn hear_solution(&mut self, last: Node, solved: SolvedLine) {
        let board = self.tree.start().board();
        let traps = solved.traps.iter().filter_map(|(turn, losing)| Some((board.parse_move(turn)?, *losing)));
        self.learn(last, |it| it.traps = Some(traps.collect()));
        for (node, values) in self.tree.path(last).into_iter().rev().zip(solved.positions.iter().rev()) {
            self.learn(node, |it| it.values = Some(values.parse(board)));
        }
    }
}
