//! A reconnecting Gridhall connection, and the terminal client.
