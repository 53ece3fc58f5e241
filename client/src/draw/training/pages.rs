//! The training screens that are lists.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::draw::canvas::{Canvas, centred, take};
use crate::draw::club::{headed_list, menu};
use crate::draw::list;
use crate::language::t;
use crate::screen::TrainingPage;
use crate::text::sentence;
use crate::theme::MUTED;

pub(in crate::draw) fn draw(canvas: &mut Canvas, area: Rect, page: &TrainingPage) {
    let mut wide = centred(area.inner(Margin::new(1, 0)), 110, 21);
    match page {
        TrainingPage::Menu => {
            let text = t!("A in a finished game analyses it, and L drills its mistakes.");
            menu(canvas, area, Line::raw(t!("Training")), text);
        }
        TrainingPage::File { name, .. } => list::titled(canvas, area, name),
        TrainingPage::Filter(_) => {
            let text = t!("Among the public, rated and imported games, and your own.");
            menu(canvas, area, Line::raw(t!("Search the archive")), text);
        }
        TrainingPage::Found(found) => {
            let empty = match &found.page {
                None => t!("Asking the server…").into(),
                Some(Ok(_)) => t!("No game fits.").into(),
                Some(Err(why)) => sentence(why),
            };
            let page = t!("page {number}", number = found.cursors.len() + 1);
            headed_list(canvas, wide, (t!("Games found"), &page), &empty);
        }
        TrainingPage::Studies(studies) => {
            let gap = u16::from(wide.height > 12);
            take(&mut wide, gap);
            list::part(canvas, take(&mut wide, 1 + gap), 0..1);
            canvas.heading(take(&mut wide, 1), t!("Your studies"), "");
            let empty = match studies {
                None => t!("Asking the server…"),
                Some(all) if !all.is_empty() => return list::part(canvas, wide, 1..all.len() + 1),
                Some(_) if canvas.app.has_account() => {
                    t!("None yet. Y on the analysis board makes one.")
                }
                Some(_) => t!("With an account on a server, you can save an analysis as a study."),
            };
            canvas.paragraph(wide, empty, MUTED);
        }
    }
}
