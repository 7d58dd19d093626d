/** How a piece rotates: wall kicks and T-spin detection, for the game and the generator alike. Not public API. */
package tetris.core.search.rotation;
