//! What holds for a file in any format.

use gridhall_games::record::{self, Record, Verdict};
use gridhall_games::{Game, PerSeat, Seat, Spec};

use crate::{games, only};

const FILES: [&str; 11] = [
    "[Event \"Łódź\"]\n[GameType \"25\"]\n\n1. c3-d4 f6-e5\n2. d4xf6 1-0\n",
    "1. 32-28 19-23\n2. 28x19 *\n",
    "[Variant \"halma:board=8\"]\n1. b1-d3 h5-h4 *\n",
    "(;FF[4]GM[4]SZ[15]\nPB[Łucja]\n;B[hh];W[ig])\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\na.zip\nb.zip\n-1\n2,Caro\n",
    "h8i9j10\n",
    "[P1 \"a\"]\n[P2 \"b\"]\n[Variant \"American/English\"]\n\n1. c3-d4 f6-e5\n2. d4xf6 *\n",
    "[Black \"a\"]\n[GameType \"60,15\"]\n\n1. g7 g8 2. k3 white\n3. -- h7 0-1\n",
    "pela 1\nO2\n9,9,0\n10,8,31\n0,19,5\n",
    "<?xml version=\"1.0\"?>\n<database>\n<rule id=\"3\" name=\"Gomoku\"/>\n\
     <game rule=\"3\" bresult=\"1\">\n<move>h8 i9</move>\n</game>\n</database>\n",
    "https://www.gomocalc.com/#/h8i9j10\n",
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for clean in FILES {
        let expected = games(clean, "");
        assert!(matches!(expected[..], [Ok(_)]), "{expected:?}");
        let marked = format!("\u{feff}{clean}");
        let mut variants = vec![
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            marked.into(),
            clean.replace('\n', "\n\n").into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.to_uppercase().into(),
            clean.to_lowercase().into(),
            clean.trim_end().into(),
            format!("{clean}\x1a").into(),
        ];
        // XML has no use for a no-break space between attributes.
        variants.extend((!clean.starts_with('<')).then(|| clean.replace(' ', "\u{a0}").into()));
        for title in ["Club games (2026)", "2026 finals", "1. Liga", "2026-01-02", "# saved", "==="]
        {
            variants.push(format!("{title}\n\n{clean}").into());
        }
        for variant in variants {
            assert_eq!(games(&variant, ""), expected, "{}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn an_error_names_the_same_line_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let file = ["[GameType \"20\"]", "", "", "1. 1-7"].join(end);
        assert!(games(file, "")[0].as_ref().unwrap_err().starts_with("line 4, move 1"), "{end:?}");
    }
}

#[test]
fn old_code_pages_are_recognised() {
    for (name, encoding) in [
        ("Чемпионат города по шашкам", encoding_rs::WINDOWS_1251),
        ("Mistrzostwa Śląska, półfinał", encoding_rs::WINDOWS_1250),
        ("Championnat de la Côte, été", encoding_rs::WINDOWS_1252),
    ] {
        let file = format!("[Event \"{name}\"] 32-28 *\n[Event \"Plain\"] 32-28 *");
        let read: Vec<_> = record::read(&encoding.encode(&file).0, None).flatten().collect();
        let [named, plain] = &read[..] else { panic!("{read:?}") };
        assert_eq!(named.event, name);
        let guess = format!("the encoding is unclear and is taken as {}", encoding.name());
        assert!(named.warnings[0].starts_with(&guess) && plain.warnings.is_empty());
    }
}

#[test]
fn only_a_file_that_keeps_to_one_declared_code_page_is_sure() {
    let warned = |file: &[u8]| record::read(file, None).warning().is_some();
    let latin2 = b"(;CA[ISO-8859-2]EV[\xb1])";
    assert_eq!(only(latin2, "").event, "ą");
    assert!(!warned(&latin2.repeat(2)));
    assert!(warned(&[latin2, &b"(;CA[KOI8-R]EV[\xf1])"[..]].concat()));
    assert!(warned(&[latin2, "(;CA[UTF-8]EV[ą])".as_bytes()].concat()));
    assert!(warned(b"\xef\xbb\xbf(;EV[\xb1])"));
}

#[test]
fn zero_bytes_are_refused_unless_they_pad_the_end() {
    let refusal = |file: &[u8]| match &games(file, "")[..] {
        [Err(message)] => message.clone(),
        other => panic!("{other:?}"),
    };
    // One byte of 一 is zero, which hides the byte order.
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let message = refusal(&utf16("(;PB[一郎];B[hh])", bytes));
        assert!(message.starts_with("line 1: there is a zero byte, as in UTF-16"), "{message}");
        assert_eq!(only(utf16("\u{feff}(;PB[一郎];B[hh])", bytes), "").players.0[0], "一郎");
    }
    assert!(refusal(b"1. 32-28\r\n19-23\r\0\0\0 28x19").starts_with("line 3"));
    assert_eq!(games(b"1. 32-28 *\n\x1a\0\0\0", ""), games("1. 32-28 *", ""));
}

#[test]
fn a_declared_code_page_is_followed_until_the_file_is_saved_as_unicode() {
    // The second byte of 評 in Shift JIS is a bracket, and that of 表 a backslash.
    let sgf = "(;GM[4]ca[Shift_JIS]EV[評表];B[hh])";
    let rif = "<?xml version='1.0' encoding='koi8-r'?><tournament id='1' name='Я'/>\
               <game tournament='1'/>";
    for (file, encoding, event) in
        [(sgf, encoding_rs::SHIFT_JIS, "評表"), (rif, encoding_rs::KOI8_R, "Я")]
    {
        let marked = utf16(&format!("\u{feff}{file}"), u16::to_le_bytes);
        for bytes in [&encoding.encode(file).0, file.as_bytes(), &marked] {
            assert_eq!(only(bytes, "caro").event, event);
        }
    }
    let resaved = encoding_rs::WINDOWS_1251.encode("(;CA[UTF-8]EV[Чемпионат города])").0;
    assert_eq!(only(resaved, "").event, "Чемпионат города");
}

#[test]
fn a_date_loses_its_time_of_day() {
    for (written, date) in [
        ("2026.3.4 18:30:00", "2026-03-04"),
        ("2026-03-04T18:30:00.5+01:00", "2026-03-04"),
        ("2026/03/04, 6:30 PM", "2026-03-04"),
        ("04.03.2026 18:30", "04.03.2026 18:30"),
        ("2026-03-04 to 06", "2026-03-04 to 06"),
    ] {
        assert_eq!(only(format!("(;DT[{written}])"), "").date, date);
        assert_eq!(only(format!("[Date \"{written}\"] 32-28"), "").date, date);
    }
}

#[test]
fn the_site_and_round_are_written_and_read() {
    for &family in Spec::FAMILIES {
        let mut record = Record::new(Game::new(family.parse().unwrap()));
        (record.site, record.round) = ("Łódź".into(), "3.1".into());
        let read = only(record.to_string(), "");
        assert_eq!((read.site, read.round), (record.site, record.round));
    }
}

#[test]
fn utf16_without_a_byte_order_mark_keeps_its_moves_and_names() {
    for clean in FILES.into_iter().chain(["(;CA[Shift_JIS]PB[高嶋]EV[Кубок];B[hh])"]) {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(only(utf16(clean, bytes), "").to_string(), only(clean, "").to_string());
        }
    }
}

