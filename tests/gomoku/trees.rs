//! Trees in SGF and links: variations, passes, encodings and limits.

use crate::cells;
use crate::formats::{database, library};
use linkfive::base::{Cell, Random};
use linkfive::gomoku::record::{
    Cause, Decoding, MAX_TEXT_BYTES, MAX_TREE_MOVES, Problem, Reading, SgfWriting, read, read_text, read_trees,
    study_link, write_sgf,
};
use linkfive::gomoku::tree::{Header, Label, MAX_LINE, Move, NodeId, Tree};
use linkfive::gomoku::{Rule, Stone};
use std::rc::Rc;

pub fn tree(sgf: &str) -> Tree {
    read_trees(sgf.as_bytes(), Decoding::default()).unwrap().remove(0)
}

fn cause(file: impl AsRef<[u8]>) -> Cause {
    read_trees(file.as_ref(), Decoding::default()).map(drop).unwrap_err().cause
}

fn main_line(tree: &Tree) -> Vec<Option<Cell>> {
    tree.main_line().map(|node| tree.played(node).unwrap().cell()).collect()
}

fn awkward_text(random: &mut Random) -> String {
    let pieces = ["]", "\\", ":", "(;B[aa])", "\n", " ", "黑", "\\\n", "\u{200b}", "<database", "record=1", "😀"];
    (0..=random.below(4)).map(|_| pieces[random.below(pieces.len())]).collect()
}

pub fn random_tree(random: &mut Random, moves: usize) -> Tree {
    let size = 5 + random.below(18);
    let first = [Stone::Black, Stone::White][random.below(2)];
    let mut tree = Tree::new(Header { size, first, black: format!("a{}z", awkward_text(random)), ..Header::default() });
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..moves {
        let parent = nodes[nodes.len() - 1 - random.below(nodes.len().min(4))];
        let cell = Cell::from_index(random.below(size * size), size);
        let is_taken = tree.path(parent).iter().any(|&node| tree.played(node) == Some(Move::Place(cell)));
        nodes.push(tree.add(parent, if is_taken { Move::Pass } else { Move::Place(cell) }));
        match random.below(6) {
            0 => tree.notes_mut(parent).comment = awkward_text(random),
            1 => tree.notes_mut(parent).labels.push(Label { cell, text: awkward_text(random) }),
            _ => {}
        }
    }
    tree
}

#[test]
fn sgf_that_is_written_in_slices_is_the_same_text() {
    let mut random = Random::new(2);
    for moves in 0..100 {
        let tree = random_tree(&mut random, moves);
        let mut writing = SgfWriting::new(&tree);
        while !writing.go_on(&tree, writing.sgf.len() + random.below(30)) {}
        assert!(writing.go_on(&tree, usize::MAX));
        assert_eq!(writing.sgf, write_sgf(&tree));
    }
}

#[test]
fn a_tree_reads_back_equal_from_sgf_and_from_a_link() {
    let mut random = Random::new(1);
    for moves in 0..200 {
        let original = random_tree(&mut random, moves);
        assert_eq!(original.count_moves(), moves);
        assert_eq!(tree(&write_sgf(&original)), original);
        assert_eq!(
            tree(&format!("https://example.com/?record={}&x=1", study_link::write(&original).unwrap())),
            original
        );
    }
    assert_ne!(tree("(;B[aa](;W[bb])(;W[cc]))"), tree("(;B[aa];W[bb];B[cc])"));
}

#[test]
fn a_study_link_keeps_its_meaning_and_shows_damage() {
    const VERSION_3: &str = "3eNoBXQCi_yg7RkZbNF1HTVs0XUNBW1VURi04XUFQW0xpbmtmaXZlOjAuMS4wXVNaWzE1XVJVW3Jlbmp1XQo7QltoaF1DW-WlvV0oO1dbaGddKSg7V1tpZ11MQlthYTpBXSkpCl5hHb4";
    let study = tree("(;RU[renju];B[hh]C[好](;W[hg])(;W[ig]LB[aa:A]))");
    assert_eq!(study_link::read(VERSION_3), Ok(study));
    for end in 0..VERSION_3.len() {
        assert_eq!(study_link::read(&VERSION_3[..end]), Err(Problem::DamagedLink));
    }
    let mut random = Random::new(2);
    let mut large = Tree::default();
    large.notes_mut(NodeId::ROOT).comment = (0..2000).map(|_| random.next_u32().to_string()).collect();
    assert_eq!(study_link::write(&large), None);
}

