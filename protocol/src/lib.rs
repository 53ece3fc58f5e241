//! The messages of Gridhall's wire protocol.
