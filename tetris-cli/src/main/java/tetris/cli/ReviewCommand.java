package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.cli.draw.TextWidth;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.bot.Verdict;
import tetris.core.format.Replay;
import tetris.core.search.Placement;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

@Command(name = "review", description = "Print the bot's verdict on each placement, and the worst moments.")
final class ReviewCommand extends Subcommand {
    /** A move's cost is measured in holes, and its bar has one mark for each half. */
    private static final int MARKS_PER_HOLE = 2;

    /** Bounds the memory, since each verdict keeps its board in case it is drawn among the worst. */
    private static final int MAX_PIECES = 25_000;

    @Option(names = "--json", description = "Print the verdicts as JSON.")
    private boolean json;

    @Mixin
    private ReplayCommand.File file = new ReplayCommand.File();

    @Override
    public Integer call() {
        Replay stored = file.read();
        Messages.checkLimit("a game to review", stored.landings().size(), MAX_PIECES, "pieces");
        Replay replay = stored.viewable();
        GameReview review;
        try (ProgressBar bar = ProgressBar.on(err())) {
            review = GameReview.of(replay, done -> {
                bar.show(done);
                return true;
            });
        }
        out().println(json ? json(review) : text(review, texts()));
        return 0;
    }

    private static String text(GameReview review, Texts texts) {
        if (review.moves().isEmpty()) {
            return texts.get("review.empty");
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("#", texts.get("review.piece"), texts.get("panel.time"), texts.get("review.loss")));
        for (ReviewedMove move : review.moves()) {
            rows.add(List.of(
                    Long.toString(move.number()),
                    move.verdict().played().piece().toString(),
                    Numbers.millis(move.entry().state().time()),
                    move.cost()));
        }
        List<String> lines = new ArrayList<>(TextWidth.table(rows, 0));
        for (int row = 1; row < lines.size(); row++) {
            ReviewedMove move = review.moves().get(row - 1);
            String bar = "#".repeat((int) Math.round(move.verdict().loss() * MARKS_PER_HOLE));
            String reason = move.verdict().isMistake() ? " " + move.reason(texts) : "";
            lines.set(row, (lines.get(row) + " " + bar + reason).stripTrailing());
        }
        lines.addAll(List.of("", review.summary(texts)));
        for (ReviewedMove move : review.worst()) {
            lines.addAll(List.of("", move.heading(texts)));
            lines.addAll(boards(move, texts));
        }
        return String.join("\n", lines);
    }

    /** Draws the played move beside the better one. */
    private static List<String> boards(ReviewedMove move, Texts texts) {
        Board board = move.entry().state().board();
        Verdict verdict = move.verdict();
        int width = Math.max(board.width(), TextWidth.width(texts.get("review.played"))) + 3;
        List<String> lines = new ArrayList<>();
        lines.add(TextWidth.padded(texts.get("review.played"), width) + texts.get("review.better"));
        int height = Math.max(verdict.played().top(), verdict.best().top()) + 1;
        List<String> played = rows(board, verdict.played(), height);
        List<String> best = rows(board, verdict.best(), height);
        for (int row = 0; row < played.size(); row++) {
            lines.add(TextWidth.padded(played.get(row), width) + best.get(row));
        }
        return lines;
    }

    /** Draws the whole stack as {@code #}, so that the piece stands out. */
    private static List<String> rows(Board board, Placement piece, int height) {
        return board.colourless().textRows(height, piece.cells(), piece.piece().letter()).stream()
                .map(row -> row.replace(Block.GARBAGE.letter(), '#'))
                .toList();
    }

    private static JsonObject json(GameReview review) {
        JsonArray placements = new JsonArray();
        for (ReviewedMove move : review.moves()) {
            JsonObject entry = new JsonObject();
            entry.addProperty("number", move.number());
            entry.addProperty("millis", move.entry().state().time().toMillis());
            entry.add("played", StateJson.piece(move.verdict().played()));
            entry.add("best", StateJson.piece(move.verdict().best()));
            entry.addProperty("cost", move.verdict().loss());
            entry.addProperty("mistake", move.verdict().isMistake());
            entry.addProperty("reason", move.verdict().reason().map(Names::of).orElse(null));
            placements.add(entry);
        }
        JsonArray worst = new JsonArray();
        review.worst().forEach(move -> worst.add(move.number()));
        JsonObject root = new JsonObject();
        root.addProperty("mistakes", review.mistakes());
        root.add("worst", worst);
        root.add("placements", placements);
        return root;
    }
}