#[test]
fn passes_and_names_in_any_case_are_read() {
    let [h8, i9] = cells("h8 i9")[..] else { unreachable!() };
    for sgf in ["(;B[hh];W[];B[ig])", "(;B[hh];W[tt];B[ig]SZ[15])"] {
        assert_eq!(main_line(&tree(sgf)), [Some(h8), None, Some(i9)]);
        let game = read_text(sgf).unwrap()[0].game().unwrap();
        assert_eq!((game.board().stones(Stone::Black), game.turn()), (vec![i9, h8], Stone::White));
    }
    assert_eq!(main_line(&tree("(;SZ[20];B[tt])")), [Some(Cell::new(19, 19))]);
    assert_eq!(tree("(;Sz[19]Ab[aa]aW[bb]Ru[Soosyrv-8];b[ss])"), tree("(;SZ[19]AB[aa]AW[bb]RU[renju];B[ss])"));
    assert_eq!(tree("(;RU[Yamaguchi])").header.rule, Some(Rule::Renju));
    assert_eq!(tree("(;B[aa](;W[bb])(;B[cc]TR[dd]))"), tree("(;B[aa](;W[bb])(;W[];B[cc]LB[dd:△]))"));
}

#[test]
fn a_variation_that_cannot_be_played_is_reported_and_the_rest_is_kept() {
    let sgf = "(;B[hh](;W[ig])(;W[aa];B[hh];W[bb])(;W[zzz];B[cc])(;AB[dd];W[ee])(;W[ff]))";
    let found = Reading::of_slice(sgf.as_bytes(), Decoding::default()).next().unwrap().unwrap();
    assert_eq!(found.tree, tree("(;B[hh](;W[ig])(;W[aa])(;W[ff]))"));
    assert_eq!(found.left_out.unwrap().count, 3);
    assert_eq!(read_text(sgf).unwrap()[0].moves, cells("h8 i9"));
    let error = read_trees(b"(;B[hh](;W[ig])(;W[aa];B[hh]))", Decoding::default()).unwrap_err();
    assert_eq!(error.to_string(), "in a variation, move 3 (h8) is on a stone: the point is occupied");
    assert_eq!(cause("(;(;AB[aa];W[bb])(;B[cc]))"), Cause::Variation(Problem::Setup));
}

/// Stands in for the platform, which knows two characters.
pub fn decoder() -> linkfive::gomoku::record::Decoder {
    Rc::new(|label, bytes| match (&*label.to_ascii_lowercase(), bytes) {
        ("big5", b"\xa5\x5c") => Some("功".into()),
        ("gb18030", b"\xba\xc3") => Some("好".into()),
        ("big5" | "gb18030", _) => Some("\u{fffd}".into()),
        _ => None,
    })
}

#[test]
fn text_is_decoded_as_declared_or_chosen_and_a_failure_is_reported() {
    let name = |file: &[u8], chosen: Option<&str>, instead: Option<&str>| {
        let decoding = Decoding {
            decoder: Some(decoder()),
            chosen: chosen.map(Into::into),
            instead_of_utf8: instead.map(Into::into),
        };
        let mut reading = Reading::of_slice(file, decoding);
        let tree = reading.next().unwrap().unwrap().tree;
        assert_eq!(tree.count_moves(), 1);
        Some(tree.header.black).filter(|_| !reading.has_undecoded_text())
    };
    assert_eq!(name(b"(;PB[\xa5\x5c]CA[Big5];B[hh])", None, Some("gb18030")).unwrap(), "功");
    assert_eq!(name(b"(;PB[\xba\xc3];B[hh])", None, None), None);
    assert_eq!(name(b"(;CA[UTF-8]PB[\xba\xc3];B[hh])", None, Some("gb18030")).unwrap(), "好");
    assert_eq!(name(b"(;CA[Big5]PB[\xba\xc3];B[hh])", None, None), None);
    assert_eq!(name(b"(;CA[Big5]PB[\xba\xc3];B[hh])", Some("gb18030"), None).unwrap(), "好");
    assert_eq!(name("(;PB[好];B[hh])".as_bytes(), None, Some("gb18030")).unwrap(), "好");
    assert_eq!(name("\u{feff}(;CA[Big5]PB[好];B[hh])".as_bytes(), None, None).unwrap(), "好");
}

