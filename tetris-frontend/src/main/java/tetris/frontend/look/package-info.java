/** Visual themes, which the kit calls looks, as data that every frontend draws. */
package tetris.frontend.look;
