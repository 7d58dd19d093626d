/** Games as text: input words and replays. */
package tetris.core.format;
