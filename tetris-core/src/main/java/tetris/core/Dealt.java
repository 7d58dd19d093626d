package tetris.core;

import tetris.core.board.Block;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;

/**
 * A piece as the randomizer generated it, waiting in the queue or in hold.
 *
 * @param piece which one
 * @param turn the orientation that it spawns in
 * @param x the column that its anchor spawns in
 * @param colour 0, unless the rules deal colours at random
 */
public record Dealt(Piece piece, int turn, int x, int colour) {
    /** Returns a piece in its first orientation and colour, and in the leftmost column that it can spawn in. */
    static Dealt plain(Rules rules, char letter) {
        Piece piece = rules.piece(letter);
        return new Dealt(piece, 0, rules.entry().x(rules.field(), piece.shape(0)), 0);
    }

    /** Returns the shape that it spawns in. */
    public Shape shape() {
        return piece.shape(turn);
    }

    /** Returns its spawn position, before any initial rotation (IRS) or fall. */
    public Placement entry(Rules rules) {
        return new Placement(piece, turn, x, rules.entry().y(rules.field()));
    }

    /** Returns the block that its cells are made of. */
    public Block block() {
        return new Block(piece.letter(), colour);
    }
}
