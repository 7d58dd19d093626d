/** Chooses few solutions that still cover every queue. It knows them only as sets of bits. */
package tetris.core.solver.cover;
