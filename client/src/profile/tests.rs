use gridhall_protocol::{TimeControl, Token};

use super::*;

#[test]
fn a_second_client_is_a_second_player_and_each_comes_back() {
    let data = tempfile::tempdir().unwrap();
    let mut first = Profile::open(data.path(), "default").unwrap();
    first.rename("Ola").unwrap();
    first.saved.saved_server_mut(None).token = Some(Token("secret".into()));
    first.save().unwrap();
    let second = Profile::open(data.path(), "default").unwrap();
    assert_eq!((second.saved.name.as_str(), second.saved.servers.len()), ("Ola 2", 0));
    let saved = first.saved.clone();
    drop(first);
    assert_eq!(Profile::open(data.path(), "default").unwrap().saved, saved);
}

#[cfg(unix)]
#[test]
fn only_the_user_can_read_it() {
    use std::os::unix::fs::MetadataExt;
    let data = tempfile::tempdir().unwrap();
    let profile = Profile::open(data.path(), "default").unwrap();
    profile.save().unwrap();
    assert_eq!(profile.folder.join(FILE).metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_damaged_file_is_kept_and_a_newer_one_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let folder = Profile::open(data.path(), "default").unwrap().folder.clone();
    for (damage, kept) in [("{\"name\": \"O", "damaged.json"), ("", "damaged-2.json")] {
        fs::write(folder.join(FILE), damage).unwrap();
        let profile = Profile::open(data.path(), "default").unwrap();
        profile.save().unwrap();
        assert!(profile.warning.as_ref().unwrap().contains(kept));
        assert_eq!(fs::read_to_string(folder.join(kept)).unwrap(), damage);
    }
    fs::write(folder.join(FILE), r#"{"version": 2, "name": []}"#).unwrap();
    assert!(matches!(Profile::open(data.path(), "default"), Err(ProfileError::Newer { .. })));
}

#[test]
fn a_name_is_no_path() {
    let data = tempfile::tempdir().unwrap();
    assert!(matches!(Profile::open(data.path(), "../x"), Err(ProfileError::BadName)));
}

/// Every later version must pass this, with the file and the values as they are.
#[test]
fn a_profile_of_version_1_0_opens_whole_and_survives_a_save() {
    let data = tempfile::tempdir().unwrap();
    let slot = data.path().join("profiles/default/1");
    fs::create_dir_all(&slot).unwrap();
    fs::write(slot.join("profile.json"), include_bytes!("written-by-1.0.json")).unwrap();
    let club: Address = "127.0.0.1:22010".parse().unwrap();
    for _opening in ["as it was written", "after a save"] {
        let profile = Profile::open(data.path(), "default").unwrap();
        let saved = &profile.saved;
        assert_eq!((profile.is_new, &profile.warning), (false, &None));
        assert_eq!((&*saved.name, &*saved.avatar, saved.bell), ("Żaneta", "cat", true));
        assert_eq!((&*saved.game, &*saved.bot), ("caro:size=16,win=4,rule=exact", "medium"));
        assert_eq!((saved.clock, saved.rated), (Some(TimeControl::new(300_000, 3000)), true));
        assert_eq!(profile.last_server().unwrap().to_string(), club.to_string());
        let own = "2ab844d61b90782d2d2e3b632eb6289be6e40b0f8cca21968e7b0f30c7594977";
        let clubs = "99f41293715841fc3f1d19de0deaa360923a3c80a709df86f2c9293c8f2347f9";
        for (server, token, rooms) in [(None, own, "ZASQPH"), (Some(&club), clubs, "DKD65R 4CSR3T")]
        {
            let saved_server = saved.saved_server(server).unwrap();
            assert_eq!(saved_server.token, Some(Token(token.into())));
            assert!(saved_server.games.iter().map(|(code, _)| code.as_str()).eq(rooms.split(' ')));
            assert!(saved_server.games.iter().all(|(_, about)| about.starts_with("Caro 16×16")));
        }
        profile.save().unwrap();
    }
}
