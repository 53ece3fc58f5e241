use gridhall_games::Cell;

use crate::{assert_impossible, assert_refuses, ending, played};

const EIGHT: &str = "halma:board=8";

#[test]
fn a_chain_may_stop_after_any_jump_and_shows_its_path() {
    let game = played(EIGHT, "", "c2-d3 h5-h4 d3-e4 h4-h3 b3-c3 h3-h2 e4-e5 h2-h1 d1-d2 h1-g1");
    assert_eq!(game.check("B2D4").unwrap(), "b2-d4");
    let path = game.trace("b2-f6").unwrap().path;
    assert_eq!(path.iter().map(Cell::to_string).collect::<Vec<_>>(), ["b2", "d4", "f6"]);
}

#[test]
fn the_diamond_has_no_north_east() {
    assert!(played(EIGHT, "", "").check("c2-d3").is_ok());
    assert_refuses(&played("halma:board=diamond", "", ""), &[("c2-d3", "cannot reach")]);
}

#[test]
fn filling_the_far_camp_wins() {
    let game = played(EIGHT, "4xxxx/5xxx/6xx/6x1/8/8/ooooo3/ooooo3 x", "g5-h5");
    assert_eq!(ending(&game), Some((Some(0), "camp")));
}

#[test]
fn a_piece_parked_at_home_blocks_nobody() {
    let rows = "4xxxo/5xxx/6xx/6x1/8/ooooo3/4oooo";
    assert_eq!(ending(&played(EIGHT, &format!("{rows}/7x x"), "g5-h5")), Some((Some(0), "camp")));
    assert_eq!(ending(&played(EIGHT, &format!("{rows}/x7 x"), "g5-h5")), None);
}

#[test]
fn filling_ones_own_camp_can_lose() {
    let game = played(EIGHT, "4xxxo/5xxx/6xx/6o1/8/8/4oooo/oooo2xx o", "g5-h5");
    assert_eq!(ending(&game), Some((Some(0), "camp")));
}

#[test]
fn a_camp_full_of_its_owners_is_no_win() {
    assert_eq!(ending(&played(EIGHT, "4oooo/5ooo/6oo/7o/8/3xxx2/4xxxx/5xxx o", "")), None);
}

#[test]
fn a_side_with_no_move_loses() {
    let rows = "8/8/8/8/8/8/8/8/oooooooo/oooooooo/xxxxxxxx/xxxxxxxx";
    assert_eq!(ending(&played("halma", &format!("{rows} x"), "")), Some((Some(1), "no_moves")));
}

#[test]
fn at_the_move_limit_a_side_still_at_home_loses() {
    for (rows, winner) in [
        ("4oooo/5ooo/6oo/7o/x7/xx6/xxx5/xxxx4", None),
        ("4oooo/5ooo/6oo/7o/8/3xxx2/4xxxx/5xxx", Some(0)),
        ("oooo4/ooo5/oo6/7o/8/3xxx2/4xxxx/5xxx", None),
        ("oooo4/ooo5/oo6/7o/x7/xx6/xxx5/xxxx4", Some(1)),
    ] {
        assert_eq!(ending(&played(EIGHT, &format!("{rows} o 398"), "h5-h4")), None);
        let game = played(EIGHT, &format!("{rows} o 399"), "h5-h4");
        assert_eq!(ending(&game), Some((winner, "move_limit")), "{rows}");
    }
    let start = played("halma:board=16", "", "").position_text();
    let after = |plies| ending(&played("halma:board=16", &start.replace("x 0", plies), ""));
    assert_eq!([after("o 599"), after("x 600")], [None, Some((None, "move_limit"))]);
}

#[test]
fn refusals_name_their_cause() {
    assert_refuses(
        &played("halma", "", ""),
        &[
            ("a5-a6", "no piece on a5"),
            ("a11-a10", "the other side's"),
            ("a1-a2", "a2 is occupied"),
            ("a2-a2", "where it began"),
            ("a2-a4", "cannot reach"),
            ("h2-i3", "off the board, which ends at h12"),
            ("a2", "not a move"),
        ],
    );
    assert_impossible(
        EIGHT,
        &[
            ("4oooo/5ooo/6oo/7o/x7/xx6/xxx5/xxxx4", "side to move"),
            ("4oooo/5ooo/6oo/7o/8/xx6/xxx5/xxxx4 x", "x has 9 pieces, not 10"),
            ("4xxxx/5xxx/6xx/7x/8/8/ooooo3/ooooo3 x", "already won"),
        ],
    );
}
