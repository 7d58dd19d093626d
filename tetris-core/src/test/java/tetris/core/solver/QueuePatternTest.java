package tetris.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.rules.Rules;
import tetris.core.testing.Games;

class QueuePatternTest {
    private static QueuePattern parse(String text) {
        return QueuePattern.parse(text, Games.rules("guideline"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            T                 | 1
            *                 | 7
            [SZ]              | 2
            [^T]              | 6
            *p4               | 840
            [sz]P2            | 2
            *!                | 5040
            [^T]!             | 720
            *,*               | 49
            *p2               | 42
            I *p2*p2 # a note | 1764
            'I,*p4'           | 840
            I,*p4;[IT],*p4;   | 1680
            *p7,*p4           | 4233600
            """)
    void aPatternHasItsNumberOfQueuesAndReadsBack(String text, int queues) {
        assertThat(parse(text).queues()).hasSize(queues);
        assertThat(parse(parse(text).toString())).isEqualTo(parse(text));
    }

    @Test
    void queuesAreDistinctAndInTheRulesOrder() {
        assertThat(parse("[ZSI]p2\r\n\n# two more\nSZ; TI").queues())
                .containsExactly("IS", "IZ", "TI", "SI", "SZ", "ZI", "ZS");
        assertThat(parse("```text\nI,*p4\n```")).isEqualTo(parse("I,*p4"));
        assertThat(parse("*p7").queues(4)).isEqualTo(parse("*p4").queues());
        assertThat(parse("#Q=[T](I)LJ").queues()).containsExactly("TILJ");
        assertThat(parse("#Q=[](I)LJ").queues()).containsExactly("ILJ");
    }

    @Test
    void pickingReachesEveryQueueAndNoOther() {
        Random random = new Random(1);
        QueuePattern pattern = parse("T[SZO]p2;[IL]!J");
        List<String> picked =
                Stream.generate(() -> pattern.pick(random)).limit(200).toList();
        assertThat(picked).hasSameElementsAs(pattern.queues());
        assertThat(parse("*!".repeat(14)).pick(random)).hasSize(98);
    }

    @Test
    void aPieceNamedPIsToldFromACount() {
        Rules rules = Rules.parse("p", "base = nes\ndeal.ids = 1 2\npieces = PQ\nshapes.P = ##/##\nshapes.Q = ####");
        assertThat(QueuePattern.parse("*p2P", rules).queues()).containsExactly("PQP", "QPP");
        assertThat(QueuePattern.parse("*P", rules).queues()).containsExactly("PP", "QP");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            I,*p8      | 5  | a count from 1 to 7
            *p0        | 3  | a count from 1 to 7
            *p         | 3  | a count from 1 to 7
            *p12       | 4  | expected one of
            T,[]       | 4  | empty
            [^IOTLJSZ] | 10 | empty
            [S,Z]      | 3  | or ] to end the set
            [SZ        | 4  | or ] to end the set
            [SZS]      | 4  | twice
            Tp2        | 2  | straight after
            * !        | 3  | straight after
            TIX        | 3  | expected one of IOTLJSZ
            TI;TIO     | 6  | equally long
            ;          | 1  | no pieces
            """)
    void aMistakeIsRefusedWithItsPlace(String text, int column, String cause) {
        assertThatThrownBy(() -> parse(text)).isInstanceOfSatisfying(PatternException.class, mistake -> {
            assertThat(mistake.column()).isEqualTo(column);
            assertThat(mistake).hasMessageContaining(cause);
        });
    }

    @Test
    void aMistakeNamesItsLineAndIsSafeToPrint() {
        assertThatThrownBy(() -> parse("TI\nT\033"))
                .hasMessage("pattern: line 2, column 2, at the end of 'T?': expected one of IOTLJSZ, * or [");
    }
}
