use gridhall_games::Spec;

#[test]
fn a_spec_has_one_canonical_spelling() {
    for (text, canonical) in [
        ("Caro: rule = exact, size=9,win=4", "caro:size=9,rule=exact"),
        ("caro:size=15,win=5,rule=freestyle", "caro"),
        ("draughts:rules=brazilian", "draughts"),
        ("DRAUGHTS:RULES=ENGLISH", "draughts:rules=english"),
        ("soccer:stuck=loss,size=8X10", "soccer:size=8x10,stuck=loss"),
        ("soccer:size=6x10,stuck=draw", "soccer"),
        ("halma:board=pomppis", "halma"),
        ("halma:board=16", "halma:board=16"),
    ] {
        assert_eq!(text.parse::<Spec>().unwrap().to_string(), canonical);
    }
}

#[test]
fn a_bad_spec_is_told_the_valid_choices() {
    for (text, choices) in [
        ("chess", "caro, draughts, soccer, halma"),
        ("caro:colour=red", "size, win, rule"),
        ("caro:size", "not key=value"),
        ("caro:size=21", "3 to 20"),
        ("caro:size=4,win=5", "3 to 4"),
        ("caro:size=9,size=9", "given twice"),
        ("draughts:rules=frisian", "brazilian, international, russian, english"),
        ("soccer:size=7x10", "even width of 4 to 12"),
        ("soccer:size=6x18", "even length of 4 to 16"),
        ("soccer:stuck=win", "draw, loss"),
        ("halma:board=9", "pomppis, 8, 10, 16, diamond"),
    ] {
        let message = text.parse::<Spec>().unwrap_err().to_string();
        assert!(message.contains(choices), "{text}: {message}");
    }
}
