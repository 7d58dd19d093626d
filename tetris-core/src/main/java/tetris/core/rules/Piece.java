package tetris.core.rules;

import java.util.List;
import tetris.core.board.Block;
import tetris.core.board.Shape;

/**
 * A kind of piece.
 *
 * @param letter a capital other than {@code X}, which is garbage
 * @param shapes its one to four orientations, in the order that {@link Button#CW} rotates through them
 * @param kicks the offsets that a blocked rotation tries
 * @param spins whether it scores T-spins, by the three-corner rule
 * @param immobileSpins whether a rotation that leaves it unable to move in any direction is at least a mini spin
 * @param centreColumnRule whether TGM's centre-column rule applies: a rotation from its first or third orientation does
 *     not kick when the first blocked cell, in reading order, is in the middle column of the box
 */
public record Piece(
        char letter, List<Shape> shapes, Kicks kicks, boolean spins, boolean immobileSpins, boolean centreColumnRule) {
    /** The most shapes that a piece can have. */
    public static final int MAX_SHAPES = 4;

    /** Refuses a bad letter, shapes that differ in size, and spins for a shape with no T in it. */
    public Piece {
        shapes = List.copyOf(shapes);
        RuleKey.PIECES.require(letter >= 'A' && letter <= 'Z' && letter != Block.GARBAGE.letter(), letter);
        if (shapes.size() > MAX_SHAPES
                || shapes.stream().map(shape -> shape.cells().size()).distinct().count() != 1) {
            throw new BadRule(RuleKey.SHAPES.word + "." + letter, shapes, RuleKey.SHAPES.accepts);
        }
        RuleKey.SPINS.require(
                !spins || shapes.stream().allMatch(shape -> shape.junctions().size() == 1), letter);
    }

    /** Returns the shape with an index in {@link #shapes()}: 0 is the first, and each {@link Button#CW} adds 1. */
    public Shape shape(int turn) {
        return shapes.get(turn);
    }

    /** Returns whether it can score a spin, by either rule. */
    public boolean canSpin() {
        return spins || immobileSpins;
    }

    /** Returns the orientation that a rotation button leads to from the given one. */
    public int turnAfter(int turn, Button button) {
        return Math.floorMod(turn + button.quarterTurns(), shapes.size());
    }

    // Pieces are hashed often, and the letter alone tells apart those of one game.
    @Override
    public int hashCode() {
        return letter;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Piece piece
                        && letter == piece.letter
                        && shapes.equals(piece.shapes)
                        && kicks.equals(piece.kicks)
                        && spins == piece.spins
                        && immobileSpins == piece.immobileSpins
                        && centreColumnRule == piece.centreColumnRule);
    }

    /** Returns the letter. */
    @Override
    public String toString() {
        return String.valueOf(letter);
    }
}
