//! The rows of a set-up that choose the game and its rules.

use gridhall_games::caro::{self, LineRule};
use gridhall_games::soccer::{self, Stuck};
use gridhall_games::{Spec, draughts, halma};

use super::form::{Form, Row};
use crate::words;

/// Each family with its usual options.
pub(super) fn families() -> Vec<Spec> {
    Spec::FAMILIES.iter().filter_map(|family| family.parse().ok()).collect()
}

impl Form {
    pub(super) fn game_rows(&self) -> Vec<Row> {
        let (choices, shown) =
            ((Spec::FAMILIES, self.spec.family()), (words::family(self.spec), aim(self.spec)));
        let mut rows = vec![self.option("Game", choices, shown, |&family| family.into())];
        rows.extend(self.options());
        rows
    }

    /// A row whose choices are each the spec that `spec` writes.
    fn option<T: Copy + PartialEq>(
        &self,
        label: &'static str,
        (choices, chosen): (&[T], T),
        shown: (impl ToString, &str),
        spec: impl Fn(&T) -> String,
    ) -> Row {
        self.row(label, (choices.iter().copied(), chosen), shown, |form, choice| {
            form.spec = spec(choice).parse().unwrap_or(form.spec);
            form.position.clear();
        })
    }

    fn options(&self) -> Vec<Row> {
        match self.spec {
            Spec::Caro(rules) => {
                let (size, win, rule) = (rules.size(), rules.win(), rules.line_rule());
                let about = match rule {
                    LineRule::Freestyle => "A longer line wins too.",
                    LineRule::Exact => "A longer line does not win.",
                    LineRule::Blocked => "A line with an enemy mark at both ends does not win.",
                    LineRule::BlockedExact => "Neither a blocked line nor a longer one wins.",
                    _ => "",
                };
                let spec = |win, rule| format!("caro:size={size},win={win},rule={rule}");
                let sizes = (format!("{size}×{size}"), "From tic-tac-toe to 20×20.");
                let rules = (words::capitalised(&rule.to_string()), about);
                vec![
                    self.option(
                        "Board",
                        (&Vec::from_iter(caro::Rules::SIZES), size),
                        sizes,
                        |size| format!("caro:size={size},rule={rule}"),
                    ),
                    self.option(
                        "In a row",
                        (&Vec::from_iter(caro::Rules::wins_on(size)), win),
                        (win, "The length that wins."),
                        |&win| spec(win, rule),
                    ),
                    self.option("Rule", (LineRule::ALL, rule), rules, |&rule| spec(win, rule)),
                ]
            }
            Spec::Draughts(rules) => {
                let about = match rules {
                    draughts::Rules::Brazilian => {
                        "Polish warcaby: flying kings, and take the most."
                    }
                    draughts::Rules::International => "10×10: flying kings, and take the most.",
                    draughts::Rules::Russian => "Flying kings, and a free choice of captures.",
                    draughts::Rules::English => "Checkers: kings step, and men capture forwards.",
                    _ => "",
                };
                let shown = (words::capitalised(rules.name()), about);
                vec![self.option(
                    "Rules",
                    (draughts::Rules::ALL, rules),
                    shown,
                    ToString::to_string,
                )]
            }
            Spec::Soccer(rules) => {
                let (width, length, stuck) = (rules.width(), rules.length(), rules.stuck());
                let spec =
                    |width, length, stuck| format!("soccer:size={width}x{length},stuck={stuck}");
                let about = "Tournaments use 8×10, where a stuck ball loses.";
                let ends = (
                    words::capitalised(&stuck.to_string()),
                    "What a ball with no way out is for its kicker.",
                );
                vec![
                    self.option(
                        "Width",
                        (soccer::Rules::WIDTHS, width),
                        (width, about),
                        |&width| spec(width, length, stuck),
                    ),
                    self.option(
                        "Length",
                        (soccer::Rules::LENGTHS, length),
                        (length, about),
                        |&length| spec(width, length, stuck),
                    ),
                    self.option("Stuck", (Stuck::ALL, stuck), ends, |&stuck| {
                        spec(width, length, stuck)
                    }),
                ]
            }
            Spec::Halma(rules) => {
                let about = match rules {
                    halma::Rules::Pomppis => "A race from end to end.",
                    halma::Rules::Diamond => "Chinese checkers for two.",
                    _ => "A race from corner to corner.",
                };
                let shown = (words::halma_board(rules), about);
                vec![self.option("Board", (halma::Rules::ALL, rules), shown, ToString::to_string)]
            }
            _ => unreachable!("every game has its arm"),
        }
    }
}

fn aim(spec: Spec) -> &'static str {
    match spec {
        Spec::Caro(_) => "Gomoku: be the first to make a line.",
        Spec::Draughts(_) => "Capture or block every enemy piece.",
        Spec::Soccer(_) => "Bounce the ball into the far goal.",
        Spec::Halma(_) => "Race your pieces across by chains of jumps.",
        _ => unreachable!("every game has its arm"),
    }
}
