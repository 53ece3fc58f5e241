//! Dialogs: the help, the rules, questions and prompts.

use gridhall_games::Game;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear};
use tui_input::Input;

use super::canvas::{Canvas, centred, take, take_left};
use super::list;
use crate::app::{ClickTarget, Command};
use crate::games::ui;
use crate::labels;
use crate::language::t;
use crate::screen::{Overlay, PromptKind, SignIn};
use crate::text::{sentence, wrap};
use crate::theme::{ACCENT, BAD, BOLD, MUTED, PLAIN};

const PADDING: u16 = 3;
const NARROW: u16 = 56;
const WIDE: u16 = 70;

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let Some(overlay) = &canvas.app.overlay else { return };
    let text_width = |most: u16| most.min(area.width - 2 * PADDING);
    canvas.targets.clear();
    match overlay {
        Overlay::Help => {
            let mut lines = Vec::new();
            for binding in canvas.app.screen_bindings() {
                let keys = [binding.key_label].into_iter().chain(std::iter::repeat(""));
                let about = wrap(binding.about, text_width(WIDE - 4).saturating_sub(12), 0);
                lines.extend(keys.zip(about).map(|(key, about)| {
                    Span::styled(format!("{key:>10}  "), ACCENT.bold()) + Span::raw(about)
                }));
            }
            page(canvas, area, t!("Keys"), lines, text_width(WIDE - 4));
        }
        Overlay::Rules(spec) => {
            let mut lines = Vec::new();
            for (heading, text) in ui(&Game::new(*spec)).rules_page() {
                lines.push(Line::styled(heading, ACCENT.bold()));
                lines.extend(wrap(text, text_width(WIDE), 0).into_iter().map(Line::raw));
                lines.push(Line::default());
            }
            lines.pop();
            page(
                canvas,
                area,
                &t!("Rules: {game}", game = labels::family(*spec)),
                lines,
                text_width(WIDE),
            );
        }
        Overlay::Page { title, text, .. } => {
            let lines = text.split('\n').flat_map(|line| wrap(line, text_width(WIDE + 4), 0));
            page(canvas, area, title, lines.map(Line::raw).collect(), text_width(WIDE + 4));
        }
        Overlay::Confirm { title, text, .. } => {
            let height = wrap(text, text_width(NARROW), 0).len() as u16 + 4;
            let mut inside = dialog(canvas, area, title, text_width(NARROW), height);
            take(&mut inside, 1);
            inside = canvas.paragraph(inside, text, PLAIN);
            let mut buttons = centred(inside, 24, 1);
            let usual = if overlay.needs_explicit_yes() { BOLD } else { canvas.app.theme.chosen() };
            let yes = (t!("[ y Yes ]"), usual, Command::Select);
            for (label, style, command) in [yes, (t!("[ n No ]"), BOLD, Command::Back)] {
                let place = take_left(&mut buttons, 12);
                canvas.put(place, Line::from(Span::styled(label, style)).centered());
                canvas.targets.push((place, ClickTarget::Command(command)));
            }
        }
        Overlay::Interruption { title, text } => {
            let text = t!("{text}. Enter shows the board.", text);
            let height = wrap(&text, text_width(NARROW), 0).len() as u16 + 2;
            let mut inside = dialog(canvas, area, title, text_width(NARROW), height);
            canvas.targets.push((area, ClickTarget::Command(Command::Select)));
            take(&mut inside, 1);
            canvas.paragraph(inside, &text, PLAIN);
        }
        Overlay::Prompt { kind, input, problem } => {
            prompt(canvas, area, (*kind, input), problem.as_deref(), text_width(NARROW));
        }
        Overlay::Choice { title, text, items, row } => {
            let above =
                if text.is_empty() { 0 } else { wrap(text, text_width(NARROW), 0).len() + 3 };
            let height = above + items.len();
            let mut inside = dialog(canvas, area, title, text_width(NARROW), height as u16);
            if above > 0 {
                inside = preamble(canvas, inside, text, height);
            }
            let first = (row + 1).saturating_sub(inside.height.max(1).into());
            let (items, chosen) = (items.get(first..).unwrap_or_default(), Some(row - first));
            list::columns(canvas, inside, items, chosen, |index| {
                ClickTarget::Choice(first + index)
            });
        }
        Overlay::SignIn(dialog) => sign_in(canvas, area, dialog, text_width(NARROW)),
    }
}

/// A dialog's introduction, which is cut if the dialog has fewer rows than `height`.
fn preamble(canvas: &mut Canvas, mut inside: Rect, text: &str, height: usize) -> Rect {
    if usize::from(inside.height) < height {
        let rows = inside.height.saturating_sub(4);
        canvas.paragraph(take(&mut inside, rows), text, PLAIN);
        return inside;
    }
    take(&mut inside, 1);
    inside = canvas.paragraph(inside, text, PLAIN);
    take(&mut inside, 1);
    inside
}

fn sign_in(canvas: &mut Canvas, area: Rect, form: &SignIn, width: u16) {
    let ((title, text), fields) = (form.heading(), form.shown().collect::<Vec<_>>());
    let (note, style) = match &form.problem {
        _ if form.waiting => (t!("Waiting for the server…").into(), MUTED),
        problem => (sentence(problem.as_deref().unwrap_or_default()), BAD),
    };
    let height = wrap(text, width, 0).len() + fields.len() + wrap(&note, width, 0).len() + 3;
    let mut inside = dialog(canvas, area, title, width, height as u16);
    inside = preamble(canvas, inside, text, height);
    let labels = fields.iter().map(|(label, _)| label.chars().count() + 1).fold(13, usize::max);
    for (index, (label, input)) in fields.iter().enumerate() {
        let (mut line, focused) = (take(&mut inside, 1), index == form.focus);
        canvas.targets.push((line, ClickTarget::Choice(index)));
        let style = if focused { ACCENT.bold() } else { MUTED };
        canvas.put(
            take_left(&mut line, labels as u16 + 2),
            Span::styled(format!("{label:<labels$}›"), style),
        );
        match focused {
            true => canvas.input(line, input),
            false => canvas.put(line, Line::raw(input.value())),
        }
    }
    let gap = u16::from(inside.height > 1);
    take(&mut inside, gap);
    canvas.paragraph(inside, &note, style);
}

