//! The UI with no terminal and no server: tests press keys, deliver messages and read the screen.

mod accounts;
mod club;
mod club_screens;
mod play;
mod reviews;
mod rig;
mod samples;
mod screens;
