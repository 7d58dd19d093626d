package tetris.frontend.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Setup;
import tetris.core.bot.Pilot;
import tetris.core.format.PositionText;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.ReviewedMove;

class CardTest {
    /** Plays at random to the top, with holds and garbage, so that the moments are of every kind. */
    private static Replay randomGame(Rules rules, Mode mode, long seed) {
        Random random = new Random(seed);
        Setup setup = mode.applyTo(
                Setup.of(rules, seed).withGoal(mode.goal(mode.lengths().get(0))));
        Recording game = Recording.start(setup);
        while (!game.state().isOver() && game.state().pieces() < 16) {
            if (mode == Mode.MARATHON && random.nextInt(6) == 0) {
                game = game.step(Input.garbage(2));
            }
            GameState state = game.state();
            game = game.play(new Pilot(2)
                    .plan(
                            state,
                            seen -> seen.placements()
                                    .get(random.nextInt(seen.placements().size())))
                    .map(plan -> plan.inputs(state.tick()))
                    .orElse(List.of(Input.ticks(1000))));
        }
        return game.replay(Map.of("mode", Names.of(mode)));
    }

    @ParameterizedTest
    @MethodSource("tetris.core.rules.Rules#names")
    void aCardReadsBackEqualAndIsSolvedByItsHintButNotByItsOwnMove(String rules) {
        int cards = 0;
        for (Mode mode : List.of(Mode.MARATHON, Mode.SPRINT, Mode.DIG)) {
            GameReview review = GameReview.of(randomGame(Rules.named(rules), mode, 1), Match.Side.LEFT, done -> true);
            for (ReviewedMove move : review.worst()) {
                Optional<Card> card = Card.of(move, mode, Instant.EPOCH);
                card.ifPresent(made -> check(made, move.entry().state()));
                cards += card.isPresent() ? 1 : 0;
            }
        }
        assertThat(cards).isPositive();
    }

    private static void check(Card card, GameState entry) {
        Moment moment = card.moment();
        Card read = Card.of(Replay.parse(card.replay().text()));
        assertThat(read.replay().text()).isEqualTo(card.replay().text());
        assertThat(PositionText.write(read.moment().start().snapshot()))
                .isEqualTo(PositionText.write(entry.snapshot()));
        assertThat(read.moment().judge(read.played()).isMistake()).isTrue();
        assertThat(moment.judge(moment.best()).isMistake()).isFalse();
    }
}
