//! Skirmishes of the Chouannerie.
