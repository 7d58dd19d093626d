package tetris.frontend.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tetris.core.Setup;
import tetris.core.format.PositionText;
import tetris.core.format.SummaryReader;
import tetris.frontend.Home;
import tetris.frontend.Mode;
import tetris.frontend.files.FileProblem;
import tetris.frontend.files.TextFiles;
import tetris.frontend.mistakes.Card;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.mistakes.Moment;
import tetris.frontend.replay.ReviewedMove;

/**
 * The folder of the player's mistakes. Each card is a file that is named after its position, so a position is there
 * once, and two running games that add or answer different cards lose nothing. A damaged file is left as it is.
 */
public record DeckFolder(Home home, Consumer<FileProblem> problems) {
    private static final String EXTENSION = ".card";

    /** Room for the largest rules and position. */
    private static final int MAX_BYTES = 1_000_000;

    /** Returns the deck. Of the copies of a card, the one under its own name counts, since that one is kept up to date. */
    public Deck load() {
        Map<Path, Card> stored = byFile(problems);
        Map<Path, Card> cards = new LinkedHashMap<>();
        for (Card card : stored.values()) {
            Path own = file(card.moment());
            cards.put(own, stored.getOrDefault(own, card));
        }
        return new Deck(List.copyOf(cards.values()));
    }

    /** Adds some reviewed moves, and returns how many were not there yet. What goes wrong is reported. */
    public int add(List<ReviewedMove> moves, Mode mode, Instant now) {
        Set<Path> added = new HashSet<>();
        try {
            for (ReviewedMove move : moves) {
                Path file = file(Moment.of(move.entry().state(), mode));
                Optional<Card> card =
                        Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? Optional.empty() : Card.of(move, mode, now);
                if (card.isPresent()) {
                    write(file, card.get());
                    added.add(file);
                }
            }
            if (!added.isEmpty()) {
                makeRoom(added);
            }
        } catch (IOException e) {
            problems.accept(FileProblem.unsaved(home.mistakes(), e));
        }
        return added.size();
    }

    /** Changes a card as it is on the disk by now, since another running game may have changed it too. */
    void change(Card card, UnaryOperator<Card> change) throws IOException {
        Path file = file(card.moment());
        write(file, change.apply(Files.exists(file) ? read(file, new SummaryReader()) : card));
    }

    Path file(Moment moment) {
        Setup setup = moment.setup();
        String position = setup.rules().name() + " " + PositionText.write(setup.start());
        return home.mistakes().resolve(UUID.nameUUIDFromBytes(position.getBytes(StandardCharsets.UTF_8)) + EXTENSION);
    }

    private void makeRoom(Set<Path> added) throws IOException {
        if (files().size() > Deck.MAX_CARDS) {
            Map<Path, Card> cards = byFile(damaged -> {});
            List<Path> spare = cards.keySet().stream()
                    .filter(file -> !added.contains(file))
                    .sorted(Comparator.comparing(cards::get, Deck.FIRST_TO_GO))
                    .limit(Math.max(0, cards.size() - Deck.MAX_CARDS))
                    .toList();
            for (Path file : spare) {
                Files.deleteIfExists(file);
            }
        }
    }

    private Map<Path, Card> byFile(Consumer<FileProblem> report) {
        Map<Path, Card> cards = new LinkedHashMap<>();
        SummaryReader reader = new SummaryReader();
        try {
            for (Path file : files()) {
                try {
                    cards.put(file, read(file, reader));
                } catch (NoSuchFileException justDropped) {
                    // It is no longer in the deck.
                } catch (IOException | IllegalArgumentException e) {
                    report.accept(FileProblem.damaged(file, e));
                }
            }
        } catch (IOException e) {
            report.accept(FileProblem.damaged(home.mistakes(), e));
        }
        return cards;
    }

    private List<Path> files() throws IOException {
        return TextFiles.list(home.mistakes(), "*" + EXTENSION).stream()
                .filter(Files::isRegularFile)
                .toList();
    }

    private static Card read(Path file, SummaryReader reader) throws IOException {
        return Card.of(reader.readWhole(TextFiles.read(file, MAX_BYTES)));
    }

    private void write(Path file, Card card) throws IOException {
        Files.createDirectories(home.mistakes());
        TextFiles.write(file, card.replay().text(), home.data());
    }
}
