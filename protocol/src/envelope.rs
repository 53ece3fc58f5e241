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
        (Some(Err(why)), Some(("code", _))) => {
            Refusal::new(ErrorCode::RoomNotFound, format!("there is no such room: {why}"))
        }
        (_, Some((field, fault))) => bad(format!("`{field}`: {fault}")),
        (_, None) => bad(without_place(cause)),
    };
    Refusal { id, ..refusal }
}

/// A field with a wrong value, and what is wrong with it. serde names no field inside a tagged
/// object, so this finds the one whose removal changes the error.
fn wrong_field(fields: &serde_json::Map<String, Value>) -> Option<(&str, String)> {
    // No request has more fields, and the bound keeps the search cheap.
    const MAX_FIELDS: usize = 20;
    let error = |left_out: &[&str]| {
        let kept = fields.iter().filter(|(key, _)| !left_out.contains(&key.as_str()));
        let object = kept.map(|(key, value)| (key.clone(), value.clone())).collect();
        serde_json::from_value::<Request>(object).err().map(|cause| without_place(&cause))
    };
    let whole = error(&[]).filter(|cause| !cause.starts_with("missing field"))?;
    let keys = fields.keys().map(String::as_str).filter(|&key| key != "type").take(MAX_FIELDS);
    let suspects = keys.filter(|key| error(&[key]).as_ref() != Some(&whole));
    // serde reports a missing field before it reads the flattened ones, so removing a sound field
    // can change the error too. The wrong one is then the one that is read last.
    let field = suspects.reduce(|a, b| if error(&[a, b]) == error(&[a]) { b } else { a })?;
    Some((field, whole))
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
    fn the_field_that_is_named_is_the_one_whose_fault_is_given() {
        let id = uuid::Uuid::nil();
        let tournament = r#""type":"create_tournament","name":"Cup","game":"caro","rounds":3,
            "minutes":5,"cycles":1,"games":1,"playoff":null,"clock":null,"rated":false,
            "public":false,"over_the_board":false,"starts_at":1,"automatic":false,"break_ms":1,
            "no_show_ms":1,"season":"Spring""#;
        let study = format!(r#""type":"edit_study","study_id":"{id}","chapter_id":"{id}""#);
        let answer = r#""type":"answer","accept":true,"what":"draw","code":"K7MQ2X""#;
        for (fields, start) in [
            (format!(r#"{tournament},"system":"ladder""#), "`system`: unknown value `ladder`"),
            (format!(r#"{study},"what":"play","moves":7"#), "`moves`: invalid type: integer"),
            (format!(r#"{answer},"epoch":-1"#), "`epoch`: invalid value"),
        ] {
            let message = refusal(&format!("{{{fields}}}")).1;
            assert!(message.starts_with(start), "{message}");
        }
        let both = refusal(r#"{"type":"create","seat":2,"game":7}"#).1;
        let starts = ["`seat`: a seat is 0 or 1", "`game`: invalid type"];
        assert!(starts.iter().any(|start| both.starts_with(start)), "{both}");
    }

    #[test]
    fn a_malformed_code_is_a_room_that_is_not_found() {
        assert_eq!(refusal(r#"{"type":"join","code":"0"}"#).0, ErrorCode::RoomNotFound);
        assert_eq!(refusal(r#"{"type":"resign","code":""}"#).0, ErrorCode::RoomNotFound);
        let answer = r#"{"type":"answer","accept":true,"what":"draw","code":"0"}"#;
        assert_eq!(refusal(answer).0, ErrorCode::RoomNotFound);
    }

    #[test]
    fn a_refusal_repeats_the_id() {
        let refusal = Envelope::parse(r#"{"type":"dance","id":"a7"}"#).unwrap_err();
        assert_eq!(refusal.id, Some("a7".into()));
    }
}
