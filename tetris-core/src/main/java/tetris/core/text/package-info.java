/** What all of the project's text formats share. Not part of the public API. */
package tetris.core.text;
