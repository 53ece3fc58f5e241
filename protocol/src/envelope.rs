use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ErrorCode, GameRef, MAX_REQUEST_BYTES, Refusal, Request, RoomCode, text};

/// A request as it travels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct Envelope {
    /// Any JSON value. An `error` that answers this request repeats it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// What is asked.
    #[serde(flatten)]
    pub request: Request,
}

/// A move, which most requests are, read in one pass. serde copies all of a tagged or flattened
/// object before it reads it.
#[derive(Deserialize)]
struct MoveRequest {
    #[serde(rename = "type")]
    kind: MoveTag,
    id: Option<Value>,
    code: RoomCode,
    epoch: Option<u32>,
    ply: usize,
    #[serde(rename = "move")]
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum MoveTag {
    Move,
}

impl Envelope {
    /// Reads a client's message, or gives the `error` that answers it.
    pub fn parse(json: &str) -> Result<Envelope, Refusal> {
        if json.len() > MAX_REQUEST_BYTES {
            return Err(Envelope::too_large());
        }
        if let Ok(MoveRequest { kind: MoveTag::Move, id, code, epoch, ply, text }) =
            serde_json::from_str(json)
            && json.trim_start().starts_with('{')
        {
            let game = GameRef { code, epoch };
            return Ok(Envelope { id, request: Request::Move { game, ply, text } });
        }
        serde_json::from_str(json).map_err(|cause| explain(json, &cause))
    }

    /// Reads a request that has come in `part`s.
    pub fn parse_long(json: &str) -> Result<Envelope, Refusal> {
        let bad = |message: String| Refusal::new(ErrorCode::BadMessage, text::clean(&message));
        let Envelope { id, request } =
            serde_json::from_str(json).map_err(|cause| bad(without_place(&cause)))?;
        match request.may_be_long() {
            true => Ok(Envelope { id, request }),
            false => Err(Refusal { id, ..bad("that request cannot come in parts".into()) }),
        }
    }

    /// The messages that send it: itself, or its `part`s if it is too long for one.
    pub fn to_messages(&self) -> Vec<String> {
        let json = self.to_json();
        if json.len() <= MAX_REQUEST_BYTES || !self.request.may_be_long() {
            return vec![json];
        }
        let (mut rest, mut parts) = (json.as_str(), Vec::new());
        while !rest.is_empty() {
            // Escaping at most doubles JSON.
            let text;
            (text, rest) = rest.split_at(rest.floor_char_boundary(MAX_REQUEST_BYTES / 2 - 256));
            let request = Request::Part { text: text.into(), last: rest.is_empty() };
            parts.push(Envelope { id: self.id.clone(), request }.to_json());
        }
        parts
    }

    /// The answer to a message of more than [`MAX_REQUEST_BYTES`].
    #[doc(hidden)]
    pub fn too_large() -> Refusal {
        let message = format!("a message is at most {} KiB", MAX_REQUEST_BYTES / 1024);
        Refusal::new(ErrorCode::TooLarge, message)
    }

    /// The message as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request has only string keys")
    }
}

impl From<Request> for Envelope {
    fn from(request: Request) -> Envelope {
        Envelope { id: None, request }
    }
}

fn explain(json: &str, cause: &serde_json::Error) -> Refusal {
    let bad = |message: String| Refusal::new(ErrorCode::BadMessage, text::clean(&message));
    let mut fields = match serde_json::from_str(json) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return bad("a message is a JSON object with a `type`".into()),
        Err(cause) => return bad(format!("that is not JSON: {cause}")),
    };
    let id = fields.remove("id");
    let code = fields.get("code").and_then(Value::as_str).map(str::parse::<RoomCode>);
    let refusal = match (code, wrong_field(&fields)) {
        (Some(Err(why)), Some("code")) => {
            Refusal::new(ErrorCode::RoomNotFound, format!("there is no such room: {why}"))
        }
        (_, Some(field)) => bad(format!("`{field}`: {}", without_place(cause))),
        (_, None) => bad(without_place(cause)),
    };
    Refusal { id, ..refusal }
}

