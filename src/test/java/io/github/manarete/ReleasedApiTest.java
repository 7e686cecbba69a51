package io.github.manarete;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.effect.Referee;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.bytecode.AnnotationDefaultAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What worked with the last release still does. CONTRIBUTING.md says how to break that on purpose. */
class ReleasedApiTest {
    @TempDir
    Path folder;

    @Test
    void nothingThatWasReleasedIsBrokenByAccident() throws Exception {
        Set<String> breaks = breaks(Baseline.api());
        Set<String> vocabulary = Baseline.vocabulary();
        Files.readAllLines(Baseline.FOLDER.resolve("vocabulary.txt")).stream()
                .filter(line -> !vocabulary.contains(line))
                .forEach(line -> breaks.add(line + ": REMOVED"));

        assertThat(breaks)
                .as("what is broken on purpose is listed in breaks.txt, with its upgrade step in CHANGELOG.md")
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Baseline.FOLDER.resolve("breaks.txt")));
    }

    @Test
    void removingAPublicMethodIsABreak() throws Exception {
        Map<String, byte[]> api = Baseline.api();
        String file = "io/github/manarete/Game.class";
        CtClass game = new ClassPool(true).makeClass(new ByteArrayInputStream(api.get(file)));
        game.removeMethod(game.getDeclaredMethod("undo"));
        api.put(file, game.toBytecode());

        assertThat(breaks(api)).contains("io.github.manarete.Game.undo(): METHOD_REMOVED");
    }

    /** A second factory with the signature of one in another class would stop the DRL that calls it from compiling. */
    @Test
    void noCallInTheVocabularyIsAmbiguous() throws Exception {
        List<String> names = new ArrayList<>();
        for (String line : Baseline.prelude()) {
            if (line.startsWith("import static ")) {
                Class<?> owner = Class.forName(line.replaceAll("import static |\\.\\*;", ""));
                Stream.of(owner.getFields()).forEach(constant -> names.add(constant.getName()));
                for (Method method : owner.getMethods()) {
                    if (Modifier.isStatic(method.getModifiers())) {
                        names.add(method.getName() + List.of(method.getParameterTypes()));
                    }
                }
            }
        }
        assertThat(names).isNotEmpty().doesNotHaveDuplicates();
    }

    private Set<String> breaks(Map<String, byte[]> api) throws IOException {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setNoAnnotations(true);
        options.getIgnoreMissingClasses()
                .setIgnoreMissingClassRegularExpression(List.of(Pattern.compile("io\\.github\\.manarete\\..*")));
        Path built = Baseline.writeJar(api, folder.resolve("built.jar"));
        Set<String> breaks = new TreeSet<>();
        for (JApiClass type : new JarArchiveComparator(options)
                .compare(
                        new JApiCmpArchive(Baseline.FOLDER.resolve("api.jar").toFile(), "released"),
                        new JApiCmpArchive(built.toFile(), "built"))) {
            String name = type.getFullyQualifiedName();
            add(name, type, breaks);
            add(name, type.getSuperclass(), breaks);
            type.getInterfaces().stream()
                    .filter(each -> !each.getFullyQualifiedName().contains(".internal."))
                    .forEach(each -> add(name + " implements " + each.getFullyQualifiedName(), each, breaks));
            type.getFields().forEach(field -> add(name + "." + field.getName(), field, breaks));
            // A constructor that only its package can call may mention what is internal, and that moves.
            type.getConstructors().stream()
                    .filter(each -> !parameters(each).contains(".internal."))
                    .forEach(each -> add(name + parameters(each), each, breaks));
            type.getMethods().stream()
                    .filter(each -> !isNewWithADefault(each))
                    .forEach(each -> add(name + "." + each.getName() + parameters(each), each, breaks));
        }
        // Rules call the referee, and only the engine implements it.
        breaks.removeIf(line -> line.startsWith(Referee.class.getName() + ".")
                && line.endsWith(JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE.name()));
        return breaks;
    }

    /** japicmp takes such an element of an annotation for an abstract method, but no use of the annotation needs it. */
    private static boolean isNewWithADefault(JApiMethod method) {
        return method.getOldMethod().isEmpty()
                && method.getNewMethod()
                        .map(added -> added.getMethodInfo2().getAttribute(AnnotationDefaultAttribute.tag))
                        .isPresent();
    }

    private static void add(String name, JApiCompatibility element, Set<String> breaks) {
        element.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> breaks.add(name + ": " + change.getType()));
    }

    private static String parameters(JApiBehavior method) {
        return method.getParameters().stream().map(JApiParameter::getType).collect(Collectors.joining(", ", "(", ")"));
    }
}
