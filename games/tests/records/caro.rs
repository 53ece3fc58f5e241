use gridhall_games::Seat;
use gridhall_games::record::{Tree, Verdict};

use crate::{assert_refused_alone, games, only};

const SGF: &str = "(;GM[4];B[hh])";
/// The first seat makes six in a row with move 11, and the second five with move 12.
const OVERLINE: &str = "a1 a3 b1 b3 c1 c3 e1 d3 f1 h8 d1 e3";

#[test]
fn sgf_is_followed_along_its_first_branch() {
    let file = "(;FF[4]GM[4]SZ[9]PB[a\\]b]RE[W+Resign]C[(;B[ii\\])];B[aa](;W[ba];B[ai])(;W[cc]))";
    assert_eq!(games(file, ""), [Ok("a9 b9 a1".into())]);
    let record = only(file, "");
    assert_eq!(record.game.spec().to_string(), "caro:size=9,win=5");
    assert_eq!((record.players.0[0].as_str(), record.result), ("a]b", Verdict::Win(Seat::Second)));
    assert_eq!(record.reason.as_deref(), Some("resign"));
}

#[test]
fn sgf_sets_up_stones() {
    let record = only("(;GM[4]SZ[3]AB[aa:ba]AW[cc];W[ca])", "");
    assert_eq!(record.game.start_text().unwrap(), "xx1/3/2o o");
}

#[test]
fn sgf_empties_cells_of_the_set_up() {
    let record = only("(;GM[4]SZ[3]AB[aa:ca]AW[cc];AE[ca];W[ca])", "");
    assert_eq!(record.game.start_text().unwrap(), "xx1/3/2o o");
    assert_refused_alone("(;B[aa];W[bb];AE[aa];B[cc])", SGF, "set up in mid-game");
}

#[test]
fn an_sgf_rectangle_is_given_by_any_two_opposite_corners() {
    for corners in ["aa:bb", "bb:aa", "ab:ba", "ba:ab"] {
        let record = only(format!("(;GM[4]SZ[5]AB[{corners}]AW[ae:de]CR[{corners}])"), "");
        assert_eq!(record.game.start_text().unwrap(), "xx3/xx3/5/5/oooo1 x");
        assert_eq!(record.annotations[Tree::ROOT].note.arrows.len(), 4, "{corners}");
    }
}

#[test]
fn a_bad_sgf_game_names_its_line_and_spares_the_next() {
    let deep = format!("(;GM[4]{}{}", "(;".repeat(100_000), ")".repeat(100_001));
    for (bad, expected) in [
        ("(;GM[1];B[aa])", "line 1: GM is \"1\""),
        ("(;SZ[21])", "3 to 20"),
        ("(;SZ[19]RU[Renju])", "renju is played on 15×15"),
        ("(;B[aa]\n;W[aa])", "line 2, move 2 \"aa\": a15 is already taken"),
        ("(;B[aa];B[bb])", "B moves out of turn"),
        ("(;B[pa])", "off the board"),
        ("(;B[aa];W[bb]", "not closed"),
        (&deep, "nested more than 1000 deep"),
    ] {
        assert_refused_alone(bad, SGF, expected);
    }
}

#[test]
fn piskvork_counts_from_the_top_and_names_its_rules_last() {
    let file = "Piskvorky 20x20, 11:11, 0\n1,1,0\n2,20,15\nb.zip\na.zip\n-1\n2,Caro\n";
    assert_eq!(games(file, ""), [Ok("a20 b1".into())]);
    assert_eq!(only(file, "").game.spec().to_string(), "caro:size=20,rule=blocked-exact");
    assert_eq!(only(file, "caro:rule=exact").game.spec().to_string(), "caro:size=20,rule=exact");
    assert!(games(file, "caro:size=9")[0].is_err());
    assert_refused_alone(&file.replace("1,1,0", "1,l,0"), file, "line 2, move 1 \"1,l,0\"");
    assert_refused_alone(&file.replace("1,1,0", "0,1,0"), file, "off the board");
}

#[test]
fn each_line_of_cells_is_a_game() {
    let file = "Openings, 2026\nh8i9J10\n\n1. h8 i9 2.j10 # again\n0,0, 1,-1, 2,-2\n";
    assert_eq!(games(file, ""), vec![Ok("h8 i9 j10".to_owned()); 3]);
    assert_refused_alone("h8 i9 zz", "h8", "line 1, move 3 \"zz\"");
}

#[test]
fn named_rules_end_a_game_at_its_first_win() {
    let record = only(OVERLINE, "caro");
    assert_eq!((record.game.plies().len(), record.result), (11, Verdict::Win(Seat::First)));
    assert_eq!(record.warnings, ["under these rules the game ends at move 11 of 12"]);
    assert_eq!(only(OVERLINE, "caro:rule=exact").result, Verdict::Win(Seat::Second));
}

#[test]
fn unnamed_rules_are_asked_for_when_freestyle_does_not_fit() {
    assert_refused_alone(OVERLINE, "h8", "--game caro:rule=exact or caro:rule=blocked-exact");
}

#[test]
fn a_forbidden_move_is_blacks_loss() {
    let file = |rules, result| {
        format!("(;RU[{rules}]RE[{result}];B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])")
    };
    let record = only(file("4", "W+1"), "");
    assert_eq!((record.game.plies().len(), record.result), (8, Verdict::Win(Seat::Second)));
    assert_eq!(record.reason.as_deref(), Some("forbidden"));
    let warning = "move 9 of 9 loses, as h8 is forbidden to Black: it makes a double three";
    assert_eq!(record.warnings, [warning]);
    let again = only(record.to_string(), "");
    assert_eq!((again.result, again.reason), (record.result, record.reason));

    let unnoticed = only(file("Renju", "B+R"), "");
    assert_eq!((unnoticed.result, unnoticed.warnings.len()), (Verdict::Win(Seat::Second), 2));
    assert_eq!(only(file("1", "B+R"), "").result, Verdict::Win(Seat::First));
    assert_refused_alone(&file("4", "").replace("B[hh]", "B[aa]"), SGF, "already taken");
}
