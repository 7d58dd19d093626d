/** Collections: immutable ones that grow cheaply, for states that share their past, and bit sets. Not public API. */
package tetris.core.collect;
