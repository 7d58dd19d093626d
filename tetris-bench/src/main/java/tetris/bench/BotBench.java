package tetris.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Autoplay;
import tetris.core.bot.FlightPlan;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.bot.Pilot;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.core.rules.Rules;

/** The cost of one piece to each kind of bot, in games that go on from call to call. */
public class BotBench extends Bench {
    private static final Player SEARCH = SearchPlayer.withNodes(2000);
    private static final Player NETWORK = SearchPlayer.withNodes(2000).withNetworks();
    private static final Pilot PILOT = new Pilot(2);

    private final Setup modern = Setup.of(Rules.named("guideline"), 1);
    private GameState research = Tetris.start(researchRules(), 1);
    private GameState attack = Tetris.start(modern);
    private GameState dig = Tetris.start(modern.withGoal(new Goal.Dig(100)));
    private final GameState stacked = Autoplay.play(modern, OnePiecePlayer.BCTS, 20);

    private static Rules researchRules() {
        try (InputStream file = BotBench.class.getResourceAsStream("/research.properties")) {
            return Rules.parse("research", new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Plays a piece, in the next seed's game if this one is over. */
    private static GameState next(GameState state, Player player) {
        Setup setup = state.setup();
        return Autoplay.place(state.isOver() ? Tetris.start(setup.withSeed(setup.seed() + 1)) : state, player);
    }

    /** BCTS on the 10 x 10 field, the engine's step included. */
    @Benchmark
    public GameState onePiece() {
        research = next(research, OnePiecePlayer.BCTS);
        return research;
    }

    /** A search of 2,000 nodes for attack. */
    @Benchmark
    public GameState searchAttack() {
        attack = next(attack, SEARCH);
        return attack;
    }

    /** A search of 2,000 nodes in a dig. */
    @Benchmark
    public GameState searchDig() {
        dig = next(dig, SEARCH);
        return dig;
    }

    /** The search for attack, evaluating with a network. */
    @Benchmark
    public GameState networkAttack() {
        attack = next(attack, NETWORK);
        return attack;
    }

    /** The search in a dig, evaluating with a network. */
    @Benchmark
    public GameState networkDig() {
        dig = next(dig, NETWORK);
        return dig;
    }

    /** Simulating the keys to every placement of two pieces. */
    @Benchmark
    public Optional<FlightPlan> pilot() {
        return PILOT.plan(stacked, OnePiecePlayer.BCTS);
    }
}
