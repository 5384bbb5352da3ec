//! The exports that the command line calls.