/// Draws the frame, and gives the area for text of this size.
fn dialog(canvas: &mut Canvas, area: Rect, title: &str, width: u16, height: u16) -> Rect {
    canvas.buffer.set_style(area, PLAIN.dim());
    let frame = centred(area, width + 2 * PADDING, height + 2);
    // A wide character just left of the frame would cover its edge.
    canvas.put(Rect { x: frame.x.saturating_sub(1), width: frame.width + 2, ..frame }, Clear);
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(ACCENT);
    canvas.put(frame, block.title(Span::styled(format!(" {title} "), BOLD)));
    frame.inner(Margin::new(PADDING, 1))
}

fn page(canvas: &mut Canvas, area: Rect, title: &str, lines: Vec<Line>, width: u16) {
    let mut inside = dialog(canvas, area, title, width, lines.len() as u16);
    canvas.max_scroll = lines.len().saturating_sub(inside.height.into());
    let scroll = canvas.app.scroll.min(canvas.max_scroll);
    if scroll < canvas.max_scroll {
        let edge = Rect { y: inside.bottom(), height: 1, ..inside };
        canvas.put(edge, Line::from(Span::styled(t!(" ↓ more "), BOLD)).right_aligned());
    }
    for line in lines.into_iter().skip(scroll) {
        canvas.put(take(&mut inside, 1), line);
    }
}

fn prompt(
    canvas: &mut Canvas,
    area: Rect,
    asked: (PromptKind, &Input),
    problem: Option<&str>,
    width: u16,
) {
    let stay =
        t!("What shall we call you? Leave it empty to be {name}.", name = canvas.app.saved.name);
    let (title, text) = match asked.0 {
        // These have no dialog.
        PromptKind::Move | PromptKind::Chat => return,
        PromptKind::FirstName => (t!("Welcome to Gridhall"), stay.as_str()),
        PromptKind::Name => (t!("Your name"), t!("Up to 24 characters, in any script.")),
        PromptKind::MoveNumber => (t!("Go to move"), t!("Its number in the list; 0 is the start.")),
        PromptKind::Position => {
            (t!("Start position"), t!("Type or paste a position. Empty is the standard start."))
        }
        PromptKind::Username => (t!("Find a player"), t!("Their username.")),
        PromptKind::Opponent => {
            (t!("Challenge"), t!("Their username. They need not be online now."))
        }
        PromptKind::Invite => {
            (t!("Join a game"), t!("Type or paste the room's code, or the invite link."))
        }
        PromptKind::Tournament => {
            (t!("Open a tournament"), t!("Type or paste its link, or its id."))
        }
        PromptKind::TournamentName => (t!("The tournament's name"), t!("Up to 60 characters.")),
        PromptKind::Start => (
            t!("Start"),
            t!("A time such as 19:30, with the date before it if need be: YYYY-MM-DD. Empty is \
                 by hand."),
        ),
        PromptKind::Season => {
            (t!("Season"), t!("Your tournaments with the same one are summed. Empty is none."))
        }
        PromptKind::Entrant => (t!("Find a player"), t!("A part of their name.")),
        PromptKind::Names => (
            t!("Add names"),
            t!("Type a name and Enter, or paste a list with one on each line. A rating may \
                 follow a name. Esc when all are in."),
        ),
        PromptKind::Rename(_) => (t!("Correct the name"), t!("Up to 60 characters.")),
        PromptKind::Training(prompt) => prompt.heading(),
        PromptKind::Rounds => (t!("Rounds"), t!("How many there are to be in all.")),
        PromptKind::Organiser => (t!("Add an organiser"), t!("Their username.")),
        PromptKind::Invitation => (t!("Use an invitation"), t!("Type or paste its link.")),
        PromptKind::Report(_) => (
            t!("Report"),
            t!("What is wrong? The moderators get this with your name, and what they have said \
                 here."),
        ),
        PromptKind::AnyPlayer => (t!("Find a player"), t!("A part of their name.")),
        PromptKind::SiteName => (t!("The site's name"), t!("Up to 60 characters. Empty is none.")),
        PromptKind::Notice => (t!("Notice"), t!("For everyone's home screen. Empty is none.")),
        PromptKind::Uses => (t!("New invitation"), t!("For how many people? It lasts 14 days.")),
        PromptKind::BotName => (t!("New bot"), t!("Its name: 2 to 16 letters and digits.")),
        PromptKind::Server => (
            t!("Server"),
            t!("Its address, such as play.example.org or tcp://10.0.0.5. Empty is offline play."),
        ),
    };
    let problem = sentence(problem.unwrap_or_default());
    let height = wrap(text, width, 0).len() + wrap(&problem, width, 0).len() + 4;
    let mut inside = dialog(canvas, area, title, width, height as u16);
    let roomy = u16::from(usize::from(inside.height) == height);
    take(&mut inside, roomy);
    inside = canvas.paragraph(inside, text, PLAIN);
    take(&mut inside, roomy);
    let mut line = take(&mut inside, 1 + roomy);
    canvas.put(take_left(&mut line, 2), Span::styled("›", ACCENT.bold()));
    canvas.input(line, asked.1);
    canvas.paragraph(inside, &problem, BAD);
}
