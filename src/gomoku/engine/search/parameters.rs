//! The search's tunable numbers. Depths are in hundredths of a ply, margins in score units,
//! and gaps in promise below the most promising move. Each has a value for full strength, and a plain one.

macro_rules! tunable {
    ($(#[$about:meta])* $type:ident: $($(#[$doc:meta])* $name:ident = $value:expr, plain $plain:expr, step $step:expr;)*) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $type {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for $type {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl $type {
            /// What levels 1 to 7 were graded with, and what a seed's opening depends on. Tuning leaves it alone.
            pub const PLAIN: Self = Self { $($name: $plain,)* };

            /// Each one's name, its value, and a change big enough to measure (0 if it is not for tuning).
            pub fn each(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }

            /// Applies `name=value`.
            pub fn set(&mut self, assignment: &str) -> Result<(), String> {
                assign(self.each(), assignment)
            }
        }
    };
}

tunable! {
    Parameters:
    /// The plies that the search for continuous fours may use at a leaf.
    four_plies = 25, plain 25, step 0;
    /// The depth used by an answer to an open three; other moves use one ply, and blocking a four none.
    defence_cost = 65, plain 64, step 25;
    /// The depth used by making an open three or a four.
    threat_cost = 43, plain 45, step 25;
    /// A position this far above beta, and `futility_slope` more for each ply, is not searched.
    futility_margin = 74, plain 65, step 50;
    futility_slope = 53, plain 48, step 30;
    /// Added to that margin when the mover faces an open three.
    futility_threatened = 221, plain 230, step 60;
    /// Likewise below alpha, once continuous fours have failed.
    razor_margin = 176, plain 196, step 70;
    razor_slope = 108, plain 109, step 45;
    /// Tenths of a move tried at depth 0, and added for each ply.
    count_base = 10, plain 8, step 20;
    count_slope = 38, plain 31, step 10;
    /// The widest gap tried at depth 0, and added for each ply.
    gap_base = 106, plain 70, step 80;
    gap_slope = 134, plain 145, step 25;
    /// Late moves are first searched less deeply: by this, times the logs of the depth and of their place in the list,
    reduction_by_count = 8, plain 1, step 22;
    /// and by this for each hundred of their gap,
    reduction_by_gap = 53, plain 47, step 20;
    /// and by this where a cut-off was expected,
    reduction_when_cut = 11, plain 16, step 40;
    /// but by this much less on the principal variation,
    principal_relief = 6, plain 28, step 45;
    /// and for an answer to an open three.
    defence_relief = 14, plain 13, step 45;
    /// Taken from the depth of a position that has no move in the table.
    unknown_reduction = 61, plain 69, step 35;
    /// A table move that beats all others by this much a ply is searched deeper by `singular_extension`.
    singular_margin = 11, plain 10, step 8;
    singular_extension = 22, plain 24, step 40;
    /// The promise that a perfect history adds.
    history_weight = 197, plain 238, step 60;
    /// The promise of the move that last refuted a sibling.
    killer_bonus = 47, plain 80, step 60;
}

tunable! {
    /// What the search adds at full strength.
    #[non_exhaustive]
    Refinements:
    /// The root's search for every win by fours may use this many nodes for each hundred of the main search's.
    hunt_share = 50, plain 0, step 0;
    /// Nodes of the same search for each ply of depth, in the first positions of the principal variation.
    thorough_nodes = 50, plain 0, step 0;
    /// The root skips the moves that a position this many plies deeper would. At 1000 it tries them all.
    root_breadth = 1, plain 1000, step 0;
    /// The most that each of the last two stones corrects the evaluation by.
    correction_weight = 98, plain 0, step 50;
    /// The hundredths of an error that are learnt from it, for each ply.
    correction_rate = 12, plain 0, step 5;
    /// Late moves are reduced by this more for each unit of log-odds that the position is below alpha.
    reduction_by_deficit = 18, plain 0, step 25;
    /// Below this depth, quiet moves are ranked only if all the others lose.
    lively_depth = 300, plain 0, step 0;
    /// At 1, a search that is cut short does not end on a lost move while another may hold.
    last_hope = 1, plain 0, step 0;
    /// At 1, a leaf takes a deeper search's score from the table.
    leaf_lookup = 1, plain 0, step 0;
    /// At 1, a position is cut if both the table's move and a rival reach beta.
    multi_cut = 1, plain 0, step 0;
    /// A futile position's score is moved this many hundredths of the way back to beta.
    futility_doubt = 50, plain 0, step 0;
    /// Taken from the futility margin if the mover stands better than two plies ago, and added if not.
    futility_improving = 20, plain 0, step 20;
    /// Added to the razor margin when the mover faces an open three.
    razor_threatened = 70, plain 0, step 60;
    /// The widest gap tried narrows by this for each unit of log-odds that the position is below alpha.
    gap_by_deficit = 45, plain 0, step 40;
    /// The promise of the move that last refuted the opponent's last stone.
    counter_bonus = 40, plain 0, step 40;
}

impl Refinements {
    /// For searches too short to have nodes to spare for every idle four.
    #[must_use]
    pub fn without_hunt(self) -> Self {
        Self { hunt_share: 0, thorough_nodes: 0, ..self }
    }
}

fn assign(all: Vec<(&'static str, &mut i32, i32)>, assignment: &str) -> Result<(), String> {
    let (name, value) = assignment.split_once('=').ok_or_else(|| format!("{assignment} is not name=value"))?;
    let value = value.parse().ok().filter(|value| (0..=1000).contains(value));
    let known = all.into_iter().find(|(known, ..)| *known == name);
    *known.ok_or_else(|| format!("{name} is not a parameter"))?.1 =
        value.ok_or_else(|| format!("{name} must be a whole number from 0 to 1000"))?;
    Ok(())
}
