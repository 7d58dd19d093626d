package tetris.cli;

import java.util.ArrayList;
import java.util.List;
import tetris.cli.draw.TextWidth;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.bot.Verdict;
import tetris.core.search.Placement;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.MatchReview;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Panel;

/**
 * A review as text: a line for each piece of a game or each round of a match, then the totals and the worst moments.
 *
 * @param player who was reviewed; empty for a game that was played alone
 */
record ReviewText(MatchReview match, String player, Texts texts) {
    /** A move's cost is measured in holes, and its bar has one mark for each half. */
    private static final int MARKS_PER_HOLE = 2;

    String text() {
        if (match.rounds().stream().allMatch(round -> round.moves().isEmpty())) {
            return texts.get("review.empty");
        }
        boolean single = match.rounds().size() == 1;
        List<String> lines = new ArrayList<>(single ? pieces(match.rounds().get(0)) : rounds());
        lines.add("");
        if (!player.isEmpty()) {
            lines.add(texts.get(
                    "review.of",
                    player,
                    texts.get("result.tally", match.wins(), match.rounds().size())));
        }
        lines.addAll(table(match.figures(texts)));
        if (match.mistakes() > 0) {
            lines.add("");
            lines.addAll(table(match.kindFigures(texts)));
        }
        for (ReviewedMove move : match.worst()) {
            lines.addAll(List.of(
                    "", single ? move.heading(texts) : texts.get("review.of", roundOf(move), move.heading(texts))));
            lines.addAll(boards(move));
        }
        return String.join("\n", lines);
    }

    private List<String> pieces(GameReview review) {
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
        return lines;
    }

    private List<String> rounds() {
        List<List<String>> rows = new ArrayList<>();
        for (GameReview round : match.rounds()) {
            List<Panel.Figure> figures = new MatchReview(round).figures(texts);
            if (rows.isEmpty()) {
                rows.add(row(
                        texts.get("review.round"),
                        figures.stream().map(Panel.Figure::label).toList()));
            }
            rows.add(row(
                    texts.get(
                            round.won() ? "review.round-won" : "review.round-lost",
                            match.numbers().get(rows.size() - 1)),
                    figures.stream().map(Panel.Figure::value).toList()));
        }
        return TextWidth.table(rows, 0);
    }

    private static List<String> row(String first, List<String> others) {
        List<String> row = new ArrayList<>(List.of(first));
        row.addAll(others);
        return row;
    }

    private static List<String> table(List<Panel.Figure> figures) {
        return TextWidth.table(
                figures.stream()
                        .map(figure -> List.of(figure.label(), figure.value()))
                        .toList(),
                0);
    }

    private String roundOf(ReviewedMove move) {
        int round = 0;
        while (!match.rounds().get(round).moves().contains(move)) {
            round++;
        }
        return texts.get("review.round-number", match.numbers().get(round));
    }

    /** Draws the played move beside the better one. */
    private List<String> boards(ReviewedMove move) {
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
}
