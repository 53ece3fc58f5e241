//! The rules pages: a heading and a paragraph at a time.

use gridhall_games::Spec;

type Page = &'static [(&'static str, &'static str)];

pub(crate) fn page(spec: Spec) -> Page {
    match spec {
        Spec::Caro(_) => CARO,
        Spec::Draughts(_) => DRAUGHTS,
        Spec::Soccer(_) => SOCCER,
        Spec::Halma(_) => HALMA,
        _ => unreachable!("every game has its arm"),
    }
}

const CARO: Page = &[
    (
        "The aim",
        "X and O take turns to mark a free cell. The first with an unbroken line, across, down or \
         diagonal, wins. The line is five long unless you choose otherwise or the board is small. \
         A full board is a draw.",
    ),
    ("Freestyle", "A longer line wins too."),
    ("Exact", "A longer line does not win."),
    (
        "Blocked",
        "A line of just the winning length does not win with an enemy mark right at both ends. A \
         longer line always wins. The edge of the board never blocks.",
    ),
    ("Blocked-exact", "Neither a blocked line nor a longer one wins."),
    ("Writing a move", "The column and the row: h8."),
];

const DRAUGHTS: Page = &[
    (
        "The aim",
        "Leave your opponent with no move. A man steps diagonally forward, and becomes a king on \
         the far row. A king also moves backwards.",
    ),
    (
        "Capturing",
        "Jump an enemy piece to the free square behind it. You must capture if you can, and go on \
         while you can. Taken pieces stay until the move ends, and none is jumped twice.",
    ),
    (
        "Brazilian (8×8) and International (10×10)",
        "White starts. Men also capture backwards, and kings move and capture at any distance. \
         You must take as many pieces as you can. A man is crowned only if its move ends on the \
         far row.",
    ),
    (
        "Russian (8×8)",
        "As Brazilian, but you may choose any capture, and a man that touches the far row in a \
         capture goes on as a king.",
    ),
    (
        "English (8×8)",
        "Black starts. Men capture only forwards and kings move one square. You may choose any \
         capture. Crowning ends the move.",
    ),
    (
        "Draws",
        "The same position for the third time, or too many moves with no capture or man's move: \
         15 each in Brazilian and Russian, 25 in International, 40 in English. Some endings with \
         few pieces have a limit of their own.",
    ),
    ("Writing a move", "c3-d4 or 32-28; a capture as c3xe5xg7, or by its first and last square."),
];

const SOCCER: Page = &[
    (
        "The aim",
        "Get the ball into the far goal. A ball in a goal wins for the side that attacks it, \
         whoever kicked it.",
    ),
    (
        "Moving",
        "Draw a line from the ball along a side or a diagonal of a square. No line is drawn twice, \
         and none along a wall.",
    ),
    (
        "Bouncing",
        "If the ball lands on a wall, a post or a point where it has been, you move again.",
    ),
    (
        "A stuck ball",
        "A ball with no way out is a draw or, under the tournament rule, a loss for the player who \
         put it there.",
    ),
    (
        "Writing a move",
        "A digit for each step: 0 is towards the goal that Blue attacks, and 1 to 7 follow \
         clockwise. Q W E, A D, Z X C and the number pad kick the ball as you see it.",
    ),
];

const HALMA: Page = &[
    (
        "The aim",
        "Race your pieces to the far camp. You win when none of yours is at home, the far camp is \
         full, and at least one piece there is yours. So staying at home blocks nobody.",
    ),
    (
        "Moving",
        "Step to a free neighbouring cell, or jump over one neighbouring piece of either side to \
         the free cell behind it. You may jump on, and stop after any jump, but not where you \
         began. Nothing is captured. A side with no move loses.",
    ),
    (
        "Boards",
        "Pomppis is raced from end to end and the square boards from corner to corner, in all \
         eight directions. The diamond is Chinese checkers for two, with six.",
    ),
    (
        "The move limit",
        "After 200 moves each, or 300 on 16×16, a side with a piece still at home loses. If both \
         or neither have one, it is a draw.",
    ),
    ("Writing a move", "The first and the last cell: a2-a4."),
];
