use crate::protocol::BRAIN;
use std::process::{Command, Output};

fn arena(levels: [u8; 2], options: &[&str]) -> Output {
    let engines = levels.map(|level| format!("\"{BRAIN}\" --level {level} --seed 1"));
    let common = ["--openings", "benches/engine/openings-freestyle.txt", "--grace", "60000"];
    Command::new(env!("CARGO_BIN_EXE_arena")).args(engines).args(common).args(options).output().unwrap()
}

#[test]
fn the_sequential_test_tells_which_engine_is_stronger() {
    for (levels, verdict) in [([5, 1], "the higher Elo difference"), ([1, 5], "the lower Elo difference")] {
        let report = String::from_utf8(arena(levels, &["--games", "60", "--sprt", "-100", "100"]).stdout).unwrap();
        assert!(report.contains(verdict) && report.matches(" 0 games forfeited").count() == 2, "{report}");
    }
}

#[test]
fn an_odd_count_of_games_is_refused() {
    let output = arena([1, 1], &["--games", "3"]);
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("must be even"));
}
