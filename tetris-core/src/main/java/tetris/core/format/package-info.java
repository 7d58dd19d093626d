/** Games as text: input words, replays and fumen. */
package tetris.core.format;
