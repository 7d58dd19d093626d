package tetris.cli.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.format.Fumen;
import tetris.core.rules.Rules;
import tetris.core.solver.Arrangement;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/**
 * A setup for {@code cover}, as the user gave it.
 *
 * @param name the fumen's data, with any pages that were picked. It always starts with {@code v115@} and has nothing but
 *     a fumen's characters, so it is safe on a terminal and in a spreadsheet's cell
 * @param arrangements the ways to take it as pieces
 */
record SetupFumen(String name, List<Arrangement> arrangements) {
    /** Such as {@code #2:5}, {@code #2}, {@code #2:} or {@code #:5}, after the data. */
    private static final Pattern PAGES = Pattern.compile("#(\\d{0,6})(?::(\\d{0,6}))?$");

    private static final Pattern PLAIN_DATA = Pattern.compile("v115@[A-Za-z0-9+/?]++$");

    /** Reads the fumens of a file, in which a line that starts with {@code #} is a comment. */
    static List<SetupFumen> readFile(String text, Rules rules) {
        List<SetupFumen> setups = new ArrayList<>();
        for (Line line : Line.of(text)) {
            try {
                setups.addAll(line.text().startsWith("#") ? List.of() : readAll(line.text(), rules));
            } catch (IllegalArgumentException e) {
                throw line.mistake(String.valueOf(e.getMessage()));
            }
        }
        return setups;
    }

    /** Reads one fumen, or several that spaces or semicolons separate. */
    static List<SetupFumen> readAll(String text, Rules rules) {
        List<String> fumens = Line.words(text.replace(';', ' ')).stream()
                .filter(Fumen::appearsIn)
                .toList();
        return (fumens.size() > 1 ? fumens : List.of(text.strip()))
                .stream().map(fumen -> read(fumen, rules)).toList();
    }

    private static SetupFumen read(String text, Rules rules) {
        Matcher pages = PAGES.matcher(text);
        boolean picks = pages.find();
        String link = picks ? text.substring(0, pages.start()) : text;
        Fumen whole = Fumen.decode(link);
        Matcher plain = PLAIN_DATA.matcher(link);
        String data = plain.find() ? plain.group() : whole.encode();
        return picks
                ? new SetupFumen(data + pages.group(), Arrangement.of(picked(whole, pages), rules))
                : new SetupFumen(data, Arrangement.of(whole, rules));
    }

    private static Fumen picked(Fumen fumen, Matcher pages) {
        int count = fumen.pages().size();
        int first = pages.group(1).isEmpty() ? 1 : Integer.parseInt(pages.group(1));
        int last = pages.group(2) == null || pages.group(2).isEmpty() ? count : Integer.parseInt(pages.group(2));
        if (first < 1 || first > last || last > count) {
            throw new IllegalArgumentException(Messages.refusal("pages", pages.group(), "a range within #1:" + count));
        }
        return new Fumen(fumen.pages().subList(first - 1, last));
    }
}
