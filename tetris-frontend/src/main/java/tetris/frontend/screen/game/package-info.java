/** The screens that show a field: play, pause, results, the replay viewer and the review. */
package tetris.frontend.screen.game;
