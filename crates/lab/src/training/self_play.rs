//! Quick, fallible games, and the target that each of their positions is trained towards.

use anyhow::Result;
use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use rules::{BySide, Move, Points, Position, Setup, Side, Value, Variant, symmetry::Symmetry};
use solution::Solution;
use zen::eval::{Features, Input, Network, PER_LOGIT};

use super::mining;
use crate::progress;

/// The solved value says nothing of how hard a win is to keep or a draw to hold. This share of the
/// target comes instead from the values that the game went on to have.
const PRACTICAL_SHARE: f32 = 0.3;
/// How much less each later turn counts in that share.
const PRACTICAL_DECAY: f32 = 0.88;
const LONGEST_SHUFFLE: u32 = 16;
/// Pieces on the board in the endings that Zen has tables for.
const TABLE_PIECES: u32 = 7;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    own: u32,
    enemy: u32,
    /// The mover's expected score, out of `u16::MAX`.
    target: u16,
    hands: [u8; 2],
}

impl Sample {
    fn of(position: &Position) -> Sample {
        let sides = [position.mover(), !position.mover()];
        let [own, enemy] = sides.map(|side| position.pieces(side).0);
        Sample { own, enemy, target: 0, hands: sides.map(|side| position.hand(side)) }
    }

    pub fn exact(position: &Position, value: Value) -> Sample {
        Sample { target: (value.score() * f32::from(u16::MAX)) as u16, ..Sample::of(position) }
    }

    /// With empty hands the colours do not matter, and until then the hands tell them.
    fn position(&self, variant: Variant) -> Position {
        let mover = if self.hands[0] == self.hands[1] { Side::First } else { Side::Second };
        let pieces = BySide::from_fn(|side| Points(if side == mover { self.own } else { self.enemy }));
        let hand = BySide::from_fn(|side| self.hands[usize::from(side != mover)]);
        Setup { variant, pieces, hand, mover }.validate().expect("a position of a game")
    }

    pub fn input(&self, features: &Features, symmetry: &Symmetry) -> Input {
        let [own, enemy] = [self.own, self.enemy].map(|pieces| symmetry.image(Points(pieces)));
        features.input_for(own, enemy, self.hands[0] + self.hands[1])
    }

    pub fn target(&self) -> f32 {
        f32::from(self.target) / f32::from(u16::MAX)
    }
}

/// The move's worth in log-odds. Without a network, pieces and threats are counted.
fn worth(network: Option<&Network>, position: &Position, turn: Move) -> f32 {
    let next = position.after(turn);
    let mover = position.mover();
    if let Some(outcome) = next.outcome() {
        return outcome.winner().map_or(0.0, |winner| if winner == mover { 99.0 } else { -99.0 });
    }
    let lead = next.strength(mover) as f32 - next.strength(!mover) as f32;
    let threats = |side| (next.board().closing_points(next.pieces(side)) & next.free()).len() as f32;
    match network {
        Some(network) => 0.1 * lead - network.evaluate(&next) as f32 / PER_LOGIT,
        None => 0.9 * lead + 0.2 * threats(mover) - 0.8 * threats(!mover).min(1.0),
    }
}

/// Appends one game. It is cut short once nothing happens or little is left to decide. `judged` is given
/// the places of the samples whose move was the network's own first choice.
fn play(
    variant: Variant,
    network: Option<&Network>,
    rng: &mut Rng,
    samples: &mut Vec<Sample>,
    judged: &mut Vec<(u32, Move)>,
) {
    let temperature = 0.02 + 0.3 * rng.f32().powi(2);
    let slip_chance = 0.12 * rng.f32();
    let random_turns = rng.u32(1..7);
    let mut position = Position::start(variant);
    let mut shuffle = 0;
    for ply in 0.. {
        samples.push(Sample::of(&position));
        let slips = ply < random_turns || rng.f32() < slip_chance;
        let mut best = (f32::MIN, 0.0, None);
        let mut most = f32::MIN;
        position.each_move(|turn| {
            let worth = if slips { 0.0 } else { worth(network, &position, turn) };
            most = most.max(worth);
            let gumbel_noise = -(-rng.f32().max(1e-9).ln()).ln();
            let noisy = worth + temperature * gumbel_noise;
            if noisy > best.0 {
                best = (noisy, worth, Some(turn));
            }
        });
        let (_, worth, Some(turn)) = best else { break };
        judged.extend((!slips && worth == most).then_some((samples.len() as u32 - 1, turn)));
        position = position.after(turn);
        shuffle = if turn.from().is_some() && turn.capture().is_none() { shuffle + 1 } else { 0 };
        let in_tables = position.strength(Side::First) + position.strength(Side::Second) < TABLE_PIECES;
        let decided = worth.abs() > 4.0 && rng.f32() < 0.12;
        if position.outcome().is_some() || in_tables || decided || shuffle > LONGEST_SHUFFLE {
            break;
        }
    }
}

/// One generation: `network` plays, and the solution labels. Beside those samples come the mined ones.
pub fn make_samples(
    solution: &Solution,
    network: Option<&Network>,
    count: usize,
    seed: u64,
) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let variant = solution.variant();
    let rng = &mut Rng::with_seed(seed);
    let mut samples = Vec::with_capacity(count + 1000);
    let mut judged = Vec::new();
    let bar = progress::bar("self-play", count);
    while samples.len() < count {
        play(variant, network, rng, &mut samples, &mut judged);
        bar.set_position(samples.len() as u64);
    }
    bar.finish();
    let values = solution.values(samples.len(), |index| samples[index].position(variant))?;

    let mistake = |&(place, _): &(u32, Move)| {
        let [place, next] = [place as usize, place as usize + 1];
        samples.get(next).is_some_and(|next| next.own | next.enemy != 0) && !values[next] < values[place]
    };
    let positions = |(place, turn): (u32, Move)| {
        let before = samples[place as usize].position(variant);
        (before, before.after(turn))
    };
    let mined = mining::corrections(
        solution,
        &Vec::from_iter(judged.into_iter().filter(mistake).map(positions)),
        rng,
    )?;

    let mut later: Option<f32> = None;
    for (sample, &value) in samples.iter_mut().zip(&values).rev() {
        let value = f32::from(value as i8);
        let practical =
            later.map_or(value, |later| (1.0 - PRACTICAL_DECAY) * value - PRACTICAL_DECAY * later);
        let blend = (1.0 - PRACTICAL_SHARE) * value + PRACTICAL_SHARE * practical;
        sample.target = ((blend + 1.0) / 2.0 * f32::from(u16::MAX)) as u16;
        later = Some(practical).filter(|_| sample.own | sample.enemy != 0);
    }
    // The first turns have few positions, which would otherwise be seen over and over.
    samples.retain(|sample| (sample.own | sample.enemy).count_ones() > 4 || rng.u8(..8) == 0);
    Ok((samples, mined))
}
