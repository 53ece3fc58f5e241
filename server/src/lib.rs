//! The Gridhall server: lobby, rooms, bot pool and store.
