package tetris.frontend.tetrio;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tetris.core.text.Line;

/** TETR.IO files of our own. Their seed is 1, which deals OJILSTZ. */
public final class SmallFiles {
    /** Ann clears a row, takes three rows of garbage and wins. In the second round Bob is named first. */
    public static final Path MATCH = Path.of("src/test/resources/tetrio/match.ttrm");

    private SmallFiles() {}

    public static String match() {
        try {
            return Files.readString(MATCH);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns a solo game that clears nothing.
     *
     * @param options more of them, each with a comma after it
     * @param keys such as {@code 10.5+moveLeft 20.0-moveLeft}, which give the frame and the subframe
     */
    public static String solo(String options, int frames, int pieces, String keys) {
        List<String> events = new ArrayList<>();
        for (String key : Line.words(keys)) {
            String[] parts = key.split("[.+-]", -1);
            events.add("{'frame':%s,'type':'%s','data':{'subframe':0.%s,'key':'%s'}}"
                    .formatted(parts[0], key.contains("+") ? "keydown" : "keyup", parts[1], parts[2]));
        }
        return """
                {'users':[{'username':'ann'}],'replay':{'frames':%s,'options':{%s'version':19,'seed':1},'events':%s,
                'results':{'stats':{'piecesplaced':%s,'lines':0,'garbage':{'attack':0,'sent':0,'cleared':0}}}}}
                """.formatted(frames, options, events, pieces).replace('\'', '"');
    }
}
