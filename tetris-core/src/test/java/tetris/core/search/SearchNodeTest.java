package tetris.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.start;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.rules.Button;

class SearchNodeTest {
    private static final List<String> TIO = List.of("T", "I", "O");

    @Test
    void holdReordersAQueueAndItsLastPieceCanBePlayed() {
        assertThat(orders(HoldQueue.of(TIO, Optional.empty()))).containsOnly("TIO", "TOI", "IOT", "ITO");
        assertThat(orders(HoldQueue.of(List.of("T"), Optional.of("S")))).containsExactly("TS", "ST");
    }

    @Test
    void holdIsNoChoiceWhereItIsAbsentOrUsedOrChangesNothing() {
        assertThat(orders(HoldQueue.withoutHold(TIO))).containsExactly("TIO");
        assertThat(orders(HoldQueue.of(TIO, Optional.<String>empty()).withHoldUsed()))
                .containsOnly("TIO", "TOI");
        assertThat(orders(HoldQueue.of(List.of("T"), Optional.of("T")))).containsExactly("TT");
    }

    @Test
    void queuesWithTheSamePiecesLeftAreEqual() {
        HoldQueue<String> left = HoldQueue.of(List.of("O"), Optional.of("T"));
        assertThat(HoldQueue.of(TIO, Optional.empty()).afterHold())
                .isEqualTo(left)
                .hasSameHashCodeAs(left)
                .isNotEqualTo(left.withHoldUsed());
    }

    @Test
    void eachChildIsWhatTheGameComesTo() {
        Random random = new Random(1);
        for (int game = 0; game < 30; game++) {
            GameState state = start("guideline", "TIOSZL", "###....###");
            MoveGenerator moves = MoveGenerator.withSpins(state.rules());
            SearchNode node = state.searchNode();
            while (node.queue().size() > 1) {
                List<SearchNode.Child> children = node.children(moves);
                SearchNode.Child child = children.get(random.nextInt(children.size()));
                state = child.holds() ? Tetris.step(state, Input.tap(Button.HOLD)) : state;
                state = Tetris.step(state, Input.place(child.lock().placement()));
                node = child.node();
                assertThat(node.position()).isEqualTo(state.position());
                assertThat(node.queue().hold())
                        .isEqualTo(state.searchNode().queue().hold());
            }
        }
    }

    @Test
    void aStateThatHasHeldCannotHoldAgain() {
        GameState held = play(start("guideline", "TI"), "hold");
        assertThat(held.searchNode().children(MoveGenerator.of(held.rules())))
                .hasSize(17)
                .noneMatch(SearchNode.Child::holds);
    }

    private static List<String> orders(HoldQueue<String> queue) {
        List<String> orders = new ArrayList<>();
        if (queue.hasCurrent()) {
            orders(queue.afterCurrent()).forEach(rest -> orders.add(queue.current() + rest));
        }
        if (queue.canHold()) {
            orders(queue.afterHold()).forEach(rest -> orders.add(queue.byHold() + rest));
        }
        return orders.isEmpty() ? List.of("") : orders;
    }
}
