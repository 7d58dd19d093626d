package tetris.core.solver.setup;

import java.util.BitSet;
import java.util.List;
import tetris.core.rules.Rules;
import tetris.core.solver.Arrangement;
import tetris.core.solver.Drop;
import tetris.core.solver.order.Batches;
import tetris.core.solver.order.BuildOrders;
import tetris.core.solver.order.HoldChoices;
import tetris.core.solver.order.Multisets;
import tetris.core.solver.order.PieceKinds;
import tetris.core.solver.order.QueueOffers;
import tetris.core.solver.order.QueueTable;
import tetris.core.solver.order.Reachability;
import tetris.core.solver.work.Workers;

/**
 * Finds the queues that can build given arrangements.
 *
 * @param rules what is played
 * @param drop the moves that are allowed
 * @param kinds the pieces of the queues and of the arrangements
 * @param hold whether it may be used
 */
public record CoverSearch(Rules rules, Drop drop, PieceKinds kinds, boolean hold) {
    /** Returns the queues that can build any of some arrangements. */
    public BitSet builders(List<Arrangement> arrangements, List<String> queues, Workers workers) {
        return Batches.search(queues, workers, (batch, batchWorkers, share) -> {
            Reachability reach = new Reachability(rules, drop);
            long[] words = new long[QueueTable.words(batch.size())];
            for (Arrangement arrangement : arrangements) {
                workers.progress().checkCancelled();
                addBuilders(arrangement, batch, reach, words);
            }
            workers.progress().advance(share);
            return words;
        });
    }

    private void addBuilders(Arrangement arrangement, List<String> queues, Reachability reach, long[] words) {
        SetupStack stack = new SetupStack(rules, reach, kinds, arrangement);
        int pieces = arrangement.pieces().size();
        long counts = 0;
        for (int piece = 0; piece < pieces; piece++) {
            counts += PieceKinds.one(stack.kind(piece));
        }
        int length = Math.min(queues.get(0).length(), pieces + 1);
        QueueOffers offers = new QueueOffers(kinds, new HoldChoices(HoldChoices.places(length, hold), pieces), "");
        QueueTable table = new QueueTable(queues, offers, Multisets.partsOf(counts, kinds.size()));
        BuildOrders orders = new BuildOrders(table, stack, pieces);
        for (int word = 0; word < words.length; word++) {
            words[word] |= orders.builders(word, ~words[word]);
        }
    }
}
