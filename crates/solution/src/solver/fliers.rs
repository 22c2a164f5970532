//! The enemy's flights. So few of a row's bits have three pieces that they are taken one by one.

use rules::{Point, Points, symmetry::subsets};

use crate::{cube, layout::Frame, table::THREE};

/// Adds to `escapes` the arrangements of three from which a flight reaches one that is `safe`. That is told
/// the arrangement's dimensions, and whether it is a mill.
pub fn add_flights(safe: impl Fn(u32, bool) -> bool, escapes: &mut [u64], frame: Frame) {
    let dims = frame.free.len();
    let lines = frame.board.lines().map(Points::from_iter).filter(|&line| frame.free.contains_all(line));
    let mills = Vec::from_iter(lines.map(|line| frame.dims(line)));
    let pairs = |three: Points| {
        let mut each = three.into_iter();
        let [low, middle, high] = std::array::from_fn(|_| each.next().map_or(0, Point::index));
        [(low, middle), (low, high), (middle, high)]
    };
    // By the two pieces that stay, how many safe places the third has.
    let mut landings = [[0u8; Point::LIMIT]; Point::LIMIT];
    let arrangements =
        || subsets(dims, THREE.into()).map(|three| (three, safe(three.0, mills.contains(&three.0))));
    for (three, _) in arrangements().filter(|&(_, is_safe)| is_safe) {
        pairs(three).into_iter().for_each(|(one, other)| landings[one][other] += 1);
    }
    for (three, is_safe) in arrangements() {
        // Staying where it is would be no flight.
        if pairs(three).into_iter().any(|(one, other)| landings[one][other] > u8::from(is_safe)) {
            cube::set_bit(escapes, three.0, true);
        }
    }
}
