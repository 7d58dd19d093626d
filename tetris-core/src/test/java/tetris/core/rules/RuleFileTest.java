package tetris.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.rules;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.testing.Any;

class RuleFileTest {
    @Provide
    Arbitrary<Rules> anyRules() {
        return Any.rules();
    }

    @Property(seed = "1")
    void printingAndReadingIsTheIdentity(@ForAll("anyRules") Rules rules) {
        assertThat(Rules.parse(rules.name(), rules.text())).isEqualTo(rules);
    }

    @ParameterizedTest
    @MethodSource("tetris.core.rules.Rules#names")
    void aFileSavedByNotepadReadsLikeTheCleanOne(String game) {
        assertThat(Rules.parse(game, "\uFEFF" + Rules.source(game).replace("\n", " \t\r\n")))
                .isEqualTo(rules(game));
    }

    @Test
    void letterCaseAndStraySpacesDoNotMatter() {
        assertThat(Rules.parse("a", "BASE=Nes\n\n  Gravity : 0: 500 MS , 5 :2F\nkicks.t = -1, 0\nGHOST = Yes"))
                .isEqualTo(Rules.parse("a", "base = nes\ngravity = 0:500ms 5:2f\nkicks.T = -1,0\nghost = yes"));
    }

    @Test
    void aVariantChangesOnlyWhatItSets() {
        Rules variant = Rules.parse("mine", "base = nes\nghost = yes");
        assertThat(variant.controls().ghostBelow()).isEqualTo(Controls.ALWAYS);
        assertThat(variant.with("ghost", "no").anonymous())
                .isEqualTo(rules("nes").anonymous());
    }

    @Test
    void keysThatNeedEachOtherChangeTogether() {
        Rules modern = rules("guideline");
        assertThat(modern.with(Map.of("deal", "history", " Deal.History", "SZ "))
                        .deal()
                        .randomizer())
                .isEqualTo(new Randomizer.History("SZ", 4));
        assertThat(modern.with(Map.of("deal", "reroll", "deal.ids", "0 1 2 3 4 5 6"))
                        .deal()
                        .randomizer())
                .isEqualTo(new Randomizer.Reroll(List.of(0, 1, 2, 3, 4, 5, 6)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> modern.with(Map.of("ghost", "no", "GHOST", "yes")))
                .withMessage("'ghost' is given twice");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> modern.with("#ghost", "no"))
                .withMessage("unknown key '#ghost'; did you mean 'ghost'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.named("nes").with("theme", "dark"))
                .withMessage("unknown key 'theme'");
    }

    @Test
    void aNoBreakSpaceIsASpaceHoweverItIsSpelt() {
        Rules rules = Rules.parse("a\u00A0b", "base = nes\nabout = \\u00A0c\\u00A0d");
        assertThat(rules.name()).isEqualTo("a b");
        assertThat(rules.about()).isEqualTo("c d");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            base = nes;width = 12             | line 2: unknown key 'width'; did you mean 'field.width'?
            base = nes;field.widht = 12       | line 2: unknown key 'field.widht'; did you mean 'field.width'?
            base = nes;;field.width = 65      | line 3: field.width: '65' is not accepted; expected a whole number from 4 to 64
            base = nes;field.width = 12 # big | line 2: field.width: '12 # big' is not accepted
            base = ness                       | line 1: base: 'ness' is not accepted; expected none, or one of: guideline
            base = nes;ghost = yes;ghost = no | line 3: 'ghost' is already set on line 2
            base = nes;lock.delay = 30f       | line 2: lock.delay has no effect while 'lock' is 'on-fall'
            base = nes;gravity = 500          | line 2: gravity: '500' is not accepted; expected LEVEL:SPEED pairs
            base = nes;deal = shuffle         | line 2: deal: 'shuffle' is not accepted; expected uniform, by-shape, bag
            base = nes;shapes.T = ## ###      | line 2: shapes.t: '## ###' is not accepted; expected one to four drawings
            base = nes;kicks.T = 9,0          | line 2: kicks.t: '9,0' is not accepted
            base = nes;pieces = IO            | the base's deal.ids: '2 7 8 10 11 14 18' is not accepted
            base = curses;gravity = 0G        | line 2: gravity: '0G' is not accepted; expected more than 0G
            base = nes;entry.column = 9       | line 2: entry.column: '9' is not accepted
            base = tiny;pieces = IQ           | shapes.Q is missing; expected one to four drawings
            base = nes;gravity = 0:9f \\;1:8f  | line 2: a value cannot go on to the next line
            base = nes;frame-rate = 6e1       | line 2: frame-rate: '6e1' is not accepted
            ghost = yes                       | pieces is missing
            """)
    void aMistakeNamesItsLineItsKeyAndWhatIsAccepted(String lines, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.parse("mine", lines.replace(';', '\n')))
                .withMessageStartingWith(message);
    }

    @Test
    void noValueOfAnyKeyGetsMoreThanOnePrintableLineOfRefusal() {
        for (RuleKey key : RuleKey.values()) {
            for (String value : List.of("", "-1", "99999999999999999999", "1:", "none", "\u001B[2J")) {
                try {
                    assertThat(Rules.parse("mine", "base = tgm\n" + key.word + " = " + value)
                                    .text())
                            .doesNotContain("\u001B");
                } catch (IllegalArgumentException refusal) {
                    assertThat(refusal).hasMessageMatching("\\P{Cntrl}+").hasMessageContaining(key.word);
                }
            }
        }
    }
}
