package io.github.manarete;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the direction of dependencies, and that the engine is a good guest in its host. */
class ArchitectureTest {
    private static final String TOP = "io.github.manarete";
    private static final String INTERNAL = TOP + ".internal.";
    private static final List<String> WINGS =
            List.of("files", "model", "drools", "game", "cards", "host", "suite", "server", "junit", "cli");
    private static final String[] FRONT_ENDS = {
        "..internal.server..", "..internal.cli..", "..internal.junit..", TOP + ".junit"
    };
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/internal/generated/"))
            .importUrl(Engine.class.getProtectionDomain().getCodeSource().getLocation());
    /** All that a host's call can reach. */
    private static final JavaClasses GUEST = MAIN.that(DescribedPredicate.not(JavaClass.Predicates.resideInAnyPackage(
            "..internal.server..", "..internal.cli..", "..internal.junit..", "..internal.suite..")));

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.github.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void theInsideIsAFewWingsEachOfWhichKnowsOnlyThoseBeforeIt() {
        assertThat(MAIN.stream()
                        .map(ArchitectureTest::wingOf)
                        .filter(wing -> !wing.isEmpty())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(WINGS)
                .hasSizeLessThanOrEqualTo(10);
        List<String> upwards = MAIN.stream()
                .filter(type -> !wingOf(type).isEmpty())
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use ->
                        WINGS.indexOf(wingOf(use.getTargetClass())) > WINGS.indexOf(wingOf(use.getOriginClass())))
                .map(Object::toString)
                .toList();
        assertThat(upwards).isEmpty();
    }

    @Test
    void oneWingKnowsTheInsideOfDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..internal.drools..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.drools..")
                .check(MAIN);
    }

    @Test
    void theVocabularyCarriesNothingOut() {
        noClasses()
                .that()
                .resideInAPackage(TOP + ".effect")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Resolution")
                .check(MAIN);
    }

    @Test
    void noNameIsUsedTwice() {
        assertThat(MAIN.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    /** Empty for what is public or not ours. */
    private static String wingOf(JavaClass type) {
        String name = type.getPackageName();
        return name.startsWith(INTERNAL) ? name.substring(INTERNAL.length()).split("\\.", -1)[0] : "";
    }

    @Test
    void factsDependOnNothingElseOfOurs() {
        classes()
                .that()
                .resideInAPackage(TOP + ".fact..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        TOP + ".fact..",
                        "..internal.model.records",
                        "..internal.model.numbers",
                        "java..",
                        "org.jspecify..")
                .check(MAIN);
    }

    @Test
    void onlyTheServerDependsOnTheGameApiAndNothingOnAFrontEnd() {
        noClasses()
                .that()
                .resideOutsideOfPackages(TOP, "..internal.server..")
                .and()
                .doNotHaveSimpleName("RpcCommand")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(TOP)
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackages(FRONT_ENDS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(FRONT_ENDS)
                .check(MAIN);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..internal.suite..")
                .check(GUEST);
    }

    @Test
    void onlyItsOwnPackageAndItsHostsKnowTheDriver() {
        classes()
                .that()
                .haveSimpleName("Driver")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(".*\\.(engine\\.\\w+|GameSession|CardRules|HostedGame|QueryFacts)(\\$.*)?")
                .check(MAIN);
    }

    @Test
    void aHostNeedsNoneOfTheOptionalLibraries() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "ch.qos.logback..", "org.junit.platform.engine..")
                .check(GUEST);
    }

    @Test
    void whatIsPublicMentionsNothingInternal() {
        List<String> leaks = MAIN.stream()
                .filter(type -> !type.getPackageName().contains(".internal") && visible(type))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> member.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> type.getPackageName().contains(".internal")))
                .map(Object::toString)
                .toList();
        assertThat(leaks).isEmpty();
    }

    @Test
    void itKeepsOffTheConsoleAndLeavesTheProcessAlone() {
        GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(GUEST);
        noClasses()
                .should()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(System.class, "setProperty", String.class, String.class)
                .orShould()
                .callMethod(Runtime.class, "addShutdownHook", Thread.class)
                .orShould()
                .callMethod(Runtime.class, "halt", int.class)
                .check(GUEST);
        assertThat(Stream.of(
                        "logback.xml", "logback.groovy", "META-INF/services/ch.qos.logback.classic.spi.Configurator"))
                .noneMatch(name -> Files.exists(Path.of("src/main/resources", name)));
    }

    @Test
    void itStartsNoThreads() {
        // The simulator, which only the command line calls, is told how many threads to use.
        noClasses()
                .that()
                .doNotHaveSimpleName("Simulation")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "starts a thread",
                        access -> access.getTargetOwner().isAssignableTo(Thread.class)
                                        && access.getName().equals("start")
                                || access.getName().matches("parallel|parallelStream|.*Async")
                                || Stream.of(Executors.class, ForkJoinPool.class, java.util.Timer.class)
                                        .anyMatch(access.getTargetOwner()::isEquivalentTo)))
                .check(GUEST);
    }

    @Test
    void itHasNoStaticStateThatChanges() {
        fields().that().areStatic().should().beFinal().check(GUEST);
        List<String> changeable = GUEST.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getModifiers().contains(JavaModifier.STATIC) && changeable(field))
                .map(JavaField::getFullName)
                .toList();
        assertThat(changeable).isEmpty();
    }

    private static boolean changeable(JavaField constant) {
        Field field = constant.reflect();
        field.setAccessible(true);
        try {
            String type = field.get(null).getClass().getName();
            return type.matches(
                    "java\\.util\\.(concurrent\\..*|\\w*(List|Map|Set|Deque|Queue|Random))|java\\.lang\\.(StringBu|ThreadLocal).*");
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static boolean visible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::visible).orElse(true);
    }
}
