/** Immutable collections that grow cheaply, for states that share their past. Not public API. */
package tetris.core.collect;
