//! Accounts, profiles, leaderboards, histories and lists of tournaments.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::canvas::{Canvas, centred, take};
use super::list;
use crate::labels;
use crate::language::t;
use crate::screen::{HistoryPages, Leaders, ModerationPage, PlayerPage, TournamentList};
use crate::text::{sentence, wrap};
use crate::theme::{BOLD, MUTED};

const CARD: u16 = 62;

/// A title and a few words, in the middle, with `rows` left under them.
fn card(canvas: &mut Canvas, area: Rect, title: Line, text: &str, rows: usize) -> Rect {
    let area = area.inner(Margin::new(1, 0));
    let lines = wrap(text, CARD.min(area.width), 0);
    let fits = lines.len() + 2 + rows.min(4) <= area.height.into();
    let lines = if fits { lines } else { Vec::new() };
    let mut area = centred(area, CARD, (lines.len() + 2 + rows).min(100) as u16);
    canvas.put(take(&mut area, 1), title.style(BOLD).centered());
    for line in lines {
        canvas.put(take(&mut area, 1), Line::styled(line.trim_end(), MUTED).centered());
    }
    take(&mut area, 1);
    area
}

pub(super) fn menu(canvas: &mut Canvas, area: Rect, title: Line, text: &str) {
    let area = card(canvas, area, title, text, canvas.app.item_count());
    list::whole(canvas, area);
}

pub(super) fn account(canvas: &mut Canvas, area: Rect) {
    let Some(me) = &canvas.app.me else {
        return menu(canvas, area, Line::raw(t!("Account")), t!("You are logged out."));
    };
    let text = match me.registered {
        true => t!("You are logged in."),
        false => {
            t!("You are a guest. An account keeps your name for you, has ratings, and works on \
                 any device.")
        }
    };
    menu(canvas, area, canvas.player(me, CARD), text);
}

pub(super) fn blocked(canvas: &mut Canvas, area: Rect) {
    let text = match canvas.app.blocked.is_empty() {
        true => t!("Nobody. To block someone, press b in the lobby or B in a game."),
        false => labels::about_blocking(),
    };
    menu(canvas, area, Line::raw(t!("Blocked players")), text);
}

pub(super) fn own_bots(canvas: &mut Canvas, area: Rect) {
    let text = t!(
        "A bot is a program that you run with `gridhall bot`. It takes challenges, and earns a \
         rating on the ladder."
    );
    menu(canvas, area, Line::raw(t!("Your bots")), text);
}

pub(super) fn banned(canvas: &mut Canvas, area: Rect, why: &str) {
    menu(canvas, area, Line::raw(t!("You cannot play on this server")), &sentence(why));
}

pub(super) fn members_only(canvas: &mut Canvas, area: Rect) {
    let name = canvas.app.site.name.as_deref().unwrap_or(t!("This server"));
    let text = t!("To become one, ask a member for an invitation.");
    menu(canvas, area, Line::raw(t!("{name} is for its members", name)), text);
}

pub(super) fn moderation(canvas: &mut Canvas, area: Rect, page: &ModerationPage) {
    let (title, empty) = page.heading();
    headed_list(canvas, area.inner(Margin::new(1, 1)), (title, ""), empty);
}

pub(super) fn player(canvas: &mut Canvas, area: Rect, page: &PlayerPage) {
    let PlayerPage { player, ratings, .. } = page;
    let owned = player.owner().map(|owner| t!("A bot that {owner} runs.", owner));
    let text = match ratings {
        _ if player.deleted => t!("This player has been deleted."),
        _ if let Some(owned) = &owned => owned,
        _ if player.bot && !player.registered => t!("A program."),
        _ if !player.registered => t!("A guest, who has no ratings."),
        Some(ratings) if ratings.is_empty() => t!("Registered, with no rated games yet."),
        _ => t!("Registered."),
    };
    let (all, rated) = (canvas.app.item_count(), ratings.as_ref().map_or(0, Vec::len));
    let rows = all + if rated > 0 { 2 } else { 0 };
    let mut area = card(canvas, area, canvas.player(player, CARD), text, rows);
    let height = ((all - rated) as u16).min(area.height.saturating_sub(rated.min(2) as u16));
    list::part(canvas, take(&mut area, height), 0..all - rated);
    if rated > 0 {
        let gap = u16::from(area.height > 2);
        take(&mut area, gap);
        canvas.heading(take(&mut area, 1), t!("Ratings"), t!("? is provisional"));
        list::part(canvas, area, all - rated..all);
    }
}

/// A long list under a heading, or else `empty`.
pub(super) fn headed_list(
    canvas: &mut Canvas,
    mut area: Rect,
    (title, note): (&str, &str),
    empty: &str,
) {
    canvas.heading(take(&mut area, 1), title, note);
    if canvas.app.item_count() == 0 {
        take(&mut area, 1);
        canvas.paragraph(area, empty, MUTED);
    }
    list::whole(canvas, area);
}

pub(super) fn leaders(canvas: &mut Canvas, area: Rect, Leaders { board, is_loaded, .. }: &Leaders) {
    let mut area = centred(area.inner(Margin::new(1, 0)), CARD, 44);
    let gap = u16::from(area.height > 12);
    take(&mut area, gap);
    let game = board.game.as_deref().map(labels::spec).unwrap_or_default();
    list::chooser(canvas, take(&mut area, 1 + gap), &game, board.games.len() > 1);
    let empty = match is_loaded {
        true if board.bots => t!("No bot has played on the ladder yet."),
        true => t!("No rated game has been played yet. They are between players with accounts."),
        false => t!("Asking the server…"),
    };
    let title = if board.bots { t!("Best bots") } else { t!("Best players") };
    headed_list(canvas, area, (title, t!("? is provisional")), empty);
}

pub(super) fn history(canvas: &mut Canvas, area: Rect, pages: &HistoryPages) {
    let title = match pages.is_mine {
        true => t!("Your games").into(),
        false => t!("Games of {name}", name = labels::player(&pages.player)),
    };
    let empty = match pages.page {
        None => t!("Asking the server…"),
        Some(_) if pages.is_mine => t!("None yet. Each game that you finish is kept here."),
        Some(_) => t!("They have finished no rated or public game."),
    };
    let area = centred(area.inner(Margin::new(1, 0)), 100, 21);
    headed_list(
        canvas,
        area,
        (&title, &t!("page {number}", number = pages.cursors.len() + 1)),
        empty,
    );
}

pub(super) fn tournaments(canvas: &mut Canvas, area: Rect, list: &TournamentList) {
    let mut area = centred(area.inner(Margin::new(1, 0)), 110, 30);
    let (first, all) = (canvas.app.item_count() - list.all().len(), canvas.app.item_count());
    let gap = u16::from(area.height > 12);
    take(&mut area, gap);
    list::part(canvas, take(&mut area, first as u16 + gap), 0..first);
    let (title, empty) = match &list.player {
        Some(player) => {
            (t!("Tournaments of {name}", name = labels::player(player)), t!("No public ones yet."))
        }
        None => (
            t!("Running, coming and past").into(),
            t!("None yet. Public ones and your own are listed here."),
        ),
    };
    canvas.heading(
        take(&mut area, 1),
        &title,
        &t!("page {number}", number = list.cursors.len() + 1),
    );
    if first == all {
        canvas.paragraph(
            area,
            list.tournaments.as_ref().map_or(t!("Asking the server…"), |_| empty),
            MUTED,
        );
    }
    list::part(canvas, area, first..all);
}
