//! The UI with no terminal and no server: tests press keys, deliver messages and read the screen.

mod play;
mod rig;
mod screens;
