//! Paper soccer.

mod pitch;

use gridhall_games::soccer::{Board, DIRECTIONS, Rules, Stuck};
use gridhall_games::{Cell, Play, Position};
use ratatui::layout::Size;

use super::ui::{GameUi, MoveInput, Page, Setting};
use crate::board::{Picture, Scene};
use crate::language::t;

fn rules_page() -> Page {
    vec![
        (
            t!("The aim"),
            t!("Get the ball into the far goal. A ball in a goal wins for the side that attacks \
                 it, whoever kicked it."),
        ),
        (
            t!("Moving"),
            t!("Draw a line from the ball along a side or a diagonal of a square. No line is \
                 drawn twice, and none along a wall."),
        ),
        (
            t!("Bouncing"),
            t!("If the ball lands on a wall, a post or a point where it has been, you move again."),
        ),
        (
            t!("A stuck ball"),
            t!("A ball with no way out is a draw or, under the tournament rule, a loss for the \
                 player who put it there."),
        ),
        (
            t!("Writing a move"),
            t!("Q W E, A D, Z X C and the number pad kick the ball as you see it. The list shows \
                 each step as an arrow. After a colon, type a whole turn in those letters, in \
                 arrows, or in a record's digits: 0 is towards the goal that Blue attacks, and 1 \
                 to 7 follow clockwise."),
        ),
    ]
}

impl GameUi for Play<Board> {
    fn name(&self) -> &'static str {
        t!("Paper soccer")
    }

    fn aim(&self) -> &'static str {
        t!("Bounce the ball into the far goal.")
    }

    fn rules_page(&self) -> Page {
        rules_page()
    }

    /// Its cells are the points, with the goals'.
    fn size(&self) -> (u8, u8) {
        let rules = self.position().rules();
        (rules.width() + 1, rules.length() + 3)
    }

    fn move_input(&self) -> MoveInput {
        MoveInput::Ball(self.position().ball())
    }

    fn paint(&self, scene: &Scene, space: Size) -> Picture {
        pitch::paint(scene, self.position(), space)
    }

    fn thumbnail(&self, scene: &Scene, space: Size) -> Picture {
        pitch::thumbnail(scene, self.position(), space)
    }

    /// Careful players draw nearly every game in which a stuck ball is a draw.
    fn preset(&self) -> Option<&'static str> {
        Some("soccer:stuck=loss")
    }

    fn title(&self) -> String {
        let rules = self.position().rules();
        let stuck = if rules.stuck() == Stuck::Loss { t!(", stuck loses") } else { "" };
        format!("{} {}×{}{stuck}", self.name(), rules.width(), rules.length())
    }

    fn settings(&self) -> Vec<Setting> {
        let rules = self.position().rules();
        let (width, length, stuck) = (rules.width(), rules.length(), rules.stuck());
        let spec = |width, length, stuck| format!("soccer:size={width}x{length},stuck={stuck}");
        let about = t!("Tournaments use 8×10, where a stuck ball loses.");
        let result = if stuck == Stuck::Loss { t!("Loss") } else { t!([result] "Draw") };
        let ends = (result, t!("What a ball with no way out is for its kicker."));
        let (widths, lengths) = ((Rules::WIDTHS, &width), (Rules::LENGTHS, &length));
        vec![
            Setting::new(t!("Width"), widths, (width, about), |&width| spec(width, length, stuck)),
            Setting::new(t!("Length"), lengths, (length, about), |&length| {
                spec(width, length, stuck)
            }),
            Setting::new(t!("Stuck"), (Stuck::ALL, &stuck), ends, |&stuck| {
                spec(width, length, stuck)
            }),
        ]
    }

    fn cell_name(&self, _point: Cell) -> Option<String> {
        None
    }

    fn begins_move(&self, _symbol: char) -> bool {
        false
    }

    fn attempt(&self, stops: &[Cell]) -> Result<String, String> {
        let ball = self.position().ball();
        let reaches = |&step: &(i8, i8)| ball.offset(step, u8::MAX, u8::MAX).as_slice() == stops;
        let digit =
            DIRECTIONS.iter().position(reaches).ok_or(t!("the ball goes one step at a time"))?;
        Ok(digit.to_string())
    }

    fn reminder(&self) -> Option<&'static str> {
        (self.plies().last()?.seat == self.position().turn()).then_some(t!("a bounce, go on"))
    }
}
