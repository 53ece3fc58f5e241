use crate::{assert_impossible, assert_refuses, ending, played};

#[test]
fn each_line_rule_judges_each_kind_of_line() {
    // The bottom row before the first seat plays d1, and whether that wins under each rule.
    let lines = [
        ("1xx1xx3", [true, true, true, true]),
        ("oxx1xx3", [true, true, true, true]),
        ("oxx1xxo2", [true, true, false, false]),
        ("oxx1xx1o1", [true, true, true, true]),
        ("xxx1xo3", [true, true, true, true]),
        ("1xx1xxx2", [true, false, true, false]),
        ("oxx1xxxo1", [true, false, true, false]),
        ("1xx1x4", [false, false, false, false]),
    ];
    for (row, wins) in lines {
        // As many scattered stones as make the sides level.
        let missing = row.matches('x').count() - row.matches('o').count();
        let scattered = ["o8/", "8o/"].repeat(3)[..missing].concat();
        let position = format!("{scattered}{}{row} x", "9/".repeat(8 - missing));
        for (rule, wins) in ["freestyle", "exact", "blocked", "blocked-exact"].iter().zip(wins) {
            let game = played(&format!("caro:size=9,win=5,rule={rule}"), &position, "d1");
            assert_eq!(ending(&game), wins.then_some((Some(0), "line")), "{row} under {rule}");
        }
    }
}

#[test]
fn lines_win_in_all_four_directions() {
    for moves in ["a2 a1 b2 b1 c2", "b1 a1 b2 a2 b3", "a1 a2 b2 a3 c3", "a3 a2 b2 a1 c1"] {
        let game = played("caro:size=3", "", moves);
        assert_eq!(ending(&game), Some((Some(0), "line")));
        assert_eq!(game.winning_line().len(), 3);
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let game = played("caro:size=3", "", "b2 a1 c1 a3 a2 c2 b1 b3 c3");
    assert_eq!(ending(&game), Some((None, "full_board")));
}

#[test]
fn refusals_name_their_cause() {
    let cases = [("H8", "already taken"), ("p1", "off the board"), ("8h", "not a cell")];
    assert_refuses(&played("caro", "", "h8"), &cases);
    assert_impossible(
        "caro:size=3",
        &[
            ("3/3/3", "side to move"),
            ("3/3 x", "3 rows, not 2"),
            ("4/3/3 x", "row 3 has more than 3 cells"),
            ("3/2/3 x", "row 2 has 2 cells"),
            ("3/3/q2 x", "write x, o or a number"),
            ("xx1/3/3 o", "as many, or one fewer"),
            ("xxx/oo1/o2 x", "already has a winning line"),
        ],
    );
}
