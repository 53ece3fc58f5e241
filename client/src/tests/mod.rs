//! The UI with no terminal and no server: tests press keys, deliver messages and read the screen.

mod accounts;
mod analysis;
mod chat;
mod claims;
mod club;
mod club_screens;
mod harness;
mod languages;
mod logout;
mod my_games;
mod opening_set_up;
mod openings;
mod play;
mod premoves;
mod puzzles;
mod reviews;
mod samples;
mod screens;
mod search;
mod slips;
mod studies;
mod tournament_samples;
mod tournament_screens;
mod tournaments;
mod training_samples;
mod training_screens;
