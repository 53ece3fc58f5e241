use gridhall_protocol::{TimeControl, Token};

use super::*;

fn open(data: &tempfile::TempDir) -> Profile {
    Profile::open(data.path(), "default").unwrap()
}

fn set_token(profile: &mut Profile, server: &str, token: &str) {
    let server = server.parse().unwrap();
    profile.saved.saved_server_mut(Some(&server)).token = Some(Token(token.into()));
}

fn token(profile: &Profile, server: &str) -> Option<String> {
    profile.saved.token(Some(&server.parse().unwrap())).map(|token| token.0)
}

#[test]
fn a_second_window_is_the_same_player_unless_it_asks_to_be_another() {
    let data = tempfile::tempdir().unwrap();
    let mut first = open(&data);
    first.rename("Ola").unwrap();
    set_token(&mut first, "example.org", "secret");
    first.save().unwrap();
    let window = open(&data);
    assert_eq!(window.saved, first.saved);
    assert!(window.is_in_use_by_another_name("Minh") && !window.is_in_use_by_another_name("Ola"));

    let mut second = window.second_player().unwrap();
    assert_eq!((second.saved.name.as_str(), second.saved.servers.len()), ("Ola 2", 0));
    assert_eq!(window.second_player().unwrap().saved.name, "Ola 3");
    set_token(&mut second, "example.org", "other");
    second.save().unwrap();
    drop((first, window, second));
    assert!(!open(&data).is_in_use_by_another_name("Minh"));
    assert_eq!(token(&open(&data).second_player().unwrap(), "example.org").unwrap(), "other");
}

#[test]
fn windows_that_write_at_once_lose_nothing() {
    let data = tempfile::tempdir().unwrap();
    open(&data).save().unwrap();
    std::thread::scope(|scope| {
        for window in 0..3 {
            let mut profile = open(&data);
            scope.spawn(move || {
                match window {
                    0 => profile.saved.name = "Ola".into(),
                    1 => profile.saved.bell = false,
                    _ => profile.saved.bot = "hard".into(),
                }
                for server in 0..5 {
                    set_token(&mut profile, &format!("s{window}{server}.example.org"), "t");
                    profile.save().unwrap();
                }
            });
        }
    });
    let SavedProfile { name, bell, bot, servers, .. } = open(&data).saved;
    assert_eq!((&*name, bell, &*bot, servers.len()), ("Ola", false, "hard", 15));
}

#[test]
fn the_token_that_was_stored_first_stands_and_a_logout_is_not_undone() {
    let (data, club) = (tempfile::tempdir().unwrap(), "example.org");
    let (mut one, mut other) = (open(&data), open(&data));
    for (profile, guest) in [(&mut one, "first"), (&mut other, "second")] {
        set_token(profile, club, guest);
        profile.save().unwrap();
        assert_eq!(token(profile, club).unwrap(), "first");
    }
    one.saved.log_out(Some(&club.parse().unwrap()));
    one.save().unwrap();
    assert!(other.is_outdated());
    let games = &mut other.saved.saved_server_mut(Some(&club.parse().unwrap())).games;
    games.push(("K7MQ2X".parse().unwrap(), "Caro".into()));
    other.save().unwrap();
    assert!(!other.is_outdated() && other.saved.servers.is_empty());
}

#[test]
fn a_setting_that_is_unset_stays_unset() {
    let data = tempfile::tempdir().unwrap();
    let mut profile = open(&data);
    for language in [Some("fi"), None] {
        profile.saved.language = language.map(String::from);
        profile.save().unwrap();
        assert_eq!(open(&data).saved.language.as_deref(), language);
    }
}

#[test]
fn every_name_of_this_machine_is_one_server() {
    let data = tempfile::tempdir().unwrap();
    let mut profile = open(&data);
    set_token(&mut profile, "127.0.0.1", "near");
    for same in ["localhost", "http://LOCALHOST:7420/r/K7MQ2X", "::1"] {
        assert_eq!(token(&profile, same).unwrap(), "near");
    }
    for other in ["localhost:9000", "127.0.0.2", "example.org"] {
        assert_eq!(token(&profile, other), None);
    }
    // 1.0 made a player for each spelling, and neither may be lost.
    let far = SavedServer { token: Some(Token("far".into())), ..SavedServer::default() };
    profile.saved.servers.insert("ws://localhost:7420/ws".into(), far);
    let both = ["127.0.0.1", "localhost"].map(|server| token(&profile, server).unwrap());
    assert_eq!(both, ["near", "far"]);
}

#[cfg(unix)]
#[test]
fn only_the_user_can_read_it() {
    use std::os::unix::fs::MetadataExt;
    let data = tempfile::tempdir().unwrap();
    let mut profile = open(&data);
    profile.save().unwrap();
    assert_eq!(profile.folder.join(FILE).metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_damaged_file_is_kept_and_a_newer_one_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let folder = Profile::open(data.path(), "default").unwrap().folder.clone();
    for (damage, kept) in [("{\"name\": \"O", "damaged.json"), ("", "damaged-2.json")] {
        fs::write(folder.join(FILE), damage).unwrap();
        let mut profile = open(&data);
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
        let mut profile = open(&data);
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

#[test]
fn a_profile_of_version_2_0_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    let slot = data.path().join("profiles/default/1");
    fs::create_dir_all(&slot).unwrap();
    fs::write(slot.join("profile.json"), include_bytes!("written-by-2.0.json")).unwrap();
    let profile = open(&data);
    assert_eq!((&*profile.saved.name, &profile.warning), ("Żaneta", &None));
    assert_eq!(profile.saved.language.as_deref(), Some("pl"));
    let club = profile.saved.saved_server(profile.last_server().as_ref()).unwrap();
    assert!(club.token.as_ref().unwrap().0.starts_with("3621648f"));
    assert_eq!((club.account, club.games[0].0.as_str()), (Some(false), "C8M583"));
}
