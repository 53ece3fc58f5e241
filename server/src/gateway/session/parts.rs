//! Putting a long request together from its parts.

use gridhall_protocol::{Envelope, ErrorCode, MAX_LONG_REQUEST_BYTES, Refusal};

#[derive(Default)]
pub(super) struct Parts {
    json: String,
    /// The rest of one that is too long is skipped, so that it gets one answer.
    is_too_long: bool,
}

impl Parts {
    pub(super) fn add(&mut self, text: &str) {
        self.is_too_long |= self.json.len() + text.len() > MAX_LONG_REQUEST_BYTES;
        match self.is_too_long {
            true => self.json = String::new(),
            false => self.json.push_str(text),
        }
    }

    pub(super) fn finish(self) -> Result<Envelope, Refusal> {
        if self.is_too_long {
            let message =
                format!("a request in parts is at most {} MiB", MAX_LONG_REQUEST_BYTES >> 20);
            return Err(Refusal::new(ErrorCode::TooLarge, message));
        }
        Envelope::parse_long(&self.json)
    }
}
