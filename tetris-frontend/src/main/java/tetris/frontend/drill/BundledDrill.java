package tetris.frontend.drill;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import tetris.core.rules.Rules;
import tetris.frontend.text.Texts;

/**
 * An opener or a spin, from a drill file among this package's resources.
 *
 * @param resource the file's name, without its extension
 * @param mirrored whether left and right are swapped
 */
record BundledDrill(String name, String resource, boolean mirrored) implements Drill {
    /** What ends the name of a mirror that has no name of its own. */
    static final String MIRROR = "-mirror";

    private static final Pattern PICTURE_ROW = Pattern.compile("(?m)^[.A-Z]+$");

    @Override
    public String title(Texts texts) {
        return name.endsWith(MIRROR)
                ? texts.get("drill.mirrored", texts.get("drill.name." + resource))
                : texts.get("drill.name." + name);
    }

    @Override
    public String about(Texts texts) {
        return texts.get("drill.about." + resource);
    }

    @Override
    public Optional<Attempt> deal(long seed, DrillResults results) {
        return new FileDrill(file()).deal(seed, results);
    }

    @Override
    public boolean dealsAhead() {
        return true;
    }

    @Override
    public Optional<DrillFile> asFile() {
        return Optional.of(file());
    }

    private DrillFile file() {
        try (InputStream in = Objects.requireNonNull(BundledDrill.class.getResourceAsStream(resource + ".drill"))) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return DrillFile.parse(name, mirrored ? mirror(text) : text, Rules::named);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In these files every capital is a piece or a cell. */
    private static String mirror(String text) {
        String flipped = PICTURE_ROW
                .matcher(text)
                .replaceAll(row -> new StringBuilder(row.group()).reverse().toString());
        return new Shapes(Rules.named(DrillReader.DEFAULT_RULES)).mirrored(flipped);
    }
}
