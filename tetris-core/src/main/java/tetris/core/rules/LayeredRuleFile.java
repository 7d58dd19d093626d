package tetris.core.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.core.text.Property;

/** A rule file laid over the files that it is based on. It finds each key's value, and writes the error messages. */
final class LayeredRuleFile {
    /** {@code shapes.T}, {@code kicks.JLSTZ} or {@code kicks.I.0R}, once in lower case. */
    private static final Pattern PIECE_KEY =
            Pattern.compile("(shapes(?=\\.[a-z]$)|kicks)\\.([a-z]{1,26})(?:\\.(?!(.)\\3)([0r2l]{2}))?");

    /** The parts of such a key. The rotation, such as {@code 0r}, is empty if the key names none. */
    private record PieceKey(String family, String pieces, String rotation) {}

    private static final int MAX_LENGTH = 100_000;

    /** The file itself, then its base, and so on. */
    private final List<Map<String, Property>> layers = new ArrayList<>();

    private final IdentityHashMap<Property, PieceKey> pieceKeys = new IdentityHashMap<>();
    private final Set<Property> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final boolean hasLines;

    private LayeredRuleFile(boolean hasLines) {
        this.hasLines = hasLines;
    }

    static LayeredRuleFile of(String file) {
        checkLength("a rule file", file);
        LayeredRuleFile layered = new LayeredRuleFile(true);
        layered.add(Property.read(file));
        return layered;
    }

    /** Lays changed keys over a file. */
    static LayeredRuleFile of(String file, Map<String, String> changes) {
        Map<String, Property> layer = new TreeMap<>();
        changes.forEach((typed, value) -> {
            String key = Values.lowerCase(typed.strip());
            if (key.equals(RuleKey.BASE.word)) {
                throw new IllegalArgumentException("base: only a whole rule file can have one");
            } else if (layer.put(key, new Property(key, value.strip(), new Line(1, key))) != null) {
                throw new IllegalArgumentException(Messages.quoted(key) + " is given twice");
            }
        });
        LayeredRuleFile layered = new LayeredRuleFile(false);
        layered.add(layer);
        layered.add(Property.read(file));
        return layered;
    }

    /** Empty lines at the top do not count, since a replay's reader adds them to keep its line numbers. */
    static void checkLength(String what, String file) {
        Messages.checkLimit(what, file.stripLeading().length(), MAX_LENGTH, "characters");
    }

    private void add(Map<String, Property> layer) {
        List<String> plainKeys = Arrays.stream(RuleKey.values())
                .filter(key -> key != RuleKey.SHAPES && key != RuleKey.KICKS)
                .map(key -> key.word)
                .toList();
        for (Property property : layer.values()) {
            if (plainKeys.contains(property.key())) {
                continue;
            }
            Matcher pieceKey = PIECE_KEY.matcher(property.key());
            if (!pieceKey.matches()) {
                List<String> known = new ArrayList<>(plainKeys);
                known.addAll(List.of("shapes.T", "kicks.T", "kicks.T.0R", "kicks.JLSTZ.0R"));
                throw mistake(property, Messages.unknown("key", property.key(), known));
            }
            pieceKeys.put(
                    property,
                    new PieceKey(
                            pieceKey.group(1), pieceKey.group(2), Objects.requireNonNullElse(pieceKey.group(4), "")));
        }
        layers.add(layer);
        Property base = layer.get(RuleKey.BASE.word);
        if (base != null) {
            used.add(base);
            String name = Values.lowerCase(base.value());
            if (BuiltIn.NAMES.contains(name)) {
                add(Property.read(BuiltIn.file(name)));
                // The description is not inherited, since it describes the base.
                layers.get(layers.indexOf(layer) + 1).remove(RuleKey.ABOUT.word);
            } else if (!name.equals(RuleKey.BASE.defaultValue)) {
                throw refusal(base, "none, or one of: " + String.join(" ", BuiltIn.NAMES));
            }
        }
    }

    /** Returns a key's value, or its default. A parser refuses text with an {@link IllegalArgumentException}. */
    <T> T read(RuleKey key, Function<String, T> parser) {
        return parse(find(key.word), key.word, key, parser);
    }

    /** Returns the value of {@code shapes} or {@code kicks} for a piece and a rotation, which may be empty. */
    <T> T read(RuleKey key, char piece, String rotation, Function<String, T> parser) {
        Optional<Property> found = Optional.empty();
        for (int i = 0; i < layers.size() && found.isEmpty(); i++) {
            Map<String, Property> layer = layers.get(i);
            Optional<Property> general = find(layer, key, piece, "");
            found = rotation.isEmpty()
                    ? general
                    : find(layer, key, piece, rotation).or(() -> general);
        }
        return parse(found, key.word + "." + piece, key, parser);
    }

    /** Returns whether the file itself, and not a base, sets a key. */
    boolean sets(RuleKey key) {
        return layers.get(0).containsKey(key.word);
    }

    /** Refuses a line that has no effect, since its writer expected it to have one. */
    void requireAllUsed() {
        for (Property property : layers.get(0).values()) {
            if (!used.contains(property)) {
                String owner = pieceKeys.containsKey(property)
                        ? RuleKey.PIECES.word
                        : property.key().substring(0, property.key().indexOf('.'));
                String setting =
                        find(owner).map(Property::value).map(Messages::quoted).orElse("left out");
                throw mistake(property, property.key() + " has no effect while '" + owner + "' is " + setting);
            }
        }
    }

    /** Adds the line that set a refused value to the message. The line may be in the file or in a base. */
    IllegalArgumentException locate(BadRule bad) {
        return find(Values.lowerCase(bad.key))
                .map(property -> refusal(property, bad.expected))
                .orElse(bad);
    }

    private Optional<Property> find(String key) {
        for (Map<String, Property> layer : layers) {
            if (layer.containsKey(key)) {
                return Optional.of(layer.get(key));
            }
        }
        return Optional.empty();
    }

    private Optional<Property> find(Map<String, Property> layer, RuleKey key, char piece, String rotation) {
        Optional<Property> found = Optional.empty();
        for (Property property : layer.values()) {
            PieceKey parts = pieceKeys.get(property);
            if (parts != null
                    && parts.family.equals(key.word)
                    && parts.pieces.indexOf(Character.toLowerCase(piece)) >= 0
                    && rotation.equalsIgnoreCase(parts.rotation)) {
                if (found.isPresent()) {
                    throw mistake(
                            property,
                            "piece " + piece + " already has these kicks from "
                                    + found.get().key());
                }
                found = Optional.of(property);
            }
        }
        return found;
    }

    private <T> T parse(Optional<Property> property, String name, RuleKey key, Function<String, T> parser) {
        property.ifPresent(used::add);
        try {
            return parser.apply(property.map(Property::value).orElse(key.defaultValue));
        } catch (IllegalArgumentException | ArithmeticException unreadable) {
            throw property.map(found -> refusal(found, key.accepts))
                    .orElseGet(() -> new IllegalArgumentException(name + " is missing; expected " + key.accepts));
        }
    }

    private IllegalArgumentException refusal(Property property, String expected) {
        return mistake(property, Messages.refusal(property.key(), property.value(), expected));
    }

    private IllegalArgumentException mistake(Property property, String cause) {
        boolean inFile = layers.isEmpty() || layers.get(0).containsValue(property);
        if (!hasLines) {
            return new IllegalArgumentException(cause);
        }
        return inFile ? property.line().mistake(cause) : new IllegalArgumentException("the base's " + cause);
    }
}
