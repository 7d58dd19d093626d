package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

class KeyDecoderTest implements KeyDecoder.Listener {
    private static final long MILLI = 1_000_000;

    private final List<String> heard = new ArrayList<>();
    private final KeyDecoder decoder = new KeyDecoder(this);
    private final StringBuilder typed = new StringBuilder();
    private List<Key> bound = List.of();
    private long now;

    @Override
    public void gesture(Gesture gesture) {
        if (gesture instanceof Gesture.Tap tap) {
            heard.add(tap.key().name());
            typed.append(tap.text());
        } else if (gesture instanceof Gesture.Press press) {
            typed.append(press.text());
            heard.add("+" + press.exact() + (press.place().equals(press.key()) ? "" : "@" + press.place()));
        } else if (gesture instanceof Gesture.Release release) {
            heard.add("-" + release.key());
        } else {
            heard.add(gesture instanceof Gesture.Paste paste ? "paste(" + paste.text() + ")" : "away");
        }
    }

    @Override
    public void control(char letter) {
        heard.add("Ctrl-" + letter);
    }

    @Override
    public void mouse(MouseReport report) {
        heard.add((report.secondary() ? "right" : "left") + (report.dragged() ? "-drag@" : "@") + report.column() + ","
                + report.row());
    }

    @Override
    public boolean isBound(Key key) {
        return bound.contains(key);
    }

