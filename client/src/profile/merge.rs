//! Joining what two windows have changed in one profile.

use std::collections::BTreeSet;

use serde_json::Value;

use super::saved::SavedProfile;

/// `theirs`, with the changes that lead from `base` to `ours`.
///
/// Where both have a new token for a server, theirs stands: it was stored first, and may have
/// games by now.
pub(super) fn merge(
    base: &SavedProfile,
    ours: &SavedProfile,
    theirs: &SavedProfile,
) -> serde_json::Result<SavedProfile> {
    let [base_json, ours_json, theirs_json] = [base, ours, theirs].map(serde_json::to_value);
    let (base_json, ours_json, mut json) = (base_json?, ours_json?, theirs_json?);
    // A field that we have unset may be in `base` alone.
    for (field, _) in [&base_json, &ours_json].into_iter().filter_map(Value::as_object).flatten() {
        if ours_json[field] != base_json[field] {
            json[field] = ours_json[field].clone();
        }
    }
    let mut merged: SavedProfile = serde_json::from_value(json)?;
    merged.servers = theirs.servers.clone();
    for address in BTreeSet::from_iter(base.servers.keys().chain(ours.servers.keys())) {
        let [base, ours, theirs] = [base, ours, theirs].map(|it| it.servers.get(address));
        let [old_token, their_token] = [base, theirs].map(|it| it.and_then(|it| it.token.as_ref()));
        if ours != base && their_token == old_token {
            match ours {
                Some(ours) => merged.servers.insert(address.clone(), ours.clone()),
                None => merged.servers.remove(address),
            };
        }
    }
    Ok(merged)
}
