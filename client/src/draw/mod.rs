//! From the state to the screen.

mod board_layout;
mod canvas;
mod club;
mod footer;
mod form;
mod header;
mod home;
mod list;
mod lobby;
mod my_games;
mod overlay;
mod panel;
mod pixel_art;
mod player_card;
mod review;
mod room;
mod search;
mod status;
mod tournament;
mod training;
mod turn;
mod viewer;
mod waiting;

use canvas::Canvas;
use gridhall_protocol::Status;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};

use crate::app::App;
use crate::labels;
use crate::language::t;
use crate::screen::Screen;
use crate::theme::PLAIN;

const SMALLEST: Size = Size::new(36, 10);

/// Draws everything, and tells `app` what is where.
pub(crate) fn draw(frame: &mut Frame, app: &mut App) {
    let area = frame.area();
    let mut canvas = Canvas::new(app, frame.buffer_mut());
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let (width, height) = (SMALLEST.width, SMALLEST.height);
        canvas.paragraph(
            area,
            &t!("Gridhall needs a window of {width}×{height}.", width, height),
            PLAIN,
        );
    } else {
        let rows = [header::height(app), 0, footer::status_height(app, area.width), 1]
            .map(|n| if n == 0 { Constraint::Fill(1) } else { Constraint::Length(n) });
        let [top, body, status, keys] = Layout::vertical(rows).areas(area);
        match &app.screen {
            Screen::Home => home::draw(&mut canvas, body),
            Screen::MyGames => my_games::draw(&mut canvas, body),
            Screen::Form(form) => form::draw(&mut canvas, body, form),
            Screen::Lobby(lobby) => lobby::draw(&mut canvas, body, lobby),
            Screen::Search(search) => search::draw(&mut canvas, body, search),
            Screen::Challenging(waiting) => {
                let title =
                    t!("Waiting for {name} to answer", name = labels::player(&waiting.opponent));
                waiting::countdown(
                    &mut canvas,
                    body,
                    &title,
                    &waiting.settings,
                    waiting.time.clone(),
                );
            }
            Screen::Room(state) if state.room.status == Status::Waiting => {
                waiting::room(&mut canvas, body, state)
            }
            Screen::Room(state) => room::draw(&mut canvas, body, state),
            Screen::Replay(replay) if replay.listing => {
                list::titled(&mut canvas, body, &replay.title)
            }
            Screen::Replay(replay) => viewer::replay(&mut canvas, body, replay),
            Screen::FinishedGame(past) => viewer::past(&mut canvas, body, past),
            Screen::Account => club::account(&mut canvas, body),
            Screen::OwnBots(_) => club::own_bots(&mut canvas, body),
            Screen::Blocked => club::blocked(&mut canvas, body),
            Screen::Moderation(page) => club::moderation(&mut canvas, body, page),
            Screen::MembersOnly => club::members_only(&mut canvas, body),
            Screen::Banned(why) => club::banned(&mut canvas, body, why),
            Screen::Player(page) => club::player(&mut canvas, body, page),
            Screen::Leaders(leaders) => club::leaders(&mut canvas, body, leaders),
            Screen::History(pages) => club::history(&mut canvas, body, pages),
            Screen::Tournaments(list) => club::tournaments(&mut canvas, body, list),
            Screen::Tournament(page) => tournament::draw(&mut canvas, body, page),
            Screen::Training(page) => training::page(&mut canvas, body, page),
            Screen::Analysis(board) => training::analysis(&mut canvas, body, board),
            Screen::Editor(editor) => training::editor(&mut canvas, body, editor),
            Screen::Puzzle(state) => training::puzzle(&mut canvas, body, state),
        }
        overlay::draw(&mut canvas, body);
        // After the dialog, so that a banner still takes clicks.
        header::draw(&mut canvas, top);
        footer::status(&mut canvas, status);
        footer::key_bar(&mut canvas, keys);
    }
    let Canvas { targets, cells, max_scroll, card_columns, caret, .. } = canvas;
    (app.targets, app.cells, app.max_scroll) = (targets, cells, max_scroll);
    app.card_columns = card_columns;
    app.theme.finish(frame.buffer_mut());
    if let Some(caret) = caret {
        frame.set_cursor_position(caret);
    }
}
