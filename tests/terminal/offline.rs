use tempfile::TempDir;

use crate::pty::{CTRL_C, DOWN, ENTER, RIGHT, Terminal};

#[test]
fn a_new_player_is_asked_for_a_name_and_carries_on_another_day() {
    let folder = TempDir::new().unwrap();
    let mut ola = Terminal::run(folder.path(), &[]);
    ola.sees("What shall we call you").press("Żaneta\r\r\r").play("h8").play("a15");
    ola.sees("Your move").press("U");
    ola.until("the undo", |screen| (!screen.contains("2. a15")).then_some(()));
    assert_eq!(ola.press(CTRL_C).sees("The game is kept").press("y").exit(), 0);

    let mut ola = Terminal::run(folder.path(), &[]);
    ola.sees("Żaneta").sees("against easy").press(ENTER).sees("1. h8").sees("Your move");
    ola.press("P").sees("Paused.").press("P").sees("1. h8").press("Ny");
    ola.until("the restart", |screen| {
        (screen.contains("Your move") && !screen.contains("1. h8")).then_some(())
    });
}

#[test]
fn a_second_terminal_finds_an_invitation_by_its_code_alone() {
    let folder = TempDir::new().unwrap();
    let mut ola = Terminal::player(folder.path(), "Ola", &["--listen", "127.0.0.1:0"]);
    ola.click("Invite a friend").click("Either side").sees("X, first").press(ENTER);
    let code = ola.sees("Open to the network?").press("y").sees("http://127.0.0.1:").code();
    let mut friend = Terminal::run(folder.path(), &["play", &code]);
    ola.sees("Ola 2").play("h8");
    friend.play("i9");
    ola.sees("i9");
}

#[test]
fn two_at_one_keyboard_play_each_game_and_its_record_replays() {
    for (family, position, moves, end) in [
        (0, "", "h8 a1 h9 a2 h10 a3 h11 a4 h12", "X wins"),
        (1, "W:Wc3:Bb6", "c3-d4 b6-c5 d4xb6", "White wins"),
        (2, "", "0 0 0 0 0 0", "Blue wins: goal"),
        (3, "xxxxxxxx/1xxxxxxx/x7/8/8/8/8/8/8/o7/1ooooooo/oooooooo x", "a10-a11", "Blue wins"),
    ] {
        let folder = TempDir::new().unwrap();
        let mut both = Terminal::player(folder.path(), "Ola", &[]);
        both.click("Two at one keyboard").press(&RIGHT.repeat(family));
        both.press(&format!("kk\r{position}\r\r")).sees("to move");
        for text in moves.split(' ') {
            both.press(&format!(":{text}\r"));
        }
        assert_eq!(both.sees(end).press("S").sees("Saved as").press(CTRL_C).exit(), 0);

        let files = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let record = files.into_iter().find(|path| path.is_file()).unwrap();
        let mut viewer = Terminal::run(folder.path(), &["replay", record.to_str().unwrap()]);
        viewer.sees("After 0 of").press(&RIGHT.repeat(9)).sees(end);
        assert_eq!(viewer.press("q").exit(), 0);
    }
}

#[test]
fn a_game_survives_resizes_and_a_signal_restores_the_terminal() {
    let folder = TempDir::new().unwrap();
    let mut ola = Terminal::player(folder.path(), "Ola", &[]);
    ola.press("\r\r").play("h8").resize(20, 5).sees("needs a");
    ola.resize(120, 40).sees("┼───┼").play("a15");
    assert_eq!(ola.terminate().exit(), 0);
}

#[test]
fn wrong_usage_and_the_version_leave_the_terminal_alone() {
    let folder = TempDir::new().unwrap();
    for (args, text, status) in [
        (&["--version"][..], "gridhall", 0),
        (&["play", "K7MQ2"], "six letters", 2),
        (&["--server", "ftp://127.0.0.1"], "not ftp://", 2),
        (&["--profile", "a/b"], "--profile", 2),
    ] {
        assert_eq!(Terminal::run(folder.path(), args).sees(text).exit(), status);
    }
}

#[test]
fn a_data_folder_that_cannot_be_written_is_named_with_the_way_out() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("profiles"), "").unwrap();
    let mut ola = Terminal::run(folder.path(), &[]);
    ola.until("the advice", |screen| {
        screen.replace('\n', "").contains("GRIDHALL_DATA").then_some(())
    });
    assert_eq!(ola.sees("cannot use").exit(), 1);
}

#[test]
fn it_speaks_the_systems_language_until_another_is_chosen() {
    let folder = TempDir::new().unwrap();
    let mut aino = Terminal::run_in("sv:fi", folder.path(), &[]);
    aino.sees("Millä nimellä pelaat?").press("Aino\rkkk\r");
    aino.sees("Automaattinen").press(&DOWN.repeat(3)).press(RIGHT).sees("Language");
    aino.press(RIGHT).sees("Ngôn ngữ").click("[ Xong ]");
    aino.sees("Chơi với máy").press(ENTER).sees("Dễ").press(ENTER).sees("Đến lượt bạn");
    assert_eq!(aino.press(CTRL_C).sees("Thoát?").press("y").exit(), 0);

    Terminal::run_in("fi", folder.path(), &[]).sees("Chơi tiếp");
}
