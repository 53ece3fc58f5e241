/// Evaluates `$body` with `$player` bound to the bots' own form of `$game`.
macro_rules! with_player {
    ($game:expr, $player:ident => $body:expr) => {
        match $game {
            gridhall_games::Game::Caro(play) => {
                let $player = &mut $crate::caro::Caro::new(play);
                $body
            }
            gridhall_games::Game::Draughts(play) => {
                let $player = &mut $crate::draughts::Draughts::new(play);
                $body
            }
            gridhall_games::Game::Soccer(play) => {
                let $player = &mut $crate::soccer::Soccer::new(play);
                $body
            }
            gridhall_games::Game::Halma(play) => {
                let $player = &mut $crate::halma::Halma::new(play);
                $body
            }
        }
    };
}

pub(crate) use with_player;
