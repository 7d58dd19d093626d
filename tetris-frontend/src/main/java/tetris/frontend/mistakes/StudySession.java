package tetris.frontend.mistakes;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import tetris.core.Setup;
import tetris.frontend.drill.DeckDrill;
import tetris.frontend.drill.Drill;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;

/** Deals some cards in turn. One that is failed goes to the back, and so comes again until it is solved or skipped. */
public final class StudySession {
    private final Deque<Card> waiting;
    private final InstantSource calendar;
    private final BiConsumer<Card, UnaryOperator<Card>> store;

    /** Takes the cards, and what changes a card on the disk. */
    public StudySession(List<Card> cards, InstantSource calendar, BiConsumer<Card, UnaryOperator<Card>> store) {
        waiting = new ArrayDeque<>(cards);
        this.calendar = calendar;
        this.store = store;
    }

    public Drill drill() {
        return new DeckDrill(() -> Optional.ofNullable(waiting.poll()).map(CardAttempt::new));
    }

    private final class CardAttempt extends MomentAttempt {
        private final int left = waiting.size() + 1;
        private Card card;

        CardAttempt(Card card) {
            super(card.moment(), card.played());
            this.card = card;
        }

        @Override
        public Setup setup() {
            return moment.untimed();
        }

        @Override
        public String task(List<TrackedGame> played, Texts texts) {
            return String.join(
                    "\n",
                    texts.get("mistakes.task"),
                    texts.get("mistakes.source", texts.get("mode", moment.mode())),
                    texts.get("mistakes.left", left));
        }

        @Override
        public void count(boolean success) {
            Instant now = calendar.instant();
            store.accept(card, stored -> stored.after(success, now));
            card = card.after(success, now);
            if (!success) {
                waiting.add(card);
            }
        }

        @Override
        String solved(String praise, Texts texts) {
            return praise + "\n" + texts.get("mistakes.back", card.schedule().when(calendar.instant(), texts));
        }
    }
}
