use crate::random_board;
use linkfive::base::{Cell, Random};
use linkfive::gomoku::{Board, Game, Rule, Status, Stone, ThreatKind, threats};

fn points(row: &str, rule: Rule) -> Vec<(ThreatKind, Vec<i16>)> {
    let found = threats(&Board::from_rows(15, &[row]), rule, Stone::Black);
    found.iter().map(|threat| (threat.kind, threat.points.iter().map(|cell| cell.col).collect())).collect()
}

#[test]
fn split_threats_count_and_dead_ones_do_not() {
    assert_eq!(points("XX.XX", Rule::Freestyle), [(ThreatKind::Four, vec![2])]);
    assert_eq!(points(".X.XX.", Rule::Freestyle), [(ThreatKind::OpenThree, vec![2])]);
    assert_eq!(points("..XXX..", Rule::Freestyle), [(ThreatKind::OpenThree, vec![1, 5])]);
    assert_eq!(points("O.XXX.O", Rule::Freestyle), []);
    assert_eq!(points("OXXX.XXO", Rule::Standard), []);
    assert_eq!(points("OXXXX.O", Rule::Caro), []);
}

#[test]
fn a_four_is_exactly_a_move_that_wins() {
    let mut random = Random::new(6);
    let mut fours = 0;
    for round in 0..300 {
        let (rule, side) = (Rule::ALL[round % 4], [Stone::Black, Stone::White][round / 4 % 2]);
        let game = Game::from_position(random_board(&mut random, 9, 27, 27), rule, side);
        let wins = |&cell: &Cell| {
            let mut game = game.clone();
            game.play(cell).is_ok() && game.status() == Status::Won(side)
        };
        let found = threats(game.board(), rule, side);
        let is_named =
            |cell: &Cell| found.iter().any(|threat| threat.kind == ThreatKind::Four && threat.points.contains(cell));
        assert!(game.is_over() || game.board().cells().all(|cell| wins(&cell) == is_named(&cell)), "round {round}");
        fours += game.board().cells().filter(wins).count();
    }
    assert!(fours > 100, "{fours}");
}
