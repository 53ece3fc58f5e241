//! A tournament's link and terms.

use std::time::Duration;

use gridhall_protocol::tournament::{Playoff, System, Tournament};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::draw::canvas::{Canvas, take, take_left};
use crate::labels::{self, tournament as words};
use crate::language::{plural, t};
use crate::screen::TournamentPage;
use crate::text::capitalised;
use crate::theme::{ACCENT, MUTED, PLAIN};

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, page: &TournamentPage) {
    let it = &page.tournament;
    let gap = u16::from(area.height > 12);
    take(&mut area, gap);
    // On a line of its own, so that it can be selected.
    let link = it.link.clone().unwrap_or(page.id().to_string());
    area = canvas.paragraph(area, &link, ACCENT.bold());
    take(&mut area, gap);
    let organisers: Vec<_> = it.organisers.iter().map(labels::player).collect();
    let tie_breaks = it.tie_breaks.iter().map(|&kind| words::tie_break(kind));
    let tie_breaks: Vec<_> = tie_breaks.map(|(short, long)| format!("{long} ({short})")).collect();
    let listed =
        if it.summary.public { t!("Yes") } else { t!("No, it is for those who have the link") };
    let facts = [
        (t!("Name"), Some(it.summary.name.clone())),
        (t!("Organisers"), Some(organisers.join(", "))),
        (t!("Start"), it.summary.starts_at.map(|at| labels::date_and_time(at, &canvas.app.zone))),
        (t!("Length"), Some(length(it))),
        (
            t!("Pairing"),
            (it.games > 1)
                .then(|| t!("{games}, with the sides swapped", games = labels::games(it.games))),
        ),
        (t!("If level"), it.playoff.map(playoff)),
        (t!("Tie-breaks"), Some(tie_breaks.join(", ")).filter(|text| !text.is_empty())),
        (t!("Season"), it.summary.season.as_ref().map(|season| season.name.clone())),
        (t!("Listed"), Some(listed.into())),
    ];
    let labels = facts.iter().map(|(label, _)| label.chars().count() as u16 + 2).fold(12, u16::max);
    for (label, text) in facts {
        let (Some(text), mut rest) = (text, area) else { continue };
        canvas.put(take_left(&mut rest, labels), Line::styled(label, MUTED));
        let below = canvas.paragraph(rest, &text, PLAIN);
        take(&mut area, below.y - rest.y);
    }
}

fn length(it: &Tournament) -> String {
    let wait = labels::wait(Duration::from_millis(it.break_ms));
    let rounds = it
        .summary
        .rounds
        .map_or(t!("Rounds").into(), |it| plural!("{count} round|{count} rounds", it));
    match it.summary.minutes {
        Some(minutes) if it.summary.system == System::Arena => {
            t!(
                "{minutes} min, with {wait} after each game. A win is 2 points and a draw 1, \
                 doubled after two wins in a row",
                minutes,
                wait
            )
        }
        _ if it.automatic => t!("{rounds}, with breaks of {wait}", rounds, wait),
        _ => t!("{rounds}, started by an organiser", rounds),
    }
}

fn playoff(Playoff { pairs, armageddon }: Playoff) -> String {
    let last = match armageddon {
        true => t!("one game in which a draw is enough for the second player"),
        false => t!("the higher seed goes on"),
    };
    match pairs {
        0 => capitalised(last),
        _ => plural!(
            "Up to {count} pair of games, then {last}|Up to {count} pairs of games, then {last}",
            pairs.into(),
            last
        ),
    }
}
