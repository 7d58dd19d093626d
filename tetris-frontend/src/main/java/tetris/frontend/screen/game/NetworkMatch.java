package tetris.frontend.screen.game;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.core.Handling;
import tetris.core.Setup;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.input.InputDevice;
import tetris.frontend.net.Peer;
import tetris.frontend.present.Outcome;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Pacing;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Tags;
import tetris.frontend.view.Hint;

/**
 * A match against a player at another machine. It lies under the screens of its rounds, keeps the link alive and counts
 * the score. It is seen only while it waits for the other player.
 */
public final class NetworkMatch extends Menu {
    private final Peer peer;
    private final List<Participant> participants;

    /** Only the host has one. */
    private final Optional<Plan> hosted;

    private MatchScore score;
    private Optional<String> scoreLine = Optional.empty();
    private int rounds;
    private boolean failureTold;

    public NetworkMatch(Context context, Peer peer, String ownName, Optional<Plan> hosted) {
        super(context);
        this.peer = peer;
        this.hosted = hosted;
        participants =
                List.of(new Participant.Human(ownName, InputDevice.KEYBOARD), new Participant.Remote(peer.name()));
        score = MatchScore.start(peer.firstTo());
    }

    @Override
    protected void show() {
        peer.askForRound();
    }

    @Override
    protected void leave() {
        peer.leave();
    }

    @Override
    protected void keepUp() {
        peer.update(context.now);
        if (!failureTold && !isConnected()) {
            failureTold = true;
            if (!context.isTop(this)) {
                whyEnded().ifPresent(context.notices::addNews);
            }
        }
    }

    @Override
    protected long keepUpBy() {
        long next = context.isTop(this) ? Pacing.poll(context) : Pacing.slowPoll(context);
        return isConnected() ? next : NEVER;
    }

    @Override
    protected void advance() {
        peer.takeRound(this::nextSetup, context.now).ifPresent(round -> {
            score = score.isDecided() ? MatchScore.start(peer.firstTo()) : score;
            rounds++;
            Tags tags = new Tags(
                    Mode.VERSUS, participants, score, context.world.calendar().instant(), false, Duration.ZERO);
            context.open(NetworkGameScreen.of(this, round, tags));
        });
    }

    @Override
    protected String title() {
        return text("network.title");
    }

    @Override
    protected List<String> paragraphs() {
        return Stream.concat(scoreLine.stream(), Stream.of(whyEnded().orElse(text("network.waiting", otherName()))))
                .toList();
    }

    @Override
    protected List<Item> items() {
        return List.of();
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(hint(isConnected() ? "network.leave" : "hint.back", MenuAction.BACK));
    }

    Peer peer() {
        return peer;
    }

    void count(Outcome ofRound) {
        score = ofRound.score();
        scoreLine = Optional.of(ofRound.scoreLine());
    }

    boolean isConnected() {
        return peer.failure().isEmpty();
    }

    boolean isDecided() {
        return score.isDecided();
    }

    /** Returns a few words that say that the other player is gone, or wants to go on. */
    Optional<String> status() {
        if (!isConnected()) {
            return Optional.of(text("network.disconnected"));
        }
        return Optional.of(text(isDecided() ? "network.wants-rematch" : "network.ready", otherName()))
                .filter(line -> peer.isReady());
    }

    private Optional<String> whyEnded() {
        return peer.failure().map(failure -> failure.notice(context.texts(), otherName()));
    }

    private String otherName() {
        return peer.name().isEmpty() ? text("player.number", 2) : peer.name();
    }

    /** With a chosen seed, each round still has pieces of its own. */
    private Setup nextSetup() {
        Setup setup = hosted.orElseThrow().attempt(context.world.seeds().getAsLong(), Handling.DEFAULT);
        return setup.withSeed(setup.seed() + rounds);
    }
}
