use crate::plain::{self, random_board, text};
use linkfive::base::Random;
use linkfive::link::{Board, FRAME_BUDGET, Outlook, Rules, Verdict, hint, solve};

#[test]
fn verdicts_match_an_exhaustive_search() {
    let (mut random, mut dead) = (Random::new(4), 0);
    for _ in 0..3000 {
        let board = random_board(&mut random, 4, 5, 25);
        if board.tile_count() > 12 {
            continue;
        }
        match solve(&board, 100_000) {
            Verdict::Clearable(solution) => plain::assert_solves(&board, &solution),
            Verdict::NotClearable => {
                assert!(!plain::clearable(&board), "{} under {:?}", text(&board), board.rules());
                dead += 1;
            }
            Verdict::Unknown => panic!("{} is small enough to decide", text(&board)),
        }
    }
    assert!(dead > 50, "only {dead} boards tested the negative answer");
}

#[test]
fn following_hints_clears_a_dealt_board() {
    for movement in ["none", "down", "inward"] {
        let setup = plain::setup(&format!(r#"{{"movement":"{movement}"}}"#)).unwrap();
        let mut board = setup.deal(&mut Random::new(5)).unwrap().board;
        while let Some(hint) = hint(&board, &solve(&board, FRAME_BUDGET)) {
            assert_eq!(hint.outlook, Outlook::Clearable);
            board.remove(hint.pair[0], hint.pair[1]).unwrap();
        }
        assert_eq!(board.tile_count(), 0);
    }
}

#[test]
fn a_hint_admits_that_it_leads_nowhere() {
    let board = Board::from_text("12/21/33", Rules::default());
    assert_eq!(hint(&board, &solve(&board, 100)).unwrap().outlook, Outlook::NotClearable);
    assert_eq!(hint(&board, &solve(&board, 0)).unwrap().outlook, Outlook::Unknown);
}
