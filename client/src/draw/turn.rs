//! What the status line says of the turn in a game that is on.

use ratatui::style::Style;

use crate::language::t;
use crate::screen::{Notation, RoomState};
use crate::theme::{ADVICE, GOOD, MUTED, PLAIN, WARM};

pub(super) fn status(state: &RoomState, notation: Notation) -> (String, Style) {
    if state.is_my_turn() { ours(state, notation) } else { (theirs(state, notation), PLAIN) }
}

/// Follows "move" in a game whose players have chosen their sides.
fn as_side(state: &RoomState) -> String {
    let side = state.view.ui().chosen_side(state.view.mover());
    side.map(|side| t!(" as {side}", side)).unwrap_or_default()
}

fn warning(state: &RoomState) -> Option<String> {
    state.view.ui().warning(state.picker.cursor.filter(|_| state.is_playing())?)
}

fn theirs(state: &RoomState, notation: Notation) -> String {
    let mover = state.view.mover();
    let watching = if state.seat().is_none() { t!("Watching. ") } else { "" };
    let doing = match state.view.ui().opening_step() {
        Some(step) => {
            let next = step.next.map(|next| match state.is_mine(!mover) {
                true => t!(", for you to {next}", next),
                false => t!(", for {name} to {next}", name = state.name(!mover), next),
            });
            format!("{}{}.", step.doing, next.unwrap_or_default())
        }
        None if state.player(mover).is_some_and(|player| player.bot) => t!("is thinking…").into(),
        None => format!("{}{}.", t!("to move"), as_side(state)),
    };
    let note = match &state.premove {
        Some(premove) => t!(" Premove {turn}; Esc cancels it.", turn = notation.show(&premove.0)),
        None => warning(state).map(|text| format!(" {text}.")).unwrap_or_default(),
    };
    format!("{watching}{} {doing}{note}", state.name(mover))
}

fn ours(state: &RoomState, notation: Notation) -> (String, Style) {
    let (ui, game) = (state.view.ui(), &state.view.game);
    let who = match state.room.hotseat {
        true => t!("{name} to move", name = state.name(state.view.mover())),
        false => t!("Your move").to_owned() + &as_side(state),
    };
    if let Some(warning) = warning(state) {
        return (format!("{who}. {warning}."), WARM.bold());
    }
    if let Some((advice, _)) = state.hint.advice(game) {
        let advice = match advice.split_once(' ') {
            _ if ui.choices().is_empty() => {
                t!("play {turn}, as marked", turn = notation.show(&advice))
            }
            Some((choice, stones)) => {
                t!("choose {choice}, then play {stones}, as marked", choice, stones)
            }
            None => t!("choose {advice}", advice),
        };
        return (t!("{who}. Hint: the bot would {advice}.", who, advice), ADVICE.bold());
    }
    if state.picker.may_stop(game) {
        return (
            t!("{who}: jump on, or pick the same cell again to stop there.", who),
            GOOD.bold(),
        );
    }
    if state.hint.is_awaited(game) {
        return (t!("{who}. The bot is thinking of a hint…", who), MUTED);
    }
    let task = ui.opening_step().map(|step| step.task).or(ui.reminder().map(Into::into));
    let more = match (task, state.picker.cursor.and_then(|cell| ui.cell_name(cell))) {
        (Some(task), _) => format!(": {task}."),
        (None, Some(cell)) => t!(". Cursor on {cell}.", cell),
        (None, None) => ".".into(),
    };
    (who + &more, GOOD.bold())
}
