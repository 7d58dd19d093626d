package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Caves;
import tetris.core.testing.Games;

/** Every route that offers or chooses a move gives it in one form, wherever the piece is and however it is rotated. */
class CanonicalFormTest {
    private static final List<Button> BUTTONS =
            List.of(Button.CW, Button.CW, Button.LEFT, Button.RIGHT, Button.SOFT_DROP);

    @Test
    void anUpsideDownSBesideABlockOffersWhatItsPlayerChooses() {
        check(Games.play(Games.start("guideline", "S", "...X......"), "cw cw " + "soft ".repeat(18)));
    }

    @Property(seed = "1", tries = 150)
    void soDoesAnyPieceUnderAnyRules(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = seed % 2 == 0 ? Games.rules("srs-plus") : AnyRules.of(seed);
        GameState state = Tetris.start(Setup.of(rules, seed).withBoard(Caves.board(rules, random)));
        for (int taps = random.nextInt(60); taps > 0 && state.pieces() == 0; taps--) {
            Input tap = Input.tap(BUTTONS.get(random.nextInt(BUTTONS.size())));
            state = Tetris.play(state, List.of(tap, Input.ticks(1)));
        }
        Assume.that(state.active().isPresent());
        check(state);
    }

    private static void check(GameState state) {
        Situation situation = Situation.of(state);
        List<Placement> offered = situation.placements();
        assertThat(offered).doesNotHaveDuplicates().allMatch(move -> move.equals(move.canonical()));

        List<Placement> given =
                new ArrayList<>(MoveGenerator.withSpins(state.rules()).placements(state.board(), situation.active()));
        given.add(OnePiecePlayer.BCTS.choose(situation));
        given.add(SearchPlayer.withNodes(100).choose(situation));
        state.ghost().ifPresent(given::add);
        new Pilot(2)
                .plan(state, seen -> {
                    given.addAll(seen.placements());
                    return seen.placements().get(0);
                })
                .ifPresent(plan -> given.add(plan.target()));
        Verdict verdict = new Review(SearchPlayer.withNodes(100))
                .judge(state, state.position().dropped(situation.active()));
        given.addAll(List.of(verdict.played(), verdict.best()));
        assertThat(offered).as(state::toString).containsAll(given);
    }
}
