//! Games with fewer pieces go through all of the solver, in seconds.

use std::{fs, path::Path};

use fastrand::Rng;
use rules::{BySide, MoveLimit, Points, Position, Rules, Setup, Side, Value, Variant};
use solution::{Error, Plan, Solution};

fn smaller(variant: Variant, change: impl FnOnce(&mut Rules)) -> Variant {
    let mut rules = Rules { key: "small", ..variant.0.clone() };
    change(&mut rules);
    Variant(Box::leak(Box::new(rules)))
}

fn solve(variant: Variant, folder: &Path) -> Solution {
    Plan::new(folder, variant).solve(|_, _| ()).unwrap();
    Solution::find(folder, variant).unwrap()
}

/// Often with a mill and most of another, so that bars arise.
fn random_position(variant: Variant, rng: &mut Rng) -> Option<Position> {
    let board = variant.board();
    let in_hand = if rng.bool() { 0 } else { rng.u8(..=2 * variant.pieces) };
    let mover = Side::BOTH[usize::from(if in_hand == 0 { rng.u8(..2) } else { in_hand % 2 })];
    let hand = BySide([in_hand / 2, in_hand.div_ceil(2)]);
    let mut pieces = BySide([Points::NONE; 2]);
    for side in Side::BOTH {
        let count = u32::from(rng.u8(3..=variant.pieces + 2).min(variant.pieces).checked_sub(hand[side])?);
        while pieces[side].len() < count {
            let line = rng.choice(Vec::from_iter(board.lines()))?;
            for point in &line[..rng.usize(1..=3)] {
                if pieces[side].len() < count && !pieces[!side].contains(*point) {
                    pieces[side] |= *point;
                }
            }
        }
    }
    Setup { variant, pieces, hand, mover }.validate().ok()
}

/// Every value must be the best of those after one move, through bars and counts too. Returns how many
/// positions of each value there were, and how many a bar decided.
fn check_consistency(variant: Variant, solution: &Solution, games: usize) -> ([usize; 3], usize) {
    let mut rng = Rng::with_seed(1);
    let mut probe = solution.probe();
    let mut seen = [0; 3];
    let mut decided_by_bar = 0;
    for mut position in (0..games).filter_map(|_| random_position(variant, &mut rng)) {
        for _ in 0..8 {
            let moves = probe.moves(&position).unwrap().unwrap();
            let Some(best) = moves.iter().map(|&(_, value)| value).max() else { break };
            assert_eq!(probe.value_for(&position, position.mover()).unwrap(), best, "{position:?}");
            seen[(best as i8 + 1) as usize] += 1;
            for &(turn, value) in moves.iter().filter(|(turn, _)| turn.capture().is_some()) {
                let unbarred = position.after(turn).with_barred_mills(position.mover(), Points::NONE);
                decided_by_bar += usize::from(probe.value_for(&unbarred, position.mover()).unwrap() != value);
            }
            position = position.after(moves[(position.repetition_key() % 997) as usize % moves.len()].0);
        }
    }
    (seen, decided_by_bar)
}

#[test]
fn a_small_twelve_is_solved_under_its_bar_and_its_limit() {
    let variant = smaller(Variant::TWELVE, |rules| {
        rules.pieces = 5;
        rules.move_limit = Some(MoveLimit { turns: 8, only_with_three: true });
    });
    let folder = tempfile::tempdir().unwrap();
    let solution = solve(variant, folder.path());
    let (seen, decided_by_bar) = check_consistency(variant, &solution, 6000);
    assert!(seen.iter().all(|&count| count > 500) && decided_by_bar > 0, "{seen:?} {decided_by_bar}");
}

#[test]
fn a_small_nine_has_the_published_counts_resumes_and_notices_damage() {
    let variant = smaller(Variant::NINE, |rules| rules.pieces = 3);
    let folder = tempfile::tempdir().unwrap();
    assert!(Solution::find(folder.path(), variant).is_none());
    let solution = solve(variant, folder.path());
    check_consistency(variant, &solution, 1000);

    let threes = Vec::from_iter(rules::symmetry::subsets(24, 3));
    let mut pairs =
        Vec::from_iter(threes.iter().flat_map(|&one| threes.iter().map(move |&other| [one, other])));
    pairs.retain(|&[one, other]| (one & other).is_empty());
    let setup = |index: usize| Setup {
        variant,
        pieces: BySide(pairs[index]),
        hand: BySide([0, 0]),
        mover: Side::First,
    };
    let values = solution.values(pairs.len(), |index| setup(index).validate().unwrap()).unwrap();
    let count = |value| values.iter().filter(|&&each| each == value).count();
    assert_eq!([Value::Win, Value::Draw, Value::Loss].map(count), [2_232_160, 4_112, 455_648]);

    let position = Position::parse(variant, "W......./.B....../........ w 2,2").unwrap();
    let moves = || Solution::find(folder.path(), variant).unwrap().probe().moves(&position);
    let expected = moves().unwrap();
    let path = folder.path().join("small/hands-3-pieces-1-moving.table");
    let whole = fs::read(&path).unwrap();
    let mut refused = 0;
    for place in (0..whole.len()).step_by(whole.len() / 60) {
        let mut damaged = whole.clone();
        damaged[place] ^= 1 << (place % 8);
        fs::write(&path, damaged).unwrap();
        match moves() {
            Ok(moves) => assert_eq!(moves, expected),
            Err(error) => refused += usize::from(matches!(error, Error::Damaged(_))),
        }
    }
    assert!(refused > 0);
    let another = fs::read(folder.path().join("small/hands-4-pieces-1-moving.table")).unwrap();
    for damaged in [&whole[..whole.len() / 2], &another, &[]] {
        fs::write(&path, damaged).unwrap();
        assert!(matches!(moves(), Err(Error::Damaged(_))));
    }

    // A kill leaves some tables missing, and one half written.
    fs::rename(&path, path.with_extension("part")).unwrap();
    let mut jobs_done = 0;
    Plan::new(folder.path(), variant).solve(|_, _| jobs_done += 1).unwrap();
    assert_eq!((jobs_done, fs::read(&path).unwrap()), (1, whole));
}
