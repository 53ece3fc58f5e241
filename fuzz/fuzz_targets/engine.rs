//! What a manager says to our engine, in the protocol that the first byte picks.

#![no_main]

use gridhall_arena::Protocol;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((first, input)) = bytes.split_first() else { return };
    let protocol = [Protocol::Gomocup, Protocol::Hub, Protocol::Exec][usize::from(first % 3)];
    protocol.serve("random", 1, input, std::io::sink()).ok();
});
