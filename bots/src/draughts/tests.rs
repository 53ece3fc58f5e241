use gridhall_games::draughts::Rules;
use gridhall_games::{Game, Position, Spec};

use super::Draughts;
use crate::search::Searchable;
use crate::search::score::DRAW;
use crate::testing::random_games;

fn draughts(game: &Game) -> Draughts {
    let Game::Draughts(play) = game else { panic!("not draughts") };
    Draughts::new(play)
}

#[test]
fn the_evaluation_follows_the_game() {
    for &rules in Rules::ALL {
        for played in random_games(&Spec::Draughts(rules).to_string(), 10) {
            let mut state = draughts(&played.at_ply(0));
            assert_eq!(state.evaluate(), DRAW, "the start is even");
            for ply in played.plies() {
                state.play(state.board.parse_move(&ply.text).unwrap());
                assert_eq!(state.placements, state.evaluation.placements(&state.board));
            }
        }
    }
}

#[test]
fn coming_back_to_a_position_of_the_game_is_a_draw() {
    let spec = "draughts:rules=english".parse().unwrap();
    let mut game = Game::starting_at(spec, Some("W:WK29,K30:BK4")).unwrap();
    for text in ["29-25", "4-8", "25-29"] {
        game.play(text).unwrap();
    }
    for (text, terminal_score) in [("8-4", Some(DRAW)), ("8-11", None)] {
        let mut state = draughts(&game);
        state.play(state.board.parse_move(text).unwrap());
        assert_eq!(state.terminal_score(), terminal_score);
    }
}
