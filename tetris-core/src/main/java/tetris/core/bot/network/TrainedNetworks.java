package tetris.core.bot.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tetris.core.bot.Style;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/** The networks among this package's resources, which the trainer in tetris-bench writes. Each is read on first use. */
public final class TrainedNetworks {
    /** The rules that they were trained under. */
    public static final Rules RULES = Rules.named("guideline");

    /** With fewer previews, the stacks that they build are a gamble. */
    public static final int MIN_PREVIEWS = 3;

    private static final Map<Style, Network> READ = new ConcurrentHashMap<>();

    private TrainedNetworks() {}

    /** Returns the network for a style, if there is one and it has learnt a game like this. */
    public static Optional<Network> of(Style style, Rules rules) {
        boolean learnt =
                style == Style.DIG || (style == Style.ATTACK && rules.attack().equals(RULES.attack()));
        return learnt && hasSameFieldAndPieces(rules)
                ? Optional.of(READ.computeIfAbsent(style, TrainedNetworks::read))
                : Optional.empty();
    }

    /** Returns the name of a style's resource. */
    public static String fileName(Style style) {
        return style.name().toLowerCase(Locale.ROOT) + ".network";
    }

    private static boolean hasSameFieldAndPieces(Rules rules) {
        return rules.field().equals(RULES.field())
                && rules.controls().has(Button.HOLD)
                && rules.deal().previews() >= MIN_PREVIEWS
                && rules.rotation().pieces().size() == RULES.rotation().pieces().size()
                && rules.rotation().pieces().stream().allMatch(TrainedNetworks::isKnown);
    }

    private static boolean isKnown(Piece piece) {
        return RULES.rotation()
                .piece(piece.letter())
                .filter(known -> known.shapes().equals(piece.shapes()))
                .isPresent();
    }

    private static Network read(Style style) {
        String name = fileName(style);
        try (InputStream in = Objects.requireNonNull(TrainedNetworks.class.getResourceAsStream(name), name)) {
            return new Network(Network.weightsOf(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