/// serde names no field inside a tagged object, so find the one whose removal changes the error.
fn wrong_field(fields: &serde_json::Map<String, Value>) -> Option<&str> {
    // No request has more fields, and the bound keeps the search cheap.
    const MAX_FIELDS: usize = 12;
    let error = |left_out: Option<&str>| {
        let kept = fields.iter().filter(|(key, _)| Some(key.as_str()) != left_out);
        let object = kept.map(|(key, value)| (key.clone(), value.clone())).collect();
        serde_json::from_value::<Request>(object).err().map(|cause| cause.to_string())
    };
    let whole = error(None).filter(|cause| !cause.starts_with("missing field"))?;
    let keys = fields.keys().map(String::as_str).filter(|&key| key != "type");
    keys.take(MAX_FIELDS).find(|key| error(Some(key)).as_ref() != Some(&whole))
}

fn without_place(cause: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", cause.line(), cause.column());
    cause.to_string().replace(&place, "").replace("unknown variant", "unknown value")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(json: &str) -> (ErrorCode, String) {
        let refusal = Envelope::parse(json).unwrap_err();
        (refusal.error, refusal.message)
    }

    #[test]
    fn unknown_fields_are_ignored() {
        assert_eq!(Envelope::parse(r#"{"type":"ping","x":[1]}"#).unwrap().request, Request::Ping);
    }

    #[test]
    fn a_move_is_read_as_any_other_request_would_be() {
        for json in [
            r#"{"type":"move","code":"k7m-q2x","ply":0,"move":"h8"}"#,
            r#"{"id":[7],"move":"h8","epoch":2,"x":{},"ply":3,"code":"K7MQ2X","type":"move"}"#,
            r#"{"type":"view","code":"K7MQ2X","ply":0,"move":"h8"}"#,
            r#"["move",null,"K7MQ2X",null,0,"h8"]"#,
        ] {
            assert_eq!(Envelope::parse(json).ok(), serde_json::from_str(json).ok(), "{json}");
        }
    }

    #[test]
    fn an_option_may_be_null() {
        let nulls = r#"{"type":"create","game":"caro","public":null,"bot":null,"id":null}"#;
        assert_eq!(Envelope::parse(nulls), Envelope::parse(r#"{"type":"create","game":"caro"}"#));
    }

    #[test]
    fn a_bad_message_names_its_cause() {
        for (json, cause) in [
            ("{", "not JSON"),
            ("[1]", "JSON object"),
            ("{}", "missing field `type`"),
            (r#"{"type":"dance"}"#, "`dance`, expected one of `hello`"),
            (r#"{"type":"move","code":"K7MQ2X","move":"h8"}"#, "missing field `ply`"),
            (r#"{"type":"move","code":"K7MQ2X","ply":-1,"move":"h8"}"#, "`ply`: invalid value"),
            (r#"{"type":"create","game":"caro","seat":2}"#, "`seat`: a seat is 0 or 1"),
        ] {
            let (error, message) = refusal(json);
            assert_eq!(error, ErrorCode::BadMessage);
            assert!(message.contains(cause), "{json}: {message}");
        }
    }

    #[test]
    fn a_malformed_code_is_a_room_that_is_not_found() {
        assert_eq!(refusal(r#"{"type":"join","code":"0"}"#).0, ErrorCode::RoomNotFound);
        assert_eq!(refusal(r#"{"type":"resign","code":""}"#).0, ErrorCode::RoomNotFound);
    }

    #[test]
    fn a_refusal_repeats_the_id() {
        let refusal = Envelope::parse(r#"{"type":"dance","id":"a7"}"#).unwrap_err();
        assert_eq!(refusal.id, Some("a7".into()));
    }
}
