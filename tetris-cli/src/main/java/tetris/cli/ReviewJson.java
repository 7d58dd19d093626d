package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import tetris.core.text.Names;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.MatchReview;
import tetris.frontend.replay.ReviewedMove;

/** A review as JSON. */
final class ReviewJson {
    private ReviewJson() {}

    static JsonObject of(MatchReview match, String player) {
        JsonArray rounds = new JsonArray();
        JsonArray placements = new JsonArray();
        for (GameReview round : match.rounds()) {
            rounds.add(totals(new MatchReview(round)));
            round.moves().forEach(move -> placements.add(placement(rounds.size(), move)));
        }
        JsonObject root = totals(match);
        root.addProperty("player", player);
        root.add("rounds", rounds);
        root.add("placements", placements);
        return root;
    }

    private static JsonObject totals(MatchReview match) {
        JsonObject kinds = new JsonObject();
        match.kinds().forEach((reason, count) -> kinds.addProperty(Names.of(reason), count));
        JsonArray worst = new JsonArray();
        match.worst().forEach(move -> worst.add(move.number()));
        JsonObject totals = new JsonObject();
        totals.addProperty("mistakes", match.mistakes());
        // Across rounds, a piece's number would not say which piece it is.
        if (match.rounds().size() == 1) {
            totals.add("worst", worst);
        }
        totals.add("kinds", kinds);
        totals.addProperty("wins", match.wins());
        totals.addProperty("pieces", match.pieces());
        totals.addProperty("piecesPerSecond", match.piecesPerSecond());
        totals.addProperty("attackPerPiece", match.attackPerPiece());
        totals.addProperty("faultsPerPiece", match.faultsPerPiece());
        return totals;
    }

    private static JsonObject placement(int round, ReviewedMove move) {
        JsonObject entry = new JsonObject();
        entry.addProperty("round", round);
        entry.addProperty("number", move.number());
        entry.addProperty("millis", move.entry().state().time().toMillis());
        entry.add("played", StateJson.piece(move.verdict().played()));
        entry.add("best", StateJson.piece(move.verdict().best()));
        entry.addProperty("cost", move.verdict().loss());
        entry.addProperty("mistake", move.verdict().isMistake());
        entry.addProperty("reason", move.verdict().reason().map(Names::of).orElse(null));
        return entry;
    }
}
