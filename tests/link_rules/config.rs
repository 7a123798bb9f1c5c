use crate::plain::setup;
use linkfive::base::Random;
use linkfive::link::{Mode, Movement};

fn counts(json: &str) -> Vec<usize> {
    setup(json).unwrap().deal(&mut Random::new(0)).unwrap().board.kind_counts()[1..].to_vec()
}

#[test]
fn modes_have_their_boards() {
    assert_eq!(counts("{}"), [4; 20]);
    assert_eq!(counts(r#"{"mode":"rush"}"#), [6, 4, 4, 4, 4, 4, 4]);
    let rush = setup(r#"{"mode":"rush"}"#).unwrap();
    assert_eq!((rush.layout.rows(), rush.layout.cols(), rush.layout.rules().outside, rush.seconds), (6, 5, false, 60));
    assert_eq!(setup(r#"{"mode":"zen"}"#).unwrap().seconds, 0);
}

#[test]
fn pairs_spread_evenly_once_the_board_is_changed() {
    assert_eq!(counts(r#"{"kinds":8}"#), [10; 8]);
    assert_eq!(counts(r#"{"rows":2,"cols":3}"#), [2; 3]);
    assert_eq!(counts(r#"{"shape":["ooo.o","o#ooo"],"kinds":3}"#), [4, 2, 2]);
    assert_eq!(counts(r#"{"rows":6,"cols":6,"kinds":6,"perKind":6}"#), [6; 6]);
}

#[test]
fn the_daily_follows_the_date_unless_it_is_given_a_seed() {
    let (dated, seeded) = (setup(r#"{"mode":"daily"}"#).unwrap(), setup(r#"{"mode":"daily","seed":5}"#).unwrap());
    assert_eq!([(dated.number, dated.seed), (seeded.number, seeded.seed)], [(20_000, 20_000), (0, 5)]);
}

#[test]
fn options_override_a_level() {
    let level = setup(r#"{"level":1,"rows":4,"cols":6,"movement":"up","seconds":9}"#).unwrap();
    assert_eq!((level.mode, level.number, level.seconds), (Mode::Levels, 1, 9));
    assert_eq!((level.layout.tile_count(), level.layout.rules().movement), (24, Movement::Up));
}

#[test]
fn refusals_name_the_option_and_the_numbers() {
    let cases = [
        (r#"{"perKind":6}"#, "link.kinds × perKind is 20 × 6 = 120 tiles, but the board has 80 cells"),
        (r#"{"kinds":16,"perKind":5}"#, "link.perKind is 5 for each of 16 kinds, an odd count"),
        (r#"{"rows":3,"cols":5}"#, "link.rows × cols gives 15 cells"),
        (r#"{"shape":["ooo"]}"#, "link.shape gives 3 cells"),
        (r#"{"kinds":41}"#, "link.kinds is 41, which needs 82 tiles, but the board has 80"),
        (r#"{"rows":33}"#, "link.rows must be a whole number from 1 to 32, not 33"),
        (r#"{"rows":3,"shape":["oo"]}"#, "link.rows is 3, but link.shape has 1"),
        (r#"{"shape":["oo","o"]}"#, "link.shape[1] has 1 cells, but the first row has 2"),
        (r#"{"shape":["ox"]}"#, "link.shape[0] must be made of o"),
        (r#"{"shape":[".."]}"#, "link.shape has 0 tiles"),
        (r#"{"shape":["oo"],"grid":[[1,1]]}"#, "link.grid and link.shape"),
        (r#"{"grid":[]}"#, "link.grid must be at least one row"),
        (r#"{"grid":[[]]}"#, "link.grid[0] has 0 cells"),
        (r#"{"grid":[[1,-2]]}"#, "link.grid[0][1] must be a whole number"),
        (r#"{"grid":[[7,7,7,0]]}"#, "link.grid has 3 of kind 7"),
        (r#"{"movement":"sideways"}"#, "link.movement must be one of none, down"),
        (r#"{"seed":-1}"#, "link.seed must be a whole number from 0 to 4294967295, not -1"),
        (r#"{"level":999}"#, "link.level must be a whole number from 1 to"),
        (r#"{"mode":"zen","level":2}"#, "link.level needs mode levels, not zen"),
        (r#"{"row":4}"#, "link.row is unknown"),
    ];
    for (json, expected) in cases {
        let error = setup(json).unwrap_err().0;
        assert!(error.starts_with(expected), "{json}: {error}");
    }
}
