package tetris.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String INSIDES = "(tetris\\.core\\.(?:search|bot|solver))\\.\\w+";
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("tetris.core");

    @Test
    void packagesUseOnlyThoseBelowThem() {
        List<String> layers = List.of(
                "tetris.core.collect",
                "tetris.core.text",
                "tetris.core.board",
                "tetris.core.rules",
                "tetris.core.search",
                "tetris.core",
                "tetris.core.format",
                "tetris.core.bot",
                "tetris.core.solver");
        assertThat(CORE).allMatch(type -> layers.contains(layerOf(type)));
        for (JavaClass type : CORE) {
            assertThat(type.getDirectDependenciesFromSelf())
                    .allMatch(use -> layers.indexOf(layerOf(use.getTargetClass())) <= layers.indexOf(layerOf(type)));
        }
    }

    @Test
    void theInsidesOfSearchTheBotsAndTheSolverAreUsedOnlyThere() {
        for (JavaClass type : CORE) {
            assertThat(type.getDirectDependenciesFromSelf())
                    .filteredOn(use -> use.getTargetClass().getPackageName().matches(INSIDES))
                    .allMatch(use -> layerOf(use.getTargetClass()).equals(layerOf(type)));
        }
    }

    /** An unexported package belongs to the layer of the package that it serves. */
    private static String layerOf(JavaClass type) {
        return type.getPackageName().replaceFirst(INSIDES, "$1").replace(".simulation", "");
    }

    @Test
    void thereIsNoClockThreadFileOrUnseededChance() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(lang\\.(Thread|Runtime(?!Exception)|Process).*|time\\.(Clock|Instant|Local|Zoned|Offset).*|util\\.(Date|Timer|Random)"
                                + "|util\\.concurrent\\.(Executors|ForkJoinPool|ThreadPoolExecutor|ThreadLocalRandom)|io\\.(File|RandomAccessFile).*|nio\\.file\\..*|net\\.(.*Socket|URL|http.*))")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(CORE);
    }

    @Test
    void everyStaticFieldIsFinal() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }
}
