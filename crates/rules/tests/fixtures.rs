use rules::{Game, Outcome, Position, Variant};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

fn game(variant: &str, start: &str, moves: &str) -> Game {
    let variant: Variant = variant.parse().unwrap();
    let start =
        if start == "startpos" { Position::start(variant) } else { Position::parse(variant, start).unwrap() };
    Game::replay(start, if moves == "-" { "" } else { moves }).unwrap()
}

fn numbers(list: &str) -> Vec<u64> {
    list.split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn every_case_gives_its_result_and_its_legal_moves() {
    let mut checked = 0;
    for row in rows(include_str!("data/cases.tsv")) {
        let game = game(row[1], row[2], row[3]);
        let mut legal: Vec<_> =
            game.legal_moves().iter().map(|&turn| game.variant().board().move_text(turn)).collect();
        legal.sort();
        assert_eq!(Outcome::describe(game.outcome()), row[4], "{}", row[0]);
        assert_eq!(legal.join(" "), row[5].trim_start_matches('-'), "{}", row[0]);
        checked += 1;
    }
    assert_eq!(checked, 15);
}

#[test]
fn every_game_gives_its_result_and_its_move_counts() {
    let mut checked = 0;
    for row in rows(include_str!("data/games.tsv")) {
        let game = game(row[0], "startpos", row[2]);
        let counts: Vec<_> = (0..game.ply()).map(|ply| game.until(ply).legal_moves().len() as u64).collect();
        assert_eq!(counts, numbers(row[3]), "{}", row[2]);
        assert_eq!(Outcome::describe(game.outcome()), row[1], "{}", row[2]);
        checked += 1;
    }
    assert_eq!(checked, 79);
}

#[test]
fn every_perft_count_matches() {
    let mut checked = 0;
    for row in rows(include_str!("data/perft.tsv")) {
        let game = game(row[0], "startpos", row[1]);
        for (depth, count) in (1..).zip(numbers(row[2])) {
            assert_eq!(game.position().perft(depth), count, "{} {} at depth {depth}", row[0], row[1]);
        }
        checked += 1;
    }
    assert_eq!(checked, 30);
}
