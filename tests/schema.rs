//! The published schema is the one that the types give.

#[test]
fn the_schema_in_the_docs_is_current() {
    let published = include_str!("../docs/protocol.schema.json").replace('\r', "");
    let remedy = "cargo run -p gridhall-protocol --example schema > docs/protocol.schema.json";
    assert!(published == gridhall_protocol::json_schema(), "run: {remedy}");
}
