use rules::{Game, IllegalMove::*, MoveError, Position, SetupError, Variant};

#[test]
fn each_illegal_move_names_its_reason() {
    let sliding = "WW.WBBB./.......W/...B.... w 0,0";
    let placing = "W......./......../........ b 8,9";
    for (variant, start, moves, reason) in [
        (Variant::NINE, placing, "a7", Occupied.into()),
        (Variant::NINE, placing, "a7-d7", MustPlace.into()),
        (Variant::NINE, placing, "d7xa7", NoMill.into()),
        (Variant::NINE, placing, "d4", MoveError::Unreadable),
        (Variant::NINE, placing, "d7x", MoveError::Unreadable),
        (Variant::NINE, sliding, "g7", HandEmpty.into()),
        (Variant::NINE, sliding, "a1-a4", NotOwnPiece.into()),
        (Variant::NINE, sliding, "a7-b6", NotNeighbour.into()),
        (Variant::NINE, sliding, "g4-g7", CaptureMissing.into()),
        (Variant::NINE, sliding, "g4-g7xb4", NotEnemyPiece.into()),
        (Variant::NINE, sliding, "g4-g7xa1", Protected.into()),
        (Variant::TWELVE, "WWWB.BB./W.W.B.../.W...BB. w 0,0", "d7-d6xc3 a1-a4 d6-d7xa4", BarredMill.into()),
        (Variant::THREE, ".../.../... w 3,3", "a1 a3 b1 b3 c1 c3", GameOver.into()),
        (Variant::THREE, ".../.../... w 3,3", "d6", MoveError::Unreadable),
    ] {
        let error = Game::replay(Position::parse(variant, start).unwrap(), moves).unwrap_err();
        assert_eq!((error.text.as_str(), error.reason), (moves.rsplit(' ').next().unwrap(), reason));
    }
}

#[test]
fn each_malformed_position_names_its_reason() {
    for (variant, text, reason) in [
        (Variant::NINE, "", SetupError::Malformed),
        (Variant::NINE, "......../......../........ x 9,9", SetupError::Malformed),
        (Variant::NINE, "......../......../........ w 9,999", SetupError::Malformed),
        (Variant::NINE, "......../......../......é w 9,9", SetupError::Malformed),
        (Variant::NINE, ".../.../... w 3,3", SetupError::WrongBoard),
        (Variant::NINE, "W......./......../........ b 9,9", SetupError::TooManyPieces),
        (Variant::NINE, "WW....../BB....../........ w 0,0", SetupError::TooFewPieces),
        (Variant::THREE, "WW./BB./... w 0,1", SetupError::TooFewPieces),
        (Variant::THREE, "WWW/BBB/... w 0,0", SetupError::TwoWinners),
    ] {
        assert_eq!(Position::parse(variant, text), Err(reason), "{text}");
    }
}
