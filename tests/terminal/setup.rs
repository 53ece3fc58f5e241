//! What the tests need beside the terminal: an opponent, the operator and the profile's file.

use serde_json::{Value, json};

use crate::common::{Client, Server, gridhall};
use crate::pty::Terminal;

/// Minh, who speaks raw JSON, in seat 1 of a private game of Caro.
pub(crate) struct Opponent {
    pub(crate) client: Client,
    pub(crate) code: Value,
}

impl Opponent {
    /// Has `terminal` join, and plays until it is that player's second turn.
    pub(crate) fn of(terminal: &mut Terminal, server: &Server, clock_ms: Option<u64>) -> Opponent {
        let clock = clock_ms.map(|base| json!({"base_ms": base, "increment_ms": 0}));
        let create = json!({"type": "create", "game": "caro", "seat": 1, "clock": clock});
        let mut client = server.player("Minh");
        let mut minh = Opponent { code: client.ask(create, "room")["code"].clone(), client };
        terminal.join(&minh.code).play("h8");
        minh.reply(1, "a1");
        terminal.sees("a1").sees("Your move");
        minh
    }

    pub(crate) fn ask(&mut self, mut request: Value, answer: &str) -> Value {
        request["code"] = self.code.clone();
        self.client.ask(request, answer)
    }

    /// Waits for the move before `ply`, and answers it.
    pub(crate) fn reply(&mut self, ply: usize, text: &str) {
        self.client.until(|message| message["type"] == "moved" && message["ply"] == ply - 1);
        self.ask(json!({"type": "move", "ply": ply, "move": text}), "moved");
    }
}

pub(crate) fn order(server: &Server, words: [&str; 2]) {
    let mut admin = gridhall();
    let output = admin.arg("admin").args(words).arg("--database").arg(server.database()).output();
    assert!(output.unwrap().status.success());
}

pub(crate) fn saved_profile(server: &Server, name: &str) -> String {
    let slot = server.folder.path().join("profiles").join(name).join("1");
    std::fs::read_to_string(slot.join("profile.json")).unwrap()
}
