package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No field can be left out of the copy that each step makes, or of the equality of states. */
class MutableStateTest {
    private static final Map<Class<?>, Object> UNUSUAL =
            Map.of(byte.class, (byte) 77, short.class, (short) 77, int.class, 77, long.class, 77L);

    static Stream<Field> fields() {
        return Stream.of(MutableState.class.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .filter(field -> !field.getName().equals("events"));
    }

    @ParameterizedTest
    @MethodSource("fields")
    void aChangeToAnyFieldIsCopiedAndMakesStatesUnequal(Field field) throws IllegalAccessException {
        MutableState original = start("guideline", "T").game;
        MutableState changed = new MutableState(original);
        field.setAccessible(true);
        field.set(changed, otherValue(field, original));

        assertThat(field.get(new MutableState(changed))).as("the copy").isEqualTo(field.get(changed));
        assertThat(new GameState(changed)).isNotEqualTo(new GameState(original));
    }

    private static Object otherValue(Field field, MutableState original) throws IllegalAccessException {
        if (field.getType() == boolean.class) {
            return !field.getBoolean(original);
        } else if (field.getType().isPrimitive()) {
            return UNUSUAL.get(field.getType());
        }
        // Every object in this game differs from the original's. A new field must be made to differ here too.
        GameState other = play(setup("nes", "I", "#........."), "garbage:1 left");
        return field.get(Tetris.step(other, Input.abandon()).game);
    }
}
