//! The positions that a network misjudges where it matters: those after its mistakes, and after better moves.

use anyhow::Result;
use fastrand::Rng;
use rules::{Position, Value};
use solution::Solution;

use super::self_play::Sample;

/// For each move that gave up the value: the position that it led to, and one that would have kept the value.
pub fn corrections(
    solution: &Solution,
    mistakes: &[(Position, Position)],
    rng: &mut Rng,
) -> Result<Vec<Sample>> {
    const AT_A_TIME: usize = 1_000_000;
    let mut samples = Vec::new();
    for mistakes in mistakes.chunks(AT_A_TIME) {
        let mut options = Vec::new();
        for (number, (before, _)) in mistakes.iter().enumerate() {
            before.each_move(|turn| options.push((number as u32, turn)));
        }
        let position = |index: usize| mistakes[options[index].0 as usize].0.after(options[index].1);
        let values = solution.values(options.len(), position)?;
        let indexes = Vec::from_iter(0..options.len());
        for siblings in indexes.chunk_by(|&one, &other| options[one].0 == options[other].0) {
            let best = siblings.iter().map(|&index| values[index]).min().unwrap_or(Value::Draw);
            let chosen = mistakes[options[siblings[0]].0 as usize].1;
            let wrong = siblings.iter().find(|&&index| position(index).setup() == chosen.setup());
            let right = rng.choice(Vec::from_iter(siblings.iter().filter(|&&index| values[index] == best)));
            let open =
                [wrong, right].into_iter().flatten().filter(|&&index| position(index).outcome().is_none());
            samples.extend(open.map(|&index| Sample::exact(&position(index), values[index])));
        }
    }
    Ok(samples)
}
