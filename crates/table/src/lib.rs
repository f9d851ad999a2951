//! The measured tabletop.
