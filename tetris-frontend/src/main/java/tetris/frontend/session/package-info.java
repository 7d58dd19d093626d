/** A game being played against the clock: its seats, its timeline for rewinding, and its statistics. */
package tetris.frontend.session;