    /** Sends text in which ^ stands for the escape character, and returns all that has been heard. */
    private String send(String text) {
        text.replace('^', '\033').chars().forEach(next -> decoder.accept((char) next, now));
        return String.join(" ", heard);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ^[A^OB^[C^OD                            | Up Down Right Left
            ^[1;2D^[1;65C^[d                        | Left Right Left
            zZяЯ𝄞                                   | Z Z Я Я 𝄞
            ^[5~^[3~^[H^OP^[24~^OM                  | PageUp Delete Home F1 F12 Enter
            ^q^^[A                                  | Esc Q Esc Up
            ^[I^[O                                  | away
            ^[?62;22c^[[A^[<0;1;1M^[99999999999~x   | F1 left@0,0 X
            ^[<2;5;7M^[<34;6;7M^[<2;6;7m^[<64;1;1M  | right@4,6 right-drag@5,6
            ^[M q!^[M@r!^[M#r!^[M é!x               | left@80,0 left-drag@81,0 X
            ^[200~z ^[Ax^[201~c                     | paste(z x) C
            ^[?15u^[D^[1;1:2D^[1;1:3D               | -Shift +Left +Left -Left
            ^[?0u^[D                                | Left
            ^[120u^[120;1:3u^[120u                  | X -X +X
            ^[?15u^[122:90;66u^[122;65:3u^[57358u   | -Shift +Z -Z
            ^[?15u^[1103::122u^[1103::122;1:3u      | -Shift +Я@Z -Я
            ^[?15u^[27u^[13u^[32u^[57441;2u         | -Shift +Esc +Enter +Space +LShift
            ^[?15u^[57448;5u^[57448;1:3u            | -Shift +RCtrl -RCtrl
            ^[?15u^[57403u^[57417;1:3u^[57414u      | -Shift +Num4 -Num4 +NumEnter
            ^[16;54;0;1;16;1_^[16;42;0;1;16;1_      | +RShift +LShift
            ^[16;54;0;0;0;1_^[18;56;0;1;257;1_      | -RShift +RAlt
            ^[37;75;0;1;0;1_^[100;75;52;0;32;1_     | +Num4 -Num4
            ^[?15u^[99;5u^[1103::122;69u^[120;5u    | -Shift Ctrl-C Ctrl-Z Ctrl-X
            ^[57413u^[57409u^[57423u^[57426u        | + . Home Delete
            ^[32;3u^[32;9u^[32;57;32;1;2;1_         | ''
            ^[107;78;43;1;0;1_^[191;53;63;1;16;1_   | +Num+ +/
            ^[67;46;263;1;9;1_                      | +Ć@C
            ^[200~^[90;44;122;1_^[90;44;122;0_^[201~ | paste(z)
            ^[37;75;0;1;256;1_^[37;75;0;0;256;1_    | +Left -Left
            ^[90;44;90;1;16;1_^[90;44;0;0;0;1_      | +Z -Z
            ^[90;44;1103;1;0;1_^[90;44;;;;1_        | +Я@Z -Я
            ^[65603;46;3;1;8;1_x                    | X
            ^[67;46;3;1;8;1_                        | Ctrl-C
            ^[0;0;27;1_^[0;0;91;1_^[0;0;79;1_       | away
            """)
    void sequencesMeanWhatTheirProtocolsSay(String sent, String meant) {
        assertThat(send(sent)).isEqualTo(meant);
    }

    @Test
    void anArrowSplitOverReadsIsStillTheArrow() {
        send("^");
        decoder.expire(now += 60 * MILLI);
        send("[");
        decoder.expire(now += 300 * MILLI);
        assertThat(send("A")).isEqualTo("Up");
    }

    @Test
    void aLoneEscapeActsWithinATenthOfASecond() {
        assertThat(send("^")).isEmpty();
        assertThat(decoder.deadline().orElseThrow()).isLessThan(100 * MILLI);
        decoder.expire(decoder.deadline().orElseThrow());
        assertThat(heard).containsExactly("Esc");
        assertThat(decoder.deadline()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#_ vH'
            ^[51:35;2;35u^[45:95;2;95u^[32;;32u^[118;;118u^[104;65;72u^[13u^[57441;2u
            ^[51:35;2u^[45:95;2u^[32u^[118u^[104:72;2u
            ^[51;3;35u^[0;;95:32:118:72u
            ^[51;4;35;1;16;1_^[189;12;95;1;16;1_^[32;57;32;1_^[86;47;118;1_^[72;35;72;1;128;1_^[13;28;13;1_
            """)
    void everyProtocolGivesTheTextThatWasTyped(String sent) {
        send(sent);
        assertThat(typed).hasToString("#_ vH");
    }

    @Test
    void aBoundModifierMakesNoShortcutOfABoundKey() {
        bound = List.of(Key.CONTROL, Key.ALT, Key.of('c'), Key.SPACE);
        assertThat(send("^[99;5:1u^[67;46;3;1;8;1_^[32;3u^[122;5u")).isEqualTo("+C +C +Space Ctrl-Z");
    }

    @Test
    void aPasteThatStallsAnywhereEndsAtItsEndMark() {
        send("^[200~");
        for (String part : List.of("a", "r", "^", "[20", "1~")) {
            decoder.expire(now += 5000 * MILLI);
            send(part);
        }
        assertThat(heard).containsExactly("paste(ar)");
    }

    @Test
    void ctrlCLeavesAPasteThatNeverEnds() {
        for (String ctrlC : List.of("\3", "^[99;5u", "^[67;46;3;1;8;1_")) {
            heard.clear();
            assertThat(send("^[200~r" + ctrlC)).isEqualTo("Ctrl-C");
        }
    }

    @Test
    void win32InputModeIsLeftAloneUnderWsl() {
        assertThat(Win32Keys.isSafe(Map.of("WT_SESSION", "1"))).isTrue();
        assertThat(Win32Keys.isSafe(Map.of("WT_SESSION", "1", "WSL_DISTRO_NAME", "Debian")))
                .isFalse();
    }

    @Test
    void aHugePasteIsKeptShortAndStillEnds() {
        send("^[200~" + "z".repeat(1_000_000) + "^[201~x");
        assertThat(heard).hasSize(2).endsWith("X");
        assertThat(heard.get(0)).hasSizeBetween(100_001, 101_000);
    }

    @Test
    void afterAnyNoiseCtrlCStillGetsThrough() {
        Random random = new Random(1);
        String alphabet = "^^^[[[O;;:0123456789u_~?A\uD834";
        for (int round = 0; round < 2000; round++) {
            random.ints(40, 0, alphabet.length()).forEach(index -> send(alphabet.substring(index, index + 1)));
            decoder.expire(now += 1000 * MILLI);
            heard.clear();
            assertThat(send("\3")).isEqualTo("Ctrl-C");
            heard.clear();
        }
    }
}
