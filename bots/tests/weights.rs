//! Weights files that releases wrote. Every later version must read them: never write them again.

use gridhall_bots::Tuning;

fn rewritten(spec: &str, file: &[u8]) -> Vec<u8> {
    Tuning::new(spec.parse().unwrap(), Some(file), 1).unwrap().weights("")
}

/// What follows the header, in rows of 64 weights.
fn rows(file: &[u8]) -> Vec<&[u8]> {
    file[file.windows(2).position(|pair| pair == b"\n\n").unwrap() + 2..].chunks(128).collect()
}

#[test]
fn a_draughts_file_is_read_whole_and_ranks_all_moves_alike() {
    let file = include_bytes!("data/english-1.0.net");
    let again = rewritten("draughts:rules=english", file);
    assert!(again.strip_prefix(file).unwrap().iter().all(|&byte| byte == 0));
}

#[test]
fn a_caro_file_is_read_whole_and_each_finer_feature_starts_as_its_own_did() {
    const KINDS: usize = 1365;
    let file = include_bytes!("data/caro-1.0.net");
    let again = rewritten("caro", file);
    let (old, new) = (rows(file), rows(&again));
    for (old, new) in old.chunks(2).zip(new.chunks(3)).take(KINDS) {
        assert_eq!(new, [old[0], old[1], old[1]]);
    }
    // The links start at nothing. The later layers and the first move features follow them.
    let links = new[3 * KINDS..].iter().take_while(|row| row.iter().all(|&byte| byte == 0));
    let later = 3 * KINDS + links.count();
    assert!(new[later..].concat().starts_with(&old[2 * KINDS..].concat()));
}

#[test]
fn a_wide_file_of_2_0_is_read_whole() {
    let file = include_bytes!("data/english-2.0.net");
    assert_eq!(rows(&rewritten("draughts:rules=english", file)), rows(file));
}
