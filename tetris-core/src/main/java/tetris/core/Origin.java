package tetris.core;

/** Where a game was played. Only a {@link #LOCAL} game can be checked in full, so no other belongs in a score table. */
public enum Origin {
    /** On one machine. In a match, each attack reaches the other side in the tick that it is sent. */
    LOCAL,

    /**
     * On two machines, each with a clock of its own. Attacks arrive late, and the sides may stop at different times, so
     * a replay's sides are {@linkplain tetris.core.format.Replay#verify() verified} one by one.
     */
    ONLINE,

    /**
     * In another program, whose timing differs from ours. Its sides are verified as those of an {@link #ONLINE} match
     * are. Until it is {@linkplain Input#takeOver() taken over}, no piece falls or locks by itself, and {@link
     * Input.Scripted} inputs say what the other program's clock did.
     */
    IMPORTED
}
