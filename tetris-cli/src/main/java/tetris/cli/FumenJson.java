package tetris.cli;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.List;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPage.Flag;
import tetris.core.format.FumenPiece;
import tetris.core.text.Names;

/** A fumen's pages as {@code decode --json} prints them. {@link FumenJsonReader} reads them back. */
final class FumenJson {
    private static final String EMPTY_ROW = "_".repeat(Fumen.WIDTH);

    private FumenJson() {}

    static void write(List<FumenPage> pages, PrintWriter out) {
        out.print("{\"pages\":[");
        for (int i = 0; i < pages.size(); i++) {
            out.print(i == 0 ? "" : ",");
            out.print(PrintableJson.of(json(pages.get(i))));
        }
        out.println("]}");
    }

    private static JsonObject json(FumenPage page) {
        JsonObject json = new JsonObject();
        json.add("field", StateJson.strings(rows(page.field())));
        json.addProperty(
                "garbage",
                page.garbage().isEmpty() ? EMPTY_ROW : rows(page.garbage()).get(0));
        json.add("operation", page.piece().map(FumenJson::json).orElse(null));
        json.addProperty("comment", page.comment());
        JsonObject flags = new JsonObject();
        for (Flag flag : Flag.values()) {
            flags.addProperty(Names.of(flag), page.has(flag));
        }
        json.add("flags", flags);
        return json;
    }

    private static JsonObject json(FumenPiece piece) {
        JsonObject json = new JsonObject();
        json.addProperty("type", String.valueOf(piece.letter()));
        json.addProperty("rotation", Names.of(piece.turn()));
        json.addProperty("x", piece.x());
        json.addProperty("y", piece.y());
        json.add("cells", StateJson.cells(piece.cells()));
        return json;
    }

    private static List<String> rows(Board board) {
        return board.textRows().stream().map(row -> row.replace('.', '_')).toList();
    }
}
