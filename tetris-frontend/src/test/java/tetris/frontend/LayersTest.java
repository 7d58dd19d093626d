package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.frontend.session.Seat;
import tetris.frontend.session.Session;

class LayersTest {
    /**
     * Each layer uses only those before it, so there is no cycle. The root package has two: the values that a frontend
     * passes in, which are low, and {@link App}, which is on top of everything.
     */
    private static final List<String> LAYERS = List.of(
            "input",
            "text",
            "look",
            "view",
            "(root)",
            "settings",
            "pad",
            "session",
            "tbp",
            "net",
            "seat",
            "replay",
            "drill",
            "present",
            "coach",
            "tetrio",
            "mistakes",
            "files",
            "scores",
            "store",
            "progress",
            "editor",
            "options",
            "screen",
            "screen.settings",
            "screen.editor",
            "screen.game",
            "screen.menu",
            "App");

    private static final JavaClasses KIT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("tetris.frontend");

    private static int layer(JavaClass type) {
        String name = type.isEquivalentTo(App.class)
                ? "App"
                : type.getPackageName().replaceFirst("^tetris\\.frontend\\.?", "");
        return LAYERS.indexOf(name.isEmpty() ? "(root)" : name);
    }

    @Test
    void everyClassIsInALayerAndUsesNoneAboveIt() {
        assertThat(KIT).isNotEmpty().allSatisfy(type -> {
            assertThat(layer(type)).as(type.getName()).isNotNegative();
            assertThat(type.getDirectDependenciesFromSelf())
                    .noneMatch(use -> layer(use.getTargetClass().getBaseComponentType()) > layer(type));
        });
    }

    @Test
    void theSessionKnowsNoKindOfSeat() {
        assertThat(KIT.get(Session.class).getDirectDependenciesFromSelf())
                .map(use -> use.getTargetClass().getName())
                .contains(Seat.class.getName())
                .noneMatch(name -> name.startsWith(Participant.class.getName()) || name.startsWith("tetris.core.bot"));
    }
}
