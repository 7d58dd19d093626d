package tetris.frontend;

import java.util.Optional;
import tetris.core.format.Replay;
import tetris.frontend.text.Language;

/**
 * How the program was asked to start.
 *
 * @param look overrides the player's setting, for this run only
 * @param language overrides the player's setting, for this run only
 */
public record Launch(Target target, Optional<String> look, Optional<Language> language) {
    /** Starts at the title menu, with the player's own look and language. */
    public static final Launch TITLE = new Launch(new Title(), Optional.empty(), Optional.empty());

    /** The first screen. */
    public sealed interface Target {}

    /** The title menu. */
    public record Title() implements Target {}

    /** Straight into a game. */
    public record Play(Plan plan) implements Target {}

    /**
     * Straight into a drill, by its name or its file.
     *
     * @param seed decides its tries, which are otherwise new each time
     */
    public record Drill(String nameOrFile, Optional<Long> seed) implements Target {}

    /**
     * Waiting for a guest to join a match over a network.
     *
     * @param plan a plan for versus, whose participants the two players replace
     * @param bind the address to listen on; empty for all of this machine's
     * @param port 0 for any free one
     * @param code what the guest must give; a random one if it is absent
     * @param name what the guest sees; if it is empty, the name in the settings
     */
    public record Host(Plan plan, String bind, int port, Optional<String> code, String name) implements Target {}

    /**
     * Joining a match over a network.
     *
     * @param address the host's, as {@code HOST:PORT}
     * @param name what the host sees; if it is empty, the name in the settings
     */
    public record Join(String address, String code, String name) implements Target {}

    /** The replay viewer. */
    public record Watch(Replay replay) implements Target {}
}
