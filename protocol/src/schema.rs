use schemars::JsonSchema;

use crate::{Envelope, Message};

/// A message of Gridhall's wire protocol, version 1: a client's (`Envelope`) or a server's
/// (`Message`).
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes the schema's root")]
enum WireMessage {
    Client(Envelope),
    Server(Message),
}

/// The JSON Schema of every message, as indented text.
pub fn json_schema() -> String {
    format!("{:#}\n", schemars::schema_for!(WireMessage).as_value())
}