#[test]
fn names_stay_text() {
    let names = ["a\"] [Result \"0-1\"] \\", "];B[aa](;\\] {高} 'x'] % ”]"].map(String::from);
    for &family in Spec::FAMILIES {
        let mut record = Record::new(Game::new(family.parse().unwrap()));
        (record.players, record.event) = (PerSeat(names.clone()), "a\nb\x1b[2J\u{202e}".into());
        let read = only(record.to_string(), "");
        assert_eq!((read.players, read.result), (record.players, Verdict::Unfinished));
        assert_eq!((read.event.as_str(), read.game.plies().len()), ("a b[2J", 0));
    }
    assert_eq!(only("[White \"a\x1b[2J\"] 32-28", "").players.0[0], "a[2J");
    assert_eq!(only("[White \"?\x11\"] 32-28", "").players.0[0], "");
}

#[test]
fn a_result_off_the_board_round_trips_with_its_reason() {
    for (result, reason) in [
        (Verdict::Win(Seat::First), "resign"),
        (Verdict::Win(Seat::Second), "timeout"),
        (Verdict::Win(Seat::Second), "abandoned"),
        (Verdict::Draw, "agreement"),
        (Verdict::BothLost, "abandoned"),
        (Verdict::Unfinished, "aborted"),
    ] {
        for spec in ["caro", "draughts:rules=english", "draughts:rules=international", "soccer"] {
            let record = Record::new(Game::new(spec.parse().unwrap()));
            let read = only(record.ended(result, reason).to_string(), "");
            assert_eq!((read.result, read.reason.as_deref()), (result, Some(reason)), "{spec}");
        }
    }
}

#[test]
fn a_file_with_no_game_says_so() {
    for file in ["", "\n\n", "Shopping list\nmilk, bread\n"] {
        let [Err(message)] = &games(file, "")[..] else { panic!("{file}") };
        assert!(message.contains("there is no game here"));
    }
}
