package tetris.core.solver.pattern;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/**
 * One element of a pattern: some number of different pieces from a set, in every order.
 *
 * @param letters the set, in the rules' order
 * @param count how many are picked
 */
public record Element(String letters, int count) {
    /** Returns how many pieces a row of elements deals. */
    public static int length(List<Element> row) {
        int length = 0;
        for (Element element : row) {
            length += element.count;
        }
        return length;
    }

    /** Returns those of some letters that pass a test, in their order. */
    public static String lettersWhere(String letters, IntPredicate test) {
        StringBuilder passed = new StringBuilder();
        for (int i = 0; i < letters.length(); i++) {
            if (test.test(letters.charAt(i))) {
                passed.append(letters.charAt(i));
            }
        }
        return passed.toString();
    }

    public boolean has(int letter) {
        return letters.indexOf(letter) >= 0;
    }

    public String pick(RandomGenerator random) {
        StringBuilder left = new StringBuilder(letters);
        StringBuilder picked = new StringBuilder();
        while (picked.length() < count) {
            int index = random.nextInt(left.length());
            picked.append(left.charAt(index));
            left.deleteCharAt(index);
        }
        return picked.toString();
    }

    /** Returns it in the pattern language of a game with the given pieces. */
    public String text(String allLetters) {
        if (letters.length() == 1) {
            return letters;
        }
        String set = letters.equals(allLetters) ? "*" : "[" + letters + "]";
        return count == 1 ? set : set + (count == letters.length() ? "!" : "p" + count);
    }
}
