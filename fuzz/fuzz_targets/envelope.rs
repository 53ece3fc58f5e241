//! A client's message. Whatever is accepted must be accepted again once it is written out.

#![no_main]

use gridhall_protocol::Envelope;

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(envelope) = Envelope::parse(json) {
        let written = serde_json::to_string(&envelope).unwrap();
        assert_eq!(Envelope::parse(&written).unwrap().request, envelope.request);
    }
});
