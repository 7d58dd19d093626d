package tetris.core.bot;

/** How hard a bot is to beat, from the easiest up: a player, and the pilot that presses its keys. */
public enum Difficulty {
    /** Half a piece a second. It reads no preview and clears rows as they come, so it hardly attacks. */
    BEGINNER(0.5, SearchPlayer.withNodes(1).withPreviews(0).withStyle(Style.SURVIVE)),
    /** Four pieces in five seconds. It reads one preview and stacks for tetrises. */
    EASY(0.8, SearchPlayer.withNodes(300).withPreviews(1).withStyle(Style.SCORE)),
    /** Six pieces in five seconds. It reads two previews and sets up T-spins. */
    MEDIUM(1.2, SearchPlayer.withNodes(1000).withPreviews(2)),
    /** Two pieces a second. It reads every preview. */
    HARD(2, SearchPlayer.withNodes(8000)),
    /** Seven pieces in two seconds, and a much wider search. */
    BRUTAL(3.5, SearchPlayer.withNodes(50_000));

    private final double piecesPerSecond;

    @SuppressWarnings("ImmutableEnumChecker") // It is immutable, without the annotation that would say so.
    private final SearchPlayer player;

    Difficulty(double piecesPerSecond, SearchPlayer player) {
        this.piecesPerSecond = piecesPerSecond;
        this.player = player;
    }

    /** Returns what chooses its placements. */
    public Player player() {
        return player;
    }

    /** Returns what presses its keys. */
    public Pilot pilot() {
        return new Pilot(piecesPerSecond);
    }
}
