/** Reads and writes text files safely, whatever is in them, and says what went wrong. */
package tetris.frontend.files;
