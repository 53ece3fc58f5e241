//! The ladder among the bots that a set-up offers.

use gridhall_protocol::BotInfo;

use crate::language::t;

/// Asks the server for the level that suits the player.
pub(crate) const MATCH_ME: &str = "match";

/// Its number, if this is the name of a level.
pub(crate) fn ladder_level(name: &str) -> Option<&str> {
    name.strip_prefix("level-")
}

pub(crate) fn bot_label(name: &str) -> String {
    match ladder_level(name) {
        Some(level) => t!("Level {level}", level),
        None if name == MATCH_ME => t!("Match me").into(),
        None => match name {
            "easy" => t!("easy"),
            "medium" => t!("medium"),
            "hard" => t!("hard"),
            "max" => t!("max"),
            "random" => t!("random"),
            other => other,
        }
        .into(),
    }
}

/// "Match me" if a level is `matched`, the named levels, the ladder, and then the classic bots.
pub(crate) fn with_ladder(
    mut bots: Vec<BotInfo>,
    ladder: &[String],
    matched: Option<&str>,
) -> Vec<BotInfo> {
    if ladder.is_empty() {
        return bots;
    }
    let step = |(number, name): (usize, &String)| {
        let fit = if matched == Some(name) { t!(" This one suits you now.") } else { "" };
        let about =
            t!("Step {number} of the ladder's {count}.", number, count = ladder.len()) + fit;
        BotInfo { name: name.clone(), about }
    };
    let place = bots.iter().position(|bot| bot.name == "max").map_or(bots.len(), |max| max + 1);
    bots.splice(place..place, (1..).zip(ladder).map(step));
    if let Some(level) = matched.map(bot_label) {
        let about = t!("The level at which you should win half: now {level}.", level);
        bots.insert(0, BotInfo { name: MATCH_ME.into(), about });
    }
    bots
}