#[test]
fn a_library_of_a_million_nodes_is_kept_whole() {
    let mut nodes = Vec::new();
    let points = |first_row: u8| (0..100).map(move |index| (first_row + index / 15) << 4 | (index % 15 + 1));
    let flags = |index: usize, has_child| if index < 99 { 0x80 } else { 0 } | if has_child { 0 } else { 0x40 };
    for (first_index, first) in points(0).enumerate() {
        nodes.extend([first, flags(first_index, true)]);
        for second_index in 0..100 {
            nodes.extend([0, flags(second_index, true)]);
            nodes.extend(points(7).enumerate().flat_map(|(index, third)| [third, flags(index, false)]));
        }
    }
    assert_eq!(read_trees(&library(&nodes), Decoding::default()).unwrap()[0].count_moves(), 1_010_100);
}

#[test]
fn input_past_a_limit_is_refused() {
    let passes = |count| format!("(;{})", ";B[];W[]".repeat(count / 2));
    assert_eq!(tree(&passes(MAX_LINE)).count_moves(), MAX_LINE);
    assert_eq!(cause(passes(MAX_LINE + 2)), Cause::LineTooLong);
    assert_eq!(cause("(;SZ[22]AB[aa:vv]PL[B])".repeat(90_000)), Cause::TooManySetupStones);
    assert_eq!(cause(library(&b"\x78\x40".repeat(MAX_TREE_MOVES + 1))), Cause::TooManyMoves);
    assert_eq!(cause(vec![b'h'; MAX_TEXT_BYTES + 1]), Cause::TextTooLarge);
}

#[test]
fn damaged_files_of_every_format_never_panic_and_what_is_read_can_be_written() {
    let mut random = Random::new(6);
    let samples = [
        write_sgf(&random_tree(&mut random, 20)).into_bytes(),
        library(b"\x00\x00\x78\x08a\x00\x68\x81\x00\x01A\x00\x11\x40\x69\x40"),
        vec![3, 112, 98, 14],
        b"15\n15\n2\n7 7\n0 14\n".into(),
        b"Ann\nBo\n0,19,5\n3,2,0\n-1\n".into(),
        database("<game rule='1'><move>h8 i9</move><info>x</info></game>").into_bytes(),
        "[Black \"é\"]\n[GameType \"61,19\"]\n\n1. h8 -- 2. h9 white 3. a1 a2 a3 a4 a3 1-0".into(),
        "{[C5][甲][乙][先手胜];B(H,8);W(I,10)}".into(),
        "https://renju-note.com/#g:H8,o:i,b:A1,w:A2 https://gomocalc.com/#/h8i9".into(),
        "19路 连珠\n黑1 h8，е7".into(),
    ];
    let mut accepted = 0;
    for round in 0..20_000 {
        let mut bytes = samples[round % samples.len()].clone();
        for _ in 0..=random.below(3) {
            let at = random.below(bytes.len() + 1);
            let end = (at + random.below(3)).min(bytes.len());
            let noise = [vec![random.next_u32() as u8], awkward_text(&mut random).into_bytes(), vec![]];
            bytes.splice(at..end, noise[random.below(3)].clone());
        }
        _ = read(&bytes, None);
        for found in Reading::of_slice(&bytes, Decoding::default()).flatten() {
            accepted += 1;
            assert_eq!(tree(&write_sgf(&found.tree)).count_moves(), found.tree.count_moves());
        }
    }
    assert!(accepted > 2000, "{accepted}");
}
