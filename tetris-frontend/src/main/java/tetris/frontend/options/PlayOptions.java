package tetris.frontend.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.store.DrillFolder;

/** The options of {@code play}, in every frontend. */
public final class PlayOptions {
    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private DisplayOptions display = new DisplayOptions();

    @Option(names = "--gravity", description = "Keep gravity in practice.")
    private boolean gravity;

    @Option(
            names = "--opponent",
            paramLabel = "WHO",
            completionCandidates = Choices.Opponents.class,
            description = "Play versus against the bot (beginner, easy, medium, hard or brutal; default: easy), "
                    + "a second person at this keyboard (human), or an outside bot (tbp:COMMAND or bot:NAME).")
    private Optional<String> opponent = Optional.empty();

    @Option(
            names = "--pace",
            paramLabel = "PPS",
            description = "The pieces a second of an opposing or outside bot (default: a level's own, otherwise 2).")
    private Optional<Double> pace = Optional.empty();

    @Option(names = "--first-to", paramLabel = "N", description = "How many rounds win a match (default: 1).")
    private int firstTo = 1;

    @Option(names = "--watch", description = "Watch the bot play the game.")
    private boolean watch;

    @Option(names = "--player", paramLabel = "BOT", description = "Watch an outside bot play: tbp:COMMAND or bot:NAME.")
    private Optional<String> player = Optional.empty();

    @Option(
            names = "--drill",
            paramLabel = "NAME",
            description = "Play a drill that 'tetris drills' lists, or a drill file.")
    private Optional<String> drill = Optional.empty();

    @Spec
    private CommandSpec command = CommandSpec.create();

    /** Makes the options at their defaults. */
    public PlayOptions() {}

    /** Returns a launch straight into the game. */
    public Launch launch() {
        if (drill.isPresent()) {
            return display.launch(drill(drill.get()));
        }
        Plan plan = game.plan(opponent.isPresent() || firstTo != 1 ? Mode.VERSUS : Mode.MARATHON);
        if (opponent.isPresent() && plan.mode() != Mode.VERSUS) {
            throw new IllegalArgumentException("opponent: only '--mode versus' has one");
        }
        Rules rules = plan.setup().rules();
        List<Participant> participants = new ArrayList<>(List.of(player(rules)));
        opponent.map(typed -> opponent(typed, rules)).or(plan::rightSide).ifPresent(participants::add);
        pace.ifPresent(chosen -> setPace(participants, chosen));
        boolean falls =
                gravity || plan.setup().gravity() || plan.setup().rules().needsGravity();
        return display.launch(new Launch.Play(new Plan(
                plan.source(),
                plan.mode(),
                plan.setup().withGravity(falls),
                plan.seeded(),
                participants,
                firstTo,
                plan.pattern())));
    }

    /** A drill that cannot be read is refused before anything is on the screen. */
    private Launch.Target drill(String nameOrFile) {
        for (OptionSpec option : command.options()) {
            String name = option.longestName();
            if (!option.originalStringValues().isEmpty()
                    && !List.of("--drill", "--seed", "--look", "--lang").contains(name)) {
                throw new IllegalArgumentException("drill: a drill sets up its own game, so it takes no " + name);
            }
        }
        new DrillFolder(Home.of(System.getenv())).find(nameOrFile);
        return new Launch.Drill(nameOrFile, game.seed());
    }

    private static void setPace(List<Participant> participants, double pace) {
        if (participants.stream().noneMatch(Participant.Paced.class::isInstance)) {
            throw new IllegalArgumentException("pace: only a bot that '--opponent' or '--player' names has one");
        }
        participants.replaceAll(who -> who instanceof Participant.Paced bot ? bot.withPace(pace) : who);
    }

    private Participant player(Rules rules) {
        if (player.isEmpty()) {
            return watch ? new Participant.Autoplayer() : Participant.HUMAN;
        }
        return BotNames.external(player.get(), rules)
                .orElseThrow(() -> new IllegalArgumentException(
                        Messages.refusal("player", player.get(), "tbp:COMMAND or bot:NAME")));
    }

    private static Participant opponent(String typed, Rules rules) {
        return BotNames.external(typed, rules)
                .map(Participant.class::cast)
                .or(() -> Participant.named(typed))
                .orElseThrow(() -> new IllegalArgumentException(Messages.refusal(
                        "opponent",
                        typed,
                        "one of: " + String.join(" ", new Choices.Opponents()) + " tbp:COMMAND bot:NAME")));
    }
}
