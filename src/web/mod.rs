//! The exports that the JavaScript shell calls.
