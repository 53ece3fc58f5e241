//! Caro's rows of the set-up. Every choice makes a game that can be played.

use gridhall_games::Spec;
use gridhall_games::caro::{LineRule, Opening, Rules};

use crate::games::ui::Setting;
use crate::language::t;

/// From this size up, competitive games are played with Swap2.
const SWAP2_FROM: u8 = 15;

pub(super) fn settings(rules: Rules) -> Vec<Setting> {
    let (size, win, rule) = (rules.size(), rules.win(), rules.line_rule());
    let about = match rule {
        LineRule::Freestyle => t!("A longer line wins too."),
        LineRule::Exact => t!("A longer line does not win."),
        LineRule::Blocked => t!("A line with an enemy mark at both ends does not win."),
        LineRule::BlockedExact => t!("Neither a blocked line nor a longer one wins."),
        LineRule::Renju => t!("Black may not make an overline, two fours or two threes."),
    };
    let spec = |board: String, rule| fitted(&board, rule, rules.opening());
    let with_win = |win| format!("caro:size={size},win={win}");
    let sizes = (format!("{size}×{size}"), t!("From tic-tac-toe to 20×20."));
    let wins = (win, t!("The length that wins."));
    let line_rules = LineRule::ALL.iter().copied().filter(|rule| rule.suits(size, win));
    vec![
        Setting::new(t!("Board"), (Rules::SIZES, size), sizes, |size| {
            spec(format!("caro:size={size}"), rule)
        }),
        Setting::new(t!("In a row"), (Rules::wins_on(size), win), wins, |win| {
            spec(with_win(win), rule)
        }),
        Setting::new(t!("Rule"), (line_rules, rule), (rule_name(rule), about), |rule| {
            spec(with_win(win), rule)
        }),
    ]
}

/// The spec `board`, with the rule and then the opening if they suit it.
fn fitted(board: &str, rule: LineRule, opening: Opening) -> String {
    let options = [format!("rule={rule}"), format!("opening={opening}")];
    options.iter().fold(board.into(), |spec, option| {
        let longer = format!("{spec},{option}");
        if longer.parse::<Spec>().is_ok() { longer } else { spec }
    })
}

pub(super) fn opening(rules: Rules) -> Setting {
    let (name, about) = match rules.opening() {
        Opening::Free => (t!("Free"), t!("The first player starts anywhere, and has the edge.")),
        Opening::Pro => ("Pro", t!("Black starts in the centre, and must then play away from it.")),
        Opening::Swap2 => ("Swap2", t!("One places three stones, and the other picks a colour.")),
    };
    let suited = Opening::ALL.iter().filter_map(|&opening| rules.with_opening(opening).ok());
    Setting::new(t!("Opening"), (suited, rules), (name, about), |it| it.to_string())
}

pub(super) fn competitive(rules: Rules) -> Option<Spec> {
    let is_one_sided = rules.size() >= SWAP2_FROM && rules.opening() == Opening::Free;
    rules.with_opening(Opening::Swap2).ok().filter(|_| is_one_sided).map(Spec::Caro)
}

pub(super) fn rule_name(rule: LineRule) -> &'static str {
    match rule {
        LineRule::Freestyle => t!("freestyle"),
        LineRule::Exact => t!("exact"),
        LineRule::Blocked => t!("blocked"),
        LineRule::BlockedExact => t!("blocked-exact"),
        LineRule::Renju => "Renju",
    }
}
