package tetris.core.solver;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import tetris.core.Setup;
import tetris.core.rules.Randomizer;
import tetris.core.rules.Rules;
import tetris.core.solver.pattern.Element;
import tetris.core.solver.pattern.PatternReader;
import tetris.core.solver.pattern.QueueList;
import tetris.core.text.Messages;

/**
 * A set of queues, in solution-finder's pattern language. A pattern is a row of elements, and stands for every queue
 * that is made by picking from each.
 *
 * <pre>{@code
 * T               that piece
 * *  [SZ]  [^T]   one of all the pieces, of these, or of the others
 * *p4  [SZ]p2     that many different ones, in every order
 * *!  [^T]!       the whole set, in every order
 * }</pre>
 *
 * <p>Case is ignored, and commas and spaces between elements are optional. A {@code ;} or a new line joins patterns,
 * which must be equally long. A {@code #} starts a comment, except that the quiz {@code #Q=[T](I)LJ} means {@code TILJ}.
 */
public final class QueuePattern {
    /** The most characters that a pattern's text can have. */
    public static final int MAX_TEXT_LENGTH = 500_000;

    /** The most pieces in a queue. */
    public static final int MAX_LENGTH = 100;

    /** The most queues that can be listed. Every eleven pieces in a row that a 7-bag can deal are within it. */
    public static final int MAX_QUEUES = 10_000_000;

    private final String written;
    private final String allLetters;

    /** The patterns that were joined. */
    private final List<List<Element>> rows;

    /** The last list that was asked for. Searches of one pattern share it, so their coverages are quick to combine. */
    private volatile Optional<QueueList> listed = Optional.empty();

    private QueuePattern(String written, String allLetters, List<List<Element>> rows) {
        this.written = written;
        this.allLetters = allLetters;
        this.rows = rows;
    }

    /**
     * Reads a pattern whose letters are the pieces of some rules.
     *
     * @throws PatternException with the place of the mistake
     * @throws IllegalArgumentException if the text is longer than {@link #MAX_TEXT_LENGTH}
     */
    public static QueuePattern parse(String text, Rules rules) {
        Messages.checkLimit("a pattern", text.length(), MAX_TEXT_LENGTH, "characters");
        String letters = rules.rotation().letters();
        return new QueuePattern(text.strip(), letters, PatternReader.read(text, letters));
    }

    /** Returns how many pieces each queue has. */
    public int length() {
        return Element.length(rows.get(0));
    }

    /** Returns the letters of the pieces that occur, in the rules' order. */
    public String letters() {
        return Element.lettersWhere(allLetters, this::occurs);
    }

    private boolean occurs(int letter) {
        for (List<Element> row : rows) {
            for (Element element : row) {
                if (element.has(letter)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Returns the different queues, sorted by the rules' order of pieces. The list makes each one when it is asked for,
     * so it takes little memory.
     *
     * @throws IllegalArgumentException if there are more than {@link #MAX_QUEUES}
     */
    public List<String> queues() {
        return queues(length());
    }

    /**
     * Returns the different queues, as {@link #queues()} does, after each is cut to at most some number of pieces.
     *
     * @throws IllegalArgumentException if there are more than {@link #MAX_QUEUES}, or the number is negative
     */
    public List<String> queues(int maxLength) {
        if (maxLength < 0) {
            throw new IllegalArgumentException(Messages.refusal("maxLength", maxLength, "0 or more"));
        }
        int length = Math.min(maxLength, length());
        QueueList queues =
                listed.filter(list -> list.length() == length).orElseGet(() -> new QueueList(rows, allLetters, length));
        listed = Optional.of(queues);
        return queues;
    }

    /**
     * Returns one queue at random, however many there are. Each of the joined patterns is equally likely, and so is each
     * of its queues.
     */
    public String pick(RandomGenerator random) {
        return rows.get(random.nextInt(rows.size())).stream()
                .map(element -> element.pick(random))
                .collect(Collectors.joining());
    }

    /**
     * Returns a setup whose queue is one of this pattern's, picked by the setup's seed. Under rules that deal from a
     * bag, the pieces after the queue complete the bag that it ends in.
     *
     * <p>An element begins a new bag if it has a piece that an earlier element of the current bag has too. So {@code
     * T,[^T]p3} is four pieces of one bag, and {@code [ILO]p3,*p7} is the end of one bag and the whole of the next. The
     * piece in hold counts as an element before the first.
     *
     * @throws IllegalArgumentException if the setup's rules lack a piece that is picked
     */
    public Setup deal(Setup setup) {
        RandomGenerator random = new SplittableRandom(setup.seed());
        StringBuilder queue = new StringBuilder();
        String offered = setup.start().hold();
        String taken = offered;
        for (Element element : rows.get(random.nextInt(rows.size()))) {
            if (offered.chars().anyMatch(letter -> element.has((char) letter))) {
                offered = "";
                taken = "";
            }
            String picked = element.pick(random);
            offered += element.letters();
            queue.append(picked);
            taken += picked;
        }
        boolean hasBag = setup.rules().deal().randomizer() instanceof Randomizer.Bag;
        String left = allLetters.replaceAll("[" + taken + "]", "");
        return setup.withQueue(queue.toString()).withBag(hasBag ? left : "");
    }

    /** Returns the pattern as it was written, if that was one line of ASCII with no comment; or else {@link #toString}. */
    public String text() {
        return written.matches("[ -~&&[^#]]*") ? written : toString();
    }

    /** Two are equal if they have the same elements in the same order. */
    @Override
    public boolean equals(Object other) {
        return other instanceof QueuePattern pattern && rows.equals(pattern.rows);
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    /** Returns the pattern on one line and without comments. {@link #parse} reads it back. */
    @Override
    public String toString() {
        return rows.stream()
                .map(row ->
                        row.stream().map(element -> element.text(allLetters)).collect(Collectors.joining(",")))
                .collect(Collectors.joining(";"));
    }
}
