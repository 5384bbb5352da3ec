//! The shipped art: its figures, its look as far as numbers can tell, and that the painters still produce it.

mod figures;
mod look;
mod repaint;
mod shipped;
