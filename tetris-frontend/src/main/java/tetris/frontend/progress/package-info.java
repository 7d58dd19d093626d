/** How a player's results change over time, worked out from the stored games and the results of drills. */
package tetris.frontend.progress;
