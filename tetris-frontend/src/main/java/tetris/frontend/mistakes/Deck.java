package tetris.frontend.mistakes;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.Participant;
import tetris.frontend.session.Tags;
import tetris.frontend.text.Texts;

/**
 * The cards that the player has not removed.
 *
 * @param cards in the order in which they are asked: failed ones first, then by the day that they are due, and then
 *     the one seen longest ago
 */
public record Deck(List<Card> cards) {
    /** The most cards that are kept. */
    public static final int MAX_CARDS = 200;

    /** Which cards make room in a full deck: removed ones, then the best learnt, then those seen longest ago. */
    public static final Comparator<Card> FIRST_TO_GO = Comparator.comparing((Card card) -> !card.removed())
            .thenComparingInt(card -> -card.schedule().step())
            .thenComparing(card -> card.schedule().seen());

    public Deck {
        cards = cards.stream()
                .filter(card -> !card.removed())
                .sorted(Comparator.comparing((Card card) -> card.schedule().step() > 0)
                        .thenComparing(card -> card.schedule().due())
                        .thenComparing(card -> card.schedule().seen()))
                .toList();
    }

    /** Returns whether the mistakes on one side of a game are a person's, and so belong in the deck. */
    public static boolean takes(Replay replay, Side side) {
        // Tags takes a bot that was only watched for a person, but the raw tag still names it.
        // it.
        String watched = new Participant.Autoplayer().word();
        return !(Tags.of(replay).participant(side) instanceof Participant.Bot)
                && !watched.equals(replay.summary().tags().get("player"));
    }

    public List<Card> due(Instant now) {
        return cards.stream().filter(card -> card.schedule().isDue(now)).toList();
    }

    /** Returns a sentence on what is due. */
    public String status(Instant now, Texts texts) {
        if (cards.isEmpty()) {
            return texts.get("mistakes.empty");
        }
        int due = due(now).size();
        return due > 0
                ? texts.get("mistakes.status.due", due, cards.size())
                : texts.get("mistakes.status.none", cards.get(0).schedule().when(now, texts));
    }
}
