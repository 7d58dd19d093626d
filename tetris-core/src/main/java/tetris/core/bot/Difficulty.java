package tetris.core.bot;

/** How hard a bot is to beat, from the easiest up: a player, and the pilot that presses its keys. */
public enum Difficulty implements Contender {
    /** Half a piece a second. It puts each piece as low as it can and hardly minds holes, so a little garbage buries it. */
    BEGINNER(0.5, new OnePiecePlayer(-1, 0, 0, 0, -0.1, 0, 0, 0)),
    /** 0.8 pieces a second. It reads one preview and stacks for tetrises. */
    EASY(0.8, SearchPlayer.withNodes(300).withPreviews(1).withStyle(Style.SCORE)),
    /** 1.2 pieces a second. It reads two previews and sets up T-spins. */
    MEDIUM(1.2, SearchPlayer.withNodes(1000).withPreviews(2)),
    /** Two pieces a second. It reads every preview. */
    HARD(2, SearchPlayer.withNodes(8000)),
    /** 3.5 pieces a second, with a much wider search. */
    BRUTAL(3.5, SearchPlayer.withNodes(50_000));

    private final double piecesPerSecond;

    @SuppressWarnings("ImmutableEnumChecker") // The built-in players are immutable.
    private final Player player;

    Difficulty(double piecesPerSecond, Player player) {
        this.piecesPerSecond = piecesPerSecond;
        this.player = player;
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public Pilot pilot() {
        return new Pilot(piecesPerSecond);
    }
}
