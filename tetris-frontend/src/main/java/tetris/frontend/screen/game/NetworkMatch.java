package tetris.frontend.screen.game;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tetris.core.Handling;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.input.InputDevice;
import tetris.frontend.net.Peer;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Pacing;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Round;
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
    private int rounds;
    private boolean failureTold;

    public NetworkMatch(Context context, Peer peer, String ownName, Optional<Plan> hosted) {
        super(context);
        this.peer = peer;
        this.hosted = hosted;
        Participant own = new Participant.Human(ownName, InputDevice.KEYBOARD);
        Participant other = new Participant.Remote(peer.name());
        participants = peer.side() == Side.LEFT ? List.of(other, own) : List.of(own, other);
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
        if (!failureTold && peer.failure().isPresent()) {
            failureTold = true;
            if (!context.isTop(this)) {
                whyEnded().ifPresent(context.notices::addNews);
            }
        }
    }

    @Override
    protected long keepUpBy() {
        return peer.failure().isPresent()
                ? NEVER
                : context.isTop(this) ? Pacing.poll(context) : Pacing.slowPoll(context);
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
        return List.of(whyEnded().orElse(text("network.waiting", otherName())));
    }

    @Override
    protected List<Item> items() {
        return List.of();
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(hint(peer.failure().isPresent() ? "hint.back" : "network.leave", MenuAction.BACK));
    }

    Peer peer() {
        return peer;
    }

    void count(Round finished) {
        score = score.after(finished);
    }

    boolean isDecided() {
        return score.isDecided();
    }

    /** Returns a few words that say that the other player is gone, or wants to go on. */
    Optional<String> status() {
        if (peer.failure().isPresent()) {
            return Optional.of(text("network.disconnected"));
        }
        return Optional.of(text(isDecided() ? "network.wants-rematch" : "network.ready", otherName()))
                .filter(line -> peer.isReady());
    }

    private Optional<String> whyEnded() {
        return peer.failure().map(failure -> failure.notice(context.texts(), otherName()));
    }

    private String otherName() {
        return peer.name().isEmpty() ? text("player.number", peer.side() == Side.LEFT ? 1 : 2) : peer.name();
    }

    /** With a chosen seed, each round still has pieces of its own. */
    private Setup nextSetup() {
        Setup setup = hosted.orElseThrow().attempt(context.world.seeds().getAsLong(), Handling.DEFAULT);
        return setup.withSeed(setup.seed() + rounds);
    }
}
