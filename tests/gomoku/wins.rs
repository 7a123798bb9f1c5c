use crate::{cells, random_game};
use linkfive::base::{Cell, Field, Random, Value};
use linkfive::gomoku::{Board, Config, Game, Illegal, Rule, Status, Stone};

/// Tries every window of five on the whole board.
fn winner_by_scan(board: &Board, rule: Rule) -> Option<Stone> {
    for cell in board.cells() {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let at = |steps: i16| board.get(cell.offset(down * steps, right * steps));
            let Some(stone) = at(0).filter(|_| (1..5).all(|steps| at(steps) == at(0))) else { continue };
            let is_exact = at(-1) != Some(stone) && at(5) != Some(stone);
            let is_blocked = at(-1) == Some(stone.other()) && at(5) == Some(stone.other());
            let wins = match rule {
                Rule::Freestyle => true,
                Rule::Standard => is_exact,
                Rule::Renju => is_exact || stone == Stone::White,
                Rule::Caro => is_exact && !is_blocked,
            };
            if wins {
                return Some(stone);
            }
        }
    }
    None
}

#[test]
fn every_status_matches_a_scan_of_the_whole_board() {
    let mut random = Random::new(1);
    let mut seen = Vec::new();
    for round in 0..400 {
        let (size, rule) = (5 + round % 18, Rule::ALL[random.below(4)]);
        let mut game = random_game(&mut random, size, rule, usize::MAX);
        seen.push(game.status());
        match winner_by_scan(game.board(), rule) {
            Some(stone) => {
                assert_eq!(game.status(), Status::Won(stone));
                assert!(game.line().len() >= 5 && game.line().contains(game.moves().last().unwrap()));
                assert!(game.line().iter().all(|&cell| game.board().get(cell) == Some(stone)));
            }
            None => assert_eq!((game.status(), game.line()), (Status::Draw, &[][..])),
        }
        assert_eq!(Game::from_position(game.board().clone(), rule, game.turn()).status(), game.status());
        while game.undo().is_some() && game.moves().len() + 20 > size * size / 3 {
            assert_eq!((winner_by_scan(game.board(), rule), game.status()), (None, Status::Playing));
        }
    }
    assert!([Status::Draw, Status::Won(Stone::Black), Status::Won(Stone::White)].iter().all(|end| seen.contains(end)));
}

#[test]
fn the_rules_differ_on_overlines_and_blocked_fives() {
    // Whether each row wins under freestyle, standard, Renju and Caro.
    let cases = [
        ("XXXXX", [true, true, true, true]),
        ("XXXXXO", [true, true, true, true]),
        ("OXXXXXO", [true, true, true, false]),
        ("O.XXXXXO", [true, true, true, true]),
        ("XXXXXX", [true, false, false, false]),
        ("OOOOOO", [true, false, true, false]),
        ("XXXX.X", [false; 4]),
    ];
    for (row, wins) in cases {
        let is_over = |rule| Game::from_position(Board::from_rows(9, &[row]), rule, Stone::Black).is_over();
        assert_eq!(Rule::ALL.map(is_over), wins, "{row}");
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::new(15, Rule::Freestyle).unwrap();
    game.play_all(&cells("a1 a2 b1 b2 c1 c2 d1 d2")).unwrap();
    let before = game.clone();
    assert_eq!(game.play(Cell::new(-1, 0)).unwrap_err().reason, Illegal::OffBoard);
    assert_eq!(game.play(cells("a1")[0]).unwrap_err().reason, Illegal::Occupied);
    assert_eq!(game, before);
    game.play(cells("e1")[0]).unwrap();
    assert_eq!(game.play(cells("e2")[0]).unwrap_err().to_string(), "move 10 (e2) comes after the end of the game");
}

#[test]
fn a_bad_config_is_refused_by_name() {
    let read = |json| Config::from_field(&Field::new("gomoku", &Value::from_json(json).unwrap()));
    for (json, message) in [
        (r#"{"size":23}"#, "gomoku.size must be a whole number from 5 to 22, not 23"),
        (r#"{"opponent":9}"#, r#"gomoku.opponent must be "human" or a level from 1 to 8, not 9"#),
        (r#"{"rule":"go"}"#, r#"gomoku.rule must be one of freestyle, standard, renju, caro, not "go""#),
        (r#"{"moves":[[7,7],[7,7]]}"#, "gomoku.moves: move 2 (h8) is on a stone: the point is occupied"),
        (r#"{"moves":[[7,15]]}"#, "move 1: gomoku.moves[0] is [7, 15], which is off the 15×15 board"),
    ] {
        assert_eq!(read(json).unwrap_err().0, message);
    }
    let config = read(r#"{"size":9,"rule":"caro","opponent":"human","humanPlays":"white","moves":[[1,2]]}"#).unwrap();
    assert_eq!(Config::from_field(&Field::new("", &config.to_value())), Ok(config));
}
