use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_games::halma::Rules;
use gridhall_games::{Game, Position, Seat, Spec};

use super::Halma;
use super::finish::Finish;
use crate::player::Player;
use crate::search::{Budget, Searchable};
use crate::testing::random_games;

fn halma(game: &Game) -> Halma {
    let Game::Halma(play) = game else { panic!("not halma") };
    Halma::new(play)
}

#[test]
fn moves_results_and_costs_agree_with_the_rules() {
    for &rules in Rules::ALL {
        for played in random_games(&Spec::Halma(rules).to_string(), 2) {
            let mut game = played.at_ply(0);
            let mut state = halma(&game);
            for ply in played.plies() {
                assert_eq!(state.terminal_score(), None);
                let moves = state.every_move();
                let mut texts: Vec<_> = moves.iter().flat_map(|c| state.move_texts(c.mv)).collect();
                state.play(moves[texts.iter().position(|text| *text == ply.text).unwrap()].mv);
                let mut legal = game.legal_moves();
                texts.sort();
                legal.sort();
                assert_eq!(texts, legal);

                game.play(&ply.text).unwrap();
                let fresh = halma(&game);
                assert_eq!((state.costs, state.hash()), (fresh.costs, fresh.hash()));
            }
            let winner = game.outcome().unwrap().winner;
            let sign = winner.map_or(0, |winner| if winner == game.turn() { 1 } else { -1 });
            assert_eq!(state.terminal_score().map(i32::signum), Some(sign));
        }
    }
}

/// The fewest moves in which seat 0 wins alone, if at most `most`, by trying every sequence.
fn fewest_moves(rows: &str, rules: Rules, most: usize) -> Option<usize> {
    let mut positions = vec![rows.to_string()];
    for moves in 1..=most {
        for rows in std::mem::take(&mut positions) {
            let board = gridhall_games::halma::Board::parse(rules, &format!("{rows} x")).unwrap();
            let mut legal = Vec::new();
            board.generate(&mut legal);
            for mv in legal {
                let mut next = board.clone();
                next.play(mv);
                if next.winner() == Some(Seat::First) {
                    return Some(moves);
                } else if moves < most {
                    positions.extend(next.to_string().split(' ').next().map(String::from));
                }
            }
        }
        positions.sort();
        positions.dedup();
    }
    None
}

#[test]
fn the_finish_is_as_short_as_any() {
    let behind = "o7/oo6/ooo5/1ooo1o2";
    for front in ["4x1xx/5xxx/3x2xx/7x", "5xxx/5xxx/4x1xx/3x4", "4xx1x/4xx1x/5xxx/6x1"] {
        let rows = format!("{front}/{behind}");
        let game =
            Game::starting_at(Spec::Halma(Rules::Eight), Some(&format!("{rows} x"))).unwrap();
        let Halma { layout, distances_by_seat, pieces, .. } = &halma(&game);
        let [own, others] = pieces.0;
        let finish = Finish { layout, distances: &distances_by_seat[Seat::First], own, others };
        let stop = AtomicBool::new(false);
        let solution = finish.shortest(u64::MAX, &mut Budget::new(Duration::MAX, &stop)).unwrap();
        assert_eq!(
            fewest_moves(&rows, Rules::Eight, solution.moves),
            Some(solution.moves),
            "{rows}"
        );
    }
}
