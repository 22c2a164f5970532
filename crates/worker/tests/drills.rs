use puzzles::{Goal, VARIANTS, rows};
use rules::Game;
use zen::{Engine, endgame::Value};
use zen_worker::Appeal;

#[test]
fn a_drill_tells_exactly_the_moves_that_let_its_value_slip() {
    let mut engine = Engine::new(1);
    for variant in VARIANTS {
        let path = format!("{}/../../public/puzzles/{variant}-drills.tsv", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap();
        let mut slips = 0;
        for drill in rows(&file).step_by(12).map(|row| row.puzzle(variant).unwrap()) {
            for turn in drill.position.legal_moves().into_iter().step_by(4).chain([drill.main_line[0]]) {
                let mut game = Game::from_position(drill.position);
                game.play(turn).unwrap();
                let keeps = match engine.tables(variant).unwrap().probe(game.position()) {
                    _ if game.outcome().is_some() => true,
                    Some(Value::Loss(_)) => true,
                    value => value == Some(Value::Draw) && drill.task.goal == Goal::Hold,
                };
                let ruling = Appeal { game, task: drill.task, is_drill: true }.rule(&mut engine).unwrap();
                assert_eq!(ruling.is_right, keeps, "{drill} {turn:?}");
                assert!(keeps || turn != drill.main_line[0], "{drill}");
                slips += usize::from(!keeps);
            }
        }
        assert!(slips > 20);
    }
}
