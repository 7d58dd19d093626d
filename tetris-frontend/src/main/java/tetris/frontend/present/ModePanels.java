package tetris.frontend.present;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.look.PanelKind;

/** The figures that a mode shows under some rules, as {@code modes.properties} lists and explains them. */
record ModePanels(Mode mode, Rules rules) {
    private static final Map<String, List<PanelKind>> LISTS = read();

    List<PanelKind> headline() {
        return list("headline");
    }

    List<PanelKind> figures() {
        return list("figures");
    }

    List<PanelKind> results() {
        return list("results");
    }

    private List<PanelKind> list(String part) {
        String key = Names.of(mode) + "." + part;
        List<PanelKind> plain = Objects.requireNonNull(LISTS.get(key), key);
        return rules.scoring().grades().isPresent() ? LISTS.getOrDefault(key + ".graded", plain) : plain;
    }

    private static Map<String, List<PanelKind>> read() {
        Properties file = new Properties();
        try (InputStream in = ModePanels.class.getResourceAsStream("modes.properties")) {
            file.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, List<PanelKind>> lists = new HashMap<>();
        for (String key : file.stringPropertyNames()) {
            List<PanelKind> kinds = new ArrayList<>();
            for (String word : Line.words(file.getProperty(key))) {
                kinds.add(Names.constant(PanelKind.class, word).orElseThrow());
            }
            lists.put(key, List.copyOf(kinds));
        }
        return lists;
    }
}
