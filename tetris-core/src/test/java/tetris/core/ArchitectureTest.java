package tetris.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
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
                "tetris.core.bot",
                "tetris.core.format");
        assertThat(CORE).allMatch(type -> layers.contains(type.getPackageName()));
        for (int i = 1; i < layers.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(layers.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(layers.get(i))
                    .check(CORE);
        }
    }

    @Test
    void thereIsNoClockThreadFileOrUnseededChance() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(lang\\.(Thread|Runtime|Process).*|time\\.(Clock|Instant|Local|Zoned|Offset).*|util\\.(Date|Timer|Random)"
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
