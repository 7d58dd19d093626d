package tetris.frontend.replay;

import java.util.List;
import java.util.Map;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.Participant;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Tags;

/** The two sides of a match's replay. */
public final class Sides {
    private Sides() {}

    /** Returns the side that a review starts with: that of the first person, or else the left. */
    public static Side first(Replay replay) {
        return Tags.of(replay).ownSide();
    }

    /**
     * Returns the side that one player has in another round of the same match. In an imported match the players may
     * change sides between rounds, so they are followed by name.
     */
    public static Side same(Replay known, Side side, Replay other) {
        Participant player = Tags.of(known).participant(side);
        Tags tags = Tags.of(other);
        // If both sides have that name, the player is taken to have stayed where they were.
        return tags.sides().stream()
                .filter(each -> tags.participant(each).equals(player))
                .reduce((one, another) -> side)
                .orElse(tags.sides().contains(side) ? side : Side.LEFT);
    }

    /**
     * Returns a match with its sides exchanged, so that a person can take over the right one. The match must verify.
     */
    public static Replay swapped(Replay match) {
        Tags tags = Tags.of(match);
        List<Participant> players = tags.participants();
        Tags swapped = new Tags(
                tags.mode(),
                players.get(1) instanceof Participant.Human ? List.of(players.get(1), players.get(0)) : players,
                MatchScore.SINGLE_ROUND,
                tags.date(),
                tags.assisted(),
                tags.botDelay());
        return exchanged(match, swapped);
    }

    /** Returns a match that verifies with everything exchanged: the games, who played them, and the score. */
    public static Replay mirrored(Replay match) {
        return exchanged(match, Tags.of(match).mirrored());
    }

    /**
     * Returns a replay as its player saw it. The guest of a match over a network played on the left of their own screen,
     * but is on the right in the file. A replay that does not verify is left as it is.
     */
    public static Replay asSeen(Replay replay) {
        Tags tags = Tags.of(replay);
        boolean isGuests = tags.participant(Side.LEFT) instanceof Participant.Remote && tags.ownSide() == Side.RIGHT;
        return isGuests && replay.viewable().equals(replay) ? mirrored(replay) : replay;
    }

    private static Replay exchanged(Replay match, Tags tags) {
        return alone(game(match, Side.RIGHT), tags.asMap()).against(alone(match, Map.of()));
    }

    /** Returns one side's game, which plays back alone. */
    public static Replay game(Replay replay, Side side) {
        return side == Side.LEFT ? replay : replay.opponent().orElseThrow();
    }

    /** Plays a side again, since the result that is recorded for it depends on the other's. */
    private static Replay alone(Replay game, Map<String, String> tags) {
        return new ReplayTrack(game).end.game().recording().replay(tags);
    }
}
