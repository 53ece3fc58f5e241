//! Cargo tracks the files that were embedded, but would miss a new one.

fn main() {
    println!("cargo::rerun-if-changed=catalogues");
}
