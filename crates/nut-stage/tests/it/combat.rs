//! Fighters on entities.
