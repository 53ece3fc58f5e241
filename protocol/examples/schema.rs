//! Prints the wire protocol's JSON Schema.

fn main() {
    print!("{}", gridhall_protocol::json_schema());
}
