/** The kinds of {@link tetris.frontend.session.Seat}: a person at this machine, and bots. */
package tetris.frontend.seat;
